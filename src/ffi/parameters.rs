//! Parameters
//!
//! Every number and duration in a scenario has a path. See also conatus_world_set_parameter.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::parse_duration;

calls! {
    /// How many numbers can be tuned, defaults included.
    #[c = "scenario_count_parameters"]
    fn count_parameters(&Scenario) -> count: usize = scenario.parameters().count();

    /// The path of one of them, such as "needs.hunger.fills_in".
    #[c = "scenario_get_parameter_path"]
    fn parameter_path(&Scenario, index: usize) -> String
        = nth("parameter", scenario.parameters(), index)?.0;

    /// The value of a parameter. Durations are in seconds, and "never" is infinity.
    #[c = "scenario_get_parameter"]
    fn parameter(&Scenario, path: &str) -> value: f64;

    /// Makes a scenario with one parameter changed and every id the same. You own it.
    #[c = "scenario_with_parameter"]
    fn with_parameter(&Scenario, path: &str, value: f64) -> tuned: Scenario;
}

/// Reads a duration as a scenario writes it, such as "1h 30m", into seconds.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_parse_duration(
    text: conatus_text,
    seconds: Option<&mut f64>,
) -> conatus_status {
    answer(seconds, || Ok(parse_duration(text.read("the duration")?)?))
}
