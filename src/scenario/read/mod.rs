//! Reads typed values out of layers of TOML, and keeps account of what was read and what was wrong.

mod bounds;
mod content_hash;
mod context;
mod document;
mod field;
mod game_data;
mod ledger;
mod nesting;
mod numbers;
mod parameters;
mod path;
mod report;
mod section;
#[cfg(test)]
pub(super) mod survey;
mod takes;
mod values;

pub(super) use bounds::Bounds;
pub use bounds::Unit;
pub(super) use content_hash::HashedFacts;
pub(super) use context::{Context, Tuning};
pub(super) use document::{Node, parse};
pub(super) use field::Field;
pub(super) use ledger::Ledger;
pub(super) use parameters::{Parameter, Parameters, unknown_parameter};
pub(super) use path::join;
pub(super) use report::{Report, Span, Strictness};
pub(super) use section::{Layer, Section};
pub(super) use takes::takes;
