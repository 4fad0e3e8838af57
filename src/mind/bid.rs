//! Bids, what stands in their way, and the choice among them.

use std::cmp::Ordering;

use crate::handle::JobHandle;
use crate::ids::StockId;
use crate::logic::Place;
use crate::scenario::{Offer, OfferId, Scenario};
use crate::state::{Errand, Motive, Rank, Reason, Subjects, Target};

/// What multiplies to a bid's activation.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Factors {
    /// The strongest need's motivation and bonus, or else the score, priority or borrowed urge.
    pub urge: f32,
    /// That need's tier.
    pub tier: f32,
    /// The gain from serving several needs at once.
    pub compromise: f32,
    /// The agent's like or dislike.
    pub liking: f32,
    /// The offer's `appeal`.
    pub appeal: f32,
    /// Less than 1 where the stock will not do.
    pub stock: f32,
    /// `presence` at the target; less than 1, and falling with distance and any wait, elsewhere.
    pub place: f32,
    /// More than 1 for the current choice.
    pub persistence: f32,
    /// Seeded chance.
    pub whim: f32,
}

impl Factors {
    #[inline]
    pub(crate) const fn of(urge: f32) -> Self {
        Self {
            urge,
            tier: 1.0,
            compromise: 1.0,
            liking: 1.0,
            appeal: 1.0,
            stock: 1.0,
            place: 1.0,
            persistence: 1.0,
            whim: 1.0,
        }
    }

    /// How much the action is wanted, wherever it is.
    #[inline]
    pub(crate) fn worth(&self) -> f32 {
        self.urge * self.tier * self.compromise * self.liking * self.appeal
    }

    /// The product of them all.
    #[inline]
    pub fn activation(&self) -> f32 {
        self.worth() * (self.stock * self.place * self.persistence * self.whim)
    }
}

/// Why, and how much, an action is wanted before any target is considered.
#[derive(Clone, Copy)]
pub(super) struct Drive {
    pub rank: Rank,
    /// See [`Bid::has_precedence`].
    pub has_precedence: bool,
    pub motive: Motive,
    pub factors: Factors,
    /// Only a target at this place will do.
    pub within: Option<Place>,
    /// A target that the agent has visited on its rounds will not do.
    pub avoids_visited: bool,
    /// It is an errand that bids with `presence` from afar, as the duty that it serves would.
    pub is_for_duty: bool,
    /// A bid with less activation than this would lose, and need not be looked for.
    pub floor: f32,
}

