//! What the loader resolved: the parameters, and the facts that the content hash is made from.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::content_hash::{HashedFacts, number_fact};
use super::path::{PathBuffer, join};
use super::{Bounds, Parameter, Parameters};

/// Facts are kept by path and leave defaults out. So the hash depends neither on the order in which
/// the loader reads, nor on the shape of its tables, nor on keys that a later release adds.
#[derive(Default)]
pub(in crate::scenario) struct Ledger<'a> {
    parameters: RefCell<Parameters>,
    facts: RefCell<BTreeMap<String, u64>>,
    /// Present while parts of a loaded scenario are read again. Only its numbers are noted then.
    reread: Option<Reread<'a>>,
}

struct Reread<'a> {
    known: &'a Parameters,
    /// One for each of `known`.
    values: RefCell<Vec<Parameter>>,
    has_unknown: Cell<bool>,
    path: PathBuffer,
}

impl<'a> Ledger<'a> {
    /// A ledger that updates `values`, of which each of `known` has one.
    pub fn rereading(known: &'a Parameters, values: Vec<Parameter>) -> Self {
        let (has_unknown, path) = Default::default();
        Self {
            reread: Some(Reread { known, values: values.into(), has_unknown, path }),
            ..Self::default()
        }
    }

    pub fn is_rereading(&self) -> bool {
        self.reread.is_some()
    }

    /// The updated values. None if a parameter was read that the scenario did not have.
    pub fn into_values(self) -> Option<Vec<Parameter>> {
        self.reread
            .filter(|reread| !reread.has_unknown.get())
            .map(|reread| reread.values.into_inner())
    }

    pub fn note(&self, path: &str, key: &str, fact: impl AsRef<[u8]>) {
        if !self.is_rereading() {
            self.facts.borrow_mut().insert(join(path, key), xxh3_64(fact.as_ref()));
        }
    }

    pub fn note_all<'n>(&self, path: &str, key: &str, names: impl IntoIterator<Item = &'n str>) {
        if !self.is_rereading() {
            let hashes = names.into_iter().flat_map(|name| xxh3_64(name.as_bytes()).to_le_bytes());
            self.note(path, key, hashes.collect::<Vec<_>>());
        }
    }

    pub fn number(&self, path: &str, key: &str, value: f64, default: Option<f64>, bounds: Bounds) {
        let parameter = Parameter { value, bounds, is_default: Some(value) == default };
        if let Some(reread) = &self.reread {
            return match reread.path.with_joined(path, key, |path| reread.known.get_index_of(path))
            {
                Some(position) => reread.values.borrow_mut()[position] = parameter,
                None => reread.has_unknown.set(true),
            };
        }
        let path = join(path, key);
        if !parameter.is_default {
            self.facts.borrow_mut().insert(path.clone(), number_fact(value));
        }
        self.parameters.borrow_mut().insert(path, parameter);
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

    /// See [`HashedFacts::new`].
    pub fn take_facts(&self, untunable: &[&str]) -> HashedFacts {
        HashedFacts::new(self.facts.take(), untunable)
    }
}
