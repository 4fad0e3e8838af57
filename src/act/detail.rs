//! Changes of an agent's detail: by the game, by observers, and for a skip.

use super::WorldMut;
use super::lifecycle::Haste;
use super::spacing::Wish;
use crate::handle::{AgentHandle, Handle};
use crate::state::*;

impl WorldMut<'_> {
    pub fn set_detail(&mut self, handle: AgentHandle, detail: Detail) {
        let agent = &mut self.state.agents[handle];
        if let Some(after_skip) = &mut agent.after_skip {
            return after_skip.1 = detail;
        }
        let detail = detail.for_body(agent.motion.body);
        agent.decided = self.state.clock.beat;
        match (agent.is_distant(), detail == Detail::Distant) {
            (false, true) => self.become_distant(handle),
            (true, false) => self.cease_to_be_distant(handle, detail),
            _ => agent.detail = detail,
        }
        self.state.agenda.reset(handle.index());
        if let Some(Activity { ends, .. }) = self.state.agents[handle].activity {
            self.state.agenda.hasten(handle.index(), ends.max(self.state.clock.beat + 1));
        }
        match detail {
            Detail::Distant => self.state.wake_in_turn(handle),
            _ => self.state.wake(handle),
        }
    }

    fn become_distant(&mut self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        if agent.life().queued.is_some() && !agent.waits_for_staff() {
            self.leave(handle, Outcome::Interrupted, Some(Reason::Outbid), Haste::Urgent);
        }
        self.suspend_phase(handle);
        self.count_as_unseated(handle, false);
        if self.state.agents[handle].activity.is_some() {
            self.activity_changed(handle);
        }
        self.state.agents[handle].detail = Detail::Distant;
        if self.state.agents[handle].activity.is_some()
            && !self.view().wants_a_seat(&self.state.agents[handle])
        {
            self.give_up_seat(handle);
            self.note_aim(handle);
        }
        self.count_as_unseated(handle, true);
        self.state.stands.set(handle, None);
        self.reset_slopes(handle);
        self.resume_phase(handle);
    }

    fn cease_to_be_distant(&mut self, handle: AgentHandle, detail: Detail) {
        self.suspend_phase(handle);
        self.count_as_unseated(handle, false);
        let agent = &mut self.state.agents[handle];
        (agent.detail, agent.motion.way.keeps_place) = (detail, false);
        self.state.stands.set(handle, Some(agent.motion.stand));
        self.count_as_unseated(handle, true);
        self.reset_slopes(handle);
        if self.is_at_its_target(handle) && !self.claim_on_arrival(handle) {
            self.leave(handle, Outcome::Interrupted, Some(Reason::Occupied), Haste::Urgent);
        }
        self.step_into_place(handle);
        if self.state.agents[handle].activity.is_some() {
            self.activity_changed(handle);
        }
        self.resume_phase(handle);
    }

    fn is_at_its_target(&self, handle: AgentHandle) -> bool {
        self.state.agents[handle].activity.as_ref().is_some_and(|it| {
            matches!(it.phase, Phase::Enter | Phase::Perform) && it.is_at_target(self.offer(handle))
        })
    }

    /// Distant agents may stand in one another. This one goes to its seat, or else clear of others.
    fn step_into_place(&mut self, handle: AgentHandle) {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let (here, activity) = (agent.motion.location, agent.activity.as_ref());
        if agent.taken || activity.is_some_and(Activity::is_on_its_way) {
            return;
        }
        let is_seated =
            self.is_at_its_target(handle) && activity.is_some_and(|it| it.seat.is_some());
        let place = match view
            .goal_spot(handle)
            .filter(|_| is_seated && !view.is_in_a_throng(agent))
        {
            Some(spot) => view.place_for(handle, spot),
            None if view.is_clear(handle, here) => here,
            None => view.free_place(Wish { agent: handle, anchor: here, is_to_linger: true }, 0),
        };
        self.put_agent(handle, place);
        self.update_cell(handle);
        if let Some(activity) = &mut self.state.agents[handle].activity {
            activity.destination = place;
        }
        if is_seated {
            self.take_place(handle);
        }
    }

    /// Has the agent live through the skip that is under way, if there is one, with a simulated body.
    pub fn join_skip(&mut self, handle: AgentHandle) {
        let (agent, Some(skip)) = (&self.state.agents[handle], self.state.skip) else { return };
        if agent.paused || agent.taken || self.view().character(agent).mindless {
            return;
        }
        let before @ (_, detail) = (agent.motion.body, agent.detail);
        self.set_body(handle, Body::Simulated);
        if ![skip.detail, Detail::Distant].contains(&detail) {
            self.set_detail(handle, skip.detail);
        }
        self.state.agents[handle].after_skip = Some(before);
    }

    /// Gives the agent back its body and its detail. Returns whether the game must now move that body.
    pub fn leave_skip(&mut self, handle: AgentHandle) -> bool {
        let Some((body, detail)) = self.state.agents[handle].after_skip.take() else {
            return false;
        };
        if self.state.agents[handle].detail != detail {
            self.set_detail(handle, detail);
        }
        self.set_body(handle, body);
        body == Body::Hosted
    }
}
