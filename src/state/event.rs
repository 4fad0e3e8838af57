//! What the world tells the host.

use std::ops::BitOr;

use super::{
    Awareness, CommandId, Handover, Motive, OrderId, Outcome, Phase, Rank, Reason, Target, Ticket,
    Trust,
};
use crate::handle::{AgentHandle, GatheringHandle, JobHandle};
use crate::ids::{
    ActionId, AreaId, EventId, GatheringKindId, LineId, MethodId, PartId, PlanId, RoleId, StageId,
};
use crate::logic::Fact;

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// Counts up from 1. A gap is events that were lost to an overflow.
    pub number: u64,
    /// Game seconds since the world began.
    pub time: f64,
    /// Whom it concerns, or null. The agent may since have been removed.
    pub agent: AgentHandle,
    /// The action that it concerns.
    pub action: Option<ActionId>,
    /// The action's target, or what was noticed, added, changed or removed.
    pub target: Target,
    /// What happened.
    pub what: Happening,
}

/// The kinds of [`Event`]. Each `Chosen` is followed, perhaps after a `Started`, by one `Ended`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields' types explain them")]
pub enum Happening {
    /// The agent took up an action.
    Chosen { rank: Rank, motive: Motive },
    /// Its perform phase began.
    Started,
    /// It is over, and all that it had claimed is free.
    Ended { outcome: Outcome, reason: Option<Reason> },
    /// The agent's intent has a new ticket: a phase began, or must be shown afresh.
    Phase { phase: Phase, ticket: Ticket },
    /// A forced command left the queue, whether or not it was ever taken up.
    CommandEnded { command: CommandId, outcome: Outcome, reason: Option<Reason> },
    /// A job left the board: done, or else cancelled or left without its target.
    JobEnded { job: JobHandle, outcome: Outcome },
    /// Goods changed hands.
    Handover(Handover),
    /// The agent learnt of the target, a danger or a hidden object.
    Noticed,
    /// The scenario took the target out of the world.
    Removed,
    /// The hosted body is not where the game left it: put it where the agent now is.
    Moved,
    /// The queue was full, and this many events were lost here. Cannot be turned off.
    Overflow { lost: u64 },
    /// The agent put a role on, or took it off.
    Role { role: RoleId, worn: bool },
    /// The target told the agent that a fact holds, or does not.
    Told { fact: Fact, holds: bool, accepted: bool },
    /// The agent was ordered to do the action at the target.
    Ordered { order: OrderId, by: AgentHandle, accepted: bool },
    /// An accepted order left the agent's list, whether or not it was ever taken up.
    OrderEnded { order: OrderId, outcome: Outcome, reason: Option<Reason> },
    /// What came of the target's word changed the agent's trust in it.
    Trust { level: Trust, before: Trust },
    /// The agent has a new main goal or subgoal.
    GoalSet { goal: Fact, is_main: bool },
    /// A goal was reached, which is done, or else given up.
    GoalEnded { goal: Fact, outcome: Outcome },
    /// A plan that has no action took effect.
    Fired { plan: PlanId },
    /// One of the scenario's events is being delivered. The agent is its sender, or null.
    Event { event: EventId },
    /// A limit was reached, which is a fault of the scenario. A plan named here rests for a minute.
    Overrun { plan: Option<PlanId>, reason: Reason },
    /// A method fired, on the way to the action.
    Method { method: MethodId },
    /// The agent has come into another area. The target is the point at which it did.
    AreaChanged { from: AreaId, to: AreaId },
    /// The scenario brought the target into the world: an object, an agent or a danger.
    Added,
    /// The scenario posted a job, to do the action at the target.
    JobPosted { job: JobHandle },
    /// The scenario changed the target's owner, or one of its links, its groups or its schedule.
    Changed,
    /// A gathering was started. The agent is its starter, or null. One `GatheringEnded` follows.
    GatheringStarted { gathering: GatheringHandle, kind: GatheringKindId },
    /// The agent took a part in a gathering, or left it.
    Part { gathering: GatheringHandle, kind: GatheringKindId, part: PartId, joined: bool },
    /// A stage of a gathering began. The target is where.
    Stage { gathering: GatheringHandle, kind: GatheringKindId, stage: StageId },
    /// A gathering is over, and all its members are free.
    GatheringEnded {
        gathering: GatheringHandle,
        kind: GatheringKindId,
        outcome: Outcome,
        reason: Option<Reason>,
    },
    /// What the agent makes of the target, whom it watches, has changed.
    Awareness { awareness: Awareness },
    /// The agent has a new memory. The target told it, or is `Nothing`.
    Remembered { fact: Fact },
    /// The agent barked a text of a line, about the target. [`World::said`](crate::World::said) has the words.
    Said { line: LineId, text: u32 },
}

