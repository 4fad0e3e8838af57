//! The core picks where to stand: on ground that can be reached, and clear of others.

use crate::*;

const DINERS: &str = r#"
    actions.sit.score = 0.5
    characters.guest = {}
    spawn = [{ character = "guest", count = 4, at = [-9, 0] }]
"#;

fn positions(game: &Game) -> Vec<Vec3> {
    game.world.agents().map(|agent| game.location(agent).position).collect()
}

fn closest(points: &[Vec3]) -> f32 {
    let pairs = points
        .iter()
        .enumerate()
        .flat_map(|(at, one)| points[..at].iter().map(|other| one.distance(*other)));
    pairs.fold(f32::INFINITY, f32::min)
}

fn settled(texts: &[&str]) -> Game {
    let mut game = Game::new(texts);
    game.run(15.0);
    game
}

#[test]
fn the_users_of_a_slot_with_no_offset_stand_round_the_object_and_face_it() {
    let game = settled(&[
        DINERS,
        "objects.table = { offers = 'sit', slots = 4 }\nplace = [{ object = 'table' }]",
    ]);
    assert!(closest(&positions(&game)) >= 0.7);
    for agent in game.world.agents() {
        let here = game.location(agent).position;
        assert!(here.z == 0.0 && here.distance(Vec3::ZERO) < 1.0, "{here:?}");
        assert_near(
            (here + game.intent(agent).facing * here.distance(Vec3::ZERO)).distance(Vec3::ZERO),
            0.0,
            0.01,
        );
    }
}

#[test]
fn a_thousand_on_a_square_stand_apart() {
    let mut game = Game::far(&[
        &DINERS.replace("count = 4", "count = 1000"),
        "objects.square = { offers = 'sit', slots = 5000 }\nplace = [{ object = 'square', at = [20, 0] }]",
    ]);
    game.world.tick(60.0).unwrap();
    assert!(closest(&positions(&game)) >= 0.7);
    assert!(positions(&game).iter().all(|it| it.distance(flat(20.0, 0.0)) < 16.0));
}

#[test]
fn each_object_can_have_seats_of_its_own_which_hold_off_screen() {
    let tables = "objects.table = { offers = 'sit', seats = [[-1, 0], [1, 0]] }
        place = [{ object = 'table', at = [0, 0], rotation = 90 }, { object = 'table', at = [0, 4], seats = [[3, 0], [4, 0]] }]";
    let mut game = Game::far(&[DINERS, tables]);
    game.world.skip(600.0).unwrap();
    let mut places =
        Vec::from_iter(positions(&game).iter().map(|it| [it.x, it.y].map(|it| it.round() as i32)));
    places.sort_unstable();
    assert_eq!(places, [[0, -1], [0, 1], [3, 4], [4, 4]]);
}

#[test]
fn one_takes_the_nearest_free_seat_and_faces_as_it_says() {
    let (mut game, keith) = hungry(
        "objects.bar = { offers = 'eat', slots = 3 }\nplace = [{ object = 'bar', at = [8, 0] }]",
    );
    let seats = [2.0, -2.0, 0.0].map(|x| Seat::new(flat(x, 1.0)).facing(flat(0.0, -5.0)));
    game.world.set_seats(game.object("bar"), None, &seats).unwrap();
    let intent = game.wait_for(keith, "eat", Phase::Perform);
    assert_eq!(
        (intent.seat, intent.facing, game.location(keith).position),
        (Some(1), flat(0.0, -1.0), flat(6.0, 1.0))
    );
}

