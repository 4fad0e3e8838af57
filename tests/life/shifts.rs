//! Shifts as they are first written: rounds, breaks, night work, opening hours and going home.

use std::collections::BTreeSet;

use conatus::*;

use crate::{Spell, live, spells_of, world_of};

const OFFICE: &str = r#"
    include = "human"
    clock.speed = 20
    links = { home = {}, desk = {} }
    zones.office = { from = [0, 0], to = [20, 20] }
    actions = { work.lasts = "1h", clean.lasts = "10m" }
    objects.desk.offers = ["work", "clean"]
    objects.canteen = { offers = ["eat", "use_toilet", "play"], slots = 4 }
    objects.flat = { offers = ["sleep", "eat", "use_toilet", "wash", "play"], slots = 4 }
    roles = { clerk.actions.work = 0.6, cleaner.actions.clean = 0.6 }
    schedules.clerk.day = { from = "09:00", to = "17:00", at = "office", role = "clerk" }
    schedules.cleaner.day = { from = "09:00", to = "11:00", at = "office", role = "cleaner" }
    place = [
        { object = "desk", at = [2, 5] }, { object = "desk", at = [6, 5] },
        { object = "desk", at = [10, 5] }, { object = "desk", at = [14, 5] },
        { object = "canteen", at = [15, 15] }, { object = "flat", at = [50, 0] },
    ]"#;

fn staff(schedule: &str, keys: &str) -> String {
    format!("spawn = [{{ character = 'adult', at = [50, 0], schedule = '{schedule}', {keys} }}]")
}

fn targets(action: &str, spells: &[Spell]) -> Vec<String> {
    Vec::from_iter(spells_of(action, spells).into_iter().map(|spell| spell.target))
}

fn places(action: &str, spells: &[Spell]) -> usize {
    BTreeSet::from_iter(targets(action, spells)).len()
}

fn begins_between(spell: &Spell, from: f64, to: f64) -> bool {
    (from..to).contains(&(spell.from % 24.0))
}

#[test]
fn short_work_goes_round_all_its_objects_and_a_save_keeps_the_order() {
    let mut world = world_of(&[OFFICE, &staff("cleaner", "")]);
    let mut spells = live(&mut world, 1.5);
    let (save, options) = (world.save().unwrap(), Options::default());
    spells.extend(live(&mut World::load(world.scenario(), &save, &options).unwrap().0, 1.5));
    let desks = targets("clean", &spells);
    assert_eq!(BTreeSet::from_iter(&desks[..4]).len(), 4, "{desks:?}");
    assert_eq!(desks[..4], desks[4..8]);
}

#[test]
fn work_stays_at_one_object_if_it_is_long_or_says_so_or_each_worker_has_one() {
    let morning = |action, spawn: &str, change| {
        places(action, &live(&mut world_of(&[OFFICE, spawn, change]), 3.0))
    };
    let (clerk, cleaner) = (staff("clerk", ""), staff("cleaner", ""));
    assert_eq!(morning("work", &clerk, ""), 1);
    assert_eq!(
        morning("work", &clerk, "actions.work = { overrides = true, visits_each = true }"),
        3
    );
    assert_eq!(
        morning("clean", &cleaner, "actions.clean = { overrides = true, visits_each = false }"),
        1
    );

    let spells = live(&mut world_of(&[OFFICE, &staff("cleaner", "count = 3")]), 2.0);
    let first = Vec::from_iter(spells.into_iter().filter(|it| it.agent == "adult 1"));
    assert!(spells_of("clean", &first).len() > 4 && places("clean", &first) == 1, "{first:#?}");
}

#[test]
fn a_clerk_works_at_her_own_desk_takes_lunch_and_plays_only_after_work_at_home() {
    let clerk = staff("clerk", "links = { desk = 'desk 1', home = 'flat' }");
    let spells = live(&mut world_of(&[OFFICE, &clerk]), 72.0);
    assert!(targets("work", &spells).iter().all(|desk| desk == "desk 1"));
    let lunches = spells_of("eat", &spells).into_iter().filter(|it| begins_between(it, 11.5, 14.5));
    assert_eq!(lunches.count(), 3, "{spells:#?}");
    let games = spells_of("play", &spells);
    assert!(games.len() >= 3 && games.iter().all(|it| it.target == "flat"), "{games:#?}");
    assert!(!games.iter().any(|it| begins_between(it, 9.0, 17.0)), "{games:#?}");
}

