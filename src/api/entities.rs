//! The game's entities joining a world, and leaving it.

use super::{ThingInfo, World, check};
use crate::driver::{EntityChange, EntityOutcome, NewEntity};
use crate::error::{Error, Result};
use crate::limits;
use crate::state::Bearer;

/// How a key begins that the world made up for a new thing,
const FRESH: &str = "conatus:new:";
/// and one that it made up for a thing with a body on demand, which an entity may yet take over by name.
pub(super) const ON_DEMAND: &str = "conatus:body:";

impl World {
    /// Ties one of the game's entities to a thing. `entity` is any number of the game's but zero.
    ///
    /// The thing is what bears its key or a former key, or else what the scenario laid out under its
    /// name, or else a new one. An entity that has its thing is only attached to it again.
    pub fn join(&mut self, entity: u64, new: &NewEntity) -> Result<EntityChange> {
        check::within("an entity's number", entity, 1..=u64::MAX)?;
        self.check_new_entity(new)?;
        let mut new = new.clone();
        let own = self.thing_of(entity);
        let (thing, outcome) = match (new.thing, own) {
            (None, Some(own)) => {
                self.attach(own, new.body)?;
                self.entities.get_mut(entity).into_iter().for_each(|it| it.new.body = new.body);
                return Ok(EntityChange {
                    entity,
                    thing: Some(own),
                    outcome: EntityOutcome::Found,
                });
            }
            (Some(thing), _) => {
                (Some(self.join_on_demand(entity, thing, &new)?), EntityOutcome::Found)
            }
            (None, None) => self.join_by_key(&mut new)?,
        };
        if let Some(other) = thing.and_then(|it| self.entity_of(it)).filter(|it| *it != entity) {
            self.entities.release(other);
        }
        self.entities.put(entity, NewEntity { revives: false, ..new }, thing);
        Ok(EntityChange { entity, thing, outcome })
    }

    fn join_on_demand(&mut self, entity: u64, thing: Bearer, new: &NewEntity) -> Result<Bearer> {
        let has_key = self.key_of(thing)?.is_some() || !self.key_text(thing)?.is_empty();
        if self.is_held(thing) && self.entity_of(thing) != Some(entity) {
            return Err(Error::invalid(
                "the thing has a body of its own: another of the game's entities already \
                 stands for it",
            ));
        }
        // A spare body that is used again.
        if self.thing_of(entity) != Some(thing) {
            self.leave(entity, true)?;
        }
        // After a load, it is those with keys that are detached for want of a body.
        if !has_key {
            self.set_text_key(thing, &self.made_up_key(ON_DEMAND, thing), false)?;
        }
        self.attach(thing, new.body).and(Ok(thing))
    }

    /// Leaves in `new` the key that the thing has got.
    fn join_by_key(&mut self, new: &mut NewEntity) -> Result<(Option<Bearer>, EntityOutcome)> {
        if let Some(bearer) = self.find_by_text(&new.key) {
            let (is_held, fits) = (self.is_held(bearer), self.fits(bearer, new));
            let is_key_made_up = new.key.starts_with(FRESH) || (new.may_be_copy && !new.is_placed);
            if is_held && new.may_be_copy && new.is_placed {
                // A level that is loaded twice at once must find the same things each time.
                new.key = self.key_of_copy(&new.key);
                check::key(&new.key)?;
                new.former_keys.clear();
                return self.join_by_key(new);
            } else if (is_held && new.may_be_copy) || (!fits && is_key_made_up) {
                (new.key, new.former_keys, new.is_placed) = Default::default();
            } else if is_held {
                let ThingInfo { name, kind, .. } = self.thing_info(bearer)?;
                let who = if name.is_empty() { format!("a `{kind}`") } else { format!("`{name}`") };
                return Err(Error::invalid(format!(
                    "{who} already has the key `{}`; give each entity a key of its own",
                    new.key
                )));
            } else if !fits {
                let kind = self.thing_info(bearer)?.kind;
                return Err(Error::invalid(format!(
                    "the key `{}` belongs to a `{kind}`, and this entity is of another kind; \
                     give it another key",
                    new.key
                )));
            }
        }
        let (thing, outcome) = match self.bearer_for(new) {
            Some(thing) => (thing, EntityOutcome::Found),
            None if self.stays_removed(new) => return Ok((None, EntityOutcome::Removed)),
            None => (self.make_thing(new)?, EntityOutcome::Made),
        };
        if new.key.is_empty() {
            (new.key, new.is_placed) = (self.made_up_key(FRESH, thing), false);
        }
        self.set_text_key(thing, &new.key, new.is_placed)?;
        self.attach(thing, new.body)?;
        let thing = self.follow_level(thing, new, outcome == EntityOutcome::Made)?;
        Ok((Some(thing), outcome))
    }

