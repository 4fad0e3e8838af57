//! Bids for what the game asks: forced commands and posted jobs.

use super::bid::{DecisionTrace, Drive, Obstacle};
use super::choose::{Auction, DecisionContext};
use super::want::Wants;
use crate::handle::JobHandle;
use crate::ids::ActionId;
use crate::scenario::OfferId;
use crate::state::{CommandId, Motive, Queued, Rank, Reason, Target, WorldRef};

impl<'a> WorldRef<'a> {
    /// All that a target offers.
    pub fn offers_of(self, target: Target) -> &'a [OfferId] {
        let Self { tables, state } = self;
        match target {
            Target::Object(it) => {
                state.objects.get(it).map_or(&[], |it| &tables.objects[it.kind].offers)
            }
            Target::Agent(it) => state.agents.get(it).map_or(&[], |it| &self.character(it).offers),
            _ => &[],
        }
    }

    /// The terms on which an action is done at a target: the target's, or else the action's own.
    /// With no target, those of all that offers it, unless it can be done anywhere.
    pub fn offers_for(
        self,
        action: ActionId,
        target: Target,
    ) -> impl Iterator<Item = OfferId> + 'a {
        let kind = &self.tables.actions[action];
        let is_open = target == Target::Nothing && !kind.anywhere;
        let offered = if is_open { &kind.offers } else { self.offers_of(target) }.iter().copied();
        let offered = offered.filter(move |offer| self.tables.offers[*offer].action == action);
        let own = offered.clone().next().is_none().then_some(kind.own);
        offered.chain(own)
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

    /// What would stop a forced command for this offer.
    pub fn obstacle_to_command(
        &self,
        wants: &Wants,
        offer: OfferId,
        target: Target,
    ) -> Option<Obstacle> {
        let running = self.current().filter(|it| (it.offer, it.target) == (offer, target));
        let motive = running.map_or(Motive::Command(CommandId(0)), |activity| activity.motive);
        match self.weigh(wants, offer, target, &Drive::new(Rank::Command, motive, 1.0)) {
            Ok(bid) => bid.lacks.map(|stock| Obstacle::stock(Reason::CannotAfford, stock)),
            Err(obstacle) => Some(obstacle),
        }
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    /// Refuses a command that cannot be carried out. One that danger is in the way of only waits.
    pub(super) fn hear_command(&mut self, only_if_urgent: bool) -> Result<(), Reason> {
        let (context, wants) = (self.context, self.wants);
        let Some(&Queued { id, command }) = context.agent.extras().commands.first() else {
            return Ok(());
        };
        let under_way =
            context.agent.activity.as_ref().is_some_and(|it| it.motive == Motive::Command(id));
        if under_way || only_if_urgent && !command.overrides_danger {
            return Ok(());
        }
        let rank = if command.overrides_danger { Rank::Override } else { Rank::Command };
        let drive = Drive::new(rank, Motive::Command(id), 1.0);
        let terms = context.view.offers_for(command.action, command.target);
        let verdict = self.enter_any(
            terms.map(|offer| (offer, context.weigh_at(wants, offer, command.target, &drive))),
        );
        verdict.or_else(|reason| if reason == Reason::NearDanger { Ok(()) } else { Err(reason) })
    }

    #[inline]
    pub(super) fn hear_jobs(&mut self) {
        let context = self.context;
        let view = context.view;
        if view.state.jobs.is_empty() {
            return;
        }
        for (handle, job) in view.state.jobs.iter().filter(|(_, job)| job.worker.is_none()) {
            let own = view.tables.actions[job.action].own;
            let may_choose = context.character.may_choose(job.action);
            let drive =
                if may_choose { context.job_drive(handle) } else { Err(Reason::NotInCharacter) };
            let drive = match drive {
                Ok(drive) => drive,
                Err(reason) => {
                    self.trace.refusal(own, job.target, reason.into());
                    continue;
                }
            };
            for offer in view.offers_for(job.action, job.target) {
                if context.has_ceiling(&view.tables.offers[offer])
                    && job.priority * context.presence < self.bar()
                {
                    continue;
                }
                match context.weigh_at(self.wants, offer, job.target, &drive) {
                    Ok(bid) => self.enter_or_provide(bid),
                    Err((target, obstacle)) => self.trace.refusal(offer, target, obstacle),
                }
            }
        }
    }
}
