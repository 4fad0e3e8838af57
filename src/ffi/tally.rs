//! The tally
//!
//! How agents spend their time, for tuning a scenario. Times are game seconds, summed over agents.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{ActionTally, NeedTally, Tally, World};

/// Starts, or starts again, counting. The calls below are refused until then.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_start_tally(world: conatus_world) -> conatus_status {
    with_world(world, |world| {
        world.start_tally();
        Ok(())
    })
}

fn started_tally(world: &World) -> Result<Tally> {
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

/// Reads the totals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_get_tally(
    world: conatus_world,
    tally: *mut conatus_tally,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let tally = unsafe { Buffer::strided(tally, size, 1) };
    read_world(world, |world| {
        let Tally { lived, walking, idle, abandoned_trips, reversals, .. } = started_tally(world)?;
        tally.put(conatus_tally { lived, walking, idle, abandoned_trips, reversals })
    })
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

/// One for each need, by its id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_get_need_tallies(
    world: conatus_world,
    tallies: *mut conatus_need_tally,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let tallies = unsafe { Buffer::strided(tallies, stride, capacity) };
    let convert =
        |NeedTally { seconds, comfort, danger }| conatus_need_tally { seconds, comfort, danger };
    read_world(world, |world| {
        tallies.put_list(started_tally(world)?.needs.into_iter().map(convert), count)
    })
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

/// One for each action, by its id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_get_action_tallies(
    world: conatus_world,
    tallies: *mut conatus_action_tally,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let tallies = unsafe { Buffer::strided(tallies, stride, capacity) };
    let convert = |ActionTally { started, seconds }| conatus_action_tally { started, seconds };
    read_world(world, |world| {
        tallies.put_list(started_tally(world)?.actions.into_iter().map(convert), count)
    })
}
