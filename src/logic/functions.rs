//! The functions that a formula can call: arithmetic, chance, counting and the scenario's curves.

use super::error::ParseError;
use super::parser::{ParseResult, Parser};
use super::tokens::Token;
use super::units::{Amount, Unit};
use super::{Comparison, Condition, Formula, Function, Operator, Reading, Side, Subject, Variable};
use crate::ids::Category;
use crate::names::hint;

#[derive(Clone, Copy)]
enum Call {
    OfTwo(Operator),
    OfOne(Function),
    Clamp,
    Count,
    OfSubject(fn(Subject) -> Reading),
    Standing,
    Random,
    Roll,
}

const FUNCTIONS: &[(&str, Call)] = &[
    ("min", Call::OfTwo(Operator::Min)),
    ("max", Call::OfTwo(Operator::Max)),
    ("clamp", Call::Clamp),
    ("abs", Call::OfOne(Function::Abs)),
    ("floor", Call::OfOne(Function::Floor)),
    ("round", Call::OfOne(Function::Round)),
    ("count", Call::Count),
    ("users", Call::OfSubject(Reading::Users)),
    ("waiting", Call::OfSubject(Reading::Waiting)),
    ("awareness", Call::OfSubject(Reading::Awareness)),
    ("standing", Call::Standing),
    ("random", Call::Random),
    ("roll", Call::Roll),
];

impl Parser<'_> {
    pub(super) fn call(&mut self) -> ParseResult<Amount> {
        let Some(call) = self.take_any(FUNCTIONS) else { return self.curve() };
        Ok(match call {
            Call::OfTwo(operator) => {
                let sides = self.arguments()?;
                self.arithmetic(operator, sides)
            }
            Call::OfOne(function) => {
                let [input] = self.arguments()?;
                Amount { formula: Formula::Call(function, Box::new(input.formula)), ..input }
            }
            Call::Clamp => {
                let [value, low, high] = self.arguments()?;
                let at_least = self.arithmetic(Operator::Max, [value, low]);
                self.arithmetic(Operator::Min, [at_least, high])
            }
            Call::Count => self.count()?,
            Call::OfSubject(reading) => {
                self.expect("(")?;
                let (span, reading) =
                    (self.span(), reading(self.subject()?.unwrap_or(Subject::Target)));
                self.expect(")")?;
                Amount { formula: Formula::Read(reading), unit: reading.into(), span }
            }
            Call::Standing => {
                let (start, reading) = (self.span(), self.standing()?);
                let span = self.span_since(&start);
                Amount { formula: Formula::Read(reading), unit: reading.into(), span }
            }
            Call::Random => self.random(self.counts_goods)?,
            Call::Roll => self.random(true)?,
        })
    }

    /// The rest of `standing(guards, self)`.
    pub(super) fn standing(&mut self) -> ParseResult<Reading> {
        self.expect("(")?;
        let with = self.side()?;
        self.expect(",")?;
        let whose = self.side()?;
        self.expect(")")?;
        Ok(Reading::Variable(Variable::Standing(with, whose)))
    }

    fn side(&mut self) -> ParseResult<Side> {
        if self.sees_subject() || matches!(self.peek(0), Token::Variable(_)) {
            return Ok(Side::Subject(self.subject()?.unwrap_or(Subject::Target)));
        }
        self.id("a group or a subject").map(Side::Group)
    }

    /// `chance(0.3)`
    pub(super) fn chance(&mut self) -> ParseResult<Condition> {
        self.expect("chance")?;
        let (die, [odds]) = (Formula::Read(Reading::Roll(self.salt())), self.arguments()?);
        if odds.formula.constant().is_some_and(|odds| !(0.0..=1.0).contains(&odds)) {
            let message = "a chance is from 0 to 1; for three in ten, write `0.3` or `30%`";
            return Err(ParseError::new(odds.span, message));
        }
        Ok(Condition::Compare(die, Comparison::Less, odds.formula))
    }

    fn arguments<const N: usize>(&mut self) -> ParseResult<[Amount; N]> {
        let mut arguments = Vec::new();
        loop {
            arguments = match arguments.try_into() {
                Ok(all) => return self.expect(")").map(|()| all),
                Err(too_few) => too_few,
            };
            self.expect(if arguments.is_empty() { "(" } else { "," })?;
            arguments.push(self.amount()?);
        }
    }

    /// Whole amounts include both ends.
    fn random(&mut self, is_whole: bool) -> ParseResult<Amount> {
        let die = Formula::Read(Reading::Roll(self.salt()));
        let [mut low, mut high] = self.arguments()?;
        self.reconcile(&mut low, &mut high);
        let ends = low.formula.constant().zip(high.formula.constant());
        if ends.is_some_and(|(low, high)| low > high) {
            return Err(ParseError::new(low.span, "put the lower end first, as in `random(1, 6)`"));
        }
        // The lower end is used twice, so a nested one would double the formula at each level.
        let least = match low.formula.constant() {
            Some(value) => Formula::Constant(value),
            None if matches!(low.formula, Formula::Read(_)) => low.formula,
            None => {
                let message = "the lower end must be a number or a name; add the rest outside the \
                     brackets, as in `coins * 2 + random(0, 5)`";
                return Err(ParseError::new(low.span, message));
            }
        };
        let apply = |operator, left, right| Formula::Apply(operator, Box::new([left, right]));
        let mut width = apply(Operator::Subtract, high.formula, least.clone());
        if is_whole {
            width = apply(Operator::Add, width, Formula::Constant(1.0));
        }
        let mut formula = apply(Operator::Add, least, apply(Operator::Multiply, width, die));
        if is_whole {
            formula = Formula::Call(Function::Floor, Box::new(formula));
        }
        let unit = if high.unit == Unit::Duration { Unit::Duration } else { Unit::Unknown };
        Ok(Amount { formula, unit, span: high.span })
    }

    fn count(&mut self) -> ParseResult<Amount> {
        self.expect("(")?;
        let (name, names) = (self.name("a kind or a tag")?, self.scope.names);
        let reading = (names.find(&name.text).map(Reading::Count))
            .or(names.find(&name.text).map(Reading::Dangers));
        let unknown = || names.unknown(&[Category::Tag, Category::DangerKind], &name.text);
        let reading = reading.ok_or_else(|| ParseError::new(name.span.clone(), unknown()))?;
        self.expect(")")?;
        Ok(Amount { formula: Formula::Read(reading), unit: reading.into(), span: name.span })
    }

    fn curve(&mut self) -> ParseResult<Amount> {
        let (name, names) = (self.name("a function")?, self.scope.names);
        let Some(curve) = names.find(&name.text) else {
            let built_in = FUNCTIONS.iter().map(|&(name, _)| name).chain(["chance"]);
            let listed = Vec::from_iter(built_in.clone().map(|name| format!("`{name}`")));
            let curves = names.all(Category::Curve).iter().map(String::as_str);
            let (word, listed) = (&name.text, listed.join(", "));
            let hint = hint(word, built_in.chain(curves));
            let message = format!(
                "unknown function `{word}`; the functions are {listed} and any [curves]{hint}"
            );
            return Err(ParseError::new(name.span, message));
        };
        let [input] = self.arguments()?;
        let formula = Formula::Curve(curve, Box::new(input.formula));
        Ok(Amount { formula, unit: Unit::Unknown, span: name.span })
    }
}
