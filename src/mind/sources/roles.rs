//! Bids for what the agent's roles ask.

use crate::ids::{ActionId, RoleId};
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::want::{RoleRequest, Wants};
use crate::scenario::{OfferId, Until};
use crate::state::{Activity, Motive, Phase, Rank, Reason, Target};

/// A piece of work is dropped only for a duty of the same role that weighs so many times as much.
const MORE_PRESSING: f32 = 1.35;

pub(super) struct Roles;

impl Source for Roles {
    const HEARD: Heard = Heard::WhenFree;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Role(_))
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        !context.agent.life().worn.is_empty()
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, wants) = (auction.context, auction.wants);
        for (request, id) in
            wants.role_requests.iter().filter_map(|request| Some((request, request.action?)))
        {
            let action = &context.view.tables.actions[id];
            if request.urge <= 0.0 || context.is_on_call(request.role, id) {
                auction.trace.refusal(action.own, Target::Nothing, Reason::Inhibited.into());
            } else if auction.is_current_possible && context.finishes_piece_before(request) {
                auction.trace.refusal(action.own, Target::Nothing, Reason::Waiting.into());
            } else if auction.may_win(id, request.urge) {
                auction.hear_at_objects(id, &request.drive());
                if action.anywhere || action.offers.is_empty() {
                    auction.hear_standing(id, &request.drive());
                }
            }
        }
    }

    fn sustain(
        context: &DecisionContext<'_>,
        wants: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        let Motive::Role(role) = activity.motive else { return Err(Reason::NoMotive) };
        let action = context.view.tables.offers[activity.offer].action;
        if context.is_on_call(role, action) {
            let dependants = context.view.dependants(context.handle);
            (dependants.are_waiting || dependants.are_served)
                .then_some(())
                .ok_or(Reason::Finished)?;
        }
        context.role_drive(wants, role, activity.offer)
    }
}

impl RoleRequest {
    pub(super) fn drive(&self) -> Drive {
        Drive { within: self.place, ..Drive::new(Rank::Normal, Motive::Role(self.role), self.urge) }
    }
}

impl DecisionContext<'_> {
    /// A potter does not leave a pot half thrown, or work just begun, because the clay bin could do
    /// with filling.
    fn finishes_piece_before(&self, request: &RoleRequest) -> bool {
        self.current().is_some_and(|current| {
            let offer = &self.view.tables.offers[current.offer];
            let is_a_moments_work =
                self.view.tables.has_humans && offer.is_brief() && offer.until == Until::Time;
            let is_seen_through = matches!(current.motive, Motive::Errand(_))
                || current.phase == Phase::Perform
                    && (offer.keeps_progress() && !offer.is_long()
                        || is_a_moments_work
                        || self.has_just_begun(current));
            self.view.duty_in_hand(self.agent, request.role).is_some_and(|duty| {
                let worth = current.worth.max(self.weight_of(request.role, duty.action));
                is_seen_through
                    && request.action != Some(duty.action)
                    && request.urge < MORE_PRESSING * worth
            })
        })
    }

    /// What the role gives the action whatever the situation, and however lately it was done.
    fn weight_of(&self, role: RoleId, action: ActionId) -> f32 {
        let mut nodes = self.view.tables.roles[role].role_actions.iter();
        let node = nodes.find(|it| it.action == Some(action) && it.arcs.weights.is_empty());
        node.map_or(0.0, |it| it.arcs.base)
    }

    /// The drive to go on with an action that a role began, raised by any need that it also serves.
    pub(super) fn role_drive(
        &self,
        wants: &Wants,
        role: RoleId,
        offer: OfferId,
    ) -> Result<Drive, Reason> {
        let offer = &self.view.tables.offers[offer];
        let is_its =
            |request: &&RoleRequest| (request.role, request.action) == (role, Some(offer.action));
        let request = wants.role_requests.iter().find(is_its).filter(|request| request.urge > 0.0);
        Ok(self.backed_by_needs(wants, request.ok_or(Reason::Inhibited)?.drive(), offer))
    }
}
