//! How much the heap grows for each agent, once it has lived for a while.

use std::alloc::System;

use anyhow::Result;
use conatus::{EventKinds, Options, Scenario};
use serde::Serialize;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use crate::town::Town;
use crate::{bench_crowd, ticking};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Bytes that were asked for and are still held, spare capacity included.
#[derive(Serialize)]
pub struct Figures {
    agents: usize,
    bytes_per_apartment_agent: f64,
    bytes_per_townsperson: f64,
    /// The empty town, over the people that it has room for.
    town_bytes_per_townsperson: f64,
}

pub fn measure(
    rules: &Scenario,
    agents: usize,
    seconds: f64,
    options: &Options,
) -> Result<Figures> {
    let mut options = options.clone();
    (options.events, options.event_capacity) = (EventKinds::NONE, 1);
    let each_since = |before: f64| (heap() - before) / agents as f64;

    let mut apartment = bench_crowd::apartment(agents, &options)?;
    let before = heap();
    bench_crowd::fill(&mut apartment, agents)?;
    let bytes_per_apartment_agent = each_since(before);

    let before = heap();
    let town = Town::build(rules, agents, &options)?;
    let town_bytes_per_townsperson = each_since(before);

    let before = heap();
    let mut world = town.inhabit(0)?;
    ticking::run_for(&mut world, seconds, 1.0, None)?;
    let bytes_per_townsperson = each_since(before);
    Ok(Figures {
        agents,
        bytes_per_apartment_agent,
        bytes_per_townsperson,
        town_bytes_per_townsperson,
    })
}

fn heap() -> f64 {
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated.wrapping_sub(stats.bytes_deallocated) as f64
}
