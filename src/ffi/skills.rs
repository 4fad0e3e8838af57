//! Tasks and methods
//!
//! A task is something that an agent must achieve on the way to an action, such as getting a door
//! open. A method is one way to do a task, such as using a key. Agents learn which methods work.

use super::basics::*;
use super::boundary::*;
use crate::TaskInfo;

/// A task that an agent is working on.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_task {
    /// The portal that gave the agent this task, or null.
    pub portal: conatus_portal,
    /// The task's id, or CONATUS_NO_ID for a reflex.
    pub task: conatus_id,
    /// The method that the agent is using for the task.
    pub method: conatus_id,
    /// How many of the task's methods have failed.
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
    /// Lists the tasks that an agent is working on, as a stack. Each was opened by the one before
    /// it, and the last controls the body.
    #[c = "agent_get_tasks", blueprint = "Skills|GetTasks"]
    fn tasks(&World, agent: AgentHandle) -> tasks: [Task];

    /// Gets what an agent has learnt of a method, from 0 if it always fails to 1 if it always
    /// works. An untried method has 0.5.
    #[c = "agent_get_method_weight", blueprint = "Skills|GetMethodWeight"]
    fn method_weight(&World, agent: AgentHandle, method: MethodId) -> weight: f32;

    /// Gives all agents a learnt policy, as the bytes from conatus_learner_get_policy, and gives
    /// the policy's id.
    ///
    /// The policy is saved with the world. It replaces any policy of that name that the world had.
    #[c = "world_set_policy", blueprint = "Skills|SetPolicy(Policy)", input = 63]
    #[tooltip = "Gives all agents what a learner has learnt, and says which policy that is."]
    fn set_policy(&mut World, bytes: &[u8]) -> policy: PolicyId;
}
