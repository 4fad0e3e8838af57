//! Seasons and dates, and what a line of a schedule can name.

use conatus::*;
use support::*;

use crate::{error_in, live, spells_of, world_of};

const ADA: &str = "clock.speed = 600\nspawn = [{ character = 'person', name = 'Ada' }]";

#[test]
fn the_year_goes_round_and_conditions_can_name_its_days() {
    let text = "
        clock = { seasons = { wet = 3, Dry = 2 }, season = 'dry', date = 2 }
        actions.feast = { score = 1, anywhere = true, when = 'season is wet and date == 2' }
        actions.haul = { score = 0.5, anywhere = true, when = 'season is not wet' }
        characters.person = {}";
    let mut world = world_of(&[ADA, text]);
    assert_eq!((world.season(), world.date()), ("dry", 2));
    let spells = live(&mut world, 8.0 * 24.0);
    let days = |action| {
        Vec::from_iter(spells_of(action, &spells).iter().map(|it| (it.from / 24.0) as u32))
    };
    assert_eq!((days("feast"), days("haul")), (vec![2, 7], vec![0, 4]));
    assert_eq!((world.season(), world.date()), ("wet", 3));
}

#[test]
fn a_date_or_season_that_there_is_not_is_refused_and_a_number_may_be_called_date() {
    assert!(error_in("clock.date = 29").contains("spring has only 28 days"));
    assert!(error_in("actions.a.when = 'season is wintre'").contains("did you mean `winter`"));
    assert!(error_in("actions.a.when = 'date > 28'").contains("never"));
    load(&["numbers = { date = {}, season = {} }\nactions.a.when = 'date > 28 and season == 2'"]);
}

const CHAPEL: &str = "
    actions.pray.lasts = '10m'
    objects.altar.offers = 'pray'
    characters.person = { schedule = 'day', speed = 50 }
    place = [{ object = 'altar', name = 'side altar', at = [5, 0, 0] }, { object = 'altar', name = 'high altar', at = [40, 0, 0] }]";

fn keeping(keys: &str) -> World {
    world_of(&[
        ADA,
        CHAPEL,
        &format!("schedules.day.mass = {{ from = '10:00', to = '11:00', {keys} }}"),
    ])
}

#[test]
fn a_line_can_name_an_action_and_an_object() {
    for (keys, altar) in
        [("does = 'pray'", "side altar"), ("does = 'pray', at = 'high altar'", "high altar")]
    {
        let spells = live(&mut keeping(keys), 4.0);
        assert!(spells.iter().all(|spell| (&*spell.action, &*spell.target) == ("pray", altar)));
        assert!(
            spells[0].from < 10.1 && (spells.last().unwrap().to - 11.0).abs() < 0.05,
            "{spells:?}"
        );
    }
}

#[test]
fn a_line_can_name_a_point_or_a_kind_of_object() {
    for (keys, x) in [("at = [-30, 0, 0]", -30.0), ("at = 'altar'", 5.0)] {
        let mut world = keeping(&format!("{keys}, early = '10m'"));
        world.set_position(world.agent_named("Ada").unwrap(), [-100.0, 0.0, 0.0]).unwrap();
        live(&mut world, 2.1);
        let here = world.agent(world.agent_named("Ada").unwrap()).unwrap().location;
        assert!((here.position.x - x).abs() < 0.1, "{keys}: {here:?}");
    }
}

#[test]
fn a_kind_of_object_means_the_nearest_one() {
    let mut world = keeping("at = 'altar', early = '10m'");
    let (ada, altar) = (world.agent_named("Ada").unwrap(), world.scenario().find("altar").unwrap());
    world.place(&NewObject::new(altar, [-80.0, 0.0, 0.0])).unwrap();
    world.set_position(ada, [-100.0, 0.0, 0.0]).unwrap();
    live(&mut world, 2.1);
    assert!((world.agent(ada).unwrap().location.position.x + 80.0).abs() < 1.0);
}

#[test]
fn a_kind_of_object_means_the_one_behind_the_nearest_door() {
    let village = "areas = { street = {}, east = {}, west = {} }
        portals.door = {}
        actions.pray.lasts = '10m'
        objects.altar.offers = 'pray'
        characters.person = { schedule = 'day', speed = 50 }
        schedules.day.mass = { from = '10:00', to = '11:00', at = 'altar', early = '10m' }
        place = [
            { portal = 'door', at = [90, 0, 0], to = [0, 0, 0], to_area = 'east' },
            { portal = 'door', at = [-20, 0, 0], to = [0, 0, 0], to_area = 'west' },
            { object = 'altar', area = 'east', at = [8, 0, 0] },
            { object = 'altar', area = 'west', at = [8, 0, 0] },
        ]";
    let mut world = world_of(&[ADA, village]);
    live(&mut world, 2.1);
    let here = world.agent(world.agent_named("Ada").unwrap()).unwrap().location;
    assert_eq!(here.area, world.scenario().find("west").unwrap());
}

#[test]
fn an_object_that_a_line_misnames_is_refused_with_the_nearest() {
    let text = format!("{CHAPEL}\nschedules.day.mass.at = 'high alter'");
    assert!(error_in(&text).contains("did you mean `high altar`"), "{}", error_in(&text));
}
