//! Senses and memories

use super::basics::*;
use super::boundary::*;
use super::facts::conatus_fact;
use super::words::conatus_awareness;
use crate::{ContactInfo, Handle, MemoryInfo, SightLine};

/// What an agent has perceived of one whom it watches.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_contact_info {
    pub other: conatus_agent,
    /// When it last saw or heard the other, in game seconds since the world began.
    pub time: f64,
    /// Where that was.
    pub place: conatus_location,
    pub awareness: conatus_awareness,
    /// From 0 to 1, for a meter over its head. It is suspicious from 0.3, and sure at 1.
    pub level: f32,
}

impl From<ContactInfo> for conatus_contact_info {
    fn from(ContactInfo { other, awareness, level, place, time }: ContactInfo) -> Self {
        Self { other: other.bits(), time, place: place.into(), awareness: awareness as u32, level }
    }
}

/// A question to the game: how well can one body see another?
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_sight_line {
    /// Who looks.
    pub agent: conatus_agent,
    /// Who is within its sight and field of view.
    pub other: conatus_agent,
}

impl From<SightLine> for conatus_sight_line {
    fn from(SightLine { agent, other }: SightLine) -> Self {
        Self { agent: agent.bits(), other: other.bits() }
    }
}

/// Something that happened, as an agent has it in mind, whatever it would say.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_memory_info {
    pub fact: conatus_fact,
    /// When, in game seconds since the world began.
    pub time: f64,
    /// Who told it; null for what it has seen, heard or done itself.
    pub source: conatus_agent,
    pub place: conatus_location,
    /// From 0 to 1.
    pub sure: f32,
    /// How much it matters now, from 0 to 1.
    pub strength: f32,
    /// It has been told this, and does not believe it.
    pub is_doubted: conatus_flag,
    /// It says so, and knows better.
    pub is_lie: conatus_flag,
}

impl From<MemoryInfo> for conatus_memory_info {
    fn from(memory: MemoryInfo) -> Self {
        Self {
            fact: memory.fact.into(),
            time: memory.time,
            source: or_null(memory.source),
            place: memory.place.into(),
            sure: memory.sure,
            strength: memory.strength,
            is_doubted: memory.is_doubted.into(),
            is_lie: memory.is_lie.into(),
        }
    }
}

calls! {
    /// Those whom an agent watches and has perceived at some time.
    #[c = "agent_get_contacts", blueprint = "Senses|GetContacts"]
    fn contacts(&World, agent: AgentHandle) -> contacts: [ContactInfo];

    /// An agent's memories, in the order in which it came by them.
    #[c = "agent_get_memories", blueprint = "Senses|GetMemories"]
    fn memories(&World, agent: AgentHandle) -> memories: [MemoryInfo];

    /// Sets whether the game answers for sight between hosted bodies. They then see nothing until it does.
    #[c = "world_set_hosted_sight", blueprint = "Senses|SetHostedSight", input = 78]
    fn set_hosted_sight(&mut World, is_hosted: bool);

    /// At most `budget` of the sight lines that want an answer, those that have waited longest first.
    #[c = "world_get_sight_lines", blueprint = "Senses|GetSightLines"]
    fn sight_lines(&World, budget: u32) -> lines: [SightLine] = world.sight_lines(budget);

    /// Says how well one body sees another: 0 if it is hidden, up to 1 in the open and in good light.
    #[c = "agent_answer_sight", blueprint = "Senses|AnswerSight", input = 79]
    fn answer_sight(&mut World, agent: AgentHandle, other: AgentHandle, clear: f32);

    /// Gives an object the path that is patrolled at it, in its own frame. With no points, its kind's holds.
    #[c = "object_set_patrol_path", input = 80]
    fn set_patrol_path(&mut World, object: ObjectHandle, points: &[Vec3])
        = world.set_patrol_path(object, &read_path(points)?)?;
}
