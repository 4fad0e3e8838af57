//! A world: its making, its time and its events.

use std::time::Instant;

use pulp::Arch;

use super::check;
use super::input::Input;
use super::recording::{Entry, Recorder};
use crate::error::{Error, ErrorKind, Result};
use crate::handle::Lineage;
use crate::limits;
use crate::scenario::Scenario;
use crate::state::{Body, Detail, Event, EventKinds, Placements, State, Tally};
use crate::world::{Engine, Outbox, Pool};

/// A beat runs this much of a beat early, so that frame times that were rounded still add up.
const EARLY: f64 = 1.0 / 64.0;

/// How a world is set up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Decides all that is left to chance. Zero by default.
    pub seed: u64,
    /// Whether the scenario's `[[place]]`, `[[spawn]]` and the like are carried out. True by default.
    pub layout: bool,
    /// The body of the agents that the scenario spawns.
    pub body: Body,
    /// Their detail.
    pub detail: Detail,
    /// The kinds of event to queue. All by default.
    pub events: EventKinds,
    /// How many events can wait before later ones are lost. With zero, the default, the queue grows
    /// to hold all of them, for as long as the game goes on taking events.
    pub event_capacity: usize,
    /// Whether to use the processor's vector instructions. Results are the same either way.
    pub vectors: bool,
    /// How many threads decide, counting the one that ticks. One by default. Results are the same.
    pub threads: usize,
    /// Lets a load or a reload go ahead under a scenario that lacks most of what the world was made
    /// with, and so drops most of the world. False by default.
    pub any_scenario: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            layout: true,
            body: Body::Simulated,
            detail: Detail::Near,
            events: EventKinds::ALL,
            event_capacity: 0,
            vectors: true,
            threads: 1,
            any_scenario: false,
        }
    }
}

impl Options {
    /// The defaults, with this seed.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }

    pub(super) fn check(&self) -> Result<()> {
        check::within("the number of threads", self.threads, 1..=limits::THREADS)?;
        check::within("the event capacity", self.event_capacity, 0..=limits::EVENTS)
    }
}

/// Agents and objects living by one [`Scenario`].
pub struct World {
    pub(super) engine: Engine,
    /// Beats that are owed but not yet whole. No part of the state's hash.
    pub(super) owed: f64,
    pub(super) recorder: Option<Recorder>,
    /// The place of the agent that [`observe`](Self::observe) looks at next.
    pub(super) observed: usize,
    /// See [`Options::any_scenario`].
    pub(super) any_scenario: bool,
}

impl World {
    /// A world at time zero.
    pub fn new(scenario: &Scenario, options: &Options) -> Result<Self> {
        options.check()?;
        let state = State::empty(scenario.tables(), options.seed, Lineage::fresh());
        let mut world = Self::around(scenario, state, options)?;
        let mut edit = world.engine.edit();
        edit.draw_shared_numbers();
        edit.create_groups(scenario)?;
        edit.conform_groups();
        if options.layout {
            edit.complete_layout(Placements::default(), options.body, options.detail)?;
        }
        edit.start_story();
        world.engine.tell();
        Ok(world)
    }

    pub(super) fn around(scenario: &Scenario, state: State, options: &Options) -> Result<Self> {
        let outbox = Outbox::new(options.event_capacity, options.events);
        let instructions = if options.vectors { Arch::new() } else { Arch::Scalar };
        let mut engine = Engine::new(scenario.clone(), state, outbox, instructions);
        if options.threads > 1 {
            engine.workers = Some(Box::new(Pool::new(options.threads)?));
        }
        Ok(Self {
            engine,
            owed: 0.0,
            recorder: None,
            observed: 0,
            any_scenario: options.any_scenario,
        })
    }

    /// What the world lives by. Its ids are the ones that this world takes.
    pub fn scenario(&self) -> &Scenario {
        &self.engine.scenario
    }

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

    /// The same for the same inputs at the same beats, on any platform and at any frame rate.
    pub fn state_hash(&self) -> u64 {
        self.engine.state.hash()
    }

    /// Takes the oldest event that is waiting.
    pub fn take_event(&mut self) -> Option<Event> {
        self.engine.outbox.take()
    }

    /// Takes the waiting events, oldest first, for as long as the iterator is advanced.
    pub fn take_events(&mut self) -> impl ExactSizeIterator<Item = Event> {
        self.engine.outbox.take_all()
    }

    /// Sets the kinds of event to queue from now on.
    pub fn set_events(&mut self, kinds: EventKinds) {
        self.engine.outbox.wanted = kinds;
    }

    /// Starts, or starts again, counting how agents spend their time.
    pub fn start_tally(&mut self) {
        self.engine.edit().start_tally();
    }

    /// The counts since [`start_tally`](Self::start_tally), if that was called.
    pub fn tally(&self) -> Option<Tally> {
        Some(self.engine.state.tallier.as_ref()?.totals(self.engine.view()))
    }

    /// Closes every call that changed the world.
    #[inline]
    pub(super) fn took(&mut self, input: impl FnOnce() -> Input) {
        self.record(|| Entry::Call(input()));
    }

    /// As [`took`](Self::took), for calls whose arguments are too large to copy.
    #[inline]
    pub(super) fn record<'a>(&mut self, entry: impl FnOnce() -> Entry<'a>) {
        if let Some(recorder) = &mut self.recorder {
            recorder.note(&entry());
        }
        self.engine.tell();
    }
}

pub(super) fn checked_beats(what: &str, seconds: f64, beats_per_second: f64) -> Result<f64> {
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
