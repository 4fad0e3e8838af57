//! People keep to their own rooms, and to the facilities that are at hand.

use std::collections::BTreeSet;

use support::Game;

use crate::{live, spells_of, world_of};

const PEOPLE: &str = "include = 'human'
    clock = { speed = 20, start = '09:00' }
    objects.wc.offers = 'use_toilet'";

#[test]
fn one_who_is_in_the_next_cell_is_not_at_his_own_bunk() {
    let cells = "links.own = {}
        objects.bunk = {}
        schedules.regime.bang_up = { from = '09:10', to = '12:00', at = 'own' }
        wall = [{ from = [2, -6], to = [2, 6] }]
        place = [{ object = 'bunk' }]
        spawn = [{ character = 'adult', at = [3, 0], links.own = 'bunk', schedule = 'regime' }]";
    let mut game = Game::new(&[PEOPLE, cells]);
    game.run(1800.0 / 20.0);
    assert!(game.location(game.agent("adult")).position.x < 2.0);
}

#[test]
fn a_worker_uses_the_toilet_at_work_though_the_pubs_is_a_little_nearer() {
    let office = "zones.office = { from = [-2, -2], to = [20, 2] }
        actions.type = {}
        objects.desk.offers = 'type'
        schedules.clerk.work = { from = '09:00', to = '17:00', at = 'office', does = 'type' }
        place = [{ object = 'desk' }, { object = 'wc', at = [18, 0] }, { object = 'wc', name = 'pub', at = [-14, 0] }]
        spawn = [{ character = 'adult', schedule = 'clerk' }]";
    let calls = spells_of("use_toilet", &live(&mut world_of(&[PEOPLE, office]), 7.5));
    assert!(!calls.is_empty() && calls.iter().all(|it| it.target != "pub"), "{calls:?}");
}

#[test]
fn a_claim_from_afar_sends_nobody_down_the_street() {
    let street = "objects.private.offers = 'use_toilet'
        characters.neighbour = { extends = 'adult' }
        groups.family = {}
        place = [{ object = 'private', owner = 'family', at = [3, 0] }, { object = 'wc', at = [-23, 0] }]
        spawn = [
            { character = 'neighbour', groups = 'family', at = [60, 0], start.bladder = 0.5 },
            { character = 'adult', groups = 'family', start.bladder = 0.33 },
        ]";
    let calls = spells_of("use_toilet", &live(&mut world_of(&[PEOPLE, street]), 0.5));
    assert_eq!(calls.iter().find(|it| it.agent == "adult").unwrap().target, "private");
}

#[test]
fn those_who_set_out_together_spread_over_the_toilets() {
    let crowd = "place = [
            { object = 'wc', at = [10, 0] }, { object = 'wc', at = [19, 0] }, { object = 'wc', at = [28, 0] },
        ]
        spawn = [{ character = 'adult', count = 4, start.bladder = 0.6 }]";
    let calls = spells_of("use_toilet", &live(&mut world_of(&[PEOPLE, crowd]), 0.5));
    assert!(BTreeSet::from_iter(calls.iter().map(|it| &it.target)).len() > 1, "{calls:?}");
}

#[test]
fn a_roll_call_in_a_corridor_draws_people_together() {
    let wing = "zones.wing = { from = [0, 0], to = [30, 4] }
        spawn = [{ character = 'adult', count = 3, at = [1, 2] }, { character = 'adult', count = 3, at = [29, 2] }]
        [gatherings.roll_call]
        time = '09:30'
        at = 'wing'
        parts.everyone = {}
        stages.count.lasts = '10m'";
    let mut game = Game::new(&[PEOPLE, wing]);
    game.run(38.0 * 60.0 / 20.0);
    assert!(game.world.agents().all(|it| (game.location(it).position.x - 15.0).abs() < 3.0));
}

#[test]
fn nobody_dines_across_the_room_from_a_fire() {
    let galley = "dangers.fire.radius = 1.5
        objects.table.offers = 'eat'
        place = [{ object = 'table', name = 'near' }, { object = 'table', name = 'far', at = [-20, 0] }, { danger = 'fire', at = [7, 0] }]
        spawn = [{ character = 'adult', start.hunger = 0.5 }]";
    let meals = spells_of("eat", &live(&mut world_of(&[PEOPLE, galley]), 1.0));
    assert_eq!(meals[0].target, "far");
}

