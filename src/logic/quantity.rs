//! Numbers, durations and times of day, as designers write them in values and in formulas.

use winnow::ascii::{Caseless, digit0, digit1, space0};
use winnow::combinator::{alt, not, opt, preceded, repeat, terminated};
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use crate::time::DAY;

const MINUTE: f64 = 60.0;
const HOUR: f64 = 3600.0;

/// What to say of text in which [`has_decimal_comma`].
pub(crate) const DECIMAL_COMMA: &str = "write decimals with a point, not a comma: 0.5, not 0,5";

pub(crate) fn has_decimal_comma(text: &str) -> bool {
    text.as_bytes()
        .windows(3)
        .any(|three| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit())
}

/// The seconds in a whole text such as `1h 30m` or `90`.
pub(crate) fn duration(text: &str) -> Option<f64> {
    let sign = opt('-').map(|minus| if minus.is_some() { -1.0 } else { 1.0 });
    (sign, alt((with_units, decimal))).parse(text).ok().map(|(sign, seconds)| sign * seconds)
}

/// The seconds after midnight of a whole text such as `8:00` or `8pm`.
pub(crate) fn time_of_day(text: &str) -> Option<f64> {
    on_the_clock.parse(text).ok()
}

/// Any of the three, at the start of the input.
pub(super) fn quantity(input: &mut &str) -> ModalResult<f64> {
    alt((on_the_clock, with_units, decimal)).parse_next(input)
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

fn with_units(input: &mut &str) -> ModalResult<f64> {
    let unit = take_while(1.., |letter: char| is_in_word(letter) && !letter.is_ascii_digit());
    let part = (space0, decimal, space0, unit)
        .verify_map(|(_, amount, _, unit): (_, f64, _, &str)| in_seconds(amount, unit));
    repeat(1.., part).fold(|| 0.0, |sum, seconds| sum + seconds).parse_next(input)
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
    let half = alt((Caseless("am").value(0.0), Caseless("pm").value(12.0)));
    let half = preceded(space0, terminated(half, not(one_of(is_in_word))));
    (digit1.parse_to::<u8>(), opt((sixtieths(), opt(sixtieths()))), opt(half))
        .verify_map(|(hour, rest, half)| {
            let hour = match half {
                Some(half) if (1..=12).contains(&hour) => f64::from(hour % 12) + half,
                None if rest.is_some() => f64::from(hour),
                _ => return None,
            };
            let (minute, second) = rest.unwrap_or_default();
            let seconds = hour * HOUR + minute * MINUTE + second.unwrap_or(0.0);
            (seconds <= DAY).then_some(seconds)
        })
        .parse_next(input)
}
