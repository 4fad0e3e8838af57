//! The lower level of a route: the way between two points of one area, over whatever ground it has.

use serde::Serialize;
use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::graph::{Graph, NodeId};
use super::hazard::{self, Hazard};
use super::map::Map;
use super::memory::Found;
use super::mesh::Hindrances;
use super::plane::Point;
use super::terrain::{Surface, Terrain};
use crate::geometry::{Location, Vec3};
use crate::handle::WaypointHandle;
use crate::ids::Id;
use crate::lists::List;

/// A point within this many metres of a path counts as on it: a hosted body follows no line exactly.
const BESIDE_PATH: f32 = 0.5;
/// A point that is this near to the straight way between its neighbours is left out.
const NO_BEND: f32 = 0.02;

/// The path between two waypoints that somebody is on.
pub(crate) type OnPath = Option<[WaypointHandle; 2]>;

/// A point at which a walk turns or ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Corner {
    pub at: Vec3,
    /// From here to the end of the walk, with costs.
    pub metres_left: f32,
    /// The path that leads here.
    pub on_path: OnPath,
}

/// The points of a walk in reverse: its end comes first, and the next point to make for comes last.
pub(crate) type Corners = List<Corner>;

#[derive(Clone, Copy)]
pub(super) struct Leg<'a> {
    pub from: Location,
    /// Needed because the nearest waypoint may lie behind a wall.
    pub on_path: OnPath,
    pub to: Vec3,
    pub hazards: &'a [Hazard],
}

impl Leg<'_> {
    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        hazard::is_clear(self.hazards, self.from.area, from, to)
    }

    /// A hash of the ground, of the dangers on it, and of these words.
    fn query(&self, terrain: &Terrain, words: &[u32]) -> u64 {
        let hazards = self.hazards.iter().filter(|it| it.centre.area == self.from.area);
        let seed = hazards.fold(terrain.revision, |seed, Hazard { centre, radius }| {
            let Vec3 { x, y, z } = centre.position;
            xxh3_64_with_seed(bytemuck::bytes_of(&[x, y, z, *radius]), seed)
        });
        xxh3_64_with_seed(
            bytemuck::cast_slice(words),
            seed ^ u64::from(self.from.area.index()) << 48,
        )
    }
}

impl Map {
    /// The leg's length with its costs, if there is a way. Its points are added to `corners`, if given.
    pub(super) fn leg(&self, leg: Leg<'_>, corners: Option<&mut Corners>) -> Option<f32> {
        let Leg { from, to, hazards, .. } = leg;
        match self.terrain(from.area) {
            Some(terrain) if terrain.surface() == Surface::Waypoints => {
                self.leg_over_waypoints(terrain, leg, corners)
            }
            Some(terrain) if from.position != to => match corners {
                Some(corners) => self.leg_over_mesh(terrain, leg, Some(corners)),
                None => {
                    let ends = [from.position, to].map(<[f32; 3]>::from);
                    let query = leg.query(terrain, bytemuck::cast_slice(&ends));
                    let search =
                        || Found { metres: self.leg_over_mesh(terrain, leg, None), second: 0 };
                    self.memory.remembered(query, search).metres
                }
            },
            _ => {
                let (metres, next) = hazard::cross(hazards, from.area, from.position, to)?;
                if let Some(corners) = corners {
                    add(corners, to, 0.0);
                    add(corners, next, next.distance(to));
                }
                Some(metres)
            }
        }
    }

    fn leg_over_mesh(
        &self,
        terrain: &Terrain,
        leg: Leg<'_>,
        corners: Option<&mut Corners>,
    ) -> Option<f32> {
        let (Leg { from, to, hazards, .. }, up) = (leg, self.up());
        // A search would look through the whole mesh before it gave up.
        if !leg.is_clear(to, to) {
            return None;
        }
        let (mesh, ends) = (terrain.mesh(up), [from.position, to]);
        let footings = [terrain.footing(ends[0], up)?, terrain.footing(ends[1], up)?];
        // Level ground is walked at the walker's own height, which may be that of a body's centre.
        let own_height = Point::new(from.position, up).height;
        let place = |point: Point| {
            if mesh.is_level() { Point { height: own_height, ..point } } else { point }.position(up)
        };
        let near = hazards.iter().filter(|hazard| hazard.centre.area == from.area);
        let bends: SmallVec<[_; 16]> = (near.clone().flat_map(|hazard| hazard.bends(up)))
            .filter_map(|bend| terrain.footing(bend, up))
            .collect();
        let is_clear = |one, other| leg.is_clear(place(one), place(other));
        let is_clear = Some(&is_clear as &dyn Fn(_, _) -> _).filter(|_| near.count() > 0);
        // An end that is off the mesh is joined to it by a straight line.
        let [on, off] =
            [0, 1].map(|end| (footings[end].at - Point::new(ends[end], up)).length() as f32);
        self.memory.over_meshes.with(|search| {
            let found = search.run(mesh, footings, &Hindrances { bends: &bends, is_clear });
            self.memory.count(search.work());
            let length = found?;
            if let Some(corners) = corners {
                let first = corners.len();
                add(corners, to, 0.0);
                search.trace(mesh, |point, metres| {
                    let is_own_end =
                        |end: Vec3| (point - Point::new(end, up)).length() < NO_BEND.into();
                    if !ends.into_iter().any(is_own_end) {
                        straighten(corners, first, place(point));
                        add(corners, place(point), (length - metres) as f32 + off);
                    }
                });
                straighten(corners, first, from.position);
            }
            Some((on + length as f32 + off).max(from.position.distance(to)))
        })
    }

