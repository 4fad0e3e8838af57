//! The messages that are on their way, and how far the scenario's timeline has got.

use serde::{Deserialize, Serialize};

use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::EventId;
use crate::lists::List;
use crate::logic::Fact;
use crate::scenario::Audience;
use crate::time::{Beat, GameTime, NEVER};

#[derive(PartialEq, Serialize)]
pub(crate) struct MessageQueue {
    /// When there is next something to send, or a change to make known.
    pub due: Beat,
    /// The time up to which the scenario's events have been sent.
    pub played: Option<GameTime>,
    /// The events whose `when` held at the last check.
    pub holding: List<EventId>,
    /// The events with `once` that have already happened.
    pub spent: List<EventId>,
    /// The messages with their due times, in the order in which they were sent.
    pub mail: Vec<(GameTime, Message)>,
}

impl MessageQueue {
    pub const NONE: Self = Self {
        due: NEVER,
        played: None,
        holding: List::new(),
        spent: List::new(),
        mail: Vec::new(),
    };
}

/// What a [`Message`] carries.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Content {
    /// One of the scenario's events, with its effects and its conditions.
    Event(EventId),
    /// A fact. From a sender it is a telling, which each hearer may refuse.
    Fact(Fact),
}

/// Something for the world or its agents to hear.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Message {
    /// What it carries.
    pub content: Content,
    /// With none, those whom the event names or, for a fact, everyone.
    pub to: Option<Audience>,
    /// Its sender, whom an event's phrases call `target`.
    pub from: Option<AgentHandle>,
    /// Where it is heard from. With none, what the event is `near`, or else where the sender is.
    pub origin: Option<Location>,
    /// Metres from there that it carries. With none, as far as the event says, or any distance.
    pub within: Option<f32>,
    /// It reaches only those who face its origin.
    pub facing: bool,
}

impl Message {
    /// One of the scenario's events, as that describes it.
    pub fn event(event: EventId) -> Self {
        Self::of(Content::Event(event))
    }

    /// A fact, for everyone to believe a while.
    pub fn fact(fact: Fact) -> Self {
        Self::of(Content::Fact(fact))
    }

    /// The same, for this audience.
    pub fn to(self, audience: Audience) -> Self {
        Self { to: Some(audience), ..self }
    }

    /// The same, from this agent.
    pub fn from(self, sender: AgentHandle) -> Self {
        Self { from: Some(sender), ..self }
    }

    pub(crate) fn of(content: Content) -> Self {
        Self { content, to: None, from: None, origin: None, within: None, facing: false }
    }
}
