//! Recipes for a population.

use conatus::*;
use support::{Game, load};

use crate::refusal_of;

fn village(count: u32, more: &str) -> String {
    let houses =
        Vec::from_iter((0..60).map(|at| format!("{{ object = 'house', at = [{}, 0] }}", 20 * at)));
    format!(
        "objects.house = {{}}
         characters = {{ farmer = {{}}, smith = {{}}, child = {{}} }}
         place = [{}]
         households = [{{ count = {count}, homes = 'house', adults.characters = {{ farmer = 3, smith = 1 }}{more} }}]",
        houses.join(", ")
    )
}

fn names(world: &World) -> Vec<String> {
    world.agents().map(|agent| world.describe(agent.into()).unwrap()).collect()
}

#[test]
fn households_have_names_ages_kin_homes_and_jobs() {
    let game = Game::new(&[&village(60, "")]);
    let (world, all) = (&game.world, names(&game.world));
    let link = |agent, name| world.link(agent, game.id(name)).unwrap();
    let age = |agent| world.number(Some(agent), game.id("age")).unwrap();
    let of = |kind| {
        world.agents().filter(|it| world.agent(*it).unwrap().character == game.id(kind)).count()
    };
    assert_eq!(std::collections::BTreeSet::from_iter(&all).len(), all.len());
    assert!(of("smith") > 10 && of("farmer") > 2 * of("smith") && of("child") > 40, "{all:?}");
    for agent in world.agents() {
        let Some(Party::Object(home)) = link(agent, "home") else { panic!("no home") };
        assert_eq!(world.object(home).unwrap().location, game.location(agent));
        if let Some(Party::Agent(partner)) = link(agent, "partner") {
            assert_eq!(
                (link(partner, "partner"), link(partner, "home")),
                (Some(agent.into()), Some(home.into()))
            );
        }
        if let Some(Party::Agent(parent)) = link(agent, "parent") {
            assert!(age(agent) < 18.0 && age(parent) >= age(agent) + 18.0);
        }
    }
}

#[test]
fn a_patch_that_adds_households_keeps_those_that_there_were() {
    let mut game = Game::new(&[&village(10, "")]);
    let (before, handles) = (names(&game.world), Vec::from_iter(game.world.agents()));
    game.world.reload(&load(&[&village(12, "")])).unwrap();
    assert!(names(&game.world).starts_with(&before) && game.world.agents().count() > before.len());
    assert!(handles.into_iter().all(|agent| game.world.agent(agent).is_ok()));
    assert_ne!(names(&Game::new(&[&village(10, ", seed = 1")]).world), before);
}

#[test]
fn too_few_homes_are_refused() {
    assert!(refusal_of(&village(61, "")).contains("only 60 placed `house` are free"));
}

#[test]
fn later_recipes_take_other_names_and_other_homes() {
    let recipes = "[[households]]\nhomes = 'house'\nadults.count = 1\n".repeat(500);
    let houses = "[[place]]\nobject = 'house'\n".repeat(500);
    let text = format!("objects.house = {{}}\ncharacters.adult = {{}}\n{houses}{recipes}");
    let game = Game::new(&[&text]);
    let home = |agent| format!("{:?}", game.world.link(agent, game.id("home")).unwrap());
    for all in [names(&game.world), game.world.agents().map(home).collect()] {
        assert_eq!(std::collections::BTreeSet::from_iter(all).len(), 500);
    }
    let one_more = refusal_of(&format!("{text}[[households]]\nhomes = 'house'"));
    assert!(one_more.contains("only 0 placed `house` are free"), "{one_more}");
}
