//! Explanations and interaction menus
//!
//! These calls say why an agent does what it does, and what it could do at a target. They run the
//! same code that makes the agent's choices, and change nothing. They allocate, so call them only
//! for the agent that somebody is looking at.

use super::basics::*;
use super::boundary::*;
use super::intents::conatus_motive;
use super::words::{conatus_rank, conatus_reason};
use crate::{BidInfo, Factors, Id, MenuEntry, Refusal};

calls! {
    /// Gets a text for debugging that shows an agent's bids, best first, and why each other action
    /// makes no bid.
    #[c = "agent_explain", blueprint = "Explanations|Explain"]
    fn explain(&World, agent: AgentHandle) -> String = world.explain(agent)?.to_string();
}

/// One action that competes for an agent's body, with the factors that make up its strength.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_bid {
    /// The best target for the action.
    pub target: conatus_target,
    /// Why the agent wants to do the action.
    pub motive: conatus_motive,
    /// The action that is bid for.
    pub action: conatus_id,
    /// The bid's rank. A higher rank wins, whatever the activations.
    pub rank: conatus_rank,
    /// Whether this is what the agent is doing.
    pub current: conatus_flag,
    /// How many metres long the route to the target is.
    pub metres: f32,
    /// The bid's strength within its rank. It is the product of the factors from `urge` to `whim`.
    pub activation: f32,
    /// The motivation of the strongest need, with its bonus. For other motives, it is the score,
    /// the priority, or the urge of the action that this one prepares for.
    pub urge: f32,
    /// The factor for that need's tier.
    pub tier: f32,
    /// The gain from satisfying several needs at once.
    pub compromise: f32,
    /// The factor for the agent's like or dislike of the action.
    pub liking: f32,
    /// The offer's `appeal`.
    pub appeal: f32,
    /// Less than 1 if the stock is too small to satisfy the agent.
    pub stock: f32,
    /// The factor for distance. At the target it is the scenario's `presence`. Elsewhere it is less
    /// than 1, and falls with distance.
    pub place: f32,
    /// More than 1 for what the agent is already doing, so that it does not dither.
    pub persistence: f32,
    /// A random factor, which depends on the world's seed.
    pub whim: f32,
    /// The game seconds that the agent expects to wait at the target for a slot.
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
    /// Lists the bids that an agent would make at this moment, with the winner first.
    #[c = "agent_get_bids", blueprint = "Explanations|GetBids"]
    fn bids(&World, agent: AgentHandle) -> bids: [Bid] = world.explain(agent)?.bids;
}

/// Why an agent makes no bid for an action.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_refusal {
    /// The nearest target that was ruled out. It is nothing if the action was ruled out before any
    /// target was tried.
    pub target: conatus_target,
    /// The action that makes no bid.
    pub action: conatus_id,
    /// Why the action makes no bid.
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
    /// Lists why an agent makes no bid for the other actions. Every action without a bid appears at
    /// least once.
    #[c = "agent_get_refusals", blueprint = "Explanations|GetRefusals"]
    fn refusals(&World, agent: AgentHandle) -> refusals: [Refusal] = world.explain(agent)?.refusals;
}

/// An action that a target offers to an agent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_menu_entry {
    /// The action that is offered.
    pub action: conatus_id,
    /// The id of the name of the slot that offers it, or CONATUS_NO_ID.
    pub slot: conatus_id,
    /// Why a command to do the action would fail at present, or zero if it would not. Use it to
    /// grey the entry out.
    pub reason: conatus_reason,
    /// The condition, stock or participant that the reason is about, ended by a zero byte. It is
    /// empty if there is none.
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
    /// Lists the actions that a target offers to an agent, for the menu that opens when the player
    /// clicks on it.
    ///
    /// With nothing as the target, it lists what the agent can do on the spot, as with something
    /// that it carries.
    #[c = "agent_get_menu", blueprint = "Explanations|GetMenu"]
    fn menu(&World, agent: AgentHandle, target: Target) -> entries: [MenuEntry];
}
