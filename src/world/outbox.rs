//! The queue of events that the host has yet to take.

use std::collections::VecDeque;

use crate::handle::AgentHandle;
use crate::state::{Event, EventKinds, Happening, Target};

#[derive(Default)]
pub(crate) struct Outbox {
    queue: VecDeque<Event>,
    capacity: usize,
    pub wanted: EventKinds,
    numbered: u64,
}

impl Outbox {
    /// Reserves the whole queue, so that it never grows during a tick.
    pub fn new(capacity: usize, wanted: EventKinds) -> Self {
        Self { queue: VecDeque::with_capacity(capacity + 1), capacity, wanted, numbered: 0 }
    }

    #[inline]
    pub fn post(&mut self, event: Event) {
        if !self.wanted.contains(event.what.kind()) {
            return;
        }
        self.numbered += 1;
        let event = Event { number: self.numbered, ..event };
        if self.queue.len() < self.capacity {
            self.queue.push_back(event);
        } else if let Some(Event { what: Happening::Overflow { lost }, .. }) = self.queue.back_mut()
        {
            *lost += 1;
        } else {
            let (agent, what) = (AgentHandle::default(), Happening::Overflow { lost: 1 });
            self.queue.push_back(Event {
                agent,
                action: None,
                target: Target::Nothing,
                what,
                ..event
            });
        }
    }

    pub fn waiting(&mut self) -> impl Iterator<Item = &mut Event> {
        self.queue.iter_mut()
    }

    pub fn take(&mut self) -> Option<Event> {
        self.queue.pop_front()
    }
}
