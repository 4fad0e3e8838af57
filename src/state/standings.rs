//! What groups think of one another, and of single agents.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::handle::{AgentHandle, GroupHandle};

/// Only those that have been changed. Each is filed under whom it is towards, and then whose it is.
#[derive(Default, Serialize)]
pub(crate) struct Standings {
    /// These replace the scenario's.
    pub of_groups: BTreeMap<(GroupHandle, GroupHandle), f32>,
    /// These add to what the agent has from its groups.
    pub of_agents: BTreeMap<(AgentHandle, GroupHandle), f32>,
}

impl Standings {
    pub fn is_empty(&self) -> bool {
        self.of_groups.is_empty() && self.of_agents.is_empty()
    }

    pub fn personal(&self, agent: AgentHandle) -> impl Iterator<Item = (GroupHandle, f32)> {
        let from = self.of_agents.range((agent, GroupHandle::default())..);
        from.take_while(move |(key, _)| key.0 == agent).map(|(key, value)| (key.1, *value))
    }

    pub fn forget(&mut self, agent: AgentHandle) {
        while let Some((group, _)) = { self.personal(agent).next() } {
            self.of_agents.remove(&(agent, group));
        }
    }
}
