//! How an action begins and ends: `chosen`, perhaps `started`, then exactly one `ended`.

use smallvec::SmallVec;

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::logic::Experience;
use crate::mind::{Bid, Choice, obstacle_to_claim, seat_is_free};
use crate::scenario::OfferId;
use crate::state::*;
use crate::time::NEVER;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Haste {
    /// The exit phase runs.
    Calm,
    /// The action is over at once.
    Urgent,
}

impl WorldMut<'_> {
    /// Applies a choice. Returns false if the agent must choose again, as when it lost a claim.
    pub fn apply(&mut self, agent: AgentHandle, choice: &Choice) -> bool {
        if let Some(reason) = choice.refused_command {
            let state = &self.state.agents[agent];
            match (state.extras().commands.first(), state.thoughts().orders.first()) {
                (Some(queued), _) => {
                    self.end_command(agent, queued.id, Outcome::Failed, Some(reason))
                }
                (_, Some(order)) => self.end_order(agent, order.id, Outcome::Failed, Some(reason)),
                _ => {}
            }
            return false;
        }
        if self.finishes_before(agent, choice) {
            return true;
        }
        let is_urgent = choice.winner.is_some_and(|bid| bid.rank >= Rank::Danger);
        if let Some(reason) = choice.lapsed.filter(|_| !is_urgent) {
            if matches!(reason, Reason::NotSociable | Reason::Busy)
                && self.activity(agent).motive == Motive::Company
            {
                self.think_better_of_company(agent);
            }
            self.leave(agent, reason.outcome(), Some(reason), Haste::Calm);
            return false;
        }
        let Some(bid) = &choice.winner else { return true };
        let is_denied = |job| self.state.jobs.get(job).is_none_or(|job| !job.is_open_to(agent));
        if choice.errand.and_then(Errand::job).is_some_and(is_denied) {
            return false;
        }
        if bid.continues {
            let activity = self.activity_mut(agent);
            (activity.rank, activity.motive, activity.worth) =
                (bid.rank, bid.motive, bid.factors.urge);
            self.set_errand(agent, choice.errand);
            self.hold_job_for_errand(agent);
            self.activity_changed(agent);
            return true;
        }
        if let Motive::Job(job) = bid.motive
            && let Some(holder) = self.view().holder_to_relieve(job, agent)
            && obstacle_to_claim(self.view(), &self.tables.offers[bid.offer], &bid.subjects, false)
                .is_ok()
        {
            self.leave(holder, Outcome::Interrupted, Some(Reason::HandedOver), Haste::Urgent);
        }
        if !self.can_claim(bid)
            || matches!(bid.motive, Motive::Plan(plan) if !self.confirm_plan(plan, bid.subjects))
        {
            return false;
        }
        self.grow_wary(bid);
        self.note_change_of_line(bid);
        if bid.rank == Rank::Danger {
            self.break_off_for_danger(agent);
        }
        let haste = if is_urgent { Haste::Urgent } else { Haste::Calm };
        // One who is called out in the night goes back to bed, unless the working day has begun.
        let is_call = !matches!(
            bid.motive,
            Motive::Schedule | Motive::Role(_) | Motive::Score | Motive::Danger(_)
        );
        let broken = self.long_relief(agent).filter(|_| is_call);
        self.leave(agent, Outcome::Interrupted, Some(Reason::Outbid), haste);
        if let Some((offer, urge)) = broken {
            self.come_back_to(agent, &self.tables.offers[offer], urge);
        }
        // After an exit phase the agent chooses afresh, since the world will have moved on.
        if self.state.agents[agent].activity.is_none() {
            let offer = &self.tables.offers[bid.offer];
            if let Ok(Some(outrun)) = self.view().room_at_agent(offer, bid.subjects, bid.motive) {
                self.leave(outrun, Outcome::Interrupted, Some(Reason::HandedOver), Haste::Urgent);
            }
            self.take_up(bid, choice.errand);
            self.set_out(agent);
        }
        true
    }

    /// The long action that the agent is performing for a need, such as sleep, and its urge.
    fn long_relief(&self, agent: AgentHandle) -> Option<(OfferId, f32)> {
        let Activity { offer, phase, motive, worth, .. } =
            *self.state.agents[agent].activity.as_ref()?;
        let is_long = self.tables.offers[offer].is_long();
        (is_long && (phase, motive) == (Phase::Perform, Motive::Need)).then_some((offer, worth))
    }

    pub(super) fn can_claim(&self, bid: &Bid) -> bool {
        let is_open =
            |job| self.state.jobs.get(job).is_some_and(|it| it.is_open_to(bid.subjects.agent));
        let (view, offer) = (self.view(), &self.tables.offers[bid.offer]);
        let agent = &self.state.agents[bid.subjects.agent];
        let has_place = || match (bid.subjects.target, view.slot_to_claim(offer)) {
            (Target::Object(object), Some(_)) if view.goes_unseated(agent, offer, bid.motive) => {
                let walk = bid.metres * (view.state.clock.speed as f32 / agent.motion.speed);
                view.has_standing_room(agent, offer, object, bid.rank, walk)
            }
            (Target::Object(object), Some(slot)) => {
                let (agent, want) = (bid.subjects.agent, bid.want());
                seat_is_free(view, &bid.subjects, object, slot)
                    || view.outrun_holder(agent, bid.rank, (object, slot.0)).is_some()
                    // Others who chose in the same beat may have made the line far longer.
                    || (bid.wait.zip(view.expected_wait(agent, want, offer, object)))
                        .is_some_and(|(reckoned, now)| now <= 2.0 * reckoned)
            }
            _ => view.room_at_agent(offer, bid.subjects, bid.motive).is_ok(),
        };
        let prepaid = view.prepaid(agent, bid.motive, offer, bid.subjects.target);
        !matches!(bid.motive, Motive::Job(job) if !is_open(job))
            && !matches!(bid.motive, Motive::Danger(danger) if !self.state.dangers.contains(danger))
            && !view.has_been_joined(bid)
            && obstacle_to_claim(view, offer, &bid.subjects, prepaid.is_some()).is_ok()
            && has_place()
    }

    fn break_off_for_danger(&mut self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        match agent
            .activity
            .as_ref()
            .filter(|activity| activity.rank < Rank::Command)
            .map(|activity| activity.phase)
        {
            // The game's own path may cross the danger at every attempt, so shun the goal.
            Some(Phase::Travel) if agent.motion.body == Body::Hosted => self.shun_goal(handle),
            Some(Phase::Perform) => {
                let offer = self.offer(handle);
                self.leave(handle, Outcome::Interrupted, Some(Reason::Outbid), Haste::Urgent);
                self.grant_resume_bonus(handle, offer);
            }
            _ => {}
        }
    }

    pub(super) fn take_up(&mut self, bid: &Bid, errand: Option<Errand>) {
        let (handle, clock) = (bid.subjects.agent, self.state.clock);
        if bid.motive != Motive::Invitation {
            self.part(handle, Outcome::Interrupted);
        }
        self.get_on_with_the_day(bid);
        let agent = &mut self.state.agents[handle];
        agent.activity = Some(Activity {
            offer: bid.offer,
            phase: Phase::Travel,
            rank: bid.rank,
            stop: self.tables.offers[bid.offer].next_visit(0),
            upcoming: Upcoming::Done,
            has_tasks: false,
            ends: NEVER,
            motive: bid.motive,
            target: bid.subjects.target,
            worth: bid.factors.urge,
            seat: None,
            destination: agent.motion.location,
            crossing: None,
            ticket: Ticket::default(),
            began: clock.now,
            elapsed: 0.0,
            timed: clock.now,
            span: 0.0,
            ending: None,
            portions: SmallVec::new(),
        });
        self.set_errand(handle, errand);
        self.set_excused(handle, self.prepaid(handle).unwrap_or_default());
        self.claim(&bid.subjects);
        self.begin_roaming(handle);
        // After the claim, so that goods which the new action costs are not left at a job's site.
        self.hold_job_for_errand(handle);
        // Only now, so that the goods are those that the bid's dice gave.
        let choices = &mut self.state.agents[handle].choices;
        *choices = choices.wrapping_add(1);
        self.announce_action(handle, Happening::Chosen { rank: bid.rank, motive: bid.motive });
        match bid.motive {
            Motive::Plan(plan) => self.begin_plan(plan, bid.subjects),
            Motive::Order(_) => self.begin_order(handle),
            _ => {}
        }
    }

    /// Ends the agent's action, if it has one. An action already in its exit phase keeps its
    /// outcome.
    pub fn leave(
        &mut self,
        handle: AgentHandle,
        outcome: Outcome,
        reason: Option<Reason>,
        haste: Haste,
    ) {
        let Some(activity) = &self.state.agents[handle].activity else { return };
        let (phase, offer) = (activity.phase, self.offer(handle));
        let is_inside = phase == Phase::Perform
            || phase == Phase::Enter
                && activity.is_at_target(offer)
                && self.state.agents[handle].life().queued.is_none();
        if phase == Phase::Exit && haste == Haste::Calm {
            return;
        }
        let was_at_it = self.state.agents[handle].is_at_it();
        let shared = self.job_in_hand(handle).filter(|_| phase == Phase::Perform && offer.crew > 1);
        self.state.endings.begin();
        self.suspend_phase(handle);
        if !was_at_it {
            self.note_turning_back(handle);
        } else {
            self.end_deed(handle);
            self.end_stay(handle);
            self.after_performing(handle, outcome);
            self.update_receipt(handle, outcome, gave_way(outcome, reason));
        }
        self.activity_mut(handle).ending.get_or_insert((outcome, reason));
        let is_joint = offer.joint.is_some() && phase != Phase::Exit;
        if haste == Haste::Calm
            && is_inside
            && offer.exit > 0.0
            && !self.state.agents[handle].paused
        {
            self.begin_timed(handle, Phase::Exit, offer.exit);
        } else {
            self.close(handle);
        }
        shared.inspect(|job| self.retime_crew(*job, handle));
        if is_joint {
            self.state.endings.push(handle, FollowUp::Part(outcome));
        }
        if self.state.endings.finish() {
            self.follow_up_endings();
        }
    }

    /// Drains the queue of follow-ups. A follow-up that ends another action only adds to the queue,
    /// so the call stack stays shallow.
    fn follow_up_endings(&mut self) {
        while let Some((agent, follow_up)) = self.state.endings.pop() {
            match follow_up {
                FollowUp::EndPlan(target, outcome) => {
                    self.end_plan(Subjects::new(agent, target), outcome)
                }
                FollowUp::BelieveFailure(target) => {
                    self.believe_experience(agent, Experience::Failing, target)
                }
                FollowUp::Part(outcome) => self.part(agent, outcome),
            }
        }
    }

    /// The only place where an action is dropped, so that no way of ending can leak a claim.
    fn close(&mut self, handle: AgentHandle) {
        let Activity { motive, ending, target, .. } = *self.activity(handle);
        let (outcome, reason) = ending.unwrap_or((Outcome::Interrupted, None));
        self.announce_action(handle, Happening::Ended { outcome, reason });
        self.apply_outcome_emotions(handle, self.offer(handle).action, outcome, reason);
        self.release(handle);
        self.drop_tasks(handle);
        self.end_roaming(handle);
        self.end_way(handle);
        self.set_errand(handle, None);
        self.set_excused(handle, Excused::NONE);
        self.state.agents[handle].activity = None;
        self.state.wake(handle);
        let gave_way = gave_way(outcome, reason);
        match motive {
            Motive::Command(id) if !gave_way => self.end_command(handle, id, outcome, reason),
            Motive::Order(order) if !gave_way => self.end_order(handle, order, outcome, reason),
            Motive::Plan(_) => self.state.endings.push(handle, FollowUp::EndPlan(target, outcome)),
            _ => {}
        }
        if outcome == Outcome::Failed {
            self.state.endings.push(handle, FollowUp::BelieveFailure(target));
        }
    }

    /// Fails the current step if there is one. Otherwise fails the action, and shuns its goal.
    pub fn fail(&mut self, handle: AgentHandle, reason: Reason) {
        if self.activity(handle).phase == Phase::Exit {
            return self.leave(handle, Outcome::Failed, Some(reason), Haste::Urgent);
        }
        if self.activity(handle).has_tasks {
            return self.step_failed(handle, reason);
        }
        if self.skips_leg(handle, reason) {
            return;
        }
        if self.is_stepping_aside(handle) {
            return self.stay_put(handle);
        }
        self.shun_failure(handle, reason);
        self.leave(handle, Outcome::Failed, Some(reason), Haste::Calm);
    }
}

/// Whether the action was only displaced, or its target left. A command or an order is then
/// retried.
fn gave_way(outcome: Outcome, reason: Option<Reason>) -> bool {
    use Reason::{BodyTaken, NearDanger, Outbid, TargetGone};
    outcome == Outcome::Interrupted
        && matches!(reason, Some(Outbid | BodyTaken | NearDanger | TargetGone))
}

impl Reason {
    /// The outcome of an action that is stopped for this reason.
    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Self::TargetGone | Self::Disabled | Self::Occupied | Self::Unreachable => {
                Outcome::Failed
            }
            _ => Outcome::Interrupted,
        }
    }
}
