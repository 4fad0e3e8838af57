//! `conatus learn`.

use conatus::{Options, Scenario, Source, World};
use serde_json::Value;

use crate::temp_folder::TempFolder;

/// The result with each of ten seeds.
fn learn(arguments: &str) -> Vec<Value> {
    let line = |seed| format!("learn --example teapot --json --seed {seed} {arguments}");
    (0..10)
        .map(|seed| serde_json::from_str(&TempFolder::new().run(&line(seed)).out).unwrap())
        .collect()
}

#[track_caller]
fn assert_most_seeds_learn_a_shortest_sequence(arguments: &str, moves: usize) {
    let results = learn(arguments);
    assert_eq!(results[0]["shortest"], moves);
    let lengths = Vec::from_iter(results.iter().map(|it| it["sequence"].as_array().map(Vec::len)));
    assert!(lengths.iter().filter(|it| **it == Some(moves)).count() > 5, "{lengths:?}");
}

#[test]
fn the_palm_learns_within_the_papers_episodes_by_either_rule() {
    assert_most_seeds_learn_a_shortest_sequence("--episodes 800", 10);
    assert_most_seeds_learn_a_shortest_sequence("--episodes 500 --update averaging", 10);
}

#[test]
fn the_joints_learn_within_the_papers_episodes() {
    assert_most_seeds_learn_a_shortest_sequence("--arm joints --episodes 4000", 9);
}

#[test]
fn the_finer_joints_learn_within_the_papers_episodes() {
    assert_most_seeds_learn_a_shortest_sequence("--arm fine --episodes 20500", 14);
}

#[test]
fn with_noisy_moves_the_averaging_rule_still_learns_to_lift_the_teapot() {
    assert!(learn("--update averaging --noise 0.2").iter().all(|it| it["sequence"].is_array()));
}

#[test]
fn the_curve_is_shown_and_the_policy_is_one_that_a_world_takes() {
    let folder = TempFolder::new();
    let printed = folder.run("learn --example teapot --out palm.policy").out;
    assert!(printed.contains("Sum of the values learnt") && printed.contains("grab"), "{printed}");
    let text = include_str!("../../../../scenarios/teapot.conatus.toml");
    let teapot = Scenario::load(&[Source::new("teapot", text)]).unwrap();
    let mut world = World::new(&teapot, &Options::default()).unwrap();
    assert_eq!(world.set_policy(&folder.read("palm.policy")), teapot.find("palm"));
}
