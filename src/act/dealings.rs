//! Payments and effects at an action's start. An interrupted action is not paid for twice, and an
//! action is not ended by what its own start changed.

use smallvec::SmallVec;

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::logic::{Effect, Subject};
use crate::mind::obstacle_to_claim;
use crate::scenario::{Offer, Relief, Until};
use crate::state::*;

/// The most receipts for unfinished actions that an agent keeps. The oldest is dropped first.
const RECEIPTS_KEPT: usize = 16;

/// The agents that a start must not interrupt, each with its conditions' values before the start.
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
            return self.view().work_done(*job) * self.view().slowness(handle);
        }
        let receipt = self.state.agents[handle].receipt(*motive, offer, *target);
        receipt.filter(|_| offer.keeps_progress()).map_or(0.0, |receipt| receipt.elapsed)
    }

    /// Whether each need is high enough for another whole `satisfies`, and the agent could pay for it.
    pub(super) fn wants_another_helping(&self, offer: &Offer, subjects: &Subjects) -> bool {
        let (view, agent) = (self.view(), &self.state.agents[subjects.agent]);
        let has_room = |relief: &Relief| {
            view.level(agent, relief.need).is_none_or(|level| level >= relief.fall * offer.lasts)
        };
        offer.is_rationed
            && offer.until == Until::Satisfied
            && offer.reliefs.iter().all(has_room)
            && obstacle_to_claim(view, offer, subjects, false).is_ok()
            && view.eval(*subjects).failed_guard(offer).is_none()
    }

    /// Called when a perform phase stops. Keeps a receipt if the action may resume, and was paid for
    /// or is work that pays at its end.
    pub(super) fn update_receipt(&mut self, handle: AgentHandle, outcome: Outcome, gave_way: bool) {
        let (agent, offer) = (&self.state.agents[handle], self.offer(handle));
        let Activity { motive, target, elapsed, .. } = *self.activity(handle);
        let Some(purchase) = Purchase::of(motive, offer, target) else { return };
        let Dealings { excused, ref receipts, .. } = *agent.dealings();
        // Its own work waits for the agent, whatever called it away.
        let is_own_work = matches!(purchase, Purchase::Helping(..)) && !offer.is_rationed;
        let is_unfinished = elapsed < f64::from(offer.lasts) * self.view().slowness(handle);
        let may_resume =
            gave_way || is_own_work && outcome == Outcome::Interrupted && is_unfinished;
        // Nobody goes back up the mountain for the last minutes of a run.
        let is_enjoyed = self.tables.is_leisure(offer) && elapsed > f64::from(offer.lasts) / 2.0;
        let is_kept = may_resume
            && !is_enjoyed
            && (offer.pays_at_start || !offer.is_rationed && offer.keeps_progress());
        if is_kept || !receipts.is_empty() {
            let elapsed = if is_own_work { self.progress_kept(handle) } else { elapsed };
            let receipts = &mut self.state.agents[handle].dealings_mut().receipts;
            receipts.retain(|receipt| receipt.purchase != purchase);
            if is_kept {
                let forgotten = receipts.len().saturating_sub(RECEIPTS_KEPT - 1);
                receipts.drain(..forgotten);
                receipts.push(Receipt { purchase, elapsed, excused });
            }
        }
    }

    /// The agent has finished a piece of work, so what colleagues had begun of it there is gone.
    pub(super) fn void_colleagues_progress(&mut self, handle: AgentHandle) {
        let (offer, &Activity { motive, target, .. }) = (self.offer(handle), self.activity(handle));
        let Motive::Role(role) = motive else { return };
        let has_own_piece = offer.guards.is_empty()
            && self.view().slot(offer).is_some_and(|(_, slot)| slot.count > 1);
        if has_own_piece || offer.pays_at_start || !offer.keeps_progress() {
            return;
        }
        let is_void = |it: &Receipt| it.purchase == Purchase::Helping(offer.action, target);
        for other in self.state.wearers.if_few(role).unwrap_or_default() {
            let agent = &mut self.state.agents[other];
            let is_at_it = agent.activity.as_ref().is_some_and(|it| it.target == target);
            if !is_at_it && agent.dealings().receipts.iter().any(is_void) {
                agent.dealings_mut().receipts.retain(|it| !is_void(it));
                self.state.disturb(other);
            }
        }
    }

    /// Work that was nearly done takes a while to pick up again, so nobody walks back for seconds of it.
    /// It is set back only once, or work that is often interrupted might never end.
    fn progress_kept(&self, handle: AgentHandle) -> f64 {
        let (offer, elapsed) = (self.offer(handle), self.activity(handle).elapsed);
        let most = (f64::from(offer.lasts) - offer.last_stretch()) * self.view().slowness(handle);
        if self.elapsed_before(handle) < most { elapsed.min(most) } else { elapsed }
    }

    /// Snapshots for the agent, and for others already performing the same action at the target, so
    /// that taking the last serving does not end another agent's meal.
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

    /// Runs `on_start`, and records each change since the snapshots as [`Excused`].
    pub(super) fn take_start_effects(&mut self, handle: AgentHandle, before: &Snapshots) {
        let (offer, is_prepaid) = (self.offer(handle), self.prepaid(handle).is_some());
        let Activity { motive, target, .. } = *self.activity(handle);
        let subjects = self.view().subjects(handle, target);
        self.take_some_effects(&offer.on_start, subjects, |effect| {
            !(is_prepaid && effect.is_payment() || uses_up_own(effect, offer, &subjects))
        });
        for &(agent, before) in before {
            if self.state.agents[agent].activity.is_some() {
                let excused = self.state.agents[agent].dealings().excused;
                self.set_excused(agent, excused.with_change(before, self.snapshot(agent)));
            }
        }
        if let Motive::Job(job) = motive
            && offer.pays_at_start
        {
            let excused = self.state.agents[handle].dealings().excused;
            self.change_job(|board| {
                board.set_paid(job, Some(excused));
                job
            });
        }
    }

    /// Carries out the removals that [`take_start_effects`](Self::take_start_effects) put off.
    pub(super) fn remove_used_up(&mut self, offer: &Offer, subjects: Subjects) {
        self.take_some_effects(&offer.on_start, subjects, |it| uses_up_own(it, offer, &subjects));
    }
}

/// Whether the effect removes the action's own target or participant, and the action has an end.
/// Such a removal waits until that end.
fn uses_up_own(effect: &Effect, offer: &Offer, subjects: &Subjects) -> bool {
    let is_own = match effect.plain() {
        Effect::Remove(subject) | Effect::Turn(subject, _) => match subject {
            Subject::Target => matches!(subjects.target, Target::Object(_)),
            subject => matches!(subject, Subject::Participant(_)),
        },
        _ => false,
    };
    is_own && (offer.until != Until::Interrupted || offer.is_rationed)
}
