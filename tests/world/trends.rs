//! Values that have bounds, change with time, or wear off.

use conatus::*;
use support::{Game, load};

use crate::{refusal_of, run_beside_a_save, shared};

const FARM: &str = r#"
    numbers.health = { start = 0.5, max = 1, grows = "1 per 100s" }
    numbers.heat = { start = 3, shared = true, decays = "6 per minute" }
    emotions.joy = {}
    objects.crop = { properties.ripeness = { max = 1, grows = "1 every 20s" } }
    objects.larder = { stock.meals = { start = 10, decays = "1/10s" } }
    characters.farmer = {}
    place = [{ object = "crop" }, { object = "larder", at = [14, 0] }]
    spawn = [{ character = "farmer" }]
"#;

fn values(game: &Game) -> [f64; 4] {
    let own = game.world.number(Some(game.agent("farmer")), game.id("health"));
    let ripeness = game.world.property(game.object("crop"), game.id("ripeness"));
    let all = [
        own.unwrap(),
        shared(game, "heat"),
        ripeness.unwrap(),
        game.stock(game.object("larder"), "meals"),
    ];
    all.map(|value| (value * 100.0).round() / 100.0)
}

#[test]
fn values_grow_and_decay_up_to_their_bounds() {
    let mut game = Game::new(&[FARM]);
    game.run(10.0);
    assert_eq!(values(&game), [0.6, 2.0, 0.5, 9.0]);
    run_beside_a_save(&mut game, 200.0);
    assert_eq!(values(&game), [1.0, 0.0, 1.0, 0.0]);
    game.world.set_number(None, game.id("heat"), 5.0).unwrap();
    game.world.set_property(game.object("crop"), game.id("ripeness"), 9.0).unwrap();
    game.run(10.0);
    assert_eq!(values(&game), [1.0, 4.0, 1.0, 0.0]);
}

#[test]
fn a_patch_or_a_tuning_changes_the_rate_and_not_the_value() {
    let patch = "numbers.health = { overrides = true, grows = 0.02 }
                 objects.crop = { overrides = true, properties.ripeness.grows = 0.01 }";
    let [mut patched, mut tuned] = [(); 2].map(|()| Game::new(&[FARM]));
    [&mut patched, &mut tuned].into_iter().for_each(|game| game.run(10.0));
    patched.world.reload(&load(&[FARM, patch])).unwrap();
    tuned.world.set_parameter("numbers.health.grows", 0.02).unwrap();
    tuned.world.set_parameter("objects.crop.properties.ripeness.grows", 0.01).unwrap();
    for game in [&mut patched, &mut tuned] {
        game.world.tick(10.0).unwrap();
        assert_eq!(values(game), [0.8, 1.0, 0.6, 8.0]);
    }
}

#[test]
fn an_agent_sleeps_until_the_crop_is_ripe() {
    let reap = "actions.reap = { score = 1, when = 'target.ripeness >= 1' }
                objects.crop = { overrides = true, offers = 'reap' }";
    let mut game = Game::new(&[FARM, reap]);
    let farmer = game.agent("farmer");
    assert!((20.0..20.4).contains(&game.run_until(|game| game.doing(farmer) == "reap")));
    assert!(game.world.counters().decisions < 8, "{:?}", game.world.counters());
}

#[test]
fn goods_that_are_promised_keep() {
    let fetch = "actions.fetch = { score = 1, lasts = '30s', moves = { meals = 9, from = 'target', to = 'self' } }
                 objects.larder = { overrides = true, offers = 'fetch' }";
    let mut game = Game::new(&[FARM, fetch]);
    run_beside_a_save(&mut game, 20.0);
    run_beside_a_save(&mut game, 30.0);
    assert_eq!(game.stock(game.agent("farmer"), "meals"), 9.0);
}

#[test]
fn a_change_wears_off_by_as_much_as_it_made_even_in_another_world() {
    let treat = "numbers.luck = { start = 0.9, max = 1 }
                 events.treat = { after = '1s', then = ['luck += 0.5 for 10s', 'joy += 0.4 for 10s'] }";
    let read = |world: &World, agent| {
        let (luck, joy) =
            (world.scenario().find("luck").unwrap(), world.scenario().find("joy").unwrap());
        let all = [
            world.number(Some(agent), luck).unwrap(),
            world.emotion(agent, joy).unwrap().level.into(),
        ];
        all.map(|value: f64| (value * 100.0).round() / 100.0)
    };
    let (mut game, mut other) = (Game::new(&[FARM, treat]), Game::new(&[FARM, treat]));
    let farmer = game.agent("farmer");
    run_beside_a_save(&mut game, 9.0);
    other.run(40.0);
    let (guest, _) =
        other.world.import_agent(&game.world.export_agent(farmer).unwrap(), [0.0; 3]).unwrap();
    let health = other.world.number(Some(guest), other.id("health")).unwrap();
    assert!((health - 0.59).abs() < 1e-9, "{health}");
    assert_eq!([read(&game.world, farmer), read(&other.world, guest)], [[1.0, 0.4]; 2]);
    run_beside_a_save(&mut game, 3.0);
    other.run(3.0);
    assert_eq!([read(&game.world, farmer), read(&other.world, guest)], [[0.9, 0.0]; 2]);
}

#[test]
fn a_faulty_rate_bound_or_curve_is_refused_with_its_cause() {
    for (text, cause) in [
        ("numbers.x.grows = '1 per fortnight'", "10 per day"),
        ("numbers.x = { min = 2, max = 1 }", "cannot be above"),
        ("curves.c.points = [[1, 0], [0, 1]]", "rising order"),
        ("curves.c = { shape = 'linear', exponent = 3 }", "does not go with"),
    ] {
        assert!(refusal_of(text).contains(cause), "{text}: {}", refusal_of(text));
    }
}

#[test]
fn changes_that_overlap_at_a_bound_each_count_until_they_wear_off() {
    let mut game = Game::new(&["
        numbers.drunk = { start = 0.1, max = 1 }
        characters.miner = {}
        spawn = [{ character = 'miner' }]
        events.round = { after = '1s', then = ['drunk += 0.7 for 4s', 'drunk += 0.7 for 8s'] }"]);
    for expected in [1.0, 0.8, 0.1] {
        run_beside_a_save(&mut game, 3.5);
        let drunk = game.world.number(Some(game.agent("miner")), game.id("drunk")).unwrap();
        assert!((drunk - expected).abs() < 1e-9, "{drunk}");
    }
}

#[test]
fn a_need_is_raised_over_the_usual_length_of_an_action_whatever_its_formula() {
    for (lasts, expected) in [("100s / pace(skill)", 0.01), ("200s * (1 - dirt)", 0.01)] {
        let mut game = Game::new(&[&format!(
            "
            needs.dirt = {{ fills_in = 'never', start = 0 }}
            numbers.skill.start = 1
            curves.pace = {{}}
            actions.dig = {{ score = 0.3, anywhere = true, lasts = '{lasts}', raises.dirt = 0.1 }}
            characters.miner = {{}}
            spawn = [{{ character = 'miner' }}]"
        )]);
        game.run(10.0);
        let dirt = game.level(game.agent("miner"), "dirt");
        assert!((dirt - expected).abs() < 1e-3, "{lasts}: {dirt}");
    }
}
