//! Thesis 7.5: the same model runs a dog and a shopper.

use conatus::Outcome;

use crate::habits::Habits;
use crate::life::{Life, assert_within};
use crate::survey::{DOG, Tuning};

const SUPERMARKET: &str = include_str!("../../scenarios/supermarket.conatus.toml");

#[test]
fn the_dog_rests_on_both_carpets() {
    let carpets = |tuning: Tuning| {
        let habits = Habits::new(DOG, tuning);
        let uses_both =
            |life: &_| ["sit", "lie_down"].iter().all(|it| habits.usage(life, it).started > 0);
        let [sits, lies] = ["sit", "lie_down"].map(|it| habits.starts(it));
        (lies / (sits + lies), habits.survey.mean(|life| uses_both(life).into()))
    };
    let (second_carpets_share, lives_with_both) = carpets(&[]);
    assert_within(second_carpets_share, 0.3..0.7);
    assert_eq!(lives_with_both, 1.0);
}

fn shopper(name: &str, tuning: Tuning) -> Life {
    Life::new(SUPERMARKET, tuning).of(name).after(300.0)
}

fn bought(life: &Life, ware: &str) -> bool {
    life.ended(Outcome::Done).iter().any(|deed| deed.ends_with(&format!(" at {ware}")))
}

fn purse(life: &Life) -> f64 {
    life.world.number(Some(life.agent), life.id("purse")).unwrap()
}

#[test]
fn both_shoppers_work_through_the_list_and_then_pay_and_leave() {
    let shoppers = ["Thea", "Max"].map(|name| shopper(name, &[]));
    for life in &shoppers {
        assert_eq!(["fruit", "milk", "soap"].map(|need| life.level(need)), [0.0; 3]);
        assert!(life.started().ends_with(&["pay at till".into(), "leave at door".into()]));
    }
    let world = &shoppers[0].world;
    let takings = world.property(world.object_named("till").unwrap(), shoppers[0].id("takings"));
    assert_eq!(takings.unwrap() + shoppers.iter().map(purse).sum::<f64>(), 80.0);
}

#[test]
fn the_thrifty_shopper_seeks_out_low_prices() {
    let thrifty = shopper("Thea", &[]);
    assert!(bought(&thrifty, "own-brand milk") && bought(&thrifty, "half-price tins"));
    assert!(!bought(&thrifty, "ice cream") && !bought(&thrifty, "video games"));

    let careless = shopper("Thea", &[("characters.thrifty.start.thrift", 0.0)]);
    assert!(bought(&careless, "farm milk") && !bought(&careless, "half-price tins"));
}

#[test]
fn the_extravagant_shopper_gives_in_to_what_he_passes() {
    let tempted = shopper("Max", &[]);
    assert!(bought(&tempted, "ice cream") && bought(&tempted, "video games"));
    assert_within(purse(&shopper("Thea", &[])) - purse(&tempted), 20.0..);

    let unmoved = shopper("Max", &[("needs.ice_cream.opportunity", 0.0)]);
    assert!(!bought(&unmoved, "ice cream") && !bought(&unmoved, "video games"));
}

#[test]
fn a_shopper_takes_another_brand_or_goes_without_when_a_shelf_is_empty() {
    let outcome = |text: &str| {
        let [thea, max] = ["Thea", "Max"].map(|name| Life::new(text, &[]).of(name).after(300.0));
        let bags_of_sugar = [&thea, &max].iter().filter(|life| bought(life, "sugar")).count();
        (bought(&thea, "scented soap"), bags_of_sugar)
    };
    assert_eq!(outcome(SUPERMARKET), (true, 1));
    let restocked = SUPERMARKET
        .replace("goods = 0 ", "goods = 9 ")
        .replace("stock.goods = 1 ", "stock.goods = 9 ");
    assert_eq!(outcome(&restocked), (false, 2));
}
