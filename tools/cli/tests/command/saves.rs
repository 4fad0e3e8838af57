//! `--save` and `--load`.

use std::fs::File;

use conatus::{Body, Options, Scenario, World, limits};

use crate::temp_folder::{KITCHEN, TempFolder};

#[test]
fn a_run_that_is_saved_and_loaded_ends_as_an_unbroken_one() {
    let folder = TempFolder::new();
    for world in ["apartment --seed 5", "apartment --detail far", "supermarket", "dog --step 1/144"]
    {
        folder.run(&format!("run --example {world} --for 40m --save a.save"));
        let resumed = folder.hash(&format!("--example {world} --load a.save --for 50m"));
        assert_eq!(resumed, folder.hash(&format!("--example {world} --for 90m")), "{world}");
    }
}

#[test]
fn the_figures_after_a_load_are_of_that_run_alone() {
    let folder = TempFolder::new();
    let first = folder.figures("kitchen.toml --for 40m --save a.save");
    let second = folder.figures("kitchen.toml --for 50m --load a.save --trace out.jsonl");
    let whole = folder.figures("kitchen.toml --for 90m");
    assert_eq!(second["seconds"], 3000.0);
    for figure in ["started", "seconds"] {
        let [first, second, whole] =
            [&first, &second, &whole].map(|it| it["actions"]["watch_tv"][figure].as_f64().unwrap());
        assert!((first + second - whole).abs() < 1e-3, "{figure}: {first} + {second} != {whole}");
    }
    assert!(folder.trace("out.jsonl")[0]["time"].as_f64().unwrap() >= 2400.0);
}

#[test]
fn what_a_changed_scenario_does_to_a_save_is_reported_beside_the_json() {
    let folder = TempFolder::new();
    folder.run("run kitchen.toml --for 10m --save a.save");
    assert_eq!(folder.run("run kitchen.toml --load a.save").err, "");
    folder.write("patch.toml", KITCHEN.replace("thirst", "boredom"));
    let printed = folder.run("run patch.toml --load a.save --json");
    let tells = |verb, name| printed.err.lines().any(|it| it.contains(verb) && it.contains(name));
    assert!(tells("dropped", "thirst") && tells("defaulted", "boredom"), "{}", printed.err);
    assert!(printed.out.starts_with('{') && printed.out.lines().count() == 1);
}

#[test]
fn the_bodies_in_a_games_save_walk_by_themselves() {
    let (folder, mut options) = (TempFolder::new(), Options::default());
    options.body = Body::Hosted;
    let world = World::new(&Scenario::from_text(KITCHEN).unwrap(), &options).unwrap();
    folder.write("game.save", world.save().unwrap());
    assert!(folder.figures("kitchen.toml --load game.save")["comfort"].as_f64().unwrap() > 0.9);
}

#[test]
fn a_bad_save_is_refused_with_its_fault_and_no_file_is_touched() {
    let folder = TempFolder::new();
    folder.run("run kitchen.toml --for 1m --save good.save --record a.recording");
    let good = folder.read("good.save");
    let with_byte_raised = |position: usize| {
        let mut bytes = good.clone();
        bytes[position] = bytes[position].wrapping_add(1);
        bytes
    };
    folder.write("short", &good[..good.len() / 2]);
    folder.write("flipped", with_byte_raised(good.len() / 2));
    folder.write("later", with_byte_raised(8));
    File::create(folder.path("vast")).unwrap().set_len(limits::SAVE_BYTES as u64 + 1).unwrap();
    for (file, cause) in [
        ("short", "truncated"),
        ("flipped", "corrupted"),
        ("later", "newer"),
        ("vast", "too large"),
        ("kitchen.toml", "no Conatus save"),
        ("a.recording", "is a Conatus recording"),
        ("absent", "cannot read absent"),
    ] {
        folder.refuses(&format!("run kitchen.toml --load {file} --save good.save"), cause);
    }
    assert_eq!(folder.read("good.save"), good);
}

#[test]
fn a_save_replaces_the_old_file_whole_and_leaves_no_draft() {
    let folder = TempFolder::new();
    folder.run("run kitchen.toml --for 1m --save a.save");
    let old = folder.read("a.save");
    // A write in place would show through the second name.
    std::fs::hard_link(folder.path("a.save"), folder.path("old.save")).unwrap();
    folder.run("run kitchen.toml --for 1m --load a.save --save a.save");
    assert_eq!((folder.read("old.save"), folder.file_count()), (old, 3));
    assert_eq!(
        folder.hash("kitchen.toml --load a.save --for 0"),
        folder.hash("kitchen.toml --for 2m")
    );
}

#[test]
fn an_output_that_cannot_or_must_not_be_written_is_refused_before_the_run() {
    let folder = TempFolder::new();
    folder.run("run kitchen.toml --for 1m --save a.save");
    for (flags, cause) in [
        ("--save ./kitchen.toml", "another use"),
        ("--trace kitchen.toml", "another use"),
        ("--load a.save --record a.save", "another use"),
        ("--save out --trace ./out", "another use"),
        ("--trace out --save nowhere/a.save", "cannot write nowhere/a.save"),
        ("--trace out --save nowhere/", "cannot write nowhere/"),
        ("--trace out --record .", "not a plain file"),
    ] {
        folder.refuses(&format!("run kitchen.toml {flags}"), cause);
    }
    assert_eq!((folder.read("kitchen.toml"), folder.file_count()), (KITCHEN.into(), 2));
}

#[test]
fn a_save_is_not_overwritten_under_another_scenario_unless_that_is_asked_for() {
    let folder = TempFolder::new();
    folder.run("run --example shop --for 1m --save a.save");
    let before = folder.read("a.save");
    folder.refuses("run --example dog --for 1m --load a.save --save a.save", "--any-scenario");
    assert!(folder.read("a.save") == before);
    let printed =
        folder.run("run --example dog --for 1m --load a.save --save a.save --any-scenario");
    assert!(printed.err.contains("dropped") && folder.read("a.save") != before);
}

#[test]
fn a_trace_tells_of_a_goal_that_a_patch_has_dropped() {
    let folder = TempFolder::new();
    let quest = "facts.'I am rich' = {}\ncharacters.miser.goal = 'I am rich'\n";
    let spawn = "spawn = [{ character = 'miser' }]";
    folder.write("before.toml", format!("{quest}{spawn}"));
    folder.write("after.toml", format!("characters.miser = {{}}\n{spawn}"));
    folder.run("run before.toml --for 1s --save a.save");
    folder.run("run after.toml --for 1s --load a.save --trace out.jsonl");
    assert_eq!(folder.trace("out.jsonl")[0]["event"], "goal given up");
}
