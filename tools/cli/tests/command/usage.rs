//! `check`, `new` and `explain`, and the exit statuses.

use crate::temp_folder::{KITCHEN, TempFolder};

#[test]
fn every_example_is_built_in_and_checks_without_a_warning() {
    let folder = TempFolder::new();
    let scenarios = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scenarios"));
    let files = scenarios.unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names =
        Vec::from_iter(files.filter_map(|it| Some(it.strip_suffix(".conatus.toml")?.to_owned())));
    assert!(names.len() >= 4);
    for name in names {
        let printed = folder.run(&format!("check --example {name}"));
        assert!(printed.out.ends_with("No errors, 0 warnings.\n"), "{name}: {}", printed.err);
    }
}

#[test]
fn a_new_scenario_lives_well_and_is_never_overwritten() {
    let folder = TempFolder::new();
    folder.run("new village");
    assert_eq!(folder.run("check village.conatus.toml").err, "");
    assert!(folder.figures("village.conatus.toml")["comfort"].as_f64().unwrap() > 0.9);
    folder.refuses("new kitchen.toml", "cannot write kitchen.toml");
    assert_eq!(folder.read("kitchen.toml"), KITCHEN.as_bytes());
}

#[test]
fn the_printed_schema_is_the_committed_one() {
    let committed = include_str!("../../../../schema/conatus.schema.json");
    assert_eq!(TempFolder::new().run("schema").out, committed);
}

#[test]
fn explain_shows_a_saved_moment_as_it_shows_a_lived_one() {
    let folder = TempFolder::new();
    folder.run("run kitchen.toml --for 3m --save a.save");
    let lived = folder.run("explain kitchen.toml --agent Keith --after 3m").out;
    assert!(
        ["after 3m", "hunger", "dine", "watch_tv"].iter().all(|it| lived.contains(it)),
        "{lived}"
    );
    assert_eq!(folder.run("explain kitchen.toml --load a.save").out, lived);
}

#[test]
fn a_warning_exits_with_0() {
    let folder = TempFolder::new();
    folder.write("more.toml", "actions.dance = {}");
    let printed = folder.run("check kitchen.toml more.toml");
    assert!(printed.err.contains("more.toml:1:9") && printed.out.contains("1 warning."));
}

#[test]
fn bad_input_exits_with_1_and_names_the_cause() {
    let folder = TempFolder::new();
    folder.write("slip.toml", KITCHEN.replace("{ hunger = 0.36", "{ hungr = 0.36"));
    folder.write("latin.toml", b"name = 'caf\xe9'");
    folder.refuses("check slip.toml", "did you mean `hunger`?");
    folder.refuses("run slip.toml --json", "slip.toml:");
    folder.refuses("check latin.toml", "UTF-8");
    folder.refuses("run absent.toml", "cannot read absent.toml");
    folder.refuses("run kitchen.toml --set needs.hunger.fils_in=1", "fills_in");
    folder.refuses("explain kitchen.toml --agent Nobody", "Nobody");
}

#[test]
fn bad_usage_exits_with_2() {
    let folder = TempFolder::new();
    for line in ["", "fly", "check", "run", "replay", "run --example castle"] {
        folder.exits_with(2, line);
    }
    for flags in [
        "--example dog",
        "--for soon",
        "--for=-1m",
        "--step 0",
        "--step 1/0",
        "--step nan",
        "--detail middling",
        "--threads 0",
        "--hash-every 5",
        "--record out --hash-every 0",
    ] {
        folder.exits_with(2, &format!("run kitchen.toml {flags}"));
    }
}
