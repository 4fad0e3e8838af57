//! Needs, likes, numbers and stocks
//!
//! A need, such as hunger, rises with time until an action brings it down. A number is a value that
//! formulas in the scenario can read, such as an agent's courage or the weather. A stock is an
//! amount of a good in an inventory.
//!
//! Reading any of them allocates nothing, so you can do it in every frame.

use crate::NeedInfo;

/// The current state of one of an agent's needs.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_need_info {
    /// The need's level, from 0 when it is satisfied to 1 at its worst.
    pub level: f32,
    /// How strongly the agent feels the need.
    pub motivation: f32,
    /// The agent's own multiplier on how fast the need rises.
    pub rate: f32,
    /// How much the agent likes the actions that satisfy the need, from -1 to 1.
    pub like: f32,
    /// The level at which the need's comfort zone ends.
    pub comfort: f32,
    /// The level at which the need's danger zone begins.
    pub danger: f32,
}

impl From<NeedInfo> for conatus_need_info {
    fn from(NeedInfo { level, motivation, rate, like, comfort, danger }: NeedInfo) -> Self {
        Self { level, motivation, rate, like, comfort, danger }
    }
}

calls! {
    /// Lists the ids of the needs that an agent has.
    #[c = "agent_get_needs", blueprint = "Needs|GetNeeds"]
    fn needs(&World, agent: AgentHandle) -> needs: [NeedId];

    /// Gets the current state of one of an agent's needs.
    #[c = "agent_get_need", blueprint = "Needs|GetNeed"]
    #[tooltip = "One of an agent's needs as it is now."]
    fn need(&World, agent: AgentHandle, need: NeedId) -> info: NeedInfo;

    /// Sets the level of one of an agent's needs, from 0 for satisfied to 1 for its worst.
    #[c = "agent_set_need", blueprint = "Needs|SetNeed", input = 15]
    fn set_need(&mut World, agent: AgentHandle, need: NeedId, level: f32);

    /// Sets an agent's own multiplier on how fast a need rises. With 2 it rises twice as fast, and
    /// with 0 it does not rise.
    #[c = "agent_set_need_rate", blueprint = "Needs|SetNeedRate", input = 16]
    fn set_need_rate(&mut World, agent: AgentHandle, need: NeedId, rate: f32 = 1);

    /// Sets how much an agent likes every action that satisfies a need, from -1 to 1.
    #[c = "agent_set_need_like", blueprint = "Needs|SetNeedLike", input = 17]
    fn set_need_like(&mut World, agent: AgentHandle, need: NeedId, like: f32);

    /// Gets how much an agent likes an action, from -1 to 1. This is added to its like for the need
    /// that the action satisfies.
    #[c = "agent_get_action_like", blueprint = "Needs|GetActionLike"]
    fn action_like(&World, agent: AgentHandle, action: ActionId) -> like: f32;

    /// Sets how much an agent likes an action, from -1 to 1.
    #[c = "agent_set_action_like", blueprint = "Needs|SetActionLike", input = 18]
    fn set_action_like(&mut World, agent: AgentHandle, action: ActionId, like: f32);

    /// Gets one of an agent's numbers, such as a trait or a sensor value. With a null agent, gets a
    /// number that the whole world shares.
    #[c = "world_get_number", blueprint = "Things|GetNumber"]
    fn number(&World, agent: Option<AgentHandle>, number: NumberId) -> value: f64;

    /// Sets one of an agent's numbers, such as a trait or a sensor value. With a null agent, sets a
    /// number that the whole world shares. This is how the game feeds its own state to the
    /// scenario's formulas.
    #[c = "world_set_number", blueprint = "Things|SetNumber", input = 19]
    fn set_number(&mut World, agent: Option<AgentHandle>, number: NumberId, value: f64);

    /// Gets how much of a good an object, an agent or a group holds, including what is reserved.
    #[c = "party_get_stock", blueprint = "Things|GetStock"]
    fn stock(&World, holder: Party, stock: StockId) -> amount: f64;

    /// Gets how much of a holder's stock is reserved for actions that are under way.
    #[c = "party_get_reserved_stock", blueprint = "Things|GetReservedStock"]
    #[tooltip = "How much of a stock is promised to actions under way."]
    fn reserved_stock(&World, holder: Party, stock: StockId) -> amount: f64;

    /// Sets how much of a good an object, an agent or a group holds, up to the stock's `max`. An
    /// exchange under way that counted on more fails, and moves no goods.
    ///
    /// If your game has its own inventory, call this whenever an amount changes there, and apply
    /// each CONATUS_EVENT_HANDOVER to that inventory.
    #[c = "party_set_stock", blueprint = "Things|SetStock", input = 20]
    fn set_stock(&mut World, holder: Party, stock: StockId, amount: f64);
}
