//! A world that can be wound back. The same inputs give the same world, so the past is run again.

use std::mem::replace;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use conatus::{Event, Oddity, Options, Replay, ReplayStatus, Scenario, World};

const KEYFRAMES: usize = 256;
const KEYFRAME_BYTES: usize = 256 << 20;
const FIRST_SPACING_BEATS: u64 = 600;

pub enum Rewindable {
    Live(Live),
    Recorded(Recorded),
}

impl Rewindable {
    pub fn world(&self) -> &World {
        match self {
            Self::Live(live) => &live.world,
            Self::Recorded(recorded) => recorded.replay.world(),
        }
    }

    /// The world at the furthest beat that has been lived, which alone watches for oddities.
    pub fn furthest(&self) -> &World {
        match self {
            Self::Live(live) => live.parked.as_ref().map_or(&live.world, |parked| &parked.0),
            Self::Recorded(recorded) => recorded.ahead.world(),
        }
    }

    /// Up to the furthest beat. By kind, then by time.
    pub fn oddities(&self) -> Vec<Oddity> {
        let mut all = self.furthest().oddities().unwrap_or_default();
        if let Self::Live(live) = self {
            all.extend_from_slice(&live.earlier_oddities);
            all.sort_by(|a, b| a.kind.cmp(&b.kind).then(a.first.total_cmp(&b.first)));
        }
        all
    }

    pub fn live(&mut self) -> Result<&mut Live> {
        match self {
            Self::Live(live) => Ok(live),
            Self::Recorded(_) => bail!("a recording cannot be changed"),
        }
    }

    pub fn first_beat(&self) -> u64 {
        match self {
            Self::Live(live) => live.keyframes[0].beat,
            Self::Recorded(recorded) => recorded.first_beat,
        }
    }

    /// The last beat that a recording is known to have.
    pub fn measured_to(&self) -> u64 {
        match self {
            Self::Live(_) => 0,
            Self::Recorded(recorded) => recorded.ahead.world().beat(),
        }
    }

    pub fn is_measuring(&self) -> bool {
        matches!(self, Self::Recorded(Recorded { is_measured: false, .. }))
    }

    /// Spends up to this long on finding where a recording ends. `note` is given each beat.
    pub fn measure_for(&mut self, slice: Duration, mut note: impl FnMut(&World, &[Event])) {
        let Self::Recorded(Recorded { ahead, is_measured, .. }) = self else { return };
        let began = Instant::now();
        while !*is_measured && began.elapsed() < slice {
            *is_measured = !matches!(ahead.advance(1), Ok(ReplayStatus::Playing));
            let events = Vec::from_iter(std::iter::from_fn(|| ahead.take_event()));
            note(ahead.world(), &events);
        }
    }

    /// Runs one beat. The end of a recording is an error, since it stops the world as one does.
    pub fn step(&mut self) -> Result<()> {
        match self {
            Self::Live(live) => live.step(),
            Self::Recorded(recorded) => recorded.step(),
        }
    }

    /// Goes to the best place from which to run on to `beat`.
    pub fn seek_near(&mut self, beat: u64) -> Result<()> {
        let now = self.world().beat();
        match self {
            Self::Live(live) => {
                let nearest = live.keyframes.partition_point(|it| it.beat <= beat).max(1) - 1;
                if live.unpark_by(beat) {
                    return Ok(());
                }
                if beat < now || live.keyframes[nearest].beat > now {
                    live.restore(nearest)?;
                }
            }
            Self::Recorded(it) if beat < now => it.replay = Replay::open(&it.bytes)?,
            Self::Recorded(_) => {}
        }
        Ok(())
    }

    pub fn take_event(&mut self) -> Option<Event> {
        match self {
            Self::Live(live) => live.world.take_event(),
            Self::Recorded(recorded) => recorded.replay.take_event(),
        }
    }
}

pub struct Recorded {
    bytes: Vec<u8>,
    replay: Replay,
    first_beat: u64,
    /// A recording does not say how long it is, so a second replay runs ahead to its end.
    ahead: Box<Replay>,
    is_measured: bool,
}

impl Recorded {
    pub fn open(bytes: Vec<u8>) -> Result<Self> {
        let replay = Replay::open(&bytes).context("cannot open the recording")?;
        let (first_beat, mut ahead) = (replay.world().beat(), Box::new(Replay::open(&bytes)?));
        ahead.watch_for_oddities();
        Ok(Self { bytes, replay, first_beat, ahead, is_measured: false })
    }

    fn step(&mut self) -> Result<()> {
        match self.replay.advance(1)? {
            ReplayStatus::Playing => Ok(()),
            ReplayStatus::Finished => bail!("The recording ends here."),
            ReplayStatus::Diverged { beat } => {
                bail!("The replay differs from the recording, first at beat {beat}.")
            }
        }
    }
}

