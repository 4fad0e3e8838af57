//! Finds the dangers, or the jobs, that are near a point.

use std::hash::Hash;
use std::ops::ControlFlow;

use indexmap::IndexMap;
use rstar::RTree;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::nearest::{Extent, Site, outward};
use crate::geometry::Location;
use crate::ids::AreaId;
use crate::limits;

/// A short list while the items are few, and a tree for each area once they have been many.
pub(crate) struct PointIndex<T> {
    points: IndexMap<T, Location, FxBuildHasher>,
    trees: FxHashMap<AreaId, RTree<Site<T>>>,
}

impl<T> Default for PointIndex<T> {
    fn default() -> Self {
        Self { points: IndexMap::default(), trees: FxHashMap::default() }
    }
}

impl<T: Copy + Ord + Hash> PointIndex<T> {
    pub fn len(&self) -> usize {
        self.points.len()
    }

    pub fn insert(&mut self, item: T, at: Location) {
        let earlier = self.points.insert(item, at);
        debug_assert!(earlier.is_none(), "an item has one place");
        let first_new = match self.trees.is_empty() {
            true if self.len() <= limits::ALL_WEIGHED => return,
            true => 0,
            false => self.len() - 1,
        };
        for (&item, at) in &self.points[first_new..] {
            self.trees.entry(at.area).or_default().insert(Site::new(at.position, item));
        }
    }

    pub fn remove(&mut self, item: T) {
        let at = self.points.swap_remove(&item);
        debug_assert!(at.is_some(), "the item was never inserted");
        if let Some(at) = at
            && let Some(tree) = self.trees.get_mut(&at.area)
        {
            let site = tree.remove(&Site::new(at.position, item));
            debug_assert!(site.is_some(), "the tree has lost an item");
        }
    }

    /// In no fixed order.
    pub fn all(&self) -> impl Iterator<Item = (T, Location)> {
        self.points.iter().map(|(item, at)| (*item, *at))
    }

    /// The items within `metres`, and perhaps some that are farther, in no fixed order.
    pub fn around(&self, at: Location, metres: f32) -> impl Iterator<Item = T> {
        let few = self.all().take(if self.trees.is_empty() { self.len() } else { 0 });
        // The margin allows for rounding.
        let squared = 1.001 * metres * metres;
        let many = (self.trees.get(&at.area).into_iter())
            .flat_map(move |tree| tree.locate_within_distance(at.position.into(), squared));
        few.map(|(item, _)| item).chain(many.map(|site| site.item))
    }

    /// Visits the items in the same area, nearest first, each with its metres in a straight line.
    pub fn outward(&self, from: Location, mut visit: impl FnMut(f32, T) -> ControlFlow<()>) {
        if let Some(tree) = self.trees.get(&from.area) {
            outward(tree, Extent::around(from.position), visit);
        } else if self.trees.is_empty() {
            let here = self.all().filter(|(_, at)| at.area == from.area);
            let mut few: SmallVec<[(f32, T); limits::ALL_WEIGHED]> =
                here.map(|(item, at)| (from.distance(at), item)).collect();
            few.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
            _ = few.into_iter().try_for_each(|(metres, item)| visit(metres, item));
        }
    }
}
