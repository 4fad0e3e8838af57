//! Collects errors and warnings, and keeps the work of a load within bounds.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use crate::scenario::{Diagnostic, Severity, Source};

const MOST_REPORTED: usize = 100;
/// `extends` and offers multiply what is written, so a short text can stand for a vast scenario.
const MOST_VALUES: usize = 8_000_000;

/// Bytes of one file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::scenario) struct Span {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

/// What becomes of text that can be run, but cannot be what its writer meant.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::scenario) enum Strictness {
    /// It is an error.
    #[default]
    Strict,
    /// It is a warning. For text that nobody can mend any more, such as a recording's.
    Lenient,
}

#[derive(Default)]
pub(in crate::scenario) struct Report {
    pub strictness: Strictness,
    /// How many of the first files are built in. A scenario need not use all that they define.
    pub built_in_files: usize,
    /// One for each place, however many entries inherit what stands there.
    errors: RefCell<BTreeMap<Span, String>>,
    warnings: RefCell<BTreeMap<Span, String>>,
    /// Apart from the errors, since the value is still sound and the load goes on with it.
    refusals: RefCell<BTreeMap<Span, String>>,
    /// Values with an error somewhere inside.
    invalid: RefCell<BTreeSet<Span>>,
    faults: Cell<usize>,
    values: Cell<usize>,
}

impl Report {
    pub fn new(strictness: Strictness, built_in_files: usize) -> Self {
        Self { strictness, built_in_files, ..Self::default() }
    }

    pub fn error(&self, span: Span, message: impl Into<String>) {
        self.error_with(span, || message.into());
    }

    /// For a message that takes a search to make.
    pub fn error_with(&self, span: Span, message: impl FnOnce() -> String) {
        self.count_fault();
        if !self.is_exhausted() {
            add(&self.errors, span, message);
        }
    }

    pub fn warning(&self, span: Span, message: impl Into<String>) {
        add(&self.warnings, span, || message.into());
    }

    /// Reports what can be run, but can never hold, does nothing or is easily misread.
    pub fn refuse(&self, span: Span, message: impl Into<String>) {
        match self.strictness {
            _ if span.file < self.built_in_files => {}
            Strictness::Strict => add(&self.refusals, span, || message.into()),
            Strictness::Lenient => self.warning(span, message),
        }
    }

    /// Whether anything keeps the scenario from loading.
    pub fn has_errors(&self) -> bool {
        self.faults() > 0 || !self.refusals.borrow().is_empty()
    }

    /// How often something was found wrong, also where that was reported before.
    pub fn faults(&self) -> usize {
        self.faults.get()
    }

    pub fn count_fault(&self) {
        self.faults.set(self.faults() + 1);
    }

    pub fn mark_invalid(&self, span: Span) {
        self.invalid.borrow_mut().insert(span);
    }

    /// Whether reading this value again could add nothing to the errors.
    pub fn is_invalid(&self, span: Span) -> bool {
        self.invalid.borrow().contains(&span) || self.errors.borrow().len() > MOST_REPORTED
    }

    /// Counts so many more values against the limit. False once that is passed: readers then stop.
    pub fn spend_budget(&self, values: usize, span: Span) -> bool {
        let total = self.values.get().saturating_add(values);
        if total > MOST_VALUES {
            self.error_with(span, || {
                format!(
                    "the scenario is too large: with every `extends` and offer written out, it \
                     passes the limit of {MOST_VALUES} values"
                )
            });
        }
        self.values.set(total);
        !self.is_exhausted()
    }

    fn is_exhausted(&self) -> bool {
        self.values.get() > MOST_VALUES
    }

    /// The errors, or else the warnings: those of a broken scenario would mostly echo its errors.
    pub fn into_diagnostics(self, sources: &[Source], texts: &[String]) -> Vec<Diagnostic> {
        self.refusals
            .borrow()
            .iter()
            .for_each(|(span, text)| add(&self.errors, *span, || text.clone()));
        let (severity, found, word) = if self.has_errors() {
            (Severity::Error, self.errors, "errors")
        } else {
            (Severity::Warning, self.warnings, "warnings")
        };
        let found = found.into_inner().into_iter().enumerate();
        found
            .map(|(position, (span, mut message))| {
                if position == MOST_REPORTED {
                    message = format!("too many {word}: only {MOST_REPORTED} are shown");
                }
                let (file, text) = (&sources[span.file].name, &texts[span.file]);
                Diagnostic::new(severity, file, text, span.start..span.end, message)
            })
            .collect()
    }
}

fn add(list: &RefCell<BTreeMap<Span, String>>, span: Span, message: impl FnOnce() -> String) {
    let mut list = list.borrow_mut();
    if list.len() <= MOST_REPORTED {
        list.entry(span).or_insert_with(message);
    }
}
