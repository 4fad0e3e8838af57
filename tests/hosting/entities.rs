//! The game's entities join, leave, and find their things again.

use EntityOutcome::*;

use crate::*;

const YARD: &str = r#"
    needs.hunger.fills_in = "1h"
    actions.eat = { satisfies = { hunger = 0.5 }, lasts = "5m" }
    objects = { table.offers = "eat", chair = {} }
    portals.gate = {}
    dangers.fire = {}
    characters.person = {}
    spawn = [{ character = "person", name = "Nell", at = [5, 5] }]
"#;

fn yard() -> World {
    Game::new(&[YARD]).world
}

fn spawned(category: Category, kind: &str) -> NewEntity {
    let mut new = NewEntity::new(category, kind);
    (new.may_be_copy, new.body) = (true, Body::Simulated);
    new
}

fn placed(category: Category, kind: &str, key: &str, x: f32) -> NewEntity {
    let mut new = spawned(category, kind);
    (new.key, new.is_placed, new.position) = (key.into(), true, flat(x, 0.0));
    new
}

fn chair(x: f32) -> NewEntity {
    placed(Category::ObjectKind, "chair", "chair", x)
}

fn join(world: &mut World, entity: u64, new: &NewEntity) -> EntityOutcome {
    world.join(entity, new).unwrap().outcome
}

fn load_into(world: &mut World, save: &[u8]) -> Vec<(u64, EntityOutcome)> {
    let mut loaded = World::load(world.scenario(), save, &Options::default()).unwrap().0;
    loaded.rejoin(world.take_entities()).unwrap();
    *world = loaded;
    news(world)
}

fn news(world: &mut World) -> Vec<(u64, EntityOutcome)> {
    world.update_entities().iter().map(|it| (it.entity, it.outcome)).collect()
}

fn x_of(world: &World, entity: u64) -> f32 {
    world.thing_info(world.thing_of(entity).unwrap()).unwrap().location.position.x
}

#[test]
fn what_leaves_with_its_level_is_found_again_and_what_was_removed_stays_away() {
    let world = &mut yard();
    let table = placed(Category::ObjectKind, "table", "table", 2.0);
    assert_eq!([join(world, 1, &chair(1.0)), join(world, 2, &table)], [Made, Made]);
    world.leave(1, true).unwrap();
    world.leave(2, false).unwrap();
    load_into(world, &world.save().unwrap());
    assert_eq!([join(world, 3, &chair(1.0)), join(world, 4, &table)], [Found, Removed]);
    assert_eq!(world.objects().count(), 1);

    let mut revived = table;
    revived.revives = true;
    assert_eq!(join(world, 4, &revived), Made);
}

#[test]
fn a_copy_gets_a_fresh_key_and_never_takes_over_an_earlier_copy() {
    let world = &mut yard();
    for entity in 1..=3 {
        let mut new = chair(1.0);
        new.is_placed = entity == 1;
        assert_eq!(join(world, entity, &new), Made);
        if entity == 2 {
            world.leave(2, true).unwrap();
        }
    }
    assert_eq!(world.objects().count(), 3);

    let mut twin = chair(1.0);
    twin.may_be_copy = false;
    assert_eq!(
        world.join(4, &twin).unwrap_err().message(),
        "a `chair` already has the key `chair`; give each entity a key of its own"
    );
}

#[test]
fn a_level_that_is_loaded_twice_at_once_finds_the_same_things_each_time() {
    let world = &mut yard();
    for outcome in [Made, Found, Found] {
        assert_eq!([join(world, 1, &chair(1.0)), join(world, 2, &chair(9.0))], [outcome; 2]);
        assert_eq!([x_of(world, 1), x_of(world, 2)], [1.0, 9.0]);
        [1, 2].iter().for_each(|entity| world.leave(*entity, true).unwrap());
    }
}

