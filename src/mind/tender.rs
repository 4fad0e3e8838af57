//! Which of several agents is best for a job, and how responders spread over dangers.

use super::bid::Bid;
use crate::handle::{AgentHandle, DangerHandle, JobHandle};
use crate::state::{Motive, Phase, Subjects, Target, WorldRef};

/// A job is handed over to one who is so many times better.
const FAR_BETTER: f64 = 2.0;
/// More responders than this at one danger count as this many.
const CROWD: usize = 16;

/// How well an agent suits a job. Its priority for that kind of work comes first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Merit {
    priority: f64,
    /// The job's appeal to it, over the time that it takes to get there and do it.
    promptness: f64,
}

impl WorldRef<'_> {
    /// For an agent who has so many metres to walk.
    pub fn merit(self, handle: AgentHandle, job: JobHandle, metres: f32) -> Merit {
        let (agent, job) = (&self.state.agents[handle], &self.state.jobs[job]);
        let subjects = Subjects::new(handle, job.target);
        let walk = f64::from(metres / agent.motion.speed) * self.state.clock.speed;
        let promptness = self.offers_for(job.action, job.target).map(|offer| {
            let offer = &self.tables.offers[offer];
            f64::from(self.eval(subjects).factor(&offer.appeal))
                / (walk + self.length(offer, subjects))
        });
        Merit {
            priority: self.work_priority(agent, job.action).unwrap_or(1.0),
            promptness: promptness.fold(0.0, f64::max),
        }
    }

    /// The same if it could walk straight there. From another area, as if it were there already.
    pub fn merit_at_best(self, agent: AgentHandle, job: JobHandle) -> Merit {
        let metres = self.distance(agent, self.state.jobs[job].target);
        self.merit(agent, job, if metres.is_finite() { metres } else { 0.0 })
    }

    /// The job's worker, if that is still on its way and this agent is far better.
    pub fn holder_to_relieve(self, handle: JobHandle, agent: AgentHandle) -> Option<AgentHandle> {
        let job = self
            .state
            .jobs
            .get(handle)
            .filter(|job| !job.is_open_to(agent) && job.terms.crew == 1)?;
        let holder = *job.workers.first().filter(|_| job.fetched.is_empty())?;
        let activity = self.state.agents[holder].activity.as_ref()?;
        let [own, other] =
            [agent, holder].map(|it| self.merit(it, handle, self.distance(it, job.target)));
        let is_far_better =
            own.priority >= other.priority && own.promptness > FAR_BETTER * other.promptness;
        ((activity.phase, activity.stop) == (Phase::Travel, 0) && is_far_better).then_some(holder)
    }

    /// The factor on a bid to face a danger, for the others who are facing it. A forecast counts none.
    pub(super) fn share_of(self, danger: DangerHandle, agent: AgentHandle) -> f32 {
        let others = self.state.aiming.get(danger.into()).filter(|other| *other != agent);
        let others = others.take(if self.is_forecast() { 0 } else { CROWD }).count();
        1.0 / (1 + others) as f32
    }

    /// Whether the bid is to face a danger that more have set out for since it was made.
    pub fn has_been_joined(self, bid: &Bid) -> bool {
        matches!((bid.motive, bid.subjects.target), (Motive::Danger(_), Target::Danger(danger))
            if self.share_of(danger, bid.subjects.agent) < bid.factors.liking)
    }
}
