//! Senses, line of sight and memories
//!
//! An agent watches for the characters that its own character lists under `watches`, as a guard
//! watches for the player. By default Conatus tests line of sight against the walls that it has
//! been given.
//!
//! To use your engine's raycasts, call conatus_world_set_hosted_sight once. Then, in each frame,
//! cast a ray for each pair that conatus_world_get_sight_lines lists, and pass the result to
//! conatus_agent_answer_sight.

use super::basics::*;
use super::boundary::*;
use super::facts::conatus_fact;
use super::words::conatus_awareness;
use crate::{ContactInfo, Handle, MemoryInfo, SightLine};

/// What an agent has perceived of another that it watches for.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_contact_info {
    /// The agent that was perceived.
    pub other: conatus_agent,
    /// When the other was last seen or heard, in game seconds since the world began.
    pub time: f64,
    /// Where the other was last seen or heard.
    pub location: conatus_location,
    /// How aware the agent is of the other.
    pub awareness: conatus_awareness,
    /// The same as a number from 0 to 1, for a detection meter. The agent is suspicious from 0.3,
    /// and sure at 1.
    pub level: f32,
}

impl From<ContactInfo> for conatus_contact_info {
    fn from(ContactInfo { other, awareness, level, place, time }: ContactInfo) -> Self {
        Self {
            other: other.bits(),
            time,
            location: place.into(),
            awareness: awareness as u32,
            level,
        }
    }
}

/// A pair of agents for which the game is asked to test the line of sight.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_sight_line {
    /// The agent that is looking.
    pub agent: conatus_agent,
    /// The agent that is within its range of sight and its field of view.
    pub other: conatus_agent,
}

impl From<SightLine> for conatus_sight_line {
    fn from(SightLine { agent, other }: SightLine) -> Self {
        Self { agent: agent.bits(), other: other.bits() }
    }
}

/// Something that an agent remembers. This is what it has in mind, even if it would say
/// otherwise.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_memory_info {
    /// What happened.
    pub fact: conatus_fact,
    /// When it happened, in game seconds since the world began.
    pub time: f64,
    /// The agent that told of it. Null if the agent saw, heard or did it itself.
    pub source: conatus_agent,
    /// Where it happened.
    pub location: conatus_location,
    /// How sure the agent is, from 0 to 1.
    pub sure: f32,
    /// How much the memory matters to the agent at present, from 0 to 1.
    pub strength: f32,
    /// True if the agent was told this and does not believe it.
    pub is_doubted: conatus_flag,
    /// True if the agent claims this and knows that it is false.
    pub is_lie: conatus_flag,
}

impl From<MemoryInfo> for conatus_memory_info {
    fn from(memory: MemoryInfo) -> Self {
        Self {
            fact: memory.fact.into(),
            time: memory.time,
            source: or_null(memory.source),
            location: memory.place.into(),
            sure: memory.sure,
            strength: memory.strength,
            is_doubted: memory.is_doubted.into(),
            is_lie: memory.is_lie.into(),
        }
    }
}

calls! {
    /// Lists the agents that an agent watches for and has perceived at some time.
    #[c = "agent_get_contacts", blueprint = "Senses|GetContacts"]
    fn contacts(&World, agent: AgentHandle) -> contacts: [ContactInfo];

    /// Lists an agent's memories, in the order in which it got them.
    #[c = "agent_get_memories", blueprint = "Senses|GetMemories"]
    fn memories(&World, agent: AgentHandle) -> memories: [MemoryInfo];

    /// Sets whether the game tests line of sight between hosted bodies. While this is on, they see
    /// each other only as conatus_agent_answer_sight says.
    #[c = "world_set_hosted_sight", blueprint = "Senses|SetHostedSight", input = 78]
    fn set_hosted_sight(&mut World, is_hosted: bool);

    /// Lists the pairs of agents whose line of sight the game should test, those that have waited
    /// longest first. `budget` is the most that you want, such as the number of rays that you can
    /// afford in a frame.
    #[c = "world_get_sight_lines", blueprint = "Senses|GetSightLines"]
    fn sight_lines(&World, budget: u32) -> lines: [SightLine] = world.sight_lines(budget);

    /// Tells Conatus how well `agent` sees `other`. `clear` runs from 0, if the other is hidden, to
    /// 1, if it is in the open and in good light.
    #[c = "agent_answer_sight", blueprint = "Senses|AnswerSight", input = 79]
    fn answer_sight(&mut World, agent: AgentHandle, other: AgentHandle, clear: f32);

    /// Sets the path that agents patrol at an object, as points in the object's local space. An
    /// empty list restores the path of the object's kind.
    #[c = "object_set_patrol_path", input = 80]
    fn set_patrol_path(&mut World, object: ObjectHandle, points: &[Vec3])
        = world.set_patrol_path(object, &read_path(points)?)?;
}
