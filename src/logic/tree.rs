//! Conditions, formulas and effects with their names resolved, and what they evaluate to.

use super::{Statement, Thought};
use crate::ids::*;
use crate::limits;

/// Who or what a phrase speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// `self`
    Agent,
    /// `target`
    Target,
    /// `owner`: the agent or group that owns the target.
    Owner,
    /// One of the action's `with` entries, by position.
    Participant(u8),
    /// Whoever is at work in the target's slot of this name.
    Holder(SlotId),
    /// What the agent's link of this name leads to.
    Link(LinkId),
    /// `?place`: what a match has bound the variable at this position to.
    Bound(u8),
}

/// Somewhere that a schedule or a role keeps an agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Zone(ZoneId),
    Area(AreaId),
    /// At or near what the agent's link of this name leads to.
    Link(LinkId),
}

/// A number that effects can change. One that its subject lacks reads as zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variable {
    Need(Subject, NeedId),
    Number(Subject, NumberId),
    Stock(Subject, StockId),
    Property(Subject, PropertyId),
    Shared(NumberId),
    Emotion(Subject, EmotionId),
    /// What `self` feels for the target, or any other subject for `self`.
    Relationship(Subject, RelationshipId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Variable(Variable),
    /// `time`: seconds since midnight.
    TimeOfDay,
    /// `day`: counts from 1 and turns at midnight.
    Day,
    /// `elapsed`: game seconds since the world began.
    Elapsed,
    /// `target.distance`: metres from the agent in a straight line.
    Distance(Subject),
    /// `nearby.fear`: the strongest in any other agent in sight.
    Nearby(EmotionId),
    /// `trust`: the level, from 0 to 7, of `self` in the target, or of another subject in `self`.
    Trust(Subject),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    /// `cashier is present`
    Present(Subject),
    /// `target is home`
    Same(Subject, Subject),
    /// `self is guard`
    Tagged(Subject, TagId),
    /// `self in staff`
    InGroup(Subject, GroupId),
    /// `target in upstairs`
    InArea(Subject, AreaId),
    /// `self in kitchen`
    InZone(Subject, ZoneId),
    /// `today is sunday`, by its position in the week.
    Weekday(usize),
}

/// The world as one agent sees it while it considers one action.
pub(crate) trait Situation {
    fn read(&self, reading: Reading) -> f64;
    fn test(&self, test: Test) -> bool;
    /// Whether there is any way for a condition on facts or variables to hold.
    fn search(&self, condition: &Condition) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

impl Operator {
    /// Always finite, so that no scenario can bring a NaN into the world. `x / 0` is zero.
    pub fn apply(self, left: f64, right: f64) -> f64 {
        let result = match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide if right == 0.0 => 0.0,
            Self::Divide => left / right,
            Self::Min if left < right => left,
            Self::Max if left > right => left,
            Self::Min | Self::Max => right,
        };
        result.clamp(-limits::AMOUNT, limits::AMOUNT)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Formula {
    Constant(f64),
    Read(Reading),
    Apply(Operator, Box<[Formula; 2]>),
    /// One if it holds, else zero.
    Truth(Box<Condition>),
}

impl Formula {
    pub fn value(&self, situation: &impl Situation) -> f64 {
        match self {
            Self::Constant(value) => *value,
            Self::Read(reading) => situation.read(*reading),
            Self::Truth(condition) => condition.holds(situation).into(),
            Self::Apply(operator, sides) => {
                operator.apply(sides[0].value(situation), sides[1].value(situation))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    Compare(Formula, Comparison, Formula),
    /// From the second up to, and not including, the third. Reversed bounds wrap, as at midnight.
    Between(Formula, Formula, Formula),
    Test(Test),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
    /// The agent believes it, or everybody knows it.
    Known(Statement),
    /// It is the agent's main goal, or one of its subgoals.
    Wanted(Statement),
    /// `self in ?place`, with the position of the variable.
    Within(Subject, u8),
    /// A whole condition that has variables of its own.
    Match(Box<Condition>),
}

impl Condition {
    pub fn holds(&self, situation: &impl Situation) -> bool {
        match self {
            Self::Compare(left, comparison, right) => {
                // Needs are single precision: compared so, a level set to 0.3 equals `0.3`.
                let (left, right) = (left.value(situation), right.value(situation));
                let equal = left == right || left == f64::from(right as f32);
                match comparison {
                    Comparison::Less => left < right && !equal,
                    Comparison::AtMost => left < right || equal,
                    Comparison::Equal => equal,
                    Comparison::Unequal => !equal,
                    Comparison::AtLeast => left > right || equal,
                    Comparison::Greater => left > right && !equal,
                }
            }
            Self::Between(value, from, to) => {
                let [value, from, to] = [value, from, to].map(|formula| formula.value(situation));
                if from <= to { from <= value && value < to } else { from <= value || value < to }
            }
            Self::Test(test) => situation.test(*test),
            Self::Not(condition) => !condition.holds(situation),
            Self::All(conditions) => conditions.iter().all(|each| each.holds(situation)),
            Self::Any(conditions) => conditions.iter().any(|each| each.holds(situation)),
            Self::Known(_) | Self::Wanted(_) | Self::Within(..) | Self::Match(_) => {
                situation.search(self)
            }
        }
    }
}

/// A condition with the designer's own words for it, which explain quotes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Guard {
    pub condition: Condition,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// `x = 1`; `x += 1` is read as `x = x + 1`.
    Set(Variable, Formula),
    /// `remove target`: takes an object or a danger out of the world.
    Remove(Subject),
    Thought(Thought),
}
