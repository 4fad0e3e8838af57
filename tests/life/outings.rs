//! Going out: tickets, cafés, pubs and the neighbours, as they are first written.

use support::Game;

use crate::{live, spells_of, world_of};

const STREET: &str = r#"
    include = "human"
    clock = { speed = 20, start = "10:00" }
    links.home = {}
    objects.house = { offers = ["sleep", "eat", "use_toilet", "wash"], slots = 4 }
    place = [{ object = "house", name = "flat" }]"#;

#[test]
fn nobody_stocks_up_on_tickets_for_a_pastime() {
    let gym = "needs.exercise = { fills_in = '48h', tier = 'secondary', start = 0 }
        actions.buy = { lasts = '2m', when = '8am-2pm', gives.ticket = 1 }
        actions.train = { satisfies.exercise = 0.3, lasts = '40m', costs.ticket = 1 }
        objects.gym.offers = ['buy', 'train']
        place = [{ object = 'gym', at = [20, 0] }]
        spawn = [{ character = 'adult', links.home = 'flat' }]";
    let mut world = world_of(&[STREET, gym]);
    assert_eq!(spells_of("buy", &live(&mut world, 4.0)).len(), 0);
    assert_eq!(spells_of("train", &live(&mut world, 48.0)).len().min(1), 1);
}

#[test]
fn one_who_is_off_to_buy_lunch_does_not_turn_back_to_eat_at_home() {
    let cafe = "actions.buy = { lasts = '2m', gives.snack = 1 }
        actions.snack = { extends = 'eat', costs.snack = 1 }
        objects.cafe.offers = ['buy', 'snack']
        place = [{ object = 'cafe', at = [25, 0] }]
        spawn = [{ character = 'adult', start.hunger = 0.5, at = [3, 0] }]";
    let mut game = Game::new(&[STREET, cafe]);
    let (flat, adult) = (game.object("flat"), game.agent("adult"));
    game.world.set_enabled(flat, false).unwrap();
    game.run(1.0);
    game.world.set_enabled(flat, true).unwrap();
    game.run(60.0);
    assert_eq!(game.choices(adult)[..2], ["buy", "snack"]);
}

#[test]
fn one_who_has_bought_a_pint_waits_for_a_seat() {
    let pub_ = "actions.drink = { satisfies.fun = 0.3, lasts = '25m', costs.beer = 1 }
        objects.stool.offers = 'drink'
        place = [{ object = 'stool', at = [9, 0] }]
        spawn = [{ character = 'adult', count = 2, start.fun = 0.6, stock.beer = 1 }]";
    let mut game = Game::new(&[STREET, pub_]);
    let both_at_it = |game: &Game| game.world.agents().all(|agent| game.doing(agent) == "drink");
    assert!(game.run_until(both_at_it) < 60.0);
}

#[test]
fn nobody_walks_into_the_home_of_another_for_small_talk() {
    let chats = |walls: &str| {
        let neighbours = "place = [{ object = 'house', name = 'villa', at = [8, 0] }]
            spawn = [
                { character = 'adult', links.home = 'flat', start.company = 0.6 },
                { character = 'adult', links.home = 'villa', at = [8, 0] },
            ]";
        let spells = live(&mut world_of(&[STREET, neighbours, walls]), 1.0);
        spells.iter().filter(|it| it.target.starts_with("adult")).count()
    };
    assert!(chats("") > 0);
    assert_eq!(chats("wall = [{ from = [4, 3], to = [4, 9] }]"), 0);
}

#[test]
fn nobody_flirts_with_a_stranger() {
    let romantics = "spawn = [{ character = 'adult', count = 2, start = { romantic = 1, outgoing = 0.8, company = 0.6 } }]";
    let mut game = Game::new(&[STREET, romantics]);
    game.run(0.1);
    let first = game.world.agents().next().unwrap();
    assert!(!game.choices(first).is_empty());
    assert_ne!(game.choices(first)[0], "flirt");
}

#[test]
fn people_play_at_home_and_in_the_park_but_not_at_the_office() {
    let town = "objects.park = { offers = 'play', slots = 4 }
        objects.office = { offers = ['play', 'file'], slots = 4 }
        objects.house = { overrides = true, offers = ['sleep', 'eat', 'use_toilet', 'wash', 'play'] }
        actions.file = {}
        schedules.clerk.day = { from = '10:00', to = '12:00', at = 'office', does = 'file' }
        place = [{ object = 'park', at = [40, 0] }, { object = 'office', at = [-15, 0] }]
        spawn = [{ character = 'adult', count = 3, schedule = 'clerk', links.home = 'flat' }]";
    let plays = spells_of("play", &live(&mut world_of(&[STREET, town]), 96.0));
    let at = |place: &str| plays.iter().filter(|it| it.target == place).count();
    assert!(at("flat") > 5 && at("park") > 5 && at("office") == 0, "{plays:?}");
    assert!(plays.iter().all(|it| it.to - it.from > 0.05), "{plays:?}");
}