#[test]
fn a_copy_does_not_get_the_number_of_one_that_was_removed() {
    let world = &mut yard();
    assert_eq!([join(world, 1, &chair(1.0)), join(world, 2, &chair(5.0))], [Made; 2]);
    let Some(Bearer::Object(second)) = world.thing_of(2) else { panic!("it is an object") };
    world.remove_object(second).unwrap();
    assert_eq!(join(world, 3, &chair(9.0)), Made);

    (1..=3).for_each(|entity| world.leave(entity, true).unwrap());
    assert_eq!([4, 5, 6].map(|entity| join(world, entity, &chair(9.0))), [Found, Removed, Found]);
}

#[test]
fn a_made_up_key_that_another_kind_has_gives_way_to_a_fresh_one() {
    let world = &mut yard();
    for kind in ["chair", "table"] {
        let mut new = spawned(Category::ObjectKind, kind);
        new.key = "third child".into();
        assert_eq!(join(world, 1, &new), Made);
        world.leave(1, true).unwrap();
    }
}

#[test]
fn fresh_keys_are_the_same_in_every_run() {
    let hashes = [0, 1].map(|_| {
        let world = &mut yard();
        join(world, 1, &spawned(Category::Character, "person"));
        let nell = Bearer::Agent(world.agent_named("Nell").unwrap());
        join(world, 2, &NewEntity::on_demand(nell));
        world.state_hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn a_load_brings_back_what_was_removed_since_and_tells_of_what_it_lacks() {
    let world = &mut yard();
    join(world, 1, &chair(1.0));
    join(world, 2, &spawned(Category::DangerKind, "fire"));
    let before = world.save().unwrap();
    [1, 2].iter().for_each(|it| world.remove_thing(world.thing_of(*it).unwrap()).unwrap());
    assert_eq!(news(world), [(1, Removed), (2, Removed)]);
    let after = world.save().unwrap();
    join(world, 3, &spawned(Category::ObjectKind, "table"));

    assert_eq!(load_into(world, &before), [(1, Found), (2, Found), (3, Missing)]);
    world.leave(2, false).unwrap();
    world.leave(3, false).unwrap();
    assert_eq!(load_into(world, &after), [(1, Removed)]);
    assert_eq!(news(world), []);
}

#[test]
fn a_load_gives_the_same_hash_in_whatever_order_the_entities_joined() {
    let level = [
        placed(Category::Character, "person", "ann", 0.0),
        placed(Category::Character, "person", "bob", 9.0),
        placed(Category::ObjectKind, "table", "table", 4.0),
    ];
    let (first, second) = (&mut yard(), &mut yard());
    for (entity, new) in (1..).zip(&level) {
        join(first, entity, new);
    }
    for (entity, new) in (1..).zip(level.iter().rev()) {
        join(second, entity, new);
    }
    first.tick(40.0).unwrap();
    load_into(second, &first.save().unwrap());
    first.tick(40.0).unwrap();
    second.tick(40.0).unwrap();
    assert_eq!(first.state_hash(), second.state_hash());
    assert_eq!(x_of(first, 1), x_of(second, 3));
}

#[test]
fn an_agent_whose_body_is_not_there_after_a_load_lives_on_without_it() {
    let world = &mut yard();
    join(world, 1, &NewEntity::new(Category::Character, "person"));
    let Some(Bearer::Agent(agent)) = world.thing_of(1) else { panic!() };
    let other = &mut yard();
    load_into(other, &world.save().unwrap());
    assert_eq!(other.agent(agent).unwrap().body, Body::Simulated);
    assert!(!other.agent(other.agent_named("Nell").unwrap()).unwrap().detached);
}

#[test]
fn furniture_follows_a_patch_of_its_level_unless_play_has_moved_it() {
    let world = &mut yard();
    join(world, 1, &chair(1.0));
    let patched = &mut yard();
    join(patched, 1, &chair(7.0));
    load_into(patched, &world.save().unwrap());
    assert_eq!(x_of(patched, 1), 7.0);

    let Some(Bearer::Object(object)) = world.thing_of(1) else { panic!() };
    world.move_object(object, flat(3.0, 0.0).into(), Rotation::NONE).unwrap();
    // The second is as a component that is enabled again where it now stands.
    for x in [7.0, 3.0, 1.0] {
        world.leave(1, true).unwrap();
        join(world, 1, &chair(x));
        assert_eq!(x_of(world, 1), 3.0);
    }
}

#[test]
fn a_body_on_demand_gives_way_to_the_agents_own() {
    let world = &mut yard();
    let nell = Bearer::Agent(world.agent_named("Nell").unwrap());
    assert_eq!(join(world, 1, &NewEntity::on_demand(nell)), Found);
    let mut own = placed(Category::Character, "person", "nell", 1.0);
    own.name = "Nell".into();
    assert_eq!(world.join(2, &own).unwrap().thing, Some(nell));
    assert_eq!(news(world), [(1, Released)]);
    assert!(world.join(3, &NewEntity::on_demand(nell)).is_err());
    assert_eq!((world.agents().count(), world.entity_of(nell)), (1, Some(2)));
}

#[test]
fn an_entity_outlasts_a_patch_that_drops_its_kind() {
    let world = &mut yard();
    join(world, 1, &chair(1.0));
    let save = world.save().unwrap();
    world.reload(&load(&[&YARD.replace(", chair = {}", "")])).unwrap();
    assert_eq!(news(world), [(1, Removed)]);
    assert_eq!(load_into(world, &save), []);
    world.reload(&load(&[YARD])).unwrap();
    assert_eq!(news(world), [(1, Made)]);
    world.reload(&load(&[&YARD.replace("chair = {}", "stool.was = \"chair\"")])).unwrap();
    assert_eq!(load_into(world, &save), [(1, Found)]);
}

#[test]
fn a_key_that_a_save_has_for_another_kind_is_refused_with_the_reason() {
    let (world, other) = (&mut yard(), &mut yard());
    join(world, 1, &chair(1.0));
    join(other, 1, &placed(Category::ObjectKind, "table", "chair", 1.0));
    assert_eq!(load_into(world, &other.save().unwrap()), [(1, Refused)]);
    assert_eq!(
        world.entity_refusal(1),
        "the key `chair` belongs to a `table`, and this entity is of another kind; give it another key"
    );
}

#[test]
fn a_refused_join_changes_nothing() {
    let world = &mut yard();
    let before = world.save().unwrap();
    let faults: [fn(&mut NewEntity); 6] = [
        |it| it.kind = "chiar".into(),
        |it| it.area = "moon".into(),
        |it| it.position.x = f32::NAN,
        |it| it.key = "k".repeat(limits::KEY_BYTES + 1),
        |it| it.former_keys = vec![String::new(); limits::FORMER_KEYS + 1],
        |it| (it.category, it.kind) = (Category::Need, "hunger".into()),
    ];
    for fault in faults {
        let mut new = chair(1.0);
        fault(&mut new);
        assert!(world.join(1, &new).is_err(), "{new:?}");
    }
    assert!(world.join(0, &chair(1.0)).is_err());
    assert_eq!(world.save().unwrap(), before);
}

#[test]
fn a_moved_portal_keeps_its_key_its_entity_and_its_lock() {
    let world = &mut yard();
    let mut gate = placed(Category::PortalKind, "gate", "gate", 1.0);
    (gate.exit, gate.is_disabled) = (flat(9.0, 0.0), true);
    let Some(Bearer::Portal(old)) = world.join(1, &gate).unwrap().thing else { panic!() };
    let moved = world.move_portal(old, flat(2.0, 0.0).into(), gate.exit.into()).unwrap();
    assert_eq!([world.thing_of(1), world.find_by_text("gate")], [Some(Bearer::Portal(moved)); 2]);
    assert_eq!((world.portal(moved).unwrap().enabled, news(world)), (false, vec![]));
}

#[test]
fn a_recording_repeats_joins_and_leaves() {
    let world = &mut yard();
    world.start_recording(1).unwrap();
    join(world, 1, &placed(Category::Character, "person", "ann", 1.0));
    join(world, 2, &chair(1.0));
    world.tick(5.0).unwrap();
    world.leave(2, true).unwrap();
    join(world, 2, &chair(4.0));
    world.leave(1, false).unwrap();
    world.tick(5.0).unwrap();
    let mut replay = Replay::open(&world.recording().unwrap()).unwrap();
    replay.advance(u64::MAX).unwrap();
    assert_eq!(replay.world().state_hash(), world.state_hash());
}

#[test]
fn the_manual_s_chair_is_found_again() -> Result<()> {
    let scenario = Scenario::from_text("objects.chair = {}")?;
    let mut world = World::new(&scenario, &Options::default())?;
    let mut chair = NewEntity::new(Category::ObjectKind, "chair");
    (chair.key, chair.is_placed) = ("kitchen:chair".into(), true);
    assert_eq!(world.join(1, &chair)?.outcome, EntityOutcome::Made);

    let (mut loaded, _) = World::load(&scenario, &world.save()?, &Options::default())?;
    loaded.rejoin(world.take_entities())?;
    assert_eq!(loaded.update_entities()[0].outcome, EntityOutcome::Found);
    Ok(())
}

#[test]
fn bodies_that_are_made_within_a_wall_stand_apart_on_the_ground() {
    let world = &mut Game::new(&["characters.person = {}
        spawn = [{ character = 'person', at = [-1.5, 0, 5], count = 4 }]"])
    .world;
    let floor = [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [0.0, 9.0]].map(|[x, z]| Vec3::new(x, 0.0, z));
    world.set_polygons(AreaId::default(), 0, &[Polygon::new(floor.to_vec())]).unwrap();
    let mut places = Vec::<Vec3>::new();
    for (entity, agent) in (1..).zip(Vec::from_iter(world.agents())) {
        world.set_position(agent, [-1.5, 0.0, 5.0]).unwrap();
        join(world, entity, &NewEntity::on_demand(Bearer::Agent(agent)));
        let place = world.agent(agent).unwrap().location.position;
        assert!(place.x >= 0.0 && places.iter().all(|it| it.distance(place) > 0.6), "{place:?}");
        places.push(place);
    }
}

#[test]
fn each_copy_of_a_key_takes_the_lowest_number_that_is_free() {
    let world = &mut yard();
    let key_of_new = |world: &mut World, entity: u64| {
        let thing = world.join(entity, &chair(entity as f32)).unwrap().thing.unwrap();
        world.key_text(thing).unwrap().to_owned()
    };
    key_of_new(world, 1);
    for entity in 2..=1000 {
        assert_eq!(key_of_new(world, entity), format!("chair #{entity}"));
    }
    world.leave(7, true).unwrap();
    assert_eq!([1001, 1002].map(|it| key_of_new(world, it)), ["chair #7", "chair #1001"]);
    world.set_text_key(world.thing_of(9).unwrap(), "throne", true).unwrap();
    assert_eq!(key_of_new(world, 1003), "chair #9");
}

#[test]
fn a_key_or_a_path_that_is_too_long_is_past_a_limit() {
    let world = &mut yard();
    let thing = world.join(1, &chair(1.0)).unwrap().thing.unwrap();
    let Bearer::Object(object) = thing else { panic!() };
    let long = "k".repeat(limits::KEY_BYTES + 1);
    let refusals = [
        world.set_text_key(thing, &long, false),
        world.join(2, &placed(Category::ObjectKind, "chair", &long, 2.0)).map(drop),
        world.set_patrol_path(object, &vec![Vec3::ZERO; limits::SEATS + 1]),
    ];
    assert_eq!(refusals.map(|it| it.unwrap_err().kind()), [ErrorKind::Limit; 3]);
    let empty = world.set_text_key(thing, "", false);
    assert_eq!(empty.unwrap_err().kind(), ErrorKind::InvalidArgument);
}
