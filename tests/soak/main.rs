//! The Godot example's village and the colony live on and on, with comings and goings, reloads and saves.
//!
//!     cargo test --release --test soak -- --ignored --nocapture

#[path = "../support/heap.rs"]
mod heap;

mod colony;

use conatus::*;
use support::{Village, assert_nothing_stays_claimed};

/// Each need's share of time in comfort and in danger, and each action's, in points.
fn figures(scenario: &Scenario, days: &[Tally]) -> Vec<(String, f64)> {
    let share = |part: &dyn Fn(&Tally) -> f64| {
        100.0 * days.iter().map(|day| part(day) / day.lived).sum::<f64>() / days.len() as f64
    };
    let mut figures = vec![("walking".into(), share(&|day| day.walking))];
    for (at, need) in scenario.names(Category::Need).iter().enumerate() {
        figures.push((format!("{need} in comfort"), share(&|day| day.needs[at].comfort)));
        figures.push((format!("{need} in danger"), share(&|day| day.needs[at].danger)));
    }
    for (at, action) in scenario.names(Category::Action).iter().enumerate() {
        figures.push((action.clone(), share(&|day| day.actions[at].seconds)));
    }
    figures
}

/// Gives the bytes that the village has grown by, at the end of each day.
fn soak(households: usize, days: usize, reopens: bool) -> Vec<isize> {
    let mut village = Village::new(households);
    let (mut tallies, mut held) = (Vec::new(), vec![0]);
    for day in 0..days {
        let live = || {
            reopens.then(|| village.open_again(day));
            village.live_a_day(day);
        };
        held.push(held[day] + heap::growth(live));
        tallies.extend(village.world.tally());
    }

    let scenario = village.world.scenario();
    let [first, last] = [&tallies[..7], &tallies[days - 1..]].map(|it| figures(scenario, it));
    let gaps = first.iter().zip(&last).map(|(first, last)| (&first.0, first.1, last.1));
    let gaps = Vec::from_iter(gaps.filter(|(_, first, last)| (first - last).abs() > 1.0));
    println!("first week and last day, where a point apart: {gaps:.1?}");
    println!("bytes by week: {:?}", Vec::from_iter(held.iter().step_by(7)));
    assert!(gaps.iter().all(|(_, first, last)| (first - last).abs() < 5.0));

    let highest_index = village.world.agents().map(|it| it.index()).max().unwrap();
    assert!(highest_index < households * 5 + 8, "places in the arena are not used again");
    assert_nothing_stays_claimed(&mut village.world);
    held
}

#[test]
fn a_small_village_lives_a_fortnight_through_saves_and_reloads() {
    soak(16, 15, true);
}

/// Opening a world again would hide what it had leaked.
#[test]
fn a_small_village_that_is_never_reloaded_stops_growing() {
    let held = soak(16, 22, false);
    // A skip leaves the queue of events larger for a day, so the leanest days are compared.
    let [earlier, later] = [&held[11..17], &held[17..]].map(|days| days.iter().min().unwrap());
    // It makes some 20,000 choices in six days, so a leak of one byte in each would show.
    assert!(later - earlier < 12_000, "bytes by day: {held:?}");
}

/// Half-years are compared by their peaks, since the names of removed things are swept out in batches.
#[track_caller]
fn assert_year_is_flat(held: &[isize]) {
    let [first, second] = [&held[..183], &held[183..]].map(|it| *it.iter().max().unwrap());
    println!("at most {first} bytes in the first half of the year, and {second} in the second");
    assert!(second < first + first / 20);
}

#[test]
#[ignore = "it takes minutes"]
fn the_whole_village_lives_a_year_in_flat_memory() {
    assert_year_is_flat(&soak(64, 365, false));
}
