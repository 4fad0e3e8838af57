//! What an action's own start has done to its `when`, `score` and `appeal`.
//!
//! An action that takes the last serving makes `target.servings >= 1` false, and must still run to
//! its end. So each clause that the start has flipped is excused: it keeps its earlier value. All
//! other clauses are evaluated as usual.

use serde::Serialize;

/// Clauses are numbered in the order written, through all of an offer's conditions.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
pub(crate) struct Excused {
    /// A bit for each clause that is taken to hold.
    pub held: u64,
    /// A bit for each clause that is taken not to hold.
    pub failed: u64,
    /// What the start took off the score, and off the appeal.
    pub score: f32,
    pub appeal: f32,
}

impl Excused {
    pub const NONE: Self = Self { held: 0, failed: 0, score: 0.0, appeal: 0.0 };
}
