//! A town's day at 60 frames a second: what it costs, and whether its people live.

use std::num::NonZeroU32;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use conatus::{EventKinds, Handle, Happening, Options, Outcome, Workers, World};
use serde::Serialize;

use crate::bench_ticks::Ticks;
use crate::city::Director;
use crate::figures::Zones;
use crate::town::{Plan, Population, Town};

/// The map is indexed and the near agents make their first decisions, which a game would hide behind its loading screen.
const SETTLING_GAME_SECONDS: f64 = 60.0;

/// A town, and for how many game seconds it lives.
#[derive(Clone, Copy)]
pub struct Day<'a> {
    pub plan: Plan<'a>,
    pub population: Population,
    pub seconds: f64,
    /// Microseconds for a tick.
    pub budget: Option<NonZeroU32>,
}

#[derive(Serialize)]
pub struct Figures {
    #[serde(flatten)]
    population: Population,
    objects: usize,
    setup_seconds: f64,
    #[serde(flatten)]
    pub ticks: Ticks,
    fewest_actions: u32,
    mean_actions: f64,
    comfort: f64,
    danger: f64,
}

#[derive(Serialize)]
pub struct Skip {
    agents: usize,
    skip_seconds: f64,
}

#[derive(Serialize)]
pub struct Save {
    agents: usize,
    save_bytes: usize,
    save_seconds: f64,
    load_seconds: f64,
}

impl Day<'_> {
    fn begin(self, options: &Options) -> Result<(World, Option<Director>)> {
        let mut options = options.clone();
        options.events = EventKinds::NONE;
        let (mut world, director) = Town::build(self.plan, self.population, &options)?.inhabit()?;
        world.run_beats(world.beats_in(SETTLING_GAME_SECONDS))?;
        Ok((world, director))
    }

    /// Any `workers` serve the timed ticks alone.
    pub fn live(self, options: &Options, workers: Option<Box<dyn Workers>>) -> Result<Figures> {
        let (setup, population) = (Instant::now(), self.population);
        let (mut world, mut director) = self.begin(options)?;
        let setup_seconds = setup.elapsed().as_secs_f64();
        if workers.is_some() {
            world.set_workers(workers);
        }

        let (frames, mut completed) = (world.beats_in(self.seconds), vec![0; population.agents]);
        world.set_events(EventKinds::ENDED);
        world.start_tally();
        let direct = |world: &mut World| director.as_mut().map_or(Ok(()), |it| it.direct(world));
        let ticks = Ticks::time(&mut world, (frames, self.budget), direct, |event| {
            if let Happening::Ended { outcome: Outcome::Done, .. } = event.what {
                completed[event.agent.index()] += 1;
            }
        })?;
        let needs = Zones::of(&world.tally().context("no tally was kept")?.needs);
        Ok(Figures {
            population,
            objects: world.objects().count(),
            setup_seconds,
            ticks,
            fewest_actions: completed.iter().copied().min().unwrap_or(0),
            mean_actions: completed.iter().copied().map(f64::from).sum::<f64>()
                / population.agents as f64,
            comfort: needs.comfort,
            danger: needs.danger,
        })
    }

    pub fn skip(self, options: &Options) -> Result<Skip> {
        let (mut world, _) = self.begin(options)?;
        world.skip(self.seconds)?;
        Ok(Skip { agents: self.population.agents, skip_seconds: world.counters().last_seconds })
    }

    /// Saves the town once it has lived, and loads it again.
    pub fn save(self, options: &Options) -> Result<Save> {
        let (mut world, _) = self.begin(options)?;
        world.run_beats(world.beats_in(self.seconds))?;
        let began = Instant::now();
        let bytes = world.save()?;
        let save_seconds = began.elapsed().as_secs_f64();
        let (loaded, _) = World::load(world.scenario(), &bytes, options)?;
        let load_seconds = began.elapsed().as_secs_f64() - save_seconds;
        ensure!(loaded.state_hash() == world.state_hash(), "the loaded world is not the saved one");
        Ok(Save {
            agents: self.population.agents,
            save_bytes: bytes.len(),
            save_seconds,
            load_seconds,
        })
    }
}
