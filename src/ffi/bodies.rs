//! Bodies: position, facing and speed
//!
//! The game moves a hosted body, and tells Conatus where it is before each tick. Conatus moves a
//! simulated body, and the game reads its position with conatus_agents_get_infos.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;

/// Tells Conatus where `count` agents are, each within its present area. Call it before each
/// tick for the hosted bodies that have moved. A simulated body is teleported.
///
/// `stride` is the number of bytes from one position to the next, so the positions can be
/// fields of your own structs.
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

/// Tells Conatus which way each of `count` agents faces, as conatus_agent_set_facing does for one.
///
/// `stride` is the number of bytes from one facing to the next, so the facings can be fields of
/// your own structs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agents_set_facings(
    world: conatus_world,
    agents: *const conatus_agent,
    facings: *const conatus_vec3,
    stride: size_t,
    count: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let (agents, facings) =
        unsafe { (Array::new(agents, count), Array::strided(facings, stride, count)) };
    with_world(world, |world| {
        let agents = agents.items("the agents")?.map(handle);
        Ok(world.set_facings(agents.zip(facings.items("the facings")?.map(Into::into)))?)
    })
}

calls! {
    /// Puts an agent at a location, which may be in another area. If that takes the agent away from
    /// what it is using, its action ends.
    #[c = "agent_set_location", blueprint = "Bodies|SetAgentLocation", input = 3]
    #[tooltip = "For an agent without an actor, or to put one in another area. Move its actor too."]
    fn set_location(&mut World, agent: AgentHandle, location: Location);

    /// Tells Conatus which way an agent faces, which aims its field of view. With a zero vector,
    /// the agent sees in all directions.
    #[c = "agent_set_facing", blueprint = "Bodies|SetAgentFacing(Agent, Direction)", input = 4]
    fn set_facing(&mut World, agent: AgentHandle, facing: Vec3);

    /// Sets an agent's walking speed, in metres per host second.
    #[c = "agent_set_speed", blueprint = "Bodies|SetAgentSpeed", input = 5]
    fn set_speed(&mut World, agent: AgentHandle, speed: f32);

    /// Switches an agent between a hosted and a simulated body, as when it comes on screen or
    /// leaves. Its action goes on, with a new ticket.
    #[c = "agent_set_body", blueprint = "Bodies|SetAgentBody", input = 6]
    #[tooltip = "Conatus moves the actor of a simulated agent, which suits one off screen."]
    fn set_body(&mut World, agent: AgentHandle, body: Body);
}
