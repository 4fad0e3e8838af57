//! Agents
//!
//! The calls named conatus_agents_ take `count` agents, allocate nothing, and serve all or none.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use super::words::{conatus_body, conatus_detail};
use crate::{AgentHandle, AgentInfo, Body, Detail, Id, Location, NewAgent, World};

/// An agent to spawn.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_new_agent {
    /// Set by conatus_new_agent_default.
    pub size: u32,
    /// Its kind. You must set this.
    pub character: conatus_id,
    /// For explain and traces; copied. Empty by default.
    pub name: conatus_text,
    /// The origin by default.
    pub location: conatus_location,
    /// Simulated by default.
    pub body: conatus_body,
    /// Near by default.
    pub detail: conatus_detail,
}

impl conatus_new_agent {
    pub fn read(self) -> Result<NewAgent> {
        Ok(NewAgent {
            name: self.name.read("the name")?.to_owned(),
            body: Decode::decode(self.body)?,
            detail: Decode::decode(self.detail)?,
            ..NewAgent::new(id(self.character), Location::from(self.location))
        })
    }
}

// SAFETY: it is `repr(C)`, starts with its size, and holds only numbers and a raw pointer.
unsafe impl OptionStruct for conatus_new_agent {
    fn defaults() -> Self {
        Self {
            size: 0,
            character: CONATUS_NO_ID,
            name: conatus_text::EMPTY,
            location: conatus_location::default(),
            body: Body::default() as u32,
            detail: Detail::default() as u32,
        }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_new_agent_default(
    options: *mut conatus_new_agent,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(options, size) })
}

calls! {
    /// Adds an agent, which first decides at the next beat.
    #[c = "agent_spawn", input = 0]
    fn spawn(&mut World, options: &NewAgent) -> agent: AgentHandle;

    /// The agent with this key, spawned if there is none, and whether it was.
    ///
    /// One that is found is attached again and takes the body and detail of `options`, but stays where
    /// its life has taken it.
    #[c = "agent_find_or_spawn", input = 1]
    fn find_or_spawn(&mut World, key: Key, options: &NewAgent) -> agent: AgentHandle, spawned: bool;

    /// Removes an agent. Its action ends, and all that it had claimed is freed.
    #[c = "agent_remove", input = 2]
    fn remove_agent(&mut World, agent: AgentHandle);
}

/// An agent as it is now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_agent_info {
    /// The game's key for it, if `has_key`.
    pub key: conatus_key,
    pub has_key: conatus_flag,
    /// Its kind.
    pub character: conatus_id,
    pub location: conatus_location,
    /// Of length one, or zero if unknown.
    pub facing: conatus_vec3,
    /// Metres per host second.
    pub speed: f32,
    pub body: conatus_body,
    pub detail: conatus_detail,
    /// See conatus_agent_set_paused.
    pub paused: conatus_flag,
    /// See conatus_agent_set_taken.
    pub taken: conatus_flag,
    /// See conatus_party_detach.
    pub detached: conatus_flag,
    /// Its character does nothing unless commanded, as a player's does.
    pub mindless: conatus_flag,
}

impl From<AgentInfo<'_>> for conatus_agent_info {
    fn from(agent: AgentInfo<'_>) -> Self {
        Self {
            key: agent.key.map(Into::into).unwrap_or_default(),
            has_key: agent.key.is_some().into(),
            character: agent.character.index(),
            location: agent.location.into(),
            facing: agent.facing.into(),
            speed: agent.speed,
            body: agent.body as u32,
            detail: agent.detail as u32,
            paused: agent.paused.into(),
            taken: agent.taken.into(),
            detached: agent.detached.into(),
            mindless: agent.mindless.into(),
        }
    }
}

impl Array<conatus_agent> {
    /// Writes a result for each agent or, if any is refused, for none.
    pub fn read_each<T: Copy>(
        self,
        world: &World,
        results: Buffer<T>,
        read: impl Fn(AgentHandle) -> crate::Result<T>,
    ) -> Result {
        let agents = self.items("the agents")?.map(handle);
        agents.clone().try_for_each(|agent| world.agent(agent).map(drop))?;
        results.fill(agents.map(|agent| read(agent).expect("the agent was checked"))).map(drop)
    }
}

/// Each agent as it is now. This is how to see where simulated bodies are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_agents_get_infos(
    world: conatus_world,
    agents: *const conatus_agent,
    infos: *mut conatus_agent_info,
    stride: size_t,
    count: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let (agents, infos) =
        unsafe { (Array::new(agents, count), Buffer::strided(infos, stride, count)) };
    read_world(world, |world| {
        agents.read_each(world, infos, |agent| Ok(world.agent(agent)?.into()))
    })
}

calls! {
    /// Sets how promptly an agent reacts.
    #[c = "agent_set_detail", blueprint = "Bodies|SetAgentDetail", input = 7]
    fn set_detail(&mut World, agent: AgentHandle, detail: Detail);
}
