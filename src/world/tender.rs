//! Gives a job to the best of those who want it, and not to whoever decides first.

use smallvec::SmallVec;

use super::Engine;
use super::worker::PendingChoice;
use crate::handle::{AgentHandle, Handle, JobHandle};
use crate::limits;
use crate::mind::Merit;
use crate::state::Motive;

/// In a world of more agents than this, only about so many of those nearest to the job are thought of.
const RIVALS_SEEN: usize = 64;
/// The most of them who are asked whether they want it.
const RIVALS_ASKED: usize = 12;

impl Engine {
    /// If the choice is for an open job and a better agent would choose that too, gives it to that one.
    /// Each who is asked takes one of the `spare` decisions.
    #[inline]
    pub(super) fn award_to_rival(&mut self, own: &PendingChoice, spare: &mut usize) -> bool {
        let is_open = |job: &JobHandle| self.state.jobs.get(*job).is_some_and(|job| job.is_open());
        own.2.job().filter(is_open).is_some_and(|job| self.hold_tender(job, own, spare))
    }

    #[cold]
    fn hold_tender(&mut self, job: JobHandle, own: &PendingChoice, spare: &mut usize) -> bool {
        let (mut to_beat, mut best) = (self.merit_of(job, own), None);
        for (at_best, rival) in
            self.rivals(job, own.0, to_beat).into_iter().take(RIVALS_ASKED.min(*spare))
        {
            if at_best <= to_beat {
                break;
            }
            (*spare, self.counters.decisions) = (*spare - 1, self.counters.decisions + 1);
            self.repertoires.survey(self.scenario.tables(), &self.state.sites);
            let choice = self.deciders[0].lock().choose_for(self.decision_input(), rival);
            let choice = choice.filter(|(.., it)| {
                it.job() == Some(job) && it.lapsed.or(it.refused_command).is_none()
            });
            if let Some(merit) =
                choice.map(|it| self.merit_of(job, &it)).filter(|merit| *merit > to_beat)
            {
                (to_beat, best) = (merit, choice);
            }
        }
        best.is_some_and(|choice| {
            let is_taken = self.apply(&choice)
                && self.state.jobs.get(job).is_some_and(|it| {
                    it.fetcher == Some(choice.0) || it.workers.contains(&choice.0)
                });
            // It may not have been due, so its sleep must be planned again.
            self.state.wake(choice.0);
            is_taken
        })
    }

    /// An errand counts with the walk from there to the job.
    fn merit_of(&self, job: JobHandle, (agent, _, choice): &PendingChoice) -> Merit {
        let view = self.view();
        let metres = choice.winner.map_or(0.0, |bid| {
            let ends =
                view.locate(bid.subjects.target).zip(view.locate(view.state.jobs[job].target));
            let onward =
                ends.filter(|_| bid.motive != Motive::Job(job)).map(|(from, to)| from.distance(to));
            bid.metres + onward.filter(|metres| metres.is_finite()).unwrap_or(0.0)
        });
        view.merit(*agent, job, metres)
    }

    /// Those who may do the job and might do it better, the likeliest first.
    fn rivals(
        &mut self,
        handle: JobHandle,
        own: AgentHandle,
        to_beat: Merit,
    ) -> SmallVec<[(Merit, AgentHandle); 64]> {
        let near = self.agents_near(handle, own);
        let (view, job) = (self.view(), &self.state.jobs[handle]);
        let may_do = |rival: &AgentHandle| {
            let (agent, character) =
                (&view.state.agents[*rival], view.character(&view.state.agents[*rival]));
            !(*rival == own || agent.paused || character.mindless || job.workers.contains(rival))
                && character.may_choose(job.action)
                && job.group.is_none_or(|group| agent.extras().groups.contains(&group))
        };
        let rivals = near.into_iter().filter(may_do).map(|it| (view.merit_at_best(it, handle), it));
        let mut rivals: SmallVec<[_; 64]> = rivals.filter(|(merit, _)| *merit > to_beat).collect();
        rivals.sort_unstable_by(|one, other| {
            let by_index = one.1.index().cmp(&other.1.index());
            other.0.partial_cmp(&one.0).map_or(by_index, |order| order.then(by_index))
        });
        rivals
    }

    fn agents_near(&mut self, job: JobHandle, own: AgentHandle) -> SmallVec<[AgentHandle; 64]> {
        let target = self.state.jobs[job].target;
        let (place, farthest) = (self.view().locate(target), self.view().distance(own, target));
        if self.state.agents.len() <= RIVALS_SEEN {
            return self.state.agents.handles().collect();
        }
        let (Some(place), mut metres) = (place, 4.0) else { return SmallVec::new() };
        loop {
            let mut near = self.edit().agents_around(place, metres);
            near.retain(|agent| self.view().distance(*agent, target) <= metres);
            if near.len() >= RIVALS_SEEN || metres >= farthest.min(limits::METRES) {
                return near;
            }
            metres *= 2.0;
        }
    }

    /// One who has decided, and is doing nothing, is no longer running a job's errands.
    #[inline]
    pub(super) fn free_neglected_jobs(&mut self) {
        for at in 0..self.due.len() {
            let (agent, state) = (self.due[at], &self.state);
            if state.jobs.fetched_for(agent).is_some()
                && state.agents[agent].activity.is_none()
                && !state.agenda.alertness(agent.index()).must_decide
            {
                self.edit().stop_fetching(agent);
            }
        }
    }
}
