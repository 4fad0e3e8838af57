//! What a number may be, and how it may be written.

use serde::Serialize;

use super::Node;
use super::document::Value;
use crate::limits;
use crate::logic::quantity;
use crate::time::DAY;

/// The least that counts as above zero. Rates made from it are still above zero in an `f32`.
const TINY: f64 = 1e-9;

/// How a number is written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it")]
pub enum Unit {
    Plain,
    Whole,
    Seconds,
    SecondsOrNever,
    TimeOfDay,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::scenario) struct Bounds {
    pub low: f64,
    pub high: f64,
    pub unit: Unit,
    /// It is per second, and can also be written as `"10 per day"`.
    pub is_rate: bool,
}

impl Bounds {
    pub const SHARE: Self = Self::new(0.0, 1.0);
    pub const LIKE: Self = Self::new(-1.0, 1.0);
    pub const FACTOR: Self = Self::new(0.0, 1e6);
    pub const NUMBER: Self = Self::new(-limits::AMOUNT, limits::AMOUNT);
    pub const AMOUNT: Self = Self::new(0.0, limits::AMOUNT);
    pub const METRES: Self = Self::new(0.0, limits::METRES as f64);
    pub const COORDINATE: Self = Self::new(-limits::METRES as f64, limits::METRES as f64);
    pub const COUNT: Self = Self::new(1.0, limits::THINGS as f64).whole();
    pub const DURATION: Self =
        Self { unit: Unit::Seconds, ..Self::new(0.0, limits::DURATION_SECONDS) };
    /// A duration that cannot be zero.
    pub const PERIOD: Self = Self::DURATION.at_least(0.001);
    pub const PERIOD_OR_NEVER: Self = Self { unit: Unit::SecondsOrNever, ..Self::PERIOD };
    pub const TIME_OF_DAY: Self = Self { unit: Unit::TimeOfDay, ..Self::new(0.0, DAY) };

    pub const fn new(low: f64, high: f64) -> Self {
        Self { low, high, unit: Unit::Plain, is_rate: false }
    }

    pub const fn at_least(self, low: f64) -> Self {
        Self { low, ..self }
    }

    pub const fn at_most(self, high: f64) -> Self {
        Self { high, ..self }
    }

    pub const fn above_zero(self) -> Self {
        self.at_least(TINY)
    }

    pub const fn per_second(self) -> Self {
        Self { is_rate: true, ..self }
    }

    pub const fn whole(self) -> Self {
        Self { unit: Unit::Whole, ..self }
    }

    /// The number in `node`, or what is wrong with it as the value of `key`.
    pub(super) fn read(self, key: &str, node: &Node, tuned: bool) -> Result<f64, String> {
        let text = node.text().map(str::trim);
        let duration = || node.number().or_else(|| quantity::duration(text?));
        let (number, wanted) = match self.unit {
            Unit::Plain if self.is_rate => (
                node.number().or_else(|| quantity::rate(text?)),
                r#"a number for each second, or a rate such as "10 per day""#,
            ),
            Unit::Plain => (node.number(), "a number"),
            Unit::Whole => (node.number(), "a whole number"),
            Unit::Seconds => (duration(), r#"a duration such as "15s" or "1h 30m""#),
            Unit::SecondsOrNever if node.is_keyword("never") => return Ok(f64::INFINITY),
            Unit::SecondsOrNever => (duration(), r#"a duration such as "1h 30m", or "never""#),
            Unit::TimeOfDay => {
                let seconds = match &node.value {
                    Value::Moment(moment) => quantity::time_of_day(&moment.to_string()),
                    // A designer's `start = 8` does not mean eight seconds past midnight.
                    _ => text.and_then(quantity::time_of_day).or(node.number().filter(|_| tuned)),
                };
                (seconds, r#"a time of day such as "08:00" or "8pm""#)
            }
        };
        self.check(key, number.ok_or_else(|| node.mismatch(wanted))?)
    }

    fn check(self, key: &str, number: f64) -> Result<f64, String> {
        let Self { low, high, unit, .. } = self;
        let seconds = if matches!(unit, Unit::Plain | Unit::Whole) { "" } else { " seconds" };
        let rule = if !number.is_finite() {
            "a finite number".into()
        } else if number <= 0.0 && 0.0 < low && low < 1.0 {
            "above 0".into()
        } else if number < low && high > 1000.0 {
            format!("at least {low}{seconds}")
        } else if number < low || number > high {
            format!("from {low} to {high}{seconds}")
        } else if unit == Unit::Whole && number.fract() != 0.0 {
            "a whole number".into()
        } else {
            // Adding zero turns -0 into 0.
            return Ok(number + 0.0);
        };
        Err(format!("`{key}` must be {rule}"))
    }
}
