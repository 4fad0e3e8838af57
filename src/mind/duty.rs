//! Bids for what the game asks: forced commands and posted jobs.

use super::bid::{Drive, Obstacle, Witness};
use super::choose::{Auction, Outlook};
use super::want::Wants;
use crate::handle::JobHandle;
use crate::ids::ActionId;
use crate::scenario::OfferId;
use crate::state::{CommandId, Motive, Queued, Rank, Reason, Target, View};

impl<'a> View<'a> {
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
    pub fn terms_at(self, action: ActionId, target: Target) -> impl Iterator<Item = OfferId> + 'a {
        let kind = &self.tables.actions[action];
        let is_open = target == Target::Nothing && !kind.anywhere;
        let offered = if is_open { &kind.offers } else { self.offers_of(target) }.iter().copied();
        let offered = offered.filter(move |offer| self.tables.offers[*offer].action == action);
        let own = offered.clone().next().is_none().then_some(kind.own);
        offered.chain(own)
    }
}

impl Outlook<'_> {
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

impl<W: Witness> Auction<'_, W> {
    /// Refuses a command that cannot be carried out. One that danger is in the way of only waits.
    pub(super) fn hear_command(&mut self, only_if_urgent: bool) -> Result<(), Reason> {
        let (outlook, wants) = (self.outlook, self.wants);
        let Some(&Queued { id, command }) = outlook.agent.extras().commands.first() else {
            return Ok(());
        };
        let under_way =
            outlook.agent.activity.as_ref().is_some_and(|it| it.motive == Motive::Command(id));
        if under_way || only_if_urgent && !command.overrides_danger {
            return Ok(());
        }
        let rank = if command.overrides_danger { Rank::Override } else { Rank::Command };
        let drive = Drive::new(rank, Motive::Command(id), 1.0);
        let terms = outlook.view.terms_at(command.action, command.target);
        let verdict = self.enter_any(
            terms.map(|offer| (offer, outlook.weigh_at(wants, offer, command.target, &drive))),
        );
        verdict.or_else(|reason| if reason == Reason::NearDanger { Ok(()) } else { Err(reason) })
    }

    #[inline]
    pub(super) fn hear_jobs(&mut self) {
        let outlook = self.outlook;
        let view = outlook.view;
        if view.state.jobs.is_empty() {
            return;
        }
        for (handle, job) in view.state.jobs.iter().filter(|(_, job)| job.worker.is_none()) {
            let own = view.tables.actions[job.action].own;
            let may_choose = outlook.character.may_choose(job.action);
            let drive =
                if may_choose { outlook.job_drive(handle) } else { Err(Reason::NotInCharacter) };
            let drive = match drive {
                Ok(drive) => drive,
                Err(reason) => {
                    self.witness.refusal(own, job.target, reason.into());
                    continue;
                }
            };
            for offer in view.terms_at(job.action, job.target) {
                if outlook.has_ceiling(&view.tables.offers[offer])
                    && job.priority * outlook.presence < self.bar()
                {
                    continue;
                }
                match outlook.weigh_at(self.wants, offer, job.target, &drive) {
                    Ok(bid) => self.enter_or_provide(bid),
                    Err((target, obstacle)) => self.witness.refusal(offer, target, obstacle),
                }
            }
        }
    }
}
