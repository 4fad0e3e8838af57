//! Commands, forbidding, pausing and taking the body.

use conatus::{CommandId, EventKinds, Happening, Location, Rank, Report, Target};

use crate::*;

fn ended_commands(game: &Game) -> Vec<(CommandId, (Outcome, Option<Reason>))> {
    let ending = |what| match what {
        Happening::CommandEnded { command, outcome, reason } => Some((command, (outcome, reason))),
        _ => None,
    };
    game.told(EventKinds::ALL).filter_map(|it| ending(it.what)).collect()
}

#[test]
fn commands_are_carried_out_in_order_and_then_life_goes_on() {
    let (mut game, keith) = home("");
    let there = Location::from([0.0, 0.0, -5.0]);
    let ids = [game.command(keith, "go_to", there), game.command(keith, "wave", Target::Nothing)];
    game.wait_for(keith, "wave", Phase::Perform);
    assert_eq!(game.location(keith), there);
    game.wait_until_done(keith, "eat");
    assert_eq!(game.choices(keith), ["go_to", "wave", "eat"]);
    assert_eq!(ended_commands(&game), ids.map(|id| (id, DONE)));
}

#[test]
fn a_command_breaks_in_at_any_phase() {
    for (mut game, keith, _) in in_every_phase() {
        game.command(keith, "wave", Target::Nothing);
        assert!(game.run_until(|game| game.doing(keith) == "wave") < 2.5);
    }
}

#[test]
fn one_who_is_told_to_stand_guard_does_not_sleep_however_tired() {
    let (mut game, keith) = home("");
    let order = game.command(keith, "stand_guard", Target::Nothing);
    game.set_need(keith, "rest", 1.0);
    game.run(60.0);
    assert_eq!(game.choices(keith), ["stand_guard"]);
    game.world.cancel_command(keith, order).unwrap();
    assert_eq!(game.wait_for(keith, "sleep", Phase::Travel).rank, Rank::Critical);
    assert_eq!(ended_commands(&game), [(order, interrupted(Reason::Cancelled))]);
}

#[test]
fn a_command_can_be_cancelled_before_it_begins_and_in_any_phase() {
    for phase in [None].into_iter().chain(PHASES.map(Some)) {
        let (mut game, keith) = home("");
        let order = game.command(keith, "eat", Target::Nothing);
        if let Some(phase) = phase {
            game.wait_for(keith, "eat", phase);
        }
        game.world.cancel_command(keith, order).unwrap();
        game.set_need(keith, "rest", 0.9);
        game.wait_until_done(keith, "sleep");
        let ending = if phase == Some(Phase::Exit) { DONE } else { interrupted(Reason::Cancelled) };
        assert_eq!(ended_commands(&game), [(order, ending)]);
    }
}

#[test]
fn a_command_that_cannot_be_carried_out_fails_with_its_reason_and_the_next_is_taken_up() {
    let (mut game, keith) = home("");
    game.world.set_enabled(game.object("bed"), false).unwrap();
    let order = game.command(keith, "sleep", game.object("bed"));
    game.command(keith, "wave", Target::Nothing);
    game.run(0.1);
    assert_eq!(ended_commands(&game), [(order, failed(Reason::Disabled))]);
    assert_eq!(game.doing(keith), "wave");
}

#[test]
fn a_command_that_the_host_fails_is_over_whatever_the_reason() {
    for reason in [Reason::HostFailed, Reason::NearDanger] {
        let (mut game, keith) = hosted_home("");
        let order = game.command(keith, "sleep", Target::Nothing);
        game.wait_for(keith, "sleep", Phase::Travel);
        game.report(keith, Report::Failed(reason));
        assert_eq!(ended_commands(&game), [(order, failed(reason))]);
    }
}

#[test]
fn a_forbidden_action_ends_and_is_not_chosen_but_can_be_commanded() {
    let (mut game, keith) = home("");
    game.wait_for(keith, "eat", Phase::Perform);
    game.world.set_forbidden(keith, game.id("eat"), true).unwrap();
    game.run(30.0);
    assert_eq!(game.endings(keith, "eat"), [interrupted(Reason::Forbidden)]);
    assert_eq!(game.refusal(keith, "eat"), Some(Reason::Forbidden));
    game.command(keith, "eat", Target::Nothing);
    game.wait_until_done(keith, "eat");
}

#[test]
fn a_pause_in_any_phase_freezes_the_agent_and_loses_nothing() {
    for ((mut game, keith, _), (mut unpaused, twin, _)) in in_every_phase().zip(in_every_phase()) {
        let pose = |game: &Game| {
            let intent = game.intent(keith);
            (intent.phase, intent.progress, game.location(keith), game.level(keith, "hunger"))
        };
        let before = pose(&game);
        game.world.set_paused(keith, true).unwrap();
        game.run(100.0);
        assert_eq!(pose(&game), before);
        game.world.set_paused(keith, false).unwrap();
        let late = game.wait_until_done(keith, "eat") - unpaused.wait_until_done(twin, "eat");
        assert!(late.abs() < 0.25, "{late} s late from {before:?}");
    }
}

#[test]
fn taking_the_body_in_any_phase_frees_the_slot_while_needs_go_on_rising() {
    for (mut game, keith, _) in in_every_phase() {
        game.world.set_taken(keith, true).unwrap();
        assert_eq!(game.occupants(game.object("table")), []);
        let hunger = game.level(keith, "hunger");
        game.run(30.0);
        assert!(game.doing(keith) == "nothing" && game.level(keith, "hunger") > hunger);
    }
}

#[test]
fn a_command_outlasts_the_taking_of_the_body() {
    let (mut game, keith) = home("");
    game.command(keith, "stand_guard", Target::Nothing);
    for taken in [false, true, false] {
        game.world.set_taken(keith, taken).unwrap();
        game.run(1.0);
    }
    assert_eq!(game.choices(keith), ["stand_guard"; 2]);
}

#[test]
fn a_command_at_a_walled_off_target_fails_even_for_one_who_knows_of_a_distant_fire() {
    let (mut game, keith) = home(
        "dangers.fire = {}
         waypoint = [{ name = 'hall' }, { name = 'bedroom', at = [0, 0, 7] }]",
    );
    let fire = game.add_danger("fire", [-50.0, 0.0, 0.0]);
    game.world.set_known(keith, fire, true).unwrap();
    let order = game.command(keith, "sleep", game.object("bed"));
    game.run(10.0);
    assert_eq!(ended_commands(&game), [(order, failed(Reason::Unreachable))]);
}

#[test]
fn a_command_whose_only_way_leads_through_a_fire_waits_until_that_is_out() {
    let (mut game, keith) = home(
        "dangers.fire = { radius = 1 }
         waypoint = [{ name = 'hall', to = 'bedroom' }, { name = 'bedroom', at = [0, 0, 7] }]",
    );
    let fire = game.add_danger("fire", [0.0, 0.0, 3.5]);
    let order = game.command(keith, "sleep", game.object("bed"));
    game.run(10.0);
    assert_eq!(game.refusal(keith, "sleep"), Some(Reason::NearDanger));
    game.world.remove_danger(fire).unwrap();
    game.wait_until_done(keith, "sleep");
    assert_eq!(ended_commands(&game), [(order, DONE)]);
}
