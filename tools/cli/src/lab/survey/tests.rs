//! What only a recorded game does to a world. The tests in Chromium have the rest.

use conatus::{Options, Scenario, Source, World};

use super::Survey;

const BENCH: &str = r#"
actions.sit = { anywhere = true }
characters.guest.idle = "sit"
spawn = [{ character = "guest" }]
expect = [{ does = "sit", share = [0.9, 1] }]
"#;

fn run(world: &mut World, survey: &mut Survey, beats: u64) {
    for _ in 0..beats {
        world.run_beats(1).unwrap();
        let events = Vec::from_iter(world.take_events());
        survey.note(world, &events);
    }
}

#[test]
fn claims_nothing_of_the_hours_that_were_skipped() {
    let scenario = Scenario::load(&[Source::new("bench", BENCH)]).unwrap();
    let mut world = World::new(&scenario, &Options::default()).unwrap();
    let (mut survey, agent) = (Survey::new(&world), world.agents().next().unwrap());
    run(&mut world, &mut survey, 600);
    world.skip(3600.0).unwrap();
    run(&mut world, &mut survey, 600);

    let all = 0.0..world.time();
    let known: f64 = survey.history().spans(agent, &all).map(|it| it.2.end - it.2.start).sum();
    assert!((19.0..=20.0).contains(&known), "{known}");
    let report = serde_json::to_value(survey.standings().report(&world)).unwrap();
    assert_eq!(report["measured"], "9s from Day 1, 09:00");
}
