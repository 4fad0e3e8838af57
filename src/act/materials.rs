//! Holds a job for the agent who runs its errands, and keeps what has been fetched for it.

use super::WorldMut;
use crate::handle::{AgentHandle, JobHandle};
use crate::state::*;

impl WorldMut<'_> {
    /// The agent has a new action or a new errand. It holds the job that the errand is for, and no other.
    #[inline]
    pub(super) fn hold_job_for_errand(&mut self, agent: AgentHandle) {
        let wanted = self.state.agents[agent].dealings().errand.and_then(Errand::job);
        let held = self.state.jobs.fetched_for(agent);
        if held == wanted || held.is_some() && held == self.job_in_hand(agent) {
            return;
        }
        self.stop_fetching(agent);
        wanted.inspect(|job| self.set_fetcher(*job, Some(agent)));
    }

    pub fn stop_fetching(&mut self, agent: AgentHandle) {
        if let Some(job) = self.state.jobs.fetched_for(agent) {
            self.leave_materials(job, agent);
            self.set_fetcher(job, None);
        }
    }

    fn set_fetcher(&mut self, job: JobHandle, fetcher: Option<AgentHandle>) {
        self.change_job(|board| {
            board.set_fetcher(job, fetcher);
            job
        });
    }

    /// The agent has been handed these goods, perhaps on an errand for a job.
    pub(super) fn note_fetched(
        &mut self,
        agent: AgentHandle,
        Handover { stock, amount, to, .. }: Handover,
    ) {
        let job = self.state.jobs.fetched_for(agent).filter(|_| to == Some(agent.into()));
        if let Some([fetched, _]) = job.and_then(|job| self.state.jobs.goods_mut(job)) {
            let before = lookup(fetched, stock).unwrap_or(0.0);
            assign(fetched, stock, before + amount);
        }
    }

    /// The agent gives the job up. What it has fetched of the cost goes to the site, and is reserved.
    pub(super) fn leave_materials(&mut self, handle: JobHandle, agent: AgentHandle) {
        let Some([fetched, _]) = self.state.jobs.goods_mut(handle) else { return };
        let (fetched, Job { action, target, .. }) =
            (std::mem::take(fetched), &self.state.jobs[handle]);
        let (action, Target::Object(site)) = (*action, *target) else { return };
        if !self.state.objects.contains(site) {
            return;
        }
        for &(stock, amount) in fetched.iter() {
            let (view, subjects) =
                (self.view(), Subjects { job: handle, ..Subjects::new(agent, site.into()) });
            let offer =
                view.offers_for(action, site.into()).next().map(|it| &view.tables.offers[it]);
            let lacking = offer.map_or(0.0, |offer| view.eval(subjects).cost(offer, stock));
            let held = self.state.agents[agent].extras().stocks.get(stock);
            let free = held.map_or(0.0, |held| held.free(view.now()));
            let amount = amount.min(lacking).min(free).min(self.room_at(site, stock)).floor();
            if amount > 0.0 {
                self.hand_over(Handover {
                    stock,
                    amount,
                    from: Some(agent.into()),
                    to: Some(site.into()),
                });
                self.reserve(Handover { stock, amount, from: Some(site.into()), to: None }, 1.0);
                let Some([_, materials]) = self.state.jobs.goods_mut(handle) else { return };
                let before = lookup(materials, stock).unwrap_or(0.0);
                assign(materials, stock, before + amount);
            }
        }
    }

    /// The job is being paid for, so what lies at its site is used up with the rest.
    pub(super) fn spend_materials(&mut self, job: JobHandle, agent: AgentHandle) {
        for mut kept in self.free_materials(job) {
            let level = kept.from.and_then(|site| self.state.stocks(site));
            kept.amount =
                kept.amount.min(level.map_or(0.0, |it| it.level(kept.stock, self.state.clock.now)));
            self.move_goods(kept);
            self.announce_action(agent, Happening::Handover(kept));
        }
    }

    /// Ends the reservation of the job's materials, and returns them.
    pub(super) fn free_materials(&mut self, job: JobHandle) -> Vec<Handover> {
        let kept = Vec::from_iter(self.state.jobs.get(job).into_iter().flat_map(Job::reservations));
        self.state.jobs.goods_mut(job).into_iter().flatten().for_each(|goods| goods.clear());
        kept.iter().for_each(|kept| self.reserve(*kept, -1.0));
        kept
    }
}
