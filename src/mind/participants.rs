//! Picks the further objects that an action needs besides its target.

use std::cell::Cell;

use super::bid::{Obstacle, RefusedPart};
use super::candidates::{Look, Range};
use super::context::DecisionContext;
use super::reads::Reads;
use super::{access, goods};
use crate::handle::{AgentHandle, ObjectHandle, stable_bits};
use crate::logic::{Guard, Subject};
use crate::scenario::{Offer, Participant, Transfer};
use crate::space::Vacancy;
use crate::state::*;

impl WorldRef<'_> {
    pub fn is_shared(self, participant: &Participant, object: ObjectHandle) -> bool {
        self.tables.objects[self.state.objects[object].kind].is_shared_as(participant)
    }

    /// Whether another agent is coming to pick the object up. It would hold the first seat, since what
    /// is in use is not picked to be carried.
    #[inline]
    pub fn is_to_be_carried_off(self, object: ObjectHandle, asker: AgentHandle) -> bool {
        let first = self.state.objects[object].seats[0].holders().next();
        let is_coming = first.filter(|holder| *holder != asker).is_some_and(|holder| {
            let agent = &self.state.agents[holder];
            let part = agent.extras().participants.iter().position(|it| it.0 == object);
            part.zip(agent.activity.as_ref()).is_some_and(|(part, doing)| {
                self.tables.offers[doing.offer].participants[part].carry
            })
        });
        if is_coming {
            self.watch(|| Topic::seats(object));
        }
        is_coming
    }
}

impl DecisionContext<'_> {
    /// Checks that the agent may still use the participants that it has claimed.
    pub(super) fn retain(&self, offer: &Offer, subjects: Subjects) -> Result<Subjects, Obstacle> {
        for (part, &handle) in (0..).zip(&subjects.participants[..offer.participants.len()]) {
            self.view.watch_party(handle.into());
            self.object_barrier(handle, &self.view.state.objects[handle], offer.public, true)
                .map_err(|reason| Obstacle::new(reason, RefusedPart::Participant(part)))?;
        }
        Ok(subjects)
    }

    /// Picks for each part in turn the nearest object that can play it.
    pub(super) fn recruit(
        &self,
        offer: &Offer,
        mut subjects: Subjects,
        prepaid: Option<Excused>,
    ) -> Result<Subjects, Obstacle> {
        let view = self.view;
        if !self.sweep.is_still() {
            // Which object is nearest changes as the agent walks.
            view.cannot_foresee();
        }
        let depends_on_target = Cell::new(false);
        for (part, participant) in offer.participants.iter().enumerate() {
            let mut nearest: Option<(f32, ObjectHandle)> = None;
            let mut try_out = |handle: ObjectHandle| {
                let mut trial = subjects;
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
                let range = Range::around(self.here, self.owners_for(offer));
                self.look_among((kind, Vacancy::Vacant), range, |_, handle| try_out(handle));
            }
            let in_use = self.agent.activity.as_ref().map_or(Target::Nothing, |doing| doing.target);
            for held in view.subjects(self.handle, in_use).objects() {
                let object = view.state.objects.get(held);
                if object.is_some_and(|object| participant.kinds.contains(&object.kind)) {
                    try_out(held);
                }
            }
            let missing = || match view.eval(subjects).lack_of_room(offer) {
                Some(stock) => Obstacle::stock(Reason::NoRoom, stock),
                None => Obstacle::new(Reason::NoParticipant, RefusedPart::Participant(part as u32))
                    .general_if(!depends_on_target.get()),
            };
            subjects.participants[part] = nearest.ok_or_else(missing)?.1;
        }
        Ok(subjects)
    }

    /// Metres to the object chosen as participant number `part`; `None` if the object will not do.
    fn metres_if_fit(
        &self,
        offer: &Offer,
        (subjects, part): (Subjects, usize),
        prepaid: Option<Excused>,
        depends_on_target: &Cell<bool>,
    ) -> Option<f32> {
        let (view, participant, handle) =
            (self.view, &offer.participants[part], subjects.participants[part]);
        let (object, eval) = (&view.state.objects[handle], view.eval(subjects));
        let note = |is_target: bool| depends_on_target.set(depends_on_target.get() || is_target);
        let reads = |guard: &Guard| Reads::of_condition(&guard.condition, &eval);
        let fails_own = |guard: &Guard| {
            let fails = !guard.condition.holds(&eval);
            note(fails && reads(guard).target);
            fails
        };
        // The action's `when` rules the object out if the failed condition read this participant
        // last.
        let fails_action = || {
            let failed = prepaid.unwrap_or_default().failed_guard(&eval, offer);
            let failed = failed.map(|at| reads(&offer.guards[at]));
            let failed = failed.filter(|reads| reads.participant == Some(part as u8));
            failed.inspect(|reads| note(reads.target)).is_some()
        };
        view.watch_target(handle.into());
        view.watch(|| Topic::seats(handle));
        // What a source has to give, and whether that is worth moving, depends on who is to get it.
        let is_source = offer.only_delivers(Subject::Participant(part as u8));
        note(
            subjects.target == handle.into()
                || is_source
                || offer.transfers.iter().any(Transfer::is_of_load),
        );
        let spot = view.participant_spot(handle);
        let first_slot = (0, &view.tables.objects[object.kind].slots[0]);
        let fits = subjects.target != handle.into()
            && !subjects.participants[..part].contains(&handle)
            && !(participant.carry && self.is_used_by_others(object))
            && self.object_barrier(handle, object, offer.public, false).is_ok()
            && self.check_shunned(offer.action, handle.into(), spot).is_ok()
            && (view.is_shared(participant, handle)
                || access::seat_is_free(view, &subjects, handle, first_slot))
            && !participant.guard.as_ref().is_some_and(fails_own)
            && !fails_action()
            && (!offer.has_goods_due(prepaid.is_some())
                || goods::check_goods(&eval, offer, |party| party == handle.into()).is_ok())
            && !self.would_be_carried_back(offer, subjects, part);
        let metres = self.metres(None, spot.filter(|_| fits)?, false).ok().map(|metres| metres.low);
        if participant.visit { metres } else { metres.or(Some(f32::MAX)) }
    }

    fn is_used_by_others(&self, object: &Object) -> bool {
        object.seats.iter().flat_map(Seats::holders).any(|holder| holder != self.handle)
    }
}
