//! Dangers
//!
//! A danger is a place to keep away from, such as a fire. An agent responds to a danger that it
//! sees, or that conatus_agent_set_known tells it of. Its character says how: it may flee, fight or
//! raise the alarm.

use super::basics::*;
use crate::{DangerInfo, Id};

calls! {
    /// Adds a danger to the world, with the radius that its kind has, and gives its handle.
    #[c = "danger_add", blueprint = "Dangers|AddDanger", input = 29]
    #[tooltip = "Starts a danger with no actor, and with its kind's radius."]
    fn add_danger(&mut World, kind: DangerKindId, location: Location) -> danger: DangerHandle;

    /// Sets a danger's location, and its radius in metres.
    #[c = "danger_move", blueprint = "Dangers|MoveDanger", input = 30]
    fn move_danger(&mut World, danger: DangerHandle, location: Location, radius: f32);

    /// Removes a danger. Every agent forgets it, and goes back to what it was doing.
    #[c = "danger_remove", input = 31]
    fn remove_danger(&mut World, danger: DangerHandle);
}

/// A danger's current state.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_danger_info {
    /// The kind of danger.
    pub kind: conatus_id,
    /// The danger's centre.
    pub location: conatus_location,
    /// The danger's radius, in metres. No agent that knows of the danger stays within it.
    pub radius: f32,
}

impl From<DangerInfo<'_>> for conatus_danger_info {
    fn from(danger: DangerInfo<'_>) -> Self {
        Self { kind: danger.kind.index(), location: danger.location.into(), radius: danger.radius }
    }
}

calls! {
    /// Gets a danger's kind, location and radius.
    #[c = "danger_get_info", blueprint = "Dangers|GetDangerInfo"]
    fn danger_info(&World, danger: DangerHandle) -> info: DangerInfo = world.danger(danger)?;
}
