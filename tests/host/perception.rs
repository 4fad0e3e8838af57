//! The built-in sense, and what the game tells an agent instead.

use conatus::{EventKinds, Target, Vec3};

use crate::*;

const HIDDEN_TABLE: &str = "objects.table = { overrides = true, hidden = true }";

fn in_a_home_with_a_hidden_table(senses: &str) -> (Game, AgentHandle) {
    let tenant = format!("characters.tenant = {{ overrides = true, {senses} }}");
    with_keith(Game::hosted(&[HOME, HIDDEN_TABLE, &tenant]))
}

fn noticed(game: &Game) -> Vec<Target> {
    game.told(EventKinds::NOTICED).map(|it| it.target).collect()
}

#[test]
fn a_hidden_object_is_used_once_it_has_been_in_sight_and_is_then_remembered() {
    let (mut game, keith) = in_a_home_with_a_hidden_table("sight = 5");
    game.run(5.0);
    assert_eq!(game.refusal(keith, "eat"), Some(Reason::Unknown));
    for x in [3.0, -30.0] {
        game.world.set_position(keith, [x, 0.0, 0.0]).unwrap();
        game.run(1.0);
        assert_eq!(game.doing(keith), "eat");
    }
    assert_eq!(noticed(&game), [game.object("table").into()]);
}

#[test]
fn nothing_is_seen_outside_the_field_of_view() {
    let (mut game, keith) = in_a_home_with_a_hidden_table("field_of_view = 90");
    for (facing, doing) in
        [([-1.0, 0.0, 0.0], "nothing"), ([1.0, 0.0, 1.1], "nothing"), ([1.0, 0.0, 0.9], "eat")]
    {
        game.world.set_facing(keith, facing.into()).unwrap();
        game.run(1.0);
        assert_eq!(game.doing(keith), doing);
    }
}

#[test]
fn with_no_sight_an_agent_knows_only_what_the_game_tells_it() {
    let (mut game, keith) = in_a_home_with_a_hidden_table("sight = 0");
    game.world.set_position(keith, [6.0, 0.0, 0.0]).unwrap();
    for (known, doing) in [(false, "nothing"), (true, "eat"), (false, "nothing")] {
        game.world.set_known(keith, game.object("table"), known).unwrap();
        game.run(1.0);
        assert_eq!(game.doing(keith), doing);
    }
}

#[test]
fn a_danger_behind_the_back_is_noticed_only_from_within() {
    let (mut game, keith) = hosted_home(
        "dangers.fire = {}
         characters.tenant = { overrides = true, field_of_view = 90 }",
    );
    game.world.set_facing(keith, Vec3::new(1.0, 0.0, 0.0)).unwrap();
    game.add_danger("fire", [-5.0, 0.0, 0.0]);
    let close = game.add_danger("fire", [-2.0, 0.0, 0.0]);
    game.run(1.0);
    assert_eq!(noticed(&game), [close.into()]);
}
