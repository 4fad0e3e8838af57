//! The names and keys of things that were removed, for as long as anything still speaks of them.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::{Content, Facts, Key, Link, Party, Roots, State, Target};
use crate::handle::AgentHandle;
use crate::logic::{Fact, Term};

/// So many are kept before it is worth looking for those that nothing speaks of.
const LEAST_PRUNED: usize = 1024;

#[derive(Default)]
pub(crate) struct Departure {
    pub name: Box<str>,
    /// Only an agent's, by which it can return.
    pub key: Option<Key>,
    pub roots: Option<Box<Roots>>,
}

impl Departure {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// Pruning drops only what can no longer be asked for, so when it happens changes no result.
#[derive(Default)]
pub(crate) struct Departed {
    things: BTreeMap<Term, Departure>,
    /// The agent that bore each key last.
    by_key: BTreeMap<Key, Term>,
    kept_at_last_pruning: usize,
}

impl Departed {
    pub fn get(&self, thing: Term) -> Option<&Departure> {
        self.things.get(&thing)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Term, &Departure)> {
        self.things.iter().map(|(thing, departure)| (*thing, departure))
    }

    pub fn insert(&mut self, thing: Term, departure: Departure) {
        if let Some(earlier) = departure.key.and_then(|key| self.by_key.insert(key, thing)) {
            self.things
                .entry(earlier)
                .and_modify(|earlier| (earlier.key, earlier.roots) = (None, None));
        }
        self.things.insert(thing, departure);
    }

    /// The agent that was removed with this key is then no longer counted as gone.
    pub fn take_agent(&mut self, key: Key) -> Option<Roots> {
        let thing = self.by_key.remove(&key)?;
        Some(*self.things.remove(&thing)?.roots.unwrap_or_default())
    }

    pub fn last_bearer(&self, key: Key) -> Option<Term> {
        self.by_key.get(&key).copied()
    }

    /// Replaces each mention of a thing in what the departed have left.
    pub fn map_roots(&mut self, mut map: impl FnMut(Term) -> Term) {
        let mut mentions = Mentions(&mut map);
        for roots in self.things.values_mut().filter_map(|thing| thing.roots.as_deref_mut()) {
            roots.links.iter_mut().for_each(|(_, link)| mentions.link(link));
            roots.acquaintances.iter_mut().for_each(|known| mentions.link(&mut known.who));
            roots.regards.iter_mut().for_each(|regard| mentions.link(&mut regard.who));
            roots.beliefs.iter_mut().for_each(|belief| mentions.fact(&mut belief.fact));
        }
    }
}

impl State {
    pub fn note_departure(&mut self, thing: Term, departure: Departure) {
        if departure.name.is_empty() && departure.key.is_none() {
            return;
        }
        // Pruning reads the whole world, so it waits until that costs little for each removal.
        let world_size = self.agents.len() + self.objects.len();
        if self.departed.things.len()
            > 2 * self.departed.kept_at_last_pruning + world_size + LEAST_PRUNED
        {
            let mut mentioned = FxHashSet::default();
            let mut note = |term| {
                mentioned.insert(term);
                term
            };
            self.map_mentions(&mut note);
            self.departed.map_roots(note);
            let Departed { things, by_key, kept_at_last_pruning } = &mut self.departed;
            things.retain(|thing, _| mentioned.contains(thing));
            by_key.retain(|_, thing| mentioned.contains(thing));
            *kept_at_last_pruning = things.len();
        }
        self.departed.insert(thing, departure);
    }

    /// Replaces each mention of a thing that outlasts the thing: as an owner, in the layout, in a
    /// link, a relationship or trust, and in a fact, belief, goal, plan or message.
    pub fn map_mentions(&mut self, mut map: impl FnMut(Term) -> Term) {
        let mut mentions = Mentions(&mut map);
        for object in self.objects.values_mut() {
            object.owner.iter_mut().for_each(|owner| mentions.party(owner));
        }
        if let Some(placed) = &mut self.placements {
            placed.agents.iter_mut().flatten().for_each(|agent| mentions.agent(agent));
            placed.objects.iter().for_each(|object| mentions.term(&mut (*object).into()));
        }
        mentions.facts(self.facts.rewrite());
        for (_, message) in &mut self.messages.mail {
            message.from.iter_mut().for_each(|sender| mentions.agent(sender));
            if let Content::Fact(fact) = &mut message.content {
                mentions.fact(fact);
            }
        }
        for extras in self.agents.values_mut().filter_map(|agent| agent.extras.as_deref_mut()) {
            extras.links.iter_mut().for_each(|(_, link)| mentions.link(link));
            extras.life.acquaintances.iter_mut().for_each(|known| mentions.link(&mut known.who));
            let Some(thoughts) = &mut extras.thoughts else { continue };
            mentions.facts(&mut thoughts.beliefs);
            mentions.facts(&mut thoughts.goals);
            thoughts.main_goal.iter_mut().for_each(|goal| mentions.fact(goal));
            thoughts.regards.iter_mut().for_each(|regard| mentions.link(&mut regard.who));
            let matches = thoughts
                .fired
                .iter_mut()
                .chain(&mut thoughts.intentions)
                .chain(&mut thoughts.pursued);
            matches.flat_map(|found| &mut found.bindings).for_each(|term| mentions.term(term));
            thoughts.fired.sort_unstable_by_key(|found| found.key());
        }
    }
}

struct Mentions<'a>(&'a mut dyn FnMut(Term) -> Term);

impl Mentions<'_> {
    fn term(&mut self, term: &mut Term) {
        *term = self.0(*term);
    }

    fn agent(&mut self, agent: &mut AgentHandle) {
        if let Target::Agent(mapped) = self.0((*agent).into()).target() {
            *agent = mapped;
        }
    }

    fn party(&mut self, party: &mut Party) {
        if let Party::Agent(agent) = party {
            self.agent(agent);
        }
    }

    fn link(&mut self, link: &mut Link) {
        if let Link::To(party) = link {
            self.party(party);
        }
    }

    fn fact(&mut self, fact: &mut Fact) {
        fact.terms.iter_mut().for_each(|term| self.term(term));
    }

    fn facts(&mut self, facts: &mut Facts) {
        facts.edit_all(|known| {
            self.fact(&mut known.fact);
            known.source.iter_mut().for_each(|source| self.agent(source));
        });
    }
}
