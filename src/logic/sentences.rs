//! Finds the scenario's sentences in a condition or an effect, and keeps account of variables.

use super::error::ParseError;
use super::parser::{ParseResult, Parsed, Parser};
use super::tokens::{Token, tokens};
use super::{Filler, Scope, Statement, Subject};
use crate::ids::{Category, FactId};
use crate::limits;
use crate::names::hint;

/// The sentences that the senses keep believed, in the order of `Awareness` from `Suspicious` on.
pub(crate) const CONTACT_FACTS: [&str; 3] = ["I suspect ?who", "I have lost ?who", "I see ?who"];
const WILDCARDS: &[(&str, Filler)] =
    &[("anything", Filler::Anything), ("anyone", Filler::Anything), ("anywhere", Filler::Anything)];
/// What can come after a sentence.
const ENDINGS: [&str; 6] = ["and", "or", ")", "for", "if", "then"];

/// The words and blanks of an entry of `[facts]`, or why it is no sentence.
pub(crate) fn sentence_parts(name: &str) -> Result<Vec<Option<String>>, String> {
    let plain = "a fact is a sentence of plain words and blanks, such as \"?thing is at ?place\"";
    let mut parts = Vec::new();
    for (token, _) in tokens(name).map_err(|_| plain)? {
        match token {
            Token::Word(word) => parts.push(Some(word)),
            Token::Variable(_) => parts.push(None),
            Token::End => {}
            _ => return Err(plain.into()),
        }
    }
    let is_among =
        |word: &str, words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(word));
    let mut words = parts.iter().flatten();
    if let Some(word) = words.clone().find(|word| is_among(word, &["and", "or", "not"])) {
        Err(format!(
            "a fact cannot have `{word}` in it, since conditions use that word to join or \
             deny facts; reword the fact, or split it in two"
        ))
    } else if words.all(|word| is_among(word, &["is", "in"])) {
        Err("a fact needs a word of its own, besides `is` and `in`, as in \"?thing is broken\""
            .into())
    } else if parts.iter().filter(|part| part.is_none()).count() > limits::BLANKS {
        Err(format!("a fact may have {} blanks at most", limits::BLANKS))
    } else {
        Ok(parts)
    }
}

/// What a sentence calls its blanks, in order.
pub(crate) fn blank_names(sentence: &str) -> Vec<String> {
    let tokens = tokens(sentence).unwrap_or_default().into_iter();
    tokens
        .filter_map(|(token, _)| if let Token::Variable(name) = token { Some(name) } else { None })
        .collect()
}

/// A sentence that stands alone, with every blank filled.
pub(crate) fn statement(text: &str, scope: Scope) -> Parsed<Statement> {
    Parser::parse(text, scope, |parser| parser.statement(Blanks::Filled))
}

/// A word or a subject that stands alone.
pub(crate) fn filler(text: &str, scope: Scope) -> Parsed<Filler> {
    Parser::parse(text, scope, |parser| parser.filler(Blanks::Filled))
}

/// What may stand in the blanks of a statement.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Blanks {
    Filled,
    /// Also `anything`.
    Open,
    /// Also a new variable, which the match binds.
    Binding,
}

