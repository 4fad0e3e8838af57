//! What all the readers of one scenario share.

use std::collections::HashMap;

use super::{Ledger, Node, Report, Span};
use crate::ids::{Category, Id};
use crate::names::Names;

pub(in crate::scenario) struct Context<'a> {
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
