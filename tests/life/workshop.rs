//! Workers who share stores and benches, and whose pieces of work are broken off.

use conatus::*;
use support::Game;

use crate::{Spell, live, spells_of, world_of};

const POTTERY: &str = r#"
    clock = { speed = 20, start = "08:00" }
    objects = { wheel.offers = "throw", bin.stock.clay = 20, sink = {}, board = {} }
    roles.potter.actions.throw = 0.5
    characters.potter.roles = "potter"
    place = [
        { object = "wheel" }, { object = "wheel", at = [3, 0] },
        { object = "bin", at = [0, 3] }, { object = "sink", at = [3, 3] }, { object = "board", at = [6, 3] },
    ]
    spawn = [{ character = "potter", name = "Ann" }, { character = "potter", name = "Bo" }]"#;

fn throwing_with(participant: &str) -> String {
    format!("actions.throw = {{ lasts = '1h', {participant} }}")
}

fn first_throws(participant: &str) -> Vec<Spell> {
    spells_of("throw", &live(&mut world_of(&[POTTERY, &throwing_with(participant)]), 0.9))
}

#[test]
fn a_store_or_what_is_only_called_at_serves_all_at_once() {
    for participant in ["with.bin = 'bin'", "with.bin.lasts = '5m'", "with.board = 'board'"] {
        let throws = first_throws(participant);
        assert_eq!(throws.len(), 2, "{participant}");
        assert!(throws[1].from - throws[0].from < 0.05, "{participant}: {throws:?}");
    }
}

#[test]
fn what_is_carried_or_needed_from_afar_serves_one() {
    for participant in ["with.bin.carry = true", "with.sink.visit = false"] {
        assert_eq!(first_throws(participant).len(), 1, "{participant}");
    }
}

#[test]
fn a_sink_is_taken_only_while_somebody_is_at_it_also_after_a_load() {
    let scrubbing = throwing_with("with.sink.lasts = '10m'");
    let throws = first_throws("with.sink.lasts = '10m'");
    assert!((10.0..20.0).contains(&((throws[1].from - throws[0].from) * 60.0)), "{throws:?}");

    let mut game = Game::new(&[POTTERY, &scrubbing]);
    let sink = game.object("sink");
    game.run_until(|game| game.occupants(sink).len() == 1);
    game.wait_for(game.agent("Ann"), "throw", Phase::Perform);
    game.wait_for(game.agent("Bo"), "throw", Phase::Perform);
    assert_eq!(game.occupants(sink), []);
    let (loaded, _) =
        World::load(game.world.scenario(), &game.world.save().unwrap(), &Options::default())
            .unwrap();
    assert_eq!(loaded.state_hash(), game.world.state_hash());
}

const GARAGE: &str = r#"
    clock = { speed = 20, start = "08:00" }
    numbers = { power = { shared = true, start = 1 }, calls = { shared = true }, cars = { shared = true } }
    actions.repair = { lasts = "40m", when = "power > 0", on_done = "cars += 1" }
    actions.answer = { lasts = "5m", when = "calls > 0", on_done = "calls = 0" }
    objects = { bay.offers = "repair", phone.offers = "answer" }
    place = [
        { object = "bay", name = "far bay" }, { object = "bay", name = "near bay", at = [9, 0] },
        { object = "phone", at = [12, 0] },
    ]
    spawn = [{ character = "mechanic" }]"#;

fn garage(answer: f32) -> World {
    let role = format!(
        "characters.mechanic.roles = 'mechanic'
        roles.mechanic.actions = {{ repair = 0.5, answer = {answer} }}"
    );
    world_of(&[GARAGE, &role])
}

fn set(world: &mut World, number: &str, value: f64) {
    world.set_number(None, world.scenario().find(number).unwrap(), value).unwrap();
}

#[test]
fn a_piece_of_work_is_finished_before_a_duty_of_much_the_same_weight() {
    let mut world = garage(0.65);
    live(&mut world, 0.2);
    set(&mut world, "calls", 1.0);
    let answered = spells_of("answer", &live(&mut world, 1.0))[0].from;
    assert!(answered > 8.0 + 40.0 / 60.0, "{answered}");
}

