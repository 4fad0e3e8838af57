//! Makes room in a full store of facts or beliefs.
//!
//! Facts about removed things are kept while there is room, since a story may still need them: who
//! killed whom. When the store is full they are evicted, starting with the sentence that has the
//! most such facts.

use std::cmp::Reverse;

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::logic::{Fact, Term, Topics};
use crate::state::*;

/// Up to this fraction (1/16) of a full store is evicted at once, or each new fact would cost a
/// scan.
const EVICTED_PART: usize = 16;

impl WorldRef<'_> {
    fn is_removed(self, term: Term) -> bool {
        term.target() != Target::Nothing && self.locate(term.target()).is_none()
    }

    pub fn speaks_of_removed(self, fact: Fact) -> bool {
        fact.terms.into_iter().any(|term| self.is_removed(term))
    }

    fn speaks_of_living(self, fact: Fact) -> bool {
        fact.terms.into_iter().any(|term| self.locate(term.target()).is_some())
    }

    /// The facts about removed things that a story is least likely to miss, sorted.
    fn spare_facts(self, store: &Facts) -> Vec<Fact> {
        let all = store.all().iter().map(|known| known.fact);
        let spare = Vec::from_iter(all.filter(|fact| self.speaks_of_removed(*fact)));
        let sentences = spare.chunk_by(|one, other| one.id == other.id);
        let commonest = sentences.min_by_key(|facts| Reverse(facts.len())).unwrap_or_default();
        let importance = |fact: &Fact| {
            let had_name = fact.terms.into_iter().any(|term| {
                self.state.departed.get(term).is_some_and(|thing| !thing.name.is_empty())
            });
            (had_name, self.speaks_of_living(*fact))
        };
        let least = commonest.iter().map(importance).min();
        let least_important = commonest.iter().filter(|fact| Some(importance(fact)) == least);
        least_important.copied().take(store.all().len().div_ceil(EVICTED_PART)).collect()
    }
}

impl WorldMut<'_> {
    /// Drops the world's spare facts or, with a `believer`, that agent's spare beliefs. Returns
    /// their topic, if any were dropped. The game gets an event if they named something that still
    /// exists.
    fn evict_spare(&mut self, believer: Option<AgentHandle>) -> Option<Topics> {
        let view = self.view();
        let store = believer
            .map_or(&*view.state.facts, |agent| &view.state.agents[agent].thoughts().beliefs);
        let spare = view.spare_facts(store);
        let first = *spare.first()?;
        if view.speaks_of_living(first) {
            self.announce_full(believer.unwrap_or_default());
        }
        match believer {
            Some(agent) => {
                self.thoughts(agent)
                    .beliefs
                    .drop_if(|known| spare.binary_search(&known.fact).is_ok());
            }
            None => self.state.facts.evict(&spare),
        }
        Some(first.id.topic())
    }

    pub(super) fn make_room_to_declare(&mut self) {
        self.evict_spare(None);
    }

    /// Drops an expired belief, or else beliefs about removed things, or else the belief that would
    /// expire soonest.
    pub(super) fn make_room_to_believe(&mut self, agent: AgentHandle) {
        let beliefs = self.state.agents[agent].thoughts().beliefs.all().iter();
        let Some(&soonest) = beliefs.min_by(|one, other| one.until.total_cmp(&other.until)) else {
            return;
        };
        if self.state.clock.now < soonest.until {
            if let Some(topic) = self.evict_spare(Some(agent)) {
                return self.mark_stale(agent, topic);
            }
            self.announce_full(agent);
        }
        self.disbelieve(agent, soonest.fact);
    }

    pub(super) fn announce_full(&mut self, agent: AgentHandle) {
        let what = Happening::Overrun { plan: None, reason: Reason::Full };
        self.announce(agent, None, Target::Nothing, what);
    }
}
