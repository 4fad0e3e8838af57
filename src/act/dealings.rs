//! What an action's start costs and changes: it is paid for once, and does not end the action.

use smallvec::SmallVec;

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::logic::{Effect, Subject};
use crate::mind::obstacle_to_claim;
use crate::scenario::{Offer, Relief, Until};
use crate::state::*;

/// An agent keeps the receipts of so many unfinished actions, and then forgets the oldest.
const RECEIPTS_KEPT: usize = 16;

/// The agents that a start must not interrupt, each with how its action stood before.
pub(super) type Snapshots = SmallVec<[(AgentHandle, Snapshot); 8]>;

impl WorldMut<'_> {
    pub(super) fn set_errand(&mut self, handle: AgentHandle, errand: Option<Errand>) {
        let agent = &mut self.state.agents[handle];
        if agent.dealings().errand != errand {
            agent.dealings_mut().errand = errand;
        }
    }

    pub(super) fn set_excused(&mut self, handle: AgentHandle, excused: Excused) {
        let agent = &mut self.state.agents[handle];
        if agent.dealings().excused != excused {
            agent.dealings_mut().excused = excused;
        }
    }

    /// Whether the current action was paid for at an earlier start, and what that excuses.
    pub(super) fn prepaid(&self, handle: AgentHandle) -> Option<Excused> {
        let Activity { motive, target, .. } = *self.activity(handle);
        self.view().prepaid(&self.state.agents[handle], motive, self.offer(handle), target)
    }

    /// Game seconds of the current action that were performed before it was broken off.
    pub(super) fn elapsed_before(&self, handle: AgentHandle) -> f64 {
        let (Activity { motive, target, .. }, offer) = (self.activity(handle), self.offer(handle));
        if let Motive::Job(job) = motive {
            return self.state.jobs[*job].worked;
        }
        let receipt = self.state.agents[handle].receipt(*motive, offer, *target);
        receipt.filter(|_| offer.is_rationed).map_or(0.0, |receipt| receipt.elapsed)
    }

    /// Whether a need has room for a whole further `satisfies`, and the agent could pay for that.
    pub(super) fn wants_another_helping(&self, offer: &Offer, subjects: &Subjects) -> bool {
        let (view, agent) = (self.view(), &self.state.agents[subjects.agent]);
        let has_room = |relief: &Relief| {
            view.level(agent, relief.need).is_some_and(|level| level >= relief.fall * offer.lasts)
        };
        offer.is_rationed
            && offer.until == Until::Satisfied
            && offer.reliefs.iter().any(has_room)
            && obstacle_to_claim(view, offer, subjects, false).is_ok()
            && view.eval(*subjects).failed_guard(offer).is_none()
    }

    /// As a performance stops, keeps a receipt for it if it was paid for and may be taken up again.
    pub(super) fn update_receipt(&mut self, handle: AgentHandle, may_resume: bool) {
        let (agent, offer) = (&self.state.agents[handle], self.offer(handle));
        let Activity { motive, target, elapsed, .. } = *self.activity(handle);
        let Some(purchase) = Purchase::of(motive, offer, target) else { return };
        let Dealings { excused, ref receipts, .. } = *agent.dealings();
        let is_kept = may_resume && offer.pays_at_start;
        if is_kept || !receipts.is_empty() {
            let receipts = &mut self.state.agents[handle].dealings_mut().receipts;
            receipts.retain(|receipt| receipt.purchase != purchase);
            if is_kept {
                let forgotten = receipts.len().saturating_sub(RECEIPTS_KEPT - 1);
                receipts.drain(..forgotten);
                receipts.push(Receipt { purchase, elapsed, excused });
            }
        }
    }

    /// For the agent, and for those who are already at the same action there: one who takes the
    /// last serving does not end another's meal.
    pub(super) fn snapshots_before_start(&self, handle: AgentHandle) -> Snapshots {
        let (offer, target) = (self.offer(handle), self.activity(handle).target);
        let has_terms = !offer.guards.is_empty() || offer.score.is_some() || offer.appeal.is_some();
        if !has_terms || offer.on_start.is_empty() && !offer.pays_at_start {
            return Snapshots::new();
        }
        let seats = match target {
            Target::Object(object) if offer.pays_at_start => &self.state.objects[object].seats[..],
            _ => &[],
        };
        let has_started = |other: &AgentHandle| {
            let activity = self.activity(*other);
            (activity.phase, activity.target, self.offer(*other).action)
                == (Phase::Perform, target, offer.action)
        };
        let agents = seats.iter().flat_map(Seats::holders).filter(has_started).chain([handle]);
        agents.map(|agent| (agent, self.snapshot(agent))).collect()
    }

    fn snapshot(&self, handle: AgentHandle) -> Snapshot {
        let subjects = self.view().subjects(handle, self.activity(handle).target);
        Snapshot::new(&self.view().eval(subjects), self.offer(handle))
    }

    /// Runs `on_start`, and excuses all that has changed since the snapshots were taken.
    pub(super) fn take_start_effects(&mut self, handle: AgentHandle, before: &Snapshots) {
        let (offer, is_prepaid) = (self.offer(handle), self.prepaid(handle).is_some());
        let Activity { motive, target, .. } = *self.activity(handle);
        let subjects = self.view().subjects(handle, target);
        for effect in &offer.on_start {
            if !(is_prepaid && effect.is_payment() || uses_up_own(effect, offer, &subjects)) {
                self.take_effect(std::slice::from_ref(effect), subjects);
            }
        }
        for &(agent, before) in before {
            if self.state.agents[agent].activity.is_some() {
                let excused = self.state.agents[agent].dealings().excused;
                self.set_excused(agent, excused.with_change(before, self.snapshot(agent)));
            }
        }
        if let Motive::Job(job) = motive
            && offer.pays_at_start
        {
            self.state.jobs.set_paid(job, Some(self.state.agents[handle].dealings().excused));
        }
    }

    /// Carries out the removals that [`take_start_effects`](Self::take_start_effects) put off.
    pub(super) fn remove_used_up(&mut self, offer: &Offer, subjects: Subjects) {
        for effect in offer.on_start.iter().filter(|effect| uses_up_own(effect, offer, &subjects)) {
            self.take_effect(std::slice::from_ref(effect), subjects);
        }
    }
}

/// Whether the effect removes an object that the action needs until its end, if it has an end.
fn uses_up_own(effect: &Effect, offer: &Offer, subjects: &Subjects) -> bool {
    let is_own = match effect {
        Effect::Remove(Subject::Target) => matches!(subjects.target, Target::Object(_)),
        effect => matches!(effect, Effect::Remove(Subject::Participant(_))),
    };
    is_own && (offer.until != Until::Interrupted || offer.is_rationed)
}
