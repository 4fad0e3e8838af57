//! Placing, finding, changing and removing objects; and the keys that they share with agents.

use super::input::Input;
use super::{World, check};
use crate::act::NewObject;
use crate::error::{Error, Result};
use crate::geometry::{Location, Rotation};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{ObjectKindId, PropertyId, SlotId};
use crate::state::{Key, Party};

/// An object as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ObjectInfo<'a> {
    /// Its kind.
    pub kind: ObjectKindId,
    /// Its name; may be empty.
    pub name: &'a str,
    /// The game's key for it.
    pub key: Option<Key>,
    /// Where it is, or where its carrier is.
    pub location: Location,
    /// How it is turned.
    pub rotation: Rotation,
    /// See [`World::set_enabled`].
    pub enabled: bool,
    /// See [`World::detach`].
    pub detached: bool,
    /// Who is carrying it.
    pub carrier: Option<AgentHandle>,
    /// The agent or group that owns it.
    pub owner: Option<Party>,
}

/// One who holds a place on an object, whether there yet or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Occupant {
    /// Who.
    pub agent: AgentHandle,
    /// The name of the slot, if it has one.
    pub slot: Option<SlotId>,
}

impl World {
    /// Adds an object.
    pub fn place(&mut self, new: &NewObject) -> Result<ObjectHandle> {
        self.check_new_object(new)?;
        let object = self.engine.edit().place(new)?;
        self.took(|| Input::Place(new.clone()));
        Ok(object)
    }

    /// The object with this key, placed if there is none, and whether it was.
    ///
    /// One that is found is attached again, and otherwise stays as it is.
    pub fn find_or_place(&mut self, key: Key, new: &NewObject) -> Result<(ObjectHandle, bool)> {
        self.check_new_object(new)?;
        let found = match self.find(key) {
            None => None,
            Some(Party::Object(object)) if self.engine.state.objects[object].kind == new.kind => {
                Some(object)
            }
            Some(_) => {
                return Err(Error::invalid(
                    "the key belongs to something of another kind, not to an object of this kind; \
                 use another key",
                ));
            }
        };
        let mut edit = self.engine.edit();
        let object = found.map_or_else(|| edit.place(new), Ok)?;
        edit.give_key(object.into(), key);
        edit.set_object_detached(object, false);
        self.took(|| Input::FindOrPlace(key, new.clone()));
        Ok((object, found.is_none()))
    }

    fn check_new_object(&self, new: &NewObject) -> Result<()> {
        self.check_id(new.kind)?;
        self.check_location(new.location)?;
        check::rotation(new.rotation)?;
        check::name(&new.name)
    }

    /// Removes an object. Actions that use it end at once, and jobs at it are dropped.
    pub fn remove_object(&mut self, object: ObjectHandle) -> Result<()> {
        self.engine.state.objects.find(object)?;
        self.engine.edit().remove_object(object);
        self.took(|| Input::RemoveObject(object));
        Ok(())
    }

    /// Every object, in the order of their indexes.
    pub fn objects(&self) -> impl Iterator<Item = ObjectHandle> {
        self.engine.state.objects.handles()
    }

    /// The first object of this name. It searches them all, so keep the handle.
    pub fn object_named(&self, name: &str) -> Result<ObjectHandle> {
        check::named(
            self.engine.state.objects.iter().map(|(handle, object)| (handle, &*object.name)),
            name,
        )
    }

    /// An object as it is now.
    pub fn object(&self, handle: ObjectHandle) -> Result<ObjectInfo<'_>> {
        let (view, object) = (self.engine.view(), self.engine.state.objects.find(handle)?);
        Ok(ObjectInfo {
            kind: object.kind,
            name: &object.name,
            key: object.key,
            location: view.locate(handle.into()).unwrap_or(object.location),
            rotation: object.rotation,
            enabled: object.enabled,
            detached: object.detached,
            carrier: object.carrier,
            owner: view.owner(object),
        })
    }

    /// All who hold a place on an object.
    pub fn occupants(&self, object: ObjectHandle) -> Result<impl Iterator<Item = Occupant>> {
        let object = self.engine.state.objects.find(object)?;
        let slots = self.scenario().tables().objects[object.kind].slots.iter().zip(&object.seats);
        Ok(slots.flat_map(|(slot, seats)| {
            seats.holders().map(|agent| Occupant { agent, slot: slot.name })
        }))
    }

    /// Moves and turns an object. Those on their way to it change course.
    pub fn move_object(
        &mut self,
        object: ObjectHandle,
        location: Location,
        rotation: Rotation,
    ) -> Result<()> {
        self.engine.state.objects.find(object)?;
        self.check_location(location)?;
        check::rotation(rotation)?;
        self.engine.edit().move_object(object, location, rotation);
        self.took(|| Input::MoveObject(object, location, rotation));
        Ok(())
    }

    /// Takes an object out of use, which ends the actions at it, or puts it back.
    pub fn set_enabled(&mut self, object: ObjectHandle, enabled: bool) -> Result<()> {
        self.engine.state.objects.find(object)?;
        self.engine.edit().set_enabled(object, enabled);
        self.took(|| Input::SetEnabled(object, enabled));
        Ok(())
    }

    /// An object's own value of a property, or else its kind's, or else zero.
    pub fn property(&self, object: ObjectHandle, property: PropertyId) -> Result<f64> {
        self.check_id(property)?;
        Ok(self.engine.view().property(self.engine.state.objects.find(object)?, property))
    }

    /// Gives an object its own value of a property.
    pub fn set_property(
        &mut self,
        object: ObjectHandle,
        property: PropertyId,
        value: f64,
    ) -> Result<()> {
        self.property(object, property)?;
        check::number("a property", value)?;
        self.engine.edit().set_property(object, property, value);
        self.took(|| Input::SetProperty(object, property, value));
        Ok(())
    }

    /// The agent or object that bears a key.
    pub fn find(&self, key: Key) -> Option<Party> {
        self.engine.state.keys.get(&key).copied()
    }

    /// Gives a key to an agent or object that is already there, in place of any that it had.
    pub fn set_key(&mut self, bearer: impl Into<Party>, key: Key) -> Result<()> {
        let bearer = self.checked_bearer(bearer.into())?;
        if self.find(key).is_some_and(|other| other != bearer) {
            return Err(Error::invalid(
                "something else already bears the key; each agent or object needs a key of \
                 its own",
            ));
        }
        self.engine.edit().give_key(bearer, key);
        self.took(|| Input::SetKey(bearer, key));
        Ok(())
    }

    /// Says that the game no longer shows an agent or object, as when its level is streamed out.
    ///
    /// An agent lives on, simulated and far. An object stays in use and keeps its owner and stocks.
    /// [`find_or_spawn`](Self::find_or_spawn) and [`find_or_place`](Self::find_or_place) attach them again.
    pub fn detach(&mut self, bearer: impl Into<Party>) -> Result<()> {
        let bearer = self.checked_bearer(bearer.into())?;
        let mut edit = self.engine.edit();
        if let Party::Object(object) = bearer {
            edit.set_object_detached(object, true);
        } else if let Party::Agent(handle) = bearer {
            edit.detach_agent(handle);
        }
        self.demand.forget(bearer);
        self.took(|| Input::Detach(bearer));
        Ok(())
    }

    fn checked_bearer(&self, party: Party) -> Result<Party> {
        if matches!(party, Party::Group(_)) {
            return Err(Error::invalid(
                "a group goes by its name: it has no key and cannot be detached",
            ));
        }
        self.check_party(party).and(Ok(party))
    }
}
