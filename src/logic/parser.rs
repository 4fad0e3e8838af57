//! The parser's state: a position among the tokens of a formula, and the errors found so far.

use std::fmt::Write;
use std::ops::Range;

use super::Scope;
use super::error::ParseError;
use super::quantity::{DECIMAL_COMMA, Notation, has_decimal_comma};
use super::tokens::{Token, tokens};
use crate::limits;
use crate::names::hint;

/// A chain such as `1 + 1 + 1` makes a tree as deep as it is long, which is walked by recursion.
const MOST_OPERATORS: usize = 256;
const MOST_ERRORS: usize = 8;

/// What a text was read as.
pub(crate) struct Phrase<T> {
    pub meaning: T,
    /// Does not depend on spacing, letter case or units.
    pub wording: String,
    /// Why it cannot be what the designer meant, although it can be run.
    pub refusal: Option<ParseError>,
}

pub(crate) type Parsed<T> = Result<Phrase<T>, Vec<ParseError>>;

/// An error of grammar ends the parse. An unknown name does not, so that all of those are found.
pub(super) type ParseResult<T> = Result<T, ParseError>;

pub(super) struct Name {
    pub text: String,
    pub quoted: bool,
    pub span: Range<usize>,
}

pub(super) struct Parser<'a> {
    pub scope: Scope<'a>,
    /// The names of the variables that are bound so far, by position; empty once out of use.
    pub variables: Vec<String>,
    text: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    depth: usize,
    operators: usize,
    wording: String,
    errors: Vec<ParseError>,
    /// Only the first, since the checks that follow it would mostly echo it.
    refusal: Option<ParseError>,
    /// Some name's definition was lost to an error, so the meaning is not worth checking.
    pub has_lost_name: bool,
    /// The amount being read is of goods, so `random(2, 5)` is whole.
    pub counts_goods: bool,
}

impl<'a> Parser<'a> {
    /// Reads the whole of `text` by `rule`.
    pub fn parse<T>(
        text: &'a str,
        scope: Scope<'a>,
        rule: impl FnOnce(&mut Self) -> ParseResult<T>,
    ) -> Parsed<T> {
        let tokens = tokens(text).map_err(|error| vec![error])?;
        let (wording, errors) = Default::default();
        let mut parser = Self {
            scope,
            variables: scope.bound.to_vec(),
            text,
            tokens,
            next: 0,
            depth: 0,
            operators: 0,
            wording,
            errors,
            refusal: None,
            has_lost_name: false,
            counts_goods: false,
        };
        let meaning = rule(&mut parser).and_then(|meaning| match parser.peek(0) {
            Token::End => Ok(meaning),
            _ => Err(parser.expected("an operator or the end", &["and", "or", "between"])),
        });
        match meaning {
            Ok(meaning) if parser.errors.is_empty() => {
                let refusal = parser.refusal.filter(|_| !parser.has_lost_name);
                return Ok(Phrase { meaning, wording: parser.wording, refusal });
            }
            Ok(_) => {}
            Err(error) => parser.errors.push(error),
        }
        Err(parser.errors)
    }

    pub fn peek(&self, ahead: usize) -> &Token {
        self.tokens.get(self.next + ahead).map_or(&Token::End, |(token, _)| token)
    }

    /// A number for a die that stands here, which no other die of the scenario has.
    pub fn salt(&self) -> u32 {
        self.scope.salt.wrapping_add(self.next as u32)
    }

    /// Where the next token is.
    pub fn span(&self) -> Range<usize> {
        self.tokens[self.next].1.clone()
    }

    /// From `start` to the end of the last token that was taken.
    pub fn span_since(&self, start: &Range<usize>) -> Range<usize> {
        start.start..self.tokens[self.next - 1].1.end
    }

