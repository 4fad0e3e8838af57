//! Lends the threads of Godot's worker pool to a world for the length of a tick.

use std::sync::Arc;

use conatus::{Team, Workers, World, limits};
use godot::classes::WorkerThreadPool;
use godot::prelude::*;

use crate::values::CallResult;

/// A world with fewer agents seldom has a beat that is worth sharing out.
const FEWEST_AGENTS: usize = 128;

pub struct PoolWorkers(Arc<Team>);

impl PoolWorkers {
    /// `threads` counts the main one.
    pub fn new(threads: usize) -> CallResult<Self> {
        if !(1..=limits::THREADS).contains(&threads) {
            return Err(format!(
                "the number of threads must be from 1 to {}, but is {threads}",
                limits::THREADS
            )
            .into());
        }
        Ok(Self(Arc::new(Team::new(threads))))
    }

    pub fn lend<T>(&self, world: &mut World, tick: impl FnOnce(&mut World) -> T) -> T {
        let helpers = self.0.count().saturating_sub(1);
        if helpers == 0 || world.agents().nth(FEWEST_AGENTS - 1).is_none() {
            return tick(world);
        }
        world.set_workers(Some(Box::new(self.0.clone())));
        self.0.set_open(true);
        let team = self.0.clone();
        let help = Callable::from_sync_fn("conatus", move |_| team.help());
        let mut pool = WorkerThreadPool::singleton();
        let task = pool.add_group_task_ex(&help, helpers as i32).high_priority(true).done();
        let _loan = Loan { team: &self.0, task };
        tick(world)
    }
}

/// Gives the threads back, even after a panic.
struct Loan<'a> {
    team: &'a Team,
    task: i64,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.team.set_open(false);
        WorkerThreadPool::singleton().wait_for_group_task_completion(self.task);
    }
}
