//! Entities finding their things again, after a load or a patch.

use super::World;
use crate::driver::{Entities, EntityOutcome};
use crate::error::{Error, Result};
use crate::scenario::Scenario;
use crate::state::Bearer;

impl World {
    /// Takes all entities out of a world that is about to be dropped, for another to
    /// [`rejoin`](Self::rejoin). Their things are left as they are.
    pub fn take_entities(&mut self) -> Entities {
        self.sweep_entities();
        self.refresh_entities();
        std::mem::take(&mut self.entities)
    }

    /// Ties the entities of a former world to the things of this one, which has just been loaded or made.
    ///
    /// [`update_entities`](Self::update_entities) tells what became of each. What has a key and is left
    /// with no entity is [detached](Self::detach), so that no agent waits for a body that is not there.
    pub fn rejoin(&mut self, entities: Entities) -> Result<()> {
        self.check_can_rejoin()?;
        self.entities = entities;
        let all = self.entities.in_order();
        let had_things = Vec::from_iter(all.iter().map(|it| self.entities.thing_of(*it).is_some()));
        all.iter().for_each(|entity| self.entities.set_thing(*entity, None));
        for (entity, had_thing) in all.into_iter().zip(had_things) {
            if self.entities.get(entity).is_some_and(|it| it.new.thing.is_some()) {
                self.entities.release(entity);
            } else if had_thing || self.can_return(entity) {
                self.join_again(entity, EntityOutcome::Missing);
            }
        }
        let is_waiting = |thing: &Bearer| match *thing {
            Bearer::Agent(it) => self.agent(it).is_ok_and(|it| it.key.is_some() && !it.detached),
            Bearer::Object(it) => self.object(it).is_ok_and(|it| it.key.is_some() && !it.detached),
            _ => false,
        };
        let unshown = self.things().filter(|it| self.entity_of(*it).is_none()).filter(is_waiting);
        Vec::from_iter(unshown.filter_map(Bearer::party))
            .into_iter()
            .try_for_each(|it| self.detach(it))
    }

    pub(crate) fn check_can_rejoin(&self) -> Result<()> {
        let message = "the world already has entities; rejoin before any entity joins this world";
        self.entities.is_empty().then_some(()).ok_or_else(|| Error::invalid(message))
    }

    /// Notes what the game has changed since each joined, in case its thing has to be made afresh.
    fn refresh_entities(&mut self) {
        for entity in self.entities.in_order() {
            let Some(thing) = self.thing_of(entity) else { continue };
            let Some(mut new) = self.entities.get(entity).map(|it| it.new.clone()) else {
                continue;
            };
            if let Some(key) = self.key_text(thing).ok().filter(|key| !key.is_empty()) {
                key.clone_into(&mut new.key);
            }
            if let Bearer::Agent(agent) = thing
                && let Some(now) = self.agent(agent).ok().filter(|it| !it.detached)
            {
                (new.body, new.position, new.facing) =
                    (now.body, now.location.position, now.facing);
                new.area = self.scenario().name_of(now.location.area).unwrap_or_default().into();
            } else if let Some(now) = self.placement_of(thing).filter(|_| !new.is_placed) {
                (new.position, new.rotation, new.exit) = (now.position, now.rotation, now.exit);
            }
            self.entities.put(entity, new, Some(thing));
        }
    }

    /// Readies the entities for a patch, and gives those whose things' kinds that lacks.
    pub(super) fn entities_without_kind_in(&mut self, patched: &Scenario) -> Vec<u64> {
        self.refresh_entities();
        let has_kind = |thing: Bearer| {
            self.thing_info(thing)
                .is_ok_and(|it| patched.find_saved(thing.category(), it.kind).is_some())
        };
        let lacks_kind = |entity: &u64| self.thing_of(*entity).is_some_and(|it| !has_kind(it));
        self.entities.in_order().into_iter().filter(lacks_kind).collect()
    }

    /// Call it once the scenario has been swapped.
    pub(super) fn rejoin_after_patch(&mut self, kindless: &[u64]) {
        self.namesakes = None;
        self.sweep_entities();
        for &entity in kindless {
            self.entities.get_mut(entity).into_iter().for_each(|it| it.awaits_scenario = true);
        }
        for entity in self.entities.in_order() {
            if self.thing_of(entity).is_none() && self.can_return(entity) {
                self.join_again(entity, EntityOutcome::Made);
            }
        }
    }

    /// For an entity that has outlasted its thing.
    fn can_return(&self, entity: u64) -> bool {
        self.entities.get(entity).is_some_and(|record| match self.bearer_for(&record.new) {
            Some(thing) => !self.is_held(thing) && self.fits(thing, &record.new),
            None if record.awaits_scenario => self.kind_for(&record.new).is_ok(),
            None => record.new.is_placed && !self.stays_removed(&record.new),
        })
    }

    fn join_again(&mut self, entity: u64, if_made: EntityOutcome) {
        let Some(new) = self.entities.get(entity).map(|it| it.new.clone()) else { return };
        let outcome = match self.join(entity, &new) {
            Ok(change) if change.outcome == EntityOutcome::Made => if_made,
            Ok(change) => change.outcome,
            Err(error) => {
                if let Some(record) = self.entities.get_mut(entity) {
                    (record.refusal, record.awaits_scenario) = (error.to_string(), true);
                }
                EntityOutcome::Refused
            }
        };
        self.entities.note(entity, outcome);
    }
}
