//! The layered table behind `extends`, `overrides`, the terms of an offer and live tuning.

use std::cell::RefCell;

use indexmap::IndexMap;

use rustc_hash::FxHashSet;

use super::{Context, Node, Span, takes};
use crate::ids::Id;
use crate::names::{hint, is_typo};
use crate::sorting::CompactSort;

/// What one definition says. One that says nothing still has a path, by which it can be tuned.
#[derive(Clone)]
pub(in crate::scenario) struct Layer<'a> {
    pub path: String,
    pub node: Option<&'a Node>,
}

/// Tables laid over one another. A key is read from the topmost that has it.
///
/// A value that is wrong is reported and then read as missing, so that the load can go on.
pub(in crate::scenario) struct Section<'a> {
    pub context: &'a Context<'a>,
    /// Where to report what is wrong with it as a whole.
    pub span: Span,
    /// Lowest first; never empty. The path of the last is the section's own.
    pub(super) layers: Vec<Layer<'a>>,
    /// The key that a layer which is no table stands for.
    shorthand: Option<&'static str>,
    asked: RefCell<Vec<&'a str>>,
    faults_before: usize,
}

impl<'a> Section<'a> {
    pub fn new(context: &'a Context<'a>, span: Span, layers: Vec<Layer<'a>>) -> Self {
        let faults_before = context.report.faults();
        Self { context, span, layers, shorthand: None, asked: RefCell::default(), faults_before }
    }

    pub(super) fn with_shorthand(self, shorthand: Option<&'static str>) -> Self {
        Self { shorthand, ..self }
    }

    /// This section's keys laid over those of `base`.
    pub fn over(&self, base: &Self) -> Self {
        takes!(self, None, Over(base.path().into()));
        Self::new(self.context, self.span, [&base.layers[..], &self.layers].concat())
    }

    /// The same section, counting no error that other sections have had since it was opened.
    pub fn reopened(&self) -> Self {
        Self {
            asked: self.asked.clone(),
            ..Self::new(self.context, self.span, self.layers.clone())
        }
    }

    pub fn path(&self) -> &str {
        self.layers.last().map_or("", |layer| &layer.path)
    }

    pub(super) fn written(&self, layer: &Layer<'a>, key: &str) -> Option<&'a Node> {
        let node = layer.node?;
        if self.shorthand == Some(key) && !node.is_table() { Some(node) } else { node.get(key) }
    }

    /// Reports a key that is a typo for this missing one, if there is any.
    pub fn report_typo_for(&self, key: &str) -> bool {
        let typo = self.keys().into_iter().find(|(it, _)| is_typo(it, key));
        if let Some((typo, node)) = typo {
            self.context.report.error(node.key, unknown_key(typo, [key]));
        }
        typo.is_some()
    }

    /// The keys of all layers, each with its topmost value.
    pub fn keys(&self) -> IndexMap<&'a str, &'a Node> {
        let nodes = self.layers.iter().filter_map(|layer| layer.node);
        let pairs = nodes.flat_map(Node::pairs);
        pairs.take_while(|(_, node)| self.context.report.spend_budget(8, node.key)).collect()
    }

    /// The keys as names of the scenario, in order of id.
    pub fn named<I: Id>(&self) -> Vec<(I, &'a str)> {
        let find = |(key, node): (&'a str, &Node)| Some((self.context.find(key, node.key)?, key));
        let mut named: Vec<(I, _)> = self.keys().into_iter().filter_map(find).collect();
        named.compact_sort_by_key(|(id, _)| id.index());
        named
    }

    /// Puts a set in rising order, and counts it towards the content hash.
    pub fn note_set<I: Id + Ord>(&self, key: &str, mut ids: Vec<I>) -> Vec<I> {
        ids.compact_sort();
        ids.dedup();
        self.note_all(key, ids.iter().map(|&id| self.context.names.of(id)));
        ids
    }

    /// Counts something towards the content hash. The typed readers do so by themselves.
    pub fn note(&self, key: &str, fact: impl AsRef<[u8]>) {
        self.context.ledger.note(self.path(), key, fact);
    }

    pub fn note_all<'n>(&self, key: &str, names: impl IntoIterator<Item = &'n str>) {
        self.context.ledger.note_all(self.path(), key, names);
    }

    /// Nothing has gone wrong since it was opened, so its values can be checked against each other.
    pub fn is_error_free(&self) -> bool {
        self.context.report.faults() == self.faults_before
    }

    /// Lets keys pass that are read elsewhere.
    pub fn allow(&self, keys: &[&'a str]) {
        takes!(self, None, Keys(keys.iter().map(|&key| key.into()).collect()));
        // Text that is read again for tuning has had its keys checked.
        if !self.context.ledger.is_rereading() {
            self.asked.borrow_mut().extend(keys);
        }
    }

    /// Reports every key that nobody has asked for.
    pub fn finish(&self) {
        if self.context.ledger.is_rereading() {
            return;
        }
        let asked = self.asked.borrow();
        let known: FxHashSet<_> = asked.iter().collect();
        let nodes = self.layers.iter().filter_map(|layer| layer.node);
        for (key, node) in nodes.flat_map(Node::pairs).filter(|(key, _)| !known.contains(key)) {
            let message = || unknown_key(key, asked.iter().copied());
            self.context.report.error_with(node.key, message);
            if !self.context.report.spend_budget(1, node.key) {
                break;
            }
        }
    }
}

fn unknown_key<'k>(key: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    // Some tables also have keys that their author has named, of which there can be any number.
    const MOST_LISTED: usize = 80;
    let mut known = Vec::from_iter(known);
    let hint = hint(key, known.iter().copied());
    known.compact_sort();
    known.dedup();
    if hint.is_empty() && (1..=MOST_LISTED).contains(&known.len()) {
        return format!("unknown key `{key}`; the keys here are {}", known.join(", "));
    }
    format!("unknown key `{key}`{hint}")
}
