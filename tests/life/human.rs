//! `include = "human"` gives a believable day, with no tuning.

use conatus::*;

use crate::{Spell, live, spells_of, world_of};

fn home(speed: u32, [adults, children, metres]: [u32; 3], start: &str) -> World {
    let beds = String::from_iter(
        (0..adults + children).map(|at| format!("{{ object = 'bed', at = [-{at}, 0] }},")),
    );
    let spawns = [("adult", adults), ("child", children)].into_iter().filter(|spawn| spawn.1 > 0);
    let spawns = String::from_iter(
        spawns.map(|(who, count)| format!("{{ character = '{who}', count = {count} }},")),
    );
    let bathrooms = (adults + children).div_ceil(4);
    world_of(&[&format!("include = 'human'
        clock = {{ speed = {speed}, start = '{start}' }}
        objects = {{ bed.offers = 'sleep', table.offers = 'eat', bathroom = {{ offers = ['use_toilet', 'wash'], slots = {bathrooms} }}, tv.offers = 'play' }}
        place = [{beds} {{ object = 'table', at = [{metres}, 0] }}, {{ object = 'bathroom', at = [0, {metres}] }}, {{ object = 'tv', at = [{metres}, {metres}] }}]
        spawn = [{spawns}]")])
}

fn hours(spell: &Spell) -> f64 {
    spell.to - spell.from
}

#[test]
fn people_sleep_through_and_eat_by_day_in_any_home_at_any_clock_speed() {
    let homes = [[1, 0, 4], [2, 2, 8], [4, 2, 15]];
    for (speed, size) in [1, 20, 60].into_iter().flat_map(|speed| homes.map(|size| (speed, size))) {
        let days = if speed == 1 { 2 } else { 10 };
        let mut world = home(speed, size, "08:00");
        world.watch_for_oddities();
        let spells = live(&mut world, 24.0 * f64::from(days) + 3.0);
        let (sleeps, meals) = (spells_of("sleep", &spells), spells_of("eat", &spells));
        let (nights, context) =
            ((days * (size[0] + size[1])) as usize, format!("{size:?} at {speed}"));
        let whole = sleeps.iter().filter(|sleep| (7.0..=9.0).contains(&hours(sleep))).count();
        assert!(sleeps.len() == nights && whole * 10 >= nights * 9, "{context}: {sleeps:#?}");
        assert!((2 * nights..=4 * nights).contains(&meals.len()), "{context}: {}", meals.len());
        assert!(meals.iter().all(|meal| !(1.0..5.0).contains(&(meal.from % 24.0))), "{context}");
        assert_eq!(world.oddities().unwrap(), [], "{context}");
    }
}

#[test]
fn people_differ_in_when_they_go_to_bed_and_children_go_first() {
    let sleeps = spells_of("sleep", &live(&mut home(20, [6, 3, 4], "08:00"), 24.0));
    let bedtimes = |who| {
        Vec::from_iter(sleeps.iter().filter(|it| it.agent.starts_with(who)).map(|it| it.from))
    };
    let [adults, children] = ["adult", "child"].map(bedtimes);
    let mean = |times: &[f64]| times.iter().sum::<f64>() / times.len() as f64;
    assert!(adults[5] - adults[0] > 0.75, "{adults:?}");
    assert!(mean(&children) + 0.5 < mean(&adults), "{adults:?} {children:?}");
}

#[test]
fn one_who_was_kept_up_sleeps_in_and_is_soon_back_in_step() {
    let mut world = home(60, [1, 0, 4], "08:00");
    let (adult, sleep) = (world.agents().next().unwrap(), world.scenario().find("sleep").unwrap());
    let usual = spells_of("sleep", &live(&mut world, 24.0))[0].clone();
    world.set_forbidden(adult, sleep, true).unwrap();
    live(&mut world, 19.0);
    world.set_forbidden(adult, sleep, false).unwrap();
    let sleeps = spells_of("sleep", &live(&mut world, 60.0));
    assert!(sleeps[0].to % 24.0 > 11.0 && hours(&sleeps[0]) > hours(&usual), "{sleeps:?}");
    // Undisturbed nights differ by half an hour, a game may put one off further, and the first is the earliest.
    assert!((sleeps[2].from % 24.0 - usual.from).abs() < 1.0, "{usual:?} {sleeps:?}");
}

#[test]
fn a_world_that_begins_at_night_begins_in_bed() {
    for start in ["23:00", "00:00", "03:00"] {
        let spells = live(&mut home(60, [2, 0, 4], start), 3.0);
        assert_eq!(
            (spells_of("sleep", &spells).len(), spells_of("eat", &spells).len()),
            (2, 0),
            "{start}"
        );
    }
}

const FLAT: &str = "include = 'human'
    clock.speed = 20
    objects.flat.offers = ['sleep', 'eat', 'use_toilet', 'wash', 'play']
    place = [{ object = 'flat' }]";

#[test]
fn a_need_that_a_scenario_adds_breaks_no_night_for_good() {
    let warmth = |rate| {
        format!(
            "needs.warmth.fills_in = '6h'
            actions.warm_up = {{ satisfies.warmth = 0.5, lasts = '10m', anywhere = true }}
            actions.sleep = {{ overrides = true, {rate} }}
            spawn = [{{ character = 'adult' }}]"
        )
    };
    let sleeps = |rate| spells_of("sleep", &live(&mut world_of(&[FLAT, &warmth(rate)]), 122.0));
    assert_eq!(sleeps("").len(), 5);

    let broken = sleeps("rates.warmth = 1");
    let at_night = |it: &Spell| !(9.0..21.0).contains(&(it.from % 24.0));
    assert!(broken.len() > 5 && broken.iter().all(at_night), "{broken:#?}");
    assert!(broken.iter().map(hours).sum::<f64>() > 5.0 * 6.0, "{broken:#?}");
}

#[test]
fn nobody_leaves_a_shift_to_play() {
    let baker = "actions.bake.anywhere = true
        schedules.baking.shift = { from = '09:00', to = '17:00', does = 'bake' }
        spawn = [{ character = 'adult', schedule = 'baking' }]";
    let plays = spells_of("play", &live(&mut world_of(&[FLAT, baker]), 96.0));
    let is_off_duty = |it: &Spell| !(9.0..16.99).contains(&(it.from % 24.0));
    assert!(plays.len() >= 4 && plays.iter().all(is_off_duty), "{plays:#?}");
}
