//! A C program that passes anything at all, but lends the memory that it says it does.

#![allow(unsafe_code, reason = "it calls the C ABI")]

mod memory;
mod values;

#[allow(non_camel_case_types, dead_code, clippy::all, clippy::undocumented_unsafe_blocks)]
mod declared {
    use super::memory::Items;
    use super::values::{Draw, conatus_text};
    use super::{Call, Host};

    include!(concat!(env!("OUT_DIR"), "/abi.rs"));
}

use std::ptr::null_mut;

pub use declared::CALLS;
use declared::*;
use memory::Loans;
use values::conatus_text;

use crate::choices::Choices;
use crate::trial::WORLDS;

pub const OK: u32 = 0;
const SHORT_BUFFER: u32 = 8;
pub const PANIC: u32 = 9;

/// Draws the arguments of one export, calls it, and gives its status.
type Call = fn(&mut Host) -> u32;

pub struct Host<'a> {
    pub choices: Choices<'a>,
    /// Every handle that a call has given, gone or not, with the name of its type.
    handles: Vec<(&'static str, u64)>,
    /// Saves, agents, policies and recordings.
    files: Vec<Vec<u8>>,
    loans: Loans,
    /// Those last passed, of which the next arguments are likely to be.
    world: u64,
    agent: u64,
}

thread_local! {
    static SCENARIOS: [u64; WORLDS.len()] = WORLDS.map(|files| {
        let source = |text| conatus_source { name: conatus_text::of(b""), text };
        let sources = Vec::from_iter(files.iter().map(|it| source(conatus_text::of(it.as_bytes()))));
        let mut scenario = 0;
        // SAFETY: all that it points at outlives the call.
        unsafe { conatus_scenario_load(sources.as_ptr(), sources.len(), &mut scenario) };
        scenario
    });
}

impl<'a> Host<'a> {
    pub fn new(input: &'a [u8]) -> Self {
        let (mut choices, mut world, mut scenario, mut learner) = (Choices::new(input), 0, 0, 0);
        let options = conatus_world_options {
            size: size_of::<conatus_world_options>() as u32,
            layout: 1,
            seed: choices.below(4) as u64,
            events: u64::MAX,
            event_capacity: 64,
            body: choices.below(2) as u32,
            detail: choices.below(3) as u32,
            vectors: 1,
            threads: 1,
            padding: 0,
            any_scenario: 1,
            padding2: 0,
        };
        let shared = SCENARIOS.with(|all| *choices.of(all));
        // SAFETY: each pointer is to a local of the right type.
        let statuses = unsafe {
            [
                conatus_world_create(shared, &options, &mut world),
                conatus_world_get_scenario(world, &mut scenario),
                conatus_learner_create(scenario, 0, 0, &mut learner),
            ]
        };
        assert_eq!(statuses, [OK; 3]);
        let handles = vec![("world", world), ("scenario", scenario), ("learner", learner)];
        Self { choices, handles, files: vec![vec![]], loans: Loans::default(), world, agent: 0 }
    }

    pub fn let_time_pass(&mut self) {
        // SAFETY: it takes no pointer.
        let status = unsafe { conatus_world_run_beats(self.world, 1 << self.choices.below(7)) };
        assert_ne!(status, PANIC, "a beat panicked");
    }

    /// The state of each world.
    pub fn hashes(&self) -> Vec<u64> {
        let hash = |world| {
            let mut hash = 0;
            // SAFETY: the pointer is to a local.
            unsafe { conatus_world_get_state_hash(world, &mut hash) };
            hash
        };
        self.given("world").map(hash).collect()
    }

    fn given(&self, kind: &str) -> impl Iterator<Item = u64> {
        self.handles.iter().filter(move |it| it.0 == kind).map(|it| it.1)
    }

    /// The things of one sort that are in the world now.
    fn living(&self, sort: u32) -> Vec<u64> {
        let mut count = 0;
        // SAFETY: the list has the capacity that is passed.
        unsafe {
            conatus_world_list(self.world, sort, null_mut(), 0, &mut count);
            let mut things = vec![0; count];
            conatus_world_list(self.world, sort, things.as_mut_ptr(), count, &mut count);
            things
        }
    }

    fn newest_ticket(&self) -> u64 {
        // An intent begins with its ticket.
        let mut intent = [0u64; size_of::<conatus_intent>() / 8];
        let (into, stride) = (intent.as_mut_ptr().cast(), size_of_val(&intent));
        // SAFETY: there is room for one intent.
        unsafe { conatus_agents_get_intents_strided(self.world, &self.agent, into, stride, 1) };
        intent[0]
    }
}

impl Drop for Host<'_> {
    fn drop(&mut self) {
        for &(kind, handle) in &self.handles {
            // SAFETY: they take no pointer, and refuse what is gone.
            unsafe {
                match kind {
                    "world" => conatus_world_destroy(handle),
                    "scenario" => conatus_scenario_destroy(handle),
                    "learner" => conatus_learner_destroy(handle),
                    "changes" => conatus_changes_destroy(handle),
                    "diagnostics" => conatus_diagnostics_destroy(handle),
                    _ => OK,
                }
            };
        }
    }
}
