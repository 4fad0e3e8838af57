//! `conatus test`, `compare` and `fit`.

use serde_json::{Value, json};

use crate::temp_folder::TempFolder;

/// The owl dozes from 22:00 to 04:00, and the lark never does. Both eat.
const BIRDS: &str = "
    clock = { start = '12:00', speed = 60 }
    needs.hunger.fills_in = '2h'
    actions.eat = { satisfies = { hunger = 1 }, lasts = '5m', anywhere = true }
    actions.doze = { score = 0.5, anywhere = true, when = 'time between 22:00 and 04:00' }
    characters = { owl.needs = [], lark = { never = 'doze', vary.rates = 0.05 } }
    spawn = [{ character = 'owl' }, { character = 'lark', name = 'Lou', count = 3 }]";

fn birds(expectations: &[&str]) -> TempFolder {
    let folder = TempFolder::new();
    let entries =
        expectations.iter().map(|keys| format!("\n[[expect]]\n{}", keys.replace("; ", "\n")));
    folder.write("birds.toml", BIRDS.to_owned() + &String::from_iter(entries));
    folder
}

fn json_of(folder: &TempFolder, status: i32, line: &str) -> Value {
    serde_json::from_str(&folder.exits_with(status, &format!("{line} --json")).out).unwrap()
}

#[test]
fn each_measure_gives_the_figure_that_can_be_worked_out_by_hand() {
    let cases = [
        ("who = 'owl'; does = 'doze'; hours_a_day = [0, 24]", 6.0),
        ("who = 'owl'; does = 'doze'; times_a_day = [0, 9]", 1.0),
        ("who = 'owl'; does = 'doze'; between = ['20:00', '00:00']; share = [0, 1]", 0.5),
        ("who = 'Lou'; does = 'doze'; share = [0, 1]", 0.0),
        ("does = 'doze'; between = ['23:00', '03:00']; share = [0, 1]", 0.25),
        ("who = 'owl'; holds = 'time < 06:00'; share = [0, 1]", 0.25),
        ("who = 'owl'; does = 'doze'; holds = 'time < 06:00'; hours_a_day = [0, 24]", 4.0),
    ];
    let folder = birds(&cases.map(|(keys, _)| keys));
    let result = json_of(&folder, 0, "test birds.toml --for 2d --seeds 1");
    for (at, (keys, expected)) in cases.into_iter().enumerate() {
        let value = result["expectations"][at]["values"][0].as_f64().unwrap();
        assert!((value - expected).abs() <= 0.01 * expected, "{keys}: {value}");
    }
    assert_eq!(folder.file_count(), 2, "nothing failed, so nothing is recorded");
}

#[test]
fn a_miss_is_measured_and_leaves_a_recording_that_replays() {
    let folder = birds(&["who = 'owl'; does = 'doze'; hours_a_day = [8, 9]"]);
    let result = json_of(&folder, 1, "test birds.toml --for 1d --seeds 2 --recordings out");
    let standing = &result["expectations"][0];
    assert!((standing["miss"].as_f64().unwrap() + 2.0).abs() < 0.02, "{standing}");
    folder.run(&format!("replay {}", standing["recording"].as_str().unwrap()));
    let text = folder.exits_with(1, "test birds.toml --for 1d --seeds 2").out;
    assert!(text.contains("NOT MET") && text.contains("missed in 2 of 2 seeds"), "{text}");
}

#[test]
fn a_test_of_nothing_does_not_pass() {
    birds(&[]).refuses("test birds.toml", "expects nothing");
    let folder = birds(&["does = 'doze'; days = 'friday'; share = [0, 1]"]);
    assert_eq!(json_of(&folder, 1, "test birds.toml --for 1d")["met"], false);
}

