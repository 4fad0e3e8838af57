//! Orders and tellings, which an agent may refuse, and the trust that decides whether it does.

use super::World;
use super::input::Input;
use crate::error::{Error, Result};
use crate::handle::AgentHandle;
use crate::ids::ActionId;
use crate::logic::Fact;
use crate::state::{Order, OrderId, Target, Trust};

impl World {
    /// How far an agent trusts another.
    pub fn trust(&self, agent: AgentHandle, other: AgentHandle) -> Result<Trust> {
        self.checked_agent(other)?;
        Ok(self.engine.view().trust(self.checked_agent(agent)?, other))
    }

    /// Sets how far an agent trusts another. The other's trust stays as it is.
    pub fn set_trust(
        &mut self,
        agent: AgentHandle,
        other: AgentHandle,
        level: Trust,
    ) -> Result<()> {
        self.check_pair(agent, other)?;
        self.engine.edit().set_trust(agent, other, level);
        self.took(|| Input::SetTrust(agent, other, level));
        Ok(())
    }

    fn check_pair(&self, agent: AgentHandle, other: AgentHandle) -> Result<()> {
        self.trust(agent, other)?;
        if agent == other {
            Err(Error::invalid(
                "this takes two different agents, but the same agent was given twice",
            ))
        } else {
            Ok(())
        }
    }

    /// Has one agent tell another that a fact holds, or does not, however far apart they are.
    ///
    /// Returns whether the hearer takes its word, which is a matter of [`trust`](Self::trust).
    pub fn tell(
        &mut self,
        speaker: AgentHandle,
        hearer: AgentHandle,
        fact: Fact,
        holds: bool,
    ) -> Result<bool> {
        self.check_pair(hearer, speaker)?;
        let fact = self.checked_if(holds, fact)?;
        let accepted = self.engine.edit().tell(speaker, hearer, fact, holds);
        self.took(|| Input::Tell(speaker, hearer, fact, holds));
        Ok(accepted)
    }

    /// Has one agent order another to do something. Returns none if that refuses.
    ///
    /// An accepted order is carried out after the current action, and gives way to a need in its
    /// danger zone. A [`Happening::OrderEnded`](crate::Happening::OrderEnded) tells how it went.
    /// What must not be refused is a [`command`](Self::command).
    pub fn order(
        &mut self,
        by: AgentHandle,
        agent: AgentHandle,
        action: ActionId,
        target: impl Into<Target>,
    ) -> Result<Option<OrderId>> {
        let target = target.into();
        self.check_pair(agent, by)?;
        self.check_mind(agent, "orders")?;
        self.check_id(action)?;
        self.check_target(target)?;
        let (order, accepted) = self.engine.edit().order(by, agent, action, target);
        self.took(|| Input::Order(by, agent, action, target));
        Ok(accepted.then_some(order))
    }

    /// The accepted orders that are waiting or under way, in order.
    pub fn orders(&self, agent: AgentHandle) -> Result<&[Order]> {
        Ok(&self.checked_agent(agent)?.thoughts().orders)
    }

    /// Drops an order, interrupting it if it is under way. One that has only its exit left is done.
    pub fn cancel_order(&mut self, agent: AgentHandle, order: OrderId) -> Result<()> {
        if self.orders(agent)?.iter().all(|accepted| accepted.id != order) {
            let message = format!("the agent has no order {}: it may have ended", order.0);
            return Err(Error::not_found(message));
        }
        self.engine.edit().cancel_order(agent, order);
        self.took(|| Input::CancelOrder(agent, order));
        Ok(())
    }
}
