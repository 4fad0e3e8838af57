//! Scenarios that load, but will disappoint.

use conatus::Severity;

use super::*;

#[track_caller]
fn assert_warns(text: &str, words: &str) {
    let warning = sole_diagnostic(text, words);
    assert_eq!((warning.severity, load(text).warnings().len()), (Severity::Warning, 1));
}

#[test]
fn correct_scenarios_earn_no_warning() {
    let unplaced = &KITCHEN[..KITCHEN.find("[[place]]").unwrap()];
    for text in [KITCHEN, BAKERY, unplaced, ""] {
        assert_eq!(check(text), []);
    }
}

#[test]
fn a_need_that_nothing_satisfies() {
    assert_warns(&edit(KITCHEN, "speed = 0.6", "never = 'drink'"), "satisfies `thirst`");
}

#[test]
fn an_action_that_nothing_offers() {
    assert_warns(&format!("{KITCHEN}[actions.dance]"), "`anywhere = true`");
}

#[test]
fn a_need_whose_sources_are_never_placed() {
    assert_warns(
        &edit(BAKERY, "object = \"bed\"", "object = 'crate'")
            .replace("properties = { quality = 1.2 }", ""),
        "object = \"bed\"",
    );
}

#[test]
fn a_stock_too_small_ever_to_be_used() {
    assert_warns(&edit(KITCHEN, "start = 60, max = 150", "max = 5"), "can never start");
}

#[test]
fn a_good_that_nobody_gets() {
    assert_warns(&edit(BAKERY, "stock.coins = 10", ""), "`coins`, which nobody");
}

#[test]
fn a_like_for_a_need_that_the_character_lacks() {
    assert_warns(&edit(KITCHEN, "[\"hunger\", \"thirst\"]", "'thirst'"), "does nothing");
}

#[test]
fn an_override_of_nothing() {
    assert_warns("needs.hungr.overrides = true", "overrides nothing");
}
