//! Which portals a route has to consider.
//!
//! A *region* is ground that can be walked over without a portal: an area, or one of its islands.
//! A region whose portals all lead to one other region, such as a house off a street, is a *side
//! region*. So is what only side regions hang from, such as a house with an upper floor. A route
//! enters one only if it starts or ends there, so its search does not grow with a town.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::doors::{Doors, MouthId, ball};
use crate::geometry::Location;
use crate::handle::PortalHandle;
use crate::ids::{AreaId, Table};

/// A side region with several doors may be a short cut. That is looked into for so many of one
/// region's, and if there are more, as in a street of houses with back doors, for none.
const MOST_SHORT_CUTS: usize = 8;

pub(super) type RegionId = u32;

#[derive(Default)]
pub(super) struct Region {
    area: AreaId,
    /// The region that it lies off, if it is a side region.
    pub parent: Option<RegionId>,
    /// Its mouths that lead to its parent.
    pub ways_out: SmallVec<[MouthId; 2]>,
    /// Its other mouths that any route may take.
    pub ways_through: Vec<MouthId>,
    /// Its mouths in its parent are among the parent's `ways_through`.
    pub is_short_cut: bool,
    children: Vec<RegionId>,
}

/// Derived from the portals and the ground. Enabling or disabling a portal changes nothing here.
pub(super) struct Regions {
    regions: Vec<Region>,
    ids: FxHashMap<(AreaId, u32), RegionId>,
    /// None where the area has no ground at all.
    of_mouths: Vec<Option<RegionId>>,
    /// The most that portals can take off the straight line between two points of an area.
    pub short_cuts: Table<AreaId, f32>,
    /// The side region that each door leads into, unless that is a short cut.
    behind: FxHashMap<PortalHandle, RegionId>,
}

impl Regions {
    /// `component` is the same for places of an area that can be walked between.
    pub fn new(doors: &Doors, component: impl Fn(Location) -> Option<u32>) -> Self {
        let (regions, ids, of_mouths, short_cuts, behind) = Default::default();
        let mut all = Self { regions, ids, of_mouths, short_cuts, behind };
        for mouth in &doors.mouths {
            let region = component(mouth.at).map(|component| {
                *all.ids.entry((mouth.at.area, component)).or_insert_with(|| {
                    all.regions.push(Region { area: mouth.at.area, ..Region::default() });
                    all.regions.len() as RegionId - 1
                })
            });
            all.of_mouths.push(region);
        }
        all.find_side_regions();
        all.sort_mouths(doors);
        all.short_cuts = doors.areas().map(|area| all.short_cut(doors, area)).collect();
        all
    }

    /// Each mouth whose portal has ground at both ends, with its region and the one beyond.
    fn joins(&self) -> Vec<(MouthId, RegionId, RegionId)> {
        let join = |mouth| Some((mouth, self.of_mouth(mouth)?, self.of_mouth(mouth ^ 1)?));
        (0..self.of_mouths.len() as MouthId).filter_map(join).collect()
    }

    /// Takes away the regions that have one neighbour, until none has.
    fn find_side_regions(&mut self) {
        let mut neighbours = vec![BTreeSet::new(); self.regions.len()];
        for (_, own, other) in self.joins().into_iter().filter(|join| join.1 != join.2) {
            neighbours[own as usize].insert(other);
        }
        let mut leaves: VecDeque<usize> =
            (0..neighbours.len()).filter(|at| neighbours[*at].len() == 1).collect();
        while let Some(leaf) = leaves.pop_front() {
            let Some(parent) = neighbours[leaf].pop_first() else { continue };
            self.regions[leaf].parent = Some(parent);
            self.regions[parent as usize].children.push(leaf as RegionId);
            let left = &mut neighbours[parent as usize];
            left.remove(&(leaf as RegionId));
            leaves.extend((left.len() == 1).then_some(parent as usize));
        }
    }

    fn sort_mouths(&mut self, doors: &Doors) {
        let joins = self.joins();
        for &(mouth, own, other) in &joins {
            let region = &mut self.regions[own as usize];
            region.ways_out.extend((region.parent == Some(other)).then_some(mouth));
        }
        for parent in 0..self.regions.len() {
            let children = self.regions[parent].children.iter().copied();
            let short_cuts = Vec::from_iter(children.filter(|it| self.get(*it).ways_out.len() > 1));
            for &child in short_cuts.iter().filter(|_| short_cuts.len() <= MOST_SHORT_CUTS) {
                self.regions[child as usize].is_short_cut = true;
            }
        }
        for (mouth, own, other) in joins {
            if self.get(other).parent == Some(own) && !self.get(other).is_short_cut {
                self.behind.insert(doors.mouths[mouth as usize].crossing.portal, other);
            } else if self.get(own).parent != Some(other) {
                self.regions[own as usize].ways_through.push(mouth);
            }
        }
    }

    fn short_cut(&self, doors: &Doors, area: AreaId) -> f32 {
        let own = doors.of(area);
        let Some(first) = own.mouths.first() else { return 0.0 };
        let region = self
            .of_mouth(*first)
            .filter(|region| own.mouths.iter().all(|mouth| self.of_mouth(*mouth) == Some(*region)));
        let ball = region.map(|it| self.get(it)).map_or(own.ball, |region| {
            let mouths = region.ways_out.iter().chain(&region.ways_through);
            ball(mouths.map(|mouth| doors.location(*mouth).position))
        });
        ball.map_or(0.0, |(_, radius)| 2.0 * radius)
    }

    #[inline]
    pub fn get(&self, region: RegionId) -> &Region {
        &self.regions[region as usize]
    }

    #[inline]
    pub fn of_mouth(&self, mouth: MouthId) -> Option<RegionId> {
        self.of_mouths[mouth as usize]
    }

    /// None if the component has no portal.
    pub fn find(&self, area: AreaId, component: u32) -> Option<RegionId> {
        self.ids.get(&(area, component)).copied()
    }

    /// A region, the one that it lies off, and so on.
    pub fn lineage(&self, region: RegionId) -> impl Iterator<Item = RegionId> {
        std::iter::successors(Some(region), |region| self.get(*region).parent)
    }

    pub fn is_side_door(&self, portal: PortalHandle) -> bool {
        self.behind.contains_key(&portal)
    }

    /// If only routes that start or end behind a door can take it: the areas that lie there.
    pub fn areas_behind(&self, portal: PortalHandle) -> Option<SmallVec<[AreaId; 8]>> {
        let mut found = SmallVec::<[RegionId; 8]>::from_elem(*self.behind.get(&portal)?, 1);
        for at in 0.. {
            let Some(&region) = found.get(at) else { break };
            found.extend_from_slice(&self.get(region).children);
        }
        Some(found.into_iter().map(|region| self.get(region).area).collect())
    }
}
