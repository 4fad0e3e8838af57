//! Tightens a walker's forecast, by counting what its own bid gains on the way.

use super::access::AT_HAND;
use super::bid::Bid;
use super::context::DecisionContext;
use super::formulas;
use crate::interval::Interval;
use crate::scenario::Offer;
use crate::state::{Motive, Sweep, Target};

impl DecisionContext<'_> {
    /// The way from the agent's sweep to where it would use a still object, if that is a straight line.
    fn straight_way(&self, offer: &Offer, target: Target) -> Option<(f32, Interval<f32>)> {
        let is_still = matches!(target, Target::Object(_))
            && self.view.sweep_of(target, self.view.horizon()).is_some_and(Sweep::is_still);
        let is_plain = is_still && self.walks_straight() && offer.participants.is_empty();
        let spot = self.view.spot(offer, target).filter(|spot| spot.area == self.here.area);
        spot.filter(|_| is_plain)
            .map(|spot| (self.here.distance(spot), self.sweep.distance_to(spot)))
    }

    /// The metres to the bid's target, if the agent is walking straight at it.
    pub(super) fn straight_approach(&self, bid: &Bid) -> Option<f32> {
        if self.sweep.is_still()
            || self.agent.roam().is_some()
            || bid.wait.is_some()
            || matches!(bid.motive, Motive::Errand(_))
        {
            return None;
        }
        let target = bid.subjects.target;
        let (first, metres) = self.straight_way(&self.view.tables.offers[bid.offer], target)?;
        let is_head_on = first - metres.low >= self.sweep.metres() - 1e-3;
        (is_head_on && first > AT_HAND).then_some(first)
    }

    /// A walker gets nearer to a rival's target only by getting as much nearer to its own. So the
    /// rival's `place` factor, which is that of the nearest point, counts for less against the floor.
    pub(super) fn place_against_floor(&self, bid: &Bid, place_at: impl Fn(f32) -> f32) -> f32 {
        let (place, target) = (bid.factors.place, bid.subjects.target);
        let is_plain = bid.wait.is_none() && bid.lacks.is_none();
        let Some(to_go) = self.metres_to_go.filter(|_| is_plain && !self.has_rivals(bid.offer))
        else {
            return place;
        };
        let Some((first, metres)) = self.straight_way(&self.view.tables.offers[bid.offer], target)
        else {
            return place;
        };
        let own =
            |metres: f32| formulas::remoteness(metres * self.seconds_per_metre, self.walking_cost);
        let walked = (first - metres.low.max(AT_HAND)).clamp(0.0, to_go);
        // The ratio of the two factors is greatest at one end of the approach.
        ((place * own(to_go) / own(to_go - walked)).max(place_at(first)) * 1.001).min(place)
    }
}
