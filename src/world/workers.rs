//! The threads that a world decides on: a pool of its own, or the game's.

use std::thread::{Builder, JoinHandle};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::error::{Error, Result};

/// A job system, such as a game engine's. No result depends on it.
pub trait Workers: Send + Sync {
    /// How many jobs are worth running at once.
    fn count(&self) -> usize;

    /// Calls `job` with each number below `jobs`, on any threads, and returns when all have returned.
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync));
}

/// The thread that ticks is one of the workers.
pub(crate) struct Pool {
    /// Dropped first, which tells the threads to end.
    pool: ThreadPool,
    _threads: Joined,
}

/// No thread may outlive its world, since the game may then unload the library.
struct Joined(Vec<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|thread| _ = thread.join());
    }
}

impl Pool {
    /// `threads` must be 2 or more.
    pub fn new(threads: usize) -> Result<Self> {
        let mut joined = Joined(Vec::new());
        let builder = ThreadPoolBuilder::new().num_threads(threads - 1).spawn_handler(|thread| {
            joined.0.push(Builder::new().name("conatus".into()).spawn(|| thread.run())?);
            Ok(())
        });
        let refusal = |cause| Error::invalid(format!("cannot start {threads} threads: {cause}"));
        Ok(Self { pool: builder.build().map_err(refusal)?, _threads: joined })
    }
}

impl Workers for Pool {
    fn count(&self) -> usize {
        self.pool.current_num_threads() + 1
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        self.pool.in_place_scope(|scope| {
            (1..jobs).for_each(|number| scope.spawn(move |_| job(number)));
            job(0);
        });
    }
}
