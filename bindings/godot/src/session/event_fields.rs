//! What scripts call each kind of event, and the fields that it has.

use conatus::{Event, EventKinds, Happening};
use godot::prelude::*;

use super::names::Form;
use super::{Session, id_of};
use crate::values::{CallResult, record, word, word_if_any};

/// Each is also the name of a signal, if an agent or the world has one.
pub const KINDS: &[(&str, EventKinds)] = &[
    ("action_chosen", EventKinds::CHOSEN),
    ("action_started", EventKinds::STARTED),
    ("action_ended", EventKinds::ENDED),
    ("phase_changed", EventKinds::PHASE),
    ("command_ended", EventKinds::COMMAND_ENDED),
    ("job_ended", EventKinds::JOB_ENDED),
    ("goods_moved", EventKinds::HANDOVER),
    ("noticed", EventKinds::NOTICED),
    ("target_removed", EventKinds::REMOVED),
    ("moved", EventKinds::MOVED),
    ("events_lost", EventKinds::OVERFLOW),
    ("role_changed", EventKinds::ROLE),
    ("told", EventKinds::TOLD),
    ("ordered", EventKinds::ORDERED),
    ("order_ended", EventKinds::ORDER_ENDED),
    ("trust_changed", EventKinds::TRUST),
    ("goal_set", EventKinds::GOAL_SET),
    ("goal_ended", EventKinds::GOAL_ENDED),
    ("plan_fired", EventKinds::FIRED),
    ("event_delivered", EventKinds::EVENT),
    ("overrun", EventKinds::OVERRUN),
    ("method_fired", EventKinds::METHOD),
    ("area_changed", EventKinds::AREA_CHANGED),
    ("target_added", EventKinds::ADDED),
    ("job_posted", EventKinds::JOB_POSTED),
    ("target_changed", EventKinds::CHANGED),
    ("gathering_started", EventKinds::GATHERING_STARTED),
    ("part_changed", EventKinds::PART),
    ("stage_started", EventKinds::STAGE),
    ("gathering_ended", EventKinds::GATHERING_ENDED),
    ("awareness_changed", EventKinds::AWARENESS),
    ("remembered", EventKinds::REMEMBERED),
    ("said", EventKinds::SAID),
];

pub fn kind_named(name: &GString) -> CallResult<EventKinds> {
    let found = KINDS.iter().find(|(each, _)| name == each);
    let names = || Vec::from_iter(KINDS.iter().map(|it| it.0)).join(", ");
    Ok(found.ok_or_else(|| format!("`{name}` is not one of: {}", names()))?.1)
}

/// A kind that is not listed goes by its name in the core.
pub fn name_of(what: Happening) -> String {
    let found = KINDS.iter().find(|(_, kind)| *kind == what.kind());
    found.map_or_else(|| word(what), |it| it.0.into())
}

impl Session {
    /// The arguments of an event's signal, by name and in order.
    pub(super) fn fields(&mut self, event: &Event, form: Form) -> VarDictionary {
        let action = self.name_if_any(event.action);
        let agent = (id_of(event.agent) != 0).then(|| event.agent.into());
        match event.what {
            Happening::Ended { outcome, reason } => {
                record! { action: action, outcome: word(outcome), reason: word_if_any(reason) }
            }
            Happening::Phase { phase, ticket } => {
                record! { action: action, phase: word(phase), ticket: ticket.0.cast_signed() }
            }
            Happening::CommandEnded { command, outcome, reason } => record! {
                command: command.0.cast_signed(),
                outcome: word(outcome),
                reason: word_if_any(reason),
            },
            Happening::JobEnded { job, outcome } => {
                record! { job: id_of(job), outcome: word(outcome) }
            }
            Happening::Handover(deal) => record! {
                stock: self.name(deal.stock),
                amount: deal.amount,
                from: self.party_as(deal.from, form),
                to: self.party_as(deal.to, form),
            },
            Happening::JobPosted { job } => {
                record! { job: id_of(job), action: action, target: self.target_as(event.target, form) }
            }
            Happening::Noticed | Happening::Added | Happening::Changed | Happening::Removed => {
                record! { target: self.target_as(event.target, form) }
            }
            Happening::Moved => VarDictionary::new(),
            Happening::Overflow { lost } => record! { count: lost.cast_signed() },
            Happening::Role { role, worn } => record! { role: self.name(role), worn: worn },
            Happening::Told { fact, holds, accepted } => record! {
                fact: self.fact_as(fact, form),
                holds: holds,
                by: self.target_as(event.target, form),
                accepted: accepted,
            },
            Happening::Ordered { order, by, accepted } => record! {
                order: order.0.cast_signed(),
                action: action,
                target: self.target_as(event.target, form),
                by: self.target_as(by.into(), form),
                accepted: accepted,
            },
            Happening::OrderEnded { order, outcome, reason } => record! {
                order: order.0.cast_signed(),
                outcome: word(outcome),
                reason: word_if_any(reason),
            },
            Happening::Trust { level, before } => record! {
                other: self.target_as(event.target, form),
                level: word(level),
                before: word(before),
            },
            Happening::GoalSet { goal, is_main } => {
                record! { goal: self.fact_as(goal, form), is_main: is_main }
            }
            Happening::GoalEnded { goal, outcome } => {
                record! { goal: self.fact_as(goal, form), outcome: word(outcome) }
            }
            Happening::Fired { plan } => record! { plan: self.name(plan) },
            Happening::Event { event: id } => {
                record! { event: self.name(id), sender: self.party_as(agent, form) }
            }
            Happening::Overrun { plan, reason } => {
                record! { plan: self.name_if_any(plan), reason: word(reason) }
            }
            Happening::Method { method } => record! { method: self.name(method), action: action },
            Happening::AreaChanged { from, to } => {
                record! { from: self.name(from), to: self.name(to) }
            }
            // Not `kind`, which in `happened` is the event's own.
            Happening::GatheringStarted { gathering, kind } => record! {
                gathering: id_of(gathering),
                gathering_kind: self.name(kind),
                starter: self.party_as(agent, form),
            },
            Happening::Part { gathering, kind, part, joined } => record! {
                gathering: id_of(gathering),
                gathering_kind: self.name(kind),
                part: self.name(part),
                joined: joined,
            },
            Happening::Stage { gathering, kind, stage } => record! {
                gathering: id_of(gathering),
                gathering_kind: self.name(kind),
                stage: self.name(stage),
                at: self.target_as(event.target, form),
            },
            Happening::GatheringEnded { gathering, kind, outcome, reason } => record! {
                gathering: id_of(gathering),
                gathering_kind: self.name(kind),
                outcome: word(outcome),
                reason: word_if_any(reason),
            },
            Happening::Awareness { awareness } => {
                record! { other: self.target_as(event.target, form), awareness: word(awareness) }
            }
            Happening::Remembered { fact } => {
                record! { fact: self.fact_as(fact, form), by: self.target_as(event.target, form) }
            }
            Happening::Said { line, text } => record! {
                words: self.world.said(event.agent, line, text, event.target).unwrap_or_default(),
                line: self.name(line),
                target: self.target_as(event.target, form),
            },
            _ => record! { action: action, target: self.target_as(event.target, form) },
        }
    }
}
