//! Finds the agents near a point.

use rustc_hash::FxHashMap;

use super::cell::{Cell, cells_within};
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle};

/// Derived from the agents' cells. No result may depend on the order in which it lists them.
#[derive(Default)]
pub(crate) struct Crowd {
    cells: FxHashMap<Cell, Vec<AgentHandle>>,
    /// For each agent's index, the agent's position in the list of its cell.
    places: Vec<u32>,
}

impl Crowd {
    pub fn shift(&mut self, agent: AgentHandle, from: Option<Cell>, to: Option<Cell>) {
        if from.is_none() && to.is_none() {
            return;
        }
        self.places.resize(self.places.len().max(agent.index() + 1), 0);
        let place = self.places[agent.index()];
        if let Some(agents) = from.and_then(|cell| self.cells.get_mut(&cell))
            && agents.get(place as usize) == Some(&agent)
        {
            agents.swap_remove(place as usize);
            agents.get(place as usize).inspect(|moved| self.places[moved.index()] = place);
        }
        if let Some(cell) = to {
            let agents = self.cells.entry(cell).or_default();
            self.places[agent.index()] = agents.len() as u32;
            agents.push(agent);
        }
    }

    /// The agents in all cells that the range touches, so some are farther than `range`.
    pub fn around(&self, at: Location, range: f32) -> impl Iterator<Item = AgentHandle> {
        cells_within(at, range).filter_map(|cell| self.cells.get(&cell)).flatten().copied()
    }
}
