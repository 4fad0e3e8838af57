//! The upper level of a route: which portals to take, by Dijkstra's search over their mouths.

use smallvec::SmallVec;

use super::doors::MouthId;
use super::hazard::Hazard;
use super::leg::{Corner, Corners, Leg, OnPath};
use super::map::Map;
use super::portal_search::{END, Search, Step};
use super::regions::RegionId;
use super::terrain::Surface;
use super::ways::{Barred, Crossing};
use crate::geometry::{Location, Vec3};
use crate::handle::PortalHandle;
use crate::scenario::Tables;

/// How far beyond the edge of a danger one steps before going round it.
const STEP_OUT_METRES: f32 = 0.3;
/// How much longer than the straight line a walk is guessed to be.
const USUAL_DETOUR: f32 = 1.2;

#[derive(Clone)]
pub(crate) struct Traveller {
    pub from: Location,
    pub on_path: OnPath,
    pub barred: Barred,
    pub hazards: SmallVec<[Hazard; 4]>,
    /// A point of its area to which it has a way already, and the metres that are left of that.
    pub known: Option<(Vec3, f32)>,
    /// It takes a walk over a mesh to be a little longer than the straight line, and so needs no search.
    pub guesses: bool,
}

impl Traveller {
    /// One who may pass every enabled portal, and knows of no danger.
    pub fn anyone(from: Location) -> Self {
        Self {
            from,
            on_path: None,
            barred: Barred::default(),
            hazards: SmallVec::new(),
            known: None,
            guesses: false,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub metres: f32,
    pub first_crossing: Option<Crossing>,
    /// It starts inside a danger and goes deeper in, there being no other way.
    pub is_desperate: bool,
}

/// Told of each portal that the result depends on, and whether that is the door of a side region.
pub(crate) type Heed<'a> = &'a dyn Fn(PortalHandle, bool);

struct Query<'a> {
    map: &'a Map,
    tables: &'a Tables,
    traveller: &'a Traveller,
    to: Location,
    heed: Heed<'a>,
}

impl Map {
    pub fn route(
        &self,
        tables: &Tables,
        traveller: &Traveller,
        to: Location,
        heed: Heed<'_>,
    ) -> Option<Route> {
        self.with_way_out(traveller, |outside, is_desperate| {
            let route = Query { map: self, tables, traveller: outside, to, heed }.run()?;
            let metres = traveller.from.distance(outside.from) + route.metres;
            Some(Route { metres, is_desperate, ..route })
        })
    }

    /// Finds the points of a walk within the traveller's area. Returns its length, if there is a way.
    pub fn find_corners(
        &self,
        traveller: &Traveller,
        to: Vec3,
        corners: &mut Corners,
    ) -> Option<f32> {
        corners.clear();
        self.with_way_out(traveller, |outside, _| {
            let Traveller { from, on_path, ref hazards, .. } = *outside;
            let metres_left = self.leg(Leg { from, on_path, to, hazards }, Some(corners))?;
            if from != traveller.from {
                corners.push(Corner { at: from.position, metres_left, on_path: None });
            }
            Some(traveller.from.distance(from) + metres_left)
        })
    }

    /// For a traveller inside a danger, tries in turn: straight out of it and then round it; no nearer
    /// to its centre; and, in desperation, through it.
    fn with_way_out<T>(
        &self,
        traveller: &Traveller,
        mut attempt: impl FnMut(&Traveller, bool) -> Option<T>,
    ) -> Option<T> {
        let from = traveller.from;
        let Some(&hazard) = traveller.hazards.iter().find(|hazard| hazard.contains(from)) else {
            return attempt(traveller, false);
        };
        let mut other = Traveller { known: None, ..traveller.clone() };
        let away = self.level(from.position - hazard.centre.position).normalized();
        let depth = hazard.radius - self.level(from.position - hazard.centre.position).length();
        let outside = from.position + away * (depth + STEP_OUT_METRES);
        if away != Vec3::ZERO && self.is_straight(from, outside) {
            let outside = Traveller { from: Location::new(from.area, outside), ..other.clone() };
            if let Some(found) = attempt(&outside, false) {
                return Some(found);
            }
        }
        for hazard in &mut other.hazards {
            hazard.radius = hazard.radius.min(0.9 * hazard.centre.distance(from));
        }
        attempt(&other, false).or_else(|| {
            other.hazards =
                traveller.hazards.iter().filter(|it| !it.contains(from)).copied().collect();
            attempt(&other, true)
        })
    }
}

impl Query<'_> {
    fn run(&self) -> Option<Route> {
        let (map, from) = (self.map, self.traveller.from);
        let direct = || {
            let metres = (from.area == self.to.area).then(|| self.leg(END, END))??;
            Some(Route { metres, first_crossing: None, is_desperate: false })
        };
        if map.doors().count(from.area) == 0 || from.area == self.to.area && map.is_open(from.area)
        {
            return direct();
        }
        let Some((start, goal)) = map.region(from).zip(map.region(self.to)) else {
            return direct();
        };
        map.memory.through_portals.with(|search| self.search(search, [start, goal]))
    }

