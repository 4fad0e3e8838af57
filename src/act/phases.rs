//! The timing of phases.
//!
//! Any change that affects a running phase goes between [`WorldMut::suspend_phase`] and
//! [`WorldMut::resume_phase`]: pausing, switching bodies, setting a need or a stock, retuning.

use super::{Haste, WorldMut};
use crate::handle::{AgentHandle, Handle};
use crate::state::{Body, Happening, Motive, Outcome, Phase, Subjects};
use crate::time::{Beat, NEVER};

impl WorldMut<'_> {
    /// Brings the agent's needs, position and elapsed time up to now, stops its walk and the
    /// action's effect on its needs, and puts back its unused portions of stock.
    pub fn suspend_phase(&mut self, handle: AgentHandle) {
        self.settle_needs(handle);
        self.reset_slopes(handle);
        self.stop_phase_clock(handle);
    }

    /// The rest of [`suspend_phase`](Self::suspend_phase), once the needs have been seen to.
    pub(super) fn stop_phase_clock(&mut self, handle: AgentHandle) {
        let clock = self.state.clock;
        let agent = &mut self.state.agents[handle];
        agent.motion.halt(clock.beat);
        let Some(activity) = &mut agent.activity else { return };
        let seconds = if agent.paused { 0.0 } else { clock.now - activity.timed };
        if agent.paused {
            activity.began += clock.now - activity.timed;
        } else {
            activity.elapsed += clock.now - activity.timed;
        }
        activity.timed = clock.now;
        let source = Subjects::new(handle, activity.target).source();
        if let (Motive::Job(job), Phase::Perform) = (activity.motive, activity.phase) {
            let work = seconds / self.view().slowness(handle);
            self.state.jobs.add_work(job, work);
        }
        self.pay_past_rounds(handle);
        while let Some(portion) = self.activity_mut(handle).portions.pop() {
            if let Some(source) = source {
                self.state
                    .edit_stock(source, portion.stock, |stock| stock.put_back(portion, clock.now));
            }
        }
    }

    /// Runs the current phase on from where [`suspend_phase`](Self::suspend_phase) left it.
    pub fn resume_phase(&mut self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        let Some(activity) = &agent.activity else { return };
        match activity.phase {
            _ if agent.paused => self.set_timer(handle, NEVER),
            Phase::Travel => self.travel(handle),
            Phase::Perform => self.perform(handle),
            Phase::Enter if agent.life().queued.is_some() => {
                self.set_timer(handle, self.state.clock.beat + 1);
            }
            Phase::Enter | Phase::Exit => {
                // A report that never comes must not freeze the agent.
                let is_hosted = agent.motion.body == Body::Hosted;
                let grace = if is_hosted { self.tables.choice.patience } else { 0.0 };
                let clock = self.state.clock;
                let left = (f64::from(activity.span) - activity.elapsed) / clock.speed;
                self.set_timer(handle, clock.after_host(left + grace));
            }
        }
    }

    pub(super) fn set_timer(&mut self, handle: AgentHandle, beat: Beat) {
        self.activity_mut(handle).ends = beat;
        self.state.agenda.hasten(handle.index(), beat);
        self.state.disturb(handle);
    }

    pub(super) fn begin(&mut self, handle: AgentHandle, phase: Phase, span: f32) {
        let (now, mut elapsed) = (self.state.clock.now, 0.0);
        // The time for which an action has been performed runs on through its legs.
        if self.state.agents[handle].roam().is_some_and(|roam| roam.has_started) {
            let spent = self.time_spent(handle);
            elapsed = if phase == Phase::Perform { spent } else { 0.0 };
            self.roam_mut(handle).into_iter().for_each(|roam| roam.spent = spent - elapsed);
        }
        let activity = self.activity_mut(handle);
        (activity.phase, activity.span, activity.ends) = (phase, span, NEVER);
        (activity.began, activity.timed, activity.elapsed) = (now, now, elapsed);
        self.reissue_ticket(handle);
    }

    pub(super) fn begin_timed(&mut self, handle: AgentHandle, phase: Phase, seconds: f32) {
        self.begin(handle, phase, seconds);
        self.resume_phase(handle);
    }

    /// Voids the agent's ticket and tells the host what to show.
    pub fn reissue_ticket(&mut self, handle: AgentHandle) {
        let Some(activity) = &mut self.state.agents[handle].activity else { return };
        let (phase, ticket) = (activity.phase, self.state.tickets.issue());
        activity.ticket = ticket;
        if phase == Phase::Travel {
            activity.ends = NEVER;
        }
        self.announce_action(handle, Happening::Phase { phase, ticket });
        self.activity_changed(handle);
    }

    /// Moves the action on if its timer has run out or its target has moved.
    #[inline]
    pub fn progress(&mut self, handle: AgentHandle) {
        let Some(activity) = &self.state.agents[handle].activity else { return };
        if activity.ends <= self.state.clock.beat {
            match activity.phase {
                Phase::Travel => self.end_of_stretch(handle),
                Phase::Perform => self.end_of_spell(handle),
                Phase::Enter if self.state.agents[handle].life().queued.is_some() => {
                    self.wait_turn(handle)
                }
                Phase::Enter => self.enter_unreported(handle),
                Phase::Exit => self.complete_phase(handle),
            }
        } else if activity.has_tasks {
            self.review_tasks(handle);
        } else if activity.must_keep_up()
            && !self.view().keeps_a_distance(&self.state.agents[handle])
        {
            self.pursue(handle);
        }
        let agent = &self.state.agents[handle];
        if self.view().keeps_a_distance(agent) && !self.activity(handle).has_tasks {
            self.keep_up(handle);
        }
    }

    /// Ends the current phase, because its timer ran out or the host reported it done.
    pub fn complete_phase(&mut self, handle: AgentHandle) {
        match self.activity(handle).phase {
            Phase::Travel => self.arrive_as_reported(handle),
            Phase::Enter => self.entered(handle),
            Phase::Perform => self.finish(handle),
            Phase::Exit => self.leave(handle, Outcome::Done, None, Haste::Urgent),
        }
    }
}
