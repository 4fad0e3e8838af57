//! Finding a target among thousands.

use conatus::*;
use support::*;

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
    for condition in ["target is own", "target is own or target.fruit > 99"] {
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

#[test]
fn any_number_that_are_taken_or_disabled_hide_no_free_one_even_after_a_load() {
    let crows = "characters.crow.mindless = true \n objects.tree = { overrides = true, queue = 0 }";
    let mut game = Game::new(&[ORCHARD, crows]);
    let count = limits::PASSED_OVER + 200;
    let spot = |at: usize| [5.0 + at as f32, 0.0, 0.0];
    let trees = Vec::from_iter((0..count).map(|at| game.place("tree", spot(at))));
    let ada = game.agent("Ada");
    game.world.set_paused(ada, true).unwrap();
    for (at, &tree) in trees[..count - 1].iter().enumerate() {
        if at % 2 == 0 {
            game.world.set_enabled(tree, false).unwrap();
        } else {
            let crow = game.world.spawn(&NewAgent::new(game.id("crow"), [0.0; 3])).unwrap();
            game.world.command(crow, Command::new(game.id("eat"), tree)).unwrap();
        }
    }
    game.world.run_beats(2).unwrap();
    game.world.set_paused(ada, false).unwrap();
    let save = game.world.save().unwrap();
    let mut copy = World::load(game.world.scenario(), &save, &Options::default()).unwrap().0;
    for world in [&mut copy, &mut game.world] {
        world.run_beats(1).unwrap();
        assert_eq!(world.intent(ada).unwrap().unwrap().target, trees[count - 1].into());
    }
}

#[test]
fn among_many_that_are_all_taken_one_joins_the_nearest_queue_or_says_why_not() {
    for queue in [0, 1] {
        let text = ORCHARD.replace("stock.fruit = 9", &format!("stock.fruit = 9, queue = {queue}"));
        let mut game = Game::new(&[&text.replace("name = \"Ada\"", "count = 40")]);
        let trees =
            Vec::from_iter((0..40).map(|at| game.place("tree", [50.0 + at as f32, 0.0, 0.0])));
        for (picker, tree) in Vec::from_iter(game.world.agents().zip(&trees)) {
            game.command(picker, "eat", *tree);
        }
        game.world.run_beats(30).unwrap();
        let late = game.world.spawn(&NewAgent::new(game.id("picker"), [0.0; 3])).unwrap();
        game.world.run_beats(30).unwrap();
        let target = game.world.intent(late).unwrap().map(|it| it.target);
        assert_eq!(target, (queue > 0).then_some(trees[0].into()));
        let refusals = game.world.explain(late).unwrap().refusals;
        assert_eq!(refusals.iter().any(|it| it.reason == Reason::Occupied), queue == 0);
    }
}

#[test]
fn however_far_the_source_nobody_sets_out_for_a_need_under_two_thirds_of_its_threshold() {
    // These levels are felt as 0.19 and 0.21, and the threshold is 0.3.
    for (level, sets_out) in [(0.24, false), (0.25, true)] {
        let mut game = Game::new(&[
            &ORCHARD.replace("start = 0.8", &format!("start = {level}, fills_in = '1h'"))
        ]);
        game.place("tree", [9000.0, 0.0, 0.0]);
        game.world.run_beats(1).unwrap();
        assert_eq!(game.world.intent(game.agent("Ada")).unwrap().is_some(), sets_out);
    }
}

#[test]
fn no_number_of_refusals_hides_a_target_that_will_do() {
    for key in ["when = 'target.fruit > 9'", "appeal = 'target.fruit - 9'"] {
        let mut game = Game::new(&[&ORCHARD.replace("uses =", &format!("{key}, uses ="))]);
        let count = limits::PASSED_OVER + 100;
        let trees = (0..count).map(|at| game.place("tree", [5.0 + at as f32, 0.0, 0.0]));
        let (ripe, ada) = (trees.max().unwrap(), game.agent("Ada"));
        game.set_stock(ripe, "fruit", 10.0);
        assert_eq!(target(&mut game, ada), ripe.into());
    }
}

#[test]
fn a_participant_that_the_action_refuses_gives_way_to_the_next() {
    for count in [2, 60] {
        let mut game = Game::new(&[
            ORCHARD,
            "actions.eat = { overrides = true, with.ladder.carry = true, when = 'ladder.rungs > 0' }
            objects.ladder.stock.rungs = 0
            place = [{ object = 'tree', at = [0, 0, 5] }]",
        ]);
        let ladders = (0..count).map(|at| game.place("ladder", [1.0 + at as f32, 0.0, 0.0]));
        let (sound, ada) = (ladders.max().unwrap(), game.agent("Ada"));
        game.set_stock(sound, "rungs", 5.0);
        game.run(0.5);
        assert_eq!(game.occupants(sound), [ada]);
    }
}

#[test]
fn among_many_agents_a_distant_one_is_found_if_none_near_will_do() {
    let mut game = Game::new(&["
        include = 'company'
        actions.visit = { score = 1, when = 'target.kind > 0' }
        characters = { monk = { mindless = true, offers = 'visit' }, pilgrim.needs = [] }
        spawn = [
            { character = 'pilgrim' },
            { character = 'monk', count = 40, start.kind = -1 },
            { character = 'monk', name = 'Abbot', at = [200, 0, 0], start.kind = 1 },
        ]"]);
    let intent = game.wait_for(game.agent("pilgrim"), "visit", Phase::Travel);
    assert_eq!(intent.target, game.agent("Abbot").into());
}

#[test]
fn a_variable_is_bound_past_the_things_that_do_not_fit() {
    let mut game = Game::new(&["
        actions.pick.lasts = '5s'
        objects.flower.stock.petals = 0
        plans.posy = { when = '?bloom is flower and ?bloom.petals > 0', do = 'pick', at = '?bloom' }
        characters.picker = {}
        spawn = [{ character = 'picker' }]"]);
    let flowers = (0..100).map(|at| game.place("flower", [2.0 + at as f32 / 20.0, 0.0, 0.0]));
    let open = flowers.max().unwrap();
    game.set_stock(open, "petals", 5.0);
    assert_eq!(game.wait_for(game.agent("picker"), "pick", Phase::Travel).target, open.into());
}

#[test]
fn a_role_finds_the_one_object_in_its_zone_among_many_nearer_outside() {
    let mut game = Game::new(&["
        actions.prune.lasts = '5s'
        objects.tree.offers = 'prune'
        zones.row = { from = [-2, 0, -100], to = [2, 0, 100] }
        roles.pruner.actions.prune = { base = 1, at = 'row' }
        characters.picker.roles = 'pruner'
        spawn = [{ character = 'picker' }]"]);
    (0..50).for_each(|at| _ = game.place("tree", [3.0 + at as f32, 0.0, 0.0]));
    let inside = game.place("tree", [0.0, 0.0, 90.0]);
    assert_eq!(game.wait_for(game.agent("picker"), "prune", Phase::Travel).target, inside.into());
}

#[test]
fn a_variable_is_bound_past_the_things_that_fit_but_cannot_be_used() {
    let mut game = Game::new(&["
        actions.sit.lasts = '5s'
        objects.chair.offers = 'sit'
        plans.rest = { when = '?seat is chair', do = 'sit', at = '?seat' }
        characters.guest = {}
        spawn = [{ character = 'guest' }]"]);
    let chairs =
        Vec::from_iter((0..70).map(|at| game.place("chair", [2.0 + at as f32 / 10.0, 0.0, 0.0])));
    chairs[..69].iter().for_each(|chair| game.world.set_enabled(*chair, false).unwrap());
    assert_eq!(game.wait_for(game.agent("guest"), "sit", Phase::Travel).target, chairs[69].into());
}
