//! Scenarios of several files, and entries that build on others.

use super::*;

fn with_kitchen(text: &str) -> [Source; 2] {
    [Source::new("kitchen.toml", KITCHEN), Source::new("more.toml", text)]
}

#[test]
fn a_name_defined_again_must_say_that_it_overrides() {
    let errors = Scenario::check(&with_kitchen("\n[needs.hunger]\ncomfort = 0.4"));
    let [error] = &errors[..] else { panic!("{errors:?}") };
    assert_eq!((error.file.as_str(), error.line, error.column), ("more.toml", 2, 8));
    assert!(error.message.contains("overrides = true"));
}

#[test]
fn later_files_lay_their_keys_over_earlier_ones() {
    let more =
        "name = 'More'\nclock.speed = 9\nobjects.table = { overrides = true, stock.food = 70 }";
    let scenario = Scenario::load(&with_kitchen(more)).unwrap();
    let paths = ["clock.speed", "objects.table.stock.food.start", "objects.table.stock.food.max"];
    assert_eq!(paths.map(|path| scenario.parameter(path).unwrap()), [9.0, 70.0, 150.0]);
    assert_eq!(scenario.name(), "Kitchen");
}

#[test]
fn a_name_can_be_used_before_the_file_that_defines_it() {
    let first = Source::new("mods/stool.conatus.toml", "objects.stool.extends = 'table'");
    let scenario = Scenario::load(&[first.clone(), Source::new("b", KITCHEN)]).unwrap();
    assert_eq!(scenario.parameter("objects.stool.slots"), Ok(2.0));
    assert_eq!(Scenario::load(&[Source { text: String::new(), ..first }]).unwrap().name(), "stool");
}

#[test]
fn game_tables_merge_down_a_chain_of_extends() {
    let scenario = load("[needs]\na.game = { x = 1, y = 2 }\nb = { extends = 'a', game.y = 3 }");
    assert_eq!(scenario.game_data(Category::Need, 1), Some("x = 1\ny = 3\n"));
}
