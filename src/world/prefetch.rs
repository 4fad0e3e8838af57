//! Prefetches agents into the CPU cache, since the agents that are due lie far apart in memory.

use crate::handle::AgentHandle;
use crate::lanes::prefetch;
use crate::state::{State, Target};

/// The distance, in agents, between the stages of the prefetch.
const STRIDE: usize = 2;

impl State {
    /// `upcoming(n)` gives the agent that is `n` places ahead. There are three stages: the agent,
    /// its needs and extras, and its lists. Each stage reads only what the stage before has
    /// fetched.
    #[inline(always)]
    pub(super) fn prefetch(&self, upcoming: impl Fn(usize) -> Option<AgentHandle>) {
        upcoming(3 * STRIDE).inspect(|later| self.agents.prefetch(*later));
        if let Some(agent) = upcoming(2 * STRIDE).and_then(|later| self.agents.get(later)) {
            prefetch(&self.needs[agent.needs]);
            agent.extras.as_deref().inspect(|extras| prefetch(*extras));
        }
        upcoming(STRIDE).inspect(|next| self.prefetch_lists(*next));
    }

    #[inline(always)]
    fn prefetch_lists(&self, handle: AgentHandle) {
        let Some(agent) = self.agents.get(handle).filter(|agent| agent.extras.is_some()) else {
            return;
        };
        let (extras, life) = (agent.extras(), agent.life());
        prefetch(agent.thoughts());
        prefetch(&extras.links[..]);
        prefetch(&extras.stocks.0[..]);
        prefetch(&life.worn[..]);
        prefetch(&life.emotions[..]);
        if let Some(Target::Object(object)) =
            agent.activity.as_ref().map(|activity| activity.target)
        {
            self.objects.prefetch(object);
        }
    }
}
