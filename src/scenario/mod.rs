//! Scenario text, checked and turned into immutable tables.
//!
//! `read` knows TOML, layers and errors, and nothing of needs or actions. `compile` says what each
//! key means, and fills `tables`. `schema`, in tests only, writes the JSON Schema from what they do.

mod compile;
mod diagnostic;
mod loaded;
#[expect(missing_docs, reason = "see `tooling`")]
pub(crate) mod outline;
mod read;
#[cfg(test)]
mod schema;
mod source;
mod tables;
#[cfg(test)]
mod tests;
mod tuning;

pub use diagnostic::{Diagnostic, Severity};
pub use loaded::{Scenario, parse_duration};
pub use source::Source;
pub(crate) use tables::*;
pub use tables::{Audience, Expectation, Measure};
pub(crate) use tuning::may_follow;
