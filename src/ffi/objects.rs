//! Objects
//!
//! They offer actions at their slots. The game may add, move, disable and remove them at any time.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Handle, Id, Location, NewObject, Rotation};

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
    fn read(self) -> Result<NewObject> {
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

/// Adds an object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_object_place(
    world: conatus_world,
    options: *const conatus_new_object,
    object: Option<&mut conatus_object>,
) -> conatus_status {
    make_in_world(world, object, |world| {
        // SAFETY: the host lends this memory for the call.
        let new = unsafe { read_options(options) }?.read()?;
        Ok(world.place(&new)?.bits())
    })
}

/// The object with this key, placed if there is none, and whether it was.
///
/// One that is found is attached again, and otherwise stays as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_object_find_or_place(
    world: conatus_world,
    key: conatus_key,
    options: *const conatus_new_object,
    object: Option<&mut conatus_object>,
    placed: Option<&mut conatus_flag>,
) -> conatus_status {
    make_in_world(world, object, |world| {
        // SAFETY: the host lends this memory for the call.
        let new = unsafe { read_options(options) }?.read()?;
        let placed = required("`placed`", placed)?;
        let (object, is_new) = world.find_or_place(key.into(), &new)?;
        *placed = is_new.into();
        Ok(object.bits())
    })
}

/// Removes an object. Actions that use it end at once, and jobs at it are dropped.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_object_remove(
    world: conatus_world,
    object: conatus_object,
) -> conatus_status {
    with_world(world, |world| Ok(world.remove_object(handle(object))?))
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

/// Reads an object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_object_get_info(
    world: conatus_world,
    object: conatus_object,
    info: *mut conatus_object_info,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let info = unsafe { Buffer::strided(info, size, 1) };
    read_world(world, |world| {
        let object = world.object(handle(object))?;
        info.put(conatus_object_info {
            key: object.key.map(Into::into).unwrap_or_default(),
            has_key: object.key.is_some().into(),
            kind: object.kind.index(),
            location: object.location.into(),
            rotation: object.rotation.into(),
            enabled: object.enabled.into(),
            detached: object.detached.into(),
            carrier: or_null(object.carrier),
            owner: party_or_null(object.owner),
        })
    })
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

/// All who hold a place on an object.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_object_get_occupants(
    world: conatus_world,
    object: conatus_object,
    occupants: *mut conatus_occupant,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let occupants = unsafe { Buffer::strided(occupants, stride, capacity) };
    read_world(world, |world| {
        let found = world.occupants(handle(object))?.map(|it| conatus_occupant {
            agent: it.agent.bits(),
            slot: or_no_id(it.slot),
            padding: 0,
        });
        occupants.put_list(Vec::from_iter(found), count)
    })
}

/// Moves and turns an object. Those on their way to it change course.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_object_move(
    world: conatus_world,
    object: conatus_object,
    location: conatus_location,
    rotation: conatus_rotation,
) -> conatus_status {
    with_world(world, |world| {
        Ok(world.move_object(handle(object), location.into(), rotation.read()?)?)
    })
}

/// Takes an object out of use, which ends the actions at it, or puts it back.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_object_set_enabled(
    world: conatus_world,
    object: conatus_object,
    enabled: conatus_flag,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_enabled(handle(object), enabled != 0)?))
}

/// An object's own value of a property, or else its kind's, or else zero.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_object_get_property(
    world: conatus_world,
    object: conatus_object,
    property: conatus_id,
    value: Option<&mut f64>,
) -> conatus_status {
    ask_world(world, value, |world| Ok(world.property(handle(object), id(property))?))
}

/// Gives an object its own value of a property.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_object_set_property(
    world: conatus_world,
    object: conatus_object,
    property: conatus_id,
    value: f64,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_property(handle(object), id(property), value)?))
}
