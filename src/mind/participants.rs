//! Picks the further objects that an action needs besides its target.

use std::cell::Cell;

use super::access;
use super::bid::{Culprit, Obstacle};
use super::choose::Outlook;
use super::probe::Reads;
use super::search::{Look, Range};
use crate::handle::{ObjectHandle, stable_bits};
use crate::logic::Guard;
use crate::scenario::Offer;
use crate::space::Shelf;
use crate::state::*;

impl Outlook<'_> {
    /// Checks that the participants that the agent has claimed are still its to use.
    pub(super) fn retain(&self, offer: &Offer, cast: Cast) -> Result<Cast, Obstacle> {
        for (part, &handle) in (0..).zip(&cast.participants[..offer.participants.len()]) {
            self.object_barrier(handle, &self.view.state.objects[handle], offer.public, true)
                .map_err(|reason| Obstacle::new(reason, Culprit::Participant(part)))?;
        }
        Ok(cast)
    }

    /// Picks for each part in turn the nearest object that can play it.
    pub(super) fn recruit(
        &self,
        offer: &Offer,
        mut cast: Cast,
        prepaid: Option<Excused>,
    ) -> Result<Cast, Obstacle> {
        let view = self.view;
        let depends_on_target = Cell::new(false);
        for (part, participant) in offer.participants.iter().enumerate() {
            let mut nearest: Option<(f32, ObjectHandle)> = None;
            let mut try_out = |handle: ObjectHandle| {
                let mut trial = cast;
                trial.participants[part] = handle;
                let Some(metres) =
                    self.metres_if_fit(offer, (trial, part), prepaid, &depends_on_target)
                else {
                    return Look::PassedOver;
                };
                let standing = |(metres, handle)| (metres, stable_bits(handle));
                if nearest.is_none_or(|other| standing((metres, handle)) < standing(other)) {
                    nearest = Some((metres, handle));
                }
                Look::Weighed
            };
            for &kind in &participant.kinds {
                let range = Range::around(self.here);
                self.look_among((kind, Shelf::Vacant), range, |_, handle| try_out(handle));
            }
            let in_use = self.agent.activity.as_ref().map_or(Target::Nothing, |doing| doing.target);
            for held in view.cast(self.handle, in_use).objects() {
                let object = view.state.objects.get(held);
                if object.is_some_and(|object| participant.kinds.contains(&object.kind)) {
                    try_out(held);
                }
            }
            let missing = Obstacle::new(Reason::NoParticipant, Culprit::Participant(part as u32));
            cast.participants[part] =
                nearest.ok_or(missing.general_if(!depends_on_target.get()))?.1;
        }
        Ok(cast)
    }

    /// The way to the object that is cast in `part`, unless it cannot play that.
    fn metres_if_fit(
        &self,
        offer: &Offer,
        (cast, part): (Cast, usize),
        prepaid: Option<Excused>,
        depends_on_target: &Cell<bool>,
    ) -> Option<f32> {
        let (view, participant, handle) =
            (self.view, &offer.participants[part], cast.participants[part]);
        let (object, scene) = (&view.state.objects[handle], view.scene(cast));
        let note = |is_target: bool| depends_on_target.set(depends_on_target.get() || is_target);
        let reads = |guard: &Guard| Reads::of_condition(&guard.condition, &scene);
        let fails_own = |guard: &Guard| {
            let fails = !guard.condition.holds(&scene);
            note(fails && reads(guard).target);
            fails
        };
        // The action's own `when` rules an object out if it fails on that object's account.
        let fails_action = || {
            let failed = prepaid.unwrap_or_default().failed_guard(&scene, offer);
            let failed = failed.map(|at| reads(&offer.guards[at]));
            let failed = failed.filter(|reads| reads.participant == Some(part as u8));
            failed.inspect(|reads| note(reads.target)).is_some()
        };
        note(cast.target == handle.into());
        let spot = view.participant_spot(handle);
        let first_slot = (0, &view.tables.objects[object.kind].slots[0]);
        let fits = cast.target != handle.into()
            && !cast.participants[..part].contains(&handle)
            && !(participant.carry && self.is_used_by_others(object))
            && self.object_barrier(handle, object, offer.public, false).is_ok()
            && self.wariness(offer.action, handle.into(), spot).is_ok()
            && access::seat_is_free(view, &cast, handle, first_slot)
            && !participant.guard.as_ref().is_some_and(fails_own)
            && !fails_action()
            && (!offer.has_goods_due(prepaid.is_some())
                || access::check_goods(&scene, offer, |party| party == handle.into()).is_ok());
        let metres = self.metres(None, spot.filter(|_| fits)?, false).ok();
        if participant.visit { metres } else { metres.or(Some(f32::MAX)) }
    }

    fn is_used_by_others(&self, object: &Object) -> bool {
        object.seats.iter().flat_map(Seats::holders).any(|holder| holder != self.handle)
    }
}
