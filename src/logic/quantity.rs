//! Numbers, durations and times of day, as designers write them in values and in formulas.

use winnow::ascii::{Caseless, digit0, digit1};
use winnow::combinator::{alt, not, opt, peek, preceded, separated, terminated};
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use crate::time::DAY;

const MINUTE: f64 = 60.0;
pub(super) const HOUR: f64 = 3600.0;
pub(super) const NOON: f64 = 12.0 * HOUR;

/// Word processors put these in place of a hyphen between two times.
pub(super) const DASHES: [char; 3] = ['–', '—', '−'];

/// How a quantity is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Notation {
    Number,
    Duration,
    TimeOfDay,
}

/// What to say of text in which [`has_decimal_comma`].
pub(crate) const DECIMAL_COMMA: &str =
    "write decimals with a point, not a comma, and thousands with neither: 0.5 and 1000";

pub(crate) fn has_decimal_comma(text: &str) -> bool {
    text.as_bytes()
        .windows(3)
        .any(|three| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit())
}

/// The seconds in a whole text such as `1h 30m` or `90`.
pub(crate) fn duration(text: &str) -> Option<f64> {
    let sign = opt('-').map(|minus| if minus.is_some() { -1.0 } else { 1.0 });
    let joint = (spaces, alt((Caseless("and "), ", ")));
    let sum = separated(1.., with_units, joint).map(|parts: Vec<f64>| parts.iter().sum());
    (sign, alt((sum, decimal))).parse(text).ok().map(|(sign, seconds): (f64, f64)| sign * seconds)
}

/// The amount in each second, of a whole text such as `10 per day`, `-1 every 3h` or `2/hour`.
pub(crate) fn rate(text: &str) -> Option<f64> {
    let text = text.to_ascii_lowercase();
    let joints = ["/", " per ", " every ", " each ", " an ", " a ", " in "];
    let (amount, period) = joints.iter().find_map(|joint| text.split_once(joint))?;
    let period = period.trim();
    let seconds = in_seconds(1.0, period).or_else(|| with_units.parse(period).ok());
    Some(amount.trim().parse::<f64>().ok()? / seconds.filter(|seconds| *seconds > 0.0)?)
}

/// The seconds after midnight of a whole text such as `8:00`, `8 p.m.` or `noon`.
pub fn time_of_day(text: &str) -> Option<f64> {
    on_the_clock.parse(text).ok().or_else(|| named_time(text))
}

pub(super) fn named_time(word: &str) -> Option<f64> {
    let names = [("noon", NOON), ("midday", NOON), ("midnight", 0.0)];
    names.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, seconds)| seconds)
}

/// Any of the three, at the start of the input.
pub(super) fn quantity(input: &mut &str) -> ModalResult<(f64, Notation)> {
    alt((
        on_the_clock.map(|seconds| (seconds, Notation::TimeOfDay)),
        with_units.map(|seconds| (seconds, Notation::Duration)),
        decimal.map(|value| (value, Notation::Number)),
    ))
    .parse_next(input)
}

/// Seconds after midnight as a designer would write them, for a message.
pub(super) fn as_time_of_day(seconds: f64) -> String {
    let whole = seconds as u64;
    let minutes = format!("{:02}:{:02}", whole / 3600, whole / 60 % 60);
    if whole.is_multiple_of(60) { minutes } else { format!("{minutes}:{:02}", whole % 60) }
}

/// The same for a duration.
pub(crate) fn as_duration(seconds: f64) -> String {
    let whole = seconds as u64;
    let parts = [(whole / 3600, 'h'), (whole / 60 % 60, 'm'), (whole % 60, 's')];
    let parts = parts.iter().filter(|(amount, unit)| *amount > 0 || whole == 0 && *unit == 's');
    parts.map(|(amount, unit)| format!("{amount}{unit}")).collect::<Vec<_>>().join(" ")
}

