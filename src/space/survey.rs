//! Questions about the ground that need no route: where one can stand, and what lies between.

use std::f32::consts::TAU;
use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::leg::Leg;
use super::map::Map;
use super::mesh::CellId;
use super::plane::Point;
use super::reach::Reach;
use super::regions::RegionId;
use super::terrain::{Surface, Terrain};
use crate::geometry::{Location, Vec3};
use crate::handle::{PortalHandle, WaypointHandle};
use crate::ids::AreaId;
use crate::scenario::Tables;

/// A point this near to the height of a mesh keeps its own. Baked meshes float above the floor.
const ON_LEVEL_METRES: f64 = 0.55;

/// What is needed to bound the length of the routes that start in an area.
#[derive(Clone, Copy)]
pub(crate) struct Ground {
    /// Every route within the area is a straight line.
    pub is_open: bool,
    /// The centre and radius of a ball round the mouths of all its portals.
    pub mouths: Option<(Vec3, f32)>,
    /// The most that portals can take off the straight line between two points of the area.
    pub short_cut: f32,
}

impl Map {
    #[inline]
    pub fn ground(&self, area: AreaId) -> Ground {
        let (is_open, mouths) = (self.is_open(area), self.doors().of(area).ball);
        let has_short_cuts = !is_open && mouths.is_some_and(|(_, radius)| radius > 0.0);
        let short_cut = if has_short_cuts { self.regions().short_cuts[area] } else { 0.0 };
        Ground { is_open, mouths, short_cut }
    }

    /// Whether every route within the area is a straight line.
    #[inline]
    pub fn is_open(&self, area: AreaId) -> bool {
        self.terrain(area).is_none() && !self.doors().of(area).has_inner
    }

    pub fn has_waypoints(&self, area: AreaId) -> bool {
        self.terrain(area).is_some_and(|terrain| terrain.surface() == Surface::Waypoints)
    }

    /// The area's terrain, if walks there are found over a mesh.
    #[inline]
    fn meshed(&self, area: AreaId) -> Option<&Terrain> {
        self.terrain(area).filter(|terrain| terrain.surface() != Surface::Waypoints)
    }

    pub fn has_floor(&self, area: AreaId) -> bool {
        self.terrain(area).is_some_and(|terrain| terrain.surface() == Surface::Floor)
    }

    pub fn has_mesh(&self, area: AreaId) -> bool {
        self.meshed(area).is_some()
    }

    /// Whether a step changes the length of a route from here by no more than the step.
    pub fn has_smooth_routes(&self, area: AreaId) -> bool {
        self.meshed(area).is_none_or(|terrain| terrain.mesh(self.up()).is_exact())
    }

    /// The corners and the cost of each convex cell of an area's mesh.
    pub fn cells(&self, area: AreaId) -> impl Iterator<Item = (Vec<Vec3>, f32)> {
        let up = self.up();
        let outlines = self.meshed(area).into_iter().flat_map(move |it| it.mesh(up).outlines());
        outlines.map(move |(corners, cost)| {
            (corners.iter().map(|it| it.position(up)).collect(), cost as f32)
        })
    }

    /// A direction without its part that points up.
    pub fn level(&self, direction: Vec3) -> Vec3 {
        let [across, along, _] = self.up().split(direction);
        self.up().join([across, along, 0.0])
    }

    /// A level direction, a share of a full turn from the first axis of the ground.
    pub fn bearing(&self, turns: f32) -> Vec3 {
        let (sine, cosine) = libm::sincosf(TAU * turns);
        self.up().join([cosine, sine, 0.0])
    }

    /// A level direction, turned by a share of a full turn.
    pub fn turned(&self, direction: Vec3, turns: f32) -> Vec3 {
        let [across, along, _] = self.up().split(direction);
        if turns == 0.0 {
            direction
        } else {
            self.bearing(libm::atan2f(along, across) / TAU + turns)
        }
    }

    /// Places that can be walked between without a portal have the same. None where all is blocked.
    pub(super) fn component(&self, at: Location) -> Option<u32> {
        match self.terrain(at.area) {
            None => Some(0),
            Some(terrain) if terrain.surface() == Surface::Waypoints => {
                let graph = terrain.graph(self.waypoints());
                Some(graph.nodes[self.nearest_node(terrain, at) as usize].component)
            }
            Some(terrain) => terrain.footing(at.position, self.up()).map(|it| it.component),
        }
    }

