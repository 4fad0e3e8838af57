//! Runs a scenario: beats, the things that are put into the world, and the events that come out.

mod beat;
mod desk;
mod layout;
mod outbox;
mod population;
mod skip;

use pulp::Arch;

pub(crate) use outbox::Outbox;
pub use population::{NewAgent, NewObject};

use crate::act::Stage;
use crate::handle::AgentHandle;
use crate::ids::ObjectKindId;
use crate::mind::{Choice, Repertoires};
use crate::scenario::Scenario;
use crate::state::{Agent, State, Ticket, View};

/// How many agents ahead memory is fetched into the cache. Those that are due lie far apart.
const LOOK_AHEAD: usize = 2;

/// An agent's ticket and partner. A choice is void if either changes before it is applied.
#[derive(Clone, Copy, PartialEq)]
struct Standing(Option<Ticket>, Option<AgentHandle>);

impl Standing {
    fn of(agent: &Agent) -> Self {
        Self(agent.activity.as_ref().map(|activity| activity.ticket), agent.life().partner)
    }
}

pub(crate) struct Engine {
    pub scenario: Scenario,
    pub state: State,
    pub outbox: Outbox,
    pub instructions: Arch,
    pub repertoires: Repertoires,
    /// How many decisions have been made.
    pub decisions: u64,
    hidden_kinds: Vec<ObjectKindId>,
    /// During a skip, for each agent, whether the host knows of the action that it is at.
    skipping: Option<Vec<bool>>,

    // Kept from beat to beat only so that a beat allocates nothing.
    due: Vec<AgentHandle>,
    desk: desk::Desk,
    choices: Vec<(AgentHandle, Standing, Choice)>,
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
            decisions: 0,
            skipping: None,
            due: Vec::new(),
            desk: Default::default(),
            choices: Vec::new(),
        }
    }

    #[inline]
    pub fn view(&self) -> View<'_> {
        View { tables: self.scenario.tables(), state: &self.state }
    }

    #[inline]
    pub fn stage(&mut self) -> Stage<'_> {
        Stage { tables: self.scenario.tables(), state: &mut self.state }
    }
}
