//! Scenario text, checked and turned into immutable tables.

mod tables;

pub(crate) use tables::*;