#[test]
fn a_queue_is_a_line_that_moves_up() {
    let till = "needs.hunger.start = 0.7\nactions.buy = { satisfies.hunger = 0.7, lasts = '20s' }
        objects.till = { offers = 'buy', queue = 5 }\nplace = [{ object = 'till', at = [0, 0] }]
        characters.guest = {}\nspawn = [{ character = 'guest', count = 4, at = [-9, 0] }]";
    let mut game = settled(&[till]);
    let in_line = |game: &Game| {
        let waiting = game.world.agents().filter_map(|it| {
            Some((game.world.intent(it).unwrap()?.queued_behind?, game.location(it)))
        });
        let mut line = Vec::from_iter(
            waiting.map(|(ahead, at)| (ahead, (at.position.x * 10.0).round(), at.position.y)),
        );
        line.sort_by_key(|place| place.0);
        line
    };
    assert_eq!(in_line(&game), [(0, -8.0, 0.0), (1, -16.0, 0.0), (2, -24.0, 0.0)]);
    game.run(20.0);
    assert_eq!(in_line(&game), [(0, -8.0, 0.0), (1, -16.0, 0.0)]);
    let served = game.occupants(game.object("till"))[0];
    assert_eq!(game.location(served).position, Vec3::ZERO);
}

#[test]
fn those_who_are_due_in_a_zone_stand_on_ground_that_they_can_get_to() {
    let square = r#"
        zones.square = { from = [3, 0], to = [9, 6] }
        schedules.s.out.at = "square"
        characters.v = { schedule = "s" }
        spawn = [{ character = "v", count = 12 }]
        tiles = [{ rows = ["..........", "....~~~~~.", "....~...~.", "....~...~.", "....~...~.", "....~~~~~.", ".........."] }]
    "#;
    let game = settled(&[square]);
    for agent in game.world.agents() {
        let here = game.location(agent);
        assert!(game.world.is_in_zone(here, game.id("square")).unwrap(), "{here:?}");
        assert_eq!(game.world.nearest_ground(here).unwrap(), here);
    }
    assert!(closest(&positions(&game)) >= 0.7);
}

