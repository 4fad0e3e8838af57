//! Overruling an agent

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Command, CommandId, Id};

/// Stands for one forced command. Never zero.
pub type conatus_command_id = u64;

/// An action that the game forces on an agent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_command {
    /// Set by conatus_command_default.
    pub size: u32,
    /// What to do. You must set this.
    pub action: conatus_id,
    /// Nothing by default: the agent picks an object that offers it, or does it on the spot.
    pub target: conatus_target,
    /// Holds even in danger. No by default.
    pub overrides_danger: conatus_flag,
    pub padding: u32,
}

// SAFETY: it is `repr(C)`, starts with its size, and holds only numbers.
unsafe impl OptionStruct for conatus_command {
    fn defaults() -> Self {
        Self {
            size: 0,
            action: CONATUS_NO_ID,
            target: conatus_target::default(),
            overrides_danger: 0,
            padding: 0,
        }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_command_default(
    command: *mut conatus_command,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(command, size) })
}

/// Queues an action that the agent must do, whatever its needs.
///
/// Conditions, permissions, slots and goods still hold: a command that they rule out ends as
/// failed, with the reason, in a CONATUS_EVENT_COMMAND_ENDED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_command(
    world: conatus_world,
    agent: conatus_agent,
    command: *const conatus_command,
    command_id: Option<&mut conatus_command_id>,
) -> conatus_status {
    make_in_world(world, command_id, |world| {
        // SAFETY: the host lends this memory for the call.
        let given = unsafe { read_options(command) }?;
        let command = Command {
            overrides_danger: given.overrides_danger != 0,
            ..Command::new(id(given.action), given.target.read()?)
        };
        Ok(world.command(handle(agent), command)?.0)
    })
}

/// A command that is waiting or under way.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_command_info {
    pub id: conatus_command_id,
    pub target: conatus_target,
    pub action: conatus_id,
    pub overrides_danger: conatus_flag,
}

/// An agent's commands, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_commands(
    world: conatus_world,
    agent: conatus_agent,
    commands: *mut conatus_command_info,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let commands = unsafe { Buffer::strided(commands, stride, capacity) };
    read_world(world, |world| {
        let queued = world.commands(handle(agent))?.map(|(id, command)| conatus_command_info {
            id: id.0,
            target: command.target.into(),
            action: command.action.index(),
            overrides_danger: command.overrides_danger.into(),
        });
        commands.put_list(Vec::from_iter(queued), count)
    })
}

/// Drops a command, interrupting it if it is under way.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_cancel_command(
    world: conatus_world,
    agent: conatus_agent,
    command: conatus_command_id,
) -> conatus_status {
    with_world(world, |world| Ok(world.cancel_command(handle(agent), CommandId(command))?))
}

/// Keeps an agent from choosing an action, or lets it again. Commands are not affected.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_forbidden(
    world: conatus_world,
    agent: conatus_agent,
    action: conatus_id,
    forbidden: conatus_flag,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_forbidden(handle(agent), id(action), forbidden != 0)?))
}

/// Freezes an agent whole, needs and action, or lets it go on from there under a new ticket.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_paused(
    world: conatus_world,
    agent: conatus_agent,
    paused: conatus_flag,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_paused(handle(agent), paused != 0)?))
}

/// Takes an agent's body for combat or dialogue, or gives it back.
///
/// Taking it ends the action and frees its claims, while needs go on rising. Once given back, the
/// agent decides afresh from where it then stands.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_taken(
    world: conatus_world,
    agent: conatus_agent,
    taken: conatus_flag,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_taken(handle(agent), taken != 0)?))
}

/// Tells an agent of a danger or a hidden object, which it then keeps in mind, or makes it forget.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_known(
    world: conatus_world,
    agent: conatus_agent,
    thing: conatus_handle,
    known: conatus_flag,
) -> conatus_status {
    let target = conatus_target { handle: thing, ..conatus_target::default() };
    with_world(world, |world| Ok(world.set_known(handle(agent), target.read()?, known != 0)?))
}
