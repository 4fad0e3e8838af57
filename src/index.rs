//! The containers that indexes are made of. Each is derived from the state, and so is neither saved
//! nor hashed.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::handle::{AgentHandle, Handle};
use crate::lists::{bytes_of, make_room};

/// A map from each key to a set of values, such as from a danger to those who know of it.
pub(crate) struct MultiMap<K, V>(BTreeSet<(K, Option<V>)>);

impl<K, V> Default for MultiMap<K, V> {
    fn default() -> Self {
        Self(BTreeSet::new())
    }
}

impl<K: Copy + Ord, V: Copy + Ord> MultiMap<K, V> {
    /// In rising order.
    pub fn get(&self, key: K) -> impl Iterator<Item = V> + Clone {
        // No pair is stored with `None`, which only marks where a key's values begin.
        let pairs = self.0.range((key, None)..).take_while(move |pair| pair.0 == key);
        pairs.filter_map(|pair| pair.1)
    }

    /// Adds the pair, or removes it.
    pub fn set(&mut self, key: K, value: V, is_present: bool) {
        if is_present {
            self.0.insert((key, Some(value)));
        } else {
            self.0.remove(&(key, Some(value)));
        }
    }

    /// Removes a key's values, and returns them.
    pub fn take(&mut self, key: K) -> Vec<V> {
        let values = Vec::from_iter(self.get(key));
        values.iter().for_each(|value| self.set(key, *value, false));
        values
    }
}

/// The greatest of some numbers that come and go. A number below zero counts as zero.
#[derive(Default)]
pub(crate) struct Maximum(BTreeMap<u32, usize>);

impl Maximum {
    /// The bits of floats that are not negative are in the same order as the floats.
    fn bits(number: f32) -> u32 {
        if number > 0.0 { number.to_bits() } else { 0 }
    }

    pub fn add(&mut self, number: f32) {
        *self.0.entry(Self::bits(number)).or_default() += 1;
    }

    pub fn remove(&mut self, number: f32) {
        let bits = Self::bits(number);
        debug_assert!(self.0.contains_key(&bits), "{number} was never added");
        match self.0.get_mut(&bits) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = self.0.remove(&bits),
        }
    }

    /// Zero if there are none.
    pub fn get(&self) -> f32 {
        self.0.last_key_value().map_or(0.0, |(bits, _)| f32::from_bits(*bits))
    }
}

/// For each of so many nodes, the lowest node that these edges join it to, by union-find.
pub(crate) fn components(nodes: usize, edges: impl Iterator<Item = [u32; 2]>) -> Vec<u32> {
    fn root(parents: &mut [u32], mut node: u32) -> u32 {
        while parents[node as usize] != node {
            parents[node as usize] = parents[parents[node as usize] as usize];
            node = parents[node as usize];
        }
        node
    }
    let mut parents = Vec::from_iter(0..nodes as u32);
    for ends in edges {
        let [one, other] = ends.map(|end| root(&mut parents, end));
        parents[one.max(other) as usize] = one.min(other);
    }
    (0..nodes as u32).map(|node| root(&mut parents, node)).collect()
}

const NOBODY: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry<K> {
    filed: Option<(K, AgentHandle)>,
    previous: u32,
    next: u32,
}

/// Files each agent under one key at most. The lists are linked through one array, so that an agent
/// changes its key in constant time and without allocating. Their order is arbitrary.
pub(crate) struct AgentLists<K> {
    heads: FxHashMap<K, u32>,
    /// By the agent's index.
    entries: Vec<Entry<K>>,
}

impl<K> Default for AgentLists<K> {
    fn default() -> Self {
        Self { heads: FxHashMap::default(), entries: Vec::new() }
    }
}

impl<K: Copy + Eq + Hash> AgentLists<K> {
    /// Files the agent under this key in place of its last or, with none, nowhere.
    #[inline]
    pub fn set(&mut self, agent: AgentHandle, key: Option<K>) {
        let filed = self.entries.get(agent.index()).and_then(|entry| entry.filed);
        debug_assert!(filed.is_none_or(|filed| filed.1 == agent), "a removed agent is still filed");
        if filed.map(|filed| filed.0) != key {
            filed.inspect(|filed| self.unlink(agent.index(), filed.0));
            key.inspect(|key| self.link(agent, *key));
        }
    }

    fn unlink(&mut self, index: usize, key: K) {
        let Entry { previous, next, .. } = self.entries[index];
        self.entries[index].filed = None;
        match self.entries.get_mut(previous as usize) {
            Some(previous) => previous.next = next,
            None if next == NOBODY => _ = self.heads.remove(&key),
            None => _ = self.heads.insert(key, next),
        }
        if let Some(next) = self.entries.get_mut(next as usize) {
            next.previous = previous;
        }
    }

    fn link(&mut self, agent: AgentHandle, key: K) {
        let index = agent.index();
        if let Some(missing) = (index + 1).checked_sub(self.entries.len()) {
            make_room(&mut self.entries, missing);
            self.entries.resize(index + 1, Entry { filed: None, previous: NOBODY, next: NOBODY });
        }
        let next = self.heads.insert(key, index as u32).unwrap_or(NOBODY);
        self.entries[index] = Entry { filed: Some((key, agent)), previous: NOBODY, next };
        if let Some(next) = self.entries.get_mut(next as usize) {
            next.previous = index as u32;
        }
    }

    pub fn get(&self, key: K) -> impl Iterator<Item = AgentHandle> {
        let entry = |index: u32| self.entries.get(index as usize);
        let first = self.heads.get(&key).and_then(|head| entry(*head));
        std::iter::successors(first, move |last| entry(last.next))
            .filter_map(|entry| Some(entry.filed?.1))
    }

    /// Those under which any agent is filed.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = K> {
        self.heads.keys().copied()
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.entries) + self.heads.capacity() * size_of::<(K, u32)>()
    }
}
