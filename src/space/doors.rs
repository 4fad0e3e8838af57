//! Where the portals of each area are, and the address of each area that lies off a street.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use rstar::RTree;

use super::nearest::{Extent, Site, outward};
use super::ways::{Crossing, Portal};
use crate::geometry::{Location, Vec3};
use crate::handle::{Arena, PortalHandle};
use crate::ids::{AreaId, Table};

/// An area with more portals than this is a street.
const STREET_PORTALS: usize = 16;

/// The two mouths of a portal have neighbouring ids, which differ in their lowest bit.
pub(super) type MouthId = u32;

/// One end of a portal.
#[derive(Clone, Copy)]
pub(super) struct Mouth {
    pub at: Location,
    pub crossing: Crossing,
}

#[derive(Default)]
pub(super) struct AreaDoors {
    pub mouths: Vec<MouthId>,
    tree: RTree<Site<MouthId>>,
    /// The centre and radius of a ball round all its mouths.
    pub ball: Option<(Vec3, f32)>,
    /// A portal has both ends here.
    pub has_inner: bool,
    /// The door in a street by which it is reached. None for a street, or where none leads to it.
    address: Option<Location>,
    /// For a street, the areas that have their address in it.
    residences: RTree<Site<AreaId>>,
    /// For a street, the most metres between such an area's address and its other doors.
    spread: f32,
}

/// Derived from the portals, whether or not they are enabled.
pub(crate) struct Doors {
    pub(super) mouths: Vec<Mouth>,
    areas: Table<AreaId, AreaDoors>,
    streets: Vec<AreaId>,
}

impl Doors {
    pub(super) fn new(portals: &Arena<PortalHandle, Portal>, areas: usize) -> Self {
        let areas = (0..areas).map(|_| AreaDoors::default()).collect();
        let mut doors = Self { mouths: Vec::new(), areas, streets: Vec::new() };
        for (portal, Portal { ends, .. }) in portals.iter() {
            for (from_end, at) in (0..).zip(*ends) {
                let area = &mut doors.areas[at.area];
                area.mouths.push(doors.mouths.len() as MouthId);
                area.has_inner |= ends[0].area == ends[1].area;
                doors.mouths.push(Mouth { at, crossing: Crossing { portal, from_end } });
            }
        }
        for area in doors.areas.iter_mut().filter(|area| !area.mouths.is_empty()) {
            let position = |mouth: &MouthId| doors.mouths[*mouth as usize].at.position;
            area.ball = ball(area.mouths.iter().map(position));
            area.tree = RTree::bulk_load(
                area.mouths.iter().map(|it| Site::new(position(it), *it)).collect(),
            );
        }
        doors.give_addresses();
        doors
    }

    fn give_addresses(&mut self) {
        self.streets = self.areas.ids().filter(|area| self.is_street(*area)).collect();
        let mut residences: Table<AreaId, Vec<_>> = self.areas.iter().map(|_| Vec::new()).collect();
        let mut queue = VecDeque::from(self.streets.clone());
        while let Some(area) = queue.pop_front() {
            for at in 0..self.areas[area].mouths.len() {
                let mouth = self.areas[area].mouths[at];
                let address = self.areas[area].address.unwrap_or(self.location(mouth));
                let beyond = self.location(mouth ^ 1).area;
                if self.areas[beyond].address.is_none() && !self.is_street(beyond) {
                    self.areas[beyond].address = Some(address);
                    residences[address.area].push(Site::new(address.position, beyond));
                    queue.push_back(beyond);
                }
            }
        }
        for &street in &self.streets {
            for at in 0..self.areas[street].mouths.len() {
                let mouth = self.areas[street].mouths[at];
                let Some(address) = self.address(self.location(mouth ^ 1).area) else { continue };
                let metres = address.distance(self.location(mouth));
                for street in [street, address.area] {
                    self.areas[street].spread = self.areas[street].spread.max(metres);
                }
            }
            self.areas[street].residences =
                RTree::bulk_load(std::mem::take(&mut residences[street]));
        }
    }

    pub(super) fn areas(&self) -> impl Iterator<Item = AreaId> {
        self.areas.ids()
    }

