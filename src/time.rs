//! Beats, game time, and the clock that ties one to the other.

use serde::Serialize;

/// A count of the world's fixed steps.
pub(crate) type Beat = u64;

/// Game seconds since the world began.
pub(crate) type GameTime = f64;

pub(crate) const NEVER: Beat = Beat::MAX;
pub(crate) const DAY: f64 = 86_400.0;

/// Forgives the rounding of a duration that is meant to be a whole number of beats.
const ROUNDING: f64 = 1e-3;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Clock {
    pub beat: Beat,
    pub now: GameTime,
    /// Time is computed from the last change of pace, never summed, so that it cannot drift.
    pub paced_since: (Beat, GameTime),
    pub beats_per_second: f64,
    /// Game seconds per host second.
    pub speed: f64,
}

impl Clock {
    pub fn new(beats_per_second: f64, speed: f64) -> Self {
        Self { beat: 0, now: 0.0, paced_since: (0, 0.0), beats_per_second, speed }
    }

    pub fn set_pace(&mut self, beats_per_second: f64, speed: f64) {
        if (beats_per_second, speed) != (self.beats_per_second, self.speed) {
            *self = Self { paced_since: (self.beat, self.now), beats_per_second, speed, ..*self };
        }
    }

    pub fn move_to(&mut self, beat: Beat) {
        (self.beat, self.now) = (beat, self.time_at(beat));
    }

    #[inline]
    pub fn time_at(&self, beat: Beat) -> GameTime {
        let (since, then) = self.paced_since;
        then + self.game_seconds(beat - since)
    }

    #[inline]
    pub fn game_seconds(&self, beats: u64) -> f64 {
        beats as f64 * self.speed / self.beats_per_second
    }

    /// The whole beats that it takes for this many host seconds to pass.
    pub fn beats_in_host(&self, seconds: f64) -> u64 {
        (seconds * self.beats_per_second - ROUNDING).ceil() as u64
    }

    /// The whole beats that it takes for this many game seconds to pass.
    pub fn beats_in_game(&self, seconds: f64) -> u64 {
        self.beats_in_host(seconds / self.speed)
    }

    /// Never the present beat, whose turn is over.
    pub fn after_host(&self, seconds: f64) -> Beat {
        self.beat.saturating_add(self.beats_in_host(seconds).max(1))
    }

    pub fn after_game(&self, seconds: f64) -> Beat {
        self.after_host(seconds / self.speed)
    }
}
