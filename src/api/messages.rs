//! Sending events and facts.

use super::beliefs::has_room;
use super::input::Input;
use super::{World, check};
use crate::error::{Error, Result};
use crate::limits;
use crate::scenario::Audience;
use crate::state::{Content, Message};

impl World {
    /// Sends a message, to be delivered at the first beat after `delay` game seconds.
    pub fn send(&mut self, message: &Message, delay: f64) -> Result<()> {
        let mut message = *message;
        let is_near = match &mut message.content {
            Content::Event(event) => {
                self.check_id(*event)?;
                self.scenario().tables().story.cues[*event].near.is_some()
            }
            Content::Fact(fact) => {
                self.checked_fact(*fact).map(|checked| *fact = checked).and(Ok(false))?
            }
        };
        match message.to {
            Some(Audience::Agent(agent)) => self.check_party(agent.into())?,
            Some(Audience::Area(area)) => self.check_id(area)?,
            Some(Audience::Named(word)) => self.check_id(word)?,
            Some(Audience::World | Audience::Everyone) | None => {}
        }
        message.from.map_or(Ok(()), |sender| self.check_party(sender.into()))?;
        message.origin.map_or(Ok(()), |origin| self.check_location(origin))?;
        check::within("a message's reach", message.within.unwrap_or(0.0), 0.0..=limits::METRES)?;
        check::within("a delay", delay, 0.0..=limits::DURATION_SECONDS)?;
        let has_origin = is_near || message.origin.is_some() || message.from.is_some();
        if (message.within.is_some() || message.facing) && !has_origin {
            return Err(Error::invalid(
                "a message with a reach or a facing needs an origin or a sender",
            ));
        }
        let waiting = self.engine.state.messages.mail.len();
        has_room(waiting < limits::MESSAGES, limits::MESSAGES, "messages on their way")?;
        self.engine.edit().post(message, delay);
        self.took(|| Input::Send(message, delay));
        Ok(())
    }
}
