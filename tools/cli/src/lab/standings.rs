//! How the scenario's expectations stand, and who has most to do with each.

use conatus::tooling::{Expectation, Measure, expectations};
use conatus::{AgentHandle, Category, Event, Happening, Scenario, World};
use indexmap::IndexMap;
use serde::Serialize;

use super::axes::{DAY, moment};
use super::review::Lead;
use crate::chart::duration;
use crate::expectations::{Meter, miss, span};

/// A sample looks at every agent, so a crowd is sampled less often.
const BEATS_BETWEEN_SAMPLES: u64 = 60;
const LONGEST_GAP_SECONDS: f64 = 60.0;

pub struct Standings {
    meter: Meter,
    /// What the meter's counts are of. A change to it makes them void.
    subject: String,
    began: f64,
    sampled: f64,
    next_sample_beat: u64,
    /// As at the last sample, since between two the meter's parts and wholes are out of step.
    measures: Vec<Option<f64>>,
    /// The meter has only means, so for each expectation these tell the agents apart.
    tallies: Vec<IndexMap<AgentHandle, Tally>>,
}

#[derive(Default)]
struct Tally {
    looks: u32,
    held: u32,
    starts: u32,
    /// When it was last looked at, and whether it held then.
    last_look: Option<(f64, bool)>,
    /// When it last ceased to hold, and when it last came to.
    turned: [Option<f64>; 2],
}

#[derive(Serialize)]
pub struct Report<'a> {
    /// Such as `2h from Day 1, 08:00`.
    measured: String,
    is_under_a_day: bool,
    rows: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    text: &'a str,
    verdict: Verdict,
    wanted: String,
    found: Option<String>,
    /// Whether the lead is to the agent that does most of it, and not least.
    is_most: bool,
    lead: Option<Lead>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Unmeasured,
    Low,
    Met,
    High,
}

impl Standings {
    pub fn new(world: &World) -> Self {
        let count = expectations(world.scenario()).len();
        Self {
            meter: Meter::new(world),
            subject: subject(world.scenario()),
            began: world.time(),
            sampled: world.time(),
            next_sample_beat: world.beat() + gap(world),
            measures: vec![None; count],
            tallies: (0..count).map(|_| IndexMap::new()).collect(),
        }
    }

    pub fn fits(&self, scenario: &Scenario) -> bool {
        self.subject == subject(scenario)
    }

    pub fn note(&mut self, world: &World, events: &[Event]) {
        if self.tallies.is_empty() {
            return;
        }
        for event in events {
            self.meter.note(world, event);
            if event.what == Happening::Started {
                self.note_start(world, event);
            }
        }
        if world.beat() >= self.next_sample_beat {
            self.sample(world);
        }
    }

    fn note_start(&mut self, world: &World, &Event { agent, action, time, .. }: &Event) {
        for (expectation, tallies) in expectations(world.scenario()).iter().zip(&mut self.tallies) {
            if expectation.measure == Measure::TimesADay
                && action.is_some_and(|action| expectation.counts(world.scenario(), action))
                && is_due(expectation, world)
                && expectation.is_of(world, agent)
            {
                let tally = tallies.entry(agent).or_default();
                (tally.starts, tally.turned[1]) = (tally.starts + 1, Some(time));
            }
        }
    }

    fn sample(&mut self, world: &World) {
        let (before, now) = (std::mem::replace(&mut self.sampled, world.time()), world.time());
        self.next_sample_beat = world.beat() + gap(world);
        self.meter.sample(world);
        self.measures = self.meter.measures(world);
        let all = expectations(world.scenario()).iter().zip(&mut self.tallies);
        for (expectation, tallies) in all.filter(|(it, _)| is_due(it, world)) {
            for agent in world.agents().filter(|agent| expectation.is_of(world, *agent)) {
                let (tally, holds) =
                    (tallies.entry(agent).or_default(), expectation.holds_of(world, agent));
                (tally.looks, tally.held) = (tally.looks + 1, tally.held + u32::from(holds));
                if tally.last_look.replace((now, holds)) != Some((before, holds)) {
                    tally.turned[usize::from(holds)] = Some(now);
                }
            }
        }
    }

    /// `world` is the one that was last noted.
    pub fn report<'a>(&self, world: &'a World) -> Report<'a> {
        let all = expectations(world.scenario()).iter().zip(&self.measures).zip(&self.tallies);
        let rows = all.map(|((expectation, &value), tallies)| {
            let [low, high] = expectation.range;
            let is_most = value.is_some_and(|value| value > low.midpoint(high));
            Row {
                text: &expectation.text,
                verdict: match value.map(|value| miss(expectation.range, value)) {
                    None => Verdict::Unmeasured,
                    Some(0.0) => Verdict::Met,
                    Some(..0.0) => Verdict::Low,
                    Some(_) => Verdict::High,
                },
                wanted: span(expectation, expectation.range),
                found: value.map(|value| span(expectation, [value; 2])),
                is_most,
                lead: lead(world, expectation, tallies, is_most),
            }
        });
        let length = self.sampled - self.began;
        Report {
            measured: format!("{} from {}", duration(length.round()), moment(world, self.began)),
            is_under_a_day: length < DAY,
            rows: rows.collect(),
        }
    }
}

/// The agent that does most of it and when it last began to, or least and when it last ceased.
fn lead(
    world: &World,
    expectation: &Expectation,
    tallies: &IndexMap<AgentHandle, Tally>,
    is_most: bool,
) -> Option<Lead> {
    let rank = |tally: &Tally| {
        let is_counted = expectation.measure == Measure::TimesADay;
        let part = if is_counted { tally.starts } else { tally.held };
        f64::from(part) / f64::from(tally.looks.max(1)) * if is_most { -1.0 } else { 1.0 }
    };
    let living = tallies.iter().filter(|(agent, _)| world.agent(**agent).is_ok());
    let (&agent, tally) = living.min_by(|a, b| rank(a.1).total_cmp(&rank(b.1)))?;
    let time = tally.turned[usize::from(is_most)].or(tally.turned[usize::from(!is_most)])?;
    Some(Lead::new(world, Some(agent), time))
}

fn is_due(expectation: &Expectation, world: &World) -> bool {
    expectation.windows(world.scenario(), world.time(), world.time()).next().is_some()
}

fn gap(world: &World) -> u64 {
    let beats = BEATS_BETWEEN_SAMPLES.max(world.agents().count() as u64);
    world.beats_in(LONGEST_GAP_SECONDS).clamp(1, beats)
}

/// An [`Expectation`] hides most of its keys, and has no other way to be compared.
fn subject(scenario: &Scenario) -> String {
    format!("{:?}", (expectations(scenario), scenario.names(Category::Action)))
}
