//! What a scenario puts into each new world. Every name is unique among its sort.

use std::collections::BTreeMap;

use super::{InitialBeliefs, Personality};
use crate::geometry::{Location, Rotation};
use crate::ground::{Polygon, Seat, Tiles, Up, Wall};
use crate::ids::*;

#[derive(Debug, Default)]
pub(crate) struct Layout {
    pub objects: Vec<PlacedObject>,
    /// The positions of those that schedules and roles name, by [`ObjectName::hash`].
    ///
    /// [`ObjectName::hash`]: crate::logic::ObjectName::hash
    pub named_objects: Vec<(u32, usize)>,
    pub agents: Vec<Spawn>,
    pub portals: Vec<PlacedPortal>,
    pub dangers: Vec<PlacedDanger>,
    pub waypoints: Vec<PlacedWaypoint>,
    pub jobs: Vec<PlacedJob>,
    /// One for each of the entries above, in that order.
    pub marks: Vec<EntryMark>,
    /// None where the scenario does not show it.
    pub up: Option<Up>,
    pub ground: BTreeMap<AreaId, LaidGround>,
}

#[derive(Debug, Default)]
pub(crate) struct LaidGround {
    pub tiles: Option<Tiles>,
    pub polygons: Vec<Polygon>,
    pub walls: Vec<Wall>,
}

/// What tells an entry from others of its kind after a patch, besides its name and its place.
#[derive(Clone, Debug)]
pub(crate) struct EntryMark {
    /// Its name is written, and not made from its kind and its position in the list.
    pub is_named: bool,
    /// A hash of its other keys, such as `owner` and `stock`. Zero if it has none.
    pub details: u64,
    /// The names that `was` gives it.
    pub former_names: Vec<String>,
}

/// Something in the layout, by position, or a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placed {
    Object(usize),
    /// A spawn, and which of its agents.
    Agent(usize, u32),
    Group(GroupId),
}

#[derive(Debug)]
pub(crate) struct PlacedObject {
    pub kind: ObjectKindId,
    pub name: String,
    pub location: Location,
    pub rotation: Rotation,
    /// An agent or a group.
    pub owner: Option<Placed>,
    pub properties: Vec<(PropertyId, f64)>,
    /// By the position of the slot.
    pub seats: Vec<(u8, Vec<Seat>)>,
    pub stocks: Vec<(StockId, f64)>,
}

#[derive(Debug)]
pub(crate) struct Spawn {
    pub character: CharacterId,
    pub name: String,
    pub count: u32,
    /// The number after the first agent's name; none if it bears the name alone.
    pub first_number: Option<u32>,
    pub location: Location,
    pub personality: Personality,
    pub stocks: Vec<(StockId, f64)>,
    pub groups: Vec<GroupId>,
    pub links: Vec<(LinkId, Placed)>,
    pub schedule: Option<ScheduleId>,
    pub initial_beliefs: InitialBeliefs,
}

impl Spawn {
    pub fn name_of(&self, which: u32) -> String {
        match self.first_number {
            Some(first) => format!("{} {}", self.name, first + which),
            None => self.name.clone(),
        }
    }
}

#[derive(Debug)]
pub(crate) struct PlacedPortal {
    pub kind: PortalKindId,
    pub name: String,
    pub ends: [Location; 2],
}

#[derive(Debug)]
pub(crate) struct PlacedDanger {
    pub kind: DangerKindId,
    pub name: String,
    pub location: Location,
}

#[derive(Debug)]
pub(crate) struct PlacedWaypoint {
    pub name: String,
    pub location: Location,
    /// Positions of waypoints in the same area that a path joins it to, both ways.
    pub paths: Vec<usize>,
}

#[derive(Debug)]
pub(crate) struct PlacedJob {
    /// Lasts a fixed time, or until reported.
    pub action: ActionId,
    /// The position of an object.
    pub target: usize,
    pub priority: f32,
    pub group: Option<GroupId>,
}
