//! Remembers which of the game's entities stands for which thing.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{EntityChange, EntityOutcome, NewEntity};
use crate::state::Bearer;

/// By name, the things that an entity may take over. It is made when first asked for.
pub(crate) type Namesakes = Option<FxHashMap<Box<str>, Vec<Bearer>>>;

/// The entities of one world, on their way to another: see `World::rejoin`.
#[derive(Default)]
pub struct Entities {
    records: FxHashMap<u64, Record>,
    /// Apart from the records, since each frame looks through it for what is gone.
    by_thing: IndexMap<Bearer, u64, FxBuildHasher>,
    joins: u64,
    /// How many placed entities have each key. One keeps its key when its thing is removed.
    placed: FxHashMap<String, u32>,
    /// For a key, the number below which entities hold all its numbered copies. Forgotten whenever an
    /// entity parts from its thing.
    pub(crate) copies_held: FxHashMap<String, u32>,
    waiting: Vec<EntityChange>,
    told: Vec<EntityChange>,
}

pub(crate) struct Record {
    pub new: NewEntity,
    pub thing: Option<Bearer>,
    /// It has no thing only because the scenario has no place for one.
    pub awaits_scenario: bool,
    pub refusal: String,
    /// Entities join again in the order in which they first did.
    order: u64,
}

impl Entities {
    pub(crate) fn get(&self, entity: u64) -> Option<&Record> {
        self.records.get(&entity)
    }

    pub(crate) fn get_mut(&mut self, entity: u64) -> Option<&mut Record> {
        self.records.get_mut(&entity)
    }

    /// The thing may be gone.
    pub(crate) fn thing_of(&self, entity: u64) -> Option<Bearer> {
        self.get(entity)?.thing
    }

    pub(crate) fn holder_of(&self, thing: Bearer) -> Option<u64> {
        self.by_thing.get(&thing).copied()
    }

    pub(crate) fn in_order(&self) -> Vec<u64> {
        let mut all = Vec::from_iter(self.records.iter().map(|(entity, it)| (it.order, *entity)));
        all.sort_unstable();
        all.into_iter().map(|(_, entity)| entity).collect()
    }

    pub(crate) fn put(&mut self, entity: u64, new: NewEntity, thing: Option<Bearer>) {
        self.joins += 1;
        let order = self.remove(entity).map_or(self.joins, |earlier| earlier.order);
        self.by_thing.extend(thing.map(|thing| (thing, entity)));
        if new.is_placed {
            *self.placed.entry(new.key.clone()).or_default() += 1;
        }
        let record = Record { new, thing, awaits_scenario: false, refusal: String::new(), order };
        self.records.insert(entity, record);
    }

    pub(crate) fn set_thing(&mut self, entity: u64, thing: Option<Bearer>) {
        let Some(record) = self.records.get_mut(&entity) else { return };
        if let Some(former) = std::mem::replace(&mut record.thing, thing) {
            self.by_thing.swap_remove(&former);
            self.copies_held.clear();
        }
        self.by_thing.extend(thing.map(|thing| (thing, entity)));
    }

    pub(crate) fn remove(&mut self, entity: u64) -> Option<Record> {
        self.set_thing(entity, None);
        let record = self.records.remove(&entity)?;
        if let Some(count) = self.placed.get_mut(&record.new.key).filter(|_| record.new.is_placed) {
            *count -= 1;
            if *count == 0 {
                self.placed.remove(&record.new.key);
            }
            self.copies_held.clear();
        }
        Some(record)
    }

    pub(crate) fn is_placed_under(&self, key: &str) -> bool {
        self.placed.contains_key(key)
    }

    pub(crate) fn note(&mut self, entity: u64, outcome: EntityOutcome) {
        self.waiting.push(EntityChange { entity, thing: self.thing_of(entity), outcome });
    }

    pub(crate) fn release(&mut self, entity: u64) {
        self.remove(entity);
        self.note(entity, EntityOutcome::Released);
    }

    /// Parts the entities from things that are gone.
    pub(crate) fn sweep(&mut self, exists: impl Fn(Bearer) -> bool) {
        let gone = self.by_thing.iter().filter(|(thing, _)| !exists(**thing));
        for entity in Vec::from_iter(gone.map(|(_, entity)| *entity)) {
            self.set_thing(entity, None);
            self.note(entity, EntityOutcome::Removed);
            if self.records[&entity].new.thing.is_some() {
                self.release(entity);
            }
        }
    }

    /// Makes the waiting changes known, but for those that a later one has undone.
    pub(crate) fn tell(&mut self) {
        self.told.clear();
        let thing_of = |entity| self.records.get(&entity).and_then(|it| it.thing);
        self.told.extend(self.waiting.drain(..).filter(|it| it.thing == thing_of(it.entity)));
    }

    pub(crate) fn told(&self) -> &[EntityChange] {
        &self.told
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.records.is_empty()
    }
}
