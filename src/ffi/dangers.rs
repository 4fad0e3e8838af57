//! Dangers
//!
//! An agent responds, as its character does, to those that it sees or is told of: see
//! conatus_agent_set_known.

use super::basics::*;
use crate::{DangerInfo, Id};

calls! {
    /// Starts a danger, with its kind's radius.
    #[c = "danger_add", blueprint = "Dangers|AddDanger", input = 29]
    #[tooltip = "Starts a danger with no actor, and with its kind's radius."]
    fn add_danger(&mut World, kind: DangerKindId, location: Location) -> danger: DangerHandle;

    /// Moves a danger and sets its radius, in metres.
    #[c = "danger_move", blueprint = "Dangers|MoveDanger", input = 30]
    fn move_danger(&mut World, danger: DangerHandle, location: Location, radius: f32);

    /// Ends a danger. All forget it, and go back to what they were doing.
    #[c = "danger_remove", input = 31]
    fn remove_danger(&mut World, danger: DangerHandle);
}

/// A danger as it is now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_danger_info {
    pub kind: conatus_id,
    /// Its centre.
    pub location: conatus_location,
    /// Metres within which nobody who knows of it will stay.
    pub radius: f32,
}

impl From<DangerInfo<'_>> for conatus_danger_info {
    fn from(danger: DangerInfo<'_>) -> Self {
        Self { kind: danger.kind.index(), location: danger.location.into(), radius: danger.radius }
    }
}

calls! {
    /// Reads a danger.
    #[c = "danger_get_info", blueprint = "Dangers|GetDangerInfo"]
    fn danger_info(&World, danger: DangerHandle) -> info: DangerInfo = world.danger(danger)?;
}
