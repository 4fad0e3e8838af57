//! Conditions, formulas and effects with their names resolved, and what they evaluate to.

use std::cmp::Ordering;

use super::{Curve, Side, Statement, Subject};
use crate::geometry::Location;
use crate::ids::*;
use crate::limits;
use crate::time::DAY;

/// A bit for each day, by its position in the week.
pub(crate) type Days = u32;

/// Somewhere that a schedule or a role keeps an agent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    Zone(ZoneId),
    Area(AreaId),
    /// At or near what the agent's link of this name leads to.
    Link(LinkId),
    /// At or near this object.
    Object(ObjectName),
    /// At or near this point.
    Point(Location),
}

impl Place {
    /// At or near the nearest object of this kind. No object of a layout has an empty name.
    pub fn nearest(kind: ObjectKindId) -> Self {
        Self::Object(ObjectName { hash: ObjectName::hash_of(""), kind: Some(kind) })
    }
}

/// An object of the layout or, failing that, the nearest of the kind that has its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ObjectName {
    pub hash: u32,
    pub kind: Option<ObjectKindId>,
}

impl ObjectName {
    pub fn hash_of(name: &str) -> u32 {
        xxhash_rust::xxh3::xxh3_64(name.as_bytes()) as u32
    }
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
    /// `standing(guards, self)`: what the first thinks of the second.
    Standing(Side, Side),
}

