//! Playing a recording.

use conatus::Replay;
use godot::prelude::*;

use crate::values::{show_error, word};

/// Plays back a recording from [method ConatusWorld.get_recording], in a world of its own that has
/// no nodes.
#[derive(GodotClass)]
#[class(no_init)]
struct ConatusReplay {
    replay: Replay,
}

#[godot_api]
impl ConatusReplay {
    /// Opens a recording at its start. Returns null if the bytes are not a recording.
    #[func]
    fn open(bytes: PackedByteArray) -> Option<Gd<Self>> {
        let replay = Replay::open(bytes.as_slice()).map_err(show_error).ok()?;
        Some(Gd::from_object(Self { replay }))
    }

    /// Plays up to this many beats (the world's fixed time steps). Returns `playing`, `finished`,
    /// or `diverged` if the result differs from what was recorded. It returns an empty string if
    /// the recording is damaged.
    #[func]
    fn advance(&mut self, beats: u32) -> GString {
        let status = self.replay.advance(beats.into()).map_err(show_error);
        GString::from(&status.map(word).unwrap_or_default())
    }

    /// Returns the number of the beat that the playback has reached.
    #[func]
    fn get_beat(&self) -> i64 {
        self.replay.world().beat().cast_signed()
    }

    /// Returns the hash of the played world, to compare with [method ConatusWorld.get_state_hash].
    #[func]
    fn get_state_hash(&self) -> i64 {
        self.replay.world().state_hash().cast_signed()
    }

    /// Returns a save game of the moment that the playback has reached, for
    /// [method ConatusWorld.load_state].
    #[func]
    fn save_state(&self) -> PackedByteArray {
        self.replay.world().save().map_err(show_error).unwrap_or_default().into()
    }
}
