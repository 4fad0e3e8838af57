//! When each agent is next looked at, and what would bring that forward.
//!
//! An agent has a turn to decide once in each `decide_every`. It sleeps through the turns at which
//! nothing can change its mind, and then costs nothing.

use serde::Serialize;

use super::Topic;
use super::late::{LateAgents, Priority};
use super::watchers::Watchers;
use super::wheel::TimingWheel;
use crate::lists::{bytes_of, make_room};
use crate::time::{Beat, NEVER};

/// When all far agents are woken together, as at rush hour, `AT_ONCE` of them wake in each beat.
/// More do if that would take over `LONGEST_DELAY` beats.
const AT_ONCE: usize = 32;
const LONGEST_DELAY: usize = 1024;

/// What the agenda keeps of an agent besides its due beat and its watches.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub(crate) struct Alertness {
    /// The agent decides when it is next due, even if that beat is not its turn.
    pub must_decide: bool,
    /// How many times in a row the agent has woken soon, and for nothing.
    pub short_sleeps: u8,
    /// The agent is far and sleeps for `recheck_every`, or is distant. Only dangers, timers and
    /// `wake` end the sleep early.
    pub is_dozing: bool,
}

pub(crate) struct Agenda {
    /// Beats from one of an agent's turns to the next.
    interval: u64,
    wheel: TimingWheel,
    watchers: Watchers,
    alertness: Vec<Alertness>,
    pub late: LateAgents,
    /// Agents disturbed during the perceive stage whose turn is this very beat. They join the beat.
    latecomers: Vec<usize>,
    takes_latecomers: bool,
}

impl Agenda {
    pub fn new(interval: u64) -> Self {
        let (wheel, watchers, alertness, late) = Default::default();
        // So that a small world never allocates again.
        let latecomers = Vec::with_capacity(32);
        Self { interval, wheel, watchers, alertness, late, latecomers, takes_latecomers: false }
    }

    pub fn make_room(&mut self, agents: usize) {
        let more = agents.saturating_sub(self.alertness.len());
        make_room(&mut self.alertness, more);
        self.alertness.resize(agents, Alertness::default());
        self.wheel.make_room(agents);
        self.watchers.make_room(agents);
    }

    pub fn bytes(&self) -> usize {
        self.wheel.bytes() + self.watchers.bytes() + bytes_of(&self.alertness) + self.late.bytes()
    }

    #[inline]
    pub fn interval(&self) -> u64 {
        self.interval
    }

    /// Every agent must then be [`reset`](Self::reset).
    pub fn set_interval(&mut self, interval: u64) {
        self.interval = interval;
    }

    /// When the agent is due, and how alert it is. One that is late counts as woken for the next beat.
    pub fn sleep_of(&self, agent: usize, now: Beat) -> (Beat, Alertness) {
        match self.late.contains(agent) {
            true => (now + 1, Alertness { must_decide: true, ..self.alertness[agent] }),
            false => (self.wheel.due(agent), self.alertness[agent]),
        }
    }

    /// Has all who are late decide at `beat`.
    pub fn recall_late(&mut self, beat: Beat) {
        for priority in Priority::ALL {
            while let Some((agent, _)) = self.late.pop(priority) {
                self.demand_decision(agent, beat);
            }
        }
    }

    #[inline]
    pub fn alertness(&self, agent: usize) -> Alertness {
        self.alertness[agent]
    }

    pub fn topics(&self, agent: usize) -> impl Iterator<Item = Topic> + Clone {
        self.watchers.topics(agent)
    }

    /// Turns are staggered by index, so that every beat has the same work and no crowd acts as one.
    #[inline]
    pub fn is_turn_of(&self, agent: usize, beat: Beat) -> bool {
        (beat + agent as u64).is_multiple_of(self.interval)
    }

    #[inline]
    pub fn turn_after(&self, agent: usize, beat: Beat) -> Beat {
        beat + self.interval - (beat + agent as u64) % self.interval
    }

    /// How many beats a far agent's waking is delayed, when all are woken together.
    pub fn crowd_delay(agent: usize) -> Beat {
        (agent / AT_ONCE % LONGEST_DELAY) as Beat
    }

    /// Makes the agent due at `beat`, unless it is due sooner.
    #[inline]
    pub fn hasten(&mut self, agent: usize, beat: Beat) {
        self.wheel.hasten(agent, beat);
    }

    /// Has the agent decide at `beat` or before, whether or not that is its turn.
    #[inline]
    pub fn demand_decision(&mut self, agent: usize, beat: Beat) {
        self.alertness[agent].must_decide = true;
        self.wheel.hasten(agent, beat);
    }

    #[inline]
    pub fn set_must_decide(&mut self, agent: usize, must_decide: bool) {
        self.alertness[agent].must_decide = must_decide;
    }

    /// Has the agent decide at its next turn. `now` is the present beat.
    #[inline]
    pub fn disturb(&mut self, agent: usize, now: Beat) {
        if self.takes_latecomers && self.is_turn_of(agent, now) {
            self.latecomers.push(agent);
        } else {
            self.wheel.hasten(agent, self.turn_after(agent, now));
        }
    }

    /// Disturbs all who watch the topic.
    #[inline]
    pub fn notify(&mut self, topic: Topic, now: Beat) {
        while let Some(agent) = self.watchers.take_one(topic) {
            self.disturb(agent, now);
        }
    }

    /// Leaves the agent alone until `due`, or until one of the topics changes.
    pub fn put_to_sleep(
        &mut self,
        agent: usize,
        due: Beat,
        alertness: Alertness,
        topics: &[Topic],
    ) {
        self.alertness[agent] = alertness;
        self.late.remove(agent);
        self.wheel.cancel(agent);
        self.wheel.hasten(agent, due);
        self.watchers.set(agent, topics);
    }

    /// Clears the agent's due beat, alertness and watches. It is then not due at all.
    pub fn reset(&mut self, agent: usize) {
        self.put_to_sleep(agent, NEVER, Alertness::default(), &[]);
    }

    #[inline]
    pub fn may_have_due(&self, beat: Beat) -> bool {
        self.wheel.may_have_due(beat) || !self.late.is_empty()
    }

    /// Takes the agents due at `beat` off the agenda and visits them, lowest index first.
    pub fn take_due(&mut self, beat: Beat, visit: impl FnMut(usize)) {
        self.wheel.take_due(beat, visit);
    }

    pub fn set_takes_latecomers(&mut self, takes_latecomers: bool) {
        debug_assert!(self.latecomers.is_empty());
        self.takes_latecomers = takes_latecomers;
    }

    #[inline]
    pub fn take_latecomer(&mut self) -> Option<usize> {
        self.latecomers.pop()
    }
}
