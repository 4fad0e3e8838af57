//! Reads an effect: its `if`, any change of a number, and what to say of one that does not exist.

use super::error::ParseError;
use super::fact_clauses::THOUGHT_VERBS;
use super::parser::{ParseResult, Parsed, Parser};
use super::ranges::ValueRange;
use super::tokens::Token;
use super::units::{Amount, Unit};
use super::world_effects::WORLD_VERBS;
use super::{Effect, Formula, Operator, Reading, Scope, Variable};
use crate::names::hint;

const ASSIGNMENTS: &[(&str, Option<Operator>)] = &[
    ("=", None),
    ("+=", Some(Operator::Add)),
    ("-=", Some(Operator::Subtract)),
    ("*=", Some(Operator::Multiply)),
    ("/=", Some(Operator::Divide)),
];

pub(crate) fn effect(text: &str, scope: Scope) -> Parsed<Effect> {
    Parser::parse(text, scope, Parser::effect)
}

impl Parser<'_> {
    /// `EFFECT`, `EFFECT if CONDITION` or `if CONDITION then EFFECT`.
    fn effect(&mut self) -> ParseResult<Effect> {
        let (condition, effect) = if !self.sees_variable(0) && self.take("if") {
            let condition = self.disjunction()?;
            self.expect("then")?;
            (condition, self.plain_effect()?)
        } else {
            let effect = self.plain_effect()?;
            if !self.take("if") {
                return Ok(effect);
            }
            (self.disjunction()?, effect)
        };
        Ok(Effect::If(self.closed(condition)?, Box::new(effect)))
    }

    fn plain_effect(&mut self) -> ParseResult<Effect> {
        if let Some(thought) = self.thought()? {
            return Ok(Effect::Thought(thought));
        }
        if let Some(effect) = self.world_effect()? {
            return Ok(effect);
        }
        let start = self.span();
        let is_verb = !matches!(self.peek(1), Token::Sign(sign) if sign != "(");
        match self.peek(0) {
            Token::Word(word) if is_verb && !self.sees_variable(0) && !self.sees_standing() => {
                Err(ParseError::new(start, unknown_effect(word)))
            }
            _ => self.assignment(),
        }
    }

    fn sees_standing(&self) -> bool {
        self.sees(0, "standing") && self.sees(1, "(")
    }

    fn assignment(&mut self) -> ParseResult<Effect> {
        let start = self.span();
        let reading = match self.sees_standing() && self.take("standing") {
            true => Some(self.standing()?),
            false => self.reading(&[])?,
        };
        let span = self.span_since(&start);
        let Some(operator) = self.take_any(ASSIGNMENTS) else {
            return Err(match reading {
                Some(_) => self.expected("`=`, `+=` or `-=`", &[]),
                // This falls on the unknown name, and so adds nothing to what was said of it.
                None => ParseError::new(start, "expected an effect, such as `noise = 1`"),
            });
        };
        self.counts_goods = matches!(reading, Some(Reading::Variable(Variable::Stock(..))))
            && matches!(operator, None | Some(Operator::Add | Operator::Subtract));
        let mut value = self.amount()?;
        self.counts_goods = false;
        let Some(reading @ Reading::Variable(variable)) = reading else {
            return Err(ParseError::new(
                start,
                "only a need, number, stock, property, emotion, relationship or standing can be changed",
            ));
        };
        let current = Amount { formula: Formula::Read(reading), unit: reading.into(), span };
        self.conform(&mut value, &current);
        self.check_change(variable, &current, operator, &value);
        let formula = match operator {
            Some(operator) => Formula::Apply(operator, Box::new([current.formula, value.formula])),
            None => value.formula,
        };
        if !self.take("for") {
            return Ok(Effect::Set(variable, formula));
        }
        use Variable::{Emotion, Number, Property, Shared};
        if !matches!(variable, Number(..) | Shared(_) | Property(..) | Emotion(..)) {
            let message = "only a change of a number, a property or an emotion can wear off; \
                 remove the `for` and its duration";
            return Err(ParseError::new(start, message));
        }
        Ok(Effect::SetFor(variable, formula, self.seconds()?))
    }

    pub(super) fn seconds(&mut self) -> ParseResult<Formula> {
        let seconds = self.amount()?;
        if matches!(seconds.unit, Unit::TimeOfDay | Unit::Hours) {
            return Err(ParseError::new(
                seconds.span,
                "this is a time of day; write a duration, such as `4h`",
            ));
        }
        Ok(seconds.formula)
    }

    /// Refuses a change that does nothing, or that is on another scale than its variable.
    fn check_change(
        &mut self,
        variable: Variable,
        current: &Amount,
        operator: Option<Operator>,
        value: &Amount,
    ) {
        use Operator::{Add, Divide, Multiply, Subtract};
        let range = ValueRange::of_reading(Reading::Variable(variable), self.scope);
        let (span, name) = (current.span.start..value.span.end, self.written(&current.span));
        let out_of_range = || format!("is out of range: `{name}` is {}", range.describe());
        let fault = match (operator, value.formula.constant()) {
            (Some(Add | Subtract), Some(0.0)) | (Some(Multiply | Divide), Some(1.0)) => {
                "changes nothing".into()
            }
            (None, None) if value.formula == current.formula => "changes nothing".into(),
            (None, Some(value)) if !range.includes(value) => out_of_range(),
            (Some(Add | Subtract), Some(step)) if step.abs() > range.high - range.low => {
                out_of_range()
            }
            _ => return,
        };
        self.refuse(&span, format!("`{}` {fault}", self.written(&span)));
    }
}

fn unknown_effect(word: &str) -> String {
    let verbs = WORLD_VERBS.into_iter().chain(THOUGHT_VERBS);
    if verbs.clone().any(|verb| verb.eq_ignore_ascii_case(word)) {
        return format!(
            "`{word}` must be followed by what it is about, as in `remove target` or `believe \
             that the shop is open`"
        );
    }
    let listed: Vec<_> = verbs.clone().map(|verb| format!("`{verb}`")).collect();
    format!(
        "unknown effect `{word}`; an effect changes a number with `=`, `+=`, `-=`, `*=` or `/=`, \
         or begins with one of {}{}",
        listed.join(", "),
        hint(word, verbs)
    )
}
