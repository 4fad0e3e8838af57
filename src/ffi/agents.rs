//! Agents
//!
//! An agent is one NPC, and its character is its kind, which the scenario defines. The scenario can
//! spawn agents, and so can the game.
//!
//! The calls whose names begin with conatus_agents_ are batches: they take an array of agents, and
//! allocate nothing. If one handle in the array is bad, the whole call is refused.
//!
//! ```c
//! conatus_new_agent options;
//! conatus_new_agent_default(&options, sizeof options);
//! options.character = guest;  // an id from conatus_scenario_find
//! options.name = conatus_text_of("Keith");
//! options.location.position.x = 4;
//! conatus_agent keith;
//! conatus_agent_spawn(world, &options, &keith);
//! ```

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use super::words::{conatus_body, conatus_detail};
use crate::{AgentHandle, AgentInfo, Body, Detail, Id, Location, NewAgent, World};

/// Describes an agent to spawn.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_new_agent {
    /// The size of this struct. conatus_new_agent_default sets it.
    pub size: u32,
    /// The agent's character. You must set this.
    pub character: conatus_id,
    /// The name that explanations and traces show. It is copied. Empty by default.
    pub name: conatus_text,
    /// Where the agent starts. By default that is the origin of the first area.
    pub location: conatus_location,
    /// Who moves the agent. Simulated by default.
    pub body: conatus_body,
    /// The agent's level of detail. Near by default.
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

/// Fills the description of an agent with its defaults. Pass the struct's sizeof as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_new_agent_default(
    options: *mut conatus_new_agent,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(options, size) })
}

calls! {
    /// Adds an agent to the world, and gives its handle. The agent makes its first decision at the
    /// next beat.
    #[c = "agent_spawn", input = 0]
    fn spawn(&mut World, options: &NewAgent) -> agent: AgentHandle;

    /// Finds the agent that has a key, or spawns one with that key if there is none. `spawned` says
    /// which happened. Call it when a level streams in.
    ///
    /// An agent that is found is attached again, and takes the body and detail of `options`. It is
    /// not moved to their location, but stays where it has walked to in the meantime.
    #[c = "agent_find_or_spawn", input = 1]
    fn find_or_spawn(&mut World, key: Key, options: &NewAgent) -> agent: AgentHandle, spawned: bool;

    /// Removes an agent from the world. Its action ends, everything that it had claimed is freed,
    /// and its handle goes stale.
    #[c = "agent_remove", input = 2]
    fn remove_agent(&mut World, agent: AgentHandle);
}

/// An agent's current state.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_agent_info {
    /// The game's key for the agent, if `has_key` is set.
    pub key: conatus_key,
    /// Whether the agent has a key.
    pub has_key: conatus_flag,
    /// The agent's character.
    pub character: conatus_id,
    /// Where the agent is.
    pub location: conatus_location,
    /// The direction that the agent faces, as a unit vector. It is zero if that is unknown.
    pub facing: conatus_vec3,
    /// The agent's walking speed, in metres per host second.
    pub speed: f32,
    /// Who moves the agent.
    pub body: conatus_body,
    /// The agent's level of detail.
    pub detail: conatus_detail,
    /// Whether the agent is frozen by conatus_agent_set_paused.
    pub paused: conatus_flag,
    /// Whether the game has taken the agent's body with conatus_agent_set_taken.
    pub taken: conatus_flag,
    /// Whether the game has stopped showing the agent, with conatus_party_detach.
    pub detached: conatus_flag,
    /// Whether the agent's character does nothing unless it is commanded, as a player's does.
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

/// Gets the current state of `count` agents, in the same order. Call it in each frame to learn
/// where to draw simulated bodies.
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
    /// Sets an agent's level of detail. Its action goes on. To have detail follow the camera, call
    /// conatus_world_observe instead.
    #[c = "agent_set_detail", blueprint = "Bodies|SetAgentDetail", input = 7]
    fn set_detail(&mut World, agent: AgentHandle, detail: Detail);
}
