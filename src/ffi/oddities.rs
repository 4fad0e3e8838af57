//! Oddities: finding broken behaviour
//!
//! An oddity is something that has gone wrong in an agent's life: it starves, dithers, is stuck or
//! is late. Conatus can watch for these and name their causes. Watching changes no behaviour, but
//! it allocates and takes time, so use it in development builds.

#![expect(dead_code, reason = "the constants are for C; a test keeps them in step with Rust's")]

use super::basics::*;
use super::boundary::*;
use crate::{Oddity, World};

calls! {
    /// Starts watching for oddities, or starts again with an empty list. The calls that read
    /// oddities are refused until then.
    #[c = "world_watch_for_oddities", blueprint = "Tuning|WatchForOddities"]
    #[tooltip = "Starts, or starts again, looking for what is wrong with the agents' lives."]
    fn watch_for_oddities(&mut World) = world.watch_for_oddities();
}

pub fn found_oddities(world: &World) -> Result<Vec<Oddity>> {
    world.oddities().ok_or_else(|| {
        Failure::invalid("the world is not watching for oddities: start the watch first")
    })
}

pub fn oddity_lines(world: &World) -> Result<String> {
    let line = |oddity: &Oddity| oddity.text.replace(char::is_control, " ") + "\n";
    Ok(found_oddities(world)?.iter().map(line).collect())
}

/// Says what has gone wrong.
pub type conatus_oddity_kind = u32;
/// A need stays in its danger zone.
pub const CONATUS_ODDITY_KIND_STARVING: conatus_oddity_kind = 1;
/// The agent sets out and turns back, again and again.
pub const CONATUS_ODDITY_KIND_THRASHING: conatus_oddity_kind = 2;
/// The agent keeps failing at an action, or is shut in.
pub const CONATUS_ODDITY_KIND_STUCK: conatus_oddity_kind = 3;
/// The agent is not where its schedule says that it should be.
pub const CONATUS_ODDITY_KIND_LATE: conatus_oddity_kind = 4;
/// An action ends as soon as it has begun, again and again.
pub const CONATUS_ODDITY_KIND_CUT_OFF: conatus_oddity_kind = 5;
/// The agent goes round in a loop that achieves nothing.
pub const CONATUS_ODDITY_KIND_LOOPING: conatus_oddity_kind = 6;
/// An action is wanted, but is never begun.
pub const CONATUS_ODDITY_KIND_NEVER_DONE: conatus_oddity_kind = 7;
/// An agent or a job waits for something that does not come.
pub const CONATUS_ODDITY_KIND_WAITING: conatus_oddity_kind = 8;

/// One problem of one agent, with all the times that it has happened.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_oddity {
    /// The agent that has the problem, which may have been removed since. Null if the problem is
    /// the whole world's.
    pub agent: conatus_agent,
    /// When the problem first happened, in game seconds since the world began.
    pub first: f64,
    /// When the problem was last seen, in game seconds since the world began.
    pub last: f64,
    /// The longest that the problem has lasted at a time, in game seconds. It is zero for a problem
    /// that has no duration.
    pub longest: f64,
    /// What has gone wrong.
    pub kind: conatus_oddity_kind,
    /// How many times the problem has happened.
    pub count: u32,
}

impl From<Oddity> for conatus_oddity {
    fn from(Oddity { agent, first, last, longest, kind, count, .. }: Oddity) -> Self {
        Self { agent: or_null(agent), first, last, longest, kind: kind as u32, count }
    }
}

calls! {
    /// Lists the oddities that have been found so far, sorted by kind and then by time.
    #[c = "world_get_oddities", blueprint = "Tuning|GetOddities"]
    fn oddities(&World) -> oddities: [Oddity] = found_oddities(world)?;

    /// Gets the oddities as text for a log, one on each line: the agent, when and how often it
    /// happened, and the cause.
    #[c = "world_describe_oddities", blueprint = "Tuning|DescribeOddities"]
    fn describe_oddities(&World) -> String = oddity_lines(world)?;
}
