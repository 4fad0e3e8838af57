//! Bids for the jobs that are posted.

use crate::handle::JobHandle;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::want::Wants;
use crate::state::{Activity, Motive, Rank, Reason};

pub(super) struct Jobs;

impl Source for Jobs {
    const HEARD: Heard = Heard::WhenFree;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Job(_))
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        !context.view.state.jobs.is_empty()
    }

    #[inline]
    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let context = auction.context;
        let view = context.view;
        for (handle, job) in view.state.jobs.iter().filter(|(_, job)| job.worker.is_none()) {
            let own = view.tables.actions[job.action].own;
            let may_choose = context.character.may_choose(job.action);
            let drive =
                if may_choose { context.job_drive(handle) } else { Err(Reason::NotInCharacter) };
            let drive = match drive {
                Ok(drive) => drive,
                Err(reason) => {
                    auction.trace.refusal(own, job.target, reason.into());
                    continue;
                }
            };
            for offer in view.offers_for(job.action, job.target) {
                if context.has_ceiling(&view.tables.offers[offer])
                    && job.priority * context.presence < auction.bar()
                {
                    continue;
                }
                match context.weigh_at(auction.wants, offer, job.target, &drive) {
                    Ok(bid) => auction.enter_or_provide(bid),
                    Err((target, obstacle)) => auction.trace.refusal(offer, target, obstacle),
                }
            }
        }
    }

    fn sustain(
        context: &DecisionContext<'_>,
        _: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        let Motive::Job(job) = activity.motive else { return Err(Reason::NoMotive) };
        context.job_drive(job)
    }
}

impl DecisionContext<'_> {
    /// How much a job asks of the agent, if the agent may do it.
    #[inline]
    pub(super) fn job_drive(&self, handle: JobHandle) -> Result<Drive, Reason> {
        let job = self.view.state.jobs.get(handle).ok_or(Reason::Cancelled)?;
        if job.group.is_some_and(|group| !self.agent.extras().groups.contains(&group)) {
            Err(Reason::NotPermitted)
        } else if job.worker.is_some_and(|worker| worker != self.handle) {
            Err(Reason::Occupied)
        } else if job.priority <= 0.0 {
            Err(Reason::NoScore)
        } else {
            Ok(Drive::new(Rank::Normal, Motive::Job(handle), job.priority))
        }
    }
}