    /// None if no portal can be walked to from there.
    pub(super) fn region(&self, at: Location) -> Option<RegionId> {
        self.regions().find(at.area, self.component(at)?)
    }

    /// If only routes that start or end behind a door can take it: the areas that lie there.
    pub fn areas_behind(&self, portal: PortalHandle) -> Option<SmallVec<[AreaId; 8]>> {
        self.regions().areas_behind(portal)
    }

    /// The areas that can be got to, while a mask of the guarded kinds of portal is shut.
    pub fn reach(&self, tables: &Tables, from: AreaId, kinds: u64) -> Reach {
        self.reaches.get(self.portals(), tables, from, kinds)
    }

    /// How many nodes all searches for routes have looked at.
    pub fn nodes_searched(&self) -> u64 {
        self.memory.searched()
    }

    /// False only if it is sure that no route joins the two.
    pub fn may_be_joined(&self, from: Location, to: Location) -> bool {
        from.area == to.area && self.component(from) == self.component(to)
            || [from, to].iter().all(|end| self.region(*end).is_some())
    }

    /// The waypoint at which a route from this location starts, in an area that has waypoints.
    pub fn nearest_waypoint(&self, to: Location) -> Option<WaypointHandle> {
        let terrain = self.terrain(to.area).filter(|it| it.surface() == Surface::Waypoints)?;
        let graph = terrain.graph(self.waypoints());
        Some(graph.handles[self.nearest_node(terrain, to) as usize])
    }

    /// Visits the waypoints of an area, the nearest to `at` first.
    pub fn waypoints_around(
        &self,
        at: Location,
        mut visit: impl FnMut(Location) -> ControlFlow<()>,
    ) {
        let Some(terrain) = self.terrain(at.area) else { return };
        let graph = terrain.graph(self.waypoints());
        terrain.nodes_around(graph, at.position, |node| {
            visit(Location::new(at.area, graph.position(node)))
        });
    }

    /// The nearest point that can be stood on. Only a mesh says that any cannot.
    #[inline]
    pub fn nearest_ground(&self, to: Location) -> Location {
        let (Some(terrain), up) = (self.meshed(to.area), self.up()) else { return to };
        let Some(footing) = terrain.footing(to.position, up) else { return to };
        let own = Point::new(to.position, up);
        let is_on_level = terrain.surface() == Surface::Obstacles
            || (footing.at.height - own.height).abs() < ON_LEVEL_METRES;
        let height = if is_on_level { own.height } else { footing.at.height };
        Location::new(to.area, Point { height, ..footing.at }.position(up))
    }

    /// The nearest point of an area's mesh, at the mesh's own height if it has one.
    /// `cell` is looked in first, and is set to where the point was found.
    pub fn foothold(&self, area: AreaId, near: Point, cell: &mut CellId) -> Option<Point> {
        let (terrain, up) = (self.meshed(area)?, self.up());
        let position = near.position(up);
        let at = terrain.mesh(up).under(*cell, terrain.project(position, up)).or_else(|| {
            terrain.footing(position, up).inspect(|it| *cell = it.cell).map(|it| it.at)
        })?;
        Some(if terrain.surface() == Surface::Floor {
            at
        } else {
            Point { height: near.height, ..at }
        })
    }

    /// The metres of the walk between two points of one area, with its costs, for one who fears nothing.
    pub fn walk(&self, from: Location, to: Vec3) -> Option<f32> {
        self.leg(Leg { from, on_path: None, to, hazards: &[] }, None)
    }

    /// Whether the straight way is known to be walkable.
    pub(super) fn is_straight(&self, from: Location, to: Vec3) -> bool {
        let to = Location::new(from.area, to);
        self.terrain(from.area).is_none()
            || self.has_mesh(from.area)
                && self.nearest_ground(to) == to
                && self
                    .walk(from, to.position)
                    .is_some_and(|metres| metres <= 1.01 * from.distance(to))
    }

    #[inline]
    pub fn may_have_walls(&self, area: AreaId) -> bool {
        self.terrain(area).is_some_and(Terrain::may_have_walls)
    }

    /// How many walls stand between two points of one area.
    #[inline]
    pub fn walls_between(&self, from: Location, to: Vec3) -> u32 {
        self.terrain(from.area).filter(|terrain| terrain.may_have_walls()).map_or(0, |terrain| {
            let up = self.up();
            terrain.count_walls(Point::new(from.position, up), Point::new(to, up), up)
        })
    }
}
