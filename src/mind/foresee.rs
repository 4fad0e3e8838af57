//! Whether an agent's choice is sure to stand throughout a forecast.
//!
//! The auction compares the least that the current action can bid in that time with the most that
//! any other action can. Sources need no code for this, since what they read is already a bound.

use super::auction::Auction;
use super::context::{DecisionContext, DecisionInput};
use super::sources;
use super::want::Wants;
use crate::interval::Bound;
use crate::state::{Forecast, Motive, Topic};

/// Buffers for the two bounds.
#[derive(Default)]
pub(crate) struct WantBounds {
    pub low: Wants,
    high: Wants,
}

impl WantBounds {
    /// True only if [`choose`](DecisionContext::choose) would change nothing at any of the
    /// forecast's [steady turns](Forecast::steady_turns).
    pub fn choice_stands(&mut self, input: DecisionInput<'_>, forecast: &Forecast<'_>) -> bool {
        let Self { low, high } = self;
        let input = DecisionInput { view: input.view.with_forecast(forecast), ..input };
        forecast.set_bound(Bound::High);
        let mut at_most = DecisionContext::new(input, forecast.agent);
        at_most.assume_smooth_routes();
        forecast.watch(Topic::layout(at_most.agent.character));
        high.feel_needs(&at_most);

        forecast.set_bound(Bound::Low);
        // Only emotions make the two contexts differ.
        let has_emotions = !input.view.tables.emotions.is_empty();
        let at_least =
            if has_emotions { DecisionContext::new(input, forecast.agent) } else { at_most };
        low.feel_needs(&at_least);
        low.set_opposite(high);
        high.set_opposite(low);
        low.feel_roles(&at_least);
        // An errand's bid is renewed by the source that wants the goods, so all sources are heard.
        let motive = at_least.current().map(|current| current.motive);
        let is_errand = matches!(motive, Some(Motive::Errand(_)));
        if is_errand {
            low.score_ceilings(&at_least);
        }
        let mut no_trace = ();
        let mut floor = Auction::new(&at_least, low, &mut no_trace);
        let lapsed = floor.hear_current().err().filter(|_| !at_least.is_committed());
        if is_errand {
            sources::hear_all(&mut floor);
        }
        let (best, is_current_possible) = (floor.best, floor.is_current_possible);
        if !floor.into_choice(lapsed).changes_nothing() {
            return false;
        }

        forecast.set_bound(Bound::High);
        at_most.floor = best.map(|bid| bid.activation);
        let for_needs = best.filter(|bid| bid.motive == Motive::Need);
        at_most.floor_urge = for_needs.map(|bid| bid.factors.urge * bid.factors.tier);
        at_most.metres_to_go = best.and_then(|bid| at_least.straight_approach(&bid));
        high.feel_roles(&at_most);
        high.score_ceilings(&at_most);
        let rises_in_rank = at_most.current().is_some_and(|current| {
            !input.view.tables.offers[current.offer].reliefs.is_empty()
                && sources::sustain(&at_most, high, current)
                    .is_ok_and(|now| now.rank > current.rank)
        });
        let mut ceiling =
            Auction { best, is_current_possible, ..Auction::new(&at_most, high, &mut no_trace) };
        sources::hear_all(&mut ceiling);
        !rises_in_rank && ceiling.into_choice(None).changes_nothing()
    }
}
