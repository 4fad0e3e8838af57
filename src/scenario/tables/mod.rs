//! The checked, immutable tables that a scenario's text becomes. Durations are in seconds.

mod kinds;
mod layout;
mod offer;
mod settings;

pub(crate) use kinds::*;
pub(crate) use layout::*;
pub(crate) use offer::*;
pub(crate) use settings::*;

use crate::ids::*;

#[derive(Debug)]
pub(crate) struct Tables {
    pub clock: ClockSettings,
    pub choice: ChoiceSettings,
    pub needs: Table<NeedId, Need>,
    pub numbers: Table<NumberId, Number>,
    pub actions: Table<ActionId, Action>,
    pub offers: Table<OfferId, Offer>,
    pub objects: Table<ObjectKindId, ObjectKind>,
    pub characters: Table<CharacterId, Character>,
    pub dangers: Table<DangerKindId, DangerKind>,
    pub portals: Table<PortalKindId, PortalKind>,
    pub zones: Table<ZoneId, Zone>,
    pub groups: Table<GroupId, GroupKind>,
    /// At least one.
    pub area_count: usize,
    /// The default response to danger. Objects that offer it are exits.
    pub flee: ActionId,
    pub layout: Layout,
}
