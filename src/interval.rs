//! The range within which a number stays while time passes.

/// From `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval<T = f64> {
    pub low: T,
    pub high: T,
}

/// One end of an [`Interval`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Low,
    High,
}

impl Bound {
    #[inline]
    pub fn opposite(self) -> Self {
        if self == Self::Low { Self::High } else { Self::Low }
    }
}

impl<T: Copy + PartialOrd> Interval<T> {
    #[inline]
    pub fn exactly(value: T) -> Self {
        Self { low: value, high: value }
    }

    #[inline]
    pub fn between(one: T, other: T) -> Self {
        Self::exactly(one).including(other)
    }

    #[inline]
    pub fn including(self, value: T) -> Self {
        Self {
            low: if value < self.low { value } else { self.low },
            high: if value > self.high { value } else { self.high },
        }
    }

    #[inline]
    pub fn get(self, bound: Bound) -> T {
        if bound == Bound::Low { self.low } else { self.high }
    }

    pub fn is_exact(self) -> bool {
        self.low == self.high
    }

    /// Whether all of it is above the line, or none of it is.
    pub fn is_on_one_side_of(self, line: T) -> bool {
        self.low > line || self.high <= line
    }

    pub fn map<U: Copy + PartialOrd>(self, monotonic: impl Fn(T) -> U) -> Interval<U> {
        Interval::between(monotonic(self.low), monotonic(self.high))
    }
}

impl std::ops::Add for Interval {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { low: self.low + other.low, high: self.high + other.high }
    }
}
