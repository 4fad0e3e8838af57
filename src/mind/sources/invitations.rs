//! The bid to join in an interaction that the agent has been asked to, and has accepted.

use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::want::Wants;
use crate::state::{Activity, Motive, Rank, Reason};

pub(super) struct Invitations;

impl Source for Invitations {
    const HEARD: Heard = Heard::BetweenPhases;

    fn owns(motive: Motive) -> bool {
        motive == Motive::Invitation
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        context.agent.life().invited_to.is_some()
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, wants) = (auction.context, auction.wants);
        let (tables, life) = (context.view.tables, context.agent.life());
        let guest = life.invited_to.and_then(|action| tables.actions[action].guest);
        if let Some((offer, asker)) = guest.zip(life.partner) {
            let drive = Drive::new(Rank::Normal, Motive::Invitation, 1.0);
            let drive = Drive { has_precedence: true, ..drive };
            // A need in danger that the interaction serves must not call the agent away from it.
            let drive = context.backed_by_needs(wants, drive, &tables.offers[offer]);
            auction.enter_any([(offer, context.weigh_at(wants, offer, asker.into(), &drive))]).ok();
        }
    }

    fn sustain(
        context: &DecisionContext<'_>,
        _: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        context.company_drive(activity)
    }
}
