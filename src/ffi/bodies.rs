//! Bodies
//!
//! The game moves a hosted body and reports on it; Conatus moves a simulated one.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use super::words::conatus_body;

/// Says where each agent is within its area. A simulated body jumps there.
///
/// `stride` is the bytes from one position to the next, so they can be fields of your own structs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agents_set_positions_strided(
    world: conatus_world,
    agents: *const conatus_agent,
    positions: *const conatus_vec3,
    stride: size_t,
    count: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let (agents, positions) =
        unsafe { (Array::new(agents, count), Array::strided(positions, stride, count)) };
    with_world(world, |world| {
        let agents = agents.items("the agents")?.map(handle);
        Ok(world.set_positions(agents.zip(positions.items("the positions")?.map(Into::into)))?)
    })
}

/// Says where an agent is, area and all. If that takes it from what it is using, the action ends.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_location(
    world: conatus_world,
    agent: conatus_agent,
    location: conatus_location,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_location(handle(agent), location.into())?))
}

/// Says which way an agent faces, for its field of view. With zero it sees all round.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_facing(
    world: conatus_world,
    agent: conatus_agent,
    facing: conatus_vec3,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_facing(handle(agent), facing.into())?))
}

/// Sets how fast an agent walks, in metres per host second.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_speed(
    world: conatus_world,
    agent: conatus_agent,
    speed: f32,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_speed(handle(agent), speed)?))
}

/// Switches who moves an agent. Its action goes on, under a new ticket.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_body(
    world: conatus_world,
    agent: conatus_agent,
    body: conatus_body,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_body(handle(agent), Word::decode(body)?)?))
}
