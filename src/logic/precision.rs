//! Compares numbers as the designer wrote them, in spite of rounding.
//!
//! Needs and emotions are single precision, so a level set to 0.3 is not quite `0.3`, and neither
//! is `0.1 + 0.2`. Each value therefore carries the most that rounding can have moved it, and two
//! values that close are equal. Whole amounts are never rounded, and so are compared exactly.

use std::cmp::Ordering;

use super::{Formula, Operator, Reading, Situation};

const SINGLE_ROUNDING: f64 = f32::EPSILON as f64 / 2.0;

#[derive(Clone, Copy)]
pub(super) struct Rounded {
    value: f64,
    error: f64,
}

impl Rounded {
    #[inline]
    pub fn new(value: f64) -> Self {
        Self::within(value, f64::EPSILON)
    }

    /// A value that is exact if it is whole, and else may be off by this share of itself.
    #[inline]
    pub fn within(value: f64, share: f64) -> Self {
        let is_whole = value == value as i64 as f64;
        Self { value, error: if is_whole { 0.0 } else { value.abs() * share } }
    }

    /// Gives the reverse answer when the two change places.
    #[inline]
    pub fn order(self, other: Self) -> Ordering {
        if self.value == other.value || (self.value - other.value).abs() <= self.error + other.error
        {
            Ordering::Equal
        } else {
            self.value.total_cmp(&other.value)
        }
    }

    /// Whether it lies from `from` up to, and not including, `to`. Reversed bounds wrap.
    pub fn is_between(self, from: Self, to: Self) -> bool {
        let (has_begun, has_ended) = (self.order(from).is_ge(), self.order(to).is_ge());
        if from.order(to).is_le() { has_begun && !has_ended } else { has_begun || !has_ended }
    }

    fn apply(self, operator: Operator, other: Self) -> Self {
        let result = Self::new(operator.apply(self.value, other.value));
        let inherited = match operator {
            Operator::Add | Operator::Subtract | Operator::Remainder => self.error + other.error,
            Operator::Multiply => self.error * other.value.abs() + other.error * self.value.abs(),
            Operator::Divide if other.value == 0.0 => 0.0,
            Operator::Divide => (self.error + other.error * result.value.abs()) / other.value.abs(),
            Operator::Min | Operator::Max if result.value == self.value => self.error,
            Operator::Min | Operator::Max => other.error,
        };
        Self { error: result.error + inherited, ..result }
    }
}

impl Formula {
    pub(super) fn rounded(&self, situation: &impl Situation) -> Rounded {
        match self {
            Self::Apply(operator, sides) => {
                sides[0].rounded(situation).apply(*operator, sides[1].rounded(situation))
            }
            Self::Read(
                reading @ (Reading::Variable(_) | Reading::Nearby(_) | Reading::Distance(_)),
            ) => {
                // This goes by the value, since a number can hold a copy of a need.
                let value = situation.read(*reading);
                let is_single = value == f64::from(value as f32);
                Rounded::within(value, if is_single { SINGLE_ROUNDING } else { f64::EPSILON })
            }
            _ => Rounded::new(self.value(situation)),
        }
    }
}
