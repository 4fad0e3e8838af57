//! The C ABI: a thin skin over the Rust API.
//!
//! Each public module is one section of `include/conatus.h`, in this order, and its comments are
//! that section's text. `conatus.h.in` holds the conventions that all of them follow.
//!
//! To add a call, write it in its module around one of `read_world`, `ask_world`, `with_world` and
//! `make_in_world`, run `cargo xtask header`, and call it from `tests/c`.
//!
//! A pointer to one fixed value arrives as an `Option` of a reference. Any other becomes one of the
//! views in [`boundary`], on the strength of the header's rule that the host lends it for the call.

#![allow(unsafe_code, non_camel_case_types)]

mod boundary;

pub mod status;

pub mod basics;

pub mod words;

pub mod scenario;

pub mod parameters;

pub mod diagnostics;

pub mod world;

pub mod things;

pub mod agents;

pub mod bodies;

pub mod facts;

pub mod intents;

pub mod events;

pub mod control;

pub mod numbers;

pub mod objects;

pub mod dangers;

pub mod map;

pub mod society;

pub mod jobs;

pub mod routine;

pub mod feelings;

pub mod goals;

pub mod trust;

pub mod messages;

pub mod skills;

pub mod learning;

pub mod crowds;

pub mod explain;

pub mod tally;

pub mod saves;

pub mod changes;

pub mod replay;

#[cfg(test)]
mod tests;
