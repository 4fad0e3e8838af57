//! The subjects of conditions, formulas and effects.

use crate::ids::{GroupId, LinkId, SlotId};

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
    /// `it`: what an earlier effect of the same list has made.
    Made,
    /// Whoever has the gathering's part at this position: `self` if that has it, or else the first.
    Part(u8),
}

/// One end of a standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Subject(Subject),
    Group(GroupId),
}

impl Side {
    pub fn subject(self) -> Option<Subject> {
        if let Self::Subject(subject) = self { Some(subject) } else { None }
    }
}
