//! `[gatherings]`, with their parts and stages.

use super::{Compiler, phrases, schedules};
use crate::ids::*;
use crate::limits;
use crate::logic::{self, Condition, Guard, Place, Scope};
use crate::names::hint;
use crate::scenario::read::{Bounds, Field, Section, takes};
use crate::scenario::tables::*;
use crate::time::DAY;

const RANKS: &[(&str, Urgency)] = &[
    ("idle", Urgency::Idle),
    ("normal", Urgency::Normal),
    ("order", Urgency::Order),
    ("critical", Urgency::Critical),
];
/// In a stage's `do`, it stands for every part that is not named.
const EVERYONE: &str = "everyone";
const MEMBERS: Bounds = Bounds::new(0.0, limits::MEMBERS as f64).whole();

impl<'a> Compiler<'a> {
    pub(super) fn gathering(&self, section: &Section<'a>) -> GatheringKind {
        let [parts, stages] = ["parts", "stages"].map(|key| section.table(key));
        let [part_names, stage_names] =
            [("parts", &parts), ("stages", &stages)].map(|(key, table)| {
                let mut names = Vec::from_iter(table.keys().into_keys());
                section.note_all(key, names.iter().copied());
                if !(1..=limits::PARTS).contains(&names.len()) {
                    section.conflict(
                        &[key],
                        format!("a gathering needs from 1 to {} `{key}`", limits::PARTS),
                    );
                    names.truncate(limits::PARTS);
                }
                names
            });
        let scope = Scope { parts: &part_names, ..self.scope(&[]) };
        let venue = self.venue(section, scope);
        let own_link =
            if let Some(Venue::Place(Place::Link(link))) = venue { Some(link) } else { None };
        let part = |name: &&'a str| self.part(name, &parts.table_or(name, "who"), scope);
        let stage = |at: usize| self.stage(&stages.table(stage_names[at]), &stage_names, at, scope);
        let kind = GatheringKind {
            parts: part_names.iter().map(part).collect(),
            stages: (0..stage_names.len()).map(stage).collect(),
            venue,
            time: section.optional_number("time", Bounds::TIME_OF_DAY).map(|time| time % DAY),
            days: schedules::days(section, &self.calendar.week),
            guard: phrases::guard(section, self.scope(&[])),
            same: section.id("same").or(own_link),
            within: section.optional_number("within", Bounds::METRES).map(|metres| metres as f32),
            is_open: section.flag("open", false),
            urgency: section.keyword("rank", RANKS, Urgency::Normal),
            priority: section.single("priority", 1.0, Bounds::FACTOR.above_zero()),
            waits_up_to: section.optional_number("waits_up_to", Bounds::PERIOD_OR_NEVER),
            cooldown: section.optional_number("cooldown", Bounds::PERIOD),
            then: phrases::effects(section, "then", scope),
            on_failed: phrases::effects(section, "on_failed", scope),
            finally: phrases::effects(section, "finally", scope),
        };
        let needed: u32 = kind.parts.iter().map(|part| part.least).sum();
        if needed as usize > limits::MEMBERS {
            let message = format!(
                "these parts need {needed} members in all, but a gathering may have {} at most; \
                 lower a `count`",
                limits::MEMBERS
            );
            section.conflict(&["parts"], message);
        } else if section.has("days") && !section.has("time") {
            section.conflict(&["days"], "`days` is only for a gathering that has a `time`");
        } else if kind.parts.iter().all(|part| part.least == 0) {
            section.conflict(
                &["parts"],
                "every part of this gathering is optional, but some part must need at least \
                 one member; give one a `count` that starts at 1 or more",
            );
        }
        kind
    }

