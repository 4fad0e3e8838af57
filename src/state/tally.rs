//! Optional statistics on how agents spend their time. Keeping them changes nothing else.

use super::{Phase, Target};
use crate::ids::ActionId;
use crate::time::GameTime;

/// Totals over all agents since [`World::start_tally`](crate::World::start_tally), in game seconds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// Time lived, summed over agents.
    pub lived: f64,
    /// Time spent travelling.
    pub walking: f64,
    /// Time spent at the idle action or with no action; the walk to the idle object is left out.
    pub idle: f64,
    /// Walks given up for idling, flight, or another object 2 m or more from the agent.
    pub abandoned_trips: u64,
    /// Returns to the previous choice within 5 s.
    pub reversals: u64,
    /// By the need's id.
    pub needs: Vec<NeedTally>,
    /// By the action's id.
    pub actions: Vec<ActionTally>,
}

/// Time that a need has spent in its zones.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct NeedTally {
    /// Time lived by agents that have the need.
    pub seconds: f64,
    /// Time in the comfort zone.
    pub comfort: f64,
    /// Time in the danger zone.
    pub danger: f64,
}

/// How much an action has been performed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ActionTally {
    /// How often its perform phase began.
    pub started: u64,
    /// Time in its perform phase.
    pub seconds: f64,
}

type Choice = (Option<ActionId>, Target);

/// What is known of one agent since its last event.
#[derive(Clone, Copy, Default)]
pub(super) struct Diary {
    pub since: GameTime,
    pub phase: Option<Phase>,
    pub idling: bool,
    pub choice: Choice,
    pub chosen_at: GameTime,
    pub previous_choice: Choice,
    /// The agent broke off a walk. Its next choice will show whether that was for something near.
    pub left_a_trip: bool,
}

#[derive(Clone)]
pub(crate) struct Tallier {
    pub(super) began: GameTime,
    pub(super) totals: Tally,
    pub(super) diaries: Vec<Diary>,
}
