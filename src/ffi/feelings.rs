//! Emotions and relationships

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::Handle;

/// An agent's emotion: from 0 to 1, or from -1 if it is `signed`.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_get_emotion(
    world: conatus_world,
    agent: conatus_agent,
    emotion: conatus_id,
    level: Option<&mut f32>,
) -> conatus_status {
    ask_world(world, level, |world| Ok(world.emotion(handle(agent), id(emotion))?.level))
}

/// Sets an emotion, which then fades. If it `spreads`, those who see the agent catch it.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_emotion(
    world: conatus_world,
    agent: conatus_agent,
    emotion: conatus_id,
    level: f32,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_emotion(handle(agent), id(emotion), level)?))
}

/// The level that an agent's emotion fades to.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_get_temperament(
    world: conatus_world,
    agent: conatus_agent,
    emotion: conatus_id,
    level: Option<&mut f32>,
) -> conatus_status {
    ask_world(world, level, |world| Ok(world.emotion(handle(agent), id(emotion))?.temperament))
}

/// Sets the level that an agent's emotion fades to.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_temperament(
    world: conatus_world,
    agent: conatus_agent,
    emotion: conatus_id,
    level: f32,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_temperament(handle(agent), id(emotion), level)?))
}

/// What one agent feels for another, from -1 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_get_relationship(
    world: conatus_world,
    agent: conatus_agent,
    other: conatus_agent,
    relationship: conatus_id,
    value: Option<&mut f32>,
) -> conatus_status {
    ask_world(world, value, |world| {
        Ok(world.relationship(handle(agent), handle(other), id(relationship))?)
    })
}

/// Sets what one agent feels for another, from -1 to 1. What the other feels stays as it is.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_agent_set_relationship(
    world: conatus_world,
    agent: conatus_agent,
    other: conatus_agent,
    relationship: conatus_id,
    value: f32,
) -> conatus_status {
    with_world(world, |world| {
        Ok(world.set_relationship(handle(agent), handle(other), id(relationship), value)?)
    })
}

/// Those in this world for whom an agent feels otherwise than for a stranger.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agent_get_acquaintances(
    world: conatus_world,
    agent: conatus_agent,
    others: *mut conatus_agent,
    capacity: size_t,
    count: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let others = unsafe { Buffer::new(others, capacity) };
    read_world(world, |world| {
        others.put_list(
            world.acquaintances(handle(agent))?.map(Handle::bits).collect::<Vec<_>>(),
            count,
        )
    })
}
