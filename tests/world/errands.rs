//! An errand ends with what it serves.

use conatus::Target;

use crate::*;

/// Sawing a plank takes an hour, and nothing asks for a shelf yet.
const WORKSHOP: &str = r#"
    numbers.wanted = { shared = true, start = 1 }
    actions.build = { lasts = "5s", anywhere = true, costs = { planks = 1 } }
    actions.saw = { lasts = "1h", anywhere = true, gives = { planks = 1 } }
"#;
const ROLE: &str = "roles.joiner = { when = 'wanted', actions.build = 0.6 }
    characters.tenant = { overrides = true, roles = 'joiner' }";
const JOB: &str = "place = [{ object = 'bed' }]\njob = [{ action = 'build', target = 'bed' }]";

fn sawing(source: &[&str]) -> (Game, AgentHandle) {
    let (mut game, keith) = keith_in(&[&[WORKSHOP], source].concat());
    game.wait_for(keith, "saw", Phase::Perform);
    run_beside_a_save(&mut game, 20.0);
    assert_eq!(game.choices(keith), ["saw"]);
    (game, keith)
}

fn cancel_the_job(game: &mut Game) {
    let job = game.world.jobs().next().unwrap();
    game.world.cancel_job(job).unwrap();
}

fn stop_wanting(game: &mut Game) {
    game.world.set_number(None, game.id("wanted"), 0.0).unwrap();
    game.run(1.0);
}

#[test]
fn an_errand_ends_with_its_role_plan_score_or_line_of_the_schedule() {
    let schedule = "zones.shed = {}
        schedules.day.shift = { at = 'shed', when = 'wanted' }
        choice.recheck_every = '0.5s'
        characters.tenant = { overrides = true, schedule = 'day', idle = 'build' }";
    for (source, reason) in [
        (ROLE, Reason::RoleDropped),
        ("plans.furnish = { when = 'wanted', do = 'build' }", Reason::GoalGone),
        ("actions.build = { overrides = true, score = 'wanted' }", Reason::NoScore),
        ("actions.build = { overrides = true, score = 1, when = 'wanted' }", Reason::Condition),
        (schedule, Reason::ScheduleTurned),
    ] {
        let (mut game, keith) = sawing(&[source]);
        stop_wanting(&mut game);
        assert_eq!(game.endings(keith, "saw"), [interrupted(reason)], "{source}");
    }
}

#[test]
fn an_errand_ends_when_its_job_is_cancelled_but_nobody_snatches_the_job() {
    let (mut game, keith) = sawing(&[JOB]);
    cancel_the_job(&mut game);
    game.run(1.0);
    assert_eq!(game.endings(keith, "saw"), [interrupted(Reason::Cancelled)]);

    let (mut game, keith) = sawing(&[JOB, "spawn = [{ character = 'tenant', name = 'Nina' }]"]);
    game.set_stock(game.agent("Nina"), "planks", 1.0);
    game.run(1.0);
    assert_eq!((game.doing(keith), game.doing(game.agent("Nina"))), ("saw", "nothing"));
}

#[test]
fn an_errand_ends_when_the_goods_come_some_other_way() {
    let (mut game, keith) = sawing(&[ROLE]);
    game.set_stock(keith, "planks", 1.0);
    assert!(game.wait_until_done(keith, "build") < 6.0);
}

#[test]
fn an_errand_goes_on_while_anything_still_asks_for_its_action() {
    let (mut game, keith) = sawing(&[ROLE, JOB]);
    stop_wanting(&mut game);
    assert_eq!((game.choices(keith), game.intent(keith).target), (vec!["saw"], Target::Nothing));
    cancel_the_job(&mut game);
    game.run(1.0);
    assert_eq!(game.doing(keith), "nothing");
}
