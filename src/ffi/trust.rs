//! Trust, telling and orders
//!
//! One agent can tell another a fact, or order it to do something. The other accepts with a chance
//! that depends on its trust in the speaker. For something that must not be refused, use
//! conatus_agent_command.

use super::basics::*;
use crate::{Handle, Id, Order};

/// Identifies one order. A real order's id is never zero.
pub type conatus_order_id = u64;

calls! {
    /// Gets how much `agent` trusts `other`.
    #[c = "agent_get_trust", blueprint = "Beliefs|GetTrust"]
    fn trust(&World, agent: AgentHandle, other: AgentHandle) -> trust: Trust;

    /// Sets how much `agent` trusts `other`. The other's trust in return does not change.
    #[c = "agent_set_trust", blueprint = "Beliefs|SetTrust", input = 58]
    fn set_trust(&mut World, agent: AgentHandle, other: AgentHandle, trust: Trust);

    /// Makes one agent tell another that a fact is true or, if `holds` is false, that it is not.
    /// The distance between them does not matter. `accepted` says whether the hearer believed it.
    #[c = "agent_tell", blueprint = "Beliefs|Tell", input = 59]
    #[tooltip = "Has one agent tell another a fact, and says whether the hearer accepts it."]
    fn tell(&mut World, speaker: AgentHandle, hearer: AgentHandle, fact: Fact, holds: bool = true)
        -> accepted: bool;

    /// Makes the agent `by` order `agent` to do an action, and gives the order's id. The id is zero
    /// if the order is refused.
    ///
    /// An accepted order is carried out after the current action, and gives way to a need in its
    /// danger zone. A CONATUS_EVENT_ORDER_ENDED tells you how it went.
    #[c = "agent_order", blueprint = "Plans|OrderAgent", input = 60]
    fn order(
        &mut World, by: AgentHandle, agent: AgentHandle, action: ActionId, target: Target = {}
    ) -> order: Option<OrderId>;
}

/// An accepted order that is waiting or under way.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_order_info {
    /// The order's id.
    pub id: conatus_order_id,
    /// The agent that gave the order.
    pub by: conatus_agent,
    /// Where the action is to be done.
    pub target: conatus_target,
    /// The action to do.
    pub action: conatus_id,
    pub padding: u32,
}

impl From<&Order> for conatus_order_info {
    fn from(order: &Order) -> Self {
        Self {
            id: order.id.0,
            by: order.by.bits(),
            target: order.target.into(),
            action: order.action.index(),
            padding: 0,
        }
    }
}

calls! {
    /// Lists an agent's orders, in the order in which it will carry them out.
    #[c = "agent_get_orders", blueprint = "Plans|GetOrders"]
    fn orders(&World, agent: AgentHandle) -> orders: [OrderInfo];

    /// Cancels an order. If it is under way, its action is interrupted.
    #[c = "agent_cancel_order", blueprint = "Plans|CancelOrder", input = 61]
    fn cancel_order(&mut World, agent: AgentHandle, order: OrderId);
}
