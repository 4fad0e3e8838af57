//! The description of each key, from the tables in `docs/`.
//!
//! A table's first column is headed by the path of its keys, as `[needs.NAME]` is, or by `Key` at
//! the top level. A row of any table may also give a whole path in brackets.

use std::collections::HashMap;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::shape::NAME;
use crate::scenario::compile::catalogue::ENTRY_KEYS;

/// Tables whose keys the manual describes with those of another.
const ALIKE: &[(&str, &str)] = &[
    ("spawn.", "characters.NAME."),
    ("characters.NAME.", "objects.NAME."),
    ("groups.NAME.", "objects.NAME."),
    ("objects.NAME.slots.NAME.", "objects.NAME."),
    ("emotions.NAME.", "numbers.NAME."),
    ("roles.NAME.", "characters.NAME."),
    ("roles.NAME.sociable.", "roles.NAME.actions.NAME."),
];

/// Markdown by path, such as `needs.NAME.tier`.
#[derive(Default)]
pub(super) struct Manual(HashMap<String, String>);

impl Manual {
    pub fn add_page(&mut self, markdown: &str) {
        let (mut text, mut head, mut row) = (String::new(), Vec::new(), Vec::new());
        // The sections that the heading just read names. The paragraph under it describes them.
        let mut sections = Vec::new();
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            match event {
                // Links leave only their labels, since an editor could not follow them.
                Event::Text(words) => text += &words,
                Event::Code(code) => text += &format!("`{code}`"),
                Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => text += "*",
                Event::SoftBreak => text += " ",
                Event::Start(Tag::Heading { .. } | Tag::Paragraph | Tag::TableCell) => text.clear(),
                Event::End(TagEnd::Heading(_)) => sections = whole_paths(&text),
                Event::End(TagEnd::Paragraph) => {
                    for path in sections.drain(..) {
                        self.0.entry(path).or_insert_with(|| text.clone());
                    }
                }
                Event::Start(Tag::Table(_) | Tag::CodeBlock(_)) => sections.clear(),
                Event::End(TagEnd::TableCell) => row.push(text.clone()),
                Event::End(TagEnd::TableHead) => head = std::mem::take(&mut row),
                Event::End(TagEnd::TableRow) => self.add_row(&head, &std::mem::take(&mut row)),
                _ => {}
            }
        }
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The key's own row, or else that of a table above it which speaks of it.
    pub fn describe(&self, path: &str) -> Option<&str> {
        let key = path.rsplit('.').next()?;
        let alike =
            ALIKE.iter().filter_map(|(own, other)| Some([other, path.strip_prefix(own)?].concat()));
        let paths: Vec<_> = [path.to_owned()].into_iter().chain(alike).collect();
        let own = || self.0.get(path).or_else(|| self.0.get(&format!("{path}.{NAME}")));
        let of_any_entry = || self.0.get(key).filter(|_| ENTRY_KEYS.contains(&key));
        let mention = |path: &String| {
            let above = path.rmatch_indices('.').filter_map(|(end, _)| self.0.get(&path[..end]));
            above.take(1).find(|text| mentions(text, key))
        };
        own()
            .or_else(of_any_entry)
            .or_else(|| paths.iter().find_map(|path| self.0.get(path)))
            .or_else(|| paths.iter().rev().find_map(mention))
            .map(String::as_str)
    }

    fn add_row(&mut self, head: &[String], row: &[String]) {
        let (keys, has_defaults) = (&row[0], head[1] == "Default");
        let base = match whole_paths(&head[0]).pop() {
            Some(base) => base,
            None if head[0] == "Key" || keys.starts_with("`[") => String::new(),
            None => return,
        };
        let mut text = row[1 + usize::from(has_defaults)].clone();
        if code_in(keys).count() > 1 || keys.starts_with("`[") {
            text = format!("{keys}: {text}");
        }
        if has_defaults && !["", "see meaning"].contains(&row[1].as_str()) {
            text = format!("{text}\n\nDefault: {}", row[1]).trim_start().to_owned();
        }
        for path in paths(&base, keys) {
            let earlier = self.0.remove(&path).filter(|earlier| *earlier != text);
            self.0.insert(
                path,
                earlier.map_or(text.clone(), |earlier| format!("{earlier}\n\n{text}")),
            );
        }
    }
}

fn whole_paths(text: &str) -> Vec<String> {
    if text.contains("`[") { paths("", text) } else { Vec::new() }
}

/// What a cell names. A table in brackets is a whole path, and the keys after it are its own.
fn paths(base: &str, cell: &str) -> Vec<String> {
    let mut base = base.to_owned();
    let path = |code: &str| {
        if !code.starts_with('[') {
            return under(&base, code);
        }
        base = code.trim_matches(['[', ']']).into();
        base.clone()
    };
    code_in(cell).map(path).collect()
}

/// `code` may be a key with a value, as in `overrides = true`.
fn under(base: &str, code: &str) -> String {
    let key = code.split(' ').next().unwrap_or_default();
    if base.is_empty() { key.into() } else { format!("{base}.{key}") }
}

fn code_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

fn mentions(text: &str, key: &str) -> bool {
    let is_sign = |letter: char| !letter.is_alphanumeric() && letter != '_';
    code_in(text).flat_map(|code| code.split(is_sign)).any(|word| word == key)
}
