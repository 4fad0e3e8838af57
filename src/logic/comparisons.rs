//! Makes conditions of amounts, and refuses those that can never hold or hold only by mistake.

use std::ops::Range;

use super::hours::{self, HOW_TO_WRITE_HOURS, Limit, TIME};
use super::parser::Parser;
use super::quantity::{HOUR, as_time_of_day};
use super::ranges::ValueRange;
use super::satisfiability::{constant_answer, contradict, cover_everything};
use super::units::{Amount, Unit};
use super::{Comparison, Condition, Formula, Operator, Reading};
use crate::time::DAY;

impl Parser<'_> {
    pub(super) fn compare(&mut self, comparison: Comparison, mut sides: [Amount; 2]) -> Condition {
        let span = sides[0].span.start..sides[1].span.end;
        let [left, right] = &mut sides;
        self.reconcile(left, right);
        let (subject, other) =
            if left.formula.constant().is_some() { (&*right, &*left) } else { (&*left, &*right) };
        if matches!(comparison, Comparison::Equal | Comparison::Unequal) {
            self.check_instant(subject, other, &span);
        }
        let condition = Condition::Compare(left.formula.clone(), comparison, right.formula.clone());
        let condition = hours::with_coming_midnight(condition);
        self.check_clause(&condition, subject, &[other], &span);
        condition
    }

    pub(super) fn between(&mut self, mut amounts: [Amount; 3]) -> Condition {
        let span = amounts[0].span.start..amounts[2].span.end;
        let [value, from, to] = &mut amounts;
        let is_clock = value.unit == Unit::TimeOfDay;
        if is_clock {
            self.check_twelve_hour_clock(from, to);
        }
        self.reconcile(value, from);
        self.reconcile(value, to);
        let never_wraps = matches!(value.unit, Unit::Plain | Unit::Metres | Unit::Duration);
        let ends = from.formula.constant().zip(to.formula.constant());
        if never_wraps && ends.is_some_and(|(from, to)| from > to) {
            let (low, high) = (self.written(&to.span), self.written(&from.span));
            self.refuse(&span, format!("put the lower end first: `between {low} and {high}`"));
        }
        let is_day_or_more = ends.is_some_and(|(from, to)| (to - from).abs() > DAY || from > DAY);
        let make = if is_clock && !is_day_or_more { Condition::During } else { Condition::Between };
        let condition = make(value.formula.clone(), from.formula.clone(), to.formula.clone());
        self.check_clause(&condition, value, &[from, to], &span);
        condition
    }

    /// An amount that stands where a condition should: it holds unless it is zero.
    pub(super) fn nonzero(&mut self, amount: Amount) -> Condition {
        let (text, span) = (self.written(&amount.span), &amount.span);
        if let Some(condition) = hours::during(&amount) {
            if constant_answer(&condition, self.scope) == Some(false) {
                self.refuse(
                    span,
                    format!(
                        "`{text}` can never hold: it ends as it begins; write two different \
                     times, as in `time between 09:00 and 17:00`"
                    ),
                );
            }
            return condition;
        }
        let is_literal = matches!(amount.formula, Formula::Constant(_));
        let is_constant = amount.formula.constant().is_some();
        let condition =
            Condition::Compare(amount.formula, Comparison::Unequal, Formula::Constant(0.0));
        let advice = match amount.unit {
            Unit::Bare if is_literal => return condition,
            Unit::Duration if is_constant => format!("compare it, as in `elapsed > {text}`"),
            unit if unit == Unit::TimeOfDay || is_constant => HOW_TO_WRITE_HOURS.into(),
            _ if constant_answer(&condition, self.scope).is_some() => {
                "compare it with a number, using `<`, `>` or `==`".into()
            }
            _ => return condition,
        };
        self.refuse(
            span,
            format!("`{text}` is no condition, since its answer never changes; {advice}"),
        );
        condition
    }

    /// The clock is read now and then, and so is hardly ever caught at one exact value.
    fn check_instant(&mut self, clock: &Amount, other: &Amount, span: &Range<usize>) {
        let Some(value) = other.formula.constant() else { return };
        let (name, text) = (self.written(&clock.span), self.written(&other.span));
        let advice = match clock.formula {
            Formula::Read(Reading::Elapsed) if value == 0.0 => return,
            Formula::Read(Reading::TimeOfDay) if (0.0..=DAY).contains(&value) => {
                let [from, to] = [value, value + HOUR].map(|time| as_time_of_day(time % DAY));
                format!("`time between {from} and {to}`, or give an event `at = \"{from}\"`")
            }
            _ if runs_with_clock(&clock.formula) => format!("`{name} >= {text}`, or use `between`"),
            _ => return,
        };
        let cause = format!("`{name}` passes `{text}` in an instant, which would be missed");
        self.refuse(span, format!("{cause}; write {advice}"));
    }

    /// `hunger >= 0` is left alone: only a bound beyond the range shows that the scale was mistaken.
    fn check_clause(
        &mut self,
        clause: &Condition,
        subject: &Amount,
        bounds: &[&Amount],
        span: &Range<usize>,
    ) {
        let range = ValueRange::of(&subject.formula, self.scope);
        let is_constant = subject.formula.constant().is_some();
        let is_beyond =
            |value: &f64| !range.includes(*value) && (*value != DAY || subject.formula != TIME);
        let beyond = bounds.iter().filter_map(|bound| bound.formula.constant()).find(is_beyond);
        let answer = match constant_answer(clause, self.scope) {
            Some(false) => "can never hold",
            Some(true) if beyond.is_some() && !is_constant => "always holds",
            _ => return,
        };
        let name = self.written(&subject.span);
        let cause = match (bounds, beyond) {
            _ if is_constant => {
                "it compares constants; to switch something off, write `false`".into()
            }
            ([other], _) if other.formula == subject.formula => "both sides are the same".into(),
            ([from, to], None) if from.formula == to.formula => "it ends as it begins".into(),
            (_, Some(percent)) if range.high == 1.0 && (5.0..=100.0).contains(&percent) => {
                format!(
                    "`{name}` is {}; for {percent}%, write {}",
                    range.describe(),
                    percent / 100.0
                )
            }
            _ => format!("`{name}` is {}", range.describe()),
        };
        self.refuse(span, format!("`{}` {answer}: {cause}", self.written(span)));
    }

    /// Checks parts that are joined by `and`.
    pub(super) fn check_all(&mut self, parts: &[&Condition], span: &Range<usize>) {
        if contradict(parts, self.scope) {
            let advice = if parts.iter().any(|part| Limit::of(part).is_some()) {
                "for hours that pass midnight write `time between 22:00 and 06:00`, and for the \
                 afternoon `17:00` or `5pm`"
            } else {
                "did you mean `or`?"
            };
            let text = self.written(span);
            self.refuse(
                span,
                format!("`{text}` can never hold: its parts contradict each other; {advice}"),
            );
        }
    }

    /// Checks parts that are joined by `or`.
    pub(super) fn check_any(&mut self, parts: &[&Condition], span: &Range<usize>) {
        let is_number = |part: &&Condition| matches!(part, Condition::Compare(Formula::Constant(value), Comparison::Unequal, Formula::Constant(0.0)) if *value != 0.0);
        let cause = if parts.iter().any(is_number) {
            "a number alone is true; write each comparison in full, as in `day == 1 or day == 2`"
        } else if cover_everything(parts, self.scope) {
            "one part holds whenever the others do not; did you mean `and`?"
        } else {
            return;
        };
        self.refuse(span, format!("`{}` always holds: {cause}", self.written(span)));
    }

    /// Checks a condition that is not part of another.
    pub(super) fn check_whole(&mut self, condition: &Condition, span: &Range<usize>) {
        if matches!(Limit::of(condition), Some(Limit::After(0.0) | Limit::Before(DAY))) {
            let message = format!(
                "`{}` always holds, since a day runs from midnight to midnight; say both ends, as \
                 in `time between midnight and 06:00`",
                self.written(span)
            );
            self.refuse(span, message);
        }
    }
}

/// Whether its value never rests: it is the clock, scaled or shifted by constants.
fn runs_with_clock(formula: &Formula) -> bool {
    match formula {
        Formula::Read(reading) => matches!(reading, Reading::TimeOfDay | Reading::Elapsed),
        Formula::Apply(Operator::Min | Operator::Max, _) => false,
        Formula::Apply(_, sides) => match [&sides[0], &sides[1]].map(Formula::constant) {
            [None, Some(_)] => runs_with_clock(&sides[0]),
            [Some(_), None] => runs_with_clock(&sides[1]),
            _ => false,
        },
        _ => false,
    }
}
