//! Replaces parts of a mesh. The result is the same as if it had been made afresh.

use rstar::{RTree, RTreeObject};
use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64;

use super::{Boxed, Cell, CellId, Mesh, ON_FLOOR_METRES, Part, Shape, ShapeId, boxed, touching};
use crate::space::plane::{Convex, WELD, bounds};

impl Mesh {
    /// A part with no shapes is removed.
    pub fn replace(&mut self, parts: impl Iterator<Item = (Part, Vec<Shape>)>) {
        // The shapes to cut again, and the outlines round which cells must be linked again.
        let (mut uncut, mut changed) = (Vec::<ShapeId>::new(), Vec::<Convex>::new());
        let mut added = Vec::new();
        for (part, shapes) in parts {
            for (at, (shape, cells)) in (0..).zip(self.parts.remove(&part).unwrap_or_default()) {
                self.shape_tree.remove(&boxed(&shape.outline, (part, at)));
                self.remove_cells(&cells, &mut changed);
                uncut.extend(self.shapes_touching(&shape.outline, |other| other.0 < part));
            }
            for (at, shape) in (0..).zip(&shapes) {
                uncut.push((part, at));
                uncut.extend(self.shapes_touching(&shape.outline, |other| other.0 < part));
                added.push(boxed(&shape.outline, (part, at)));
            }
            if !shapes.is_empty() {
                self.parts
                    .insert(part, shapes.into_iter().map(|it| (it, SmallVec::new())).collect());
            }
        }
        plant(&mut self.shape_tree, added);
        uncut.sort_unstable();
        uncut.dedup();
        uncut.retain(|(part, at)| self.parts.get(part).is_some_and(|it| it.len() > *at as usize));
        let cells: Vec<CellId> = uncut.iter().flat_map(|id| self.cut(*id, &mut changed)).collect();

        let mut unlinked = cells.clone();
        let outlines = changed.iter().chain(cells.iter().map(|id| &self.cell(*id).outline));
        for outline in outlines {
            touching(&self.cell_tree, bounds(outline.corners(), WELD), |id| unlinked.push(id));
        }
        let added = cells.iter().map(|id| boxed(&self.cell(*id).outline, *id)).collect();
        plant(&mut self.cell_tree, added);
        unlinked.sort_unstable();
        unlinked.dedup();
        unlinked.into_iter().for_each(|id| self.link(id));
        self.survey();
    }

    fn shape(&self, (part, at): ShapeId) -> &Shape {
        &self.parts[&part][at as usize].0
    }

    fn shapes_touching(&self, outline: &Convex, wanted: impl Fn(ShapeId) -> bool) -> Vec<ShapeId> {
        let mut shapes = Vec::new();
        touching(&self.shape_tree, bounds(outline.corners(), 0.0), |id| {
            shapes.extend(Some(id).filter(|id| wanted(*id)));
        });
        shapes
    }

    fn remove_cells(&mut self, ids: &[CellId], changed: &mut Vec<Convex>) {
        for &id in ids {
            let Some(cell) = self.cells[id as usize].take() else { continue };
            self.cell_tree.remove(&boxed(&cell.outline, id));
            self.free_cells.push(id);
            changed.push(cell.outline);
        }
    }

    /// Makes a shape's cells: what the later shapes on the same floor leave of it. They are not yet
    /// linked, nor in the tree.
    fn cut(&mut self, id: ShapeId, changed: &mut Vec<Convex>) -> SmallVec<[CellId; 2]> {
        let Shape { outline, cost } = self.shape(id);
        let (outlines, cost) = (self.uncovered(id, outline, *cost), f64::from(*cost));
        let old = self.parts[&id.0][id.1 as usize].1.clone();
        self.remove_cells(&old, changed);
        let add = |(outline, at)| {
            let (links, first_link, component) = Default::default();
            let cell = Cell { outline, cost, rank: (id, at), links, first_link, component };
            let id = self.free_cells.pop().unwrap_or_else(|| {
                self.cells.push(None);
                self.cells.len() as CellId - 1
            });
            self.cells[id as usize] = Some(cell);
            id
        };
        let cells: SmallVec<[CellId; 2]> = outlines.into_iter().zip(0..).map(add).collect();
        if let Some(shapes) = self.parts.get_mut(&id.0) {
            shapes[id.1 as usize].1.clone_from(&cells);
        }
        cells
    }

    fn uncovered(&self, id: ShapeId, outline: &Convex, cost: f32) -> Vec<Convex> {
        if cost == 0.0 {
            return Vec::new();
        }
        let mut covers = self.shapes_touching(outline, |other| other > id);
        // Each cut runs right across what it cuts, and in a shuffled order those stay short.
        covers.sort_by_cached_key(|id| (xxh3_64(&id.1.to_le_bytes()), *id));
        let covers = Vec::from_iter(covers.into_iter().map(|id| &self.shape(id).outline));
        let (mut left, mut uncut) = (Vec::new(), vec![(outline.clone(), covers)]);
        while let Some((whole, mut covers)) = uncut.pop() {
            covers.retain(|cover| {
                let middle = whole.overlap(cover);
                middle.is_some_and(|at| {
                    (cover.nearest(at).height - at.height).abs() < ON_FLOOR_METRES
                })
            });
            match covers.pop() {
                Some(cover) => {
                    uncut.extend(whole.without(cover).into_iter().map(|it| (it, covers.clone())));
                }
                None => left.push(whole),
            }
        }
        left
    }
}

/// Loading a tree in bulk is several times as fast as inserting into it.
fn plant<T: Clone>(tree: &mut RTree<Boxed<T>>, mut items: Vec<Boxed<T>>)
where
    Boxed<T>: RTreeObject,
{
    if items.len() > tree.size() / 4 {
        items.extend(std::mem::take(tree));
        *tree = RTree::bulk_load(items);
    } else {
        items.into_iter().for_each(|item| tree.insert(item));
    }
}
