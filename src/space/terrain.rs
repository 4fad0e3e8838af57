//! The ground of one area as it was given, and what is derived from it when that is first needed.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::sync::OnceLock;

use parking_lot::Mutex;
use rstar::RTree;
use serde::Serialize;

use super::graph::{Graph, NodeId};
use super::mesh::{Footing, Mesh, Part, Shape, chunks_of_grid, chunks_of_tile};
use super::nearest::{Extent, Site, outward};
use super::plane::Point;
use super::walls::{WallTree, count_in_tiles};
use super::ways::Waypoint;
use crate::geometry::Vec3;
use crate::ground::{Polygon, Tiles, Up, Wall};
use crate::handle::{Arena, Handle, WaypointHandle};

/// Polygons and walls are replaced a piece at a time. The scenario's own are this piece, and the
/// game's pieces count on from it.
pub(crate) const SCENARIO_PIECE: u64 = 0;

/// Of the waypoints that are nearest to a place, so many may be passed over for being behind a wall.
const HIDDEN_WAYPOINTS: usize = 16;

/// What walks in an area are found over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Surface {
    /// Endless ground, less what walls and holes take out of it. Heights do not count.
    Obstacles,
    Waypoints,
    /// Tiles, or polygons of which some cost 1.
    Floor,
}

#[derive(Default, Serialize)]
pub(crate) struct Terrain {
    tiles: Option<Tiles>,
    polygons: BTreeMap<u64, Vec<Polygon>>,
    walls: BTreeMap<u64, Vec<Wall>>,
    #[serde(skip)]
    waypoints: BTreeMap<usize, WaypointHandle>,
    /// The pieces that have a polygon of cost 1.
    #[serde(skip)]
    floors: BTreeSet<u64>,
    /// Differs after every edit, in every area, so that the cache of lengths needs no clearing.
    #[serde(skip)]
    pub(super) revision: u64,
    #[serde(skip)]
    derived: Derived,
}

#[derive(Default)]
struct Derived {
    mesh: OnceLock<Mesh>,
    /// The mesh as it was before the latest edits, and the parts that they changed.
    outdated: Mutex<Option<(Mesh, BTreeSet<Part>)>>,
    walls: OnceLock<WallTree>,
    graph: OnceLock<Graph>,
    waypoints: OnceLock<RTree<Site<NodeId>>>,
}

impl Terrain {
    pub fn tiles(&self) -> Option<&Tiles> {
        self.tiles.as_ref()
    }

    pub fn polygons(&self) -> &BTreeMap<u64, Vec<Polygon>> {
        &self.polygons
    }

    pub fn walls(&self) -> &BTreeMap<u64, Vec<Wall>> {
        &self.walls
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.may_have_walls() && self.polygons.is_empty() && self.waypoints.is_empty()
    }

    #[inline]
    pub(super) fn may_have_walls(&self) -> bool {
        self.tiles.is_some() || !self.walls.is_empty()
    }

    #[inline]
    pub(super) fn surface(&self) -> Surface {
        if self.tiles.is_some() || !self.floors.is_empty() {
            Surface::Floor
        } else if self.waypoints.is_empty() {
            Surface::Obstacles
        } else {
            Surface::Waypoints
        }
    }

    pub(super) fn set_tiles(&mut self, tiles: Option<Tiles>) {
        self.tiles = tiles;
        self.forget_shapes();
    }

    /// The tile must exist.
    pub(super) fn set_tile(&mut self, column: u32, row: u32, cost: f32) {
        let Some(tiles) = &mut self.tiles else { return };
        tiles.costs[row as usize * tiles.columns as usize + column as usize] = cost;
        chunks_of_tile(column, row).into_iter().for_each(|chunk| self.outdate(chunk));
    }

    pub(super) fn set_polygons(&mut self, piece: u64, polygons: Vec<Polygon>) {
        let before = self.surface();
        self.floors.remove(&piece);
        self.floors.extend(polygons.iter().any(|it| it.cost == 1.0).then_some(piece));
        replace(&mut self.polygons, piece, polygons);
        if self.surface() == before {
            self.outdate(Part::Polygons(piece))
        } else {
            self.forget_shapes()
        }
    }

    pub(super) fn set_walls(&mut self, piece: u64, walls: Vec<Wall>) {
        replace(&mut self.walls, piece, walls);
        self.derived.walls.take();
        self.outdate(Part::Walls(piece));
    }

    pub(super) fn set_waypoint(&mut self, waypoint: WaypointHandle, is_here: bool) {
        self.waypoints.remove(&waypoint.index());
        self.waypoints.extend(is_here.then_some((waypoint.index(), waypoint)));
        self.derived.waypoints.take();
        self.forget_paths();
    }

