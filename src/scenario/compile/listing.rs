//! The entries of one sort in the layout, named before they are read so that any can name another.

use super::unique_names::{NameRequest, UniqueNames};
use crate::ids::Id;
use crate::names::hint;
use crate::scenario::read::{Bounds, Field, Section, takes};
use crate::scenario::tables::EntryMark;

/// The tables of `[[key]]` in all files.
pub(super) fn sections<'a>(root: &Section<'a>, key: &'static str) -> Vec<Section<'a>> {
    let items = root.fields(key).flat_map(Field::items);
    let tables = items.filter(|item| {
        item.expect(|it| it.is_table().then_some(()), &format!("[[{key}]]")).is_some()
    });
    tables.enumerate().map(|(position, item)| item.section(&position.to_string())).collect()
}

/// Once the entry has been read.
pub(super) fn mark(section: &Section, is_named: bool) -> EntryMark {
    const KIND: [&str; 6] = ["object", "character", "portal", "danger", "action", "target"];
    const NAME_AND_PLACE: [&str; 7] =
        ["name", "was", "at", "area", "to", "to_area", "leads elsewhere"];
    let left_out = [&KIND[..], &NAME_AND_PLACE].concat();
    let details = section.context.ledger.hash_under(section.path(), &left_out);
    EntryMark { is_named, details, former_names: Vec::new() }
}

fn former_names(section: &Section) -> Vec<String> {
    takes!(section, "was", Texts);
    section.field("was").into_iter().flat_map(Field::items).filter_map(Field::name).collect()
}

/// What is known of an entry once it is named.
pub(super) struct Head<K> {
    /// None where it is unknown.
    pub kind: Option<K>,
    /// As written, or the kind's.
    pub name: String,
    pub is_named: bool,
    pub former_names: Vec<String>,
    pub count: u32,
    pub first_number: Option<u32>,
}

impl<K> Head<K> {
    /// The name of an entry that stands for one thing.
    pub fn full_name(&self) -> String {
        self.first_number
            .map_or_else(|| self.name.clone(), |number| format!("{} {number}", self.name))
    }
}

pub(super) struct Listing<'a, K> {
    pub sections: Vec<Section<'a>>,
    pub heads: Vec<Head<K>>,
    pub unique_names: UniqueNames,
}

impl<'a, K: Id> Listing<'a, K> {
    /// Entries that give their kind under `key`.
    pub fn of_kinds(sections: Vec<Section<'a>>, key: &'static str) -> Self {
        Self::new(sections, |section| {
            let kind = section.required(key).and_then(Field::id);
            let count = match key {
                "character" => section.number("count", 1.0, Bounds::COUNT) as u32,
                _ => 1,
            };
            (kind, kind.map_or("", |kind| section.context.names.of(kind)), count)
        })
    }
}

impl<'a, K> Listing<'a, K> {
    /// `read` gives an entry's kind, the name that it has by default, and its count.
    pub fn new(
        sections: Vec<Section<'a>>,
        read: impl Fn(&Section<'a>) -> (Option<K>, &'a str, u32),
    ) -> Self {
        let request = |section: &Section<'a>| {
            let (kind, default, count) = read(section);
            let written = section.field("name").and_then(Field::name);
            (
                kind,
                NameRequest {
                    is_written: written.is_some(),
                    name: written.unwrap_or(default.into()),
                    count,
                },
            )
        };
        let (kinds, requests): (Vec<_>, Vec<_>) = sections.iter().map(request).unzip();
        let (unique_names, firsts) = UniqueNames::new(&requests, &sections);
        let head =
            |(((kind, NameRequest { name, count, is_written }), first_number), section)| Head {
                kind,
                name,
                is_named: is_written,
                former_names: former_names(section),
                count,
                first_number,
            };
        let heads: Vec<_> =
            kinds.into_iter().zip(requests).zip(firsts).zip(&sections).map(head).collect();
        sections
            .iter()
            .zip(&heads)
            .for_each(|(section, head)| section.note("name", head.full_name()));
        Self { sections, heads, unique_names }
    }

    /// Reads the rest of each entry.
    pub fn read<T>(&self, mut read: impl FnMut(&Head<K>, &Section<'a>) -> T) -> Vec<T> {
        let entry = |(head, section): (_, &Section<'a>)| {
            let section = section.reopened();
            let row = read(head, &section);
            section.finish();
            row
        };
        self.heads.iter().zip(&self.sections).map(entry).collect()
    }

    /// Once the entries have been read.
    pub fn marks(&self) -> impl Iterator<Item = EntryMark> {
        self.heads.iter().zip(&self.sections).map(|(head, section)| EntryMark {
            former_names: head.former_names.clone(),
            ..mark(section, head.is_named)
        })
    }

    /// The position of the entry that `field` names.
    pub fn find(&self, field: Field, what: &str) -> Option<usize> {
        let name = field.name()?;
        let found = self.unique_names.find(&name);
        if found.is_none() {
            report_unknown(field, what, &name, self.unique_names.examples());
        }
        found.map(|(position, _)| position)
    }
}

pub(super) fn report_unknown(
    field: Field,
    what: &str,
    name: &str,
    known: impl Iterator<Item = String>,
) {
    field.error_with(|| {
        let known: Vec<_> = known.collect();
        format!("unknown {what} `{name}`{}", hint(name, known.iter().map(String::as_str)))
    });
}