#[test]
fn a_worker_goes_in_although_there_is_nothing_to_do_yet() {
    let shop = "links.home = {}
        actions.varnish.when = 'time > 11:00'
        objects = { house = {}, table.offers = 'varnish' }
        roles.hand.actions.varnish = 0.6
        schedules.day.work = { from = '09:30', to = '17:00', role = 'hand' }
        place = [{ object = 'house' }, { object = 'table', at = [30, 0] }]
        spawn = [{ character = 'adult', links.home = 'house', schedule = 'day' }]";
    let mut game = Game::new(&[PEOPLE, shop]);
    game.run(3600.0 / 20.0);
    assert!(game.location(game.agent("adult")).position.x > 20.0);

    game.place("wc", conatus::Vec3::new(10.0, 0.0, 0.0));
    game.set_need(game.agent("adult"), "bladder", 0.6);
    game.run(1800.0 / 20.0);
    assert!(game.location(game.agent("adult")).position.x > 20.0);
}

const DEPOT: &str = "links.home = {}
    actions.pack.lasts = '10m'
    objects = { house.offers = ['sleep', 'eat', 'wash'], bench = { offers = 'pack', slots = 2 } }
    roles.hand.actions.pack = 0.5
    schedules.day.work = { from = '09:30', to = '17:00', role = 'hand' }
    place = [{ object = 'house' }, { object = 'bench', at = [30, 0] }]
    spawn = [{ character = 'adult', count = 2, links.home = 'house', schedule = 'day' }]";

#[test]
fn nobody_goes_back_to_work_for_its_coffee() {
    let machine =
        "actions.sip = { satisfies.energy = 0.05, lasts = '5m', threshold = 0.1, cooldown = '3h' }
        objects.machine.offers = 'sip'
        place = [{ object = 'machine', at = [32, 0] }]";
    let cups = spells_of("sip", &live(&mut world_of(&[PEOPLE, DEPOT, machine]), 48.0));
    assert!(!cups.is_empty() && cups.iter().all(|it| it.from % 24.0 < 17.5), "{cups:?}");
}

#[test]
fn both_clock_in_before_either_begins_to_work() {
    let clock = "numbers.is_in = {}
        actions.clock_in = { lasts = '30s', when = 'is_in == 0', on_done = 'is_in = 1' }
        objects.time_clock.offers = 'clock_in'
        roles.hand = { overrides = true, actions = { pack = 0.5, clock_in = 1 } }
        place = [{ object = 'time_clock', at = [22, 0] }]";
    let spells = live(&mut world_of(&[PEOPLE, DEPOT, clock]), 1.0);
    let work =
        spells.iter().map(|it| it.action.as_str()).filter(|it| ["pack", "clock_in"].contains(it));
    assert_eq!(Vec::from_iter(work.take(3)), ["clock_in", "clock_in", "pack"]);
}

#[test]
fn one_who_has_a_kitchen_does_not_eat_in_the_bakers_staff_room() {
    let street = "links.home = {}
        actions.bake = {}
        actions.cook = { lasts = '20m', gives.meal = 1 }
        objects.sofa = {}
        objects.stove.offers = 'cook'
        objects.bakery.offers = ['bake', 'eat']
        objects.table.offers = [{ action = 'eat', costs.meal = 1 }]
        schedules.baker.work = { from = '04:00', to = '12:00', at = 'bakery', does = 'bake' }
        place = [
            { object = 'sofa' }, { object = 'stove', at = [6, 0] }, { object = 'table', at = [4, 0] },
            { object = 'bakery', at = [-22, 0] },
        ]
        spawn = [{ character = 'adult', links.home = 'sofa', at = [-14, 0], start.hunger = 0.5 }]";
    let meals = spells_of("eat", &live(&mut world_of(&[PEOPLE, street]), 12.0));
    assert!(!meals.is_empty() && meals.iter().all(|it| it.target == "table"), "{meals:?}");
}

#[test]
fn a_latecomer_to_lunch_finishes_the_tray_and_fetches_no_second() {
    let canteen = "actions.get_tray = { lasts = '1m', gives.tray = 1 }
        objects.hatch.offers = 'get_tray'
        objects.table.offers = [{ action = 'eat', costs.tray = 1 }]
        schedules.regime.lunch = { from = '09:00', to = '09:10', at = 'table', does = 'eat' }
        place = [{ object = 'hatch' }, { object = 'table', at = [3, 0] }]
        spawn = [{ character = 'adult', schedule = 'regime', start.hunger = 0.65 }]";
    let meals = spells_of("eat", &live(&mut world_of(&[PEOPLE, canteen]), 1.5));
    assert!(meals.len() == 1 && meals[0].is_done, "{meals:?}");
}
