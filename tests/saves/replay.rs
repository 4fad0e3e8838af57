//! Recordings, played again.

use conatus::*;

use crate::{OLD_TOWN, edited, meddle};
use support::bytes::{from_release_zero, with_section};
use support::*;

#[test]
fn a_replay_repeats_whatever_the_host_did() {
    let town = load(&[OLD_TOWN]);
    let patched = edited(OLD_TOWN, &[("tap", "well"), ("[needs]", "[needs]\nfun = {}")]);
    for_many_seeds(12, |seed| {
        let mut world =
            World::new(&town, &options(|it| (it.seed, it.body) = (seed, Body::Hosted))).unwrap();
        let visitor = world.export_agent(world.agents().next().unwrap()).unwrap();
        meddle(&mut world, seed, 100);
        world.start_recording(1 + seed % 50).unwrap();
        meddle(&mut world, seed, 200);
        world.set_parameter("needs.rest.fills_in", 30.0).unwrap();
        world.import_agent(&visitor, [0.0; 3]).unwrap();
        world.skip(20.0).unwrap();
        world.reload(&patched).unwrap();
        meddle(&mut world, seed, 200);

        let mut replay = Replay::open(&world.recording().unwrap()).unwrap();
        while replay.advance(1 + seed % 97).unwrap() == ReplayStatus::Playing {}
        assert_eq!((replay.advance(1), replay.other_version()), (Ok(ReplayStatus::Finished), None));
        assert_eq!(replay.world().state_hash(), world.state_hash());
    });
}

#[test]
fn recording_does_not_change_the_run() {
    let [mut plain, mut recorded] = [(); 2].map(|()| Game::hosted(&[TOWN]).world);
    recorded.start_recording(7).unwrap();
    meddle(&mut plain, 5, 300);
    meddle(&mut recorded, 5, 300);
    assert_eq!(recorded.state_hash(), plain.state_hash());
    recorded.stop_recording();
    assert_eq!(
        recorded.recording().unwrap_err().message(),
        "the world is not being recorded; start recording first"
    );
}

/// 300 beats, in which the call after beat 100 is not the one that was made.
fn forged(hash_every: u64) -> Vec<u8> {
    let (mut game, level) = (Game::new(&[TOWN]), 0.912_345_f32);
    game.world.start_recording(hash_every).unwrap();
    game.world.run_beats(100).unwrap();
    game.set_need(game.agent("Ada"), "rest", level);
    game.world.run_beats(200).unwrap();
    with_section(&game.world.recording().unwrap(), b"LOG ", |log| {
        let at = log.windows(4).position(|it| it == level.to_le_bytes()).unwrap();
        log[at..at + 4].copy_from_slice(&0.1_f32.to_le_bytes());
    })
}

#[test]
fn a_replay_stops_at_the_first_beat_whose_hash_differs() {
    for (hash_every, beat) in [(1, 101), (60, 120)] {
        let mut replay = Replay::open(&forged(hash_every)).unwrap();
        assert_eq!(replay.advance(100), Ok(ReplayStatus::Playing));
        assert_eq!(replay.advance(u64::MAX), Ok(ReplayStatus::Diverged { beat }));
        assert_eq!((replay.world().beat(), replay.other_version()), (beat, None));
    }
}

#[test]
fn a_recording_of_another_version_says_so_and_plays_to_its_end() {
    let mut replay = Replay::open(&from_release_zero(&forged(1))).unwrap();
    assert_eq!(replay.other_version(), Some("0.0.0"));
    assert_eq!(replay.advance(u64::MAX), Ok(ReplayStatus::Diverged { beat: 101 }));
    assert_eq!(replay.world().beat(), 300);
}
