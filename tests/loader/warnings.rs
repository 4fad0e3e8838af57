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

#[test]
fn a_misspelt_stock_that_would_become_a_new_one() {
    let with_sofa =
        |key: &str| edit(KITCHEN, "[actions.watch_tv]", &format!("[actions.watch_tv]\n{key}"));
    assert_warns(&with_sofa("gives.fod = 1"), "`fod`; did you mean `food`?");
    assert_warns(&with_sofa("gives.FOOD = 1"), "did you mean `food`?");
    assert_warns(&format!("{KITCHEN}\nstock.foods = 1"), "did you mean `food`?");
    let moved = check(&with_sofa("moves = [{ fodo = 1, from = 'self', to = 'target' }]"));
    assert!(moved.iter().any(|it| it.message.contains("`fodo`; did you mean `food`?")));

    for meant in
        ["gives.joy = 1", "gives = { key_1 = 1, key_2 = 1 }", "gives.wood = 1\n[stocks.wood]"]
    {
        assert_eq!(check(&with_sofa(meant)), []);
    }
}

#[test]
fn a_watcher_whose_sight_is_longer_than_any_agent_notices_from() {
    let guard = |keys: &str| format!("characters = {{ thief = {{}}, guard = {{ {keys} }} }}");
    assert_warns(&guard("watches = 'thief', sight = 400"), "more than 200 m");
    for keys in ["watches = 'thief', sight = 200", "sight = 400"] {
        assert_eq!(check(&guard(keys)), []);
    }
}

#[test]
fn a_person_whose_needs_replace_the_built_in_ones() {
    let text = "include = 'human'
        needs.music = {}
        actions.practise.satisfies.music = 0.5
        objects.house.offers = ['sleep', 'eat', 'use_toilet', 'wash', 'play', 'practise']
        characters.violinist = { extends = 'adult', needs = ['music'] }";
    assert_warns(text, "will never sleep or eat");
}
