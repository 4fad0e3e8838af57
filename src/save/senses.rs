//! The sections that hold what the world keeps for the senses, patrol paths, and actions that are on
//! the move. They are absent in format 1, and their records are frozen.

use serde::{Deserialize, Serialize};

use super::container::{Reader, Tag, Writer};
use super::encode;
use super::facts::{self, SavedFact};
use super::format::{self as saved, F32, F64, Finite, Name, Ref};
use super::restorer::Restorer;
use super::translation::point;
use crate::error::Result;
use crate::handle::{AgentHandle, Handle, ObjectHandle};
use crate::ids::{Id, LineId};
use crate::limits;
use crate::state::*;

const SENSES: Tag = *b"SENS";
/// An object, and its points.
const PATHS: Tag = *b"PATH";
const ROAMS: Tag = *b"ROAM";

/// The doer, the fact, its origin, the noise, and when it began, ends and is due.
type SavedDeed = (Ref, Option<SavedFact>, u64, F32, [u64; 3]);

#[derive(Serialize, Deserialize)]
struct SavedSenses {
    due: u64,
    deeds: Vec<SavedDeed>,
    origins: u64,
    trails: Vec<(Ref, saved::Location)>,
    is_hosted: bool,
    /// The two agents, the answer, and when it was asked and answered.
    sight_lines: Vec<([Ref; 2], F32, u64, u64)>,
    said: Vec<(Name, u32, u64)>,
}

#[derive(Serialize, Deserialize)]
struct SavedRoam {
    agent: Ref,
    has_started: bool,
    point: Option<saved::Location>,
    centre: saved::Location,
    legs: u32,
    first: u32,
    misses: u8,
    spent: F64,
    speed: F32,
    sample: (saved::Location, u64),
    target_speed: F32,
}

pub(super) fn write_senses(file: &mut Writer, state: &State) {
    let senses =
        Some(&state.senses).filter(|it| **it != Surveillance::NONE).map(|it| SavedSenses {
            due: it.due,
            deeds: (it.deeds.iter())
                .map(|it| {
                    (
                        it.doer.bits(),
                        it.fact.map(facts::fact),
                        it.origin,
                        Finite(it.noise),
                        [it.began, it.ends, it.due],
                    )
                })
                .collect(),
            origins: it.origins,
            trails: it
                .trails
                .iter()
                .map(|(agent, place)| (agent.bits(), encode::location(*place)))
                .collect(),
            is_hosted: it.is_hosted,
            sight_lines: (it.sight_lines.iter())
                .map(|(pair, it)| {
                    ([pair.0.bits(), pair.1.bits()], Finite(it.clear), it.asked, it.answered)
                })
                .collect(),
            said: it.said.iter().map(|(key, beat)| (key.0.index(), key.1, *beat)).collect(),
        });
    file.records(SENSES, senses);
    let points = |path: &Vec<_>| Vec::from_iter(path.iter().copied().map(encode::point));
    file.records(PATHS, state.paths.iter().map(|(object, path)| (object.bits(), points(path))));
    let roam = |agent: AgentHandle, it: &Roam| SavedRoam {
        agent: agent.bits(),
        has_started: it.has_started,
        point: it.point.map(encode::location),
        centre: encode::location(it.centre),
        legs: it.legs,
        first: it.first,
        misses: it.misses,
        spent: Finite(it.spent),
        speed: Finite(it.speed),
        sample: (encode::location(it.sample.0), it.sample.1),
        target_speed: Finite(it.target_speed),
    };
    file.records(
        ROAMS,
        state.agents.iter().filter_map(|(handle, it)| Some(roam(handle, it.roam()?))),
    );
}

impl<'a> Restorer<'a> {
    /// Once the agents have their actions back.
    pub fn senses(&mut self, file: &Reader<'a>) -> Result<()> {
        file.all::<SavedSenses>(SENSES)?.pop().inspect(|record| self.surveillance(record));
        let (names, state) = (self.names, &mut *self.edit.state);
        for (object, path) in file.all::<(Ref, Vec<saved::Point>)>(PATHS)? {
            let object: ObjectHandle = names.handle(object);
            if state.objects.contains(object) && !path.is_empty() {
                state
                    .paths
                    .insert(object, path.into_iter().take(limits::SEATS).map(point).collect());
            }
        }
        file.all::<SavedRoam>(ROAMS)?.iter().for_each(|record| self.roam(record));
        if self.is_patch {
            self.edit.reschedule_senses();
        }
        Ok(())
    }

    fn surveillance(&mut self, record: &SavedSenses) {
        let (names, state) = (self.names, &*self.edit.state);
        let living =
            |it: Ref| Some(names.handle(it)).filter(|it: &AgentHandle| state.agents.contains(*it));
        let deed = |(doer, fact, origin, noise, [began, ends, due]): &SavedDeed| {
            let (doer, noise) = (living(*doer)?, noise.0.clamp(0.0, limits::SENSE_METRES));
            let fact = fact.as_ref().and_then(|fact| self.fact(fact, doer));
            // A patch may have ended its action.
            let ends =
                if state.agents[doer].activity.is_none() && self.is_patch { 0 } else { *ends };
            Some(OpenDeed {
                doer,
                fact,
                origin: *origin,
                noise,
                began: *began,
                ends,
                due: (*due).max(1),
            })
        };
        let line = |&([agent, other], clear, asked, answered): &([Ref; 2], F32, u64, u64)| {
            let record = SightRecord { clear: clear.0.clamp(0.0, 1.0), asked, answered };
            Some(((living(agent)?, living(other)?), record))
        };
        let said = |&(line, text, beat): &(Name, u32, u64)| {
            Some(((names.id::<LineId>(line)?, text), beat))
        };
        self.edit.state.senses = Surveillance {
            due: record.due,
            deeds: record.deeds.iter().filter_map(deed).collect(),
            origins: record.origins.min(1 << 62),
            trails: record
                .trails
                .iter()
                .filter_map(|it| living(it.0).zip(names.location(it.1)))
                .collect(),
            is_hosted: record.is_hosted,
            sight_lines: record.sight_lines.iter().filter_map(line).collect(),
            said: record.said.iter().filter_map(said).collect(),
            alert: Default::default(),
        };
    }

    fn roam(&mut self, record: &SavedRoam) {
        let (names, agent) = (self.names, self.names.handle::<AgentHandle>(record.agent));
        let Some(agent) = self.edit.state.agents.get_mut(agent).filter(|it| it.activity.is_some())
        else {
            return;
        };
        let place = |it| names.location(it).unwrap_or(agent.motion.location);
        let speed = |it: F32| if it.0 > 1e-6 { it.0.min(limits::METRES) } else { 0.0 };
        let roam = Roam {
            has_started: record.has_started,
            point: record.point.map(place),
            centre: place(record.centre),
            legs: record.legs,
            first: record.first,
            misses: record.misses.min(u8::MAX - 1),
            spent: record.spent.0.max(0.0),
            speed: speed(record.speed),
            sample: (place(record.sample.0), record.sample.1),
            target_speed: speed(record.target_speed),
        };
        agent.dealings_mut().roam = Some(roam);
    }
}
