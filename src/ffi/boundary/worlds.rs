//! The ways into a world. Calls take turns at it, until one of them panics.

use parking_lot::Mutex;

use super::{Failure, Result, WORLDS, catch_panic, deliver, guard};
use crate::ffi::status::{CONATUS_PANIC, conatus_status};
use crate::{Event, Replay, World};

/// What a world handle stands for. A replay shares the handle's sort, so that every reader serves it.
pub enum Life {
    Live(World),
    Replayed(Replay),
}

impl Life {
    pub fn take_event(&mut self) -> Option<Event> {
        match self {
            Self::Live(world) => world.take_event(),
            Self::Replayed(replay) => replay.take_event(),
        }
    }
}

/// A world, and the fault that disabled it.
pub struct SharedWorld(Mutex<(Life, Option<String>)>);

impl From<Life> for SharedWorld {
    fn from(life: Life) -> Self {
        Self(Mutex::new((life, None)))
    }
}

/// Runs the body of an export with its world locked.
pub fn enter_world(world: u64, call: impl FnOnce(&mut Life) -> Result) -> conatus_status {
    guard(|| {
        let shared = WORLDS.get(world)?;
        let (life, fault) = &mut *shared.0.lock();
        if let Some(fault) = fault {
            let message = format!("the world is disabled after {fault}");
            return Err(Failure { status: CONATUS_PANIC, message });
        }
        catch_panic(|| call(life)).inspect_err(|failure| {
            if failure.status == CONATUS_PANIC {
                *fault = Some(failure.message.clone());
            }
        })
    })
}

/// For an export that changes nothing.
pub fn read_world(world: u64, call: impl FnOnce(&World) -> Result) -> conatus_status {
    enter_world(world, |life| match life {
        Life::Live(world) => call(world),
        Life::Replayed(replay) => call(replay.world()),
    })
}

/// As [`read_world`], with one result.
pub fn ask_world<T>(
    world: u64,
    out: Option<&mut T>,
    call: impl FnOnce(&World) -> Result<T>,
) -> conatus_status {
    read_world(world, |world| deliver(out, || call(world)))
}

/// For an export that changes the world.
pub fn with_world(world: u64, call: impl FnOnce(&mut World) -> Result) -> conatus_status {
    enter_world(world, |life| match life {
        Life::Live(world) => call(world),
        Life::Replayed(_) => {
            Err(Failure::invalid("the world is a replay, which only its recording can change"))
        }
    })
}

/// As [`with_world`], with one result.
pub fn make_in_world<T>(
    world: u64,
    out: Option<&mut T>,
    call: impl FnOnce(&mut World) -> Result<T>,
) -> conatus_status {
    with_world(world, |world| deliver(out, || call(world)))
}
