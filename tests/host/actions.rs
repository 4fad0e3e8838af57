//! Conditions, cooldowns, scores, side effects, and claims on slots.

use std::fmt::Write;

use conatus::{EventKinds, Report, Target};

use crate::*;

#[test]
fn an_action_ends_at_the_next_decision_once_its_condition_fails() {
    let (mut game, keith) = home(
        r#"numbers.noise = {}
           actions.sleep = { overrides = true, when = "noise < 1" }"#,
    );
    game.set_need(keith, "rest", 0.7);
    game.wait_for(keith, "sleep", Phase::Perform);
    game.world.set_number(Some(keith), game.id("noise"), 1.0).unwrap();
    game.run(0.3);
    assert_eq!(game.endings(keith, "sleep"), [interrupted(Reason::Condition)]);
}

#[test]
fn a_cooldown_runs_on_world_time_however_the_world_is_ticked() {
    let waving = "actions.wave = { overrides = true, score = 5, anywhere = true, cooldown = '7s' }
                  needs.hunger = { overrides = true, start = 0 }";
    for seconds in [0.02, 20.0] {
        let (mut game, _) = home(waving);
        (0..(40.0 / seconds) as u32).for_each(|_| game.world.tick(seconds).unwrap());
        game.listen();
        let starts: Vec<_> = game.told(EventKinds::STARTED).map(|it| it.time.floor()).collect();
        assert_eq!(starts, [0.0, 10.0, 20.0, 30.0]);
    }
}

#[test]
fn an_action_raises_a_need_while_it_is_performed() {
    let (mut game, keith) = home("actions.eat = { overrides = true, raises = { rest = 0.2 } }");
    game.wait_until_done(keith, "eat");
    assert!((game.level(keith, "rest") - 0.2).abs() < 0.005);
}

#[test]
fn a_lure_alone_does_not_start_again_an_action_that_has_just_met_its_need() {
    let (mut game, keith) = home("objects.table = { overrides = true, lure = { strength = 5 } }");
    game.run(120.0);
    assert_eq!(game.choices(keith), ["eat"]);
}

#[test]
fn a_score_competes_with_needs_on_one_scale_and_its_action_ends_when_it_is_zero() {
    let (mut game, keith) = home(
        r#"numbers.duty = { shared = true, start = 0.1 }
           actions.stand_guard = { overrides = true, score = "duty", anywhere = true }"#,
    );
    game.wait_for(keith, "stand_guard", Phase::Perform);
    assert_eq!(game.choices(keith), ["eat", "stand_guard"]);
    game.world.set_number(None, game.id("duty"), 0.6).unwrap();
    game.set_need(keith, "rest", 0.5);
    game.run(5.0);
    assert_eq!(game.doing(keith), "stand_guard");
    game.world.set_number(None, game.id("duty"), 0.0).unwrap();
    game.wait_for(keith, "sleep", Phase::Travel);
    assert_eq!(game.endings(keith, "stand_guard"), [interrupted(Reason::NoScore)]);
}

#[test]
fn an_action_that_lasts_until_reported_waits_for_a_hosted_body_and_times_a_simulated_one() {
    let waving = "actions.wave = { overrides = true, until = 'reported' }";
    let (mut game, keith) = hosted_home(waving);
    game.command(keith, "wave", Target::Nothing);
    game.run(100.0);
    assert!(game.doing(keith) == "wave" && game.intent(keith).awaits_report);
    game.report(keith, Report::Done);
    assert_eq!(game.endings(keith, "wave"), [DONE]);

    let (mut game, keith) = home(waving);
    game.command(keith, "wave", Target::Nothing);
    assert_eq!(game.wait_until_done(keith, "wave").round(), 3.0);
}

const NEIGHBOUR: &str = "spawn = [{ character = 'tenant', name = 'Nina', at = [5, 0, 0] }]";

#[test]
fn a_slot_that_is_claimed_on_choosing_goes_to_the_first_and_the_other_waits_its_turn() {
    let (mut game, keith) = home(NEIGHBOUR);
    game.run(1.0);
    assert_eq!(game.occupants(game.object("table")), [keith]);
    assert_eq!(game.intent(game.agent("Nina")).seat, None);
    game.wait_until_done(game.agent("Nina"), "eat");
    assert_eq!(game.endings(keith, "eat"), [DONE]);
}

