//! How far an agent has to go to carry out an offer.

use super::context::DecisionContext;
use crate::geometry::Location;
use crate::interval::{Bound, Interval};
use crate::scenario::Offer;
use crate::space::Traveller;
use crate::state::{Rank, Reason, Subjects, WorldRef};

/// Metres that rounding may add to a route or take off it.
const ROUNDING: f32 = 1e-3;
/// A route that leads deeper into a danger counts as this much longer, so that any other is preferred.
pub(super) const DESPERATE_METRES: f32 = 1000.0;

impl DecisionContext<'_> {
    /// Metres to the spot, by way of the participants that are yet to be visited.
    #[inline]
    pub(super) fn journey(
        &self,
        offer: &Offer,
        subjects: &Subjects,
        first_stop: usize,
        spot: Option<Location>,
        rank: Rank,
    ) -> Result<Interval<f32>, Reason> {
        let reckless = WorldRef::is_reckless(rank, subjects.target);
        let (mut from, mut total) = (None, Interval::exactly(0.0));
        let mut go_to = |stop: Location| {
            let leg = self.metres(from.replace(stop), stop, reckless)?;
            total = Interval { low: total.low + leg.low, high: total.high + leg.high };
            Ok(())
        };
        let parts = offer.participants.iter().zip(subjects.participants).skip(first_stop);
        for (_, participant) in parts.filter(|(part, _)| part.visit) {
            let stop = self.view.participant_spot(participant).ok_or(Reason::TargetGone)?;
            self.check_danger(Some(stop).filter(|_| !reckless))?;
            go_to(stop)?;
        }
        spot.map_or(Ok(()), go_to)?;
        Ok(total)
    }

    /// No route to `to` is shorter than this at any time of a forecast. It takes no search.
    pub(super) fn least_metres(&self, to: Location) -> f32 {
        let (map, doors) = (&self.view.state.map, self.view.state.map.doors());
        let [from, to] = [self.here, to].map(|at| doors.outdoors(at));
        if from.area != to.area {
            return 0.0;
        }
        let saved = map.ground(from.area).short_cut + doors.spread(from.area);
        (from.distance(to) - saved - self.sweep.metres() - ROUNDING).max(0.0)
    }

    /// The length of the route from `from`, or else from where the agent is.
    #[inline]
    pub(super) fn metres(
        &self,
        from: Option<Location>,
        to: Location,
        reckless: bool,
    ) -> Result<Interval<f32>, Reason> {
        let start = from.unwrap_or(self.here);
        let is_straight =
            self.walks_straight() && start.area == self.here.area && to.area == start.area;
        match from {
            None if is_straight => Ok(self.sweep.distance_to(to)),
            Some(from) if is_straight => Ok(Interval::exactly(from.distance(to))),
            None if !self.sweep.is_still() => self.metres_while_walking(to, reckless),
            _ => self.route_length(start, from.is_none(), to, reckless).map(Interval::exactly),
        }
    }

    /// A route grows or shrinks by no more than the agent walks, so the routes from the start and
    /// from the end of the walk bound its length.
    fn metres_while_walking(&self, to: Location, reckless: bool) -> Result<Interval<f32>, Reason> {
        let is_rough = to != self.agent.motion.way.goal
            && !self.view.state.map.has_smooth_routes(self.here.area);
        if is_rough || !self.agent.extras().known_dangers.is_empty() {
            // A way round a danger, or over mixed ground, can change sides at any step.
            self.view.cannot_foresee();
        }
        let first = self.route_length(self.here, true, to, reckless)?;
        let last = self.route_length(self.sweep.end(), true, to, reckless)?;
        let (middle, slack) = (first.midpoint(last), self.sweep.metres() / 2.0 + ROUNDING);
        // The low bound is for the route that the agent is following, which does not grow.
        let high = if self.view.bound() == Bound::Low { first.max(last) } else { middle + slack };
        Ok(Interval { low: (middle - slack).max(0.0), high })
    }

    fn route_length(
        &self,
        from: Location,
        is_on_own_path: bool,
        to: Location,
        reckless: bool,
    ) -> Result<f32, Reason> {
        if from == to {
            return Ok(0.0);
        }
        let traveller = match is_on_own_path {
            true => self.view.walker(self.handle, reckless, from),
            false => {
                Traveller { from, on_path: None, ..self.view.traveller(self.handle, reckless) }
            }
        };
        let route = self.view.route(&traveller, to)?;
        Ok(route.metres + if route.is_desperate { DESPERATE_METRES } else { 0.0 })
    }

    /// Ends the forecast before the nearest waypoint changes. Off the paths a route starts at that
    /// waypoint, so the route's length would jump.
    pub(super) fn assume_smooth_routes(&self) {
        let view = self.view;
        if !self.ground.is_open && self.ground.mouths.is_some() {
            // The ceilings allow for the short cuts that there are now.
            view.watch_ground(self.here.area);
        }
        if !self.sweep.is_still() && !self.ground.is_open && self.agent.motion.on_path.is_none() {
            view.steadily(|beat| view.state.map.nearest_waypoint(self.agent.motion.location(beat)));
        }
    }
}