#[test]
fn one_who_has_nothing_to_do_goes_home() {
    let metres_from_the_flat = |links| {
        let no_needs = "characters.adult = { overrides = true, needs = [] }";
        let mut world = world_of(&[OFFICE, no_needs, &staff("clerk", links)]);
        live(&mut world, 11.0);
        let at = world.agent(world.agents().next().unwrap()).unwrap().location.position;
        at.distance(Vec3::new(50.0, 0.0, 0.0))
    };
    assert!(metres_from_the_flat("links.home = 'flat'") < 6.0);
    assert!(metres_from_the_flat("") > 25.0);
}

#[test]
fn a_line_with_no_place_begins_at_the_object_that_it_needs() {
    let line = "schedules.watch.day = { from = '10:00', to = '12:00', role = 'clerk' }";
    let spells = live(&mut world_of(&[OFFICE, line, &staff("watch", "")]), 3.0);
    assert!(spells_of("work", &spells)[0].from <= 10.0, "{spells:#?}");
}

#[test]
fn a_day_person_stays_awake_through_a_night_shift() {
    let line =
        "schedules.nights.all = { from = '22:00', to = '06:00', at = 'office', role = 'clerk' }";
    let spells = live(&mut world_of(&[OFFICE, line, &staff("nights", "")]), 80.0);
    let sleeps = spells_of("sleep", &spells);
    assert!(
        sleeps.len() >= 3 && sleeps.iter().all(|it| begins_between(it, 6.0, 21.0)),
        "{sleeps:#?}"
    );
}

#[test]
fn pupils_do_not_wait_for_a_teacher_who_is_teaching() {
    let school = r#"
        needs.thirst = { fills_in = "2h", start = 0 }
        actions.drink = { satisfies.thirst = 0.8, lasts = "2m", anywhere = true }
        actions.teach = {}
        actions.study = { lasts = "45m", when = "teacher is present" }
        objects.class.slots = { teacher.offers = "teach", desk = { count = 4, offers = "study" } }
        schedules.teacher.day = { from = "08:00", to = "12:00", at = "class", does = "teach" }
        schedules.early.day = { from = "08:00", to = "12:00", at = "class", does = "study" }
        schedules.late.day = { from = "08:20", to = "12:00", at = "class", does = "study" }
        characters = { teacher.schedule = "teacher", pupil.needs = [] }
        place = [{ object = "class" }]
        spawn = [{ character = "teacher" }, { character = "pupil", schedule = "early" }, { character = "pupil", schedule = "late" }]"#;
    let spells = live(&mut world_of(&[school]), 4.0);
    let studied: f64 = spells_of("study", &spells).iter().map(|it| it.to - it.from).sum();
    assert!(spells_of("drink", &spells).len() >= 2 && studied > 7.2, "{studied} {spells:#?}");
}

fn shop(line: &str) -> World {
    world_of(&[&format!(
        r#"
        include = "human"
        clock.speed = 20
        actions.eat = {{ overrides = true, costs.bread = 1 }}
        actions.serve = {{}}
        actions.buy = {{ lasts = "2m", when = "keeper is present", moves = {{ bread = 1, from = "target", to = "self" }} }}
        objects.counter = {{ stock.bread = 500, slots = {{ keeper.offers = "serve", customer.offers = "buy" }} }}
        objects.house = {{ offers = ["sleep", "eat", "use_toilet", "wash", "play"], slots = 5 }}
        roles.keeper.actions.serve = 0.5
        schedules.shop.open = {{ from = "09:00", to = "17:00", at = "counter", {line} }}
        place = [{{ object = "counter" }}, {{ object = "house", at = [10, 0] }}]
        spawn = [{{ character = "adult", name = "Marta", schedule = "shop", stock.bread = 1 }}, {{ character = "adult", count = 4, stock.bread = 1 }}]"#
    )])
}

