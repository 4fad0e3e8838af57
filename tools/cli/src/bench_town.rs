//! A town's day at 60 frames a second: what it costs, and whether its people live.

use std::time::Instant;

use anyhow::{Context, Result};
use conatus::{EventKinds, Handle, Happening, Options, Outcome, Scenario};
use serde::Serialize;

use crate::bench_ticks::Ticks;
use crate::figures::Zones;
use crate::town::Town;

/// The map is indexed and the near agents make their first decisions, which a game would hide behind its loading screen.
const SETTLING_GAME_SECONDS: f64 = 60.0;

#[derive(Serialize)]
pub struct Figures {
    agents: usize,
    near: usize,
    objects: usize,
    setup_seconds: f64,
    #[serde(flatten)]
    ticks: Ticks,
    fewest_actions: u32,
    mean_actions: f64,
    comfort: f64,
    danger: f64,
}

pub fn measure(
    rules: &Scenario,
    agents: usize,
    near: usize,
    seconds: f64,
    options: &Options,
) -> Result<Figures> {
    let mut options = options.clone();
    options.events = EventKinds::NONE;
    let setup = Instant::now();
    let mut world = Town::build(rules, agents, &options)?.inhabit(near)?;
    world.run_beats(world.beats_in(SETTLING_GAME_SECONDS))?;
    let setup_seconds = setup.elapsed().as_secs_f64();

    let (frames, mut completed) = (world.beats_in(seconds), vec![0; agents]);
    world.set_events(EventKinds::ENDED);
    world.start_tally();
    let ticks = Ticks::time(&mut world, frames, |event| {
        if let Happening::Ended { outcome: Outcome::Done, .. } = event.what {
            completed[event.agent.index()] += 1;
        }
    })?;
    let needs = Zones::of(&world.tally().context("no tally was kept")?.needs);
    Ok(Figures {
        agents,
        near,
        objects: world.objects().count(),
        setup_seconds,
        ticks,
        fewest_actions: completed.iter().copied().min().unwrap_or(0),
        mean_actions: completed.iter().copied().map(f64::from).sum::<f64>() / agents as f64,
        comfort: needs.comfort,
        danger: needs.danger,
    })
}
