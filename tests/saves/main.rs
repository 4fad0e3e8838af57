//! Saves, patches, exported agents, skips and recordings.

#[path = "../support/heap.rs"]
mod heap;

mod damage;
mod format_1;
mod format_2;
mod identity;
mod layout_order;
mod layout_patches;
mod migration;
mod patches;
mod release_0_2;
mod reload;
mod replay;
mod round_trip;
mod skip;
mod stories;
mod tuning;
mod waiting_events;

use conatus::*;
use support::{Game, Meddler, load};

/// The town as it was when format 1 was frozen.
const OLD_TOWN: &str = include_str!("format-1/town.conatus.toml");

/// Seeded numbers below a bound.
fn dice(mut seed: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        seed = xxhash_rust::xxh3::xxh3_64(&seed.to_le_bytes());
        (seed % bound as u64) as usize
    }
}

fn meddle(world: &mut World, seed: u64, calls: usize) {
    let mut meddler = Meddler::new(seed);
    (0..calls).for_each(|_| meddler.meddle(world));
}

/// The text with each of these passages replaced.
#[track_caller]
fn edited(text: &str, edits: &[(&str, &str)]) -> Scenario {
    let mut text = text.to_owned();
    for (old, new) in edits {
        assert!(text.contains(old), "there is no `{old}` to edit");
        text = text.replace(old, new);
    }
    load(&[&text])
}

fn lines(report: &[Change]) -> Vec<String> {
    report.iter().map(Change::to_string).collect()
}

/// Reloads, and gives the report and the events. A save opened under the patch must come to the same.
#[track_caller]
fn patch(game: &mut Game, scenario: &Scenario) -> (Vec<String>, Vec<Event>) {
    game.world.take_events().for_each(drop);
    let save = game.world.save().unwrap();
    let (loaded, load_report) = World::load(scenario, &save, &Options::default()).unwrap();
    let report = game.world.reload(scenario).unwrap();
    assert_eq!((game.world.state_hash(), &report), (loaded.state_hash(), &load_report));
    support::Audit::new(&game.world).check(&game.world, &[]);
    (lines(&report), game.world.take_events().collect())
}

fn happenings(events: &[Event]) -> Vec<Happening> {
    events.iter().map(|event| event.what).collect()
}
