//! Keeps times of day, durations and plain numbers apart in arithmetic and comparisons.

use std::ops::Range;

use super::parser::Parser;
use super::quantity::{HOUR, Notation, as_duration};
use super::{Formula, Operator, Reading, Variable};

/// What a number measures.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    /// Written without a unit, so that it takes that of what it meets.
    Bare,
    /// A need, emotion, relationship, level of trust or day: never a time.
    Plain,
    Metres,
    Duration,
    TimeOfDay,
    /// `9am-5pm`: those hours as a condition, and a subtraction anywhere else.
    Hours,
    /// A number, property or stock, which can hold anything; or the result of mixed arithmetic.
    Unknown,
}

impl From<Notation> for Unit {
    fn from(notation: Notation) -> Self {
        match notation {
            Notation::Number => Self::Bare,
            Notation::Duration => Self::Duration,
            Notation::TimeOfDay => Self::TimeOfDay,
        }
    }
}

impl From<Reading> for Unit {
    fn from(reading: Reading) -> Self {
        use Variable::{Emotion, Need, Relationship};
        match reading {
            Reading::Variable(Need(..) | Emotion(..) | Relationship(..))
            | Reading::Nearby(_)
            | Reading::Trust(_)
            | Reading::Awareness(_)
            | Reading::Count(_)
            | Reading::Users(_)
            | Reading::Waiting(_)
            | Reading::Dangers(_)
            | Reading::Roll(_)
            | Reading::Day
            | Reading::Date => Self::Plain,
            Reading::Variable(_) => Self::Unknown,
            Reading::Distance(_) => Self::Metres,
            Reading::Elapsed => Self::Duration,
            Reading::TimeOfDay => Self::TimeOfDay,
        }
    }
}

/// A formula with its unit, and where it is written.
pub(super) struct Amount {
    pub formula: Formula,
    pub unit: Unit,
    pub span: Range<usize>,
}

impl Amount {
    /// Its value, if it reads nothing and has this unit.
    pub fn fixed(&self, unit: Unit) -> Option<f64> {
        (self.unit == unit).then(|| self.formula.constant())?
    }
}

