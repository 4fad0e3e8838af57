//! What an agent learns of hidden facts by looking round.
//!
//! An agent sees a hidden fact when it sees the first thing that the fact names and that still
//! exists.

use smallvec::SmallVec;

use super::WorldMut;
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::FactId;
use crate::limits;
use crate::logic::{Fact, Term};
use crate::state::{Channel, Known, Topic, WorldRef};

/// How many facts of one sentence an agent takes in at a glance.
const NEWS_AT_ONCE: usize = 16;

/// How far an agent can walk before watchers near it are notified: a little more than across a
/// cell.
const UNNOTICED_METRES: f32 = 64.0;

type FactList = SmallVec<[Fact; 16]>;

/// How what an agent sees differs from what it believes, in one sentence.
struct Observation {
    /// The beliefs that the agent sees to be false.
    pub wrong: SmallVec<[Known; 4]>,
    /// The facts that the agent sees and does not believe yet.
    pub news: SmallVec<[Fact; 4]>,
}

impl WorldMut<'_> {
    /// Brings the agent's beliefs in hidden facts into line with what it sees.
    pub(super) fn observe_hidden_facts(&mut self, handle: AgentHandle) {
        if self.tables.story.hidden.is_empty() {
            return;
        }
        if self.view().has_many_hidden_facts() {
            self.state.facts.index_by_thing();
            self.state.directory.positions(&self.state.agents);
        }
        let near = self.view().hidden_facts_in_range(handle);
        for &id in &self.tables.story.hidden {
            let Observation { wrong, news } = self.view().observe(handle, id, &near);
            for Known { fact, source, .. } in wrong {
                self.disbelieve(handle, fact);
                source.inspect(|liar| self.pass_verdict(handle, *liar, -1));
            }
            news.into_iter().for_each(|fact| self.believe(handle, fact, None, None));
        }
    }
}

impl WorldRef<'_> {
    /// Ends the forecast before the agent may see a hidden fact, or see that a belief is wrong.
    pub(super) fn foresee_hidden_facts(self, handle: AgentHandle) {
        let (agent, hidden) = (&self.state.agents[handle], &self.tables.story.hidden);
        if hidden.is_empty() || self.character(agent).sight <= 0.0 {
            return;
        }
        let here = agent.motion.location(self.state.clock.beat);
        let range = self.range_of_sight(agent) + UNNOTICED_METRES;
        self.watch_near(Channel::HiddenFacts, here, range);
        hidden.iter().for_each(|id| self.watch(|| Topic::facts(*id)));
        let is_news = |fact: &Fact| {
            !self.believes(agent, *fact)
                && self.seen_at(*fact).is_some_and(|(_, there)| here.distance(there) <= range)
        };
        let beliefs =
            hidden.iter().flat_map(|id| agent.thoughts().beliefs.like(Fact::new(*id, [])));
        let wrong =
            beliefs.map(|belief| belief.fact).filter(|fact| self.state.facts.get(*fact).is_none());
        let facts = self.hidden_facts_around(here, range).into_iter().filter(is_news).chain(wrong);
        for thing in facts.filter_map(|fact| Some(self.seen_at(fact)?.0.target())) {
            self.watch_target(thing);
            self.assume(|end| {
                self.sweep_of(thing, end).is_none_or(|way| !self.may_see(agent, way, end))
            });
        }
    }

    /// Whether any hidden fact names the thing.
    pub(super) fn has_hidden_fact(self, thing: Term) -> bool {
        let (story, facts) = (&self.tables.story, &self.state.facts);
        match facts.by_thing() {
            Some(index) => index.get(thing).any(|fact| story.sentences[fact.id].is_hidden),
            None => (story.hidden.iter().flat_map(|id| facts.like(Fact::new(*id, []))))
                .any(|known| known.fact.terms.contains(&thing)),
        }
    }

    /// The thing at which a fact is seen, and where that is.
    fn seen_at(self, fact: Fact) -> Option<(Term, Location)> {
        fact.terms.into_iter().find_map(|term| Some((term, self.locate(term.target())?)))
    }

    /// `near` holds every hidden fact that may be in sight, sorted.
    fn observe(self, handle: AgentHandle, id: FactId, near: &[Fact]) -> Observation {
        let agent = &self.state.agents[handle];
        let here = agent.motion.location(self.state.clock.beat);
        let is_seen = |fact: Fact| {
            self.sight(agent) > 0.0
                && self.seen_at(fact).is_some_and(|(_, there)| self.sees(agent, here, there))
        };
        let beliefs = agent.thoughts().beliefs.like(Fact::new(id, [])).iter();
        let wrong = beliefs
            .filter(|belief| is_seen(belief.fact) && self.state.facts.get(belief.fact).is_none());
        let news = near
            .iter()
            .copied()
            .filter(|fact| fact.id == id && is_seen(*fact) && !self.believes(agent, *fact));
        Observation { wrong: wrong.copied().collect(), news: news.take(NEWS_AT_ONCE).collect() }
    }

    fn has_many_hidden_facts(self) -> bool {
        let sentences = self.tables.story.hidden.iter();
        sentences.map(|id| self.state.facts.like(Fact::new(*id, [])).len()).sum::<usize>()
            > limits::ALL_WEIGHED
    }

    fn hidden_facts_in_range(self, handle: AgentHandle) -> FactList {
        let agent = &self.state.agents[handle];
        self.hidden_facts_around(agent.motion.location(self.state.clock.beat), self.sight(agent))
    }

    /// The hidden facts that can be seen within `metres`, and perhaps others, sorted.
    fn hidden_facts_around(self, here: Location, metres: f32) -> FactList {
        let Self { tables, state, .. } = self;
        let indexes = state.facts.by_thing().zip(state.directory.positions_if_built());
        let mut facts = FactList::new();
        if let Some((by_thing, positions)) = indexes.filter(|_| self.has_many_hidden_facts()) {
            let mut look_at = |thing: Term| {
                state.work.add(1);
                facts.extend(
                    by_thing.get(thing).filter(|fact| tables.story.sentences[fact.id].is_hidden),
                );
            };
            for kind in tables.objects.ids() {
                // The margin allows for rounding.
                state
                    .sites
                    .of_kind(kind)
                    .around(here, 1.001 * metres)
                    .for_each(|object| look_at(object.into()));
            }
            state.dangers.near(here, metres).into_iter().for_each(|danger| look_at(danger.into()));
            positions.around(here, metres, |agent| {
                look_at(agent.into());
                // Carried objects are not listed in `sites`, so find them through their carrier.
                let held = &state.agents[agent].extras().participants;
                held.iter().for_each(|(object, _)| look_at((*object).into()));
            });
        } else {
            let all =
                tables.story.hidden.iter().flat_map(|id| state.facts.like(Fact::new(*id, [])));
            state.work.add(all.clone().count());
            let is_near = |fact: &Fact| {
                self.seen_at(*fact).is_some_and(|(_, there)| here.distance(there) <= metres)
            };
            facts.extend(all.map(|known| known.fact).filter(is_near));
        }
        facts.sort_unstable();
        facts.dedup();
        facts
    }
}
