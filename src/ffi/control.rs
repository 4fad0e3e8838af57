//! Overruling an agent

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Command, CommandId, Id, Target};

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

impl conatus_command {
    pub fn read(self) -> Result<Command> {
        Ok(Command {
            overrides_danger: self.overrides_danger != 0,
            ..Command::new(id(self.action), self.target.read()?)
        })
    }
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

calls! {
    /// Queues an action that the agent must do, whatever its needs.
    ///
    /// Conditions, permissions, slots and goods still hold: a command that they rule out ends as
    /// failed, with the reason, in a CONATUS_EVENT_COMMAND_ENDED.
    #[c = "agent_command", input = 9, recorded_as = "command(agent: AgentHandle, command: Command)"]
    fn command(&mut World, agent: AgentHandle, command: &Command) -> command_id: CommandId
        = world.command(agent, *command)?;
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

impl From<(CommandId, Command)> for conatus_command_info {
    fn from((id, command): (CommandId, Command)) -> Self {
        Self {
            id: id.0,
            target: command.target.into(),
            action: command.action.index(),
            overrides_danger: command.overrides_danger.into(),
        }
    }
}

calls! {
    /// An agent's commands, in order.
    #[c = "agent_get_commands", blueprint = "Control|GetCommands"]
    fn commands(&World, agent: AgentHandle) -> commands: [CommandInfo];

    /// Drops a command, interrupting it if it is under way.
    #[c = "agent_cancel_command", blueprint = "Control|CancelCommand", input = 10]
    fn cancel_command(&mut World, agent: AgentHandle, command: CommandId);

    /// Keeps an agent from choosing an action, or lets it again. Commands are not affected.
    #[c = "agent_set_forbidden", blueprint = "Control|SetForbidden", input = 11]
    fn set_forbidden(&mut World, agent: AgentHandle, action: ActionId, forbidden: bool = true);

    /// Freezes an agent whole, needs and action, or lets it go on from there under a new ticket.
    #[c = "agent_set_paused", blueprint = "Control|SetAgentPaused", input = 12]
    fn set_paused(&mut World, agent: AgentHandle, paused: bool = true);

    /// Takes an agent's body for combat or dialogue, or gives it back.
    ///
    /// Taking it ends the action and frees its claims, while needs go on rising. Once given back, the
    /// agent decides afresh from where it then stands.
    #[c = "agent_set_taken", input = 13]
    fn set_taken(&mut World, agent: AgentHandle, taken: bool);

    /// Tells an agent of a danger or a hidden object, which it then keeps in mind, or makes it forget.
    #[c = "agent_set_known", blueprint = "Control|SetKnown", input = 14]
    #[recorded_as = "set_known(agent: AgentHandle, target: Target, known: bool)"]
    fn set_known(&mut World, agent: AgentHandle, thing: Thing, known: bool = true)
        = world.set_known(agent, target_of(thing)?, known)?;
}

pub fn target_of(thing: conatus_handle) -> Result<Target> {
    conatus_target { handle: thing, ..conatus_target::default() }.read()
}