    #[inline]
    pub(super) fn of(&self, area: AreaId) -> &AreaDoors {
        &self.areas[area]
    }

    #[inline]
    pub(super) fn location(&self, mouth: MouthId) -> Location {
        self.mouths[mouth as usize].at
    }

    /// How many mouths of portals the area has.
    #[inline]
    pub fn count(&self, area: AreaId) -> usize {
        self.areas[area].mouths.len()
    }

    pub fn is_street(&self, area: AreaId) -> bool {
        self.count(area) > STREET_PORTALS
    }

    pub fn streets(&self) -> &[AreaId] {
        &self.streets
    }

    /// The door in a street by which the area is reached. None for a street, or where none leads to it.
    #[inline]
    pub fn address(&self, area: AreaId) -> Option<Location> {
        self.areas[area].address
    }

    /// The place itself or, if it is indoors, its door in the street.
    #[inline]
    pub fn outdoors(&self, at: Location) -> Location {
        self.address(at.area).unwrap_or(at)
    }

    /// The straight line between two places or, if they are in different areas, between their doors in the street.
    #[inline]
    pub fn straight_metres(&self, from: Location, to: Location) -> f32 {
        if from.area == to.area {
            return from.distance(to);
        }
        let [from, to] = [from, to].map(|at| self.outdoors(at));
        if from.area == to.area {
            return from.distance(to);
        }
        // Among few doors there is no street, and so no address.
        let pairs = self.and_beyond(from).flat_map(|(from, out)| {
            self.and_beyond(to).map(move |(to, back)| out + from.distance(to) + back)
        });
        pairs.fold(f32::INFINITY, f32::min)
    }

    /// The place and, unless it is in a street, the far side of each door of its area, with the metres to it.
    fn and_beyond(&self, at: Location) -> impl Iterator<Item = (Location, f32)> {
        let mouths = if self.is_street(at.area) { &[][..] } else { &self.areas[at.area].mouths };
        let beyond =
            move |mouth: &MouthId| (self.location(mouth ^ 1), at.distance(self.location(*mouth)));
        std::iter::once((at, 0.0)).chain(mouths.iter().map(beyond))
    }

    /// The most by which a route between two areas off a street can be shorter than the straight line
    /// between their addresses, because they have other doors.
    pub fn spread(&self, street: AreaId) -> f32 {
        2.0 * self.areas[street].spread
    }

    /// Visits the areas that lie off a street, the nearest door first, each with the metres to that.
    pub fn residences(&self, from: Location, visit: impl FnMut(f32, AreaId) -> ControlFlow<()>) {
        outward(&self.areas[from.area].residences, Extent::around(from.position), visit);
    }

    /// The nearest mouth of a portal within so many metres, in a straight line.
    pub fn nearest(&self, to: Location, reach: f32) -> Option<Location> {
        let (area, mut nearest) = (&self.areas[to.area], None);
        if !area.mouths.is_empty() {
            outward(&area.tree, Extent { reach, ..Extent::around(to.position) }, |_, mouth| {
                nearest = Some(self.location(mouth));
                ControlFlow::Break(())
            });
        }
        nearest
    }

    /// Where one comes into an area: by the first portal from `from`, or else by its first of all.
    pub fn entrance(&self, area: AreaId, from: AreaId) -> Option<Location> {
        // Either area may be a street with thousands of doors, so look among the other's.
        let (near, far, flip) =
            if self.count(area) <= self.count(from) { (area, from, 0) } else { (from, area, 1) };
        let joining = self.areas[near].mouths.iter().find(|it| self.location(*it ^ 1).area == far);
        let mouth = joining.map(|mouth| mouth ^ flip).or(self.areas[area].mouths.first().copied());
        mouth.map(|mouth| self.location(mouth))
    }
}

/// The centre and the radius of a ball round some points.
pub(super) fn ball(points: impl Iterator<Item = Vec3> + Clone) -> Option<(Vec3, f32)> {
    let centre = points.clone().next()?;
    Some((centre, points.map(|point| centre.distance(point)).fold(0.0, f32::max)))
}
