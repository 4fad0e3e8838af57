//! Keeping memories, within a bound. Each that an agent believes is one of its beliefs too.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::logic::{Bindings, Fact};
use crate::state::*;
use crate::time::DAY;

impl WorldMut<'_> {
    pub fn new_origin(&mut self) -> u64 {
        self.state.senses.origins += 1;
        self.state.senses.origins
    }

    /// Of what happens now, where this agent is.
    pub(super) fn first_hand(&self, at: AgentHandle, fact: Fact, origin: u64, sure: f32) -> Memory {
        let (time, place) =
            (self.state.clock.now, self.state.agents[at].motion.location(self.state.clock.beat));
        let until = time + self.view().span_of(fact);
        Memory { fact, origin, time, place, sure, source: None, stance: Stance::Believed, until }
    }

    /// The agent has come to believe a fact in some other way. One that matters is remembered.
    #[inline]
    pub(in crate::act) fn note_belief(&mut self, handle: AgentHandle, known: Known) {
        let Known { fact, until, source, .. } = known;
        let is_held = |it: &Memory| {
            it.fact == fact && it.stance == Stance::Believed && self.view().now() < it.until
        };
        if self.tables.noticing.news[fact.id].matters.is_some()
            && !self.state.agents[handle].recall().memories.iter().any(is_held)
        {
            let (origin, sure) = (self.new_origin(), if source.is_some() { 0.8 } else { 1.0 });
            self.learn(
                handle,
                Memory { until, source, ..self.first_hand(handle, fact, origin, sure) },
            );
        }
    }

    /// Takes in a memory, with all that follows from learning of it.
    pub(super) fn learn(&mut self, handle: AgentHandle, memory: Memory) {
        let is_same = |it: &Memory| {
            (it.origin, it.fact, it.stance) == (memory.origin, memory.fact, memory.stance)
        };
        let known =
            self.state.agents[handle].recall().memories.iter().find(|it| is_same(it)).copied();
        let is_better = known.is_none_or(|it| it.source.is_some() && memory.source.is_none());
        if !is_better
            || !self.keep(handle, memory)
            || known.is_some()
            || memory.stance != Stance::Believed
        {
            return;
        }
        let source = memory.source.map_or(Target::Nothing, Target::Agent);
        self.announce(handle, None, source, Happening::Remembered { fact: memory.fact });
        self.compare_accounts(handle, memory);
        let mut bindings = Bindings::default();
        bindings[..memory.fact.terms.len()].copy_from_slice(&memory.fact.terms);
        let target = memory.fact.terms[0].target();
        let target = if target == handle.into() { Target::Nothing } else { target };
        let effects = &self.tables.noticing.news[memory.fact.id].on_learned;
        if effects.is_empty() {
            return;
        }
        if self.state.deferred.effects.len() >= crate::limits::PASSING_CHANGES {
            return self.announce_full_once(handle);
        }
        // Effects wait, since what they teach may lead back here.
        let frame = self.view().frame(Subjects::new(handle, target), bindings);
        self.state.deferred.effects.push((effects.clone(), frame));
    }

    /// Stores a memory in place of any other account of the same, or else of the weakest if there is no
    /// room. Returns false if it is the weakest itself.
    pub fn keep(&mut self, handle: AgentHandle, memory: Memory) -> bool {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let (held, room) = (&agent.recall().memories, view.character(agent).senses.memory as usize);
        let worth =
            |it: &Memory| view.strength(it) * if it.stance == Stance::Doubted { 0.25 } else { 1.0 };
        let weakest = (0..held.len()).min_by(|a, b| worth(&held[*a]).total_cmp(&worth(&held[*b])));
        let weakest = weakest.filter(|at| held.len() >= room || held[*at].until <= view.now());
        let replaced = match held.iter().position(|it| it.origin == memory.origin) {
            None if room == 0 || weakest.is_some_and(|at| worth(&held[at]) > worth(&memory)) => {
                return false;
            }
            same => same.or(weakest),
        };
        let memories = &mut self.state.agents[handle].recall_mut().memories;
        let dropped = replaced.map(|at| memories.remove(at));
        memories.push(memory);
        dropped.inspect(|dropped| self.withdraw_belief(handle, dropped.fact));
        if memory.stance == Stance::Believed {
            let seconds = memory.until - self.state.clock.now;
            self.believe(handle, memory.fact, Some(seconds), memory.source);
        }
        self.state.disturb(handle);
        true
    }

    /// Unless another memory bears the fact out.
    pub(super) fn withdraw_belief(&mut self, handle: AgentHandle, fact: Fact) {
        let agent = &self.state.agents[handle];
        let is_borne_out = agent
            .recall()
            .memories
            .iter()
            .any(|it| it.fact == fact && it.stance == Stance::Believed);
        if !is_borne_out && agent.has_thoughts() && self.thoughts(handle).beliefs.drop_fitting(fact)
        {
            self.mark_stale(handle, fact.id.topic());
        }
    }

    pub(in crate::act) fn forget_memories(&mut self, handle: AgentHandle, pattern: Fact) {
        if let Some(recall) =
            self.state.agents[handle].extras.as_mut().and_then(|it| it.recall.as_mut())
        {
            recall.memories.retain(|it| !it.fact.fits(pattern));
        }
    }

    /// From now on the agent tells this as if it had seen it. It is said of the time of the agent's
    /// latest secret, if it has one from the last day, and of the first place that it names.
    pub(in crate::act) fn claim_falsely(&mut self, handle: AgentHandle, fact: Fact) {
        let origin = self.new_origin();
        let (view, own) = (self.view(), self.first_hand(handle, fact, origin, 1.0));
        let is_secret = |it: &&Memory| {
            self.tables.noticing.news[it.fact.id].is_secret
                && it.is_about(handle)
                && view.now() - it.time < DAY
        };
        let secrets = self.state.agents[handle].recall().memories.iter().filter(is_secret);
        let secret = secrets.max_by(|a, b| a.time.total_cmp(&b.time));
        let place_of = |term: &crate::logic::Term| match view.meaning(*term) {
            Some(meaning) => view.spot_at(handle, meaning.place?),
            None => view.fixed_place(term.target()),
        };
        let (time, until) =
            secret.map_or((own.time, own.until), |it| (it.time, it.until.max(own.until)));
        let place =
            fact.terms.iter().find_map(place_of).or(secret.map(|it| it.place)).unwrap_or(own.place);
        self.keep(handle, Memory { time, place, until, stance: Stance::Lie, ..own });
    }
}
