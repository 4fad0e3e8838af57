//! The bid to get out before a door shuts.

use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::state::{Motive, Rank, Target};

pub(super) struct Closing;

impl Source for Closing {
    const HEARD: Heard = Heard::WhenFree;

    /// What it begins is an errand.
    fn owns(_: Motive) -> bool {
        false
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        context.has_timed_portals()
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, tables) = (auction.context, auction.context.view.tables);
        let is_leaving = auction.best.is_some_and(|best| {
            best.continues && (best.rank, best.has_precedence) == (Rank::Critical, true)
        });
        let Some(exit) = (!is_leaving).then(|| context.due_exit()).flatten() else { return };
        let motive = Motive::Errand(exit.purpose.unwrap_or(tables.go_to));
        let drive = Drive { has_precedence: true, ..Drive::new(Rank::Critical, motive, 1.0) };
        let (offer, target) = (tables.actions[tables.go_to].own, Target::Point(exit.beyond));
        if auction
            .enter_any([(offer, context.weigh_at(auction.wants, offer, target, &drive))])
            .is_ok()
        {
            auction.errand = None;
        }
    }
}
