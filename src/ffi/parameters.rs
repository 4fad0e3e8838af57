//! Parameters
//!
//! Every number and duration in a scenario has a path. See also conatus_world_set_parameter.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::parse_duration;

/// How many numbers can be tuned, defaults included.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_count_parameters(
    scenario: conatus_scenario,
    count: Option<&mut size_t>,
) -> conatus_status {
    answer(count, || Ok(SCENARIOS.get(scenario)?.parameters().count()))
}

/// The path of one of them, such as "needs.hunger.fills_in".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_scenario_get_parameter_path(
    scenario: conatus_scenario,
    index: size_t,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    guard(|| {
        buffer.put_text(nth("parameter", SCENARIOS.get(scenario)?.parameters(), index)?.0, length)
    })
}

/// The value of a parameter. Durations are in seconds, and "never" is infinity.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_get_parameter(
    scenario: conatus_scenario,
    path: conatus_text,
    value: Option<&mut f64>,
) -> conatus_status {
    answer(value, || Ok(SCENARIOS.get(scenario)?.parameter(path.read("the path")?)?))
}

/// Makes a scenario with one parameter changed and every id the same. You own it.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_scenario_with_parameter(
    scenario: conatus_scenario,
    path: conatus_text,
    value: f64,
    tuned: Option<&mut conatus_scenario>,
) -> conatus_status {
    answer(tuned, || {
        SCENARIOS.insert(SCENARIOS.get(scenario)?.with_parameter(path.read("the path")?, value)?)
    })
}

/// Reads a duration as a scenario writes it, such as "1h 30m", into seconds.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_parse_duration(
    text: conatus_text,
    seconds: Option<&mut f64>,
) -> conatus_status {
    answer(seconds, || Ok(parse_duration(text.read("the duration")?)?))
}
