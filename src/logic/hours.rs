//! Conditions on the time of day: bare hours, parts of the day, and the turn at midnight.

use super::error::ParseError;
use super::parser::Parser;
use super::quantity::{HOUR, NOON, as_duration, as_time_of_day, named_time};
use super::tokens::Token;
use super::units::{Amount, Unit};
use super::{Comparison, Condition, Formula, Reading};
use crate::time::DAY;

pub(super) const TIME: Formula = Formula::Read(Reading::TimeOfDay);
pub(super) const HOW_TO_WRITE_HOURS: &str =
    "write hours as `time between 09:00 and 17:00` or `time > 22:00`";

const PREPOSITIONS: [&str; 6] = ["after", "before", "from", "until", "past", "at"];

impl Parser<'_> {
    /// `noon` or `midnight`, which give way to anything of the scenario's by that name.
    pub(super) fn take_named_time(&mut self) -> Option<f64> {
        let Token::Word(word) = self.peek(0) else { return None };
        let is_free = !self.sees_variable(0) && !self.sees(1, ".");
        let seconds = named_time(word).filter(|_| is_free)?;
        self.advance_over_number(seconds);
        Some(seconds)
    }

    /// What to say of `after 9am`, `time is noon` and their like, if one comes next.
    pub(super) fn misworded_hours(&self) -> Option<ParseError> {
        let is_among = |ahead, words: &[&str]| words.iter().any(|word| self.sees(ahead, word));
        let has_number = match self.peek(1) {
            Token::Word(word) => named_time(word).is_some(),
            token => matches!(token, Token::Number(..)),
        };
        let is_misworded = if self.sees(0, "time") && !self.sees_subject() {
            is_among(1, &PREPOSITIONS) || is_among(1, &["is", "in"])
        } else {
            has_number && (is_among(0, &PREPOSITIONS) || self.sees(0, "between"))
        };
        is_misworded.then(|| ParseError::new(self.text_ahead(2).0, HOW_TO_WRITE_HOURS))
    }

    /// Reads `amount` as a time of day, since `other` is one.
    pub(super) fn conform_to_time_of_day(&mut self, amount: &mut Amount, other: &Amount) {
        let Some(value) = amount.formula.constant() else { return };
        let text = self.written(&amount.span);
        let is_literal = matches!(amount.formula, Formula::Constant(_));
        let message = match amount.unit {
            Unit::Hours => return self.refuse_hours_as_number(amount),
            Unit::Bare if value == 0.0 || other.formula.constant().is_some() => return,
            Unit::Bare if (0.0..=24.0).contains(&value) => {
                // `9.30` and `9.25` could be hours and minutes, which these cannot.
                let is_decimal = value > 1.0 && (text.ends_with(".5") || text.ends_with(".75"));
                if value.fract() == 0.0 || is_decimal {
                    return self.reread(amount, value * HOUR, Unit::TimeOfDay);
                }
                format!("`{text}` is no clear time of day; write hours and minutes, as in `09:30`")
            }
            Unit::Bare if is_literal && (24.0..60.0).contains(&value) => {
                format!("`{text}` is no hour of the day; write a time such as `22:00`")
            }
            // Larger numbers are seconds after midnight.
            Unit::Bare if is_literal && (0.0..=2400.0).contains(&value) && value % 100.0 < 60.0 => {
                let (hours, minutes) = ((value / 100.0).floor(), value % 100.0);
                format!(
                    "`{text}` is no clear time of day; write it with a colon, as in \
                     `{hours:02}:{minutes:02}`, or as `{}` for that many seconds after midnight",
                    as_time_of_day(value)
                )
            }
            Unit::Duration if other.formula == TIME && 0.0 < value && value < HOUR => format!(
                "`{text}` is a duration, and `time` is the time of day; write `{}` for that long \
                 after midnight, or use `elapsed` for the time since the world began",
                as_time_of_day(value)
            ),
            _ => return,
        };
        self.refuse(&amount.span, message);
    }

    pub(super) fn refuse_hours_as_number(&mut self, amount: &Amount) {
        let Some([from, to]) = ends_of(&amount.formula) else { return };
        let [first, last] = [from, to].map(as_time_of_day);
        let message = format!(
            "`{}` is no number here; for that part of the day write the condition `time between \
             {first} and {last}`, and to subtract write `{first} - {}`",
            self.written(&amount.span),
            as_duration(to)
        );
        self.refuse(&amount.span, message);
    }

    /// Refuses `9 and 5`, where one end is probably on the twelve-hour clock.
    pub(super) fn check_twelve_hour_clock(&mut self, from: &Amount, to: &Amount) {
        let hour = |end: &Amount| end.fixed(Unit::Bare).filter(|hour| (1.0..=12.0).contains(hour));
        let clock = |end: &Amount| end.fixed(Unit::TimeOfDay).map(|seconds| seconds / HOUR);
        let (first, last) = match (hour(from), hour(to), clock(from), clock(to)) {
            (Some(first), Some(last), ..) | (_, Some(last), Some(first), _)
                if last < first && first < last + 12.0 =>
            {
                (first, last + 12.0)
            }
            (Some(first), _, _, Some(last)) if first + 12.0 < last => (first + 12.0, last),
            _ => return,
        };
        let [first, last] = [first, last].map(|hour| as_time_of_day(hour * HOUR));
        let message = format!(
            "these hours can be read in two ways; write both in full, as in `time between {first} \
             and {last}`"
        );
        self.refuse(&(from.span.start..to.span.end), message);
    }
}

