//! Conatus gives game characters a life of their own.

mod error;
mod geometry;
mod ids;
pub mod limits;
mod time;

mod logic;
mod scenario;

pub use error::{Error, ErrorKind, Result};
pub use geometry::{Location, Rotation, Vec3};
pub use ids::*;
pub use scenario::{Diagnostic, Scenario, Severity, Source};
