//! Lives a scenario out, one world for each seed, and says how its expectations stand.

use std::ops::Range;

use anyhow::Result;
use conatus::tooling::{Expectation, Measure, expectations};
use conatus::{Options, Scenario, World, limits};
use rayon::prelude::*;
use serde::Serialize;

use crate::args::Trials;
use crate::expectations::{Meter, figure, is_met, miss, span};
use crate::figures::Figures;
use crate::holdings::{Holdings, Number};
use crate::ticking::progress_bar;

/// Conditions are looked at this often in a run, and more often if an expectation's hours are few.
const SAMPLES: f64 = 2000.0;
const SAMPLES_IN_HOURS: f64 = 12.0;
/// Without conditions, this often is enough to follow who is concerned and to empty the queue.
const PAUSES: f64 = 100.0;
const GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

pub type Measures = Vec<Option<f64>>;

pub struct Trial {
    pub seed: u64,
    pub measures: Measures,
    pub figures: Figures,
}

impl Trials {
    pub fn world(&self, scenario: &Scenario, seed: u64) -> Result<World> {
        let mut options = Options::seeded(seed);
        (options.detail, options.events) = (self.detail, Meter::kinds());
        Ok(World::new(scenario, &options)?)
    }

    /// Runs the world. None if `may_go_on`, which is asked at every pause, stops it.
    pub fn measure(
        &self,
        world: &mut World,
        mut may_go_on: impl FnMut(&World) -> bool,
    ) -> Result<Option<Measures>> {
        let conditions = expectations(world.scenario()).iter().filter(|it| it.has_condition());
        let gaps = conditions.map(|it| (it.length / SAMPLES_IN_HOURS).min(self.seconds / SAMPLES));
        let gap = gaps.fold(self.seconds / PAUSES, f64::min);
        let (mut meter, last, mut phase) = (Meter::new(world), world.beats_in(self.seconds), 0.0);
        while world.beat() < last {
            // Uneven gaps, so that the samples do not fall in step with a daily round.
            phase = (phase + GOLDEN_RATIO) % 1.0;
            let beats = world.beats_in(gap * (0.5 + phase)).clamp(1, limits::BEATS_AT_ONCE);
            world.run_beats(beats.min(last - world.beat()))?;
            while let Some(event) = world.take_event() {
                meter.note(world, &event);
            }
            meter.sample(world);
            if !may_go_on(world) {
                return Ok(None);
            }
        }
        Ok(Some(meter.measures(world)))
    }

    /// With all figures and oddities, on all cores.
    pub fn run(&self, scenario: &Scenario, seeds: Range<u64>) -> Result<Vec<Trial>> {
        let beats = self.world(scenario, 0)?.beats_in(self.seconds);
        let progress = progress_bar(beats.saturating_mul(seeds.end - seeds.start))?;
        let trial = |seed| {
            let (mut world, mut shown) = (self.world(scenario, seed)?, 0);
            let before = Holdings::of(&world);
            world.start_tally();
            world.watch_for_oddities();
            let measures = self.measure(&mut world, |world| {
                progress.inc(world.beat() - std::mem::replace(&mut shown, world.beat()));
                true
            })?;
            let figures = Figures::of(&world, &before)?;
            Ok(Trial { seed, measures: measures.unwrap_or_default(), figures })
        };
        seeds.into_par_iter().map(trial).collect()
    }
}

/// How one expectation stands over several seeds. It is met if it is met in each.
#[derive(Serialize)]
pub struct Standing<'a> {
    #[serde(skip)]
    expectation: &'a Expectation,
    pub text: &'a str,
    measure: Measure,
    range: [f64; 2],
    pub met: bool,
    /// One for each seed.
    values: Vec<Option<f64>>,
    /// How far the worst is above the range or, if negative, below it.
    miss: f64,
    pub worst_seed: Option<u64>,
    pub recording: Option<String>,
}

impl<'a> Standing<'a> {
    pub fn all(scenario: &'a Scenario, trials: &[Trial]) -> Vec<Self> {
        let standing = |(position, expectation): (usize, &'a Expectation)| {
            let values = Vec::from_iter(trials.iter().map(|trial| trial.measures[position]));
            let misses = trials.iter().zip(&values).filter_map(|(trial, value)| {
                Some((trial.seed, miss(expectation.range, (*value)?))).filter(|it| it.1 != 0.0)
            });
            let worst = misses.rev().max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
            Self {
                expectation,
                text: &expectation.text,
                measure: expectation.measure,
                range: expectation.range,
                met: values.iter().all(|value| is_met(expectation, *value)),
                values,
                miss: worst.map_or(0.0, |(_, miss)| miss),
                worst_seed: worst.map(|(seed, _)| seed),
                recording: None,
            }
        };
        expectations(scenario).iter().enumerate().map(standing).collect()
    }

    /// The range of what was measured.
    pub fn measured(&self) -> Option<String> {
        let values = Number::over(&Vec::from_iter(self.values.iter().copied().flatten()))?;
        Some(span(self.expectation, [values.least, values.most]))
    }

    pub fn lines(&self) -> String {
        let Self { expectation, text, .. } = self;
        let (mark, wanted) =
            (if self.met { "met" } else { "NOT MET" }, span(expectation, self.range));
        let found = self.measured().map_or_else(
            || "nothing was measured, since the run has none of its hours, days or agents".into(),
            |measured| format!("found {measured}"),
        );
        let mut lines = format!("  {mark:<7}  {text}\n           wanted {wanted}; {found}\n");
        if let Some(seed) = self.worst_seed {
            let failed = self.values.iter().filter(|value| !is_met(expectation, **value)).count();
            let side = if self.miss > 0.0 { "high" } else { "low" };
            let (by, all) = (figure(expectation, self.miss.abs()), self.values.len());
            lines += &format!(
                "           missed in {failed} of {all} seeds; in seed {seed}, too {side} by {by}\n"
            );
        }
        if let Some(path) = &self.recording {
            lines += &format!("           to watch it: conatus lab {path}\n");
        }
        lines
    }
}
