//! Errors and warnings, each shown with its line of text.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

/// Bytes of a long line that are shown on each side of the place.
const MARGIN: usize = 200;
/// Messages quote what was written, and that can be of any length.
const MESSAGE_BYTES: usize = 2_000;

/// Whether a [`Diagnostic`] keeps a scenario from loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// The scenario does not load.
    Error,
    /// The scenario loads, but probably does not do what was meant.
    Warning,
}

/// Something wrong at one place in a scenario. It displays with the line that it speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// The name of the [`Source`](super::Source).
    pub file: String,
    /// Counts from 1.
    pub line: usize,
    /// Counts from 1, in characters.
    pub column: usize,
    /// What is wrong and, where that is known, how to mend it.
    pub message: String,
    excerpt: String,
    marked: Range<usize>,
}

impl Diagnostic {
    pub(super) fn new(
        severity: Severity,
        file: &str,
        text: &str,
        bytes: Range<usize>,
        mut message: String,
    ) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(bytes.start));
        let left = before.rsplit('\n').next().unwrap_or_default();
        let right = after.split('\n').next().unwrap_or_default();
        let shown_left = &left[left.ceil_char_boundary(left.len().saturating_sub(MARGIN))..];
        let shown_right = &right[..right.floor_char_boundary(MARGIN)];
        let length = shown_right.floor_char_boundary(bytes.len());
        message.truncate(message.floor_char_boundary(MESSAGE_BYTES));
        Self {
            severity,
            file: file.into(),
            line: before.matches('\n').count() + 1,
            column: left.chars().count() + 1,
            message,
            excerpt: [shown_left, shown_right].concat(),
            marked: shown_left.len()..shown_left.len() + length,
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let snippet = Snippet::source(&self.excerpt)
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(self.marked.clone()));
        let title = level.primary_title(&self.message);
        // The renderer counts columns in the excerpt, which is wrong once its start is cut off.
        let group = if self.excerpt[..self.marked.start].chars().count() + 1 == self.column {
            title.element(snippet.path(&self.file))
        } else {
            let origin = Origin::path(&self.file).line(self.line).char_column(self.column);
            title.element(origin).element(snippet)
        };
        f.write_str(&Renderer::plain().term_width(usize::from(u16::MAX)).render(&[group]))
    }
}
