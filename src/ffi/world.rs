//! Worlds and time
//!
//! A world advances in fixed beats, 1/60 host second by default. Given the same calls at the same
//! beats its state is the same, bit for bit, at any frame rate and on any platform.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use super::words::{conatus_body, conatus_detail};
use crate::{EventKinds, Options, World};

/// How a world is set up.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_world_options {
    /// Set by conatus_world_options_default.
    pub size: u32,
    /// Whether what the scenario places and spawns is put in the world. Yes by default.
    pub layout: conatus_flag,
    /// Decides all that is left to chance. Zero by default.
    pub seed: u64,
    /// The kinds of event to queue, as for conatus_world_set_events. All by default.
    pub events: u64,
    /// How many events can wait before later ones are lost. With zero, the default, the queue grows
    /// to hold all of them, for as long as the game goes on taking events.
    pub event_capacity: u32,
    /// The body of the agents that the scenario spawns. Simulated by default.
    pub body: conatus_body,
    /// Their detail. Near by default.
    pub detail: conatus_detail,
    /// Whether to use the processor's vector instructions, which changes no result. Yes by default.
    pub vectors: conatus_flag,
    /// How many threads decide, counting the one that ticks. One by default. Changes no result.
    pub threads: u32,
    pub padding: u32,
    /// Lets a load or a reload go ahead under a scenario that lacks most of what the world was made
    /// with, and so drops most of the world. No by default.
    pub any_scenario: conatus_flag,
    pub padding2: u32,
}

impl conatus_world_options {
    /// # Safety
    /// As for [`read_options`].
    pub unsafe fn read(options: *const Self) -> Result<Options> {
        if options.is_null() {
            return Ok(Options::default());
        }
        // SAFETY: the caller vouches for the pointer.
        let options = unsafe { read_options(options) }?;
        Ok(Options {
            seed: options.seed,
            layout: options.layout != 0,
            body: Decode::decode(options.body)?,
            detail: Decode::decode(options.detail)?,
            events: EventKinds(options.events),
            event_capacity: options.event_capacity as usize,
            vectors: options.vectors != 0,
            threads: options.threads as usize,
            any_scenario: options.any_scenario != 0,
        })
    }
}

// SAFETY: it is `repr(C)`, starts with its size, and holds only numbers.
unsafe impl OptionStruct for conatus_world_options {
    fn defaults() -> Self {
        let Options {
            seed,
            layout,
            body,
            detail,
            events,
            event_capacity,
            vectors,
            threads,
            any_scenario,
        } = Options::default();
        Self {
            size: 0,
            layout: layout.into(),
            seed,
            events: events.0,
            event_capacity: event_capacity as u32,
            body: body as u32,
            detail: detail as u32,
            vectors: vectors.into(),
            threads: threads as u32,
            padding: 0,
            any_scenario: any_scenario.into(),
            padding2: 0,
        }
    }
}

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_options_default(
    options: *mut conatus_world_options,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(options, size) })
}

/// Makes a world at time zero. You own it. `options` may be null, for the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_create(
    scenario: conatus_scenario,
    options: *const conatus_world_options,
    world: Option<&mut conatus_world>,
) -> conatus_status {
    answer(world, || {
        // SAFETY: the host lends this memory for the call.
        let options = unsafe { conatus_world_options::read(options) }?;
        WORLDS.insert(AnyWorld::Live(World::new(&*SCENARIOS.get(scenario)?, &options)?))
    })
}

/// Gives up a world and all that is in it. Calls that other threads have begun on it still finish.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_destroy(world: conatus_world) -> conatus_status {
    guard(|| WORLDS.remove(world))
}

calls! {
    /// What the world lives by, and so whose ids it takes. You own this new handle to it.
    #[c = "world_get_scenario"]
    fn scenario(&World) -> scenario: Scenario = world.scenario().clone();

    /// Lets host seconds pass: runs the beats that are due, and carries the rest over.
    ///
    /// To fast-forward, pass more. A steady tick allocates nothing.
    #[c = "world_tick", runs_beats = true]
    fn tick(&mut World, seconds: f64);

    /// Runs exactly this many beats, for hosts that have a fixed step of their own.
    #[c = "world_run_beats", runs_beats = true]
    fn run_beats(&mut World, beats: u64);

    /// Lets hours or days of game time pass at once, as when the player sleeps.
    ///
    /// All live through them with simulated bodies, far or distant. Events then say how the actions that you knew of
    /// ended, which goods changed hands, which roles each agent now wears, where each hosted body is,
    /// and what it does. Mindless, paused and taken agents stay put.
    #[c = "world_skip", blueprint = "Time|SkipTime", input = 47, runs_beats = true]
    fn skip(&mut World, game_seconds: f64);

    /// Begins a skip that is spread over frames, so that the game can go on drawing.
    ///
    /// Each tick then lives as much of it as fits in the time budget, or else in 8 ms, until none is left.
    /// The result is that of one skip.
    #[c = "world_start_skip", blueprint = "Time|StartSkip", input = 82]
    fn start_skip(&mut World, game_seconds: f64);

    /// Game seconds that are left of a skip. Zero if none is under way.
    #[c = "world_get_skip_left", blueprint = "Time|GetSkipLeft"]
    fn skip_left(&World) -> game_seconds: f64 = world.skip_left();

    /// Sets how many microseconds of real time a tick may take. With zero, the default, it takes what it needs.
    ///
    /// Agents for whom there is no time wait for a later tick, near ones least. Their lives then depend on
    /// the machine's speed. A recording notes who waited, and so still replays. The budget is not saved.
    #[c = "world_set_time_budget", blueprint = "Crowds|SetTimeBudget"]
    fn set_time_budget(&mut World, microseconds: u32) = world.set_time_budget(microseconds);

    /// The whole beats that it takes for this many game seconds to pass, at the present pace.
    #[c = "world_get_beats_in"]
    fn beats_in(&World, game_seconds: f64) -> beats: u64 = beats_in(world, game_seconds)?;
}

pub fn beats_in(world: &World, game_seconds: f64) -> Result<u64> {
    if !(0.0..f64::INFINITY).contains(&game_seconds) {
        let message = format!("a time must be finite and zero or more, but is {game_seconds}");
        return Err(Failure::invalid(message));
    }
    Ok(world.beats_in(game_seconds))
}

/// How far a world has come.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_clock {
    /// How many beats have run.
    pub beat: u64,
    /// Game seconds since the world began.
    pub time: f64,
    /// Game seconds since midnight.
    pub time_of_day: f64,
    /// Counts from 1, and turns at midnight.
    pub day: u32,
    pub padding: u32,
}

impl From<&World> for conatus_clock {
    fn from(world: &World) -> Self {
        Self {
            beat: world.beat(),
            time: world.time(),
            time_of_day: world.time_of_day(),
            day: world.day(),
            padding: 0,
        }
    }
}

calls! {
    /// Reads the clock.
    #[c = "world_get_clock", blueprint = "Time|GetConatusClock"]
    fn clock(&World) -> clock: Clock = world;

    /// A hash of the whole state, to find out whether two worlds have drifted apart.
    #[c = "world_get_state_hash", blueprint = "Saves|GetStateHash"]
    fn state_hash(&World) -> hash: u64 = world.state_hash();
}
