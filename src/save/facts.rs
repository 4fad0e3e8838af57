//! Facts as saves hold them.

use serde::{Deserialize, Serialize};

use super::changes::ChangeKind;
use super::encode;
use super::format::{Key, Name, Ref};
use super::restorer::Restorer;
use super::translation::key;
use crate::handle::{AgentHandle, Handle};
use crate::ids::{Category, Id, WordId};
use crate::logic::{Fact, Term};
use crate::state::{Party, Target, WorldRef};

/// Frozen, as the records of [`format`](super::format) are.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum SavedTerm {
    None,
    Word(Name),
    Thing(Ref),
    /// In an exported agent: whatever bears this key, and the agent itself.
    ByKey(Key),
    Own,
}

/// A sentence, and a term for each of its blanks.
pub(super) type SavedFact = (Name, Vec<SavedTerm>);

pub(super) fn term(term: Term) -> SavedTerm {
    match term.word() {
        Some(word) => SavedTerm::Word(word.index()),
        None if term == Term::NONE => SavedTerm::None,
        None => SavedTerm::Thing(term.0),
    }
}

pub(super) fn fact(fact: Fact) -> SavedFact {
    (fact.id.index(), fact.terms.into_iter().take_while(|it| *it != Term::NONE).map(term).collect())
}

/// As another world can read it. What has no key cannot be spoken of there.
pub(super) fn portable_term(view: WorldRef<'_>, agent: AgentHandle, original: Term) -> SavedTerm {
    if original == agent.into() {
        return SavedTerm::Own;
    }
    let key = original.target().party().and_then(|party| view.key_of(party.into()));
    let word = original.word().map_or(SavedTerm::None, |_| term(original));
    key.map_or(word, |key| SavedTerm::ByKey(encode::key(key)))
}

pub(super) fn portable(view: WorldRef<'_>, agent: AgentHandle, fact: Fact) -> SavedFact {
    let terms = fact.terms.into_iter().take_while(|term| *term != Term::NONE);
    (fact.id.index(), terms.map(|term| portable_term(view, agent, term)).collect())
}

impl Restorer<'_> {
    /// [`Term::NONE`] for what the scenario or the world has no place for.
    pub fn term(&self, saved: SavedTerm, own: AgentHandle) -> Term {
        match saved {
            SavedTerm::None => Term::NONE,
            SavedTerm::Word(word) => {
                self.names.id::<WordId>(word).map_or(Term::NONE, |it| self.edit.view().term(it))
            }
            SavedTerm::Thing(it) => {
                Term::of(Term(self.names.handle::<AgentHandle>(it).bits()).target())
            }
            SavedTerm::ByKey(it) => Term::of(match self.edit.state.keys.get(&key(it)) {
                Some(&Party::Agent(agent)) => agent.into(),
                Some(&Party::Object(object)) => object.into(),
                _ => Target::Nothing,
            }),
            SavedTerm::Own => own.into(),
        }
    }

    pub fn fact(&self, (name, terms): &SavedFact, own: AgentHandle) -> Option<Fact> {
        let mut fact = Fact::new(self.names.id(*name)?, []);
        for (term, saved) in fact.terms.iter_mut().zip(terms) {
            *term = Some(self.term(*saved, own)).filter(|term| *term != Term::NONE)?;
        }
        (terms.len() == self.edit.tables.story.sentences[fact.id].blanks()).then_some(fact)
    }

    /// As much of a fact as is left. A sentence that is gone gets an id which names nothing.
    pub fn fact_for_event(&self, (name, terms): &SavedFact, own: AgentHandle) -> Fact {
        let term = |at: usize| terms.get(at).map_or(Term::NONE, |saved| self.term(*saved, own));
        Fact { id: self.names.id_or_unknown(*name), terms: std::array::from_fn(term) }
    }

    /// As [`fact`](Self::fact), and reports the loss of one that cannot be kept.
    pub fn kept_fact(&mut self, saved: &SavedFact, own: AgentHandle, what: &str) -> Option<Fact> {
        let fact = self.fact(saved, own);
        if fact.is_none() {
            self.note_dropped_fact(saved, what);
        }
        fact
    }

    pub fn note_dropped_fact(&mut self, (name, _): &SavedFact, what: &str) {
        let name = self.names.saved_name(Category::Fact, *name);
        self.changes.note(ChangeKind::Dropped, format!("{what} that `{name}`"));
    }
}
