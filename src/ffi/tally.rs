//! The tally
//!
//! How agents spend their time, for tuning a scenario. Times are game seconds, summed over agents.

use super::boundary::*;
use crate::{ActionTally, NeedTally, Tally, World};

calls! {
    /// Starts, or starts again, counting. The calls below are refused until then.
    #[c = "world_start_tally", blueprint = "Tuning|StartTally"]
    #[tooltip = "Starts, or starts again, counting how agents spend their time."]
    fn start_tally(&mut World) = world.start_tally();
}

pub fn started_tally(world: &World) -> Result<Tally> {
    world.tally().ok_or_else(|| Failure::invalid("no tally has been started"))
}

/// The totals.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_tally {
    /// Time lived.
    pub lived: f64,
    /// Time spent travelling.
    pub walking: f64,
    /// Time spent at the idle action or with no action; the walk to the idle object is left out.
    pub idle: f64,
    /// Walks given up for idling, flight, or another object 2 m or more from the agent.
    pub abandoned_trips: u64,
    /// Returns to the previous choice within 5 s.
    pub reversals: u64,
}

impl From<Tally> for conatus_tally {
    fn from(Tally { lived, walking, idle, abandoned_trips, reversals, .. }: Tally) -> Self {
        Self { lived, walking, idle, abandoned_trips, reversals }
    }
}

calls! {
    /// Reads the totals.
    #[c = "world_get_tally", blueprint = "Tuning|GetTally"]
    fn tally(&World) -> tally: Tally = started_tally(world)?;
}

/// Time that a need has spent in its zones.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_need_tally {
    /// Time lived by agents that have the need.
    pub seconds: f64,
    /// Time in the comfort zone.
    pub comfort: f64,
    /// Time in the danger zone.
    pub danger: f64,
}

impl From<NeedTally> for conatus_need_tally {
    fn from(NeedTally { seconds, comfort, danger }: NeedTally) -> Self {
        Self { seconds, comfort, danger }
    }
}

calls! {
    /// One for each need, by its id.
    #[c = "world_get_need_tallies", blueprint = "Tuning|GetNeedTallies"]
    fn need_tallies(&World) -> tallies: [NeedTally] = started_tally(world)?.needs;
}

/// How much an action has been performed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_action_tally {
    /// How often its perform phase began.
    pub started: u64,
    /// Time in its perform phase.
    pub seconds: f64,
}

impl From<ActionTally> for conatus_action_tally {
    fn from(ActionTally { started, seconds }: ActionTally) -> Self {
        Self { started, seconds }
    }
}

calls! {
    /// One for each action, by its id.
    #[c = "world_get_action_tallies", blueprint = "Tuning|GetActionTallies"]
    fn action_tallies(&World) -> tallies: [ActionTally] = started_tally(world)?.actions;
}