#[test]
fn customers_and_the_keeper_buy_for_the_night_by_the_keepers_schedule() {
    for line in ["role = 'keeper'", "does = 'serve'"] {
        let mut world = shop(line);
        world.watch_for_oddities();
        let meals = spells_of("eat", &live(&mut world, 72.0));
        let breakfasts = meals.iter().filter(|it| it.from > 24.0 && begins_between(it, 5.0, 8.9));
        assert!(breakfasts.count() >= 12, "{line}: {meals:#?}");
        assert_eq!(world.oddities().unwrap(), [], "{line}");
    }
}

#[test]
fn a_customer_who_stocks_up_keeps_its_place_at_the_counter() {
    let purchases = spells_of("buy", &live(&mut shop("role = 'keeper'"), 3.0));
    let mut customers = Vec::from_iter(purchases.iter().map(|it| &it.agent));
    customers.retain(|name| *name != "Marta");
    customers.dedup();
    assert_eq!(customers.len(), 4, "{purchases:#?}");
}

#[test]
fn people_have_none_of_the_needs_and_actions_that_an_animal_lists() {
    let farm = r#"
        needs.appetite.fills_in = "6h"
        actions.graze = { satisfies.appetite = 0.5, lasts = "1h", anywhere = true }
        actions.lie_down = { satisfies.energy = 0.8, lasts = "8h", anywhere = true }
        characters.cow = { needs = ["appetite", "energy"], actions = ["graze", "lie_down"] }
        spawn = [{ character = "cow" }, { character = "adult" }]"#;
    let spells = live(&mut world_of(&[OFFICE, farm]), 48.0);
    for (action, who) in [("graze", "cow"), ("lie_down", "cow"), ("sleep", "adult")] {
        let doers = BTreeSet::from_iter(spells_of(action, &spells).into_iter().map(|it| it.agent));
        assert_eq!(Vec::from_iter(doers), [who], "{action}");
    }
}

#[test]
fn a_secondary_need_stands_still_during_the_night() {
    let coffee = "needs.caffeine = { fills_in = '2h', tier = 'secondary' }
        actions.coffee = { satisfies.caffeine = 0.8, lasts = '5m', anywhere = true }
        spawn = [{ character = 'adult' }]";
    let sleeps = spells_of("sleep", &live(&mut world_of(&[OFFICE, coffee]), 50.0));
    assert!(sleeps.len() == 2 && sleeps.iter().all(|it| it.is_done), "{sleeps:#?}");
}

#[test]
fn staff_take_no_meal_break_while_they_have_customers() {
    let class = "actions = { teach = {}, sit = {}, study.when = 'teacher is present' }
        objects.class.slots = { teacher.offers = 'teach', desk.offers = ['study', 'sit'] }
        schedules.teacher.day = { from = '09:00', to = '17:00', at = 'class', does = 'teach' }
        characters.pupil = { needs = [], idle = 'sit' }
        place = [{ object = 'class', at = [10, 15] }]";
    let lunchtime = |pupils| {
        let spells = live(&mut world_of(&[OFFICE, class, &staff("teacher", ""), pupils]), 12.0);
        spells_of("eat", &spells).iter().find(|it| it.from > 11.0).unwrap().from
    };
    let [alone, in_class] = ["", "spawn = [{ character = 'pupil', at = [10, 15] }]"].map(lunchtime);
    assert!(alone + 0.25 < in_class, "{alone} and {in_class}");
}

