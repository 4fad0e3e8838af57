//! Visits every place in the state that can name a thing after it is removed.

use super::{Content, Facts, Link, Party, State, Target};
use super::{Departed, Departure};
use crate::handle::AgentHandle;
use crate::logic::{Fact, Term};
use rustc_hash::FxHashSet;

impl Departed {
    /// Applies `map` to each thing that is mentioned in the roots of removed agents.
    pub fn map_roots(&mut self, mut map: impl FnMut(Term) -> Term) {
        let mut mentions = Mentions(&mut map);
        for roots in self.roots_mut() {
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
        if self.departed.is_worth_pruning(self.agents.len() + self.objects.len()) {
            let mut mentioned = FxHashSet::default();
            let mut note = |term| {
                mentioned.insert(term);
                term
            };
            self.map_mentions(&mut note);
            self.departed.map_roots(note);
            self.departed.prune(&mentioned);
        }
        self.departed.insert(thing, departure);
    }

    /// Applies `map` to each mention that can outlast the thing mentioned: as an owner, in the
    /// layout, in a link, a relationship or trust, and in a fact, belief, memory, goal, plan or message.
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
        for (mut fact, claimant) in std::mem::take(&mut self.claimed_facts) {
            mentions.fact(&mut fact);
            self.claimed_facts.insert(fact, claimant);
        }
        for (_, message) in &mut self.messages.mail {
            message.from.iter_mut().for_each(|sender| mentions.agent(sender));
            if let Content::Fact(fact) = &mut message.content {
                mentions.fact(fact);
            }
        }
        for extras in self.agents.values_mut().filter_map(|agent| agent.extras.as_deref_mut()) {
            extras.links.iter_mut().for_each(|(_, link)| mentions.link(link));
            extras.life.acquaintances.iter_mut().for_each(|known| mentions.link(&mut known.who));
            if let Some(recall) = &mut extras.recall {
                recall.diary.iter_mut().for_each(|stay| mentions.term(&mut stay.target));
                for memory in recall.memories.iter_mut() {
                    mentions.fact(&mut memory.fact);
                    memory.source.iter_mut().for_each(|source| mentions.agent(source));
                }
            }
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
