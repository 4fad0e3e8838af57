//! Waypoints, portals and zones
//!
//! Edit the map as walls and doors change. Agents then try again what they had given up on.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Handle, Id, Location};

/// Adds a waypoint. In an area that has any, all travel goes along the paths between them.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_waypoint_add(
    world: conatus_world,
    location: conatus_location,
    waypoint: Option<&mut conatus_waypoint>,
) -> conatus_status {
    make_in_world(world, waypoint, |world| Ok(world.add_waypoint(Location::from(location))?.bits()))
}

/// Removes a waypoint and its paths.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_waypoint_remove(
    world: conatus_world,
    waypoint: conatus_waypoint,
) -> conatus_status {
    with_world(world, |world| Ok(world.remove_waypoint(handle(waypoint))?))
}

/// Where a waypoint is.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_waypoint_get_location(
    world: conatus_world,
    waypoint: conatus_waypoint,
    location: Option<&mut conatus_location>,
) -> conatus_status {
    ask_world(world, location, |world| Ok(world.waypoint(handle(waypoint))?.location.into()))
}

/// Joins two waypoints of one area both ways.
///
/// The cost is a factor of 1 or more on the path's length, for ground that agents should avoid.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_waypoint_set_path(
    world: conatus_world,
    from: conatus_waypoint,
    to: conatus_waypoint,
    cost: f32,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_path(handle(from), handle(to), Some(cost))?))
}

/// Parts two waypoints.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_waypoint_clear_path(
    world: conatus_world,
    from: conatus_waypoint,
    to: conatus_waypoint,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_path(handle(from), handle(to), None)?))
}

/// A path from a waypoint.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_path {
    pub to: conatus_waypoint,
    /// The factor on its length.
    pub cost: f32,
    pub padding: u32,
}

/// The paths from a waypoint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_waypoint_get_paths(
    world: conatus_world,
    waypoint: conatus_waypoint,
    paths: *mut conatus_path,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let paths = unsafe { Buffer::strided(paths, stride, capacity) };
    read_world(world, |world| {
        let found = world.waypoint(handle(waypoint))?.paths.iter();
        paths.put_list(
            found.map(|&(to, cost)| conatus_path { to: to.bits(), cost, padding: 0 }),
            count,
        )
    })
}

/// Adds a portal between two locations, in one area or two.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_portal_add(
    world: conatus_world,
    kind: conatus_id,
    from: conatus_location,
    to: conatus_location,
    portal: Option<&mut conatus_portal>,
) -> conatus_status {
    make_in_world(world, portal, |world| {
        Ok(world.add_portal(id(kind), from.into(), to.into())?.bits())
    })
}

/// Removes a portal. One who is in the middle of it still comes out.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_portal_remove(
    world: conatus_world,
    portal: conatus_portal,
) -> conatus_status {
    with_world(world, |world| Ok(world.remove_portal(handle(portal))?))
}

/// Locks a portal to all, or unlocks it.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_portal_set_enabled(
    world: conatus_world,
    portal: conatus_portal,
    enabled: conatus_flag,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_portal_enabled(handle(portal), enabled != 0)?))
}

/// A portal as it is now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_portal_info {
    pub kind: conatus_id,
    /// Whether it can be used.
    pub enabled: conatus_flag,
    /// Its two mouths. A one-way portal leads from the first to the second.
    pub ends: [conatus_location; 2],
}

/// Reads a portal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_portal_get_info(
    world: conatus_world,
    portal: conatus_portal,
    info: *mut conatus_portal_info,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let info = unsafe { Buffer::strided(info, size, 1) };
    read_world(world, |world| {
        let portal = world.portal(handle(portal))?;
        info.put(conatus_portal_info {
            kind: portal.kind.index(),
            enabled: portal.enabled.into(),
            ends: portal.ends.map(Into::into),
        })
    })
}

/// Whether a location lies in a zone.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_is_in_zone(
    world: conatus_world,
    location: conatus_location,
    zone: conatus_id,
    inside: Option<&mut conatus_flag>,
) -> conatus_status {
    ask_world(world, inside, |world| Ok(world.is_in_zone(location.into(), id(zone))?.into()))
}
