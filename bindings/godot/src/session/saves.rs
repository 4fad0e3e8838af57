//! Saves, loads and reloads, after which nodes find their things again.

use std::collections::HashMap;

use conatus::{Change, ObjectHandle, Scenario, Vec3, World};
use xxhash_rust::xxh3::xxh3_64;

use super::{Binding, Emission, Session, Thing};
use crate::values::CallResult;

/// A save is this, the keys' length and hash in eight bytes each, the keys as TOML, and the core's
/// save. A key's value is its thing's id or, for an object, `[id, x, y, z]` with its slot offset.
const MAGIC: &[u8; 8] = b"ConGodot";

/// What a save holds beside the core's.
#[derive(Default)]
struct Header {
    keys: HashMap<Thing, String>,
    slot_offsets: HashMap<ObjectHandle, Vec3>,
}

impl Session {
    pub fn save(&mut self) -> CallResult<Vec<u8>> {
        self.finish_departures();
        self.set_pending_links();
        self.read_every_body();
        let living = self.keys.iter().filter(|(thing, _)| thing.exists(&self.world));
        let mut keys = Vec::from_iter(living.map(|(thing, key)| (key.clone(), self.entry(*thing))));
        keys.sort_by(|first, second| first.0.cmp(&second.0));
        let keys = toml::Table::from_iter(keys).to_string();
        let [length, hash] = [keys.len() as u64, xxh3_64(keys.as_bytes())].map(u64::to_le_bytes);
        Ok([&MAGIC[..], &length, &hash, keys.as_bytes(), &self.world.save()?].concat())
    }

    fn entry(&self, thing: Thing) -> toml::Value {
        let id = toml::Value::from(thing.id());
        match thing.try_into().ok().and_then(|object| self.slot_offsets.get(&object)) {
            Some(offset) => vec![id, offset.x.into(), offset.y.into(), offset.z.into()].into(),
            None => id,
        }
    }

    /// A save that is refused changes nothing.
    pub fn load(&mut self, scenario: &Scenario, bytes: &[u8]) -> CallResult<Vec<Change>> {
        let (header, core) = unpack(bytes).ok_or("the save is cut short or damaged")?;
        let (world, changes) = World::load(scenario, core, &self.options)?;
        self.finish_departures();
        let bindings: Vec<Thing> = self.bindings.keys().copied().collect();
        // `not_notified` are the nodes whose things are gone, but which have yet to emit `removed`.
        let (mut nodes, mut not_notified) = (Vec::new(), Vec::new());
        for thing in bindings {
            let binding = &self.bindings[&thing];
            if thing.exists(&self.world) {
                nodes.extend(
                    binding.shown.as_ref().map(|it| (binding.node.clone(), it.request.clone())),
                );
            } else if binding.shown.is_some()
                && self.thing_of(binding.node.instance_id()) == Some(thing)
            {
                not_notified.push(binding.node.clone());
                self.note_orphan(thing, false);
            }
            self.unbind(thing);
        }
        (self.world, self.epoch) = (world, self.epoch + 1);
        if self.is_watching {
            self.watch_for_oddities();
        }
        Header { keys: self.keys, slot_offsets: self.slot_offsets } = header;
        self.keys.retain(|thing, _| thing.exists(&self.world));
        self.gone.clear();
        self.pending_links.clear();
        self.notices.clear();
        self.list_laid_out();

        for (node, request) in nodes {
            self.rejoin(node, request, true);
        }
        self.rebind_orphans(true);
        for node in
            not_notified.into_iter().filter(|it| self.orphans.contains_key(&it.instance_id()))
        {
            self.notices.push(Emission::new(node, "removed", Vec::new()));
        }
        // One who had a body when the game was saved must not wait for a body that is not here.
        let is_shown = |thing: &Thing| {
            matches!(self.bindings.get(thing), Some(Binding { shown: Some(_), .. }))
        };
        let mut unshown: Vec<Thing> =
            self.keys.keys().copied().filter(|it| !is_shown(it)).collect();
        unshown.sort_by_key(|thing| thing.id());
        for party in unshown.into_iter().filter_map(|thing| thing.party().ok()) {
            self.world.detach(party)?;
        }
        Ok(changes)
    }

    pub fn reload(&mut self, scenario: &Scenario) -> CallResult<Vec<Change>> {
        let kind_of = |it: &Thing| Some((*it, it.info(&self.world).ok()?.kind.to_owned()));
        let kinds = Vec::from_iter(self.bindings.keys().filter_map(kind_of));
        let changes = self.world.reload(scenario)?;
        for (thing, kind) in kinds {
            if !thing.exists(&self.world) {
                self.note_orphan(thing, !scenario.names(thing.category()).contains(&kind));
            }
        }
        self.note_what_is_gone();
        self.list_laid_out();
        self.rebind_orphans(false);
        Ok(changes)
    }

    /// It holds from the next load or reload.
    pub fn set_any_scenario(&mut self, any_scenario: bool) {
        self.options.any_scenario = any_scenario;
        self.world.set_any_scenario(any_scenario);
    }
}

/// A save of the core alone, as the command line and replays make, has no keys.
fn unpack(bytes: &[u8]) -> Option<(Header, &[u8])> {
    let Some(rest) = bytes.strip_prefix(MAGIC) else { return Some((Header::default(), bytes)) };
    let (length, rest) = rest.split_first_chunk()?;
    let (hash, rest) = rest.split_first_chunk()?;
    let (keys, core) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
    if xxh3_64(keys) != u64::from_le_bytes(*hash) {
        return None;
    }
    let mut header = Header::default();
    for (key, entry) in str::from_utf8(keys).ok()?.parse::<toml::Table>().ok()? {
        let parts = entry.as_array().map_or(std::slice::from_ref(&entry), Vec::as_slice);
        let thing = Thing::from_id(parts.first()?.as_integer()?)?;
        if let (Thing::Object(object), [_, x, y, z]) = (thing, parts) {
            let [x, y, z] = [x, y, z].map(|part| part.as_float().map(|metres| metres as f32));
            header.slot_offsets.insert(object, Vec3::new(x?, y?, z?));
        }
        header.keys.insert(thing, key);
    }
    Some((header, core))
}
