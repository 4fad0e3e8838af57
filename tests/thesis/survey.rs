//! The thesis' three worlds, and their mean figures over many seeds.

use conatus::{Detail, EventKinds, NeedTally, Options, Scenario, Tally, World};

pub const REFERENCE: &str = include_str!("../../scenarios/reference.conatus.toml");
pub const APARTMENT: &str = include_str!("../../scenarios/apartment.conatus.toml");
pub const DOG: &str = include_str!("../../scenarios/dog.conatus.toml");

/// The settings that come nearest to the model as the thesis describes it.
pub const THESIS_LIKE: Tuning = &[
    ("choice.anticipation", 0.0),
    ("choice.travel_cost", 12.6),
    ("choice.compromise_threshold", 0.3),
];

pub const SEEDS: u32 = 40;
pub const RUN_SECONDS: f64 = 90.0 * 60.0;

/// Parameters, and the values to give them.
pub type Tuning<'a> = &'a [(&'a str, f64)];

pub fn scenario(text: &str, tuning: Tuning) -> Scenario {
    let tune = |it: Scenario, (path, value): &(&str, f64)| it.with_parameter(path, *value).unwrap();
    tuning.iter().fold(Scenario::from_text(text).unwrap(), tune)
}

/// One tally for each seed.
pub struct Survey(Vec<Tally>);

impl Survey {
    /// Lets the agents choose for themselves.
    pub fn of(scenario: &Scenario, detail: Detail) -> Self {
        Self::driven(scenario, detail, |world| world.tick(RUN_SECONDS).unwrap())
    }

    /// Has `drive` take each world through its run.
    pub fn driven(scenario: &Scenario, detail: Detail, drive: impl Fn(&mut World)) -> Self {
        let run = |seed: u32| {
            let mut options = Options::seeded(seed.into());
            (options.detail, options.events) = (detail, EventKinds::NONE);
            let mut world = World::new(scenario, &options).unwrap();
            world.start_tally();
            drive(&mut world);
            world.tally().unwrap()
        };
        Self((0..SEEDS).map(run).collect())
    }

    pub fn mean(&self, figure: impl Fn(&Tally) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.0.len() as f64
    }

    /// Per cent of all the needs' time.
    pub fn comfort(&self) -> f64 {
        self.per_cent(|need| need.comfort)
    }

    /// Per cent of all the needs' time.
    pub fn danger(&self) -> f64 {
        self.per_cent(|need| need.danger)
    }

    pub fn abandoned_trips(&self) -> f64 {
        self.mean(|tally| tally.abandoned_trips as f64)
    }

    pub fn reversals(&self) -> f64 {
        self.mean(|tally| tally.reversals as f64)
    }

    fn per_cent(&self, zone: fn(&NeedTally) -> f64) -> f64 {
        let total = |part: fn(&NeedTally) -> f64| self.mean(|it| it.needs.iter().map(part).sum());
        100.0 * total(zone) / total(|need| need.seconds)
    }
}
