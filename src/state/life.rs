//! An agent's daily life: its schedule, roles, emotions and company.

use serde::Serialize;
use smallvec::SmallVec;

use super::Link;
use crate::handle::AgentHandle;
use crate::ids::*;
use crate::lists::List;
use crate::space::Cell;
use crate::time::GameTime;

#[derive(PartialEq, Serialize)]
pub(crate) struct DailyLife {
    /// In place of its character's.
    pub schedule: Option<Option<ScheduleId>>,
    pub booking: Option<Booking>,
    /// When it next looks at its schedule.
    pub review_at: GameTime,
    /// The roles that the game has put on it.
    pub given: List<RoleId>,
    pub worn: List<ActiveRole>,
    /// One for each of the scenario's.
    pub emotions: List<EmotionState>,
    pub acquaintances: List<Acquaintance>,
    /// The other party to an interaction, from when that is accepted.
    pub partner: Option<AgentHandle>,
    /// What the partner has asked it to do, until it has begun.
    pub invited_to: Option<ActionId>,
    /// Where others look for it: where it was when it last decided or was moved.
    pub cell: Option<Cell>,
    /// Its number in a queue. The lowest is served first.
    pub queued: Option<u64>,
}

impl DailyLife {
    pub const NONE: Self = Self {
        schedule: None,
        booking: None,
        review_at: 0.0,
        given: List::new(),
        worn: List::new(),
        emotions: List::new(),
        acquaintances: List::new(),
        partner: None,
        invited_to: None,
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
    /// By action; none for `sociable`.
    pub lowered: List<(Option<ActionId>, Lowered)>,
}

/// What was left of an action node when its action was last done.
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
    /// By key for one who has been left in another world.
    pub who: Link,
    /// One for each of the scenario's relationships.
    pub feelings: SmallVec<[f32; 4]>,
}
