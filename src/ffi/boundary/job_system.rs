//! Runs a tick on the game's job system, with the world unlocked whenever game code runs.
//!
//! A job system may run other jobs while it waits, and those may call the world. So it is not
//! called from within a beat. It is given the whole tick instead: the first share to start locks
//! the world and ticks, and the others help with decisions. No share waits for one that has yet
//! to start, so whoever waits for the world's lock waits for Conatus alone.

use std::ffi::c_void;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Result;
use crate::{Team, Workers, World, limits};

/// A world with fewer agents seldom has a beat that is worth sharing out.
const FEWEST_AGENTS: usize = 128;

type Share = unsafe extern "C" fn(*const c_void, u32);
type Dispatch = unsafe extern "C" fn(*mut c_void, u32, Share, *const c_void);

pub struct JobSystem {
    dispatch: Dispatch,
    /// An address that only the game reads.
    user: usize,
    helpers: Arc<Team>,
}

impl JobSystem {
    /// # Safety
    /// `dispatch` keeps to the header's rules, and can be called for as long as this lives.
    pub unsafe fn new(threads: u32, dispatch: Dispatch, user: *mut c_void) -> Self {
        let threads = (threads as usize).min(limits::THREADS);
        Self { dispatch, user: user as usize, helpers: Arc::new(Team::new(threads)) }
    }

    /// What the world is to share its decisions among.
    pub fn workers(&self) -> Box<dyn Workers> {
        Box::new(Arc::clone(&self.helpers))
    }

    pub fn can_speed_up(&self, world: &World) -> bool {
        self.helpers.count() > 1 && world.agents().nth(FEWEST_AGENTS - 1).is_some()
    }

    /// Runs `tick`, which must not panic, once. The caller must not hold the world's lock.
    pub fn run(&mut self, tick: impl FnOnce() -> Result + Send) -> Result {
        let (tick, result) = (Mutex::new(Some(tick)), Mutex::new(Ok(())));
        let share = || {
            let Some(tick) = tick.lock().take() else { return self.helpers.help() };
            *result.lock() = tick();
            self.helpers.set_open(false);
        };
        let work: &(dyn Fn() + Sync) = &share;
        let (user, count) = (self.user as *mut c_void, self.helpers.count() as u32);
        self.helpers.set_open(true);
        // SAFETY: the game vouches for its function, and `work` outlives the call.
        unsafe { (self.dispatch)(user, count, run_share, (&raw const work).cast()) };
        // This ticks if the game ran no share.
        share();
        result.into_inner()
    }
}

unsafe extern "C" fn run_share(work: *const c_void, _number: u32) {
    // SAFETY: the game passes on the pointer that it was given, before its dispatch returns.
    let share = unsafe { *work.cast::<&(dyn Fn() + Sync)>() };
    share();
}
