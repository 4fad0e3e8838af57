//! Facts, goals, plans, trust, orders and messages.

#[path = "../support/mod.rs"]
mod support;

#[path = "../saves/bytes.rs"]
#[expect(dead_code, reason = "this suite damages no recording")]
mod bytes;

mod beliefs;
mod language;
mod limits;
mod lounge;
mod messages;
mod orders;
mod persistence;
mod plans;
mod trust;

use conatus::{AgentHandle, EventKinds, Fact, Happening, Trust};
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

impl Game {
    #[track_caller]
    fn fact(&self, text: &str) -> Fact {
        self.world.fact(text).unwrap()
    }

    #[track_caller]
    fn knows(&self, agent: AgentHandle, fact: &str) -> bool {
        self.world.knows(Some(agent), self.fact(fact)).unwrap()
    }

    #[track_caller]
    fn is_true(&self, fact: &str) -> bool {
        self.world.knows(None, self.fact(fact)).unwrap()
    }

    #[track_caller]
    fn believe(&mut self, agent: AgentHandle, fact: &str) {
        self.world.believe(agent, self.fact(fact), None).unwrap();
    }

    #[track_caller]
    fn set_fact(&mut self, fact: &str, holds: bool) {
        self.world.set_fact(self.fact(fact), holds).unwrap();
    }

    #[track_caller]
    fn set_goal(&mut self, agent: AgentHandle, goal: &str) {
        self.world.set_goal(agent, Some(self.fact(goal))).unwrap();
    }

    /// The player, whom the agent is set to trust this far.
    fn player_with(&mut self, agent: AgentHandle, level: Trust) -> AgentHandle {
        let player = self.agent("You");
        self.world.set_trust(agent, player, level).unwrap();
        player
    }

    fn number(&self, agent: AgentHandle, number: &str) -> f64 {
        self.world.number(Some(agent), self.id(number)).unwrap()
    }

    fn heard(&self, kinds: EventKinds) -> Vec<Happening> {
        self.told(kinds).map(|event| event.what).collect()
    }

    /// The actions that the agent has begun to perform, in order.
    fn deeds(&self, agent: AgentHandle) -> Vec<&str> {
        let own = self.told(EventKinds::STARTED).filter(|it| it.agent == agent);
        own.map(|it| self.world.scenario().name_of(it.action.unwrap()).unwrap()).collect()
    }
}
