//! The sections that hold each agent's contacts, memories and diary. They are absent in format 1, and
//! their records are frozen.

use serde::{Deserialize, Serialize};

use super::container::{Reader, Tag, Writer, corrupted};
use super::encode;
use super::facts::{self, SavedFact, SavedTerm};
use super::format::{self as saved, Code, F32, F64, Finite, Name, Ref};
use super::restorer::Restorer;
use super::translation::word;
use crate::error::Result;
use crate::handle::{AgentHandle, Handle};
use crate::ids::Id;
use crate::limits;
use crate::logic::{Fact, Term};
use crate::state::*;

/// In a save, a record for each agent that has any. In an exported agent, its memories.
const RECALL: Tag = *b"RCLL";
const CARRIED: Tag = *b"MEMS";

const STANCES: [Stance; 3] = [Stance::Believed, Stance::Doubted, Stance::Lie];

/// Whom, the level, the awareness, the place, the time, and when it was last seen and sensed.
type SavedContact = (Ref, F32, Code, saved::Location, F64, Option<u64>, u64);
/// The action, its target, the place, and from when to when.
type SavedStay = (Name, SavedTerm, saved::Location, F64, Option<F64>);
type Record = (Ref, Vec<SavedContact>, Vec<SavedMemory>, Vec<SavedStay>);

#[derive(Serialize, Deserialize)]
struct SavedMemory {
    fact: SavedFact,
    origin: u64,
    time: F64,
    place: saved::Location,
    sure: F32,
    source: Option<SavedTerm>,
    /// Its position in [`STANCES`].
    stance: u8,
    /// None for never.
    until: Option<F64>,
}

/// Its times count from `epoch`.
fn memory(
    it: &Memory,
    epoch: f64,
    fact: impl Fn(Fact) -> SavedFact,
    term: impl Fn(Term) -> SavedTerm,
) -> SavedMemory {
    SavedMemory {
        fact: fact(it.fact),
        origin: it.origin,
        time: Finite(it.time - epoch),
        place: encode::location(it.place),
        sure: Finite(it.sure),
        source: it.source.map(|source| term(source.into())),
        stance: STANCES.iter().position(|stance| *stance == it.stance).unwrap_or(0) as u8,
        until: it.until.is_finite().then_some(Finite(it.until - epoch)),
    }
}

pub(super) fn write_recall(file: &mut Writer, state: &State) {
    let contact = |it: &Contact| {
        let place = encode::location(it.place);
        (
            it.who.bits(),
            Finite(it.level),
            it.awareness as Code,
            place,
            Finite(it.time),
            it.seen,
            it.sensed,
        )
    };
    let stay = |it: &Stay| {
        (
            it.action.index(),
            facts::term(it.target),
            encode::location(it.place),
            Finite(it.from),
            it.to.map(Finite),
        )
    };
    let agents = state.agents.iter().filter(|(_, agent)| !Recall::is_none(&agent.extras().recall));
    let record = |(handle, agent): (AgentHandle, &Agent)| -> Record {
        let Recall { contacts, memories, diary } = agent.recall();
        let memories = memories.iter().map(|it| memory(it, 0.0, facts::fact, facts::term));
        (
            handle.bits(),
            contacts.iter().map(contact).collect(),
            memories.collect(),
            diary.iter().map(stay).collect(),
        )
    };
    file.records(RECALL, agents.map(record));
}

pub(super) fn export_memories(file: &mut Writer, view: WorldRef<'_>, agent: AgentHandle) {
    let (fact, term) =
        (|it| facts::portable(view, agent, it), |it| facts::portable_term(view, agent, it));
    let kept = view.state.agents[agent].recall().memories.iter().filter(|it| view.now() < it.until);
    file.records(CARRIED, kept.map(|it| memory(it, view.now(), fact, term)));
}

impl<'a> Restorer<'a> {
    pub fn recall(&mut self, file: &Reader<'a>) -> Result<()> {
        file.each(RECALL, |(agent, contacts, memories, diary): Record| {
            let (names, handle): (_, AgentHandle) = (self.names, self.names.handle(agent));
            if contacts.len() > limits::CONTACTS
                || memories.len() > limits::MEMORIES
                || diary.len() > limits::STAYS
            {
                return Err(corrupted("an agent remembers too much"));
            }
            let mut recall = Recall::NONE;
            for (who, level, awareness, place, Finite(time), seen, sensed) in contacts {
                let (who, awareness) = (names.handle(who), word(Awareness::from_code, awareness)?);
                let level = level.0.clamp(0.0, 1.0);
                let contact = |place| Contact { who, level, awareness, place, time, seen, sensed };
                recall.contacts.extend(names.location(place).map(contact));
            }
            recall.memories.extend(memories.iter().filter_map(|it| self.memory(it, handle, 0.0)));
            recall.diary.extend(diary.into_iter().filter_map(
                |(action, target, place, from, to)| {
                    let (action, place) = (names.id(action)?, names.location(place)?);
                    Some(Stay {
                        action,
                        target: self.term(target, handle),
                        place,
                        from: from.0,
                        to: to.map(|it| it.0),
                    })
                },
            ));
            let is_alert = recall
                .contacts
                .iter()
                .any(|it| it.level > 0.0 || it.awareness != Awareness::Unaware);
            if let Some(agent) = self.edit.state.agents.get_mut(handle) {
                let has_lost_action = !agent.is_at_it() && agent.activity.is_none();
                *agent.recall_mut() = recall;
                self.edit.state.senses.alert.extend(is_alert.then_some(handle));
                has_lost_action.then(|| self.edit.end_stay(handle));
            }
            Ok(())
        })
    }

    /// Those about things that this world has. Each counts as a happening of its own here.
    pub fn import_memories(&mut self, agent: AgentHandle, file: &Reader<'a>) {
        for record in
            file.all::<SavedMemory>(CARRIED).unwrap_or_default().iter().take(limits::MEMORIES)
        {
            match self.memory(record, agent, self.edit.state.clock.now) {
                Some(memory) => {
                    let origin = self.edit.new_origin();
                    self.edit.keep(agent, Memory { origin, ..memory });
                }
                None => self.note_dropped_fact(&record.fact, "the time and place of a memory"),
            }
        }
    }

    fn memory(&self, record: &SavedMemory, own: AgentHandle, epoch: f64) -> Option<Memory> {
        // A teller who is not in this world is still somebody else.
        let source = record.source.map(|it| match self.term(it, own).target() {
            Target::Agent(agent) => agent,
            _ => AgentHandle::default(),
        });
        Some(Memory {
            fact: self.fact(&record.fact, own)?,
            origin: record.origin.min(1 << 62),
            time: epoch + record.time.0,
            place: self.names.location(record.place).unwrap_or_default(),
            sure: record.sure.0.clamp(0.0, 1.0),
            source,
            stance: *STANCES.get(usize::from(record.stance))?,
            until: record.until.map_or(f64::INFINITY, |it| epoch + it.0),
        })
    }
}
