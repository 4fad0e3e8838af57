//! Reads the value of one key of a section: as a field, a table, a flag, a keyword or names.

use super::{Field, Layer, Node, Section, Span, join, takes};
use crate::ids::Id;
use crate::names::hint;

impl<'a> Section<'a> {
    /// What each layer says for `key`, lowest first.
    pub fn fields(&self, key: &'a str) -> impl DoubleEndedIterator<Item = Field<'a, '_>> {
        self.allow(&[key]);
        self.layers.iter().enumerate().filter_map(move |(level, layer)| {
            Some(Field { section: self, key, node: self.written(layer, key)?, level })
        })
    }

    pub fn field(&self, key: &'a str) -> Option<Field<'a, '_>> {
        self.fields(key).next_back()
    }

    pub fn has(&self, key: &'a str) -> bool {
        self.field(key).is_some()
    }

    /// Like [`field`](Self::field), but its absence is an error.
    pub fn required(&self, key: &'a str) -> Option<Field<'a, '_>> {
        let field = self.field(key);
        if field.is_none() && !self.report_typo_for(key) {
            self.context.report.error(self.span, format!("`{key}` is missing"));
        }
        field
    }

    /// The tables under `key`, merged key by key.
    pub fn table(&self, key: &'a str) -> Self {
        for field in self.fields(key).filter(|field| !field.node.is_table()) {
            field.mismatch("a table");
        }
        self.inner(key, None)
    }

    /// As [`table`](Self::table), where a plain value stands for `{ shorthand = value }`.
    pub fn table_or(&self, key: &'a str, shorthand: &'static str) -> Self {
        takes!(self, key, ShortFor(shorthand));
        self.inner(key, Some(shorthand))
    }

    pub(super) fn inner(&self, key: &'a str, shorthand: Option<&'static str>) -> Self {
        let layer = |outer: &Layer<'a>| Layer {
            path: join(&outer.path, key),
            node: self.written(outer, key),
        };
        let span = self.field(key).map_or(self.span, |field| field.node.key);
        Self::new(self.context, span, self.layers.iter().map(layer).collect())
            .with_shorthand(shorthand)
    }

    pub fn flag(&self, key: &'a str, default: bool) -> bool {
        takes!(self, key, Flag(Some(default)));
        let read = |field: Field<'a, '_>| field.expect(Node::flag, "`true` or `false`");
        let flag = self.field(key).and_then(read).unwrap_or(default);
        if flag != default {
            self.note(key, [u8::from(flag)]);
        }
        flag
    }

    /// The meaning of one of `choices`, in any letter case.
    pub fn keyword<T: Copy + PartialEq>(
        &self,
        key: &'a str,
        choices: &[(&str, T)],
        default: T,
    ) -> T {
        takes!(self, key, keyword(choices, default));
        let Some(field) = self.field(key) else { return default };
        let Some(&(word, meaning)) = choices.iter().find(|(word, _)| field.node.is_keyword(word))
        else {
            let words = choices.iter().map(|&(word, _)| word);
            let hint = hint(field.node.text().unwrap_or_default().trim(), words.clone());
            let listed: Vec<_> = words.map(|word| format!("\"{word}\"")).collect();
            field.error(format!("`{key}` must be one of {}{hint}", listed.join(", ")));
            return default;
        };
        if meaning != default {
            self.note(key, word);
        }
        meaning
    }

    pub fn id<I: Id>(&self, key: &'a str) -> Option<I> {
        takes!(self, key, Text);
        self.field(key)?.id()
    }

    /// A list of names, as a set in rising order.
    pub fn ids<I: Id + Ord>(&self, key: &'a str) -> Option<Vec<I>> {
        takes!(self, key, Texts);
        let items = self.field(key)?.items();
        Some(self.note_set(key, items.filter_map(|item| item.find()).collect()))
    }

    /// Reports that the first of `keys` which is written does not fit with the rest of the section.
    pub fn conflict(&self, keys: &[&'a str], message: impl Into<String>) {
        if self.is_error_free() {
            let field = keys.iter().find_map(|key| self.field(key));
            self.context.report.error(field.map_or(self.span, |it| it.node.span), message);
        }
    }

    /// Where the value of `key` is or, if it is not written, the section.
    pub fn place_of(&self, key: &'a str) -> Span {
        self.field(key).map_or(self.span, |field| field.node.span)
    }
}
