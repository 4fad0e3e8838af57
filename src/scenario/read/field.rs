//! One written value, and the ways to read it as a name or as a phrase of logic.

use xxhash_rust::xxh3::xxh3_64;

use super::{Layer, Node, Section, join, takes};
use crate::ids::Id;
use crate::limits;
use crate::logic::{Parsed, Phrase, Scope};
use crate::names::tidy;

/// The value of a key in one layer of a section, or an item of that value.
#[derive(Clone, Copy)]
pub(in crate::scenario) struct Field<'a, 's> {
    pub node: &'a Node,
    pub(super) section: &'s Section<'a>,
    pub(super) key: &'a str,
    /// The position of the layer.
    pub(super) level: usize,
}

impl Node {
    /// What keeps this from being a name, if anything.
    pub fn flaw_in_name(name: &str) -> Option<String> {
        if name.is_empty() {
            Some("a name cannot be empty".into())
        } else if name.len() > limits::NAME_BYTES {
            Some(format!("a name may have {} bytes at most", limits::NAME_BYTES))
        } else {
            name.contains(char::is_control).then(|| "a name cannot hold control characters".into())
        }
    }

    /// Its text as a name, or why it is none.
    pub fn name(&self) -> Result<String, String> {
        let name = tidy(self.text().ok_or_else(|| self.mismatch("a name in quotes"))?);
        Self::flaw_in_name(&name).map_or(Ok(name), Err)
    }
}

impl<'a, 's> Field<'a, 's> {
    pub fn error(self, message: impl Into<String>) {
        self.section.context.report.error(self.node.span, message);
    }

    pub fn error_with(self, message: impl FnOnce() -> String) {
        self.section.context.report.error_with(self.node.span, message);
    }

    pub fn mismatch(self, wanted: &str) {
        self.error_with(|| self.node.mismatch(wanted));
    }

    /// The value as `read` sees it, or else an error that says what was `wanted`.
    pub fn expect<T>(self, read: impl FnOnce(&'a Node) -> Option<T>, wanted: &str) -> Option<T> {
        let value = read(self.node);
        if value.is_none() {
            self.mismatch(wanted);
        }
        value
    }

    /// Whether it is this word, which has a meaning of its own where a name could also stand.
    pub fn is_keyword(self, word: &'static str) -> bool {
        takes!(self.section, self.key, Word(word));
        self.node.is_keyword(word)
    }

    /// The value, if it is `true` or `false` where something else could also stand.
    pub fn flag(self) -> Option<bool> {
        takes!(self.section, self.key, Flag(None));
        self.node.flag()
    }

    /// It was written for an entry that this one extends.
    pub fn is_inherited(self) -> bool {
        self.section.layers[self.level].path != self.section.path()
    }

    pub fn items(self) -> impl Iterator<Item = Self> + use<'a, 's> {
        takes!(self.section, self.key, List);
        let report = self.section.context.report;
        let items = self.node.items().iter().take_while(|item| report.spend_budget(1, item.span));
        items.map(move |node| Self { node, ..self })
    }

    /// An item of a list as a section of its own, which paths call `label`.
    pub fn section(self, label: &str) -> Section<'a> {
        takes!(self.section, self.key, Labelled);
        let mut inheriting: Vec<_> =
            self.section.layers[self.level..].iter().map(|it| &it.path).collect();
        inheriting.dedup();
        let layers = inheriting.into_iter().enumerate().map(|(above, path)| Layer {
            path: join(&join(path, self.key), label),
            node: (above == 0).then_some(self.node),
        });
        Section::new(self.section.context, self.node.span, layers.collect())
    }

    pub fn name(self) -> Option<String> {
        takes!(self.section, self.key, Text);
        self.node.name().map_err(|flaw| self.error(flaw)).ok()
    }

    /// As [`id`](Self::id), for a caller that notes the result itself.
    pub fn find<I: Id>(self) -> Option<I> {
        self.section.context.find(&self.name()?, self.node.span)
    }

    pub fn id<I: Id>(self) -> Option<I> {
        let id = self.find()?;
        self.section.note(self.key, self.section.context.names.of(id));
        Some(id)
    }

    /// The meaning and the plain wording of a condition, formula or effect.
    pub fn phrase<T>(
        self,
        parse: fn(&str, Scope) -> Parsed<T>,
        scope: Scope,
    ) -> Option<(T, String)> {
        takes!(self.section, self.key, Text);
        let report = self.section.context.report;
        let text = self.expect(Node::text, "text in quotes")?;
        // At worst a clause begins like every sentence.
        let effort = text.len() / 2 * (1 + scope.sentences.len() / 512);
        if report.is_invalid(self.node.span) || !report.spend_budget(effort, self.node.span) {
            report.count_fault();
            return None;
        }
        let salt = xxh3_64(join(self.section.path(), self.key).as_bytes()) as u32;
        let errors = match parse(text, Scope { salt, ..scope }) {
            Ok(Phrase { meaning, wording, refusal }) => {
                if let Some(refusal) = refusal {
                    report.refuse(self.node.span_within(refusal.span), refusal.message);
                }
                return Some((meaning, wording));
            }
            Err(errors) => errors,
        };
        report.mark_invalid(self.node.span);
        for error in errors {
            report.error(self.node.span_within(error.span), error.message);
        }
        None
    }
}
