//! What all the readers of one scenario share.

use std::collections::HashMap;
use std::sync::Arc;

use super::path::PathBuffer;
use super::{Ledger, Node, Report, Span};
use crate::ids::{Category, Id};
use crate::names::Names;

/// Values laid over parameters, by path.
pub(in crate::scenario) type Tuning = HashMap<Arc<str>, Node>;

pub(in crate::scenario) struct Context<'a> {
    pub names: &'a Names,
    pub report: &'a Report,
    pub ledger: Ledger<'a>,
    /// The scenario says `up = "y"`, so a point of two numbers gives x and z.
    pub is_y_up: bool,
    tuning: &'a Tuning,
    path: PathBuffer,
}

impl<'a> Context<'a> {
    pub fn new(
        names: &'a Names,
        report: &'a Report,
        ledger: Ledger<'a>,
        tuning: &'a Tuning,
        is_y_up: bool,
    ) -> Self {
        Self { names, report, ledger, is_y_up, tuning, path: PathBuffer::default() }
    }

    /// The value that is laid over this key, if any.
    pub(super) fn tuned(&self, path: &str, key: &str) -> Option<&'a Node> {
        if self.tuning.is_empty() {
            return None;
        }
        self.path.with_joined(path, key, |path| self.tuning.get(path))
    }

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
