//! How conditions, formulas and effects are put together, from the loosest binding to the tightest.

use std::ops::Range;

use super::cursor::{Cursor, Mistake, Parsed, Step};
use super::{Comparison, Condition, Effect, Formula, Operator, Reading, Scope, Subject};

const COMPARISONS: &[(&str, Comparison)] = &[
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    (">=", Comparison::AtLeast),
    (">", Comparison::Greater),
];

const ASSIGNMENTS: &[(&str, Option<Operator>)] = &[
    ("=", None),
    ("+=", Some(Operator::Add)),
    ("-=", Some(Operator::Subtract)),
    ("*=", Some(Operator::Multiply)),
    ("/=", Some(Operator::Divide)),
];

pub(crate) fn condition(text: &str, scope: Scope) -> Parsed<Condition> {
    Cursor::parse(text, scope, |cursor| cursor.choice().and_then(|it| cursor.closed(it)))
}

pub(crate) fn formula(text: &str, scope: Scope) -> Parsed<Formula> {
    Cursor::parse(text, scope, Cursor::formula)
}

/// A formula, or a condition that stands for one or zero.
pub(crate) fn rule(text: &str, scope: Scope) -> Parsed<Formula> {
    Cursor::parse(text, scope, |cursor| {
        Ok(match cursor.any()? {
            Term::Number(formula) => formula,
            Term::Truth(condition) => Formula::Truth(Box::new(cursor.closed(condition)?)),
        })
    })
}

pub(crate) fn effect(text: &str, scope: Scope) -> Parsed<Effect> {
    Cursor::parse(text, scope, Cursor::effect)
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
enum Term {
    Number(Formula),
    Truth(Condition),
}

impl Term {
    fn into_condition(self) -> Condition {
        match self {
            Self::Number(it) => Condition::Compare(it, Comparison::Unequal, Formula::Constant(0.0)),
            Self::Truth(condition) => condition,
        }
    }

    fn into_formula(self, span: Range<usize>) -> Step<Formula> {
        match self {
            Self::Number(formula) => Ok(formula),
            Self::Truth(_) => Err(Mistake::new(span, "expected a number here, not a condition")),
        }
    }
}

fn apply(operator: Operator, left: Formula, right: Formula) -> Formula {
    Formula::Apply(operator, Box::new([left, right]))
}

type Rule<'a> = fn(&mut Cursor<'a>) -> Step<Term>;

impl<'a> Cursor<'a> {
    fn effect(&mut self) -> Step<Effect> {
        if let Some(thought) = self.thought()? {
            return Ok(Effect::Thought(thought));
        }
        let start = self.span();
        if !ASSIGNMENTS.iter().any(|(sign, _)| self.sees(1, sign)) && self.take("remove") {
            return match self.subject()? {
                Some(Subject::Agent | Subject::Owner | Subject::Holder(_)) => {
                    Err(Mistake::new(start, "only an object or a danger can be removed"))
                }
                subject => Ok(Effect::Remove(subject.unwrap_or(Subject::Target))),
            };
        }
        let reading = self.reading(&["remove"])?;
        let Some(operator) = self.take_any(ASSIGNMENTS) else {
            return Err(match reading {
                Some(_) => self.expected("`=`, `+=` or `-=`", &[]),
                // This falls on the unknown name, and so adds nothing to what was said of it.
                None => Mistake::new(start, "expected an effect, such as `noise = 1`"),
            });
        };
        let value = self.formula()?;
        match reading {
            Some(current @ Reading::Variable(variable)) => Ok(Effect::Set(
                variable,
                match operator {
                    Some(operator) => apply(operator, Formula::Read(current), value),
                    None => value,
                },
            )),
            _ => Err(Mistake::new(
                start,
                "only a need, number, stock, property, emotion or relationship can be changed",
            )),
        }
    }

    fn formula(&mut self) -> Step<Formula> {
        self.number(Self::any)
    }

    fn number(&mut self, rule: Rule<'a>) -> Step<Formula> {
        let start = self.span();
        rule(self)?.into_formula(start)
    }

    pub(super) fn choice(&mut self) -> Step<Condition> {
        self.any().map(Term::into_condition)
    }

