//! Events and messages: when they are sent, and whom they reach.

use conatus::*;
use support::*;

const SQUARE: &str = r#"
    facts = { "the bell rings" = {}, "the gate is open" = {}, "I am safe" = {} }
    numbers = { count = {}, total.shared = true }
    areas = { square = {}, cellar = {} }
    zones.corner = { from = [20, 0, -5], to = [40, 0, 5] }
    objects.bell = {}
    characters = { person = {}, guard = {} }
    place = [{ object = "bell", at = [3, 0, 0] }]
    spawn = [
        { character = "person", name = "Ada" },
        { character = "guard", name = "Bo", at = [6, 0, 0] },
        { character = "person", name = "Cy", at = [30, 0, 0] },
        { character = "person", name = "Di", area = "cellar" },
    ]
"#;

fn who_knows(game: &Game, fact: &str) -> String {
    let knowing = game.world.agents().filter(|agent| game.knows(*agent, fact));
    knowing.map(|agent| game.world.agent(agent).unwrap().name).collect::<Vec<_>>().join(" ")
}

/// Ada faces the bell, and Bo has his back to it.
fn hearers(keys: &str) -> String {
    let event = format!("[events.ring]\nafter = 1\nthen = 'believe the bell rings'\n{keys}");
    let mut game = Game::far(&[SQUARE, &event]);
    for name in ["Ada", "Bo"] {
        game.world.set_facing(game.agent(name), Vec3::new(1.0, 0.0, 0.0)).unwrap();
    }
    game.run(2.0);
    who_knows(&game, "the bell rings")
}

fn times_of_events(game: &Game) -> Vec<f64> {
    game.told(EventKinds::EVENT).map(|event| event.time.round()).collect()
}

#[test]
fn an_event_reaches_those_whom_it_names() {
    for (keys, expected) in [
        ("", "Ada Bo Cy Di"),
        ("to = 'Ada'", "Ada"),
        ("to = 'guard'", "Bo"),
        ("to = 'corner'", "Cy"),
        ("to = 'cellar'", "Di"),
        ("only_if = 'self is not guard'", "Ada Cy Di"),
        ("near = 'bell'\nwithin = 10", "Ada Bo"),
        ("near = 'bell'\nwithin = 10\nfacing = true", "Ada"),
    ] {
        assert_eq!(hearers(keys), expected, "{keys}");
    }
}

#[test]
fn what_an_event_brings_is_believed_only_for_a_while() {
    let event = "events.ring = { after = 0, then = ['believe the bell rings', 'believe I am safe for ever'] }";
    let mut game = Game::far(&[SQUARE, event]);
    game.world.skip(599.0).unwrap();
    assert_eq!(who_knows(&game, "the bell rings"), "Ada Bo Cy Di");
    game.world.skip(2.0).unwrap();
    assert_eq!(who_knows(&game, "the bell rings"), "");
    assert_eq!(who_knows(&game, "I am safe"), "Ada Bo Cy Di");
}

#[test]
fn an_event_at_a_time_of_day_happens_daily_unless_it_is_once() {
    for (once, times) in [(false, &[3600.0, 90_000.0][..]), (true, &[3600.0])] {
        let event = format!("events.nine = {{ at = '09:00', once = {once}, then = 'total += 1' }}");
        let mut game = Game::far(&[SQUARE, &event]);
        game.world.tick(2.0 * 86_400.0).unwrap();
        game.listen();
        assert_eq!(times_of_events(&game), times);
        assert_eq!(game.world.number(None, game.id("total")), Ok(times.len() as f64));
    }
}

#[test]
fn an_event_happens_each_time_that_its_condition_comes_true() {
    let mut game = Game::far(&[SQUARE, "events.alarm.when = 'the gate is open'"]);
    for is_open in [false, true, true, false, true] {
        game.set_fact("the gate is open", is_open);
        game.run(10.0);
    }
    assert_eq!(times_of_events(&game), [10.0, 40.0]);
}

#[test]
fn a_message_waits_for_its_delay_and_then_for_its_condition() {
    let mut game = Game::far(&[SQUARE, "events.go.waits_for = 'total > 0'"]);
    game.world.send(&Message::event(game.id("go")), 3.0).unwrap();
    game.run(20.0);
    assert_eq!(times_of_events(&game), []);
    game.world.set_number(None, game.id("total"), 1.0).unwrap();
    game.world.send(&Message::event(game.id("go")), 30.0).unwrap();
    game.run(40.0);
    assert_eq!(times_of_events(&game), [20.0, 50.0]);
}

#[test]
fn the_game_sends_a_fact_to_one_agent_an_area_or_the_world() {
    let mut game = Game::new(&[SQUARE]);
    let message = Message::fact(game.fact("the bell rings"));
    for (audience, expected) in [
        (Audience::Agent(game.agent("Cy")), "Cy"),
        (Audience::Area(game.id("cellar")), "Cy Di"),
        (Audience::World, "Ada Bo Cy Di"),
    ] {
        assert!(!game.is_true("the bell rings"));
        game.world.send(&message.to(audience), 0.0).unwrap();
        game.run(0.1);
        assert_eq!(who_knows(&game, "the bell rings"), expected);
    }
}

#[test]
fn an_agents_shout_is_believed_by_those_near_who_trust_it() {
    let shout = r#"
        trust.accepts = { none = 0, medium = 1 }
        events.shout = { within = 40, then = "hear that the bell rings" }
        plans.shout = { when = "the gate is open", then = "send shout in 2s" }
    "#;
    let mut game = Game::far(&[SQUARE, shout]);
    let ada = game.agent("Ada");
    game.world.set_trust(game.agent("Bo"), ada, Trust::None).unwrap();
    game.believe(ada, "the gate is open");
    game.run(3.0);
    assert_eq!(
        (who_knows(&game, "the bell rings"), times_of_events(&game)),
        ("Cy".into(), vec![2.0])
    );
}

#[test]
fn an_event_gives_a_quest() {
    let mut game =
        Game::new(&[SQUARE, "events.quest = { after = 1, to = 'Bo', then = 'pursue I am safe' }"]);
    game.run(2.0);
    let goals = ["Ada", "Bo"].map(|name| game.world.goal(game.agent(name)).unwrap());
    assert_eq!(goals, [None, Some(game.fact("I am safe"))]);
}
