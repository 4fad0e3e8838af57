//! Keeps bodies and things in the same place. This is the work of every frame, done in one pass.

use conatus::{AgentHandle, Body, Intent, Location, Phase, Target, Vec3};
use godot::prelude::*;

use super::{Session, Shown, Sort, Thing, Tie};
use crate::nodes::slot;
use crate::space::{Pose, Spatial};
use crate::values::{Answer, given};

/// Objects, dangers and portals seldom move, so about this many of them are looked at in a frame,
const FIXTURES_A_FRAME: usize = 128;
/// and each at least once in this many frames.
const LONGEST_WAIT: usize = 16;

impl Session {
    /// Tells the world what the game has moved, and returns the agents that Conatus moves.
    pub(super) fn read_bodies(&mut self) -> Vec<Thing> {
        self.frame += 1;
        let stride = (1 + self.ties.len() / FIXTURES_A_FRAME).min(LONGEST_WAIT);
        let mut simulated = Vec::new();
        // Backwards, since a portal that has moved is tied anew, at the end.
        for index in (0..self.ties.len()).rev() {
            let Some((&thing, Tie { shown: Some(shown), .. })) = self.ties.get_index_mut(index)
            else {
                continue;
            };
            let is_agent = matches!(thing, Thing::Agent(_));
            if let Sort::Agent { simulated: true } = shown.request.sort {
                simulated.push(thing);
            }
            if std::mem::take(&mut shown.is_new)
                || is_agent
                || (index + self.frame).is_multiple_of(stride)
            {
                self.read_body_at(index);
            }
        }
        simulated
    }

    pub fn read_body(&mut self, thing: Thing) {
        if let Some(index) = self.ties.get_index_of(&thing) {
            self.read_body_at(index);
        }
    }

    pub(super) fn read_every_body(&mut self) {
        (0..self.ties.len()).rev().for_each(|index| self.read_body_at(index));
    }

    fn read_body_at(&mut self, index: usize) {
        let Some((&thing, Tie { shown: Some(shown), .. })) = self.ties.get_index_mut(index) else {
            return;
        };
        if shown.is_leaving {
            return;
        }
        let pose = shown.anchor().pose(self.space);
        let before = std::mem::replace(&mut shown.seen, pose);
        if pose != before {
            let is_flat = shown.request.body.is_flat();
            // It fails for what is gone, and for a place that is no number; Godot reports those.
            self.follow(thing, before, pose, is_flat).ok();
        }
    }