#[test]
fn an_audience_stays_in_the_stalls_between_the_acts() {
    let show = "actions = { perform = {}, watch = {} }
        objects = { stage.offers = 'perform', stalls = { offers = 'watch', slots = 4 } }
        characters = { actor.extends = 'adult', fan.extends = 'adult' }
        place = [{ object = 'stage', at = [40, 0] }, { object = 'stalls', at = [28, 0] }]
        spawn = [{ character = 'actor' }, { character = 'fan' }]
        [gatherings.show]
        time = '11:00'
        at = 'stage'
        parts = { actor = {}, fan = {} }
        stages.one = { do = { actor = 'perform', fan = 'watch' }, lasts = '10m' }
        stages.interval.lasts = '5m'
        stages.two = { do = { actor = 'perform', fan = 'watch' }, lasts = '10m' }";
    let mut game = Game::new(&[STREET, show]);
    let fan = game.agent("fan");
    for _ in 0..270 {
        game.run(1.0);
        assert!(game.location(fan).position.x < 33.0);
    }
    assert_eq!(game.choices(fan).iter().filter(|it| **it == "watch").count(), 2);
}

#[test]
fn nobody_has_a_coffee_on_the_way_to_bed() {
    let coffee = "actions.sip = { satisfies.energy = 0.04, lasts = '5m', cooldown = '3h' }
        objects.urn.offers = 'sip'
        place = [{ object = 'urn', at = [6, 0] }]
        spawn = [{ character = 'adult', count = 3 }]";
    let spells = live(&mut world_of(&[STREET, coffee]), 72.0);
    assert_eq!([spells_of("sleep", &spells).len(), spells_of("sip", &spells).len()], [9, 0]);
}

#[test]
fn a_drink_that_gives_a_little_company_does_not_last_all_evening() {
    let inn = "actions.drink = { satisfies = { fun = 0.4, company = 0.1 }, lasts = '40m' }
        objects.inn.offers = 'drink'
        place = [{ object = 'inn', at = [9, 0] }]
        spawn = [{ character = 'adult', start = { fun = 0.5, company = 0.7 } }]";
    let drinks = spells_of("drink", &live(&mut world_of(&[STREET, inn]), 12.0));
    assert!(!drinks.is_empty() && drinks.iter().all(|it| it.to - it.from < 1.2), "{drinks:?}");
}

#[test]
fn nobody_walks_to_the_inn_for_its_last_minutes() {
    let drinks_if_it_shuts_at = |time: &str| {
        let inn = format!("actions.drink = {{ satisfies.fun = 0.4, lasts = '40m', when = '8am-{time}' }}
            objects.inn.offers = 'drink'
            place = [{{ object = 'inn', at = [30, 0] }}]
            spawn = [{{ character = 'adult', start = {{ fun = 0.7, bladder = 0, hygiene = 0, hunger = 0 }} }}]");
        spells_of("drink", &live(&mut world_of(&[STREET, &inn]), 1.0)).len()
    };
    assert_eq!(["10:12", "10:30"].map(drinks_if_it_shuts_at), [0, 1]);
}

#[test]
fn nobody_stocks_up_on_turns_with_the_vet() {
    let clinic = "needs.worry = { fills_in = '30h', start = 0 }
        actions.check_in = { lasts = '2m', when = '8am-2pm', gives.ticket = 1 }
        actions.consult = { satisfies.worry = 0.5, lasts = '20m', costs.ticket = 1, when = '8am-3pm' }
        objects.clinic.offers = ['check_in', 'consult']
        place = [{ object = 'clinic', at = [20, 0] }]
        spawn = [{ character = 'adult' }]";
    let mut world = world_of(&[STREET, clinic]);
    assert_eq!(spells_of("check_in", &live(&mut world, 4.0)).len(), 0);
    assert_eq!(spells_of("consult", &live(&mut world, 24.0)).len(), 1);
}

#[test]
fn nobody_idles_on_a_toilet_that_is_next_to_the_living_room() {
    let mut game = Game::new(&["include = 'human'
        links.home = {}
        objects = { sofa = {}, toilet.offers = 'use_toilet' }
        place = [{ object = 'sofa', name = 'den' }, { object = 'toilet', at = [4, 0] }]
        spawn = [{ character = 'adult', links.home = 'den', start.bladder = 0.5 }]"]);
    let adult = game.agent("adult");
    game.wait_until_done(adult, "use_toilet");
    game.run(10.0);
    assert!(game.location(adult).position.x < 1.0);
}

#[test]
fn dinner_does_not_wait_for_the_end_of_a_pastime() {
    let lunch = "actions.read = { satisfies.fun = 0.1, lasts = '1h', until = 'satisfied', anywhere = true }
        spawn = [{ character = 'adult', count = 2, start.fun = 0.7 }]
        gatherings.lunch = { time = '12:00', at = 'house', parts.everyone = {}, stages.meal.do = 'eat' }";
    let mut meals = spells_of("eat", &live(&mut world_of(&[STREET, lunch]), 3.0));
    meals.retain(|meal| meal.from > 11.0);
    assert!(meals.len() == 2 && meals.iter().all(|it| it.from < 12.05), "{meals:?}");
}

#[test]
fn nobody_strolls_round_a_wall_that_is_part_of_the_ground() {
    let mut game = Game::new(&[r#"include = "human"
        clock.speed = 20
        characters.idler = { extends = "adult", needs = [] }
        tiles = [{ rows = ".....\n####.\n....." }]
        spawn = [{ character = "idler", at = [1, 0] }]"#]);
    let (idler, mut places) = (game.agent("idler"), Vec::new());
    for _ in 0..4000 {
        game.run(1.0);
        places.push(game.location(idler).position);
    }
    assert!(places.iter().any(|it| it.x != 1.0) && places.iter().all(|it| it.y < 1.0));
}