#[test]
fn a_worker_who_was_called_away_goes_back_to_the_same_piece() {
    let mut world = garage(1.0);
    assert_eq!(live(&mut world, 0.2)[0].target, "far bay");
    set(&mut world, "calls", 1.0);
    let spells = live(&mut world, 1.0);
    assert_eq!([&spells[0].action, &spells[1].target], ["answer", "far bay"]);
}

#[test]
fn nobody_comes_back_for_the_last_seconds_of_a_piece_and_yet_it_ends() {
    let mut world = garage(1.0);
    let mut work_for = |minutes: f64| {
        set(&mut world, "power", 1.0);
        let repairs = spells_of("repair", &live(&mut world, minutes / 60.0));
        set(&mut world, "power", 0.0);
        live(&mut world, 0.1);
        repairs[0].is_done
    };
    assert_eq!([work_for(39.5), work_for(7.0), work_for(7.0)], [false, false, true]);
}

#[test]
fn nobody_sets_out_for_work_in_the_last_minutes_of_a_shift() {
    let sets_out_at = |hours: f64| {
        let mut world = world_of(&[
            GARAGE,
            "roles.clerk.actions.answer = 0.5
            schedules.day.shift = { from = '08:00', to = '12:00', role = 'clerk' }
            characters.mechanic.schedule = 'day'",
        ]);
        live(&mut world, hours);
        set(&mut world, "calls", 1.0);
        live(&mut world, 0.03);
        let intent = world.intent(world.agents().next().unwrap()).unwrap();
        intent.is_some_and(|it| world.scenario().name_of(it.action).unwrap() == "answer")
    };
    assert_eq!([sets_out_at(3.5), sets_out_at(3.95)], [true, false]);
}

#[test]
fn nobody_begins_to_use_what_another_is_coming_to_carry_off() {
    let mut game =
        Game::new(&["actions.deliver = { score = 0.5, lasts = '1m', with.cart.carry = true }
        actions.load = { score = 0.5, lasts = '1m', when = 'kegs > 0' }
        numbers.kegs.shared = true
        objects = { inn.offers = 'deliver', cart = { offers = 'load', slots = 2 } }
        characters = { carter.actions = 'deliver', hand.actions = 'load' }
        place = [{ object = 'cart' }, { object = 'inn', at = [50, 0] }]
        spawn = [{ character = 'carter', at = [20, 0] }, { character = 'hand', at = [0, 9] }]"]);
    game.run(1.0);
    set(&mut game.world, "kegs", 1.0);
    game.run(1.0);
    assert_eq!(game.refusal(game.agent("hand"), "load"), Some(Reason::Occupied));
}

#[test]
fn nobody_takes_a_lamp_in_order_to_hand_it_back() {
    let mut world = world_of(&[
        "actions.take = { lasts = '2m', moves = { lamp = 1, from = 'target', to = 'self' } }
        actions.hand_in = { lasts = '2m', moves = { lamp = 1, from = 'self', to = 'target' } }
        objects.hatch = { offers = ['take', 'hand_in'], stock.lamp = 5 }
        roles.off_shift.actions.hand_in = 0.8
        characters.miner = { roles = 'off_shift', stock.lamp = 1 }
        place = [{ object = 'hatch' }]
        spawn = [{ character = 'miner' }]",
    ]);
    let spells = live(&mut world, 0.5);
    assert_eq!(Vec::from_iter(spells.iter().map(|it| &it.action)), ["hand_in"]);
}

#[test]
fn two_keepers_do_not_muck_out_the_same_pen() {
    let mut world = world_of(&["clock.speed = 20
        actions.muck_out = { lasts = '25m', when = 'target.dung > 0', on_done = 'target.dung = 0' }
        actions.sweep = { lasts = '20m', anywhere = true }
        objects.pen = { offers = 'muck_out', slots = 4, properties.dung = 1 }
        roles.keeper.actions = { muck_out = 0.7, sweep = 0.3 }
        schedules.late.shift = { from = '08:10', to = '17:00', role = 'keeper' }
        characters = { early.roles = 'keeper', late.schedule = 'late' }
        place = [{ object = 'pen' }]
        spawn = [{ character = 'early' }, { character = 'late', at = [2, 0] }]"]);
    let spells = live(&mut world, 1.0);
    assert_eq!(spells_of("muck_out", &spells).len(), 1, "{spells:?}");
}
