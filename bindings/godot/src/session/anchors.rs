//! The core has an object at its first slot node, so that agents walk there and not to its middle.
//!
//! The offset of that slot from the body is remembered. The body's place then follows from the
//! core's alone, even if the slots or the scale are different when the body comes back.

use conatus::{Location, ObjectHandle, Vec3};

use super::{SceneBody, Session, Thing, ThingSettings};
use crate::space::{Pose, Space, metres, quaternion, vector};

/// A slot that has moved less than this has not moved, but was rounded.
const ROUNDING_METRES: f32 = 0.001;

impl SceneBody {
    /// The pose that gives the thing's position: its first slot's, or else its body's.
    pub(super) fn anchor(&self, space: Space) -> Pose {
        let body = &self.request.body;
        let slot = match &self.request.settings {
            ThingSettings::Object { first_slot: Some(slot), .. } => body.pose_of_child(slot, space),
            _ => None,
        };
        slot.unwrap_or_else(|| body.pose(space))
    }
}

impl Session {
    /// From an object's body to where the core has the object. Zero for any other thing.
    pub(super) fn slot_offset(&self, thing: Thing) -> Vec3 {
        let Thing::Object(object) = thing else { return Vec3::ZERO };
        match (self.slot_offsets.get(&object), self.world.object(object), self.shown(thing)) {
            (Some(offset), Ok(info), _) => metres(quaternion(info.rotation) * vector(*offset)),
            // Saves of release 0.1 have no offsets, and have a detached object at its body.
            (None, Ok(info), Some(shown)) => {
                let body = shown.request.body.pose(self.space).position;
                let is_at_body = info.location.position.distance(body) <= ROUNDING_METRES;
                if is_at_body { Vec3::ZERO } else { shown.anchor(self.space).position - body }
            }
            _ => Vec3::ZERO,
        }
    }

    /// Where the world has a thing's body.
    pub fn position(&self, thing: Thing) -> conatus::Result<Vec3> {
        Ok(thing.info(&self.world)?.location.position - self.slot_offset(thing))
    }

    /// Call it when the core has the object at its anchor.
    pub(super) fn note_slot_offset(&mut self, object: ObjectHandle) {
        let Some(shown) = self.shown(Thing::Object(object)) else { return };
        let body = &shown.request.body;
        let offset = shown.anchor(self.space).position - body.pose(self.space).position;
        let unturned = quaternion(body.rotation()).inverse() * vector(offset);
        self.slot_offsets.insert(object, metres(unturned));
    }

    /// Moves an object in the core if its body, which is in place, has its first slot elsewhere now.
    pub(super) fn move_to_anchor(&mut self, object: ObjectHandle) {
        let thing = Thing::Object(object);
        let (Ok(info), Some(shown)) = (self.world.object(object), self.shown(thing)) else {
            return;
        };
        let anchor = Location::new(info.location.area, shown.anchor(self.space).position);
        let has_moved = anchor.distance(info.location) > ROUNDING_METRES;
        let is_new = !self.slot_offsets.contains_key(&object);
        // It fails only for a place that is no number, which Godot reports.
        if has_moved && self.relocate(thing, anchor).is_ok() || is_new {
            self.note_slot_offset(object);
        }
    }
}
