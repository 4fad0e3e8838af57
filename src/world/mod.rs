//! Runs a scenario: beats, the things that are put into the world, and the events that come out.

mod beat;
mod budget;
mod layout;
mod outbox;
mod pacer;
mod pool;
mod prefetch;
mod retune;
mod skip;
mod sleep;
mod slices;
mod summary;
mod team;
mod tender;
mod worker;

use parking_lot::Mutex;
use pulp::Arch;

pub(crate) use outbox::{Backlog, Outbox};
pub(crate) use pacer::Slice;
pub(crate) use pool::Pool;
pub use team::{Team, Workers};

use crate::act::WorldMut;
use crate::handle::AgentHandle;
use crate::lists::{Scratch, bytes_of};
use crate::mind::{DecisionInput, Repertoires};
use crate::oddities::{Monitor, Scene};
use crate::scenario::Scenario;
use crate::state::{State, WorldRef};
use crate::time::Beat;

/// What a world has cost since it was made or loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Counters {
    /// How many times an agent has been looked at: to decide, or because a phase has ended.
    pub decisions: u64,
    /// How many times a budget has put one off.
    pub put_off: u64,
    /// Real time spent in ticks and skips.
    pub seconds: f64,
    /// Real time that the last tick or skip took.
    pub last_seconds: f64,
}

pub(crate) struct Engine {
    pub scenario: Scenario,
    pub state: State,
    pub outbox: Outbox,
    pub instructions: Arch,
    pub repertoires: Repertoires,
    pub counters: Counters,
    pub workers: Option<Box<dyn Workers>>,
    /// False only in the reference that tests compare with, where no near agent sleeps.
    pub prunes: bool,
    pub monitor: Option<Box<Monitor>>,
    pub pacer: pacer::Pacer,
    skipping: Option<summary::Summary>,

    // Kept from beat to beat only so that a beat allocates nothing.
    due: Vec<AgentHandle>,
    /// One for each share of the due agents that runs as a parallel job.
    deciders: Vec<Mutex<worker::DecisionWorker>>,
    choices: Scratch<worker::PendingChoice>,
    /// The beat at which the buffers were last trimmed.
    trimmed: Beat,
}

impl Engine {
    pub fn new(scenario: Scenario, state: State, outbox: Outbox, instructions: Arch) -> Self {
        let tables = scenario.tables();
        Self {
            repertoires: Repertoires::new(tables),
            prunes: true,
            skipping: state.skip.map(|_| summary::Summary::default()),
            scenario,
            state,
            outbox,
            instructions,
            counters: Counters::default(),
            workers: None,
            monitor: None,
            pacer: pacer::Pacer::default(),
            due: Vec::new(),
            deciders: vec![Mutex::default()],
            choices: Scratch::default(),
            trimmed: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        let deciders: usize = self.deciders.iter().map(|worker| worker.lock().bytes()).sum();
        self.state.bytes() + bytes_of(&self.due) + bytes_of(&self.choices) + deciders
    }

    #[inline]
    pub fn view(&self) -> WorldRef<'_> {
        WorldRef::new(self.scenario.tables(), &self.state)
    }

    #[inline]
    pub fn decision_input(&self) -> DecisionInput<'_> {
        let Self { instructions, prunes, .. } = *self;
        DecisionInput { view: self.view(), repertoires: &self.repertoires, instructions, prunes }
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::new(&self.scenario, self.decision_input())
    }

    #[inline]
    pub fn edit(&mut self) -> WorldMut<'_> {
        WorldMut { tables: self.scenario.tables(), state: &mut self.state }
    }
}
