//! The recipes, as the starters of `new` and as the manual shows them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::temp_folder::TempFolder;

const PAGE: &str = include_str!("../../../../docs/recipes.md");

struct Recipe {
    kind: String,
    text: String,
}

fn recipes() -> Vec<Recipe> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scenarios/recipes");
    let recipes = Vec::from_iter(fs::read_dir(folder).unwrap().filter_map(|entry| {
        let path = entry.unwrap().path();
        let kind = path.file_name()?.to_str()?.strip_suffix(".conatus.toml")?.to_owned();
        Some(Recipe { kind, text: fs::read_to_string(path).unwrap() })
    }));
    assert!(recipes.len() >= 9, "only {} recipes were found", recipes.len());
    recipes
}

#[test]
fn each_starter_is_its_recipe_and_has_no_warning() {
    let folder = TempFolder::new();
    for Recipe { kind, text } in recipes() {
        folder.run(&format!("new my-{kind} --starter {kind}"));
        assert_eq!(folder.read(&format!("my-{kind}.conatus.toml")), text.as_bytes());
        assert_eq!(folder.run(&format!("check my-{kind}.conatus.toml")).err, "", "{kind}");
    }
}

#[test]
fn each_starter_meets_its_expectations_with_no_oddity() {
    let folder = TempFolder::new();
    for Recipe { kind, text } in recipes() {
        // People live by the day, and the other recipes by the minute.
        let duration = if text.contains("\"human\"") { "3d" } else { "1h" };
        folder.run(&format!("new {kind} --starter {kind}"));
        // `test` tells of one seed's oddities, so more seeds would be checked only in part.
        let line = format!("test {kind}.conatus.toml --for {duration} --seeds 1 --json");
        let result: Value = serde_json::from_str(&folder.run(&line).out).unwrap();
        assert_eq!((&result["met"], &result["oddities"]), (&json!(true), &json!([])), "{kind}");
    }
}

#[test]
fn the_help_and_an_unknown_kind_say_what_game_each_starter_is_for() {
    let folder = TempFolder::new();
    let help = folder.run("new --help").out;
    let error = folder.exits_with(2, "new game --starter racing").err;
    assert!(error.contains("racing") && !folder.path("game.conatus.toml").exists());
    for Recipe { kind, text } in recipes() {
        let purpose = text.lines().next().unwrap().strip_prefix("# ").unwrap();
        assert!(purpose.starts_with("For a"), "{kind} does not say what game it is for");
        for printed in [&help, &error] {
            let words = Vec::from_iter(printed.split_whitespace()).join(" ");
            assert!(words.contains(&format!("{kind} {purpose}")), "no {kind} in:\n{printed}");
        }
    }
}

#[test]
fn the_general_starter_mentions_the_others() {
    let printed = TempFolder::new().run("new village").out;
    assert!(printed.contains("--starter"), "{printed}");
    for Recipe { kind, .. } in recipes() {
        assert!(printed.contains(&kind), "no {kind} in:\n{printed}");
    }
}

#[test]
fn the_manual_shows_each_recipe_word_for_word() {
    for Recipe { kind, text } in recipes() {
        assert!(PAGE.contains(&format!("```toml\n{text}```")), "recipes.md differs from {kind}");
    }
}
