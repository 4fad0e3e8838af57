//! Many agents and many objects: detail, search, threads and the budget.

#[path = "../support/heap.rs"]
mod heap;

mod budget;
mod detail;
mod distant;
mod indexes;
mod memory;
mod pacing;
mod pinned;
mod reference;
mod search;
mod sleep;
mod threads;

use conatus::{NewAgent, Options, Scenario, World};

const APARTMENT: &str = include_str!("../../scenarios/apartment.conatus.toml");
const CAMPUS: &str = include_str!("../../scenarios/campus.conatus.toml");

/// So many of the scenario's first character, besides its layout.
fn crowd(scenario: &Scenario, options: &Options, count: usize) -> World {
    let mut world = World::new(scenario, options).unwrap();
    let mut new = NewAgent::new(scenario.ids().next().unwrap(), [0.0; 3]);
    new.detail = options.detail;
    for _ in 0..count {
        world.spawn(&new).unwrap();
    }
    world
}
