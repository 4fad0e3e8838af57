//! Which sleeping agents watch which topics.

use rustc_hash::FxHashMap;

use super::Topic;
use crate::lists::{bytes_of, make_room};

const NONE: u32 = u32::MAX;
/// Room for so many is made at once, so that a small world never allocates again.
const LEAST_WATCHES: usize = 64;

/// One agent's watch on one topic. It is in two linked lists: the topic's and the agent's.
#[derive(Clone, Copy)]
struct Watch {
    topic: Topic,
    agent: u32,
    previous_of_topic: u32,
    next_of_topic: u32,
    next_of_agent: u32,
}

/// The linked lists share one pool, so that a steady tick allocates nothing.
#[derive(Default)]
pub(crate) struct Watchers {
    watches: Vec<Watch>,
    unused: Vec<u32>,
    first_of_topic: FxHashMap<Topic, u32>,
    first_of_agent: Vec<u32>,
}

impl Watchers {
    pub fn make_room(&mut self, agents: usize) {
        let more = agents.saturating_sub(self.first_of_agent.len());
        make_room(&mut self.first_of_agent, more);
        self.first_of_agent.resize(agents, NONE);
        if self.watches.capacity() == 0 {
            self.watches.reserve(LEAST_WATCHES);
            self.unused.reserve(LEAST_WATCHES);
            self.first_of_topic.reserve(2 * LEAST_WATCHES);
        }
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.watches)
            + bytes_of(&self.unused)
            + bytes_of(&self.first_of_agent)
            + self.first_of_topic.capacity() * size_of::<(Topic, u32)>()
    }

    /// The topics that the agent watches, sorted.
    pub fn topics(&self, agent: usize) -> impl Iterator<Item = Topic> + Clone {
        let watch = |at: u32| self.watches.get(at as usize);
        let first = watch(self.first_of_agent[agent]);
        std::iter::successors(first, move |last| watch(last.next_of_agent)).map(|watch| watch.topic)
    }

    /// Replaces what the agent watches. The topics must be in rising order.
    pub fn set(&mut self, agent: usize, topics: &[Topic]) {
        debug_assert!(topics.is_sorted_by(|one, next| one < next));
        let (mut old, mut last) = (std::mem::replace(&mut self.first_of_agent[agent], NONE), NONE);
        // Most topics stay from one sleep to the next, and keep their watches.
        for &topic in topics {
            while self.watches.get(old as usize).is_some_and(|watch| watch.topic < topic) {
                old = self.remove(old);
            }
            let kept = self.watches.get(old as usize).filter(|watch| watch.topic == topic);
            let watch = match kept.map(|kept| kept.next_of_agent) {
                Some(next) => std::mem::replace(&mut old, next),
                None => self.add(agent as u32, topic),
            };
            self.watches[watch as usize].next_of_agent = NONE;
            match self.watches.get_mut(std::mem::replace(&mut last, watch) as usize) {
                Some(before) => before.next_of_agent = watch,
                None => self.first_of_agent[agent] = watch,
            }
        }
        while old != NONE {
            old = self.remove(old);
        }
    }

    /// Returns an agent that watches the topic, and removes all of that agent's watches.
    #[inline]
    pub fn take_one(&mut self, topic: Topic) -> Option<usize> {
        let agent = self.watches[*self.first_of_topic.get(&topic)? as usize].agent as usize;
        self.set(agent, &[]);
        Some(agent)
    }

    fn add(&mut self, agent: u32, topic: Topic) -> u32 {
        let at = self.unused.pop().unwrap_or(self.watches.len() as u32);
        let next_of_topic = self.first_of_topic.insert(topic, at).unwrap_or(NONE);
        let watch =
            Watch { topic, agent, previous_of_topic: NONE, next_of_topic, next_of_agent: NONE };
        if let Some(next) = self.watches.get_mut(next_of_topic as usize) {
            next.previous_of_topic = at;
        }
        if let Some(place) = self.watches.get_mut(at as usize) {
            *place = watch;
        } else {
            make_room(&mut self.watches, 1);
            self.watches.push(watch);
            self.unused.reserve(self.watches.capacity());
        }
        at
    }

    /// Returns the agent's next watch.
    fn remove(&mut self, at: u32) -> u32 {
        let Watch { topic, previous_of_topic, next_of_topic, next_of_agent, .. } =
            self.watches[at as usize];
        match self.watches.get_mut(previous_of_topic as usize) {
            Some(previous) => previous.next_of_topic = next_of_topic,
            None if next_of_topic == NONE => _ = self.first_of_topic.remove(&topic),
            None => _ = self.first_of_topic.insert(topic, next_of_topic),
        }
        if let Some(next) = self.watches.get_mut(next_of_topic as usize) {
            next.previous_of_topic = previous_of_topic;
        }
        self.unused.push(at);
        next_of_agent
    }
}
