//! Trust, tellings and orders
//!
//! An agent accepts what it is told, or ordered to do, with a chance that depends on its trust.
//! What must not be refused is a command.

use super::basics::*;
use crate::{Handle, Id, Order};

/// Stands for one order. Never zero.
pub type conatus_order_id = u64;

calls! {
    /// How far an agent trusts another.
    #[c = "agent_get_trust", blueprint = "Beliefs|GetTrust"]
    fn trust(&World, agent: AgentHandle, other: AgentHandle) -> trust: Trust;

    /// Sets how far an agent trusts another. The other's trust stays as it is.
    #[c = "agent_set_trust", blueprint = "Beliefs|SetTrust", input = 58]
    fn set_trust(&mut World, agent: AgentHandle, other: AgentHandle, trust: Trust);

    /// Has one agent tell another that a fact holds, or does not, however far apart they are.
    #[c = "agent_tell", blueprint = "Beliefs|Tell", input = 59]
    #[tooltip = "Has one agent tell another a fact, and says whether the hearer accepts it."]
    fn tell(&mut World, speaker: AgentHandle, hearer: AgentHandle, fact: Fact, holds: bool = true)
        -> accepted: bool;

    /// Has one agent order another to do something. The order's id is zero if that refuses.
    ///
    /// An accepted order is carried out after the current action, and gives way to a need in its danger
    /// zone. A CONATUS_EVENT_ORDER_ENDED tells how it went.
    #[c = "agent_order", blueprint = "Plans|OrderAgent", input = 60]
    fn order(
        &mut World, by: AgentHandle, agent: AgentHandle, action: ActionId, target: Target = {}
    ) -> order: Option<OrderId>;
}

/// An accepted order that is waiting or under way.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_order_info {
    pub id: conatus_order_id,
    /// Who gave it.
    pub by: conatus_agent,
    pub target: conatus_target,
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
    /// An agent's orders, the first being the next to be carried out.
    #[c = "agent_get_orders", blueprint = "Plans|GetOrders"]
    fn orders(&World, agent: AgentHandle) -> orders: [OrderInfo];

    /// Drops an order, interrupting it if it is under way.
    #[c = "agent_cancel_order", blueprint = "Plans|CancelOrder", input = 61]
    fn cancel_order(&mut World, agent: AgentHandle, order: OrderId);
}
