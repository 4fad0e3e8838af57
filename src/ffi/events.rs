//! Events
//!
//! Conatus does not call the game back. It queues events, in order, and you take them after each
//! tick.
//!
//! Each action of an agent gives one CONATUS_EVENT_CHOSEN, perhaps one CONATUS_EVENT_STARTED, and
//! then exactly one CONATUS_EVENT_ENDED, whatever happens to the agent or its target. So it is safe
//! to create a prop at the first and to free it at the last.
//!
//! ```c
//! conatus_event events[64];
//! size_t count;
//! do {
//!     conatus_world_take_events(world, events, 64, &count);
//!     for (size_t i = 0; i < count; i++) handle(&events[i]);
//! } while (count == 64);
//! ```

#![expect(dead_code, reason = "the constants are for C; a test keeps them in step with Rust's")]

use std::iter;

use super::basics::*;
use super::boundary::*;
use super::facts::conatus_fact;
use super::intents::{conatus_motive, conatus_ticket};
use super::status::conatus_status;
use super::words::*;
use crate::{Event, GatheringHandle, GatheringKindId, Handle, Happening, Id, Reason};

/// One kind of event, or a mask of several joined with `|`. It needs all 64 bits. The comment
/// on each kind names the fields of the event that it sets, besides the agent, action and
/// target.
pub type conatus_event_kinds = u64;
/// The agent chose an action. Sets `rank` and `motive`.
pub const CONATUS_EVENT_CHOSEN: conatus_event_kinds = 1;
/// The action's perform phase began.
pub const CONATUS_EVENT_STARTED: conatus_event_kinds = 2;
/// The action is over, and everything that it had claimed is free. Sets `outcome` and `reason`.
pub const CONATUS_EVENT_ENDED: conatus_event_kinds = 4;
/// The intent has a new ticket: a phase began, or must be shown again. Sets `phase` and
/// `ticket`.
pub const CONATUS_EVENT_PHASE: conatus_event_kinds = 8;
/// A command left the agent's queue, whether or not it was begun. Sets `command`, `outcome` and
/// `reason`.
pub const CONATUS_EVENT_COMMAND_ENDED: conatus_event_kinds = 16;
/// A job was finished or dropped. Sets `job` and `outcome`.
pub const CONATUS_EVENT_JOB_ENDED: conatus_event_kinds = 32;
/// Goods changed hands, or were made or used up. Sets `stock`, `amount`, `from` and `to`.
pub const CONATUS_EVENT_HANDOVER: conatus_event_kinds = 64;
/// The agent learnt of the target, which is a danger or a hidden object.
pub const CONATUS_EVENT_NOTICED: conatus_event_kinds = 128;
/// The scenario removed the target from the world. Free whatever shows it.
pub const CONATUS_EVENT_REMOVED: conatus_event_kinds = 256;
/// Conatus moved an agent that has a hosted body, as in a skip. Put the body at the agent's
/// location.
pub const CONATUS_EVENT_MOVED: conatus_event_kinds = 512;
/// The queue was full, and events were lost. Sets `lost`. This kind cannot be turned off.
pub const CONATUS_EVENT_OVERFLOW: conatus_event_kinds = 1024;
/// The agent took on a role, or dropped it. Sets `role` and `worn`.
pub const CONATUS_EVENT_ROLE: conatus_event_kinds = 2048;
/// The target told the agent a fact. Sets `fact`, `holds` and `accepted`.
pub const CONATUS_EVENT_TOLD: conatus_event_kinds = 4096;
/// The agent was ordered to do the action at the target. Sets `order`, `from` and `accepted`.
pub const CONATUS_EVENT_ORDERED: conatus_event_kinds = 8192;
/// An accepted order left the agent's list, whether or not it was begun. Sets `order`,
/// `outcome` and `reason`.
pub const CONATUS_EVENT_ORDER_ENDED: conatus_event_kinds = 16384;
/// The agent's trust in the target changed. Sets `trust` and `trust_before`.
pub const CONATUS_EVENT_TRUST: conatus_event_kinds = 32768;
/// The agent has a new main goal or subgoal. Sets `fact` and `is_main`.
pub const CONATUS_EVENT_GOAL_SET: conatus_event_kinds = 65536;
/// The agent reached a goal, in which case the outcome is done, or gave it up. Sets `fact` and
/// `outcome`.
pub const CONATUS_EVENT_GOAL_ENDED: conatus_event_kinds = 131072;
/// A plan that has effects but no action took effect. Sets `plan`.
pub const CONATUS_EVENT_FIRED: conatus_event_kinds = 262144;
/// One of the events that the scenario defines is being delivered. The agent is its sender.
/// Sets `event`.
pub const CONATUS_EVENT_EVENT: conatus_event_kinds = 524288;
/// A mistake in the scenario, such as a plan that fires without end, ran into a limit. Sets
/// `reason` and, if a plan is to blame, `plan`.
pub const CONATUS_EVENT_OVERRUN: conatus_event_kinds = 1048576;
/// The agent used a method on the way to its action. Sets `method`.
pub const CONATUS_EVENT_METHOD: conatus_event_kinds = 2097152;
/// The agent came into another area. Sets `from_area` and `to_area`.
pub const CONATUS_EVENT_AREA_CHANGED: conatus_event_kinds = 4194304;
/// The scenario added the target to the world. It is an object, an agent or a danger.
pub const CONATUS_EVENT_ADDED: conatus_event_kinds = 8388608;
/// The scenario posted a job, to do the action at the target. Sets `job`.
pub const CONATUS_EVENT_JOB_POSTED: conatus_event_kinds = 16777216;
/// The scenario changed the target's owner, one of its links, its groups or its schedule.
pub const CONATUS_EVENT_CHANGED: conatus_event_kinds = 33554432;
/// A gathering was started. The agent, if it is not null, started it. Sets `gathering` and
/// `gathering_kind`.
pub const CONATUS_EVENT_GATHERING_STARTED: conatus_event_kinds = 67108864;
/// The agent took a part in a gathering, or left it. Sets `gathering`, `gathering_kind`, `part`
/// and `joined`.
pub const CONATUS_EVENT_PART: conatus_event_kinds = 134217728;
/// A stage of a gathering began, at the target. Sets `gathering`, `gathering_kind` and `stage`.
pub const CONATUS_EVENT_STAGE: conatus_event_kinds = 268435456;
/// A gathering is over, and its members are free. Sets `gathering`, `gathering_kind`, `outcome`
/// and `reason`.
pub const CONATUS_EVENT_GATHERING_ENDED: conatus_event_kinds = 536870912;
/// The agent's awareness of the target changed, as when a guard grows suspicious. Sets
/// `awareness`.
pub const CONATUS_EVENT_AWARENESS: conatus_event_kinds = 1073741824;
/// The agent has a new memory, either at first hand or told by the target. Sets `fact`.
pub const CONATUS_EVENT_REMEMBERED: conatus_event_kinds = 2147483648;
/// The agent spoke a bark, about the target. Sets `line` and `text`, from which
/// conatus_agent_get_said gets the words.
pub const CONATUS_EVENT_SAID: conatus_event_kinds = 4294967296;
/// Every kind of event, including those that later releases add.
pub const CONATUS_EVENT_ALL: conatus_event_kinds = 0xFFFF_FFFF_FFFF_FFFF;

