//! Facts, goals, plans, trust, orders and messages.

mod beliefs;
mod language;
mod limits;
mod lounge;
mod messages;
mod orders;
mod persistence;
mod plans;
mod plenty;
mod trust;

use conatus::AgentHandle;
use support::Game;

/// Two people and the player, for each test to add its own facts and plans to.
const CAST: &str = r#"
    characters = { person = {}, player = { mindless = true } }
    spawn = [
        { character = "person", name = "Ada" },
        { character = "person", name = "Bo", at = [2, 0, 0] },
        { character = "player", name = "You", at = [0, 0, 2] },
    ]
"#;

/// The game, Ada and Bo.
#[track_caller]
fn play(text: &str) -> (Game, AgentHandle, AgentHandle) {
    let game = Game::new(&[CAST, text]);
    let (ada, bo) = (game.agent("Ada"), game.agent("Bo"));
    (game, ada, bo)
}
