//! `[plans]` and `[events]`.

use rustc_hash::FxHashSet;

use super::{Compiler, phrases};
use crate::ids::*;
use crate::limits;
use crate::logic::{
    self, Clauses, Condition, Effect, Guard, Parsed, Scope, Statement, Subject, Thought,
};
use crate::scenario::read::{Bounds, Field, Section};
use crate::scenario::tables::*;
use crate::time::DAY;

/// These mean something only to a plan that has an action.
const ACTION_KEYS: [&str; 8] =
    ["at", "until", "first", "finally", "intensity", "yields", "claims", "oldest_first"];

const USUAL_PRIORITY: f32 = 0.5;
/// A plan with a higher priority than this is urgent.
const URGENT_PRIORITY: f32 = 1.0;

impl<'a> Compiler<'a> {
    /// `announced` holds the facts that events make their hearers believe.
    pub(super) fn plan(&self, section: &Section<'a>, announced: &FxHashSet<FactId>) -> Plan {
        let mut all = Clauses::default();
        self.add_clauses(section, "goal", logic::goal, &mut all);
        if all.0.len() > 1 {
            section
                .conflict(&["goal"], "a plan serves one goal; write a separate plan for each goal");
        }
        let goals = all.0.len();
        self.add_clauses(section, "claims", logic::clauses, &mut all);
        let claims = all.0.get(goals).and_then(fact_of);
        if all.0.len() > goals + usize::from(claims.is_some()) {
            section.conflict(&["claims"], "a plan claims one fact, as in `?guest wants ?dish`");
        }
        self.add_clauses(section, "when", logic::clauses, &mut all);
        let is_ordered = section.flag("oldest_first", false);
        let ordered_by = all.0.iter().find_map(fact_of).filter(|_| is_ordered);
        if is_ordered && ordered_by.is_none() {
            let message = "`oldest_first` goes by the age of a fact, and this plan's conditions \
                     have none; put a fact in `when`, or remove `oldest_first`";
            section.conflict(&["oldest_first"], message);
        }
        let is_there = section.field("at").is_some_and(|field| field.is_keyword("there"))
            && self.context.names.find::<WordId>("there").is_none();
        let scene = all.0.iter().find_map(fact_of).filter(|_| is_there);
        if is_there {
            section.note("at", "there");
        }
        if is_there && scene.is_none() {
            let message = "`there` is where a remembered fact happened, and this plan's conditions \
                     have none; put a fact in `when`, or name a place in `at`";
            section.conflict(&["at"], message);
        }
        let (mut clauses, variables) = all;
        // Without its variables, all that speaks of them would be one more error.
        if !section.is_error_free() {
            section.allow(&ACTION_KEYS);
            section.allow(&["family", "do", "priority", "then"]);
            return Plan::default();
        }
        let scope = Scope { bound: &variables, agents_are_targets: true, ..self.scope(&[]) };
        let until = phrases::condition(section, "until", scope);
        let has_until = until.is_some();
        clauses.extend(until.map(|Guard { condition, text }| Guard {
            condition: Condition::Not(Box::new(condition)),
            text: format!("not ({text})"),
        }));
        if clauses.iter().map(|it| it.condition.size()).sum::<usize>() > limits::CLAUSES {
            let message = format!("a plan's conditions may have {} parts at most", limits::CLAUSES);
            section.conflict(&["when"], message);
        }
        let at = section
            .field("at")
            .filter(|_| !is_there)
            .and_then(|field| field.phrase(logic::filler, scope));
        at.as_ref().inspect(|(_, wording)| section.note("at", wording));
        let priority =
            section.single("priority", USUAL_PRIORITY.into(), Bounds::FACTOR.above_zero());
        // What is heard is soon forgotten, so a plan that waited for the end of work would never run.
        let answers_event = clauses.iter().filter_map(fact_of).any(|it| announced.contains(&it.id));
        let plan = Plan {
            families: section.ids("family").unwrap_or_default(),
            topics: clauses.iter().fold(logic::ANY_TOPIC, |all, it| all | it.condition.topics()),
            clauses,
            has_goal: section.has("goal"),
            has_until,
            claims,
            scene,
            ordered_by,
            action: section.id("do"),
            at: at.map(|(filler, _)| filler),
            priority,
            is_urgent: priority > URGENT_PRIORITY || answers_event && priority >= USUAL_PRIORITY,
            yields: section.single("yields", 0.8, Bounds::SHARE),
            intensity: phrases::formula(section, "intensity", Some(1.0), scope),
            first: phrases::effects(section, "first", scope),
            then: phrases::effects(section, "then", scope),
            finally: phrases::effects(section, "finally", scope),
            variables,
        };
        if let Some(key) = ACTION_KEYS.iter().find(|key| section.has(key) && !section.has("do")) {
            section.conflict(&[key], format!("`{key}` is only for a plan that has a `do`"));
        }
        plan
    }

