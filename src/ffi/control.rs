//! Overruling an agent: commands, pausing and taking the body
//!
//! An agent normally chooses for itself. Use these calls for cutscenes, scripted moments, the
//! player's orders, dialogue and combat.
//!
//! ```c
//! conatus_command command;
//! conatus_command_default(&command, sizeof command);
//! command.action = sweep;
//! command.target.handle = table;
//! conatus_command_id id;
//! conatus_agent_command(world, agent, &command, &id);
//! ```

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Command, CommandId, Id, Target};

/// Identifies one command. It is never zero.
pub type conatus_command_id = u64;

/// Describes an action that the game forces on an agent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_command {
    /// The size of this struct. conatus_command_default sets it.
    pub size: u32,
    /// The action to do. You must set this.
    pub action: conatus_id,
    /// Where to do it. With nothing, the default, the agent picks an object that offers the action,
    /// or does it on the spot.
    pub target: conatus_target,
    /// Whether the agent keeps to the command even when it is in danger. False by default.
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

/// Fills a command with its defaults. Pass the struct's sizeof as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_command_default(
    command: *mut conatus_command,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(command, size) })
}

calls! {
    /// Queues an action that the agent must do, whatever its needs, and gives the command's id.
    ///
    /// A CONATUS_EVENT_COMMAND_ENDED tells you how it went. Conditions, permissions, slots and
    /// costs still apply: a command that they rule out fails, and that event has the reason.
    #[c = "agent_command", input = 9, recorded_as = "command(agent: AgentHandle, command: Command)"]
    fn command(&mut World, agent: AgentHandle, command: &Command) -> command_id: CommandId
        = world.command(agent, *command)?;
}

/// A command that is waiting or under way.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_command_info {
    /// The id that conatus_agent_command gave.
    pub id: conatus_command_id,
    /// Where the action is to be done.
    pub target: conatus_target,
    /// The action to do.
    pub action: conatus_id,
    /// Whether the agent keeps to the command even when it is in danger.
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
    /// Lists an agent's commands, in the order in which it will carry them out.
    #[c = "agent_get_commands", blueprint = "Control|GetCommands"]
    fn commands(&World, agent: AgentHandle) -> commands: [CommandInfo];

    /// Cancels a command. If it is under way, its action is interrupted.
    #[c = "agent_cancel_command", blueprint = "Control|CancelCommand", input = 10]
    fn cancel_command(&mut World, agent: AgentHandle, command: CommandId);

    /// Forbids an agent to choose an action, or allows it again. The game can still command the
    /// action.
    #[c = "agent_set_forbidden", blueprint = "Control|SetForbidden", input = 11]
    fn set_forbidden(&mut World, agent: AgentHandle, action: ActionId, forbidden: bool = true);

    /// Pauses or resumes an agent. While it is paused, its needs and its action are frozen, and it
    /// keeps what it has claimed. When it resumes, its action goes on with a new ticket.
    #[c = "agent_set_paused", blueprint = "Control|SetAgentPaused", input = 12]
    fn set_paused(&mut World, agent: AgentHandle, paused: bool = true);

    /// Takes an agent's body for your own code to control, as in combat or dialogue, or gives it
    /// back.
    ///
    /// Taking the body ends the agent's action and frees what it had claimed. Its needs go on
    /// rising. Once the body is given back, the agent decides afresh from where it then stands.
    #[c = "agent_set_taken", input = 13]
    fn set_taken(&mut World, agent: AgentHandle, taken: bool);

    /// Makes an agent know of a danger or a hidden object, or makes it forget one. Use it if your
    /// game has a perception system of its own.
    #[c = "agent_set_known", blueprint = "Control|SetKnown", input = 14]
    #[recorded_as = "set_known(agent: AgentHandle, target: Target, known: bool)"]
    fn set_known(&mut World, agent: AgentHandle, thing: Thing, known: bool = true)
        = world.set_known(agent, target_of(thing)?, known)?;
}

pub fn target_of(thing: conatus_handle) -> Result<Target> {
    conatus_target { handle: thing, ..conatus_target::default() }.read()
}
