//! How far each number that a formula reads can move while time passes.

use super::{EvalContext, Party, Target};
use crate::ids::EmotionId;
use crate::interval::Interval;
use crate::limits;
use crate::logic::{Formula, Reading, Situation, Subject, Variable};
use crate::time::{Beat, DAY};

impl EvalContext<'_> {
    /// What a formula comes to from now until `end`.
    #[inline]
    pub fn interval(&self, formula: &Formula, end: Beat) -> Interval {
        if end == self.view.state.clock.beat {
            return Interval::exactly(formula.value(self));
        }
        formula.interval(self, &|reading| self.reading_until(reading, end))
    }

    pub(super) fn reading_until(&self, reading: Reading, end: Beat) -> Interval {
        let (view, time) = (self.view, self.view.time_at(end));
        let now = Interval::exactly(self.read(reading));
        let later = match reading {
            Reading::Variable(Variable::Need(of, need)) => {
                self.agent(of).and_then(|agent| view.level_at(agent, need, time)).map(f64::from)
            }
            Reading::Variable(Variable::Emotion(of, emotion)) => {
                self.agent(of).map(|agent| view.emotion_at(agent, emotion, time).into())
            }
            Reading::Variable(Variable::Stock(of, id)) => {
                // A stock either refills or is drawn on, so it moves one way only.
                self.party(of).and_then(|party| Some(view.state.stocks(party)?.level(id, time)))
            }
            Reading::Variable(Variable::Number(of, id)) => view.number_at(self.agent(of), id, time),
            Reading::Variable(Variable::Shared(id)) => view.number_at(None, id, time),
            Reading::Variable(Variable::Property(of, id)) => match self.party(of) {
                Some(Party::Object(it)) => {
                    Some(view.property_at(&view.state.objects[it], id, time))
                }
                _ => None,
            },
            Reading::Roll(_) if self.occasion_at(time) != self.occasion_at(view.now()) => {
                return Interval::between(0.0, 1.0);
            }
            Reading::Variable(Variable::Relationship(..) | Variable::Standing(..))
            | Reading::Trust(_)
            | Reading::Count(_)
            | Reading::Awareness(_)
            | Reading::Users(_)
            | Reading::Waiting(_)
            | Reading::Dangers(_)
            | Reading::Roll(_) => None,
            Reading::TimeOfDay if view.day_at(time) != view.day() => {
                return Interval::between(0.0, DAY);
            }
            Reading::TimeOfDay => Some(view.time_of_day_at(time)),
            Reading::Day => Some(view.day_at(time).into()),
            Reading::Date if view.day_at(time) != view.day() => {
                return Interval::between(1.0, limits::AMOUNT);
            }
            Reading::Date => None,
            Reading::Elapsed => Some(time),
            Reading::Distance(to) => return self.distance_until(to, end).unwrap_or(now),
            Reading::Nearby(emotion) => return self.nearby_until(emotion, now, end),
        };
        later.map_or(now, |later| now.including(later))
    }

    fn distance_until(&self, to: Subject, end: Beat) -> Option<Interval> {
        let own = self.view.sweep_of(Target::Agent(self.subjects.agent), end)?;
        let metres = own.distance_from(self.view.sweep_of(self.target(to), end)?);
        Some(metres.map(|metres| f64::from(metres).min(limits::AMOUNT)))
    }

    /// Bounds on the strongest emotion in sight. Unless all is steady, it can be that of any
    /// neighbour, or zero.
    fn nearby_until(&self, emotion: EmotionId, now: Interval, end: Beat) -> Interval {
        let Some(agent) = self.agent(Subject::Agent) else { return now };
        let (view, mut any) = (self.view, now.including(0.0));
        let mut is_steady = view.sweep(agent, end).is_still() && view.sights(agent, end).is_exact();
        let sight = view.sights(agent, view.horizon()).high;
        for (_, other, _) in view.neighbours(self.subjects.agent, sight) {
            let levels = [view.now(), view.time_at(end)];
            let [first, last] = levels.map(|time| view.emotion_at(other, emotion, time));
            is_steady &= first == last && (first == 0.0 || view.sweep(other, end).is_still());
            any = any.including(first.into()).including(last.into());
        }
        if is_steady { now } else { any }
    }
}