/// The hours and minutes that a clock shows so many seconds after some midnight.
pub fn as_clock(seconds: f64) -> String {
    let minutes = (seconds.rem_euclid(DAY) / 60.0) as u32;
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

/// Whether a quantity that this letter follows has not ended yet.
pub(super) fn continues_quantity(letter: char) -> bool {
    letter == ':' || is_in_word(letter) && !DASHES.contains(&letter)
}

/// Names may be in any script, so everything counts that is neither a space nor an ASCII sign.
pub(super) fn is_in_word(letter: char) -> bool {
    letter == '_' || !(letter.is_whitespace() || letter.is_ascii_punctuation())
}

fn decimal(input: &mut &str) -> ModalResult<f64> {
    let digits = alt(((digit1, opt(('.', digit0))).void(), ('.', digit1).void()));
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    (digits, opt(exponent)).take().parse_to().parse_next(input)
}

/// Of any kind, since text that is pasted often has no-break spaces.
fn spaces(input: &mut &str) -> ModalResult<()> {
    take_while(0.., char::is_whitespace).void().parse_next(input)
}

fn with_units(input: &mut &str) -> ModalResult<f64> {
    let (mut total, mut last_unit) = amount_with_unit(input)?;
    while let Some((seconds, unit)) = opt(amount_with_unit).parse_next(input)? {
        (total, last_unit) = (total + seconds, unit);
    }
    // In `1h30` the last number is in the next smaller unit.
    let smaller = [(DAY, HOUR), (HOUR, MINUTE), (MINUTE, 1.0)];
    let smaller = smaller.iter().find(|(unit, _)| *unit == last_unit).map(|&(_, smaller)| smaller);
    let end = not(one_of(|next| next == '.' || continues_quantity(next)));
    let rest = (spaces, digit1.parse_to::<f64>(), end).verify_map(|((), amount, ())| {
        Some(amount * smaller?).filter(|seconds| *seconds < last_unit)
    });
    Ok(total + opt(rest).parse_next(input)?.unwrap_or(0.0))
}

/// The seconds in something like `30m`, and in one of its unit.
fn amount_with_unit(input: &mut &str) -> ModalResult<(f64, f64)> {
    let is_in_unit = |letter: char| letter.is_alphabetic();
    (spaces, decimal, spaces, take_while(1.., is_in_unit))
        .verify_map(|((), amount, (), unit)| in_seconds(amount, unit).zip(in_seconds(1.0, unit)))
        .parse_next(input)
}

fn in_seconds(amount: f64, unit: &str) -> Option<f64> {
    Some(match unit.to_ascii_lowercase().as_str() {
        "ms" | "millisecond" | "milliseconds" => amount / 1000.0,
        "s" | "sec" | "secs" | "second" | "seconds" => amount,
        "m" | "min" | "mins" | "minute" | "minutes" => amount * MINUTE,
        "h" | "hr" | "hrs" | "hour" | "hours" => amount * HOUR,
        "d" | "day" | "days" => amount * DAY,
        "w" | "week" | "weeks" => amount * 7.0 * DAY,
        _ => return None,
    })
}

fn on_the_clock(input: &mut &str) -> ModalResult<f64> {
    let sixtieths = || preceded(':', decimal).verify(|part| *part < 60.0);
    let after_colons = (sixtieths(), opt(sixtieths()));
    let after_colons = after_colons.map(|(minute, second)| minute * MINUTE + second.unwrap_or(0.0));
    // Without `am` or `pm`, `9.30` is a decimal.
    let two_digits = take_while(2, |digit: char| digit.is_ascii_digit()).parse_to::<f64>();
    let after_point = terminated(preceded('.', two_digits), peek(half_of_day));
    let after_point = after_point.verify(|minute| *minute < 60.0).map(|minute| minute * MINUTE);
    let name = preceded(spaces, take_while(1.., char::is_alphabetic)).verify_map(named_time);
    let by_name = preceded(("12", opt(":00")), name);
    let by_number =
        (digit1.parse_to::<u8>(), opt(alt((after_colons, after_point))), opt(half_of_day))
            .verify_map(|(hour, rest, half)| {
                let hours = match half {
                    Some(half) if (1..=12).contains(&hour) => f64::from(hour % 12) * HOUR + half,
                    None if rest.is_some() => f64::from(hour) * HOUR,
                    _ => return None,
                };
                Some(hours + rest.unwrap_or(0.0)).filter(|seconds| *seconds <= DAY)
            });
    alt((by_name, by_number)).parse_next(input)
}

/// The seconds at which `am` or `p.m.` begins.
fn half_of_day(input: &mut &str) -> ModalResult<f64> {
    let half = alt((Caseless("a").value(0.0), Caseless("p").value(NOON)));
    let rest = (opt(('.', spaces)), Caseless("m"), opt('.'), not(one_of(continues_quantity)));
    preceded(spaces, terminated(half, rest)).parse_next(input)
}
