//! Questions about what an agent knows, which plans it has and whom it trusts.

use super::{Agent, Link, Party, Topic, Trust, WorldRef};
use crate::handle::AgentHandle;
use crate::logic::{Fact, Variable};
use crate::scenario::Plan;

impl WorldRef<'_> {
    /// Whether the plan is everyone's, or of a family that its character or a role gives the agent.
    pub fn has_plan(self, agent: &Agent, plan: &Plan) -> bool {
        let character = self.character(agent);
        let of_roles =
            agent.life().worn.iter().flat_map(|worn| &self.tables.roles[worn.role].families);
        let mut families = character.families.iter().chain(of_roles);
        !character.mindless
            && (plan.families.is_empty() || families.any(|family| plan.families.contains(family)))
    }

    /// Whether the agent believes the fact, or everybody knows it.
    pub fn knows(self, agent: &Agent, fact: Fact) -> bool {
        self.watch(|| Topic::facts(fact.id));
        self.believes(agent, fact)
            || !self.tables.story.sentences[fact.id].is_hidden
                && self.state.facts.get(fact).is_some()
    }

    pub fn believes(self, agent: &Agent, fact: Fact) -> bool {
        agent.thoughts().beliefs.get(fact).is_some_and(|belief| self.now() < belief.until)
    }

    /// The position of `other` among those that the agent has an opinion of.
    pub fn regard(self, agent: &Agent, other: AgentHandle) -> Option<usize> {
        let mut regards = agent.thoughts().regards.iter();
        regards.position(|regard| match regard.who {
            Link::To(party) => party == Party::Agent(other) && self.state.agents.contains(other),
            by_key => self.follow(by_key) == Some(other.into()),
        })
    }

    pub fn trust(self, agent: &Agent, other: AgentHandle) -> Trust {
        match self.regard(agent, other) {
            Some(at) => agent.thoughts().regards[at].level,
            None => Trust::at(self.tables.story.trust.start.into()),
        }
    }

    /// How far a variable would have risen by itself in `seconds`. Zero unless it is a need.
    pub fn drift(self, agent: &Agent, state: Variable, seconds: f64) -> f64 {
        let Variable::Need(_, need) = state else { return 0.0 };
        let Some(lane) = self.character(agent).lane(need) else { return 0.0 };
        let (block, within) = self.state.needs.lane(agent.needs, lane);
        f64::from(self.tables.needs[need].rise * block.rate[within]) * seconds
    }
}
