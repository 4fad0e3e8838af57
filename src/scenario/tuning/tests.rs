//! A tuned scenario must be, table for table, the one that its sources load to.

use crate::scenario::{Scenario, Source};

/// How many parameters of a large scenario one load checks.
const AT_ONCE: usize = 24;

macro_rules! texts {
    ($($path:literal),*) => {
        [$(include_str!(concat!("../../../", $path, ".conatus.toml"))),*]
    };
}

fn load(texts: &[&str]) -> Scenario {
    let sources = Vec::from_iter(texts.iter().map(|text| Source::new("test.toml", *text)));
    Scenario::load(&sources).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn assert_is_as_loaded(tuned: &Scenario, what: &str) {
    let loaded = Scenario::load(tuned.sources()).unwrap_or_else(|error| panic!("{what}: {error}"));
    assert!(tuned.parameter_table().eq(loaded.parameter_table()), "the parameters differ: {what}");
    assert_eq!(tuned.content_hash(), loaded.content_hash(), "{what}");
    let [ours, theirs] = [tuned, &loaded].map(|scenario| format!("{:?}", scenario.tables()));
    assert!(ours == theirs, "the tables differ: {what}");
}

/// The scenario with another value for this parameter, of a few that are tried.
fn nudged(scenario: &Scenario, path: &str) -> Scenario {
    let value = scenario.parameter(path).unwrap();
    let values = [value + 1.0, value * 0.75, value + 0.01, value - 1.0, 60.0];
    let mut others = values.into_iter().filter(|other| *other != value);
    let tuned = others.find_map(|other| scenario.with_parameter(path, other).ok());
    tuned.unwrap_or_else(|| panic!("`{path}` takes no other value"))
}

/// A load is slow, so it checks `at_once` parameters, which lie far apart in the scenario.
fn tune_every_parameter(texts: &[&str], at_once: usize) {
    let scenario = load(texts);
    let paths = Vec::from_iter(scenario.parameters().map(|(path, _)| path));
    let rounds = paths.len().div_ceil(at_once);
    for round in 0..rounds {
        let batch = Vec::from_iter(paths[round..].iter().copied().step_by(rounds));
        let tuned = batch.iter().fold(scenario.clone(), |tuned, path| nudged(&tuned, path));
        assert_is_as_loaded(&tuned, &batch.join(", "));
    }
}

#[test]
fn every_parameter_of_the_shipped_scenarios_is_tuned_as_a_load_would() {
    let shipped = texts!(
        "scenarios/apartment",
        "scenarios/campus",
        "scenarios/dog",
        "scenarios/lounge",
        "scenarios/reference",
        "scenarios/shop",
        "scenarios/supermarket",
        "scenarios/teapot",
        "scenarios/town",
        "examples-godot/village/village",
        "tools/cli/src/starter"
    );
    shipped.iter().for_each(|text| tune_every_parameter(&[text], AT_ONCE));
}

#[test]
fn so_is_every_parameter_of_a_town_with_every_feature() {
    tune_every_parameter(
        &texts!(
            "tests/support/town",
            "tests/support/hamlet",
            "tests/support/intrigue",
            "tests/support/crafts"
        ),
        AT_ONCE,
    );
}

/// Each number here reaches some entry other than its own.
const DEPENDENTS: &str = r#"
    needs = { hunger = {}, thirst.extends = "hunger", "Mr. T".comfort = 0.2 }
    numbers.wealth = { better = "higher", out_of = 10 }
    facts."it rains".lasts = "5m"
    events.storm = { at = "12:00", then = "believe it rains" }
    actions.eat = { satisfies.hunger = 0.4, lasts = 5, uses.food = 1 }
    actions.gobble.extends = "eat"
    actions.sip = { satisfies.thirst = 0.2, lasts = 2 }
    actions.dine.combines = ["gobble", "sip"]
    actions.chat = { together = true, lasts = 20 }
    objects.table = { stock.food = { max = 100 }, offers = ["eat", "dine", { action = "sip", lasts = 4 }] }
    objects.bar = { extends = "table", slots.stool.offers = [{ action = "gobble", enter = 1 }] }
    characters.cook = { offers = ["sip"], rates.hunger = 2 }
    characters.chef.extends = "cook"
    roles.guest.actions.gobble = 0.5
    place = [{ object = "table", at = [1, 2], stock.food = 90 }]
    tuning."needs.hunger.danger" = 0.8
"#;

#[test]
fn a_number_reaches_all_that_inherits_it_or_has_it_as_a_default() {
    tune_every_parameter(&[DEPENDENTS], 1);
}

#[test]
fn a_number_that_is_set_back_leaves_the_content_hash_as_it_was() {
    let scenario = load(&[DEPENDENTS]);
    for path in ["choice.whim", "actions.eat.lasts", "needs.hunger.danger", "roles.guest.yields"] {
        let there = nudged(&scenario, path);
        let back = there.with_parameter(path, scenario.parameter(path).unwrap()).unwrap();
        assert_ne!(there.content_hash(), scenario.content_hash());
        assert_eq!(back.content_hash(), scenario.content_hash());
    }
}

#[test]
fn a_max_below_what_the_layout_holds_is_refused() {
    let error =
        load(&[DEPENDENTS]).with_parameter("objects.table.stock.food.max", 80.0).unwrap_err();
    assert!(error.to_string().contains("`food` (90) is above its `max` (80)"), "{error}");
}

#[test]
fn a_number_can_give_an_offer_a_parameter_that_it_lacked() {
    let feast = r#"objects.feast = { stock.food = 9, offers = [{ action = "eat", satisfies.thirst = 0.1 }] }"#;
    let (scenario, path) = (load(&[DEPENDENTS, feast]), "objects.feast.offers.eat.threshold");
    assert!(scenario.parameter(path).is_err());
    let tuned = scenario.with_parameter("actions.eat.threshold", 0.5).unwrap();
    assert_eq!(tuned.parameter(path), Ok(0.5));
    assert_is_as_loaded(&tuned, path);
}

#[test]
fn a_tuned_scenario_has_warnings_of_its_own() {
    let scenario = load(&[DEPENDENTS]);
    let warns = |scenario: &Scenario| {
        scenario.warnings().iter().any(|warning| warning.message.contains("can never start"))
    };
    assert!(
        !warns(&scenario) && warns(&scenario.with_parameter("choice.least_stock", 500.0).unwrap())
    );
}
