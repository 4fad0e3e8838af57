//! The map as one graph. Derived from the map, and dropped when that is edited.

use std::ops::ControlFlow;

use parking_lot::Mutex;
use rstar::RTree;
use xxhash_rust::xxh3::xxh3_64;

use super::hazard::{self, Hazard};
use super::nearest::{Extent, Site, outward};
use super::path_memory::{NodeId, Paths};
use super::ways::{Barred, Crossing, Portal, Waypoint};
use crate::geometry::{Location, Vec3};
use crate::handle::{Arena, Handle, PortalHandle, WaypointHandle};
use crate::ids::{AreaId, PortalKindId, Table};
use crate::scenario::Tables;

/// Entries in the nearest-waypoint cache, for each waypoint.
const PLACES_PER_WAYPOINT: usize = 32;

#[derive(Clone, Copy)]
pub(super) enum Role {
    Waypoint(WaypointHandle),
    /// One end of a portal.
    Mouth,
}

pub(super) struct Node {
    pub location: Location,
    pub role: Role,
    walks: Vec<(NodeId, f32)>,
    pub gate: Option<Gate>,
}

/// The way through a portal from one of its mouths.
#[derive(Clone, Copy)]
pub(super) struct Gate {
    pub crossing: Crossing,
    pub to: NodeId,
    metres: f32,
    /// The bit of the portal's kind in [`Barred::kinds`]; zero if the kind has no condition.
    guard: u64,
}

#[derive(Default)]
pub(super) struct Area {
    pub waypoints: RTree<Site<NodeId>>,
    pub mouths: Vec<NodeId>,
    /// The mouths of the portals that have both ends in this area.
    pub inner_mouths: Vec<NodeId>,
    /// The centre and radius of a ball round all its mouths.
    pub mouth_ball: Option<(Vec3, f32)>,
}

impl Area {
    /// An open area has no waypoints, and so no walls.
    pub fn is_open(&self) -> bool {
        self.waypoints.size() == 0
    }
}

pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub areas: Table<AreaId, Area>,
    pub paths: Paths,
    node_of_waypoint: Vec<NodeId>,
    /// A cache of the waypoint nearest to a location, indexed by a hash of the position.
    nearest: Vec<Mutex<Option<(Location, NodeId)>>>,
}

impl Graph {
    pub fn new(
        waypoints: &Arena<WaypointHandle, Waypoint>,
        portals: &Arena<PortalHandle, Portal>,
        tables: &Tables,
    ) -> Self {
        let mut graph = Self {
            nodes: Vec::new(),
            paths: Paths::default(),
            areas: (0..tables.area_count).map(|_| Area::default()).collect(),
            node_of_waypoint: vec![0; waypoints.extent()],
            nearest: (0..PLACES_PER_WAYPOINT * waypoints.len()).map(|_| Mutex::default()).collect(),
        };
        graph.add_waypoints(waypoints);
        graph.add_portals(portals, tables);
        for area in graph.areas.iter_mut() {
            let mouths = area.mouths.iter().map(|mouth| graph.nodes[*mouth].location.position);
            area.mouth_ball = mouths.clone().next().map(|centre| {
                (centre, mouths.map(|mouth| centre.distance(mouth)).fold(0.0, f32::max))
            });
        }
        graph.paths = graph.room_for_paths();
        graph
    }

    fn add_waypoints(&mut self, waypoints: &Arena<WaypointHandle, Waypoint>) {
        let mut points: Table<AreaId, Vec<_>> = self.areas.iter().map(|_| Vec::new()).collect();
        for (node, (handle, waypoint)) in waypoints.iter().enumerate() {
            self.node_of_waypoint[handle.index()] = node;
            let Location { area, position } = waypoint.location;
            points[area].push(Site::new(position, node));
        }
        for (area, points) in self.areas.iter_mut().zip(points.iter_mut()) {
            area.waypoints = RTree::bulk_load(std::mem::take(points));
        }
        for (handle, Waypoint { location, paths, .. }) in waypoints.iter() {
            let metres = |to: WaypointHandle| location.distance(waypoints[to].location);
            let walks =
                paths.iter().map(|&(to, cost)| (self.node(to), metres(to) * cost)).collect();
            let role = Role::Waypoint(handle);
            self.nodes.push(Node { location: *location, role, walks, gate: None });
        }
    }

