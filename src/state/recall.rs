//! What an agent has noticed of others, what it remembers, and where it has been.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{Awareness, Target};
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, LineId};
use crate::lists::List;
use crate::logic::{Fact, Term};
use crate::time::{Beat, GameTime, NEVER};

#[derive(PartialEq, Serialize)]
pub(crate) struct Recall {
    pub contacts: List<Contact>,
    pub memories: List<Memory>,
    /// Oldest first.
    pub diary: List<Stay>,
}

impl Recall {
    pub const NONE: Self =
        Self { contacts: List::new(), memories: List::new(), diary: List::new() };

    /// So that allocating it does not change the hash.
    pub fn is_none(recall: &Option<Box<Self>>) -> bool {
        recall.as_deref().is_none_or(|recall| *recall == Self::NONE)
    }

    pub fn contact(&self, other: AgentHandle) -> Option<&Contact> {
        self.contacts.iter().find(|contact| contact.who == other)
    }

    pub fn bytes(&self) -> usize {
        self.contacts.bytes() + self.memories.bytes() + self.diary.bytes()
    }
}

/// Another agent whom this one watches, and has seen or heard.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Contact {
    pub who: AgentHandle,
    /// From 0 to 1.
    pub level: f32,
    pub awareness: Awareness,
    /// Where and when it was last seen or heard, or reported.
    pub place: Location,
    pub time: GameTime,
    /// When it was last in view, and when anything last raised the level.
    pub seen: Option<Beat>,
    pub sensed: Beat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Stance {
    Believed,
    /// It has been told this, and does not believe it.
    Doubted,
    /// It says so, and knows better.
    Lie,
}

/// Something that happened, as one agent has it.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Memory {
    pub fact: Fact,
    /// The same in all accounts of one happening, however they have changed in the telling.
    pub origin: u64,
    pub time: GameTime,
    pub place: Location,
    /// From 0 to 1.
    pub sure: f32,
    /// None for what it has perceived itself.
    pub source: Option<AgentHandle>,
    pub stance: Stance,
    /// When it is forgotten; infinite for never.
    pub until: GameTime,
}

impl Memory {
    /// The first agent that it names, and the position of that blank.
    pub fn subject(&self) -> Option<(usize, AgentHandle)> {
        self.fact.terms.iter().enumerate().find_map(|(at, term)| match term.target() {
            Target::Agent(agent) => Some((at, agent)),
            _ => None,
        })
    }

    pub fn is_about(&self, agent: AgentHandle) -> bool {
        self.subject().is_some_and(|subject| subject.1 == agent)
    }
}

/// One thing that an agent did, and where.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Stay {
    pub action: ActionId,
    pub target: Term,
    pub place: Location,
    pub from: GameTime,
    /// None while it lasts.
    pub to: Option<GameTime>,
}

/// What the world keeps for all its agents' senses and speech.
#[derive(PartialEq, Serialize)]
pub(crate) struct Surveillance {
    /// The next beat at which agents look and listen.
    pub due: Beat,
    pub deeds: Vec<OpenDeed>,
    /// How many happenings have been remembered.
    pub origins: u64,
    /// Where each agent that is watched was at the last look.
    pub trails: BTreeMap<AgentHandle, Location>,
    /// The game says what hosted bodies see of one another.
    pub is_hosted: bool,
    /// By the one who looks, and the one who is looked at.
    pub sight_lines: BTreeMap<(AgentHandle, AgentHandle), SightRecord>,
    /// When each text of a line was last barked.
    pub said: BTreeMap<(LineId, u32), Beat>,
    /// The agents that have a contact whose level is above zero. Some may be gone.
    #[serde(skip)]
    pub alert: BTreeSet<AgentHandle>,
}

impl Surveillance {
    pub const NONE: Self = Self {
        due: NEVER,
        deeds: Vec::new(),
        origins: 0,
        trails: BTreeMap::new(),
        is_hosted: false,
        sight_lines: BTreeMap::new(),
        said: BTreeMap::new(),
        alert: BTreeSet::new(),
    };
}

/// An action that can be seen or heard now.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct OpenDeed {
    pub doer: AgentHandle,
    /// None for one that only makes a noise.
    pub fact: Option<Fact>,
    pub origin: u64,
    /// Metres.
    pub noise: f32,
    pub began: Beat,
    /// Never while the action lasts.
    pub ends: Beat,
    pub due: Beat,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct SightRecord {
    /// The game's last answer, from 0 to 1.
    pub clear: f32,
    pub asked: Beat,
    /// Zero until it has been answered.
    pub answered: Beat,
}
