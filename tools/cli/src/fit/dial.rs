//! A parameter that is searched, and the scale on which the optimiser moves it.

use anyhow::{Context, Result, anyhow, ensure};
use conatus::Scenario;
use conatus::tooling::{self, Unit};

use crate::args::parameter_value;
use crate::setup::as_meant;
use crate::strips::DAY;

/// With no range given, a quantity may grow or shrink by this factor.
const MOST_FACTOR: f64 = 50.0;
/// One that may be larger than this has, in effect, no top.
const OPEN_ENDED: f64 = 1e5;
/// Rounding moves a value by no more than about this share of it.
const GRAIN: f64 = 1.0 / 30.0;
const ROUND_SECONDS: [f64; 11] =
    [0.001, 0.01, 0.1, 1.0, 5.0, 10.0, 30.0, 60.0, 300.0, 600.0, 1800.0];

pub struct Dial {
    pub path: String,
    pub unit: Unit,
    /// As the scenario has it.
    pub written: f64,
    /// The value at position zero: the nearest to `written` that is in the range.
    start: f64,
    range: [f64; 2],
    /// What one unit of position adds; none where it multiplies by e.
    step: Option<f64>,
}

/// What one `--vary` names.
pub fn dials(scenario: &Scenario, vary: &str) -> Result<Vec<Dial>> {
    let (pattern, range) = match vary.rsplit_once('=') {
        Some((pattern, range)) => {
            (pattern.trim(), Some(read_range(range).context(vary.to_owned())?))
        }
        None => (vary.trim(), None),
    };
    let is_match = |path: &str| {
        let (keys, wanted) = (path.split('.'), pattern.split('.'));
        keys.clone().count() == wanted.clone().count()
            && keys.zip(wanted).all(|(key, wanted)| wanted == "*" || key == wanted)
    };
    let found = tooling::dials(scenario).filter(|dial| is_match(dial.path));
    let found = found.map(|dial| Dial::new(dial, range)).collect::<Result<Vec<_>>>()?;
    if found.is_empty() {
        // Its error has the nearest match.
        scenario.parameter(pattern)?;
    }
    ensure!(!found.is_empty(), "no parameter has the path `{pattern}`");
    Ok(found)
}

fn read_range(text: &str) -> Result<[f64; 2]> {
    let (low, high) = text.split_once("..").context("expected PATH or PATH=LOW..HIGH")?;
    let [low, high] = [low, high].map(|end| parameter_value(end).map_err(|why| anyhow!(why)));
    let (low, high) = (low?, high?);
    ensure!(
        low.is_finite() && high.is_finite() && low < high,
        "a range needs two finite ends, the lower first, as in \
             needs.hunger.fills_in=4h..12h"
    );
    Ok([low, high])
}

impl Dial {
    fn new(dial: tooling::Dial, asked: Option<[f64; 2]>) -> Result<Self> {
        let tooling::Dial { path, value, low, high, unit } = dial;
        ensure!(
            value.is_finite() || asked.is_some(),
            "`{path}` is `never`, so give a range to search, as in --vary {path}=1h..2d"
        );
        let (asked, allowed) = (asked.map(|ends| ends.map(|end| as_meant(end, unit))), [low, high]);
        let [mut low, mut high] =
            asked.map_or([low, high], |[from, to]| [from.max(low), to.min(high)]);
        ensure!(low < high, "`{path}` can only be from {} to {}", allowed[0], allowed[1]);
        let start = value.clamp(low, high);
        let is_duration = matches!(unit, Unit::Seconds | Unit::SecondsOrNever);
        let step = match unit {
            Unit::TimeOfDay => Some(((high - low) / 4.0).min(DAY / 12.0)),
            _ if asked.is_some() && low > 0.0 && high >= 10.0 * low => None,
            _ if asked.is_some() || high < OPEN_ENDED && !is_duration => Some((high - low) / 4.0),
            _ if start > 0.0 && low >= 0.0 => {
                (low, high) = (low.max(start / MOST_FACTOR), high.min(start * MOST_FACTOR));
                None
            }
            _ if is_duration => Some(3600.0),
            _ => Some(start.abs().max(1.0) / 2.0),
        };
        Ok(Self { path: path.into(), unit, written: value, start, range: [low, high], step })
    }

    /// The nearest position that is within the range.
    pub fn clamp(&self, position: f64) -> f64 {
        if self.is_whole_day() {
            return position;
        }
        let [low, high] = self.range.map(|end| match self.step {
            Some(step) => (end - self.start) / step,
            None => libm::log(end / self.start),
        });
        position.clamp(low, high)
    }

    /// A round value, such as a designer would write.
    pub fn value(&self, position: f64) -> f64 {
        let exact = match self.step {
            Some(step) => self.start + position * step,
            None => self.start * libm::exp(position),
        };
        let most = GRAIN * self.step.unwrap_or(exact);
        let grain = match self.unit {
            Unit::Whole => 1.0,
            Unit::Plain => libm::pow(10.0, libm::log10(most).round()),
            _ => ROUND_SECONDS.into_iter().rfind(|grain| *grain <= 1.25 * most).unwrap_or(0.001),
        };
        if (exact - self.start).abs() < grain / 2.0 {
            return self.start;
        }
        let round = ((exact / grain).round() * grain * 1e9).round() / 1e9;
        if self.is_whole_day() {
            round.rem_euclid(DAY)
        } else {
            round.clamp(self.range[0], self.range[1])
        }
    }

    fn is_whole_day(&self) -> bool {
        self.unit == Unit::TimeOfDay && self.range == [0.0, DAY]
    }
}
