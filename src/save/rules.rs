//! The sections that hold what a scenario's rules keep, and the trends by which numbers are stored.
//!
//! They are absent in format 1, and their records are frozen.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::container::{Reader, Tag, Writer};
use super::encode;
use super::format::{self, F64, Finite, Name, Ref};
use super::restorer::Restorer;
use super::translation::{Translation, word};
use crate::error::Result;
use crate::handle::{AgentHandle, Handle};
use crate::ids::{Id, NeedId, NumberId, ObjectKindId, PropertyId};
use crate::limits;
use crate::logic::{Kind, Term, Trend};
use crate::scenario::Tables;
use crate::state::{Detail, Gauge, PassingChanges, WorldRef, assign};
use crate::time::GameTime;

/// Whose each trend is, and its rate and bounds.
const TRENDS: Tag = *b"TRND";
/// A [`SavedKind`] and the number of the last that was made.
const MADE: Tag = *b"MADE";
/// When each change wears off, its [`SavedGauge`], its size, and all that the gauge's bounds have cut off.
const PASSING: Tag = *b"PASS";
/// An agent, a need, and whether it is full or only in danger.
const ALARMED: Tag = *b"ALRM";
/// The detail of the agents that effects spawn.
const USUAL_DETAIL: Tag = *b"UDET";

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Trending {
    /// With whether it is shared.
    Number(Name, bool),
    Property(Name, Name),
}

#[derive(Serialize, Deserialize)]
enum SavedKind {
    Object(Name),
    Agent(Name),
    Danger(Name),
}

#[derive(Serialize, Deserialize)]
enum SavedGauge {
    Shared(Name),
    Number(Ref, Name),
    Property(Ref, Name),
    Temperament(Ref, Name),
    Stay(format::Target),
}

type SavedChange = (F64, SavedGauge, [F64; 2]);

pub(super) fn write_rules(file: &mut Writer, WorldRef { tables, state, .. }: WorldRef<'_>) {
    write_trends(file, tables);
    let kind = |kind| match kind {
        Kind::Object(id) => SavedKind::Object(id.index()),
        Kind::Agent(id) => SavedKind::Agent(id.index()),
        Kind::Danger(id) => SavedKind::Danger(id.index()),
    };
    let rules = &state.rules;
    file.records(MADE, rules.made.iter().map(|&(made, number)| (kind(made), number)));
    file.records(PASSING, passing(&rules.passing, |_| true));
    file.records(
        ALARMED,
        rules.alarmed.iter().map(|(agent, need, is_full)| (agent.bits(), need.index(), is_full)),
    );
    file.records(USUAL_DETAIL, [state.usual_detail as u32]);
}

/// For an exported agent.
pub(super) fn export_numbers(file: &mut Writer, view: WorldRef<'_>, handle: AgentHandle) {
    write_trends(file, view.tables);
    let is_own = |gauge| matches!(gauge, Gauge::Number(agent, _) | Gauge::Temperament(agent, _) if agent == handle);
    file.records(PASSING, passing(&view.state.rules.passing, is_own));
}

fn write_trends(file: &mut Writer, tables: &Tables) {
    let numbers = tables
        .numbers
        .entries()
        .map(|(id, it)| (Trending::Number(id.index(), it.shared), it.trend));
    let properties = tables.objects.entries().flat_map(|(kind, terms)| {
        terms
            .trends
            .iter()
            .map(move |&(id, trend)| (Trending::Property(kind.index(), id.index()), trend))
    });
    let all = numbers.chain(properties).filter(|(_, trend)| *trend != Trend::NONE);
    file.records(
        TRENDS,
        all.map(|(whose, it)| (whose, [it.per_second, it.min, it.max].map(Finite))),
    );
}

fn passing(
    changes: &PassingChanges,
    is_wanted: impl Fn(Gauge) -> bool,
) -> impl Iterator<Item = SavedChange> {
    changes.iter().filter(move |it| is_wanted(it.1)).map(|(until, gauge, change)| {
        let saved = match gauge {
            Gauge::Shared(id) => SavedGauge::Shared(id.index()),
            Gauge::Number(agent, id) => SavedGauge::Number(agent.bits(), id.index()),
            Gauge::Property(object, id) => SavedGauge::Property(object.bits(), id.index()),
            Gauge::Temperament(agent, id) => SavedGauge::Temperament(agent.bits(), id.index()),
            Gauge::Stay(thing) => SavedGauge::Stay(encode::target(thing.target())),
        };
        (Finite(until), saved, [change, changes.cut_off(gauge)].map(Finite))
    })
}

