//! Letting time pass, and reading the clock.

use std::time::Duration;

use super::World;
use super::input::Input;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::real_time::Instant;

/// A beat may run early by this share of a beat, so that rounded frame times still add up.
const EARLY: f64 = 1.0 / 64.0;

/// The real time that a tick gives to a skip, if the game has set no budget.
const SKIP_IN_A_TICK: Duration = Duration::from_millis(8);
/// After this share of that, no further beat begins.
const SKIP_SHARE: f64 = 0.85;

impl World {
    /// Lets `seconds` of host time pass: runs the beats that are due, and carries the rest over.
    ///
    /// During a skip that [`start_skip`](Self::start_skip) began, it lives on through that instead.
    pub fn tick(&mut self, seconds: f64) -> Result<()> {
        let owed =
            self.owed + checked_beats("a tick", seconds, self.engine.state.clock.beats_per_second)?;
        if self.engine.state.skip.is_some() {
            self.go_on_skipping();
            return Ok(());
        }
        let beats = (owed + EARLY).floor();
        self.owed = owed - beats;
        self.run_beats(beats as u64)
    }

    /// Runs exactly this many beats, for hosts that have a fixed step of their own.
    pub fn run_beats(&mut self, beats: u64) -> Result<()> {
        checked_beats("a run", beats as f64, 1.0)?;
        let began = Instant::now();
        self.engine.outbox.count_tick();
        if self.engine.pacer.budget.is_some() {
            for left in (1..=beats).rev() {
                self.engine.pacer.allow(began, left);
                self.run_recorded(1);
            }
            self.engine.pacer.end_tick(began.elapsed());
        } else {
            self.run_recorded(beats);
        }
        self.count_time_since(began);
        Ok(())
    }

    pub(super) fn run_recorded(&mut self, beats: u64) {
        match &mut self.recorder {
            Some(recorder) => recorder.run(&mut self.engine, beats),
            None => self.engine.run(beats),
        }
    }

    /// Sets how many microseconds of real time a tick may take. With zero, the default, it takes what it needs.
    ///
    /// Agents for whom there is no time wait for a later tick, near ones least. Their lives then depend on
    /// the machine's speed. A recording notes who waited, and so still replays. The budget is not saved.
    pub fn set_time_budget(&mut self, microseconds: u32) {
        self.engine.pacer.budget =
            (microseconds > 0).then(|| Duration::from_micros(microseconds.into()));
    }

    /// Lets hours or days of game time pass at once, as when the player sleeps.
    ///
    /// All live through them with simulated bodies: as far agents or, in a world of more than
    /// `distant_above`, as distant ones. The host hears how the actions that it knew of
    /// ended, of goods, jobs, commands and the story, and then each agent's roles, where it is and
    /// what it is doing. Mindless, paused and taken agents stay where they are.
    pub fn skip(&mut self, game_seconds: f64) -> Result<()> {
        let began = Instant::now();
        self.begin_skip(game_seconds)?;
        self.engine.outbox.count_tick();
        self.engine.run(self.engine.beats_to_skip());
        self.count_time_since(began);
        self.took(|| Input::Skip(game_seconds));
        Ok(())
    }

    /// Begins a [`skip`](Self::skip) that is spread over frames, so that the game can go on drawing.
    ///
    /// Each [`tick`](Self::tick) then lives as much of it as fits in the [time budget](Self::set_time_budget),
    /// or else in 8 ms, until [`skip_left`](Self::skip_left) is zero. The result is that of one `skip`.
    pub fn start_skip(&mut self, game_seconds: f64) -> Result<()> {
        self.begin_skip(game_seconds)?;
        self.took(|| Input::StartSkip(game_seconds));
        Ok(())
    }

    /// Game seconds that are left of a skip. Zero if none is under way.
    pub fn skip_left(&self) -> f64 {
        self.engine.state.clock.game_seconds(self.engine.beats_to_skip())
    }

    fn begin_skip(&mut self, game_seconds: f64) -> Result<()> {
        let (clock, before) = (self.engine.state.clock, self.skip_left());
        for seconds in [game_seconds, before + game_seconds] {
            checked_beats("a skip", seconds, clock.beats_per_second / clock.speed)?;
        }
        self.engine.begin_skip(clock.beats_in_game(game_seconds));
        // One of no length ends at once.
        self.engine.run(0);
        Ok(())
    }

    fn go_on_skipping(&mut self) {
        let began = Instant::now();
        let allowed = self.engine.pacer.budget.unwrap_or(SKIP_IN_A_TICK).mul_f64(SKIP_SHARE);
        self.engine.outbox.count_tick();
        loop {
            self.run_recorded(1);
            if self.engine.state.skip.is_none() || began.elapsed() >= allowed {
                return self.count_time_since(began);
            }
        }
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
        let message = format!(
            "{what} covers at most {} beats, but this is {beats:e}; split the time over \
                 several calls",
            limits::BEATS_AT_ONCE
        );
        Err(Error::new(ErrorKind::Limit, message))
    } else {
        Ok(beats)
    }
}
