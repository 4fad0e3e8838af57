//! The facts that plans claim, and the ages by which they take them.

use super::{Intention, Subjects, Target, WorldRef};
use crate::handle::AgentHandle;
use crate::logic::{Fact, Statement};
use crate::time::GameTime;

impl WorldRef<'_> {
    /// The fact that the agent would claim by acting on this match.
    pub fn fact_to_claim(self, agent: AgentHandle, intention: &Intention) -> Option<Fact> {
        self.fact_in(self.tables.story.plans[intention.plan].claims?, agent, intention)
    }

    pub fn is_claimed_by_another(self, agent: AgentHandle, intention: &Intention) -> bool {
        let fact = self.fact_to_claim(agent, intention);
        let claimant = fact.and_then(|fact| self.state.claimed_facts.get(&fact));
        claimant.filter(|it| **it != agent).inspect(|it| self.watch_party((**it).into())).is_some()
    }

    /// Since when the agent has known the fact by which the plan orders its matches.
    pub fn known_since(self, agent: AgentHandle, intention: &Intention) -> GameTime {
        let statement = self.tables.story.plans[intention.plan].ordered_by;
        let Some(pattern) = statement.and_then(|it| self.fact_in(it, agent, intention)) else {
            return 0.0;
        };
        let stores = [&self.state.agents[agent].thoughts().beliefs, &*self.state.facts];
        let known = stores.into_iter().flat_map(|store| store.like(pattern));
        known.filter(|it| it.fact.fits(pattern)).map(|it| it.since).fold(f64::INFINITY, f64::min)
    }

    fn fact_in(self, statement: Statement, agent: AgentHandle, found: &Intention) -> Option<Fact> {
        self.eval_with(Subjects::new(agent, Target::Nothing), found.bindings).fact(&statement)
    }
}
