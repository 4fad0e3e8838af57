//! The section that holds what is true of the world, its timeline and its messages.

use serde::{Deserialize, Serialize};

use super::changes::ChangeKind;
use super::container::{Reader, Tag, Writer};
use super::encode;
use super::facts::{self, SavedFact};
use super::format::{self as saved, F32, F64, Finite, Name, Ref};
use super::restorer::Restorer;
use crate::error::Result;
use crate::handle::{AgentHandle, Handle};
use crate::ids::{EventId, Id};
use crate::limits;
use crate::logic::Fact;
use crate::scenario::Audience;
use crate::state::*;

/// One [`Record`], unless the world has none of this.
const WORLD_FACTS: Tag = *b"LORE";

/// Frozen, as those of [`format`](super::format) are.
#[derive(Serialize, Deserialize)]
struct Record {
    facts: Vec<SavedFact>,
    /// The scenario's `known`, so that a patch can pass on just what it changes.
    truths: Vec<SavedFact>,
    changed: u64,
    due: u64,
    played: Option<F64>,
    holding: Vec<Name>,
    spent: Vec<Name>,
    mail: Vec<SavedMessage>,
    orders_given: u64,
    complained: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct SavedMessage {
    due: F64,
    content: SavedContent,
    to: Option<SavedAudience>,
    from: Option<Ref>,
    origin: Option<saved::Location>,
    within: Option<F32>,
    facing: bool,
}

#[derive(Serialize, Deserialize)]
enum SavedContent {
    Event(Name),
    Fact(SavedFact),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum SavedAudience {
    World,
    Everyone,
    Agent(Ref),
    Area(Name),
    Named(Name),
}

pub(super) fn write_world_facts(file: &mut Writer, view: WorldRef<'_>) {
    let (state, messages) = (view.state, &view.state.messages);
    let names = |events: &[EventId]| events.iter().map(|event| event.index()).collect();
    let record = || Record {
        facts: state.facts.all().iter().map(|known| facts::fact(known.fact)).collect(),
        truths: view.truths().into_iter().map(facts::fact).collect(),
        changed: state.facts.changed(),
        due: messages.due,
        played: messages.played.map(Finite),
        holding: names(&messages.holding),
        spent: names(&messages.spent),
        mail: messages.mail.iter().map(saved_message).collect(),
        orders_given: state.orders_given,
        complained: state.full_reported,
    };
    let is_used = state.has_story() || !view.tables.story.truths.is_empty();
    file.records(WORLD_FACTS, is_used.then(record));
}

fn saved_message(&(due, message): &(f64, Message)) -> SavedMessage {
    SavedMessage {
        due: Finite(due),
        content: match message.content {
            Content::Event(event) => SavedContent::Event(event.index()),
            Content::Fact(fact) => SavedContent::Fact(facts::fact(fact)),
        },
        to: message.to.map(|audience| match audience {
            Audience::World => SavedAudience::World,
            Audience::Everyone => SavedAudience::Everyone,
            Audience::Agent(agent) => SavedAudience::Agent(agent.bits()),
            Audience::Area(area) => SavedAudience::Area(area.index()),
            Audience::Named(word) => SavedAudience::Named(word.index()),
        }),
        from: message.from.map(Handle::bits),
        origin: message.origin.map(encode::location),
        within: message.within.map(Finite),
        facing: message.facing,
    }
}

impl<'a> Restorer<'a> {
    /// Returns what the saved scenario said was true of a new world.
    pub fn world_facts(&mut self, file: &Reader<'a>) -> Result<Vec<Fact>> {
        let Some(record) = file.all::<Record>(WORLD_FACTS)?.pop() else { return Ok(Vec::new()) };
        let (names, nobody) = (self.names, AgentHandle::default());
        let events = |saved: &[Name]| saved.iter().filter_map(|event| names.id(*event)).collect();
        let facts = record.facts.iter().take(limits::FACTS);
        let facts = facts.filter_map(|fact| self.kept_fact(fact, nobody, "the fact"));
        let facts = WorldFacts::new(facts.map(Known::for_ever).collect(), record.changed);
        let mut messages = MessageQueue {
            due: record.due,
            played: record.played.map(|time| time.0),
            holding: events(&record.holding),
            spent: events(&record.spent),
            mail: Vec::new(),
        };
        for saved_message in record.mail.iter().take(limits::MESSAGES + 2 * limits::NAMES) {
            match self.message(saved_message) {
                Some(message) => messages.mail.push((saved_message.due.0, message)),
                None => self.changes.note(ChangeKind::Dropped, "a message on its way".into()),
            }
        }
        let state = &mut *self.edit.state;
        (state.facts, state.messages) = (facts, messages);
        (state.orders_given, state.full_reported) =
            (record.orders_given.min(1 << 62), record.complained);
        Ok(record.truths.iter().filter_map(|truth| self.fact(truth, nobody)).collect())
    }

    fn message(&self, saved_message: &SavedMessage) -> Option<Message> {
        let names = self.names;
        let audience = |address| match address {
            SavedAudience::World => Some(Audience::World),
            SavedAudience::Everyone => Some(Audience::Everyone),
            SavedAudience::Agent(agent) => Some(Audience::Agent(names.handle(agent))),
            SavedAudience::Area(area) => names.id(area).map(Audience::Area),
            SavedAudience::Named(word) => names.id(word).map(Audience::Named),
        };
        Some(Message {
            content: match &saved_message.content {
                SavedContent::Event(event) => Content::Event(names.id(*event)?),
                SavedContent::Fact(fact) => Content::Fact(self.fact(fact, AgentHandle::default())?),
            },
            to: saved_message.to.map_or(Some(None), |address| audience(address).map(Some))?,
            from: saved_message.from.map(|sender| names.handle(sender)),
            origin: saved_message
                .origin
                .map_or(Some(None), |origin| names.location(origin).map(Some))?,
            within: saved_message.within.map(|metres| metres.0),
            facing: saved_message.facing,
        })
    }

    /// Last of all, when effects can be carried out and words stand for what they name.
    pub fn resume_story(&mut self, old_truths: &[Fact]) {
        let (edit, nobody) = (&mut self.edit, AgentHandle::default());
        for handle in edit.state.agents.handles().collect::<Vec<_>>() {
            let agent = &edit.state.agents[handle];
            let (motive, thoughts) =
                (agent.activity.as_ref().map(|it| it.motive), agent.thoughts());
            if thoughts.pursued.is_some_and(|it| motive != Some(Motive::Plan(it.plan))) {
                edit.end_plan(Subjects::new(handle, Target::Nothing), Outcome::Interrupted);
            }
            edit.claim_fact(handle);
            if self.is_patch {
                edit.rethink(handle);
            }
        }
        if !self.is_patch {
            return;
        }
        let [old, new] = [old_truths, &edit.view().truths()]
            .map(|truths| truths.iter().copied().map(Known::for_ever).collect::<Facts>());
        for gone in old.all().iter().filter(|it| new.get(it.fact).is_none()) {
            edit.retract(nobody, gone.fact);
        }
        for added in new.all().iter().filter(|it| old.get(it.fact).is_none()) {
            edit.declare(nobody, added.fact);
        }
        edit.reschedule_events();
    }
}
