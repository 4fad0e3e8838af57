//! Walkable ground as convex cells that are linked where they touch.
//!
//! Tiles, polygons and walls all become one such mesh, so that one search serves them all. No result
//! may depend on the ids of cells or on the shape of a tree, which a save does not keep.

mod build;
mod corners;
mod links;
mod search;
mod shapes;
mod trace;

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};
use smallvec::SmallVec;

pub(super) use search::{Hindrances, Search};
pub(super) use shapes::{Part, Shape, chunks_of_grid, chunks_of_tile};

use super::plane::{Bounds, Convex, Point, bounds};

pub(crate) type CellId = u32;
type Boxed<T> = GeomWithData<Rectangle<[f64; 2]>, T>;
/// A part, and a position among its shapes. A later shape lies over an earlier one.
type ShapeId = (Part, u32);

/// A point counts as on a floor that is this far below or above it: a game may give a body's centre.
const ON_FLOOR_METRES: f64 = 1.0;
/// How much farther ground counts as being if it lies behind a wall.
const BEHIND_WALL_METRES: f64 = 4.0;

/// The stretch of a cell's edge that it shares with a neighbour. Its ends are as seen from inside.
#[derive(Clone, Copy)]
struct Link {
    right: Point,
    left: Point,
    to: CellId,
    /// Whether a shortest way may turn at its right end, and at its left.
    are_corners: [bool; 2],
}

struct Cell {
    outline: Convex,
    cost: f64,
    /// Its shape, and its position among that shape's cells. Ties go by this.
    rank: (ShapeId, u32),
    /// In order round the outline.
    links: SmallVec<[Link; 4]>,
    /// The number of its first link among those of all cells.
    first_link: u32,
    /// Cells that can be walked between have the same. None for a ledge, such as a table top.
    component: Option<u32>,
}

/// The cells that are left of a shape.
type Pieces = SmallVec<[CellId; 2]>;

#[derive(Default)]
pub(super) struct Mesh {
    /// Each shape with the cells that are left of it.
    parts: BTreeMap<Part, Vec<(Shape, Pieces)>>,
    shape_tree: RTree<Boxed<ShapeId>>,
    /// None where the id is free.
    cells: Vec<Option<Cell>>,
    free_cells: Vec<CellId>,
    cell_tree: RTree<Boxed<CellId>>,
    link_count: usize,
    least_cost: f64,
    is_level: bool,
    has_one_cost: bool,
}

/// A point of the mesh.
#[derive(Clone, Copy)]
pub(super) struct Footing {
    pub at: Point,
    pub component: u32,
    pub cell: CellId,
}

impl Mesh {
    #[inline]
    fn cell(&self, id: CellId) -> &Cell {
        self.cells[id as usize].as_ref().expect("links and trees hold only cells that exist")
    }

    /// Whether the search finds the very shortest routes. Over slopes or mixed costs it comes close.
    pub fn is_exact(&self) -> bool {
        self.is_level && self.has_one_cost
    }

    pub fn is_level(&self) -> bool {
        self.is_level
    }

    /// Each cell's corners and cost.
    pub fn outlines(&self) -> impl Iterator<Item = (&[Point], f64)> {
        let cells = self.cells.iter().flatten().filter(|cell| cell.component.is_some());
        cells.map(|cell| (cell.outline.corners(), cell.cost))
    }

    /// The ground under a point, if it lies in this cell. The id may be out of date.
    #[inline]
    pub fn under(&self, id: CellId, point: Point) -> Option<Point> {
        let cell = self.cells.get(id as usize)?.as_ref().filter(|it| it.component.is_some())?;
        let is_same_floor = |at: &Point| (at.height - point.height).abs() < ON_FLOOR_METRES / 2.0;
        cell.outline.under(point).filter(is_same_floor)
    }

    /// The nearest point of the mesh, by preference one that `is_walled_off` does not hold of.
    pub fn footing(&self, point: Point, is_walled_off: impl Fn(Point) -> bool) -> Option<Footing> {
        let mut best: Option<(([u64; 2], _), Footing)> = None;
        let mut radius = 0.0;
        while self.cell_tree.size() > 0 {
            touching(&self.cell_tree, bounds(&[point], radius), |id| {
                let cell = self.cell(id);
                let Some(component) = cell.component else { return };
                let at = cell.outline.nearest(point);
                let rise = if self.is_level { 0.0 } else { (at.height - point.height).abs() };
                let aside = (at - point).length();
                let mut metres = Point::level(aside, (rise - ON_FLOOR_METRES).max(0.0)).length();
                if aside > 0.0 && is_walled_off(at) {
                    metres += BEHIND_WALL_METRES;
                }
                let rank = ([metres, rise].map(f64::to_bits), cell.rank);
                if best.is_none_or(|best| rank < best.0) {
                    best = Some((rank, Footing { at, component, cell: id }));
                }
            });
            match best.map(|(([metres, _], _), _)| f64::from_bits(metres)) {
                Some(metres) if metres <= radius => break,
                Some(metres) => radius = metres,
                None => radius = 4.0 * radius + 1.0,
            }
        }
        best.map(|best| best.1)
    }
}

fn boxed<T>(outline: &Convex, item: T) -> Boxed<T> {
    Boxed::new(Rectangle::from_aabb(bounds(outline.corners(), 0.0)), item)
}

/// Visits the items whose boxes touch these bounds, in no fixed order.
fn touching<T: Copy>(tree: &RTree<Boxed<T>>, bounds: Bounds, mut visit: impl FnMut(T)) {
    _ = tree.locate_in_envelope_intersecting_int(bounds, |item| {
        visit(item.data);
        ControlFlow::<()>::Continue(())
    });
}
