//! Tunable parameters
//!
//! Every number and duration in a scenario is a parameter, and has a path such as
//! "needs.hunger.fills_in". Use these calls to build a tuning panel. To change a parameter in a
//! running world, call conatus_world_set_parameter.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::parse_duration;

calls! {
    /// Gets the number of parameters, including those that the scenario leaves at their defaults.
    #[c = "scenario_count_parameters"]
    fn count_parameters(&Scenario) -> count: usize = scenario.parameters().count();

    /// Gets the path of a parameter, such as "needs.hunger.fills_in". `index` counts from zero.
    #[c = "scenario_get_parameter_path"]
    fn parameter_path(&Scenario, index: usize) -> String
        = nth("parameter", scenario.parameters(), index)?.0;

    /// Gets the value of a parameter. A duration is in seconds, and "never" is infinity.
    #[c = "scenario_get_parameter"]
    fn parameter(&Scenario, path: &str) -> value: f64;

    /// Makes a copy of a scenario with one parameter changed. Every id stays the same. You own the
    /// copy.
    #[c = "scenario_with_parameter"]
    fn with_parameter(&Scenario, path: &str, value: f64) -> tuned: Scenario;
}

/// Converts a duration as a scenario writes it, such as "1h 30m", into seconds.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_parse_duration(
    text: conatus_text,
    seconds: Option<&mut f64>,
) -> conatus_status {
    answer(seconds, || Ok(parse_duration(text.read("the duration")?)?))
}
