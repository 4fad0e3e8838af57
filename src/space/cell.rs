//! The grid by which things that are near each other are found.

use crate::geometry::{Location, Vec3};
use crate::ids::AreaId;

pub(crate) const CELL_METRES: f32 = 32.0;

pub(crate) type Cell = (AreaId, [i32; 3]);

/// Cells are centred on the origin, so that a level's ground plane lies within one layer of them.
#[inline(always)]
pub(crate) fn cell_of(at: Location) -> Cell {
    cell_in_grid(at, CELL_METRES)
}

pub(crate) fn centre_of((area, cell): Cell) -> Location {
    Location::new(area, cell.map(|along| along as f32 * CELL_METRES))
}

#[inline(always)]
fn cell_in_grid(Location { area, position }: Location, size: f32) -> Cell {
    // Rounds down by hand, since `floor` is a call into the C library on plain x86-64.
    let along = |value: f32| {
        let cells = value * (1.0 / size) + 0.5;
        (cells as i32).saturating_sub(i32::from(cells < cells as i32 as f32))
    };
    (area, [along(position.x), along(position.y), along(position.z)])
}

/// The cells that a ball reaches into; none if it has no radius.
pub(crate) fn cells_within(at: Location, range: f32) -> impl Iterator<Item = Cell> {
    coarse_cells(at, range, CELL_METRES).filter(move |_| range > 0.0)
}

/// The cells of a grid of any size that a ball reaches into.
pub(crate) fn coarse_cells(at: Location, range: f32, size: f32) -> impl Iterator<Item = Cell> {
    let corner = |sign: f32| {
        let position = at.position + Vec3::new(range, range, range) * sign;
        cell_in_grid(Location::new(at.area, position), size).1
    };
    let (low, high) = (corner(-1.0), corner(1.0));
    // Counts like an odometer, z fastest.
    let next = move |cell: &[i32; 3]| {
        let axis = (0..3).rfind(|axis| cell[*axis] < high[*axis])?;
        let along = |at: usize| if at > axis { low[at] } else { cell[at] + i32::from(at == axis) };
        Some([0, 1, 2].map(along))
    };
    let first = (0..3).all(|axis| low[axis] <= high[axis]).then_some(low);
    std::iter::successors(first, next).map(move |cell| (at.area, cell))
}
