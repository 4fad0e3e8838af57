//! The bid for the first order that the agent has accepted.

use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::want::Wants;
use crate::scenario::{OfferId, Until};
use crate::state::{Activity, Motive, Rank, Reason};

pub(super) struct Orders;

impl Source for Orders {
    const HEARD: Heard = Heard::BetweenPhases;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Order(_))
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        !context.agent.thoughts().orders.is_empty() && context.agent.extras().commands.is_empty()
    }

    /// An order bids once the current action is over, or at once if that has no end or is long, as sleep is.
    #[cold]
    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, tables) = (auction.context, auction.context.view.tables);
        let order = context.agent.thoughts().orders[0];
        let (motive, own) = (Motive::Order(order.id), tables.actions[order.action].own);
        let comes_first = |current: &Activity| {
            let offer = &tables.offers[current.offer];
            let ends_soon = offer.until != Until::Interrupted && !offer.is_long();
            current.rank >= Rank::Order || current.rank > Rank::Idle && ends_soon
        };
        if context.current().is_some_and(|current| current.motive == motive) {
            return;
        }
        if context.current().is_some_and(comes_first) || context.agent.life().partner.is_some() {
            return auction.trace.refusal(own, order.target, Reason::Waiting.into());
        }
        let drive = drive(context, auction.wants, motive, own);
        auction.hear_request(order.action, order.target, &drive);
    }

    fn sustain(
        context: &DecisionContext<'_>,
        wants: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        Ok(drive(context, wants, activity.motive, activity.offer))
    }
}

fn drive(context: &DecisionContext<'_>, wants: &Wants, motive: Motive, offer: OfferId) -> Drive {
    let offer = &context.view.tables.offers[offer];
    context.backed_by_needs(wants, Drive::new(Rank::Order, motive, 1.0), offer)
}
