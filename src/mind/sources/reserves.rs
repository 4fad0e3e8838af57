//! Bids to buy, while the shop is open, what will be needed before it opens again.

use crate::ids::StockId;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::want::Wants;
use crate::scenario::{Offer, OfferId};
use crate::state::{Motive, Rank};
use crate::time::GameTime;

/// For most of the day only an idle agent stocks up. At the shop, or towards closing time, it presses as a strong need does.
const AT_LEISURE: f32 = 0.05;
const PRESSING: f32 = 1.0;
const LAST_HOURS: f64 = 2.0 * 3600.0;
/// Nobody lays in more than this many helpings.
const MOST_HELPINGS: f32 = 12.0;

pub(super) struct Reserves;

impl Source for Reserves {
    const HEARD: Heard = Heard::WhenFree;

    /// What it begins is an errand.
    fn owns(_: Motive) -> bool {
        false
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        !context.repertoire.worth_stocking.is_empty()
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let context = auction.context;
        for &(id, stock) in context.repertoire.worth_stocking.iter() {
            let offer = &context.view.tables.offers[id];
            let Some([closes, opens]) = context.time_without(auction.wants, offer, stock) else {
                continue;
            };
            if context.can_do_without(auction.wants, offer) {
                continue;
            }
            let can_wait =
                !context.is_at_supplier(stock) && context.view.is_before(closes - LAST_HOURS);
            let worth = if can_wait { AT_LEISURE } else { PRESSING };
            auction.lay_in((id, stock), context.helpings_until(offer, opens), worth);
        }
    }
}

impl DecisionContext<'_> {
    /// Nobody hoards a diner's meals who can eat at home for nothing.
    fn can_do_without(&self, wants: &Wants, offer: &Offer) -> bool {
        let Some(lane) = self.character.lane(offer.reliefs[0].need) else { return false };
        // At this rank, an appointment or a queue of the moment does not count.
        let drive = Drive::new(Rank::Critical, Motive::Errand(offer.action), 1.0);
        self.repertoire.remedies[lane.0 as usize].iter().any(|id| {
            let other = &self.view.tables.offers[*id];
            other.transfers.is_empty()
                && !other.has_hours
                && self.search(wants, *id, &drive).is_ok()
        })
    }

    fn is_at_supplier(&self, stock: StockId) -> bool {
        let offered = self.view.offers_of(self.agent.motion.at.into());
        let suppliers = self.repertoire.suppliers.get(&stock);
        suppliers.is_some_and(|all| all.iter().any(|id| offered.contains(id)))
    }

    /// From when until when the stock cannot be had, by the supplier that is open longest.
    fn time_without(
        &self,
        wants: &Wants,
        needed_for: &Offer,
        stock: StockId,
    ) -> Option<[GameTime; 2]> {
        let drive = Drive::new(Rank::Normal, Motive::Errand(needed_for.action), 1.0);
        let hours = |id: &OfferId| {
            let eval = self.view.eval(self.search(wants, *id, &drive).ok()?.subjects);
            let (tables, offer) = (self.view.tables, &self.view.tables.offers[*id]);
            let hours = offer.all_guards().flat_map(|guard| tables.hours_behind(offer, guard));
            let closings = hours.filter_map(|hours| Some((hours, eval.closing_time(hours)?)));
            let first = closings.min_by(|a, b| a.1.total_cmp(&b.1));
            let hours =
                first.and_then(|(hours, closes)| Some([closes, eval.opening_time(hours, closes)?]));
            Some(hours.unwrap_or([f64::INFINITY; 2]))
        };
        let suppliers = self.repertoire.suppliers.get(&stock)?.iter();
        suppliers
            .filter_map(hours)
            .max_by(|a, b| a[0].total_cmp(&b[0]))
            .filter(|it| it[0].is_finite())
    }

    /// How often the agent will have to perform the offer by then.
    fn helpings_until(&self, offer: &Offer, time: GameTime) -> f64 {
        let relief = &offer.reliefs[0];
        let Some(lane) = self.character.lane(relief.need) else { return 0.0 };
        // From the stored level, so that the answer stays the same while the agent sleeps.
        let level = self.blocks[lane.block()].level[lane.within()];
        let rise = self.rise(lane) * (time - self.agent.settled) as f32;
        let each = (relief.fall * offer.lasts).min(relief.threshold).max(f32::MIN_POSITIVE);
        ((level + rise) / each).floor().min(MOST_HELPINGS).into()
    }
}
