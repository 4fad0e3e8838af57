//! Recording and replay
//!
//! A recording holds the scenario, a save, and every call that has changed the world since. It
//! plays back the same on any machine, so attach one to a bug report.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Replay, ReplayStatus};

calls! {
    /// Starts recording from this moment. Any earlier recording is dropped.
    ///
    /// The world's state is hashed every `hash_every` beats. With 1, a replay can name the exact
    /// beat at which it diverges. Hashing reads the whole world, so use a higher number for a large
    /// one.
    #[c = "world_start_recording", blueprint = "Saves|StartConatusRecording"]
    fn start_recording(&mut World, hash_every: u64 = 60);

    /// Gets everything that has been recorded so far, as bytes. The recording goes on.
    #[c = "world_get_recording", blueprint = "Saves|GetConatusRecording"]
    #[tooltip = "All that has been recorded so far, for `conatus replay`. Recording goes on."]
    fn recording(&World) -> bytes: [u8];

    /// Stops recording, and drops what was recorded. Call conatus_world_get_recording first if you
    /// want to keep it.
    #[c = "world_stop_recording", blueprint = "Saves|StopConatusRecording"]
    fn stop_recording(&mut World) = world.stop_recording();
}

/// Opens a recording as a new world, at the recording's start. The world has handles of its
/// own. You own it, and free it with conatus_world_destroy.
///
/// You can read this world, save it and take its events. Only conatus_replay_advance changes
/// it, and other calls that would are refused.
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

/// Says how far a replay has got.
pub type conatus_replay_state = u32;
/// There is more to play.
pub const CONATUS_REPLAY_PLAYING: conatus_replay_state = 1;
/// The whole recording has been played, and every hash matched.
pub const CONATUS_REPLAY_FINISHED: conatus_replay_state = 2;
/// The world differs from the one that was recorded. That is to be expected if another version
/// of Conatus made the recording, and such a recording is played to its end before this is
/// reported.
pub const CONATUS_REPLAY_DIVERGED: conatus_replay_state = 3;

/// Plays up to `beats` beats of a recording, with the calls that were made before, between and
/// right after them.
///
/// `beat` receives the beat that the replay has reached or, once it has diverged, the first
/// beat that was found to differ.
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

/// Gets the version of Conatus that made the recording. The text is empty if it was this
/// version.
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
            Err(Failure::invalid("the world is not a replay: open one with conatus_replay_open"))
        }
    })
}
