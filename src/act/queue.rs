//! Waiting for a slot. The wait is part of the enter phase, and is ended by Conatus, not the host.

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::mind::{AT_HAND, Bid};
use crate::state::{Activity, Body, Outcome, Phase, Reason, Shunned, Target};

/// One who is this near to its place in the line stays where it is.
const IN_LINE_METRES: f32 = 0.2;
/// So many move up at once when one leaves a queue. The rest do at their next look at the slot.
const MOVING_UP: usize = 16;

impl WorldMut<'_> {
    /// One who tires of a line and goes elsewhere does not join it again at once, though the time
    /// that it stood there no longer counts.
    pub(super) fn note_change_of_line(&mut self, bid: &Bid) {
        let (handle, tables) = (bid.subjects.agent, self.tables);
        let agent = &self.state.agents[handle];
        let waiting = agent.life().queued.and(agent.activity.as_ref());
        let Some(&Activity { offer, target, .. }) = waiting else { return };
        if target != bid.subjects.target
            && tables.offers[offer].awaits.is_empty()
            && tables.offers[offer].action == tables.offers[bid.offer].action
        {
            self.shun(handle, Shunned::Waiting(target), tables.choice.waits_up_to, None);
        }
    }

    /// The agent has arrived at a slot that is taken. It waits there if it can.
    pub(super) fn join_queue(&mut self, handle: AgentHandle) {
        let (want, offer) = (self.activity(handle).want(), self.offer(handle));
        let can_wait = |(object, _): &(ObjectHandle, usize)| {
            self.view().expected_wait(handle, want, offer, *object).is_some()
        };
        if self.wanted_slot(handle).filter(can_wait).is_none() {
            return self.leave(handle, Outcome::Failed, Some(Reason::Occupied), Haste::Urgent);
        }
        self.take_place(handle);
        self.begin(handle, Phase::Enter, 0.0);
        self.state.agents[handle].life_mut().queued = Some(self.state.tickets.issued);
        self.line_up(handle);
        self.wait_turn(handle);
    }

    /// Enters a queued agent in its slot's line. Returns false if it has no slot to wait for.
    pub fn line_up(&mut self, handle: AgentHandle) -> bool {
        let Some((object, slot)) = self.wanted_slot(handle) else { return false };
        let number = |agent: &AgentHandle| self.state.agents[*agent].life().queued;
        let queue = &mut self.state.objects[object].seats[slot].queue;
        queue.insert(queue.partition_point(|other| number(other) < number(&handle)), handle);
        true
    }

    /// Takes a seat if the agent's turn has come. The first in the queue may have a user make way.
    pub(super) fn wait_turn(&mut self, handle: AgentHandle) {
        let Some((object, slot)) = self.wanted_slot(handle) else {
            return self.wait_for_staff(handle);
        };
        let want = self.activity(handle).want();
        self.state.agents[handle].motion.halt(self.state.clock.beat);
        self.note_position(handle);
        if self.view().waiting_before(&self.state.objects[object].seats[slot], handle) == 0
            && !self.is_turn_of(handle)
            && let Some(user) = self.view().would_make_way(handle, want, (object, slot))
        {
            self.shun_goal(user);
            self.leave(user, Outcome::Interrupted, Some(Reason::MadeWay), Haste::Calm);
        }
        if self.finds_room(handle) {
            self.leave_queue(handle);
            self.take_seat(handle, object);
            self.end_way(handle);
            self.go_to_seat(handle);
        } else {
            self.set_timer(handle, self.state.clock.after_game(self.tables.choice.recheck_every));
            self.move_up(handle, object);
        }
    }

    /// Has a waiting agent go to its place in the line.
    fn move_up(&mut self, handle: AgentHandle, object: ObjectHandle) {
        let (view, here) = (self.view(), self.state.agents[handle].motion.location);
        let (Some(slot), Some(ahead)) = (view.slot(self.offer(handle)), view.queued_behind(handle))
        else {
            return;
        };
        let place = view.line(&self.state.objects[object], slot, here).nth(ahead as usize);
        let Some(place) = place.filter(|place| view.adjoins(here, *place)) else { return };
        if place.distance(self.activity(handle).destination) > IN_LINE_METRES {
            self.activity_mut(handle).destination = place;
            self.set_stand(handle, place);
            self.reissue_ticket(handle);
        }
        let place = self.activity(handle).destination;
        if self.state.agents[handle].motion.body == Body::Simulated
            && here.distance(place) > AT_HAND
        {
            self.walk_to(handle, place.position);
        }
    }

    /// Whether there are free seats for the agent and for all who are waiting ahead of it.
    pub(super) fn is_turn_of(&self, handle: AgentHandle) -> bool {
        let slot = self.view().slot(self.offer(handle)).zip(self.wanted_slot(handle));
        slot.is_some_and(|((_, slot), (object, index))| {
            let seats = &self.state.objects[object].seats[index];
            seats.taken + self.view().waiting_before(seats, handle) < slot.count
        })
    }

    pub(super) fn leave_queue(&mut self, handle: AgentHandle) {
        if self.state.agents[handle].life().queued.is_some()
            && let Some((object, slot)) = self.wanted_slot(handle)
        {
            self.state.agents[handle].life_mut().queued = None;
            let queue = &mut self.state.objects[object].seats[slot].queue;
            let behind = queue.iter().skip_while(|other| **other != handle).skip(1);
            let behind = SmallVec::<[_; MOVING_UP]>::from_iter(behind.take(MOVING_UP).copied());
            queue.retain(|other| *other != handle);
            for other in behind {
                if !self.state.agents[other].paused {
                    self.set_timer(other, self.state.clock.beat + 1);
                }
            }
            self.call_next(object, slot);
        }
    }

    /// Has the first in line look at the slot at the next beat.
    pub(super) fn call_next(&mut self, object: ObjectHandle, slot: usize) {
        let queue = &self.state.objects[object].seats[slot].queue;
        let Some(&next) = queue.iter().find(|waiting| !self.state.agents[**waiting].paused) else {
            return;
        };
        self.set_timer(next, self.state.clock.beat + 1);
    }

    /// The slot that the agent's action has yet to claim.
    pub(super) fn wanted_slot(&self, handle: AgentHandle) -> Option<(ObjectHandle, usize)> {
        let activity = self.state.agents[handle].activity.as_ref()?;
        let Activity { target: Target::Object(object), seat: None, .. } = *activity else {
            return None;
        };
        let (slot, _) = self.view().slot_to_claim(self.offer(handle))?;
        self.view().wants_a_seat(&self.state.agents[handle]).then_some((object, slot))
    }
}
