//! When a condition will turn, if nothing changes but the clock.

use smallvec::SmallVec;

use crate::ids::CurveId;
use crate::logic::{Condition, Curve, Guard, Reading, Situation, Test};
use crate::scenario::{Offer, Provider, Tables};
use crate::state::EvalContext;
use crate::time::{DAY, GameTime};

/// A condition is tried this long after it may have turned, so that `>` and `>=` are alike.
const JUST_AFTER: f64 = 0.5;

/// The world as it is now, but for the clock.
struct Later<'a> {
    eval: &'a EvalContext<'a>,
    time: GameTime,
}

impl Situation for Later<'_> {
    fn read(&self, reading: Reading) -> f64 {
        let view = self.eval.view;
        match reading {
            Reading::TimeOfDay => view.time_of_day_at(self.time),
            Reading::Day => view.day_at(self.time).into(),
            Reading::Date => view.date_at(self.time).1.into(),
            _ => self.eval.read(reading),
        }
    }

    fn test(&self, test: Test) -> bool {
        let view = self.eval.view;
        let weekday = || view.tables.calendar.weekday(i64::from(view.day_at(self.time)) - 1);
        match test {
            Test::Weekdays(days) => days >> weekday() & 1 == 1,
            Test::Seasons(seasons) => seasons >> view.date_at(self.time).0 & 1 == 1,
            _ => self.eval.test(test),
        }
    }

    fn curve(&self, curve: CurveId) -> &Curve {
        self.eval.curve(curve)
    }

    fn search(&self, condition: &Condition) -> bool {
        self.eval.search(condition)
    }

    fn rely_on(&self, comparison: &Condition) {
        self.eval.rely_on(comparison);
    }
}

impl Tables {
    /// The conditions on the clock that lie behind one of an offer's guards: the guard itself, and
    /// those on the work of any staff that it needs.
    pub(super) fn hours_behind<'a>(
        &'a self,
        offer: &Offer,
        guard: &'a Guard,
    ) -> impl Iterator<Item = &'a Guard> + use<'a> {
        let staffed = match (offer.provider, guard.condition.required_staff()) {
            (Provider::Object(kind, _), Some(name)) => {
                let slot = self.objects[kind].slots.iter().position(|slot| slot.name == Some(name));
                slot.map(|slot| (kind, Provider::Object(kind, slot as u8)))
            }
            _ => None,
        };
        let work = staffed.into_iter().flat_map(|(kind, provider)| {
            let offers = self.objects[kind].offers.iter().map(|id| &self.offers[*id]);
            offers.filter(move |offer| offer.provider == provider)
        });
        // With several things to do there, the staff may stay on for another.
        let is_sole = work.clone().count() == 1;
        let of_staff = work.filter(move |_| is_sole).flat_map(|offer| &offer.guards);
        [guard].into_iter().chain(of_staff).filter(|guard| guard.condition.reads_clock())
    }
}

impl EvalContext<'_> {
    /// Whether a condition would hold just after this time.
    pub(super) fn holds_at(&self, guard: &Guard, time: GameTime) -> bool {
        guard.condition.holds(&Later { eval: self, time: time + JUST_AFTER })
    }

    /// When a condition will fail, if it holds now and that is today or tomorrow.
    pub(super) fn closing_time(&self, guard: &Guard) -> Option<GameTime> {
        guard.condition.holds(self).then_some(())?;
        self.turns(guard, self.view.now(), 2).find(|time| !self.holds_at(guard, *time))
    }

    /// When a condition will hold again after its closing time, if that is within a week.
    pub(super) fn opening_time(&self, guard: &Guard, closed: GameTime) -> Option<GameTime> {
        self.turns(guard, closed, 8).find(|time| self.holds_at(guard, *time))
    }

    /// The times after `from` at which the clock may turn a condition, on so many days.
    fn turns(&self, guard: &Guard, from: GameTime, days: u8) -> impl Iterator<Item = GameTime> {
        let (view, mut times) = (self.view, SmallVec::<[f64; 8]>::new());
        guard.condition.turning_times(self, |time| times.push(time.rem_euclid(DAY)));
        times.sort_unstable_by(f64::total_cmp);
        let midnight = f64::from(view.day_at(from) - 1) * DAY - view.tables.clock.start;
        let on = move |day: u8| {
            times.clone().into_iter().map(move |time| midnight + f64::from(day) * DAY + time)
        };
        (0..days).flat_map(on).filter(move |time| *time > from)
    }
}
