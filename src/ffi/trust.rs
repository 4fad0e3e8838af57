//! Trust, tellings and orders
//!
//! An agent accepts what it is told, or ordered to do, with a chance that depends on its trust.
//! What must not be refused is a command.

use super::basics::*;
use super::boundary::*;
use super::facts::conatus_fact;
use super::status::conatus_status;
use super::words::conatus_trust;
use crate::{Handle, Id, OrderId, Trust};

/// Stands for one order. Never zero.
pub type conatus_order_id = u64;

/// How far an agent trusts another.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_get_trust(
    world: conatus_world,
    agent: conatus_agent,
    other: conatus_agent,
    trust: Option<&mut conatus_trust>,
) -> conatus_status {
    ask_world(world, trust, |world| Ok(world.trust(handle(agent), handle(other))? as u32))
}

/// Sets how far an agent trusts another. The other's trust stays as it is.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_trust(
    world: conatus_world,
    agent: conatus_agent,
    other: conatus_agent,
    trust: conatus_trust,
) -> conatus_status {
    with_world(world, |world| {
        Ok(world.set_trust(handle(agent), handle(other), Trust::decode(trust)?)?)
    })
}

/// Has one agent tell another that a fact holds, or does not, however far apart they are.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_tell(
    world: conatus_world,
    speaker: conatus_agent,
    hearer: conatus_agent,
    fact: conatus_fact,
    holds: conatus_flag,
    accepted: Option<&mut conatus_flag>,
) -> conatus_status {
    make_in_world(world, accepted, |world| {
        Ok(world.tell(handle(speaker), handle(hearer), fact.into(), holds != 0)?.into())
    })
}

/// Has one agent order another to do something. The order's id is zero if that refuses.
///
/// An accepted order is carried out after the current action, and gives way to a need in its danger
/// zone. A CONATUS_EVENT_ORDER_ENDED tells how it went.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_order(
    world: conatus_world,
    by: conatus_agent,
    agent: conatus_agent,
    action: conatus_id,
    target: conatus_target,
    order: Option<&mut conatus_order_id>,
) -> conatus_status {
    make_in_world(world, order, |world| {
        let accepted = world.order(handle(by), handle(agent), id(action), target.read()?)?;
        Ok(accepted.map_or(0, |order| order.0))
    })
}

/// An accepted order that is waiting or under way.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_order_info {
    pub id: conatus_order_id,
    /// Who gave it.
    pub by: conatus_agent,
    pub target: conatus_target,
    pub action: conatus_id,
    pub padding: u32,
}

/// An agent's orders, the first being the next to be carried out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_orders(
    world: conatus_world,
    agent: conatus_agent,
    orders: *mut conatus_order_info,
    stride: size_t,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let orders = unsafe { Buffer::strided(orders, stride, capacity) };
    read_world(world, |world| {
        let accepted = world.orders(handle(agent))?.iter().map(|it| conatus_order_info {
            id: it.id.0,
            by: it.by.bits(),
            target: it.target.into(),
            action: it.action.index(),
            padding: 0,
        });
        orders.put_list(accepted, count)
    })
}

/// Drops an order, interrupting it if it is under way.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_cancel_order(
    world: conatus_world,
    agent: conatus_agent,
    order: conatus_order_id,
) -> conatus_status {
    with_world(world, |world| Ok(world.cancel_order(handle(agent), OrderId(order))?))
}
