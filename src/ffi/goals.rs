//! Goals and plans
//!
//! A goal is a fact that an agent wants to be true. It is reached once the agent knows that it is,
//! and a CONATUS_EVENT_GOAL_ENDED tells of that.

use super::basics::*;
use super::boundary::*;
use super::facts::conatus_fact;
use super::status::conatus_status;
use super::words::conatus_reason;
use crate::Id;

/// An agent's main goal. With none, the id is CONATUS_NO_ID.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_get_goal(
    world: conatus_world,
    agent: conatus_agent,
    goal: Option<&mut conatus_fact>,
) -> conatus_status {
    ask_world(world, goal, |world| {
        Ok(world.goal(handle(agent))?.map(Into::into).unwrap_or_default())
    })
}

/// Gives an agent a main goal or, with CONATUS_NO_ID, none. The old one goes, with all subgoals.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_goal(
    world: conatus_world,
    agent: conatus_agent,
    goal: conatus_fact,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_goal(handle(agent), goal.unless_absent())?))
}

/// What else an agent wants on the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_subgoals(
    world: conatus_world,
    agent: conatus_agent,
    goals: *mut conatus_fact,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let goals = unsafe { Buffer::new(goals, capacity) };
    read_world(world, |world| {
        goals.put_list(Vec::from_iter(world.subgoals(handle(agent))?.map(Into::into)), count)
    })
}

/// Has an agent want a fact besides its main goal, or give that up.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_subgoal(
    world: conatus_world,
    agent: conatus_agent,
    goal: conatus_fact,
    wanted: conatus_flag,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_subgoal(handle(agent), goal.into(), wanted != 0)?))
}

/// One of an agent's plans as it stands now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_plan_info {
    pub plan: conatus_id,
    /// What it does; CONATUS_NO_ID if it only takes effect.
    pub action: conatus_id,
    /// Its action is under way.
    pub current: conatus_flag,
    /// Why it does not apply: CONATUS_REASON_CONDITION, or the limit that it has passed; else zero.
    pub obstacle: conatus_reason,
    /// The first precondition that no match gets past; else empty. A long one is cut short.
    pub failed: [c_char; CONATUS_SHORT_TEXT_BYTES],
}

/// The plans that an agent has, through its character and its roles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_plans(
    world: conatus_world,
    agent: conatus_agent,
    plans: *mut conatus_plan_info,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let plans = unsafe { Buffer::strided(plans, stride, capacity) };
    read_world(world, |world| {
        let own = world.plans(handle(agent))?.map(|it| conatus_plan_info {
            plan: it.plan.index(),
            action: or_no_id(it.action),
            current: it.current.into(),
            obstacle: it.obstacle.map_or(0, |reason| reason as u32),
            failed: short_text(it.failed),
        });
        plans.put_list(Vec::from_iter(own), count)
    })
}
