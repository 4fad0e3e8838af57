//! The objects of one kind: a short list while they are few, and trees once they are many.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use indexmap::IndexMap;
use rstar::{AABB, Envelope, RTree, RTreeNode};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use super::coordinates::Coordinates;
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
    /// Empty until there have been many objects.
    trees: FxHashMap<AreaId, Trees>,
    /// Kept whenever the trees are.
    coordinates: Coordinates,
    by_owner: MultiMap<AgentHandle, ObjectHandle>,
    /// The objects' bounding box, and their area if they share one. It depends only on the current
    /// objects, not on their history.
    extent: Option<(AABB<[f32; 3]>, Option<AreaId>)>,
    /// How many objects each area has, if it has any.
    by_area: BTreeMap<AreaId, usize>,
    /// Indexed as the trees are.
    counts: [[usize; 2]; 2],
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

    /// Widens the bounds to hold a new object, and returns whether they have changed.
    fn include(&mut self, at: Location) -> bool {
        let point = AABB::from_point(at.position.into());
        let extent = match self.extent {
            Some((extent, area)) => (extent.merged(&point), area.filter(|area| *area == at.area)),
            None => (point, Some(at.area)),
        };
        self.extent.replace(extent) != Some(extent)
    }

    /// Narrows the bounds after an object has gone, and returns whether they have changed.
    fn exclude(&mut self) -> bool {
        let before = self.extent;
        let area = self.by_area.keys().next().copied().filter(|_| self.by_area.len() == 1);
        let extent = self.coordinates.extent().or_else(|| {
            let points = self.all().map(|(_, at)| AABB::from_point(at.position.into()));
            points.reduce(|one, other| one.merged(&other))
        });
        self.extent = extent.map(|extent| (extent, area));
        self.extent != before
    }

    /// The objects that an agent owns, in the order of their handles.
    pub fn objects_of(&self, agent: AgentHandle) -> impl Iterator<Item = ObjectHandle> {
        self.by_owner.get(agent)
    }

    pub fn has_any_in(&self, area: AreaId) -> bool {
        self.by_area.contains_key(&area)
    }

    pub fn has_any_that_is(&self, vacancy: Vacancy) -> bool {
        self.counts[vacancy as usize] != [0; 2]
    }

    /// Whether there is any that a search may use, besides the searcher's own.
    pub fn has_any_for(&self, owners: Owners) -> bool {
        matches!(owners, Owners::Any) || self.counts.iter().any(|[common, _]| *common > 0)
    }

    pub fn area_count(&self) -> usize {
        self.by_area.len()
    }

    fn count(&mut self, Entry { vacancy, owner, .. }: Entry) -> &mut usize {
        &mut self.counts[vacancy as usize][usize::from(owner.is_some())]
    }

    pub(super) fn owned_by(&self, agent: AgentHandle) -> impl Iterator<Item = Location> {
        self.by_owner.get(agent).map(|object| self.objects[&object].at)
    }

    pub fn all(&self) -> impl Iterator<Item = (ObjectHandle, Location)> + Clone {
        self.objects.iter().map(|(object, entry)| (*object, entry.at))
    }

    /// The areas that have objects of this kind, in rising order.
    pub fn areas(&self) -> impl Iterator<Item = AreaId> {
        self.by_area.keys().copied()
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
        let Some([common, owned]) = self.trees.get(&area).map(|trees| &trees[vacancy as usize])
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
            self.trees.get(&at.area).filter(|_| self.are_many()).into_iter().flatten().flatten();
        let many = trees
            .flat_map(move |tree| tree.locate_within_distance(at.position.into(), metres * metres));
        few.map(|entry| entry.0).chain(many.map(|site| site.item))
    }

    /// Returns whether that changes the bounds.
    pub(super) fn insert(&mut self, object: ObjectHandle, at: Location) -> bool {
        let entry = Entry { at, vacancy: Vacancy::Vacant, owner: None };
        let earlier = self.objects.insert(object, entry);
        debug_assert!(earlier.is_none(), "an object is listed once");
        *self.count(entry) += 1;
        *self.by_area.entry(at.area).or_default() += 1;
        if !self.trees.is_empty() {
            self.add_to_tree(self.len() - 1);
            self.coordinates.add(at.position);
        } else if self.are_many() {
            (0..self.len()).for_each(|index| self.add_to_tree(index));
            self.objects.values().for_each(|entry| self.coordinates.add(entry.at.position));
        }
        self.include(at)
    }

    /// Returns whether that changes the bounds.
    pub(super) fn remove(&mut self, object: ObjectHandle) -> bool {
        let Some(entry) = self.objects.swap_remove(&object) else { return false };
        entry.owner.inspect(|owner| self.by_owner.set(*owner, object, false));
        self.remove_from_tree(object, entry);
        self.coordinates.remove(entry.at.position);
        *self.count(entry) -= 1;
        let left = self.by_area.entry(entry.at.area).or_insert(1);
        *left -= 1;
        if *left == 0 {
            self.by_area.remove(&entry.at.area);
        }
        self.exclude()
    }

    pub(super) fn update(
        &mut self,
        object: ObjectHandle,
        vacancy: Vacancy,
        owner: Option<AgentHandle>,
    ) -> bool {
        let Some((index, _, entry)) = self.objects.get_full_mut(&object) else { return false };
        let before = std::mem::replace(entry, Entry { vacancy, owner, ..*entry });
        *self.count(before) -= 1;
        *self.count(Entry { vacancy, owner, ..before }) += 1;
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

    fn tree(&mut self, Entry { at, vacancy, owner }: Entry) -> &mut Tree {
        &mut self.trees.entry(at.area).or_default()[vacancy as usize][usize::from(owner.is_some())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::handle::Handle;

    #[test]
    fn the_bounds_are_those_of_the_objects_that_are_left() {
        let object = |at: u64| ObjectHandle::from_bits(at + 1);
        let listing_of = |range: std::ops::Range<u64>| {
            let mut listing = Listing::default();
            for at in range {
                let position = [(at % 10) as f32 - 4.5, 0.0, 6.0 - (at / 10) as f32];
                listing.insert(object(at), position.into());
            }
            listing
        };
        let mut listing = listing_of(0..100);
        for gone in 0..100 {
            let before = listing.extent;
            assert_eq!(listing.remove(object(gone)), listing.extent != before);
            assert!(listing.extent == listing_of(gone + 1..100).extent, "after {gone}");
        }
    }
}