    pub fn written(&self, span: &Range<usize>) -> &'a str {
        &self.text[span.clone()]
    }

    /// Whether that keyword or sign comes so many tokens ahead.
    pub fn sees(&self, ahead: usize, wanted: &str) -> bool {
        matches!(self.peek(ahead), Token::Word(it) | Token::Sign(it) if it.eq_ignore_ascii_case(wanted))
    }

    /// Moves past that keyword or sign, if it comes next.
    pub fn take(&mut self, wanted: &str) -> bool {
        let found = self.sees(0, wanted);
        if found {
            self.advance(wanted);
        }
        found
    }

    pub fn take_any<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(wanted, _)| self.take(wanted)).map(|&(_, meaning)| meaning)
    }

    pub fn expect(&mut self, wanted: &str) -> ParseResult<()> {
        if self.take(wanted) { Ok(()) } else { Err(self.expected(&format!("`{wanted}`"), &[])) }
    }

    pub fn take_number(&mut self) -> Option<(f64, Notation)> {
        let &Token::Number(value, notation) = self.peek(0) else { return None };
        self.advance_over_number(value);
        Some((value, notation))
    }

    /// Moves past a token that stands for this value.
    pub fn advance_over_number(&mut self, value: f64) {
        self.advance(format_args!("#{:x}", value.to_bits()));
    }

    pub fn take_variable(&mut self) -> Option<String> {
        let Token::Variable(name) = self.peek(0).clone() else { return None };
        self.advance(format_args!("?{name}"));
        Some(name)
    }

    /// Whether the text has any variable besides those that its scope binds.
    pub fn has_variables(&self) -> bool {
        let is_own = |name| !self.scope.bound.contains(name);
        self.tokens.iter().any(|(token, _)| matches!(token, Token::Variable(it) if is_own(it)))
    }

    /// Whether that keyword is still to come, outside any brackets.
    pub fn has_outer(&self, wanted: &str) -> bool {
        let mut depth = 0;
        (0..self.tokens.len() - self.next).any(|ahead| {
            depth += i32::from(self.sees(ahead, "(")) - i32::from(self.sees(ahead, ")"));
            depth == 0 && self.sees(ahead, wanted)
        })
    }

    /// Where the next so many tokens are, and how they are written.
    pub fn text_ahead(&self, count: usize) -> (Range<usize>, &'a str) {
        let span = self.span().start..self.tokens[self.next + count - 1].1.end;
        (span.clone(), &self.text[span])
    }

    /// Follows `rule`. If that fails, an error that `cause` finds at the same place replaces its own.
    pub fn with_diagnosis<T>(
        &mut self,
        rule: fn(&mut Self) -> ParseResult<T>,
        cause: fn(&Self) -> Option<ParseError>,
    ) -> ParseResult<T> {
        let (start, known) = (self.next, self.errors.len());
        let meaning = rule(self);
        if meaning.is_ok() && self.errors.len() == known {
            return meaning;
        }
        let end = std::mem::replace(&mut self.next, start);
        let cause = cause(self).inspect(|_| self.errors.truncate(known));
        self.next = end;
        cause.map_or(meaning, Err)
    }

    pub fn name(&mut self, what: &str) -> ParseResult<Name> {
        let (text, quoted) = match self.peek(0) {
            Token::Word(text) => (text.clone(), false),
            Token::Quoted(text) => (text.clone(), true),
            _ => return Err(self.expected(what, &[])),
        };
        let span = self.span();
        self.advance(format_args!("`{text}`"));
        Ok(Name { text, quoted, span })
    }

    fn advance(&mut self, wording: impl std::fmt::Display) {
        self.add_wording(wording);
        self.next += 1;
    }

    pub fn add_wording(&mut self, wording: impl std::fmt::Display) {
        let _ = write!(self.wording, "{wording} ");
    }

    /// Follows `rule` one level further in.
    pub fn nested<T>(&mut self, rule: fn(&mut Self) -> ParseResult<T>) -> ParseResult<T> {
        if self.depth == limits::NESTING {
            let message = format!("this is nested more than {} deep", limits::NESTING);
            return Err(ParseError::new(self.span(), message));
        }
        self.depth += 1;
        let inner = rule(self);
        self.depth -= 1;
        inner
    }

    pub fn count_operator(&mut self) -> ParseResult<()> {
        self.operators += 1;
        if self.operators > MOST_OPERATORS {
            let message = format!("a formula may have {MOST_OPERATORS} operators at most");
            return Err(ParseError::new(self.span(), message));
        }
        Ok(())
    }

    /// Notes an error that the parse can go on after.
    pub fn report(&mut self, span: Range<usize>, message: impl FnOnce() -> String) {
        if self.errors.len() < MOST_ERRORS {
            self.errors.push(ParseError::new(span, message()));
        }
    }

    /// Notes that what is written here can be run, but cannot be what was meant.
    pub fn refuse(&mut self, span: &Range<usize>, message: String) {
        self.refusal.get_or_insert_with(|| ParseError::new(span.clone(), message));
    }

    /// The next token is not `what` it should be, but may be a typo for one of `keywords`.
    pub fn expected(&self, what: &str, keywords: &[&str]) -> ParseError {
        let span = self.span();
        let found = &self.text[span.clone()];
        let around = self.text.get(span.start.saturating_sub(1)..span.end + 1);
        let message = match self.peek(0) {
            Token::End => format!("expected {what}, but the text ends here"),
            _ if around.is_some_and(has_decimal_comma) => DECIMAL_COMMA.into(),
            _ if found == "=" => format!("expected {what}, not `=`; to compare, write `==`"),
            _ => format!("expected {what}, not `{found}`{}", hint(found, keywords.iter().copied())),
        };
        ParseError::new(span, message)
    }
}
