//! Files of format 1, which every later release must open. They are never made again.
//!
//! No hash is pinned, since later releases hash more state.

use conatus::*;

use crate::OLD_TOWN;
use support::bytes::from_release_zero;
use support::*;

fn assert_is_ada(world: &World, ada: AgentHandle) {
    let (town, info) = (world.scenario(), world.agent(ada).unwrap());
    assert_eq!((info.name, town.name_of(info.character)), ("Ada", Ok("clerk")));
    assert_eq!((info.key, info.body), (Some(Key::from(1)), Body::Hosted));
    assert_eq!(world.need(ada, town.find("thirst").unwrap()).unwrap().level, 0.625);
    assert_eq!(world.stock(ada, town.find("coins").unwrap()), Ok(41.0));
    let staff = world.groups().find(|group| group.1 == "staff").unwrap().0;
    assert_eq!(world.groups_of(ada).unwrap(), [staff]);
    let bed = world.object_named("Ada's bed").unwrap();
    assert_eq!(world.link(ada, town.find("home").unwrap()), Ok(Some(bed.into())));
}

#[test]
fn the_save_opens_with_all_that_was_under_way() {
    let (town, save) = (load(&[OLD_TOWN]), include_bytes!("format-1/town.save"));
    let (mut world, changes) = World::load(&town, save, &Options::default()).unwrap();
    assert_eq!((world.beat(), changes), (114, vec![]));
    let ada = world.agent_named("Ada").unwrap();
    assert_is_ada(&world, ada);

    let name = |action: ActionId| town.name_of(action).unwrap();
    let intents: Vec<_> = world.agents().filter_map(|it| world.intent(it).unwrap()).collect();
    let doings: Vec<_> = intents.iter().map(|it| name(it.action)).collect();
    assert_eq!(doings, ["restock", "sip", "repair", "graze", "sip", "graze"]);
    assert_eq!(intents[0].carrying, world.object_named("crate 1").ok());
    assert_eq!(intents[0].portal, world.portal_named("door").ok());
    let commands = |world: &World| {
        world.commands(ada).unwrap().map(|it| name(it.1.action)).collect::<Vec<_>>()
    };
    assert_eq!(commands(&world), ["restock", "ring"]);

    let bed = world.object_named("Ada's bed").unwrap();
    assert_eq!(world.find(Key::from(2)), Some(bed.into()));
    assert_eq!(world.property(bed, town.find("quality").unwrap()), Ok(1.5));
    assert!(world.object_named("gate").is_err());
    assert_eq!(world.scenario().parameter("needs.rest.fills_in"), Ok(150.0));
    assert_eq!(
        (world.jobs().count(), world.dangers().count(), world.waypoints().count()),
        (2, 1, 4)
    );

    world.skip(60.0).unwrap();
    assert_eq!(commands(&world), [""; 0]);
    assert_nothing_stays_claimed(&mut world);
}

#[test]
fn the_exported_agent_arrives_whole() {
    let mut game = Game::new(&[OLD_TOWN]);
    game.world.set_key(game.object("Ada's bed"), Key::from(2)).unwrap();
    let bytes = include_bytes!("format-1/ada.agent");
    let (ada, changes) = game.world.import_agent(bytes, [0.0; 3]).unwrap();
    assert_eq!(crate::lines(&changes), ["dropped the agent's commands"]);
    assert_is_ada(&game.world, ada);
}

/// It holds a meddling host's calls, and then a setting, an import, a skip, a reload and a spawn.
#[test]
fn the_recording_plays_to_its_end() {
    let recording = from_release_zero(include_bytes!("format-1/town.recording"));
    let mut replay = Replay::open(&recording).unwrap();
    assert_is_ada(replay.world(), replay.world().agent_named("Ada").unwrap());
    // Another version's hashes mean nothing, so it diverges at the first of them.
    assert!(matches!(replay.advance(u64::MAX), Ok(ReplayStatus::Diverged { .. })));

    let world = replay.world();
    assert_eq!((world.beat(), world.agents().count()), (31_803, 20));
    assert!(world.scenario().find::<NeedId>("fun").is_ok());
    assert_eq!(world.scenario().parameter("needs.rest.fills_in"), Ok(30.0));
    let last = world.agent(world.agent_named("Last").unwrap()).unwrap();
    assert_eq!(last.location, [3.0, 0.0, 4.0].into());
}

#[test]
fn the_learnt_policy_is_followed() {
    assert_policy_leads_right(include_bytes!("format-1/ledge.policy"));
}

pub fn assert_policy_leads_right(policy: &[u8]) {
    let mut game = Game::hosted(&[include_str!("format-1/ledge.conatus.toml")]);
    game.world.set_policy(policy).unwrap();
    game.run(1.0);
    let step = game.intent(game.agent("Ada")).step.unwrap();
    assert_eq!(game.world.scenario().name_of(step), Ok("right"));
}
