//! The work of `conatus bench crowd` on big-brain, and on a stripped vector loop as the floor.
//!
//! Both read the apartment's scenario: 12 needs, and 30 actions that each have a place. In every
//! frame of 1/60 s every agent's needs rise, at rates of its own, and it scores every action by
//! Conatus's formulas for urge, tier, compromise and place. Each runs on one thread.
//!
//! **big-brain** is used as its manual shows: a thinker with the `Highest` picker, a scorer entity for
//! each action, and an action entity that walks to the place and then lowers the needs. It has the
//! same build settings as Conatus, and these things in its favour:
//!
//! - Bevy has no default features and no other plugin, and one system serves all the scorers.
//! - What the scorers of one agent share is worked out once.
//! - It leaves out much that Conatus does: hysteresis, lures, anticipation, likes, interactions,
//!   slots, stocks, tickets and events.
//! - big-brain stops picking once that has taken 10 ms of a frame. The time is divided by all agents
//!   even so; `share_picked` says how many got their turn.
//!
//! **The floor** keeps each number in an array over agents, and scores them with the widest vectors
//! that the processor has. Nobody walks or acts: it finds each agent's best action, and no more.
//!
//! Conatus passes over the actions that it can show would lose. These two score them all.

mod apartment;
mod brains;
mod floor;

use std::alloc::System;
use std::num::NonZeroUsize;
use std::time::Instant;

use clap::Parser;
use serde_json::json;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use apartment::Apartment;
use brains::Brains;
use floor::Floor;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const FRAME_SECONDS: f32 = 1.0 / 60.0;
/// Ten minutes in long frames spread the agents over the actions; a second of real ones follows.
const SETTLING: [(usize, f32); 2] = [(300, 2.0), (60, FRAME_SECONDS)];

/// Prints what big-brain and a stripped loop take for each agent and frame, as JSON
#[derive(Parser)]
struct Args {
    #[arg(long, default_value = "10000")]
    agents: NonZeroUsize,
    #[arg(long, default_value = "600")]
    frames: NonZeroUsize,
}

fn main() {
    let args = Args::parse();
    let (agents, frames) = (args.agents.get(), args.frames.get());
    let ns_per_decision = |frame: &mut dyn FnMut()| {
        let began = Instant::now();
        (0..frames).for_each(|_| frame());
        began.elapsed().as_nanos() as f64 / (agents * frames) as f64
    };

    let mut brains = Brains::new(Apartment::read());
    let empty = heap();
    brains.spawn(agents);
    for (frames, seconds) in SETTLING {
        (0..frames).for_each(|_| brains.frame(seconds));
    }
    let (bytes, picks) = (heap() - empty, brains.picks());
    let big_brain = json!({
        "ns_per_decision": ns_per_decision(&mut || brains.frame(FRAME_SECONDS)),
        "share_picked": (brains.picks() - picks) as f64 / (agents * frames) as f64,
        "bytes_per_agent": bytes / agents as f64,
        "mean_level": brains.mean_level(),
    });

    let mut floor = Floor::new(Apartment::read(), agents);
    let floor = json!({ "ns_per_decision": ns_per_decision(&mut || floor.frame(FRAME_SECONDS)) });
    println!("{}", json!({ "agents": agents, "big_brain": big_brain, "floor": floor }));
}

fn heap() -> f64 {
    let stats = ALLOCATOR.stats();
    stats.bytes_allocated.wrapping_sub(stats.bytes_deallocated) as f64
}