impl Parser<'_> {
    pub(super) fn arithmetic(&mut self, operator: Operator, mut sides: [Amount; 2]) -> Amount {
        let span = sides[0].span.start..sides[1].span.end;
        sides.iter_mut().for_each(|side| self.subtract_hours(side));
        let [left, right] = &mut sides;
        let unit = match operator {
            Operator::Add | Operator::Subtract => self.unit_of_sum(operator, left, right),
            Operator::Min | Operator::Max => {
                self.reconcile(left, right);
                shared_unit(left.unit, right.unit)
            }
            Operator::Remainder if right.unit == Unit::Duration => Unit::Duration,
            Operator::Remainder => Unit::Unknown,
            Operator::Multiply | Operator::Divide => match (left.unit, right.unit) {
                (Unit::Bare, Unit::Bare) => Unit::Bare,
                (Unit::Duration, Unit::Bare) | (Unit::Bare, Unit::Duration)
                    if operator == Operator::Multiply =>
                {
                    Unit::Duration
                }
                _ => Unit::Unknown,
            },
        };
        let formula = Formula::Apply(operator, Box::new(sides.map(|side| side.formula)));
        Amount { formula, unit, span }
    }

    fn unit_of_sum(&mut self, operator: Operator, left: &mut Amount, right: &mut Amount) -> Unit {
        self.check_term(left, right);
        self.check_term(right, left);
        let subtracts = operator == Operator::Subtract;
        match (left.unit, right.unit) {
            (Unit::TimeOfDay, Unit::TimeOfDay) => {
                let ends = left.fixed(Unit::TimeOfDay).and(right.fixed(Unit::TimeOfDay));
                if subtracts && ends.is_some() { Unit::Hours } else { Unit::Unknown }
            }
            (Unit::TimeOfDay, Unit::Duration | Unit::Bare) => Unit::TimeOfDay,
            (_, Unit::TimeOfDay) if subtracts => Unit::Unknown,
            (Unit::Duration, Unit::TimeOfDay) => Unit::TimeOfDay,
            // `elapsed - last_meal`
            (Unit::Duration, Unit::Unknown) if subtracts => Unit::Duration,
            (one, other) => shared_unit(one, other),
        }
    }

    /// Checks what is added to `other`, or taken from it.
    fn check_term(&mut self, term: &mut Amount, other: &Amount) {
        if other.unit != Unit::TimeOfDay {
            self.keep_time_from_plain(term, other);
        } else if term.fixed(Unit::Bare).is_some_and(|value| value != 0.0 && value.abs() <= 24.0) {
            let text = self.written(&term.span);
            let message = format!(
                "`{text}` needs a unit beside a time of day: write `{text}h`, `{text}m` or \
                 `{text}s`; for a part of the day, write `time between 09:00 and 17:00`"
            );
            self.refuse(&term.span, message);
        }
    }

    /// Brings two amounts that are compared to one unit, or refuses them.
    pub(super) fn reconcile(&mut self, one: &mut Amount, other: &mut Amount) {
        self.conform(one, other);
        self.conform(other, one);
    }

    /// Reads `amount` as something that `other` can be compared with or set to.
    pub(super) fn conform(&mut self, amount: &mut Amount, other: &Amount) {
        let (text, other_text) = (self.written(&amount.span), self.written(&other.span));
        let is_stock =
            matches!(other.formula, Formula::Read(Reading::Variable(Variable::Stock(..))));
        match (amount.fixed(Unit::TimeOfDay), other.unit) {
            (_, Unit::TimeOfDay) => self.conform_to_time_of_day(amount, other),
            (Some(seconds), Unit::Duration) if other.formula.constant().is_none() => {
                let message = format!(
                    "`{text}` is a time of day, and `{other_text}` is a duration; write `{}` for \
                     that long, or compare `{text}` with `time`",
                    as_duration(seconds)
                );
                self.refuse(&amount.span, message);
            }
            (Some(_), _) if is_stock => {
                let message = format!(
                    "`{text}` is a time of day, and `{other_text}` is a stock; write a plain \
                     number, or compare `{text}` with `time`"
                );
                self.refuse(&amount.span, message);
            }
            _ => {
                self.subtract_hours(amount);
                self.keep_time_from_plain(amount, other);
            }
        }
    }

    /// Beside a distance `10m` is ten metres. Any other time beside a plain number is refused.
    fn keep_time_from_plain(&mut self, amount: &mut Amount, other: &Amount) {
        let sort = match amount.unit {
            Unit::Duration => "a duration",
            Unit::TimeOfDay => "a time of day",
            _ => return,
        };
        let (text, other_text) = (self.written(&amount.span), self.written(&other.span));
        let advice = match (other.unit, &other.formula) {
            (Unit::Metres, _) => match metres_in(text) {
                Some(metres) => return self.reread(amount, metres, Unit::Metres),
                None => "is in metres; write a plain number",
            },
            (_, Formula::Read(Reading::Day)) => {
                "counts days from 1; write a plain number, or use `elapsed` or `time`"
            }
            (Unit::Plain, _) => "is not; write a plain number, such as 0.5",
            _ => return,
        };
        self.refuse(&amount.span, format!("`{text}` is {sort}, and `{other_text}` {advice}"));
    }

    /// Takes `17:00 - 09:00` as the eight hours between them.
    pub(super) fn subtract_hours(&mut self, amount: &mut Amount) {
        if let Some(seconds) = amount.fixed(Unit::Hours) {
            amount.unit = Unit::Duration;
            if seconds < 0.0 {
                self.refuse_hours_as_number(amount);
            }
        }
    }

    /// Gives a constant another value than it seemed to have. That counts towards the content hash.
    pub(super) fn reread(&mut self, amount: &mut Amount, value: f64, unit: Unit) {
        (amount.formula, amount.unit) = (Formula::Constant(value), unit);
        self.add_wording(format_args!("as{}", value / HOUR));
    }
}

fn shared_unit(one: Unit, other: Unit) -> Unit {
    match (one, other) {
        (Unit::Bare, Unit::TimeOfDay) | (Unit::TimeOfDay, Unit::Bare) => Unit::Unknown,
        (Unit::Bare, unit) | (unit, Unit::Bare) => unit,
        _ if one == other => one,
        _ => Unit::Unknown,
    }
}

fn metres_in(text: &str) -> Option<f64> {
    text.strip_suffix(['m', 'M'])?.trim().parse().ok()
}
