//! What people do when no need and no schedule asks for anything.

use std::collections::BTreeSet;

use support::Game;

use crate::{Spell, live, spells_of, world_of};

const TOWN: &str = r#"
    include = "human"
    clock.speed = 20
    links.home = {}
    objects.house = { offers = ["sleep", "eat", "use_toilet", "wash", "play"], slots = 6 }
    place = [{ object = "house", name = "flat" }]"#;
const FAIR: &str = r#"
    actions.ride = { satisfies.fun = 0.4, lasts = "10m", when = "9am-9pm" }
    objects.carousel = { offers = "ride", slots = 8 }
    place = [{ object = "carousel", at = [60, 0] }]"#;
const ZOO: &str = r#"
    actions.watch = { satisfies.fun = 0.1, lasts = "15m" }
    objects.cage = { offers = "watch", slots = 8 }
    place = [{ object = "cage", at = [60, 0] }, { object = "cage", at = [70, 0] }, { object = "cage", at = [80, 0] }]"#;
const ADULT: &str = "spawn = [{ character = 'adult', links.home = 'flat' }]";

fn week(texts: &[&str]) -> Vec<Spell> {
    live(&mut world_of(texts), 7.0 * 24.0)
}

#[test]
fn a_visitor_sees_every_exhibit_in_one_outing() {
    let looks = spells_of("watch", &week(&[TOWN, ZOO, ADULT]));
    let first = looks.iter().take_while(|it| it.from < looks[0].from + 1.5);
    assert_eq!(BTreeSet::from_iter(first.map(|it| &it.target)).len(), 3);
}

#[test]
fn one_who_is_never_bored_still_goes_out_and_rides_to_the_end() {
    let content =
        "spawn = [{ character = 'adult', links.home = 'flat', start.fun = 0, rates.fun = 0 }]";
    let rides = spells_of("ride", &week(&[TOWN, FAIR, content]));
    assert!((5..=16).contains(&rides.len()), "{rides:?}");
    let mut done = rides.iter().filter(|it| it.is_done);
    assert!(done.all(|it| (60.0 * (it.to - it.from) - 10.0).abs() < 0.5), "{rides:?}");
}

#[test]
fn nobody_goes_out_for_a_haircut_that_is_not_due_or_to_play_at_a_school() {
    let places = "needs.hair = { fills_in = '720h', tier = 'secondary', start = 0 }
        actions = { haircut = { satisfies.hair = 0.5, lasts = '30m' }, learn = {} }
        objects = { barber.offers = 'haircut', school.offers = ['learn', 'play'] }
        schedules.pupil.day = { from = '09:00', to = '15:00', at = 'school', does = 'learn' }
        place = [{ object = 'barber', at = [40, 0] }, { object = 'school', at = [0, 40] }]";
    let spells = live(&mut world_of(&[TOWN, places, ADULT]), 4.0 * 24.0);
    let targets = BTreeSet::from_iter(spells.iter().map(|it| it.target.as_str()));
    assert!(!targets.contains("barber") && !targets.contains("school"), "{targets:?}");
}

#[test]
fn a_visitor_stays_about_after_the_ride() {
    let mut game = Game::new(&[TOWN, FAIR, ADULT]);
    let adult = game.agent("adult");
    game.run_until(|game| game.times_done(adult, "ride") == 1);
    game.run(15.0 * 60.0 / 20.0);
    assert!(game.location(adult).position.x > 50.0);
}

#[test]
fn a_small_child_goes_out_only_with_its_parent() {
    let family =
        "households = [{ homes = 'house', adults.count = 1, children = { count = 1, age = 5 } }]";
    let mut world = world_of(&[TOWN, FAIR, family]);
    let rides = spells_of("ride", &live(&mut world, 7.0 * 24.0));
    let child = world.describe(world.agents().last().unwrap().into()).unwrap();
    let (its, parents): (Vec<_>, Vec<_>) = rides.iter().partition(|it| it.agent == child);
    let is_with_parent =
        |ride: &&Spell| parents.iter().any(|it| (it.from - ride.from).abs() < 0.25);
    assert!(!its.is_empty() && its.iter().all(is_with_parent), "{rides:?}");
}

#[test]
fn the_bored_do_not_all_arrive_as_the_fair_opens() {
    let crowd = "include = 'human'
        clock.speed = 20
        spawn = [{ character = 'adult', count = 8, start.fun = 0.6, at = [50, 0] }]";
    let rides = spells_of("ride", &live(&mut world_of(&[crowd, FAIR]), 2.5));
    let early = rides.iter().filter(|it| it.from < 9.2).count();
    assert!(rides.len() >= 8 && early < 4, "{rides:?}");
}

