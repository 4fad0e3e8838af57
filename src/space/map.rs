//! The waypoints, paths and portals that the game edits.

use std::ops::ControlFlow;
use std::sync::OnceLock;

use serde::Serialize;

use super::graph::Graph;
use super::nearest::{Extent, outward};
use super::ways::{Portal, Waypoint};
use crate::geometry::Location;
use crate::handle::{Arena, Lineage, PortalHandle, WaypointHandle};
use crate::scenario::Tables;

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

    /// Every walk is a straight line.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.waypoints.is_empty() && self.portals.is_empty()
    }

    /// Lays a path both ways, or with no `cost` takes it up. Both ends must be in one area.
    pub fn set_path(&mut self, ends: [WaypointHandle; 2], cost: Option<f32>) {
        let areas = ends.map(|end| self.waypoints.get(end).map(|it| it.location.area));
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
