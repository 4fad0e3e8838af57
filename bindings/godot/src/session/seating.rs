//! Puts the bodies that the game moves on their own seats.
//!
//! The core has one spot for all the seats of a slot. It asks for no walk from one of them to the
//! next, and whoever it moves by itself, as in a skip, ends on that spot.

use conatus::{AgentHandle, Intent, ObjectHandle, Phase, Target, Vec3};

use super::{Binding, Emission, Session, Thing};
use crate::classes::slots_under;

/// A body this near to a point stands on it.
const ON_METRES: f32 = 0.1;
/// The core takes an agent this near to an object to be still at it.
const STILL_AT_METRES: f32 = 2.0;

impl Session {
    /// For an object whose slot nodes have come while it was in use.
    pub(super) fn seat_occupants(&mut self, object: ObjectHandle) {
        let occupants = self.world.occupants(object).into_iter().flatten();
        for agent in Vec::from_iter(occupants.map(|it| it.agent)) {
            self.show_phase(agent);
        }
    }

    /// Puts a body where its phase is played, if no walk of the game's will take it there.
    pub(super) fn show_phase(&mut self, agent: AgentHandle) {
        let thing = Thing::Agent(agent);
        if self.is_simulated(thing) {
            self.show(thing);
        } else if self.take_seat(agent).is_some() {
            self.notices.push(Emission::new(
                self.bindings[&thing].node.clone(),
                "moved",
                Vec::new(),
            ));
        }
    }

    /// None if the body is left where it is.
    pub(super) fn take_seat(&mut self, agent: AgentHandle) -> Option<()> {
        let (thing, space) = (Thing::Agent(agent), self.space);
        let body = self.body(thing).filter(|_| !self.is_simulated(thing))?;
        let intent = self.world.intent(agent).ok()??;
        let (Target::Object(object), Some(_)) = (intent.target, intent.seat) else { return None };
        if intent.phase == Phase::Travel {
            return None;
        }
        let seat = self.slot(agent, &intent)?.pose(space);
        if !self.needs_reseating(body.pose(space).position, seat.position, object, &intent) {
            return None;
        }
        let Binding { shown: Some(shown), .. } = self.bindings.get_mut(&thing)? else {
            return None;
        };
        shown.request.body.put(space, seat.position, seat.forward);
        shown.seen = shown.anchor(space);
        // Told of a seat that is further off, the core would take the agent to have left.
        let anchor = self.world.object(object).ok()?.location.position;
        if anchor.distance(seat.position) <= STILL_AT_METRES {
            self.world.set_position(agent, seat.position).ok();
        }
        Some(())
    }

    /// At the core's spot, or at another seat. One that only stopped short of its own is not.
    fn needs_reseating(&self, at: Vec3, seat: Vec3, object: ObjectHandle, intent: &Intent) -> bool {
        let gap = at.distance(seat);
        let is_at_another = || {
            let slots = self.body(Thing::Object(object)).map(|body| slots_under(&body.node()));
            let mut others = slots.into_iter().flatten().map(|(_, it)| it.pose(self.space));
            others.any(|other| at.distance(other.position) < gap.min(STILL_AT_METRES))
        };
        gap > ON_METRES
            && (at.distance(intent.destination.position) <= ON_METRES || is_at_another())
    }
}
