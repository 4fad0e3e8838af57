//! What a formula can come to, and whether a comparison can turn, while its readings vary.

use super::tree::{Condition, Formula, Function, Operator, Reading, Situation};
use crate::interval::Interval;
use crate::limits;
use crate::time::DAY;

/// Sides that differ by less than this share may be taken as equal: see `precision`.
const MARGIN: f64 = 1e-6;

impl Formula {
    /// A condition within it counts as it is now, so the situation must see that it does not turn.
    pub fn interval(
        &self,
        situation: &impl Situation,
        readings: &impl Fn(Reading) -> Interval,
    ) -> Interval {
        match self {
            Self::Read(reading) => readings(*reading),
            Self::Apply(operator, sides) => {
                let [left, right] = sides.each_ref().map(|side| side.interval(situation, readings));
                operator.interval(left, right)
            }
            Self::Call(function, input) => function.interval(input.interval(situation, readings)),
            Self::Curve(curve, input) => {
                situation.curve(*curve).over(input.interval(situation, readings))
            }
            Self::Constant(_) | Self::Truth(_) => Interval::exactly(self.value(situation)),
        }
    }
}

impl Function {
    pub(super) fn interval(self, input: Interval) -> Interval {
        let ends = Interval::between(self.apply(input.low), self.apply(input.high));
        // `abs` turns at zero.
        if input.low < 0.0 && input.high > 0.0 { ends.including(0.0) } else { ends }
    }
}

impl Operator {
    fn interval(self, left: Interval, right: Interval) -> Interval {
        if self == Self::Divide && !right.is_exact() && right.low <= 0.0 && right.high >= 0.0 {
            return Interval::between(-limits::AMOUNT, limits::AMOUNT);
        }
        let turns = |value: f64| value.div_euclid(right.low);
        let wraps = || !right.is_exact() || !left.is_exact() && turns(left.low) != turns(left.high);
        if self == Self::Remainder && wraps() {
            return Interval::between(0.0, right.low.abs().max(right.high.abs()));
        }
        // Each operator is monotonic in each side, so the extremes are at the corners.
        Interval::between(self.apply(left.low, right.low), self.apply(left.low, right.high))
            .including(self.apply(left.high, right.low))
            .including(self.apply(left.high, right.high))
    }
}

impl Condition {
    /// Whether a comparison is sure to keep its truth. Other conditions compare no numbers.
    pub fn is_steady(
        &self,
        situation: &impl Situation,
        readings: &impl Fn(Reading) -> Interval,
    ) -> bool {
        let interval = |formula: &Formula| formula.interval(situation, readings);
        match self {
            Self::Compare(left, _, right) => keep_their_order(interval(left), interval(right)),
            Self::Between(value, from, to) => {
                let [value, from, to] = [value, from, to].map(interval);
                [(value, from), (value, to), (from, to)]
                    .into_iter()
                    .all(|(one, other)| keep_their_order(one, other))
            }
            Self::During(time, from, to) => {
                let time = interval(time);
                let is_passed = |end: Interval| {
                    !end.is_exact() || (end.low - time.low).rem_euclid(DAY) < time.high - time.low
                };
                let is_reached = |end: Interval| (end.low - time.high).rem_euclid(DAY) == 0.0;
                ![from, to].map(interval).into_iter().any(|end| is_passed(end) || is_reached(end))
            }
            _ => true,
        }
    }
}

fn keep_their_order(one: Interval, other: Interval) -> bool {
    let is_below = |low: f64, high: f64| high - low > MARGIN * low.abs().max(high.abs());
    one.is_exact() && other.is_exact()
        || is_below(one.high, other.low)
        || is_below(other.high, one.low)
}
