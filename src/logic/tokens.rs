//! Cuts the text of a formula into words, numbers and signs.

use std::ops::Range;

use winnow::combinator::{alt, delimited, not, preceded, terminated};
use winnow::prelude::*;
use winnow::token::{one_of, take_till, take_while};

use super::error::ParseError;
use super::quantity::{DASHES, Notation, continues_quantity, is_in_word, quantity};
use crate::limits;
use crate::names::tidy;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// A keyword or a name.
    Word(String),
    /// A name in backticks, which is never a keyword.
    Quoted(String),
    /// `?place`, without its mark.
    Variable(String),
    Number(f64, Notation),
    Sign(String),
    End,
}

impl Token {
    pub fn is_name(&self) -> bool {
        matches!(self, Self::Word(_) | Self::Quoted(_) | Self::Variable(_))
    }
}

/// The tokens and the bytes that each covers. The last is [`Token::End`].
pub(super) fn tokens(text: &str) -> Result<Vec<(Token, Range<usize>)>, ParseError> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        // Elsewhere a dash can be part of a name.
        let follows_number = matches!(tokens.last(), Some((Token::Number(..), _)));
        let token = match rest.strip_prefix(DASHES).filter(|_| follows_number) {
            Some(after) => {
                rest = after;
                Token::Sign("-".into())
            }
            None => token(&mut rest).map_err(|_| unreadable(text, start))?,
        };
        let token = match (token, rest.strip_prefix('%').filter(|after| !begins_operand(after))) {
            (Token::Number(percent, Notation::Number), Some(after)) => {
                rest = after;
                Token::Number(percent / 100.0, Notation::Number)
            }
            (token, _) => token,
        };
        let span = start..text.len() - rest.len();
        if matches!(token, Token::Number(value, _) if value > limits::AMOUNT) {
            return Err(ParseError::new(
                span,
                format!("a number may be {} at most", limits::AMOUNT),
            ));
        }
        tokens.push((token, span));
        rest = rest.trim_start();
    }
    tokens.push((Token::End, text.len()..text.len()));
    Ok(tokens)
}

/// `30%` is a share, and `30%4` a remainder.
fn begins_operand(text: &str) -> bool {
    text.trim_start().starts_with(|first: char| first == '(' || first.is_ascii_digit())
}

fn token(input: &mut &str) -> ModalResult<Token> {
    let number = terminated(quantity, not(one_of(continues_quantity)));
    let word = take_while(1.., is_in_word)
        .verify(|word: &str| !word.starts_with(|first: char| first.is_ascii_digit()));
    let sign = alt((
        (one_of(['<', '>', '=', '!', '+', '-', '*', '/']), '=').take(),
        one_of(['<', '>', '=', '+', '-', '*', '/', '%', '(', ')', ',', '.']).take(),
    ));
    alt((
        number.map(|(value, notation)| Token::Number(value, notation)),
        word.map(|word| Token::Word(tidy(word))),
        delimited('`', take_till(1.., '`'), '`').map(|name| Token::Quoted(tidy(name))),
        preceded('?', take_while(1.., is_in_word)).map(|name| Token::Variable(tidy(name))),
        sign.map(|sign: &str| Token::Sign(sign.into())),
    ))
    .parse_next(input)
}

fn unreadable(text: &str, start: usize) -> ParseError {
    let word = text[start..].split(char::is_whitespace).next().unwrap_or_default();
    let advice = match word.chars().next() {
        Some('0'..='9') => "write a number, a time such as 22:30 or a duration such as 10m",
        Some('`') => "a name in backticks needs a closing backtick",
        Some('&') => "write `and`",
        Some('|') => "write `or`",
        Some('!') => "write `not`",
        _ => "put a name with spaces or signs in backticks",
    };
    ParseError::new(start..start + word.len(), format!("cannot read `{word}`; {advice}"))
}
