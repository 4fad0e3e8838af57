//! The parts of the map: waypoints, portals, and what a traveller may not go through.

use serde::Serialize;
use smallvec::SmallVec;

use crate::geometry::Location;
use crate::handle::{PortalHandle, WaypointHandle};
use crate::ids::PortalKindId;
use crate::scenario::Tables;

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
#[derive(Clone, Default)]
pub(crate) struct Barred {
    /// A mask of the [guarded kinds](guarded_kinds) of portal.
    pub kinds: u64,
    pub portals: SmallVec<[PortalHandle; 2]>,
}

impl Barred {
    pub(super) fn bars(&self, tables: &Tables, portal: PortalHandle, kind: PortalKindId) -> bool {
        let is_barred = |(guarded, bit)| guarded == kind && bit & self.kinds != 0;
        self.portals.contains(&portal) || self.kinds != 0 && guarded_kinds(tables).any(is_barred)
    }
}

/// The kinds of portal that have a condition, each with its bit in a mask of barred kinds.
pub(crate) fn guarded_kinds(tables: &Tables) -> impl Iterator<Item = (PortalKindId, u64)> {
    let guarded = tables.portals.entries().filter(|(_, kind)| kind.guard.is_some());
    guarded.zip(0..u64::BITS).map(|((id, _), bit)| (id, 1 << bit))
}
