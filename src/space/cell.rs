//! The grid by which things that are near each other are found.

use crate::geometry::{Location, Vec3};
use crate::ids::AreaId;

pub(super) const CELL_METRES: f32 = 32.0;

pub(crate) type Cell = (AreaId, [i32; 3]);

/// Cells are centred on the origin, so that a level's ground plane lies within one layer of them.
#[inline(always)]
pub(crate) fn cell_of(Location { area, position }: Location) -> Cell {
    let along = |value: f32| (value * (1.0 / CELL_METRES) + 0.5).floor() as i32;
    (area, [along(position.x), along(position.y), along(position.z)])
}

pub(super) fn cells_within(at: Location, range: f32) -> impl Iterator<Item = Cell> {
    let corner = |sign: f32| {
        cell_of(Location::new(at.area, at.position + Vec3::new(range, range, range) * sign)).1
    };
    let (low, high) = (corner(-1.0), corner(1.0));
    let along = move |axis: usize| low[axis]..=high[axis];
    along(0)
        .flat_map(move |x| along(1).flat_map(move |y| along(2).map(move |z| (at.area, [x, y, z]))))
        .filter(move |_| range > 0.0)
}