    fn location(&self, mouth: MouthId, end: Location) -> Location {
        if mouth == END { end } else { self.map.doors().location(mouth) }
    }

    fn leg(&self, from: MouthId, to: MouthId) -> Option<f32> {
        let Traveller { on_path, known, ref hazards, .. } = *self.traveller;
        let within_region = [from, to] != [END; 2];
        let (is_first, to) = (from == END, self.location(to, self.to).position);
        let from = self.location(from, self.traveller.from);
        let known = known.filter(|known| is_first && known.0 == to).map(|known| known.1);
        let on_path = on_path.filter(|_| is_first);
        let is_meshed =
            || self.map.terrain(from.area).is_some_and(|it| it.surface() != Surface::Waypoints);
        if self.traveller.guesses && hazards.is_empty() && is_meshed() {
            // A search among portals keeps to one region, in which every leg can be walked.
            let is_joined = || {
                self.map.component(from).is_some_and(|own| {
                    self.map.component(Location::new(from.area, to)) == Some(own)
                })
            };
            return (within_region || is_joined())
                .then(|| USUAL_DETOUR * from.position.distance(to));
        }
        known.or_else(|| self.map.leg(Leg { from, on_path, to, hazards }, None))
    }

    fn search(&self, search: &mut Search, ends @ [start, _]: [RegionId; 2]) -> Option<Route> {
        let (map, regions) = (self.map, self.map.regions());
        let mouths = &map.doors().mouths;
        search.begin(mouths.len());
        self.expand(search, ends, start, (END, END, 0.0));
        while let Some(step) = search.pop() {
            map.memory.count(1);
            let metres = f32::from_bits(step.metres);
            if step.is_guessed {
                let is_open = step.to == END || self.is_open(step.to);
                if let Some(leg) = is_open.then(|| self.leg(step.from, step.to)).flatten() {
                    let metres = (f32::from_bits(step.before) + leg).to_bits();
                    search.push(Step { metres, is_guessed: false, ..step });
                }
            } else if step.to == END {
                let first_crossing = mouths.get(step.first as usize).map(|mouth| mouth.crossing);
                return Some(Route { metres, first_crossing, is_desperate: false });
            } else {
                search.settle(step.to);
                let kind = map.portals()[mouths[step.to as usize].crossing.portal].kind;
                let beyond = (step.to ^ 1, step.first, metres + self.tables.portals[kind].cost);
                self.expand(search, ends, regions.of_mouth(step.to ^ 1)?, beyond);
            }
        }
        None
    }

    /// Adds the walks within a region from the mouth `from`, which was reached after `before` metres.
    fn expand(
        &self,
        search: &mut Search,
        [start, goal]: [RegionId; 2],
        id: RegionId,
        (from, first, before): (MouthId, MouthId, f32),
    ) {
        let regions = self.map.regions();
        let (region, here) = (regions.get(id), self.location(from, self.traveller.from));
        let is_goal_within = regions.lineage(goal).any(|other| other == id);
        let ways_out =
            region.ways_out.iter().filter(|_| !is_goal_within || region.ways_out.len() > 1);
        let sides = regions.lineage(start).chain(regions.lineage(goal)).map(|it| regions.get(it));
        let ways_in = sides.filter(|side| side.parent == Some(id)).flat_map(|side| &side.ways_out);
        let mouths = ways_out.chain(&region.ways_through).copied().chain(ways_in.map(|it| it ^ 1));
        for to in mouths.filter(|to| *to != from).chain((id == goal).then_some(END)) {
            let metres = (before + here.distance(self.location(to, self.to))).to_bits();
            let first = if from == END { to } else { first };
            search.push(Step {
                metres,
                is_guessed: true,
                first,
                to,
                from,
                before: before.to_bits(),
            });
        }
    }

    fn is_open(&self, mouth: MouthId) -> bool {
        let Crossing { portal: handle, from_end } =
            self.map.doors().mouths[mouth as usize].crossing;
        let portal = &self.map.portals()[handle];
        (self.heed)(handle, self.map.regions().is_side_door(handle));
        portal.enabled
            && (from_end == 0 || !self.tables.portals[portal.kind].one_way)
            && !self.traveller.barred.bars(self.tables, handle, portal.kind)
    }
}