#[test]
fn compare_marks_what_a_change_moves_and_nothing_else() {
    let folder = birds(&[]);
    let result = json_of(&folder, 0, "compare birds.toml --for 1d --with needs.hunger.fills_in=8h");
    assert_eq!(result["parameters"], json!({ "needs.hunger.fills_in": ["2h", "8h"] }));
    let differs = |name: &str| {
        let mut rows = result["figures"].as_array().unwrap().iter();
        rows.find(|row| row["name"] == name).unwrap()["differs"].as_bool().unwrap()
    };
    assert!(differs("eat") && !differs("doze"));
}

const MEALS: &str = "who = 'lark'; does = 'eat'; times_a_day = [3, 5]";
const FIT: &str = "fit birds.toml --for 2d --seeds 2 --out tuned.toml";

#[test]
fn fit_changes_only_what_matters_and_holds_in_other_seeds() {
    let folder = birds(&[MEALS]);
    let line = format!("{FIT} --vary needs.*.fills_in --vary actions.doze.lasts");
    let result = json_of(&folder, 0, &line);
    assert_eq!(crate::runs::keys(&result["tuning"]), "needs.hunger.fills_in");
    assert_eq!(result["checked_seeds"], json!([2, 3]));
    folder.run("test birds.toml tuned.toml --for 2d --seeds 4");

    let first = folder.read("tuned.toml");
    folder.run(&line);
    assert_eq!(folder.read("tuned.toml"), first);
}

#[test]
fn fit_says_what_cannot_be_met() {
    let folder =
        birds(&[MEALS, "name = 'larks doze'; who = 'lark'; does = 'doze'; share = [0.5, 1]"]);
    let said = folder.exits_with(1, &format!("{FIT} --vary needs.hunger.fills_in --tries 48")).err;
    assert!(said.contains("no tuning of these parameters met `larks doze`."), "{said}");

    let folder = birds(&[MEALS, &MEALS.replace("[3, 5]", "[8, 30]")]);
    let said = folder.exits_with(1, &format!("{FIT} --vary needs.hunger.fills_in --tries 48")).err;
    assert!(said.contains("none met them all"), "{said}");
}

#[test]
fn fit_refuses_bad_input_before_it_searches_and_overwrites_no_scenario() {
    let folder = birds(&[MEALS]);
    folder.refuses(&format!("{FIT} --vary needs.hungre.fills_in"), "needs.hunger.fills_in");
    folder.refuses(&format!("{FIT} --vary needs.hunger.fills_in=9h..1h"), "the lower first");
    let line = "fit birds.toml --vary needs.hunger.fills_in --out";
    folder.refuses(&format!("{line} kitchen.toml"), "more than a [tuning]");
    folder.refuses(&format!("{line} birds.toml"), "birds.toml");
    assert_eq!(folder.file_count(), 2);
}

#[test]
fn every_example_meets_its_expectations_and_has_no_oddity() {
    let village = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples-godot/village");
    let examples = [
        ("reference", "90m"),
        ("apartment", "90m"),
        ("dog", "90m"),
        ("supermarket", "15m"),
        ("teapot", "15m"),
        ("lounge", "3h"),
        ("shop", "7d"),
        ("town", "7d"),
        ("family", "7d"),
        ("restaurant", "7d"),
        ("outpost", "3d"),
        ("mystery", "3d"),
        ("colony", "16d"),
        ("campus", "2d --detail far"),
        ("neighbourhood", "2d --detail far"),
    ];
    let lines = examples.iter().map(|(name, span)| format!("--example {name} --for {span}"));
    for line in lines.chain([format!("\"{village}/village.conatus.toml\" --for 7d")]) {
        let folder = TempFolder::new();
        // The neighbourhood's expectations are of a whole week, which `tests/life/time_use.rs` lives.
        let command = if line.contains("neighbourhood") { "run" } else { "test --seeds 1" };
        let report = json_of(&folder, 0, &format!("{command} {line}"));
        assert_eq!(report["oddities"], json!([]), "{line}");
    }
}
