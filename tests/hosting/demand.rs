//! Which things need bodies.

use crate::*;

const HOUSE: &str = r#"
    areas = { street = {}, house = {} }
    portals.door = {}
    actions.sleep.score = 0.5
    objects.bed.offers = "sleep"
    characters.person = {}
    spawn = [{ character = "person", name = "Ada" }]
    place = [{ portal = "door", at = [7, 0], to_area = "house" }, { object = "bed", area = "house" }]
"#;

fn changes(world: &mut World, loaded: &[u32], observers: &[Observer]) -> Vec<(Party, bool)> {
    let loaded = Vec::from_iter(loaded.iter().map(|area| AreaId::new(*area)));
    world
        .update_bodies(&loaded, observers)
        .unwrap()
        .iter()
        .map(|it| (it.thing, it.needs_body))
        .collect()
}

#[test]
fn bodies_follow_the_loaded_areas_and_the_agents_who_cross_them() {
    let world = &mut Game::new(&[HOUSE]).world;
    let (ada, bed) =
        (world.agent_named("Ada").unwrap().into(), world.object_named("bed").unwrap().into());
    assert_eq!(changes(world, &[0], &[]), [(ada, true)]);
    assert_eq!(changes(world, &[0], &[]), []);
    world.tick(10.0).unwrap();
    assert_eq!(changes(world, &[0], &[]), [(ada, false)]);
    assert_eq!(changes(world, &[1], &[]), [(bed, true), (ada, true)]);
    world.detach(ada).unwrap();
    world.remove_object(world.object_named("bed").unwrap()).unwrap();
    assert_eq!(changes(world, &[1], &[]), [(bed, false), (ada, true)]);
}

#[test]
fn a_body_at_the_edge_of_an_observers_radius_does_not_flicker() {
    let world = &mut Game::new(&[HOUSE]).world;
    let counts = [10.5, 9.5, 11.5, 9.5, 12.5]
        .map(|x| changes(world, &[], &[Observer::new(flat(x, 0.0), 10.0)]).len());
    assert_eq!(counts, [0, 1, 0, 0, 1]);
}

#[test]
fn a_skip_tells_once_of_where_each_agent_has_got_to() {
    let world = &mut Game::new(&[HOUSE]).world;
    world.set_events(EventKinds::AREA_CHANGED);
    world.skip(600.0).unwrap();
    let (mut loaded, _) =
        World::load(&world.scenario().clone(), &world.save().unwrap(), &Options::default())
            .unwrap();
    let told =
        loaded.take_events().map(|it| it.what).filter(|it| it.kind() == EventKinds::AREA_CHANGED);
    assert_eq!(
        Vec::from_iter(told),
        [Happening::AreaChanged { from: AreaId::new(0), to: AreaId::new(1) }]
    );
}
