//! Messages
//!
//! A message carries one of the scenario's events, or a fact, to the world or to its agents.

use super::basics::*;
use super::boundary::*;
use super::facts::conatus_fact;
use super::status::conatus_status;
use crate::{Audience, Message};

/// Whom a message is for.
pub type conatus_audience = u32;
/// Those whom the event names or, for a fact, everyone.
pub const CONATUS_AUDIENCE_USUAL: conatus_audience = 0;
/// No agent: it changes what is true of the world.
pub const CONATUS_AUDIENCE_WORLD: conatus_audience = 1;
/// Every agent but its sender.
pub const CONATUS_AUDIENCE_EVERYONE: conatus_audience = 2;
/// One agent: `agent`.
pub const CONATUS_AUDIENCE_AGENT: conatus_audience = 3;
/// All who are in an area: `name`.
pub const CONATUS_AUDIENCE_AREA: conatus_audience = 4;
/// All whom a word fits, by their name, kind, tag or group, or where they are: `name`.
pub const CONATUS_AUDIENCE_NAMED: conatus_audience = 5;

/// Something for the world or its agents to hear.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_message {
    /// Set by conatus_message_default.
    pub size: u32,
    /// One of the scenario's events. You must set either this or the fact.
    pub event: conatus_id,
    /// From a sender it is a telling, which each hearer may refuse.
    pub fact: conatus_fact,
    pub to: conatus_audience,
    /// The area or the word, for an audience that has one.
    pub name: conatus_id,
    /// The agent, for an audience of one.
    pub agent: conatus_agent,
    /// Its sender, whom an event's phrases call `target`. Null by default.
    pub from: conatus_agent,
    /// Game seconds before it is delivered. Zero by default, for the next beat.
    pub delay: f64,
    /// Where it is heard from, if `has_origin`. Else what the event is `near`, or the sender.
    pub origin: conatus_location,
    pub has_origin: conatus_flag,
    /// Metres from there that it carries. Zero by default: as the event says, or any distance.
    pub within: f32,
    /// It reaches only those who face its origin. No by default.
    pub facing: conatus_flag,
    pub padding: u32,
}

pub struct DelayedMessage {
    pub message: Message,
    pub delay: f64,
}

impl conatus_message {
    pub fn read(self) -> Result<DelayedMessage> {
        let message = match (self.event, self.fact.unless_absent()) {
            (CONATUS_NO_ID, Some(fact)) => Message::fact(fact),
            (event, None) if event != CONATUS_NO_ID => Message::event(id(event)),
            _ => return Err(Failure::invalid("a message carries either an event or a fact")),
        };
        let to = match self.to {
            CONATUS_AUDIENCE_USUAL => None,
            CONATUS_AUDIENCE_WORLD => Some(Audience::World),
            CONATUS_AUDIENCE_EVERYONE => Some(Audience::Everyone),
            CONATUS_AUDIENCE_AGENT => Some(Audience::Agent(handle(self.agent))),
            CONATUS_AUDIENCE_AREA => Some(Audience::Area(id(self.name))),
            CONATUS_AUDIENCE_NAMED => Some(Audience::Named(id(self.name))),
            other => return Err(unknown_constant("audience", other)),
        };
        let message = Message {
            to,
            from: unless_null(self.from),
            origin: (self.has_origin != 0).then(|| self.origin.into()),
            within: (self.within != 0.0).then_some(self.within),
            facing: self.facing != 0,
            ..message
        };
        Ok(DelayedMessage { message, delay: self.delay })
    }
}

// SAFETY: it is `repr(C)`, starts with its size, and holds only numbers.
unsafe impl OptionStruct for conatus_message {
    fn defaults() -> Self {
        Self {
            size: 0,
            event: CONATUS_NO_ID,
            fact: conatus_fact::default(),
            to: CONATUS_AUDIENCE_USUAL,
            name: CONATUS_NO_ID,
            agent: 0,
            from: 0,
            delay: 0.0,
            origin: conatus_location::default(),
            has_origin: 0,
            within: 0.0,
            facing: 0,
            padding: 0,
        }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_message_default(
    message: *mut conatus_message,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(message, size) })
}

calls! {
    /// Sends a message. A CONATUS_EVENT_EVENT tells when an event is delivered.
    #[c = "world_send", input = 62, recorded_as = "send(message: Message as &, delay: f64)"]
    fn send(&mut World, message: &Message) = world.send(&message.message, message.delay)?;
}
