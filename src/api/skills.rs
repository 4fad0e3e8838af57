//! Open tasks, what agents have learnt of methods, and learnt policies.

use super::World;
use super::input::Input;
use crate::error::Result;
use crate::handle::{AgentHandle, PortalHandle};
use crate::ids::{MethodId, PolicyId, TaskId};
use crate::save;

/// One of an agent's open tasks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TaskInfo {
    /// None for a reflex.
    pub task: Option<TaskId>,
    /// The method that is at work on it.
    pub method: Option<MethodId>,
    /// The portal that opened it.
    pub portal: Option<PortalHandle>,
    /// How many of its methods have failed.
    pub failures: u32,
}

impl World {
    /// An agent's open tasks. Each was opened by the one before, and the last has the body.
    pub fn tasks(&self, agent: AgentHandle) -> Result<impl ExactSizeIterator<Item = TaskInfo>> {
        Ok(self.checked_agent(agent)?.skill().stack.iter().map(|open| TaskInfo {
            task: open.task,
            method: open.method,
            portal: open.portal,
            failures: open.failed.len() as u32,
        }))
    }

    /// What an agent has learnt of a method: from 0, always failing, through 0.5, untried, to 1.
    pub fn method_weight(&self, agent: AgentHandle, method: MethodId) -> Result<f32> {
        self.check_id(method)?;
        Ok(self.checked_agent(agent)?.skill().weight(method))
    }

    /// Gives all agents a policy from [`Learner::policy`](crate::Learner::policy), and says which it is.
    ///
    /// It is saved with the world, and replaces any that the world had of that name.
    pub fn set_policy(&mut self, bytes: &[u8]) -> Result<PolicyId> {
        let (id, moves) = save::read_policy(self.scenario(), bytes)?;
        self.engine.edit().set_policy(id, moves);
        self.took(|| Input::SetPolicy(bytes.to_vec()));
        Ok(id)
    }
}
