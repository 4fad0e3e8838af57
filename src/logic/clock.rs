//! What a condition has to do with opening hours: the clock, and staff.

use super::Subject;
use super::tree::{Condition, Formula, Reading, Situation, Test};
use crate::ids::SlotId;

impl Condition {
    /// Whether it can turn with the time of day or the calendar alone.
    pub fn reads_clock(&self) -> bool {
        let mut reads = false;
        self.visit_turns(&mut |_| reads = true);
        reads
    }

    /// The slot in which it needs somebody at work: `keeper` in `keeper is present`.
    pub fn required_staff(&self) -> Option<SlotId> {
        match self {
            Self::All(parts) => parts.iter().find_map(Self::required_staff),
            Self::Test(Test::Present(Subject::Holder(slot))) => Some(*slot),
            _ => None,
        }
    }

    /// The slot, if this one clause asks only that people be there: `keeper is present`, `users(seat) >= 3`.
    pub fn awaited_slot(&self) -> Option<SlotId> {
        use super::Comparison::{AtLeast, Greater};
        match *self {
            Self::Test(Test::Present(Subject::Holder(slot)))
            | Self::Compare(
                Formula::Read(Reading::Users(Subject::Holder(slot))),
                AtLeast | Greater,
                _,
            ) => Some(slot),
            _ => None,
        }
    }

    /// All the slots at which more people could make it hold.
    pub fn awaited_slots(&self) -> Vec<SlotId> {
        match self {
            Self::All(parts) | Self::Any(parts) => {
                parts.iter().flat_map(Self::awaited_slots).collect()
            }
            clause => clause.awaited_slot().into_iter().collect(),
        }
    }

    /// Calls `visit` with each time of day at which the clock alone can turn it.
    pub fn turning_times(&self, situation: &impl Situation, mut visit: impl FnMut(f64)) {
        self.visit_turns(&mut |time| visit(time.map_or(0.0, |time| time.value(situation))));
    }

    /// None stands for midnight.
    fn visit_turns(&self, visit: &mut dyn FnMut(Option<&Formula>)) {
        let is_date = |side: &Formula| matches!(side, Formula::Read(Reading::Day | Reading::Date));
        match self {
            Self::Between(Formula::Read(Reading::TimeOfDay), from, to)
            | Self::During(Formula::Read(Reading::TimeOfDay), from, to) => {
                [from, to].into_iter().for_each(|end| visit(Some(end)))
            }
            Self::Compare(Formula::Read(Reading::TimeOfDay), _, other)
            | Self::Compare(other, _, Formula::Read(Reading::TimeOfDay)) => {
                [Some(other), None].into_iter().for_each(visit)
            }
            Self::Compare(one, _, other) if is_date(one) || is_date(other) => visit(None),
            Self::Test(Test::Weekdays(_) | Test::Seasons(_)) => visit(None),
            Self::Not(inner) => inner.visit_turns(visit),
            Self::All(parts) | Self::Any(parts) => {
                parts.iter().for_each(|part| part.visit_turns(visit))
            }
            _ => {}
        }
    }
}
