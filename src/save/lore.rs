//! The section that holds what is true of the world, its timeline and its messages.

use serde::{Deserialize, Serialize};

use super::capture;
use super::changes::ChangeKind;
use super::container::{Reader, Tag, Writer};
use super::format::{self as saved, F32, F64, Finite, Name, Ref};
use super::restore::Restorer;
use super::terms::{self, SavedFact};
use crate::error::Result;
use crate::handle::{AgentHandle, Handle};
use crate::ids::{EventId, Id};
use crate::limits;
use crate::logic::Fact;
use crate::scenario::Audience;
use crate::state::*;

/// One [`Record`], unless the world has none of this.
const LORE: Tag = *b"LORE";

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
    mail: Vec<Letter>,
    orders_given: u64,
    complained: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Letter {
    due: F64,
    content: Enclosure,
    to: Option<Address>,
    from: Option<Ref>,
    origin: Option<saved::Location>,
    within: Option<F32>,
    facing: bool,
}

#[derive(Serialize, Deserialize)]
enum Enclosure {
    Event(Name),
    Fact(SavedFact),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Address {
    World,
    Everyone,
    Agent(Ref),
    Area(Name),
    Named(Name),
}

pub(super) fn write_lore(file: &mut Writer, view: View<'_>) {
    let lore = &view.state.lore;
    let names = |events: &[EventId]| events.iter().map(|event| event.index()).collect();
    let record = || Record {
        facts: lore.facts.all().iter().map(|known| terms::fact(known.fact)).collect(),
        truths: view.truths().into_iter().map(terms::fact).collect(),
        changed: lore.changed,
        due: lore.due,
        played: lore.played.map(Finite),
        holding: names(&lore.holding),
        spent: names(&lore.spent),
        mail: lore.mail.iter().map(letter).collect(),
        orders_given: lore.orders_given,
        complained: lore.complained,
    };
    let is_used = *lore != Lore::NONE || !view.tables.story.truths.is_empty();
    file.records(LORE, is_used.then(record));
}

fn letter(&(due, message): &(f64, Message)) -> Letter {
    Letter {
        due: Finite(due),
        content: match message.content {
            Content::Event(event) => Enclosure::Event(event.index()),
            Content::Fact(fact) => Enclosure::Fact(terms::fact(fact)),
        },
        to: message.to.map(|audience| match audience {
            Audience::World => Address::World,
            Audience::Everyone => Address::Everyone,
            Audience::Agent(agent) => Address::Agent(agent.bits()),
            Audience::Area(area) => Address::Area(area.index()),
            Audience::Named(word) => Address::Named(word.index()),
        }),
        from: message.from.map(Handle::bits),
        origin: message.origin.map(capture::location),
        within: message.within.map(Finite),
        facing: message.facing,
    }
}

impl<'a> Restorer<'a> {
    /// Returns what the saved scenario said was true of a new world.
    pub fn lore(&mut self, file: &Reader<'a>) -> Result<Vec<Fact>> {
        let Some(record) = file.all::<Record>(LORE)?.pop() else { return Ok(Vec::new()) };
        let (names, nobody) = (self.names, AgentHandle::default());
        let events = |saved: &[Name]| saved.iter().filter_map(|event| names.id(*event)).collect();
        let facts = record.facts.iter().take(limits::FACTS);
        let facts = facts.filter_map(|fact| self.kept_fact(fact, nobody, "the fact"));
        let mut lore = Lore {
            facts: facts.map(Known::for_ever).collect(),
            changed: record.changed,
            due: record.due,
            played: record.played.map(|time| time.0),
            holding: events(&record.holding),
            spent: events(&record.spent),
            mail: Vec::new(),
            orders_given: record.orders_given.min(1 << 62),
            complained: record.complained,
        };
        for letter in record.mail.iter().take(limits::MESSAGES + 2 * limits::NAMES) {
            match self.message(letter) {
                Some(message) => lore.mail.push((letter.due.0, message)),
                None => self.changes.note(ChangeKind::Dropped, "a message on its way".into()),
            }
        }
        self.stage.state.lore = lore;
        Ok(record.truths.iter().filter_map(|truth| self.fact(truth, nobody)).collect())
    }

    fn message(&self, letter: &Letter) -> Option<Message> {
        let names = self.names;
        let audience = |address| match address {
            Address::World => Some(Audience::World),
            Address::Everyone => Some(Audience::Everyone),
            Address::Agent(agent) => Some(Audience::Agent(names.handle(agent))),
            Address::Area(area) => names.id(area).map(Audience::Area),
            Address::Named(word) => names.id(word).map(Audience::Named),
        };
        Some(Message {
            content: match &letter.content {
                Enclosure::Event(event) => Content::Event(names.id(*event)?),
                Enclosure::Fact(fact) => Content::Fact(self.fact(fact, AgentHandle::default())?),
            },
            to: letter.to.map_or(Some(None), |address| audience(address).map(Some))?,
            from: letter.from.map(|sender| names.handle(sender)),
            origin: letter.origin.map_or(Some(None), |origin| names.location(origin).map(Some))?,
            within: letter.within.map(|metres| metres.0),
            facing: letter.facing,
        })
    }

    /// Last of all, when effects can be carried out and words stand for what they name.
    pub fn resume_story(&mut self, old_truths: &[Fact]) {
        let (stage, nobody) = (&mut self.stage, AgentHandle::default());
        for handle in stage.state.agents.handles().collect::<Vec<_>>() {
            let agent = &stage.state.agents[handle];
            let (motive, thoughts) =
                (agent.activity.as_ref().map(|it| it.motive), agent.thoughts());
            if thoughts.pursued.is_some_and(|it| motive != Some(Motive::Plan(it.plan))) {
                stage.end_plan(Cast::new(handle, Target::Nothing), Outcome::Interrupted);
            }
            if self.is_patch {
                // The states that it was measured by may have changed.
                let trial = stage.state.agents[handle].thoughts().trial.as_ref();
                if let Some(afresh) = trial.map(|it| stage.trial(handle, it.adviser, it.advice)) {
                    stage.state.agents[handle].thoughts_mut().trial = Some(afresh);
                }
                stage.rouse(handle);
            }
        }
        if !self.is_patch {
            return;
        }
        let [old, new] = [old_truths, &stage.view().truths()]
            .map(|truths| truths.iter().copied().map(Known::for_ever).collect::<Facts>());
        for gone in old.all().iter().filter(|it| new.get(it.fact).is_none()) {
            stage.retract(nobody, gone.fact);
        }
        for added in new.all().iter().filter(|it| old.get(it.fact).is_none()) {
            stage.declare(nobody, added.fact);
        }
        let (lore, clock) = (&mut stage.state.lore, stage.state.clock);
        if !stage.tables.story.cues.is_empty() || !lore.mail.is_empty() {
            // An event that a patch puts in the past does not happen.
            let was_due = lore.due <= clock.beat + 1 && lore.played.is_some() || clock.beat == 0;
            lore.played = if was_due { lore.played } else { Some(clock.now) };
            lore.due = clock.beat + 1;
        }
    }
}
