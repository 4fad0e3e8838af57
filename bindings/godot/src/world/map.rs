//! Waypoints, paths and portals.

use conatus::{Handle, WaypointHandle};
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::session::id_of;
use crate::values::record;

#[godot_api(secondary)]
impl ConatusWorld {
    /// Adds a waypoint at a point or a node, and returns its id. In an area that has waypoints and
    /// no polygons or tiles, agents walk and measure distances along the paths between them. An
    /// empty `area` means the scenario's first.
    #[func(gd_self)]
    fn add_waypoint(this: Gd<Self>, position: Variant, #[opt(default = "")] area: GString) -> i64 {
        ask(&this, |s| Ok(id_of(s.world.add_waypoint(s.location(&position, s.area(&area)?)?)?)))
    }

    /// Removes a waypoint by its id, with the paths that lead to it.
    #[func(gd_self)]
    fn remove_waypoint(this: Gd<Self>, id: i64) -> bool {
        act(&this, |s| Ok(s.world.remove_waypoint(waypoint(id))?))
    }

    /// Returns every waypoint. Each is a dictionary with `id`, `name`, `position`, `area`, and
    /// `paths`: the ids of the waypoints that it is joined to.
    #[func(gd_self)]
    fn get_waypoints(this: Gd<Self>) -> Array<VarDictionary> {
        ask(&this, |s| {
            let entry = |handle: WaypointHandle| {
                let it = s.world.waypoint(handle)?;
                Ok(record! {
                    id: id_of(handle),
                    name: it.name,
                    position: s.space.point(it.location.position),
                    area: s.name(it.location.area),
                    paths: PackedInt64Array::from_iter(it.paths.iter().map(|path| id_of(path.0))),
                })
            };
            s.world.waypoints().map(entry).collect()
        })
    }

    /// Joins two waypoints, by their ids, in both directions. A `cost` of 1 or more multiplies the
    /// path's length.
    #[func(gd_self)]
    fn add_path(this: Gd<Self>, from: i64, to: i64, #[opt(default = 1.0)] cost: f32) -> bool {
        act(&this, |s| Ok(s.world.set_path(waypoint(from), waypoint(to), Some(cost))?))
    }

    /// Removes the path between two waypoints, by their ids.
    #[func(gd_self)]
    fn remove_path(this: Gd<Self>, from: i64, to: i64) -> bool {
        act(&this, |s| Ok(s.world.set_path(waypoint(from), waypoint(to), None)?))
    }

    /// Adds a portal without a node between two points, and returns its id. An empty area means the
    /// scenario's first.
    #[func(gd_self)]
    fn add_portal(
        this: Gd<Self>,
        kind: GString,
        from: Variant,
        to: Variant,
        #[opt(default = "")] from_area: GString,
        #[opt(default = "")] to_area: GString,
    ) -> i64 {
        ask(&this, |s| {
            let from = s.location(&from, s.area(&from_area)?)?;
            let to = s.location(&to, s.area(&to_area)?)?;
            Ok(id_of(s.world.add_portal(s.id(&kind)?, from, to)?))
        })
    }
}

fn waypoint(id: i64) -> WaypointHandle {
    WaypointHandle::from_bits(id.cast_unsigned())
}
