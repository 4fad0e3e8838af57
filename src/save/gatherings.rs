//! The sections that hold gatherings. They are absent in format 1, and their records are frozen.

use serde::{Deserialize, Serialize};

use super::changes::ChangeKind;
use super::container::{Reader, Tag, Writer, corrupted};
use super::encode;
use super::format::{self as saved, Code, F64, Finite, Name, Ref};
use super::restorer::{Restorer, push};
use super::translation::word;
use crate::error::Result;
use crate::handle::{AgentHandle, GatheringHandle, Handle};
use crate::ids::{Category, GatheringKindId, Id};
use crate::limits;
use crate::state::*;

/// When they are next due, and up to which time those that have a `time` have been started.
const SCHEDULE: Tag = *b"GDUE";
/// An entry with a [`Record`] for each index of the arena.
const GATHERINGS: Tag = *b"GATH";

const PROGRESS: [Progress; 4] =
    [Progress::New, Progress::Placing, Progress::Meeting, Progress::UnderWay];

#[derive(Serialize, Deserialize)]
struct Record {
    kind: Name,
    /// Each an agent, its part, whether it is done, whether it has come, and when it sets out.
    members: Vec<(Ref, Name, bool, bool, F64)>,
    stage: Name,
    /// Its position in [`PROGRESS`].
    progress: u8,
    site: SavedSite,
    sited_at: Name,
    given: saved::Target,
    starter: Option<Ref>,
    tie: Option<saved::Link>,
    named_parts: Vec<Name>,
    dropped: Vec<Ref>,
    appointed: F64,
    since: F64,
    /// None for never.
    deadline: Option<F64>,
    played: Option<F64>,
    failure: Option<Code>,
    is_called_off: bool,
    due: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum SavedSite {
    At(saved::Target),
    Zone(Name),
    Area(Name),
}

pub(super) fn write_gatherings(file: &mut Writer, view: WorldRef<'_>) {
    let gatherings = &view.state.gatherings;
    let schedule = (gatherings.due, gatherings.called_until.map(Finite));
    file.records(SCHEDULE, gatherings.were_ever_used().then_some(schedule));
    let history = gatherings.all.history();
    file.records(
        GATHERINGS,
        history.map(|(generation, it)| (generation, it.map(|it| record(view, it)))),
    );
}

fn record(view: WorldRef<'_>, gathering: &Gathering) -> Record {
    let terms = view.terms_of(gathering);
    let part = |at: u8| terms.parts[usize::from(at)].name.index();
    let stage = |at: u8| terms.stages[usize::from(at)].name.index();
    let member = |it: &Member| {
        (it.agent.bits(), part(it.part), it.is_done, it.has_come, Finite(it.sets_out))
    };
    let named = (0..terms.parts.len() as u8).filter(|at| gathering.named_parts >> at & 1 == 1);
    Record {
        kind: gathering.kind.index(),
        members: gathering.members.iter().map(member).collect(),
        stage: stage(gathering.stage),
        progress: PROGRESS.iter().position(|it| *it == gathering.progress).unwrap_or(0) as u8,
        site: match gathering.site {
            Site::At(target) => SavedSite::At(encode::target(target)),
            Site::Zone(zone) => SavedSite::Zone(zone.index()),
            Site::Area(area) => SavedSite::Area(area.index()),
        },
        sited_at: stage(gathering.sited_at),
        given: encode::target(gathering.given),
        starter: gathering.starter.map(Handle::bits),
        tie: gathering.tie.map(encode::link),
        named_parts: named.map(part).collect(),
        dropped: gathering.dropped.iter().map(|agent| agent.bits()).collect(),
        appointed: Finite(gathering.appointed),
        since: Finite(gathering.since),
        deadline: gathering.deadline.is_finite().then_some(Finite(gathering.deadline)),
        played: gathering.played.map(Finite),
        failure: gathering.failure.map(|reason| reason as Code),
        is_called_off: gathering.is_called_off,
        due: gathering.due,
    }
}

impl<'a> Restorer<'a> {
    /// Once the agents are there, with their lives.
    pub fn gatherings(&mut self, file: &Reader<'a>) -> Result<()> {
        if let Some((due, called_until)) = file.all::<(u64, Option<F64>)>(SCHEDULE)?.pop() {
            let state = &mut *self.edit.state;
            let is_sound = |time: &f64| (time - state.clock.now).abs() < crate::time::DAY * 2.0;
            state.gatherings.due = due;
            state.gatherings.called_until = called_until.map(|time| time.0).filter(is_sound);
        }
        file.each(GATHERINGS, |(generation, record): saved::Entry<Record>| {
            let index = self.edit.state.gatherings.all.extent();
            let handle = self.names.lineage_at::<GatheringHandle>(index).handle(index, generation);
            let gathering = record.as_ref().map(|it| self.gathering(it)).transpose()?.flatten();
            let is_kept =
                push(self.names, &mut self.edit.state.gatherings.all, generation, gathering)?
                    .is_some();
            record.inspect(|record| self.members(handle, record, is_kept));
            Ok(())
        })?;
        if self.is_patch {
            self.edit.reschedule_gatherings();
        }
        Ok(())
    }

