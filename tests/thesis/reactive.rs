//! Thesis 7.2: an agent heeds what is around it.

use conatus::{DangerKindId, Outcome};

use crate::habits::Habits;
use crate::life::{Life, assert_within};
use crate::survey::{APARTMENT, Tuning};

/// Needs that rise too slowly to matter, so that each test sets the levels that it is about.
const KITCHEN: &str = r#"
    needs.hunger = { fills_in = "2h", start = 0 }
    needs.thirst = { fills_in = "2h", start = 0 }
    actions.eat = { satisfies = { hunger = 0.5 }, lasts = "20s", uses = { food = 1 } }
    actions.drink = { satisfies = { thirst = 0.5 }, lasts = "20s" }
    actions.dine = { combines = ["eat", "drink"] }
    objects.larder = { offers = "eat", stock.food = 100 }
    objects.tap = { offers = "drink" }
    objects.table = { offers = ["eat", "drink", "dine"], stock.food = 100 }
    objects.door = { offers = "flee" }
    characters.tenant = { speed = 1 }
"#;

fn kitchen(start: &str, places: &str, tuning: Tuning) -> Life {
    let spawn = format!("spawn = [{{ character = 'tenant', start = {{ {start} }} }}]");
    Life::new(&format!("{KITCHEN}\n{spawn}\n{places}"), tuning)
}

#[test]
fn goes_to_the_nearer_of_two_sources() {
    let places = r#"place = [
        { object = "tap", name = "far tap", at = [20, 0] },
        { object = "tap", name = "near tap", at = [-5, 0] },
    ]"#;
    let drinks = |tuning| kitchen("thirst = 0.5", places, tuning).after(60.0).started();
    assert_eq!(drinks(&[]), ["drink at near tap"]);
    assert_eq!(drinks(&[("choice.travel_cost", 0.0)]), ["drink at far tap"]);
}

#[test]
fn turns_back_when_thirst_overtakes_hunger_and_eats_afterwards() {
    let places = "place = [{ object = 'larder', at = [60, 0] }, { object = 'tap', at = [0, 9] }]";
    let life = |persistence| {
        let tuning = [("needs.thirst.fills_in", 150.0), ("choice.persistence", persistence)];
        kitchen("hunger = 0.35, thirst = 0.2", places, &tuning).after(65.0)
    };
    assert_eq!(life(1.1).chosen()[..3], ["eat at larder", "drink at tap", "eat at larder"]);
    assert_eq!(life(1.1).started(), ["drink at tap"]);
    assert_eq!(life(100.0).started(), ["eat at larder"]);
}

const FOOD_ON_THE_WAY: &str =
    "place = [{ object = 'larder', at = [15, 0] }, { object = 'tap', at = [60, 0] }]";

#[test]
fn stops_for_food_on_the_way_to_water() {
    let start = "hunger = 0.27, thirst = 0.32";
    let started = |tuning| kitchen(start, FOOD_ON_THE_WAY, tuning).after(90.0).started();
    assert_eq!(started(&[]), ["eat at larder", "drink at tap"]);
    assert_eq!(started(&[("choice.opportunity", 0.0)]), ["drink at tap"]);
}

#[test]
fn hysteresis_lets_a_runner_pass_a_moment_of_temptation() {
    let started = |hysteresis| {
        let tuning = [
            ("characters.tenant.speed", 6.0),
            ("choice.hysteresis", hysteresis),
            ("needs.thirst.comfort", 0.15),
        ];
        kitchen("hunger = 0.265, thirst = 0.2", FOOD_ON_THE_WAY, &tuning).after(40.0).started()
    };
    assert_eq!(started(0.5), ["drink at tap"]);
    assert_eq!(started(0.0), ["eat at larder", "drink at tap"]);
}

#[test]
fn changes_course_on_seeing_a_nearer_source() {
    let places = r#"
        objects.spring = { extends = "tap", hidden = true }
        place = [{ object = "tap", at = [90, 0] }, { object = "spring", at = [20, 6] }]
    "#;
    let chosen = |tuning| kitchen("thirst = 0.5", places, tuning).after(120.0).chosen();
    assert_eq!(chosen(&[]), ["drink at tap", "drink at spring"]);
    assert_eq!(chosen(&[("characters.tenant.sight", 0.0)]), ["drink at tap"]);
}

#[test]
fn walks_further_to_eat_and_drink_at_once() {
    let places = r#"place = [
        { object = "larder", at = [-5, 0] },
        { object = "tap", at = [-5, 3] },
        { object = "table", at = [12, 0] },
    ]"#;
    let started =
        |tuning| kitchen("hunger = 0.5, thirst = 0.4", places, tuning).after(60.0).started();
    assert_eq!(started(&[]), ["dine at table"]);
    assert_eq!(started(&[("choice.compromise_gain", 0.0)]), ["eat at larder", "drink at tap"]);
}

#[test]
fn the_tenant_prefers_compromises_to_their_members() {
    let share = |tuning| {
        let habits = Habits::new(APARTMENT, tuning);
        let starts = |actions: &[&str]| actions.iter().map(|it| habits.starts(it)).sum::<f64>();
        starts(&["dine", "go_online"]) / starts(&["eat", "sip", "browse", "write_email"]).max(1.0)
    };
    assert_within(share(&[]), 2.0..);
    assert_within(share(&[("choice.compromise_gain", 0.0)]), ..0.5);
}

const FOOD_IS_NOT_USED_UP: Tuning = &[("actions.eat.uses.food", 0.0)];

#[test]
fn passes_over_a_near_source_that_has_too_little() {
    let places = r#"place = [
        { object = "larder", name = "bare larder", at = [5, 0], stock.food = 6 },
        { object = "larder", name = "full larder", at = [-10, 0] },
    ]"#;
    let started = |tuning| kitchen("hunger = 0.5", places, tuning).after(60.0).started();
    assert_eq!(started(&[]), ["eat at full larder"]);
    assert_eq!(started(FOOD_IS_NOT_USED_UP), ["eat at bare larder"]);
}

#[test]
fn finishes_the_drink_and_then_eats_elsewhere_when_the_food_runs_out() {
    let places = r#"place = [
        { object = "table", stock.food = 6 },
        { object = "larder", at = [30, 0] },
    ]"#;
    let started =
        |tuning| kitchen("hunger = 0.6, thirst = 0.6", places, tuning).after(90.0).started();
    assert_eq!(started(&[]), ["dine at table", "drink at table", "eat at larder"]);
    assert_eq!(started(FOOD_IS_NOT_USED_UP), ["dine at table"]);
}

#[test]
fn flees_a_fire_and_takes_up_the_meal_again_once_it_is_out() {
    let life = |response: &str| {
        let places = format!(
            "dangers.fire.response = '{response}'
            place = [{{ object = 'larder' }}, {{ object = 'door', at = [12, 0] }}]"
        );
        // By now hunger is back in comfort, and would not by itself send anyone to eat.
        let mut life = kitchen("hunger = 0.5", &places, &[]).after(12.0);
        let kind: DangerKindId = life.id("fire");
        let fire = life.world.add_danger(kind, [1.0, 0.0, 0.0]).unwrap();
        life = life.after(120.0);
        life.world.remove_danger(fire).unwrap();
        life.after(40.0)
    };
    let (wary, heedless) = (life("flee"), life("ignore"));
    assert_eq!(wary.chosen(), ["eat at larder", "flee at door", "eat at larder"]);
    assert_eq!(wary.ended(Outcome::Done), ["flee at door", "eat at larder"]);
    assert_eq!(heedless.chosen(), ["eat at larder"]);
}
