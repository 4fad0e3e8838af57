//! Crowds: detail by distance, threads and counters

use std::ffi::c_void;

use smallvec::SmallVec;

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Counters, Observer, limits};

/// Someone for whom agents are near: a camera, or a player. This struct will not grow.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_observer {
    pub location: conatus_location,
    /// In metres.
    pub radius: f32,
}

/// One past the limit is enough for the world to refuse them.
pub fn read_observers(observers: Array<conatus_observer>) -> Result<SmallVec<[Observer; 16]>> {
    let observers = observers.items("the observers")?.take(limits::OBSERVERS + 1);
    Ok(observers.map(|observer| Observer::new(observer.location, observer.radius)).collect())
}

calls! {
    /// Makes simulated agents near if an observer is within its radius, and otherwise far. In a world of more
    /// than `distant_above` agents, those beyond three radii become distant.
    ///
    /// Call it every frame. Each call looks at the next 8,192 agents. Hosted bodies are left alone.
    #[c = "world_observe"]
    fn observe(&mut World, observers: &[Observer]) = world.observe(&read_observers(observers)?)?;
}

/// One share of a tick. The first to start runs the tick, and the others help it until it ends.
pub type conatus_share = unsafe extern "C" fn(work: *const c_void, number: u32);

/// Yours: calls `share(work, number)` for each number below `count`, on any threads, and returns
/// when all have returned. The shares may run at once, or one after another in any order.
///
/// The world is not locked while your code runs. So this, and any job that runs meanwhile, may make
/// any call on the world. Such a call takes effect before the tick or after it, never within it.
pub type conatus_dispatch = Option<
    unsafe extern "C" fn(user: *mut c_void, count: u32, share: conatus_share, work: *const c_void),
>;

/// Has agents decide on your job system, in up to `threads` shares. This changes no result.
///
/// It replaces any threads of the world's own. With a null `dispatch`, the thread that ticks does all.
/// Each tick or skip of a world of 128 agents or more calls `dispatch` once.
///
/// When this succeeds, the former dispatch is not running. If that does not return within a second,
/// as when this is called from one of its jobs, the status is CONATUS_BUSY.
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

/// What a world has cost since it was made or loaded.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_counters {
    /// How many times an agent has been looked at: to decide, or because a phase has ended.
    pub decisions: u64,
    /// How many times a budget has put one off.
    pub put_off: u64,
    /// Real time spent in ticks and skips.
    pub seconds: f64,
    /// Real time that the last tick or skip took.
    pub last_seconds: f64,
}

impl From<Counters> for conatus_counters {
    fn from(Counters { decisions, put_off, seconds, last_seconds }: Counters) -> Self {
        Self { decisions, put_off, seconds, last_seconds }
    }
}

calls! {
    /// Reads the counters.
    #[c = "world_get_counters", blueprint = "Crowds|GetConatusCounters"]
    fn counters(&World) -> counters: Counters = world.counters();

    /// The bytes of heap that agents, objects and groups hold, with their lists, spare room and the
    /// buffers of a beat. It takes a look at each. The scenario, the map, the spatial indexes and the
    /// queue of events come on top.
    #[c = "world_get_bytes", blueprint = "Crowds|GetConatusBytes"]
    fn bytes(&World) -> bytes: u64 = world.bytes();
}
