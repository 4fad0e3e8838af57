//! Links cells that touch, and finds which can be walked between.

use smallvec::SmallVec;

use super::{CellId, Link, Mesh, touching};
use crate::index::components;
use crate::space::plane::{Point, WELD, bounds, inside_by};

/// Edges that meet as seen from above are joined if they differ in height by no more than this.
const STEP_METRES: f64 = 0.5;
/// In a mesh with heights, an island of fewer square metres is a table top or the like. Baking leaves
/// many, and nobody can get onto them.
const LEDGE_AREA: f64 = 4.0;
const SHORTEST_LINK: f64 = 1e-3;

impl Mesh {
    pub(super) fn link(&mut self, id: CellId) {
        let (own, mut found) = (&self.cell(id).outline, SmallVec::<[_; 8]>::new());
        touching(&self.cell_tree, bounds(own.corners(), WELD), |to| {
            let other = self.cell(to);
            for (side, edge) in own.edges().enumerate().filter(|_| to != id) {
                for [start, end] in other.outline.edges().filter_map(|it| shared(edge, it)) {
                    let [right, left] = [start, end].map(|share| edge[0].towards(edge[1], share));
                    found.push((
                        (side, start.to_bits(), other.rank),
                        Link { right, left, to, are_corners: [true; 2] },
                    ));
                }
            }
        });
        found.sort_by_key(|link| link.0);
        if let Some(cell) = &mut self.cells[id as usize] {
            cell.links = found.into_iter().map(|link| link.1).collect();
        }
    }

    /// Works out what is true of the mesh as a whole.
    pub(super) fn survey(&mut self) {
        let cells = || self.cells.iter().flatten();
        let mut heights = cells().flat_map(|cell| cell.outline.corners()).map(|it| it.height);
        let is_level = heights.next().is_none_or(|first| heights.all(|height| height == first));
        let least_cost = cells().map(|cell| cell.cost).fold(f64::INFINITY, f64::min);
        let has_one_cost = cells().all(|cell| cell.cost == least_cost);
        let links = (0..).zip(&self.cells).flat_map(|(id, cell)| {
            cell.iter().flat_map(move |cell| cell.links.iter().map(move |link| [id, link.to]))
        });
        let components = components(self.cells.len(), links);

        // Whole square centimetres, so that the order of addition cannot change the sum.
        let units = |area: f64| (area * 1e4) as u64;
        let mut areas = vec![0_u64; components.len()];
        for (cell, component) in self.cells.iter().zip(&components) {
            let sum = &mut areas[*component as usize];
            *sum = sum.saturating_add(cell.as_ref().map_or(0, |cell| units(cell.outline.area())));
        }
        let has_ledges = !is_level && areas.iter().any(|area| *area >= units(LEDGE_AREA));
        self.link_count = 0;
        for (cell, component) in self.cells.iter_mut().zip(components) {
            let Some(cell) = cell else { continue };
            let is_ledge = has_ledges && areas[component as usize] < units(LEDGE_AREA);
            (cell.component, cell.first_link) =
                ((!is_ledge).then_some(component), self.link_count as u32);
            self.link_count += cell.links.len();
        }
        (self.is_level, self.least_cost, self.has_one_cost) = (is_level, least_cost, has_one_cost);
        self.mark_corners();
    }
}

/// The shares of the way along `edge` between which `other` runs beside it, the opposite way.
#[inline]
fn shared(edge @ [from, to]: [Point; 2], other: [Point; 2]) -> Option<[f64; 2]> {
    if (to - from).dot(other[1] - other[0]) >= 0.0 {
        return None;
    }
    let [start, end] = [other[1], other[0]].map(|corner| corner.share_along(from, to));
    if start >= end {
        return None;
    }
    let is_beside = |share: f64| {
        let point = from.towards(to, share);
        let beside = other[0].towards(other[1], point.share_along(other[0], other[1]));
        inside_by(other, point).abs() <= WELD && (beside.height - point.height).abs() <= STEP_METRES
    };
    let is_long = (end - start) * (edge[1] - edge[0]).length() >= SHORTEST_LINK;
    (is_long && is_beside(start) && is_beside(end)).then_some([start, end])
}
