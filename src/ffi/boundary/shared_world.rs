//! A world that any thread may call. Each call locks it, and a panic disables it for good.

use std::time::Duration;

use parking_lot::Mutex;

use super::guard::catch_panic;
use super::{Failure, JobSystem, Result};
use crate::ffi::status::{CONATUS_BUSY, CONATUS_PANIC};
use crate::{Event, Replay, World};

/// How long a change of job system waits for the old one, which may be waiting for the caller.
const DISPATCH_TIMEOUT: Duration = Duration::from_secs(1);

/// What a world handle stands for. A replay shares the handle's sort, so that every reader serves it.
pub enum AnyWorld {
    Live(World),
    Replayed(Replay),
}

impl AnyWorld {
    pub fn live(&mut self) -> Result<&mut World> {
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
    any_world: Mutex<(AnyWorld, Option<String>)>,
    /// Locked before `any_world`, and for as long as the game's dispatch runs.
    job_system: Mutex<Option<JobSystem>>,
}

impl From<AnyWorld> for SharedWorld {
    fn from(any_world: AnyWorld) -> Self {
        Self { any_world: Mutex::new((any_world, None)), job_system: Mutex::new(None) }
    }
}

impl SharedWorld {
    /// Locks the world for the call.
    pub fn enter<T>(&self, call: impl FnOnce(&mut AnyWorld) -> Result<T>) -> Result<T> {
        let (any_world, fault) = &mut *self.any_world.lock();
        if let Some(fault) = fault {
            let message = format!("the world is disabled after {fault}");
            return Err(Failure { status: CONATUS_PANIC, message });
        }
        catch_panic(|| call(any_world)).inspect_err(|failure| {
            if failure.status == CONATUS_PANIC {
                *fault = Some(failure.message.clone());
            }
        })
    }

    /// As [`enter`](Self::enter), on the game's job system if that would speed the call up.
    pub fn advance(&self, call: impl FnOnce(&mut World) -> Result + Send) -> Result {
        let tick = || self.enter(|any_world| call(any_world.live()?));
        // This may be a job of the dispatch that holds the lock, so it does without and never waits.
        if let Some(mut slot) = self.job_system.try_lock()
            && let Some(system) = &mut *slot
            && self.enter(|any_world| Ok(system.can_speed_up(any_world.live()?)))?
        {
            return system.run(tick);
        }
        tick()
    }

    /// Once this has succeeded, the game's former job system is not in use.
    pub fn set_job_system(&self, system: Option<JobSystem>) -> Result {
        // Waits for a tick that is under way, however long, so that it does not use up the timeout.
        self.enter(|_| Ok(()))?;
        let mut slot = self.job_system.try_lock_for(DISPATCH_TIMEOUT).ok_or_else(|| Failure {
            status: CONATUS_BUSY,
            message:
                "the world's job system is still running: change it after the tick has returned"
                    .into(),
        })?;
        self.enter(|any_world| {
            any_world.live()?.set_workers(system.as_ref().map(JobSystem::workers));
            *slot = system;
            Ok(())
        })
    }
}
