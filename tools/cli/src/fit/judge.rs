//! Says how far a tuning is from meeting the expectations.

use std::collections::HashMap;
use std::sync::Mutex;

use anyhow::Result;
use conatus::tooling::{Expectation, Measure, expectations};
use conatus::{Scenario, World};
use rayon::prelude::*;

use super::dial::Dial;
use crate::args::Trials;
use crate::expectations::{is_met, miss};
use crate::setup;
use crate::trial::Measures;

/// The search aims this share of a range inside its ends, so that other seeds fall within it too.
const MARGIN: f64 = 0.15;
/// A miss of this much in a share counts as much as a count that is out by a factor of e.
const SHARE_MISS: f64 = 0.25;
/// For a tuning that cannot be loaded or run.
const HOPELESS: f64 = 100.0;
/// A world that decides this many times as often as at the start is thrashing, and is given up.
const MOST_EFFORT: u64 = 20;
const LEAST_DECISIONS: u64 = 1_000_000;

pub struct Judge<'a> {
    pub scenario: &'a Scenario,
    pub dials: &'a [Dial],
    trials: &'a Trials,
    most_decisions: u64,
    known: Mutex<HashMap<Run, Option<Measures>>>,
}

/// The bits of the values, and the seed.
type Run = (Vec<u64>, u64);

#[derive(Clone)]
pub struct Score {
    pub position: Vec<f64>,
    /// How many expectations are met in every seed that was run.
    pub met: usize,
    /// All are met, in all seeds.
    pub is_fit: bool,
    /// How far it is from the inner part of the ranges.
    pub loss: f64,
}

impl<'a> Judge<'a> {
    pub fn new(
        scenario: &'a Scenario,
        dials: &'a [Dial],
        trials: &'a Trials,
    ) -> Result<(Self, Measures)> {
        let mut world = trials.world(scenario, 0)?;
        let measures = trials.measure(&mut world, |_| true)?.unwrap_or_default();
        let most_decisions = (MOST_EFFORT * world.counters().decisions).max(LEAST_DECISIONS);
        Ok((Self { scenario, dials, trials, most_decisions, known: Mutex::default() }, measures))
    }

    /// The parameters that differ from the scenario's, with their values.
    pub fn changes(&self, position: &[f64]) -> Vec<(&'a Dial, f64)> {
        let values = self.dials.iter().zip(position).map(|(dial, at)| (dial, dial.value(*at)));
        values.filter(|(dial, value)| *value != dial.written).collect()
    }

    /// The other seeds are run only if the first meets everything, which few tunings do.
    pub fn score(&self, position: Vec<f64>, seeds: u64) -> Score {
        let all = expectations(self.scenario);
        let met_in = |runs: &[Option<Measures>]| {
            let is_met_in = |at: usize, run: &Option<Measures>| {
                run.as_ref().is_some_and(|run| is_met(&all[at], run[at]))
            };
            (0..all.len()).filter(|at| runs.iter().all(|run| is_met_in(*at, run))).count()
        };
        let mut runs = vec![self.measures(&position, 0)];
        if met_in(&runs) == all.len() {
            runs.par_extend((1..seeds).into_par_iter().map(|seed| self.measures(&position, seed)));
        }
        let loss_in = |run: &Option<Measures>| {
            run.as_ref().map_or(HOPELESS, |run| {
                all.iter().zip(run).map(|(it, value)| loss(it, *value)).sum()
            })
        };
        let (met, loss) =
            (met_in(&runs), runs.iter().map(loss_in).sum::<f64>() / runs.len() as f64);
        Score { position, met, is_fit: met == all.len(), loss }
    }

    fn measures(&self, position: &[f64], seed: u64) -> Option<Measures> {
        let values = self.dials.iter().zip(position).map(|(dial, at)| dial.value(*at).to_bits());
        let key = (values.collect(), seed);
        if let Some(known) = self.known.lock().ok()?.get(&key) {
            return known.clone();
        }
        let run = || {
            let settings =
                self.changes(position).into_iter().map(|(dial, value)| (dial.path.clone(), value));
            let scenario = setup::tuned(self.scenario.clone(), &Vec::from_iter(settings)).ok()?;
            let is_calm = |world: &World| world.counters().decisions <= self.most_decisions;
            self.trials.measure(&mut self.trials.world(&scenario, seed).ok()?, is_calm).ok()?
        };
        let measures = run();
        self.known.lock().ok()?.insert(key, measures.clone());
        measures
    }

    /// Whether any tuning that was tried met this expectation, with or without the others.
    pub fn was_ever_met(&self, at: usize) -> bool {
        let expectation = &expectations(self.scenario)[at];
        let known = self.known.lock();
        known.is_ok_and(|known| known.values().flatten().any(|run| is_met(expectation, run[at])))
    }
}

fn loss(expectation: &Expectation, value: Option<f64>) -> f64 {
    let (Some(value), [low, high]) = (value, expectation.range) else { return HOPELESS };
    let top = match expectation.measure {
        Measure::Share => 1.0,
        Measure::HoursADay => expectation.length / 3600.0,
        Measure::TimesADay => f64::INFINITY,
    };
    // A range that only means "at least" has a far end that says nothing of its width.
    let margin = MARGIN * (high - low);
    let aim = [low + margin.min(MARGIN * low), if high >= top { high } else { high - margin }];
    let off = miss(aim, value);
    match expectation.measure {
        Measure::Share => off.abs() / SHARE_MISS,
        _ => libm::log((value + 0.2) / (value - off + 0.2)).abs(),
    }
}
