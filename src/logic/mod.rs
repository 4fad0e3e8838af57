//! The language of conditions, formulas and effects. It reads the world through [`Situation`].

mod comparisons;
mod days;
mod effects;
mod error;
mod fact_clauses;
mod facts;
mod grammar;
mod hours;
mod intervals;
mod names;
mod parser;
mod precision;
pub(crate) mod quantity;
mod ranges;
mod satisfiability;
mod scope;
mod sentence_trie;
mod sentences;
mod subject;
mod tokens;
mod tree;
mod units;

pub(crate) use days::{day_named, days_named};
pub(crate) use effects::effect;
pub(crate) use fact_clauses::{Clauses, clauses, goal, task_call};
pub(crate) use facts::*;
pub use facts::{Fact, Term};
pub(crate) use grammar::{condition, formula, rule};
pub(crate) use names::{place_named, subject};
pub(crate) use parser::{Parsed, Phrase};
pub(crate) use satisfiability::{cannot_hold, contradict};
pub(crate) use scope::{Number, Scope};
pub(crate) use sentence_trie::Sentences;
pub(crate) use sentences::{filler, sentence_parts, statement};
pub(crate) use subject::Subject;
pub(crate) use tree::*;
