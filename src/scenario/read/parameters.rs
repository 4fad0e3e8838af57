//! The numbers that can be tuned.

use indexmap::IndexMap;

use super::Bounds;
use crate::names::hint;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::scenario) struct Parameter {
    pub value: f64,
    pub bounds: Bounds,
    /// It has its default, and so is left out of the content hash.
    pub is_default: bool,
}

/// By path, in the order in which they are read.
pub(in crate::scenario) type Parameters = IndexMap<String, Parameter>;

pub(in crate::scenario) fn unknown_parameter(path: &str, known: &Parameters) -> String {
    format!("unknown parameter `{path}`{}", hint(path, known.keys().map(String::as_str)))
}
