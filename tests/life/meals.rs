//! Meals beside schedules and gatherings, as they are first written.

use crate::{Spell, live, spells_of, world_of};

const BARRACKS: &str = r#"
    include = "human"
    clock.speed = 20
    actions.patrol.lasts = "1h"
    objects.quarters = { offers = ["sleep", "use_toilet", "wash", "play"], slots = 8 }
    objects.mess = { offers = "eat", slots = 8 }
    objects.gate = { offers = "patrol", slots = 8 }
    roles.guard.actions.patrol = 0.7
    place = [{ object = "quarters" }, { object = "mess", at = [10, 0] }, { object = "gate", at = [0, 20] }]"#;

fn meals(more: &str, hours: f64) -> Vec<Spell> {
    spells_of("eat", &live(&mut world_of(&[BARRACKS, more]), hours))
}

#[test]
fn nobody_eats_alone_before_a_late_dinner() {
    let dinners = [
        "schedules.day.dinner = { from = '19:30', to = '20:15', does = 'eat' }",
        "schedules.day = {}
        gatherings.dinner = { time = '19:30', at = 'mess', parts.adult.count = [1, 8], stages.meal.do = 'eat' }",
    ];
    for dinner in dinners {
        let diners = "spawn = [{ character = 'adult', count = 6, schedule = 'day' }]";
        let mut evening = meals(&format!("{dinner}\n{diners}"), 16.0);
        evening.retain(|meal| meal.from > 17.0);
        assert!(evening.len() == 6 && evening.iter().all(|it| it.from > 19.3), "{evening:#?}");
    }
}

#[test]
fn those_who_are_made_at_work_have_had_breakfast() {
    let first_meal = |from| {
        let line = format!("{{ from = '{from}', to = '14:00', role = 'guard' }}");
        let guard = "spawn = [{ character = 'adult', schedule = 'day' }]";
        meals(&format!("schedules.day.watch = {line}\n{guard}"), 8.0)[0].from
    };
    assert!(first_meal("06:00") > 11.0 && first_meal("08:15") > 11.0 && first_meal("10:00") < 9.0);
}

#[test]
fn one_of_two_guards_stays_while_the_other_eats() {
    let lunches = meals(
        "schedules.day.watch = { from = '08:00', to = '18:00', role = 'guard' }
        spawn = [{ character = 'adult', count = 2, schedule = 'day', start.body_clock = 0 }]",
        8.0,
    );
    assert!(lunches.len() == 2 && lunches[0].to <= lunches[1].from, "{lunches:#?}");
}

#[test]
fn a_day_that_begins_at_six_has_one_breakfast_whatever_the_body_clock() {
    for hours in [-1.5, -0.5, 0.0, 0.9] {
        let person = format!(
            "clock.start = '06:00'
            spawn = [{{ character = 'adult', count = 6, start.body_clock = {hours} }}]"
        );
        assert_eq!(meals(&person, 4.0).len(), 6, "{hours}");
    }
}

#[test]
fn nobody_gets_up_for_a_meal_in_order_to_sleep_the_last_hour_of_the_night() {
    let spells = live(
        &mut world_of(&[
            BARRACKS,
            "clock.start = '06:00'
            schedules.day.night = { from = '22:00', to = '07:00', does = 'sleep' }
            schedules.day.breakfast = { from = '08:00', to = '08:45', does = 'eat' }
            spawn = [{ character = 'child', schedule = 'day' }]",
        ]),
        3.0,
    );
    assert!(spells[0].action == "sleep" && spells_of("eat", &spells).len() == 1, "{spells:#?}");
}

#[test]
fn a_small_helping_ends_after_its_time() {
    let coffee =
        "actions.coffee = { satisfies.fun = 0.1, lasts = '10m', cooldown = '3h', anywhere = true }
        spawn = [{ character = 'adult', start.fun = 0.7 }]
        characters.adult = { overrides = true, needs = ['fun'], never = 'play' }";
    let cups = spells_of("coffee", &live(&mut world_of(&[BARRACKS, coffee]), 2.0));
    assert!(cups.len() == 1 && cups[0].to - cups[0].from < 0.18, "{cups:#?}");
}

#[test]
fn a_breakfast_that_does_not_fit_before_work_is_cut_short() {
    let meals = meals(
        "schedules.day.watch = { from = '08:30', to = '18:00', at = 'gate', role = 'guard' }
        spawn = [{ character = 'adult', schedule = 'day', at = [10, 0], start = { hunger = 0.6, bladder = 0 } }]",
        2.0,
    );
    assert!(meals.len() == 1 && meals[0].from < 8.1 && meals[0].to < 8.45, "{meals:#?}");
}

const DINER: &str = r#"
    actions.serve = {}
    actions.wipe.lasts = "5m"
    actions.dine = { extends = "eat", costs.meal = 1 }
    actions.buy = { lasts = "2m", when = "server is present", moves = { meal = 1, from = "target", to = "self" } }
    objects.counter = { stock.meal = 50, slots = { server.offers = "serve", stool.offers = "buy" } }
    objects.booth.offers = ["dine", "wipe"]
    roles.waitress.actions = { serve = 0.7, wipe = 0.4 }
    schedules.floor.day = { from = "08:00", to = "14:00", role = "waitress" }
    place = [{ object = "counter", at = [30, 0] }, { object = "booth", at = [34, 0] }]
    spawn = [{ character = "adult", at = [30, 0], schedule = "floor" }, { character = "adult", count = 3 }]"#;

