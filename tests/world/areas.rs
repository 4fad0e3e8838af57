//! Areas, portals and zones.

use conatus::{Body, EventKinds, Location, Report};

use crate::*;

/// The bed is right above Keith's head, and the stairs are ten metres off.
const HOUSE: &str = r#"
    areas = { down = {}, up = {} }
    portals.stairs = { cost = 5, step = "climb" }
    place = [
        { portal = "stairs", at = [10, 0, 0], to_area = "up" },
        { object = "bed", name = "upstairs bed", area = "up" },
    ]
"#;

fn tired(more: &str) -> (Game, AgentHandle) {
    let (mut game, keith) = keith_in(&[HOUSE, more]);
    game.set_need(keith, "rest", 0.5);
    (game, keith)
}

#[test]
fn nobody_sees_fears_or_is_tempted_through_a_floor() {
    for (area, is_sensed) in [("up", false), ("down", true)] {
        let (mut game, keith) = keith_in(&[
            HOUSE,
            "dangers.fire = {}
             objects.biscuit = { offers = 'eat', hidden = true }",
        ]);
        let here = Location::new(game.id(area), [0.5, 0.0, 0.0]);
        game.place("fridge", here);
        game.run(3.0);
        let motivation = game.world.need(keith, game.id("hunger")).unwrap().motivation;
        assert_eq!(motivation > 0.01, is_sensed);
        game.place("biscuit", here);
        game.add_danger("fire", here);
        game.run(0.5);
        assert_eq!(game.told(EventKinds::NOTICED).count(), if is_sensed { 2 } else { 0 });
        assert_eq!(game.doing(keith) == "flee", is_sensed);
    }
}

#[test]
fn the_upstairs_bed_is_costed_by_the_stairs() {
    let (game, keith) = tired("");
    assert_eq!(game.world.explain(keith).unwrap().bids[0].metres, 10.0 + 5.0 + 10.0);
    for (metres, name) in [(24, "sofa"), (26, "upstairs bed")] {
        let sofa = format!("place = [{{ object = 'bed', name = 'sofa', at = [0, 0, {metres}] }}]");
        let (mut game, keith) = tired(&sofa);
        assert_eq!(game.wait_for(keith, "sleep", Phase::Perform).target, game.object(name).into());
    }
}

#[test]
fn a_journey_names_the_next_portal_plays_its_step_and_goes_on_beyond_it() {
    for body in [Body::Simulated, Body::Hosted] {
        let (mut game, keith) = tired("");
        game.drives_bodies = true;
        game.world.set_body(keith, body).unwrap();
        let stairs = game.world.portal_named("stairs").ok();
        let [foot, top] = game.world.portal(stairs.unwrap()).unwrap().ends;
        let bed = Location::new(game.id("up"), [0.0; 3]);
        for (phase, expected) in [
            (Phase::Travel, (stairs, foot, None)),
            (Phase::Enter, (stairs, top, Some(game.id("climb")))),
            (Phase::Travel, (None, bed, None)),
        ] {
            let intent = game.wait_for(keith, "sleep", phase);
            assert_eq!((intent.portal, intent.destination, intent.step), expected);
        }
        game.wait_until_done(keith, "sleep");
        assert_eq!(game.choices(keith), ["sleep"]);
    }
}

const STAFF_ONLY: &str = "groups.staff = {}
                          portals.stairs = { overrides = true, when = 'self in staff' }";

#[test]
fn a_portal_with_a_condition_lets_through_only_those_who_meet_it() {
    let (mut game, keith) = tired(STAFF_ONLY);
    game.run(5.0);
    assert_eq!(game.refusal(keith, "sleep"), Some(Reason::Unreachable));
    game.world.set_member(keith, game.group("staff"), true).unwrap();
    game.wait_until_done(keith, "sleep");
}

#[test]
fn one_who_is_dismissed_on_the_way_to_the_staff_stairs_takes_the_ladder() {
    let ladder =
        "portals.ladder = {}\nplace = [{ portal = 'ladder', at = [-30, 0, 0], to_area = 'up' }]";
    for has_arrived in [false, true] {
        let (mut game, keith) = tired(&format!("{STAFF_ONLY}\n{ladder}"));
        game.world.set_body(keith, Body::Hosted).unwrap();
        game.world.set_member(keith, game.group("staff"), true).unwrap();
        game.wait_for(keith, "sleep", Phase::Travel);
        game.world.set_member(keith, game.group("staff"), false).unwrap();
        if has_arrived {
            game.report(keith, Report::Done);
        }
        game.run(0.5);
        assert_eq!(game.intent(keith).portal, game.world.portal_named("ladder").ok());
    }
}

#[test]
fn a_locked_portal_turns_a_walker_back_until_it_is_unlocked() {
    let (mut game, keith) = tired("");
    let stairs = game.world.portal_named("stairs").unwrap();
    game.run(2.0);
    game.world.set_portal_enabled(stairs, false).unwrap();
    game.run(20.0);
    assert_eq!(game.endings(keith, "sleep"), [failed(Reason::Unreachable)]);
    game.world.set_portal_enabled(stairs, true).unwrap();
    game.wait_until_done(keith, "sleep");
}

#[test]
fn a_one_way_portal_leads_nobody_back() {
    let (mut game, keith) = tired("portals.stairs = { overrides = true, one_way = true }");
    game.place("fridge", [0.0; 3]);
    game.wait_until_done(keith, "sleep");
    game.set_need(keith, "hunger", 0.5);
    assert_eq!(game.refusal(keith, "eat"), Some(Reason::Unreachable));
}

#[test]
fn a_zone_picks_out_part_of_one_area() {
    let (mut game, keith) = tired(
        "zones.bedroom = { from = [20, 0, -5], to = [40, 0, 5] }
         actions.sleep = { overrides = true, when = 'target in bedroom' }",
    );
    game.place("bed", [5.0, 0.0, 0.0]);
    game.place("bed", Location::new(game.id("up"), [21.0, 0.0, 0.0]));
    let proper = game.place("bed", [39.0, 2.0, 0.0]);
    assert_eq!(game.wait_for(keith, "sleep", Phase::Perform).target, proper.into());
    assert_eq!(game.world.is_in_zone(game.location(keith), game.id("bedroom")), Ok(true));
}
