//! The grid by which things that are near each other are found.

use crate::geometry::{Location, Vec3};
use crate::ids::AreaId;

pub(super) const CELL_METRES: f32 = 32.0;

pub(crate) type Cell = (AreaId, [i32; 3]);

/// Cells are centred on the origin, so that a level's ground plane lies within one layer of them.
#[inline(always)]
pub(crate) fn cell_of(at: Location) -> Cell {
    cell_in_grid(at, CELL_METRES)
}

#[inline(always)]
fn cell_in_grid(Location { area, position }: Location, size: f32) -> Cell {
    let along = |value: f32| (value * (1.0 / size) + 0.5).floor() as i32;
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
    let along = move |axis: usize| low[axis]..=high[axis];
    along(0)
        .flat_map(move |x| along(1).flat_map(move |y| along(2).map(move |z| (at.area, [x, y, z]))))
}