#[test]
fn housemates_talk_although_they_are_not_lonely() {
    let pair =
        "spawn = [{ character = 'adult', count = 2, links.home = 'flat', rates.company = 0 }]";
    let chats = spells_of("chat", &live(&mut world_of(&[TOWN, pair]), 24.0)).len() / 2;
    assert!((4..=40).contains(&chats), "{chats}");
}

#[test]
fn nobody_reads_a_book_in_order_to_return_it() {
    let library = "actions.read = { satisfies.fun = 0.4, lasts = '1h', gives.book = 1 }
        actions.give_back = { score = 0.3, lasts = '2m', costs.book = 1 }
        objects.library.offers = ['read', 'give_back']
        place = [{ object = 'library', at = [5, 0] }]
        spawn = [{ character = 'adult', links.home = 'flat', start.fun = 0 }]";
    assert_eq!(spells_of("read", &live(&mut world_of(&[TOWN, library]), 2.0)).len(), 0);
}

#[test]
fn nobody_goes_to_the_zoo_in_the_night_or_plays_in_the_house_next_door() {
    let owl = "objects.cabin.offers = ['sleep', 'eat', 'use_toilet', 'wash']
        place = [{ object = 'cabin', at = [0, 10] }]
        spawn = [
            { character = 'adult', links.home = 'flat' },
            { character = 'adult', name = 'Owl', links.home = 'cabin', start.body_clock = 10 },
        ]";
    let mut spells = week(&[TOWN, ZOO, owl]);
    spells.retain(|it| it.agent == "Owl");
    let looks = spells_of("watch", &spells);
    assert!(!looks.is_empty() && looks.iter().all(|it| (6.0..22.5).contains(&(it.from % 24.0))));
    assert_eq!(spells_of("play", &spells).len(), 0);
}

#[test]
fn one_who_is_called_out_in_the_night_goes_back_to_bed() {
    let call = "actions.rescue.lasts = '1h'
        objects.boat.offers = 'rescue'
        place = [{ object = 'boat', at = [20, 0] }]
        gatherings.shout = { rank = 'order', at = 'boat', parts.crew = 'adult', stages.out.do = 'rescue' }
        events.mayday = { at = '03:00', then = 'start shout' }";
    let spells = live(&mut world_of(&[TOWN, call, ADULT]), 22.0);
    let back = spells_of("rescue", &spells)[0].to;
    assert!(spells_of("sleep", &spells).iter().any(|it| (back..back + 0.5).contains(&it.from)));
}

#[test]
fn a_visitor_buys_a_ticket_for_what_else_there_is_to_see() {
    let palms = "actions.buy = { lasts = '1m', gives.ticket = 1 }
        actions.see_palms = { satisfies.fun = 0.4, lasts = '30m', costs.ticket = 1 }
        objects = { kiosk.offers = 'buy', glasshouse.offers = 'see_palms' }
        place = [{ object = 'kiosk', at = [55, 0] }, { object = 'glasshouse', at = [90, 0] }]";
    let spells = week(&[TOWN, ZOO, palms, ADULT]);
    let [tickets, visits] = ["buy", "see_palms"].map(|it| spells_of(it, &spells).len());
    assert!(visits >= 4 && tickets <= visits + 1, "{tickets} tickets, {visits} visits");
}

#[test]
fn nobody_has_a_meal_only_for_the_fun_of_it() {
    let tea = "include = 'human'
        actions.tea = { satisfies = { hunger = 0.35, fun = 0.15 }, lasts = '25m', anywhere = true }
        spawn = [{ character = 'adult', start = { fun = 0.6, hunger = 0 }, rates.hunger = 0 }]";
    assert_eq!(spells_of("tea", &live(&mut world_of(&[tea]), 0.5)).len(), 0);
}

#[test]
fn beside_households_a_spawned_adult_is_of_age() {
    let game =
        Game::new(&[TOWN, "households = [{}]\nspawn = [{ character = 'adult', name = 'Bert' }]"]);
    assert!((25.0..=60.0).contains(&game.number(game.agent("Bert"), "age")));
}

#[test]
fn one_who_is_made_before_dawn_sleeps_until_the_morning() {
    let spells = live(&mut world_of(&[TOWN, ADULT, "clock.start = '04:00'"]), 6.0);
    assert!(spells[0].action == "sleep" && (5.5..9.0).contains(&spells[0].to), "{spells:?}");
}

#[test]
fn one_day_ticket_opens_every_exhibit() {
    let gate = "actions.buy = { lasts = '1m', gives.ticket = 1 }
        actions.watch = { overrides = true, when = '9am-5pm and ticket >= 1' }
        objects.kiosk.offers = 'buy'
        place = [{ object = 'kiosk', at = [55, 0] }]";
    let spells = week(&[TOWN, ZOO, gate, ADULT]);
    assert_eq!(spells_of("buy", &spells).len(), 1);
    assert!(spells_of("watch", &spells).len() >= 3);
}

