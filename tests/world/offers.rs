//! Named slots, tags, kinds that extend kinds, properties and overridden offers.

use crate::*;

#[test]
fn each_named_slot_has_its_own_place_and_offers() {
    let (mut game, keith) = at_the_bakery("");
    game.wait_for(keith, "buy", Phase::Perform);
    for (agent, slot, z) in [(game.agent("Bea"), "cashier", -1.0), (keith, "customer", 1.0)] {
        assert_eq!(game.intent(agent).slot, Some(game.id(slot)));
        assert_eq!(game.location(agent), [7.0, 0.0, z].into());
    }
}

#[test]
fn there_is_no_sale_without_a_cashier() {
    let (mut game, keith) = keith_in(&[BAKERY]);
    game.set_need(keith, "hunger", 0.5);
    game.world.set_position(game.agent("Bea"), [7.0, 0.0, -30.0]).unwrap();
    game.run(15.0);
    assert_eq!(game.stock(keith, "bread"), 0.0);
    set_open(&mut game, true);
    game.run(15.0);
    assert_eq!((game.intent(keith).queued_behind, game.stock(keith, "bread")), (Some(0), 0.0));
    game.wait_until_done(keith, "buy");
}

#[test]
fn a_sale_is_off_if_the_cashier_goes_at_the_last_beat() {
    let (mut game, keith) = at_the_bakery("");
    let began = game.wait_for(keith, "buy", Phase::Perform).began;
    game.world.run_beats(game.world.beats_in(began + 2.0 - game.world.time()) - 1).unwrap();
    game.world.set_taken(game.agent("Bea"), true).unwrap();
    game.run(5.0);
    assert_eq!(game.endings(keith, "buy"), [interrupted(Reason::Condition)]);
    assert_eq!((game.stock(keith, "coins"), game.stock(keith, "bread")), (5.0, 0.0));
}

#[test]
fn a_hungry_cashier_serves_herself_and_goes_back_to_work() {
    let (mut game, _) = keith_in(&[
        BAKERY,
        "characters.baker = { overrides = true, needs = 'hunger', stock.coins = 5 }",
    ]);
    let bea = game.agent("Bea");
    set_open(&mut game, true);
    game.set_need(bea, "hunger", 0.9);
    game.run(20.0);
    assert_eq!(game.choices(bea), ["serve", "buy", "eat", "serve"]);
}

#[test]
fn a_kind_inherits_offers_and_tags_and_a_condition_can_ask_for_either() {
    for wanted in ["soft", "hammock"] {
        let (mut game, keith) = keith_in(&[&format!(
            "objects.hammock = {{ extends = 'bed', tags = 'soft' }}
             objects.double_hammock = {{ extends = 'hammock', slots = 2 }}
             actions.sleep = {{ overrides = true, when = 'target is {wanted}' }}"
        )]);
        game.place("bed", [1.0, 0.0, 0.0]);
        let soft = game.place("double_hammock", [9.0, 0.0, 0.0]);
        game.set_need(keith, "rest", 0.5);
        assert_eq!(game.wait_for(keith, "sleep", Phase::Perform).target, soft.into());
    }
}

#[test]
fn the_better_bed_is_worth_a_longer_walk_and_rests_him_sooner() {
    let (mut game, keith) = keith_in(&[r#"
        objects.bed = { overrides = true, properties = { quality = 1 } }
        actions.sleep = { overrides = true, appeal = "target.quality", potency = "target.quality" }
        place = [{ object = "bed", at = [3, 0, 0] }]"#]);
    let better = game.place("bed", [-9.0, 0.0, 0.0]);
    game.world.set_property(better, game.id("quality"), 2.0).unwrap();
    game.set_need(keith, "rest", 0.5);
    assert_eq!(game.wait_for(keith, "sleep", Phase::Perform).target, better.into());
    assert_eq!(game.wait_until_done(keith, "sleep").round(), 5.0);
}

#[test]
fn an_offer_overrides_the_numbers_of_its_action() {
    let (mut game, keith) = keith_in(&[r#"
        objects.cot = { offers = [{ action = "sleep", lasts = "30s" }] }
        place = [{ object = "cot" }]"#]);
    game.set_need(keith, "rest", 0.5);
    assert_eq!(game.wait_until_done(keith, "sleep").round(), 30.0);
}
