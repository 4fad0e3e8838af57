//! Looks for a tuning that meets the expectations, and then for a smaller change that still does.
//!
//! The optimiser is CMA-ES (Hansen and Ostermeier, 2001). It needs no gradient, and copes with the
//! flat stretches and the noise that lives have.

use std::sync::Mutex;

use anyhow::{Result, anyhow};
use cmaes::{CMAESOptions, DVector};
use conatus::tooling::expectations;
use indicatif::ProgressBar;

use super::judge::{Judge, Score};

const POPULATION: usize = 12;
/// The spread of the first tunings, in units of position. Each new start is wider.
const FIRST_SPREAD: f64 = 0.8;
const WIDER: f64 = 1.4;
/// So many generations in a row that come no nearer by this share end a start.
const PATIENCE: usize = 7;
const LEAST_GAIN: f64 = 0.02;
/// What a unit of change adds to the loss, so that a parameter which does not matter stays put.
const CHANGE_COST: f64 = 0.01;
const HALVINGS: usize = 2;

pub struct Search<'a> {
    pub judge: &'a Judge<'a>,
    pub progress: &'a ProgressBar,
    pub tries_left: usize,
    pub starts: u64,
}

fn change(position: &[f64]) -> f64 {
    position.iter().map(|at| at.abs()).sum()
}

fn cost(score: &Score) -> f64 {
    score.loss + CHANGE_COST * change(&score.position)
}

fn is_better(score: &Score, other: &Score) -> bool {
    let order = (score.met.cmp(&other.met)).then(cost(other).total_cmp(&cost(score)));
    // Threads finish in any order, so a tie must not go to the first.
    order.is_gt() || order.is_eq() && score.position < other.position
}

impl Search<'_> {
    /// The best tuning found from `position` on, which is not fit if the tries ran out.
    pub fn find(&mut self, position: Vec<f64>, seeds: u64) -> Result<Score> {
        let mut best = self.judge.score(position.clone(), seeds);
        let mut spread = FIRST_SPREAD / if change(&position) > 0.0 { 4.0 } else { 1.0 };
        while !best.is_fit && self.tries_left > 0 {
            best = self.descend(&position, spread, seeds, best)?;
            spread *= WIDER;
        }
        Ok(best)
    }

    fn descend(&mut self, from: &[f64], spread: f64, seeds: u64, best: Score) -> Result<Score> {
        let (judge, progress, best) = (self.judge, self.progress, Mutex::new(best));
        let objective = |point: &DVector<f64>| {
            let position = judge.dials.iter().zip(point.iter()).map(|(dial, at)| dial.clamp(*at));
            let score = judge.score(position.collect(), seeds);
            let outside: f64 =
                score.position.iter().zip(point.iter()).map(|(a, b)| (a - b).abs()).sum();
            let value = cost(&score) + 0.1 * outside;
            if let Some(mut best) = best.lock().ok().filter(|best| is_better(&score, best)) {
                let all = expectations(judge.scenario).len();
                progress.set_message(format!("the best meets {} of {all}", score.met));
                *best = score;
            }
            progress.inc(1);
            value
        };
        self.starts += 1;
        let options = CMAESOptions::new(from.to_vec(), spread).population_size(POPULATION);
        let optimiser = options.seed(self.starts).build(objective);
        let mut optimiser =
            optimiser.map_err(|error| anyhow!("cannot start the search: {error:?}"))?;
        let (mut nearest, mut stalled) = (f64::INFINITY, 0);
        while self.tries_left > 0
            && stalled < PATIENCE
            && best.lock().is_ok_and(|best| !best.is_fit)
        {
            self.tries_left = self.tries_left.saturating_sub(POPULATION);
            if optimiser.next_parallel().is_some() {
                break;
            }
            let value = optimiser.current_best_individual().map_or(nearest, |best| best.value);
            stalled = if value < nearest * (1.0 - LEAST_GAIN) { 0 } else { stalled + 1 };
            nearest = nearest.min(value);
        }
        drop(optimiser);
        best.into_inner().map_err(|_| anyhow!("the search failed"))
    }

    /// Takes back each change that is not needed, and as much of the others as can be spared.
    pub fn shrink(&self, mut best: Score, seeds: u64) -> Score {
        self.progress.set_message("taking back what is not needed");
        let mut order = Vec::from_iter(0..best.position.len());
        order.sort_by(|a, b| best.position[*a].abs().total_cmp(&best.position[*b].abs()));
        // The margin that it has is kept, or the result would sit on the very edge of a range.
        let (met, most_loss) = (best.met, best.loss + CHANGE_COST);
        let try_at = |best: &mut Score, dial: usize, at: f64| {
            let mut position = best.position.clone();
            position[dial] = at;
            let score = self.judge.score(position, seeds);
            self.progress.tick();
            let is_kept = score.met >= met && score.loss <= most_loss;
            if is_kept {
                *best = score;
            }
            is_kept
        };
        order.retain(|dial| !try_at(&mut best, *dial, 0.0));
        for dial in order.into_iter().rev() {
            let mut too_little = 0.0;
            for _ in 0..HALVINGS {
                let between = (too_little + best.position[dial]) / 2.0;
                if !try_at(&mut best, dial, between) {
                    too_little = between;
                }
            }
        }
        best
    }
}
