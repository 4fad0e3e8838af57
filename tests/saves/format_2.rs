//! Files of format 2, which every later release must open. They are never made again.
//!
//! Ada reads under a plan with a `finally`, and no event has been taken. Ben, who has key 1, has been
//! exported and removed. Cy has come back from elsewhere, and owns whatever comes to bear key 7.

use conatus::*;

use crate::{edited, lines};
use support::*;

const LIBRARY: &str = include_str!("format-2/library.conatus.toml");

fn opened(scenario: &Scenario) -> (World, Vec<Change>) {
    World::load(scenario, include_bytes!("format-2/library.save"), &Options::default()).unwrap()
}

#[test]
fn the_save_opens_with_its_waiting_events_and_ties() {
    let library = load(&[LIBRARY]);
    let (mut world, changes) = opened(&library);
    assert_eq!(changes, []);
    let amounts = world.take_events().filter_map(|event| match event.what {
        Happening::Handover(handover) => Some(handover.amount),
        _ => None,
    });
    assert_eq!(Vec::from_iter(amounts), [1.0]);

    let cart = NewObject::new(library.find("cart").unwrap(), [0.0; 3]);
    let (cart, _) = world.find_or_place(Key::from(7), &cart).unwrap();
    assert_eq!(world.object(cart).unwrap().owner, Some(world.agent_named("Cy").unwrap().into()));
}

#[test]
fn its_plan_tidies_up_under_a_scenario_that_has_lost_it() {
    let patched = edited(LIBRARY, &[("plans.study", "plans.cram"), ("finally = [", "# ")]);
    let (world, _) = opened(&patched);
    assert_eq!(world.number(None, patched.find("readers").unwrap()), Ok(0.0));
}

#[test]
fn the_exported_agent_takes_his_old_place_and_says_elsewhere_what_he_lacks() {
    let (library, bytes) = (load(&[LIBRARY]), include_bytes!("format-2/ben.agent"));
    let (mut world, _) = opened(&library);
    let (ben, changes) = world.import_agent(bytes, [0.0; 3]).unwrap();
    let (ada, cart) = (world.agent_named("Ada").unwrap(), world.object_named("cart").unwrap());
    assert_eq!((changes, world.object(cart).unwrap().owner), (vec![], Some(ben.into())));
    assert_eq!(world.link(ben, library.find("spouse").unwrap()), Ok(Some(ada.into())));
    assert_eq!(world.trust(ben, ada), Ok(Trust::High));
    assert_eq!(world.relationship(ben, ada, library.find("liking").unwrap()), Ok(0.5));
    assert_eq!(world.knows(Some(ben), world.read_fact("Ada is my friend").unwrap()), Ok(true));

    let (_, changes) = Game::new(&[LIBRARY]).world.import_agent(bytes, [0.0; 3]).unwrap();
    assert_eq!(lines(&changes).len(), 4, "{changes:?}");
}

/// It begins with the save, and holds Ben's import and a skip.
#[test]
fn the_recording_plays_to_its_end() {
    let recording = bytes::from_release_zero(include_bytes!("format-2/library.recording"));
    let mut replay = Replay::open(&recording).unwrap();
    // Another version's hashes mean nothing, so it diverges at the first of them.
    assert_eq!(replay.advance(u64::MAX), Ok(ReplayStatus::Diverged { beat: 3900 }));
    let world = replay.world();
    let doings = world.agents().map(|agent| {
        let action = world.intent(agent).unwrap().map(|intent| intent.action);
        (world.agent(agent).unwrap().name, action.map(|id| world.scenario().name_of(id).unwrap()))
    });
    assert_eq!(Vec::from_iter(doings), [("Ada", Some("read")), ("Ben", None), ("Cy", None)]);
}
