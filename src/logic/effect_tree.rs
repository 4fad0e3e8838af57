//! Effects with their names resolved.

use serde::Serialize;

use super::{Condition, Filler, Formula, Subject, Thought, Variable};
use crate::ids::*;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// `x = 1`; `x += 1` is read as `x = x + 1`.
    Set(Variable, Formula),
    /// `mood += 0.2 for 4h`: the change is taken back after the seconds of the last formula.
    SetFor(Variable, Formula, Formula),
    /// `remove target`
    Remove(Subject),
    /// `place 2 bed at target`, `spawn guest at door`
    Make {
        kind: Kind,
        count: Formula,
        site: Site,
        /// The seconds after which it is removed again.
        stays: Option<Formula>,
    },
    /// `turn target into stump`
    Turn(Subject, ObjectKindId),
    /// `drop 3 wood into heap`
    Drop {
        goods: Goods,
        into: ObjectKindId,
        site: Site,
    },
    /// `post build at it with priority 0.8 for builders`
    Post {
        action: ActionId,
        site: Site,
        priority: Option<Formula>,
        group: Option<GroupId>,
    },
    /// `cancel build at target`. With no referent, every job of the action.
    Cancel(ActionId, Option<Referent>),
    /// `start wedding at chapel`
    Start(GatheringKindId, Option<Referent>),
    /// `cancel wedding`
    CallOff(GatheringKindId),
    /// `alert guard to ?who`
    Alert(TagId, Subject),
    /// `say greeting to ?who`. With no subject, about the target.
    Say(PromptId, Option<Subject>),
    Relate(Subject, Relation),
    Thought(Thought),
    /// `remove self if health <= 0`
    If(Condition, Box<Effect>),
    /// Binds the variables of the effects that follow, as the entry's own condition does.
    Bind(Condition),
}

/// A kind of thing that can be made and counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub(crate) enum Kind {
    Object(ObjectKindId),
    Agent(CharacterId),
    Danger(DangerKindId),
}

/// A thing, a group or a place that an effect names.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Referent {
    Subject(Subject),
    Group(GroupId),
    Zone(ZoneId),
    Area(AreaId),
    /// Whatever bears this name or, failing that, any object of the kind.
    Named(Box<str>, Option<ObjectKindId>),
}

/// Where an effect takes place. With no referent, at the target or else at the agent.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Site {
    pub referent: Option<Referent>,
    /// `near`, and not `at`.
    pub is_scattered: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Goods {
    pub of: Subject,
    /// None for `everything`.
    pub stock: Option<StockId>,
    /// None for all that there is.
    pub amount: Option<Formula>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Relation {
    Link(LinkId, Option<Referent>),
    Owner(Option<Referent>),
    Schedule(Option<ScheduleId>),
    Group(GroupId, bool),
    Role(RoleId, bool),
}

impl Effect {
    /// Without its `if`.
    pub fn plain(&self) -> &Self {
        if let Self::If(_, effect) = self { effect.plain() } else { self }
    }

    /// Whether `it` means something after this.
    pub fn makes_something(&self) -> bool {
        matches!(self.plain(), Self::Make { .. } | Self::Turn(..) | Self::Drop { .. })
    }

    /// Whether it can end somebody's action.
    pub fn is_disruptive(&self) -> bool {
        matches!(
            self,
            Self::Remove(_)
                | Self::Turn(..)
                | Self::Cancel(..)
                | Self::Relate(_, Relation::Role(..) | Relation::Schedule(_))
        )
    }

    /// The action that it orders, or posts as a job.
    pub fn action_asked_for(&self) -> Option<ActionId> {
        match self.plain() {
            Self::Thought(Thought::Order { action, .. }) | Self::Post { action, .. } => {
                Some(*action)
            }
            _ => None,
        }
    }

    pub fn referent(&self) -> Option<&Referent> {
        match self.plain() {
            Self::Make { site, .. } | Self::Drop { site, .. } | Self::Post { site, .. } => {
                site.referent.as_ref()
            }
            Self::Cancel(_, to)
            | Self::Start(_, to)
            | Self::Relate(_, Relation::Link(_, to) | Relation::Owner(to)) => to.as_ref(),
            _ => None,
        }
    }

    /// Whom it changes, or has act.
    pub fn subject(&self) -> Option<Subject> {
        match *self.plain() {
            Self::Set(variable, _) | Self::SetFor(variable, ..) => variable.subject(),
            Self::Remove(of) | Self::Turn(of, _) | Self::Relate(of, _) => Some(of),
            Self::Drop { goods: Goods { of, .. }, .. } => Some(of),
            Self::Thought(
                Thought::Order { whom: Filler::Subject(of), .. }
                | Thought::Tell { hearer: Filler::Subject(of), .. },
            ) => Some(of),
            _ => self.is_personal().then_some(Subject::Agent),
        }
    }

    /// Whether it does nothing without an agent.
    pub fn is_personal(&self) -> bool {
        let is_own = |subject| matches!(subject, Subject::Agent | Subject::Link(_));
        match self.plain() {
            _ if matches!(self.referent(), Some(&Referent::Subject(it)) if is_own(it)) => true,
            Self::Set(variable, _) | Self::SetFor(variable, ..) => {
                !matches!(variable.subject(), None | Some(Subject::Made | Subject::Bound(_)))
            }
            Self::Remove(of) | Self::Turn(of, _) | Self::Relate(of, _) => is_own(*of),
            Self::Drop { goods, .. } => is_own(goods.of),
            Self::Alert(..) | Self::Say(..) => true,
            Self::Thought(thought) => {
                !matches!(thought, Thought::Declare(_) | Thought::Retract(_) | Thought::Send(..))
            }
            _ => false,
        }
    }
}
