//! Holds a beat to `choice.budget` decisions, by putting off those that can best wait.

use std::cmp::Reverse;

use super::Engine;
use crate::handle::{AgentHandle, Handle};
use crate::state::{Agent, Detail};
use crate::time::NEVER;

/// One decision in so many is kept for those who can wait, so that none of them starves.
const RESERVE: usize = 4;

impl Agent {
    /// The player would see it hesitate, or it has been told to do something, or is in danger.
    fn is_pressing(&self) -> bool {
        let extras = self.extras();
        self.detail == Detail::Near
            || !extras.commands.is_empty()
            || !extras.known_dangers.is_empty()
    }
}

impl Engine {
    /// Leaves no more due than the budget. Within each sort, whoever decided longest ago goes first.
    #[cold]
    pub(super) fn ration(&mut self, budget: usize) {
        let (mut due, agents) = (std::mem::take(&mut self.due), &self.state.agents);
        due.retain(|it| !agents[*it].paused);
        due.sort_unstable_by_key(|it| {
            (Reverse(agents[*it].is_pressing()), agents[*it].decided, it.index())
        });
        let pressing = due.partition_point(|it| agents[*it].is_pressing());
        let patient = due.len() - pressing;
        // Under a very small budget, the reserve comes round once in a few beats.
        let reserve = (budget + self.state.clock.beat as usize % RESERVE) / RESERVE;
        let served = pressing.min(budget - reserve.min(patient));
        let served_patient = patient.min(budget - served);
        self.put_off(&due[served..pressing], budget);
        self.put_off(&due[pressing + served_patient..], budget);
        due.truncate(pressing + served_patient);
        due.drain(served..pressing);
        due.sort_unstable_by_key(|it| it.index());
        self.due = due;
    }

    /// Their actions go on meanwhile. They come back in turn, so that a long line is not sorted anew each beat.
    fn put_off(&mut self, agents: &[AgentHandle], budget: usize) {
        self.counters.put_off += agents.len() as u64;
        for (place, &agent) in agents.iter().enumerate() {
            self.edit().progress(agent);
            let next = self.state.clock.beat + 1;
            let timer = self.state.agents[agent].activity.as_ref().map_or(NEVER, |it| it.ends);
            self.state
                .agenda
                .demand_decision(agent.index(), timer.clamp(next, next + (place / budget) as u64));
        }
    }
}