impl SavedGauge {
    fn restored(
        self,
        names: &Translation<'_>,
        tables: &Tables,
        agent: impl Fn(Ref) -> AgentHandle,
    ) -> Option<Gauge> {
        let number =
            |id, shared| names.id(id).filter(|id: &NumberId| tables.numbers[*id].shared == shared);
        Some(match self {
            Self::Shared(id) => Gauge::Shared(number(id, true)?),
            Self::Number(own, id) => Gauge::Number(agent(own), number(id, false)?),
            Self::Property(object, id) => Gauge::Property(names.handle(object), names.id(id)?),
            Self::Temperament(own, id) => Gauge::Temperament(agent(own), names.id(id)?),
            Self::Stay(thing) => Gauge::Stay(Term::of(names.target(thing)?)),
        })
    }
}

#[derive(Default)]
struct Trends {
    numbers: FxHashMap<NumberId, Trend>,
    properties: FxHashMap<(ObjectKindId, PropertyId), Trend>,
}

impl Trends {
    fn of_number(&self, id: NumberId) -> Trend {
        self.numbers.get(&id).copied().unwrap_or(Trend::NONE)
    }
}

impl<'a> Restorer<'a> {
    fn saved_trends(&self, file: &Reader<'a>) -> Result<Trends> {
        let (names, mut trends) = (self.names, Trends::default());
        file.each(TRENDS, |(whose, parts): (Trending, [F64; 3])| {
            let [per_second, min, max] =
                parts.map(|it| it.0.clamp(-limits::AMOUNT, limits::AMOUNT));
            let trend = Trend { per_second, min, max: max.max(min) };
            match whose {
                Trending::Number(id, shared) => {
                    let id = names
                        .id(id)
                        .filter(|id: &NumberId| self.edit.tables.numbers[*id].shared == shared);
                    trends.numbers.extend(id.zip(Some(trend)));
                }
                Trending::Property(kind, id) => {
                    trends.properties.extend(names.id(kind).zip(names.id(id)).zip(Some(trend)));
                }
            }
            Ok(())
        })?;
        Ok(trends)
    }

    pub fn trends(&mut self, file: &Reader<'a>) -> Result<()> {
        let old = self.saved_trends(file)?;
        let of_property =
            |kind, id| old.properties.get(&(kind, id)).copied().unwrap_or(Trend::NONE);
        self.edit.follow_new_trends(|id| old.of_number(id), of_property);
        Ok(())
    }

    pub fn rules(&mut self, file: &Reader<'a>, detail: Detail) -> Result<()> {
        let (names, tables, state) = (self.names, self.edit.tables, &mut *self.edit.state);
        let saved_detail =
            file.all(USUAL_DETAIL)?.pop().map(|code| word(Detail::from_code, code)).transpose()?;
        state.usual_detail = saved_detail.unwrap_or(detail);
        file.each(MADE, |(kind, number): (SavedKind, u32)| {
            let kind = match kind {
                SavedKind::Object(id) => names.id(id).map(Kind::Object),
                SavedKind::Agent(id) => names.id(id).map(Kind::Agent),
                SavedKind::Danger(id) => names.id(id).map(Kind::Danger),
            };
            kind.inspect(|kind| assign(&mut state.rules.made, *kind, number));
            Ok(())
        })?;
        file.each(PASSING, |(until, gauge, change): SavedChange| {
            let gauge = gauge.restored(names, tables, |agent| names.handle(agent));
            gauge.inspect(|gauge| state.rules.passing.add(until.0, *gauge, change.map(|it| it.0)));
            Ok(())
        })?;
        file.each(ALARMED, |(agent, need, is_full): (Ref, Name, bool)| {
            let is_kept = |need: &NeedId| {
                tables.alarms.iter().any(|it| (it.need, it.is_for_full) == (*need, is_full))
            };
            let need = names.id(need).filter(is_kept);
            state.rules.alarmed.extend(need.map(|need| (names.handle(agent), need, is_full)));
            Ok(())
        })
    }

    /// Puts an imported agent's numbers on this world's clock. `then` is the time of its export.
    pub fn import_numbers(&mut self, handle: AgentHandle, file: &Reader<'a>, then: GameTime) {
        let (old, now) = (self.saved_trends(file).unwrap_or_default(), self.edit.state.clock.now);
        let extras = self.edit.state.agents[handle].extras.iter_mut();
        for (id, stored) in extras.flat_map(|extras| extras.numbers.iter_mut()) {
            *stored = self.edit.tables.numbers[*id]
                .trend
                .store(old.of_number(*id).read(*stored, then), now);
        }
        for (until, gauge, change) in file.all::<SavedChange>(PASSING).unwrap_or_default() {
            if let Some(gauge @ (Gauge::Number(..) | Gauge::Temperament(..))) =
                gauge.restored(self.names, self.edit.tables, |_| handle)
            {
                self.edit.take_back_later(gauge, change.map(|it| it.0), until.0 - then);
            }
        }
    }
}
