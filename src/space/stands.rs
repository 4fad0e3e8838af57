//! Finds those who stand, or are going to stand, near a point.

use super::cell::{Cell, coarse_cells};
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::index::AgentLists;

const CELL_METRES: f32 = 2.0;
/// A cell with more than so many in it is full, wherever in it they stand.
const FULL: usize = 16;

/// Derived from the agents' stands.
#[derive(Default)]
pub(crate) struct Stands(AgentLists<Cell>);

impl Stands {
    #[inline]
    pub fn set(&mut self, agent: AgentHandle, stand: Option<Location>) {
        self.0.set(agent, stand.and_then(|at| coarse_cells(at, 0.0, CELL_METRES).next()));
    }

    /// Whether the place is thronged, or `is_in_the_way` holds of any agent that may be within `metres`.
    #[inline]
    pub fn any(
        &self,
        at: Location,
        metres: f32,
        is_in_the_way: impl Fn(AgentHandle) -> bool,
    ) -> bool {
        coarse_cells(at, metres, CELL_METRES).any(|cell| {
            self.0.get(cell).enumerate().any(|(count, agent)| count >= FULL || is_in_the_way(agent))
        })
    }

    /// The agents that may be within `metres`, in no fixed order. A thronged cell gives none.
    pub fn around(&self, at: Location, metres: f32) -> impl Iterator<Item = AgentHandle> {
        let cells = coarse_cells(at, metres, CELL_METRES);
        cells.filter(|cell| self.0.get(*cell).nth(FULL).is_none()).flat_map(|cell| self.0.get(cell))
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}
