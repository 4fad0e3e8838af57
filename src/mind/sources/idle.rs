//! The bid for the idle action, which any other bid beats.

use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::scenario::OfferId;
use crate::state::{Activity, Motive, Phase, Rank, Target};

/// Idling on the spot loses to idling at an object, unless that is a trek away.
const ON_THE_SPOT: f32 = 0.14;

pub(super) struct Idle;

impl Source for Idle {
    const HEARD: Heard = Heard::WhenFree;

    fn owns(motive: Motive) -> bool {
        motive == Motive::Idle
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        // Where the schedule names a place, the schedule bids for idling there.
        context.view.appointment(context.agent).is_none_or(|line| line.place.is_none())
    }

    #[inline]
    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let context = auction.context;
        let Some(idle) = context.character.idle.filter(|_| auction.is_open_to(Rank::Idle)) else {
            return;
        };
        let is_settled = |activity: &Activity| {
            activity.motive == Motive::Idle
                && activity.target != Target::Nothing
                && activity.phase == Phase::Perform
        };
        if auction.best.is_some() && context.current().is_some_and(is_settled) {
            return;
        }
        let action = &context.view.tables.actions[idle];
        let wants = auction.wants;
        let search = |offer: OfferId, urge: f32| {
            (offer, context.search(wants, offer, &Drive::new(Rank::Idle, Motive::Idle, urge)))
        };
        auction.enter_any(action.offers.iter().map(|offer| search(*offer, 1.0))).ok();
        if auction.best.is_none_or(|best| best.activation <= ON_THE_SPOT * context.presence) {
            let drive = Drive::new(Rank::Idle, Motive::Idle, ON_THE_SPOT);
            let is_on_its_way = |activity: &Activity| {
                activity.motive == Motive::Idle && matches!(activity.target, Target::Point(_))
            };
            let entered = auction.entered;
            match context.place_to_idle(idle) {
                None if auction.is_current_possible
                    && context.current().is_some_and(is_on_its_way) =>
                {
                    return;
                }
                None => {}
                within => auction.hear_standing(idle, &Drive { within, ..drive }),
            }
            if auction.entered == entered {
                auction.enter_any([search(action.own, ON_THE_SPOT)]).ok();
            }
        }
    }
}
