//! Stories with more facts, beliefs, matches and messages than a limit holds.

use conatus::*;

use support::Game;

const CRIME: &str = r#"
    facts = { "?who killed ?whom" = {}, "?who smashed ?what" = {}, "?what is broken" = {} }
    objects.vase = {}
    characters.person = {}
    spawn = [{ character = "person", name = "Cain" }, { character = "person", name = "Abel" }]
"#;

fn full_events(game: &mut Game) -> Vec<AgentHandle> {
    let full = Happening::Overrun { plan: None, reason: Reason::Full };
    game.world.take_events().filter(|event| event.what == full).map(|event| event.agent).collect()
}

#[test]
fn a_flood_of_facts_about_removed_things_makes_way_and_the_murder_is_still_known() {
    for (believer, limit) in [(None, limits::FACTS), (Some("Cain"), limits::BELIEFS)] {
        for flood in ["?what is broken", "?who smashed ?what", "?who killed ?whom"] {
            let mut game = Game::new(&[CRIME]);
            let (cain, believer) = (game.agent("Cain"), believer.map(|name| game.agent(name)));
            let store = |world: &mut World, fact| match believer {
                Some(agent) => world.believe(agent, fact, None).unwrap(),
                None => world.set_fact(fact, true).unwrap(),
            };
            let murder = game.world.read_fact("Cain killed Abel").unwrap();
            store(&mut game.world, murder);
            game.world.remove_agent(game.agent("Abel")).unwrap();
            for _ in 0..limit + limit / 4 {
                let vase = game.place("vase", [0.0; 3]);
                let fact = match flood {
                    "?what is broken" => Fact::new(game.id(flood), [vase.into()]),
                    _ => Fact::new(game.id(flood), [cain.into(), vase.into()]),
                };
                store(&mut game.world, fact);
                game.world.remove_object(vase).unwrap();
                assert_eq!(game.world.knows(believer, fact), Ok(true));
            }
            assert_eq!(full_events(&mut game).is_empty(), flood == "?what is broken");
            let save = game.world.save().unwrap();
            let (world, _) =
                World::load(game.world.scenario(), &save, &Options::default()).unwrap();
            assert_eq!(world.knows(believer, murder), Ok(true), "{flood}");
            assert_eq!(world.describe_fact(murder).unwrap(), "Cain killed Abel");
        }
    }
}

#[test]
fn a_passing_belief_outlasts_one_about_a_removed_thing_and_its_own_eviction_is_told() {
    let mut game = Game::new(&[CRIME]);
    let vases = Vec::from_iter((0..limits::BELIEFS + 2).map(|_| game.place("vase", [0.0; 3])));
    let broken = |at: usize| Fact::new(FactId::new(2), [vases[at].into()]);
    let people = ["Cain", "Abel"].map(|name| game.agent(name));
    let believe = |world: &mut World, at, seconds| {
        people.iter().for_each(|person| world.believe(*person, broken(at), seconds).unwrap());
    };
    believe(&mut game.world, 0, Some(500.0));
    (1..limits::BELIEFS).for_each(|at| believe(&mut game.world, at, None));
    game.world.remove_object(vases[1]).unwrap();
    believe(&mut game.world, limits::BELIEFS, None);
    assert_eq!(
        (game.world.knows(Some(people[0]), broken(0)), full_events(&mut game)),
        (Ok(true), vec![])
    );
    believe(&mut game.world, limits::BELIEFS + 1, None);
    assert_eq!(game.world.knows(Some(people[0]), broken(0)), Ok(false));
    assert_eq!(full_events(&mut game), people);
}

#[test]
fn a_subgoal_about_a_removed_thing_makes_way_and_the_game_hears_of_its_end() {
    let mut game = Game::new(&[CRIME]);
    let cain = game.agent("Cain");
    for _ in 0..limits::GOALS + 3 {
        let vase = game.place("vase", [0.0; 3]);
        game.world.set_subgoal(cain, Fact::new(FactId::new(2), [vase.into()]), true).unwrap();
        game.world.remove_object(vase).unwrap();
    }
    game.listen();
    assert_eq!(game.told(EventKinds::GOAL_ENDED).count(), 3);
}

