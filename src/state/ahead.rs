//! How the world will move on during a [`Forecast`](super::Forecast), if nobody changes it.
//!
//! Outside a forecast the stretch of time is empty, and watching or assuming does nothing.

use super::{Agent, Channel, Party, Target, Topic, WorldRef};
use crate::geometry::{Location, Vec3};
use crate::ids::StockId;
use crate::interval::{Bound, Interval};
use crate::time::{Beat, GameTime};

/// The straight segment that something covers during a stretch of time.
#[derive(Clone, Copy)]
pub(crate) struct Sweep {
    pub from: Location,
    pub to: Vec3,
}

impl Sweep {
    #[inline]
    pub fn at(location: Location) -> Self {
        Self { from: location, to: location.position }
    }

    #[inline]
    pub fn is_still(self) -> bool {
        self.from.position == self.to
    }

    #[inline]
    pub fn metres(self) -> f32 {
        self.from.position.distance(self.to)
    }

    pub fn end(self) -> Location {
        Location::new(self.from.area, self.to)
    }

    /// The least and the most metres from the segment to the point; infinite in another area.
    #[inline]
    pub fn distance_to(self, point: Location) -> Interval<f32> {
        let metres = Interval::exactly(self.from.distance(point));
        if self.is_still() || self.from.area != point.area {
            return metres;
        }
        let nearest = point.position.distance_to_segment(self.from.position, self.to);
        metres.including(self.to.distance(point.position)).including(nearest)
    }

    /// One bound of [`distance_to`](Self::distance_to), for a point in the same area.
    #[inline]
    pub fn bound_of_distance(self, point: Vec3, bound: Bound) -> f32 {
        match bound {
            _ if self.is_still() => self.to.distance(point),
            Bound::Low => point.distance_to_segment(self.from.position, self.to),
            Bound::High => self.from.position.distance(point).max(self.to.distance(point)),
        }
    }

    /// Bounds on the distance between two movers. Either may stop anywhere on its segment.
    pub fn distance_from(self, other: Self) -> Interval<f32> {
        let (still, moving) = if self.is_still() { (self, other) } else { (other, self) };
        let (Interval { low, high }, slack) = (moving.distance_to(still.from), still.metres());
        Interval { low: (low - slack).max(0.0), high: high + slack }
    }
}

impl WorldRef<'_> {
    #[inline]
    pub fn is_forecast(self) -> bool {
        self.forecast.is_some()
    }

    /// The last beat of the forecast or, outside a forecast, the current beat.
    #[inline]
    pub fn horizon(self) -> Beat {
        self.forecast.map_or(self.state.clock.beat, |forecast| forecast.end())
    }

    /// Whether the most or the least that a bid can be is wanted.
    #[inline]
    pub fn bound(self) -> Bound {
        self.forecast.map_or(Bound::High, |forecast| forecast.bound())
    }

    #[inline]
    pub fn time_at(self, beat: Beat) -> GameTime {
        if beat == self.state.clock.beat { self.now() } else { self.state.clock.time_at(beat) }
    }

    /// `decide_every` in game seconds.
    pub fn seconds_between_turns(self) -> f64 {
        self.state.clock.game_seconds(self.state.agenda.interval())
    }

    /// From now until the horizon.
    #[inline]
    pub fn times(self) -> Interval<GameTime> {
        Interval { low: self.now(), high: self.time_at(self.horizon()) }
    }

    #[inline]
    pub fn watch(self, topic: impl FnOnce() -> Topic) {
        if let Some(forecast) = self.forecast {
            forecast.watch(topic());
        }
    }

    #[inline]
    pub fn watch_near(self, channel: Channel, at: Location, metres: f32) {
        if let Some(forecast) = self.forecast {
            Topic::near(channel, at, metres).for_each(|topic| forecast.watch(topic));
        }
    }

    /// An agent need not watch itself, since every change to it disturbs it.
    #[inline]
    pub fn watch_party(self, party: Party) {
        if self.forecast.is_some_and(|forecast| party != forecast.agent.into()) {
            self.watch(|| Topic::thing(party));
        }
    }

    /// Also watches the carrier of a carried object.
    #[inline]
    pub fn watch_target(self, target: Target) {
        match target {
            _ if !self.is_forecast() => {}
            Target::Nothing | Target::Point(_) => {}
            Target::Agent(agent) => self.watch_party(agent.into()),
            Target::Danger(_) => self.watch(|| Topic::thing(target)),
            Target::Object(object) => {
                self.watch_party(object.into());
                let carrier = self.state.objects.get(object).and_then(|object| object.carrier);
                carrier.inspect(|carrier| self.watch_party((*carrier).into()));
            }
        }
    }

    /// Watches for a stock to fall to `enough`. With over twice that much, it is enough to watch
    /// the party, which is notified by the time that the stock has halved.
    #[inline]
    pub fn watch_stock(self, party: Party, id: StockId, enough: f64) {
        if self.is_forecast() {
            let stock = self.state.stocks(party).and_then(|stocks| stocks.get(id));
            if stock.is_some_and(|stock| stock.free(self.now()) > 2.0 * enough) {
                self.watch_party(party);
            } else if self.forecast.is_some_and(|forecast| party != forecast.agent.into()) {
                self.watch(|| Topic::stocks(party));
            }
        }
    }

    /// Ends the forecast before the first turn at which `holds_until` is false.
    #[inline]
    pub fn assume(self, holds_until: impl Fn(Beat) -> bool) {
        if let Some(forecast) = self.forecast {
            forecast.assume(&holds_until);
        }
    }

    /// Returns the answer at the current beat, and ends the forecast before the answer changes.
    /// Once changed, the answer must not change back.
    #[inline]
    pub fn steadily<T: PartialEq + Copy>(self, answer_at: impl Fn(Beat) -> T) -> T {
        let answer = answer_at(self.state.clock.beat);
        self.assume(|end| answer_at(end) == answer);
        answer
    }

    #[inline]
    pub fn is_before(self, time: GameTime) -> bool {
        self.steadily(|beat| self.time_at(beat) < time)
    }

    /// Ends the forecast at once, because what was just read can change at any moment.
    pub fn cannot_foresee(self) {
        self.assume(|_| false);
    }

    #[inline]
    pub fn sweep(self, agent: &Agent, end: Beat) -> Sweep {
        let from = agent.motion.location(self.state.clock.beat);
        if end == self.state.clock.beat {
            return Sweep::at(from);
        }
        Sweep { from, to: agent.motion.location(end).position }
    }

    /// None for `Nothing`, and for what is gone.
    pub fn sweep_of(self, target: Target, end: Beat) -> Option<Sweep> {
        let walker = match target {
            Target::Agent(agent) => Some(agent),
            Target::Object(object) => self.state.objects.get(object)?.carrier,
            _ => None,
        };
        match walker {
            Some(agent) => Some(self.sweep(self.state.agents.get(agent)?, end)),
            None => self.locate(target).map(Sweep::at),
        }
    }
}