    /// The key with the lowest number added to it that no entity has, not even one whose thing is removed.
    fn key_of_copy(&mut self, key: &str) -> String {
        let numbered = |number: u32| format!("{key} #{number}");
        let mut number = self.entities.copies_held.get(key).copied().unwrap_or(2);
        let is_taken = |key: &str| match self.find_by_text(key) {
            Some(thing) => self.is_held(thing),
            None => self.entities.is_placed_under(key) && self.was_removed(key),
        };
        while is_taken(&numbered(number)) {
            number += 1;
        }
        self.entities.copies_held.insert(key.into(), number);
        numbered(number)
    }

    /// What bears an entity's key, or else is free and bears one of its former keys.
    pub(super) fn bearer_for(&self, new: &NewEntity) -> Option<Bearer> {
        let mut former = new.former_keys.iter().filter_map(|key| self.find_by_text(key));
        self.find_by_text(&new.key)
            .or_else(|| former.find(|it| !self.is_held(*it) && self.fits(*it, new)))
    }

    pub(super) fn stays_removed(&self, new: &NewEntity) -> bool {
        let mut keys = new.former_keys.iter().chain([&new.key]);
        new.is_placed && !new.revives && keys.any(|key| self.was_removed(key))
    }

    /// A body that was made on demand does not hold its thing: it gives way to the thing's own.
    pub(super) fn is_held(&self, thing: Bearer) -> bool {
        let record = self.entities.holder_of(thing).and_then(|it| self.entities.get(it));
        record.is_some_and(|it| it.new.thing.is_none())
    }

    /// The bits of a handle would not do, since they differ from one run to the next.
    fn made_up_key(&self, prefix: &str, thing: Bearer) -> String {
        let mut key = format!("{prefix}{}:{}:{}", thing.category(), thing.index(), self.beat());
        while self.find_by_text(&key).is_some() {
            key.push('+');
        }
        key
    }

    fn check_new_entity(&self, new: &NewEntity) -> Result<()> {
        check::at_most("former keys", new.former_keys.len(), limits::FORMER_KEYS)?;
        for text in new.former_keys.iter().chain([&new.key, &new.kind, &new.area, &new.exit_area]) {
            check::at_most("bytes in a key or a name", text.len(), limits::KEY_BYTES)?;
        }
        check::point("a position", new.position)?;
        check::point("a facing", new.facing)?;
        check::point("an exit", new.exit)?;
        check::rotation(new.rotation)?;
        check::within("a radius", new.radius, 0.0..=limits::METRES)?;
        check::name(&new.name)
    }

    /// Forgets an entity, if it is known. Its thing is [detached](Self::detach) if it `lives_on`, as when
    /// its level is unloaded, and is otherwise removed.
    pub fn leave(&mut self, entity: u64, lives_on: bool) -> Result<()> {
        let thing = self.thing_of(entity);
        self.entities.remove(entity);
        match thing {
            Some(thing) if lives_on => thing.party().map_or(Ok(()), |party| self.detach(party)),
            Some(thing) => self.remove_thing(thing),
            None => Ok(()),
        }
    }

    /// What an entity stands for.
    pub fn thing_of(&self, entity: u64) -> Option<Bearer> {
        self.entities.thing_of(entity).filter(|thing| self.engine.state.has(*thing))
    }

    /// The entity that stands for a thing.
    pub fn entity_of(&self, thing: Bearer) -> Option<u64> {
        self.entities.holder_of(thing)
    }

    /// Why an entity was [refused](EntityOutcome::Refused); else empty.
    pub fn entity_refusal(&self, entity: u64) -> &str {
        self.entities.get(entity).map_or("", |it| &it.refusal)
    }

    /// Finds what has become of entities since the last call. Call it in every frame, and after a
    /// [`rejoin`](Self::rejoin) or a [`reload`](Self::reload).
    pub fn update_entities(&mut self) -> &[EntityChange] {
        self.sweep_entities();
        self.entities.tell();
        self.entity_changes()
    }

    pub(super) fn sweep_entities(&mut self) {
        self.entities.sweep(|thing| self.engine.state.has(thing));
    }

    /// What the last [`update_entities`](Self::update_entities) found.
    pub fn entity_changes(&self) -> &[EntityChange] {
        self.entities.told()
    }
}
