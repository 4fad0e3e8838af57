//! A crowd in the apartment, where every agent may change its mind in any frame.

use anyhow::{Context, Result};
use conatus::{Detail, NewAgent, Options, Scenario, Source, World};
use serde::Serialize;

use crate::bench_capacity::unlimited_objects;
use crate::bench_ticks::Ticks;
use crate::examples;

/// After so long the agents are spread over all actions and phases.
const SETTLING_SECONDS: f64 = 600.0;

#[derive(Serialize)]
pub struct Figures {
    agents: usize,
    #[serde(flatten)]
    pub ticks: Ticks,
    ns_per_agent_and_tick: f64,
}

pub fn measure(agents: usize, frames: u64, options: &Options) -> Result<Figures> {
    let mut world = apartment(agents, options)?;
    fill(&mut world, agents)?;
    let ticks = Ticks::time(&mut world, (frames, None), |_| Ok(()), drop)?;
    Ok(Figures { agents, ns_per_agent_and_tick: ticks.mean_tick_ms * 1e6 / agents as f64, ticks })
}

/// With one tenant, and room for `agents`.
pub fn apartment(agents: usize, options: &Options) -> Result<World> {
    let apartment = examples::source("apartment").context("the apartment is not built in")?;
    let plain = Scenario::load(std::slice::from_ref(&apartment))?;
    let every_frame = Source::new("crowd", "choice.decide_every = 0.016");
    Ok(World::new(
        &Scenario::load(&[apartment, unlimited_objects(&plain, agents), every_frame])?,
        options,
    )?)
}

/// Adds tenants until there are `agents`, lets them settle, and leaves them near.
pub fn fill(world: &mut World, agents: usize) -> Result<()> {
    let first = world.agent(world.agents().next().context("the apartment has no tenant")?)?;
    let tenant = NewAgent::new(first.character, first.location);
    for _ in 1..agents {
        world.spawn(&tenant)?;
    }
    for (detail, seconds) in [(Detail::Far, SETTLING_SECONDS), (Detail::Near, 1.0)] {
        for agent in Vec::from_iter(world.agents()) {
            world.set_detail(agent, detail)?;
        }
        world.tick(seconds)?;
    }
    world.take_events().for_each(drop);
    Ok(())
}
