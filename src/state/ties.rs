//! What an imported agent owns, knows, believes or wants that names a key not yet in this world.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Key;
use crate::handle::AgentHandle;
use crate::index::MultiMap;
use crate::limits;
use crate::logic::Fact;
use crate::time::GameTime;

/// A fact in which each blank with a key stands for whatever gets that key.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct KeyedFact {
    pub fact: Fact,
    pub keys: [Option<Key>; limits::BLANKS],
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum Tie {
    /// The agent owns the object.
    Owns(Key),
    /// The agent has seen or heard of the hidden object.
    Knows(Key),
    /// The agent believes the fact until this time.
    Believes(KeyedFact, GameTime),
    /// The agent wants the fact: as its main goal if the flag is set, or else as a subgoal.
    Wants(KeyedFact, bool),
}

/// Each tie is stored under one of the keys that it waits for.
#[derive(Default, Serialize)]
pub(crate) struct PendingTies {
    ties: BTreeMap<Key, Vec<(AgentHandle, Tie)>>,
    /// The keys that each agent's ties are filed under.
    #[serde(skip)]
    keys: MultiMap<AgentHandle, Key>,
}

impl PendingTies {
    pub fn is_empty(&self) -> bool {
        self.ties.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key, AgentHandle, Tie)> {
        self.ties.iter().flat_map(|(key, ties)| ties.iter().map(|&(agent, tie)| (*key, agent, tie)))
    }

    pub fn of(&self, agent: AgentHandle) -> impl Iterator<Item = Tie> {
        let filed = self.keys.get(agent).flat_map(|key| &self.ties[&key]);
        filed.filter(move |(own, _)| *own == agent).map(|(_, tie)| *tie)
    }

    pub fn add(&mut self, key: Key, agent: AgentHandle, tie: Tie) {
        self.ties.entry(key).or_default().push((agent, tie));
        self.keys.set(agent, key, true);
    }

    pub fn take(&mut self, key: Key) -> Vec<(AgentHandle, Tie)> {
        let ties = self.ties.remove(&key).unwrap_or_default();
        ties.iter().for_each(|(agent, _)| self.keys.set(*agent, key, false));
        ties
    }

    /// Removes and returns the agent's ties for which `chosen` is true.
    pub fn take_of(&mut self, agent: AgentHandle, chosen: impl Fn(&Tie) -> bool) -> Vec<Tie> {
        let mut taken = Vec::new();
        for key in self.keys.take(agent) {
            let ties = self.ties.entry(key).or_default();
            let own = ties.extract_if(.., |(own, tie)| *own == agent && chosen(tie));
            taken.extend(own.map(|(_, tie)| tie));
            self.keys.set(agent, key, ties.iter().any(|(own, _)| *own == agent));
            if ties.is_empty() {
                self.ties.remove(&key);
            }
        }
        taken
    }
}
