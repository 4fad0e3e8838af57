//! The parts of the map: waypoints, portals, and what a traveller may not go through.

use crate::geometry::Location;
use crate::handle::{PortalHandle, WaypointHandle};
use crate::ids::PortalKindId;
use serde::Serialize;
use smallvec::SmallVec;

#[derive(Serialize)]
pub(crate) struct Waypoint {
    pub name: Box<str>,
    pub location: Location,
    /// The waypoints that paths lead to, in rising order, each with a factor on its length.
    pub paths: Vec<(WaypointHandle, f32)>,
}

#[derive(Serialize)]
pub(crate) struct Portal {
    pub name: Box<str>,
    pub kind: PortalKindId,
    pub ends: [Location; 2],
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Crossing {
    pub portal: PortalHandle,
    pub from_end: u8,
}

/// What a traveller may not go through.
#[derive(Clone)]
pub(crate) struct Barred {
    /// A mask of the guarded kinds of portal.
    pub kinds: u64,
    pub portals: SmallVec<[PortalHandle; 2]>,
}
