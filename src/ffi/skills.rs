//! Tasks and methods

use super::basics::*;
use super::boundary::*;
use crate::TaskInfo;

/// One of an agent's open tasks.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_task {
    /// The portal that opened it; else null.
    pub portal: conatus_portal,
    /// CONATUS_NO_ID for a reflex.
    pub task: conatus_id,
    /// The method that is at work on it.
    pub method: conatus_id,
    /// How many of its methods have failed.
    pub failures: u32,
    pub padding: u32,
}

impl From<TaskInfo> for conatus_task {
    fn from(TaskInfo { task, method, portal, failures }: TaskInfo) -> Self {
        Self {
            portal: or_null(portal),
            task: or_no_id(task),
            method: or_no_id(method),
            failures,
            padding: 0,
        }
    }
}

calls! {
    /// An agent's open tasks. Each was opened by the one before, and the last has the body.
    #[c = "agent_get_tasks", blueprint = "Skills|GetTasks"]
    fn tasks(&World, agent: AgentHandle) -> tasks: [Task];

    /// What an agent has learnt of a method: from 0, always failing, through 0.5, untried, to 1.
    #[c = "agent_get_method_weight", blueprint = "Skills|GetMethodWeight"]
    fn method_weight(&World, agent: AgentHandle, method: MethodId) -> weight: f32;

    /// Gives all agents a policy from conatus_learner_get_policy, and says which it is.
    ///
    /// It is saved with the world, and replaces any that the world had of that name.
    #[c = "world_set_policy", blueprint = "Skills|SetPolicy(Policy)", input = 63]
    #[tooltip = "Gives all agents what a learner has learnt, and says which policy that is."]
    fn set_policy(&mut World, bytes: &[u8]) -> policy: PolicyId;
}
