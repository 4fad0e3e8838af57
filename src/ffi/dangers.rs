//! Dangers
//!
//! An agent responds, as its character does, to those that it sees or is told of: see
//! conatus_agent_set_known.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Handle, Id, Location};

/// Starts a danger, with its kind's radius.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_danger_add(
    world: conatus_world,
    kind: conatus_id,
    location: conatus_location,
    danger: Option<&mut conatus_danger>,
) -> conatus_status {
    make_in_world(world, danger, |world| {
        Ok(world.add_danger(id(kind), Location::from(location))?.bits())
    })
}

/// Moves a danger and sets its radius, in metres.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_danger_move(
    world: conatus_world,
    danger: conatus_danger,
    location: conatus_location,
    radius: f32,
) -> conatus_status {
    with_world(world, |world| Ok(world.move_danger(handle(danger), location.into(), radius)?))
}

/// Ends a danger. All forget it, and go back to what they were doing.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_danger_remove(
    world: conatus_world,
    danger: conatus_danger,
) -> conatus_status {
    with_world(world, |world| Ok(world.remove_danger(handle(danger))?))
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

/// Reads a danger.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_danger_get_info(
    world: conatus_world,
    danger: conatus_danger,
    info: *mut conatus_danger_info,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let info = unsafe { Buffer::strided(info, size, 1) };
    read_world(world, |world| {
        let danger = world.danger(handle(danger))?;
        info.put(conatus_danger_info {
            kind: danger.kind.index(),
            location: danger.location.into(),
            radius: danger.radius,
        })
    })
}
