//! Fleeing, putting out and fighting, and going back to life afterwards.

use conatus::{Command, EventKinds, Location, Rank, Report, Target};

use crate::*;

const PERILS: &str = r#"
    dangers = { fire = {}, wolf = { radius = 2 }, smoke = { response = "ignore" } }
    actions.put_out = { lasts = "4s", on_done = "remove target" }
    actions.fight = {}
    actions.ring = { lasts = "2s" }
    objects.door = { offers = "flee" }
    objects.bell = { offers = "ring" }
    place = [{ object = "door", at = [-12, 0, 0] }, { object = "bell", at = [0, 0, -6] }]
"#;

fn at_his_meal(responses: &str) -> (Game, AgentHandle) {
    let tenant =
        format!("characters.tenant = {{ overrides = true, responses = {{ {responses} }} }}");
    let (mut game, keith) = with_keith(Game::new(&[HOME, PERILS, &tenant]));
    game.wait_for(keith, "eat", Phase::Perform);
    (game, keith)
}

#[test]
fn flees_to_the_exit_at_once_and_finishes_his_half_eaten_meal_when_the_fire_is_out() {
    let (mut game, keith) = at_his_meal("");
    game.run(6.0);
    let fire = game.add_danger("fire", [9.0, 0.0, 0.0]);
    game.run(0.3);
    assert_eq!((game.doing(keith), game.intent(keith).rank), ("flee", Rank::Danger));
    game.run(60.0);
    assert_eq!(game.location(keith), [-12.0, 0.0, 0.0].into());
    assert_eq!(game.refusal(keith, "eat"), Some(Reason::NearDanger));
    game.world.remove_danger(fire).unwrap();
    game.wait_until_done(keith, "eat");
    assert_eq!(game.choices(keith), ["eat", "flee", "eat"]);
}

#[test]
fn with_no_exit_he_just_gets_clear_and_again_when_the_fire_spreads() {
    let (mut game, keith) = at_his_meal("");
    game.world.remove_object(game.object("door")).unwrap();
    let centre = game.location(keith);
    let fire = game.add_danger("fire", centre);
    for radius in [3.0, 9.0] {
        game.world.move_danger(fire, centre, radius).unwrap();
        game.wait_until_done(keith, "flee");
        assert!(game.location(keith).distance(centre) > radius);
    }
}

#[test]
fn one_who_puts_fires_out_does_so_and_goes_back_to_his_meal() {
    let (mut game, keith) = at_his_meal("fire = 'put_out'");
    let fire = game.add_danger("fire", [7.0, 0.0, 6.0]);
    game.wait_until_done(keith, "eat");
    assert_eq!(game.choices(keith), ["eat", "put_out", "eat"]);
    assert!(game.told(EventKinds::REMOVED).map(|it| it.target).eq([fire.into()]));
}

#[test]
fn a_fighter_keeps_after_a_wolf_until_the_game_removes_it() {
    let (mut game, keith) = at_his_meal("wolf = 'fight'");
    let wolf = game.add_danger("wolf", [7.0, 0.0, 6.0]);
    game.wait_for(keith, "fight", Phase::Perform);
    let lair = [20.0, 0.0, 6.0].into();
    game.world.move_danger(wolf, lair, 2.0).unwrap();
    game.run(20.0);
    assert!(game.doing(keith) == "fight" && game.location(keith).distance(lair) <= 1.0);
    game.world.remove_danger(wolf).unwrap();
    game.wait_until_done(keith, "eat");
}

#[test]
fn a_response_that_an_object_offers_is_done_there_once() {
    let (mut game, keith) = at_his_meal("wolf = 'ring'");
    game.add_danger("wolf", [14.0, 0.0, 0.0]);
    game.wait_until_done(keith, "eat");
    assert_eq!(game.choices(keith), ["eat", "ring", "eat"]);
}

