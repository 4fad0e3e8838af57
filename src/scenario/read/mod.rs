//! Reads typed values out of layers of TOML, and keeps account of what was read and what was wrong.

mod bounds;
mod document;
mod field;
mod game_data;
mod ledger;
mod nesting;
mod numbers;
mod report;
mod section;
#[cfg(test)]
pub(super) mod survey;

use std::collections::HashMap;

pub(super) use bounds::Bounds;
pub use bounds::Unit;
pub(super) use document::{Node, Span, parse};
pub(super) use field::Field;
pub(super) use ledger::{Ledger, Parameters, unknown_parameter};
pub(super) use report::{Report, Strictness};
pub(super) use section::{Layer, Section, join};

use crate::ids::{Category, Id};
use crate::names::Names;

/// Tells the JSON Schema of a `survey::Form` that a key takes. Outside tests it is no code at all.
///
/// The typed readers do so by themselves. Only code that looks at a [`Node`] directly needs to.
macro_rules! takes {
    ($section:expr, $key:expr, $($form:tt)+) => {
        #[cfg(test)]
        {
            use crate::scenario::read::survey::{Form, note};
            note($section.path(), $key, || Form::$($form)+);
        }
    };
}
pub(super) use takes;

/// What all the readers of one scenario share.
pub(super) struct Context<'a> {
    pub names: &'a Names,
    pub report: &'a Report,
    pub ledger: Ledger,
    /// Values laid over parameters, by path.
    pub tuning: HashMap<&'a str, &'a Node>,
}

impl Context<'_> {
    /// The id of a name that is used at `span`.
    pub fn find<I: Id>(&self, name: &str, span: Span) -> Option<I> {
        let id = self.names.find(name);
        if id.is_none() {
            self.unknown(&[I::CATEGORY], name, span);
        }
        id
    }

    /// Reports a name that is in none of the `categories` which it could have been in.
    pub fn unknown(&self, categories: &[Category], name: &str, span: Span) {
        if self.names.is_excused(name) {
            self.report.count_fault();
        } else {
            self.report.error_with(span, || self.names.unknown(categories, name));
        }
    }
}