#[test]
fn one_who_is_due_in_an_area_stays_in_from_its_door_towards_its_things() {
    let game = settled(&[r#"
        areas = { street = {}, office = {} }
        portals.door = {}
        objects.desk = {}
        schedules.s.work.at = "office"
        characters.v = { schedule = "s" }
        place = [{ portal = "door", at = [5, 0], to = [500, 0], to_area = "office" }, { object = "desk", area = "office", at = [500, 9] }]
        spawn = [{ character = "v", count = 5 }]
    "#]);
    for here in positions(&game) {
        assert!(here.y > 1.2 && here.distance(flat(500.0, 0.0)) < 4.0, "{here:?}");
    }
}

#[test]
fn idlers_spread_out_and_stroll_but_do_not_drift_away() {
    let idlers = "actions.loaf = {}\ncharacters.v.idle = 'loaf'\nspawn = [{ character = 'v', count = 5, at = [40, 0] }]";
    let mut game = settled(&[idlers]);
    let before = positions(&game);
    assert!(closest(&before) >= 0.7);
    game.world.tick(3600.0).unwrap();
    for (was, is) in before.into_iter().zip(positions(&game)) {
        assert!(was != is && is.distance(flat(40.0, 0.0)) < 3.0, "{is:?}");
    }
    let mut sentries =
        settled(&[&idlers.replace("v.idle = 'loaf'", "v = { idle = 'loaf', stroll = 0 }")]);
    let posts = positions(&sentries);
    sentries.world.tick(3600.0).unwrap();
    assert_eq!(positions(&sentries), posts);
}

#[test]
fn an_idler_gets_off_a_seat_that_another_comes_for() {
    let (mut game, keith) = hungry(
        "actions.loaf = {}\ncharacters.v = { idle = 'loaf', needs = [], stroll = 0 }
        place = [{ object = 'fridge', at = [4, 0] }]\nspawn = [{ character = 'v', at = [4, 0] }]",
    );
    game.wait_for(keith, "eat", Phase::Perform);
    game.run(1.0);
    assert!(game.location(keith).position == flat(4.0, 0.0) && closest(&positions(&game)) >= 0.7);
}

#[test]
fn two_who_walk_up_to_each_other_meet_half_way_on_any_ground() {
    let pair = "include = 'company'\ncharacters.v = { extends = 'person', speed = 6, start.company = 0.7 }
        spawn = [{ character = 'v', name = 'Ada', at = [0, 0] }, { character = 'v', name = 'Bob', at = [9, 0] }]";
    let waypoints = "waypoint = [{ name = 'a', at = [-1, 0], to = 'b' }, { name = 'b', at = [4, 0], to = 'c' }, { name = 'c', at = [20, 0] }]";
    for ground in ["", waypoints, "floor = [{ from = [-2, -2], to = [12, 2] }]"] {
        let mut game = Game::new(&[pair, ground]);
        let [ada, bob] = ["Ada", "Bob"].map(|name| game.agent(name));
        let seconds = game.run_until(|game| {
            assert!(
                game.location(ada).position.x < game.location(bob).position.x,
                "they have passed on {ground}"
            );
            game.world
                .intent(ada)
                .unwrap()
                .is_some_and(|it| it.phase == Phase::Perform && it.target == bob.into())
        });
        assert!(seconds < 3.0 && closest(&positions(&game)) > 0.5, "{seconds} s on {ground}");
    }
}

#[test]
fn one_who_is_bound_for_the_edge_of_a_throng_does_not_dither() {
    let square = "needs = { thirst = { fills_in = '9h', start = 0.6 }, fun = { fills_in = '9h', start = 0.59 } }
        clock.speed = 60
        actions = { drink = { satisfies.thirst = 0.6, lasts = '1h' }, dance = { satisfies.fun = 0.6, lasts = '1h' } }
        objects = { well = { offers = 'drink', slots = 900 }, band = { offers = 'dance', slots = 900 } }
        characters.v = {}
        place = [{ object = 'well', at = [4, 0] }, { object = 'band', at = [-4, 0] }]
        waypoint = [{ name = 'a', at = [-4, 0], to = 'b' }, { name = 'b', at = [4, 0] }]
        spawn = [{ character = 'v', count = 900 }]";
    let mut game = Game::new(&[square]);
    game.run(5.0);
    let turns = game.told(EventKinds::ENDED).count();
    assert!(turns < 90, "900 walkers changed their minds {turns} times");
}

/// The share of their time at rest in which agents are within half a metre of another at rest.
pub fn crowding(world: &mut World, hours: u32) -> f64 {
    let (mut resting, mut crowded) = (0, 0);
    for _ in 0..hours * 6 {
        world.run_beats(world.beats_in(600.0)).unwrap();
        world.take_events().for_each(drop);
        let is_at_rest = |agent: &AgentHandle| {
            world.intent(*agent).unwrap().is_none_or(|it| it.phase != Phase::Travel)
        };
        let places = Vec::from_iter(
            world.agents().filter(is_at_rest).map(|it| world.agent(it).unwrap().location),
        );
        resting += places.len();
        crowded += places
            .iter()
            .filter(|own| places.iter().filter(|it| it.distance(**own) < 0.5).count() > 1)
            .count();
    }
    crowded as f64 / resting as f64
}

#[test]
fn over_a_day_of_the_campus_and_of_the_village_hardly_anyone_stands_on_another() {
    let campus = load(&[include_str!("../../scenarios/campus.conatus.toml")]);
    for (name, mut world) in [
        ("campus", World::new(&campus, &Options::default()).unwrap()),
        ("village", Village::new(30).world),
    ] {
        let share = crowding(&mut world, 24);
        println!("{name}: {:.2}%", 100.0 * share);
        assert!(share < 0.02, "{name}: {share}");
    }
}

#[test]
fn a_queue_runs_back_from_an_objects_own_seat() {
    let mut game = Game::new(&[r#"
        actions.drink = { score = 0.9, lasts = "20s" }
        objects.well = { offers = "drink", queue = 4 }
        characters.person = {}
        place = [{ object = "well", at = [0, 0], seats = [[0, 1]] }]
        spawn = [{ character = "person", count = 3, at = [0, -5] }]
    "#]);
    game.run(12.0);
    let mut places = Vec::from_iter(game.world.agents().map(|it| game.location(it).position.y));
    places.sort_by(f32::total_cmp);
    assert!(places[0] == 1.0 && places[1] > 1.5 && places[2] > 2.2, "{places:?}");
}
