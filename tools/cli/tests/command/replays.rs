//! `--record` and `conatus replay`.

use xxhash_rust::xxh3::xxh3_64;

use crate::temp_folder::TempFolder;

#[test]
fn a_replay_needs_no_scenario_and_ends_with_the_hash_of_the_run() {
    let folder = TempFolder::new();
    folder.run("run kitchen.toml --for 7m --save a.save");
    let run = "kitchen.toml --load a.save --set needs.hunger.fills_in=5m --for 10m --step 1/30";
    let hash = folder.hash(run);
    assert_eq!(folder.hash(&format!("{run} --record dense")), hash);
    assert_eq!(folder.hash(&format!("{run} --record sparse --hash-every 600")), hash);
    folder.write("kitchen.toml", "");
    for recording in ["dense", "sparse"] {
        assert_eq!(
            folder.run(&format!("replay {recording}")).out,
            format!("Kitchen: 10m (36000 beats) replayed as recorded. State hash {hash}.\n")
        );
    }
}

#[test]
fn a_replay_names_the_first_beat_whose_hash_differs() {
    let folder = TempFolder::new();
    folder.run("run kitchen.toml --for 1m --record a.recording");
    let mut bytes = folder.read("a.recording");
    for time in ["20.05s", "40s"] {
        let hash = u64::from_str_radix(&folder.hash(&format!("kitchen.toml --for {time}")), 16);
        let hash = hash.unwrap().to_le_bytes();
        let position = bytes.windows(8).position(|it| it == hash).unwrap();
        bytes[position] ^= 1;
    }
    folder.write("a.recording", &bytes);
    folder.refuses("replay a.recording", "corrupted");

    // The checksum of all that follows is the last 8 of the header's 28 bytes.
    let checksum = xxh3_64(&bytes[28..]);
    bytes[20..28].copy_from_slice(&checksum.to_le_bytes());
    folder.write("a.recording", &bytes);
    folder.refuses("replay a.recording", "at beat 1203, 20.05s after");
}

#[test]
fn only_a_recording_can_be_replayed() {
    let folder = TempFolder::new();
    folder.run("run kitchen.toml --for 1s --save a.save");
    folder.refuses("replay a.save", "is a Conatus save");
    folder.refuses("replay kitchen.toml", "no Conatus recording");
}

#[test]
fn a_replay_tells_the_timeline_of_an_agent_that_the_game_spawned() {
    let text = "actions.sweep = { score = 0.5, lasts = '1m', cooldown = '1h', anywhere = true }
        characters.maid = {}";
    let scenario = conatus::Scenario::from_text(text).unwrap();
    let mut world = conatus::World::new(&scenario, &Default::default()).unwrap();
    world.start_recording(60).unwrap();
    world.tick(1.0).unwrap();
    let mut maid = conatus::NewAgent::new(scenario.find("maid").unwrap(), conatus::Vec3::ZERO);
    maid.name = "Ada".into();
    world.spawn(&maid).unwrap();
    (0..90).for_each(|_| world.tick(1.0).unwrap());
    let folder = TempFolder::new();
    folder.write("game.recording", world.recording().unwrap());
    let timeline = folder.run("replay game.recording --timeline Ada").out;
    assert!(timeline.contains("sweep, 1m"), "{timeline}");
    folder.refuses("replay game.recording --timeline Bo", "Bo");
}
