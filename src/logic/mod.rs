//! The language of conditions, formulas and effects. It reads the world through [`Situation`].

mod tree;

pub(crate) use tree::*;
