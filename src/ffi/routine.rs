//! Schedules and roles

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{AppointmentInfo, Id, RoleNode};

/// The name of the day of the week, in lower case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_get_weekday(
    world: conatus_world,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    read_world(world, |world| buffer.put_text(world.weekday(), length))
}

/// The schedule that an agent keeps; else CONATUS_NO_ID.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_get_schedule(
    world: conatus_world,
    agent: conatus_agent,
    schedule: Option<&mut conatus_id>,
) -> conatus_status {
    ask_world(world, schedule, |world| Ok(or_no_id(world.schedule(handle(agent))?)))
}

/// Gives an agent a schedule in place of its character's or, with CONATUS_NO_ID, leaves it without.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_schedule(
    world: conatus_world,
    agent: conatus_agent,
    schedule: conatus_id,
) -> conatus_status {
    with_world(world, |world| {
        Ok(world.set_schedule(handle(agent), (schedule != CONATUS_NO_ID).then(|| id(schedule)))?)
    })
}

/// The line of its schedule that an agent is keeping, or has set out for.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_appointment {
    /// When it begins for this agent, in game seconds since the world did.
    pub from: f64,
    /// When it ends.
    pub to: f64,
    /// The role that it gives; else CONATUS_NO_ID.
    pub role: conatus_id,
    pub padding: u32,
    /// The line's name, ended by a zero byte. Empty if the schedule asks nothing now.
    pub name: [c_char; CONATUS_SHORT_TEXT_BYTES],
}

impl From<Option<AppointmentInfo<'_>>> for conatus_appointment {
    fn from(appointment: Option<AppointmentInfo<'_>>) -> Self {
        let (from, to, role, name) =
            appointment.map(|it| (it.from, it.to, it.role, it.name)).unwrap_or_default();
        Self { from, to, role: or_no_id(role), padding: 0, name: short_text(name) }
    }
}

/// What an agent's schedule asks of it now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_appointment(
    world: conatus_world,
    agent: conatus_agent,
    appointment: *mut conatus_appointment,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let appointment = unsafe { Buffer::strided(appointment, size, 1) };
    read_world(world, |world| appointment.put(world.appointment(handle(agent))?.into()))
}

/// The roles that an agent is wearing, whatever gave them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_roles(
    world: conatus_world,
    agent: conatus_agent,
    roles: *mut conatus_id,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let roles = unsafe { Buffer::new(roles, capacity) };
    read_world(world, |world| roles.put_list(world.roles(handle(agent))?.map(Id::index), count))
}

/// Gives an agent a role, which it wears while the role's `when` holds, or takes that back.
///
/// Its character, its schedule or the place where it stands may give it the same role.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_role(
    world: conatus_world,
    agent: conatus_agent,
    role: conatus_id,
    given: conatus_flag,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_role(handle(agent), id(role), given != 0)?))
}

/// A node of a role's map.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_role_node {
    /// The action of an action node; else CONATUS_NO_ID.
    pub action: conatus_id,
    /// From 0 to 1, before basic needs inhibit it.
    pub activation: f32,
    /// The name of the concept, rule, need or action, or `sociable`; ended by a zero byte.
    pub name: [c_char; CONATUS_SHORT_TEXT_BYTES],
}

impl From<RoleNode<'_>> for conatus_role_node {
    fn from(node: RoleNode<'_>) -> Self {
        Self {
            action: or_no_id(node.action),
            activation: node.activation,
            name: short_text(node.name),
        }
    }
}

/// The map of a role that an agent is wearing: each node after those that feed it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_role_map(
    world: conatus_world,
    agent: conatus_agent,
    role: conatus_id,
    nodes: *mut conatus_role_node,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let nodes = unsafe { Buffer::strided(nodes, stride, capacity) };
    read_world(world, |world| {
        nodes.put_list(world.role_map(handle(agent), id(role))?.into_iter().map(Into::into), count)
    })
}
