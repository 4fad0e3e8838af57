//! How conditions and formulas are put together, from the loosest binding to the tightest.

use std::ops::Range;

use super::error::ParseError;
use super::hours::{TIME, night_among};
use super::parser::{ParseResult, Parsed, Parser};
use super::tokens::Token;
use super::units::{Amount, Unit};
use super::{Comparison, Condition, Formula, Operator, Scope};

const COMPARISONS: &[(&str, Comparison)] = &[
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    (">=", Comparison::AtLeast),
    (">", Comparison::Greater),
];

pub(crate) fn condition(text: &str, scope: Scope) -> Parsed<Condition> {
    Parser::parse(text, scope, |parser| {
        let start = parser.span();
        let condition = parser.disjunction()?;
        parser.check_whole(&condition, &parser.span_since(&start));
        parser.closed(condition)
    })
}

/// A condition, and the variables that it binds.
pub(crate) fn binding_condition(text: &str, scope: Scope) -> Parsed<(Condition, Vec<String>)> {
    Parser::parse(text, scope, |parser| {
        let condition = parser.disjunction()?;
        Ok((parser.closed(condition)?, parser.variables.clone()))
    })
}

pub(crate) fn formula(text: &str, scope: Scope) -> Parsed<Formula> {
    Parser::parse(text, scope, Parser::formula)
}

/// A formula for an amount of goods.
pub(crate) fn goods(text: &str, scope: Scope) -> Parsed<Formula> {
    Parser::parse(text, scope, |parser| {
        parser.counts_goods = true;
        parser.formula()
    })
}

/// A formula, or a condition that stands for one or zero.
pub(crate) fn rule(text: &str, scope: Scope) -> Parsed<Formula> {
    Parser::parse(text, scope, |parser| match parser.any()? {
        Expression::Number(amount) if amount.unit != Unit::Hours => Ok(amount.formula),
        expression => {
            let condition = parser.condition_of(expression);
            Ok(Formula::Truth(Box::new(parser.closed(condition)?)))
        }
    })
}

impl Condition {
    pub(crate) fn constant(holds: bool) -> Self {
        if holds { Self::All(Vec::new()) } else { Self::Any(Vec::new()) }
    }

    pub(super) fn negated_if(self, negated: bool) -> Self {
        if negated { Self::Not(Box::new(self)) } else { self }
    }
}

/// Brackets can hold either, and which it is shows only once they are read.
///
/// Both are boxed, since a dozen frames of the stack hold expressions for each level of brackets.
enum Expression {
    Number(Box<Amount>),
    Truth(Box<Condition>),
}

impl From<Amount> for Expression {
    fn from(amount: Amount) -> Self {
        Self::Number(Box::new(amount))
    }
}

impl From<Condition> for Expression {
    fn from(condition: Condition) -> Self {
        Self::Truth(Box::new(condition))
    }
}

type Rule<'a> = fn(&mut Parser<'a>) -> ParseResult<Expression>;

impl<'a> Parser<'a> {
    pub(super) fn amount(&mut self) -> ParseResult<Amount> {
        self.number(Self::any)
    }

    pub(super) fn formula(&mut self) -> ParseResult<Formula> {
        let amount = self.amount()?;
        if amount.unit == Unit::Hours {
            self.refuse_hours_as_number(&amount);
        }
        Ok(amount.formula)
    }

    /// A number, a call or a formula in brackets, if one comes next: how many of what follows.
    pub(super) fn quantity(&mut self) -> ParseResult<Option<Formula>> {
        if !(matches!(self.peek(0), Token::Number(..)) || self.sees(0, "(") || self.sees(1, "(")) {
            return Ok(None);
        }
        self.counts_goods = true;
        let amount = self.number(Self::operand)?;
        self.counts_goods = false;
        Ok(Some(amount.formula))
    }

    fn number(&mut self, rule: Rule<'a>) -> ParseResult<Amount> {
        let start = self.span();
        let expression = rule(self)?;
        self.amount_of(expression, start)
    }

    /// A condition counts as one or zero.
    fn amount_of(&self, expression: Expression, start: Range<usize>) -> ParseResult<Amount> {
        match expression {
            Expression::Number(amount) => Ok(*amount),
            Expression::Truth(condition) => Ok(Amount {
                formula: Formula::Truth(Box::new(self.closed(*condition)?)),
                unit: Unit::Unknown,
                span: self.span_since(&start),
            }),
        }
    }

    fn condition_of(&mut self, expression: Expression) -> Condition {
        match expression {
            Expression::Number(amount) => self.nonzero(*amount),
            Expression::Truth(condition) => *condition,
        }
    }

    pub(super) fn disjunction(&mut self) -> ParseResult<Condition> {
        self.any().map(|expression| self.condition_of(expression))
    }

    pub(super) fn clause(&mut self) -> ParseResult<Condition> {
        self.negation().map(|expression| self.condition_of(expression))
    }

    fn any(&mut self) -> ParseResult<Expression> {
        self.joined("or", Self::all, |parser, parts, span| {
            parser.check_any(&Vec::from_iter(&parts), span);
            Condition::Any(parts)
        })
    }

    fn all(&mut self) -> ParseResult<Expression> {
        self.joined("and", Self::negation, |parser, mut parts, span| {
            if let Some([first, second]) = night_among(parts.iter()) {
                let second = parts.remove(second);
                parts[first] = Condition::Any(vec![parts[first].clone(), second]);
            }
            parser.check_all(&Vec::from_iter(&parts), span);
            Condition::All(parts)
        })
    }

