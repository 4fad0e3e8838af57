//! The clauses that match facts, and the effects that change them.

use super::error::ParseError;
use super::hours::night_among;
use super::parser::{ParseResult, Parsed, Parser};
use super::quantity::{Notation, as_duration};
use super::sentences::Blanks;
use super::tokens::Token;
use super::{ANY_TOPIC, Condition, Filler, Guard, Scope, Statement, Subject, Thought, Topics};
use crate::ids::{Id, TaskId};
use crate::limits;

/// The words that begin an effect on what is believed, wanted or known.
pub(super) const THOUGHT_VERBS: [&str; 12] = [
    "believe", "forget", "declare", "retract", "pursue", "want", "give up", "tell", "hear",
    "claim", "order", "send",
];

/// Conditions that must all hold, each with its own text, and the variables that they bind.
pub(crate) type Clauses = (Vec<Guard>, Vec<String>);

/// A condition, cut at each `and` so that explain can name the part that fails.
pub(crate) fn clauses(text: &str, scope: Scope) -> Parsed<Clauses> {
    Parser::parse(text, scope, |parser| {
        let (is_disjunction, mut guards) = (parser.has_outer("or"), Vec::new());
        let whole = parser.span();
        while guards.is_empty() || parser.take("and") {
            let start = parser.span().start;
            let condition = if is_disjunction { parser.disjunction()? } else { parser.clause()? };
            guards.push(Guard { condition, text: text[start..parser.span().start].trim().into() });
        }
        if let Some([first, second]) = night_among(guards.iter().map(|guard| &guard.condition)) {
            let (second, first) = (guards.remove(second), &mut guards[first]);
            first.condition = Condition::Any(vec![first.condition.clone(), second.condition]);
            first.text = format!("{} and {}", first.text, second.text);
        }
        let parts: Vec<_> = guards.iter().map(|guard| &guard.condition).collect();
        parser.check_all(&parts, &parser.span_since(&whole));
        Ok((guards, parser.variables.clone()))
    })
}

/// A plan's goal, as the clause that the agent wants it.
pub(crate) fn goal(text: &str, scope: Scope) -> Parsed<Clauses> {
    Parser::parse(text, scope, |parser| {
        let condition = Condition::Wanted(parser.statement(Blanks::Binding)?);
        let text = format!("wants that {}", text.trim());
        Ok((vec![Guard { condition, text }], parser.variables.clone()))
    })
}

/// A task's name, and then what it is about.
pub(crate) fn task_call(text: &str, scope: Scope) -> Parsed<(TaskId, Vec<Filler>)> {
    Parser::parse(text, scope, |parser| {
        let (task, mut arguments) = (parser.id("a task")?, Vec::new());
        while parser.peek(0).is_name() {
            arguments.push(parser.filler(Blanks::Filled)?);
        }
        Ok((task, arguments))
    })
}

impl Condition {
    /// Its clauses and joints, which is how deep a match of it can go.
    pub(crate) fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }

    /// The sentences that it speaks of.
    pub(crate) fn topics(&self) -> Topics {
        match self {
            Self::Known(statement) | Self::Wanted(statement) => statement.id.topic(),
            _ => self.parts().iter().fold(ANY_TOPIC, |topics, part| topics | part.topics()),
        }
    }
}

