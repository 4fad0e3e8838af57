//! The section that holds the events which the game has yet to take.

use serde::{Deserialize, Serialize};

use super::container::{Reader, Tag, Writer};
use super::encode;
use super::facts::{self, SavedFact};
use super::format::{self as saved, Code, F64, Finite, Name, Ref};
use super::restorer::Restorer;
use super::translation::word;
use crate::error::Result;
use crate::handle::Handle;
use crate::ids::Id;
use crate::state::*;
use crate::world::Backlog;

/// How many events the world has numbered.
const NUMBERED: Tag = *b"EVNO";
/// A [`Record`] for each event that waits, oldest first.
const EVENTS: Tag = *b"EVNT";

/// Frozen, as those of [`format`](super::format) are.
#[derive(Serialize, Deserialize)]
struct Record {
    number: u64,
    time: F64,
    agent: Ref,
    action: Option<Name>,
    target: saved::Target,
    what: What,
}

/// An outcome and its reason.
type Ending = (Code, Option<Code>);

/// Each holds the fields of its [`Happening`], in order. Stored by position: add only at the end.
#[derive(Serialize, Deserialize)]
enum What {
    Chosen(Code, saved::Motive),
    Started,
    Ended(Ending),
    Phase(Code, u64),
    CommandEnded(u64, Ending),
    JobEnded(Ref, Code),
    Handover(Name, F64, Option<Ref>, Option<Ref>),
    Noticed,
    Removed,
    Moved,
    Overflow(u64),
    Role(Name, bool),
    Told(SavedFact, bool, bool),
    Ordered(u64, Ref, bool),
    OrderEnded(u64, Ending),
    Trust(Code, Code),
    GoalSet(SavedFact, bool),
    GoalEnded(SavedFact, Code),
    Fired(Name),
    Event(Name),
    Overrun(Option<Name>, Code),
    Method(Name),
    AreaChanged(Name, Name),
    Added,
    JobPosted(Ref),
    Changed,
    GatheringStarted(Ref, Name),
    Part(Ref, Name, Name, bool),
    Stage(Ref, Name, Name),
    GatheringEnded(Ref, Name, Ending),
    Awareness(Code),
    Remembered(SavedFact),
    Said(Name, u32),
}

pub(super) fn write_events(file: &mut Writer, backlog: &Backlog) {
    let record = |event: &Event| Record {
        number: event.number,
        time: Finite(event.time),
        agent: event.agent.bits(),
        action: event.action.map(Id::index),
        target: encode::target(event.target),
        what: what(event.what),
    };
    file.records(NUMBERED, [backlog.numbered]);
    file.records(EVENTS, backlog.events.iter().map(record));
}

fn what(happening: Happening) -> What {
    let ending = |outcome: Outcome, reason: Option<Reason>| {
        (outcome as Code, reason.map(|reason| reason as Code))
    };
    match happening {
        Happening::Chosen { rank, motive } => What::Chosen(rank as Code, encode::motive(motive)),
        Happening::Started => What::Started,
        Happening::Ended { outcome, reason } => What::Ended(ending(outcome, reason)),
        Happening::Phase { phase, ticket } => What::Phase(phase as Code, ticket.0),
        Happening::CommandEnded { command, outcome, reason } => {
            What::CommandEnded(command.0, ending(outcome, reason))
        }
        Happening::JobEnded { job, outcome } => What::JobEnded(job.bits(), outcome as Code),
        Happening::Handover(Handover { stock, amount, from, to }) => {
            let [from, to] = [from, to].map(|party| party.map(encode::party));
            What::Handover(stock.index(), Finite(amount), from, to)
        }
        Happening::Noticed => What::Noticed,
        Happening::Removed => What::Removed,
        Happening::Moved => What::Moved,
        Happening::Overflow { lost } => What::Overflow(lost),
        Happening::Role { role, worn } => What::Role(role.index(), worn),
        Happening::Told { fact, holds, accepted } => What::Told(facts::fact(fact), holds, accepted),
        Happening::Ordered { order, by, accepted } => What::Ordered(order.0, by.bits(), accepted),
        Happening::OrderEnded { order, outcome, reason } => {
            What::OrderEnded(order.0, ending(outcome, reason))
        }
        Happening::Trust { level, before } => What::Trust(level as Code, before as Code),
        Happening::GoalSet { goal, is_main } => What::GoalSet(facts::fact(goal), is_main),
        Happening::GoalEnded { goal, outcome } => {
            What::GoalEnded(facts::fact(goal), outcome as Code)
        }
        Happening::Fired { plan } => What::Fired(plan.index()),
        Happening::Event { event } => What::Event(event.index()),
        Happening::Overrun { plan, reason } => What::Overrun(plan.map(Id::index), reason as Code),
        Happening::Method { method } => What::Method(method.index()),
        Happening::AreaChanged { from, to } => What::AreaChanged(from.index(), to.index()),
        Happening::Added => What::Added,
        Happening::JobPosted { job } => What::JobPosted(job.bits()),
        Happening::Changed => What::Changed,
        Happening::Awareness { awareness } => What::Awareness(awareness as Code),
        Happening::Remembered { fact } => What::Remembered(facts::fact(fact)),
        Happening::Said { line, text } => What::Said(line.index(), text),
        Happening::GatheringStarted { gathering, kind } => {
            What::GatheringStarted(gathering.bits(), kind.index())
        }
        Happening::Part { gathering, kind, part, joined } => {
            What::Part(gathering.bits(), kind.index(), part.index(), joined)
        }
        Happening::Stage { gathering, kind, stage } => {
            What::Stage(gathering.bits(), kind.index(), stage.index())
        }
        Happening::GatheringEnded { gathering, kind, outcome, reason } => {
            What::GatheringEnded(gathering.bits(), kind.index(), ending(outcome, reason))
        }
    }
}

