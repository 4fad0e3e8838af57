//! The objects of one kind: a short list while they are few, and trees once they are many.

use std::ops::ControlFlow;

use indexmap::IndexMap;
use rstar::RTree;
use rustc_hash::FxBuildHasher;

use super::nearest::{Extent, Site, outward};
use crate::geometry::{Location, Vec3};
use crate::handle::ObjectHandle;
use crate::ids::AreaId;
use crate::limits;

type Tree = RTree<Site<ObjectHandle>>;

/// Those that are full are kept apart, so that a search need not wade through them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Vacancy {
    Vacant,
    /// Every place is taken, or it is disabled.
    Full,
}

/// A ball that holds every object of a kind. It only grows, and so may be larger than need be.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub centre: Vec3,
    pub radius: f32,
}

/// No result may depend on the order in which it lists them.
#[derive(Default)]
pub(crate) struct Listing {
    objects: IndexMap<ObjectHandle, (Location, Vacancy), FxBuildHasher>,
    /// In order of area, a tree for each shelf. None until there have been many.
    trees: Vec<(AreaId, [Tree; 2])>,
    pub(super) bounds: Option<Bounds>,
}

impl Listing {
    pub fn len(&self) -> usize {
        self.objects.len()
    }

    /// Whether there are too many to look at them all.
    pub fn are_many(&self) -> bool {
        self.len() > limits::ALL_WEIGHED
    }

    pub fn bounds(&self) -> Option<Bounds> {
        self.bounds
    }

    pub fn all(&self) -> impl Iterator<Item = (ObjectHandle, Location)> + Clone {
        self.objects.iter().map(|(object, (at, _))| (*object, *at))
    }

    /// Where there are or were any, if they are many.
    pub fn areas(&self) -> impl Iterator<Item = AreaId> {
        self.trees.iter().map(|it| it.0)
    }

    /// Visits those within the extent, nearest first, if they are many.
    pub fn outward(
        &self,
        vacancy: Vacancy,
        area: AreaId,
        extent: Extent,
        visit: impl FnMut(f32, ObjectHandle) -> ControlFlow<()>,
    ) {
        if let Some(trees) = self.trees_in(area) {
            outward(&trees[vacancy as usize], extent, visit);
        }
    }

    /// All within so many metres, and perhaps some that are farther.
    pub fn around(&self, at: Location, metres: f32) -> impl Iterator<Item = ObjectHandle> {
        let few = self.all().take(if self.are_many() { 0 } else { self.len() });
        let trees = self.trees_in(at.area).filter(|_| self.are_many()).into_iter().flatten();
        let many = trees
            .flat_map(move |it| it.locate_within_distance(at.position.into(), metres * metres));
        few.map(|it| it.0).chain(many.map(|site| site.item))
    }

    pub(super) fn insert(&mut self, object: ObjectHandle, at: Location, vacancy: Vacancy) {
        self.objects.insert(object, (at, vacancy));
        if !self.trees.is_empty() {
            self.plant(self.len() - 1);
        } else if self.are_many() {
            (0..self.len()).for_each(|index| self.plant(index));
        }
    }

    pub(super) fn remove(&mut self, object: ObjectHandle) {
        if let Some((at, vacancy)) = self.objects.swap_remove(&object)
            && !self.trees.is_empty()
        {
            self.tree(at.area, vacancy).remove(&Site::new(at.position, object));
        }
    }

    pub(super) fn update_vacancy(&mut self, object: ObjectHandle, vacancy: Vacancy) {
        if let Some(&(at, _)) = self.objects.get(&object).filter(|it| it.1 != vacancy) {
            self.remove(object);
            self.insert(object, at, vacancy);
        }
    }

    fn plant(&mut self, index: usize) {
        if let Some((&object, &(at, vacancy))) = self.objects.get_index(index) {
            self.tree(at.area, vacancy).insert(Site::new(at.position, object));
        }
    }

    fn trees_in(&self, area: AreaId) -> Option<&[Tree; 2]> {
        self.trees.binary_search_by_key(&area, |it| it.0).ok().map(|at| &self.trees[at].1)
    }

    fn tree(&mut self, area: AreaId, vacancy: Vacancy) -> &mut Tree {
        let at = self.trees.binary_search_by_key(&area, |it| it.0).unwrap_or_else(|at| {
            self.trees.insert(at, (area, Default::default()));
            at
        });
        &mut self.trees[at].1[vacancy as usize]
    }
}
