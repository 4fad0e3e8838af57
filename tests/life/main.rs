//! Schedules, roles, emotions, company and queues.

mod campus;
mod company;
mod emotions;
mod oddities;
mod pairing;
mod persistence;
mod queues;
mod roles;
mod schedules;

const HOUR: f64 = 3600.0;
const CAMPUS: &str = include_str!("../../scenarios/campus.conatus.toml");

/// The message of a scenario that does not load.
fn error_in(text: &str) -> String {
    conatus::Scenario::from_text(text).unwrap_err().to_string()
}
