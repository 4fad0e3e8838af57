//! Making the thing that an entity stands for, attaching it, and keeping it where its level has it.

use rustc_hash::FxHashMap;

use super::World;
use super::entities::ON_DEMAND;
use crate::act::{NewAgent, NewObject};
use crate::driver::NewEntity;
use crate::error::{Error, Result};
use crate::geometry::{Location, Rotation, Vec3};
use crate::ids::{AreaId, Category, Id};
use crate::state::{Bearer, Body, Placement};

impl World {
    pub(super) fn kind_for(&self, new: &NewEntity) -> Result<u32> {
        let saved = self.scenario().find_saved(new.category, &new.kind);
        saved.map_or_else(|| self.scenario().find_in(new.category, &new.kind), Ok)
    }

    pub(super) fn fits(&self, thing: Bearer, new: &NewEntity) -> bool {
        let names = self.scenario().names(new.category);
        let kind =
            self.scenario().find_saved(new.category, &new.kind).map(|it| &names[it as usize]);
        thing.category() == new.category
            && self.thing_info(thing).is_ok_and(|it| kind.is_some_and(|kind| kind == it.kind))
    }

    fn location_in(&self, area: &str, position: Vec3) -> Result<Location> {
        let id = match self.scenario().find_saved(Category::Area, area) {
            Some(index) => AreaId::new(index),
            None if area.is_empty() => AreaId::default(),
            None => self.scenario().find(area)?,
        };
        Ok(Location::new(id, position))
    }

    /// Takes over what was laid out under the entity's name, or else makes something new.
    pub(super) fn make_thing(&mut self, new: &NewEntity) -> Result<Bearer> {
        let (kind, here) = (self.kind_for(new)?, self.location_in(&new.area, new.position)?);
        let exit = self.location_in(&new.exit_area, new.exit)?;
        let thing = match (self.namesake_of(new), new.category) {
            (Some(thing), _) => self.put_thing(thing, here, new.rotation, exit)?,
            (_, Category::Character) => {
                let agent = NewAgent::new(Id::new(kind), here).named(&new.name);
                Bearer::Agent(self.spawn(&NewAgent { body: new.body, ..agent })?)
            }
            (_, Category::ObjectKind) => {
                let object = NewObject::new(Id::new(kind), here).named(&new.name);
                Bearer::Object(self.place(&NewObject { rotation: new.rotation, ..object })?)
            }
            (_, Category::DangerKind) => Bearer::Danger(self.add_danger(Id::new(kind), here)?),
            (_, Category::PortalKind) => {
                Bearer::Portal(self.add_portal(Id::new(kind), here, exit)?)
            }
            (_, other) => {
                return Err(Error::invalid(format!(
                    "no entity can stand for a {other}; name a character, or a kind of object, \
                 danger or portal"
                )));
            }
        };
        match thing {
            Bearer::Agent(it) => self.set_facing(it, new.facing)?,
            Bearer::Object(it) if new.is_disabled => self.set_enabled(it, false)?,
            Bearer::Danger(it) if new.radius > 0.0 => self.move_danger(it, here, new.radius)?,
            Bearer::Portal(it) => self.set_portal_enabled(it, !new.is_disabled)?,
            _ => {}
        }
        Ok(thing)
    }

    fn put_thing(
        &mut self,
        thing: Bearer,
        here: Location,
        rotation: Rotation,
        exit: Location,
    ) -> Result<Bearer> {
        match thing {
            Bearer::Agent(it) => self.set_location(it, here)?,
            Bearer::Object(it) => self.move_object(it, here, rotation)?,
            Bearer::Danger(it) => self.move_danger(it, here, self.danger(it)?.radius)?,
            Bearer::Portal(it) => return self.move_portal(it, here, exit).map(Bearer::Portal),
        }
        Ok(thing)
    }

    fn namesake_of(&mut self, new: &NewEntity) -> Option<Bearer> {
        let is_unclaimed = |world: &Self, thing: Bearer| match world.key_text(thing) {
            Ok("") => world.key_of(thing) == Ok(None),
            key => key.is_ok_and(|key| key.starts_with(ON_DEMAND)),
        };
        let mut namesakes = self.namesakes.take().unwrap_or_else(|| {
            let mut all = FxHashMap::<Box<str>, Vec<Bearer>>::default();
            for thing in self.things().filter(|it| is_unclaimed(self, *it)) {
                let name = self.thing_info(thing).map_or("", |it| it.name);
                if !name.is_empty() {
                    all.entry(name.into()).or_default().push(thing);
                }
            }
            // The first of a name is taken from the end, so that a crowd of namesakes is quick.
            all.values_mut().for_each(|things| things.reverse());
            all
        });
        let found = namesakes.get_mut(&*new.name).and_then(|things| {
            let at =
                things.iter().rposition(|it| self.fits(*it, new) && is_unclaimed(self, *it))?;
            Some(things.remove(at))
        });
        self.namesakes = Some(namesakes);
        found
    }

    /// One that is as it should be is left alone, since attaching an agent has it decide again.
    pub(super) fn attach(&mut self, thing: Bearer, body: Body) -> Result<()> {
        let Some(key) = self.key_of(thing)? else { return Ok(()) };
        if let Bearer::Object(object) = thing
            && let Some(now) = Some(self.object(object)?).filter(|it| it.detached)
        {
            self.find_or_place(key, &NewObject::new(now.kind, Location::default()))?;
        }
        if let Bearer::Agent(agent) = thing
            && let Some(now) = Some(self.agent(agent)?).filter(|it| it.detached || it.body != body)
        {
            let new = NewAgent { body, ..NewAgent::new(now.character, Location::default()) };
            self.find_or_spawn(key, &new)?;
            if body == Body::Hosted {
                self.make_room(agent)?;
            }
        }
        Ok(())
    }

    /// Moves furniture that a patch of its level has moved, unless play has moved it first.
    pub(super) fn follow_level(
        &mut self,
        mut thing: Bearer,
        new: &NewEntity,
        is_new: bool,
    ) -> Result<Bearer> {
        let Some(now) = self.placement_of(thing).filter(|_| new.is_placed) else {
            return Ok(thing);
        };
        let mut wanted = Placement { position: new.position, ..now };
        match thing {
            Bearer::Object(_) => wanted.rotation = new.rotation,
            Bearer::Portal(_) => wanted.exit = new.exit,
            _ => {}
        }
        let before = self.engine.state.text_keys.get(&new.key).and_then(|it| it.placement);
        if let Some(before) = before.filter(|_| !is_new) {
            let places = (self.location_in(&new.area, new.position))
                .and_then(|here| Ok((here, self.location_in(&new.exit_area, new.exit)?)));
            match places {
                Ok((here, exit)) if before.is_like(now) && !before.is_like(wanted) => {
                    thing = self.put_thing(thing, here, new.rotation, exit)?;
                }
                _ => return Ok(thing),
            }
        }
        self.engine.state.text_keys.set_placement(&new.key, wanted);
        Ok(thing)
    }

    /// None for an agent, which stays where its life has taken it.
    pub(super) fn placement_of(&self, thing: Bearer) -> Option<Placement> {
        let position = self.thing_info(thing).ok()?.location.position;
        let plain = Placement { position, rotation: Rotation::NONE, exit: Vec3::ZERO };
        Some(match thing {
            Bearer::Agent(_) => return None,
            Bearer::Object(it) => Placement { rotation: self.object(it).ok()?.rotation, ..plain },
            Bearer::Danger(_) => plain,
            Bearer::Portal(it) => {
                Placement { exit: self.portal(it).ok()?.ends[1].position, ..plain }
            }
        })
    }
}