impl Parser<'_> {
    /// The sentence that comes next. Of several, that with the most words of its own.
    pub(super) fn sees_sentence(&self) -> Option<FactId> {
        self.sentence_at(0)
    }

    /// The same, so many tokens ahead.
    pub(super) fn sentence_at(&self, start: usize) -> Option<FactId> {
        let sentences = self.scope.sentences;
        let is_whole = |id: &FactId| self.ends_at(start + sentences[*id].parts.len());
        let own_words = |id: FactId| sentences[id].parts.len() - sentences[id].blanks();
        sentences
            .at_start_of((start..).map(|ahead| self.peek(ahead)))
            .into_iter()
            .filter(is_whole)
            .max_by_key(|&id| (own_words(id), id))
    }

    /// Whether a clause ends so many tokens ahead.
    pub(super) fn ends_at(&self, ahead: usize) -> bool {
        *self.peek(ahead) == Token::End || ENDINGS.iter().any(|word| self.sees(ahead, word))
    }

    pub(super) fn statement(&mut self, blanks: Blanks) -> ParseResult<Statement> {
        if self.sees_sentence().is_none() {
            self.take("that");
        }
        let Some(id) = self.sees_sentence() else {
            return Err(self
                .misspelt_sentence()
                .or_else(|| self.unlisted_sentence())
                .unwrap_or_else(|| self.expected("one of the sentences that [facts] lists", &[])));
        };
        let (mut statement, mut filled) = (Statement { id, fillers: Default::default() }, 0);
        for part in &self.scope.sentences[id].parts {
            if let Some(word) = part {
                self.take(word);
            } else {
                statement.fillers[filled] = Some(self.filler(blanks)?);
                filled += 1;
            }
        }
        Ok(statement)
    }

    /// How many tokens long the next clause is, if it has nothing but words and variables.
    fn words_ahead(&self) -> Option<usize> {
        let length = (0..limits::NAME_BYTES).find(|ahead| self.ends_at(*ahead))?;
        (length > 0 && (0..length).all(|ahead| self.peek(ahead).is_name())).then_some(length)
    }

    /// What to say if a clause that could not be read looks more like a fact than anything else.
    pub(super) fn unknown_sentence(&self) -> Option<ParseError> {
        let is_tag = |word: &str| self.scope.names.index(Category::Tag, word).is_some();
        let tests_subject = matches!(self.peek(0), Token::Variable(_))
            || self.sees(2, "present")
            || matches!(self.peek(2), Token::Word(word) if is_tag(word));
        let is_test = self.sees_start_of_test()
            || self.misworded_hours().is_some()
            || ["in", "not", "between", "to"].iter().any(|word| self.sees(1, word))
            || tests_subject && self.sees(1, "is");
        self.misspelt_sentence().or_else(|| self.unlisted_sentence().filter(|_| !is_test))
    }

    /// How to add the words that come next as a fact. Fewer than three are seldom meant as one.
    fn unlisted_sentence(&self) -> Option<ParseError> {
        let (span, written) = self.text_ahead(self.words_ahead().filter(|length| *length >= 3)?);
        let needs_watcher = |fact: &&str| {
            written.starts_with(fact.trim_end_matches("?who"))
                && self.scope.names.index(Category::Fact, fact).is_none()
        };
        let advice = if CONTACT_FACTS.iter().any(needs_watcher) {
            "it is built in only once a character has `watches`, as in `watches = \"player\"`"
                .to_owned()
        } else {
            let plain = written.replace(" not ", " ");
            format!("to use it, add the line `\"{plain}\" = {{}}` under [facts]")
        };
        Some(ParseError::new(span, format!("unknown fact `{written}`; {advice}")))
    }

    /// What to say if the words that come next are nearly one of the sentences.
    fn misspelt_sentence(&self) -> Option<ParseError> {
        let (span, written) = self.text_ahead(self.words_ahead()?);
        let hint = hint(written, self.scope.names.all(Category::Fact).iter().map(String::as_str));
        let negation = self
            .negated_sentence(written)
            .map(|plain| format!("`not` goes before the whole fact; write `not {plain}`"));
        let misspelling = (!hint.is_empty()).then(|| format!("unknown fact `{written}`{hint}"));
        negation.or(misspelling).map(|message| ParseError::new(span, message))
    }

    /// `target is smashed`, if `written` is `target is not smashed` and that is one of the sentences.
    fn negated_sentence(&self, written: &str) -> Option<String> {
        let plain = written.split_once(" not ").map(|(head, tail)| format!("{head} {tail}"))?;
        let fits = |sentence: &String| {
            let (own, words) = (sentence.split_whitespace(), plain.split_whitespace());
            own.clone().count() == words.clone().count()
                && own.zip(words).all(|(own, word)| own == word || own.starts_with('?'))
        };
        self.scope.names.all(Category::Fact).iter().any(fits).then_some(plain)
    }

    pub(super) fn filler(&mut self, blanks: Blanks) -> ParseResult<Filler> {
        let (span, names) = (self.span(), self.scope.names);
        if let Some(wildcard) = self.take_any(WILDCARDS) {
            if blanks == Blanks::Filled {
                self.report(span, || {
                    "this must say which one is meant; write a word, a subject such as \
                     `target`, or a variable such as `?who`"
                        .into()
                });
            }
            return Ok(wildcard);
        }
        if let Some(variable) = self.variable(blanks == Blanks::Binding)? {
            return Ok(Filler::Subject(Subject::Bound(variable)));
        }
        if self.sees_subject() {
            return Ok(self.subject()?.map_or(Filler::Anything, Filler::Subject));
        }
        let name = self.name("a word, a subject or a variable")?;
        let word = names.find(&name.text).map(Filler::Word);
        if word.is_none() {
            let unknown = || names.unknown(&[Category::Word], &name.text);
            self.report(span, || format!("{} (list a new one in `words`)", unknown()));
        }
        Ok(word.unwrap_or(Filler::Anything))
    }

    /// Whether a variable comes next that nothing has bound so far.
    pub(super) fn sees_free_variable(&self) -> bool {
        matches!(self.peek(0), Token::Variable(name) if !self.variables.contains(name))
    }

    /// The position of the variable that comes next, if one does.
    pub(super) fn variable(&mut self, may_bind: bool) -> ParseResult<Option<u8>> {
        let (is_free, span) = (self.sees_free_variable(), self.span());
        let Some(name) = self.take_variable() else { return Ok(None) };
        if is_free && !may_bind {
            let message = format!(
                "nothing before this says what `?{name}` stands for; begin with a fact that has \
                 it, or with `?{name} is KIND`"
            );
            return Err(ParseError::new(span, message));
        }
        if is_free && self.variables.len() == limits::VARIABLES {
            let message = format!("there may be {} variables at most", limits::VARIABLES);
            return Err(ParseError::new(span, message));
        }
        if is_free {
            self.variables.push(name.clone());
        }
        Ok(self.variables.iter().position(|each| *each == name).map(|at| at as u8))
    }
}
