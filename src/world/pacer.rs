//! Keeps a tick within the real time that the game allows, by serving the due agents a slice at a time.
//!
//! How many fit depends on the machine. So a recording notes the slices, and a replay serves the same.

use std::time::{Duration, Instant};

use super::Engine;
use crate::handle::Handle;
use crate::state::Priority;

/// So many agents of one priority were served together.
pub(crate) type Slice = (Priority, u32);

/// A slice is expected to take this share of the time that is left, so that a bad guess does no harm.
const SLICE_SHARE: f64 = 1.0 / 3.0;
/// The least and the most of the budget that is kept in hand for a decision that takes long.
const MARGIN: (f64, f64) = (0.1, 0.4);

pub(crate) struct Pacer {
    pub budget: Option<Duration>,
    /// When the present beat should stop serving agents.
    deadline: Option<Instant>,
    /// Seconds for one agent of each priority, as measured lately.
    costs: [f64; 3],
    margin: f64,
    /// Those of the last beat. Empty if it served all who were due together.
    pub served: Vec<Slice>,
    /// Those that a replay is to serve at the next beat.
    pub script: Vec<Slice>,
}

impl Default for Pacer {
    fn default() -> Self {
        let (budget, deadline, served, script) = Default::default();
        Self { budget, deadline, costs: [50e-6, 50e-6, 20e-6], margin: MARGIN.0, served, script }
    }
}

impl Pacer {
    /// Gives the next beat its share of what is left of a tick that began at `began`.
    pub fn allow(&mut self, began: Instant, beats_left: u64) {
        self.served.clear();
        self.deadline = self.budget.map(|budget| {
            let now = Instant::now();
            let left = budget.mul_f64(1.0 - self.margin).saturating_sub(now - began);
            now + left.div_f64(beats_left as f64)
        });
    }

    /// Keeps more in hand after a tick that took too long, and slowly less again.
    pub fn end_tick(&mut self, took: Duration) {
        self.deadline = None;
        self.served.clear();
        if let Some(budget) = self.budget {
            let change = if took > budget { 0.05 } else { -0.05 / 2000.0 };
            self.margin = (self.margin + change).clamp(MARGIN.0, MARGIN.1);
        }
    }

    fn seconds_for(&self, counts: [usize; 3]) -> f64 {
        counts.iter().zip(self.costs).map(|(count, cost)| *count as f64 * cost).sum()
    }

    /// A rise in cost is learnt sooner than a fall.
    fn learn(&mut self, counts: [usize; 3], took: Duration) {
        let expected = self.seconds_for(counts).max(f64::MIN_POSITIVE);
        let error = (took.as_secs_f64() / expected).clamp(0.1, 4.0) - 1.0;
        let rate = if error > 0.0 { 0.2 } else { 0.1 };
        for (count, cost) in counts.into_iter().zip(&mut self.costs) {
            *cost *= 1.0 + rate * error * (count as f64 * *cost / expected);
        }
    }
}

impl Engine {
    /// Whether the agents that earlier beats have put off wait for their slices, and not for this beat.
    pub(super) fn is_paced(&self) -> bool {
        self.pacer.deadline.is_some() || !self.pacer.script.is_empty()
    }

    /// Serves as many of those who are due or late as there is time for.
    pub(super) fn serve_in_time(&mut self) {
        let Some(deadline) = self.pacer.deadline else {
            self.queue_due();
            for slice in std::mem::take(&mut self.pacer.script) {
                self.serve_slice(slice);
            }
            return;
        };
        let mut counts = [0; 3];
        self.due.iter().for_each(|it| counts[Priority::of(&self.state.agents[*it]) as usize] += 1);
        let (began, is_behind) = (Instant::now(), !self.state.agenda.late.is_empty());
        let left = deadline.saturating_duration_since(began).as_secs_f64();
        if !is_behind && self.pacer.seconds_for(counts) <= SLICE_SHARE * left {
            self.serve();
            return self.pacer.learn(counts, began.elapsed());
        }
        self.queue_due();
        // The first round serves at least one of each priority, so that nobody starves.
        let mut least = 1;
        while Priority::ALL.map(|it| self.serve_until(deadline, it, least)).contains(&true) {
            least = 0;
        }
    }

    fn queue_due(&mut self) {
        let state = &mut self.state;
        state.agenda.set_takes_latecomers(false);
        for agent in self.due.drain(..) {
            state.agenda.late.push(
                agent.index(),
                Priority::of(&state.agents[agent]),
                state.clock.beat,
            );
        }
    }

    /// Returns whether any was served.
    fn serve_until(&mut self, deadline: Instant, priority: Priority, least: usize) -> bool {
        let (began, cost) = (Instant::now(), self.pacer.costs[priority as usize]);
        let left = deadline.saturating_duration_since(began).as_secs_f64();
        let fitting =
            ((SLICE_SHARE * left / cost) as usize).max(usize::from(cost < left)).max(least);
        let count = fitting.min(self.state.agenda.late.count(priority));
        if count > 0 {
            self.pacer.served.push((priority, count as u32));
            self.serve_slice((priority, count as u32));
            self.pacer.learn(
                Priority::ALL.map(|it| if it == priority { count } else { 0 }),
                began.elapsed(),
            );
        }
        count > 0
    }

    fn serve_slice(&mut self, (priority, count): Slice) {
        let (beat, state) = (self.state.clock.beat, &mut self.state);
        self.due.clear();
        for _ in 0..count {
            let Some((index, due)) = state.agenda.late.pop(priority) else { break };
            // It may have missed its turn.
            if due != beat {
                self.counters.put_off += 1;
                if priority != Priority::Distant {
                    state.agenda.set_must_decide(index, true);
                }
            }
            self.due.push(state.agents.handle_at(index));
        }
        self.due.sort_unstable_by_key(|agent| agent.index());
        self.serve();
    }
}
