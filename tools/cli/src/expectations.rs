//! Measures a world against its scenario's `[[expect]]` entries.

use conatus::tooling::{Expectation, Measure, amount, expectations};
use conatus::{ActionId, AgentHandle, Event, EventKinds, Happening, Phase, World};
use indexmap::IndexMap;

use crate::chart::percent;

/// Actions are counted exactly, from events. Conditions are looked at in each [`Meter::sample`].
pub struct Meter {
    sampled: f64,
    counts: Vec<Count>,
    /// What each agent is performing, and since when.
    performing: IndexMap<AgentHandle, (ActionId, f64)>,
}

#[derive(Clone, Copy, Default)]
struct Count {
    /// Game seconds that the agents concerned have lived within its hours, summed.
    lived: f64,
    performed: f64,
    starts: f64,
    looks: f64,
    held: f64,
}

impl Meter {
    pub fn kinds() -> EventKinds {
        EventKinds::STARTED | EventKinds::PHASE | EventKinds::ENDED
    }

    pub fn new(world: &World) -> Self {
        let performing = |agent| {
            let intent =
                world.intent(agent).ok()?.filter(|intent| intent.phase == Phase::Perform)?;
            Some((agent, (intent.action, world.time())))
        };
        Self {
            sampled: world.time(),
            counts: vec![Count::default(); expectations(world.scenario()).len()],
            performing: world.agents().filter_map(performing).collect(),
        }
    }

    pub fn note(&mut self, world: &World, &Event { agent, action, time, what, .. }: &Event) {
        match (what, action) {
            (Happening::Started, Some(action)) => {
                self.performing.insert(agent, (action, time));
                for (expectation, count) in concerned(&mut self.counts, world, agent, action) {
                    count.starts += f64::from(is_during(world, expectation, time));
                }
            }
            (Happening::Phase { phase: Phase::Exit, .. } | Happening::Ended { .. }, _) => {
                if let Some(performed) = self.performing.swap_remove(&agent) {
                    add_performance(&mut self.counts, world, agent, performed, time);
                }
            }
            _ => {}
        }
    }

    /// To be called every so often, and before [`measures`](Self::measures).
    pub fn sample(&mut self, world: &World) {
        let (from, now) = (std::mem::replace(&mut self.sampled, world.time()), world.time());
        for (expectation, count) in expectations(world.scenario()).iter().zip(&mut self.counts) {
            let seconds = seconds_within(world, expectation, from, now);
            if seconds == 0.0 {
                continue;
            }
            let is_looked_at = expectation.has_condition() && is_during(world, expectation, now);
            for agent in world.agents().filter(|agent| expectation.is_of(world, *agent)) {
                count.lived += seconds;
                if is_looked_at {
                    count.looks += 1.0;
                    count.held += f64::from(expectation.holds_of(world, agent));
                }
            }
        }
    }

    /// One for each expectation. None where no agent that it speaks of has lived in its hours.
    pub fn measures(&self, world: &World) -> Vec<Option<f64>> {
        let mut counts = self.counts.clone();
        for (&agent, &performed) in &self.performing {
            add_performance(&mut counts, world, agent, performed, self.sampled);
        }
        let measure = |(expectation, count): (&Expectation, Count)| {
            let (part, whole) = match expectation.has_condition() {
                true => (count.held, count.looks),
                false => (count.performed, count.lived),
            };
            let value = match expectation.measure {
                Measure::Share => part / whole,
                Measure::HoursADay => part / whole * expectation.length / 3600.0,
                Measure::TimesADay => count.starts / count.lived * expectation.length,
            };
            // The sums are of many small parts, so exactly 3 a day can come out a little over.
            (whole > 0.0).then(|| (value * 1e6).round() / 1e6)
        };
        expectations(world.scenario()).iter().zip(counts).map(measure).collect()
    }
}

fn concerned<'a>(
    counts: &'a mut [Count],
    world: &'a World,
    agent: AgentHandle,
    action: ActionId,
) -> impl Iterator<Item = (&'a Expectation, &'a mut Count)> {
    let all = expectations(world.scenario()).iter().zip(counts);
    all.filter(move |(it, _)| it.counts(world.scenario(), action) && it.is_of(world, agent))
}

fn add_performance(
    counts: &mut [Count],
    world: &World,
    agent: AgentHandle,
    (action, from): (ActionId, f64),
    to: f64,
) {
    for (expectation, count) in concerned(counts, world, agent, action) {
        count.performed += seconds_within(world, expectation, from, to);
    }
}

fn is_during(world: &World, expectation: &Expectation, time: f64) -> bool {
    expectation.windows(world.scenario(), time, time).next().is_some()
}

fn seconds_within(world: &World, expectation: &Expectation, from: f64, to: f64) -> f64 {
    let windows = expectation.windows(world.scenario(), from, to);
    windows.map(|[start, end]| (end.min(to) - start.max(from)).max(0.0)).sum()
}

/// How far a value is above the range or, if negative, below it.
pub fn miss([low, high]: [f64; 2], value: f64) -> f64 {
    value - value.clamp(low, high)
}

pub fn is_met(expectation: &Expectation, value: Option<f64>) -> bool {
    value.is_some_and(|value| miss(expectation.range, value) == 0.0)
}

/// Such as `95.0%` or `2.5`.
pub fn figure(expectation: &Expectation, value: f64) -> String {
    if expectation.measure == Measure::Share { percent(value) } else { amount(value) }
}

/// Such as `2 to 4 times a day`, or `3 times a day` if the ends are the same.
pub fn span(expectation: &Expectation, ends: [f64; 2]) -> String {
    let unit = match expectation.measure {
        Measure::Share => "of the time",
        Measure::TimesADay => "times a day",
        Measure::HoursADay => "hours a day",
    };
    match ends.map(|end| figure(expectation, end)) {
        [low, high] if low == high => format!("{low} {unit}"),
        [low, high] => format!("{low} to {high} {unit}"),
    }
}
