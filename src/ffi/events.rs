//! Events
//!
//! They wait, in order, until you take them. For each action an agent has one CHOSEN, perhaps one
//! STARTED, and then exactly one ENDED, whatever happens to the agent or its target.

#![expect(dead_code, reason = "the constants are for C; a test keeps them in step with Rust's")]

use std::iter;

use super::basics::*;
use super::boundary::*;
use super::facts::conatus_fact;
use super::intents::{conatus_motive, conatus_ticket};
use super::status::conatus_status;
use super::words::*;
use crate::{Event, GatheringHandle, GatheringKindId, Handle, Happening, Id, Reason};

/// One kind of event, or several joined with `|`. Each kind names the fields that it sets.
pub type conatus_event_kinds = u64;
/// The agent took up an action: `rank`, `motive`.
pub const CONATUS_EVENT_CHOSEN: conatus_event_kinds = 1;
/// Its perform phase began.
pub const CONATUS_EVENT_STARTED: conatus_event_kinds = 2;
/// It is over, and all that it had claimed is free: `outcome`, `reason`.
pub const CONATUS_EVENT_ENDED: conatus_event_kinds = 4;
/// A phase began, or must be shown afresh: `phase`, `ticket`.
pub const CONATUS_EVENT_PHASE: conatus_event_kinds = 8;
/// A forced command left the queue, taken up or not: `command`, `outcome`, `reason`.
pub const CONATUS_EVENT_COMMAND_ENDED: conatus_event_kinds = 16;
/// A job left the board: `job`, `outcome`.
pub const CONATUS_EVENT_JOB_ENDED: conatus_event_kinds = 32;
/// Goods changed hands: `stock`, `amount`, `from`, `to`.
pub const CONATUS_EVENT_HANDOVER: conatus_event_kinds = 64;
/// The agent learnt of the target, a danger or a hidden object.
pub const CONATUS_EVENT_NOTICED: conatus_event_kinds = 128;
/// The scenario took the target out of the world.
pub const CONATUS_EVENT_REMOVED: conatus_event_kinds = 256;
/// The hosted body is not where the game left it: put it where the agent now is.
pub const CONATUS_EVENT_MOVED: conatus_event_kinds = 512;
/// The queue was full: `lost`. Cannot be turned off.
pub const CONATUS_EVENT_OVERFLOW: conatus_event_kinds = 1024;
/// The agent put a role on, or took it off: `role`, `worn`.
pub const CONATUS_EVENT_ROLE: conatus_event_kinds = 2048;
/// The target told the agent something: `fact`, `holds`, `accepted`.
pub const CONATUS_EVENT_TOLD: conatus_event_kinds = 4096;
/// The agent was ordered to do the action at the target: `order`, `from`, `accepted`.
pub const CONATUS_EVENT_ORDERED: conatus_event_kinds = 8192;
/// An accepted order left the agent's list, taken up or not: `order`, `outcome`, `reason`.
pub const CONATUS_EVENT_ORDER_ENDED: conatus_event_kinds = 16384;
/// The agent's trust in the target changed: `trust`, `trust_before`.
pub const CONATUS_EVENT_TRUST: conatus_event_kinds = 32768;
/// The agent has a new main goal or subgoal: `fact`, `is_main`.
pub const CONATUS_EVENT_GOAL_SET: conatus_event_kinds = 65536;
/// A goal was reached, which is done, or else given up: `fact`, `outcome`.
pub const CONATUS_EVENT_GOAL_ENDED: conatus_event_kinds = 131072;
/// A plan that has no action took effect: `plan`.
pub const CONATUS_EVENT_FIRED: conatus_event_kinds = 262144;
/// One of the scenario's events is being delivered, and the agent is its sender: `event`.
pub const CONATUS_EVENT_EVENT: conatus_event_kinds = 524288;
/// A limit was reached, which is a fault of the scenario: `reason`, and `plan` if one is to blame.
pub const CONATUS_EVENT_OVERRUN: conatus_event_kinds = 1048576;
/// A method fired, on the way to the action: `method`.
pub const CONATUS_EVENT_METHOD: conatus_event_kinds = 2097152;
/// The agent has come into another area: `from_area`, `to_area`.
pub const CONATUS_EVENT_AREA_CHANGED: conatus_event_kinds = 4194304;
/// The scenario brought the target into the world: an object, an agent or a danger.
pub const CONATUS_EVENT_ADDED: conatus_event_kinds = 8388608;
/// The scenario posted a job, to do the action at the target: `job`.
pub const CONATUS_EVENT_JOB_POSTED: conatus_event_kinds = 16777216;
/// The scenario changed the target's owner, or one of its links, its groups or its schedule.
pub const CONATUS_EVENT_CHANGED: conatus_event_kinds = 33554432;
/// A gathering was started, by the agent if that is not null: `gathering`, `gathering_kind`.
pub const CONATUS_EVENT_GATHERING_STARTED: conatus_event_kinds = 67108864;
/// The agent took a part in a gathering, or left it: `gathering`, `gathering_kind`, `part`, `joined`.
pub const CONATUS_EVENT_PART: conatus_event_kinds = 134217728;
/// A stage of a gathering began, at the target: `gathering`, `gathering_kind`, `stage`.
pub const CONATUS_EVENT_STAGE: conatus_event_kinds = 268435456;
/// A gathering is over, and its members are free: `gathering`, `gathering_kind`, `outcome`, `reason`.
pub const CONATUS_EVENT_GATHERING_ENDED: conatus_event_kinds = 536870912;
/// What the agent makes of the target, whom it watches, has changed: `awareness`.
pub const CONATUS_EVENT_AWARENESS: conatus_event_kinds = 1073741824;
/// The agent has a new memory, from the target or at first hand: `fact`.
pub const CONATUS_EVENT_REMEMBERED: conatus_event_kinds = 2147483648;
/// The agent barked a text of a line, about the target: `line`, `text`.
pub const CONATUS_EVENT_SAID: conatus_event_kinds = 4294967296;
/// Every kind, those of later releases too.
pub const CONATUS_EVENT_ALL: conatus_event_kinds = 0xFFFF_FFFF_FFFF_FFFF;

