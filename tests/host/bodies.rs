//! Hosted and simulated bodies, and switching between them.

use conatus::{Body, EventKinds};

use crate::*;

#[test]
fn a_switch_of_body_in_any_phase_goes_on_from_the_same_spot_under_a_new_ticket() {
    for (mut game, keith, phase) in in_every_phase() {
        let (before, here) = (game.intent(keith), game.location(keith));
        let was_hosted = game.world.agent(keith).unwrap().body == Body::Hosted;
        game.world
            .set_body(keith, if was_hosted { Body::Simulated } else { Body::Hosted })
            .unwrap();
        let after = game.intent(keith);
        assert_eq!((after.phase, after.began, game.location(keith)), (phase, before.began, here));
        assert!((after.progress - before.progress).abs() < 1e-3 && after.ticket != before.ticket);
        game.wait_until_done(keith, "eat");
        assert_eq!(game.choices(keith), ["eat"]);
        assert_eq!(game.told(EventKinds::MOVED).count(), usize::from(!was_hosted));
    }
}

#[test]
fn a_hosted_body_lives_the_apartment_as_well_as_a_simulated_one() {
    let mut game = Game::hosted(&[include_str!("../../scenarios/apartment.conatus.toml")]);
    game.drives_bodies = true;
    game.world.start_tally();
    game.run(20.0 * 60.0);
    let needs = game.world.tally().unwrap().needs;
    let share = needs.iter().map(|it| it.comfort / it.seconds).sum::<f64>() / needs.len() as f64;
    assert!(share > 0.8, "{share}");
    assert!(needs.iter().all(|it| it.danger == 0.0));
}

#[test]
fn a_simulated_body_that_is_put_elsewhere_leaves_its_meal_and_walks_back() {
    let (mut game, keith) = home("");
    game.wait_for(keith, "eat", Phase::Perform);
    game.world.set_position(keith, [21.0, 0.0, 0.0]).unwrap();
    game.wait_for(keith, "eat", Phase::Travel);
    assert_eq!(game.run_until(|game| game.intent(keith).phase == Phase::Enter).round(), 10.0);
}

#[test]
fn a_change_of_speed_counts_at_once() {
    let (mut game, keith) = home("");
    game.run(2.5);
    game.world.set_speed(keith, 3.5).unwrap();
    assert_eq!(game.run_until(|game| game.intent(keith).phase == Phase::Enter).round(), 1.0);
}
