//! Parameters, and changing them in a loaded scenario.

use super::*;

#[test]
fn parameters_include_defaults_but_not_the_layout() {
    let scenario = load(KITCHEN);
    for (path, value) in [
        ("choice.anticipation", 2.0),
        ("choice.tiers.secondary", 0.9),
        ("needs.hunger.fills_in", 1080.0),
        ("needs.thirst.start.high", 0.3),
        ("actions.eat.satisfies.hunger", 0.36),
        ("actions.eat.threshold", 0.3),
        ("objects.table.stock.food.refill", 0.06),
        ("characters.tenant.sight", 10.0),
    ] {
        assert_eq!(scenario.parameter(path), Ok(value), "{path}");
    }
    assert!(!scenario.parameters().any(|(path, _)| path.starts_with("spawn")));
}

#[test]
fn every_parameter_can_be_set_and_counts_towards_the_hash() {
    let scenario = load(BAKERY);
    for (path, value) in scenario.parameters() {
        let same = scenario.with_parameter(path, value).unwrap();
        assert_eq!(same.content_hash(), scenario.content_hash(), "{path}");
        let mut others =
            [value * 0.99, value + 1.0, value - 1.0].into_iter().filter(|&it| it != value);
        let tuned =
            others.find_map(|other| Some((scenario.with_parameter(path, other).ok()?, other)));
        let (tuned, other) = tuned.expect(path);
        assert_eq!(tuned.parameter(path), Ok(other));
        assert_ne!(tuned.content_hash(), scenario.content_hash(), "{path}");
    }
}

#[test]
fn tuning_is_the_same_as_editing_the_text() {
    let tuned = load(BAKERY).with_parameter("objects.bed.properties.quality", 3.0).unwrap();
    assert_eq!(tuned.parameter("objects.cot.properties.quality"), Ok(3.0));
    assert_eq!(
        tuned.content_hash(),
        load(&edit(BAKERY, "quality = 1", "quality = 3")).content_hash()
    );
}

#[test]
fn an_offers_own_value_outlasts_tuning_of_its_action() {
    let tuned = load(BAKERY).with_parameter("actions.sleep.lasts", 60.0).unwrap();
    assert_eq!(tuned.parameter("objects.cot.offers.sleep.lasts"), Ok(36_000.0));
}

#[test]
fn the_sources_of_a_tuned_scenario_load_to_the_same() {
    let path = r#"needs."Mr. \"T\"".fills_in"#;
    let tuned = load(r#"[needs.'Mr. "T"']"#).with_parameter(path, 5.0).unwrap();
    let tuned = tuned.with_parameter("clock.speed", 0.1).unwrap();
    let tuned = tuned.with_parameter(path, f64::INFINITY).unwrap();
    assert_eq!(tuned.sources().len(), 2);
    let again = Scenario::load(tuned.sources()).unwrap();
    assert_eq!(
        (again.parameter(path), again.parameter("clock.speed")),
        (Ok(f64::INFINITY), Ok(0.1))
    );
    assert_eq!(again.content_hash(), tuned.content_hash());
}

#[test]
fn tuning_is_checked_as_text_is() {
    let scenario = load(KITCHEN);
    for value in [0.9, -1.0, f64::NAN, f64::INFINITY] {
        let error = scenario.with_parameter("needs.hunger.comfort", value).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidArgument);
    }
    let error = scenario.with_parameter("clock.sped", 2.0).unwrap_err();
    assert!(error.kind() == ErrorKind::NotFound && error.message().contains("`clock.speed`"));
    sole_diagnostic("[tuning]\n'clock.sped' = 2", "`clock.speed`");
}
