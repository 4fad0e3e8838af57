//! Slot nodes are the core's seats.

use conatus::tooling::own_seats;
use conatus::{AgentHandle, Intent, Location, ObjectHandle, Phase, Seat, SlotId, Target};
use godot::prelude::*;
use indexmap::IndexMap;

use super::{Emission, SceneBody, Session, Thing, ThingSettings};
use crate::classes::slots_under;
use crate::space::{Pose, Space, Spatial, metres, quaternion, vector};
use crate::values::given;

/// A slot that has moved less than this has not moved, but was rounded.
const ROUNDING_METRES: f32 = 0.001;

impl SceneBody {
    /// It moves with the other slots if the body is scaled, so it is the one that is watched.
    pub(super) fn first_slot(&self, space: Space) -> Option<Pose> {
        match &self.request.settings {
            ThingSettings::Object { first_slot: Some(slot), .. } => {
                self.request.body.pose_of_child(slot, space)
            }
            _ => None,
        }
    }
}

impl Session {
    /// A slot that the object's kind lacks is passed over. The editor warns of it.
    pub(super) fn give_seats(&mut self, object: ObjectHandle) {
        let Some(body) = self.body(Thing::Object(object)) else { return };
        let (origin, back) =
            (body.pose(self.space).position, quaternion(body.rotation()).inverse());
        let mut slots = IndexMap::<Option<SlotId>, Vec<Seat>>::new();
        for (name, node) in slots_under(&body.node()) {
            let slot = given(&name).map(|name| self.id(name)).transpose();
            if let (Ok(slot), Some(pose)) = (slot, body.pose_of_child(&node, self.space)) {
                let facing = (back * vector(pose.forward)).normalized_or_zero();
                let seat =
                    Seat::new(metres(back * vector(pose.position - origin))).facing(metres(facing));
                slots.entry(slot).or_default().push(seat);
            }
        }
        let is_same = |(old, new): (&Seat, &Seat)| {
            old.offset.distance(new.offset).max(old.facing.distance(new.facing)) <= ROUNDING_METRES
        };
        for (slot, seats) in slots {
            let old = own_seats(&self.world, object, slot);
            if old.len() != seats.len() || !old.iter().zip(&seats).all(is_same) {
                self.world.set_seats(object, slot, &seats).ok();
            }
        }
    }

    /// A save of format 1 has each object that had a node at its first slot, and not at its origin.
    pub(super) fn move_from_first_slot(&mut self, object: ObjectHandle) -> Option<()> {
        self.at_first_slot.take(&object)?;
        let (shown, info) = (self.shown(Thing::Object(object))?, self.world.object(object).ok()?);
        let body = &shown.request.body;
        let offset = shown.first_slot(self.space)?.position - body.pose(self.space).position;
        let offset =
            quaternion(info.rotation) * (quaternion(body.rotation()).inverse() * vector(offset));
        let origin = Location::new(info.location.area, info.location.position - metres(offset));
        self.world.move_object(object, origin, info.rotation).ok()
    }

    /// The slot node of the seat that the intent leads to.
    pub fn slot(&self, agent: AgentHandle, intent: &Intent) -> Option<Spatial> {
        let (Target::Object(object), None) = (intent.target, intent.portal) else { return None };
        // A step of a task is played where the agent stands, unless it is at some object.
        let has_tasks = self.world.tasks(agent).ok()?.len() > 0;
        if !intent.participant.map_or(!has_tasks, |it| it == object) {
            return None;
        }
        let name: GString = self.name_if_any(intent.slot);
        let slots = slots_under(&self.body(Thing::Object(object))?.node()).into_iter();
        slots
            .filter(|(slot, _)| *slot == name)
            .nth(intent.seat.unwrap_or(0) as usize)
            .map(|(_, node)| node)
    }

    /// The core asks for no walk between two seats that are close together. A driver glides over, and
    /// a body that the game moves is put there.
    pub(super) fn change_seat(&mut self, agent: AgentHandle) -> Option<()> {
        let (thing, space) = (Thing::Agent(agent), self.space);
        let shown =
            self.shown(thing).filter(|it| !(it.is_simulated() || it.is_away || it.has_driver()))?;
        let intent = self.world.intent(agent).ok()??;
        let (Target::Object(object), Some(_), false) =
            (intent.target, intent.seat, intent.phase == Phase::Travel)
        else {
            return None;
        };
        let (at, seat) =
            (shown.request.body.pose(space).position, self.slot(agent, &intent)?.pose(space));
        let mut others = slots_under(&self.body(Thing::Object(object))?.node()).into_iter();
        others.find(|(_, other)| {
            at.distance(other.pose(space).position) < at.distance(seat.position)
        })?;
        shown.request.body.clone().put(space, seat.position, seat.forward);
        self.read_body(thing);
        self.notices.push(Emission::new(self.bindings[&thing].node.clone(), "moved", Vec::new()));
        Some(())
    }
}
