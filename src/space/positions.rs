//! Finds every agent that is near a point at this very beat, walkers included.

use super::cell::{CELL_METRES, Cell, cell_of, cells_within};
use crate::geometry::{Location, Vec3};
use crate::handle::AgentHandle;
use crate::ids::AreaId;
use crate::index::AgentLists;

/// The number of grids. Each has cells four times as wide as the one before, and the last has cells
/// wider than any walk.
const LEVELS: usize = 12;

/// A walker is indexed once for a whole straight stretch: by the stretch's midpoint, in the finest
/// grid whose cells are as wide as the stretch is long. So the walker is never more than half a
/// cell from its indexed point.
#[derive(Default)]
pub(crate) struct Positions {
    by_cell: AgentLists<(u8, Cell)>,
    by_area: AgentLists<AreaId>,
    /// Which grids have been used.
    is_used: [bool; LEVELS],
}

/// The factor on positions that maps this grid's cells to cells of `CELL_METRES`.
fn scale(level: usize) -> f32 {
    1.0 / (1_u32 << (2 * level)) as f32
}

impl Positions {
    /// The agent must stay between the two points until the next call.
    pub fn set(&mut self, agent: AgentHandle, from: Location, to: Vec3) {
        let metres = from.position.distance(to);
        let level =
            (0..LEVELS).find(|level| metres * scale(*level) <= CELL_METRES).unwrap_or(LEVELS - 1);
        let middle = Location::new(from.area, (from.position + to) * (0.5 * scale(level)));
        self.is_used[level] = true;
        self.by_cell.set(agent, Some((level as u8, cell_of(middle))));
        self.by_area.set(agent, Some(from.area));
    }

    pub fn remove(&mut self, agent: AgentHandle) {
        self.by_cell.set(agent, None);
        self.by_area.set(agent, None);
    }

    pub fn in_area(&self, area: AreaId) -> impl Iterator<Item = AgentHandle> {
        self.by_area.get(area)
    }

    /// Visits the agents within `metres`, and some that are farther, in no fixed order.
    pub fn around(&self, at: Location, metres: f32, mut visit: impl FnMut(AgentHandle)) {
        // Half a cell for the walkers, and a little for rounding.
        let range = |level: usize| 1.001 * metres * scale(level) + 0.52 * CELL_METRES;
        let cells_across = 2.0 * range(0) / CELL_METRES;
        if cells_across * cells_across * cells_across > self.by_cell.keys().len().max(64) as f32 {
            return self.in_area(at.area).for_each(visit);
        }
        for level in (0..LEVELS).filter(|level| self.is_used[*level]) {
            let at = Location::new(at.area, at.position * scale(level));
            for cell in cells_within(at, range(level)) {
                self.by_cell.get((level as u8, cell)).for_each(&mut visit);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.by_cell.bytes() + self.by_area.bytes()
    }
}