#[test]
fn he_runs_from_the_wolf_before_he_puts_out_the_fire_and_ignores_the_smoke() {
    let (mut game, keith) = at_his_meal("fire = 'put_out'");
    game.add_danger("smoke", [7.0, 0.0, 0.0]);
    game.run(1.0);
    game.add_danger("fire", [7.0, 0.0, 6.0]);
    game.add_danger("wolf", [14.0, 0.0, 0.0]);
    game.wait_until_done(keith, "put_out");
    assert_eq!(game.choices(keith)[..3], ["eat", "flee", "put_out"]);
}

#[test]
fn a_command_gives_way_to_danger_and_is_taken_up_again() {
    let (mut game, keith) = at_his_meal("");
    game.command(keith, "stand_guard", game.object("table"));
    game.wait_for(keith, "stand_guard", Phase::Perform);
    let fire = game.add_danger("fire", [9.0, 0.0, 0.0]);
    game.run(60.0);
    game.world.remove_danger(fire).unwrap();
    game.wait_for(keith, "stand_guard", Phase::Perform);
    assert_eq!(game.choices(keith), ["eat", "stand_guard", "flee", "stand_guard"]);
}

#[test]
fn a_command_that_overrides_danger_holds_in_the_fire() {
    let (mut game, keith) = at_his_meal("");
    let order = Command::new(game.id("stand_guard"), Target::Nothing).overriding_danger();
    game.world.command(keith, order).unwrap();
    game.add_danger("fire", game.location(keith));
    game.run(30.0);
    assert_eq!(game.choices(keith), ["eat", "stand_guard"]);
}

#[test]
fn a_fire_at_the_foot_of_the_only_stairs_keeps_him_upstairs_without_dithering() {
    let (mut game, keith) = home(
        "dangers.fire = {}
         areas = { down = {}, up = {} }
         portals.stairs = {}
         place = [{ portal = 'stairs', at = [-20, 0, 0], to_area = 'up' }]",
    );
    let upstairs = Location::new(game.id("up"), [0.0; 3]);
    game.world.set_location(keith, upstairs).unwrap();
    let fire = game.add_danger("fire", [-20.0, 0.0, 0.0]);
    game.world.set_known(keith, fire, true).unwrap();
    game.run(60.0);
    assert_eq!((game.location(keith), game.choices(keith)), (upstairs, vec![]));
    game.world.remove_danger(fire).unwrap();
    game.wait_until_done(keith, "eat");
}

#[test]
fn a_hosted_body_that_cannot_reach_the_exit_gets_clear_some_other_way() {
    let (mut game, keith) = with_keith(Game::hosted(&[HOME, PERILS]));
    game.add_danger("fire", [1.0, 0.0, 0.0]);
    assert_eq!(game.wait_for(keith, "flee", Phase::Travel).target, game.object("door").into());
    game.report(keith, Report::Failed(Reason::Unreachable));
    game.drives_bodies = true;
    game.wait_until_done(keith, "flee");
    assert!((4.0..12.0).contains(&game.location(keith).distance([1.0, 0.0, 0.0].into())));
}

#[test]
fn among_walls_he_flees_along_the_paths_and_not_through_them() {
    let (mut game, keith) = home(
        "dangers.fire = {}
         waypoint = [{ name = 'corner', to = 'landing' }, { name = 'landing', at = [0, 0, -15] }]",
    );
    game.add_danger("fire", [1.0, 0.0, 0.0]);
    game.wait_until_done(keith, "flee");
    assert_eq!(game.location(keith), [0.0, 0.0, -15.0].into());
}

#[test]
fn among_many_dangers_he_looks_for_a_way_only_from_the_nearest() {
    let (mut game, keith) = at_his_meal("");
    let here = game.location(keith).position;
    let fire = |step: u8| {
        let at = here + conatus::Vec3::new(6.0 - 0.1 * f32::from(step), 0.0, 0.0);
        conatus::Motive::Danger(game.add_danger("fire", at))
    };
    let fires = Vec::from_iter((0..20).map(fire));
    let motive = game.wait_for(keith, "flee", Phase::Travel).motive;
    assert!(fires[20 - conatus::limits::DANGERS_FLED..].contains(&motive), "{motive:?}");
}
