//! The section that holds the names, keys and roots of removed things.

use serde::{Deserialize, Serialize};

use super::container::{Reader, Tag, Writer};
use super::encode;
use super::facts::SavedTerm;
use super::format::{self as saved, Key, Name, Ref};
use super::life::{self, SavedAcquaintance};
use super::restorer::Restorer;
use super::thoughts::{self, SavedBelief, SavedRegard};
use super::translation::key;
use crate::error::Result;
use crate::ids::Id;
use crate::state::{Departure, Roots, State};

const DEPARTED: Tag = *b"GONE";

/// Frozen, as those of [`format`](super::format) are.
#[derive(Serialize, Deserialize)]
struct Record<'a> {
    thing: Ref,
    name: &'a str,
    key: Option<Key>,
    roots: Option<SavedRoots>,
}

#[derive(Serialize, Deserialize)]
struct SavedRoots {
    links: Vec<(Name, saved::Link)>,
    acquaintances: Vec<SavedAcquaintance>,
    regards: Vec<SavedRegard>,
    beliefs: Vec<SavedBelief>,
}

pub(super) fn write_departed(file: &mut Writer, state: &State) {
    let saved_roots = |roots: &Roots| SavedRoots {
        links: roots.links.iter().map(|(name, to)| (name.index(), encode::link(*to))).collect(),
        acquaintances: roots.acquaintances.iter().map(life::acquaintance).collect(),
        regards: roots.regards.iter().map(thoughts::regard).collect(),
        beliefs: roots.beliefs.iter().map(thoughts::belief).collect(),
    };
    let records = state.departed.iter().map(|(thing, departure)| Record {
        thing: thing.0,
        name: &departure.name,
        key: departure.key.map(encode::key),
        roots: departure.roots.as_deref().map(saved_roots),
    });
    file.records(DEPARTED, records);
}

impl<'a> Restorer<'a> {
    pub fn departed(&mut self, file: &Reader<'a>) -> Result<()> {
        file.each(DEPARTED, |record: Record<'_>| {
            let thing = self.term(SavedTerm::Thing(record.thing), Default::default());
            let roots = record.roots.map(|saved| Box::new(self.roots(&saved)));
            let departure = Departure { name: record.name.into(), key: record.key.map(key), roots };
            self.edit.state.departed.insert(thing, departure);
            Ok(())
        })
    }

    fn roots(&mut self, saved: &SavedRoots) -> Roots {
        let link = |&(name, to)| Some((self.names.id(name)?, self.names.link(to)?));
        let known = saved.acquaintances.iter().filter_map(|known| self.acquaintance(known));
        Roots {
            links: saved.links.iter().filter_map(link).collect(),
            acquaintances: known.collect(),
            regards: saved.regards.iter().filter_map(|regard| self.regard(regard)).collect(),
            beliefs: self.beliefs(Default::default(), &saved.beliefs).all().to_vec(),
        }
    }
}
