//! The scenario's sentences, as a tree of their words, so that finding one does not try them all.

use std::collections::HashMap;
use std::ops::Deref;

use super::Sentence;
use super::cursor::Cursor;
use super::tokens::Token;
use crate::ids::{FactId, Table};

/// A node of the tree: the beginning that some sentences share.
type Beginning = usize;
const NOTHING_YET: Beginning = 0;

#[derive(Debug, Default)]
pub(crate) struct Sentences {
    table: Table<FactId, Sentence>,
    /// Where a word in lower case, or a blank, leads.
    longer: HashMap<(Beginning, Option<String>), Beginning>,
    whole: HashMap<Beginning, FactId>,
}

impl Sentences {
    pub fn new(table: Table<FactId, Sentence>) -> Self {
        let (mut longer, mut whole) = (HashMap::new(), HashMap::new());
        for (id, sentence) in table.entries() {
            let end = sentence.wording().fold(NOTHING_YET, |so_far, part| {
                let fresh = longer.len() + 1;
                *longer.entry((so_far, part)).or_insert(fresh)
            });
            whole.insert(end, id);
        }
        Self { table, longer, whole }
    }

    /// Those that the tokens from `start` ahead of the cursor begin with.
    pub(super) fn ahead_of(&self, cursor: &Cursor, start: usize) -> Vec<FactId> {
        let (mut beginnings, mut found) = (vec![NOTHING_YET], Vec::new());
        for ahead in start.. {
            let word = match cursor.peek(ahead) {
                Token::Word(word) => Some(Some(word.to_ascii_lowercase())),
                _ => None,
            };
            let blank =
                (cursor.peek(ahead).is_name() && !cursor.sees(ahead, "not")).then_some(None);
            let parts = word.iter().chain(&blank);
            let steps =
                beginnings.iter().flat_map(|&at| parts.clone().map(move |it| (at, it.clone())));
            beginnings = steps.filter_map(|step| self.longer.get(&step).copied()).collect();
            if beginnings.is_empty() {
                break;
            }
            found.extend(beginnings.iter().filter_map(|end| self.whole.get(end)));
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