#[test]
fn a_slot_that_is_claimed_on_arrival_goes_to_the_nearer_and_the_other_turns_back() {
    let race = "objects.table = { overrides = true, claim = 'arrival', queue = 0 }";
    let (mut game, keith) = with_keith(Game::new(&[HOME, NEIGHBOUR, race]));
    game.run(1.0);
    assert_eq!((game.doing(keith), game.occupants(game.object("table"))), ("eat", vec![]));
    game.run(1.0);
    assert_eq!(game.occupants(game.object("table")), [game.agent("Nina")]);
    assert_eq!(game.endings(keith, "eat"), [failed(Reason::Occupied)]);
}

#[test]
fn an_agent_walks_up_to_another_and_does_not_go_on_talking_once_that_has_left() {
    let (mut game, keith) = home(
        r#"actions.talk = { score = 2, lasts = "1m" }
           characters.player = { mindless = true, offers = "talk" }
           spawn = [{ character = "player", at = [-6, 0, 0] }]"#,
    );
    let player = game.agent("player");
    game.run(1.0);
    for position in [[0.0, 0.0, -8.0], [9.0, 0.0, -8.0]] {
        game.world.set_position(player, position).unwrap();
        game.run(0.5);
        game.wait_for(keith, "talk", Phase::Perform);
        assert!((0.5..=1.0).contains(&game.location(keith).distance(game.location(player))));
    }
    game.world.remove_agent(player).unwrap();
    game.wait_for(keith, "eat", Phase::Travel);
}

#[test]
fn a_need_with_no_source_does_not_block_the_others() {
    let (mut game, keith) = home("");
    game.world.remove_object(game.object("bed")).unwrap();
    game.set_need(keith, "rest", 1.0);
    game.wait_until_done(keith, "eat");
    assert_eq!(game.refusal(keith, "sleep"), Some(Reason::NoSource));
}

#[test]
fn a_crowd_of_one_character_does_not_act_as_one() {
    let mut game = Game::new(&[r#"
        choice.whim = 0.3
        needs.hunger = { fills_in = "5m", start = 0.1 }
        needs.rest = { fills_in = "never", start = 0 }
        actions.eat = { satisfies = { hunger = 0.5 } }
        objects.table = { offers = "eat", slots = 30 }
        characters.tenant = { start = { hunger = [0, 0.2] } }
        place = [{ object = "table", at = [5, 0, 0] }, { object = "table", at = [-5.1, 0, 0] }]
        spawn = [{ character = "tenant", count = 30 }]"#]);
    game.run(90.0);
    let first: Vec<_> = game.told(EventKinds::CHOSEN).take(30).collect();
    assert!(first.windows(2).filter(|pair| pair[0].time == pair[1].time).count() < 3);
    assert!((5..25).contains(&first.iter().filter(|it| it.target == first[0].target).count()));
}

#[test]
fn two_hundred_needs_with_two_thousand_actions_are_all_served() {
    let mut text = "characters.sage = {}\nspawn = [{ character = 'sage' }]\n".to_owned();
    for need in 0..200 {
        let way = |way| format!("a{need}_{way}");
        let ways: Vec<_> = (0..10).map(way).collect();
        writeln!(text, "[needs.n{need}]\nfills_in = '10d'\nstart = 0.5").unwrap();
        for way in &ways {
            writeln!(text, "[actions.{way}]\nsatisfies.n{need} = 1\nlasts = 1").unwrap();
        }
        writeln!(text, "[objects.o{need}]\noffers = {ways:?}").unwrap();
    }
    let mut game = Game::new(&[&text]);
    for need in 0..200 {
        game.place(&format!("o{need}"), [(need % 15) as f32, 0.0, (need / 15) as f32]);
    }
    game.world.tick(500.0).unwrap();
    game.listen();
    let sage = game.agent("sage");
    assert!((0..200).all(|need| game.level(sage, &format!("n{need}")) < 0.3));
}

#[test]
fn does_not_set_out_early_for_a_far_source_when_a_near_one_will_do() {
    let (mut game, keith) = home(
        "needs.hunger = { overrides = true, fills_in = '20m', start = 0.1 }
        objects.inn = { offers = 'eat' }
        place = [{ object = 'inn', at = [-100, 0, 0] }]",
    );
    assert_eq!(game.wait_for(keith, "eat", Phase::Travel).target, game.object("table").into());
}
