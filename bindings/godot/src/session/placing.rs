//! Puts bodies where the world has their things.

use conatus::{AgentHandle, Body, Intent, Phase, Target, Vec3};
use godot::prelude::*;

use super::{Binding, SceneBody, Session, Thing, ThingSettings};
use crate::classes::slots_under;
use crate::space::{Pose, Spatial};
use crate::values::CallResult;

impl Session {
    /// The work of every frame. Most agents stand still or walk straight on, so those are kept cheap.
    pub(super) fn move_simulated_bodies(&mut self) {
        for index in 0..self.bindings.len() {
            let Some((&Thing::Agent(agent), Binding { shown: Some(shown), .. })) =
                self.bindings.get_index_mut(index)
            else {
                continue;
            };
            let Some(Ok(now)) = shown.is_simulated().then(|| self.world.agent(agent)) else {
                continue;
            };
            let pose = Pose { position: now.location.position, forward: now.facing };
            let before = std::mem::replace(&mut shown.followed, pose);
            if pose == before {
                continue;
            }
            let intent = self.world.intent(agent).ok().flatten();
            if pose.forward == before.forward && intent.is_some_and(|it| it.phase == Phase::Travel)
            {
                shown.request.body.put(self.space, pose.position, Vec3::ZERO);
                shown.seen = shown.request.body.pose(self.space);
            } else {
                self.show(Thing::Agent(agent));
            }
        }
    }

    /// Puts a body where its thing is.
    pub fn show(&mut self, thing: Thing) {
        self.place_body(thing, true);
        if let Thing::Agent(agent) = thing {
            self.take_seat(agent);
        }
    }

    pub(super) fn place_body(&mut self, thing: Thing, and_turn: bool) {
        let (space, slot) = (self.space, self.slot_in_use(thing));
        if let Thing::Object(object) = thing
            && let (Ok(info), Some(body)) = (self.world.object(object), self.body(thing))
        {
            body.clone().turn(info.rotation);
        }
        let Ok(position) = self.position(thing) else { return };
        let Some(Binding { shown: Some(shown), .. }) = self.bindings.get_mut(&thing) else {
            return;
        };
        if shown.is_leaving || matches!(thing, Thing::Portal(_)) {
            return;
        }
        let mut pose = Pose { position, forward: Vec3::ZERO };
        if let (Thing::Agent(agent), true) = (thing, and_turn) {
            pose.forward = self.world.agent(agent).map_or(Vec3::ZERO, |info| info.facing);
        }
        let pose = slot.map_or(pose, |slot| slot.pose(space));
        shown.request.body.put(space, pose.position, pose.forward);
        shown.seen = shown.anchor(space);
        if let Thing::Object(object) = thing {
            self.move_to_anchor(object);
        }
    }

    /// The slot node at which a simulated agent has arrived.
    fn slot_in_use(&self, thing: Thing) -> Option<Spatial> {
        let agent = thing.try_into().ok()?;
        let intent = self.world.intent(agent).ok()??;
        let is_placed_by_us = intent.phase != Phase::Travel && self.is_simulated(thing);
        is_placed_by_us.then(|| self.slot(agent, &intent))?
    }

    pub(super) fn is_simulated(&self, thing: Thing) -> bool {
        self.shown(thing).is_some_and(SceneBody::is_simulated)
    }

    /// The slot node that stands in for the intent's destination and facing.
    pub fn slot(&self, agent: AgentHandle, intent: &Intent) -> Option<Spatial> {
        let (Target::Object(object), None) = (intent.target, intent.portal) else { return None };
        // A step of a task is played where the agent stands, unless it is at some object.
        let has_tasks = self.world.tasks(agent).ok()?.len() > 0;
        if !intent.participant.map_or(!has_tasks, |it| it == object) {
            return None;
        }
        let name: GString = self.name_if_any(intent.slot);
        let mut slots = slots_under(&self.body(Thing::Object(object))?.node());
        slots.retain(|(slot, _)| *slot == name);
        let seat = intent.seat.unwrap_or(0) as usize % slots.len().max(1);
        slots.into_iter().nth(seat).map(|(_, node)| node)
    }

    pub fn set_simulated(&mut self, agent: AgentHandle, simulated: bool) -> CallResult<()> {
        let thing = Thing::Agent(agent);
        self.read_body(thing);
        if let Some(Binding { shown: Some(shown), .. }) = self.bindings.get_mut(&thing) {
            shown.request.settings = ThingSettings::Agent { simulated };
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
