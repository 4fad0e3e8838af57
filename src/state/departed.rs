//! The names and keys of removed things, kept for as long as anything still mentions them.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::{Key, Roots};
use crate::logic::Term;

/// The fewest entries at which pruning is worth its cost.
const LEAST_PRUNED: usize = 1024;

#[derive(Default)]
pub(crate) struct Departure {
    pub name: Box<str>,
    /// Kept only for an agent, which can return under the same key.
    pub key: Option<Key>,
    pub roots: Option<Box<Roots>>,
}

impl Departure {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// Pruning drops only the entries that nothing mentions, so its timing changes no result.
#[derive(Default)]
pub(crate) struct Departed {
    things: BTreeMap<Term, Departure>,
    /// For each key, the last removed agent that had it.
    by_key: BTreeMap<Key, Term>,
    kept_at_last_pruning: usize,
}

impl Departed {
    pub fn get(&self, thing: Term) -> Option<&Departure> {
        self.things.get(&thing)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Term, &Departure)> {
        self.things.iter().map(|(thing, departure)| (*thing, departure))
    }

    pub fn insert(&mut self, thing: Term, departure: Departure) {
        if let Some(earlier) = departure.key.and_then(|key| self.by_key.insert(key, thing)) {
            self.things
                .entry(earlier)
                .and_modify(|earlier| (earlier.key, earlier.roots) = (None, None));
        }
        self.things.insert(thing, departure);
    }

    /// Takes out the entry of the removed agent with this key, and returns the agent's roots.
    pub fn take_agent(&mut self, key: Key) -> Option<Roots> {
        let thing = self.by_key.remove(&key)?;
        Some(*self.things.remove(&thing)?.roots.unwrap_or_default())
    }

    pub fn last_bearer(&self, key: Key) -> Option<Term> {
        self.by_key.get(&key).copied()
    }

    pub(super) fn roots_mut(&mut self) -> impl Iterator<Item = &mut Roots> {
        self.things.values_mut().filter_map(|thing| thing.roots.as_deref_mut())
    }

    /// Pruning scans the whole world, so it waits until the cost per removal is small.
    pub(super) fn is_worth_pruning(&self, world_size: usize) -> bool {
        self.things.len() > 2 * self.kept_at_last_pruning + world_size + LEAST_PRUNED
    }

    pub(super) fn prune(&mut self, mentioned: &FxHashSet<Term>) {
        self.things.retain(|thing, _| mentioned.contains(thing));
        self.by_key.retain(|_, thing| mentioned.contains(thing));
        self.kept_at_last_pruning = self.things.len();
    }
}
