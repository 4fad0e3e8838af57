//! The keys of characters, actions and facts that have to do with moving, noticing and remembering.

use rustc_hash::FxHashSet;

use super::{Compiler, characters, phrases};
use crate::ids::*;
use crate::limits;
use crate::logic::{self, Scope, Statement};
use crate::scenario::read::{Bounds, Section};
use crate::scenario::tables::*;

const USUAL_MEMORY: f64 = 48.0;
const ROAMINGS: &[(&str, Option<Roaming>)] = &[
    ("patrol", Some(Roaming::Patrol)),
    ("wander", Some(Roaming::Wander)),
    ("search", Some(Roaming::Search)),
    ("follow", Some(Roaming::Follow)),
    ("keep_away", Some(Roaming::KeepAway)),
];
const GAITS: [(&str, f32); 4] = [("sneak", 0.5), ("walk", 1.0), ("jog", 1.8), ("run", 2.8)];

impl<'a> Compiler<'a> {
    pub(super) fn senses(&self, section: &Section<'a>) -> Senses {
        let responses = section.table("responses");
        let threat = |name| {
            let tag = self.tag_of_agents(name)?;
            Some((tag, characters::response(&responses, name, None)?))
        };
        let threats = Vec::from_iter(responses.keys().into_keys().filter_map(threat));
        let mut watches: Vec<TagId> = section.ids("watches").unwrap_or_default();
        let names = self.context.names;
        if let Some(tag) = watches.iter().find(|tag| !self.is_tag_of_agents(**tag)) {
            let message = format!(
                "only agents are watched, and none is a `{}`; name a character in `watches`, \
                 or a tag that a character has",
                names.of(*tag)
            );
            section.conflict(&["watches"], message);
        }
        watches.extend(threats.iter().map(|threat| threat.0));
        let most = Bounds::COUNT.at_least(0.0).at_most(limits::MEMORIES as f64);
        let usual = if self.catalogue.has_memories() { USUAL_MEMORY } else { 0.0 };
        Senses {
            watches,
            threats,
            hearing: section.single("hearing", 1.0, Bounds::FACTOR.at_most(10.0)),
            notices_in: section.single("notices_in", 1.0, Bounds::PERIOD),
            forgets_in: section.single("forgets_in", 30.0, Bounds::PERIOD),
            visibility: phrases::formula(section, "visibility", Some(1.0), self.scope(&[])),
            loudness: phrases::formula(section, "loudness", Some(1.0), self.scope(&[])),
            speaks: section.flag("speaks", true),
            memory: section.number("memory", usual, most) as u32,
        }
    }

    /// The tag of this name, if some character has it and it is not a danger's name too.
    pub(super) fn tag_of_agents(&self, name: &str) -> Option<TagId> {
        let names = self.context.names;
        let tag = names.find(name).filter(|tag| self.is_tag_of_agents(*tag));
        tag.filter(|_| names.find::<DangerKindId>(name).is_none())
    }

    pub(super) fn is_tag_of_agents(&self, tag: TagId) -> bool {
        let tags = |id: CharacterId| self.tags(id, &self.section(id));
        let all = || self.context.names.ids().flat_map(tags).collect();
        self.tags_of_agents.get_or_init(all).contains(&tag)
    }

    pub(super) fn noticing(&self, characters: &Table<CharacterId, Character>) -> Noticing {
        let names = self.context.names;
        let watched = FxHashSet::from_iter(characters.iter().flat_map(|it| &it.senses.watches));
        let is_watched = |kind: &Character| kind.tags.iter().any(|tag| watched.contains(tag));
        Noticing {
            watched: characters.entries().filter(|it| is_watched(it.1)).map(|it| it.0).collect(),
            contact_facts: crate::logic::CONTACT_FACTS.map(|name| names.find(name)),
            lied_fact: names.find(LIED_FACT),
            someone: names.find(SOMEONE),
            news: names.ids().map(|id| self.news(id)).collect(),
            has_memories: self.catalogue.has_memories(),
        }
    }

    pub(super) fn news(&self, id: FactId) -> News {
        let (section, bound) = (self.section(id), logic::blank_names(self.context.names.of(id)));
        let scope = Scope { bound: &bound, agents_are_targets: true, ..self.scope(&[]) };
        let is_news = ["secret", "on_learned"].into_iter().any(|key| section.has(key));
        let matters = section.optional_number("matters", Bounds::SHARE.above_zero());
        News {
            matters: matters.map(|it| it as f32).or(is_news.then_some(News::USUALLY_MATTERS)),
            is_secret: section.flag("secret", false),
            distorts: section
                .optional_number("distorts", Bounds::SHARE)
                .map_or(0.05, |it| it as f32),
            on_learned: phrases::effects(&section, "on_learned", scope),
        }
    }
}

pub(super) fn motility(section: &Section, until: Until) -> Motility {
    let moving = section.keyword("moving", ROAMINGS, None);
    let has_stops = matches!(moving, Some(Roaming::Patrol | Roaming::Wander | Roaming::Search));
    if section.has("pause") && !has_stops {
        let message = "`pause` is only for an action that patrols, wanders or searches, as with \
             `moving = \"patrol\"`";
        section.conflict(&["pause"], message);
    } else if moving.is_some() && section.has("together") {
        section.conflict(
            &["moving"],
            "agents stand still for an action that they do `together`, so it cannot have \
             `moving`; remove one of the two keys",
        );
    }
    let single = |key, bounds| section.optional_number(key, bounds).map(|it| it as f32);
    Motility {
        moving,
        range: single("range", Bounds::new(0.5, limits::SENSE_METRES.into())),
        gait: gait(section),
        pause: single("pause", Bounds::DURATION),
        is_one_round: has_stops && until == Until::Time && !section.has("lasts"),
    }
}

fn gait(section: &Section) -> Option<f32> {
    match section.field("gait").filter(|field| field.node.text().is_some()) {
        Some(_) => Some(section.keyword("gait", &GAITS, 1.0)),
        None => section.optional_number("gait", Bounds::new(0.05, 20.0)).map(|it| it as f32),
    }
}

pub(super) fn noticed_as(section: &Section, scope: Scope) -> Option<Statement> {
    let (statement, wording) = section.field("noticed_as")?.phrase(logic::statement, scope)?;
    section.note("noticed_as", wording);
    Some(statement)
}
