//! The section that holds the names and keys of removed things.

use super::capture;
use super::container::{Reader, Tag, Writer};
use super::format::{Key, Ref};
use super::restore::Restorer;
use super::terms::SavedTerm;
use super::translation::key;
use crate::error::Result;
use crate::state::{Departure, State};

/// The handle, name and key of each.
const DEPARTED: Tag = *b"GONE";

pub(super) fn write_departed(file: &mut Writer, state: &State) {
    let departed = state.departed.iter();
    file.records(
        DEPARTED,
        departed.map(|(term, thing)| (term.0, &thing.name, thing.key.map(capture::key))),
    );
}

impl<'a> Restorer<'a> {
    pub fn departed(&mut self, file: &Reader<'a>) -> Result<()> {
        file.each(DEPARTED, |(thing, name, saved_key): (Ref, &str, Option<Key>)| {
            let thing = self.term(SavedTerm::Thing(thing), Default::default());
            let departure = Departure { name: name.into(), key: saved_key.map(key) };
            self.stage.state.departed.insert(thing, departure);
            Ok(())
        })
    }
}
