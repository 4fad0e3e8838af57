//! `[characters]` and `[groups]`.

use super::catalogue::AGE;
use super::offers::Listed;
use super::personality::personality;
use super::{Compiler, facts, goods};
use crate::ids::*;
use crate::names::hint;
use crate::scenario::read::{Bounds, Section};
use crate::scenario::tables::*;

type Responses = Table<DangerKindId, Option<ActionId>>;

impl<'a> Compiler<'a> {
    pub(super) fn character(
        &self,
        id: CharacterId,
        section: &Section<'a>,
        usual_responses: &Responses,
        offers: &mut Table<OfferId, Offer>,
    ) -> Character {
        let mindless = section.flag("mindless", false);
        let needs = section
            .ids("needs")
            .unwrap_or_else(|| if mindless { Vec::new() } else { self.usual(id, section) });
        let field_of_view = section.single("field_of_view", 360.0, Bounds::new(0.0, 360.0));
        let vary = section.table("vary");
        let never = section.ids("never").unwrap_or_default();
        let mut personality = personality(section, &needs, &self.numbers);
        if let Some((age, years)) = self.context.names.find(AGE).zip(self.catalogue.ages(id))
            && let Err(at) = personality.number_starts.binary_search_by_key(&age, |it| it.0)
        {
            personality.number_starts.insert(at, (age, years));
        }
        let mut character = Character {
            tags: self.tags(id, section),
            mindless,
            actions: self.choices(id, section, &never, offers),
            never,
            offers: Vec::new(),
            slots: section.number("slots", 1.0, Bounds::COUNT) as u32,
            idle: section.id("idle"),
            speed: section.single("speed", 1.4, Bounds::METRES.at_least(1e-6)),
            stroll: section.single("stroll", 4.0, Bounds::new(0.0, 100.0)),
            sight: section.single("sight", 10.0, Bounds::METRES),
            view_cosine: libm::cosf(field_of_view.to_radians() / 2.0),
            responses: self.responses(section, usual_responses),
            personality,
            vary_rates: vary.single("rates", 0.0, Bounds::SHARE),
            vary_likes: vary.single("likes", 0.0, Bounds::SHARE),
            stocks: goods::stocks(section),
            groups: section.ids("groups").unwrap_or_default(),
            schedule: section.id("schedule"),
            roles: section.ids("roles").unwrap_or_default(),
            families: section.ids("families").unwrap_or_default(),
            initial_beliefs: facts::initial_beliefs(section, self.scope(&[])),
            senses: self.senses(section),
            needs,
        };
        vary.finish();
        section.allow(&["offers", "limit"]);
        section.finish();
        let known_stocks = section.is_error_free().then_some(&character.stocks[..]);
        for (mut offer, span) in self.listed(section, Listed::new(), offers).into_values() {
            offer.provider = Provider::Character(id);
            let name = self.context.names.of(id);
            character.offers.push(self.publish((offer, span), name, known_stocks, offers));
        }
        character
    }

    /// The needs or the actions of a character that lists none: all, but that people do not graze.
    fn usual<I: Id>(&self, character: CharacterId, section: &Section) -> Vec<I> {
        let (names, catalogue) = (self.context.names, self.catalogue);
        let has_room =
            self.context.report.spend_budget(names.all(I::CATEGORY).len() / 8, section.span);
        names.ids().take_while(|_| has_room).filter(|id| catalogue.suits(character, *id)).collect()
    }

    /// Who never does something does not do it as part of a compromise either.
    fn choices(
        &self,
        id: CharacterId,
        section: &Section<'a>,
        never: &[ActionId],
        offers: &Table<OfferId, Offer>,
    ) -> Vec<ActionId> {
        let mut actions: Vec<ActionId> =
            section.ids("actions").unwrap_or_else(|| self.usual(id, section));
        if !never.is_empty() {
            let is_barred = |action| never.binary_search(&action).is_ok();
            actions.retain(|&action| {
                let reliefs = &offers[OfferId::at(action.position())].reliefs;
                !is_barred(action) && !reliefs.iter().any(|relief| is_barred(relief.member))
            });
        }
        actions
    }

    fn responses(&self, section: &Section<'a>, usual: &Responses) -> Responses {
        if !self.context.report.spend_budget(usual.len() / 4, section.span) {
            return Responses::default();
        }
        let (table, mut responses) = (section.table("responses"), usual.clone());
        let mut keys = table.keys();
        keys.retain(|name, _| self.tag_of_agents(name).is_none());
        for (name, node) in keys {
            if let Some(danger) = self.context.find::<DangerKindId>(name, node.key) {
                responses[danger] = response(&table, name, usual[danger]);
            }
        }
        responses
    }
}

/// An action, or none for `"ignore"`.
pub(super) fn response<'a>(
    section: &Section<'a>,
    key: &'a str,
    usual: Option<ActionId>,
) -> Option<ActionId> {
    let Some(field) = section.field(key) else { return usual };
    if field.is_keyword("ignore") {
        section.note(key, "");
        return None;
    }
    let (name, names) = (field.name()?, section.context.names);
    if names.find::<ActionId>(&name).is_none() && !names.is_excused(&name) {
        let known = names.all(Category::Action).iter().map(String::as_str).chain(["ignore"]);
        let message = || format!("unknown action `{name}`{}", hint(&name, known));
        section.context.report.error_with(field.node.span, message);
    }
    field.id()
}

pub(super) fn group(section: &Section) -> GroupKind {
    let standing = section.table("standing");
    let towards = |(group, name)| (group, standing.single(name, 0.0, Bounds::new(-1.0, 1.0)));
    GroupKind {
        allows: section.ids("allows").unwrap_or_default(),
        standing: standing.named::<GroupId>().into_iter().map(towards).collect(),
        stocks: goods::stocks(section),
    }
}
