//! One agent's life, watched and written down.

use conatus::{AgentHandle, Event, Happening, Id, Options, Outcome, World};

use crate::survey::{Tuning, scenario};

pub struct Life {
    pub world: World,
    pub agent: AgentHandle,
    events: Vec<Event>,
}

impl Life {
    /// The first agent's.
    pub fn new(text: &str, tuning: Tuning) -> Self {
        let world = World::new(&scenario(text, tuning), &Options::default()).unwrap();
        let agent = world.agents().next().unwrap();
        Self { world, agent, events: Vec::new() }
    }

    pub fn of(mut self, name: &str) -> Self {
        self.agent = self.world.agent_named(name).unwrap();
        self
    }

    pub fn after(mut self, seconds: f64) -> Self {
        self.world.tick(seconds).unwrap();
        self.events.extend(self.world.take_events());
        self
    }

    pub fn id<I: Id>(&self, name: &str) -> I {
        self.world.scenario().find(name).unwrap()
    }

    pub fn level(&self, need: &str) -> f32 {
        self.world.need(self.agent, self.id(need)).unwrap().level
    }

    /// What it set out to do, in order, each as `action at target`.
    pub fn chosen(&self) -> Vec<String> {
        self.deeds(|what| matches!(what, Happening::Chosen { .. }))
    }

    pub fn started(&self) -> Vec<String> {
        self.deeds(|what| what == Happening::Started)
    }

    pub fn ended(&self, how: Outcome) -> Vec<String> {
        self.deeds(|what| matches!(what, Happening::Ended { outcome, .. } if outcome == how))
    }

    fn deeds(&self, is_wanted: impl Fn(Happening) -> bool) -> Vec<String> {
        let deed = |event: &Event| {
            let action = self.world.scenario().name_of(event.action.unwrap()).unwrap();
            format!("{action} at {}", self.world.describe(event.target).unwrap())
        };
        let own = self.events.iter().filter(|it| it.agent == self.agent && is_wanted(it.what));
        own.map(deed).collect()
    }
}

#[track_caller]
pub fn assert_within(value: f64, range: impl std::ops::RangeBounds<f64> + std::fmt::Debug) {
    assert!(range.contains(&value), "{value} is not within {range:?}");
}
