//! When an agent tries again what it has failed to reach.

use conatus::{Body, Location, PortalHandle, Report};

use crate::*;

/// A hungry Keith whom the game moves, a fridge 30 m off, and a hatch that leads close to it.
fn behind_a_wall(hatch: [[f32; 3]; 2]) -> (Game, AgentHandle, PortalHandle) {
    let (mut game, keith) =
        keith_in(&["portals.hatch = {}\nplace = [{ object = 'fridge', at = [30, 0, 0] }]"]);
    let [from, to] = hatch.map(Location::from);
    let hatch = game.world.add_portal(game.id("hatch"), from, to).unwrap();
    game.world.set_portal_enabled(hatch, false).unwrap();
    game.world.set_body(keith, Body::Hosted).unwrap();
    game.set_need(keith, "hunger", 0.5);
    (game, keith, hatch)
}

const SHORTCUT: [[f32; 3]; 2] = [[1.0, 0.0, 0.0], [28.0, 0.0, 0.0]];
const ELSEWHERE: [[f32; 3]; 2] = [[0.0, 0.0, 40.0], [0.0, 0.0, 60.0]];

/// Fails every walk for five minutes, while the hatch may open and shut once a second.
fn attempts(hatch: [[f32; 3]; 2], swings: bool) -> usize {
    let (mut game, keith, hatch) = behind_a_wall(hatch);
    for second in 0..300 {
        game.world.set_portal_enabled(hatch, swings && second % 2 == 1).unwrap();
        run_beside_a_save(&mut game, 1.0);
        if game.doing(keith) == "eat" {
            game.report(keith, Report::Failed(Reason::Unreachable));
        }
    }
    game.endings(keith, "eat").len()
}

#[test]
fn a_door_that_is_not_on_the_way_brings_no_further_attempt() {
    assert_eq!([false, true].map(|swings| attempts(ELSEWHERE, swings)), [5, 5]);
}

#[test]
fn a_door_on_the_way_that_swings_to_and_fro_does_not_reset_the_back_off() {
    assert_eq!(attempts(SHORTCUT, true), 6);
}

#[test]
fn a_shortcut_within_open_ground_is_taken_as_soon_as_it_opens() {
    let (mut game, keith, hatch) = behind_a_wall(SHORTCUT);
    game.wait_for(keith, "eat", Phase::Travel);
    game.report(keith, Report::Failed(Reason::HostFailed));
    game.world.set_portal_enabled(hatch, true).unwrap();
    game.run(0.5);
    assert_eq!(game.intent(keith).portal, Some(hatch));
    game.world.set_body(keith, Body::Simulated).unwrap();
    assert!(game.wait_until_done(keith, "eat") < 9.0);
}

#[test]
fn a_failure_at_the_target_itself_is_not_forgotten_for_a_new_way_there() {
    let (mut game, keith, hatch) = behind_a_wall(SHORTCUT);
    game.wait_for(keith, "eat", Phase::Travel);
    game.report(keith, Report::Done);
    game.report(keith, Report::Failed(Reason::HostFailed));
    game.world.set_position(keith, [0.0; 3]).unwrap();
    game.world.set_portal_enabled(hatch, true).unwrap();
    game.run(5.0);
    assert_eq!(game.refusal(keith, "eat"), Some(Reason::Shunned));
}

#[test]
fn one_who_is_stuck_on_the_way_to_many_targets_comes_to_the_one_beyond_them() {
    let (mut game, keith) = keith_in(&["choice.patience = '2s'\nclock.speed = 60"]);
    (0..20).for_each(|step| _ = game.place("fridge", [5.0 + step as f32, 0.0, 0.0]));
    let reachable = game.place("fridge", [-40.0, 0.0, 0.0]);
    game.world.set_body(keith, Body::Hosted).unwrap();
    game.set_need(keith, "hunger", 0.5);
    game.run_until(|game| {
        game.doing(keith) == "eat" && game.intent(keith).target == reachable.into()
    });
}

#[test]
fn a_stuck_body_fails_in_the_usual_time_though_its_target_keeps_moving() {
    for (is_stuck, endings) in [(true, vec![failed(Reason::NoProgress)]), (false, vec![])] {
        let (mut game, keith, _) = behind_a_wall(ELSEWHERE);
        game.drives_bodies = !is_stuck;
        let fridge = game.object("fridge");
        for second in 0..17 {
            let there = [30.0 + (second % 3) as f32 * 4.0, 0.0, 20.0 - second as f32];
            game.world.move_object(fridge, there.into(), conatus::Rotation::NONE).unwrap();
            game.run(1.0);
        }
        assert_eq!(game.endings(keith, "eat"), endings);
    }
}