/// Something that happened. Fields that its kind does not set are zero, or CONATUS_NO_ID.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_event {
    pub kind: conatus_event_kinds,
    /// Counts up from 1. A gap is events that were lost to an overflow.
    pub number: u64,
    /// Game seconds since the world began.
    pub time: f64,
    /// Whom it concerns, or null. The agent may since have been removed.
    pub agent: conatus_agent,
    /// The action's target, or what was noticed, added, changed or removed.
    pub target: conatus_target,
    /// The action that it concerns.
    pub action: conatus_id,
    pub rank: conatus_rank,
    pub motive: conatus_motive,
    pub outcome: conatus_outcome,
    pub reason: conatus_reason,
    pub ticket: conatus_ticket,
    pub phase: conatus_phase,
    pub stock: conatus_id,
    /// How much of that stock.
    pub amount: f64,
    /// Who loses it; null if it is made.
    pub from: conatus_party,
    /// Who gets it; null if it is used up.
    pub to: conatus_party,
    pub command: u64,
    pub job: conatus_job,
    /// How many events were lost here.
    pub lost: u64,
    pub role: conatus_id,
    pub worn: conatus_flag,
    pub fact: conatus_fact,
    pub order: u64,
    pub plan: conatus_id,
    pub event: conatus_id,
    pub trust: conatus_trust,
    pub trust_before: conatus_trust,
    pub holds: conatus_flag,
    pub accepted: conatus_flag,
    pub is_main: conatus_flag,
    pub method: conatus_id,
    pub from_area: conatus_id,
    pub to_area: conatus_id,
    pub gathering: conatus_gathering,
    pub gathering_kind: conatus_id,
    pub part: conatus_id,
    pub stage: conatus_id,
    pub joined: conatus_flag,
    pub awareness: conatus_awareness,
    pub line: conatus_id,
    pub text: u32,
    pub padding: u32,
}

