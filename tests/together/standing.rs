//! What groups think of one another, and of agents.

use super::*;

const TOWN_GATE: &str = "
    groups = { guards = { standing.thieves = -0.5 }, thieves = {} }
    actions.enter = { score = 0.5, lasts = 2, when = 'standing(guards, self) >= 0' }
    actions.bribe = { lasts = 1, on_done = 'standing(target, self) += 0.6' }
    objects.gate = { offers = 'enter', slots = 2 }
    characters = { thief.groups = 'thieves', guard = { groups = 'guards', mindless = true } }
    place = [{ object = 'gate' }]
    spawn = [{ character = 'thief', name = 'Ada' }, { character = 'thief', name = 'Bo' }, { character = 'guard' }]";

fn standing(game: &Game, whose: impl Into<Party>) -> f32 {
    let standing = game.world.standing(game.group("guards").into(), whose.into()).unwrap();
    (standing * 100.0).round() / 100.0
}

#[test]
fn an_agent_has_the_standing_of_its_group_and_what_it_has_earned() {
    let mut game = Game::new(&[TOWN_GATE]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| game.agent(name));
    game.run(5.0);
    assert_eq!((standing(&game, ada), game.refusal(ada, "enter")), (-0.5, Some(Reason::Condition)));
    game.command(ada, "bribe", game.agent("guard"));
    game.wait_until_done(ada, "enter");
    assert_eq!([ada, bo].map(|it| standing(&game, it)), [0.1, -0.5]);

    game.world.set_standing(game.group("guards"), game.group("thieves").into(), 0.2).unwrap();
    game.wait_until_done(bo, "enter");
    reload_from_a_save(&mut game);
    assert_eq!([ada, bo].map(|it| standing(&game, it)), [0.8, 0.2]);
}

#[test]
fn a_standing_out_of_range_is_refused() {
    let mut game = Game::new(&[TOWN_GATE]);
    let refusal = game.world.set_standing(game.group("guards"), game.agent("Ada").into(), 2.0);
    assert_eq!(refusal.unwrap_err().kind(), ErrorKind::InvalidArgument);
}
