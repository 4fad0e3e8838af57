//! Phases, tickets and reports.

use conatus::{Body, ErrorKind, EventKinds, Happening, Report, Rotation, Target, Vec3};

use crate::*;

#[test]
fn a_simulated_body_goes_through_the_phases_in_their_own_time() {
    let (mut game, keith) = home("");
    game.wait_until_done(keith, "eat");
    let told = game.told(EventKinds::PHASE | EventKinds::ENDED);
    assert_eq!(told.map(|it| it.time.round()).collect::<Vec<_>>(), [0.0, 5.0, 7.0, 17.0, 19.0]);
    assert_eq!(game.location(keith), [7.0, 0.0, 0.0].into());
}

#[test]
fn the_host_ends_travel_enter_and_exit_and_needs_fall_only_in_between() {
    let (mut game, keith) = hosted_home("");
    for phase in PHASES {
        let intent = game.wait_for(keith, "eat", phase);
        let hunger = game.level(keith, "hunger");
        game.run(6.0);
        assert_eq!(game.intent(keith).ticket, intent.ticket);
        assert_eq!(game.level(keith, "hunger") < hunger, phase == Phase::Perform);
        assert_eq!(intent.awaits_report, phase != Phase::Perform);
        if intent.awaits_report {
            game.report(keith, Report::Done);
        }
    }
    assert_eq!(game.endings(keith, "eat"), [DONE]);
}

#[test]
fn an_intent_says_where_to_stand_and_which_way_to_face_at_a_turned_object() {
    let (mut game, keith) = home(
        r#"objects.bar.slots.stool = { offset = [0, 0, 1], facing = [0, 0, -1], offers = [{ action = "eat", intensity = 0.5 }] }
           place = [{ object = "bar", at = [2, 0, 0], rotation = 90 }]"#,
    );
    let intent = game.wait_for(keith, "eat", Phase::Travel);
    assert_eq!(intent.target, game.object("bar").into());
    assert_eq!(
        (intent.slot, intent.seat, intent.intensity),
        (Some(game.id("stool")), Some(0), 0.5)
    );
    assert!(intent.destination.position.distance(Vec3::new(3.0, 0.0, 0.0)) < 1e-3);
    assert!(intent.facing.distance(Vec3::new(-1.0, 0.0, 0.0)) < 1e-3);
    game.wait_for(keith, "eat", Phase::Perform);
    game.run(5.0);
    assert!((game.intent(keith).progress - 0.5).abs() < 0.02);
}

#[test]
fn late_and_doubled_reports_are_ignored_and_say_so() {
    let (mut game, keith) = hosted_home("");
    let ticket = game.wait_for(keith, "eat", Phase::Travel).ticket;
    game.report(keith, Report::Done);
    let hash = game.world.state_hash();
    for report in [Report::Done, Report::Failed(Reason::Unreachable)] {
        let refusal = game.world.report(keith, ticket, report).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::StaleTicket);
    }
    assert_eq!(game.world.state_hash(), hash);
}

#[test]
fn the_host_cannot_declare_a_meal_eaten() {
    let (mut game, keith) = home("");
    let ticket = game.wait_for(keith, "eat", Phase::Perform).ticket;
    let refusal = game.world.report(keith, ticket, Report::Done).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::InvalidArgument);
}

#[test]
fn a_host_that_moves_the_body_but_never_reports_only_slows_the_agent_down() {
    let (mut game, keith) = hosted_home("");
    let there = game.wait_for(keith, "eat", Phase::Travel).destination;
    game.world.set_location(keith, there).unwrap();
    assert!(game.wait_until_done(keith, "eat") < 60.0);
}

#[test]
fn a_target_that_cannot_be_reached_is_shunned_for_a_growing_time() {
    let (mut game, keith) = hosted_home("");
    let mut pauses = Vec::new();
    for _ in 0..3 {
        game.wait_for(keith, "eat", Phase::Travel);
        game.run_until(|game| game.doing(keith) == "nothing");
        assert_eq!(game.refusal(keith, "eat"), Some(Reason::Shunned));
        pauses.push(game.run_until(|game| game.doing(keith) == "eat").round());
    }
    assert_eq!(pauses, [10.0, 20.0, 40.0]);
    assert_eq!(game.endings(keith, "eat"), [failed(Reason::NoProgress); 3]);
}

#[test]
fn after_a_reported_failure_the_agent_tries_another_table() {
    let (mut game, keith) = hosted_home("");
    let other = game.place("table", [-20.0, 0.0, 0.0]);
    game.wait_for(keith, "eat", Phase::Travel);
    game.report(keith, Report::Failed(Reason::Unreachable));
    assert_eq!(game.endings(keith, "eat"), [failed(Reason::Unreachable)]);
    assert_eq!(game.wait_for(keith, "eat", Phase::Travel).target, other.into());
}

