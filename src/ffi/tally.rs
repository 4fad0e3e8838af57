//! The tally: statistics for tuning
//!
//! The tally counts how agents spend their time. All its times are game seconds, summed over the
//! agents.

use super::boundary::*;
use crate::{ActionTally, NeedTally, Tally, World};

calls! {
    /// Starts the tally, or resets it to zero. The calls that read the tally are refused until it
    /// has been started.
    #[c = "world_start_tally", blueprint = "Tuning|StartTally"]
    #[tooltip = "Starts, or starts again, counting how agents spend their time."]
    fn start_tally(&mut World) = world.start_tally();
}

pub fn started_tally(world: &World) -> Result<Tally> {
    world
        .tally()
        .ok_or_else(|| Failure::invalid("no tally has been started: start one before you read it"))
}

/// The totals of the tally, in game seconds summed over all agents.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_tally {
    /// The time that has been counted.
    pub lived: f64,
    /// The time spent travelling.
    pub walking: f64,
    /// The time spent at the idle action, or with no action. The walk to the idle object is not
    /// counted.
    pub idle: f64,
    /// How many walks were given up in order to idle, to flee, or to go to another object 2 m or
    /// more from the agent.
    pub abandoned_trips: u64,
    /// How many times an agent went back to its previous choice within 5 s.
    pub reversals: u64,
}

impl From<Tally> for conatus_tally {
    fn from(Tally { lived, walking, idle, abandoned_trips, reversals, .. }: Tally) -> Self {
        Self { lived, walking, idle, abandoned_trips, reversals }
    }
}

calls! {
    /// Gets the totals of the tally.
    #[c = "world_get_tally", blueprint = "Tuning|GetTally"]
    fn tally(&World) -> tally: Tally = started_tally(world)?;
}

/// How long one need has spent in each of its zones, in game seconds summed over agents.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_need_tally {
    /// The time lived by agents that have the need.
    pub seconds: f64,
    /// The time that the need was in its comfort zone.
    pub comfort: f64,
    /// The time that the need was in its danger zone.
    pub danger: f64,
}

impl From<NeedTally> for conatus_need_tally {
    fn from(NeedTally { seconds, comfort, danger }: NeedTally) -> Self {
        Self { seconds, comfort, danger }
    }
}

calls! {
    /// Lists the tally of each need. A need's id is its index in the list.
    #[c = "world_get_need_tallies", blueprint = "Tuning|GetNeedTallies"]
    fn need_tallies(&World) -> tallies: [NeedTally] = started_tally(world)?.needs;
}

/// How much one action has been performed, by all agents together.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_action_tally {
    /// How many times the action's perform phase began.
    pub started: u64,
    /// The game seconds spent in the action's perform phase.
    pub seconds: f64,
}

impl From<ActionTally> for conatus_action_tally {
    fn from(ActionTally { started, seconds }: ActionTally) -> Self {
        Self { started, seconds }
    }
}

calls! {
    /// Lists the tally of each action. An action's id is its index in the list.
    #[c = "world_get_action_tallies", blueprint = "Tuning|GetActionTallies"]
    fn action_tallies(&World) -> tallies: [ActionTally] = started_tally(world)?.actions;
}
