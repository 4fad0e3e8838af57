//! Playing a recording.

use conatus::Replay;
use godot::prelude::*;

use crate::values::{show_error, word};

/// Plays what [method ConatusWorld.get_recording] gave, in a world of its own.
#[derive(GodotClass)]
#[class(no_init)]
struct ConatusReplay {
    replay: Replay,
}

#[godot_api]
impl ConatusReplay {
    /// Opens a recording at its start. Null if the bytes are none.
    #[func]
    fn open(bytes: PackedByteArray) -> Option<Gd<Self>> {
        let replay = Replay::open(bytes.as_slice()).map_err(show_error).ok()?;
        Some(Gd::from_object(Self { replay }))
    }

    /// Plays up to this many beats. It is then `playing`, `finished`, or `diverged` from what was
    /// recorded. Empty if the recording is damaged.
    #[func]
    fn advance(&mut self, beats: u32) -> GString {
        let status = self.replay.advance(beats.into()).map_err(show_error);
        GString::from(&status.map(word).unwrap_or_default())
    }

    /// The beat that it has got to.
    #[func]
    fn get_beat(&self) -> i64 {
        self.replay.world().beat().cast_signed()
    }

    /// As [method ConatusWorld.get_state_hash].
    #[func]
    fn get_state_hash(&self) -> i64 {
        self.replay.world().state_hash().cast_signed()
    }

    /// This moment, for [method ConatusWorld.load_state].
    #[func]
    fn save_state(&self) -> PackedByteArray {
        self.replay.world().save().map_err(show_error).unwrap_or_default().into()
    }
}
