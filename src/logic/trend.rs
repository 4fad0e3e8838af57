//! The bounds of a number or a property, and how it changes with time.

use crate::limits;
use crate::time::GameTime;

/// A value is stored as what it would have been at time zero, and so needs no timestamp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trend {
    pub per_second: f64,
    /// Not above `max`.
    pub min: f64,
    pub max: f64,
}

impl Trend {
    pub const NONE: Self = Self { per_second: 0.0, min: -limits::AMOUNT, max: limits::AMOUNT };

    #[inline]
    pub fn read(self, stored: f64, time: GameTime) -> f64 {
        (stored + self.per_second * time).clamp(self.min, self.max)
    }

    pub fn store(self, value: f64, time: GameTime) -> f64 {
        value.clamp(self.min, self.max) - self.per_second * time
    }
}
