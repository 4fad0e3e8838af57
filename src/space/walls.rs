//! Counts the walls between two points.

use std::ops::ControlFlow;

use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};

use super::plane::{Point, ROUNDING, bounds};
use crate::ground::{Tiles, Up, Wall};

/// The heights above its foot at which a wall stands between two points. The floors below and above
/// are outside them.
const STOREY: std::ops::Range<f64> = -1.0..2.2;

pub(super) struct WallTree(RTree<GeomWithData<Rectangle<[f64; 2]>, [Point; 2]>>);

impl WallTree {
    pub fn new<'a>(walls: impl Iterator<Item = &'a Wall>, up: Up) -> Self {
        let item = |wall: &Wall| {
            let ends = [wall.from, wall.to].map(|end| Point::new(end, up));
            GeomWithData::new(Rectangle::from_aabb(bounds(&ends, 0.0)), ends)
        };
        Self(RTree::bulk_load(walls.map(item).collect()))
    }

    /// A point that is in the line of a wall, as a picture is, counts as on both of its sides.
    pub fn count(&self, from: Point, to: Point) -> u32 {
        let mut count = 0;
        _ = self.0.locate_in_envelope_intersecting_int(bounds(&[from, to], 0.0), |wall| {
            let [start, end] = wall.data;
            let [near, far] = [from, to].map(|point| (end - start).cross(point - start));
            if near.min(far) < -ROUNDING && near.max(far) > ROUNDING {
                let [first, last] = [start, end].map(|point| (to - from).cross(point - from));
                let foot = start.towards(end, first / (first - last));
                let height = from.towards(to, near / (near - far)).height - foot.height;
                count += u32::from(first * last <= 0.0 && STOREY.contains(&height));
            }
            ControlFlow::<()>::Continue(())
        });
        count
    }
}

/// How many runs of wall tiles the line passes through. The tiles of its two ends do not count.
pub(super) fn count_in_tiles(tiles: &Tiles, up: Up, from: Point, to: Point) -> u32 {
    let [origin, across, down] =
        [tiles.origin, tiles.across, tiles.down].map(|it| Point::new(it, up));
    // In these coordinates a tile spans from one whole number to the next.
    let in_grid = |point: Point| {
        let (offset, area) = (point - origin, across.cross(down));
        [offset.cross(down) / area + 0.5, across.cross(offset) / area + 0.5]
    };
    // The same line is followed whichever end looks at the other.
    let (mut start, mut end) = (in_grid(from), in_grid(to));
    if start > end {
        (start, end) = (end, start);
    }
    if !STOREY.contains(&(from.height.min(to.height) - origin.height)) {
        return 0;
    }
    let size = [tiles.columns, tiles.rows()].map(f64::from);
    let step = [0, 1].map(|axis| end[axis] - start[axis]);
    let share_at = |axis: usize, line: f64| (line - start[axis]) / step[axis];
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for axis in (0..2).filter(|axis| step[*axis] != 0.0) {
        let (one, other) = (share_at(axis, 0.0), share_at(axis, size[axis]));
        (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
    }
    let [first, last] = [start, end].map(|point| point.map(f64::floor));
    let mut tile = [0, 1].map(|axis| (start[axis] + step[axis] * enters).floor());
    let (mut count, mut was_wall) = (0, false);
    while enters <= leaves && tile != last {
        let is_wall = tile != first && tiles.cost(tile[0] as i64, tile[1] as i64) == Tiles::WALL;
        count += u32::from(is_wall && !was_wall);
        was_wall = is_wall;
        let next = [0, 1].map(|axis| match step[axis] {
            0.0 => f64::INFINITY,
            step => share_at(axis, tile[axis] + f64::from(step > 0.0)),
        });
        let axis = usize::from(next[1] < next[0]);
        (enters, tile[axis]) = (next[axis], tile[axis] + step[axis].signum());
    }
    count
}
