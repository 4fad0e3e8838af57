//! The game's say: reports on what it was asked to do, and its ways of overruling an agent.

use super::input::Input;
use super::{Report, World};
use crate::error::{Error, ErrorKind, Result};
use crate::handle::AgentHandle;
use crate::ids::ActionId;
use crate::limits;
use crate::scenario::Until;
use crate::state::*;

impl World {
    /// Answers the request that bears `ticket`.
    ///
    /// A late or doubled report is ignored, with [`ErrorKind::StaleTicket`].
    pub fn report(&mut self, agent: AgentHandle, ticket: Ticket, report: Report) -> Result<()> {
        let (state, activity) = self.asked(agent, ticket)?;
        let until =
            self.engine.view().until(state, &self.scenario().tables().offers[activity.offer]);
        let is_ours =
            activity.phase == Phase::Perform && matches!(until, Until::Satisfied | Until::Time);
        match report {
            Report::Done if is_ours => {
                return Err(Error::invalid(
                    "Conatus ends this perform phase by itself, so do not report it done; \
                         for the game to end it, give the action `until = \"reported\"`",
                ));
            }
            Report::Done if state.life().queued.is_some() => {
                return Err(Error::invalid(
                    "Conatus ends this wait by itself, since the agent is in a queue; do not \
                     report it done",
                ));
            }
            Report::Done => self.engine.edit().complete_phase(agent),
            Report::Failed(reason) => self.engine.edit().fail(agent, reason),
        }
        self.took(|| Input::ReportNewest(agent, report));
        Ok(())
    }

    /// Says that a walk is held up through no fault of its own, as in a crowd. The `patience` for it starts again.
    pub fn report_delay(&mut self, agent: AgentHandle, ticket: Ticket) -> Result<()> {
        self.asked(agent, ticket)?;
        self.delay_newest(agent)
    }

    /// Recordings hold no tickets.
    pub(super) fn delay_newest(&mut self, agent: AgentHandle) -> Result<()> {
        self.checked_agent(agent)?;
        self.engine.edit().renew_patience(agent);
        self.took(|| Input::DelayNewest(agent));
        Ok(())
    }

    fn asked(&self, agent: AgentHandle, ticket: Ticket) -> Result<(&Agent, &Activity)> {
        let state = self.checked_agent(agent)?;
        let Some(activity) =
            state.activity.as_ref().filter(|activity| activity.ticket == ticket && !state.paused)
        else {
            return Err(Error::new(
                ErrorKind::StaleTicket,
                "the report is ignored: its ticket is no longer open, since the agent has \
                     moved on or is paused; use the ticket of its current intent",
            ));
        };
        Ok((state, activity))
    }

    /// Queues an action that the agent must do, whatever its needs.
    ///
    /// Conditions, permissions, slots and goods still hold: a command that they rule out ends as
    /// failed, with the reason, in a [`Happening::CommandEnded`].
    pub fn command(&mut self, agent: AgentHandle, command: Command) -> Result<CommandId> {
        if self.checked_agent(agent)?.extras().commands.len() >= limits::COMMANDS {
            let message = format!("at most {} commands can wait for one agent", limits::COMMANDS);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        self.check_id(command.action)?;
        self.check_target(command.target)?;
        let id = self.engine.edit().command(agent, command);
        self.took(|| Input::Command(agent, command));
        Ok(id)
    }

    /// The commands that are waiting or under way, in order.
    pub fn commands(
        &self,
        agent: AgentHandle,
    ) -> Result<impl Iterator<Item = (CommandId, Command)>> {
        Ok(self
            .checked_agent(agent)?
            .extras()
            .commands
            .iter()
            .map(|queued| (queued.id, queued.command)))
    }

    /// Drops a command, interrupting it if it is under way. One that has only its exit left is done.
    pub fn cancel_command(&mut self, agent: AgentHandle, command: CommandId) -> Result<()> {
        if !self.commands(agent)?.any(|(id, _)| id == command) {
            return Err(Error::not_found(format!(
                "the agent has no command {}: it may have ended",
                command.0
            )));
        }
        self.engine.edit().cancel_command(agent, command);
        self.took(|| Input::CancelCommand(agent, command));
        Ok(())
    }

    /// Keeps an agent from choosing an action, or lets it again. Commands are not affected.
    pub fn set_forbidden(
        &mut self,
        agent: AgentHandle,
        action: ActionId,
        forbidden: bool,
    ) -> Result<()> {
        self.checked_agent(agent)?;
        self.check_id(action)?;
        self.engine.edit().set_forbidden(agent, action, forbidden);
        self.took(|| Input::SetForbidden(agent, action, forbidden));
        Ok(())
    }

    /// Freezes an agent whole, needs and action, or lets it go on from there under a new ticket.
    pub fn set_paused(&mut self, agent: AgentHandle, paused: bool) -> Result<()> {
        if self.checked_agent(agent)?.paused != paused {
            self.engine.edit().set_paused(agent, paused);
            self.took(|| Input::SetPaused(agent, paused));
        }
        Ok(())
    }

    /// Takes an agent's body for combat or dialogue, or gives it back.
    ///
    /// Taking it ends the action and frees its claims, while needs go on rising. Once given back,
    /// the agent decides afresh from where it then stands.
    pub fn set_taken(&mut self, agent: AgentHandle, taken: bool) -> Result<()> {
        self.checked_agent(agent)?;
        self.engine.edit().set_taken(agent, taken);
        self.took(|| Input::SetTaken(agent, taken));
        Ok(())
    }

    /// Tells an agent of a danger or a hidden object, which it then keeps in mind, or makes it forget.
    pub fn set_known(
        &mut self,
        agent: AgentHandle,
        target: impl Into<Target>,
        known: bool,
    ) -> Result<()> {
        let target = target.into();
        self.checked_agent(agent)?;
        self.check_target(target)?;
        if !matches!(target, Target::Object(_) | Target::Danger(_)) {
            return Err(Error::invalid("only an object or a danger can be known or forgotten"));
        }
        self.engine.edit().set_known(agent, target, known);
        self.took(|| Input::SetKnown(agent, target, known));
        Ok(())
    }
}
