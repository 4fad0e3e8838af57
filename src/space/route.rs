//! The way from anywhere to anywhere: onto the graph, along it, and off it again.

use smallvec::SmallVec;

use super::graph::{Graph, Role};
use super::hazard::{self, Hazard};
use super::map::Map;
use super::path::Path;
use super::path_memory::NodeId;
use super::ways::{Barred, Crossing};
use crate::geometry::{Location, Vec3};
use crate::handle::WaypointHandle;
use crate::scenario::Tables;

/// A point within this many metres of a node counts as at the node.
const AT_NODE: f32 = 1e-3;
/// A point within this many metres of a path counts as on it: a hosted body follows no line
/// exactly.
const BESIDE_PATH: f32 = 0.5;

#[derive(Clone)]
pub(crate) struct Traveller {
    pub from: Location,
    /// The path that the traveller is on. Needed because the nearest waypoint may lie behind a
    /// wall.
    pub on_path: Option<[WaypointHandle; 2]>,
    pub barred: Barred,
    pub hazards: SmallVec<[Hazard; 4]>,
}

#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub metres: f32,
    /// The first point to make for.
    pub next: Vec3,
    /// The path that leads to `next`.
    pub on_path: Option<[WaypointHandle; 2]>,
    pub first_crossing: Option<Crossing>,
}

impl Route {
    fn direct((metres, next): (f32, Vec3)) -> Self {
        Self { metres, next, on_path: None, first_crossing: None }
    }
}

/// A node by which a location joins the graph, the metres between them, and the point to make for.
type Access = (NodeId, f32, Vec3);

impl Map {
    pub fn route(&self, tables: &Tables, traveller: &Traveller, to: Location) -> Option<Route> {
        let encloses = |hazard: &Hazard| hazard.contains(traveller.from);
        if !traveller.hazards.iter().any(encloses) {
            return self.route_outside_hazards(tables, traveller, to);
        }
        // A traveller inside a danger goes no nearer to its centre, unless there is no other way
        // out.
        let mut cautious = traveller.clone();
        for hazard in &mut cautious.hazards {
            hazard.radius = hazard.radius.min(0.9 * hazard.centre.distance(traveller.from));
        }
        let mut desperate = traveller.clone();
        desperate.hazards.retain(|hazard| !encloses(hazard));
        [cautious, desperate].iter().find_map(|each| self.route_outside_hazards(tables, each, to))
    }

    /// Every point on the way to somewhere in the same area.
    pub fn points(&self, tables: &Tables, mut traveller: Traveller, to: Location) -> Vec<Vec3> {
        let mut points = Vec::new();
        let most = self.waypoints().len() + 2 * traveller.hazards.len() + 2;
        while let Some(route) = self.route(tables, &traveller, to)
            && route.next != to.position
            && route.next != traveller.from.position
            && points.len() < most
        {
            points.push(route.next);
            traveller.from.position = route.next;
            traveller.on_path = self.path_on_reaching(route.next, route.on_path);
        }
        points.push(to.position);
        points
    }

    /// The new `on_path` of a traveller at `point`. At an end of its path, the traveller stays with
    /// that waypoint even if another is as near.
    pub fn path_on_reaching(
        &self,
        point: Vec3,
        path: Option<[WaypointHandle; 2]>,
    ) -> Option<[WaypointHandle; 2]> {
        let is_there = |end: &WaypointHandle| {
            self.waypoints().get(*end).is_some_and(|waypoint| waypoint.location.position == point)
        };
        path?.into_iter().rfind(is_there).map(|end| [end; 2])
    }

    fn route_outside_hazards(
        &self,
        tables: &Tables,
        traveller: &Traveller,
        to: Location,
    ) -> Option<Route> {
        let Traveller { from, hazards, .. } = traveller;
        let graph = self.graph(tables);
        if from.area == to.area && graph.areas[to.area].is_open() {
            return route_on_open_ground(graph, traveller, to);
        }
        let (on, off) = (self.ways_on(graph, traveller), accesses(graph, to, hazards));
        if let ([(first, ..)], [(last, ..)]) = (&on[..], &off[..])
            && first == last
            && hazard::is_clear(hazards, to.area, from.position, to.position)
        {
            return Some(Route::direct((from.distance(to), to.position)));
        }
        let routes = on.iter().flat_map(|on| {
            off.iter().filter_map(|off| route_between(graph, traveller, [*on, *off], to))
        });
        routes.min_by(|a, b| a.metres.total_cmp(&b.metres))
    }

