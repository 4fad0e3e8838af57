//! Messages
//!
//! A message delivers a fact, or one of the events that the scenario defines, to the world or to
//! some of its agents. Use one to ring an alarm bell or to make an announcement.

use super::basics::*;
use super::boundary::*;
use super::facts::conatus_fact;
use super::status::conatus_status;
use crate::{Audience, Message};

/// Says who receives a message.
pub type conatus_audience = u32;
/// An event goes to those whom the scenario names for it, and a fact goes to everyone.
pub const CONATUS_AUDIENCE_USUAL: conatus_audience = 0;
/// No agent receives the message. It changes what is true of the world.
pub const CONATUS_AUDIENCE_WORLD: conatus_audience = 1;
/// Every agent but the sender receives the message.
pub const CONATUS_AUDIENCE_EVERYONE: conatus_audience = 2;
/// Only the message's `agent` receives it.
pub const CONATUS_AUDIENCE_AGENT: conatus_audience = 3;
/// Every agent in an area receives the message. Its `name` is the area's id.
pub const CONATUS_AUDIENCE_AREA: conatus_audience = 4;
/// Every agent that a word fits, by its name, kind, tag or group or by where it is, receives
/// the message. Its `name` is the word's id.
pub const CONATUS_AUDIENCE_NAMED: conatus_audience = 5;

/// Describes a message to send.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_message {
    /// The size of this struct. conatus_message_default sets it.
    pub size: u32,
    /// The id of one of the scenario's events. You must set either this or the fact, but not both.
    pub event: conatus_id,
    /// The fact to deliver. If the message has a sender, each hearer may disbelieve it, according
    /// to its trust in the sender.
    pub fact: conatus_fact,
    /// Who receives the message.
    pub to: conatus_audience,
    /// The id of the area or the word, for an audience that needs one.
    pub name: conatus_id,
    /// The agent that receives the message, for an audience of one.
    pub agent: conatus_agent,
    /// The sender, which the event's phrases in the scenario call `target`. Null by default.
    pub from: conatus_agent,
    /// Game seconds until the message is delivered. With zero, the default, that is at the next
    /// beat.
    pub delay: f64,
    /// Where the message is heard from, if `has_origin` is set. Otherwise it is heard from what the
    /// event is `near`, or from the sender.
    pub origin: conatus_location,
    /// Whether to use `origin`.
    pub has_origin: conatus_flag,
    /// How far the message carries from its origin, in metres. With zero, the default, it carries
    /// as far as the event says, or else any distance.
    pub within: f32,
    /// Whether the message reaches only agents that face its origin. False by default.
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
            _ => {
                return Err(Failure::invalid(
                    "a message must have an event or a fact, but not both",
                ));
            }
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

/// Fills a message with its defaults. Pass the struct's sizeof as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_message_default(
    message: *mut conatus_message,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(message, size) })
}

calls! {
    /// Sends a message. If it carries an event, a CONATUS_EVENT_EVENT tells you when that is
    /// delivered.
    #[c = "world_send", input = 62, recorded_as = "send(message: Message as &, delay: f64)"]
    fn send(&mut World, message: &Message) = world.send(&message.message, message.delay)?;
}
