//! `--save` and `--load`.

use std::fs::File;

use conatus::{Body, Options, Scenario, World, limits};

use crate::desk::{Desk, KITCHEN};

#[test]
fn a_run_that_is_saved_and_loaded_ends_as_an_unbroken_one() {
    let desk = Desk::new();
    for world in ["apartment --seed 5", "apartment --detail far", "supermarket", "dog --step 1/144"]
    {
        desk.run(&format!("run --example {world} --for 40m --save a.save"));
        let resumed = desk.hash(&format!("--example {world} --load a.save --for 50m"));
        assert_eq!(resumed, desk.hash(&format!("--example {world} --for 90m")), "{world}");
    }
}

#[test]
fn the_figures_after_a_load_are_of_that_run_alone() {
    let desk = Desk::new();
    let first = desk.figures("kitchen.toml --for 40m --save a.save");
    let second = desk.figures("kitchen.toml --for 50m --load a.save --trace out.jsonl");
    let whole = desk.figures("kitchen.toml --for 90m");
    assert_eq!(second["seconds"], 3000.0);
    for figure in ["started", "seconds"] {
        let [first, second, whole] =
            [&first, &second, &whole].map(|it| it["actions"]["watch_tv"][figure].as_f64().unwrap());
        assert!((first + second - whole).abs() < 1e-3, "{figure}: {first} + {second} != {whole}");
    }
    assert!(desk.trace("out.jsonl")[0]["time"].as_f64().unwrap() >= 2400.0);
}

#[test]
fn what_a_changed_scenario_does_to_a_save_is_reported_beside_the_json() {
    let desk = Desk::new();
    desk.run("run kitchen.toml --for 10m --save a.save");
    assert_eq!(desk.run("run kitchen.toml --load a.save").err, "");
    desk.write("patch.toml", KITCHEN.replace("thirst", "boredom"));
    let printed = desk.run("run patch.toml --load a.save --json");
    let tells = |verb, name| printed.err.lines().any(|it| it.contains(verb) && it.contains(name));
    assert!(tells("dropped", "thirst") && tells("defaulted", "boredom"), "{}", printed.err);
    assert!(printed.out.starts_with('{') && printed.out.lines().count() == 1);
}

#[test]
fn the_bodies_in_a_games_save_walk_by_themselves() {
    let (desk, mut options) = (Desk::new(), Options::default());
    options.body = Body::Hosted;
    let world = World::new(&Scenario::from_text(KITCHEN).unwrap(), &options).unwrap();
    desk.write("game.save", world.save().unwrap());
    assert!(desk.figures("kitchen.toml --load game.save")["comfort"].as_f64().unwrap() > 0.9);
}

#[test]
fn a_bad_save_is_refused_with_its_fault_and_no_file_is_touched() {
    let desk = Desk::new();
    desk.run("run kitchen.toml --for 1m --save good.save --record a.recording");
    let good = desk.read("good.save");
    let with_byte_raised = |position: usize| {
        let mut bytes = good.clone();
        bytes[position] = bytes[position].wrapping_add(1);
        bytes
    };
    desk.write("short", &good[..good.len() / 2]);
    desk.write("flipped", with_byte_raised(good.len() / 2));
    desk.write("later", with_byte_raised(8));
    File::create(desk.path("vast")).unwrap().set_len(limits::SAVE_BYTES as u64 + 1).unwrap();
    for (file, cause) in [
        ("short", "truncated"),
        ("flipped", "corrupted"),
        ("later", "newer"),
        ("vast", "too large"),
        ("kitchen.toml", "no Conatus save"),
        ("a.recording", "is a Conatus recording"),
        ("absent", "cannot read absent"),
    ] {
        desk.refuses(&format!("run kitchen.toml --load {file} --save good.save"), cause);
    }
    assert_eq!(desk.read("good.save"), good);
}

#[test]
fn a_save_replaces_the_old_file_whole_and_leaves_no_draft() {
    let desk = Desk::new();
    desk.run("run kitchen.toml --for 1m --save a.save");
    let old = desk.read("a.save");
    // A write in place would show through the second name.
    std::fs::hard_link(desk.path("a.save"), desk.path("old.save")).unwrap();
    desk.run("run kitchen.toml --for 1m --load a.save --save a.save");
    assert_eq!((desk.read("old.save"), desk.file_count()), (old, 3));
    assert_eq!(desk.hash("kitchen.toml --load a.save --for 0"), desk.hash("kitchen.toml --for 2m"));
}

#[test]
fn an_output_that_cannot_or_must_not_be_written_is_refused_before_the_run() {
    let desk = Desk::new();
    desk.run("run kitchen.toml --for 1m --save a.save");
    for (flags, cause) in [
        ("--save ./kitchen.toml", "another use"),
        ("--trace kitchen.toml", "another use"),
        ("--load a.save --record a.save", "another use"),
        ("--save out --trace ./out", "another use"),
        ("--trace out --save nowhere/a.save", "cannot write nowhere/a.save"),
        ("--trace out --save nowhere/", "cannot write nowhere/"),
        ("--trace out --record .", "not a plain file"),
    ] {
        desk.refuses(&format!("run kitchen.toml {flags}"), cause);
    }
    assert_eq!((desk.read("kitchen.toml"), desk.file_count()), (KITCHEN.into(), 2));
}

#[test]
fn a_save_is_not_overwritten_under_another_scenario_unless_that_is_asked_for() {
    let desk = Desk::new();
    desk.run("run --example shop --for 1m --save a.save");
    let before = desk.read("a.save");
    desk.refuses("run --example dog --for 1m --load a.save --save a.save", "--any-scenario");
    assert!(desk.read("a.save") == before);
    let printed = desk.run("run --example dog --for 1m --load a.save --save a.save --any-scenario");
    assert!(printed.err.contains("dropped") && desk.read("a.save") != before);
}

#[test]
fn a_trace_tells_of_a_goal_that_a_patch_has_dropped() {
    let desk = Desk::new();
    let quest = "facts.'I am rich' = {}\ncharacters.miser.goal = 'I am rich'\n";
    let spawn = "spawn = [{ character = 'miser' }]";
    desk.write("before.toml", format!("{quest}{spawn}"));
    desk.write("after.toml", format!("characters.miser = {{}}\n{spawn}"));
    desk.run("run before.toml --for 1s --save a.save");
    desk.run("run after.toml --for 1s --load a.save --trace out.jsonl");
    assert_eq!(desk.trace("out.jsonl")[0]["event"], "goal given up");
}
