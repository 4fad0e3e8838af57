//! The facts that are true of the world, and the changes that agents have yet to hear of.

use std::ops::Deref;

use serde::Serialize;

use super::{Facts, Known, Target};
use crate::index::MultiMap;
use crate::logic::{Fact, Term, Topics};
use crate::time::GameTime;

/// Derefs to [`Facts`].
#[derive(Serialize)]
pub(crate) struct WorldFacts {
    facts: Facts,
    changed: Topics,
    /// The facts that name each agent, object and danger. Built on first use.
    #[serde(skip)]
    by_thing: Option<MultiMap<Term, Fact>>,
}

impl Default for WorldFacts {
    fn default() -> Self {
        Self::new(Facts::NONE, 0)
    }
}

impl Deref for WorldFacts {
    type Target = Facts;

    #[inline]
    fn deref(&self) -> &Facts {
        &self.facts
    }
}

impl WorldFacts {
    pub fn new(facts: Facts, changed: Topics) -> Self {
        Self { facts, changed, by_thing: None }
    }

    /// The topics that have changed since [`take_changed`](Self::take_changed) was last called.
    pub fn changed(&self) -> Topics {
        self.changed
    }

    pub fn take_changed(&mut self) -> Topics {
        std::mem::take(&mut self.changed)
    }

    /// Returns whether it is new.
    pub fn declare(&mut self, fact: Fact, since: GameTime) -> bool {
        let is_new = self.facts.get(fact).is_none();
        if is_new {
            self.facts.put(Known { since, ..Known::for_ever(fact) });
            self.changed |= fact.id.topic();
            file(&mut self.by_thing, fact, true);
        }
        is_new
    }

    /// Drops all that fit the pattern, and returns whether there were any.
    pub fn retract(&mut self, pattern: Fact) -> bool {
        for known in self.facts.like(pattern).iter().filter(|known| known.fact.fits(pattern)) {
            self.changed |= pattern.id.topic();
            file(&mut self.by_thing, known.fact, false);
        }
        self.facts.drop_fitting(pattern)
    }

    /// Drops these facts, which are in rising order.
    pub fn evict(&mut self, spare: &[Fact]) {
        debug_assert!(spare.is_sorted());
        self.facts.drop_if(|known| spare.binary_search(&known.fact).is_ok());
        for &fact in spare {
            self.changed |= fact.id.topic();
            file(&mut self.by_thing, fact, false);
        }
    }

    pub fn set_age(&mut self, fact: Fact, since: GameTime) {
        self.facts.get_mut(fact).into_iter().for_each(|known| known.since = since);
    }

    /// For replacing the terms in facts. No topic is marked as changed.
    pub(super) fn rewrite(&mut self) -> &mut Facts {
        self.by_thing = None;
        &mut self.facts
    }

    /// Builds the index [`by_thing`](Self::by_thing), if there is none.
    pub fn index_by_thing(&mut self) {
        if self.by_thing.is_none() {
            self.by_thing = Some(MultiMap::default());
            self.facts.all().iter().for_each(|known| file(&mut self.by_thing, known.fact, true));
        }
    }

    pub fn by_thing(&self) -> Option<&MultiMap<Term, Fact>> {
        self.by_thing.as_ref()
    }
}

fn file(by_thing: &mut Option<MultiMap<Term, Fact>>, fact: Fact, holds: bool) {
    let Some(by_thing) = by_thing else { return };
    for term in fact.terms.into_iter().filter(|term| term.target() != Target::Nothing) {
        by_thing.set(term, fact, holds);
    }
}
