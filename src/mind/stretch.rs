//! For how long a distant agent can be left alone, in closed form and with no forecast.

use super::context::DecisionContext;
use super::formulas;
use super::want::Wants;
use crate::state::{Lane, Motive, Rank};

/// A need that may win already is looked at again when it has risen by this much.
const STEP: f32 = 0.08;
/// Added to the level at which a need may first win, so that the look does not come just too soon.
const MARGIN: f32 = 0.004;

impl DecisionContext<'_> {
    /// Game seconds until one of the agent's needs may have come to outbid what it is doing.
    pub fn until_needs_press(&self, wants: &mut Wants) -> f64 {
        wants.feel_needs(self);
        let current = self.current().filter(|activity| activity.rank > Rank::Idle);
        let bar = current.map_or(0.0, |activity| match activity.motive {
            Motive::Need | Motive::Score | Motive::Errand(_) => activity.worth * self.persistence,
            // What is asked of an agent yields as its needs press.
            _ => activity.worth,
        });
        let waits = self.character.lanes().filter_map(|(lane, _)| self.until_press(wants, lane, bar));
        waits.fold(f32::INFINITY, f32::min).into()
    }

    fn until_press(&self, wants: &Wants, lane: Lane, bar: f32) -> Option<f32> {
        let (group, block) = (&self.repertoire.groups[lane.block()], &self.blocks[lane.block()]);
        let (at, level) = (lane.within(), wants.level(lane));
        let (comfort, danger, slope) = (group.comfort[at], group.danger[at], block.slope[at]);
        if slope <= 0.0 || level >= 1.0 || group.least_threshold[at].is_infinite() {
            return None;
        }
        let eagerness = self.view.tables.choice.eagerness;
        let threshold = formulas::threshold(group.least_threshold[at], block.like[at], eagerness);
        let lure = wants.motivation(lane) - formulas::subjective_value(level, comfort, danger);
        let felt = (threshold * self.threshold).max(bar / group.tier[at]) - lure - block.bonus[at];
        let first = formulas::level_felt_as(felt.max(0.0), comfort).min(danger);
        let rise = if level < first { first - level + MARGIN } else { STEP };
        Some(rise / slope + group.hysteresis[at])
    }
}
