//! Playing, pausing and seeking.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use conatus::World;
use serde::{Deserialize, Serialize};

use super::axes::clock;
use super::log::Log;
use super::source_files::Finding;
use super::survey::Survey;
use super::{Lab, Messages, orders, pending};

/// The longest that the world runs before the page is heard again.
const SLICE: Duration = Duration::from_millis(15);
/// Time that the world could not keep up with is let go after this long.
const LONGEST_BACKLOG_SECONDS: f64 = 0.25;
const TOP_SPEED: f64 = 10_000.0;
const STEP_HOST_SECONDS: f64 = 0.25;

#[derive(Deserialize)]
#[serde(tag = "to", rename_all = "snake_case")]
pub enum Control {
    Play,
    Pause,
    Step,
    Speed {
        speed: f64,
    },
    Seek {
        beat: u64,
    },
    /// In game seconds since the world began.
    SeekTime {
        time: f64,
    },
    Restart,
}

pub struct Playback {
    is_playing: bool,
    speed: f64,
    /// The beat at which a seek or a step will stop.
    goal: Option<u64>,
    /// The last beat that has been lived.
    newest: u64,
    /// How many edits, reloads and restarts there have been.
    revision: u64,
    pending_beats: f64,
    last_advance: Instant,
}

impl Playback {
    pub fn new(world: &World) -> Self {
        let (newest, last_advance) = (world.beat(), Instant::now());
        Self {
            is_playing: true,
            speed: 1.0,
            goal: None,
            newest,
            revision: 0,
            pending_beats: 0.0,
            last_advance,
        }
    }

    pub fn is_behind(&self) -> bool {
        self.goal.is_some() || self.pending_beats >= 1.0
    }

    pub fn stop(&mut self) {
        (self.is_playing, self.goal, self.pending_beats) = (false, None, 0.0);
    }
}

#[derive(Serialize)]
pub struct Status<'a> {
    /// Changes whenever the outline does.
    scenario_hash: String,
    /// Changes whenever the world does without a beat being run.
    revision: u64,
    clock: String,
    first_beat: u64,
    beat: u64,
    newest_beat: u64,
    is_playing: bool,
    is_seeking: bool,
    speed: f64,
    agents: usize,
    is_recording: bool,
    can_write: bool,
    changes: Vec<pending::Row<'a>>,
    findings: &'a [Finding],
    messages: &'a Messages,
}

impl Lab {
    pub fn status(&self) -> Status<'_> {
        let (world, source_files) = (self.world(), self.source_files.as_ref());
        let Playback { is_playing, speed, goal, revision, .. } = self.playback;
        Status {
            scenario_hash: format!("{:x}", world.scenario().content_hash()),
            revision,
            clock: format!(
                "Day {}, {}, {}",
                world.day(),
                world.weekday(),
                clock(world.time_of_day())
            ),
            first_beat: self.rewindable.first_beat(),
            beat: world.beat(),
            newest_beat: self.last_beat(),
            is_playing,
            is_seeking: goal.is_some(),
            speed,
            agents: world.agents().count(),
            is_recording: source_files.is_none(),
            can_write: source_files.is_some_and(|it| it.has_files()),
            changes: self.pending.rows(world.beat()),
            findings: source_files.map_or(&[], |it| it.findings()),
            messages: &self.messages,
        }
    }

    /// The furthest that the time can be dragged.
    fn last_beat(&self) -> u64 {
        self.playback.newest.max(self.rewindable.measured_to())
    }

    pub fn control(&mut self, control: Control) -> Result<()> {
        match control {
            Control::Play => self.playback.is_playing = true,
            Control::Pause => self.playback.stop(),
            Control::Speed { speed } => {
                ensure!((0.0..=TOP_SPEED).contains(&speed), "a speed is from 0 to {TOP_SPEED}");
                self.playback.speed = speed;
            }
            Control::Step => {
                let beats = (STEP_HOST_SECONDS * self.beats_per_second()?).ceil() as u64;
                self.playback.stop();
                self.playback.goal = Some(self.world().beat() + beats);
            }
            Control::Seek { beat } => {
                let beat = beat.clamp(self.rewindable.first_beat(), self.last_beat());
                self.playback.stop();
                self.rewindable.seek_near(beat)?;
                self.playback.goal = Some(beat);
            }
            Control::SeekTime { time } => {
                let beat = self.survey.beats().at(time);
                ensure!(
                    beat >= self.rewindable.first_beat(),
                    "that moment has been forgotten: the lab keeps only the recent past"
                );
                self.control(Control::Seek { beat })?;
            }
            Control::Restart => self.restart()?,
        }
        self.messages.lines.clear();
        Ok(())
    }

    pub fn restart(&mut self) -> Result<()> {
        if self.source_files.is_none() {
            return self.control(Control::Seek { beat: 0 });
        }
        self.begin_again()?;
        self.log = Log::new(self.world());
        self.survey = Survey::new(self.world());
        self.orders_given.clear();
        self.discard_later_beats();
        Ok(())
    }

    /// Runs the beats that are due, as far as one slice allows.
    pub fn advance(&mut self) -> Result<()> {
        let (rate, now) = (self.beats_per_second()? * self.playback.speed, Instant::now());
        let passed = now - std::mem::replace(&mut self.playback.last_advance, now);
        if self.playback.is_playing {
            let pending = self.playback.pending_beats + passed.as_secs_f64() * rate;
            self.playback.pending_beats = pending.min((LONGEST_BACKLOG_SECONDS * rate).max(1.0));
        }
        while self.playback.is_behind() && now.elapsed() < SLICE {
            if self.playback.goal.is_some_and(|goal| goal <= self.world().beat()) {
                self.playback.goal = None;
            } else {
                self.playback.pending_beats = (self.playback.pending_beats - 1.0).max(0.0);
                self.step()?;
            }
        }
        self.rewindable.measure_for(SLICE, |world, events| self.survey.note(world, events));
        Ok(())
    }

    fn step(&mut self) -> Result<()> {
        let outcome = self.rewindable.step();
        self.drain_events(self.world().beat() > self.playback.newest);
        self.playback.newest = self.playback.newest.max(self.world().beat());
        self.log.sample(self.rewindable.world())?;
        outcome
    }

    /// After an edit, the beats that were run after this one are no longer its future.
    pub fn discard_later_beats(&mut self) {
        (self.playback.newest, self.playback.goal) = (self.world().beat(), None);
        self.playback.revision += 1;
        self.pending.set_aside_after(self.playback.newest);
        self.log.forget_after(self.rewindable.world());
        self.drain_events(true);
    }

    fn drain_events(&mut self, are_new: bool) {
        let events = Vec::from_iter(std::iter::from_fn(|| self.rewindable.take_event()));
        if !are_new {
            return;
        }
        let world = self.rewindable.world();
        // A recording is surveyed by the replay that runs ahead.
        if self.source_files.is_some() {
            self.survey.note(world, &events);
        }
        for event in &events {
            self.log.note(world, event);
            if let Some((id, words)) = orders::ending(world, event)
                && self.orders_given.contains(&id)
            {
                let who = world.describe(event.agent.into()).unwrap_or_default();
                self.messages.say(vec![format!("{who}'s {words}.")]);
            }
        }
    }

    fn beats_per_second(&self) -> Result<f64> {
        Ok(self.world().scenario().parameter("clock.beats_per_second")?)
    }
}
