//! Finds the walkers whom an edit of the map may concern.

use super::Way;
use crate::handle::AgentHandle;
use crate::ids::AreaId;
use crate::index::AgentLists;

/// Derived from the agents' ways. It lists them in no fixed order.
#[derive(Default)]
pub(crate) struct Travellers {
    by_area: AgentLists<AreaId>,
    by_goal: AgentLists<AreaId>,
}

impl Travellers {
    #[inline]
    pub fn set(&mut self, agent: AgentHandle, way: &Way) {
        self.by_area.set(agent, way.area);
        self.by_goal.set(agent, way.area.and(Some(way.goal.area)));
    }

    /// Those who walk in the area, or are bound for it. Some come twice.
    pub fn of(&self, area: AreaId) -> impl Iterator<Item = AgentHandle> {
        self.by_area.get(area).chain(self.by_goal.get(area))
    }

    pub fn all(&self) -> impl Iterator<Item = AgentHandle> {
        self.by_area.keys().flat_map(|area| self.by_area.get(area))
    }

    pub fn bytes(&self) -> usize {
        self.by_area.bytes() + self.by_goal.bytes()
    }
}
