//! `bench` and its town. Nothing here judges a time.

use serde_json::Value;

use crate::runs::keys;
use crate::temp_folder::TempFolder;

fn bench(arguments: &str) -> Value {
    serde_json::from_str(&TempFolder::new().run(&format!("bench {arguments} --json")).out).unwrap()
}

#[test]
fn in_a_day_of_a_small_town_everyone_acts_and_hardly_anyone_is_in_danger() {
    let town = &bench("town --agents 210 --near 5")["town"];
    assert_eq!((&town["agents"], &town["ticks"]), (&210.into(), &86_400.into()));
    assert!(town["fewest_actions"].as_u64().unwrap() >= 40, "{town}");
    assert!(town["danger"].as_f64().unwrap() < 0.005, "{town}");
}

#[test]
fn townspeople_work_shop_drink_talk_and_see_a_plan_through() {
    let figures = TempFolder::new().figures("--example town --for 3d --detail far");
    for action in ["work", "buy_groceries", "have_a_pint", "chat", "post_letter"] {
        assert!(figures["actions"][action]["started"].as_u64().unwrap() > 0, "{action}");
    }
}

#[test]
fn the_same_seed_gives_the_same_town_and_another_seed_another() {
    let town = |seed: u64| {
        let town = &bench(&format!("town --agents 400 --near 20 --for 90m --seed {seed}"))["town"];
        ["objects", "state_hash"].map(|key| town[key].clone())
    };
    let (first, other) = (town(1), town(2));
    assert_eq!(first, town(1));
    assert!(first[0] != other[0] && first[1] != other[1], "{first:?} {other:?}");
}

#[test]
fn a_budget_flattens_the_rush_hour() {
    let peak = |flags: &str| {
        let figures = bench(&format!("town --agents 400 --near 0 --for 3h {flags}"));
        figures["town"]["most_decisions_in_a_tick"].as_u64().unwrap()
    };
    assert!(peak("--set choice.budget=8") < peak(""));
    TempFolder::new().refuses("bench crowd --set choice.budgit=8", "budget");
}

#[test]
fn the_crowd_is_busy_but_most_of_it_sleeps_through_each_frame() {
    let decisions = &bench("crowd --agents 50 --frames 120")["crowd"]["decisions_per_tick"];
    assert!((0.05..5.0).contains(&decisions.as_f64().unwrap()), "{decisions}");
}

#[test]
fn the_json_has_every_case_and_the_manual_names_each_of_its_figures() {
    let all = bench("--agents 101 --near 100 --for 5m --frames 2");
    assert_eq!(keys(&all), "crowd memory near save search skip threads town village");
    assert_eq!((&all["village"]["agents"], &all["village"]["near"]), (&2.into(), &1.into()));
    assert_eq!(all["near"]["near"], 101);
    assert!(all["memory"]["bytes_per_townsperson"].as_f64().unwrap() > 0.0);
    let manual = include_str!("../../../../docs/command.md");
    let manual = manual.split_once("## `bench`").unwrap().1;
    for figure in all.as_object().unwrap().values().flat_map(|it| it.as_object().unwrap().keys()) {
        assert!(manual.contains(&format!("`{figure}`")), "{figure}");
    }
}

#[test]
fn a_town_of_one_that_lives_for_no_time_is_measured_and_a_town_of_none_is_refused() {
    let folder = TempFolder::new();
    assert!(folder.run("bench --agents 1 --for 0 --frames 1").out.contains("fewest_actions"));
    for flags in
        ["--agents 0", "--agents 99999999", "--frames 0", "--threads 0", "--for soon", "castle"]
    {
        folder.exits_with(2, &format!("bench {flags}"));
    }
}

#[test]
fn a_city_of_all_three_details_lives_its_morning_under_a_budget() {
    let town =
        &bench("town --city --agents 600 --near 50 --far 150 --for 4h --budget 50000")["town"];
    assert_eq!((&town["near"], &town["far"]), (&50.into(), &150.into()));
    assert!(town["mean_actions"].as_f64().unwrap() > 3.0 && town["danger"] == 0.0, "{town}");
    assert!(town["within_budget"].is_f64(), "{town}");
}
