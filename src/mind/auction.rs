//! The auction in which bids meet, and the interface through which sources make them.

use super::bid::{Bid, DecisionTrace, Drive, Obstacle, Refusal};
use super::context::DecisionContext;
use super::want::Wants;
use crate::ids::ActionId;
use crate::scenario::OfferId;
use crate::state::{Activity, Errand, Motive, Rank, Reason, Target};

/// Something that wants the agent's body: its needs, a role, a command.
pub(super) trait Source {
    const HEARD: Heard;

    /// Whether an action with this motive is one that this source began.
    fn owns(motive: Motive) -> bool;

    /// False if the agent has nothing that this source could bid for. It must be cheap.
    fn is_used(context: &DecisionContext<'_>) -> bool;

    /// Enters the source's bids. Bids that cannot reach [`Auction::bar`] may be left out.
    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>);

    /// The drive to go on with an action that this source began, or the reason to stop. By default,
    /// the drive with which the action was chosen.
    fn sustain(
        _context: &DecisionContext<'_>,
        _wants: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        Ok(Drive::new(activity.rank, activity.motive, activity.worth))
    }
}

/// At which decisions a source is asked for its bids.
#[derive(Clone, Copy)]
pub(super) enum Heard {
    Always,
    /// Not during an exit phase, or while crossing a portal.
    BetweenPhases,
    /// As `BetweenPhases`, and only if the agent is not mindless and no command or danger has bid.
    WhenFree,
}

/// Keeps the best of the bids heard so far.
pub(super) struct Auction<'a, W> {
    pub context: &'a DecisionContext<'a>,
    pub wants: &'a Wants,
    pub trace: &'a mut W,
    pub best: Option<Bid>,
    /// What the best bid is for, whenever that is an errand.
    pub errand: Option<Errand>,
    /// The agent's current action can go on, and its bid has been entered.
    pub is_current_possible: bool,
    /// That bid's rank and activation.
    pub defence: Option<(Rank, f32)>,
    /// Why the first forced command or, with none, the first order cannot be carried out.
    pub refused_command: Option<Reason>,
    /// How many bids have been entered.
    pub entered: u32,
}

impl<'a, W: DecisionTrace> Auction<'a, W> {
    #[inline]
    pub fn new(context: &'a DecisionContext<'a>, wants: &'a Wants, trace: &'a mut W) -> Self {
        let errand = context.agent.dealings().errand;
        let (best, is_current_possible, defence, refused_command, entered) = Default::default();
        Self {
            context,
            wants,
            trace,
            best,
            errand,
            is_current_possible,
            defence,
            refused_command,
            entered,
        }
    }

    /// Whether a bid of this rank is worth weighing.
    #[inline]
    pub fn is_open_to(&self, rank: Rank) -> bool {
        W::EXHAUSTIVE || self.best.as_ref().is_none_or(|best| best.rank <= rank)
    }

    /// The activation that a bid of normal rank must reach to be worth weighing.
    #[inline]
    pub fn bar(&self) -> f32 {
        match &self.best {
            _ if W::EXHAUSTIVE => f32::MIN,
            // One rival that may win is all that a forecast needs to know of.
            Some(best) if !best.continues && self.context.floor.is_some() => f32::MAX,
            Some(best) if (best.rank, best.has_precedence) > (Rank::Normal, false) => f32::MAX,
            Some(best) if best.rank == Rank::Normal => best.activation,
            _ => 0.0,
        }
    }

    #[inline]
    pub fn enter(&mut self, bid: Bid) {
        self.trace.bid(&bid);
        self.entered += 1;
        bid.contend(&mut self.best);
    }

    /// Bids for a command or an order, and sets `refused_command` if it cannot be carried out. A
    /// request that is blocked only by a danger is not refused, but waits.
    pub fn hear_request(&mut self, action: ActionId, target: Target, drive: &Drive) {
        let (context, wants) = (self.context, self.wants);
        let offers = context.view.offers_for(action, target);
        let weighed = offers.map(|offer| (offer, context.weigh_at(wants, offer, target, drive)));
        self.refused_command =
            self.enter_any(weighed).err().filter(|reason| *reason != Reason::NearDanger);
    }

    /// Enters the bids that the agent can afford. If there are none, returns the first reason why.
    #[inline]
    pub fn enter_any(
        &mut self,
        weighed: impl IntoIterator<Item = (OfferId, Result<Bid, Refusal>)>,
    ) -> Result<(), Reason> {
        let mut verdict = Err(Reason::NoSource);
        for (offer, weighed) in weighed {
            let (target, obstacle) = match weighed {
                Ok(Bid { lacks: Some(stock), subjects, .. }) => {
                    (subjects.target, Obstacle::stock(Reason::CannotAfford, stock))
                }
                Ok(bid) => {
                    self.enter(bid);
                    verdict = Ok(());
                    continue;
                }
                Err(refusal) => refusal,
            };
            self.trace.refusal(offer, target, obstacle);
            if verdict == Err(Reason::NoSource) {
                verdict = Err(obstacle.reason);
            }
        }
        verdict
    }
}
