//! The sections that hold what an agent owns, knows, believes or wants of things that it names by key.
//!
//! An exported agent carries these relations. In a world, each is pending until something bears its key.

use serde::{Deserialize, Serialize};

use super::changes::ChangeKind;
use super::container::{Reader, Tag, Writer};
use super::encode;
use super::facts::{self, SavedFact, SavedTerm};
use super::format::{F64, Finite, Key, Ref};
use super::restorer::Restorer;
use super::translation::key;
use crate::error::Result;
use crate::handle::{AgentHandle, Handle};
use crate::logic::{Fact, Term};
use crate::scenario::Scenario;
use crate::state::{KeyedFact, Party, State, Tie, WorldRef};

/// In a save: the key that is awaited, the agent and a [`Record`], for each relation.
const PENDING: Tag = *b"PEND";
/// In an exported agent: a [`Record`] for each object that it owns, and each relation that was pending.
const CARRIED: Tag = *b"TIES";
/// In an exported agent: what each object is called that it owns, and that has no key.
const LEFT_BEHIND: Tag = *b"LEFT";
/// In an exported agent: how many it knows or trusts who have no key, up to 255.
const UNKNOWN_HERE: Tag = *b"LOST";

/// Frozen, as those of [`format`](super::format) are. Stored by position: add only at the end.
#[derive(Serialize, Deserialize)]
pub(super) enum Record {
    Owns(Key),
    Knows(Key),
    /// With when it is forgotten.
    Believes(SavedFact, Option<F64>),
    /// With whether it is the main goal.
    Wants(SavedFact, bool),
}

/// Its times count from `epoch`.
fn record(relation: Tie, epoch: f64, term: impl Fn(Term) -> SavedTerm) -> Record {
    let fact = |KeyedFact { fact, keys }| {
        let blanks =
            fact.terms.into_iter().zip(keys).take_while(|blank| *blank != (Term::NONE, None));
        let saved = blanks.map(|(own, key)| {
            key.map_or_else(|| term(own), |key| SavedTerm::ByKey(encode::key(key)))
        });
        (facts::fact(fact).0, saved.collect())
    };
    match relation {
        Tie::Owns(key) => Record::Owns(encode::key(key)),
        Tie::Knows(key) => Record::Knows(encode::key(key)),
        Tie::Believes(belief, until) => {
            Record::Believes(fact(belief), until.is_finite().then_some(Finite(until - epoch)))
        }
        Tie::Wants(goal, is_main) => Record::Wants(fact(goal), is_main),
    }
}

pub(super) fn write_pending(file: &mut Writer, state: &State) {
    let saved = |(key, agent, relation): (_, AgentHandle, _)| {
        (encode::key(key), agent.bits(), record(relation, 0.0, facts::term))
    };
    file.records(PENDING, state.pending_ties.iter().map(saved));
}

pub(super) fn export_keyed(
    file: &mut Writer,
    view: WorldRef<'_>,
    scenario: &Scenario,
    agent: AgentHandle,
) {
    let objects = view.state.objects.iter().map(|(_, object)| object);
    let owned = Vec::from_iter(objects.filter(|object| object.owner == Some(Party::Agent(agent))));
    let relations = owned.iter().filter_map(|object| object.key).map(Tie::Owns);
    let relations = relations.chain(view.state.pending_ties.of(agent));
    let portable = |term| facts::portable_term(view, agent, term);
    file.records(CARRIED, relations.map(|relation| record(relation, view.now(), portable)));
    let roots = view.roots(agent, &view.state.agents[agent]);
    let known = roots.acquaintances.iter().map(|known| known.who);
    let trusted = roots.regards.iter().map(|regard| regard.who);
    let trusted = trusted.filter(|who| known.clone().all(|known| known != *who));
    let keyless_count =
        known.clone().chain(trusted).filter(|who| view.follow(*who).is_some()).count();
    file.records(UNKNOWN_HERE, (keyless_count > 0).then_some(keyless_count.min(255) as u8));
    let keyless = owned.iter().filter(|object| object.key.is_none());
    file.records(
        LEFT_BEHIND,
        keyless.map(|object| match &*object.name {
            "" => scenario.name_of(object.kind).unwrap_or_default(),
            name => name,
        }),
    );
}

