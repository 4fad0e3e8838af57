//! A small neural network that is fitted to a designer's examples, the same on every platform.

use crate::random::{Dice, Purpose};

const HIDDEN: usize = 12;
const EPOCHS: usize = 300;
const STEP: f32 = 0.03;
/// Keeps the weights small, so that situations between the examples get a blend of answers.
const WEIGHT_DECAY: f32 = 0.003;

/// A situation, and the position of the output that suits it.
pub(crate) type Example = (Vec<f32>, usize);

/// One hidden layer. Each unit's weights are followed by its bias.
#[derive(Clone, Debug)]
pub(crate) struct Network {
    /// For each input, the middle of the examples' values and the inverse of half their range.
    scales: Vec<(f32, f32)>,
    weights: Vec<f32>,
}

impl Network {
    /// Full-batch Adam (Kingma and Ba, 2015) from fixed first weights, so that chance has no part.
    pub fn fit(inputs: usize, outputs: usize, examples: &[Example]) -> Self {
        let count = HIDDEN * (inputs + 1) + outputs * (HIDDEN + 1);
        let dice = Dice::new(0, Default::default());
        let first = |at| dice.between(Purpose::Weight, at as u32, -0.5, 0.5) as f32;
        let mut network = Self {
            scales: (0..inputs).map(|input| scale(examples.iter().map(|it| it.0[input]))).collect(),
            weights: (0..count).map(first).collect(),
        };
        let (mut moments, mut faded) = (vec![(0.0, 0.0); count], (1.0, 1.0));
        for _ in 0..EPOCHS {
            faded = (faded.0 * 0.9, faded.1 * 0.999);
            let gradient = network.gradient(outputs, examples);
            for ((weight, (mean, square)), slope) in
                network.weights.iter_mut().zip(&mut moments).zip(gradient)
            {
                let slope = slope / examples.len() as f32 + WEIGHT_DECAY * *weight;
                *mean = 0.9 * *mean + 0.1 * slope;
                *square = 0.999 * *square + 0.001 * slope * slope;
                let spread = f32::sqrt(*square / (1.0 - faded.1)) + 1e-8;
                *weight -= STEP * *mean / (1.0 - faded.0) / spread;
            }
        }
        network
    }

    /// Fills `chances`, which add up to one, and returns the hidden layer.
    pub fn judge(&self, situation: &[f32], chances: &mut [f32]) -> [f32; HIDDEN] {
        let (first, second) = self.weights.split_at(self.first_layer());
        let mut hidden = [0.0; HIDDEN];
        for (unit, weights) in hidden.iter_mut().zip(first.chunks(self.scales.len() + 1)) {
            let sum = weighted_sum(weights, self.scaled(situation));
            *unit = sum / (1.0 + sum.abs());
        }
        for (chance, weights) in chances.iter_mut().zip(second.chunks(HIDDEN + 1)) {
            *chance = libm::expf(weighted_sum(weights, hidden.into_iter()).clamp(-30.0, 30.0));
        }
        let total: f32 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= total);
        hidden
    }

    fn first_layer(&self) -> usize {
        HIDDEN * (self.scales.len() + 1)
    }

    /// A value far beyond any example counts as just beyond.
    fn scaled(&self, situation: &[f32]) -> impl Iterator<Item = f32> {
        let pairs = situation.iter().zip(&self.scales);
        pairs.map(|(value, (middle, factor))| ((value - middle) * factor).clamp(-2.0, 2.0))
    }

    /// Of the cross-entropy, summed over the examples.
    fn gradient(&self, outputs: usize, examples: &[Example]) -> Vec<f32> {
        let (mut gradient, mut errors) = (vec![0.0; self.weights.len()], vec![0.0; outputs]);
        let (first, second) = gradient.split_at_mut(self.first_layer());
        for (situation, answer) in examples {
            let hidden = self.judge(situation, &mut errors);
            errors[*answer] -= 1.0;
            let mut blame = [0.0; HIDDEN];
            let weights = self.weights[self.first_layer()..].chunks(HIDDEN + 1);
            for ((slopes, weights), error) in
                second.chunks_mut(HIDDEN + 1).zip(weights).zip(&errors)
            {
                add_scaled(slopes, hidden.into_iter().chain([1.0]), *error);
                add_scaled(&mut blame, weights.iter().copied(), *error);
            }
            for ((slopes, blame), unit) in
                first.chunks_mut(self.scales.len() + 1).zip(blame).zip(hidden)
            {
                let steepness = (1.0 - unit.abs()) * (1.0 - unit.abs());
                add_scaled(slopes, self.scaled(situation).chain([1.0]), blame * steepness);
            }
        }
        gradient
    }
}

fn scale(values: impl Iterator<Item = f32>) -> (f32, f32) {
    let (low, high) =
        values.fold((f32::MAX, f32::MIN), |(low, high), it| (it.min(low), it.max(high)));
    ((low + high) / 2.0, if high - low > 1e-6 { 2.0 / (high - low) } else { 0.0 })
}

fn weighted_sum(weights: &[f32], values: impl Iterator<Item = f32>) -> f32 {
    weights.iter().zip(values.chain([1.0])).map(|(weight, value)| weight * value).sum()
}

fn add_scaled(sums: &mut [f32], values: impl Iterator<Item = f32>, factor: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The built-in examples, each answer being the position of its interaction.
    fn built_in() -> (usize, usize, Vec<Example>) {
        let file: toml::Table =
            include_str!("../scenarios/built-in/company.conatus.toml").parse().unwrap();
        let [inputs, lists] =
            ["inputs", "examples"].map(|it| file["social"][it].as_table().unwrap());
        let mut examples = Vec::new();
        for (answer, list) in lists.values().enumerate() {
            for example in list.as_array().unwrap() {
                let value =
                    |name| example.get(name).map_or(0.0, |it| it.as_float().unwrap() as f32);
                examples.push((inputs.keys().map(value).collect(), answer));
            }
        }
        (inputs.len(), lists.len(), examples)
    }

    #[test]
    fn most_examples_that_it_was_not_fitted_to_get_their_own_answer() {
        const FOLDS: usize = 10;
        let (inputs, outputs, examples) = built_in();
        let (mut right, mut chances) = (0, vec![0.0; outputs]);
        for fold in 0..FOLDS {
            let mut taught = examples.clone();
            let mut positions = 0..;
            let held_out: Vec<_> =
                taught.extract_if(.., |_| positions.next().unwrap() % FOLDS == fold).collect();
            let network = Network::fit(inputs, outputs, &taught);
            for (situation, answer) in held_out {
                network.judge(&situation, &mut chances);
                right += usize::from(chances.iter().all(|it| *it <= chances[answer]));
            }
        }
        println!("{right} of {} held-out examples", examples.len());
        assert!(right * 100 >= examples.len() * 85);
    }
}
