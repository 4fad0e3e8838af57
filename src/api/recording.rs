//! Records a save and every input after it, and plays them again.

use serde::{Deserialize, Serialize};

use super::input::Input;
use super::recorder::Recorder;
use super::{Options, World, check};
use crate::codec;
use crate::error::{Error, ErrorKind, Result};
use crate::geometry::Location;
use crate::handle::Lineage;
use crate::limits;
use crate::save;
use crate::save::container::{FileKind, Reader, Tag, Writer, corrupted};
use crate::scenario::{Scenario, Source};
use crate::state::{Event, EventKinds};
use crate::world::{Engine, Slice};

/// The name and text of each of the scenario's files.
const SOURCES: Tag = *b"SRCS";
/// One [`ENGINE_VERSION`].
const ENGINE: Tag = *b"ENGN";
/// A whole save.
const START: Tag = *b"SAVE";
/// An [`Entry`] for each thing that happened.
const LOG: Tag = *b"LOG ";

/// Variants are stored by index, so add new ones only at the end.
#[derive(Serialize, Deserialize)]
pub(super) enum Entry<'a> {
    Beats(u64),
    Hash(u64),
    Call(Input),
    Reload(#[serde(borrow)] Vec<(&'a str, &'a str)>),
    Import(&'a [u8], Location),
    /// Who was served in the next beat, for which time was short.
    Slices(Vec<Slice>),
}

/// The release, and a hash of the source, which tells builds between releases apart.
const ENGINE_VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("CONATUS_SOURCE_HASH"));

impl Recorder {
    /// Leaves room in the file for the scenario, and for the last entry, which may exceed this
    /// limit.
    fn is_full(&self) -> bool {
        self.start.len() + self.log.len() > limits::SAVE_BYTES - 4 * limits::SCENARIO_BYTES
    }

    pub fn note(&mut self, entry: &Entry<'_>) {
        if !self.is_full() {
            codec::put(&mut self.log, entry);
        }
    }

    pub fn run(&mut self, engine: &mut Engine, mut beats: u64) {
        while beats > 0 {
            let until_hash = self.hash_every - engine.state.clock.beat % self.hash_every;
            let stretch = until_hash.min(beats);
            engine.run(stretch);
            if !engine.pacer.served.is_empty() {
                self.note(&Entry::Slices(std::mem::take(&mut engine.pacer.served)));
            }
            self.note(&Entry::Beats(stretch));
            if stretch == until_hash && !self.is_full() {
                self.note(&Entry::Hash(engine.state.hash()));
            }
            beats -= stretch;
        }
    }
}

impl World {
    /// Records the call and delivers its events. Every call that changes the world ends with this.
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

    /// Starts to record, from a save of this moment. An earlier recording is dropped.
    ///
    /// The state is hashed every `hash_every` beats. With 1, a replay can name the very beat at
    /// which it goes astray; a large world is hashed less often, since that reads all of it.
    pub fn start_recording(&mut self, hash_every: u64) -> Result<()> {
        check::within("the beats between hashes", hash_every, 1..=u64::MAX)?;
        // A save does not keep the order in which late agents wait.
        let next = self.beat() + 1;
        self.engine.state.agenda.recall_late(next);
        let scenario = self.scenario().clone();
        let start = save::capture(&scenario, &self.engine.state, self.owed, &Default::default())?;
        self.recorder = Some(Recorder { scenario, start, log: Vec::new(), hash_every });
        Ok(())
    }

    /// All that has been recorded so far, scenario included, for a [`Replay`]. Recording goes on.
    ///
    /// A recording takes no more once it nears [`limits::SAVE_BYTES`], and ends there.
    pub fn recording(&self) -> Result<Vec<u8>> {
        let recorder = self.recorder.as_ref().ok_or_else(|| {
            Error::invalid("the world is not being recorded; start recording first")
        })?;
        let mut file = Writer::new(FileKind::Recording, recorder.start.len() + recorder.log.len());
        file.records(
            SOURCES,
            recorder.scenario.sources().iter().map(|source| (&source.name, &source.text)),
        );
        file.records(ENGINE, [ENGINE_VERSION]);
        file.section(START, |bytes| bytes.extend(&recorder.start));
        file.section(LOG, |bytes| {
            bytes.extend(&recorder.log);
            if !recorder.is_full() {
                codec::put(bytes, &Entry::Hash(self.state_hash()));
            }
        });
        file.finish()
    }

