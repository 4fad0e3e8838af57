//! Carries choices out. Every change to an agent's activity, and to what it claims, is made here.

mod agents;
mod alarms;
mod audience;
mod barks;
mod beliefs;
mod changes;
mod claims;
mod commands;
mod company;
mod dangers;
mod dealings;
mod detail;
mod effects;
mod eviction;
mod feelings;
mod gatherings;
mod goals;
mod habits;
mod hidden_facts;
mod jobs;
mod keeping_up;
mod lifecycle;
mod loitering;
mod making;
mod map;
mod materials;
mod messages;
mod needs;
mod notices;
mod noticing;
mod numbers;
mod objects;
mod perception;
mod perform;
mod phases;
mod plans;
mod population;
mod pursuit;
mod queue;
mod referents;
mod relations;
mod repeats;
mod roaming;
mod roles;
mod room;
mod rounds;
mod schedule;
mod senses;
mod service;
mod shortlist;
mod shuns;
mod society;
mod spacing;
mod standing;
mod tasks;
mod text_keys;
mod thinking;
mod ties;
mod travel;
mod trust;
mod visits;
mod walking;

pub(crate) use lifecycle::Haste;
pub use population::{NewAgent, NewObject};

use crate::handle::AgentHandle;
use crate::ids::ActionId;
use crate::scenario::{Offer, Tables};
use crate::state::{Activity, Event, Happening, State, Target, WorldRef};

/// Mutable access to the world's state, with the scenario's tables.
pub(crate) struct WorldMut<'a> {
    pub tables: &'a Tables,
    pub state: &'a mut State,
}

impl<'a> WorldMut<'a> {
    #[inline]
    pub fn view(&self) -> WorldRef<'_> {
        WorldRef::new(self.tables, self.state)
    }

    fn activity(&self, agent: AgentHandle) -> &Activity {
        self.state.agents[agent].activity.as_ref().expect("the agent has an action")
    }

    fn activity_mut(&mut self, agent: AgentHandle) -> &mut Activity {
        self.state.agents[agent].activity.as_mut().expect("the agent has an action")
    }

    fn offer(&self, agent: AgentHandle) -> &'a Offer {
        &self.tables.offers[self.activity(agent).offer]
    }

    pub fn announce(
        &mut self,
        agent: AgentHandle,
        action: Option<ActionId>,
        target: Target,
        what: Happening,
    ) {
        let time = self.state.clock.now;
        self.state.news.push(Event { number: 0, time, agent, action, target, what });
    }

    /// Announces something about the agent's current action.
    pub fn announce_action(&mut self, agent: AgentHandle, what: Happening) {
        self.announce(agent, Some(self.offer(agent).action), self.activity(agent).target, what);
    }
}
