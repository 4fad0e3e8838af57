//! One need's motivation, for callers outside a decision.

use super::formulas;
use crate::interval::{Bound, Interval};
use crate::scenario::Aspect;
use crate::state::{Agent, Lane, WorldRef, level_after};
use crate::time::Beat;

impl WorldRef<'_> {
    /// The bounds of a need's motivation from now until `end`, without lures.
    pub fn unlured_motivation(self, agent: &Agent, lane: Lane, end: Beat) -> Interval<f32> {
        let need = &self.tables.needs[self.character(agent).needs[lane.0 as usize]];
        let (block, lane) = self.state.needs.lane(agent.needs, lane);
        let seconds = Interval::between(self.now(), self.time_at(end));
        let (seconds, slope) =
            (seconds.map(|time| (time - agent.settled) as f32), block.slope[lane]);
        let level = seconds.map(|seconds| level_after(block.level[lane], slope, seconds));
        let lag = self.modulated(agent, Aspect::Hysteresis, end).map(|by| by * need.hysteresis);
        let [low, high] = [Bound::Low, Bound::High].map(|bound| {
            let other = bound.opposite();
            let held = formulas::held(block.held[lane], slope, seconds.get(other), lag.get(bound));
            let zones = [need.comfort, need.danger];
            formulas::motivation(level.get(bound), slope, lag.get(other), zones, held)
        });
        Interval { low, high }
    }
}
