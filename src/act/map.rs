//! Edits of the map. Travellers look at their routes again at the next beat.

use super::WorldMut;
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{PortalHandle, WaypointHandle};
use crate::ids::PortalKindId;
use crate::space::{Portal, Waypoint};

impl WorldMut<'_> {
    /// New ways open and old ones close, so travellers find their routes again and all reconsider.
    #[cold]
    pub fn apply_map_edits(&mut self) {
        self.state.map.edited = false;
        for agent in Vec::from_iter(self.state.agents.handles()) {
            self.retry_changed_routes(agent);
            self.reroute(agent);
            self.review_schedule(agent);
        }
        self.state.disturb_all();
    }

    pub fn add_waypoint(&mut self, name: &str, location: Location) -> Result<WaypointHandle> {
        // Check for room first, so that a refusal does not mark the map as edited.
        self.state.map.waypoints().next_handle()?;
        let waypoint = Waypoint { name: name.into(), location, paths: Vec::new() };
        self.state.map.edit_waypoints().insert(waypoint)
    }

    pub fn remove_waypoint(&mut self, waypoint: WaypointHandle) {
        self.state.map.remove_waypoint(waypoint);
    }

    pub fn set_path(&mut self, ends: [WaypointHandle; 2], cost: Option<f32>) {
        self.state.map.set_path(ends, cost);
    }

    pub fn add_portal(
        &mut self,
        kind: PortalKindId,
        name: &str,
        ends: [Location; 2],
    ) -> Result<PortalHandle> {
        self.state.map.portals().next_handle()?;
        self.state.map.edit_portals().insert(Portal {
            name: name.into(),
            kind,
            ends,
            enabled: true,
        })
    }

    pub fn remove_portal(&mut self, portal: PortalHandle) {
        self.state.map.edit_portals().remove(portal);
    }

    pub fn set_portal_enabled(&mut self, portal: PortalHandle, enabled: bool) {
        self.state.map.edit_portals()[portal].enabled = enabled;
        if enabled {
            self.retry_portal(portal);
        }
    }
}