/// The condition that `9am-5pm` stands for.
pub(super) fn during(hours: &Amount) -> Option<Condition> {
    let [from, to] = ends_of(&hours.formula).filter(|_| hours.unit == Unit::Hours)?;
    Some(Condition::During(TIME, Formula::Constant(from), Formula::Constant(to)))
}

fn ends_of(subtraction: &Formula) -> Option<[f64; 2]> {
    let Formula::Apply(_, ends) = subtraction else { return None };
    Some([ends[0].constant()?, ends[1].constant()?])
}

/// A comparison of `time` with a constant.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Limit {
    After(f64),
    Before(f64),
}

impl Limit {
    pub fn of(condition: &Condition) -> Option<Self> {
        let (comparison, other) = match condition {
            Condition::Compare(time, comparison, other) if *time == TIME => (*comparison, other),
            Condition::Compare(other, comparison, time) if *time == TIME => {
                (comparison.mirrored(), other)
            }
            _ => return None,
        };
        match comparison {
            Comparison::Greater | Comparison::AtLeast => other.constant().map(Self::After),
            Comparison::Less | Comparison::AtMost => other.constant().map(Self::Before),
            Comparison::Equal | Comparison::Unequal => None,
        }
    }
}

/// `time < midnight` speaks of the midnight to come.
pub(super) fn with_coming_midnight(condition: Condition) -> Condition {
    match Limit::of(&condition) {
        Some(Limit::Before(0.0)) => {
            Condition::Compare(TIME, Comparison::Less, Formula::Constant(DAY))
        }
        _ => condition,
    }
}

/// The positions, in rising order, of two parts such as `time > 22:00` and `time < 06:00`. Joined
/// by `and` they mean the night between, in which either holds.
pub(super) fn night_among<'a>(parts: impl Iterator<Item = &'a Condition>) -> Option<[usize; 2]> {
    let limits = parts.enumerate().filter_map(|(at, part)| Some((at, Limit::of(part)?)));
    match limits.collect::<Vec<_>>()[..] {
        [(first, Limit::After(evening)), (second, Limit::Before(morning))]
        | [(first, Limit::Before(morning)), (second, Limit::After(evening))]
            if morning <= NOON && NOON < evening =>
        {
            Some([first, second])
        }
        _ => None,
    }
}
