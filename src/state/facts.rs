//! The one store of facts: an agent's beliefs, its goals, or what is true of the world.

use std::ops::Range;

use serde::Serialize;

use super::Target;
use crate::handle::{AgentHandle, Handle};
use crate::lists::List;
use crate::logic::{Fact, Term};
use crate::time::GameTime;

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Known {
    pub fact: Fact,
    /// When it is forgotten; infinite for never.
    pub until: GameTime,
    /// The agent who told the fact, until that agent has been given credit or blame for it.
    pub source: Option<AgentHandle>,
    /// When it came to be known, if a plan takes such facts oldest first. Else zero.
    #[serde(skip_serializing_if = "is_zero")]
    pub since: GameTime,
}

fn is_zero(time: &GameTime) -> bool {
    *time == 0.0
}

impl Known {
    pub fn for_ever(fact: Fact) -> Self {
        Self { fact, until: f64::INFINITY, source: None, since: 0.0 }
    }
}

/// Sorted by sentence and then by each blank in turn, so that lookups are binary searches.
#[derive(PartialEq, Serialize)]
pub(crate) struct Facts(List<Known>);

impl Facts {
    pub const NONE: Self = Self(List::new());

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }

    pub fn all(&self) -> &[Known] {
        &self.0
    }

    pub fn get(&self, fact: Fact) -> Option<&Known> {
        self.position(fact).ok().map(|at| &self.0[at])
    }

    pub fn get_mut(&mut self, fact: Fact) -> Option<&mut Known> {
        self.position(fact).ok().map(|at| &mut self.0[at])
    }

    fn position(&self, fact: Fact) -> Result<usize, usize> {
        self.0.binary_search_by_key(&fact, |known| known.fact)
    }

    /// The facts that agree with `pattern` up to its first open blank.
    pub fn like(&self, pattern: Fact) -> &[Known] {
        &self.0[self.range_like(pattern)]
    }

    fn range_like(&self, pattern: Fact) -> Range<usize> {
        let given = pattern.terms.iter().take_while(|term| **term != Term::NONE).count();
        let start = self.0.partition_point(|known| known.fact < pattern.up_to(given));
        let is_alike = |known: &Known| known.fact.up_to(given) == pattern.up_to(given);
        start..start + self.0[start..].partition_point(is_alike)
    }

    /// Inserts or replaces the fact. Returns whether it is new.
    pub fn put(&mut self, known: Known) -> bool {
        let place = self.position(known.fact);
        match place {
            Ok(at) => self.0[at] = known,
            Err(at) => self.0.insert(at, known),
        }
        place.is_err()
    }

    /// Applies `edit` to each fact, and sorts them again.
    pub fn edit_all(&mut self, edit: impl FnMut(&mut Known)) {
        self.0.iter_mut().for_each(edit);
        self.0.sort_unstable_by_key(|known| known.fact);
    }

    /// Drops all that fit the pattern, and returns whether there were any.
    pub fn drop_fitting(&mut self, pattern: Fact) -> bool {
        let range = self.range_like(pattern);
        self.0.extract_if(range, |known| known.fact.fits(pattern)).count() > 0
    }

    /// Returns whether any was dropped.
    pub fn drop_if(&mut self, mut is_dropped: impl FnMut(&Known) -> bool) -> bool {
        let before = self.0.len();
        self.0.retain(|known| !is_dropped(known));
        self.0.len() < before
    }
}

impl FromIterator<Known> for Facts {
    fn from_iter<Items: IntoIterator<Item = Known>>(items: Items) -> Self {
        let mut facts = Vec::from_iter(items);
        facts.sort_by_key(|known| known.fact);
        facts.dedup_by_key(|known| known.fact);
        Self(facts.into_iter().collect())
    }
}

impl Fact {
    fn up_to(mut self, blanks: usize) -> Self {
        self.terms[blanks..].fill(Term::NONE);
        self
    }

    /// Whether the fact agrees with `pattern` in every blank that the pattern fills.
    pub(crate) fn fits(&self, pattern: Self) -> bool {
        let mut pairs = self.terms.iter().zip(pattern.terms);
        self.id == pattern.id && pairs.all(|(own, given)| given == Term::NONE || given == *own)
    }
}

impl Term {
    /// The agent, object or danger; for a word, [`Target::Nothing`].
    pub fn target(self) -> Target {
        (Handle::recognize(self.0).map(Target::Agent))
            .or(Handle::recognize(self.0).map(Target::Object))
            .or(Handle::recognize(self.0).map(Target::Danger))
            .unwrap_or_default()
    }

    pub(crate) fn of(target: Target) -> Self {
        match target {
            Target::Agent(agent) => agent.into(),
            Target::Object(object) => object.into(),
            Target::Danger(danger) => danger.into(),
            Target::Nothing | Target::Point(_) => Self::NONE,
        }
    }
}
