//! The scenario's sentences, as a trie of their words, so that finding one does not try them all.

use std::collections::BTreeMap;
use std::ops::Deref;

use super::Sentence;
use super::tokens::Token;
use crate::ids::{FactId, Table};

/// A node of the trie: a prefix that some sentences share.
type Node = usize;
const ROOT: Node = 0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Sentences {
    table: Table<FactId, Sentence>,
    /// Where a word in lower case, or a blank, leads.
    children: BTreeMap<(Node, Option<String>), Node>,
    ends: BTreeMap<Node, FactId>,
}

impl Sentences {
    pub fn new(table: Table<FactId, Sentence>) -> Self {
        let (mut children, mut ends) = (BTreeMap::new(), BTreeMap::new());
        for (id, sentence) in table.entries() {
            let end = sentence.wording().fold(ROOT, |so_far, part| {
                let fresh = children.len() + 1;
                *children.entry((so_far, part)).or_insert(fresh)
            });
            ends.insert(end, id);
        }
        Self { table, children, ends }
    }

    pub fn set_lasts(&mut self, id: FactId, lasts: Option<f64>) {
        self.table[id].lasts = lasts;
    }

    /// The sentences that these tokens begin with.
    pub(super) fn at_start_of<'t>(&self, tokens: impl Iterator<Item = &'t Token>) -> Vec<FactId> {
        let (mut nodes, mut found) = (vec![ROOT], Vec::new());
        for token in tokens {
            let word = match token {
                Token::Word(word) => Some(Some(word.to_ascii_lowercase())),
                _ => None,
            };
            let is_not = matches!(token, Token::Word(word) if word.eq_ignore_ascii_case("not"));
            let blank = (token.is_name() && !is_not).then_some(None);
            let parts = word.iter().chain(&blank);
            let steps =
                nodes.iter().flat_map(|&at| parts.clone().map(move |part| (at, part.clone())));
            nodes = steps.filter_map(|step| self.children.get(&step).copied()).collect();
            if nodes.is_empty() {
                break;
            }
            found.extend(nodes.iter().filter_map(|end| self.ends.get(end)));
        }
        found
    }
}

impl Deref for Sentences {
    type Target = Table<FactId, Sentence>;

    fn deref(&self) -> &Self::Target {
        &self.table
    }
}
