//! Facts, and the statements by which conditions and effects speak of them.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize, Serializer};

use super::Subject;
use crate::handle::{AgentHandle, DangerHandle, Handle, ObjectHandle, compare_bits, stable_bits};
use crate::ids::{ActionId, EventId, FactId, Id, WordId};
use crate::limits;

/// What fills a blank of a fact: a word of the scenario, an agent, an object or a danger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub struct Term(pub u64);

impl Term {
    /// Stands past a fact's last blank.
    pub const NONE: Self = Self(0);

    /// The word, if it is one. Any other term has the bits of its handle.
    pub fn word(self) -> Option<WordId> {
        u32::try_from(self.0).ok()?.checked_sub(1).map(WordId::new)
    }

    pub(crate) fn stable_bits(self) -> u64 {
        stable_bits(AgentHandle::from_bits(self.0))
    }
}

impl Ord for Term {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        compare_bits(self.0, other.0)
    }
}

impl PartialOrd for Term {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// For the state hash, which must not depend on the lineage.
impl Serialize for Term {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.stable_bits())
    }
}

impl From<WordId> for Term {
    fn from(word: WordId) -> Self {
        Self(u64::from(word.index()) + 1)
    }
}

macro_rules! terms {
    ($($handle:ident)*) => {$(
        impl From<$handle> for Term {
            fn from(handle: $handle) -> Self { Self(handle.bits()) }
        }
    )*};
}

terms!(AgentHandle ObjectHandle DangerHandle);

/// One of the scenario's sentences with its blanks filled, such as "tickets are sold at counter".
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Fact {
    /// The sentence.
    pub id: FactId,
    /// One for each blank, and then [`Term::NONE`].
    pub terms: [Term; limits::BLANKS],
}

impl Fact {
    /// The sentence with these terms in its blanks, in order.
    pub fn new<const N: usize>(id: FactId, terms: [Term; N]) -> Self {
        const { assert!(N <= limits::BLANKS, "no sentence has so many blanks") };
        Self { id, terms: std::array::from_fn(|at| terms.get(at).copied().unwrap_or_default()) }
    }
}

/// What a condition's variables stand for, by position. An unbound one is [`Term::NONE`].
pub(crate) type Bindings = [Term; limits::VARIABLES];

/// A set of sentences in which some share a bit, so that it may hold too many but never too few.
pub(crate) type Topics = u64;

/// The bit that every plan heeds.
pub(crate) const ANY_TOPIC: Topics = 1 << 63;

impl FactId {
    pub(crate) fn topic(self) -> Topics {
        1 << (self.index() % 63)
    }
}

/// An entry of `[facts]`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sentence {
    /// Its words in order; none for a blank.
    pub parts: Vec<Option<String>>,
    /// Seconds for which a belief in it is kept.
    pub lasts: Option<f64>,
    /// Once true of the world, it stays true.
    pub is_static: bool,
    /// That it is true of the world is known only to those who see it or hear of it.
    pub is_hidden: bool,
    pub believed_on: Option<Experience>,
}

impl Sentence {
    pub fn blanks(&self) -> usize {
        self.parts.iter().filter(|part| part.is_none()).count()
    }

    /// Its parts as they are compared, whatever their letter case.
    pub fn wording(&self) -> impl Iterator<Item = Option<String>> {
        self.parts.iter().map(|part| part.as_deref().map(str::to_ascii_lowercase))
    }
}

/// Something that happens to an agent, and has a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Experience {
    Noticing,
    Failing,
}

/// What stands in a blank of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filler {
    Anything,
    Word(WordId),
    Subject(Subject),
}

/// A sentence as a condition or an effect has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    pub id: FactId,
    pub fillers: [Option<Filler>; limits::BLANKS],
}

/// An effect on what is believed, wanted or known to all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Thought {
    /// For so many seconds, or else for as long as the sentence `lasts`.
    Believe(Statement, Option<f64>),
    Forget(Statement),
    /// It tells this from now on, and knows better.
    Claim(Statement),
    Declare(Statement),
    Retract(Statement),
    /// Makes it the main goal.
    Pursue(Statement),
    Want(Statement),
    GiveUp(Statement),
    Tell {
        speaker: Filler,
        hearer: Filler,
        statement: Statement,
        holds: bool,
    },
    Order {
        whom: Filler,
        action: ActionId,
        at: Option<Filler>,
    },
    /// After so many seconds.
    Send(EventId, f64),
}
