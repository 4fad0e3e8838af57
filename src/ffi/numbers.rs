//! Needs, likes, numbers and stocks
//!
//! Reading them allocates nothing, so it can be done in every frame.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Id, NeedInfo};

/// One of an agent's needs as it is now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_need_info {
    /// From 0 (sated) to 1.
    pub level: f32,
    /// How strongly it was felt at the last decision.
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

/// The needs that an agent has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_needs(
    world: conatus_world,
    agent: conatus_agent,
    needs: *mut conatus_id,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let needs = unsafe { Buffer::new(needs, capacity) };
    read_world(world, |world| {
        needs.put_list(world.needs(handle(agent))?.iter().map(|need| need.index()), count)
    })
}

/// One of them as it is now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_need(
    world: conatus_world,
    agent: conatus_agent,
    need: conatus_id,
    info: *mut conatus_need_info,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let info = unsafe { Buffer::strided(info, size, 1) };
    read_world(world, |world| {
        let NeedInfo { level, motivation, rate, like, comfort, danger } =
            world.need(handle(agent), id(need))?;
        info.put(conatus_need_info { level, motivation, rate, like, comfort, danger })
    })
}

/// Sets a need's level, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_need(
    world: conatus_world,
    agent: conatus_agent,
    need: conatus_id,
    level: f32,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_need(handle(agent), id(need), level)?))
}

/// Sets an agent's factor on how fast a need rises: 2 is twice as fast, 0 is not at all.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_need_rate(
    world: conatus_world,
    agent: conatus_agent,
    need: conatus_id,
    rate: f32,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_need_rate(handle(agent), id(need), rate)?))
}

/// Sets how much an agent likes all that serves a need, from -1 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_need_like(
    world: conatus_world,
    agent: conatus_agent,
    need: conatus_id,
    like: f32,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_need_like(handle(agent), id(need), like)?))
}

/// How much an agent likes an action, from -1 to 1. It adds to the like of the need served.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_get_action_like(
    world: conatus_world,
    agent: conatus_agent,
    action: conatus_id,
    like: Option<&mut f32>,
) -> conatus_status {
    ask_world(world, like, |world| Ok(world.action_like(handle(agent), id(action))?))
}

/// Sets how much an agent likes an action, from -1 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_action_like(
    world: conatus_world,
    agent: conatus_agent,
    action: conatus_id,
    like: f32,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_action_like(handle(agent), id(action), like)?))
}

/// An agent's trait or sensor value or, with a null agent, a shared number.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_get_number(
    world: conatus_world,
    agent: conatus_agent,
    number: conatus_id,
    value: Option<&mut f64>,
) -> conatus_status {
    ask_world(world, value, |world| Ok(world.number(unless_null(agent), id(number))?))
}

/// Sets an agent's trait or sensor value or, with a null agent, a shared number.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_set_number(
    world: conatus_world,
    agent: conatus_agent,
    number: conatus_id,
    value: f64,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_number(unless_null(agent), id(number), value)?))
}

/// How much of a stock an object, agent or group holds, reserved or not.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_party_get_stock(
    world: conatus_world,
    holder: conatus_party,
    stock: conatus_id,
    amount: Option<&mut f64>,
) -> conatus_status {
    ask_world(world, amount, |world| Ok(world.stock(party(holder)?, id(stock))?))
}

/// How much of that is promised to actions under way.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_party_get_reserved_stock(
    world: conatus_world,
    holder: conatus_party,
    stock: conatus_id,
    amount: Option<&mut f64>,
) -> conatus_status {
    ask_world(world, amount, |world| Ok(world.reserved_stock(party(holder)?, id(stock))?))
}

/// Sets a stock, up to its `max`. A deal that counted on more fails, and changes nothing.
///
/// A game with its own inventory sets the amounts here whenever they change, and applies each
/// CONATUS_EVENT_HANDOVER to that inventory.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_party_set_stock(
    world: conatus_world,
    holder: conatus_party,
    stock: conatus_id,
    amount: f64,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_stock(party(holder)?, id(stock), amount)?))
}
