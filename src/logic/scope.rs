//! What a phrase may name where it stands.

use super::sentence_trie::Sentences;
use super::{Subject, Trend};
use crate::ids::{EmotionId, NumberId, Table};
use crate::names::Names;
use crate::random::Spread;

#[derive(Clone, Debug)]
pub(crate) struct Number {
    pub start: Spread,
    /// One for the whole world, not one for each agent.
    pub shared: bool,
    pub trend: Trend,
    /// It is a priority for a kind of work.
    pub is_work: bool,
}

/// The names that a formula may use.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub names: &'a Names,
    pub numbers: &'a Table<NumberId, Number>,
    pub participants: &'a [&'a str],
    /// Those of the gathering.
    pub parts: &'a [&'a str],
    pub week: &'a [String],
    pub seasons: &'a [(String, u32)],
    /// The emotions that run from -1, not 0.
    pub signed_emotions: &'a [EmotionId],
    pub sentences: &'a Sentences,
    /// The variables that a plan's conditions have bound.
    pub bound: &'a [String],
    /// Some character has offers. Otherwise `target.food` cannot mean a need.
    pub agents_are_targets: bool,
    /// What `self` and a bare name speak of: the agent, or the object that an event has reached.
    pub own: Subject,
    /// An earlier effect makes something for `it` to mean.
    pub has_made: bool,
    /// Tells the dice of this phrase from those of others.
    pub salt: u32,
}
