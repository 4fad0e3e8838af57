//! Runs a tick on the game's job system, with the world unlocked whenever game code runs.
//!
//! A job system may run other jobs while it waits, and those may call the world. So it is not
//! called from within a beat. It is given the whole tick instead: the first share to start locks
//! the world and ticks, and the others help with decisions. No share waits for one that has yet
//! to start, so whoever waits for the world's lock waits for Conatus alone.

use std::any::Any;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::Result;
use crate::{Workers, World, limits};

/// A beat with fewer decisions is not shared out, so a world with fewer agents needs no helpers.
const FEWEST_AGENTS: usize = 128;

type Share = unsafe extern "C" fn(*const c_void, u32);
type Dispatch = unsafe extern "C" fn(*mut c_void, u32, Share, *const c_void);

pub struct JobSystem {
    dispatch: Dispatch,
    /// An address that only the game reads.
    user: usize,
    helpers: Arc<Helpers>,
}

impl JobSystem {
    /// # Safety
    /// `dispatch` keeps to the header's rules, and can be called for as long as this lives.
    pub unsafe fn new(threads: u32, dispatch: Dispatch, user: *mut c_void) -> Self {
        let threads = (threads as usize).min(limits::THREADS);
        let helpers = Helpers { threads, queue: Mutex::default(), changed: Condvar::new() };
        Self { dispatch, user: user as usize, helpers: Arc::new(helpers) }
    }

    /// What the world is to share its decisions among.
    pub fn workers(&self) -> Box<dyn Workers> {
        Box::new(Arc::clone(&self.helpers))
    }

    pub fn can_speed_up(&self, world: &World) -> bool {
        self.helpers.threads > 1 && world.agents().nth(FEWEST_AGENTS - 1).is_some()
    }

    /// Runs `tick`, which must not panic, once. The caller must not hold the world's lock.
    pub fn run(&mut self, tick: impl FnOnce() -> Result + Send) -> Result {
        let (tick, result) = (Mutex::new(Some(tick)), Mutex::new(Ok(())));
        let share = || {
            let Some(tick) = tick.lock().take() else { return self.helpers.help() };
            *result.lock() = tick();
            self.helpers.set_ticking(false);
        };
        let work: &(dyn Fn() + Sync) = &share;
        let (user, count) = (self.user as *mut c_void, self.helpers.threads as u32);
        self.helpers.set_ticking(true);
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

/// Hands each beat's jobs to whichever shares have started.
struct Helpers {
    threads: usize,
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    is_ticking: bool,
    /// Set only while `Workers::run`, which borrows it, has not returned.
    job: Option<&'static (dyn Fn(usize) + Sync)>,
    unstarted: usize,
    unfinished: usize,
    /// A panic must not unwind through the game's code, so it goes on from the share that ticks.
    panic: Option<Box<dyn Any + Send>>,
}

impl Helpers {
    fn set_ticking(&self, is_ticking: bool) {
        self.queue.lock().is_ticking = is_ticking;
        self.changed.notify_all();
    }

    fn help(&self) {
        self.work_while(&mut self.queue.lock(), |queue| queue.is_ticking);
    }

    fn work_while(&self, queue: &mut MutexGuard<'_, Queue>, goes_on: fn(&Queue) -> bool) {
        while goes_on(queue) {
            let Some((job, number)) = queue.job.zip(queue.unstarted.checked_sub(1)) else {
                self.changed.wait(queue);
                continue;
            };
            queue.unstarted = number;
            let outcome =
                MutexGuard::unlocked(queue, || catch_unwind(AssertUnwindSafe(|| job(number))));
            if let Err(cause) = outcome {
                queue.panic = Some(cause);
            }
            queue.unfinished -= 1;
            if queue.unfinished == 0 {
                self.changed.notify_all();
            }
        }
    }
}

impl Workers for Arc<Helpers> {
    fn count(&self) -> usize {
        self.threads
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        // SAFETY: every call of it has returned, and it has left the queue, before this returns.
        let job = unsafe {
            std::mem::transmute::<&(dyn Fn(usize) + Sync), &'static (dyn Fn(usize) + Sync)>(job)
        };
        let mut queue = self.queue.lock();
        (queue.job, queue.unstarted, queue.unfinished) = (Some(job), jobs, jobs);
        self.changed.notify_all();
        self.work_while(&mut queue, |queue| queue.unfinished > 0);
        queue.job = None;
        if let Some(cause) = queue.panic.take() {
            resume_unwind(cause);
        }
    }
}
