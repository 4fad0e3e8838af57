//! Loading scenarios, as a designer or a game meets it.

mod errors;
mod expectations;
mod files;
mod hash;
mod limits;
mod nesting;
mod phrases;
mod refusals;
mod tuning;
mod warnings;

use conatus::{ActionId, Category, Diagnostic, ErrorKind, Id, NeedId, Scenario, Source};

const KITCHEN: &str = include_str!("kitchen.conatus.toml");
const BAKERY: &str = include_str!("bakery.conatus.toml");

fn load(text: &str) -> Scenario {
    Scenario::from_text(text).unwrap_or_else(|error| panic!("{error}"))
}

fn check(text: &str) -> Vec<Diagnostic> {
    Scenario::check(&[Source::new("test.toml", text)])
}

/// `text` with the first `from` replaced.
#[track_caller]
fn edit(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "the text has no `{from}`");
    text.replacen(from, to, 1)
}

/// The only thing that is said of `text`, which must include `words`.
#[track_caller]
fn sole_diagnostic(text: &str, words: &str) -> Diagnostic {
    let mut found = check(text);
    let messages: Vec<_> = found.iter().map(|it| &it.message).collect();
    assert!(matches!(messages[..], [it] if it.contains(words)), "wanted `{words}`: {messages:#?}");
    found.remove(0)
}

#[test]
fn ids_follow_the_order_of_definition_and_built_in_actions_come_last() {
    let scenario = load(KITCHEN);
    let actions = ["eat", "drink", "dine", "watch_tv", "flee", "go_to"];
    assert_eq!(scenario.names(Category::Action), actions);
    let built_in = scenario.ids::<ActionId>().filter(|&id| scenario.is_built_in(id));
    assert!(built_in.map(Id::index).eq([4, 5]));
    assert!(!load("[actions.flee]").is_built_in(ActionId::new(0)));
    assert_eq!(scenario.names(Category::Area), ["world"]);
}

#[test]
fn a_name_that_is_not_found_comes_with_the_nearest() {
    let scenario = load(KITCHEN);
    let error = scenario.find::<NeedId>("hungre").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NotFound);
    assert_eq!(error.message(), "unknown need `hungre`; did you mean `hunger`?");
    assert_eq!(scenario.name_of(NeedId::new(2)).unwrap_err().kind(), ErrorKind::NotFound);
}

#[test]
fn names_may_be_in_any_script_and_either_normal_form() {
    let scenario = load(
        "needs = { '空腹' = {}, 'cafe\u{301}' = {} }
         actions.a = { satisfies = { ' café ' = 1 }, when = '空腹 > 0.5 and café < 1' }",
    );
    assert_eq!(scenario.names(Category::Need), ["空腹", "café"]);
    assert_eq!(scenario.find_in(Category::Need, "cafe\u{301}"), Ok(1));
}

#[test]
fn a_no_break_space_in_a_name_is_a_space() {
    let pasted = edit(BAKERY, "red bed", "red\u{a0}bed");
    assert_eq!(load(&pasted).content_hash(), load(BAKERY).content_hash());
}

#[test]
fn times_of_day_and_durations_can_be_written_in_many_ways() {
    let start = |text| load(&format!("clock.start = {text}")).parameter("clock.start").unwrap();
    let starts = ["'08:00'", "'8:00:30'", "' 8PM '", "'12am'", "20:30:00"].map(start);
    assert_eq!(starts, [28_800.0, 28_830.0, 72_000.0, 0.0, 73_800.0]);
    let fills =
        |text| load(&format!("needs.a.fills_in = {text}")).parameter("needs.a.fills_in").unwrap();
    let durations = ["90", "'1h30m'", "'1.5 Hours'", "'2 days'", "'250ms'", "'NEVER'"].map(fills);
    assert_eq!(durations, [90.0, 5400.0, 5400.0, 172_800.0, 0.25, f64::INFINITY]);
}

#[test]
fn game_tables_are_handed_on_unread() {
    let scenario = load(BAKERY);
    assert_eq!(
        scenario.game_data(Category::Need, 0),
        Some("icon = \"bread.png\"\nsizes = [1, 2]\n")
    );
    assert_eq!(scenario.game_data(Category::Need, 1), None);
    assert_eq!(scenario.placed_game_data("counter"), Some("mesh = \"counter.glb\"\n"));
    assert_eq!(scenario.placed_game_data("villager 3"), Some("hat = true\n"));
    assert_eq!(scenario.placed_game_data("villager 4"), None);
}

#[test]
fn threads_can_share_a_scenario() {
    let scenario = load(KITCHEN);
    let name = std::thread::scope(|scope| scope.spawn(|| scenario.name()).join().unwrap());
    assert_eq!(name, "Kitchen");
}
