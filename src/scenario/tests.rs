//! What text becomes in the tables, which the public interface does not show.

use super::*;
use crate::ids::*;
use crate::limits;
use crate::logic::{Condition, Reading, Situation, Subject, Test};

fn load(text: &str) -> Scenario {
    Scenario::from_text(text).unwrap_or_else(|error| panic!("{error}"))
}

fn kitchen() -> Scenario {
    load(include_str!("../../tests/loader/kitchen.conatus.toml"))
}

fn bakery() -> Scenario {
    load(include_str!("../../tests/loader/bakery.conatus.toml"))
}

impl Scenario {
    fn id<I: Id>(&self, name: &str) -> I {
        self.find(name).unwrap()
    }

    fn own_offer(&self, action: &str) -> &Offer {
        &self.tables().offers[self.tables().actions[self.id(action)].own]
    }

    fn offers_of(&self, kind: &str) -> Vec<&Offer> {
        let Tables { objects, offers, .. } = self.tables();
        objects[self.id(kind)].offers.iter().map(|&id| &offers[id]).collect()
    }
}

#[test]
fn each_member_falls_by_its_own_amount_over_the_compromises_time() {
    let scenario = kitchen();
    let dine = scenario.own_offer("dine");
    let reliefs: Vec<_> =
        dine.reliefs.iter().map(|it| (it.member, it.fall, it.threshold)).collect();
    assert_eq!(reliefs, [(scenario.id("eat"), 0.012, 0.3), (scenario.id("drink"), 0.012, 0.3)]);
    assert_eq!((dine.draws[0].member, dine.draws[0].per_second), (scenario.id("eat"), 1.0));
    assert_eq!(dine.compromise_threshold, Some(0.15));
}

#[test]
fn members_that_share_a_need_give_it_one_relief() {
    let scenario = load(
        "needs = { hunger = {}, thirst = {} }
         actions.eat = { satisfies.hunger = 0.4, lasts = 5 }
         actions.sip = { satisfies = { hunger = 0.1, thirst = 0.2 }, lasts = 2 }
         actions.dine.combines = ['eat', 'sip']",
    );
    let reliefs = scenario.own_offer("dine").reliefs.iter().map(|it| (it.member, it.fall));
    assert!(reliefs.eq([(scenario.id("eat"), 0.08 + 0.02), (scenario.id("sip"), 0.04)]));
}

#[test]
fn what_ends_an_action_follows_from_its_keys() {
    let (kitchen, bakery) = (kitchen(), bakery());
    assert_eq!(kitchen.own_offer("eat").until, Until::Satisfied);
    assert_eq!(kitchen.own_offer("watch_tv").until, Until::Interrupted);
    assert_eq!(bakery.own_offer("buy").until, Until::Time);
    for built_in in ["flee", "go_to"].map(|name| kitchen.own_offer(name)) {
        assert_eq!((built_in.until, built_in.lasts), (Until::Time, 0.001));
    }
}

#[test]
fn a_childs_offer_replaces_its_parents_and_keeps_the_actions_condition() {
    let scenario = bakery();
    let ([bed], [cot]) = (&scenario.offers_of("bed")[..], &scenario.offers_of("cot")[..]) else {
        panic!("each has one offer");
    };
    assert_eq!((bed.lasts, bed.guards.len()), (8.0 * 3600.0, 1));
    assert_eq!((cot.lasts, cot.reliefs[0].fall), (36_000.0, 1.0 / 36_000.0));
    assert_eq!(cot.guards[1].text, "noise < 1");
    assert_eq!(scenario.tables().actions[scenario.id("sleep")].offers.len(), 2);
    let tags = &scenario.tables().objects[scenario.id("cot")].tags;
    assert_eq!(tags, &[scenario.id("bed"), scenario.id("cot")]);
}

#[test]
fn a_slot_lends_its_condition_and_openness_to_its_offers() {
    let scenario = bakery();
    let counter = scenario.id("counter");
    let offers = scenario.offers_of("counter");
    let seen: Vec<_> = offers.iter().map(|it| (it.provider, it.public, it.guards.len())).collect();
    let [cashier, customer] = [0, 1].map(|slot| Provider::Object(counter, slot));
    assert_eq!(seen, [(cashier, false, 1), (cashier, false, 1), (customer, true, 1)]);
    let slots = &scenario.tables().objects[counter].slots;
    assert_eq!((slots[0].facing.z, slots[1].count, slots[1].claimed_on_arrival), (1.0, 3, true));
}

