//! How much the heap grows for each agent, once it has lived for a while.

use std::alloc::System;

use anyhow::Result;
use conatus::{EventKinds, Options};
use serde::Serialize;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use crate::town::{Plan, Population, Town};
use crate::{bench_crowd, ticking};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Bytes that were asked for and are still held, spare capacity included.
#[derive(Serialize)]
pub struct Figures {
    agents: usize,
    bytes_per_apartment_agent: f64,
    bytes_per_townsperson: f64,
    bytes_per_distant_townsperson: f64,
    /// The empty town, over the people that it has room for.
    town_bytes_per_townsperson: f64,
}

pub fn measure(plan: Plan<'_>, agents: usize, seconds: f64, options: &Options) -> Result<Figures> {
    let mut options = options.clone();
    (options.events, options.event_capacity) = (EventKinds::NONE, 1);
    let each_since = |before: f64| (heap() - before) / agents as f64;

    let mut apartment = bench_crowd::apartment(agents, &options)?;
    let before = heap();
    bench_crowd::fill(&mut apartment, agents)?;
    let bytes_per_apartment_agent = each_since(before);

    let of_town = |far: usize| -> Result<[f64; 2]> {
        let before = heap();
        let town = Town::build(plan, Population::new(agents, 0, far), &options)?;
        let (empty, before) = (each_since(before), heap());
        let (mut world, _) = town.inhabit()?;
        ticking::run_for(&mut world, seconds, 1.0, None)?;
        Ok([empty, each_since(before)])
    };
    let [town_bytes_per_townsperson, bytes_per_townsperson] = of_town(agents)?;
    let [_, bytes_per_distant_townsperson] = of_town(0)?;
    Ok(Figures {
        agents,
        bytes_per_apartment_agent,
        bytes_per_townsperson,
        bytes_per_distant_townsperson,
        town_bytes_per_townsperson,
    })
}

fn heap() -> f64 {
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated.wrapping_sub(stats.bytes_deallocated) as f64
}