    fn follow(&mut self, thing: Thing, before: Pose, now: Pose, is_flat: bool) -> Answer<()> {
        let Thing::Agent(agent) = thing else {
            let area = thing.facts(&self.world)?.location.area;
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
    pub fn relocate(&mut self, thing: Thing, to: Location) -> Answer<()> {
        match thing {
            Thing::Agent(it) => self.world.set_location(it, to)?,
            Thing::Danger(it) => self.world.move_danger(it, to, self.world.danger(it)?.radius)?,
            Thing::Object(it) => {
                let kept = self.world.object(it)?.rotation;
                let rotation = self.body(thing).map_or(kept, |body| body.rotation());
                self.world.move_object(it, to, rotation)?;
            }
            Thing::Portal(_) => self.remake_portal(thing, to)?,
        }
        Ok(())
    }

    /// Moves a thing and its body. With no `area`, it stays in its own.
    pub fn teleport(&mut self, thing: Thing, position: &Variant, area: &GString) -> Answer<()> {
        let own = thing.facts(&self.world)?.location.area;
        let to = self.location(position, given(area).map_or(Ok(own), |name| self.id(name))?)?;
        if matches!(thing, Thing::Portal(_)) {
            return Err("a portal moves only with its parent".into());
        }
        self.relocate(thing, to)?;
        self.place_body(thing, false);
        Ok(())
    }

    /// The core has no way to move one.
    fn remake_portal(&mut self, thing: Thing, from: Location) -> Answer<()> {
        let (Thing::Portal(portal), Some(Sort::Portal { exit, .. })) =
            (thing, self.shown(thing).map(|it| &it.request.sort))
        else {
            return Ok(());
        };
        let old = self.world.portal(portal)?;
        let (kind, enabled, mut to) = (old.kind, old.enabled, old.ends[1]);
        if exit.is_present() {
            to.position = exit.pose(self.space).position;
        }
        if old.ends != [from, to] {
            let new = self.world.add_portal(kind, from, to)?;
            self.world.set_portal_enabled(new, enabled)?;
            self.world.remove_portal(portal)?;
            let key = self.keys.remove(&thing);
            self.keys.extend(key.map(|key| (Thing::Portal(new), key)));
            if let Some(tie) = self.ties.swap_remove(&thing) {
                self.tie(Thing::Portal(new), tie);
            }
        }
        Ok(())
    }

    fn shown(&self, thing: Thing) -> Option<&Shown> {
        self.ties.get(&thing)?.shown.as_ref().filter(|shown| !shown.is_leaving)
    }

    pub fn body(&self, thing: Thing) -> Option<&Spatial> {
        self.shown(thing).map(|shown| &shown.request.body)
    }

    /// Puts a body where its thing is.
    pub fn show(&mut self, thing: Thing) {
        self.place_body(thing, true);
    }

    fn place_body(&mut self, thing: Thing, and_turn: bool) {
        let (space, slot) = (self.space, self.slot_in_use(thing));
        let Some(Tie { shown: Some(shown), .. }) = self.ties.get_mut(&thing) else { return };
        let (Ok(facts), false) = (thing.facts(&self.world), shown.is_leaving) else { return };
        let mut pose = Pose { position: facts.location.position, forward: Vec3::ZERO };
        match thing {
            Thing::Agent(agent) => {
                if and_turn {
                    pose.forward = self.world.agent(agent).map_or(Vec3::ZERO, |it| it.facing);
                }
                pose = slot.map_or(pose, |slot| slot.pose(space));
            }
            Thing::Object(object) => {
                let body = &mut shown.request.body;
                let rotation = self.world.object(object).map(|it| it.rotation).unwrap_or_default();
                if rotation != body.rotation() {
                    body.turn(rotation);
                }
                let origin = body.pose(space).position;
                pose.position = origin + (pose.position - shown.anchor().pose(space).position);
            }
            Thing::Danger(_) => {}
            Thing::Portal(_) => return,
        }
        shown.request.body.put(space, pose.position, pose.forward);
        shown.seen = shown.anchor().pose(space);
    }

    /// The slot node at which a simulated agent has arrived.
    fn slot_in_use(&self, thing: Thing) -> Option<Spatial> {
        let intent = self.world.intent(thing.try_into().ok()?).ok()??;
        let is_placed_by_us = intent.phase != Phase::Travel && self.is_simulated(thing);
        is_placed_by_us.then(|| self.slot(&intent))?
    }

    fn is_simulated(&self, thing: Thing) -> bool {
        self.shown(thing)
            .is_some_and(|it| matches!(it.request.sort, Sort::Agent { simulated: true }))
    }

    /// The slot node that stands in for the intent's destination and facing.
    pub fn slot(&self, intent: &Intent) -> Option<Spatial> {
        let (Target::Object(object), None, None) =
            (intent.target, intent.portal, intent.participant)
        else {
            return None;
        };
        let name: GString = self.name_if_any(intent.slot);
        let mut slots = slot::under(&self.body(Thing::Object(object))?.node());
        slots.retain(|(slot, _)| *slot == name);
        let seat = intent.seat.unwrap_or(0) as usize % slots.len().max(1);
        slots.into_iter().nth(seat).map(|(_, node)| node)
    }

    pub fn set_simulated(&mut self, agent: AgentHandle, simulated: bool) -> Answer<()> {
        let thing = Thing::Agent(agent);
        self.read_body(thing);
        if let Some(Tie { shown: Some(shown), .. }) = self.ties.get_mut(&thing) {
            shown.request.sort = Sort::Agent { simulated };
            // The body may stand at a slot node, of which the world knows nothing.
            if !simulated && self.world.agent(agent)?.body == Body::Simulated {
                let position = shown.seen.position;
                self.world.set_body(agent, Body::Hosted)?;
                self.world.set_position(agent, position)?;
            }
        }
        Ok(self.world.set_body(agent, if simulated { Body::Simulated } else { Body::Hosted })?)
    }
}