    fn joined(
        &mut self,
        word: &str,
        part: Rule<'a>,
        join: fn(&mut Self, Vec<Condition>, &Range<usize>) -> Condition,
    ) -> ParseResult<Expression> {
        let start = self.span();
        let first = part(self)?;
        if !self.sees(0, word) {
            return Ok(first);
        }
        let mut parts = vec![self.condition_of(first)];
        while self.take(word) {
            let next = part(self)?;
            parts.push(self.condition_of(next));
        }
        Ok(join(self, parts, &self.span_since(&start)).into())
    }

    fn negation(&mut self) -> ParseResult<Expression> {
        if self.take("not") {
            // A negated clause binds nothing, so variables first named in it are unknown after it.
            let bound = self.variables.len();
            let denied = self.nested(Self::clause)?;
            self.variables[bound..].fill(String::new());
            Ok(denied.negated_if(true).into())
        } else if let Some(clause) = self.fact_clause()? {
            Ok(clause.into())
        } else {
            self.with_diagnosis(Self::simple_clause, Self::unknown_sentence)
        }
    }

    fn simple_clause(&mut self) -> ParseResult<Expression> {
        if let Some(error) = self.misworded_hours() {
            Err(error)
        } else if let Some(days) = self.day_clause()? {
            Ok(days.into())
        } else if let Some(seasons) = self.season_clause()? {
            Ok(seasons.into())
        } else if self.sees_test() {
            self.test().map(Expression::from)
        } else {
            let start = self.span();
            self.sum().and_then(|left| self.comparison(left, start))
        }
    }

    /// Whatever follows the left side of a comparison.
    #[inline(never)]
    fn comparison(&mut self, left: Expression, start: Range<usize>) -> ParseResult<Expression> {
        if let Some(comparison) = self.take_any(COMPARISONS) {
            let sides = [self.amount_of(left, start)?, self.number(Self::sum)?];
            if COMPARISONS.iter().any(|(sign, _)| self.sees(0, sign)) {
                let message = "compare two things at a time, as in `x > 1 and x < 2`, or write `x \
                     between 1 and 2`";
                return Err(ParseError::new(self.span(), message));
            }
            return Ok(self.compare(comparison, sides).into());
        }
        // `9am to 5pm`
        let is_time =
            matches!(&left, Expression::Number(from) if from.fixed(Unit::TimeOfDay).is_some());
        if is_time && self.take("to") {
            let time = Amount { formula: TIME, unit: Unit::TimeOfDay, span: start.clone() };
            let amounts = [time, self.amount_of(left, start)?, self.number(Self::sum)?];
            return Ok(self.between(amounts).into());
        }
        let negated = self.sees(1, "between") && self.take("not");
        if !self.take("between") {
            return Ok(left);
        }
        let (value, from) = (self.amount_of(left, start)?, self.number(Self::sum)?);
        if self.take_any(&[("and", ()), ("to", ())]).is_none() {
            return Err(self.expected("`and`, as in `time between 09:00 and 17:00`", &[]));
        }
        let amounts = [value, from, self.number(Self::sum)?];
        Ok(self.between(amounts).negated_if(negated).into())
    }

    fn sum(&mut self) -> ParseResult<Expression> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> ParseResult<Expression> {
        use Operator::{Divide, Multiply, Remainder};
        self.chain(&[("*", Multiply), ("/", Divide), ("%", Remainder)], Self::operand)
    }

    fn chain(&mut self, operators: &[(&str, Operator)], part: Rule<'a>) -> ParseResult<Expression> {
        let start = self.span();
        let mut left = part(self)?;
        while let Some(operator) = self.take_any(operators) {
            self.count_operator()?;
            let sides = [self.amount_of(left, start.clone())?, self.number(part)?];
            left = self.arithmetic(operator, sides).into();
        }
        Ok(left)
    }

    fn operand(&mut self) -> ParseResult<Expression> {
        let start = self.span();
        let mut expression = if self.take("(") {
            let inner = self.nested(Self::any)?;
            self.expect(")").map(|()| inner)?
        } else if let Some(holds) = self.take_any(&[("true", true), ("false", false)]) {
            Condition::constant(holds).into()
        } else if self.take("-") {
            self.nested(Self::negative)?
        } else if self.sees(0, "chance") && self.sees(1, "(") {
            self.nested(|parser| parser.chance().map(Expression::from))?
        } else if matches!(self.peek(0), Token::Word(_) | Token::Quoted(_)) && self.sees(1, "(") {
            self.nested(|parser| parser.call().map(Expression::from))?
        } else {
            self.value()?
        };
        if let Expression::Number(amount) = &mut expression {
            amount.span = self.span_since(&start);
        }
        Ok(expression)
    }

    /// A number that is written out or read.
    #[inline(never)]
    fn value(&mut self) -> ParseResult<Expression> {
        let span = self.span();
        let (formula, unit) = if let Some((value, notation)) = self.take_number() {
            (Formula::Constant(value), notation.into())
        } else if let Some(seconds) = self.take_named_time() {
            (Formula::Constant(seconds), Unit::TimeOfDay)
        } else {
            match self.reading(&["not", "true", "false", "noon", "midnight"])? {
                Some(reading) => (Formula::Read(reading), reading.into()),
                None => (Formula::Constant(0.0), Unit::Unknown),
            }
        };
        Ok(Amount { formula, unit, span }.into())
    }

    fn negative(&mut self) -> ParseResult<Expression> {
        let Amount { formula, unit, span } = self.number(Self::operand)?;
        let formula = match formula {
            Formula::Constant(value) => Formula::Constant(0.0 - value),
            other => Formula::Apply(Operator::Subtract, Box::new([Formula::Constant(0.0), other])),
        };
        let unit = if matches!(unit, Unit::TimeOfDay | Unit::Hours) { Unit::Unknown } else { unit };
        Ok(Amount { formula, unit, span }.into())
    }
}