    pub(super) fn clause(&mut self) -> Step<Condition> {
        self.negation().map(Term::into_condition)
    }

    fn any(&mut self) -> Step<Term> {
        self.joined("or", Self::all, Condition::Any)
    }

    fn all(&mut self) -> Step<Term> {
        self.joined("and", Self::negation, Condition::All)
    }

    fn joined(
        &mut self,
        word: &str,
        part: Rule<'a>,
        join: fn(Vec<Condition>) -> Condition,
    ) -> Step<Term> {
        let first = part(self)?;
        if !self.sees(0, word) {
            return Ok(first);
        }
        let mut parts = vec![first.into_condition()];
        while self.take(word) {
            parts.push(part(self)?.into_condition());
        }
        Ok(Term::Truth(join(parts)))
    }

    fn negation(&mut self) -> Step<Term> {
        if self.take("not") {
            // What does not hold binds nothing, so a variable that is new here ends here.
            let bound = self.variables.len();
            let denied = self.nested(Self::clause)?;
            self.variables[bound..].fill(String::new());
            Ok(Term::Truth(denied.negated_if(true)))
        } else if let Some(clause) = self.fact_clause()? {
            Ok(Term::Truth(clause))
        } else {
            self.blaming(Self::observation, Self::misspelt_sentence)
        }
    }

    fn observation(&mut self) -> Step<Term> {
        if self.sees_test() { self.test().map(Term::Truth) } else { self.comparison() }
    }

    fn comparison(&mut self) -> Step<Term> {
        let start = self.span();
        let left = self.sum()?;
        if let Some(comparison) = self.take_any(COMPARISONS) {
            let (left, right) = (left.into_formula(start)?, self.number(Self::sum)?);
            return Ok(Term::Truth(Condition::Compare(left, comparison, right)));
        }
        let negated = self.sees(1, "between") && self.take("not");
        if !self.take("between") {
            return Ok(left);
        }
        let (value, from) = (left.into_formula(start)?, self.number(Self::sum)?);
        self.expect("and")?;
        let between = Condition::Between(value, from, self.number(Self::sum)?);
        Ok(Term::Truth(between.negated_if(negated)))
    }

    fn sum(&mut self) -> Step<Term> {
        self.chain(&[("+", Operator::Add), ("-", Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Step<Term> {
        self.chain(&[("*", Operator::Multiply), ("/", Operator::Divide)], Self::operand)
    }

    fn chain(&mut self, operators: &[(&str, Operator)], part: Rule<'a>) -> Step<Term> {
        let start = self.span();
        let mut left = part(self)?;
        while let Some(operator) = self.take_any(operators) {
            self.count_operator()?;
            let so_far = left.into_formula(start.clone())?;
            left = Term::Number(apply(operator, so_far, self.number(part)?));
        }
        Ok(left)
    }

    fn operand(&mut self) -> Step<Term> {
        if self.take("(") {
            let inner = self.nested(Self::any)?;
            return self.expect(")").map(|()| inner);
        }
        if let Some(holds) = self.take_any(&[("true", true), ("false", false)]) {
            return Ok(Term::Truth(Condition::constant(holds)));
        }
        let formula = if let Some(value) = self.take_number() {
            Formula::Constant(value)
        } else if self.take("-") {
            match self.nested(|cursor| cursor.number(Self::operand))? {
                Formula::Constant(value) => Formula::Constant(0.0 - value),
                other => apply(Operator::Subtract, Formula::Constant(0.0), other),
            }
        } else if self.sees(1, "(") {
            self.nested(Self::call)?
        } else {
            let reading = self.reading(&["not", "true", "false"])?;
            reading.map_or(Formula::Constant(0.0), Formula::Read)
        };
        Ok(Term::Number(formula))
    }

    fn call(&mut self) -> Step<Formula> {
        let Some(operator) = self.take_any(&[("min", Operator::Min), ("max", Operator::Max)])
        else {
            return Err(self.expected("`min` or `max`", &["min", "max"]));
        };
        self.expect("(")?;
        let left = self.formula()?;
        self.expect(",")?;
        let right = self.formula()?;
        self.expect(")").map(|()| apply(operator, left, right))
    }
}
