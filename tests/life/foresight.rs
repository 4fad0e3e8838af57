//! An action is weighed over its whole length.

use conatus::*;
use support::*;

use crate::{HOUR, live, spells_of, world_of};

const ADA: &str = "spawn = [{ character = 'person', name = 'Ada' }]";

fn refusal(world: &World, action: &str) -> Option<Reason> {
    let explanation = world.explain(world.agent_named("Ada").unwrap()).unwrap();
    let action = world.scenario().find(action).unwrap();
    explanation.refusals.iter().find(|it| it.action == action).map(|it| it.reason)
}

#[test]
fn nobody_sets_out_for_what_will_be_shut_on_arrival() {
    let from = |start: &str| {
        world_of(&[
            ADA,
            &format!(
                "clock = {{ start = '{start}', speed = 60 }}
            actions.browse = {{ score = 0.5, when = 'time between 09:00 and 17:00' }}
            objects.shop.offers = 'browse'
            characters.person.speed = 1
            place = [{{ object = 'shop', at = [30, 0] }}]"
            ),
        ])
    };
    assert_eq!(refusal(&from("16:40"), "browse"), Some(Reason::Closing));
    assert_eq!(spells_of("browse", &live(&mut from("16:20"), 1.0)).len(), 1);
}

const GATED: &str = "
    clock = { start = '15:00', speed = 60 }
    areas = { town = {}, fields = {} }
    portals.gate.when = 'time between 06:00 and 18:00'
    needs = { rest = { fills_in = '30h', start = 0.1 }, fun = { fills_in = '20h', start = 0.7 } }
    actions.sleep = { satisfies.rest = 0.5, lasts = '6h' }
    actions.fish = { satisfies.fun = 0.1, lasts = '1h', when = 'time between 06:00 and 18:00' }
    objects = { bed.offers = 'sleep', pond.offers = 'fish' }
    characters.person = {}
    place = [{ object = 'bed' }, { portal = 'gate', at = [5, 0], to_area = 'fields' }, { object = 'pond', area = 'fields', at = [25, 0] }]";

#[test]
fn one_who_is_outside_comes_in_before_the_gate_shuts() {
    let mut world = world_of(&[ADA, GATED]);
    let spells = live(&mut world, 12.0);
    let fishing = &spells_of("fish", &spells)[..];
    assert!(matches!(fishing, [only] if (17.4..17.75).contains(&only.to)), "{fishing:?}");
    assert_eq!(spells_of("sleep", &spells).len(), 1);
}

#[test]
fn one_whose_night_watch_is_outside_stays_out() {
    let watch = "schedules.watch.night = { from = '18:30', to = '05:00', at = 'fields' }
        characters.person = { overrides = true, schedule = 'watch' }";
    let mut world = world_of(&[ADA, GATED, watch]);
    live(&mut world, 4.0);
    let ada = world.agent(world.agent_named("Ada").unwrap()).unwrap();
    assert_eq!(ada.location.area, world.scenario().find("fields").unwrap());
}

const CLERK: &str = "
    clock.speed = 60
    needs.rest = { fills_in = '24h', start = 0.6 }
    actions.sleep = { satisfies.rest = 0.6, lasts = '8h' }
    actions.work = { lasts = '1h' }
    objects = { bed.offers = 'sleep', desk.offers = 'work' }
    roles.clerk.actions.work = 0.3
    schedules.day.work = { from = '13:00', to = '17:00', at = 'desk', role = 'clerk' }
    characters.person.schedule = 'day'
    place = [{ object = 'bed' }, { object = 'desk', at = [20, 0] }]";

#[test]
fn a_sleeper_gets_up_for_an_appointment_and_does_not_go_back_to_bed() {
    let spells = live(&mut world_of(&[ADA, CLERK]), 9.0);
    let (sleeps, work) = (spells_of("sleep", &spells), spells_of("work", &spells));
    assert!(matches!(&sleeps[..], [only] if (11.8..12.1).contains(&only.to)), "{sleeps:?}");
    assert!(work[0].from <= 13.0 && work.last().unwrap().to > 16.99, "{work:?}");
}

#[test]
fn what_cannot_end_before_an_appointment_is_not_begun() {
    let mut world = world_of(&[ADA, CLERK, "clock.start = '11:30'"]);
    assert!(live(&mut world, 0.1).is_empty());
    assert_eq!(refusal(&world, "sleep"), Some(Reason::Appointment));
}

#[test]
fn bread_is_laid_in_before_the_keeper_goes_home() {
    let mut world = world_of(&[CURFEW]);
    world.watch_for_oddities();
    let meals = spells_of("eat", &live(&mut world, 96.0));
    let after_hours =
        meals.iter().filter(|it| it.agent != "Cy" && !(8.0..17.0).contains(&(it.from % 24.0)));
    assert!(after_hours.count() >= 8, "{meals:#?}");
    assert_eq!(world.oddities().unwrap(), []);
}

#[test]
fn what_would_break_into_the_night_is_seen_to_first() {
    let text = "
        clock = { start = '22:00', speed = 60 }
        needs.rest = { fills_in = '24h', start = 0.6 }
        needs.bladder = { fills_in = '14h', start = 0.25 }
        actions.sleep = { satisfies.rest = 0.6, lasts = '8h' }
        actions.use_toilet = { satisfies.bladder = 1, lasts = '5m' }
        objects = { bed.offers = 'sleep', toilet.offers = 'use_toilet' }
        characters.person = {}
        place = [{ object = 'bed' }, { object = 'toilet', at = [4, 0] }]";
    let spells = live(&mut world_of(&[ADA, text]), 8.5);
    assert_eq!([&*spells[0].action, &spells[1].action], ["use_toilet", "sleep"]);
    assert!(spells[0].is_done && spells[1].is_done, "{spells:#?}");
}

#[test]
fn a_world_that_looks_ahead_lives_on_the_same_after_a_save_at_any_hour() {
    let (scenario, options) = (load(&[CURFEW]), Options::default());
    let mut world = World::new(&scenario, &options).unwrap();
    for _ in 0..30 {
        let (mut loaded, _) = World::load(&scenario, &world.save().unwrap(), &options).unwrap();
        for world in [&mut world, &mut loaded] {
            world.run_beats(world.beats_in(1.3 * HOUR)).unwrap();
        }
        assert_eq!(world.state_hash(), loaded.state_hash(), "at {}", world.time());
    }
}
