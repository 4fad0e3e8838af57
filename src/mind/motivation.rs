//! One need's motivation, for callers outside a decision.

use super::formulas;
use crate::interval::{Bound, Interval};
use crate::scenario::{Aspect, Need};
use crate::state::{Agent, Lane, WorldRef, level_after};
use crate::time::Beat;

impl WorldRef<'_> {
    /// How strongly these levels of a need are felt.
    pub fn felt(self, need: &Need, levels: Interval<f32>) -> Interval<f32> {
        let Some(curve) = need.felt else {
            return levels
                .map(|level| formulas::subjective_value(level, need.comfort, need.danger));
        };
        self.tables.curves[curve]
            .over(levels.map(f64::from))
            .map(|felt| felt.clamp(0.0, 1e6) as f32)
    }

    /// The bounds of a need's motivation from now until `end`, without lures.
    pub fn unlured_motivation(self, agent: &Agent, lane: Lane, end: Beat) -> Interval<f32> {
        let need = &self.tables.needs[self.character(agent).needs[lane.0 as usize]];
        let (block, lane) = self.state.needs.lane(agent.needs, lane);
        let seconds = Interval::between(self.now(), self.time_at(end));
        let (seconds, slope) =
            (seconds.map(|time| (time - agent.settled) as f32), block.slope[lane]);
        let level = seconds.map(|seconds| level_after(block.level[lane], slope, seconds));
        let lag = self.modulated(agent, Aspect::Hysteresis, end).map(|by| by * need.hysteresis);
        let earlier = [Bound::Low, Bound::High]
            .map(|bound| formulas::lagging(level.get(bound), slope, lag.get(bound.opposite())));
        let felt = self.felt(need, Interval::between(earlier[0], earlier[1]));
        let [low, high] = [Bound::Low, Bound::High].map(|bound| {
            let seconds = seconds.get(bound.opposite());
            felt.get(bound).max(formulas::held(block.held[lane], slope, seconds, lag.get(bound)))
        });
        Interval { low, high }
    }
}
