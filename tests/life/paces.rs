//! What changes how fast a need rises.

use support::*;

use crate::{HOUR, error_in};

const ADA: &str = "
    clock = { start = '00:00', speed = 60 }
    numbers.lateness = {}
    characters.person = {}
    spawn = [{ character = 'person', name = 'Ada' }]";
const HUNGER: &str = "[needs.hunger]\nfills_in = '100h'\nstart = 0";

/// In hours' worth of its usual rise, after so many hours.
fn risen(game: &mut Game, hours: f64) -> f32 {
    game.world.run_beats(game.world.beats_in(hours * HOUR - game.world.time())).unwrap();
    100.0 * game.level(game.agent("Ada"), "hunger")
}

#[track_caller]
fn assert_near(value: f32, expected: f32) {
    assert!((value - expected).abs() < 0.03, "{value}, not {expected}");
}

#[test]
fn an_action_and_a_role_each_multiply_the_rise_while_they_last() {
    let more =
        "actions.doze = { score = 1, anywhere = true, when = 'time < 04:00', rates.hunger = 0.25 }
        roles.miner.rates.hunger = 3";
    let mut game = Game::new(&[ADA, HUNGER, more]);
    assert_near(risen(&mut game, 2.0), 0.5);
    game.set_role(game.agent("Ada"), "miner", true);
    assert_near(risen(&mut game, 4.0), 2.0);
    assert_near(risen(&mut game, 5.0), 5.0);
    assert!(
        game.world.explain(game.agent("Ada")).unwrap().to_string().contains("hunger: 3.00 times")
    );
}

#[test]
fn an_emotion_counts_in_proportion_as_it_fades() {
    let mut game =
        Game::new(&[ADA, HUNGER, "emotions.fear = { fades_in = '2h', rates.hunger = 3 }"]);
    game.set_emotion(game.agent("Ada"), "fear", 1.0);
    assert_near(risen(&mut game, 3.0), 5.0);
    assert!(game.world.counters().decisions < 130, "it sleeps between the steps");
}

#[test]
fn a_formula_is_followed_when_what_it_reads_changes() {
    let mut game = Game::new(&[ADA, &format!("{HUNGER}\nrate = '1 + lateness'")]);
    assert_near(risen(&mut game, 1.0), 1.0);
    game.set_number(Some(game.agent("Ada")), "lateness", 3.0);
    assert_near(risen(&mut game, 2.0), 5.0);
}

#[test]
fn a_rhythm_shapes_the_day_keeps_its_sum_and_is_shifted_for_each_agent() {
    let rhythm = format!("{HUNGER}\nrhythm = {{ '6am' = 5, '12:00' = 0 }}\nshift = 'lateness'");
    for lateness in [0.0, 2.0, -1.5] {
        let mut game = Game::new(&[ADA, &rhythm]);
        game.set_number(Some(game.agent("Ada")), "lateness", lateness);
        assert_near(risen(&mut game, 6.0 + lateness), 0.0);
        assert_near(risen(&mut game, 9.0 + lateness), 12.0);
        assert_near(risen(&mut game, 24.0), 24.0);
    }
}

#[test]
fn a_rhythm_that_cannot_be_followed_is_refused() {
    for (keys, words) in [
        ("rhythm.dawn = 1", "no time of day"),
        ("rhythm = { '07:00' = 0 }", "above 0"),
        ("rhythm = { '07:00' = 1, '7am' = 2 }", "twice"),
        ("shift = '1'", "has none"),
    ] {
        assert!(error_in(&format!("{HUNGER}\n{keys}")).contains(words), "{keys}");
    }
}

#[test]
fn two_who_eat_together_talk_alongside_and_one_alone_does_not() {
    let text = "
        include = 'human'
        objects.table = { offers = 'eat', slots = 2 }
        characters.diner = { extends = 'adult', needs = ['hunger', 'company'], start = { hunger = 0.5, company = 0.2 } }
        place = [{ object = 'table' }]
        spawn = [{ character = 'diner', name = 'Ada' }, { character = 'diner', name = 'Bo', at = [14, 0] }]";
    let mut game = Game::new(&[text]);
    let ada = game.agent("Ada");
    game.run(5.0);
    assert_eq!((game.doing(ada), game.world.alongside(ada)), ("eat", Ok(None)));
    game.run(125.0);
    assert_eq!((game.doing(ada), game.world.alongside(ada)), ("eat", Ok(Some(game.id("chat")))));
    assert!((game.level(ada, "company") - 0.1).abs() < 0.005);
}