pub struct Live {
    world: World,
    /// The world's scenario as the files had it, without the sliders' tuning.
    written: Scenario,
    /// The furthest world and its `written`, while the past is shown. A save holds no oddities.
    parked: Option<Box<(World, Scenario)>>,
    /// Those that were over by the time at which the past was changed.
    earlier_oddities: Vec<Oddity>,
    options: Options,
    /// In order of beat, and never empty.
    keyframes: Vec<Keyframe>,
    spacing: u64,
}

struct Keyframe {
    beat: u64,
    tuned: Scenario,
    written: Scenario,
    save: Vec<u8>,
    /// It holds an edit, so running on from the keyframe before would not reproduce it.
    is_edit: bool,
}

impl Live {
    pub fn new(scenario: &Scenario, options: Options) -> Result<Self> {
        let mut live = Self {
            world: World::new(scenario, &options)?,
            written: scenario.clone(),
            parked: None,
            earlier_oddities: Vec::new(),
            options,
            keyframes: Vec::new(),
            spacing: FIRST_SPACING_BEATS,
        };
        live.world.watch_for_oddities();
        live.add_keyframe(true)?;
        Ok(live)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world that a restart would begin with, before any slider is applied.
    pub fn new_world(&self, scenario: &Scenario) -> Result<World> {
        Ok(World::new(scenario, &self.options)?)
    }

    pub fn restart(&mut self, scenario: &Scenario) -> Result<()> {
        *self = Self::new(scenario, self.options.clone())?;
        Ok(())
    }

    /// Reloads the world if the files differ from its scenario, and lists what the reload changed.
    pub fn reload_if_changed(&mut self, written: &Scenario) -> Result<Option<Vec<String>>> {
        if written.content_hash() == self.written.content_hash() {
            return Ok(None);
        }
        let changes = self.world.reload(written)?;
        self.written = written.clone();
        self.replace_future()?;
        Ok(Some(changes.iter().map(ToString::to_string).collect()))
    }

    /// A change that takes effect replaces all that came after this beat.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        let outcome = change(&mut self.world)?;
        self.replace_future()?;
        Ok(outcome)
    }

    fn replace_future(&mut self) -> Result<()> {
        if let Some(parked) = self.parked.take() {
            self.earlier_oddities.extend(parked.0.oddities().into_iter().flatten());
            self.earlier_oddities.retain(|oddity| oddity.last <= self.world.time());
            self.world.watch_for_oddities();
        }
        self.add_keyframe(true)
    }

    /// Goes back to the furthest world, if this beat is no earlier than its.
    fn unpark_by(&mut self, beat: u64) -> bool {
        let Some(parked) = self.parked.take_if(|it| it.0.beat() <= beat) else { return false };
        (self.world, self.written) = *parked;
        true
    }

    fn step(&mut self) -> Result<()> {
        self.world.run_beats(1)?;
        let (beat, newest) = (self.world.beat(), self.keyframes[self.keyframes.len() - 1].beat);
        if self.unpark_by(beat) {
            return Ok(());
        }
        match self.keyframes.binary_search_by_key(&beat, |it| it.beat) {
            Ok(at) if self.keyframes[at].is_edit => self.restore(at),
            _ if beat >= newest + self.spacing => self.add_keyframe(false),
            _ => Ok(()),
        }
    }

    fn restore(&mut self, at: usize) -> Result<()> {
        let Keyframe { tuned, written, save, .. } = &self.keyframes[at];
        let (mut world, _) = World::load(tuned, save, &self.options)?;
        // The log already has these events.
        world.take_events().for_each(drop);
        let left = (replace(&mut self.world, world), replace(&mut self.written, written.clone()));
        self.parked.get_or_insert_with(|| Box::new(left));
        Ok(())
    }

    fn add_keyframe(&mut self, is_edit: bool) -> Result<()> {
        let (beat, save) = (self.world.beat(), self.world.save()?);
        let (tuned, written) = (self.world.scenario().clone(), self.written.clone());
        self.keyframes.retain(|it| it.beat < beat);
        self.keyframes.push(Keyframe { beat, tuned, written, save, is_edit });
        while self.is_too_long() {
            self.shorten();
        }
        Ok(())
    }

    fn is_too_long(&self) -> bool {
        let bytes: usize = self.keyframes.iter().map(|it| it.save.len()).sum();
        self.keyframes.len() > KEYFRAMES || self.keyframes.len() > 1 && bytes > KEYFRAME_BYTES
    }

    /// Thins the keyframes out or, where most are edits, forgets the oldest.
    fn shorten(&mut self) {
        let plain = self.keyframes[1..].iter().filter(|it| !it.is_edit).count();
        if 2 * plain > self.keyframes.len() {
            let mut keeps = [true, false].into_iter().cycle();
            self.keyframes.retain(|it| keeps.next() == Some(true) || it.is_edit);
            self.spacing *= 2;
        } else {
            self.keyframes.remove(0);
        }
    }
}
