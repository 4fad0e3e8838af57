//! Objects
//!
//! An object, such as a bed or a counter, offers actions to agents at its slots. The game may add,
//! move, disable and remove objects at any time.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Handle, Id, Location, NewObject, ObjectInfo, Occupant, Rotation};

/// Describes an object to place.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_new_object {
    /// The size of this struct. conatus_new_object_default sets it.
    pub size: u32,
    /// The kind of object. You must set this.
    pub kind: conatus_id,
    /// The name that explanations and traces show. It is copied. Empty by default.
    pub name: conatus_text,
    /// Where the object stands. By default that is the origin of the first area.
    pub location: conatus_location,
    /// The object's rotation, which turns its slots with it. There is none by default.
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

/// Fills the description of an object with its defaults. Pass the struct's sizeof as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_new_object_default(
    options: *mut conatus_new_object,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(options, size) })
}

calls! {
    /// Adds an object to the world, and gives its handle.
    #[c = "object_place", input = 21]
    fn place(&mut World, options: &NewObject) -> object: ObjectHandle;

    /// Finds the object that has a key, or places one with that key if there is none. `placed` says
    /// which happened. Call it when a level streams in.
    ///
    /// An object that is found is attached again, and is otherwise left as it is.
    #[c = "object_find_or_place", input = 22]
    fn find_or_place(&mut World, key: Key, options: &NewObject)
        -> object: ObjectHandle, placed: bool;

    /// Removes an object from the world. Actions that use it end at once, jobs at it are dropped,
    /// and its handle goes stale.
    #[c = "object_remove", input = 23]
    fn remove_object(&mut World, object: ObjectHandle);
}

/// An object's current state.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_object_info {
    /// The game's key for the object, if `has_key` is set.
    pub key: conatus_key,
    /// Whether the object has a key.
    pub has_key: conatus_flag,
    /// The kind of object.
    pub kind: conatus_id,
    /// Where the object is. While it is carried, that is where its carrier is.
    pub location: conatus_location,
    /// The object's rotation.
    pub rotation: conatus_rotation,
    /// Whether agents can use the object. See conatus_object_set_enabled.
    pub enabled: conatus_flag,
    /// Whether the game has stopped showing the object, with conatus_party_detach.
    pub detached: conatus_flag,
    /// The agent that is carrying the object, or null.
    pub carrier: conatus_agent,
    /// The agent or group that owns the object, or null.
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
    /// Gets an object's current state.
    #[c = "object_get_info", blueprint = "Objects|GetObjectInfo"]
    fn object_info(&World, object: ObjectHandle) -> info: ObjectInfo = world.object(object)?;
}

/// An agent that has claimed a seat at an object. It may still be on its way there.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_occupant {
    /// The agent that has the seat.
    pub agent: conatus_agent,
    /// The id of the slot's name, or CONATUS_NO_ID if the slot has no name.
    pub slot: conatus_id,
    pub padding: u32,
}

impl From<Occupant> for conatus_occupant {
    fn from(occupant: Occupant) -> Self {
        Self { agent: occupant.agent.bits(), slot: or_no_id(occupant.slot), padding: 0 }
    }
}

calls! {
    /// Lists the agents that have claimed a seat at an object, whether or not they have arrived.
    #[c = "object_get_occupants", blueprint = "Objects|GetOccupants"]
    fn occupants(&World, object: ObjectHandle) -> occupants: [Occupant];

    /// Sets an object's location and rotation. Agents that are walking to it change course.
    #[c = "object_move", blueprint = "Objects|MoveObject", input = 24]
    #[tooltip = "Moves and turns an object. One that has an actor follows that instead."]
    fn move_object(&mut World, object: ObjectHandle, location: Location, rotation: Rotation = {});

    /// Enables or disables an object, as when a machine breaks down. Disabling it ends the actions
    /// at it.
    #[c = "object_set_enabled", blueprint = "Objects|SetObjectEnabled", input = 25]
    fn set_enabled(&mut World, object: ObjectHandle, enabled: bool = true);

    /// Gets a property of an object. That is the object's own value if it has one, or else its
    /// kind's, or else zero.
    #[c = "object_get_property", blueprint = "Objects|GetObjectProperty"]
    fn property(&World, object: ObjectHandle, property: PropertyId) -> value: f64;

    /// Sets a property of one object. Other objects of its kind are not affected.
    #[c = "object_set_property", blueprint = "Objects|SetObjectProperty", input = 26]
    fn set_property(&mut World, object: ObjectHandle, property: PropertyId, value: f64);
}
