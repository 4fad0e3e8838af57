//! Far agents live as near ones do, and observers say which are which.

use conatus::*;

use crate::{APARTMENT, CAMPUS, crowd};
use support::*;

/// The percentage of time in comfort, and then at each action.
fn shares(text: &str, detail: Detail, seeds: u64, seconds: f64) -> Vec<f64> {
    let scenario = load(&[text]);
    let mut sums = vec![0.0; 1 + scenario.names(Category::Action).len()];
    for seed in 0..seeds {
        let options =
            options(|it| (it.seed, it.detail, it.events) = (seed, detail, EventKinds::NONE));
        let mut world = World::new(&scenario, &options).unwrap();
        world.start_tally();
        world.run_beats(world.beats_in(seconds)).unwrap();
        let tally = world.tally().unwrap();
        let of_needs = |part: fn(&NeedTally) -> f64| tally.needs.iter().map(part).sum::<f64>();
        let comfort = of_needs(|it| it.comfort) / of_needs(|it| it.seconds);
        let shares =
            [comfort].into_iter().chain(tally.actions.iter().map(|it| it.seconds / tally.lived));
        sums.iter_mut().zip(shares).for_each(|(sum, share)| *sum += 100.0 * share / seeds as f64);
    }
    sums
}

/// Each share must be within 1.5 points, and also within half of itself, so that no common one can vanish.
#[track_caller]
fn assert_far_is_close_to_near(text: &str, seeds: u64, seconds: f64) {
    let [near, far] = [Detail::Near, Detail::Far].map(|it| shares(text, it, seeds, seconds));
    let is_close = |(near, far): (&f64, &f64)| (near - far).abs() <= (0.5 * near).clamp(0.75, 1.5);
    assert!(near.iter().zip(&far).all(is_close), "{near:.2?}\n{far:.2?}");
}

#[test]
fn a_far_tenant_spends_his_time_as_a_near_one_does() {
    assert_far_is_close_to_near(APARTMENT, 24, 90.0 * 60.0);
}

#[test]
fn a_far_campus_spends_its_morning_as_a_near_one_does() {
    assert_far_is_close_to_near(CAMPUS, 1, 4.0 * 3600.0);
}

const FIELD: &str = r#"
    actions.roam = { score = 1 }
    objects.stone.offers = "roam"
    place = [{ object = "stone", at = [100, 0, 0] }]
    characters.sheep.speed = 1
"#;

#[test]
fn detail_follows_an_observer_with_a_margin_and_no_jump() {
    let mut world = crowd(&load(&[FIELD]), &Options::default(), 1);
    let sheep = world.agents().next().unwrap();
    let mut changes = Vec::new();
    for second in 0..90 {
        let before = world.agent(sheep).unwrap();
        let (detail, location) = (before.detail, before.location);
        world.observe(&[Observer::new([50.0, 0.0, 0.0], 10.5)]).unwrap();
        let after = world.agent(sheep).unwrap();
        assert!(
            (after.location.position.x - second as f32).abs() < 0.1 && after.location == location
        );
        changes.extend((after.detail != detail).then_some((second, after.detail)));
        world.tick(1.0).unwrap();
    }
    assert_eq!(changes, [(0, Detail::Far), (40, Detail::Near), (63, Detail::Far)]);
}

#[test]
fn observing_reaches_all_of_a_large_crowd_leaves_hosted_bodies_alone_and_replays() {
    let mut world = crowd(&load(&[FIELD]), &Options::default(), 9000);
    let hosted = world
        .spawn(&NewAgent::new(world.scenario().find("sheep").unwrap(), [0.0; 3]).hosted())
        .unwrap();
    world.start_recording(1).unwrap();
    for _ in 0..2 {
        world.observe(&[]).unwrap();
        world.run_beats(1).unwrap();
    }
    let near = world.agents().filter(|it| world.agent(*it).unwrap().detail == Detail::Near);
    assert_eq!(Vec::from_iter(near), [hosted]);
    let mut replay = Replay::open(&world.recording().unwrap()).unwrap();
    assert_eq!(replay.advance(u64::MAX), Ok(ReplayStatus::Finished));
    assert!(world.observe(&[Observer::new([0.0; 3], f32::NAN)]).is_err());
}

#[test]
fn every_far_sleeper_wakes_within_seconds_of_a_need_reaching_danger() {
    for (raises, seconds) in [(0.0, 5400.0), (5.0, 2700.0)] {
        let text = format!(
            "needs.rest = {{ fills_in = 'never', start = 0.5 }}
            needs.thirst = {{ fills_in = '2h', start = 0 }}
            actions.sleep = {{ satisfies.rest = 0.5, raises.thirst = {raises}, lasts = '10h' }}
            actions.drink = {{ satisfies.thirst = 1, lasts = '1m' }}
            objects = {{ hall = {{ offers = 'sleep', slots = 700 }}, well = {{ offers = 'drink', slots = 700 }} }}
            characters.monk = {{}}
            choice.personal_space = 0
            place = [{{ object = 'hall' }}, {{ object = 'well', at = [30, 0, 0] }}]
            spawn = [{{ character = 'monk', count = 700 }}]"
        );
        let far = options(|options| options.detail = Detail::Far);
        let mut world = World::new(&load(&[&text]), &far).unwrap();
        let sleep = world.scenario().find("sleep").unwrap();
        let sleepers = |world: &World| {
            let intents = world.agents().filter_map(|monk| world.intent(monk).unwrap());
            intents.filter(|intent| intent.action == sleep).count()
        };
        world.tick(seconds - 10.0).unwrap();
        assert_eq!(sleepers(&world), 700);
        world.tick(25.0).unwrap();
        assert_eq!(sleepers(&world), 0);
    }
}
