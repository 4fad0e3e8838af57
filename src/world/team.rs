//! Hands the jobs of a beat to whichever threads have come to help.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::{Condvar, Mutex, MutexGuard};

/// A job system, such as a game engine's. No result depends on it.
pub trait Workers: Send + Sync {
    /// How many jobs are worth running at once.
    fn count(&self) -> usize;

    /// Calls `job` with each number below `jobs`, on any threads, and returns when all have returned.
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync));
}

/// A thread looks for news so many times before it sleeps, which is about a tenth of a millisecond.
/// Waking it would take longer than most steps of a beat.
const LOOKS: u32 = 4096;
const LOOKS_BETWEEN_YIELDS: u32 = 256;

/// Lets a game lend its own threads for a whole tick, which costs less than a job for each step of a beat.
///
/// Give a clone of its `Arc` to [`World::set_workers`](crate::World::set_workers). Round each tick, open it, start
/// jobs that call [`help`](Self::help), and close it. The tick never waits for a job that has not started.
pub struct Team {
    threads: usize,
    queue: Mutex<Queue>,
    /// Counts the changes to the queue that a waiting thread must see.
    changes: AtomicUsize,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    /// Helpers stay for as long as this holds.
    is_open: bool,
    /// Set only while `Workers::run`, which borrows it, has not returned.
    job: Option<&'static (dyn Fn(usize) + Sync)>,
    unstarted: usize,
    unfinished: usize,
    /// A panic must not unwind through the game's code, so it goes on from the thread that ticks.
    panic: Option<Box<dyn Any + Send>>,
}

impl Team {
    /// `threads` counts the one that ticks.
    pub fn new(threads: usize) -> Self {
        let (queue, changes, changed) = Default::default();
        Self { threads, queue, changes, changed }
    }

    /// Helpers stay while it is open. A new team is closed.
    pub fn set_open(&self, is_open: bool) {
        let mut queue = self.queue.lock();
        queue.is_open = is_open;
        self.announce();
    }

    /// Takes jobs until the team is closed.
    pub fn help(&self) {
        self.work_while(&mut self.queue.lock(), |queue| queue.is_open);
    }

    /// The caller must hold the queue's lock.
    fn announce(&self) {
        self.changes.fetch_add(1, Ordering::Relaxed);
        self.changed.notify_all();
    }

    fn wait(&self, queue: &mut MutexGuard<'_, Queue>) {
        let seen = self.changes.load(Ordering::Relaxed);
        let is_unchanged = || self.changes.load(Ordering::Relaxed) == seen;
        MutexGuard::unlocked(queue, || {
            for look in (1..=LOOKS).take_while(|_| is_unchanged()) {
                match look % LOOKS_BETWEEN_YIELDS {
                    0 => std::thread::yield_now(),
                    _ => std::hint::spin_loop(),
                }
            }
        });
        if is_unchanged() {
            self.changed.wait(queue);
        }
    }

    fn work_while(&self, queue: &mut MutexGuard<'_, Queue>, goes_on: fn(&Queue) -> bool) {
        while goes_on(queue) {
            let Some((job, number)) = queue.job.zip(queue.unstarted.checked_sub(1)) else {
                self.wait(queue);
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
                self.announce();
            }
        }
    }
}

impl Workers for Arc<Team> {
    fn count(&self) -> usize {
        self.threads
    }

    #[allow(unsafe_code)]
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        // SAFETY: every call of it has returned, and it has left the queue, before this returns.
        let job = unsafe {
            std::mem::transmute::<&(dyn Fn(usize) + Sync), &'static (dyn Fn(usize) + Sync)>(job)
        };
        let mut queue = self.queue.lock();
        (queue.job, queue.unstarted, queue.unfinished) = (Some(job), jobs, jobs);
        self.announce();
        self.work_while(&mut queue, |queue| queue.unfinished > 0);
        queue.job = None;
        if let Some(cause) = queue.panic.take() {
            resume_unwind(cause);
        }
    }
}
