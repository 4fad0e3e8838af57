//! Thesis 7.1 and 7.3: an agent sees things through, and still finds time for every need.

use conatus::Outcome;

use crate::habits::Habits;
use crate::life::{Life, assert_within};
use crate::survey::{APARTMENT, REFERENCE, THESIS_LIKE, Tuning};

/// Each tier then waits until no higher one wants anything.
const STRICT_PRIORITY: Tuning =
    &[("choice.tiers.essential", 0.1), ("choice.tiers.secondary", 0.01)];

const ONE_ACTION_FOR_EACH_NEED: [&str; 12] = [
    "eat",
    "drink",
    "sit",
    "use_toilet",
    "sleep",
    "wash",
    "cook",
    "wipe_worktop",
    "read",
    "write_email",
    "push_ups",
    "water",
];

#[test]
fn twelve_equal_needs_get_equal_turns_and_even_the_plant_is_watered_in_time() {
    let [shared, strict] =
        [&[], STRICT_PRIORITY].map(|tiers| Habits::new(REFERENCE, &[THESIS_LIKE, tiers].concat()));
    let evenness = |habits: &Habits| {
        let starts = ONE_ACTION_FOR_EACH_NEED.map(|action| habits.starts(action));
        starts.into_iter().fold(f64::MAX, f64::min) / starts.into_iter().fold(0.0, f64::max)
    };
    assert_within(evenness(&shared), 0.9..);
    assert_within(shared.comfort("watering"), 0.85..);
    assert_within(evenness(&strict), ..0.8);
    assert_within(strict.comfort("watering"), ..0.7);
}

#[test]
fn the_plant_gets_its_turn_among_all_thirty_actions() {
    let [shared, strict] =
        [&[], STRICT_PRIORITY].map(|tiers| Habits::new(APARTMENT, tiers).comfort("watering"));
    assert_within(shared, 0.7..);
    assert_within(strict, ..shared - 0.1);
}

#[test]
fn takes_each_step_towards_a_meal_and_eats_until_sated() {
    let hunger_by_place = |visit: bool| {
        let text = format!(
            r#"
            needs.hunger = {{ fills_in = "never", start = 0.5 }}
            actions.eat.satisfies.hunger = 0.5
            actions.eat.with.fridge.visit = {visit}
            objects = {{ fridge = {{}}, table.offers = "eat" }}
            characters.tenant.speed = 1
            place = [{{ object = "fridge", at = [0, 8] }}, {{ object = "table", at = [6, 0] }}]
            spawn = [{{ character = "tenant" }}]
            "#
        );
        let (mut life, mut stops) = (Life::new(&text, &[]), Vec::new());
        for _ in 0..160 {
            life = life.after(0.25);
            let here = life.world.agent(life.agent).unwrap().location;
            let mut objects = life.world.objects().map(|it| life.world.object(it).unwrap());
            let reached = objects.find(|object| object.location.distance(here) < 0.6);
            stops.extend(reached.map(|object| (object.name.to_owned(), life.level("hunger"))));
        }
        stops.retain(|(_, hunger)| [0.5, 0.0].contains(hunger));
        stops.dedup();
        stops.iter().map(|(place, hunger)| format!("{place} {hunger}")).collect::<Vec<_>>()
    };
    assert_eq!(hunger_by_place(true), ["fridge 0.5", "table 0.5", "table 0"]);
    assert_eq!(hunger_by_place(false), ["table 0.5", "table 0"]);
}

const NO_PERSISTENCE: Tuning = &[("choice.presence", 1.0), ("choice.persistence", 1.0)];

#[test]
fn finishes_one_action_before_it_begins_the_next() {
    let text = r#"
        needs.hunger = { fills_in = "10m", start = 0.41 }
        needs.thirst = { fills_in = "10m", start = 0.40 }
        actions.eat = { satisfies = { hunger = 0.4 }, lasts = "20s" }
        actions.drink = { satisfies = { thirst = 0.4 }, lasts = "20s" }
        objects.table.offers = ["eat", "drink"]
        characters.tenant = {}
        place = [{ object = "table", at = [2, 0] }]
        spawn = [{ character = "tenant" }]
    "#;
    let ended = |tuning, outcome| Life::new(text, tuning).after(60.0).ended(outcome);
    assert_eq!(ended(&[], Outcome::Done), ["eat at table", "drink at table"]);
    assert!(ended(&[], Outcome::Interrupted).is_empty());
    assert_eq!(ended(NO_PERSISTENCE, Outcome::Interrupted), ["eat at table"]);
}

/// The bookshelf comes first, so that reading wins a tie.
fn study(reading: f32, hunger: f32, tuning: Tuning) -> Life {
    let text = format!(
        r#"
        needs.reading = {{ tier = "secondary", fills_in = "never", start = {reading} }}
        needs.hunger = {{ fills_in = "10m", start = {hunger} }}
        actions.read = {{ satisfies = {{ reading = 0.7 }}, lasts = "10m" }}
        actions.eat = {{ satisfies = {{ hunger = 0.5 }} }}
        objects = {{ bookshelf.offers = "read", table.offers = "eat" }}
        characters.tenant = {{}}
        place = [{{ object = "bookshelf", at = [-4, 0] }}, {{ object = "table", at = [4, 0] }}]
        spawn = [{{ character = "tenant" }}]
        "#
    );
    Life::new(&text, tuning)
}

#[test]
fn ignores_a_need_until_it_leaves_its_comfort_zone() {
    assert!(study(0.0, 0.1, &[]).after(100.0).chosen().is_empty());
    assert_eq!(study(0.0, 0.1, &[]).after(130.0).chosen(), ["eat at table"]);
    assert!(!study(0.0, 0.1, &[("needs.hunger.comfort", 0.05)]).after(1.0).chosen().is_empty());
}

#[test]
fn puts_the_book_down_only_once_hunger_is_in_its_danger_zone() {
    // Hunger reaches 0.75 after 270 s.
    let started = |seconds, tuning| study(0.7, 0.3, tuning).after(seconds).started();
    assert_eq!(started(265.0, &[]), ["read at bookshelf"]);
    assert_eq!(started(285.0, &[]), ["read at bookshelf", "eat at table"]);
    assert_eq!(started(285.0, &[("needs.hunger.danger", 0.99)]), ["read at bookshelf"]);
}

#[test]
fn a_basic_need_goes_before_a_slightly_higher_secondary_one() {
    let first = |tuning| study(0.52, 0.5, tuning).after(5.0).started();
    assert_eq!(first(&[]), ["eat at table"]);
    assert_eq!(first(&[("choice.tiers.secondary", 1.0)]), ["read at bookshelf"]);
}

#[test]
fn eats_after_cooking_though_hunger_is_still_in_comfort() {
    let text = r#"
        needs.cooking = { fills_in = "never", start = 0.5 }
        needs.hunger = { fills_in = "never", start = 0.27 }
        actions.cook = { satisfies = { cooking = 0.5 }, then = { eat = 0.85 } }
        actions.eat = { satisfies = { hunger = 0.5 } }
        objects = { oven.offers = "cook", table.offers = "eat" }
        characters.tenant = {}
        place = [{ object = "oven", at = [-4, 0] }, { object = "table", at = [4, 0] }]
        spawn = [{ character = "tenant" }]
    "#;
    let started = |tuning| Life::new(text, tuning).after(60.0).started();
    assert_eq!(started(&[]), ["cook at oven", "eat at table"]);
    assert_eq!(started(&[("choice.interaction", 0.0)]), ["cook at oven"]);
}
