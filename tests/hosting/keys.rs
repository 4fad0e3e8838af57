//! Keys that are made from text.

use crate::*;

const YARD: &str = r#"
    links.home = {}
    portals.gate = {}
    dangers.fire = {}
    objects.hut = {}
    characters.person = {}
    spawn = [{ character = "person" }]
    place = [{ object = "hut" }, { portal = "gate", to = [9, 0] }, { danger = "fire", at = [50, 0] }]
"#;

fn one_of_each(world: &World) -> [Bearer; 4] {
    [
        Bearer::Agent(world.agents().next().unwrap()),
        Bearer::Object(world.objects().next().unwrap()),
        Bearer::Danger(world.dangers().next().unwrap()),
        Bearer::Portal(world.portals().next().unwrap()),
    ]
}

fn saved_and_loaded(world: &World) -> World {
    World::load(world.scenario(), &world.save().unwrap(), &Options::default()).unwrap().0
}

#[test]
fn every_sort_of_thing_keeps_its_text_through_a_save() {
    let world = &mut Game::new(&[YARD]).world;
    let keyed =
        Vec::from_iter(one_of_each(world).into_iter().zip(["Åsa", "yard/hut", "火", "gate 1"]));
    keyed.iter().for_each(|(thing, text)| world.set_text_key(*thing, text, false).unwrap());
    let mut loaded = saved_and_loaded(world);
    for &(thing, text) in &keyed {
        assert_eq!(
            (loaded.find_by_text(text), loaded.key_text(thing).unwrap()),
            (Some(thing), text)
        );
    }
    assert!(loaded.find(Key::from_text("Åsa")).is_some());
    assert!(
        loaded
            .set_text_key(keyed[0].0, "火", false)
            .unwrap_err()
            .to_string()
            .contains("already bears")
    );
}

#[test]
fn only_a_placed_thing_is_remembered_as_removed() {
    let world = &mut Game::new(&[YARD]).world;
    let [_, hut, fire, _] = one_of_each(world);
    world.set_text_key(hut, "hut", true).unwrap();
    world.set_text_key(fire, "fire", false).unwrap();
    let before = saved_and_loaded(world);
    let (hut, fire) = (world.objects().next().unwrap(), world.dangers().next().unwrap());
    world.remove_object(hut).unwrap();
    world.remove_danger(fire).unwrap();
    let after = saved_and_loaded(world);
    assert_eq!(
        [before.was_removed("hut"), after.was_removed("hut"), after.was_removed("fire")],
        [false, true, false]
    );
    assert_eq!(after.find_by_text("fire"), None);
}

#[test]
fn a_key_of_the_games_own_making_gives_way_to_a_text_and_links_follow() {
    let world = &mut Game::new(&[YARD]).world;
    let (agent, hut) = (world.agents().next().unwrap(), world.objects().next().unwrap());
    let (home, old) = (world.scenario().find("home").unwrap(), Key::from(7));
    world.set_key(hut, old).unwrap();
    world.set_link(agent, home, Some(old.into())).unwrap();
    world.set_text_key(Bearer::Object(hut), "hut", false).unwrap();
    assert_eq!((world.find(old), world.link(agent, home).unwrap()), (None, Some(hut.into())));
}
