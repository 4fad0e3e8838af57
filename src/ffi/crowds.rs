//! Crowds: level of detail (LOD), job systems and profiling
//!
//! These calls keep a large world within its frame. See also conatus_world_set_time_budget.

use std::ffi::c_void;

use smallvec::SmallVec;

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Counters, Observer, limits};

/// A camera or a player, around which agents are simulated in full detail. This struct will not
/// grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_observer {
    /// Where the observer is.
    pub location: conatus_location,
    /// The distance within which agents are near, in metres.
    pub radius: f32,
}

/// One past the limit is enough for the world to refuse them.
pub fn read_observers(observers: Array<conatus_observer>) -> Result<SmallVec<[Observer; 16]>> {
    let observers = observers.items("the observers")?.take(limits::OBSERVERS + 1);
    Ok(observers.map(|observer| Observer::new(observer.location, observer.radius)).collect())
}

calls! {
    /// Sets the level of detail of simulated agents by their distance from the observers. Call it
    /// in every frame, before the tick.
    ///
    /// An agent within an observer's radius becomes near, and any other becomes far. In a world of
    /// more than `distant_above` agents, those beyond three times the radius become distant.
    ///
    /// Each call looks at the next 8,192 agents, so a larger world takes several frames. Hosted
    /// bodies are left alone.
    #[c = "world_observe"]
    fn observe(&mut World, observers: &[Observer]) = world.observe(&read_observers(observers)?)?;
}

/// A function of Conatus that does one share of a tick's work. The first share to start runs
/// the tick, and the others help it until the tick ends.
pub type conatus_share = unsafe extern "C" fn(work: *const c_void, number: u32);

/// Your parallel-for. It must call `share(work, number)` once for each number below `count`, on
/// any threads, and return when all of those calls have returned. The shares may run at the
/// same time, or one after another in any order.
///
/// The world is not locked while your code runs. This function, and any job that runs
/// meanwhile, may therefore make any call on the world. Such a call takes effect before the
/// tick or after it, never in the middle.
pub type conatus_dispatch = Option<
    unsafe extern "C" fn(user: *mut c_void, count: u32, share: conatus_share, work: *const c_void),
>;

/// Makes the agents decide on your job system, in up to `threads` shares. This changes no
/// result. `user` is passed to `dispatch`, and both must stay valid for as long as the world
/// has them.
///
/// Your job system replaces any threads of the world's own. With a null `dispatch`, the thread
/// that ticks does all the work. Each tick or skip of a world of 128 agents or more calls
/// `dispatch` once.
///
/// Once this call has succeeded, the former dispatch function is not running. If that does not
/// return within a second, as when you call this from one of its jobs, the status is
/// CONATUS_BUSY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_world_set_workers(
    world: conatus_world,
    threads: u32,
    dispatch: conatus_dispatch,
    user: *mut c_void,
) -> conatus_status {
    // SAFETY: the game vouches for its function for as long as the world has it.
    let system = dispatch.map(|dispatch| unsafe { JobSystem::new(threads, dispatch, user) });
    guard(|| WORLDS.get(world)?.set_job_system(system))
}

/// The work that a world has done since it was created or loaded, for a profiler.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_counters {
    /// How many times an agent has been updated, either to decide or because a phase ended.
    pub decisions: u64,
    /// How many times a budget has put such an update off.
    pub put_off: u64,
    /// The real seconds spent in ticks and skips.
    pub seconds: f64,
    /// The real seconds that the last tick or skip took.
    pub last_seconds: f64,
}

impl From<Counters> for conatus_counters {
    fn from(Counters { decisions, put_off, seconds, last_seconds }: Counters) -> Self {
        Self { decisions, put_off, seconds, last_seconds }
    }
}

calls! {
    /// Gets a world's profiling counters.
    #[c = "world_get_counters", blueprint = "Crowds|GetConatusCounters"]
    fn counters(&World) -> counters: Counters = world.counters();

    /// Gets the bytes of heap that a world's agents, objects and groups hold, with their lists,
    /// their spare capacity and the buffers of a beat. The call visits each of them, so it is slow
    /// in a large world.
    ///
    /// The scenario, the map, the spatial indexes and the event queue are not counted.
    /// conatus_get_heap_bytes counts everything.
    #[c = "world_get_bytes", blueprint = "Crowds|GetConatusBytes"]
    fn bytes(&World) -> bytes: u64 = world.bytes();
}
