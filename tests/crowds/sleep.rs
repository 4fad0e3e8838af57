//! What an agent does not use, and what is far from it, costs it no decision and no search.

use conatus::tooling::{count_work, make_reference, work};
use support::*;

use crate::APARTMENT;

const INN: &str = r#"
    needs.hunger = { fills_in = "2h", start = 0.1 }
    needs.rest = { fills_in = "5h", start = 0 }
    actions.eat = { satisfies.hunger = 0.4, lasts = "10m" }
    actions.sit = { satisfies.rest = 0.4, lasts = "10m" }
    actions.stand = {}
    actions.mend = { lasts = "30s" }
    objects.chair = { offers = "sit" }
    objects.table = { offers = "eat" }
    objects.fence = { offers = "mend" }
    dangers.wolf = {}
    characters.guest = { idle = "stand", stroll = 0 }
    place = [{ object = "table", at = [4, 0] }, { object = "chair", at = [0, 4] }]
    spawn = [{ character = "guest", name = "Ada" }]
"#;

const HOURS: f64 = 4.0;

/// The decisions made, and the things looked at, while `meanwhile` is called once a minute.
fn cost_of(mut game: Game, mut meanwhile: impl FnMut(&mut Game)) -> (u64, usize) {
    count_work(&mut game.world);
    for _ in 0..(HOURS * 60.0) as usize {
        meanwhile(&mut game);
        game.run(60.0);
    }
    assert!(game.times_done(game.agent("Ada"), "eat") >= 4);
    (game.world.counters().decisions, work(&game.world))
}

fn cost(texts: &[&str]) -> (u64, usize) {
    cost_of(Game::new(texts), |_| ())
}

#[test]
fn a_near_agent_decides_a_few_times_for_each_action() {
    let mut game = Game::new(&[INN]);
    game.run(HOURS * 3600.0);
    let (actions, decisions) = (game.choices(game.agent("Ada")), game.world.counters().decisions);
    assert!(decisions <= 5 * actions.len() as u64, "{decisions} decisions for {actions:?}");
}

#[test]
fn features_that_a_character_does_not_use_cost_it_nothing() {
    for unused in [
        "roles.porter.actions.mend = 0.5",
        "areas = { inn = {}, yard = {} }",
        "groups.staff = {}\nlinks.home = {}\nportals.door.when = 'self in staff'",
        "facts.'the fence is down' = {}\n\
         plans.mend = { family = 'porter', when = 'the fence is down', do = 'mend' }",
    ] {
        assert_eq!(cost(&[INN, unused]), cost(&[INN]), "{unused}");
    }
}

#[test]
fn a_second_area_waypoints_and_an_expired_cooldown_leave_pruning_on() {
    let bids_weighed = |texts: &[&str], is_reference: bool| {
        let mut game = Game::new(texts);
        is_reference.then(|| make_reference(&mut game.world));
        count_work(&mut game.world);
        game.run(1800.0);
        work(&game.world)
    };
    let garden = include_str!("../../benches/releases/garden.conatus.toml");
    let with_cooldown = APARTMENT.replace("[actions.eat]", "[actions.eat]\ncooldown = '1s'");
    let (plain, unpruned) = (bids_weighed(&[APARTMENT], false), bids_weighed(&[APARTMENT], true));
    assert!(20 * plain < unpruned, "{plain} against {unpruned}");
    for texts in [&[with_cooldown.as_str()][..], &[APARTMENT, garden]] {
        let weighed = bids_weighed(texts, false);
        assert!(weighed < 3 * plain, "{weighed} against {plain}");
    }
}

#[test]
fn an_action_that_is_done_anywhere_takes_no_more_decisions_than_one_at_an_object() {
    let anywhere = INN
        .replace("hunger = 0.4,", "hunger = 0.4, anywhere = true,")
        .replace("{ offers = \"eat\" }", "{}");
    assert!(cost(&[&anywhere]).0 <= cost(&[INN]).0);
}

#[test]
fn a_danger_that_roams_far_away_wakes_nobody() {
    let mut game = Game::new(&[INN]);
    let (wolf, mut x) = (game.add_danger("wolf", [9000.0, 0.0, 0.0]), 9000.0);
    let (decisions, _) = cost_of(game, |game| {
        x += 7.0;
        game.world.move_danger(wolf, [x, 0.0, 0.0].into(), 3.0).unwrap();
    });
    assert_eq!(decisions, cost(&[INN]).0);
}

#[test]
fn a_fast_clock_stretches_recheck_every_and_shun_for_unless_they_are_given() {
    let seconds = |text: &str| {
        let scenario = load(&[INN, text]);
        ["choice.recheck_every", "choice.shun_for"].map(|path| scenario.parameter(path).unwrap())
    };
    assert_eq!(seconds("clock.speed = 0.5"), [5.0, 10.0]);
    assert_eq!(seconds("clock.speed = 60"), [300.0, 600.0]);
    assert_eq!(seconds("clock.speed = 60\nchoice.shun_for = '1m'"), [300.0, 60.0]);
}