#[test]
fn idlers_who_dislike_each_other_do_not_stroll_over_to_quarrel() {
    let pair = "relationships.liking = { overrides = true, start = -0.3 }
        spawn = [{ character = 'adult', count = 2, links.home = 'flat', rates.company = 0, start = { company = 0, kind = -0.9 } }]";
    let spells = live(&mut world_of(&[TOWN, pair]), 24.0);
    assert_eq!(spells_of("insult", &spells).len() + spells_of("leave", &spells).len(), 0);
}

const CAFE: &str = "objects.hut = { offers = ['cocoa', 'rinse'], slots = 4 }
    place = [{ object = 'hut', at = [10, 40] }]";

#[test]
fn a_cup_is_drunk_before_it_is_rinsed() {
    let cup = "actions.cocoa = { satisfies.fun = 0.2, lasts = '20m', gives.cup = 1 }
        actions.rinse = { score = 0.4, lasts = '3m', costs.cup = 1 }";
    let spells = week(&[TOWN, CAFE, cup, ADULT]);
    let (cups, rinses) = (spells_of("cocoa", &spells), spells_of("rinse", &spells));
    assert!(!rinses.is_empty() && cups.iter().all(|it| it.to - it.from > 0.1), "{cups:?}");
}

#[test]
fn a_pastime_that_is_broken_off_at_once_is_not_begun_again_and_again() {
    let spill = "numbers.spilt.start = 0
        actions.cocoa = { satisfies.fun = 0.2, lasts = '20m', on_start = 'spilt = 1' }
        actions.rinse = { score = 0.6, lasts = '3m', when = 'spilt > 0', on_done = 'spilt = 0' }";
    let content =
        "spawn = [{ character = 'adult', links.home = 'flat', start.fun = 0, rates.fun = 0 }]";
    let cups = spells_of("cocoa", &week(&[TOWN, CAFE, spill, content]));
    assert!((1..=21).contains(&cups.len()), "{}", cups.len());
}

#[test]
fn a_keen_eye_takes_nobody_across_the_park_for_a_chat() {
    let chats = |metres: u32| {
        let park = format!(
            "include = 'human'
            clock.speed = 30
            characters.ranger = {{ extends = 'adult', sight = 80, start.company = 0.6 }}
            spawn = [{{ character = 'ranger' }}, {{ character = 'ranger', at = [{metres}, 0] }}]"
        );
        spells_of("chat", &live(&mut world_of(&[&park]), 1.0)).len()
    };
    assert!(chats(9) > 0 && chats(45) == 0);
}

#[test]
fn coffee_machines_are_not_toured_like_exhibits() {
    let coffee = "needs.caffeine = { fills_in = '8h', tier = 'secondary' }
        actions.sip = { satisfies.caffeine = 0.4, lasts = '5m' }
        objects.machine.offers = 'sip'
        place = [{ object = 'machine', at = [40, 0] }, { object = 'machine', at = [60, 0] }]";
    let cups = spells_of("sip", &week(&[TOWN, coffee, ADULT]));
    assert!(cups.len() > 7 && cups.windows(2).all(|it| it[1].from - it[0].to > 0.75), "{cups:?}");
}

#[test]
fn nobody_has_a_coffee_late_in_a_free_evening() {
    let coffee =
        "actions.sip = { satisfies.energy = 0.05, lasts = '10m', threshold = 0.1, cooldown = '4h' }
        objects.machine.offers = 'sip'
        place = [{ object = 'machine', at = [3, 0] }]
        spawn = [{ character = 'adult', links.home = 'flat', start.body_clock = 0 }]";
    let cups = spells_of("sip", &week(&[TOWN, coffee]));
    assert!(
        cups.len() >= 7 && cups.iter().all(|it| (6.0..21.05).contains(&(it.from % 24.0))),
        "{cups:?}"
    );
}

#[test]
fn a_wish_for_coffee_sends_nobody_to_bed_early() {
    let coffee = "actions.sip = { satisfies.energy = 0.05, lasts = '10m', threshold = 0.05, when = '8pm-9pm' }
        objects.machine.offers = 'sip'
        place = [{ object = 'machine', at = [50, 0] }]
        spawn = [{ character = 'adult', links.home = 'flat', start.body_clock = 0 }]";
    let nights = spells_of("sleep", &week(&[TOWN, coffee]));
    assert!(nights.iter().all(|it| !(6.0..21.5).contains(&(it.from % 24.0))), "{nights:?}");
}
