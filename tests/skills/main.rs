//! Tasks, methods, and both kinds of learning.

#[path = "../support/mod.rs"]
mod support;

mod doors;
mod language;
mod learning;
mod methods;
mod persistence;
mod thesis;

use conatus::{AgentHandle, EventKinds, Happening};
use support::Game;

impl Game {
    /// The methods that have fired, in order.
    fn methods(&self) -> Vec<&str> {
        let name = |event: &conatus::Event| match event.what {
            Happening::Method { method } => self.world.scenario().name_of(method).ok(),
            _ => None,
        };
        self.told(EventKinds::METHOD).filter_map(name).collect()
    }

    fn open_tasks(&self, agent: AgentHandle) -> Vec<&str> {
        let name = |task| self.world.scenario().name_of(task).unwrap();
        self.world.tasks(agent).unwrap().map(|it| it.task.map_or("reflex", name)).collect()
    }

    /// The step that the agent is playing, or "".
    fn step(&self, agent: AgentHandle) -> &str {
        let step = self.world.intent(agent).unwrap().and_then(|it| it.step);
        step.map_or("", |it| self.world.scenario().name_of(it).unwrap())
    }

    fn set_number(&mut self, agent: Option<AgentHandle>, number: &str, value: f64) {
        self.world.set_number(agent, self.id(number), value).unwrap();
    }
}
