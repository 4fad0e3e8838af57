//! Finds the ends of links at which a shortest way may turn.
//!
//! A baked mesh has many points in the midst of open ground. A search that turned at those too would
//! flood the mesh again from each.

use rustc_hash::FxHashSet;

use super::{Link, Mesh};
use crate::space::plane::{Point, WELD};

/// Points within one square of this size of each other may be one point.
const SQUARE: f64 = 3.0 * WELD;

fn square_of(point: Point) -> [i64; 2] {
    [point.x, point.y].map(|metres| (metres / SQUARE).floor() as i64)
}

impl Mesh {
    /// An end is a corner if, in any cell that meets there, the edge of the ground or of its cost does.
    pub(super) fn mark_corners(&mut self) {
        let mut corners = FxHashSet::default();
        for cell in self.cells.iter().flatten() {
            let even = || cell.links.iter().filter(|link| self.cell(link.to).cost == cell.cost);
            let is_at = |one: Point, other: Point| (one - other).length() < 0.1 * WELD;
            for link in &cell.links {
                let goes_on = [
                    even().any(|other| is_at(other.left, link.right)),
                    even().any(|other| is_at(other.right, link.left)),
                ];
                let is_even = self.cell(link.to).cost == cell.cost;
                for (end, goes_on) in [link.right, link.left].into_iter().zip(goes_on) {
                    corners.extend((!(is_even && goes_on)).then(|| square_of(end)));
                }
            }
        }
        let is_corner = |end: Point| {
            let [x, y] = square_of(end);
            (x - 1..=x + 1).any(|x| (y - 1..=y + 1).any(|y| corners.contains(&[x, y])))
        };
        for Link { right, left, are_corners, .. } in
            self.cells.iter_mut().flatten().flat_map(|cell| &mut cell.links)
        {
            *are_corners = [*right, *left].map(is_corner);
        }
    }
}