#[test]
fn an_interruption_still_runs_the_exit() {
    let (mut game, keith) = home("");
    game.wait_for(keith, "eat", Phase::Perform);
    game.set_need(keith, "rest", 0.9);
    game.wait_for(keith, "eat", Phase::Exit);
    assert_eq!(game.occupants(game.object("table")), [keith]);
    game.wait_for(keith, "sleep", Phase::Travel);
    assert_eq!(game.endings(keith, "eat"), [interrupted(Reason::Outbid)]);
}

#[test]
fn removing_the_target_ends_the_action_once_in_any_phase() {
    for (mut game, keith, phase) in in_every_phase() {
        game.world.remove_object(game.object("table")).unwrap();
        game.run(5.0);
        let ending = if phase == Phase::Exit { DONE } else { failed(Reason::TargetGone) };
        assert_eq!(game.endings(keith, "eat"), [ending]);
    }
}

#[test]
fn removing_the_agent_frees_its_slot_in_any_phase_and_its_handle_goes_stale() {
    for (mut game, keith, _) in in_every_phase() {
        game.world.remove_agent(keith).unwrap();
        game.run(1.0);
        assert_eq!(game.endings(keith, "eat").len(), 1);
        assert_eq!(game.occupants(game.object("table")), []);
        assert_eq!(game.world.intent(keith).unwrap_err().kind(), ErrorKind::StaleHandle);
    }
}

#[test]
fn a_disabled_object_is_left_and_is_used_again_once_enabled() {
    let (mut game, keith) = home("");
    game.wait_for(keith, "eat", Phase::Perform);
    game.world.set_enabled(game.object("table"), false).unwrap();
    game.run(10.0);
    assert_eq!(game.endings(keith, "eat"), [failed(Reason::Disabled)]);
    game.world.set_enabled(game.object("table"), true).unwrap();
    game.wait_until_done(keith, "eat");
}

#[test]
fn a_walker_follows_an_object_that_is_moved_under_a_new_ticket() {
    let (mut game, keith) = hosted_home("");
    let (before, there) = (game.wait_for(keith, "eat", Phase::Travel), [0.0, 0.0, -9.0].into());
    game.world.move_object(game.object("table"), there, Rotation::NONE).unwrap();
    assert_eq!(game.intent(keith).destination, there);
    assert_ne!(game.intent(keith).ticket, before.ticket);
}

const STAIRS: &str = r#"
    areas = { down = {}, up = {} }
    portals.stairs = { step = "climb" }
    place = [{ portal = "stairs", at = [-3, 0, 0], to_area = "up" }, { object = "table", name = "desk", area = "up" }]
"#;

fn on_the_stairs(body: Body) -> (Game, AgentHandle) {
    let (mut game, keith) = home(STAIRS);
    game.command(keith, "eat", game.object("desk"));
    assert_eq!(game.wait_for(keith, "eat", Phase::Enter).step, Some(game.id("climb")));
    game.world.set_body(keith, body).unwrap();
    game.listen();
    game.events.clear();
    (game, keith)
}

#[test]
fn a_host_that_never_reports_a_crossing_is_told_that_the_body_has_moved() {
    let (mut game, keith) = on_the_stairs(Body::Hosted);
    game.run_until(|game| game.location(keith).area == game.id("up"));
    let told = game.told(EventKinds::MOVED).map(|it| (it.agent, it.target, it.what));
    assert!(told.eq([(keith, Target::Nothing, Happening::Moved)]));
}

#[test]
fn a_body_that_is_put_elsewhere_while_on_the_stairs_does_not_come_out_at_their_top() {
    let (mut game, keith) = on_the_stairs(Body::Simulated);
    game.world.set_position(keith, [30.0, 0.0, 0.0]).unwrap();
    game.run(2.0);
    assert_eq!(game.location(keith).area, game.id("down"));
}

#[test]
fn a_journey_that_fails_beyond_a_portal_plays_no_exit() {
    let (mut game, keith) = on_the_stairs(Body::Hosted);
    game.world.move_object(game.object("desk"), [9.0, 0.0, 9.0].into(), Rotation::NONE).unwrap();
    game.world.remove_portal(game.world.portal_named("stairs").unwrap()).unwrap();
    game.report(keith, Report::Done);
    assert_eq!(game.endings(keith, "eat"), [failed(Reason::Unreachable)]);
}
