//! Saves, loads and reloads, after which nodes find their things again.

use std::collections::HashMap;

use conatus::{Change, Scenario, World};
use xxhash_rust::xxh3::xxh3_64;

use super::{Emission, Session, Sort, Thing, Tie};
use crate::values::{Answer, complain};

/// A save is this, the keys' length and hash in eight bytes each, the keys as TOML, and the core's
/// save.
const MAGIC: &[u8; 8] = b"ConGodot";

impl Session {
    pub fn save(&mut self) -> Answer<Vec<u8>> {
        self.settle_departures();
        self.tie_loose_links();
        self.read_every_body();
        let living = self.keys.iter().filter(|(thing, _)| thing.exists(&self.world));
        let mut keys: Vec<_> = living.map(|(thing, key)| (key.clone(), thing.id())).collect();
        keys.sort();
        let keys = toml::Table::from_iter(keys.into_iter().map(|(key, id)| (key, id.into())));
        let keys = keys.to_string();
        let [length, hash] = [keys.len() as u64, xxh3_64(keys.as_bytes())].map(u64::to_le_bytes);
        Ok([&MAGIC[..], &length, &hash, keys.as_bytes(), &self.world.save()?].concat())
    }

    /// A save that is refused changes nothing.
    pub fn load(&mut self, scenario: &Scenario, bytes: &[u8]) -> Answer<Vec<Change>> {
        let (keys, core) = unpack(bytes).ok_or("the save is cut short or damaged")?;
        let (world, changes) = World::load(scenario, core, &self.options)?;
        self.settle_departures();
        let ties: Vec<Thing> = self.ties.keys().copied().collect();
        let mut nodes = Vec::new();
        for thing in ties {
            let tie = &self.ties[&thing];
            nodes.extend(tie.shown.as_ref().map(|it| (tie.node.clone(), it.request.clone())));
            self.untie(thing);
        }
        (self.world, self.keys, self.epoch) = (world, keys, self.epoch + 1);
        self.keys.retain(|thing, _| thing.exists(&self.world));
        self.gone.clear();
        self.loose_links.clear();
        self.notices.clear();
        self.list_laid_out();

        for (node, request) in nodes {
            if self.keyed(&request.key).is_none() {
                self.notices.push(Emission::new(node.clone(), "missing_from_save", Vec::new()));
            }
            if let Sort::Agent { .. } = request.sort {
                self.notices.push(Emission::new(node.clone(), "moved", Vec::new()));
            }
            if let Err(error) = self.join(node.clone(), request) {
                complain(format!("{}: {error}", node.get_path()));
            }
        }
        // One who had a body when the game was saved must not wait for a body that is not here.
        let is_shown =
            |thing: &Thing| matches!(self.ties.get(thing), Some(Tie { shown: Some(_), .. }));
        let mut unshown: Vec<Thing> =
            self.keys.keys().copied().filter(|it| !is_shown(it)).collect();
        unshown.sort_by_key(|thing| thing.id());
        for party in unshown.into_iter().filter_map(|thing| thing.party().ok()) {
            self.world.detach(party)?;
        }
        Ok(changes)
    }

    pub fn reload(&mut self, scenario: &Scenario) -> Answer<Vec<Change>> {
        let changes = self.world.reload(scenario)?;
        self.note_what_is_gone();
        self.list_laid_out();
        Ok(changes)
    }
}

/// A save of the core alone, as the command line and replays make, has no keys.
fn unpack(bytes: &[u8]) -> Option<(HashMap<Thing, String>, &[u8])> {
    let Some(rest) = bytes.strip_prefix(MAGIC) else { return Some((HashMap::new(), bytes)) };
    let (length, rest) = rest.split_first_chunk()?;
    let (hash, rest) = rest.split_first_chunk()?;
    let (keys, core) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
    if xxh3_64(keys) != u64::from_le_bytes(*hash) {
        return None;
    }
    let keys: toml::Table = str::from_utf8(keys).ok()?.parse().ok()?;
    let keys = keys.into_iter().map(|(key, id)| Some((Thing::from_id(id.as_integer()?)?, key)));
    Some((keys.collect::<Option<_>>()?, core))
}
