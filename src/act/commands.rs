//! The queue of actions that the game forces on an agent.

use super::{Haste, WorldMut};
use crate::handle::AgentHandle;
use crate::state::{Command, CommandId, Happening, Motive, Outcome, Queued, Reason};

impl WorldMut<'_> {
    pub fn command(&mut self, agent: AgentHandle, command: Command) -> CommandId {
        let state = &mut *self.state;
        state.commands_given += 1;
        let id = CommandId(state.lineage.id(state.commands_given));
        state.agents[agent].extras_mut().commands.push(Queued { id, command });
        state.wake(agent);
        id
    }

    /// Interrupts the command if it is running. A command that has only its exit left ends as done.
    pub fn cancel_command(&mut self, agent: AgentHandle, command: CommandId) {
        let activity = self.state.agents[agent].activity.as_ref();
        let under_way = activity.filter(|activity| activity.motive == Motive::Command(command));
        if under_way.is_some_and(|activity| activity.ending == Some((Outcome::Done, None))) {
            self.end_command(agent, command, Outcome::Done, None);
        } else if under_way.is_some() {
            self.leave(agent, Outcome::Interrupted, Some(Reason::Cancelled), Haste::Calm);
        }
        self.end_command(agent, command, Outcome::Interrupted, Some(Reason::Cancelled));
    }

    /// Takes a command off the queue, if it is still there.
    pub fn end_command(
        &mut self,
        handle: AgentHandle,
        id: CommandId,
        outcome: Outcome,
        reason: Option<Reason>,
    ) {
        let commands = &mut self.state.agents[handle].extras_mut().commands;
        let Some(index) = commands.iter().position(|queued| queued.id == id) else { return };
        let Command { action, target, .. } = commands.remove(index).command;
        self.announce(
            handle,
            Some(action),
            target,
            Happening::CommandEnded { command: id, outcome, reason },
        );
        self.state.wake(handle);
    }
}