    fn ways_on(&self, graph: &Graph, traveller: &Traveller) -> SmallVec<[Access; 4]> {
        let Traveller { from, hazards, .. } = traveller;
        let Some((ends, behind)) =
            traveller.on_path.and_then(|ends| Some((ends, self.waypoints().get(ends[0])?)))
        else {
            return accesses(graph, *from, hazards);
        };
        // If the path has been removed, a wall now stands across it: the only way is back.
        let still_open = behind.paths.iter().any(|path| path.0 == ends[1]);
        let usable = &ends[..if still_open { 2 } else { 1 }];
        usable
            .iter()
            .filter_map(|end| straight_access(graph, *from, graph.node(*end), hazards))
            .collect()
    }
}

/// The straight way or, where that is shorter, one through the area's own portals.
fn route_on_open_ground(graph: &Graph, traveller: &Traveller, to: Location) -> Option<Route> {
    let Traveller { from, hazards, .. } = traveller;
    let mut best = hazard::cross(hazards, to.area, from.position, to.position).map(Route::direct);
    let inner = &graph.areas[to.area].inner_mouths;
    let mouths =
        |at: Location| inner.iter().filter_map(move |mouth| across_to(graph, at, *mouth, hazards));
    for ends in mouths(*from).flat_map(|on| mouths(to).map(move |off| [on, off])) {
        let to_beat = best.map_or(f32::INFINITY, |route| route.metres);
        if ends[0].1 + ends[1].1 < to_beat {
            let route = route_between(graph, traveller, ends, to);
            best = route
                .filter(|route| route.first_crossing.is_some() && route.metres < to_beat)
                .or(best);
        }
    }
    best
}

fn route_between(
    graph: &Graph,
    traveller: &Traveller,
    [on, (last, metres_off, _)]: [Access; 2],
    to: Location,
) -> Option<Route> {
    let path = graph.path(on.0, last, &traveller.barred, &traveller.hazards)?;
    let route = join_path(graph, traveller, on, path, to);
    Some(Route { metres: route.metres + metres_off, ..route })
}

fn across_to(graph: &Graph, from: Location, mouth: NodeId, hazards: &[Hazard]) -> Option<Access> {
    let to = graph.nodes[mouth].location.position;
    hazard::cross(hazards, from.area, from.position, to).map(|(metres, next)| (mouth, metres, next))
}

fn straight_access(
    graph: &Graph,
    from: Location,
    node: NodeId,
    hazards: &[Hazard],
) -> Option<Access> {
    let to = graph.nodes[node].location.position;
    hazard::is_clear(hazards, from.area, from.position, to)
        .then(|| (node, from.position.distance(to), to))
}

/// The nearest waypoint or, in an area with none, each portal's mouth.
fn accesses(graph: &Graph, at: Location, hazards: &[Hazard]) -> SmallVec<[Access; 4]> {
    if let Some(nearest) = graph.nearest_waypoint(at) {
        return straight_access(graph, at, nearest, hazards).into_iter().collect();
    }
    let mouths = graph.areas[at.area].mouths.iter();
    mouths.filter_map(|mouth| across_to(graph, at, *mouth, hazards)).collect()
}

/// Joins the traveller to the start of `path`.
fn join_path(graph: &Graph, traveller: &Traveller, on: Access, path: Path, to: Location) -> Route {
    let (first, metres_on, next) = (&graph.nodes[on.0], on.1, on.2);
    let mut route = Route {
        metres: metres_on + path.metres,
        next,
        on_path: traveller.on_path,
        first_crossing: path.first_crossing,
    };
    let at_first = metres_on < AT_NODE;
    let Some(second) = path.second.map(|node| &graph.nodes[node]) else {
        if at_first && path.first_crossing.is_none() {
            let last_stretch = hazard::cross(&traveller.hazards, to.area, next, to.position);
            (route.next, route.on_path) = (last_stretch.map_or(to.position, |way| way.1), None);
        }
        return route;
    };
    // Measure straight to the second node, or the route would grow as a body that cuts the corner
    // leaves the first node.
    let corner = metres_on + first.location.distance(second.location);
    route.metres -= corner - traveller.from.distance(second.location);
    let aside = traveller.from.position.distance_to_segment(next, second.location.position);
    let is_under_way = traveller.on_path.is_none() && aside < BESIDE_PATH;
    match (first.role, second.role) {
        (Role::Waypoint(from), Role::Waypoint(to)) if at_first || is_under_way => {
            (route.next, route.on_path) = (second.location.position, Some([from, to]));
        }
        (_, Role::Mouth) if at_first || traveller.on_path.is_none() => {
            let Location { area, position } = traveller.from;
            let way = hazard::cross(&traveller.hazards, area, position, second.location.position);
            (route.next, route.on_path) = (way.map_or(next, |way| way.1), None);
        }
        _ => {}
    }
    route
}
