//! What agents did, and samples of the needs of a few. Ids change with a reload, so it keeps names.

use std::collections::{BTreeMap, HashMap, VecDeque};

use anyhow::Result;
use conatus::{
    AgentHandle, Event, EventKinds, Happening, Outcome, Phase, Reason, Target, World, ZoneId,
};
use indexmap::{IndexMap, IndexSet};

use super::orders;
use crate::event_text;
use crate::explain::Zone;

/// The first so many agents are sampled from the start, and others once they are selected.
const WATCHED_AT_FIRST: usize = 16;
const WATCHED: usize = 48;
const BEATS_BETWEEN_SAMPLES: u64 = 60;
const SAMPLES_EACH: usize = 10_000;
const ENTRIES_IN_ALL: usize = 500_000;
const ENTRIES_EACH: std::ops::RangeInclusive<usize> = 8..=2000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(u32);

pub struct Log {
    names: IndexSet<String>,
    entries: HashMap<AgentHandle, VecDeque<Entry>>,
    /// By beat. The agent that was looked at last comes last.
    samples: IndexMap<AgentHandle, BTreeMap<u64, Sample>>,
}

pub struct Entry {
    pub time: f64,
    pub what: Happened,
}

pub enum Happened {
    Chose(Name, Target),
    Started,
    Ended(Outcome, Option<Reason>),
    Other(String),
}

pub struct Sample {
    pub time: f64,
    /// The game seconds that it stands for: from the sample before, had that been taken.
    pub seconds: f64,
    pub doing: Name,
    pub place: Name,
    pub zone: Option<Name>,
    pub needs: Vec<NeedSample>,
    /// The best of each action.
    pub bids: Vec<(Name, f32)>,
}

pub struct NeedSample {
    pub need: Name,
    pub level: f32,
    pub motivation: f32,
    pub zone: Zone,
}

impl Log {
    pub fn kinds() -> EventKinds {
        EventKinds::CHOSEN
            | EventKinds::STARTED
            | EventKinds::ENDED
            | EventKinds::COMMAND_ENDED
            | event_text::kinds()
    }

    pub fn new(world: &World) -> Self {
        let samples = world.agents().take(WATCHED_AT_FIRST).map(|it| (it, BTreeMap::new()));
        Self { names: IndexSet::new(), entries: HashMap::new(), samples: samples.collect() }
    }

    pub fn watch(&mut self, agent: AgentHandle) {
        let samples = self.samples.shift_remove(&agent).unwrap_or_default();
        self.samples.insert(agent, samples);
        if self.samples.len() > WATCHED {
            self.samples.shift_remove_index(0);
        }
    }

    pub fn word(&self, name: Name) -> &str {
        &self.names[name.0 as usize]
    }

    /// Up to the world's present, oldest first.
    pub fn samples(
        &self,
        world: &World,
        agent: AgentHandle,
    ) -> impl DoubleEndedIterator<Item = &Sample> + use<'_> {
        let beat = world.beat();
        self.samples
            .get(&agent)
            .into_iter()
            .flat_map(move |by_beat| by_beat.range(..=beat))
            .map(|(_, sample)| sample)
    }

    /// Up to the world's present, oldest first.
    pub fn entries(
        &self,
        world: &World,
        agent: AgentHandle,
    ) -> impl Iterator<Item = &Entry> + use<'_> {
        let now = world.time();
        self.entries.get(&agent).into_iter().flatten().take_while(move |it| it.time <= now)
    }

    pub fn forget_after(&mut self, world: &World) {
        self.samples.values_mut().for_each(|it| drop(it.split_off(&(world.beat() + 1))));
        for entries in self.entries.values_mut() {
            entries.truncate(entries.partition_point(|it| it.time <= world.time()));
        }
    }

    pub fn note(&mut self, world: &World, event: &Event) {
        let action = event.action.and_then(|it| world.scenario().name_of(it).ok());
        let ending = orders::ending(world, event).map(|(_, words)| words);
        let words = ending.or_else(|| Some(event_text::describe(world, event)?.to_string()));
        let what = match (event.what, words) {
            (Happening::Chosen { .. }, _) => {
                Happened::Chose(self.name(action.unwrap_or_default()), event.target)
            }
            (Happening::Started, _) => Happened::Started,
            (Happening::Ended { outcome, reason }, _) => Happened::Ended(outcome, reason),
            (_, Some(words)) => Happened::Other(words),
            _ => return,
        };
        let room = ENTRIES_IN_ALL / (self.entries.len() + 1);
        let entries = self.entries.entry(event.agent).or_default();
        while entries.len() >= room.clamp(*ENTRIES_EACH.start(), *ENTRIES_EACH.end()) {
            entries.pop_front();
        }
        entries.push_back(Entry { time: event.time, what });
    }

    /// Call it after every beat.
    pub fn sample(&mut self, world: &World) -> Result<()> {
        let beat = world.beat();
        if !beat.is_multiple_of(BEATS_BETWEEN_SAMPLES) {
            return Ok(());
        }
        for at in 0..self.samples.len() {
            let agent = self.samples.keys()[at];
            if world.agent(agent).is_ok() && !self.samples[at].contains_key(&beat) {
                let sample = self.sample_of(world, agent)?;
                self.samples[at].insert(beat, sample);
                if self.samples[at].len() > SAMPLES_EACH {
                    self.samples[at].pop_first();
                }
            }
        }
        Ok(())
    }

    fn sample_of(&mut self, world: &World, agent: AgentHandle) -> Result<Sample> {
        let (scenario, here) = (world.scenario(), world.agent(agent)?.location);
        let (doing, place) = match world.intent(agent)? {
            None => ("nothing", String::new()),
            Some(intent) if intent.phase == Phase::Travel => ("walking", "on the way".into()),
            Some(intent) => {
                let target = Some(intent.target).filter(|it| !matches!(it, Target::Point(_)));
                let place = target.and_then(|it| world.describe(it).ok());
                (scenario.name_of(intent.action)?, place.unwrap_or_default())
            }
        };
        let zone = scenario.ids::<ZoneId>().find(|it| world.is_in_zone(here, *it) == Ok(true));
        let beat_seconds =
            scenario.parameter("clock.speed")? / scenario.parameter("clock.beats_per_second")?;
        let mut sample = Sample {
            time: world.time(),
            seconds: BEATS_BETWEEN_SAMPLES as f64 * beat_seconds,
            doing: self.name(doing),
            place: self.name(if place.is_empty() { "on the spot" } else { &place }),
            zone: zone.map(|id| scenario.name_of(id)).transpose()?.map(|name| self.name(name)),
            needs: Vec::new(),
            bids: Vec::new(),
        };
        for &id in world.needs(agent)? {
            let (need, info) = (self.name(scenario.name_of(id)?), world.need(agent, id)?);
            let (level, motivation, zone) = (info.level, info.motivation, Zone::of(info));
            sample.needs.push(NeedSample { need, level, motivation, zone });
        }
        for bid in world.explain(agent)?.bids {
            let action = self.name(scenario.name_of(bid.action)?);
            if sample.bids.iter().all(|it| it.0 != action) {
                sample.bids.push((action, bid.activation));
            }
        }
        Ok(sample)
    }

    fn name(&mut self, word: &str) -> Name {
        let known = self.names.get_index_of(word);
        Name(known.unwrap_or_else(|| self.names.insert_full(word.to_owned()).0) as u32)
    }
}
