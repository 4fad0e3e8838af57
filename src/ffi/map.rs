//! Waypoints, portals and zones
//!
//! Waypoints and the paths between them make a graph for pathfinding. A portal, such as a door or a
//! staircase, joins two locations. A zone is a named part of an area.
//!
//! Edit the map when walls and doors change in your game. Agents then try again to reach what they
//! had given up on.

use super::basics::*;
use crate::{Handle, Id, PortalInfo, WaypointHandle};

calls! {
    /// Adds a waypoint, and gives its handle. In an area that has waypoints, and no tiles or
    /// polygons, agents walk along the paths between them.
    #[c = "waypoint_add", blueprint = "Map|AddWaypoint", input = 32]
    fn add_waypoint(&mut World, location: Location) -> waypoint: WaypointHandle;

    /// Removes a waypoint, and every path that leads to it.
    #[c = "waypoint_remove", input = 33]
    fn remove_waypoint(&mut World, waypoint: WaypointHandle);

    /// Gets a waypoint's location.
    #[c = "waypoint_get_location", blueprint = "Map|GetWaypointLocation"]
    fn waypoint_location(&World, waypoint: WaypointHandle) -> location: Location
        = world.waypoint(waypoint)?.location;

    /// Joins two waypoints of one area with a path that can be walked both ways.
    ///
    /// `cost` multiplies the path's length, and is 1 or more. Raise it for ground that agents
    /// should avoid.
    #[c = "waypoint_set_path", blueprint = "Map|SetWaypointPath", input = 34]
    #[recorded_as = "set_path(from: WaypointHandle, to: WaypointHandle, cost: Option<f32>)"]
    fn set_path(&mut World, from: WaypointHandle, to: WaypointHandle, cost: f32 = 1)
        = world.set_path(from, to, Some(cost))?;

    /// Removes the path between two waypoints.
    #[c = "waypoint_clear_path", blueprint = "Map|ClearWaypointPath"]
    fn clear_path(&mut World, from: WaypointHandle, to: WaypointHandle)
        = world.set_path(from, to, None)?;
}

/// A path that leads from one waypoint to another.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_path {
    /// The waypoint at the other end.
    pub to: conatus_waypoint,
    /// The multiplier on the path's length.
    pub cost: f32,
    pub padding: u32,
}

impl From<&(WaypointHandle, f32)> for conatus_path {
    fn from(&(to, cost): &(WaypointHandle, f32)) -> Self {
        Self { to: to.bits(), cost, padding: 0 }
    }
}

calls! {
    /// Lists the paths that lead from a waypoint.
    #[c = "waypoint_get_paths", blueprint = "Map|GetWaypointPaths"]
    fn paths(&World, waypoint: WaypointHandle) -> paths: [Path] = world.waypoint(waypoint)?.paths;

    /// Adds a portal between two locations, and gives its handle. They may be in the same area or
    /// in different ones.
    #[c = "portal_add", blueprint = "Map|AddPortal", input = 35]
    fn add_portal(&mut World, kind: PortalKindId, from: Location, to: Location)
        -> portal: PortalHandle;

    /// Removes a portal. An agent that is in the middle of crossing it still comes out.
    #[c = "portal_remove", input = 36]
    fn remove_portal(&mut World, portal: PortalHandle);

    /// Moves the two ends of a portal. The portal gets a new handle, `moved`, which replaces the
    /// old one. It keeps its key and its entity, and stays enabled or disabled.
    #[c = "portal_move"]
    fn move_portal(&mut World, portal: PortalHandle, from: Location, to: Location) -> moved: PortalHandle;

    /// Enables or disables a portal. No agent can pass a disabled portal, so use this to lock a
    /// door.
    #[c = "portal_set_enabled", blueprint = "Map|SetPortalEnabled", input = 37]
    fn set_portal_enabled(&mut World, portal: PortalHandle, enabled: bool = true);
}

/// A portal's current state.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_portal_info {
    /// The kind of portal.
    pub kind: conatus_id,
    /// Whether agents can use the portal.
    pub enabled: conatus_flag,
    /// The portal's two ends. A one-way portal leads from the first to the second.
    pub ends: [conatus_location; 2],
}

impl From<PortalInfo<'_>> for conatus_portal_info {
    fn from(portal: PortalInfo<'_>) -> Self {
        Self {
            kind: portal.kind.index(),
            enabled: portal.enabled.into(),
            ends: portal.ends.map(Into::into),
        }
    }
}

calls! {
    /// Gets a portal's kind and ends, and whether it is enabled.
    #[c = "portal_get_info", blueprint = "Map|GetPortalInfo"]
    fn portal_info(&World, portal: PortalHandle) -> info: PortalInfo = world.portal(portal)?;

    /// Gets whether a location is inside a zone.
    #[c = "world_is_in_zone", blueprint = "Map|IsInZone"]
    fn is_in_zone(&World, location: Location, zone: ZoneId) -> inside: bool;
}
