//! Opening hours: when a condition will turn or a shift will end, if nothing changes but the clock.

use smallvec::SmallVec;

use crate::ids::{ActionId, CurveId};
use crate::logic::{Condition, Curve, Guard, Reading, Situation, Test};
use crate::scenario::{Appointment, Offer, Provider, Tables};
use crate::state::EvalContext;
use crate::time::{DAY, GameTime};

/// A condition is tried this long after it may have turned, so that `>` and `>=` are alike.
const JUST_AFTER: f64 = 0.5;

/// What says at which hours something can be done.
#[derive(Clone, Copy)]
pub(super) enum Hours<'a> {
    Condition(&'a Guard),
    /// The lines of all schedules that call for this work.
    Shifts(ActionId),
}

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
    /// The hours that lie behind one of an offer's guards: its own, and those of any staff that it
    /// needs. The staff's are the conditions on their work or, if it has none, their shifts.
    pub(super) fn hours_behind<'a>(
        &'a self,
        offer: &Offer,
        guard: &'a Guard,
    ) -> impl Iterator<Item = Hours<'a>> + use<'a> {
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
        let reads_clock = |guard: &&Guard| guard.condition.reads_clock();
        let of_staff = work.filter(move |_| is_sole).flat_map(move |work| {
            let conditions = work.guards.iter().filter(reads_clock).map(Hours::Condition);
            let has_shifts = conditions.clone().next().is_none()
                && work.score.is_none()
                && !self.actions[work.action].shifts.is_empty();
            conditions.chain(has_shifts.then_some(Hours::Shifts(work.action)))
        });
        Some(guard).filter(reads_clock).map(Hours::Condition).into_iter().chain(of_staff)
    }

    fn shifts(&self, action: ActionId) -> impl Iterator<Item = &Appointment> {
        self.actions[action].shifts.iter().map(|&(id, line)| &self.schedules[id][line])
    }
}

impl EvalContext<'_> {
    /// Whether a condition would hold just after this time.
    pub(super) fn holds_at(&self, guard: &Guard, time: GameTime) -> bool {
        guard.condition.holds(&Later { eval: self, time: time + JUST_AFTER })
    }

    fn are_open_at(&self, hours: Hours<'_>, time: GameTime) -> bool {
        let (view, later) = (self.view, time + JUST_AFTER);
        match hours {
            Hours::Condition(guard) => self.holds_at(guard, time),
            Hours::Shifts(work) => view.tables.shifts(work).any(|line| view.is_on(line, later)),
        }
    }

    /// A forecast ends before the answer turns.
    pub(super) fn are_open(&self, hours: Hours<'_>) -> bool {
        let (view, now) = (self.view, self.view.now());
        match hours {
            Hours::Condition(guard) => guard.condition.holds(self),
            Hours::Shifts(_) => {
                self.turns(hours, now, 2).next().inspect(|turn| _ = view.is_before(*turn));
                self.are_open_at(hours, now - JUST_AFTER)
            }
        }
    }

    /// When the hours end, if they are open now and that is today or tomorrow.
    pub(super) fn closing_time(&self, hours: Hours<'_>) -> Option<GameTime> {
        self.are_open(hours).then_some(())?;
        self.turns(hours, self.view.now(), 2).find(|time| !self.are_open_at(hours, *time))
    }

    /// When they began, if that was in the last so many game seconds.
    pub(super) fn opened_within(&self, hours: Hours<'_>, seconds: f64) -> Option<GameTime> {
        let now = self.view.now();
        let mut recent = self.turns(hours, now - seconds, 2).take_while(|time| *time <= now);
        recent.find(|time| self.are_open_at(hours, *time) && !self.are_open_at(hours, time - 1.0))
    }

    /// When they begin again after their closing time, if that is within a week.
    pub(super) fn opening_time(&self, hours: Hours<'_>, closed: GameTime) -> Option<GameTime> {
        self.turns(hours, closed, 8).find(|time| self.are_open_at(hours, *time))
    }

    /// The times after `from` at which the hours may begin or end, on so many days.
    fn turns(&self, hours: Hours<'_>, from: GameTime, days: u8) -> impl Iterator<Item = GameTime> {
        let (view, mut times) = (self.view, SmallVec::<[f64; 8]>::new());
        let note = |time: f64| times.push(time.rem_euclid(DAY));
        match hours {
            Hours::Condition(guard) => guard.condition.turning_times(self, note),
            Hours::Shifts(work) => view
                .tables
                .shifts(work)
                .flat_map(|it| [it.from, it.from + it.length])
                .for_each(note),
        }
        times.sort_unstable_by(f64::total_cmp);
        let midnight = f64::from(view.day_at(from) - 1) * DAY - view.tables.clock.start;
        let on = move |day: u8| {
            times.clone().into_iter().map(move |time| midnight + f64::from(day) * DAY + time)
        };
        (0..days).flat_map(on).filter(move |time| *time > from)
    }
}
