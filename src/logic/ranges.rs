//! The values that a formula can take in any world.
//!
//! No range depends on a parameter, such as a stock's `max`, so tuning never makes a phrase wrong.

use super::{Formula, Operator, Reading, Scope, Variable};
use crate::interval::Interval;
use crate::limits::AMOUNT;
use crate::time::DAY;

/// The clock turns to 00:00 before it shows 24:00.
const LAST_MOMENT: f64 = DAY - 1e-6;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct ValueRange {
    pub low: f64,
    pub high: f64,
    pub is_whole: bool,
}

impl ValueRange {
    const ANY: Self = Self::new(-AMOUNT, AMOUNT);

    const fn new(low: f64, high: f64) -> Self {
        Self { low, high, is_whole: false }
    }

    pub fn of_reading(reading: Reading, scope: Scope) -> Self {
        match reading {
            Reading::Variable(Variable::Emotion(_, emotion)) | Reading::Nearby(emotion) => {
                Self::new(if scope.signed_emotions.contains(&emotion) { -1.0 } else { 0.0 }, 1.0)
            }
            Reading::Variable(Variable::Need(..)) => Self::new(0.0, 1.0),
            Reading::Variable(Variable::Relationship(..) | Variable::Standing(..)) => {
                Self::new(-1.0, 1.0)
            }
            Reading::Variable(Variable::Stock(..)) | Reading::Elapsed | Reading::Distance(_) => {
                Self::new(0.0, AMOUNT)
            }
            Reading::Variable(_) => Self::ANY,
            Reading::Count(_) | Reading::Dangers(_) | Reading::Users(_) | Reading::Waiting(_) => {
                Self { is_whole: true, ..Self::new(0.0, AMOUNT) }
            }
            Reading::Roll(_) | Reading::Awareness(_) => Self::new(0.0, 1.0),
            Reading::TimeOfDay => Self::new(0.0, LAST_MOMENT),
            Reading::Day => Self { is_whole: true, ..Self::new(1.0, AMOUNT) },
            Reading::Date => {
                let longest = scope.seasons.iter().map(|(_, days)| *days).max().unwrap_or(1);
                Self { is_whole: true, ..Self::new(1.0, longest.into()) }
            }
            Reading::Trust(_) => Self { is_whole: true, ..Self::new(0.0, 7.0) },
        }
    }

    /// It may be wider than the truth, but never narrower.
    pub fn of(formula: &Formula, scope: Scope) -> Self {
        match formula {
            Formula::Constant(value) => Self::new(*value, *value),
            Formula::Read(reading) => Self::of_reading(*reading, scope),
            Formula::Truth(_) => Self::new(0.0, 1.0),
            Formula::Call(function, input) => {
                let Self { low, high, .. } = Self::of(input, scope);
                let Interval { low, high } = function.interval(Interval { low, high });
                Self::new(low, high)
            }
            Formula::Curve(..) => Self::ANY,
            Formula::Apply(operator, sides) => {
                Self::of(&sides[0], scope).apply(*operator, Self::of(&sides[1], scope))
            }
        }
    }

    fn apply(self, operator: Operator, other: Self) -> Self {
        if operator == Operator::Divide && other.includes(0.0) {
            return Self::ANY;
        }
        if operator == Operator::Remainder {
            return Self::new(0.0, other.low.abs().max(other.high.abs()));
        }
        let corners = [self.low, self.high]
            .map(|left| [other.low, other.high].map(|right| operator.apply(left, right)));
        let corners = corners.into_iter().flatten();
        Self::new(corners.clone().fold(AMOUNT, f64::min), corners.fold(-AMOUNT, f64::max))
    }

    pub fn includes(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// Words that follow "is" in a message.
    pub fn describe(self) -> String {
        let Self { low, high, is_whole } = self;
        let brief = |value: f64| (value * 1e4).round() / 1e4;
        let sort = if is_whole { "a whole number, " } else { "" };
        match (brief(low), brief(high)) {
            _ if high == LAST_MOMENT => "a time of day, from 00:00 up to 24:00".into(),
            (low, high) if low == high => format!("always {low}"),
            (low, high) if high > 1e9 => format!("{sort}{low} or more"),
            (low, high) if low < -1e9 => format!("{high} or less"),
            (low, high) => format!("{sort}from {low} to {high}"),
        }
    }
}

impl Formula {
    /// Its value, if it reads nothing.
    pub(super) fn constant(&self) -> Option<f64> {
        self.value_given(&|_| None)
    }

    /// Its value, if `known` has one for everything that it reads.
    pub fn value_given(&self, known: &impl Fn(Reading) -> Option<f64>) -> Option<f64> {
        match self {
            Self::Constant(value) => Some(*value),
            Self::Read(reading) => known(*reading),
            Self::Truth(_) | Self::Curve(..) => None,
            Self::Call(function, input) => Some(function.apply(input.value_given(known)?)),
            Self::Apply(operator, sides) => {
                Some(operator.apply(sides[0].value_given(known)?, sides[1].value_given(known)?))
            }
        }
    }

    /// Its value if every name, curve and condition came to `each`, and every roll to the middle.
    pub fn guess(&self, each: f64) -> f64 {
        match self {
            Self::Constant(value) => *value,
            Self::Read(Reading::Roll(_)) => 0.5,
            Self::Read(_) | Self::Truth(_) | Self::Curve(..) => each,
            Self::Call(function, input) => function.apply(input.guess(each)),
            Self::Apply(operator, sides) => {
                operator.apply(sides[0].guess(each), sides[1].guess(each))
            }
        }
    }
}