#[test]
fn goods_move_between_participant_and_target() {
    let scenario = bakery();
    let restock = scenario.own_offer("restock");
    assert_eq!(restock.participants[0].kinds, [scenario.id("crate")]);
    let Transfer { amount: Amount::Fixed(amount), from, to, .. } = restock.transfers[0] else {
        panic!("the amount is written out")
    };
    assert_eq!((amount, from, to), (4.0, Some(Subject::Participant(0)), Some(Subject::Target)));
    assert!(!restock.settles_at_start && scenario.own_offer("eat").settles_at_start);
}

#[test]
fn a_stocks_start_and_max_default_to_each_other() {
    let scenario =
        load("objects.shelf.stock = { a = 5, b.max = 7, c = { start = 3, refill = 1 } }");
    let stocks = scenario.tables().objects.iter().flat_map(|kind| &kind.stocks);
    assert!(stocks.map(|it| (it.start, it.max)).eq([
        (5.0, limits::AMOUNT),
        (7.0, 7.0),
        (3.0, 3.0)
    ]));
}

#[test]
fn who_never_eats_does_not_dine() {
    let text = include_str!("../../tests/loader/kitchen.conatus.toml");
    let scenario = load(&format!("{text}\n[characters.ghost]\nnever = 'eat'"));
    let actions = &scenario.tables().characters[scenario.id("ghost")].actions;
    assert!(actions.contains(&scenario.id("drink")) && !actions.contains(&scenario.id("dine")));
}

#[test]
fn the_layout_is_named_and_linked() {
    let scenario = bakery();
    let Tables { layout, zones, .. } = scenario.tables();
    let names = layout.objects.iter().map(|object| object.name.as_str());
    assert!(names.eq(["counter", "red bed", "crate 1", "crate 2"]));
    assert_eq!(layout.objects[1].owner, Some(Placed::Agent(0, 0)));
    assert_eq!(layout.agents[0].links, [(scenario.id("home"), Placed::Object(1))]);
    assert_eq!(layout.agents[1].name_of(2), "villager 3");
    assert_eq!([&layout.waypoints[0].paths, &layout.waypoints[1].paths], [&[1], &[0]]);
    assert_eq!(<[f32; 3]>::from(zones[scenario.id("shop")].high), [5.0, f32::INFINITY, 5.0]);
}

#[test]
fn a_save_finds_a_need_by_its_earlier_name() {
    let scenario = bakery();
    assert_eq!(scenario.find_saved(Category::Need, "appetite"), Some(0));
    assert!(scenario.find::<NeedId>("appetite").is_err());
}

/// It is 23:00, every variable is 2, and every test holds.
struct LateEvening;

impl Situation for LateEvening {
    fn read(&self, reading: Reading) -> f64 {
        if reading == Reading::TimeOfDay { 23.0 * 3600.0 } else { 2.0 }
    }

    fn test(&self, _: Test) -> bool {
        true
    }

    fn curve(&self, _: CurveId) -> &crate::logic::Curve {
        unreachable!("the scenario has no curves")
    }

    fn search(&self, _: &Condition) -> bool {
        true
    }
}

#[test]
fn conditions_bind_as_in_arithmetic_and_speech() {
    for (text, expected) in [
        ("1 + x * 3 == 7", true),
        ("(1 + x) * 3 == 9", true),
        ("10 - x - 3 == 5 and 8 / x / x == 2", true),
        ("-x < -1 and max(x, 5) == 5 and x / 0 == 0", true),
        ("true or true and false", true),
        ("not x > 1 or false", false),
        ("x - 2", false),
        ("TIME Between 10PM AND 6:00 and `odd name` == 2", true),
        ("time not between 22:00 and 06:00", false),
        ("1h 30m == 5400 and 2 days == 48H", true),
        ("target is not present or self not in world", false),
    ] {
        let scenario = load(&format!(
            "numbers = {{ x = {{}}, 'odd name' = {{}} }}\nactions.a.when = '{text}'"
        ));
        assert_eq!(
            scenario.own_offer("a").guards[0].condition.holds(&LateEvening),
            expected,
            "{text}"
        );
    }
}