    /// Without its members. None if a patch has removed its kind or its stage.
    fn gathering(&self, record: &Record) -> Result<Option<Gathering>> {
        let names = self.names;
        let progress = PROGRESS.get(usize::from(record.progress));
        let progress =
            *progress.ok_or_else(|| corrupted("a gathering's progress is impossible"))?;
        let failure = record.failure.map(|code| word(Reason::from_code, code)).transpose()?;
        let restored = || {
            let kind: GatheringKindId = names.id(record.kind)?;
            let stages = &self.edit.tables.gatherings[kind].stages;
            let position = |name| stages.iter().position(|it| Some(it.name) == names.id(name));
            let stage = position(record.stage)? as u8;
            let site = match record.site {
                SavedSite::At(target) => names.target(target).map(Site::At),
                SavedSite::Zone(zone) => names.id(zone).map(Site::Zone),
                SavedSite::Area(area) => names.id(area).map(Site::Area),
            };
            let named = record.named_parts.iter().filter_map(|name| self.part(kind, *name));
            Some(Gathering {
                stage,
                progress,
                site: site.unwrap_or(Site::NONE),
                sited_at: position(record.sited_at).map_or(stage, |at| at as u8),
                starter: record.starter.map(|agent| names.handle(agent)),
                tie: record.tie.and_then(|tie| names.link(tie)),
                named_parts: named.fold(0, |bits, part| bits | 1 << part),
                dropped: record.dropped.iter().map(|agent| names.handle(*agent)).collect(),
                since: record.since.0,
                deadline: record.deadline.map_or(f64::INFINITY, |time| time.0),
                played: record.played.map(|seconds| seconds.0),
                failure,
                is_called_off: record.is_called_off,
                due: record.due,
                ..Gathering::new(
                    kind,
                    names.target(record.given).unwrap_or_default(),
                    record.appointed.0,
                )
            })
        };
        Ok(restored())
    }

    fn part(&self, kind: GatheringKindId, name: Name) -> Option<u8> {
        let mut parts = self.edit.tables.gatherings[kind].parts.iter();
        parts.position(|part| Some(part.name) == self.names.id(name)).map(|at| at as u8)
    }

    /// Gives the members their parts back, and tells of all that a patch has ended.
    fn members(&mut self, gathering: GatheringHandle, record: &Record, is_kept: bool) {
        let (names, kind) = (self.names, self.names.id_or_unknown(record.kind));
        for &(agent, name, is_done, has_come, Finite(sets_out)) in
            record.members.iter().take(limits::MEMBERS)
        {
            let agent: AgentHandle = names.handle(agent);
            let is_free =
                self.edit.state.agents.get(agent).is_some_and(|it| it.life().gathering.is_none());
            if let Some(part) = (is_kept && is_free).then(|| self.part(kind, name)).flatten() {
                self.edit.state.agents[agent].life_mut().gathering = Some(gathering);
                let members = &mut self.edit.state.gatherings.all[gathering].members;
                let at = members.partition_point(|member| member.part <= part);
                members.insert(at, Member { agent, part, is_done, has_come, sets_out });
            } else {
                let what = Happening::Part {
                    gathering,
                    kind,
                    part: names.id_or_unknown(name),
                    joined: false,
                };
                self.edit.announce(agent, None, Target::Nothing, what);
            }
        }
        if is_kept {
            let site = self.edit.state.gatherings.all[gathering].site;
            if let Some(object) = site.target().object() {
                self.edit.state.gatherings.holders.set(object, gathering, true);
            }
            return;
        }
        let (outcome, reason) = (Outcome::Interrupted, Some(Reason::ContentChanged));
        let what = Happening::GatheringEnded { gathering, kind, outcome, reason };
        self.edit.announce(AgentHandle::default(), None, Target::Nothing, what);
        let name = names.saved_name(Category::GatheringKind, record.kind);
        self.changes.note(ChangeKind::Dropped, format!("a `{name}` that was under way"));
    }
}
