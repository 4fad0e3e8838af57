//! Waiting for staff, and staying on for those who are being served.

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::mind::{Choice, obstacle_to_claim};
use crate::state::*;

/// While staff are on their way, an agent waits up to so many times `waits_up_to`.
const LONGEST_WAIT: f64 = 4.0;
/// After each wait in vain it stays away twice as long, up to so many doublings.
const DOUBLINGS: u32 = 3;

impl WorldMut<'_> {
    /// Whether the agent's conditions fail, and would hold if others came.
    pub(super) fn lacks_staff(&self, handle: AgentHandle) -> bool {
        let (view, offer) = (self.view(), self.offer(handle));
        if offer.awaits.is_empty() || matches!(self.activity(handle).motive, Motive::Command(_)) {
            return false;
        }
        let eval = view.eval(view.subjects(handle, self.activity(handle).target));
        let excused = self.state.agents[handle].dealings().excused;
        excused.failed_guard(&eval, offer).is_some() && excused.lacks_only_staff(&eval, offer)
    }

    /// As in a queue, the wait is part of the enter phase, and no report is due.
    pub(super) fn begin_to_wait_for_staff(&mut self, handle: AgentHandle) {
        self.begin(handle, Phase::Enter, 0.0);
        self.state.agents[handle].life_mut().queued = Some(self.state.tickets.issued);
        self.set_calling(handle, true);
        self.wait_for_staff(handle);
    }

    /// Begins the action if the staff have come, and gives up if they take too long.
    pub(super) fn wait_for_staff(&mut self, handle: AgentHandle) {
        let (view, choice) = (self.view(), &self.tables.choice);
        let Activity { began, target, motive, .. } = *self.activity(handle);
        if !self.lacks_staff(handle) {
            self.stop_waiting_for_staff(handle);
            return self.get_into_place(handle, self.offer(handle).enter, false);
        }
        let mut unstaffed = view.unstaffed(self.offer(handle), Subjects::new(handle, target));
        let is_coming = unstaffed.any(|(object, slot)| {
            self.state.objects[object].seats[slot].holders().any(|holder| holder != handle)
        });
        drop(unstaffed);
        let limit = choice.waits_up_to.max(self.offer(handle).lasts.into())
            * if is_coming { LONGEST_WAIT } else { 1.0 };
        // A gathering gives up for all its members at once.
        if self.state.clock.now - began < limit || matches!(motive, Motive::Gathering(_)) {
            return self.set_timer(handle, self.state.clock.after_game(choice.recheck_every));
        }
        let mut shuns = self.state.agents[handle].extras().shunned.iter();
        let earlier = shuns.find(|shun| shun.what == Shunned::Waiting(target));
        let times = 1_u32 << earlier.map_or(0, |shun| shun.failures.min(DOUBLINGS));
        self.shun(handle, Shunned::Waiting(target), choice.waits_up_to * f64::from(times), None);
        self.leave(handle, Outcome::Interrupted, Some(Reason::NobodyCame), Haste::Calm);
    }

    pub(super) fn stop_waiting_for_staff(&mut self, handle: AgentHandle) {
        if self.state.agents[handle].waits_for_staff() {
            self.set_calling(handle, false);
            self.state.agents[handle].life_mut().queued = None;
        }
    }

    /// Lets staff know that the agent waits at its target, or no longer does.
    pub fn set_calling(&mut self, handle: AgentHandle, is_calling: bool) {
        let Target::Object(object) = self.activity(handle).target else { return };
        if is_calling {
            self.state.calls.insert((object, handle));
        } else {
            self.state.calls.remove(&(object, handle));
        }
        self.state.notify(Topic::calls(self.state.objects[object].kind));
        self.state.notify(Topic::calls_at(object));
    }

    /// Has the others who wait at the object look round at the next beat.
    pub(super) fn alert_callers(&mut self, object: ObjectHandle, newcomer: AgentHandle) {
        let callers = self.state.calls_at(object).map(|call| call.1);
        for caller in SmallVec::<[_; 8]>::from_iter(callers) {
            if caller != newcomer && !self.state.agents[caller].paused {
                self.set_timer(caller, self.state.clock.beat + 1);
            }
        }
    }

    /// Goods that go to or from staff are reserved again, since those may have changed or only now come.
    pub(super) fn renew_deal(&mut self, handle: AgentHandle) -> Result<(), Reason> {
        let (offer, Activity { target, motive, .. }) = (self.offer(handle), self.activity(handle));
        if !offer.deals_with_staff() || !offer.has_goods_due(self.prepaid(handle).is_some()) {
            return Ok(());
        }
        let mut subjects = self.view().subjects(handle, *target);
        if let Motive::Job(job) = *motive {
            subjects.job = job;
        }
        obstacle_to_claim(self.view(), offer, &subjects, false).map_err(|it| it.reason)?;
        self.cancel_deal(handle);
        self.make_deal(&subjects);
        Ok(())
    }

    /// Returns true if the choice must wait, because the agent first finishes with those whom it serves.
    pub(super) fn finishes_before(&mut self, handle: AgentHandle, choice: &Choice) -> bool {
        use Reason::{Condition, Inhibited, NoScore, ScheduleTurned};
        let would_leave = match choice.winner {
            Some(bid) if bid.continues || bid.rank > Rank::Order => false,
            _ if choice.lapsed.is_some() => {
                matches!(choice.lapsed, Some(Condition | Inhibited | NoScore | ScheduleTurned))
            }
            winner => winner.is_some(),
        };
        would_leave && self.stay_to_finish(handle, false)
    }

    /// Ends the action, unless somebody is in the middle of being served, or it is nearly done.
    pub(super) fn leave_when_finished(&mut self, handle: AgentHandle, reason: Reason) {
        if !self.stay_to_finish(handle, true) {
            self.leave(handle, Outcome::Interrupted, Some(reason), Haste::Calm);
        }
    }

    fn stay_to_finish(&mut self, handle: AgentHandle, is_off_duty: bool) -> bool {
        let view = self.view();
        let stays = view.state.agents[handle].activity.as_ref().is_some_and(|activity| {
            let subjects = Subjects::new(handle, activity.target);
            activity.phase == Phase::Perform
                && activity.motive.can_become_finishing()
                && (view.dependants(handle).are_served
                    || is_off_duty && view.is_nearly_done(activity))
                && view.unstaffed(self.offer(handle), subjects).next().is_none()
        });
        if stays {
            let activity = self.activity_mut(handle);
            (activity.motive, activity.rank) = (Motive::Finishing, Rank::Order);
            self.activity_changed(handle);
        }
        stays
    }
}