impl Parser<'_> {
    /// A whole condition. One with variables holds if there is any way to bind them.
    pub(super) fn closed(&self, condition: Condition) -> ParseResult<Condition> {
        if !self.has_variables() {
            return Ok(condition);
        }
        if condition.size() > limits::CLAUSES {
            let message = format!("a condition with variables may have {} parts", limits::CLAUSES);
            return Err(ParseError::new(self.span(), message + " at most"));
        }
        Ok(Condition::Match(Box::new(condition)))
    }

    /// A fact, a goal or `self in ?place`, if one of them comes next.
    pub(super) fn fact_clause(&mut self) -> ParseResult<Option<Condition>> {
        if self.sees_sentence().is_some() {
            return Ok(Some(Condition::Known(self.statement(Blanks::Binding)?)));
        }
        if self.peek(1).is_name() && !self.scope.sentences.is_empty() && self.take("wants") {
            return Ok(Some(Condition::Wanted(self.statement(Blanks::Binding)?)));
        }
        if self.sees(1, "in") && matches!(self.peek(2), Token::Variable(_)) {
            let subject = self.subject()?.unwrap_or(Subject::Agent);
            self.expect("in")?;
            return Ok(self.variable(true)?.map(|place| Condition::Within(subject, place)));
        }
        Ok(None)
    }

    /// An effect that begins with one of these verbs, if one comes next.
    pub(super) fn thought(&mut self) -> ParseResult<Option<Thought>> {
        type Verb = (fn(Statement) -> Thought, Blanks);
        const VERBS: &[(&str, Verb)] = &[
            ("forget", (Thought::Forget, Blanks::Open)),
            ("claim", (Thought::Claim, Blanks::Filled)),
            ("declare", (Thought::Declare, Blanks::Filled)),
            ("retract", (Thought::Retract, Blanks::Open)),
            ("pursue", (Thought::Pursue, Blanks::Filled)),
            ("want", (Thought::Want, Blanks::Filled)),
        ];
        let (start, own) = (self.span(), Filler::Subject(Subject::Agent));
        let thought = if !self.peek(1).is_name() {
            return Ok(None);
        } else if let Some((verb, blanks)) = self.take_any(VERBS) {
            verb(self.statement(blanks)?)
        } else if self.take("believe") {
            Thought::Believe(self.statement(Blanks::Filled)?, self.duration_after("for")?)
        } else if self.take("give") {
            self.expect("up")?;
            Thought::GiveUp(self.statement(Blanks::Open)?)
        } else if self.take("tell") {
            let hearer = self.filler(Blanks::Filled)?;
            self.telling(own, hearer)?
        } else if self.take("hear") {
            self.telling(Filler::Subject(Subject::Target), own)?
        } else if self.take("order") {
            self.order()?
        } else if self.take("send") {
            Thought::Send(self.id("an event")?, self.duration_after("in")?.unwrap_or(0.0))
        } else {
            return Ok(None);
        };
        match thought {
            Thought::Retract(it) if self.scope.sentences[it.id].is_static => {
                Err(ParseError::new(start, "this fact is `static`, so it cannot be retracted"))
            }
            Thought::Send(_, f64::INFINITY) => Err(ParseError::new(
                start,
                "this would never be sent; after `in`, write a duration such as `10m`",
            )),
            _ => Ok(Some(thought)),
        }
    }

    fn telling(&mut self, speaker: Filler, hearer: Filler) -> ParseResult<Thought> {
        self.take("that");
        let holds = !self.take("not");
        Ok(Thought::Tell { speaker, hearer, statement: self.statement(Blanks::Filled)?, holds })
    }

    fn order(&mut self) -> ParseResult<Thought> {
        let whom = self.filler(Blanks::Filled)?;
        self.expect("to")?;
        let action = self.id("an action")?;
        let at = self.take("at").then(|| self.filler(Blanks::Filled)).transpose()?;
        Ok(Thought::Order { whom, action, at })
    }

    pub(super) fn id<I: Id>(&mut self, what: &str) -> ParseResult<I> {
        let (name, names) = (self.name(what)?, self.scope.names);
        let unknown =
            || ParseError::new(name.span.clone(), names.unknown(&[I::CATEGORY], &name.text));
        names.find(&name.text).ok_or_else(unknown)
    }

    fn duration_after(&mut self, word: &str) -> ParseResult<Option<f64>> {
        if !self.take(word) {
            return Ok(None);
        }
        let (span, number) = (self.span(), self.take_number());
        if let Some((seconds, Notation::TimeOfDay)) = number {
            let (text, duration) = (self.written(&span), as_duration(seconds));
            let message =
                format!("`{text}` is a time of day; write a duration, such as `{duration}`");
            self.refuse(&span, message);
        }
        let seconds = number.map(|(seconds, _)| seconds);
        let seconds = seconds.or_else(|| self.take("ever").then_some(f64::INFINITY));
        seconds.map(Some).ok_or_else(|| self.expected("a duration such as 10m", &["ever"]))
    }
}
