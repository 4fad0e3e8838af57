//! What an action holds while it lasts: a seat, participants, a job and reserved goods.

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::geometry::Location;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::logic::Term;
use crate::mind::handovers;
use crate::state::*;

impl WorldMut<'_> {
    /// Claims all that the new action needs. `obstacle_to_claim` must have found nothing in the
    /// way.
    pub fn claim(&mut self, subjects: &Subjects) {
        let (handle, offer) = (subjects.agent, self.offer(subjects.agent));
        self.count_as_unseated(handle, true);
        if let Some((object, slot)) = self.wanted_slot(handle)
            && !self.tables.objects[self.state.objects[object].kind].slots[slot].claimed_on_arrival
            && self.finds_room(handle)
        {
            self.take_seat(handle, object);
        }
        self.note_aim(handle);
        for (participant, &object) in offer.participants.iter().zip(&subjects.participants) {
            let is_shared = self.view().is_shared(participant, object);
            let seats = &mut self.state.objects[object].seats[0];
            let seat = (!is_shared).then(|| seats.claim(handle));
            if is_shared {
                seats.afar.push(handle);
            }
            self.state.agents[handle].extras_mut().participants.push((object, seat));
            self.update_vacancy(object);
        }
        if let Motive::Job(job) = self.activity(handle).motive {
            self.set_worker(job, handle, true);
        }
        if offer.has_goods_due(self.prepaid(handle).is_some()) {
            self.make_deal(subjects);
        }
    }

    pub(super) fn make_deal(&mut self, subjects: &Subjects) {
        let (eval, offer) = (self.view().eval(*subjects), self.offer(subjects.agent));
        let deal = handovers(&eval, offer).flatten().filter(|handover| handover.amount > 0.0);
        for handover in SmallVec::<[Handover; 8]>::from_iter(deal) {
            self.reserve(handover, 1.0);
            self.state.agents[subjects.agent].extras_mut().deal.push(handover);
        }
    }

    /// Whether a seat is free for the agent, after any claim from afar has given way.
    pub(super) fn finds_room(&mut self, handle: AgentHandle) -> bool {
        let rank = self.activity(handle).rank;
        if !self.is_turn_of(handle)
            && let Some((object, slot)) = self.wanted_slot(handle)
            && let Some(holder) = self.view().outrun_holder(handle, rank, (object, slot))
            && let Some(seat) = self.activity_mut(holder).seat.take()
        {
            // It walks on, and takes its chance on arrival.
            self.state.objects[object].seats[slot].release(seat);
            self.state.objects[object].unseated += 1;
            self.note_aim(holder);
            self.activity_changed(holder);
        }
        self.is_turn_of(handle)
    }

    /// Records in `aiming` that the agent's new or loaded action is aimed at its target. An agent
    /// with a seat is left out, since it is found through the seat.
    pub fn note_aim(&mut self, handle: AgentHandle) {
        let Activity { target, seat, .. } = *self.activity(handle);
        let aim = Some(Term::of(target)).filter(|aim| *aim != Term::NONE && seat.is_none());
        self.state.aiming.set(handle, aim);
    }

    /// Returns false if there is a seat to claim and none is free.
    pub(super) fn claim_on_arrival(&mut self, handle: AgentHandle) -> bool {
        let Some((object, _)) = self.wanted_slot(handle) else { return true };
        let is_free = self.finds_room(handle);
        if is_free {
            self.take_seat(handle, object);
        }
        is_free
    }

    pub(super) fn take_seat(&mut self, handle: AgentHandle, object: ObjectHandle) {
        let Some((slot, _)) = self.view().slot(self.offer(handle)) else { return };
        let here = self.state.agents[handle].motion.location;
        let seat = self.view().seat_for(&self.state.objects[object], slot, here);
        let Object { unseated, seats, .. } = &mut self.state.objects[object];
        *unseated -= 1;
        if seat == seats[slot].first_free() {
            seats[slot].claim(handle);
        } else {
            seats[slot].put(seat, handle);
        }
        self.activity_mut(handle).seat = Some(seat);
        self.state.aiming.set(handle, None);
        self.update_vacancy(object);
    }

    pub(super) fn release(&mut self, handle: AgentHandle) {
        self.activity_changed(handle);
        self.stop_waiting_for_staff(handle);
        self.leave_queue(handle);
        self.state.aiming.set(handle, None);
        let motive = self.activity(handle).motive;
        self.count_as_unseated(handle, false);
        self.give_up_seat(handle);
        while let Some((object, seat)) =
            self.state.agents[handle].extras.as_mut().and_then(|extras| extras.participants.pop())
        {
            let seats = &mut self.state.objects[object].seats[0];
            match seat {
                Some(seat) => seats.release(seat),
                None => seats.afar.retain(|it| *it != handle),
            }
            self.update_vacancy(object);
            if self.state.objects[object].carrier == Some(handle) {
                self.put_down(object, self.state.agents[handle].motion.location);
            }
        }
        self.cancel_deal(handle);
        if let Motive::Job(job) = motive {
            self.leave_materials(job, handle);
            self.set_worker(job, handle, false);
        }
    }

    pub(super) fn give_up_seat(&mut self, handle: AgentHandle) {
        if let Activity { target: Target::Object(object), seat: Some(seat), .. } =
            *self.activity(handle)
            && let Some((slot, _)) = self.view().slot(self.offer(handle))
        {
            self.activity_mut(handle).seat = None;
            self.state.objects[object].seats[slot].release(seat);
            self.update_vacancy(object);
            self.call_next(object, slot);
        }
    }

    /// Adds an agent that has no seat to its target's count of such agents, or takes it off.
    pub fn count_as_unseated(&mut self, handle: AgentHandle, is_counted: bool) {
        let agent = &self.state.agents[handle];
        if let Some(Activity { target: Target::Object(object), seat: None, .. }) = agent.activity {
            let slot = self.view().slot(self.offer(handle)).map(|(slot, _)| slot);
            let distant_at = slot.filter(|_| !self.view().wants_a_seat(agent));
            let Object { unseated, seats, .. } = &mut self.state.objects[object];
            let count = distant_at.map_or(unseated, |slot| &mut seats[slot].distant);
            *count = if is_counted { *count + 1 } else { count.saturating_sub(1) };
        }
    }

    /// Frees the seat at a participant that the agent has finished with, such as a sink.
    pub(super) fn leave_behind(&mut self, handle: AgentHandle, part: usize) {
        let (object, seat) = &mut self.state.agents[handle].extras_mut().participants[part];
        let (object, Some(seat)) = (*object, seat.take()) else { return };
        let seats = &mut self.state.objects[object].seats[0];
        seats.release(seat);
        seats.afar.push(handle);
        self.update_vacancy(object);
        self.call_next(object, 0);
    }

    pub(super) fn pick_up(&mut self, handle: AgentHandle, part: usize) {
        let (object, _) = self.state.agents[handle].extras().participants[part];
        for other in self.users(object.into()).into_iter().filter(|user| *user != handle) {
            self.leave(other, Outcome::Failed, Some(Reason::Occupied), Haste::Urgent);
        }
        self.unlist(object);
        self.state.objects[object].carrier = Some(handle);
        self.move_jobs(object, None);
    }

    pub fn put_down(&mut self, handle: ObjectHandle, location: Location) {
        let object = &mut self.state.objects[handle];
        (object.carrier, object.location) = (None, location);
        self.list(handle);
    }

    /// Reserves both sides of a handover or, with a `sign` of -1, frees them.
    pub(super) fn reserve(&mut self, handover: Handover, sign: f64) {
        let held = handover.from.and_then(|from| self.state.stocks(from)?.get(handover.stock));
        if held.is_some_and(Stock::is_decaying) {
            self.move_goods(Handover { amount: 0.0, to: None, ..handover });
        }
        self.state.reserve(handover, sign);
    }

    pub(super) fn move_goods(&mut self, Handover { stock, amount, from, to }: Handover) {
        let now = self.state.clock.now;
        for (party, amount) in [(from, -amount), (to, amount)] {
            party.and_then(|party| self.state.edit_stock(party, stock, |it| it.add(amount, now)));
        }
    }

    pub(super) fn cancel_deal(&mut self, handle: AgentHandle) {
        while let Some(handover) =
            self.state.agents[handle].extras.as_mut().and_then(|extras| extras.deal.pop())
        {
            self.reserve(handover, -1.0);
        }
    }

    /// Makes every handover, or none: the game may have removed a party or lowered a stock since.
    pub(super) fn settle_deal(&mut self, handle: AgentHandle) -> Result<(), Reason> {
        let now = self.state.clock.now;
        let deal = &self.state.agents[handle].extras().deal;
        for handover in deal {
            if [handover.from, handover.to]
                .into_iter()
                .flatten()
                .any(|party| self.state.stocks(party).is_none())
            {
                return Err(Reason::TargetGone);
            }
            let owed =
                total(deal.iter().copied(), handover.stock, |other| other.from == handover.from);
            let stock = handover.from.and_then(|from| self.state.stocks(from)?.get(handover.stock));
            if stock.is_some_and(|stock| stock.free(now) + stock.outgoing < owed) {
                let is_own = handover.from == Some(handle.into());
                return Err(if is_own { Reason::CannotAfford } else { Reason::OutOfStock });
            }
        }
        for index in 0..deal.len() {
            let handover = self.state.agents[handle].extras().deal[index];
            self.move_goods(handover);
            self.note_fetched(handle, handover);
            self.announce_action(handle, Happening::Handover(handover));
        }
        if let Some(job) = self.job_in_hand(handle) {
            self.spend_materials(job, handle);
        }
        self.cancel_deal(handle);
        Ok(())
    }
}
