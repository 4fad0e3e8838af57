//! Objects
//!
//! They offer actions at their slots. The game may add, move, disable and remove them at any time.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Handle, Id, Location, NewObject, ObjectInfo, Occupant, Rotation};

/// An object to place.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_new_object {
    /// Set by conatus_new_object_default.
    pub size: u32,
    /// You must set this.
    pub kind: conatus_id,
    /// For explain and traces; copied. Empty by default.
    pub name: conatus_text,
    /// The origin by default.
    pub location: conatus_location,
    /// Turns its slots. None by default.
    pub rotation: conatus_rotation,
}

impl conatus_new_object {
    pub fn read(self) -> Result<NewObject> {
        Ok(NewObject {
            name: self.name.read("the name")?.to_owned(),
            rotation: self.rotation.read()?,
            ..NewObject::new(id(self.kind), Location::from(self.location))
        })
    }
}

// SAFETY: it is `repr(C)`, starts with its size, and holds only numbers and a raw pointer.
unsafe impl OptionStruct for conatus_new_object {
    fn defaults() -> Self {
        Self {
            size: 0,
            kind: CONATUS_NO_ID,
            name: conatus_text::EMPTY,
            location: conatus_location::default(),
            rotation: Rotation::NONE.into(),
        }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_new_object_default(
    options: *mut conatus_new_object,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(options, size) })
}

calls! {
    /// Adds an object.
    #[c = "object_place", input = 21]
    fn place(&mut World, options: &NewObject) -> object: ObjectHandle;

    /// The object with this key, placed if there is none, and whether it was.
    ///
    /// One that is found is attached again, and otherwise stays as it is.
    #[c = "object_find_or_place", input = 22]
    fn find_or_place(&mut World, key: Key, options: &NewObject)
        -> object: ObjectHandle, placed: bool;

    /// Removes an object. Actions that use it end at once, and jobs at it are dropped.
    #[c = "object_remove", input = 23]
    fn remove_object(&mut World, object: ObjectHandle);
}

/// An object as it is now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_object_info {
    /// The game's key for it, if `has_key`.
    pub key: conatus_key,
    pub has_key: conatus_flag,
    pub kind: conatus_id,
    /// Where it is, or where its carrier is.
    pub location: conatus_location,
    pub rotation: conatus_rotation,
    /// See conatus_object_set_enabled.
    pub enabled: conatus_flag,
    /// See conatus_party_detach.
    pub detached: conatus_flag,
    /// Who is carrying it; else null.
    pub carrier: conatus_agent,
    /// The agent or group that owns it; else null.
    pub owner: conatus_party,
}

impl From<ObjectInfo<'_>> for conatus_object_info {
    fn from(object: ObjectInfo<'_>) -> Self {
        Self {
            key: object.key.map(Into::into).unwrap_or_default(),
            has_key: object.key.is_some().into(),
            kind: object.kind.index(),
            location: object.location.into(),
            rotation: object.rotation.into(),
            enabled: object.enabled.into(),
            detached: object.detached.into(),
            carrier: or_null(object.carrier),
            owner: party_or_null(object.owner),
        }
    }
}

calls! {
    /// Reads an object.
    #[c = "object_get_info", blueprint = "Objects|GetObjectInfo"]
    fn object_info(&World, object: ObjectHandle) -> info: ObjectInfo = world.object(object)?;
}

/// One who holds a place on an object, whether there yet or not.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_occupant {
    pub agent: conatus_agent,
    /// The name of the slot; else CONATUS_NO_ID.
    pub slot: conatus_id,
    pub padding: u32,
}

impl From<Occupant> for conatus_occupant {
    fn from(occupant: Occupant) -> Self {
        Self { agent: occupant.agent.bits(), slot: or_no_id(occupant.slot), padding: 0 }
    }
}

calls! {
    /// All who hold a place on an object.
    #[c = "object_get_occupants", blueprint = "Objects|GetOccupants"]
    fn occupants(&World, object: ObjectHandle) -> occupants: [Occupant];

    /// Moves and turns an object. Those on their way to it change course.
    #[c = "object_move", blueprint = "Objects|MoveObject", input = 24]
    #[tooltip = "Moves and turns an object. One that has an actor follows that instead."]
    fn move_object(&mut World, object: ObjectHandle, location: Location, rotation: Rotation = {});

    /// Takes an object out of use, which ends the actions at it, or puts it back.
    #[c = "object_set_enabled", blueprint = "Objects|SetObjectEnabled", input = 25]
    fn set_enabled(&mut World, object: ObjectHandle, enabled: bool = true);

    /// An object's own value of a property, or else its kind's, or else zero.
    #[c = "object_get_property", blueprint = "Objects|GetObjectProperty"]
    fn property(&World, object: ObjectHandle, property: PropertyId) -> value: f64;

    /// Gives an object its own value of a property.
    #[c = "object_set_property", blueprint = "Objects|SetObjectProperty", input = 26]
    fn set_property(&mut World, object: ObjectHandle, property: PropertyId, value: f64);
}
