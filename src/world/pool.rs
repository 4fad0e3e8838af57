//! The threads that a world starts for itself.

use std::sync::Arc;
use std::thread::{Builder, JoinHandle};

use super::team::{Team, Workers};
use crate::error::{Error, Result};

/// The thread that ticks is one of the workers.
pub(crate) struct Pool {
    team: Arc<Team>,
    helpers: Vec<JoinHandle<()>>,
}

impl Pool {
    pub fn new(threads: usize) -> Result<Self> {
        let mut pool = Self { team: Arc::new(Team::new(threads)), helpers: Vec::new() };
        pool.team.set_open(true);
        for _ in 1..threads {
            let team = Arc::clone(&pool.team);
            let helper = Builder::new().name("conatus".into()).spawn(move || team.help());
            let refusal =
                |cause| Error::invalid(format!("cannot start {threads} threads: {cause}"));
            pool.helpers.push(helper.map_err(refusal)?);
        }
        Ok(pool)
    }
}

/// No thread may outlive its world, since the game may then unload the library.
impl Drop for Pool {
    fn drop(&mut self) {
        self.team.set_open(false);
        self.helpers.drain(..).for_each(|thread| _ = thread.join());
    }
}

impl Workers for Pool {
    fn count(&self) -> usize {
        self.team.count()
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        self.team.run(jobs, job);
    }
}