impl<'a> Restorer<'a> {
    /// An event outlasts a patch that removes what it speaks of.
    pub fn events(&self, file: &Reader<'a>) -> Result<Backlog> {
        let numbered = file.all::<u64>(NUMBERED)?.pop().unwrap_or_default().min(1 << 62);
        let mut backlog = Backlog { numbered, ..Backlog::default() };
        file.each(EVENTS, |record: Record| {
            backlog.events.push_back(Event {
                number: record.number,
                time: record.time.0,
                agent: self.names.handle(record.agent),
                action: record.action.and_then(|action| self.names.id(action)),
                target: self.names.target(record.target).unwrap_or_default(),
                what: self.happening(record.what)?,
            });
            Ok(())
        })?;
        Ok(backlog)
    }

    fn happening(&self, what: What) -> Result<Happening> {
        let names = self.names;
        let outcome = |code| word(Outcome::from_code, code);
        let reason =
            |code: Option<Code>| code.map(|code| word(Reason::from_code, code)).transpose();
        let fact = |saved: SavedFact| self.fact_for_event(&saved, Default::default());
        Ok(match what {
            What::Chosen(rank, motive) => Happening::Chosen {
                rank: word(Rank::from_code, rank)?,
                motive: names.motive(motive),
            },
            What::Started => Happening::Started,
            What::Ended((how, why)) => {
                Happening::Ended { outcome: outcome(how)?, reason: reason(why)? }
            }
            What::Phase(phase, ticket) => {
                Happening::Phase { phase: word(Phase::from_code, phase)?, ticket: Ticket(ticket) }
            }
            What::CommandEnded(id, (how, why)) => Happening::CommandEnded {
                command: CommandId(names.serial_id(id)),
                outcome: outcome(how)?,
                reason: reason(why)?,
            },
            What::JobEnded(job, how) => {
                Happening::JobEnded { job: names.handle(job), outcome: outcome(how)? }
            }
            What::Handover(stock, Finite(amount), from, to) => {
                let [from, to] = [from, to].map(|party| names.party(party?));
                Happening::Handover(Handover {
                    stock: names.id_or_unknown(stock),
                    amount,
                    from,
                    to,
                })
            }
            What::Added => Happening::Added,
            What::JobPosted(job) => Happening::JobPosted { job: names.handle(job) },
            What::Changed => Happening::Changed,
            What::GatheringStarted(it, kind) => Happening::GatheringStarted {
                gathering: names.handle(it),
                kind: names.id_or_unknown(kind),
            },
            What::Part(it, kind, part, joined) => Happening::Part {
                gathering: names.handle(it),
                kind: names.id_or_unknown(kind),
                part: names.id_or_unknown(part),
                joined,
            },
            What::Stage(it, kind, stage) => Happening::Stage {
                gathering: names.handle(it),
                kind: names.id_or_unknown(kind),
                stage: names.id_or_unknown(stage),
            },
            What::GatheringEnded(it, kind, (how, why)) => Happening::GatheringEnded {
                gathering: names.handle(it),
                kind: names.id_or_unknown(kind),
                outcome: outcome(how)?,
                reason: reason(why)?,
            },
            What::Awareness(code) => {
                Happening::Awareness { awareness: word(Awareness::from_code, code)? }
            }
            What::Remembered(it) => Happening::Remembered { fact: fact(it) },
            What::Said(line, text) => Happening::Said { line: names.id_or_unknown(line), text },
            What::Noticed => Happening::Noticed,
            What::Removed => Happening::Removed,
            What::Moved => Happening::Moved,
            What::Overflow(lost) => Happening::Overflow { lost: lost.min(1 << 62) },
            What::Role(role, worn) => Happening::Role { role: names.id_or_unknown(role), worn },
            What::Told(told, holds, accepted) => {
                Happening::Told { fact: fact(told), holds, accepted }
            }
            What::Ordered(id, by, accepted) => Happening::Ordered {
                order: OrderId(names.serial_id(id)),
                by: names.handle(by),
                accepted,
            },
            What::OrderEnded(id, (how, why)) => Happening::OrderEnded {
                order: OrderId(names.serial_id(id)),
                outcome: outcome(how)?,
                reason: reason(why)?,
            },
            What::Trust(level, before) => Happening::Trust {
                level: word(Trust::from_code, level)?,
                before: word(Trust::from_code, before)?,
            },
            What::GoalSet(goal, is_main) => Happening::GoalSet { goal: fact(goal), is_main },
            What::GoalEnded(goal, how) => {
                Happening::GoalEnded { goal: fact(goal), outcome: outcome(how)? }
            }
            What::Fired(plan) => Happening::Fired { plan: names.id_or_unknown(plan) },
            What::Event(event) => Happening::Event { event: names.id_or_unknown(event) },
            What::Overrun(plan, why) => Happening::Overrun {
                plan: plan.map(|plan| names.id_or_unknown(plan)),
                reason: word(Reason::from_code, why)?,
            },
            What::Method(method) => Happening::Method { method: names.id_or_unknown(method) },
            What::AreaChanged(from, to) => Happening::AreaChanged {
                from: names.id_or_unknown(from),
                to: names.id_or_unknown(to),
            },
        })
    }
}