    fn add_portals(&mut self, portals: &Arena<PortalHandle, Portal>, tables: &Tables) {
        for (handle, portal) in portals.iter().filter(|(_, portal)| portal.enabled) {
            let kind = &tables.portals[portal.kind];
            let guard = guarded_kinds(tables).find(|(id, _)| *id == portal.kind);
            let first = self.nodes.len();
            for (end, location) in portal.ends.into_iter().enumerate() {
                let gate = (end == 0 || !kind.one_way).then_some(Gate {
                    crossing: Crossing { portal: handle, from_end: end as u8 },
                    to: first + 1 - end,
                    metres: kind.cost,
                    guard: guard.map_or(0, |(_, bit)| bit),
                });
                let mut walks = Vec::new();
                if let Some(nearest) = self.nearest_waypoint(location) {
                    let metres = location.distance(self.nodes[nearest].location);
                    walks.push((nearest, metres));
                    self.nodes[nearest].walks.push((first + end, metres));
                }
                self.nodes.push(Node { location, role: Role::Mouth, walks, gate });
                self.areas[location.area].mouths.push(first + end);
                if portal.ends[0].area == portal.ends[1].area {
                    self.areas[location.area].inner_mouths.push(first + end);
                }
            }
        }
    }

    pub fn node(&self, waypoint: WaypointHandle) -> NodeId {
        self.node_of_waypoint[waypoint.index()]
    }

    /// Ties go to the waypoint with the lowest index.
    pub fn nearest_waypoint(&self, to: Location) -> Option<NodeId> {
        let position = <[f32; 3]>::from(to.position);
        let hash = xxh3_64(bytemuck::bytes_of(&position)) as usize;
        let mut known = self.nearest[hash.checked_rem(self.nearest.len())?].lock();
        if known.is_none_or(|cached| cached.0 != to) {
            *known = None;
            outward(&self.areas[to.area].waypoints, Extent::around(to.position), |_, node| {
                *known = Some((to, node));
                ControlFlow::Break(())
            });
        }
        known.map(|cached| cached.1)
    }

    /// The nodes that a walk or a portal joins to this node, ignoring who is barred.
    pub fn neighbours(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        let Node { location, walks, gate, .. } = &self.nodes[from];
        let area = &self.areas[location.area];
        let across_open_ground = area.mouths.first().filter(|_| area.is_open()).copied();
        walks.iter().map(|walk| walk.0).chain(across_open_ground).chain(gate.map(|gate| gate.to))
    }

    pub fn open_gate(&self, node: NodeId, barred: &Barred) -> Option<Gate> {
        self.nodes[node].gate.filter(|gate| {
            gate.guard & barred.kinds == 0 && !barred.portals.contains(&gate.crossing.portal)
        })
    }

    pub fn moves(
        &self,
        from: NodeId,
        barred: &Barred,
        hazards: &[Hazard],
    ) -> impl Iterator<Item = (NodeId, f32)> {
        let Location { area, position } = self.nodes[from].location;
        let position_of = move |node: NodeId| self.nodes[node].location.position;
        let along_paths = (self.nodes[from].walks.iter().copied())
            .filter(move |(to, _)| hazard::is_clear(hazards, area, position, position_of(*to)));
        let in_plain_view = self.areas[area].is_open().then_some(&self.areas[area].mouths);
        let across_open_ground = in_plain_view.into_iter().flatten().filter_map(move |&to| {
            Some((to, hazard::cross(hazards, area, position, position_of(to))?.0))
        });
        let through_portal = self.open_gate(from, barred).map(|gate| (gate.to, gate.metres));
        along_paths.chain(across_open_ground).chain(through_portal)
    }
}

/// The kinds of portal that have a condition, each with its bit in a mask of barred kinds.
pub(crate) fn guarded_kinds(tables: &Tables) -> impl Iterator<Item = (PortalKindId, u64)> {
    let guarded = tables.portals.entries().filter(|(_, kind)| kind.guard.is_some());
    guarded.zip(0..u64::BITS).map(|((id, _), bit)| (id, 1 << bit))
}