impl Variable {
    /// Whose variable this is; none for a shared number.
    pub fn subject(self) -> Option<Subject> {
        match self {
            Self::Need(of, _)
            | Self::Number(of, _)
            | Self::Stock(of, _)
            | Self::Emotion(of, _)
            | Self::Relationship(of, _)
            | Self::Property(of, _) => Some(of),
            Self::Standing(with, whose) => whose.subject().or(with.subject()),
            Self::Shared(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reading {
    Variable(Variable),
    /// `time`: seconds since midnight.
    TimeOfDay,
    /// `day`: counts from 1 and turns at midnight.
    Day,
    /// `date`: the day of the season, from 1.
    Date,
    /// `elapsed`: game seconds since the world began.
    Elapsed,
    /// `target.distance`: metres from the agent in a straight line.
    Distance(Subject),
    /// `nearby.fear`: the strongest in any other agent in sight.
    Nearby(EmotionId),
    /// `trust`: the level, from 0 to 7, of `self` in the target, or of another subject in `self`.
    Trust(Subject),
    /// `count(guest)`: the objects and agents that have the tag.
    Count(TagId),
    /// `count(fire)`
    Dangers(DangerKindId),
    /// `users(seat)`: the others who are at a slot of the target, at an object or at an agent.
    Users(Subject),
    /// `waiting(seat)`: the others who wait there, in the queue or for staff.
    Waiting(Subject),
    /// `awareness(target)`: how far the agent has noticed one whom it watches, from 0 to 1.
    Awareness(Subject),
    /// A die from 0 up to 1. The number tells it from the scenario's other dice.
    Roll(u32),
}

impl Reading {
    /// Whether it is the same for every agent, or else only chance.
    fn is_impersonal(self) -> bool {
        match self {
            Self::Variable(variable) => variable.subject().is_none(),
            Self::Users(_) | Self::Waiting(_) | Self::Awareness(_) => false,
            other => !matches!(other, Self::Distance(_) | Self::Nearby(_) | Self::Trust(_)),
        }
    }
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
    /// `today is sunday`, `today is Mon-Fri`
    Weekdays(Days),
    /// `season is winter`, with a bit for each season.
    Seasons(u32),
}

/// The world as one agent sees it while it considers one action.
pub(crate) trait Situation {
    fn read(&self, reading: Reading) -> f64;
    fn test(&self, test: Test) -> bool;
    fn curve(&self, curve: CurveId) -> &Curve;
    /// Whether there is any way for a condition on facts or variables to hold.
    fn search(&self, condition: &Condition) -> bool;
    /// Told of each comparison whose truth is about to be used.
    fn rely_on(&self, _comparison: &Condition) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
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
            Self::Divide | Self::Remainder if right == 0.0 => 0.0,
            Self::Divide => left / right,
            Self::Remainder => left.rem_euclid(right),
            Self::Min if left < right => left,
            Self::Max if left > right => left,
            Self::Min | Self::Max => right,
        };
        result.clamp(-limits::AMOUNT, limits::AMOUNT)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Abs,
    Floor,
    Round,
}

impl Function {
    pub fn apply(self, value: f64) -> f64 {
        match self {
            Self::Abs => value.abs(),
            Self::Floor => value.floor(),
            Self::Round => value.round(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Formula {
    Constant(f64),
    Read(Reading),
    Apply(Operator, Box<[Formula; 2]>),
    Call(Function, Box<Formula>),
    Curve(CurveId, Box<Formula>),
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
            Self::Call(function, input) => function.apply(input.value(situation)),
            Self::Curve(curve, input) => situation.curve(*curve).at(input.value(situation)),
        }
    }

    /// All that it can read.
    pub fn readings(&self) -> Vec<Reading> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Read(reading) => vec![*reading],
            Self::Apply(_, sides) => sides.iter().flat_map(Self::readings).collect(),
            Self::Call(_, input) | Self::Curve(_, input) => input.readings(),
            Self::Truth(condition) => condition.readings(),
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

impl Comparison {
    /// Whether it holds of a left side that stands in this order to the right.
    #[inline]
    pub(super) fn accepts(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }

    /// The one that says the same with the sides swapped.
    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Greater => Self::Less,
            Self::Equal | Self::Unequal => self,
        }
    }
}

/// Whether a time of day lies from `from` up to `to`. Either end may pass midnight.
pub(super) fn is_during(time: f64, from: f64, to: f64) -> bool {
    let length = if from <= to { to - from } else { (to - from).rem_euclid(DAY) };
    (time - from).rem_euclid(DAY) < length
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    Compare(Formula, Comparison, Formula),
    /// From the second up to, and not including, the third. Reversed bounds wrap.
    Between(Formula, Formula, Formula),
    /// The same for a time of day, where `23:00 + 2h` is 01:00.
    During(Formula, Formula, Formula),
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
    /// The stock and the amount, if this is a clause such as `ticket >= 1`.
    pub fn own_stock_required(&self) -> Option<(StockId, f64)> {
        let Self::Compare(Formula::Read(Reading::Variable(held)), how, Formula::Constant(amount)) =
            self
        else {
            return None;
        };
        match (*held, how) {
            (Variable::Stock(Subject::Agent, stock), Comparison::AtLeast) => Some((stock, *amount)),
            (Variable::Stock(Subject::Agent, stock), Comparison::Greater) => {
                Some((stock, amount + 1.0))
            }
            _ => None,
        }
    }

    pub fn holds(&self, situation: &impl Situation) -> bool {
        if matches!(self, Self::Compare(..) | Self::Between(..) | Self::During(..)) {
            situation.rely_on(self);
        }
        match self {
            Self::Compare(left, comparison, right) => {
                comparison.accepts(left.rounded(situation).order(right.rounded(situation)))
            }
            Self::Between(value, from, to) => {
                value.rounded(situation).is_between(from.rounded(situation), to.rounded(situation))
            }
            Self::During(time, from, to) => {
                is_during(time.value(situation), from.value(situation), to.value(situation))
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

    pub(super) fn parts(&self) -> &[Self] {
        match self {
            Self::Not(part) | Self::Match(part) => std::slice::from_ref(part),
            Self::All(parts) | Self::Any(parts) => parts,
            _ => &[],
        }
    }

    /// All the numbers that it can read.
    pub fn readings(&self) -> Vec<Reading> {
        match self {
            Self::Compare(left, _, right) => [left.readings(), right.readings()].concat(),
            Self::Between(value, from, to) | Self::During(value, from, to) => {
                [value, from, to].map(Formula::readings).concat()
            }
            _ => self.parts().iter().flat_map(Self::readings).collect(),
        }
    }

    pub fn has_chance(&self) -> bool {
        self.readings().iter().any(|reading| matches!(reading, Reading::Roll(_)))
    }

    /// What must still hold once its dice have let it.
    pub fn without_chance(&self) -> Self {
        match self {
            _ if !self.has_chance() => self.clone(),
            Self::Match(inner) => Self::Match(Box::new(inner.without_chance())),
            Self::All(parts) => Self::All(parts.iter().map(Self::without_chance).collect()),
            _ => Self::All(Vec::new()),
        }
    }

    /// Whether it asks nothing of any agent or object.
    pub fn is_impersonal(&self) -> bool {
        match self {
            Self::Test(test) => matches!(test, Test::Weekdays(_) | Test::Seasons(_)),
            Self::Known(_) | Self::Wanted(_) | Self::Within(..) => false,
            _ if self.parts().is_empty() => self.readings().into_iter().all(Reading::is_impersonal),
            _ => self.parts().iter().all(Self::is_impersonal),
        }
    }
}

/// A condition with the designer's own words for it, which explain quotes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Guard {
    pub condition: Condition,
    pub text: String,
}
