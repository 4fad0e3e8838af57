//! An agent's daily life: its schedule, roles, emotions and company.

use serde::Serialize;
use smallvec::SmallVec;

use super::Link;
use crate::handle::{AgentHandle, GatheringHandle};
use crate::ids::*;
use crate::lists::List;
use crate::space::Cell;
use crate::time::GameTime;

#[derive(PartialEq, Serialize)]
pub(crate) struct DailyLife {
    /// If set, replaces the character's schedule. `Some(None)` means no schedule.
    pub schedule: Option<Option<ScheduleId>>,
    pub booking: Option<Booking>,
    /// The line that comes after that, as of the last review.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<Booking>,
    /// When it next looks at its schedule.
    pub review_at: GameTime,
    /// Which lines of the schedule had their `when` met at the last review.
    pub conditions_met: u64,
    /// The roles that the game has put on it.
    pub given: List<RoleId>,
    pub worn: List<ActiveRole>,
    /// One for each of the scenario's emotions.
    pub emotions: List<EmotionState>,
    pub acquaintances: List<Acquaintance>,
    /// The other agent in an interaction, from the moment that the invitation is accepted.
    pub partner: Option<AgentHandle>,
    /// The action that the partner has asked for, until the agent has begun it.
    pub invited_to: Option<ActionId>,
    /// That in which it has a part.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gathering: Option<GatheringHandle>,
    /// Its cell in the crowd grid: where the agent was when it last perceived or was moved.
    pub cell: Option<Cell>,
    /// Its number in a queue. The lowest is served first.
    pub queued: Option<u64>,
}

impl DailyLife {
    pub const NONE: Self = Self {
        schedule: None,
        booking: None,
        next: None,
        review_at: 0.0,
        conditions_met: 0,
        given: List::new(),
        worn: List::new(),
        emotions: List::new(),
        acquaintances: List::new(),
        partner: None,
        invited_to: None,
        gathering: None,
        cell: None,
        queued: None,
    };

    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }
}

/// The line of its schedule that an agent is keeping, or has set out for.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Booking {
    pub line: u32,
    pub from: GameTime,
    pub to: GameTime,
}

#[derive(PartialEq, Serialize)]
pub(crate) struct ActiveRole {
    pub role: RoleId,
    /// The action nodes that have been lowered, by action. `None` is the `sociable` node.
    pub lowered: List<(Option<ActionId>, Lowered)>,
}

/// An action node's freshness just after its action was last done, and when that was.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Lowered {
    pub left: f32,
    pub since: GameTime,
}

/// An emotion fades in a straight line, so it is read on demand as a need is.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct EmotionState {
    pub level: f32,
    pub temperament: f32,
    pub since: GameTime,
}

#[derive(Clone, PartialEq, Serialize)]
pub(crate) struct Acquaintance {
    /// A link by key, if the acquaintance is in another world.
    pub who: Link,
    /// One for each of the scenario's relationships.
    pub feelings: SmallVec<[f32; 4]>,
}
