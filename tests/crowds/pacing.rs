//! A budget of time, and a skip that is spread over ticks. Nothing here judges a time.

use std::collections::HashSet;

use conatus::*;

use crate::crowd;
use support::*;

const MEADOW: &str = r#"
    needs.hunger = { fills_in = "30s", start = [0.1, 0.5] }
    actions.graze = { satisfies = { hunger = 0.5 }, lasts = "1s", anywhere = true }
    characters.sheep = {}
"#;

/// No machine makes a decision in so few microseconds, so each beat serves the least that it may.
const TOO_LITTLE: u32 = 1;
const PLENTY: u32 = u32::MAX;

fn mixed_crowd(scenario: &Scenario, count: usize) -> World {
    let mut world = crowd(scenario, &Options::default(), count);
    for (at, agent) in Vec::from_iter(world.agents().enumerate()) {
        world.set_detail(agent, [Detail::Near, Detail::Far, Detail::Distant][at % 3]).unwrap();
    }
    world
}

#[test]
fn a_first_tick_is_spread_over_frames_and_nobody_starves() {
    let mut world = mixed_crowd(&load(&[MEADOW]), 300);
    world.set_time_budget(TOO_LITTLE);
    world.run_beats(1).unwrap();
    assert!(world.counters().decisions < 30);
    (0..60 * 40).for_each(|_| world.run_beats(1).unwrap());
    let fed = world.take_events().filter(|it| it.what == Happening::Started).map(|it| it.agent);
    assert_eq!(HashSet::<_>::from_iter(fed).len(), 300);
    assert!(world.counters().put_off > 0);
}

#[test]
fn a_budget_that_is_never_reached_changes_nothing() {
    let [free, paced] = [0, PLENTY].map(|budget| {
        let mut world = mixed_crowd(&load(&[TOWN]), 30);
        world.set_time_budget(budget);
        world.tick(30.0).unwrap();
        world.state_hash()
    });
    assert_eq!(free, paced);
}

#[test]
fn a_meddled_world_that_is_short_of_time_replays_and_saves_with_its_late_agents() {
    let town = load(&[TOWN, INTRIGUE, CRAFTS]);
    for_many_seeds(8, |seed| {
        let (mut game, mut meddler) =
            (Game::with(&town, &Options::seeded(seed)), Meddler::new(seed));
        game.world.set_time_budget(TOO_LITTLE);
        game.world.run_beats(2).unwrap();
        game.world.start_recording(1).unwrap();
        for round in 0..200 {
            game.world.set_time_budget([TOO_LITTLE, 60, 0, TOO_LITTLE][round / 10 % 4]);
            meddler.meddle(&mut game.world);
            game.listen();
            let (loaded, _) =
                World::load(&town, &game.world.save().unwrap(), &Options::default()).unwrap();
            assert_eq!(loaded.state_hash(), game.world.state_hash());
        }
        assert!(game.world.counters().put_off > 0);
        let mut replay = Replay::open(&game.world.recording().unwrap()).unwrap();
        assert_eq!(replay.advance(u64::MAX), Ok(ReplayStatus::Finished));
    });
}

/// With one hosted body, and with every agent distant for the length of a skip or not.
fn town_with_a_body(distant_above: u32) -> (World, AgentHandle) {
    let town = load(&[TOWN, &format!("tuning.'choice.distant_above' = {distant_above}")]);
    let mut world = mixed_crowd(&town, 12);
    let hosted = world.agents().next().unwrap();
    world.set_body(hosted, Body::Hosted).unwrap();
    world.tick(2.0).unwrap();
    world.take_events().for_each(drop);
    (world, hosted)
}

fn finish_skip(world: &mut World, mut between_ticks: impl FnMut(&mut World)) -> usize {
    world.set_time_budget(TOO_LITTLE);
    let ticks = std::iter::from_fn(|| {
        (world.skip_left() > 0.0).then(|| {
            between_ticks(world);
            world.tick(1.0 / 60.0).unwrap();
        })
    });
    ticks.count()
}

#[test]
fn a_spread_skip_ends_as_a_whole_one_does_whatever_the_game_says_of_its_bodies_meanwhile() {
    for distant_above in [0, 500] {
        let [(mut whole, _), (mut spread, hosted)] =
            [(); 2].map(|()| town_with_a_body(distant_above));
        whole.skip(120.0).unwrap();
        spread.start_recording(50).unwrap();
        spread.start_skip(120.0).unwrap();
        let ticks =
            finish_skip(&mut spread, |world| world.set_position(hosted, [1.0, 0.0, 1.0]).unwrap());
        assert!(ticks > 1);
        assert_eq!(spread.state_hash(), whole.state_hash());
        let [own, wanted] = [&mut spread, &mut whole]
            .map(|world| Vec::from_iter(world.take_events().map(|it| (it.time, it.what.kind()))));
        assert_eq!(own, wanted);
        let mut replay = Replay::open(&spread.recording().unwrap()).unwrap();
        assert_eq!(replay.advance(u64::MAX), Ok(ReplayStatus::Finished));
    }
}

#[test]
fn a_world_that_is_saved_or_reloaded_within_a_skip_finishes_it() {
    let (mut world, hosted) = town_with_a_body(0);
    world.start_skip(120.0).unwrap();
    world.run_beats(world.beats_in(50.0)).unwrap();
    world.set_detail(hosted, Detail::Far).unwrap();
    let scenario = world.scenario().clone();
    let (mut loaded, _) =
        World::load(&scenario, &world.save().unwrap(), &Options::default()).unwrap();
    assert_eq!(loaded.skip_left(), world.skip_left());
    finish_skip(&mut loaded, |_| {});
    world.reload(&scenario).unwrap();
    assert_eq!((loaded.state_hash(), world.skip_left()), (world.state_hash(), 0.0));
    let info = loaded.agent(hosted).unwrap();
    assert_eq!((info.body, info.detail), (Body::Hosted, Detail::Far));
    assert!(loaded.take_events().any(|it| (it.agent, it.what) == (hosted, Happening::Moved)));
}