impl<'a> Restorer<'a> {
    pub fn pending_relations(&mut self, file: &Reader<'a>) -> Result<()> {
        file.each(PENDING, |(awaited, agent, record): (Key, Ref, Record)| {
            let agent = self.names.handle(agent);
            if let Some(relation) = self.relation(agent, &record, 0.0) {
                self.edit.state.pending_ties.add(key(awaited), agent, relation);
            }
            Ok(())
        })
    }

    /// What the agent owns, and what was pending where it came from.
    pub fn import_keyed(&mut self, agent: AgentHandle, file: &Reader<'a>, has_returned: bool) {
        for record in file.all(CARRIED).unwrap_or_default() {
            self.import_relation(agent, &record);
        }
        if has_returned {
            return;
        }
        for _ in 0..file.record::<u8>(UNKNOWN_HERE).unwrap_or_default() {
            let what = "the agent's feelings or trust toward an agent that has no key";
            self.changes.note(ChangeKind::Dropped, what.to_owned());
        }
        for name in file.all::<&str>(LEFT_BEHIND).unwrap_or_default() {
            let what = format!("the agent's ownership of `{name}`, which has no key");
            self.changes.note(ChangeKind::Dropped, what);
        }
    }

    /// For an agent that is being imported.
    pub fn import_relation(&mut self, agent: AgentHandle, record: &Record) {
        let Some(relation) = self.relation(agent, record, self.edit.state.clock.now) else {
            return;
        };
        self.edit.tie(agent, relation);
        let state = &self.edit.state;
        if let Tie::Owns(key) = relation
            && let Some(&Party::Object(object)) = state.keys.get(&key)
            && state.objects[object].owner != Some(agent.into())
        {
            let name = self.scenario.name_of(state.objects[object].kind).unwrap_or_default();
            let what = format!("the agent's ownership of a `{name}` that has another owner here");
            self.changes.note(ChangeKind::Dropped, what);
        }
    }

    /// None if the agent is gone, or the scenario has no place for the fact. The game hears of that.
    fn relation(&mut self, agent: AgentHandle, record: &Record, epoch: f64) -> Option<Tie> {
        let relation = match record {
            Record::Owns(saved) => Tie::Owns(key(*saved)),
            Record::Knows(saved) => Tie::Knows(key(*saved)),
            Record::Believes(saved, until) => {
                let Some(belief) = self.keyed_fact(saved, agent) else {
                    self.note_dropped_fact(saved, "a belief");
                    return None;
                };
                Tie::Believes(belief, until.map_or(f64::INFINITY, |until| epoch + until.0))
            }
            Record::Wants(saved, is_main) => {
                let goal = self.keyed_fact(saved, agent);
                let Some(goal) = goal.filter(|_| self.edit.state.agents.contains(agent)) else {
                    self.drop_goal(agent, saved);
                    return None;
                };
                Tie::Wants(goal, *is_main)
            }
        };
        self.edit.state.agents.contains(agent).then_some(relation)
    }

    fn keyed_fact(&self, (name, terms): &SavedFact, own: AgentHandle) -> Option<KeyedFact> {
        let mut keyed =
            KeyedFact { fact: Fact::new(self.names.id(*name)?, []), keys: Default::default() };
        for ((term, own_key), saved) in keyed.fact.terms.iter_mut().zip(&mut keyed.keys).zip(terms)
        {
            match *saved {
                SavedTerm::ByKey(saved) => *own_key = Some(key(saved)),
                _ => *term = Some(self.term(*saved, own)).filter(|term| *term != Term::NONE)?,
            }
        }
        (terms.len() == self.edit.tables.story.sentences[keyed.fact.id].blanks()).then_some(keyed)
    }
}