#[test]
fn a_waitress_wipes_tables_between_spells_at_the_counter_and_nobody_hoards_her_meals() {
    let spells = live(&mut world_of(&[BARRACKS, DINER]), 6.0);
    let hours = |action| spells_of(action, &spells).iter().map(|it| it.to - it.from).sum::<f64>();
    assert!(hours("wipe") > 0.1 && hours("serve") > 3.5, "{spells:#?}");
    assert!(spells_of("buy", &spells).len() <= spells_of("dine", &spells).len() + 1, "{spells:#?}");
}

#[test]
fn nobody_sets_out_early_for_a_far_diner_and_then_turns_back_to_the_kitchen() {
    let mut world = world_of(&[
        BARRACKS,
        "actions.dine.extends = 'eat'
        objects.diner = { offers = 'dine', slots = 8 }
        place = [{ object = 'diner', at = [150, 0] }]
        spawn = [{ character = 'adult', count = 4 }]",
    ]);
    world.watch_for_oddities();
    let spells = live(&mut world, 72.0);
    assert!(spells_of("dine", &spells).len() < spells_of("eat", &spells).len() / 4, "{spells:#?}");
    assert_eq!(world.oddities().unwrap(), []);
}

#[test]
fn a_waitress_who_is_called_from_the_tables_stays_for_the_customer() {
    let coffee = "needs.caffeine = { fills_in = '1h', tier = 'secondary' }
        actions.coffee = { satisfies.caffeine = 0.5, lasts = '5m', when = 'server is present' }
        objects.counter = { overrides = true, slots.stool = { count = 3, offers = 'coffee' } }
        roles.waitress = { overrides = true, actions = { serve = 0.2, wipe = 0.35 } }";
    let mut world = world_of(&[BARRACKS, DINER, coffee]);
    world.watch_for_oddities();
    let cups = spells_of("coffee", &live(&mut world, 3.0));
    let oddities = world.oddities().unwrap();
    assert!(cups.len() > 4, "{cups:#?}");
    assert!(oddities.iter().all(|it| it.about != "serve" && it.about != "wipe"), "{oddities:#?}");
}

#[test]
fn a_late_riser_who_has_lunch_at_noon_has_no_second_lunch() {
    let mut afternoon = meals(
        "schedules.day.lunch = { from = '12:00', to = '12:30', does = 'eat' }
        spawn = [{ character = 'adult', count = 6, schedule = 'day', start.body_clock = 0.8 }]",
        10.0,
    );
    afternoon.retain(|meal| meal.from > 11.0);
    assert_eq!(afternoon.len(), 6, "{afternoon:#?}");
}

#[test]
fn a_late_riser_has_breakfast_before_an_early_shift_and_not_during_it() {
    let mut mornings = meals(
        "schedules.day.watch = { from = '07:00', to = '15:00', at = 'gate', role = 'guard' }
        spawn = [{ character = 'adult', schedule = 'day', start.body_clock = 0.8 }]",
        76.0,
    );
    mornings.retain(|meal| meal.from > 24.0 && (4.0..11.0).contains(&(meal.from % 24.0)));
    assert!(
        mornings.len() == 3 && mornings.iter().all(|it| it.is_done && it.to % 24.0 < 7.0),
        "{mornings:#?}"
    );
}

#[test]
fn nobody_gets_up_from_a_scheduled_meal_for_a_need_that_can_wait() {
    let canteen = "clock.start = '06:00'
        objects.mess = { overrides = true, offers = ['eat', 'use_toilet'] }
        schedules.guard.watch = { from = '06:30', to = '15:00', does = 'patrol' }
        schedules.guard.lunch = { from = '11:30', to = '12:15', at = 'mess', does = 'eat' }
        spawn = [{ character = 'adult', count = 6, schedule = 'guard' }]";
    let lunches = Vec::from_iter(meals(canteen, 7.0).into_iter().filter(|it| it.from > 11.0));
    assert_eq!(lunches.len(), 6, "{lunches:?}");
    assert!(lunches.iter().all(|it| it.is_done), "{lunches:?}");
}

#[test]
fn supper_comes_before_play_after_a_long_shift() {
    let long_day = "schedules.guard.watch = { from = '07:00', to = '19:30', role = 'guard' }
        spawn = [{ character = 'adult', schedule = 'guard', start.body_clock = 0 }]";
    let spells = live(&mut world_of(&[BARRACKS, long_day]), 15.0);
    let first_after_work = |action| {
        spells_of(action, &spells).iter().map(|it| it.from).find(|from| *from > 19.5).unwrap()
    };
    assert!(first_after_work("eat") < first_after_work("play"), "{spells:?}");
}

#[test]
fn a_scheduled_dinner_serves_as_the_meal_before_a_night_shift() {
    let mut evening = meals(
        "schedules.night.dinner = { from = '19:00', to = '19:45', at = 'mess', does = 'eat' }
        schedules.night.watch = { from = '21:00', to = '05:00', role = 'guard' }
        spawn = [{ character = 'adult', schedule = 'night', start.body_clock = 1.5 }]",
        13.0,
    );
    evening.retain(|meal| meal.from > 18.0);
    assert_eq!(evening.len(), 1, "{evening:?}");
}

#[test]
fn one_paid_breakfast_is_enough() {
    let mess = "include = 'human'
        clock.speed = 20
        actions.eat = { overrides = true, on_done = 'target.meals -= 1' }
        actions.dig = { anywhere = true }
        objects.mess = { offers = 'eat', stock.meals = 9 }
        schedules.digger.day = { from = '09:30', to = '13:00', does = 'dig' }
        place = [{ object = 'mess' }]
        spawn = [{ character = 'adult', schedule = 'digger', start.hunger = 0.65 }]";
    assert_eq!(spells_of("eat", &live(&mut world_of(&[mess]), 2.0)).len(), 1);
}