/// Something that happened in the world. The fields that its kind does not set are zero, or
/// CONATUS_NO_ID if they are ids.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_event {
    /// What happened. Exactly one bit is set.
    pub kind: conatus_event_kinds,
    /// The event's serial number, counted from 1. A gap means that events were lost in an overflow.
    pub number: u64,
    /// When it happened, in game seconds since the world began.
    pub time: f64,
    /// The agent that the event is about, or null. The agent may have been removed since.
    pub agent: conatus_agent,
    /// The action's target, or the thing that was noticed, added, changed or removed.
    pub target: conatus_target,
    /// The action that the event is about.
    pub action: conatus_id,
    /// The rank of the bid that won.
    pub rank: conatus_rank,
    /// Why the agent chose the action.
    pub motive: conatus_motive,
    /// How the action, command, order, job, goal or gathering ended.
    pub outcome: conatus_outcome,
    /// Why it ended early, or which limit was reached. Otherwise zero.
    pub reason: conatus_reason,
    /// The intent's new ticket.
    pub ticket: conatus_ticket,
    /// The phase that began.
    pub phase: conatus_phase,
    /// The good that changed hands.
    pub stock: conatus_id,
    /// How much of the good changed hands.
    pub amount: f64,
    /// The party that lost the goods, or null if they were made. For an order, the agent that gave
    /// it.
    pub from: conatus_party,
    /// The party that got the goods, or null if they were used up.
    pub to: conatus_party,
    /// The id of the command that ended.
    pub command: u64,
    /// The job that was posted or that ended.
    pub job: conatus_job,
    /// How many events were lost at this point.
    pub lost: u64,
    /// The role that was taken on or dropped.
    pub role: conatus_id,
    /// True if the agent took the role on, and false if it dropped it.
    pub worn: conatus_flag,
    /// The fact that was told or remembered, or the goal.
    pub fact: conatus_fact,
    /// The order's id.
    pub order: u64,
    /// The plan that fired, or that ran into a limit.
    pub plan: conatus_id,
    /// The id of the scenario's event.
    pub event: conatus_id,
    /// The agent's new trust in the target.
    pub trust: conatus_trust,
    /// The agent's former trust in the target.
    pub trust_before: conatus_trust,
    /// True if the agent was told that the fact is true, and false if it was told that it is not.
    pub holds: conatus_flag,
    /// Whether the agent believed what it was told, or accepted the order.
    pub accepted: conatus_flag,
    /// True for a main goal, and false for a subgoal.
    pub is_main: conatus_flag,
    /// The method that the agent used.
    pub method: conatus_id,
    /// The area that the agent left.
    pub from_area: conatus_id,
    /// The area that the agent came into.
    pub to_area: conatus_id,
    /// The gathering that the event is about.
    pub gathering: conatus_gathering,
    /// The kind of that gathering.
    pub gathering_kind: conatus_id,
    /// The part that the agent took or left.
    pub part: conatus_id,
    /// The stage that began.
    pub stage: conatus_id,
    /// True if the agent took the part, and false if it left it.
    pub joined: conatus_flag,
    /// The agent's new awareness of the target.
    pub awareness: conatus_awareness,
    /// The line of dialogue that the agent spoke.
    pub line: conatus_id,
    /// Which of the line's wordings the agent used.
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

/// Moves as many events as fit from the world's queue into your array, oldest first. It
/// allocates nothing.
///
/// Events that do not fit stay in the queue, so an array is never too short. Call again for as
/// long as `count` equals `capacity`.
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
    /// Sets which kinds of event are queued from now on. Leave out the kinds that your game
    /// ignores.
    #[c = "world_set_events"]
    fn set_events(&mut World, kinds: EventKinds) = world.set_events(kinds);
}
