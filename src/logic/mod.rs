//! The language of conditions, formulas and effects. It reads the world through [`Situation`].

mod comparisons;
mod cursor;
mod days;
mod effects;
mod facts;
mod grammar;
mod hours;
mod phrases;
mod precision;
pub(crate) mod quantity;
mod ranges;
mod sentences;
mod thoughts;
mod tokens;
mod tree;
mod units;
mod verdicts;
mod wordings;

pub(crate) use cursor::{Mistake, Parsed, Phrase};
pub(crate) use days::{Days, day_named, days_named};
pub(crate) use effects::effect;
pub(crate) use facts::*;
pub use facts::{Fact, Term};
pub(crate) use grammar::{condition, formula, rule};
pub(crate) use phrases::{Number, Scope, place_named, subject};
pub(crate) use sentences::{filler, sentence_parts, statement};
pub(crate) use thoughts::{Clauses, clauses, goal, task_call};
pub(crate) use tree::*;
pub(crate) use verdicts::{cannot_hold, contradict};
pub(crate) use wordings::Sentences;