    /// Each item sees the variables of those before it.
    pub(super) fn add_clauses(
        &self,
        section: &Section<'a>,
        key: &'static str,
        parse: fn(&str, Scope) -> Parsed<Clauses>,
        (clauses, variables): &mut Clauses,
    ) {
        let Some(field) = section.field(key) else { return };
        let mut wordings = Vec::new();
        for item in field.items().take_while(|_| section.is_error_free()) {
            let scope = Scope { bound: variables, agents_are_targets: true, ..self.scope(&[]) };
            let Some(((more, bound), wording)) = item.phrase(parse, scope) else { return };
            clauses.extend(more);
            wordings.push(wording);
            *variables = bound;
        }
        section.note_all(key, wordings.iter().map(String::as_str));
    }

    pub(super) fn cue(&self, section: &Section<'a>) -> Cue {
        let scope = Scope { agents_are_targets: true, ..self.scope(&[]) };
        let to = section.field("to").and_then(|it| audience(section, it));
        let is_for_objects = matches!(to, Some(Audience::Named(word)) if self.object_words.binary_search(&word).is_ok());
        let of_hearer = match is_for_objects {
            true => Scope { own: Subject::Target, agents_are_targets: false, ..scope },
            false => scope,
        };
        let mut then = phrases::effects_given(section, "then", &["only_if", "when"], of_hearer);
        let memory = section.number("remembered_for", SHORT_TERM, Bounds::PERIOD_OR_NEVER);
        for effect in &mut then {
            let effect = if let Effect::If(_, inner) = effect { &mut **inner } else { effect };
            if let Effect::Thought(Thought::Believe(statement, lasts @ None)) = effect {
                *lasts = self.sentences[statement.id].lasts.or(Some(memory));
            }
        }
        let only_if = phrases::condition(section, "only_if", of_hearer);
        let is_one_roll = |it: &Guard| it.condition.has_chance() && it.condition.is_impersonal();
        let is_for_agents = ["within", "facing"].iter().any(|key| section.has(key))
            || only_if.as_ref().is_some_and(|guard| !is_one_roll(guard))
            || then.iter().any(Effect::is_personal);
        let usual = if is_for_agents { Audience::Everyone } else { Audience::World };
        let cue = Cue {
            at: section.optional_number("at", Bounds::TIME_OF_DAY).map(|at| at % DAY),
            after: section.optional_number("after", Bounds::DURATION),
            every: section.optional_number("every", Bounds::PERIOD),
            when: phrases::guard(section, scope),
            once: section.flag("once", false),
            waits_for: phrases::condition(section, "waits_for", scope),
            to: to.unwrap_or(usual),
            is_for_objects,
            near: section.id("near"),
            within: section.optional_number("within", Bounds::METRES).map(|it| it as f32),
            facing: section.flag("facing", false),
            only_if,
            then,
        };
        if section.has("at") && section.has("after") {
            let message = "an event has `at` or `after`, not both; to hold it back until a \
                 condition holds, add `waits_for`";
            section.conflict(&["after"], message);
        } else if cue.to == Audience::World && is_for_agents {
            section.conflict(
                &["to"],
                "this event speaks of agents, as `believe` and `self` do, so it cannot be for \
                 the world; write `to = \"everyone\"`, or name who hears it",
            );
        }
        cue
    }
}

/// The facts that events make their hearers believe.
pub(super) fn announced(cues: &Table<EventId, Cue>) -> FxHashSet<FactId> {
    let fact = |effect: &Effect| match effect.plain() {
        Effect::Thought(Thought::Believe(statement, _)) => Some(statement.id),
        _ => None,
    };
    cues.iter().flat_map(|cue| &cue.then).filter_map(fact).collect()
}

fn fact_of(clause: &Guard) -> Option<Statement> {
    if let Condition::Known(statement) = clause.condition { Some(statement) } else { None }
}

fn audience(section: &Section, field: Field) -> Option<Audience> {
    let built_in = [("everyone", Audience::Everyone), ("the world", Audience::World)];
    let Some((word, audience)) = built_in.iter().find(|(word, _)| field.is_keyword(word)) else {
        let (names, name) = (section.context.names, field.node.name().unwrap_or_default());
        if names.find::<DangerKindId>(&name).is_some() && names.find::<WordId>(&name).is_none() {
            field.error(format!(
                "a danger hears no events; to make one end after a time, place it with an \
                     effect such as `place {name} for 3h`"
            ));
            return None;
        }
        return field.id::<WordId>().map(Audience::Named);
    };
    section.note("to", word);
    Some(*audience)
}
