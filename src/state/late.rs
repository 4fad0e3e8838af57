//! The agents that a budget of time has put off, in the order in which they are served.

use std::collections::VecDeque;

use super::{Agent, Detail};
use crate::lists::{bytes_of, make_room};
use crate::time::Beat;

/// How soon an agent is served when time is short. Recordings store these by position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub(crate) enum Priority {
    /// It is near the player, has a command, or knows of a danger.
    Pressing,
    Far,
    Distant,
}

impl Priority {
    pub const ALL: [Self; 3] = [Self::Pressing, Self::Far, Self::Distant];

    pub fn of(agent: &Agent) -> Self {
        let extras = agent.extras();
        match agent.detail {
            _ if !extras.commands.is_empty() || !extras.known_dangers.is_empty() => Self::Pressing,
            Detail::Near => Self::Pressing,
            Detail::Far => Self::Far,
            Detail::Distant => Self::Distant,
        }
    }
}

#[derive(Default)]
pub(crate) struct LateAgents {
    /// Each agent's index, with the beat at which it was due. One that has left is passed over.
    queues: [VecDeque<(u32, Beat)>; 3],
    /// By index, the queue in which the agent waits.
    waiting_in: Vec<Option<Priority>>,
    counts: [usize; 3],
}

impl LateAgents {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.counts == [0; 3]
    }

    pub fn count(&self, priority: Priority) -> usize {
        self.counts[priority as usize]
    }

    #[inline]
    pub fn contains(&self, agent: usize) -> bool {
        self.waiting_in.get(agent).is_some_and(Option::is_some)
    }

    /// One that waits already keeps its place, unless it has become more pressing.
    pub fn push(&mut self, agent: usize, priority: Priority, due: Beat) {
        let missing = (agent + 1).saturating_sub(self.waiting_in.len());
        make_room(&mut self.waiting_in, missing);
        self.waiting_in.resize(self.waiting_in.len() + missing, None);
        if self.waiting_in[agent].is_none_or(|old| priority < old) {
            self.remove(agent);
            self.waiting_in[agent] = Some(priority);
            self.counts[priority as usize] += 1;
            self.queues[priority as usize].push_back((agent as u32, due));
        }
    }

    /// The agent that has waited longest, and when it was due.
    pub fn pop(&mut self, priority: Priority) -> Option<(usize, Beat)> {
        loop {
            let (agent, due) = self.queues[priority as usize].pop_front()?;
            if self.waiting_in[agent as usize] == Some(priority) {
                self.remove(agent as usize);
                return Some((agent as usize, due));
            }
        }
    }

    #[inline]
    pub fn remove(&mut self, agent: usize) {
        if let Some(priority) = self.waiting_in.get_mut(agent).and_then(Option::take) {
            self.counts[priority as usize] -= 1;
            if self.counts[priority as usize] == 0 {
                self.queues[priority as usize].clear();
            }
        }
    }

    pub fn bytes(&self) -> usize {
        let entries: usize = self.queues.iter().map(VecDeque::capacity).sum();
        entries * size_of::<(u32, Beat)>() + bytes_of(&self.waiting_in)
    }
}
