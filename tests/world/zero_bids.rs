//! A bid of zero is no bid.

use conatus::{NewJob, Target};

use crate::*;

const CHORE: &str = r#"
    numbers.zeal = { shared = true }
    actions.weed = { lasts = "20s", anywhere = true, appeal = "zeal" }
"#;

fn set_zeal(game: &mut Game, zeal: f64) {
    game.world.set_number(None, game.id("zeal"), zeal).unwrap();
    game.run(1.0);
}

#[test]
fn no_source_gets_an_action_begun_or_kept_up_without_appeal() {
    for source in [
        "actions.weed = { overrides = true, score = 1 }",
        "actions.weed = { overrides = true, satisfies.fun = 1 }\nneeds.fun.start = 0.9",
        "roles.hand.actions.weed = 1\ncharacters.tenant = { overrides = true, roles = 'hand' }",
        "plans.tidy.do = 'weed'",
        "characters.tenant = { overrides = true, idle = 'weed' }",
        "place = [{ object = 'bed' }]\njob = [{ action = 'weed', target = 'bed' }]",
    ] {
        let (mut game, keith) = keith_in(&[CHORE, source]);
        set_zeal(&mut game, 0.0);
        assert_eq!(game.refusal(keith, "weed"), Some(Reason::NoScore), "{source}");
        assert!(game.choices(keith).is_empty(), "{source}");
        set_zeal(&mut game, 0.01);
        set_zeal(&mut game, 0.0);
        assert_eq!(game.endings(keith, "weed"), [interrupted(Reason::NoScore)], "{source}");
    }
}

#[test]
fn a_job_of_no_priority_waits_until_it_is_given_one() {
    let (mut game, keith) = keith_in(&[CHORE]);
    let mut job = NewJob::new(game.id("weed"), Target::Nothing);
    job.priority = 0.0;
    let job = game.world.post_job(&job).unwrap();
    set_zeal(&mut game, 1.0);
    assert_eq!(game.doing(keith), "nothing");
    game.world.set_job_priority(job, 0.1).unwrap();
    game.wait_until_done(keith, "weed");
}

#[test]
fn a_command_is_carried_out_whatever_its_appeal() {
    let (mut game, keith) = keith_in(&[CHORE]);
    game.command(keith, "weed", Target::Nothing);
    game.run(25.0);
    assert_eq!(game.endings(keith, "weed"), [DONE]);
}

#[test]
fn one_idles_on_the_spot_though_the_appeal_speaks_of_a_target() {
    let (mut game, keith) = keith_in(&["
        actions.sit.appeal = 'target.softness'
        objects.rock = { offers = 'sit', properties.softness = 0 }
        characters.tenant = { overrides = true, idle = 'sit' }
        place = [{ object = 'rock' }]"]);
    assert_eq!(game.wait_for(keith, "sit", Phase::Perform).target, Target::Nothing);
}
