//! Finds deep nesting before the TOML parser builds a tree of it, which could overflow a small stack.

use std::ops::Range;

use toml_parser::decoder::Encoding;
use toml_parser::parser::{EventReceiver, parse_document};
use toml_parser::{ErrorSink, Source, Span};

use crate::limits;

/// The bytes at which lists, tables and dotted keys first go deeper than the limit.
pub(super) fn first_too_deep(text: &str) -> Option<Range<usize>> {
    let mut gauge = DepthGauge::default();
    parse_document(&Source::new(text).lex().into_vec(), &mut gauge, &mut ());
    gauge.too_deep.map(|span| span.start()..span.end())
}

#[derive(Default)]
struct DepthGauge {
    /// The depth of the last `[header]`.
    header: usize,
    /// The depth of what each open list or inline table holds.
    open: Vec<usize>,
    /// The parts of the key that is being read, or whose value is.
    key: usize,
    too_deep: Option<Span>,
}

impl DepthGauge {
    fn depth(&self) -> usize {
        self.open.last().unwrap_or(&self.header) + self.key
    }

    fn check(&mut self, span: Span) {
        // Only broken TOML can open more brackets than its depth.
        if self.depth().max(self.open.len()) > limits::NESTING {
            self.too_deep.get_or_insert(span);
        }
    }

    /// Returns whether the parser may go in.
    fn enter(&mut self, span: Span, levels: usize) -> bool {
        self.check(span);
        self.open.push(self.depth() + levels);
        self.key = 0;
        self.too_deep.is_none()
    }

    fn leave(&mut self) {
        self.open.pop();
        self.key = 0;
    }

    fn add_key_part(&mut self, span: Span) {
        self.key += 1;
        self.check(span);
    }
}

impl EventReceiver for DepthGauge {
    fn std_table_open(&mut self, _: Span, _: &mut dyn ErrorSink) {
        (self.header, self.key) = (0, 0);
    }

    fn std_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        (self.header, self.key) = (self.key + 1, 0);
    }

    fn array_table_open(&mut self, span: Span, errors: &mut dyn ErrorSink) {
        self.std_table_open(span, errors);
    }

    fn array_table_close(&mut self, span: Span, errors: &mut dyn ErrorSink) {
        self.std_table_close(span, errors);
    }

    fn inline_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.enter(span, 0)
    }

    fn inline_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.leave();
    }

    fn array_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.enter(span, 1)
    }

    fn array_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.leave();
    }

    fn key_sep(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.add_key_part(span);
    }

    fn key_val_sep(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.add_key_part(span);
    }

    fn scalar(&mut self, _: Span, _: Option<Encoding>, _: &mut dyn ErrorSink) {
        self.key = 0;
    }

    fn newline(&mut self, _: Span, _: &mut dyn ErrorSink) {
        if self.open.is_empty() {
            self.key = 0;
        }
    }
}
