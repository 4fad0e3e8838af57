//! Explanations and menus
//!
//! These come from the code that chooses, and change nothing. They allocate, so call them for the
//! agent that somebody is looking at, not for all.

use super::basics::*;
use super::boundary::*;
use super::intents::conatus_motive;
use super::words::{conatus_rank, conatus_reason};
use crate::{BidInfo, Factors, Id, MenuEntry, Refusal};

calls! {
    /// An agent's ranked bids, and why each other action makes none, set out for people.
    #[c = "agent_explain", blueprint = "Explanations|Explain"]
    fn explain(&World, agent: AgentHandle) -> String = world.explain(agent)?.to_string();
}

/// One bid for an agent's body.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_bid {
    /// The best target for the action.
    pub target: conatus_target,
    pub motive: conatus_motive,
    pub action: conatus_id,
    /// A higher rank wins whatever the activation.
    pub rank: conatus_rank,
    /// It is what the agent is doing.
    pub current: conatus_flag,
    /// The length of the way there.
    pub metres: f32,
    /// The product of the factors that follow.
    pub activation: f32,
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
    /// `presence` at the target; less than 1, and falling with distance, elsewhere.
    pub place: f32,
    /// More than 1 for the current choice.
    pub persistence: f32,
    /// Seeded chance.
    pub whim: f32,
    /// Game seconds that the agent expects to wait there for a slot.
    pub wait: f32,
    pub padding: u32,
}

impl From<BidInfo> for conatus_bid {
    fn from(bid: BidInfo) -> Self {
        let Factors { urge, tier, compromise, liking, appeal, stock, place, persistence, whim } =
            bid.factors;
        Self {
            target: bid.target.into(),
            motive: bid.motive.into(),
            action: bid.action.index(),
            rank: bid.rank as u32,
            current: bid.current.into(),
            metres: bid.metres,
            wait: bid.wait,
            padding: 0,
            activation: bid.activation,
            urge,
            tier,
            compromise,
            liking,
            appeal,
            stock,
            place,
            persistence,
            whim,
        }
    }
}

calls! {
    /// An agent's bids as it would make them at this moment, the winner first.
    #[c = "agent_get_bids", blueprint = "Explanations|GetBids"]
    fn bids(&World, agent: AgentHandle) -> bids: [Bid] = world.explain(agent)?.bids;
}

/// Why an action cannot be had.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_refusal {
    /// The nearest target that was refused, if it got that far.
    pub target: conatus_target,
    pub action: conatus_id,
    pub reason: conatus_reason,
    /// The condition, stock or participant that the reason is about; else empty. It ends with a
    /// zero byte, and a long condition is cut short.
    pub detail: [c_char; CONATUS_SHORT_TEXT_BYTES],
}

impl From<Refusal> for conatus_refusal {
    fn from(refusal: Refusal) -> Self {
        Self {
            target: refusal.target.into(),
            action: refusal.action.index(),
            reason: refusal.reason as u32,
            detail: short_text(&refusal.detail),
        }
    }
}

calls! {
    /// Why the other actions make no bid. Each of them is here, at least once.
    #[c = "agent_get_refusals", blueprint = "Explanations|GetRefusals"]
    fn refusals(&World, agent: AgentHandle) -> refusals: [Refusal] = world.explain(agent)?.refusals;
}

/// Something that a target offers an agent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_menu_entry {
    pub action: conatus_id,
    /// The name of the slot that offers it; else CONATUS_NO_ID.
    pub slot: conatus_id,
    /// Why a command to do it would fail now; zero if it would not.
    pub reason: conatus_reason,
    /// As in a conatus_refusal.
    pub detail: [c_char; CONATUS_SHORT_TEXT_BYTES],
}

impl From<MenuEntry> for conatus_menu_entry {
    fn from(MenuEntry { action, slot, refusal, .. }: MenuEntry) -> Self {
        Self {
            action: action.index(),
            slot: or_no_id(slot),
            reason: refusal.as_ref().map_or(0, |refusal| refusal.reason as u32),
            detail: short_text(refusal.as_ref().map_or("", |refusal| &refusal.detail)),
        }
    }
}

calls! {
    /// All that a target offers an agent, for an interaction menu.
    ///
    /// With nothing as the target, what the agent can do on the spot, as with what it carries.
    #[c = "agent_get_menu", blueprint = "Explanations|GetMenu"]
    fn menu(&World, agent: AgentHandle, target: Target) -> entries: [MenuEntry];
}
