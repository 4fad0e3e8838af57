//! Every agent's strip. A [`Strips`] has one set of agents and ids and cannot forget, so the run is
//! kept as a series of them.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use conatus::{AgentHandle, Category, Event, Id, Scenario, World};

use crate::strips::{Stage, Strips};

/// A chapter's size is its agents and its events. Each takes a few tens of bytes.
const SIZE_IN_ALL: usize = 4_000_000;
const EVENTS_IN_A_CHAPTER: usize = SIZE_IN_ALL / 8;
/// So that a game that spawns all the time does not begin a chapter at every beat.
const NEWCOMERS_WAIT_BEATS: u64 = 60;

pub struct History {
    /// Oldest first.
    closed: VecDeque<Chapter>,
    open: Chapter,
    /// Those whom the open chapter follows.
    agents: HashSet<AgentHandle>,
    has_newcomers: bool,
}

struct Chapter {
    strips: Strips,
    /// In order of id.
    actions: Vec<String>,
    ended: f64,
    events: usize,
}

impl Chapter {
    fn new(world: &World) -> Self {
        Self {
            strips: Strips::new(world, world.agents()),
            actions: world.scenario().names(Category::Action).to_vec(),
            ended: world.time(),
            events: 0,
        }
    }

    fn size(&self) -> usize {
        self.strips.agents().len() + self.events
    }
}

impl History {
    pub fn new(world: &World) -> Self {
        let (open, agents) = (Chapter::new(world), world.agents().collect());
        Self { closed: VecDeque::new(), open, agents, has_newcomers: false }
    }

    /// Whether the scenario's actions have the ids that are being noted.
    pub fn fits(&self, scenario: &Scenario) -> bool {
        self.open.actions == scenario.names(Category::Action)
    }

    pub fn note(&mut self, world: &World, events: &[Event]) {
        for event in events.iter().filter(|event| event.action.is_some()) {
            self.open.strips.note(event);
            self.open.events += 1;
            self.has_newcomers |= !self.agents.contains(&event.agent);
        }
        self.open.ended = world.time();
        let admits = self.has_newcomers && world.beat().is_multiple_of(NEWCOMERS_WAIT_BEATS);
        if admits || self.open.events > EVENTS_IN_A_CHAPTER {
            self.resume(world, world.time());
        }
    }

    /// Goes on from the world as it is. Nothing is kept from after `known_to`, or after its time.
    pub fn resume(&mut self, world: &World, known_to: f64) {
        self.open.ended = known_to;
        self.closed.push_back(std::mem::replace(&mut self.open, Chapter::new(world)));
        (self.agents, self.has_newcomers) = (world.agents().collect(), false);
        self.closed.retain_mut(|chapter| {
            chapter.ended = chapter.ended.min(world.time());
            chapter.strips.began < chapter.ended
        });
        let mut size: usize = self.closed.iter().map(Chapter::size).sum();
        while size > SIZE_IN_ALL {
            size -= self.closed.pop_front().map_or(size, |oldest| oldest.size());
        }
    }

    /// From the oldest time that is remembered to the furthest.
    pub fn times(&self) -> Range<f64> {
        self.closed.front().unwrap_or(&self.open).strips.began..self.open.ended
    }

    /// What the agent did within these times, in order.
    pub fn spans<'a>(
        &'a self,
        agent: AgentHandle,
        times: &Range<f64>,
    ) -> impl Iterator<Item = (&'a str, Stage, Range<f64>)> {
        self.closed.iter().chain([&self.open]).flat_map(move |chapter| {
            let within = times.start.max(chapter.strips.began)..times.end.min(chapter.ended);
            let spans = if within.is_empty() { &[] } else { chapter.strips.spans(agent, &within) };
            spans.iter().map(move |span| {
                let part = span.times.start.max(within.start)..span.times.end.min(within.end);
                (&*chapter.actions[span.action.index() as usize], span.stage, part)
            })
        })
    }
}
