//! Holds a beat to `choice.budget` decisions, by putting off those that can best wait.

use std::cmp::Reverse;

use super::Engine;
use crate::handle::{AgentHandle, Handle};
use crate::state::{Agent, Priority};
use crate::time::NEVER;

/// One decision in this many is reserved for agents that can wait, so that none of them starves.
const RESERVE: usize = 4;

fn is_pressing(agent: &Agent) -> bool {
    Priority::of(agent) == Priority::Pressing
}

impl Engine {
    /// Cuts `due` down to the budget. Pressing agents go first, and within each class the agent
    /// that decided longest ago.
    #[cold]
    pub(super) fn apply_budget(&mut self, budget: usize) {
        let (mut due, agents) = (std::mem::take(&mut self.due), &self.state.agents);
        due.retain(|agent| !agents[*agent].paused);
        due.sort_unstable_by_key(|agent| {
            (Reverse(is_pressing(&agents[*agent])), agents[*agent].decided, agent.index())
        });
        let pressing = due.partition_point(|agent| is_pressing(&agents[*agent]));
        let patient = due.len() - pressing;
        // Under a very small budget, the reserve comes round once in a few beats.
        let reserve = (budget + self.state.clock.beat as usize % RESERVE) / RESERVE;
        let served = pressing.min(budget - reserve.min(patient));
        let served_patient = patient.min(budget - served);
        self.put_off(&due[served..pressing], budget);
        self.put_off(&due[pressing + served_patient..], budget);
        due.truncate(pressing + served_patient);
        due.drain(served..pressing);
        due.sort_unstable_by_key(|agent| agent.index());
        self.due = due;
    }

    /// Delays these agents' decisions, while their actions go on. They are spread over the next
    /// beats, so that a long backlog is not sorted again at every beat.
    fn put_off(&mut self, agents: &[AgentHandle], budget: usize) {
        self.counters.put_off += agents.len() as u64;
        for (place, &agent) in agents.iter().enumerate() {
            self.edit().progress(agent);
            let next = self.state.clock.beat + 1;
            let timer =
                self.state.agents[agent].activity.as_ref().map_or(NEVER, |activity| activity.ends);
            self.state
                .agenda
                .demand_decision(agent.index(), timer.clamp(next, next + (place / budget) as u64));
        }
    }
}
