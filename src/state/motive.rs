//! What asks for an action, and all that this implies.

use serde::Serialize;

use super::{CommandId, OrderId, Rank};
use crate::handle::{AgentHandle, DangerHandle, JobHandle};
use crate::ids::{ActionId, GatheringKindId, PlanId, RoleId};
use crate::scenario::{Offer, Tables};

/// What asks for an action.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub enum Motive {
    /// The needs that it satisfies.
    Need,
    /// Its own score.
    Score,
    /// Nothing else bids.
    Idle,
    /// It clears the way for this other action: it gets what that costs, sees to a need that would
    /// interrupt it, or leaves by a door that is about to shut.
    Errand(ActionId),
    /// A posted job.
    Job(JobHandle),
    /// A forced command.
    Command(CommandId),
    /// A danger.
    Danger(DangerHandle),
    /// A role that the agent wears.
    Role(RoleId),
    /// Its schedule keeps it at a place.
    Schedule,
    /// It seeks company.
    Company,
    /// The target asked it to join in.
    Invitation,
    /// One of the agent's plans.
    Plan(PlanId),
    /// An order that it has accepted.
    Order(OrderId),
    /// It would have stopped, but first finishes with those who depend on it, or work that is nearly done.
    Finishing,
    /// Its part in a gathering of this kind.
    Gathering(GatheringKindId),
    /// An agent who is a danger to it.
    Threat(AgentHandle),
}

/// The ways in which the engine treats an action differently because of its motive.
#[derive(Clone, Copy)]
pub(crate) struct MotiveRules {
    /// The action is wanted for itself, so it lasts its full time even if it also serves a need.
    pub names_the_action: bool,
    /// A far target gets the `presence` factor too, or nobody would get up to go there.
    pub counts_as_present: bool,
    /// An `appeal` of zero does not rule the action out.
    pub ignores_appeal: bool,
    /// Cooldowns, shuns and what the game has forbidden do not apply.
    pub ignores_restraints: bool,
    /// The agent is told where the target is, even if that is hidden.
    pub reveals_target: bool,
    /// The agent does not set out for what will be shut.
    pub looks_ahead: bool,
    pub takeover: Takeover,
}

/// Which other motives can take over a running action, so that it goes on without a new start.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Takeover {
    /// The agent's own motives take over from one another, and a role takes over from them.
    Own,
    /// Only a role can take over, since an action that a role began must end with the role.
    Role,
    Never,
}

impl Motive {
    #[inline]
    pub(crate) fn rules(self) -> MotiveRules {
        use Takeover::{Never, Own, Role};
        const Y: bool = true;
        const N: bool = false;
        #[rustfmt::skip]
        let (names_the_action, counts_as_present, ignores_appeal, ignores_restraints, reveals_target, looks_ahead, takeover) =
            match self {
                Self::Need         => (N, N, N, N, N, Y, Own),
                Self::Score        => (N, N, N, N, N, Y, Own),
                Self::Idle         => (N, N, N, N, N, Y, Own),
                Self::Errand(_)    => (N, N, N, N, N, Y, Own),
                Self::Job(_)       => (N, N, N, N, Y, Y, Never),
                Self::Command(_)   => (N, N, Y, Y, Y, N, Never),
                Self::Danger(_)    => (N, N, N, N, N, N, Never),
                Self::Threat(_)    => (N, N, N, N, N, N, Never),
                Self::Role(_)      => (Y, Y, N, N, N, Y, Role),
                Self::Schedule     => (Y, Y, N, N, N, Y, Own),
                Self::Company      => (N, Y, N, N, N, N, Never),
                Self::Invitation   => (N, N, N, Y, N, N, Never),
                Self::Plan(_)      => (Y, Y, N, N, N, Y, Never),
                Self::Order(_)     => (Y, N, Y, N, N, N, Never),
                Self::Finishing    => (Y, N, Y, N, N, N, Never),
                Self::Gathering(_) => (Y, Y, Y, N, Y, N, Never),
            };
        MotiveRules {
            names_the_action,
            counts_as_present,
            ignores_appeal,
            ignores_restraints,
            reveals_target,
            looks_ahead,
            takeover,
        }
    }

    /// Whether an action that was chosen for this motive only passes the time.
    pub(crate) fn is_idling(self, tables: &Tables, action: ActionId, rank: Rank) -> bool {
        let is_pastime = || {
            let mut pastimes = tables.characters.iter().map(|kind| kind.idle.or(tables.wait));
            pastimes.any(|pastime| pastime == Some(action))
        };
        rank == Rank::Idle || self == Self::Schedule && is_pastime()
    }

    /// What the agent wants for a need: this offer, or the action for which it is an errand.
    pub(crate) fn remedy<'a>(self, tables: &'a Tables, offer: &'a Offer) -> Option<&'a Offer> {
        match self {
            Self::Need => Some(offer),
            Self::Errand(served) => Some(&tables.offers[tables.actions[served].own]),
            _ => None,
        }
    }

    /// Whether nothing keeps track of the action's end, so that it can go on as `Finishing`.
    pub(crate) fn can_become_finishing(self) -> bool {
        matches!(self, Self::Need | Self::Score | Self::Idle | Self::Role(_) | Self::Schedule)
    }

    /// Whether an action begun for this motive can simply go on for the other.
    #[inline]
    pub(crate) fn passes_to(self, other: Self) -> bool {
        match (self.rules().takeover, other.rules().takeover) {
            (Takeover::Own, Takeover::Own) | (Takeover::Own | Takeover::Role, Takeover::Role) => {
                true
            }
            _ => self == other,
        }
    }
}
