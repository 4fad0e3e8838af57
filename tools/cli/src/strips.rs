//! What each agent did when, gathered from events and cut into days.

use std::ops::Range;

use conatus::tooling::{is_idling, name_of_any};
use conatus::{ActionId, AgentHandle, Event, EventKinds, Happening, Phase, Scenario, World};
use indexmap::IndexMap;

pub const DAY: f64 = 86_400.0;
/// A shorter run would be lost in a strip of a whole day.
const SHORTEST_IN_DAYS: f64 = 12.0 * 3600.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Getting there, which includes any wait in a queue.
    Walking,
    Performing,
    Idling,
}

#[derive(Clone)]
pub struct Span {
    pub action: ActionId,
    pub stage: Stage,
    /// In game seconds since the world began. It ends at infinity while it goes on.
    pub times: Range<f64>,
}

#[derive(Default)]
struct Strip {
    /// Kept here, since the agent may leave the world.
    name: String,
    since: f64,
    spans: Vec<Span>,
    is_idling: bool,
}

pub struct Strips {
    scenario: Scenario,
    pub began: f64,
    strips: IndexMap<AgentHandle, Strip>,
}

/// One line of a strip.
pub struct Row {
    pub label: String,
    /// The times that its whole width stands for.
    pub times: Range<f64>,
}

impl Strip {
    fn begin(&mut self, action: ActionId, has_started: bool, time: f64) {
        self.end(time);
        let stage = match has_started {
            false => Stage::Walking,
            true if self.is_idling => Stage::Idling,
            true => Stage::Performing,
        };
        self.spans.pop_if(|last| last.times.is_empty());
        match self.spans.last_mut() {
            Some(last)
                if (last.action, last.stage) == (action, stage) && time - last.times.end < 2.0 =>
            {
                last.times.end = f64::INFINITY
            }
            _ => self.spans.push(Span { action, stage, times: time..f64::INFINITY }),
        }
    }

    fn end(&mut self, time: f64) {
        if let Some(last) = self.spans.last_mut() {
            last.times.end = last.times.end.min(time);
        }
    }
}

impl Strips {
    pub fn kinds() -> EventKinds {
        EventKinds::CHOSEN | EventKinds::STARTED | EventKinds::ENDED
    }

    pub fn new(world: &World, agents: impl IntoIterator<Item = AgentHandle>) -> Self {
        let (scenario, began) = (world.scenario().clone(), world.time());
        let mut strips = Self { scenario, began, strips: IndexMap::new() };
        for agent in agents {
            strips.admit(world, agent, began);
            if let Ok(Some(intent)) = world.intent(agent) {
                let strip = &mut strips.strips[&agent];
                strip.is_idling =
                    is_idling(world.scenario(), intent.action, intent.rank, intent.motive);
                strip.begin(intent.action, intent.phase >= Phase::Perform, began);
            }
        }
        strips
    }

    /// Begins an empty strip, unless the agent has one.
    pub fn admit(&mut self, world: &World, agent: AgentHandle, since: f64) {
        let strip = || Strip { name: name_of_any(world, agent.into()), since, ..Strip::default() };
        self.strips.entry(agent).or_insert_with(strip);
    }

    /// The times at which the agent was seen. For one that has left, they end with its last action.
    pub fn stay(&self, world: &World, agent: AgentHandle) -> Range<f64> {
        let Some(Strip { since, spans, .. }) = self.strips.get(&agent) else { return 0.0..0.0 };
        let last = spans.last().map_or(*since, |span| span.times.end);
        *since..if world.agent(agent).is_ok() { world.time() } else { last }
    }

    pub fn name(&self, agent: AgentHandle) -> &str {
        self.strips.get(&agent).map_or("", |strip| &strip.name)
    }

    pub fn note(&mut self, event: &Event) {
        let (Some(strip), Some(action)) = (self.strips.get_mut(&event.agent), event.action) else {
            return;
        };
        match event.what {
            Happening::Chosen { rank, motive } => {
                strip.is_idling = is_idling(&self.scenario, action, rank, motive);
                strip.begin(action, false, event.time);
            }
            Happening::Started => strip.begin(action, true, event.time),
            Happening::Ended { .. } => strip.end(event.time),
            _ => {}
        }
    }

    pub fn agents(&self) -> impl ExactSizeIterator<Item = AgentHandle> {
        self.strips.keys().copied()
    }

    /// The agent's spans that touch these times, whole.
    pub fn spans(&self, agent: AgentHandle, times: &Range<f64>) -> &[Span] {
        let spans = self.strips.get(&agent).map_or(&[][..], |strip| &strip.spans);
        let later = &spans[spans.partition_point(|span| span.times.end <= times.start)..];
        &later[..later.partition_point(|span| span.times.start < times.end)]
    }

    /// A row for each day from midnight to midnight or, for a short run, one for all of it.
    pub fn rows(&self, world: &World) -> Vec<Row> {
        let now = world.time();
        if now - self.began < SHORTEST_IN_DAYS {
            return vec![Row { label: String::new(), times: self.began..now }];
        }
        let days = (1..=world.day()).map(|day| {
            let start = now - world.time_of_day() - f64::from(world.day() - day) * DAY;
            Row { label: format!("day {day}"), times: start..start + DAY }
        });
        days.filter(|row| row.times.end > self.began && row.times.start < now - 1.0).collect()
    }
}

/// The time of day at a game time, as in `03:10`.
pub fn clock(world: &World, time: f64) -> String {
    conatus::tooling::as_clock((world.time_of_day() + time - world.time()).round())
}
