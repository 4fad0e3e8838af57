//! The one choice: every source of bids is heard, and the highest bid wins.

use super::auction::Auction;
use super::bid::{Bid, Choice, DecisionTrace};
use super::context::DecisionContext;
use super::sources;
use super::want::Wants;
use crate::ids::ActionId;
use crate::scenario::{OfferId, Until};
use crate::state::{Activity, Motive, Phase, Rank, Reason};

const HOUR: f32 = 3600.0;

impl DecisionContext<'_> {
    #[inline]
    pub fn choose(&self, wants: &Wants, trace: &mut impl DecisionTrace) -> Choice {
        let mut auction = Auction::new(self, wants, trace);
        let lapsed = auction.hear_current().err().filter(|_| !self.is_committed());
        sources::hear_all(&mut auction);
        auction.think_again();
        auction.into_choice(lapsed)
    }

    /// The rank at which the action won. That of a need in danger wears off, or one who went to bed
    /// exhausted could not be woken, and an action with no end would hold off everything for ever.
    #[inline]
    fn kept_rank(&self, activity: &Activity) -> Rank {
        if (activity.rank, activity.phase) != (Rank::Critical, Phase::Perform) {
            return activity.rank;
        }
        let offer = &self.view.tables.offers[activity.offer];
        let least = if offer.until == Until::Interrupted { 0.0 } else { HOUR / 4.0 };
        let kept = offer.lasts.clamp(least, HOUR);
        let ends = activity.timed - activity.elapsed + f64::from(kept);
        if self.view.is_before(ends) { Rank::Critical } else { Rank::Normal }
    }

    /// Whether the agent is on its way to one who waits for it, or is serving one. Other motives go on
    /// as [`Motive::Finishing`] instead, which lets no newcomer begin.
    #[inline]
    fn is_needed(&self, activity: &Activity) -> bool {
        if self.repertoire.staff_work.is_empty() || self.agent.life().queued.is_some() {
            return false;
        }
        let dependants = self.view.dependants(self.handle);
        match activity.phase {
            Phase::Perform if !activity.motive.can_become_finishing() => dependants.are_served,
            // Also once it has come, since the customer begins a moment later.
            _ => dependants.are_waiting,
        }
    }

    /// Why an exhaustive choice neither weighed nor refused an action.
    pub fn why_unheard(&self, id: ActionId) -> Reason {
        let (tables, action) = (self.view.tables, &self.view.tables.actions[id]);
        let has_motive = |offer: &OfferId| {
            let offer = &tables.offers[*offer];
            offer.score.is_some()
                || offer.reliefs.iter().any(|relief| self.character.lane(relief.need).is_some())
        };
        if !action.offers.iter().chain([&action.own]).any(has_motive) {
            Reason::NoMotive
        } else if self.character.mindless || !self.character.may_choose(id) {
            Reason::NotInCharacter
        } else if action.offers.is_empty() && !action.anywhere {
            Reason::NoSource
        } else if self.is_committed() {
            Reason::Waiting
        } else {
            Reason::NoMotive
        }
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    /// Enters the current action's bid, at no less than the rank at which the action won. Fails if
    /// the action cannot go on.
    #[inline]
    pub(super) fn hear_current(&mut self) -> Result<(), Reason> {
        let context = self.context;
        let Some(activity @ &Activity { offer, target, .. }) = context.current() else {
            return Ok(());
        };
        let mut drive = sources::sustain(context, self.wants, activity)
            .inspect_err(|reason| self.trace.refusal(offer, target, (*reason).into()))?;
        drive.rank = drive.rank.max(context.kept_rank(activity));
        drive.has_precedence |= context.is_needed(activity);
        // A worker finishes the piece in hand before taking a break.
        if (matches!(activity.motive, Motive::Role(_) | Motive::Schedule) || drive.is_for_duty)
            && context.view.is_nearly_done(activity)
        {
            drive.factors.urge = drive.factors.urge.max(activity.worth);
        }
        self.enter_any([(offer, context.weigh_at(self.wants, offer, target, &drive))])?;
        self.is_current_possible = true;
        self.defence = self.best.as_ref().map(|bid| (bid.rank, bid.activation));
        Ok(())
    }

    /// What the best bid changes. `lapsed` is why the current action made no bid.
    #[inline]
    pub(super) fn into_choice(self, lapsed: Option<Reason>) -> Choice {
        let Self { context, best, refused_command, .. } = self;
        let is_errand = best.as_ref().is_some_and(|bid| matches!(bid.motive, Motive::Errand(_)));
        let errand = self.errand.filter(|_| is_errand);
        let is_unchanged = |bid: &Bid| {
            bid.continues
                && errand == context.agent.dealings().errand
                && context.current().is_some_and(|activity| {
                    (bid.rank, bid.motive) == (activity.rank, activity.motive)
                })
        };
        Choice {
            // An action that has lost one motive goes on if it wins by another.
            lapsed: lapsed.filter(|_| !best.as_ref().is_some_and(|bid| bid.continues)),
            refused_command,
            winner: best.filter(|bid| !is_unchanged(bid)),
            errand,
        }
    }
}
