//! Tasks and methods

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Id, TaskInfo};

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

/// An agent's open tasks. Each was opened by the one before, and the last has the body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_tasks(
    world: conatus_world,
    agent: conatus_agent,
    tasks: *mut conatus_task,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let tasks = unsafe { Buffer::strided(tasks, stride, capacity) };
    read_world(world, |world| tasks.put_list(world.tasks(handle(agent))?.map(Into::into), count))
}

/// What an agent has learnt of a method: from 0, always failing, through 0.5, untried, to 1.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_get_method_weight(
    world: conatus_world,
    agent: conatus_agent,
    method: conatus_id,
    weight: Option<&mut f32>,
) -> conatus_status {
    ask_world(world, weight, |world| Ok(world.method_weight(handle(agent), id(method))?))
}

/// Gives all agents a policy from conatus_learner_get_policy, and says which it is.
///
/// It is saved with the world, and replaces any that the world had of that name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_set_policy(
    world: conatus_world,
    bytes: *const u8,
    count: size_t,
    policy: Option<&mut conatus_id>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let bytes = unsafe { Array::new(bytes, count) };
    make_in_world(world, policy, |world| Ok(world.set_policy(bytes.bytes("the policy")?)?.index()))
}