#[test]
fn nobody_idles_in_the_bathroom() {
    let mut world = world_of(&["include = 'human'
        characters.adult = { overrides = true, needs = ['bladder', 'fun'], start = { bladder = 0.5, fun = 0 } }
        objects = { toilet.offers = 'use_toilet', tv.offers = 'play' }
        place = [{ object = 'toilet' }, { object = 'tv', at = [20, 0] }]
        spawn = [{ character = 'adult' }]"]);
    assert_eq!(spells_of("use_toilet", &live(&mut world, 0.2)).len(), 1);
    let at = world.agent(world.agents().next().unwrap()).unwrap().location.position;
    assert!(at.x > 14.0, "{at:?}");
}

#[test]
fn a_cook_who_fills_the_buffet_from_the_stove_keeps_no_guest_from_it() {
    let mut world = world_of(&["needs.hunger.start = 0.29
        actions.cook = { score = 1, lasts = '1h', with.buffet.visit = false, on_done = 'buffet.meals += 5' }
        actions.eat = { satisfies.hunger = 0.5, lasts = '1m' }
        objects = { stove.offers = 'cook', buffet = { offers = 'eat', stock.meals = 5 } }
        characters = { cook.needs = [], guest.never = 'cook' }
        place = [{ object = 'stove' }, { object = 'buffet', at = [9, 0] }]
        spawn = [{ character = 'cook' }, { character = 'guest' }]"]);
    let spells = live(&mut world, 0.05);
    assert_eq!([spells_of("cook", &spells).len(), spells_of("eat", &spells).len()], [1, 1]);
}

#[test]
fn firefighters_stand_round_a_fire_and_not_in_it() {
    let mut world = world_of(&["dangers.fire.radius = 3
        actions.put_out = { lasts = '1h', on_done = 'remove target' }
        characters.firefighter.responses.fire = 'put_out'
        place = [{ danger = 'fire', at = [8, 0] }]
        spawn = [{ character = 'firefighter', count = 3 }]"]);
    assert_eq!(spells_of("put_out", &live(&mut world, 0.01)).len(), 3);
    let places =
        Vec::from_iter(world.agents().map(|it| world.agent(it).unwrap().location.position));
    for (at, place) in places.iter().enumerate() {
        assert!(place.distance(Vec3::new(8.0, 0.0, 0.0)) > 1.4, "{places:?}");
        assert!(places[..at].iter().all(|other| other.distance(*place) > 0.7), "{places:?}");
    }
}

#[test]
fn a_nurse_with_several_beds_attends_when_called_and_does_other_work_between() {
    let mut world = world_of(&["needs.pain.fills_in = '2h'
        actions.attend = {}
        actions.paperwork.lasts = '30m'
        actions.be_treated = { satisfies.pain = 0.5, lasts = '5m', when = 'nurse is present' }
        objects.bed.slots = { nurse.offers = 'attend', patient.offers = 'be_treated' }
        objects.desk.offers = 'paperwork'
        roles.nurse.actions = { attend = 0.7, paperwork = 0.4 }
        characters = { nurse = { needs = [], roles = 'nurse' }, patient = {} }
        place = [{ object = 'bed' }, { object = 'bed', at = [4, 0] }, { object = 'desk', at = [2, 6] }]
        spawn = [{ character = 'nurse' }, { character = 'patient' }]"]);
    let spells = live(&mut world, 4.0);
    let paperwork: f64 = spells_of("paperwork", &spells).iter().map(|it| it.to - it.from).sum();
    let treatments = spells_of("be_treated", &spells).iter().filter(|it| it.is_done).count();
    assert!(paperwork > 3.0 && treatments >= 5, "{spells:#?}");
}

#[test]
fn a_cook_who_came_late_finishes_the_pot() {
    let is_done = |lasts| {
        let mut world = world_of(&[&format!(
            "actions.cook = {{ lasts = '{lasts}', anywhere = true, gives.stew = 5 }}
            schedules.galley.breakfast = {{ from = '08:00', to = '09:00', does = 'cook' }}
            characters.cook.schedule = 'galley'
            spawn = [{{ character = 'cook' }}]"
        )]);
        spells_of("cook", &live(&mut world, 2.0))[0].is_done
    };
    assert_eq!(["65m", "80m"].map(is_done), [true, false]);
}

#[test]
fn the_captain_sleeps_in_the_cot_that_he_owns_and_an_order_wakes_him() {
    let mut world = world_of(&[
        OFFICE,
        "objects.cot.offers = 'sleep'
        place = [{ object = 'cot', at = [30, 0], owner = 'Captain' }]
        spawn = [{ character = 'adult', name = 'Captain', at = [50, 0] }]",
    ]);
    assert_eq!(targets("sleep", &live(&mut world, 18.0)), ["cot"]);
    let (captain, clean) =
        (world.agent_named("Captain").unwrap(), world.scenario().find("clean").unwrap());
    let admiral =
        world.spawn(&NewAgent::new(world.scenario().find("adult").unwrap(), [0.0; 3])).unwrap();
    world.set_trust(captain, admiral, Trust::Blind).unwrap();
    world.order(admiral, captain, clean, Target::Nothing).unwrap();
    assert_eq!(spells_of("clean", &live(&mut world, 0.5)).len(), 1);
}

#[test]
fn those_who_are_sent_to_a_kind_of_object_spread_over_all_of_them() {
    let line =
        "schedules.lesson.day = { from = '09:00', to = '10:00', at = 'desk', does = 'work' }";
    let spells = live(&mut world_of(&[OFFICE, line, &staff("lesson", "count = 4")]), 1.5);
    assert_eq!(places("work", &spells), 4, "{spells:#?}");
}

#[test]
fn a_lunch_hour_is_one_meal_and_a_day_that_begins_at_six_has_a_breakfast() {
    let school = "clock.start = '06:00'
        schedules.pupil.lunch = { from = '12:00', to = '13:00', at = 'canteen', does = 'eat' }
        spawn = [{ character = 'child', at = [50, 0], schedule = 'pupil' }]";
    let meals = spells_of("eat", &live(&mut world_of(&[OFFICE, school]), 7.0));
    let lunch = meals.last().unwrap();
    assert!(meals[0].from < 7.0 && lunch.is_done && lunch.to < 12.75, "{meals:#?}");

    let mut world = world_of(&[OFFICE, school]);
    live(&mut world, 6.9);
    assert!(world.intent(world.agents().next().unwrap()).unwrap().is_some());
}

#[test]
fn nobody_stops_scheduled_work_for_small_talk() {
    let chats = |does| {
        let class = format!(
            "actions.teach = {{}}
            schedules.class.day = {{ from = '08:00', to = '11:00', {does} }}
            spawn = [{{ character = 'adult', count = 2, schedule = 'class', start.company = 0.69 }}]"
        );
        let spells = live(&mut world_of(&[OFFICE, &class]), 2.5);
        spells.iter().filter(|it| ["chat", "joke", "flirt"].contains(&&*it.action)).count()
    };
    assert!(chats("") > 0 && chats("does = 'teach'") == 0);
}

#[test]
fn a_doctor_does_not_follow_a_patient_to_the_toilet_and_the_patient_sleeps_in_his_own_bed() {
    let ward = "include = 'human'
        clock.speed = 60
        links.own_bed = {}
        actions.examine.lasts = '15m'
        objects = { bed.offers = 'sleep', cot.offers = 'sleep', toilet.offers = ['use_toilet', 'wash'] }
        roles.doctor.actions.examine = 0.6
        characters.doctor = { needs = [], roles = 'doctor' }
        characters.patient = { extends = 'adult', needs = ['energy', 'bladder', 'hygiene'], offers = 'examine' }
        place = [{ object = 'bed' }, { object = 'toilet', at = [12, 0] }, { object = 'cot', at = [13, 0] }]
        spawn = [{ character = 'doctor' }, { character = 'patient', links.own_bed = 'bed' }]";
    let spells = live(&mut world_of(&[ward]), 48.0);
    let (visits, examinations) = (spells_of("use_toilet", &spells), spells_of("examine", &spells));
    // The doctor notices at his next turn, which is 15 game seconds later.
    let overlap = |a: &Spell, b: &Spell| a.to.min(b.to) - a.from.max(b.from) > 20.0 / 3600.0;
    assert!(visits.len() > 5 && examinations.len() > 50);
    assert!(!visits.iter().any(|visit| examinations.iter().any(|it| overlap(visit, it))));
    assert_eq!(targets("sleep", &spells), ["bed"; 2]);
}

#[test]
fn a_bell_calls_people_from_work_and_from_bed_unless_its_plan_has_a_low_priority() {
    let drills = |priority: &str| {
        let bell = format!(
            "facts.'the bell has rung' = {{}}
            actions.muster.lasts = '5m'
            objects.flag.offers = 'muster'
            place = [{{ object = 'flag', at = [30, 0] }}]
            events.bell = {{ at = '10:00', every = '16h', then = 'believe that the bell has rung' }}
            [plans.muster]
            when = 'the bell has rung'
            do = 'muster'
            then = 'forget that the bell has rung'
            {priority}"
        );
        let spells = live(&mut world_of(&[OFFICE, &bell, &staff("clerk", "")]), 20.0);
        Vec::from_iter(spells_of("muster", &spells).iter().map(|it| it.from as u32 % 24))
    };
    assert_eq!([drills(""), drills("priority = 1.1")], [[10, 2]; 2]);
    assert_eq!(drills("priority = 0.4"), [0; 0]);
}

#[test]
fn a_line_sends_the_farmer_to_each_cow_in_turn() {
    let mut world = world_of(&["actions.milk.lasts = '10m'
        schedules.farm.milking = { from = '08:00', to = '09:00', does = 'milk' }
        characters = { farmer.schedule = 'farm', cow.offers = 'milk' }
        spawn = [{ character = 'farmer' }, { character = 'cow', count = 4, at = [5, 0] }]"]);
    assert_eq!(places("milk", &live(&mut world, 0.7)), 4);
}

#[test]
fn a_baker_who_fills_the_counter_from_the_oven_keeps_no_seller_from_it() {
    let mut world = world_of(&["actions.serve = {}
        actions.bake = { score = 1, lasts = '1h', with.counter.visit = false, on_done = 'counter.bread += 5' }
        objects = { oven.offers = 'bake', counter = { stock.bread = 5, slots.seller.offers = 'serve' } }
        schedules.shop.open = { from = '08:30', to = '12:00', does = 'serve' }
        characters = { baker = {}, seller = { schedule = 'shop', never = 'bake' } }
        place = [{ object = 'oven' }, { object = 'counter', at = [9, 0] }]
        spawn = [{ character = 'baker' }, { character = 'seller' }]"]);
    assert_eq!(spells_of("serve", &live(&mut world, 0.6)).len(), 1);
}

#[test]
fn boredom_takes_nobody_from_where_a_line_keeps_them() {
    let games = |priority| {
        let lock_up = format!(
            "objects.cell = {{}}
            place = [{{ object = 'cell', at = [40, 0] }}]
            schedules.inmate.day = {{ from = '08:00', to = '12:00', at = 'cell', {priority} }}
            spawn = [{{ character = 'adult', at = [40, 0], schedule = 'inmate', start.fun = 0.5 }}]"
        );
        spells_of("play", &live(&mut world_of(&[OFFICE, &lock_up]), 3.9)).len()
    };
    assert!(games("") == 0 && games("priority = 0.1") > 0);
}

#[test]
fn a_lady_sleeps_in_her_familys_bed_and_a_cow_sleeps_through_the_night() {
    let castle = "groups.nobles = {}
        needs.thirst.fills_in = '8h'
        actions.drink = { satisfies.thirst = 0.6, lasts = '5m', anywhere = true }
        actions.lie_down = { satisfies.energy = 0.6, lasts = '8h', anywhere = true }
        characters.cow = { needs = ['thirst', 'energy'], actions = ['drink', 'lie_down'] }
        objects.four_poster.offers = 'sleep'
        place = [{ object = 'four_poster', at = [30, 0], owner = 'nobles' }]
        spawn = [{ character = 'adult', at = [50, 0], groups = 'nobles' }, { character = 'cow' }]";
    let spells = live(&mut world_of(&[OFFICE, castle]), 26.0);
    assert_eq!(targets("sleep", &spells), ["four_poster"]);
    let nights = spells_of("lie_down", &spells);
    assert!(nights.len() == 1 && nights[0].is_done, "{nights:#?}");
}

#[test]
fn a_secondary_need_that_cannot_be_met_levels_off_unless_it_has_a_danger() {
    let oddities = |keys| {
        let need = format!("needs.curiosity = {{ tier = 'secondary', fills_in = '6h', {keys} }}");
        let mut world = world_of(&[OFFICE, &need, &staff("clerk", "")]);
        world.watch_for_oddities();
        live(&mut world, 12.0);
        world.oddities().unwrap().len()
    };
    assert_eq!(["", "danger = 0.75"].map(oddities), [0, 1]);
}

#[test]
fn a_far_pastime_does_not_come_due_before_the_one_at_home() {
    let museum = "actions.look = { satisfies.fun = 0.1, lasts = '15m', costs.coins = 1 }
        objects.museum.offers = 'look'
        place = [{ object = 'museum', at = [50, 90] }]
        spawn = [{ character = 'adult', at = [50, 0], stock.coins = 50 }]";
    let spells = live(&mut world_of(&[OFFICE, museum]), 14.0);
    assert!(spells_of("look", &spells).len() < spells_of("play", &spells).len(), "{spells:#?}");
}

#[test]
fn an_action_with_no_appeal_is_done_in_a_gathering() {
    let tour = "actions.listen = { satisfies.fun = 0.15, lasts = '10m', appeal = 0 }
        objects.exhibit.offers = 'listen'
        place = [{ object = 'exhibit', at = [40, 0] }]
        gatherings.tour = { time = '10:00', at = 'exhibit', parts.adult = {}, stages.talk.do = 'listen' }
        spawn = [{ character = 'adult', at = [50, 0] }]";
    let talks = spells_of("listen", &live(&mut world_of(&[OFFICE, tour]), 3.0));
    assert!(talks.len() == 1 && talks[0].is_done, "{talks:#?}");
}

#[test]
fn any_number_fill_one_tray_from_afar_until_it_is_taken_away() {
    let mut world = world_of(&["actions.write = { score = 1, lasts = '1h', with.tray.visit = false, on_done = 'tray.pages += 1' }
        objects = { desk = { offers = 'write', slots = 3 }, tray.stock.pages = 0 }
        characters.reporter = {}
        place = [{ object = 'desk' }, { object = 'tray', name = 'in tray', at = [9, 0] }]
        spawn = [{ character = 'reporter', count = 3 }]"]);
    assert_eq!(spells_of("write", &live(&mut world, 0.1)).len(), 3);
    let (save, options) = (world.save().unwrap(), Options::default());
    let mut world = World::load(world.scenario(), &save, &options).unwrap().0;
    world.remove_object(world.object_named("in tray").unwrap()).unwrap();
    assert!(world.agents().all(|it| world.intent(it).unwrap().is_none()));
}

#[test]
fn a_fisher_does_not_put_to_sea_in_the_last_minutes_of_the_market() {
    let mut world = world_of(&["actions.fish = { lasts = '1h', gives.cod = 1, anywhere = true }
        actions.sell = { lasts = '10m', costs.cod = 1, anywhere = true }
        schedules.market.day = { from = '08:00', to = '10:30', does = 'sell' }
        characters.fisher.schedule = 'market'
        spawn = [{ character = 'fisher' }]"]);
    let trips = spells_of("fish", &live(&mut world, 3.0));
    assert!(trips.len() == 2 && trips.iter().all(|it| it.is_done), "{trips:#?}");
}

#[test]
fn a_maid_who_has_a_bed_of_her_own_makes_them_all() {
    let mut world = world_of(&["include = 'human'
        clock.speed = 20
        links.bed = {}
        actions.make.lasts = '10m'
        objects.bed.offers = ['sleep', 'make']
        roles.maid.actions.make = 0.6
        place = [{ object = 'bed', name = 'cot' }, { object = 'bed', at = [5, 0] }, { object = 'bed', at = [9, 0] }]
        characters.maid = { extends = 'adult', roles = 'maid' }
        spawn = [{ character = 'maid', links.bed = 'cot' }]"]);
    let made = spells_of("make", &live(&mut world, 2.0));
    assert_eq!(BTreeSet::from_iter(made.iter().map(|it| &it.target)).len(), 3, "{made:?}");
}

#[test]
fn an_early_relief_waits_by_the_post_and_that_is_no_oddity() {
    let mut game = support::Game::new(&["clock = { speed = 20, start = '13:00' }
        actions.guard = {}
        objects.pool.slots.side = { offers = 'guard', offset = [0, -4] }
        roles.lifeguard.actions.guard = 0.8
        schedules.early.shift = { from = '08:00', to = '14:00', at = 'pool', role = 'lifeguard' }
        schedules.late.shift = { from = '14:00', to = '20:00', at = 'pool', role = 'lifeguard', early = '40m' }
        characters.guard = {}
        place = [{ object = 'pool' }]
        spawn = [
            { character = 'guard', schedule = 'early' },
            { character = 'guard', name = 'Luis', schedule = 'late', at = [0, 20] },
        ]"]);
    game.world.watch_for_oddities();
    game.run(177.0);
    let place = game.location(game.agent("Luis")).position;
    assert!(place.y < -2.0, "{place:?}");
    assert_eq!(game.world.oddities().unwrap().len(), 0);
}
