//! Changes to what agents believe and want, and to what is true of the world.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::limits;
use crate::logic::{ANY_TOPIC, Experience, Fact, Term, Topics};
use crate::scenario::{InitialBeliefs, SHORT_TERM};
use crate::state::*;

impl WorldMut<'_> {
    pub(super) fn thoughts(&mut self, agent: AgentHandle) -> &mut Thoughts {
        self.state.agents[agent].thoughts_mut()
    }

    /// Makes the agent match again the plans that read these topics.
    pub fn mark_stale(&mut self, agent: AgentHandle, topics: Topics) {
        self.thoughts(agent).stale |= topics;
        self.state.wake_in_turn(agent);
    }

    /// Makes the agent match all its plans again, if it has plans or thoughts, or may see hidden
    /// facts.
    pub fn mark_all_stale(&mut self, handle: AgentHandle) {
        let (view, agent, story) = (self.view(), &self.state.agents[handle], &self.tables.story);
        let looks_round = !story.hidden.is_empty() && !view.character(agent).mindless;
        let has_plans = story.plans.iter().any(|plan| view.has_plan(agent, plan));
        if looks_round || has_plans || agent.has_thoughts() {
            self.mark_stale(handle, ANY_TOPIC);
        }
    }

    /// Gives a new agent its first beliefs, goal and trust: its character's, and then its spawn's.
    pub fn give_initial_beliefs(&mut self, agent: AgentHandle, own: &InitialBeliefs) {
        let usual = &self.tables.characters[self.state.agents[agent].character].initial_beliefs;
        let fact = |edit: &Self, statement| {
            edit.view().eval(Subjects::new(agent, Target::Nothing)).fact(statement)
        };
        for belief in usual.beliefs.iter().chain(&own.beliefs) {
            fact(self, belief)
                .inspect(|belief| self.believe(agent, *belief, Some(f64::INFINITY), None));
        }
        if let Some(goal) = own.goal.as_ref().or(usual.goal.as_ref()) {
            self.set_goal(agent, fact(self, goal));
        }
        for &(word, level) in usual.trusts.iter().chain(&own.trusts) {
            if let Target::Agent(other) = self.view().term(word).target() {
                self.set_trust(agent, other, Trust::at(level.into()));
            }
        }
        self.mark_all_stale(agent);
    }

    /// Whether the agent can take in one more belief, if need be by forgetting another.
    pub fn has_room_to_believe(&self, agent: AgentHandle, fact: Fact) -> bool {
        let beliefs = &self.state.agents[agent].thoughts().beliefs;
        beliefs.all().len() < limits::BELIEFS
            || beliefs.get(fact).is_some()
            || beliefs
                .all()
                .iter()
                .any(|held| held.until.is_finite() || self.view().speaks_of_removed(held.fact))
    }

    /// The belief lasts for `seconds`, or else for its sentence's `lasts`. A belief that the agent
    /// already holds is never shortened.
    pub fn believe(
        &mut self,
        agent: AgentHandle,
        fact: Fact,
        seconds: Option<f64>,
        source: Option<AgentHandle>,
    ) {
        if !self.has_room_to_believe(agent, fact) {
            return self.announce_full_once(agent);
        }
        let lasts = seconds.or(self.tables.story.sentences[fact.id].lasts);
        let fades =
            || self.tables.noticing.news[fact.id].matters.map(|_| self.view().span_of(fact));
        let until = self.state.clock.now + lasts.or_else(fades).unwrap_or(f64::INFINITY);
        let is_held = self.view().believes(&self.state.agents[agent], fact);
        let beliefs = &mut self.thoughts(agent).beliefs;
        if let Some(held) = beliefs.get_mut(fact).filter(|_| is_held) {
            held.until = held.until.max(until);
            return;
        }
        if beliefs.all().len() >= limits::BELIEFS && beliefs.get(fact).is_none() {
            self.make_room_to_believe(agent);
        }
        let since = self.date_of(fact);
        let known = Known { fact, until, source, since };
        self.thoughts(agent).beliefs.put(known);
        self.note_belief(agent, known);
        self.mark_stale(agent, fact.id.topic());
        // Being told a fact about a hidden object reveals the object.
        for term in fact.terms {
            if let Target::Object(object) = term.target()
                && self.state.objects.contains(object)
                && source.is_some()
            {
                self.notice(agent, object.into());
            }
        }
    }

    /// Forgets all that fits the pattern.
    pub fn disbelieve(&mut self, agent: AgentHandle, pattern: Fact) {
        self.forget_memories(agent, pattern);
        if self.state.agents[agent].has_thoughts()
            && self.thoughts(agent).beliefs.drop_fitting(pattern)
        {
            self.mark_stale(agent, pattern.id.topic());
        }
    }

    /// Makes the agent believe each sentence whose `believed_on` is this experience.
    #[inline]
    pub(super) fn believe_experience(
        &mut self,
        agent: AgentHandle,
        experience: Experience,
        target: Target,
    ) {
        for (id, sentence) in self.tables.story.sentences.entries() {
            if sentence.believed_on == Some(experience) {
                let term = if sentence.blanks() == 0 { Term::NONE } else { Term::of(target) };
                if term != Term::NONE || sentence.blanks() == 0 {
                    let seconds = sentence.lasts.or(Some(SHORT_TERM));
                    self.believe(agent, Fact::new(id, [term]), seconds, None);
                }
            }
        }
    }

    pub fn has_room_to_declare(&self, fact: Fact) -> bool {
        let facts = &self.state.facts;
        facts.all().len() < limits::FACTS
            || facts.get(fact).is_some()
            || facts.all().iter().any(|known| self.view().speaks_of_removed(known.fact))
    }

    pub fn declare(&mut self, by: AgentHandle, fact: Fact) {
        if !self.has_room_to_declare(fact) {
            return self.announce_full_once(by);
        }
        let facts = &self.state.facts;
        if facts.all().len() >= limits::FACTS && facts.get(fact).is_none() {
            self.make_room_to_declare();
        }
        if self.state.facts.declare(fact, self.date_of(fact)) {
            self.make_known(by, fact);
        }
    }

    /// What [`Known::since`] is for a fact that is new.
    fn date_of(&self, fact: Fact) -> f64 {
        let mut ordered = self.tables.story.plans.iter().filter_map(|plan| plan.ordered_by);
        if ordered.any(|statement| statement.id == fact.id) { self.state.clock.now } else { 0.0 }
    }

    /// Retracts all that fits the pattern.
    pub fn retract(&mut self, by: AgentHandle, pattern: Fact) {
        if self.state.facts.retract(pattern) {
            self.make_known(by, pattern);
        }
    }

    /// The agent `by` learns of the changed fact at once, and all other agents at the next beat.
    fn make_known(&mut self, by: AgentHandle, fact: Fact) {
        self.state.notify(Topic::facts(fact.id));
        self.state.messages.due = self.state.clock.beat + 1;
        if self.state.agents.get(by).is_some_and(Agent::has_thoughts) {
            self.mark_stale(by, fact.id.topic());
        }
    }

    /// Reports a full store, at most once a beat however many agents hit the limit.
    pub(super) fn announce_full_once(&mut self, agent: AgentHandle) {
        let beat = Some(self.state.clock.beat);
        if std::mem::replace(&mut self.state.full_reported, beat) != beat {
            self.announce_full(agent);
        }
    }
}
