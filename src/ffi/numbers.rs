//! Needs, likes, numbers and stocks
//!
//! Reading them allocates nothing, so it can be done in every frame.

use crate::NeedInfo;

/// One of an agent's needs as it is now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_need_info {
    /// From 0 (sated) to 1.
    pub level: f32,
    /// How strongly it is felt.
    pub motivation: f32,
    /// The agent's factor on how fast it rises.
    pub rate: f32,
    /// From -1 to 1.
    pub like: f32,
    /// The level at which its comfort zone ends.
    pub comfort: f32,
    /// The level at which its danger zone begins.
    pub danger: f32,
}

impl From<NeedInfo> for conatus_need_info {
    fn from(NeedInfo { level, motivation, rate, like, comfort, danger }: NeedInfo) -> Self {
        Self { level, motivation, rate, like, comfort, danger }
    }
}

calls! {
    /// The needs that an agent has.
    #[c = "agent_get_needs", blueprint = "Needs|GetNeeds"]
    fn needs(&World, agent: AgentHandle) -> needs: [NeedId];

    /// One of them as it is now.
    #[c = "agent_get_need", blueprint = "Needs|GetNeed"]
    #[tooltip = "One of an agent's needs as it is now."]
    fn need(&World, agent: AgentHandle, need: NeedId) -> info: NeedInfo;

    /// Sets a need's level, from 0 to 1.
    #[c = "agent_set_need", blueprint = "Needs|SetNeed", input = 15]
    fn set_need(&mut World, agent: AgentHandle, need: NeedId, level: f32);

    /// Sets an agent's factor on how fast a need rises: 2 is twice as fast, 0 is not at all.
    #[c = "agent_set_need_rate", blueprint = "Needs|SetNeedRate", input = 16]
    fn set_need_rate(&mut World, agent: AgentHandle, need: NeedId, rate: f32 = 1);

    /// Sets how much an agent likes all that serves a need, from -1 to 1.
    #[c = "agent_set_need_like", blueprint = "Needs|SetNeedLike", input = 17]
    fn set_need_like(&mut World, agent: AgentHandle, need: NeedId, like: f32);

    /// How much an agent likes an action, from -1 to 1. It adds to the like of the need served.
    #[c = "agent_get_action_like", blueprint = "Needs|GetActionLike"]
    fn action_like(&World, agent: AgentHandle, action: ActionId) -> like: f32;

    /// Sets how much an agent likes an action, from -1 to 1.
    #[c = "agent_set_action_like", blueprint = "Needs|SetActionLike", input = 18]
    fn set_action_like(&mut World, agent: AgentHandle, action: ActionId, like: f32);

    /// An agent's trait or sensor value or, with a null agent, a shared number.
    #[c = "world_get_number", blueprint = "Things|GetNumber"]
    fn number(&World, agent: Option<AgentHandle>, number: NumberId) -> value: f64;

    /// Sets an agent's trait or sensor value or, with a null agent, a shared number.
    #[c = "world_set_number", blueprint = "Things|SetNumber", input = 19]
    fn set_number(&mut World, agent: Option<AgentHandle>, number: NumberId, value: f64);

    /// How much of a stock an object, agent or group holds, reserved or not.
    #[c = "party_get_stock", blueprint = "Things|GetStock"]
    fn stock(&World, holder: Party, stock: StockId) -> amount: f64;

    /// How much of that is promised to actions under way.
    #[c = "party_get_reserved_stock", blueprint = "Things|GetReservedStock"]
    #[tooltip = "How much of a stock is promised to actions under way."]
    fn reserved_stock(&World, holder: Party, stock: StockId) -> amount: f64;

    /// Sets a stock, up to its `max`. A deal that counted on more fails, and changes nothing.
    ///
    /// A game with its own inventory sets the amounts here whenever they change, and applies each
    /// CONATUS_EVENT_HANDOVER to that inventory.
    #[c = "party_set_stock", blueprint = "Things|SetStock", input = 20]
    fn set_stock(&mut World, holder: Party, stock: StockId, amount: f64);
}
