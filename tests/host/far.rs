//! Far agents, who decide only when something happens to them.

use conatus::NewJob;

use crate::*;

/// Keith has eaten, and has hours of peace ahead.
fn sated(more: &str) -> (Game, AgentHandle) {
    let (mut game, keith) = with_keith(Game::far(&[HOME, more]));
    game.wait_until_done(keith, "eat");
    game.run(10.0);
    (game, keith)
}

#[test]
fn a_contented_far_agent_costs_nothing_and_still_eats_when_he_is_hungry_again() {
    let (mut game, keith) = sated("");
    let decisions = game.world.counters().decisions;
    game.world.tick(3600.0).unwrap();
    assert_eq!(game.world.counters().decisions, decisions);
    game.world.tick(3.0 * 3600.0).unwrap();
    game.listen();
    assert_eq!((game.times_done(keith, "eat"), game.times_done(keith, "sleep")), (2, 1));
}

#[test]
fn a_far_agent_who_found_nothing_wakes_when_an_option_appears() {
    let (mut game, keith) = sated("");
    game.world.remove_object(game.object("bed")).unwrap();
    game.set_need(keith, "rest", 0.5);
    game.run(100.0);
    game.place("bed", [3.0, 0.0, 3.0]);
    assert!(game.run_until(|game| game.doing(keith) == "sleep") < 5.1);
}

#[test]
fn a_far_agent_takes_a_job_that_is_posted_while_he_rests() {
    let (mut game, keith) = sated("");
    game.world.post_job(&NewJob::new(game.id("wave"), game.object("bed"))).unwrap();
    assert!(game.run_until(|game| game.doing(keith) == "wave") < 5.1);
}

#[test]
fn a_far_agent_flees_a_fire_that_breaks_out_beside_him() {
    let (mut game, keith) = sated("dangers.fire = {}");
    game.add_danger("fire", [8.0, 0.0, 0.0]);
    game.run(0.3);
    assert_eq!(game.doing(keith), "flee");
}

#[test]
fn a_far_agent_on_a_long_walk_does_not_pass_through_a_fire() {
    let (mut game, keith) = sated("dangers.fire = {}");
    game.world.set_position(keith, [-93.0, 0.0, 0.0]).unwrap();
    game.set_need(keith, "hunger", 0.5);
    game.run(1.0);
    let centre = [-40.0, 0.0, 0.5].into();
    game.add_danger("fire", centre);
    game.run_until(|game| {
        assert!(game.location(keith).distance(centre) > 2.0);
        game.times_done(keith, "eat") == 2
    });
}

#[test]
fn a_far_agent_leaves_a_bed_that_he_may_no_longer_use() {
    let text = "groups = { hosts = { allows = 'guests' }, guests = {}, strangers = {} }";
    for is_sold in [false, true] {
        let (mut game, keith) = sated(text);
        let (bed, hosts, guests) = (game.object("bed"), game.group("hosts"), game.group("guests"));
        game.world.set_owner(bed, Some(hosts.into())).unwrap();
        game.world.set_member(keith, guests, true).unwrap();
        game.set_need(keith, "rest", 0.7);
        game.wait_for(keith, "sleep", Phase::Perform);
        if is_sold {
            game.world.set_owner(bed, Some(game.group("strangers").into())).unwrap();
        } else {
            game.world.set_permission(hosts, guests, false).unwrap();
        }
        game.run(0.1);
        assert_eq!(game.endings(keith, "sleep"), [interrupted(Reason::NotPermitted)]);
    }
}
