//! The objects of one kind: a short list while they are few, and trees once they are many.

use std::ops::ControlFlow;

use indexmap::IndexMap;
use rstar::{AABB, Envelope, RTree, RTreeNode};
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::nearest::{Extent, Site, outward, outward_among};
use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::AreaId;
use crate::index::MultiMap;
use crate::limits;

type Tree = RTree<Site<ObjectHandle>>;

/// Full objects are indexed apart from vacant ones, so that a search can skip them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Vacancy {
    Vacant,
    /// Every place is taken, or it is disabled.
    Full,
}

/// Whose objects a search may use. Objects that a group owns are always looked at.
#[derive(Clone, Copy)]
pub(crate) enum Owners {
    Any,
    /// Skip the objects that other agents own.
    Only(AgentHandle),
}

#[derive(Clone, Copy)]
struct Entry {
    at: Location,
    vacancy: Vacancy,
    /// The living agent that owns it.
    owner: Option<AgentHandle>,
}

/// Indexed by vacancy, and then by whether an agent owns the object.
type Trees = [[Tree; 2]; 2];

/// A ball that holds every object of a kind.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub centre: Vec3,
    pub radius: f32,
    /// The area that holds all the objects; none if they are in several areas.
    pub area: Option<AreaId>,
}

/// No result may depend on the order in which the objects are listed.
#[derive(Default)]
pub(crate) struct Listing {
    objects: IndexMap<ObjectHandle, Entry, FxBuildHasher>,
    /// Sorted by area. Empty until there have been many objects.
    trees: Vec<(AreaId, Trees)>,
    by_owner: MultiMap<AgentHandle, ObjectHandle>,
    /// The objects' bounding box, and their area if they share one. It depends only on the current
    /// objects, not on their history.
    extent: Option<(AABB<[f32; 3]>, Option<AreaId>)>,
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
        let (extent, area) = self.extent?;
        let [low, high] = [extent.lower(), extent.upper()].map(Vec3::from);
        Some(Bounds { centre: (low + high) * 0.5, radius: low.distance(high) / 2.0, area })
    }

    /// Brings the bounds up to date, and returns whether they have changed.
    pub(super) fn measure(&mut self) -> bool {
        let few = self.all().take(if self.are_many() { 0 } else { self.len() });
        let few = few.map(|(_, at)| (AABB::from_point(at.position.into()), Some(at.area)));
        let many = self.trees.iter().filter(|_| self.are_many()).flat_map(|(area, trees)| {
            let planted = trees.iter().flatten().filter(|tree| tree.size() > 0);
            planted.map(|tree| (tree.root().envelope(), Some(*area)))
        });
        let extent = few.chain(many).reduce(|(one, area), (other, other_area)| {
            (one.merged(&other), area.filter(|_| area == other_area))
        });
        std::mem::replace(&mut self.extent, extent) != extent
    }

    pub(super) fn owned_by(&self, agent: AgentHandle) -> impl Iterator<Item = Location> {
        self.by_owner.get(agent).map(|object| self.objects[&object].at)
    }

    pub fn all(&self) -> impl Iterator<Item = (ObjectHandle, Location)> + Clone {
        self.objects.iter().map(|(object, entry)| (*object, entry.at))
    }

    /// The areas that have or had objects of this kind. Empty until there have been many objects.
    pub fn areas(&self) -> impl Iterator<Item = AreaId> {
        self.trees.iter().map(|entry| entry.0)
    }

    /// Visits the objects within the extent, nearest first. Only for a listing with many objects.
    ///
    /// Of the objects that `owners` rules out it visits only the nearest, whose refusal says why
    /// the search has found nothing.
    pub fn outward(
        &self,
        (vacancy, owners): (Vacancy, Owners),
        area: AreaId,
        extent: Extent,
        visit: impl FnMut(f32, ObjectHandle) -> ControlFlow<()>,
    ) {
        let Some([common, owned]) = self.trees_in(area).map(|trees| &trees[vacancy as usize])
        else {
            return;
        };
        let agent = match owners {
            _ if owned.size() == 0 => return outward(common, extent, visit),
            Owners::Only(agent) if self.by_owner.get(agent).nth(limits::ALL_WEIGHED).is_none() => {
                agent
            }
            _ => {
                return outward_among(
                    [common.root().children(), owned.root().children()],
                    extent,
                    visit,
                );
            }
        };
        let leaf = |object| RTreeNode::Leaf(Site::new(self.objects[&object].at.position, object));
        let is_in_tree = |object: &ObjectHandle| {
            let entry = self.objects[object];
            (entry.at.area, entry.vacancy) == (area, vacancy)
        };
        let mut chosen: SmallVec<[_; 8]> =
            self.by_owner.get(agent).filter(is_in_tree).map(leaf).collect();
        outward(owned, extent, |_, object| {
            if self.objects[&object].owner == Some(agent) {
                return ControlFlow::Continue(());
            }
            chosen.push(leaf(object));
            ControlFlow::Break(())
        });
        outward_among([common.root().children(), &chosen], extent, visit);
    }

    /// The objects within `metres`, and perhaps some that are farther.
    pub fn around(&self, at: Location, metres: f32) -> impl Iterator<Item = ObjectHandle> {
        let few = self.all().take(if self.are_many() { 0 } else { self.len() });
        let trees =
            self.trees_in(at.area).filter(|_| self.are_many()).into_iter().flatten().flatten();
        let many = trees
            .flat_map(move |tree| tree.locate_within_distance(at.position.into(), metres * metres));
        few.map(|entry| entry.0).chain(many.map(|site| site.item))
    }

    pub(super) fn insert(&mut self, object: ObjectHandle, at: Location) {
        let earlier =
            self.objects.insert(object, Entry { at, vacancy: Vacancy::Vacant, owner: None });
        debug_assert!(earlier.is_none(), "an object is listed once");
        if !self.trees.is_empty() {
            self.add_to_tree(self.len() - 1);
        } else if self.are_many() {
            (0..self.len()).for_each(|index| self.add_to_tree(index));
        }
    }

    pub(super) fn remove(&mut self, object: ObjectHandle) {
        if let Some(entry) = self.objects.swap_remove(&object) {
            entry.owner.inspect(|owner| self.by_owner.set(*owner, object, false));
            self.remove_from_tree(object, entry);
        }
    }

    pub(super) fn update(
        &mut self,
        object: ObjectHandle,
        vacancy: Vacancy,
        owner: Option<AgentHandle>,
    ) -> bool {
        let Some((index, _, entry)) = self.objects.get_full_mut(&object) else { return false };
        let before = std::mem::replace(entry, Entry { vacancy, owner, ..*entry });
        if before.owner != owner {
            before.owner.inspect(|former| self.by_owner.set(*former, object, false));
            owner.inspect(|owner| self.by_owner.set(*owner, object, true));
        }
        let has_changed = (before.vacancy, before.owner) != (vacancy, owner);
        if has_changed && !self.trees.is_empty() {
            self.remove_from_tree(object, before);
            self.add_to_tree(index);
        }
        has_changed && self.are_many()
    }

    pub(super) fn remove_owner(&mut self, agent: AgentHandle) {
        for object in self.by_owner.take(agent) {
            self.update(object, self.objects[&object].vacancy, None);
        }
    }

    fn add_to_tree(&mut self, index: usize) {
        if let Some((&object, &entry)) = self.objects.get_index(index) {
            self.tree(entry).insert(Site::new(entry.at.position, object));
        }
    }

    fn remove_from_tree(&mut self, object: ObjectHandle, entry: Entry) {
        if !self.trees.is_empty() {
            let site = self.tree(entry).remove(&Site::new(entry.at.position, object));
            debug_assert!(site.is_some(), "the tree has lost an object");
        }
    }

    fn trees_in(&self, area: AreaId) -> Option<&Trees> {
        self.trees.binary_search_by_key(&area, |entry| entry.0).ok().map(|at| &self.trees[at].1)
    }

    fn tree(&mut self, Entry { at: Location { area, .. }, vacancy, owner }: Entry) -> &mut Tree {
        let at = self.trees.binary_search_by_key(&area, |entry| entry.0).unwrap_or_else(|at| {
            self.trees.insert(at, (area, Default::default()));
            at
        });
        &mut self.trees[at].1[vacancy as usize][usize::from(owner.is_some())]
    }
}
