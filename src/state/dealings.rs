//! What goes with some actions only: a payment, the purpose of an errand, a round that is being walked.

use serde::Serialize;

use super::{CommandId, Excused, Motive, OrderId, Roam, Target};
use crate::handle::JobHandle;
use crate::ids::{ActionId, PlanId, RoleId, StockId};
use crate::lists::List;
use crate::scenario::Offer;

#[derive(PartialEq, Serialize)]
pub(crate) struct Dealings {
    /// What the current action is for, if that action is an errand for goods.
    pub errand: Option<Errand>,
    /// What the current action's start has excused.
    pub excused: Excused,
    /// For actions that were paid for or partly done, and then broken off.
    pub receipts: List<Receipt>,
    /// Present if the current action moves the body once it has started.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roam: Option<Roam>,
}

impl Dealings {
    pub const NONE: Self =
        Self { errand: None, excused: Excused::NONE, receipts: List::new(), roam: None };

    /// Empty dealings count as none, so that allocating them does not change the hash.
    pub fn are_none(dealings: &Option<Box<Self>>) -> bool {
        dealings.as_deref().is_none_or(|dealings| *dealings == Self::NONE)
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Errand {
    pub cause: Cause,
    /// The stock that the errand is to bring in, and how much of it the agent must have.
    pub stock: StockId,
    pub amount: f64,
}

impl Errand {
    pub fn job(self) -> Option<JobHandle> {
        if let Cause::Job(job) = self.cause { Some(job) } else { None }
    }
}

/// What asks for the action that an errand serves.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum Cause {
    Need,
    /// The action's score at this target.
    Score(Target),
    Job(JobHandle),
    Role(RoleId),
    Plan(PlanId),
    Schedule,
    /// The need will come while the goods cannot be had.
    Reserve,
}

/// Lets an action be taken up again where it was, and without a second payment.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Receipt {
    pub purchase: Purchase,
    /// Game seconds for which the action has been performed.
    pub elapsed: f64,
    pub excused: Excused,
}

/// What a payment was made for. A job keeps its own record, since it passes between workers.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum Purchase {
    /// The payment holds at whichever target the command is resumed.
    Command(CommandId),
    Order(OrderId),
    Plan(PlanId, Target),
    /// One `satisfies` of this action, or one piece of its work.
    Helping(ActionId, Target),
}

impl Purchase {
    pub fn of(motive: Motive, offer: &Offer, target: Target) -> Option<Self> {
        match motive {
            Motive::Command(command) => Some(Self::Command(command)),
            Motive::Order(order) => Some(Self::Order(order)),
            Motive::Plan(plan) => Some(Self::Plan(plan, target)),
            Motive::Job(_) => None,
            _ => offer.keeps_progress().then_some(Self::Helping(offer.action, target)),
        }
    }
}

impl Offer {
    /// Whether its transfers are still to be made.
    #[inline]
    pub fn has_goods_due(&self, is_prepaid: bool) -> bool {
        !(self.transfers.is_empty() || is_prepaid && self.settles_at_start)
    }
}
