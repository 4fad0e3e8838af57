//! Reading and setting needs, likes, numbers and stocks.

use super::input::Input;
use super::{World, check};
use crate::error::{Error, Result};
use crate::handle::AgentHandle;
use crate::ids::{ActionId, NeedId, NumberId, StockId};
use crate::limits;
use crate::mind::DecisionContext;
use crate::state::{Lane, Party};

/// One of an agent's needs as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct NeedInfo {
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

impl World {
    /// The needs that an agent has.
    pub fn needs(&self, agent: AgentHandle) -> Result<&[NeedId]> {
        Ok(&self.engine.view().character(self.checked_agent(agent)?).needs)
    }

    /// One of an agent's needs as it is now.
    pub fn need(&self, handle: AgentHandle, need: NeedId) -> Result<NeedInfo> {
        let lane = self.lane(handle, need)?;
        let (view, agent) = (self.engine.view(), &self.engine.state.agents[handle]);
        let motivation =
            DecisionContext::new(self.engine.decision_input(), handle).motivation(lane);
        let (block, lane) = view.state.needs.lane(agent.needs, lane);
        Ok(NeedInfo {
            level: view.level(agent, need).unwrap_or_default(),
            motivation,
            rate: block.rate[lane],
            like: block.like[lane],
            comfort: view.tables.needs[need].comfort,
            danger: view.tables.needs[need].danger,
        })
    }

    fn lane(&self, agent: AgentHandle, need: NeedId) -> Result<Lane> {
        let agent = self.checked_agent(agent)?;
        let (name, character) =
            (self.scenario().name_of(need)?, self.scenario().name_of(agent.character)?);
        let lane = self.engine.view().character(agent).lane(need);
        lane.ok_or_else(|| {
            Error::invalid(format!("a `{character}` does not have the need `{name}`"))
        })
    }

    /// Sets a need's level, from 0 to 1.
    pub fn set_need(&mut self, agent: AgentHandle, need: NeedId, level: f32) -> Result<()> {
        self.lane(agent, need)?;
        check::within("a need's level", level, 0.0..=1.0)?;
        self.engine.edit().set_level(agent, need, level);
        self.took(|| Input::SetNeed(agent, need, level));
        Ok(())
    }

    /// Sets an agent's factor on how fast a need rises: 2 is twice as fast, 0 is not at all.
    pub fn set_need_rate(&mut self, agent: AgentHandle, need: NeedId, rate: f32) -> Result<()> {
        self.lane(agent, need)?;
        check::within("a need's rate", rate, 0.0..=1e6)?;
        self.engine.edit().set_need_rate(agent, need, rate);
        self.took(|| Input::SetNeedRate(agent, need, rate));
        Ok(())
    }

    /// Sets how much an agent likes all that serves a need, from -1 to 1.
    pub fn set_need_like(&mut self, agent: AgentHandle, need: NeedId, like: f32) -> Result<()> {
        self.lane(agent, need)?;
        check::within("a like", like, -1.0..=1.0)?;
        self.engine.edit().set_need_like(agent, need, like);
        self.took(|| Input::SetNeedLike(agent, need, like));
        Ok(())
    }

    /// How much an agent likes an action, from -1 to 1. It adds to the like of the need served.
    pub fn action_like(&self, agent: AgentHandle, action: ActionId) -> Result<f32> {
        self.check_id(action)?;
        Ok(self.engine.view().action_like(self.checked_agent(agent)?, action))
    }

    /// Sets how much an agent likes an action, from -1 to 1.
    pub fn set_action_like(
        &mut self,
        agent: AgentHandle,
        action: ActionId,
        like: f32,
    ) -> Result<()> {
        self.action_like(agent, action)?;
        check::within("a like", like, -1.0..=1.0)?;
        self.engine.edit().set_action_like(agent, action, like);
        self.took(|| Input::SetActionLike(agent, action, like));
        Ok(())
    }

    /// An agent's trait or sensor value or, with no agent, a shared number.
    pub fn number(&self, agent: Option<AgentHandle>, number: NumberId) -> Result<f64> {
        let name = self.scenario().name_of(number)?;
        let agent = agent.map(|agent| self.checked_agent(agent)).transpose()?;
        match (agent, self.scenario().tables().numbers[number].shared) {
            (Some(_), false) | (None, true) => {
                Ok(self.engine.view().number_at(agent, number, self.time()).unwrap_or_default())
            }
            (Some(_), true) => Err(Error::invalid(format!(
                "`{name}` is shared by the whole world, so pass no agent with it"
            ))),
            (None, false) => Err(Error::invalid(format!(
                "each agent has its own `{name}`, so pass the agent whose number you mean"
            ))),
        }
    }

    /// Sets an agent's trait or sensor value or, with no agent, a shared number.
    pub fn set_number(
        &mut self,
        agent: Option<AgentHandle>,
        number: NumberId,
        value: f64,
    ) -> Result<()> {
        self.number(agent, number)?;
        check::number("a number", value)?;
        self.engine.edit().set_number(agent, number, value);
        self.took(|| Input::SetNumber(agent, number, value));
        Ok(())
    }

    /// How much of a stock an object, agent or group holds, reserved or not.
    pub fn stock(&self, holder: impl Into<Party>, stock: StockId) -> Result<f64> {
        let holder = holder.into();
        self.check_party(holder)?;
        self.check_id(stock)?;
        Ok(self.engine.state.stocks(holder).map_or(0.0, |stocks| stocks.level(stock, self.time())))
    }

    /// How much of that is promised to actions under way.
    pub fn reserved_stock(&self, holder: impl Into<Party>, stock: StockId) -> Result<f64> {
        let holder = holder.into();
        self.stock(holder, stock)?;
        Ok(self
            .engine
            .state
            .stocks(holder)
            .and_then(|stocks| stocks.get(stock))
            .map_or(0.0, |held| held.outgoing))
    }

    /// Sets a stock, up to its `max`. A deal that counted on more fails, and changes nothing.
    ///
    /// A game with its own inventory sets the amounts here whenever they change, and applies each
    /// [`Happening::Handover`](crate::Happening::Handover) to that inventory.
    pub fn set_stock(
        &mut self,
        holder: impl Into<Party>,
        stock: StockId,
        amount: f64,
    ) -> Result<()> {
        let holder = holder.into();
        self.stock(holder, stock)?;
        check::within("an amount", amount, 0.0..=limits::AMOUNT)?;
        self.engine.edit().set_stock(holder, stock, amount);
        self.took(|| Input::SetStock(holder, stock, amount));
        Ok(())
    }
}
