//! The queue of what follows from the end of an action.
//!
//! Ending one action can end another, such as a partner's. Such follow-ups wait here, so that each
//! action has released all its claims before the next one ends.

use std::collections::VecDeque;

use super::{Outcome, Target};
use crate::handle::AgentHandle;

#[derive(Clone, Copy)]
pub(crate) enum FollowUp {
    /// Apply the `then` and `finally` effects of the plan whose action at this target has ended.
    EndPlan(Target, Outcome),
    /// The agent comes to believe that it failed at this target.
    BelieveFailure(Target),
    /// The agent's partner is released.
    Part(Outcome),
}

pub(crate) struct Endings {
    queue: VecDeque<(AgentHandle, FollowUp)>,
    is_ending: bool,
    is_draining: bool,
}

impl Default for Endings {
    fn default() -> Self {
        // With room from the start, so that an ordinary ending allocates nothing.
        Self { queue: VecDeque::with_capacity(8), is_ending: false, is_draining: false }
    }
}

impl Endings {
    pub fn begin(&mut self) {
        debug_assert!(!self.is_ending, "an action is ended in the middle of another's ending");
        self.is_ending = true;
    }

    pub fn push(&mut self, agent: AgentHandle, follow_up: FollowUp) {
        debug_assert!(self.is_ending, "only an ending has follow-ups");
        self.queue.push_back((agent, follow_up));
    }

    /// Returns whether this ending is the outermost, and so must [`pop`](Self::pop) until none is left.
    pub fn finish(&mut self) -> bool {
        self.is_ending = false;
        !std::mem::replace(&mut self.is_draining, true)
    }

    pub fn pop(&mut self) -> Option<(AgentHandle, FollowUp)> {
        let next = self.queue.pop_front();
        self.is_draining = next.is_some();
        next
    }
}