impl Drive {
    #[inline]
    pub fn new(rank: Rank, motive: Motive, urge: f32) -> Self {
        let factors = Factors::of(urge);
        Self {
            rank,
            has_precedence: false,
            motive,
            factors,
            within: None,
            avoids_visited: false,
            is_for_duty: false,
            floor: 0.0,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Bid {
    pub offer: OfferId,
    pub subjects: Subjects,
    pub rank: Rank,
    /// The bid beats any bid of the same rank without precedence, whatever their activations.
    pub has_precedence: bool,
    pub motive: Motive,
    pub factors: Factors,
    pub activation: f32,
    pub metres: f32,
    /// Game seconds that the agent expects to wait, if the slot is taken.
    pub wait: Option<f32>,
    /// The bid is for the action that the agent is already doing.
    pub continues: bool,
    /// A stock that the agent has too little of to pay. Nothing else is in the way.
    pub lacks: Option<StockId>,
}

impl Bid {
    /// A total order, so that the winner does not depend on the order of the search.
    #[inline]
    pub fn against(&self, other: &Self) -> Ordering {
        let strength = |bid: &Self| (bid.lacks.is_none(), bid.rank, bid.has_precedence);
        let ids = |bid: &Self| (!bid.continues, bid.offer, bid.subjects.target.stable_bits());
        (strength(self).cmp(&strength(other)))
            .then(self.activation.total_cmp(&other.activation))
            .then_with(|| ids(other).cmp(&ids(self)))
    }

    #[inline]
    pub fn beats(&self, best: &Option<Self>) -> bool {
        best.as_ref().is_none_or(|best| self.against(best).is_gt())
    }

    /// Replaces `best` with this bid, if this bid is better.
    #[inline]
    pub fn contend(self, best: &mut Option<Self>) {
        if self.beats(best) {
            *best = Some(self);
        }
    }
}

/// The part of an offer that a [`Reason`] is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RefusedPart {
    Whole,
    Guard(u32),
    Stock(StockId),
    Participant(u32),
    /// The keys of an interaction that keep two agents from it.
    Never,
    NeverFor,
    NeverWithin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Obstacle {
    pub reason: Reason,
    pub refused: RefusedPart,
    /// The obstacle applies to every other target too, so a search can stop.
    pub is_general: bool,
}

/// The nearest target and what is in the way there, when no target will do.
pub(super) type Refusal = (Target, Obstacle);

impl From<Reason> for Obstacle {
    #[inline]
    fn from(reason: Reason) -> Self {
        Self::new(reason, RefusedPart::Whole)
    }
}

impl Obstacle {
    #[inline]
    pub fn new(reason: Reason, refused: RefusedPart) -> Self {
        let is_general =
            matches!(reason, Reason::Forbidden | Reason::NotItsWork | Reason::Cooldown);
        Self { reason, refused, is_general }
    }

    pub fn general_if(self, is_general: bool) -> Self {
        Self { is_general, ..self }
    }

    pub fn stock(reason: Reason, stock: StockId) -> Self {
        Self::new(reason, RefusedPart::Stock(stock))
    }

    /// The condition, stock or participant that the reason is about; else empty.
    pub fn detail<'a>(self, scenario: &'a Scenario, offer: &'a Offer) -> &'a str {
        match self.refused {
            RefusedPart::Whole => "",
            RefusedPart::Never => "the other's `never`",
            RefusedPart::NeverFor => "never_for",
            RefusedPart::NeverWithin => "never_within",
            RefusedPart::Guard(guard) => &offer.guard(guard).text,
            RefusedPart::Stock(stock) => scenario.name_of(stock).unwrap_or_default(),
            RefusedPart::Participant(part) => &offer.participants[part as usize].name,
        }
    }
}

/// Records the bids and refusals of a choice, so that `explain` runs the same code that chooses.
pub(crate) trait DecisionTrace {
    /// Whether to weigh even the bids that are bound to lose.
    const EXHAUSTIVE: bool;
    fn bid(&mut self, _bid: &Bid) {}
    fn refusal(&mut self, _offer: OfferId, _target: Target, _obstacle: Obstacle) {}
}

impl DecisionTrace for () {
    const EXHAUSTIVE: bool = false;
}

/// Weighs every bid, and keeps no notes.
pub(crate) struct Exhaustive;

impl DecisionTrace for Exhaustive {
    const EXHAUSTIVE: bool = true;
}

/// What a decision changes. Most change nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choice {
    /// Why the current action cannot go on.
    pub lapsed: Option<Reason>,
    /// Why the first forced command or, with none, the first order cannot be carried out.
    pub refused_command: Option<Reason>,
    /// The winning bid; `None` if it is the current action with the same rank and motive.
    pub winner: Option<Bid>,
    /// What the winner is for, if it is an errand.
    pub errand: Option<Errand>,
}

impl Choice {
    /// The job that the winner would newly take, or run an errand for.
    pub fn job(&self) -> Option<JobHandle> {
        match self.winner.filter(|bid| !bid.continues)?.motive {
            Motive::Job(job) => Some(job),
            _ => self.errand?.job(),
        }
    }

    #[inline]
    pub fn changes_nothing(&self) -> bool {
        self.lapsed.is_none() && self.refused_command.is_none() && self.winner.is_none()
    }
}