const FIELD: &str = r#"
    facts = { "?plant is dry" = {}, "?plant is counted" = {} }
    numbers.seen = {}
    actions.water = { lasts = "2s", when = "target.alive > 0" }
    objects.plant = { offers = "water", properties.alive = 1 }
    characters.farmer = {}
    spawn = [{ character = "farmer" }]
"#;
const WATERING: &str = "plans.tend = { when = '?plant is dry', do = 'water', at = '?plant', then = 'retract that ?plant is dry' }";

/// The last one that is placed is the nearest.
fn dry_plants(game: &mut Game, count: usize) -> Vec<ObjectHandle> {
    let plants =
        Vec::from_iter((0..count).rev().map(|at| game.place("plant", [at as f32 * 0.1, 0.0, 0.0])));
    for plant in &plants {
        game.world.set_fact(Fact::new(FactId::default(), [(*plant).into()]), true).unwrap();
    }
    plants
}

fn first_watered(game: &mut Game, seconds: f64) -> Option<Target> {
    game.world.tick(seconds).unwrap();
    let events = Vec::from_iter(game.world.take_events());
    assert!(events.iter().all(|event| event.what.kind() != EventKinds::OVERRUN));
    events.iter().find(|event| event.what == Happening::Started).map(|event| event.target)
}

#[test]
fn a_plan_that_holds_for_every_fact_there_can_be_begins_with_the_nearest() {
    let mut game = Game::new(&[FIELD, WATERING]);
    let plants = dry_plants(&mut game, limits::FACTS);
    assert_eq!(first_watered(&mut game, 1.0), Some(plants[limits::FACTS - 1].into()));
}

#[test]
fn it_finds_the_one_match_that_it_can_act_on_among_many_that_are_nearer_or_gone() {
    for mut game in [Game::new(&[FIELD, WATERING]), Game::far(&[FIELD, WATERING])] {
        let plants = dry_plants(&mut game, 1500);
        for plant in &plants[1..700] {
            game.world.remove_object(*plant).unwrap();
        }
        for plant in &plants[700..] {
            game.world.set_property(*plant, game.id("alive"), 0.0).unwrap();
        }
        assert_eq!(first_watered(&mut game, 240.0), Some(plants[0].into()));
    }
}

#[test]
fn a_plan_with_no_action_fires_once_for_each_of_a_thousand_ways() {
    let mut game =
        Game::new(&[FIELD, "plans.count = { when = '?plant is dry', then = 'seen += 1' }"]);
    dry_plants(&mut game, 1000);
    assert_eq!(first_watered(&mut game, 90.0), None);
    dry_plants(&mut game, 1);
    game.world.tick(90.0).unwrap();
    assert_eq!(game.world.number(Some(game.agent("farmer")), game.id("seen")), Ok(1001.0));
}

#[test]
fn the_scenarios_own_events_happen_while_the_mail_is_full() {
    let mut game = Game::new(&[r#"
        facts = { "it rains" = {} }
        numbers.happened = { shared = true }
        events.dawn = { at = "08:01", then = ["happened += 1", "send parade in 5s"] }
        events.parade = { then = "happened += 10" }
        events.flood = { when = "happened > 10", once = true, then = "happened += 100" }
    "#]);
    for _ in 0..limits::MESSAGES {
        game.world.send(&Message::fact(Fact::default()), 1000.0).unwrap();
    }
    game.world.tick(62.0).unwrap();
    game.world.reload(&game.world.scenario().clone()).unwrap();
    game.world.tick(30.0).unwrap();
    assert_eq!(game.world.number(None, game.id("happened")), Ok(111.0));
}
