//! The waypoints, paths and portals that the game edits.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use serde::Serialize;

use super::graph::Graph;
use super::nearest::{Extent, outward};
use super::ways::{Portal, Waypoint};
use crate::geometry::{Location, Vec3};
use crate::handle::{Arena, Lineage, PortalHandle, WaypointHandle};
use crate::ids::AreaId;
use crate::scenario::Tables;

/// What is needed to bound the length of the routes that start in an area.
#[derive(Clone, Copy)]
pub(crate) struct Ground {
    /// Every route within the area is a straight line.
    pub is_open: bool,
    /// The centre and radius of a ball round the mouths of all its portals.
    pub mouths: Option<(Vec3, f32)>,
}

impl Ground {
    /// The most that portals can take off the straight line between two points of the area.
    pub fn short_cut(self) -> f32 {
        self.mouths.map_or(0.0, |(_, radius)| 2.0 * radius)
    }
}

#[derive(Serialize)]
pub(crate) struct Map {
    waypoints: Arena<WaypointHandle, Waypoint>,
    portals: Arena<PortalHandle, Portal>,
    /// Edited since the last beat, so travellers have yet to look at their routes again.
    pub edited: bool,
    #[serde(skip)]
    graph: OnceLock<Graph>,
}

impl Map {
    pub fn new(lineage: Lineage) -> Self {
        let (waypoints, portals) = (Arena::new(lineage), Arena::new(lineage));
        Self { waypoints, portals, edited: false, graph: OnceLock::new() }
    }

    pub fn waypoints(&self) -> &Arena<WaypointHandle, Waypoint> {
        &self.waypoints
    }

    pub fn portals(&self) -> &Arena<PortalHandle, Portal> {
        &self.portals
    }

    pub fn edit_waypoints(&mut self) -> &mut Arena<WaypointHandle, Waypoint> {
        self.mark_edited();
        &mut self.waypoints
    }

    pub fn edit_portals(&mut self) -> &mut Arena<PortalHandle, Portal> {
        self.mark_edited();
        &mut self.portals
    }

    fn mark_edited(&mut self) {
        self.edited = true;
        self.forget_graph();
    }

    /// The graph holds the costs of portals, so it must be made again when one is tuned.
    pub fn forget_graph(&mut self) {
        self.graph.take();
    }

    #[inline]
    pub fn ground(&self, tables: &Tables, area: AreaId) -> Ground {
        let area = &self.graph(tables).areas[area];
        let is_open = area.is_open() && area.inner_mouths.is_empty();
        Ground { is_open, mouths: area.mouth_ball }
    }

    /// An opaque id of the nearest waypoint, at which a route from this location starts.
    pub fn nearest_waypoint(&self, tables: &Tables, to: Location) -> Option<usize> {
        self.graph(tables).nearest_waypoint(to)
    }

    /// Adds a two-way path or, with no `cost`, removes it. Both ends must be in one area.
    pub fn set_path(&mut self, ends: [WaypointHandle; 2], cost: Option<f32>) {
        let areas = ends.map(|end| self.waypoints.get(end).map(|waypoint| waypoint.location.area));
        if areas[0].is_none() || areas[0] != areas[1] {
            return;
        }
        for (from, to) in [(ends[0], ends[1]), (ends[1], ends[0])] {
            let paths = &mut self.edit_waypoints()[from].paths;
            paths.retain(|path| path.0 != to);
            if let Some(cost) = cost {
                paths.insert(paths.partition_point(|path| path.0 < to), (to, cost));
            }
        }
    }

    pub fn remove_waypoint(&mut self, waypoint: WaypointHandle) {
        while let Some(&(neighbour, _)) = self.waypoints[waypoint].paths.last() {
            self.set_path([waypoint, neighbour], None);
        }
        self.edit_waypoints().remove(waypoint);
    }

    /// Visits the waypoints of an area, the nearest to `at` first, until one is accepted.
    pub fn any_waypoint_around(
        &self,
        tables: &Tables,
        at: Location,
        mut accept: impl FnMut(Location) -> bool,
    ) -> bool {
        let (graph, mut is_found) = (self.graph(tables), false);
        outward(&graph.areas[at.area].waypoints, Extent::around(at.position), |_, node| {
            is_found = accept(graph.nodes[node].location);
            if is_found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        is_found
    }

    pub(super) fn graph(&self, tables: &Tables) -> &Graph {
        self.graph.get_or_init(|| Graph::new(&self.waypoints, &self.portals, tables))
    }
}
