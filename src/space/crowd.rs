//! Finds the agents near a point.

use rustc_hash::FxHashMap;

use super::cell::{Cell, cells_within};
use crate::geometry::Location;
use crate::handle::AgentHandle;

/// Derived from the agents' cells. No result may depend on the order in which it lists them.
#[derive(Default)]
pub(crate) struct Crowd(FxHashMap<Cell, Vec<AgentHandle>>);

impl Crowd {
    pub fn shift(&mut self, agent: AgentHandle, from: Option<Cell>, to: Option<Cell>) {
        if let Some(agents) = from.and_then(|cell| self.0.get_mut(&cell))
            && let Some(at) = agents.iter().position(|listed| *listed == agent)
        {
            agents.swap_remove(at);
        }
        if let Some(cell) = to {
            self.0.entry(cell).or_default().push(agent);
        }
    }

    /// All in the cells that the range reaches into, so some are farther.
    pub fn around(&self, at: Location, range: f32) -> impl Iterator<Item = AgentHandle> {
        cells_within(at, range).filter_map(|cell| self.0.get(&cell)).flatten().copied()
    }
}
