//! Actions with several participants, and carried things.

use conatus::{Body, ObjectHandle};

use crate::*;

const YARD: &str = r#"
    objects.crate = { stock.bread = 4 }
    objects.shelf = { offers = "restock", slots = 2, stock.bread = { start = 0, max = 8 } }
    place = [{ object = "crate", at = [0, 0, 5] }, { object = "shelf", at = [10, 0, 5] }]

    [actions.restock]
    score = 0.5
    lasts = "2s"
    with.crate = { carry = true, step = "lift", lasts = "1s" }
    moves = { bread = 4, from = "crate", to = "target" }
"#;

/// Keith is half way to the shelf with the crate.
fn carrying() -> (Game, AgentHandle, ObjectHandle) {
    let (mut game, keith) = keith_in(&[YARD]);
    game.run_until(|game| game.location(keith).position.x > 5.0);
    let load = game.object("crate");
    (game, keith, load)
}

#[test]
fn a_porter_fetches_the_crate_lifts_it_and_carries_it_to_the_shelf() {
    for body in [Body::Simulated, Body::Hosted] {
        let (mut game, keith) = keith_in(&[YARD]);
        game.drives_bodies = true;
        game.world.set_body(keith, body).unwrap();
        let (load, shelf) = (Some(game.object("crate")), game.object("shelf"));
        for (phase, expected) in [
            (Phase::Travel, (load, None, None)),
            (Phase::Enter, (load, Some(game.id("lift")), None)),
            (Phase::Travel, (None, None, load)),
        ] {
            let intent = game.wait_for(keith, "restock", phase);
            assert_eq!((intent.participant, intent.step, intent.carrying), expected);
        }
        game.wait_until_done(keith, "restock");
        let load = game.world.object(load.unwrap()).unwrap();
        assert_eq!((load.carrier, load.location), (None, game.location(keith)));
        assert_eq!(game.stock(shelf, "bread"), 4.0);
        assert_eq!(game.refusal(keith, "restock"), Some(Reason::NoParticipant));
    }
}

#[test]
fn the_crate_and_the_shelf_are_claimed_together_or_not_at_all() {
    let (mut game, keith) = keith_in(&[YARD, "spawn = [{ character = 'tenant', name = 'Nina' }]"]);
    game.run(1.0);
    assert_eq!(["crate", "shelf"].map(|it| game.occupants(game.object(it))), [[keith]; 2]);
    assert_eq!(game.refusal(game.agent("Nina"), "restock"), Some(Reason::NoParticipant));
}

#[test]
fn an_interrupted_porter_leaves_the_crate_where_he_stood_and_comes_back_for_it() {
    let (mut game, keith, load) = carrying();
    let spot = game.location(keith);
    assert_eq!(game.world.object(load).unwrap().location, spot);
    game.place("bed", [0.0, 0.0, -9.0]);
    game.set_need(keith, "rest", 0.9);
    game.wait_for(keith, "sleep", Phase::Perform);
    assert!(game.world.object(load).unwrap().location.distance(spot) < 0.1);
    game.wait_until_done(keith, "restock");
}

#[test]
fn a_haul_ends_and_frees_the_rest_when_any_party_to_it_is_removed() {
    for name in ["crate", "shelf"] {
        let (mut game, keith, _) = carrying();
        game.world.remove_object(game.object(name)).unwrap();
        game.run(1.0);
        assert_eq!(game.endings(keith, "restock"), [failed(Reason::TargetGone)]);
        assert!(game.world.objects().all(|it| game.occupants(it).is_empty()));
    }
    let (mut game, keith, load) = carrying();
    let spot = game.location(keith);
    game.world.remove_agent(keith).unwrap();
    assert_eq!(game.world.object(load).unwrap().location, spot);
}

#[test]
fn a_crate_that_becomes_anothers_on_the_way_is_left_alone() {
    let (mut game, keith) = keith_in(&[YARD, "groups.rivals = {}"]);
    game.run(1.0);
    game.world.set_owner(game.object("crate"), Some(game.group("rivals").into())).unwrap();
    game.run(30.0);
    assert_eq!(game.endings(keith, "restock"), [interrupted(Reason::NotPermitted)]);
}

#[test]
fn a_participant_that_is_not_visited_gives_its_goods_from_afar() {
    let (mut game, keith) = keith_in(&[
        YARD,
        "actions.restock = { overrides = true, with.crate = { carry = false, visit = false } }",
    ]);
    let destination = game.wait_for(keith, "restock", Phase::Travel).destination;
    assert!(destination.distance([10.0, 0.0, 5.0].into()) < 0.5, "{destination:?}");
    game.wait_until_done(keith, "restock");
    assert_eq!(game.stock(game.object("crate"), "bread"), 0.0);
}
