//! Each target on seeded inputs, of which Conatus must accept some and refuse some.

#[path = "../../tests/support/heap.rs"]
mod heap;

use std::cell::Cell;

use conatus_fuzz::*;
use xxhash_rust::xxh3::xxh3_64_with_seed;

fn run(target: fn(&[u8]) -> bool, cases: u32, most_bytes: u64) {
    target(&[]);
    let counts = [Cell::new(0), Cell::new(0)];
    support::for_many_seeds(cases, |seed| {
        let byte = |at: u64| xxh3_64_with_seed(&at.to_le_bytes(), seed) as u8;
        let input = Vec::from_iter((0..2 + seed % most_bytes).map(byte));
        let is_accepted = heap::within(64 << 20, || target(&input));
        counts[usize::from(is_accepted)].update(|count| count + 1);
    });
    assert!(counts.iter().all(|count| count.get() > cases / 50), "refused, accepted: {counts:?}");
}

#[test]
fn an_edited_scenario_says_where_it_is_wrong_or_gives_a_world_that_runs() {
    run(scenario, 600, 12);
}

#[test]
fn any_phrase_is_refused_or_can_be_lived_by() {
    run(condition, 3000, 8);
}

#[test]
fn a_file_damaged_behind_its_checksum_is_refused_or_gives_a_world_that_runs() {
    run(save, 1500, 12);
}

#[test]
fn a_damaged_recording_is_refused_or_plays() {
    run(recording, 150, 12);
}

#[test]
fn no_sequence_of_calls_panics_and_a_refused_call_changes_nothing() {
    run(abi, 200, 1500);
}

/// The fuzzer found this one: the target of a job that somebody is fetching for is gone.
#[test]
fn a_save_whose_job_has_lost_its_site_lives_on() {
    assert!(save(&[0xBF, 0x73, 0x5D, 0x0A, 0xB9, 0x73, 0x68, 0x88]));
}
