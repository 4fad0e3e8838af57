//! Shared with `cargo bench`, so that both measure the same crowd.

use conatus::{Scenario, Source};

/// Gives every object a seat and a meal for each of `agents`, or most would have no choice to make.
pub fn unlimited_objects(scenario: &Scenario, agents: usize) -> Source {
    let mut tuning = String::from("[tuning]\n");
    for (path, _) in scenario.parameters().filter(|(path, _)| path.starts_with("objects.")) {
        match path.rsplit('.').next() {
            Some("slots") => tuning += &format!("{path:?} = {agents}\n"),
            Some("start" | "max") => tuning += &format!("{path:?} = 1e9\n"),
            _ => {}
        }
    }
    Source::new("capacity", tuning)
}
