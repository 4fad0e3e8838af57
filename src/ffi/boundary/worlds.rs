//! The ways into a world. Calls take turns at it, until one of them panics.

use std::time::Duration;

use parking_lot::Mutex;

use super::{Failure, JobSystem, Result, WORLDS, catch_panic, deliver, guard};
use crate::ffi::status::{CONATUS_BUSY, CONATUS_PANIC, conatus_status};
use crate::{Event, Replay, World};

/// How long a change of job system waits for the old one, which may be waiting for the caller.
const DISPATCH_TIMEOUT: Duration = Duration::from_secs(1);

/// What a world handle stands for. A replay shares the handle's sort, so that every reader serves it.
pub enum Life {
    Live(World),
    Replayed(Replay),
}

impl Life {
    fn live(&mut self) -> Result<&mut World> {
        match self {
            Self::Live(world) => Ok(world),
            Self::Replayed(_) => {
                Err(Failure::invalid("the world is a replay, which only its recording can change"))
            }
        }
    }

    pub fn take_event(&mut self) -> Option<Event> {
        match self {
            Self::Live(world) => world.take_event(),
            Self::Replayed(replay) => replay.take_event(),
        }
    }
}

pub struct SharedWorld {
    /// The world, and the fault that disabled it.
    life: Mutex<(Life, Option<String>)>,
    /// Locked before `life`, and for as long as the game's dispatch runs.
    job_system: Mutex<Option<JobSystem>>,
}

impl From<Life> for SharedWorld {
    fn from(life: Life) -> Self {
        Self { life: Mutex::new((life, None)), job_system: Mutex::new(None) }
    }
}

impl SharedWorld {
    fn enter<T>(&self, call: impl FnOnce(&mut Life) -> Result<T>) -> Result<T> {
        let (life, fault) = &mut *self.life.lock();
        if let Some(fault) = fault {
            let message = format!("the world is disabled after {fault}");
            return Err(Failure { status: CONATUS_PANIC, message });
        }
        catch_panic(|| call(life)).inspect_err(|failure| {
            if failure.status == CONATUS_PANIC {
                *fault = Some(failure.message.clone());
            }
        })
    }
}

/// Runs the body of an export with its world locked.
pub fn enter_world(world: u64, call: impl FnOnce(&mut Life) -> Result) -> conatus_status {
    guard(|| WORLDS.get(world)?.enter(call))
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
    enter_world(world, |life| call(life.live()?))
}

/// As [`with_world`], for an export that runs beats. It uses the game's job system, if there is one.
pub fn advance_world(world: u64, call: impl FnOnce(&mut World) -> Result + Send) -> conatus_status {
    guard(|| {
        let shared = WORLDS.get(world)?;
        let tick = || shared.enter(|life| call(life.live()?));
        // This may be a job of the dispatch that holds the lock, so it does without and never waits.
        if let Some(mut slot) = shared.job_system.try_lock()
            && let Some(system) = &mut *slot
            && shared.enter(|life| Ok(system.can_speed_up(life.live()?)))?
        {
            return system.run(tick);
        }
        tick()
    })
}

/// Once this has succeeded, the game's former job system is not in use.
pub fn set_job_system(world: u64, system: Option<JobSystem>) -> Result {
    let shared = WORLDS.get(world)?;
    // Waits for a tick that is under way, however long, so that it does not use up the timeout.
    shared.enter(|_| Ok(()))?;
    let mut slot = shared.job_system.try_lock_for(DISPATCH_TIMEOUT).ok_or_else(|| Failure {
        status: CONATUS_BUSY,
        message: "the world's job system is still running: change it after the tick has returned"
            .into(),
    })?;
    shared.enter(|life| {
        life.live()?.set_workers(system.as_ref().map(JobSystem::workers));
        *slot = system;
        Ok(())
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
