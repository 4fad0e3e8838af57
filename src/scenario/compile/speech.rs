//! `[lines]` and `[wording]`.

use super::{Compiler, phrases};
use crate::limits;
use crate::logic::Scope;
use crate::names::hint;
use crate::scenario::read::{Bounds, Field, Node, Section, takes};
use crate::scenario::tables::*;

const BLANKS: [(&str, Blank); 9] = [
    ("self", Blank::Speaker),
    ("action", Blank::Action),
    ("target", Blank::Target),
    ("need", Blank::Need),
    ("purpose", Blank::Purpose),
    ("fact", Blank::Fact),
    ("time", Blank::Time),
    ("place", Blank::Place),
    ("source", Blank::Source),
];

impl<'a> Compiler<'a> {
    pub(super) fn speech(&self, wording: &Section<'a>) -> Speech {
        let entry = |name: &'a str| {
            takes!(wording, name, Text);
            let text = wording.field(name)?.expect(Node::text, "text in quotes")?;
            wording.note(name, text);
            Some((name.to_owned(), text.to_owned()))
        };
        Speech {
            lines: self.each(|_, section| self.line(section)),
            of_awareness: ["unaware", "suspicious", "searching", "seeing"]
                .map(|it| self.context.names.find(it)),
            fleeing: self.context.names.find("fleeing"),
            wording: wording.keys().into_keys().filter_map(entry).collect(),
        }
    }

    pub(super) fn line(&self, section: &Section<'a>) -> Line {
        section.required("on");
        takes!(section, "says", Texts);
        let items = section.required("says").into_iter().flat_map(Field::items);
        let written =
            items.filter_map(|item| Some((item, item.expect(Node::text, "text in quotes")?)));
        let written = Vec::from_iter(written);
        section.note_all("says", written.iter().map(|it| it.1));
        if section.is_error_free() && !(1..=limits::TEXTS).contains(&written.len()) {
            section
                .conflict(&["says"], format!("`says` must have from 1 to {} texts", limits::TEXTS));
        }
        let read =
            |&(item, text): &(Field, &str)| pieces(text).map_err(|flaw| item.error(flaw)).ok();
        Line {
            prompts: section.ids("on").unwrap_or_default(),
            guard: phrases::guard(section, Scope { agents_are_targets: true, ..self.scope(&[]) }),
            actions: section.ids("action").unwrap_or_default(),
            facts: section.ids("fact").unwrap_or_default(),
            is_unsure: section.flag("unsure", false),
            cooldown: section.optional_number("cooldown", Bounds::DURATION).unwrap_or(60.0),
            texts: written.iter().filter_map(read).collect(),
        }
    }
}

/// `{{` is a brace.
fn pieces(mut text: &str) -> Result<Vec<Piece>, String> {
    let mut pieces = Vec::new();
    while let Some((before, rest)) = text.split_once('{') {
        pieces.push(Piece::Text(before.into()));
        if let Some(rest) = rest.strip_prefix('{') {
            pieces.push(Piece::Text("{".into()));
            text = rest;
            continue;
        }
        let (name, rest) =
            rest.split_once('}').ok_or("a `{` is not closed; for a brace, write `{{`")?;
        let known = BLANKS.map(|(name, _)| name);
        let blank = BLANKS.iter().find(|it| it.0 == name.trim()).ok_or_else(|| {
            format!(
                "`{{{name}}}` is not a blank that a line can fill; the blanks are {}{}",
                known.join(", "),
                hint(name, known)
            )
        })?;
        pieces.push(Piece::Blank(blank.1));
        text = rest;
    }
    pieces.push(Piece::Text(text.into()));
    Ok(pieces)
}
