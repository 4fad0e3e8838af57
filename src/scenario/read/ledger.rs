//! What the loader resolved: the parameters, and the facts that the content hash is made from.

use std::cell::RefCell;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use xxhash_rust::xxh3::{Xxh3, xxh3_64, xxh3_64_with_seed};

use super::Bounds;
use crate::names::hint;

pub(in crate::scenario) type Parameters = IndexMap<String, (f64, Bounds)>;

pub(in crate::scenario) fn unknown_parameter(path: &str, known: &Parameters) -> String {
    format!("unknown parameter `{path}`{}", hint(path, known.keys().map(String::as_str)))
}

/// Facts are kept by path and leave defaults out. So the hash depends neither on the order in which
/// the loader reads, nor on the shape of its tables, nor on keys that a later release adds.
#[derive(Default)]
pub(in crate::scenario) struct Ledger {
    parameters: RefCell<Parameters>,
    facts: RefCell<BTreeMap<String, u64>>,
}

impl Ledger {
    pub fn note(&self, path: String, fact: impl AsRef<[u8]>) {
        self.facts.borrow_mut().insert(path, xxh3_64(fact.as_ref()));
    }

    pub fn note_all<'a>(&self, path: String, names: impl IntoIterator<Item = &'a str>) {
        let hashes = names.into_iter().flat_map(|name| xxh3_64(name.as_bytes()).to_le_bytes());
        self.note(path, hashes.collect::<Vec<_>>());
    }

    pub fn number(&self, path: String, value: f64, default: Option<f64>, bounds: Bounds) {
        if Some(value) != default {
            self.note(path.clone(), value.to_le_bytes());
        }
        self.parameters.borrow_mut().insert(path, (value, bounds));
    }

    /// A hash of the facts under a path, but for those under the keys `left_out`. Zero for none.
    pub fn hash_under(&self, path: &str, left_out: &[&str]) -> u64 {
        let (facts, prefix) = (self.facts.borrow(), format!("{path}."));
        let later = facts.range(prefix.clone()..);
        let under = later.map_while(|(path, fact)| Some((path.strip_prefix(&prefix)?, fact)));
        let kept =
            under.filter(|(keys, _)| !left_out.contains(&keys.split('.').next().unwrap_or(keys)));
        kept.fold(0, |hash, (keys, fact)| hash ^ xxh3_64_with_seed(keys.as_bytes(), *fact))
    }

    /// The numbers read since this was last called.
    pub fn take_parameters(&self) -> Parameters {
        self.parameters.take()
    }

    pub fn content_hash(&self) -> u64 {
        let mut hasher = Xxh3::new();
        for (path, fact) in &*self.facts.borrow() {
            hasher.update(&xxh3_64(path.as_bytes()).to_le_bytes());
            hasher.update(&fact.to_le_bytes());
        }
        hasher.digest()
    }
}
