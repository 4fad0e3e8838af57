//! Records what a forecast relies on: the topics that it reads, and how long its assumptions hold.
//!
//! To learn whether an agent can sleep through its next turns, the code that decides is run once
//! over that whole stretch of time. Each number that the code reads is then a bound over the
//! stretch.

use std::cell::{Cell, RefCell};

use super::Topic;
use crate::handle::AgentHandle;
use crate::interval::Bound;
use crate::time::Beat;

/// The turns that an agent would sleep through.
#[derive(Clone, Copy)]
pub(crate) struct Turns {
    pub first: Beat,
    pub interval: u64,
    pub count: u32,
}

impl Turns {
    /// The beat of turn number `count`, counting from 1.
    pub fn end_of(self, count: u32) -> Beat {
        self.first + u64::from(count) * self.interval - self.interval
    }
}

pub(crate) struct Forecast<'a> {
    pub agent: AgentHandle,
    turns: Turns,
    /// Which bound of a bid is being worked out.
    bound: Cell<Bound>,
    /// The number of turns through which every assumption so far holds.
    steady: Cell<u32>,
    topics: &'a RefCell<Vec<Topic>>,
}

impl<'a> Forecast<'a> {
    /// Each topic that is watched is appended to `topics`.
    pub fn new(agent: AgentHandle, turns: Turns, topics: &'a RefCell<Vec<Topic>>) -> Self {
        debug_assert!(turns.count > 0);
        Self { agent, turns, bound: Bound::High.into(), steady: turns.count.into(), topics }
    }

    #[inline]
    pub fn end(&self) -> Beat {
        self.turns.end_of(self.turns.count)
    }

    #[inline]
    pub fn bound(&self) -> Bound {
        self.bound.get()
    }

    pub fn set_bound(&self, bound: Bound) {
        self.bound.set(bound);
    }

    pub fn steady_turns(&self) -> u32 {
        self.steady.get()
    }

    #[inline]
    pub fn watch(&self, topic: Topic) {
        self.topics.borrow_mut().push(topic);
    }

    /// Shortens the steady turns, by bisection, to those for which `holds_until` is true. Once
    /// false, `holds_until` must stay false for later beats.
    pub fn assume(&self, holds_until: &dyn Fn(Beat) -> bool) {
        let (mut holds, mut fails) = (0, self.steady.get());
        if fails == 0 || holds_until(self.turns.end_of(fails)) {
            return;
        }
        let mut count = 1;
        while holds + 1 < fails {
            *if holds_until(self.turns.end_of(count)) { &mut holds } else { &mut fails } = count;
            count = holds.midpoint(fails);
        }
        self.steady.set(self.steady.get().min(holds));
    }
}
