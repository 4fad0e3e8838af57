//! Profit sharing (thesis 3.1.6): the methods that led to a success share the reward for it.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::ids::{MethodId, PolicyId};
use crate::state::{UNTRIED, assign};

/// Each method gets this share of the reward of the method that followed it.
const SHARE: f32 = 0.8;
/// How many of the latest methods are remembered. Earlier ones would get almost no reward.
const EPISODE: usize = 32;

impl WorldMut<'_> {
    pub(super) fn remember_success(&mut self, handle: AgentHandle, method: MethodId) {
        if self.tables.choice.learning > 0.0 {
            let episode = &mut self.state.agents[handle].skill_mut().episode;
            let forgotten = episode.len().saturating_sub(EPISODE - 1);
            episode.drain(..forgotten);
            episode.push(method);
        }
    }

    pub(super) fn remember_failure(&mut self, handle: AgentHandle, method: MethodId) {
        self.reinforce(handle, method, 0.0);
    }

    /// A method that worked is never rewarded with less than the weight of an untried method.
    pub(super) fn share_profit(&mut self, handle: AgentHandle, has_succeeded: bool) {
        let mut profit = 1.0 - UNTRIED;
        while let Some(method) = self.state.agents[handle].skill_mut().episode.pop() {
            if has_succeeded {
                self.reinforce(handle, method, UNTRIED + profit);
            }
            profit *= SHARE;
        }
    }

    fn reinforce(&mut self, handle: AgentHandle, method: MethodId, reward: f32) {
        let rate = self.tables.choice.learning;
        if rate > 0.0 {
            let skill = self.state.agents[handle].skill_mut();
            let weight = skill.weight(method);
            assign(&mut skill.weights, method, weight + rate * (reward - weight));
        }
    }

    pub fn set_policy(&mut self, id: PolicyId, moves: Vec<u8>) {
        self.state.set_policy(id, moves);
        self.state.disturb_all();
    }
}
