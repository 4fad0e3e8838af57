//! Finding a target among thousands.

use conatus::*;

use crate::support::*;

const ORCHARD: &str = r#"
    needs.hunger = { start = 0.8 }
    actions.eat = { satisfies = { hunger = 0.5 }, uses = { fruit = 1 } }
    objects.tree = { offers = "eat", stock.fruit = 9 }
    areas = { field = {}, garden = {} }
    portals.gate = {}
    links.own = {}
    characters.picker = {}
    spawn = [{ character = "picker", name = "Ada" }]
"#;

/// A thousand trees, each a metre farther off than the last.
fn orchard(text: &str) -> (Game, AgentHandle, Vec<ObjectHandle>) {
    let mut game = Game::new(&[text]);
    let trees = (0..1000).map(|at| game.place("tree", [5.0 + at as f32, 0.0, 0.0])).collect();
    let ada = game.agent("Ada");
    (game, ada, trees)
}

fn target(game: &mut Game, agent: AgentHandle) -> Target {
    game.wait_for(agent, "eat", Phase::Travel).target
}

#[test]
fn the_nearest_is_found_past_those_that_are_gone_empty_or_private() {
    let (mut game, ada, trees) = orchard(ORCHARD);
    let farmer = game.world.find_or_add_group("farmer").unwrap();
    for three in trees[..900].chunks(3) {
        game.world.remove_object(three[0]).unwrap();
        game.set_stock(three[1], "fruit", 0.0);
        game.world.set_owner(three[2], Some(farmer.into())).unwrap();
    }
    assert_eq!(target(&mut game, ada), trees[900].into());
}

#[test]
fn a_linked_object_is_found_however_many_are_nearer() {
    for condition in ["target is own", "target is own or hunger > 2"] {
        let text = ORCHARD.replace("uses =", &format!("when = '{condition}', uses ="));
        let (mut game, ada, trees) = orchard(&text);
        game.world.set_link(ada, game.id("own"), Some(Party::from(trees[999]).into())).unwrap();
        assert_eq!(target(&mut game, ada), trees[999].into());
    }
}

#[test]
fn in_another_area_the_nearest_to_the_way_in_is_found() {
    let mut game = Game::new(&[ORCHARD]);
    let garden = game.id("garden");
    let there = |x: f32| Location::new(garden, [x, 0.0, 0.0]);
    let trees = Vec::from_iter((0..100).map(|at| game.place("tree", there(3.0 * at as f32))));
    game.world.add_portal(game.id("gate"), Location::from([1.0, 0.0, 0.0]), there(241.0)).unwrap();
    let ada = game.agent("Ada");
    assert_eq!(target(&mut game, ada), trees[80].into());
}

#[test]
fn a_loaded_world_breaks_ties_among_many_objects_as_the_unbroken_one_does() {
    let text = ORCHARD
        .replace("uses =", "appeal = 'target.fruit', uses =")
        .replace("name = \"Ada\"", "count = 30");
    let mut game = Game::new(&[&text]);
    let trees = Vec::from_iter(
        (0..400).map(|at| game.place("tree", [(at % 5) as f32, 0.0, (at % 3) as f32])),
    );
    trees.iter().step_by(7).for_each(|tree| game.world.remove_object(*tree).unwrap());
    let mut copy =
        World::load(game.world.scenario(), &game.world.save().unwrap(), &Options::default())
            .unwrap()
            .0;
    [&mut copy, &mut game.world].into_iter().for_each(|world| world.tick(20.0).unwrap());
    assert_eq!(copy.state_hash(), game.world.state_hash());
}
