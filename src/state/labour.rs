//! How fast agents work, and how far a job has got.

use super::{Agent, Phase, Subjects, Topic, WorldRef};
use crate::handle::{AgentHandle, JobHandle};
use crate::ids::ActionId;
use crate::limits;
use crate::scenario::Offer;

impl<'a> WorldRef<'a> {
    /// The game seconds that the offer would take these subjects. The dice hold for one choice.
    pub fn length(self, offer: &Offer, subjects: Subjects) -> f64 {
        offer.length.as_ref().map_or(offer.lasts.into(), |formula| {
            let eval = self.eval(subjects).on(self.state.agents[subjects.agent].choices.into());
            formula.value(&eval).clamp(0.001, limits::DURATION_SECONDS)
        })
    }

    /// How many times the usual `lasts` the agent takes over its current action.
    #[inline]
    pub fn slowness(self, handle: AgentHandle) -> f64 {
        let Some(activity) = &self.state.agents[handle].activity else { return 1.0 };
        let offer = &self.tables.offers[activity.offer];
        if offer.length.is_none() {
            return 1.0;
        }
        self.length(offer, self.subjects(handle, activity.target)) / f64::from(offer.lasts)
    }

    /// Each worker who is performing the job, with when it was last timed.
    fn at_work(self, job: JobHandle) -> impl Iterator<Item = (AgentHandle, f64)> + 'a {
        let workers = self.state.jobs.get(job).into_iter().flat_map(|job| &job.workers);
        workers.filter_map(move |&worker| {
            let agent = Some(&self.state.agents[worker]).filter(|agent| !agent.paused)?;
            let activity = agent.activity.as_ref().filter(|it| it.phase == Phase::Perform)?;
            Some((worker, activity.timed))
        })
    }

    /// How many seconds of the action's `lasts` are done.
    pub fn work_done(self, job: JobHandle) -> f64 {
        let since =
            self.at_work(job).map(|(worker, timed)| (self.now() - timed) / self.slowness(worker));
        since.fold(self.state.jobs.get(job).map_or(0.0, |job| job.worked), |sum, more| sum + more)
    }

    /// How many of those this worker and the rest of the crew do in a second.
    pub fn rate_of_work(self, job: JobHandle, worker: AgentHandle) -> f64 {
        let others = self.at_work(job).map(|(other, _)| other).filter(|other| *other != worker);
        others.chain([worker]).map(|worker| self.slowness(worker).recip()).sum()
    }

    /// The agent's priority for the action's kind of work, if it is work.
    #[inline]
    pub fn work_priority(self, agent: &Agent, action: ActionId) -> Option<f64> {
        let number = self.tables.offers[self.tables.actions[action].own].work?;
        if self.tables.numbers[number].shared {
            self.watch(|| Topic::shared_number(number));
        }
        self.steadily(|beat| self.number_at(Some(agent), number, self.time_at(beat)))
    }
}