impl From<Event> for conatus_event {
    fn from(event: Event) -> Self {
        let code = |reason: Option<Reason>| reason.map_or(0, |reason| reason as u32);
        let common = Self {
            kind: event.what.kind().0,
            number: event.number,
            time: event.time,
            agent: event.agent.bits(),
            target: event.target.into(),
            action: or_no_id(event.action),
            stock: CONATUS_NO_ID,
            method: CONATUS_NO_ID,
            from_area: CONATUS_NO_ID,
            to_area: CONATUS_NO_ID,
            role: CONATUS_NO_ID,
            plan: CONATUS_NO_ID,
            event: CONATUS_NO_ID,
            gathering_kind: CONATUS_NO_ID,
            part: CONATUS_NO_ID,
            stage: CONATUS_NO_ID,
            line: CONATUS_NO_ID,
            ..Self::default()
        };
        let of = |gathering: GatheringHandle, kind: GatheringKindId| Self {
            gathering: gathering.bits(),
            gathering_kind: kind.index(),
            ..common
        };
        match event.what {
            Happening::Awareness { awareness } => Self { awareness: awareness as u32, ..common },
            Happening::Remembered { fact } => Self { fact: fact.into(), ..common },
            Happening::Said { line, text } => Self { line: line.index(), text, ..common },
            Happening::GatheringStarted { gathering, kind } => of(gathering, kind),
            Happening::Part { gathering, kind, part, joined } => {
                Self { part: part.index(), joined: joined.into(), ..of(gathering, kind) }
            }
            Happening::Stage { gathering, kind, stage } => {
                Self { stage: stage.index(), ..of(gathering, kind) }
            }
            Happening::GatheringEnded { gathering, kind, outcome, reason } => {
                Self { outcome: outcome as u32, reason: code(reason), ..of(gathering, kind) }
            }
            Happening::Chosen { rank, motive } => {
                Self { rank: rank as u32, motive: motive.into(), ..common }
            }
            Happening::Ended { outcome, reason } => {
                Self { outcome: outcome as u32, reason: code(reason), ..common }
            }
            Happening::Phase { phase, ticket } => {
                Self { phase: phase as u32, ticket: ticket.0, ..common }
            }
            Happening::CommandEnded { command, outcome, reason } => {
                Self { command: command.0, outcome: outcome as u32, reason: code(reason), ..common }
            }
            Happening::JobEnded { job, outcome } => {
                Self { job: job.bits(), outcome: outcome as u32, ..common }
            }
            Happening::Handover(handover) => Self {
                stock: handover.stock.index(),
                amount: handover.amount,
                from: party_or_null(handover.from),
                to: party_or_null(handover.to),
                ..common
            },
            Happening::Overflow { lost } => Self { lost, ..common },
            Happening::Method { method } => Self { method: method.index(), ..common },
            Happening::AreaChanged { from, to } => {
                Self { from_area: from.index(), to_area: to.index(), ..common }
            }
            Happening::Role { role, worn } => {
                Self { role: role.index(), worn: worn.into(), ..common }
            }
            Happening::Told { fact, holds, accepted } => {
                Self { fact: fact.into(), holds: holds.into(), accepted: accepted.into(), ..common }
            }
            Happening::Ordered { order, by, accepted } => {
                Self { order: order.0, from: by.bits(), accepted: accepted.into(), ..common }
            }
            Happening::OrderEnded { order, outcome, reason } => {
                Self { order: order.0, outcome: outcome as u32, reason: code(reason), ..common }
            }
            Happening::Trust { level, before } => {
                Self { trust: level as u32, trust_before: before as u32, ..common }
            }
            Happening::GoalSet { goal, is_main } => {
                Self { fact: goal.into(), is_main: is_main.into(), ..common }
            }
            Happening::GoalEnded { goal, outcome } => {
                Self { fact: goal.into(), outcome: outcome as u32, ..common }
            }
            Happening::Fired { plan } => Self { plan: plan.index(), ..common },
            Happening::Event { event } => Self { event: event.index(), ..common },
            Happening::Overrun { plan, reason } => {
                Self { plan: or_no_id(plan), reason: reason as u32, ..common }
            }
            Happening::JobPosted { job } => Self { job: job.bits(), ..common },
            Happening::Started
            | Happening::Noticed
            | Happening::Added
            | Happening::Changed
            | Happening::Removed
            | Happening::Moved => common,
        }
    }
}

/// Takes as many events as fit, oldest first. It allocates nothing.
///
/// The rest go on waiting, so no buffer is too short: call again while `count` equals `capacity`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_take_events_strided(
    world: conatus_world,
    events: *mut conatus_event,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let events = unsafe { Buffer::strided(events, stride, capacity) };
    enter_world(world, |any_world| {
        deliver(count, || events.fill(iter::from_fn(|| any_world.take_event()).map(Into::into)))
    })
}

calls! {
    /// Sets the kinds of event to queue from now on.
    #[c = "world_set_events"]
    fn set_events(&mut World, kinds: EventKinds) = world.set_events(kinds);
}