/// A set of kinds of event, joined with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventKinds(pub u64);

#[expect(missing_docs, reason = "each is named after its `Happening`")]
impl EventKinds {
    pub const NONE: Self = Self(0);
    pub const CHOSEN: Self = Self(1);
    pub const STARTED: Self = Self(1 << 1);
    pub const ENDED: Self = Self(1 << 2);
    pub const PHASE: Self = Self(1 << 3);
    pub const COMMAND_ENDED: Self = Self(1 << 4);
    pub const JOB_ENDED: Self = Self(1 << 5);
    pub const HANDOVER: Self = Self(1 << 6);
    pub const NOTICED: Self = Self(1 << 7);
    pub const REMOVED: Self = Self(1 << 8);
    pub const MOVED: Self = Self(1 << 9);
    pub const OVERFLOW: Self = Self(1 << 10);
    pub const ROLE: Self = Self(1 << 11);
    pub const TOLD: Self = Self(1 << 12);
    pub const ORDERED: Self = Self(1 << 13);
    pub const ORDER_ENDED: Self = Self(1 << 14);
    pub const TRUST: Self = Self(1 << 15);
    pub const GOAL_SET: Self = Self(1 << 16);
    pub const GOAL_ENDED: Self = Self(1 << 17);
    pub const FIRED: Self = Self(1 << 18);
    pub const EVENT: Self = Self(1 << 19);
    pub const OVERRUN: Self = Self(1 << 20);
    pub const METHOD: Self = Self(1 << 21);
    pub const AREA_CHANGED: Self = Self(1 << 22);
    pub const ADDED: Self = Self(1 << 23);
    pub const JOB_POSTED: Self = Self(1 << 24);
    pub const CHANGED: Self = Self(1 << 25);
    pub const GATHERING_STARTED: Self = Self(1 << 26);
    pub const PART: Self = Self(1 << 27);
    pub const STAGE: Self = Self(1 << 28);
    pub const GATHERING_ENDED: Self = Self(1 << 29);
    pub const AWARENESS: Self = Self(1 << 30);
    pub const REMEMBERED: Self = Self(1 << 31);
    pub const SAID: Self = Self(1 << 32);
    pub const ALL: Self = Self(u64::MAX);

    /// Whether every kind in `other` is in this set.
    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for EventKinds {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Happening {
    /// The set that holds just this kind.
    pub fn kind(&self) -> EventKinds {
        match self {
            Self::Chosen { .. } => EventKinds::CHOSEN,
            Self::Started => EventKinds::STARTED,
            Self::Ended { .. } => EventKinds::ENDED,
            Self::Phase { .. } => EventKinds::PHASE,
            Self::CommandEnded { .. } => EventKinds::COMMAND_ENDED,
            Self::JobEnded { .. } => EventKinds::JOB_ENDED,
            Self::Handover(_) => EventKinds::HANDOVER,
            Self::Noticed => EventKinds::NOTICED,
            Self::Removed => EventKinds::REMOVED,
            Self::Moved => EventKinds::MOVED,
            Self::Overflow { .. } => EventKinds::OVERFLOW,
            Self::Role { .. } => EventKinds::ROLE,
            Self::Told { .. } => EventKinds::TOLD,
            Self::Ordered { .. } => EventKinds::ORDERED,
            Self::OrderEnded { .. } => EventKinds::ORDER_ENDED,
            Self::Trust { .. } => EventKinds::TRUST,
            Self::GoalSet { .. } => EventKinds::GOAL_SET,
            Self::GoalEnded { .. } => EventKinds::GOAL_ENDED,
            Self::Fired { .. } => EventKinds::FIRED,
            Self::Event { .. } => EventKinds::EVENT,
            Self::Overrun { .. } => EventKinds::OVERRUN,
            Self::Method { .. } => EventKinds::METHOD,
            Self::AreaChanged { .. } => EventKinds::AREA_CHANGED,
            Self::Added => EventKinds::ADDED,
            Self::JobPosted { .. } => EventKinds::JOB_POSTED,
            Self::Changed => EventKinds::CHANGED,
            Self::GatheringStarted { .. } => EventKinds::GATHERING_STARTED,
            Self::Part { .. } => EventKinds::PART,
            Self::Stage { .. } => EventKinds::STAGE,
            Self::GatheringEnded { .. } => EventKinds::GATHERING_ENDED,
            Self::Awareness { .. } => EventKinds::AWARENESS,
            Self::Remembered { .. } => EventKinds::REMEMBERED,
            Self::Said { .. } => EventKinds::SAID,
        }
    }
}