    pub(super) fn forget_paths(&mut self) {
        self.derived.graph.take();
    }

    pub(super) fn forget_shapes(&mut self) {
        let Derived { mesh, outdated, walls, .. } = &mut self.derived;
        (*mesh, *outdated, *walls) = Default::default();
    }

    fn outdate(&mut self, part: Part) {
        let outdated = self.derived.outdated.get_mut();
        if let Some(mesh) = self.derived.mesh.take() {
            *outdated = Some((mesh, BTreeSet::new()));
        }
        outdated.iter_mut().for_each(|(_, parts)| _ = parts.insert(part));
    }

    /// A position as the mesh has it.
    #[inline]
    pub(super) fn project(&self, position: Vec3, up: Up) -> Point {
        let point = Point::new(position, up);
        if self.surface() == Surface::Floor { point } else { Point::level(point.x, point.y) }
    }

    pub(super) fn mesh(&self, up: Up) -> &Mesh {
        self.derived.mesh.get_or_init(|| {
            let (mut mesh, parts) = self.derived.outdated.lock().take().unwrap_or_else(|| {
                let open = (self.surface() != Surface::Floor).then_some(Part::Open);
                let parts = (open.into_iter().chain(self.tiles.iter().flat_map(chunks_of_grid)))
                    .chain(self.polygons.keys().copied().map(Part::Polygons))
                    .chain(self.walls.keys().copied().map(Part::Walls));
                (Mesh::default(), parts.collect())
            });
            mesh.replace(parts.into_iter().map(|part| (part, self.shapes(part, up))));
            mesh
        })
    }

    fn shapes(&self, part: Part, up: Up) -> Vec<Shape> {
        let project = |position| self.project(position, up);
        let shapes = match part {
            Part::Open => Some(Shape::of_open_ground()),
            Part::Tiles(chunk) => self.tiles.as_ref().map(|it| Shape::of_chunk(it, chunk, up)),
            Part::Polygons(piece) => {
                self.polygons.get(&piece).map(|it| Shape::of_polygons(it, project))
            }
            Part::Walls(piece) => self.walls.get(&piece).map(|it| Shape::of_walls(it, project)),
        };
        shapes.unwrap_or_default()
    }

    /// The nearest point of the mesh, on this side of any wall. None if all is blocked.
    pub(super) fn footing(&self, position: Vec3, up: Up) -> Option<Footing> {
        let point = Point::new(position, up);
        let is_walled_off =
            |at| self.count_walls(point, Point { height: point.height, ..at }, up) > 0;
        self.mesh(up).footing(self.project(position, up), is_walled_off)
    }

    pub(super) fn count_walls(&self, from: Point, to: Point, up: Up) -> u32 {
        let in_tiles = self.tiles.as_ref().map_or(0, |tiles| count_in_tiles(tiles, up, from, to));
        if self.walls.is_empty() {
            return in_tiles;
        }
        let tree =
            self.derived.walls.get_or_init(|| WallTree::new(self.walls.values().flatten(), up));
        in_tiles + tree.count(from, to)
    }

    pub(super) fn graph(&self, all: &Arena<WaypointHandle, Waypoint>) -> &Graph {
        self.derived
            .graph
            .get_or_init(|| Graph::new(self.waypoints.values().copied().collect(), all))
    }

    /// Visits the nodes of the graph, nearest first. Ties go to the waypoint with the lowest index.
    pub(super) fn nodes_around(
        &self,
        graph: &Graph,
        position: Vec3,
        mut visit: impl FnMut(NodeId) -> ControlFlow<()>,
    ) {
        let tree = self.derived.waypoints.get_or_init(|| {
            let sites = graph.nodes.iter().zip(0..).map(|(node, id)| Site::new(node.position, id));
            RTree::bulk_load(sites.collect())
        });
        outward(tree, Extent::around(position), |_, node| visit(node));
    }

    /// The node that a place belongs to: the nearest that is not behind a wall.
    pub(super) fn nearest_node(&self, graph: &Graph, position: Vec3, up: Up) -> NodeId {
        let (mut nearest, mut tried) = (0, 0);
        self.nodes_around(graph, position, |node| {
            let [from, to] = [position, graph.position(node)].map(|it| Point::new(it, up));
            let is_in_view = self.count_walls(from, to, up) == 0;
            if is_in_view || tried == 0 {
                nearest = node;
            }
            tried += 1;
            if is_in_view || tried > HIDDEN_WAYPOINTS {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        nearest
    }
}

fn replace<T>(pieces: &mut BTreeMap<u64, Vec<T>>, piece: u64, items: Vec<T>) {
    if items.is_empty() {
        pieces.remove(&piece);
    } else {
        pieces.insert(piece, items);
    }
}
