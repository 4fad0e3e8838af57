//! What a save is a save of: which handles and ids it knows, and which scenarios it opens under.

use conatus::*;

use crate::edited;
use support::*;

fn reopened(scenario: &Scenario, save: &[u8]) -> World {
    World::load(scenario, save, &Options::default()).unwrap().0
}

/// One of everything that a world gives a handle or an id for.
fn issue_one_of_each(world: &mut World) -> [u64; 9] {
    let town = world.scenario().clone();
    let (ada, here) = (world.agent_named("Ada").unwrap(), Location::default());
    let (repair, tap) = (town.find("repair").unwrap(), world.object_named("tap").unwrap());
    let newcomer = world.spawn(&NewAgent::new(town.find("clerk").unwrap(), here)).unwrap();
    world.set_trust(newcomer, ada, Trust::Blind).unwrap();
    [
        newcomer.bits(),
        world.place(&NewObject::new(town.find("bell").unwrap(), here)).unwrap().bits(),
        world.add_danger(Default::default(), here).unwrap().bits(),
        world.add_portal(Default::default(), here, here).unwrap().bits(),
        world.add_waypoint(here).unwrap().bits(),
        world.post_job(&NewJob::new(repair, tap)).unwrap().bits(),
        world.find_or_add_group(&format!("club {}", newcomer.index())).unwrap().bits(),
        world.command(ada, Command::new(repair, tap)).unwrap().0,
        world.order(ada, newcomer, repair, tap).unwrap().unwrap().0,
    ]
}

fn which_are_known(world: &World, bits: [u64; 9]) -> [bool; 9] {
    let ada = world.agent_named("Ada").unwrap();
    [
        world.agent(Handle::from_bits(bits[0])).is_ok(),
        world.object(Handle::from_bits(bits[1])).is_ok(),
        world.danger(Handle::from_bits(bits[2])).is_ok(),
        world.portal(Handle::from_bits(bits[3])).is_ok(),
        world.waypoint(Handle::from_bits(bits[4])).is_ok(),
        world.job(Handle::from_bits(bits[5])).is_ok(),
        world.groups().any(|(group, _)| group.bits() == bits[6]),
        world.commands(ada).unwrap().any(|(id, _)| id.0 == bits[7]),
        world.agents().flat_map(|it| world.orders(it).unwrap()).any(|order| order.id.0 == bits[8]),
    ]
}

#[test]
fn what_was_issued_after_a_save_never_names_anything_after_its_load() {
    let town = load(&[TOWN]);
    let mut world = World::new(&town, &Options::default()).unwrap();
    let (mut saved, mut abandoned) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        let save = world.save().unwrap();
        abandoned.push(issue_one_of_each(&mut world));
        let hash = world.state_hash();
        world = reopened(&town, &save);
        saved.push(issue_one_of_each(&mut world));
        assert_eq!(world.state_hash(), hash);
        world.reload(&town).unwrap();
        assert!(saved.iter().all(|bits| which_are_known(&world, *bits) == [true; 9]));
        assert!(abandoned.iter().all(|bits| which_are_known(&world, *bits) == [false; 9]));
    }
}

#[test]
fn a_recording_of_a_loaded_world_replays_calls_on_old_and_new_things() {
    let town = load(&[TOWN]);
    let mut world = World::new(&town, &Options::default()).unwrap();
    let old = issue_one_of_each(&mut world);
    let mut world = reopened(&town, &world.save().unwrap());
    world.start_recording(1).unwrap();
    for bits in [old, issue_one_of_each(&mut world)] {
        world.cancel_command(world.agent_named("Ada").unwrap(), CommandId(bits[7])).unwrap();
        world.cancel_order(Handle::from_bits(bits[0]), OrderId(bits[8])).unwrap();
        world.remove_object(Handle::from_bits(bits[1])).unwrap();
    }
    world.tick(1.0).unwrap();
    let mut replay = Replay::open(&world.recording().unwrap()).unwrap();
    assert_eq!(replay.advance(u64::MAX), Ok(ReplayStatus::Finished));
}

const FARM: &str = r#"
    needs = { hunger = {}, rest = {} }
    actions = { eat.satisfies.hunger = 1, sleep.satisfies.rest = 1 }
    objects = { trough.offers = "eat", straw.offers = "sleep", bed.offers = "sleep" }
    characters = { cow = {} }
    spawn = [{ character = "cow" }]
"#;

#[test]
fn a_save_or_a_world_is_not_given_to_another_scenario_unless_the_game_asks() {
    let same_needs = [("trough", "table"), ("straw", "sofa"), ("cow", "tenant")];
    for other in [load(&[""]), load(&["characters.cow = {}"]), edited(FARM, &same_needs)] {
        let mut world = Game::new(&[FARM]).world;
        let save = world.save().unwrap();
        let refusal = World::load(&other, &save, &Options::default()).err().unwrap();
        assert_eq!(refusal.kind(), ErrorKind::BadSave);
        assert!(refusal.message().contains("the object `trough`"), "{refusal}");
        assert_eq!(world.reload(&other), Err(refusal));
        assert!(world.save().unwrap() == save);

        let (_, changes) =
            World::load(&other, &save, &options(|it| it.any_scenario = true)).unwrap();
        assert!(crate::lines(&changes).contains(&"dropped the object `trough`".to_owned()));
    }
}

#[test]
fn a_patch_that_renames_everything_with_was_or_drops_the_only_character_is_no_other_scenario() {
    let renamed = load(&[r#"
        needs = { appetite.was = "hunger", sleepiness.was = "rest" }
        actions = { feed = { was = "eat", satisfies.appetite = 1 }, doze = { was = "sleep", satisfies.sleepiness = 1 } }
        objects = { manger = { was = "trough", offers = "feed" }, hay = { was = "straw", offers = "doze" } }
        characters.ox.was = "cow"
        spawn = [{ character = "ox" }]
    "#]);
    let mut world = Game::new(&[FARM]).world;
    let cow = world.agent_named("cow").unwrap();
    assert!(reopened(&renamed, &world.save().unwrap()).agent(cow).is_ok());
    assert!(world.reload(&edited(FARM, &[("cow", "goat")])).is_ok());
}
