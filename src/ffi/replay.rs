//! Recording and replay
//!
//! A recording holds the scenario, a save and every call that changed the world since. Attach one
//! to a bug report: it plays the same on any machine.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Replay, ReplayStatus};

calls! {
    /// Starts to record, from this moment. An earlier recording is dropped.
    ///
    /// The state is hashed every `hash_every` beats. With 1, a replay can name the very beat at which
    /// it goes astray; hash a large world less often, since that reads all of it.
    #[c = "world_start_recording", blueprint = "Saves|StartConatusRecording"]
    fn start_recording(&mut World, hash_every: u64 = 60);

    /// All that has been recorded so far, as a list of bytes. Recording goes on.
    #[c = "world_get_recording", blueprint = "Saves|GetConatusRecording"]
    #[tooltip = "All that has been recorded so far, for `conatus replay`. Recording goes on."]
    fn recording(&World) -> bytes: [u8];

    /// Stops recording, and drops what was recorded.
    #[c = "world_stop_recording", blueprint = "Saves|StopConatusRecording"]
    fn stop_recording(&mut World) = world.stop_recording();
}

/// Opens a recording at its start, as a world with handles of its own. You own it.
///
/// You can read it, save it and take its events. Calls that would change it are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_replay_open(
    bytes: *const u8,
    count: size_t,
    world: Option<&mut conatus_world>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let bytes = unsafe { Array::new(bytes, count) };
    answer(world, || {
        WORLDS.insert(AnyWorld::Replayed(Replay::open(bytes.bytes("the recording")?)?))
    })
}

/// How far a replay has got.
pub type conatus_replay_state = u32;
/// There is more to play.
pub const CONATUS_REPLAY_PLAYING: conatus_replay_state = 1;
/// All was played, and every hash matched.
pub const CONATUS_REPLAY_FINISHED: conatus_replay_state = 2;
/// It is not as it was recorded. That is no fault if another version made the recording, and such
/// a one is first played to its end.
pub const CONATUS_REPLAY_DIVERGED: conatus_replay_state = 3;

/// Plays up to `beats` beats, with the calls that came before, between and right after them.
///
/// `beat` is how far it has got or, once it has diverged, the first beat that was found to differ.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_replay_advance(
    world: conatus_world,
    beats: u64,
    state: Option<&mut conatus_replay_state>,
    beat: Option<&mut u64>,
) -> conatus_status {
    with_replay(world, |replay| {
        let (state, beat) = (required("the state", state)?, required("the beat", beat)?);
        (*state, *beat) = match replay.advance(beats)? {
            ReplayStatus::Playing => (CONATUS_REPLAY_PLAYING, replay.world().beat()),
            ReplayStatus::Finished => (CONATUS_REPLAY_FINISHED, replay.world().beat()),
            ReplayStatus::Diverged { beat } => (CONATUS_REPLAY_DIVERGED, beat),
        };
        Ok(())
    })
}

/// The version of Conatus that made the recording; empty if it is this one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_replay_get_other_version(
    world: conatus_world,
    buffer: *mut c_char,
    capacity: size_t,
    length: Option<&mut size_t>,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let buffer = unsafe { Buffer::new(buffer, capacity) };
    with_replay(world, |replay| buffer.put_text(replay.other_version().unwrap_or_default(), length))
}

fn with_replay(world: conatus_world, call: impl FnOnce(&mut Replay) -> Result) -> conatus_status {
    enter_world(world, |any_world| match any_world {
        AnyWorld::Replayed(replay) => call(replay),
        AnyWorld::Live(_) => {
            Err(Failure::invalid("the world is no replay: see conatus_replay_open"))
        }
    })
}
