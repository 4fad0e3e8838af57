//! Response curves, which turn one number into another.

use crate::interval::Interval;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Linear,
    Power {
        exponent: f64,
    },
    Logistic {
        steepness: f64,
        midpoint: f64,
    },
    /// At least two, by rising input, joined by straight lines.
    Points(Vec<[f64; 2]>),
}

/// It is flat beyond the ends of its input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Curve {
    pub shape: Shape,
    /// The first is below the second.
    pub input: [f64; 2],
    /// The values at those two. Points have their own.
    pub output: [f64; 2],
}

impl Curve {
    pub fn at(&self, input: f64) -> f64 {
        let [from, to] = self.input;
        let input = input.clamp(from, to);
        let along = (input - from) / (to - from);
        let share = match self.shape {
            Shape::Linear => along,
            Shape::Power { exponent } => libm::pow(along, exponent),
            Shape::Logistic { steepness, midpoint } => {
                let rise = |along: f64| 1.0 / (1.0 + libm::exp(steepness * (midpoint - along)));
                // Stretched, so that it meets both ends of the output.
                (rise(along) - rise(0.0)) / (rise(1.0) - rise(0.0))
            }
            Shape::Points(ref points) => {
                let next = points.partition_point(|point| point[0] < input).max(1);
                let ([left, low], [right, high]) = (points[next - 1], points[next]);
                return low + (high - low) * (input - left) / (right - left);
            }
        };
        self.output[0] + (self.output[1] - self.output[0]) * share
    }

    /// The least and the most that it gives for these inputs.
    pub fn over(&self, inputs: Interval) -> Interval {
        let ends = Interval::between(self.at(inputs.low), self.at(inputs.high));
        let Shape::Points(points) = &self.shape else { return ends };
        let inner = points.iter().filter(|point| inputs.low < point[0] && point[0] < inputs.high);
        inner.fold(ends, |all, point| all.including(point[1]))
    }
}
