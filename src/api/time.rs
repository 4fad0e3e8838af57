//! Letting time pass, and reading the clock.

use std::time::Instant;

use super::World;
use super::input::Input;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;

/// A beat may run early by this share of a beat, so that rounded frame times still add up.
const EARLY: f64 = 1.0 / 64.0;

impl World {
    /// Lets `seconds` of host time pass: runs the beats that are due, and carries the rest over.
    pub fn tick(&mut self, seconds: f64) -> Result<()> {
        let owed =
            self.owed + checked_beats("a tick", seconds, self.engine.state.clock.beats_per_second)?;
        let beats = (owed + EARLY).floor();
        self.owed = owed - beats;
        self.run_beats(beats as u64)
    }

    /// Runs exactly this many beats, for hosts that have a fixed step of their own.
    pub fn run_beats(&mut self, beats: u64) -> Result<()> {
        checked_beats("a run", beats as f64, 1.0)?;
        let began = Instant::now();
        self.engine.outbox.count_tick();
        match &mut self.recorder {
            Some(recorder) => recorder.run(&mut self.engine, beats),
            None => self.engine.run(beats),
        }
        self.count_time_since(began);
        Ok(())
    }

    /// Lets hours or days of game time pass at once, as when the player sleeps.
    ///
    /// All live through them, simulated and far. The host hears how the actions that it knew of
    /// ended, of goods, jobs, commands and the story, and then each agent's roles, where it is and
    /// what it is doing. Mindless, paused and taken agents stay where they are.
    pub fn skip(&mut self, game_seconds: f64) -> Result<()> {
        let clock = self.engine.state.clock;
        checked_beats("a skip", game_seconds, clock.beats_per_second / clock.speed)?;
        let began = Instant::now();
        self.engine.outbox.count_tick();
        self.engine.skip(clock.beats_in_game(game_seconds));
        self.count_time_since(began);
        self.took(|| Input::Skip(game_seconds));
        Ok(())
    }

    /// How many beats have run.
    pub fn beat(&self) -> u64 {
        self.engine.state.clock.beat
    }

    /// The whole beats that it takes for this many game seconds to pass, at the present pace.
    pub fn beats_in(&self, game_seconds: f64) -> u64 {
        self.engine.state.clock.beats_in_game(game_seconds)
    }

    /// Game seconds since the world began.
    pub fn time(&self) -> f64 {
        self.engine.state.clock.now
    }

    /// Game seconds since midnight.
    pub fn time_of_day(&self) -> f64 {
        self.engine.view().time_of_day()
    }

    /// Counts from 1, and turns at midnight.
    pub fn day(&self) -> u32 {
        self.engine.view().day()
    }
}

fn checked_beats(what: &str, seconds: f64, beats_per_second: f64) -> Result<f64> {
    let beats = seconds * beats_per_second;
    if seconds.is_nan() || seconds < 0.0 {
        Err(Error::invalid(format!("the time of {what} must be zero or more, but is {seconds}")))
    } else if beats > limits::BEATS_AT_ONCE as f64 {
        let message =
            format!("{what} covers at most {} beats, but this is {beats:e}", limits::BEATS_AT_ONCE);
        Err(Error::new(ErrorKind::Limit, message))
    } else {
        Ok(beats)
    }
}
