//! Worlds and time
//!
//! A world is one running simulation of a scenario. It advances in fixed time steps called beats,
//! each 1/60 of a host second by default. It is deterministic: given the same calls at the same
//! beats, its state is the same, bit for bit, at any frame rate and on any platform.
//!
//! ```c
//! conatus_world_options options;
//! conatus_world_options_default(&options, sizeof options);
//! options.seed = 7;
//! conatus_world world;
//! conatus_world_create(scenario, &options, &world);
//! conatus_world_tick(world, 1.0 / 60);  // in each frame
//! ```

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use super::words::{conatus_body, conatus_detail};
use crate::{EventKinds, Options, World};

/// The settings of a new or loaded world.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_world_options {
    /// The size of this struct. conatus_world_options_default sets it.
    pub size: u32,
    /// Whether the world starts with the objects and agents that the scenario places and spawns.
    /// True by default.
    pub layout: conatus_flag,
    /// The seed of all random choices. Zero by default.
    pub seed: u64,
    /// The kinds of event to queue, as for conatus_world_set_events. All kinds by default.
    pub events: u64,
    /// How many events can wait before later ones are lost. With zero, the default, the queue grows
    /// to hold them all, as long as the game keeps taking events.
    pub event_capacity: u32,
    /// Who moves the agents that the scenario spawns. Simulated by default.
    pub body: conatus_body,
    /// The level of detail of the agents that the scenario spawns. Near by default.
    pub detail: conatus_detail,
    /// Whether to use the processor's vector (SIMD) instructions. It changes no result. True by
    /// default.
    pub vectors: conatus_flag,
    /// How many threads make the agents' decisions, counting the thread that ticks. It changes no
    /// result. One by default.
    pub threads: u32,
    pub padding: u32,
    /// Allows a load or a reload under a scenario that lacks most of what the world was made with,
    /// although that drops most of the world. False by default, which catches a save from another
    /// game.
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

/// Fills a world's options with their defaults. Pass the struct's sizeof as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_options_default(
    options: *mut conatus_world_options,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(options, size) })
}

/// Creates a world at time zero. Pass null as `options` for the defaults.
///
/// You own the world, and free it with conatus_world_destroy.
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

/// Destroys a world and everything in it. Calls that other threads have already begun on the
/// world still finish.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_world_destroy(world: conatus_world) -> conatus_status {
    guard(|| WORLDS.remove(world))
}

calls! {
    /// Gets the scenario that the world is running, whose ids its calls take. That changes with a
    /// reload. You own the scenario that you get.
    #[c = "world_get_scenario"]
    fn scenario(&World) -> scenario: Scenario = world.scenario().clone();

    /// Advances the world by `seconds` of host time. Call it once in each frame, with the frame's
    /// length.
    ///
    /// It runs the beats that are due, and carries the remainder over to the next tick. To
    /// fast-forward, pass more seconds. Once a world has settled, a tick allocates nothing.
    #[c = "world_tick", runs_beats = true]
    fn tick(&mut World, seconds: f64);

    /// Advances the world by an exact number of beats. Use it in place of conatus_world_tick if
    /// your game has a fixed time step of its own.
    #[c = "world_run_beats", runs_beats = true]
    fn run_beats(&mut World, beats: u64);

    /// Skips hours or days of game time in one call, as when the player sleeps or travels.
    ///
    /// The agents live through that time with simulated bodies, at far or distant detail. Mindless,
    /// paused and taken agents stay where they are.
    ///
    /// Afterwards, events tell you how the actions that you knew of ended, which goods changed
    /// hands, which roles each agent has, where each hosted body is, and what it is doing.
    #[c = "world_skip", blueprint = "Time|SkipTime", input = 47, runs_beats = true]
    fn skip(&mut World, game_seconds: f64);

    /// Starts a skip that is spread over several frames, so that the game can keep drawing.
    ///
    /// Each tick then simulates as much of the skip as fits in the time budget, or in 8 ms if there
    /// is no budget. Keep ticking until conatus_world_get_skip_left gives zero. The result is the
    /// same as that of conatus_world_skip.
    #[c = "world_start_skip", blueprint = "Time|StartSkip", input = 82]
    fn start_skip(&mut World, game_seconds: f64);

    /// Gets the game seconds that remain of a skip. It is zero if no skip is under way.
    #[c = "world_get_skip_left", blueprint = "Time|GetSkipLeft"]
    fn skip_left(&World) -> game_seconds: f64 = world.skip_left();

    /// Limits the real time that a tick may take, in microseconds. Zero, the default, means no
    /// limit.
    ///
    /// Agents for which there is no time wait for a later tick, and near agents wait least. What
    /// they do then depends on the machine's speed. A recording notes which agents waited, so it
    /// still replays exactly. The budget is not saved.
    #[c = "world_set_time_budget", blueprint = "Crowds|SetTimeBudget"]
    fn set_time_budget(&mut World, microseconds: u32) = world.set_time_budget(microseconds);

    /// Gets the number of whole beats that it takes for `game_seconds` to pass, at the clock's
    /// present speed.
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

/// The time in a world.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_clock {
    /// The number of beats that have run.
    pub beat: u64,
    /// Game seconds since the world began.
    pub time: f64,
    /// Game seconds since midnight. Use it to drive a day and night cycle.
    pub time_of_day: f64,
    /// The day's number. It starts at 1, and goes up at midnight.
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
    /// Gets the world's time, time of day and day.
    #[c = "world_get_clock", blueprint = "Time|GetConatusClock"]
    fn clock(&World) -> clock: Clock = world;

    /// Gets a hash of the world's whole state. Compare the hashes of two worlds to detect a desync.
    #[c = "world_get_state_hash", blueprint = "Saves|GetStateHash"]
    fn state_hash(&World) -> hash: u64 = world.state_hash();
}