    /// Stops recording, and drops what was recorded.
    pub fn stop_recording(&mut self) {
        self.recorder = None;
    }
}

/// How far a [`Replay`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayStatus {
    /// There is more to play.
    Playing,
    /// All was played, and every hash matched.
    Finished,
    /// The world is not as it was recorded. That is no fault if the recording is from
    /// [another version](Replay::other_version), and such a one is first played to its end.
    Diverged {
        /// The first beat whose hash differs, or at which a recorded call was refused.
        beat: u64,
    },
}

/// A recording, being played in a world of its own.
pub struct Replay {
    world: World,
    log: Vec<u8>,
    read: usize,
    /// The beats still to run from the last [`Entry::Beats`].
    beats_left: u64,
    status: ReplayStatus,
    other_version: Option<String>,
    /// The beat at which a recording from another version stopped matching.
    parted_at: Option<u64>,
}

impl Replay {
    /// Opens a recording at its start.
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let file = Reader::open(FileKind::Recording, bytes)?;
        let scenario = scenario_of(file.all(SOURCES)?)?;
        // Every recorded reload succeeded when it was made, so allow it whatever it drops.
        let options = Options { any_scenario: true, ..Options::default() };
        let (world, _) =
            World::load_into_lineage(&scenario, file.section(START)?, &options, Lineage::UNMARKED)?;
        Ok(Self {
            world,
            log: file.section(LOG)?.to_vec(),
            read: 0,
            beats_left: 0,
            status: ReplayStatus::Playing,
            other_version: Some(file.record(ENGINE)?).filter(|version| version != ENGINE_VERSION),
            parted_at: None,
        })
    }

    /// The version of the engine that made the recording, unless it is this one.
    pub fn other_version(&self) -> Option<&str> {
        self.other_version.as_deref()
    }

    /// The world, as far as it has been played.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// As [`World::watch_for_oddities`]. What is found is read from [`world`](Self::world).
    pub fn watch_for_oddities(&mut self) {
        self.world.watch_for_oddities();
    }

    /// As [`World::set_events`].
    pub fn set_events(&mut self, kinds: EventKinds) {
        self.world.set_events(kinds);
    }

    /// Takes the oldest of its events that is waiting.
    pub fn take_event(&mut self) -> Option<Event> {
        self.world.take_event()
    }

    /// Plays up to `beats` beats, with the calls that came before, between and right after them.
    pub fn advance(&mut self, mut beats: u64) -> Result<ReplayStatus> {
        while self.status == ReplayStatus::Playing {
            let stretch = self.beats_left.min(beats);
            self.world.run_beats(stretch)?;
            (self.beats_left, beats) = (self.beats_left - stretch, beats - stretch);
            if self.beats_left > 0 {
                break;
            }
            self.status = self.play_entry()?;
        }
        Ok(self.status)
    }

    fn play_entry(&mut self) -> Result<ReplayStatus> {
        let mut rest = &self.log[self.read..];
        if rest.is_empty() {
            let diverged = self.parted_at.map(|beat| ReplayStatus::Diverged { beat });
            return Ok(diverged.unwrap_or(ReplayStatus::Finished));
        }
        let entry = codec::take(&mut rest).map_err(corrupted)?;
        self.read = self.log.len() - rest.len();
        let is_faithful = match entry {
            Entry::Beats(beats) => {
                self.beats_left = beats;
                true
            }
            Entry::Slices(slices) => {
                self.world.engine.pacer.script = slices;
                true
            }
            Entry::Hash(hash) => self.parted_at.is_some() || hash == self.world.state_hash(),
            Entry::Call(input) => input.repeat(&mut self.world).is_ok(),
            Entry::Reload(sources) => self.world.reload(&scenario_of(sources)?).is_ok(),
            Entry::Import(bytes, location) => self.world.import_agent(bytes, location).is_ok(),
        };
        if !is_faithful {
            let beat = self.world.beat();
            if self.other_version.is_none() {
                return Ok(ReplayStatus::Diverged { beat });
            }
            self.parted_at.get_or_insert(beat);
        }
        Ok(ReplayStatus::Playing)
    }
}

fn scenario_of(sources: Vec<(&str, &str)>) -> Result<Scenario> {
    let sources: Vec<Source> =
        sources.into_iter().map(|(name, text)| Source::new(name, text)).collect();
    Scenario::load_recorded(&sources).map_err(|error| {
        Error::new(ErrorKind::BadSave, format!("the recording's scenario does not load: {error}"))
    })
}
