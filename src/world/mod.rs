//! Runs a scenario: beats, the things that are put into the world, and the events that come out.

mod beat;
mod budget;
mod layout;
mod outbox;
mod population;
mod prefetch;
mod retune;
mod skip;
mod worker;
mod workers;

use parking_lot::Mutex;
use pulp::Arch;

pub(crate) use outbox::{Backlog, Outbox};
pub use population::{NewAgent, NewObject};
pub(crate) use workers::Pool;
pub use workers::Workers;

use crate::act::WorldMut;
use crate::handle::AgentHandle;
use crate::ids::ObjectKindId;
use crate::lists::{Scratch, bytes_of};
use crate::mind::{Choice, Repertoires};
use crate::scenario::Scenario;
use crate::state::{Agent, State, Ticket, WorldRef};
use crate::time::Beat;

/// An agent's ticket and partner. A choice is void if either changes before it is applied.
#[derive(Clone, Copy, PartialEq)]
struct ChoiceGuard(Option<Ticket>, Option<AgentHandle>);

impl ChoiceGuard {
    fn of(agent: &Agent) -> Self {
        Self(agent.activity.as_ref().map(|activity| activity.ticket), agent.life().partner)
    }
}

/// What a world has cost since it was made or loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Counters {
    /// How many decisions it has made.
    pub decisions: u64,
    /// How many times `choice.budget` has put one off.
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
    hidden_kinds: Vec<ObjectKindId>,
    skipping: Option<skip::Summary>,

    // Kept from beat to beat only so that a beat allocates nothing.
    due: Vec<AgentHandle>,
    /// One for each job.
    deciders: Vec<Mutex<worker::DecisionWorker>>,
    choices: Scratch<(AgentHandle, ChoiceGuard, Choice)>,
    /// When those last gave back their spare room.
    trimmed: Beat,
}

impl Engine {
    pub fn new(scenario: Scenario, state: State, outbox: Outbox, instructions: Arch) -> Self {
        let tables = scenario.tables();
        Self {
            repertoires: Repertoires::new(tables, &state.clock),
            hidden_kinds: tables
                .objects
                .ids()
                .filter(|kind| tables.objects[*kind].hidden)
                .collect(),
            scenario,
            state,
            outbox,
            instructions,
            counters: Counters::default(),
            workers: None,
            skipping: None,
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
        WorldRef { tables: self.scenario.tables(), state: &self.state }
    }

    #[inline]
    pub fn edit(&mut self) -> WorldMut<'_> {
        WorldMut { tables: self.scenario.tables(), state: &mut self.state }
    }
}
