//! How an export gets at a world, by its handle.

use super::{AnyWorld, Result, WORLDS, guard};
use crate::World;
use crate::ffi::status::conatus_status;

/// Runs the body of an export with its world locked.
pub fn enter_world(world: u64, call: impl FnOnce(&mut AnyWorld) -> Result) -> conatus_status {
    let mut call = Some(call);
    enter_world_dyn(world, &mut |any_world| call.take().expect("it is called once")(any_world))
}

/// Not generic, so that the look-up, the lock and the catching of panics are compiled only once.
#[inline(never)]
fn enter_world_dyn(world: u64, call: &mut dyn FnMut(&mut AnyWorld) -> Result) -> conatus_status {
    guard(|| WORLDS.get(world)?.enter(call))
}

/// For an export that changes nothing.
pub fn read_world(world: u64, call: impl FnOnce(&World) -> Result) -> conatus_status {
    enter_world(world, |any_world| match any_world {
        AnyWorld::Live(world) => call(world),
        AnyWorld::Replayed(replay) => call(replay.world()),
    })
}

/// For an export that changes the world.
pub fn with_world(world: u64, call: impl FnOnce(&mut World) -> Result) -> conatus_status {
    enter_world(world, |any_world| call(any_world.live()?))
}

/// As [`with_world`], for an export that runs beats. It uses the game's job system, if there is one.
pub fn advance_world(world: u64, call: impl FnOnce(&mut World) -> Result + Send) -> conatus_status {
    guard(|| WORLDS.get(world)?.advance(call))
}
