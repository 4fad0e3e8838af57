//! Oddities
//!
//! What is wrong with the agents' lives: who starves, thrashes, is stuck or late, and why. Looking
//! for them changes no life, but it allocates and takes time, so it is for development builds.

#![expect(dead_code, reason = "the constants are for C; a test keeps them in step with Rust's")]

use super::basics::*;
use super::boundary::*;
use crate::{Oddity, World};

calls! {
    /// Starts, or starts again, looking for oddities. The calls below are refused until then.
    #[c = "world_watch_for_oddities", blueprint = "Tuning|WatchForOddities"]
    #[tooltip = "Starts, or starts again, looking for what is wrong with the agents' lives."]
    fn watch_for_oddities(&mut World) = world.watch_for_oddities();
}

pub fn found_oddities(world: &World) -> Result<Vec<Oddity>> {
    world.oddities().ok_or_else(|| Failure::invalid("the world is not watching for oddities"))
}

pub fn oddity_lines(world: &World) -> Result<String> {
    let line = |oddity: &Oddity| oddity.text.replace(char::is_control, " ") + "\n";
    Ok(found_oddities(world)?.iter().map(line).collect())
}

/// What is wrong.
pub type conatus_oddity_kind = u32;
/// A need stays in its danger zone.
pub const CONATUS_ODDITY_KIND_STARVING: conatus_oddity_kind = 1;
/// The agent sets out and turns back, again and again.
pub const CONATUS_ODDITY_KIND_THRASHING: conatus_oddity_kind = 2;
/// The agent keeps failing at an action, or is shut in.
pub const CONATUS_ODDITY_KIND_STUCK: conatus_oddity_kind = 3;
/// The agent is not where its schedule says.
pub const CONATUS_ODDITY_KIND_LATE: conatus_oddity_kind = 4;
/// An action ends as soon as it has begun, again and again.
pub const CONATUS_ODDITY_KIND_CUT_OFF: conatus_oddity_kind = 5;
/// The agent goes round in a loop that achieves nothing.
pub const CONATUS_ODDITY_KIND_LOOPING: conatus_oddity_kind = 6;
/// An action that is wanted is never begun.
pub const CONATUS_ODDITY_KIND_NEVER_DONE: conatus_oddity_kind = 7;
/// An agent or a job waits for something that does not come.
pub const CONATUS_ODDITY_KIND_WAITING: conatus_oddity_kind = 8;

/// All the times that one thing went wrong for one agent.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_oddity {
    /// To whom it happens, who may since have been removed. Null where it is the world's.
    pub agent: conatus_agent,
    /// When it first happened, in game seconds since the world began.
    pub first: f64,
    /// When it was last seen.
    pub last: f64,
    /// The most game seconds that it has lasted at a time. Zero for what has no length.
    pub longest: f64,
    pub kind: conatus_oddity_kind,
    /// How many times it has happened.
    pub count: u32,
}

impl From<Oddity> for conatus_oddity {
    fn from(Oddity { agent, first, last, longest, kind, count, .. }: Oddity) -> Self {
        Self { agent: or_null(agent), first, last, longest, kind: kind as u32, count }
    }
}

calls! {
    /// The oddities found so far: by kind, and then by time.
    #[c = "world_get_oddities", blueprint = "Tuning|GetOddities"]
    fn oddities(&World) -> oddities: [Oddity] = found_oddities(world)?;

    /// That list in words, a line for each: who, when, how often, and the cause.
    #[c = "world_describe_oddities", blueprint = "Tuning|DescribeOddities"]
    fn describe_oddities(&World) -> String = oddity_lines(world)?;
}
