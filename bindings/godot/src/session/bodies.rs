//! Tells the world where the game has moved its bodies: each frame, in one pass.

use conatus::Location;
use godot::prelude::*;

use super::{Binding, SceneBody, Session, Thing, ThingSettings};
use crate::space::{Pose, Spatial};
use crate::values::{CallResult, given};

/// Objects, dangers and portals seldom move, so about this many of them are looked at in a frame,
const FIXTURES_A_FRAME: usize = 128;
/// and each at least once in this many frames.
const LONGEST_WAIT: usize = 16;

impl Session {
    /// Tells the world what the game has moved.
    pub(super) fn read_bodies(&mut self) {
        self.frame += 1;
        let stride = (1 + self.bindings.len() / FIXTURES_A_FRAME).min(LONGEST_WAIT);
        // Backwards, since a portal that has moved is bound anew, at the end.
        for index in (0..self.bindings.len()).rev() {
            let Some((&thing, Binding { shown: Some(shown), .. })) =
                self.bindings.get_index_mut(index)
            else {
                continue;
            };
            let is_agent = matches!(thing, Thing::Agent(_));
            if std::mem::take(&mut shown.is_new)
                || is_agent
                || (index + self.frame).is_multiple_of(stride)
            {
                self.read_body_at(index);
            }
        }
    }

    pub fn read_body(&mut self, thing: Thing) {
        if let Some(index) = self.bindings.get_index_of(&thing) {
            self.read_body_at(index);
        }
    }

    pub(super) fn read_every_body(&mut self) {
        (0..self.bindings.len()).rev().for_each(|index| self.read_body_at(index));
    }

    fn read_body_at(&mut self, index: usize) {
        let Some((&thing, Binding { shown: Some(shown), .. })) = self.bindings.get_index_mut(index)
        else {
            return;
        };
        if shown.is_leaving || shown.is_away {
            return;
        }
        let (pose, slot) = (shown.request.body.pose(self.space), shown.first_slot(self.space));
        let has_slot_moved = std::mem::replace(&mut shown.seen_slot, slot) != slot;
        let before = std::mem::replace(&mut shown.seen, pose);
        if pose != before {
            let is_flat = shown.request.body.is_flat();
            // It fails for what is gone, and for a place that is no number; Godot reports those.
            self.follow(thing, before, pose, is_flat).ok();
        }
        if let (Thing::Object(object), true) = (thing, has_slot_moved) {
            self.give_seats(object);
        }
    }

    fn follow(&mut self, thing: Thing, before: Pose, now: Pose, is_flat: bool) -> CallResult<()> {
        let Thing::Agent(agent) = thing else {
            let area = thing.info(&self.world)?.location.area;
            return self.relocate(thing, Location::new(area, now.position));
        };
        if now.position != before.position {
            self.world.set_position(agent, now.position)?;
        }
        if now.forward != before.forward {
            self.world.set_facing(agent, now.forward)?;
        } else if is_flat {
            self.world.set_facing(agent, now.position - before.position)?;
        }
        Ok(())
    }

    /// Moves a thing in the world, but not its body.
    pub fn relocate(&mut self, thing: Thing, to: Location) -> CallResult<()> {
        match thing {
            Thing::Agent(it) => self.world.set_location(it, to)?,
            Thing::Danger(it) => self.world.move_danger(it, to, self.world.danger(it)?.radius)?,
            Thing::Object(it) => {
                let kept = self.world.object(it)?.rotation;
                let rotation = self.body(thing).map_or(kept, |body| body.rotation());
                self.world.move_object(it, to, rotation)?;
            }
            Thing::Portal(_) => self.move_portal(thing, to)?,
        }
        Ok(())
    }

    /// Moves a thing and its body. With no `area`, it stays in its own.
    pub fn teleport(&mut self, thing: Thing, position: &Variant, area: &GString) -> CallResult<()> {
        let own = thing.info(&self.world)?.location.area;
        let to = self.location(position, given(area).map_or(Ok(own), |name| self.id(name))?)?;
        if matches!(thing, Thing::Portal(_)) {
            return Err("a portal cannot be teleported: move its parent instead".into());
        }
        if let Thing::Object(_) = thing {
            // The game may have turned it since the last frame.
            self.read_body(thing);
        }
        self.relocate(thing, to)?;
        self.place_body(thing, false);
        self.body(thing).into_iter().for_each(|body| body.node().reset_physics_interpolation());
        Ok(())
    }

    /// It gets a new handle.
    fn move_portal(&mut self, thing: Thing, from: Location) -> CallResult<()> {
        let (Thing::Portal(portal), Some(ThingSettings::Portal { exit, .. })) =
            (thing, self.shown(thing).map(|it| &it.request.settings))
        else {
            return Ok(());
        };
        let mut to = self.world.portal(portal)?.ends[1];
        if exit.is_present() {
            to.position = exit.pose(self.space).position;
        }
        let moved = self.world.move_portal(portal, from, to)?;
        if moved != portal
            && let Some(binding) = self.bindings.swap_remove(&thing)
        {
            self.bind(Thing::Portal(moved), binding);
        }
        Ok(())
    }

    pub(super) fn shown(&self, thing: Thing) -> Option<&SceneBody> {
        self.bindings.get(&thing)?.shown.as_ref().filter(|shown| !shown.is_leaving)
    }

    pub fn body(&self, thing: Thing) -> Option<&Spatial> {
        self.shown(thing).map(|shown| &shown.request.body)
    }
}
