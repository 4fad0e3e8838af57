//! The language of conditions, formulas and effects. It reads the world through [`Situation`].

mod cursor;
mod grammar;
mod phrases;
pub(crate) mod quantity;
mod tokens;
mod tree;

pub(crate) use cursor::{Mistake, Parsed};
pub(crate) use grammar::{condition, effect, formula, rule};
pub(crate) use phrases::{Scope, place_named, subject};
pub(crate) use tree::*;