    fn leg_over_waypoints(
        &self,
        terrain: &Terrain,
        leg: Leg<'_>,
        corners: Option<&mut Corners>,
    ) -> Option<f32> {
        let Leg { from, to, .. } = leg;
        let (graph, here) = (terrain.graph(self.waypoints()), from.position);
        let last = self.nearest_node(terrain, Location::new(from.area, to));
        let mut firsts = ends_of_path(graph, leg.on_path);
        if firsts.is_empty() {
            firsts.push(self.nearest_node(terrain, from));
        }
        let is_direct = match firsts[..] {
            [one, other] => {
                to.distance_to_segment(graph.position(one), graph.position(other)) < BESIDE_PATH
            }
            _ => firsts[0] == last,
        };
        if is_direct && leg.is_clear(here, to) && self.walls_between(from, to) == 0 {
            corners.into_iter().for_each(|corners| add(corners, to, 0.0));
            return Some(here.distance(to));
        }
        let off = Some(graph.position(last)).filter(|at| leg.is_clear(*at, to))?.distance(to);
        let by_way_of = |&first: &NodeId| {
            let start = Some(graph.position(first)).filter(|at| leg.is_clear(here, *at))?;
            let search = || self.search_graph(terrain, leg, [first, last], |_| {});
            let Found { metres, second } =
                self.memory.remembered(leg.query(terrain, &[first, last]), search);
            // Measure straight to the second node, or the route would grow as a body that cuts the
            // corner leaves the first node.
            let next = graph.position(second);
            let is_under_way = first != second
                && (here == start
                    || leg.on_path.is_none()
                        && here.distance_to_segment(start, next) < BESIDE_PATH);
            Some((here.distance(next) + metres? - start.distance(next) + off, first, is_under_way))
        };
        let (metres, first, is_under_way) =
            firsts.iter().filter_map(by_way_of).min_by(|a, b| a.0.total_cmp(&b.0))?;
        if let Some(corners) = corners {
            add(corners, to, 0.0);
            let mut whole = None;
            self.search_graph(terrain, leg, [first, last], |(node, metres, previous)| {
                let at = graph.position(node);
                let path = previous.map(|it| [it, node].map(|it| graph.handles[it as usize]));
                let metres_left = *whole.get_or_insert(metres) - metres + off;
                if previous.is_some() || !is_under_way {
                    corners.pop_if_at(at);
                    corners.push(Corner { at, metres_left, on_path: path.or(leg.on_path) });
                }
            });
        }
        Some(metres)
    }

    /// The node that a place belongs to. The same few places are asked about again and again.
    pub(super) fn nearest_node(&self, terrain: &Terrain, at: Location) -> NodeId {
        let Vec3 { x, y, z } = at.position;
        let query = xxh3_64_with_seed(bytemuck::bytes_of(&[x, y, z]), !terrain.revision);
        let search =
            || terrain.nearest_node(terrain.graph(self.waypoints()), at.position, self.up());
        self.memory.remembered(query, || Found { metres: None, second: search() }).second
    }

    /// `visit` gets each node from the last back, the metres up to it, and the node before it.
    fn search_graph(
        &self,
        terrain: &Terrain,
        leg: Leg<'_>,
        ends: [NodeId; 2],
        mut visit: impl FnMut((NodeId, f32, Option<NodeId>)),
    ) -> Found {
        let (graph, query) = (terrain.graph(self.waypoints()), leg.query(terrain, &ends));
        self.memory.over_graphs.with(|search| {
            let is_clear = |from, to| leg.is_clear(graph.position(from), graph.position(to));
            let (metres, mut second) = (search.run(query, graph, ends, is_clear), ends[1]);
            self.memory.count(search.work);
            let mut nodes = metres.iter().flat_map(|_| search.trace(ends[1])).peekable();
            while let Some((node, metres)) = nodes.next() {
                let previous = nodes.peek().map(|previous| previous.0);
                second = if previous.is_some() { node } else { second };
                visit((node, metres, previous));
            }
            Found { metres, second }
        })
    }
}

/// The nodes that one who is on a path can make for. If the path has been removed, a wall now stands
/// across it, and the only way is back.
fn ends_of_path(graph: &Graph, on_path: OnPath) -> SmallVec<[NodeId; 2]> {
    let [Some(behind), ahead] = on_path.map_or([None; 2], |ends| ends.map(|end| graph.id(end)))
    else {
        return SmallVec::new();
    };
    let ahead = ahead.filter(|ahead| graph.edges_of(behind).iter().any(|edge| edge.0 == *ahead));
    [behind].into_iter().chain(ahead).collect()
}

fn add(corners: &mut Corners, at: Vec3, metres_left: f32) {
    if corners.last().is_none_or(|last| last.at != at) {
        corners.push(Corner { at, metres_left, on_path: None });
    }
}

/// Drops the corners added since `first` at which a way that comes from `before` would not bend.
fn straighten(corners: &mut Corners, first: usize, before: Vec3) {
    while let [.., after, corner] = corners[first..]
        && corner.at.distance_to_segment(before, after.at) < NO_BEND
    {
        corners.pop();
    }
}

impl Corners {
    fn pop_if_at(&mut self, at: Vec3) {
        if self.last().is_some_and(|last| last.at == at) {
            self.pop();
        }
    }
}
