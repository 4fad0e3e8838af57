//! Chance, counts, curves and the rest of a formula's functions.

use conatus::*;
use support::{Game, load};

use crate::shared;

const SUMS: &str = r#"
    numbers = { x.shared = true, y.shared = true }
    objects = { stool.tags = "seat", bench.tags = "seat", urn = {} }
    characters.guest = {}
    curves.fall = { input = [10, 20], output = [4, 2] }
    curves.square = { shape = "power" }
    curves.step = { steepness = 8 }
    curves.hump = { points = [[0, 0], [1, 0.1], [3, 0]] }
    place = [{ object = "stool" }, { object = "bench" }, { object = "urn", stock.ash = 0 }]
    spawn = [{ character = "guest", count = 3 }]
"#;

/// The game after so many runs of an event with these keys.
fn repeated(keys: &str, times: u32) -> Game {
    let mut game = Game::new(&[SUMS, &format!("events.rule = {{ every = '1s', {keys} }}")]);
    game.world.tick(f64::from(times) + 0.5).unwrap();
    game.listen();
    game
}

#[test]
fn formulas_come_to_what_they_say() {
    for (formula, value) in [
        ("count(seat) * 10 + count(guest)", 23.0),
        ("7 % 3 + (0 - 1) % 5 + 30%", 5.3),
        ("(count(urn) > 0) * 2 + (day > 1)", 2.0),
        ("abs(1 - 3) + floor(1.9) + round(1.5) + clamp(9, 0, 1)", 6.0),
        ("fall(15) + fall(0) + fall(99)", 9.0),
        ("square(0.5) + step(0.5) + step(1)", 1.75),
        ("hump(1) + hump(2)", 0.15),
    ] {
        let found = shared(&repeated(&format!("then = 'x = {formula}'"), 1), "x");
        assert!((found - value).abs() < 1e-9, "{formula} is {found}");
    }
}

#[test]
fn chance_holds_as_often_as_it_says_wherever_it_stands() {
    for keys in [
        "when = 'chance(0.3)', then = 'x += 1'",
        "only_if = 'chance(0.3)', then = 'x += 1'",
        "then = 'x += 1 if chance(30%)'",
        "when = 'chance(0.6) and chance(0.5)', then = 'x += 1'",
    ] {
        let times = shared(&repeated(keys, 1000), "x");
        assert!((255.0..345.0).contains(&times), "{keys}: {times}");
    }
}

#[test]
fn each_hearer_and_each_effect_rolls_for_itself() {
    let game =
        repeated("to = 'seat', then = ['x += roll(0, 1)', 'y += roll(0, 1)', 'x = x % 2']", 400);
    assert!((350.0..450.0).contains(&shared(&game, "y")));
    let game = repeated("then = ['x = roll(1, 6)', 'y += 1 if x == roll(1, 6)']", 600);
    assert!((70.0..130.0).contains(&shared(&game, "y")));
}

#[test]
fn random_goods_are_whole_and_reach_both_ends() {
    let game = repeated("to = 'urn', then = 'ash += random(2, 4)'", 60);
    let amount = |event: &Event| match event.what {
        Happening::Handover(it) => Some(it.amount.to_string()),
        _ => None,
    };
    let amounts = std::collections::BTreeSet::from_iter(game.events.iter().filter_map(amount));
    assert_eq!(Vec::from_iter(amounts), ["2", "3", "4"]);
}

#[test]
fn a_chance_on_an_action_neither_dithers_nor_cuts_it_off() {
    let text =
        "actions.sing = { score = 0.5, anywhere = true, lasts = '45s', when = 'chance(0.3)' }";
    let mut game = Game::new(&[SUMS, text]);
    game.world.tick(6000.0).unwrap();
    game.listen();
    let endings = Vec::from_iter(game.world.agents().flat_map(|it| game.endings(it, "sing")));
    assert!(endings.iter().all(|it| *it == support::DONE));
    assert!((100..220).contains(&endings.len()), "{} songs", endings.len());
}

#[test]
fn the_seed_decides_the_dice() {
    let scenario = load(&[SUMS, "events.rule = { after = '1s', then = 'x = random(0, 1)' }"]);
    let [one, same, other] = [1, 1, 2].map(|seed| {
        let mut game = Game::with(&scenario, &Options::seeded(seed));
        game.run(2.0);
        shared(&game, "x")
    });
    assert!(one == same && one != other);
}

#[test]
fn a_need_is_felt_by_its_curve() {
    let game =
        Game::new(&[SUMS, "needs.dread = { fills_in = 'never', start = 0.5, felt = 'square' }"]);
    assert_eq!(game.world.need(game.agent("guest 1"), game.id("dread")).unwrap().motivation, 0.25);
}

#[test]
fn lasts_and_amounts_can_be_formulas() {
    let mut game = Game::new(&[
        SUMS,
        "numbers.skill.start = 4
         actions.fish = { score = 1, anywhere = true, lasts = '20s / skill', gives = { fish = 'skill + 1' } }",
    ]);
    let angler = game.agent("guest 1");
    assert!((5.0..5.3).contains(&game.wait_until_done(angler, "fish")));
    assert_eq!(game.stock(angler, "fish"), 5.0);
}
