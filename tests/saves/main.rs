//! Saves, patches, exported agents, skips and recordings.

#[path = "../support/mod.rs"]
mod support;

mod round_trip;
