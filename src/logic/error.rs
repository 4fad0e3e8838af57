//! What the tokenizer and the parser report.

use std::ops::Range;

/// Something wrong, and the bytes of the text in which it is.
#[derive(Debug)]
pub(crate) struct ParseError {
    pub span: Range<usize>,
    pub message: String,
}

impl ParseError {
    pub(super) fn new(span: Range<usize>, message: impl Into<String>) -> Self {
        Self { span, message: message.into() }
    }
}
