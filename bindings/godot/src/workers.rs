//! Lends the threads of Godot's worker pool to a world for the length of a tick.

use std::sync::Arc;

use conatus::{Team, Workers, World, limits};
use godot::classes::Engine;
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
        let (helpers, is_urgent) = (helpers as i64, true);
        let task = call_pool("add_group_task", vslice![help, helpers, helpers, is_urgent]);
        let _loan = Loan { team: &self.0, task };
        tick(world)
    }
}

/// Gives the threads back, even after a panic.
struct Loan<'a> {
    team: &'a Team,
    task: Variant,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.team.set_open(false);
        call_pool("wait_for_group_task_completion", vslice![self.task]);
    }
}

/// By name, since the class is not among the few that are bound.
fn call_pool(method: &str, arguments: &[Variant]) -> Variant {
    let pool = Engine::singleton().get_singleton("WorkerThreadPool");
    pool.map_or_else(Variant::nil, |mut pool| pool.call(method, arguments))
}