    fn part(&self, name: &str, section: &Section<'a>, scope: Scope) -> Part {
        let names = self.context.names;
        let of_agents = |tag: &TagId| self.is_tag_of_agents(*tag);
        let sort = |name: &str| {
            names.find(name).filter(of_agents).map(Who::Tag).or(names.find(name).map(Who::Group))
        };
        takes!(section, "who", Texts);
        let written =
            section.field("who").into_iter().flat_map(Field::items).filter_map(Field::name);
        let written = Vec::from_iter(written);
        section.note_all("who", written.iter().map(String::as_str));
        let mut who = Vec::from_iter(
            written.iter().map(|it| sort(it).unwrap_or(Who::Name(it.as_str().into()))),
        );
        who.extend(sort(name).filter(|_| written.is_empty()));
        let most = match who[..] {
            _ if name == EVERYONE => limits::MEMBERS,
            _ if who.iter().any(|who| matches!(who, Who::Group(_))) => limits::MEMBERS,
            _ => who.iter().filter(|who| matches!(who, Who::Name(_))).count().max(1),
        };
        let count = section.spread("count", Some(Spread { low: 1.0, high: most as f64 }), MEMBERS);
        if count.high < 1.0 {
            section.conflict(
                &["count"],
                "a part takes at least one member; for an optional part, write `count = \
                     [0, 1]`",
            );
        }
        let part = Part {
            name: names.find(name).unwrap_or_default(),
            who,
            guard: phrases::guard(section, scope),
            least: count.low as u32,
            most: count.high as u32,
            is_recast: section.flag("recast", true),
        };
        section.finish();
        part
    }

    fn stage(&self, section: &Section<'a>, stages: &[&'a str], at: usize, scope: Scope) -> Stage {
        let deeds = section.table_or("do", EVERYONE);
        let usual = deed(&deeds, EVERYONE, scope.parts);
        let own = |part: &str| {
            let written = deeds.keys().into_keys().find(|key| *key == part);
            written.map_or(usual, |part| deed(&deeds, part, scope.parts))
        };
        let stage = Stage {
            name: self.context.names.find(stages[at]).unwrap_or_default(),
            venue: self.venue(section, scope),
            deeds: scope.parts.iter().map(|part| own(part)).collect(),
            lasts: section.optional_number("lasts", Bounds::PERIOD),
            until: until(section, scope),
            waits_up_to: section.optional_number("waits_up_to", Bounds::PERIOD_OR_NEVER),
            otherwise: position(section, "otherwise", "later stage", &stages[at + 1..])
                .map(|later| later + at as u8 + 1),
            first: phrases::effects(section, "first", scope),
            then: phrases::effects(section, "then", scope),
        };
        for (key, node) in deeds.keys() {
            if key != EVERYONE && !scope.parts.contains(&key) {
                let hint = hint(key, scope.parts.iter().copied().chain([EVERYONE]));
                self.context
                    .report
                    .error(node.key, format!("this gathering has no part `{key}`{hint}"));
            }
        }
        section.finish();
        stage
    }

    fn venue(&self, section: &Section<'a>, scope: Scope) -> Option<Venue> {
        let name = section.field("at").and_then(|field| field.node.name().ok()).unwrap_or_default();
        let kinds =
            self.context.names.find(&name).map_or(&[][..], |tag: TagId| &self.kinds_by_tag[tag]);
        let venue = match scope.parts.iter().position(|part| *part == name) {
            Some(part) => Venue::Member(part as u8),
            None if !kinds.is_empty() && !logic::names_a_place(&name, scope) => {
                Venue::AnyOf(kinds.to_vec())
            }
            None => return schedules::place(section, scope).map(Venue::Place),
        };
        section.note("at", name);
        Some(venue)
    }
}

fn deed<'a>(deeds: &Section<'a>, part: &'a str, parts: &[&str]) -> Option<Deed> {
    let section = deeds.table_or(part, "action");
    let action = deeds.has(part).then(|| section.required("action")?.id()).flatten();
    let at = position(&section, "at", "part", parts);
    section.finish();
    Some(Deed { action: action?, at })
}

/// A stage that only the game ends has a condition that never holds.
fn until(section: &Section, scope: Scope) -> Option<Guard> {
    if section.field("until").is_some_and(|field| field.is_keyword("reported")) {
        section.note("until", "reported");
        return Some(Guard { condition: Condition::constant(false), text: "reported".into() });
    }
    phrases::condition(section, "until", scope)
}

/// Where the name under `key` stands among `names`.
fn position(section: &Section, key: &'static str, what: &str, names: &[&str]) -> Option<u8> {
    takes!(section, key, Text);
    let field = section.field(key)?;
    let name = field.name()?;
    section.note(key, &name);
    let found = names.iter().position(|known| *known == name);
    if found.is_none() {
        field.error(format!(
            "this gathering has no {what} `{name}`{}",
            hint(&name, names.iter().copied())
        ));
    }
    found.map(|position| position as u8)
}
