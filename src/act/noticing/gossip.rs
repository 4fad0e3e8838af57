//! Passing memories on, and finding that two accounts cannot both be true.

use smallvec::SmallVec;

use super::{Agents, WorldMut};
use crate::handle::{AgentHandle, Handle, stable_bits};
use crate::logic::Fact;
use crate::random::{Dice, Purpose};
use crate::scenario::Offer;
use crate::state::*;

/// A memory that is weaker than this is not worth telling.
const WORTH_TELLING: f32 = 0.15;
/// How much of the teller's sureness the hearer has.
const SECOND_HAND: f32 = 0.8;
/// Two places that are nearer than this can be one, as people tell it.
const SAME_PLACE_METRES: f32 = 12.0;
/// How far apart places in different areas count as.
const OTHER_AREA_METRES: f32 = 30.0;

impl WorldMut<'_> {
    /// At the end of a talk, or of what the agent has talked over, such as a meal.
    pub(in crate::act) fn exchange_news(&mut self, handle: AgentHandle) {
        let (view, offer, agent) = (self.view(), self.offer(handle), &self.state.agents[handle]);
        let is_gossip = |it: &Offer| {
            it.joint.as_ref().is_some_and(|joint| joint.is_gossip.unwrap_or(!it.reliefs.is_empty()))
        };
        let other = if is_gossip(offer) {
            agent.life().partner.or_else(|| self.fellow_member(handle))
        } else {
            let light = view
                .alongside(handle)
                .filter(|it| is_gossip(&view.tables.offers[view.tables.actions[*it].own]));
            let mut others =
                Agents::from_iter(light.into_iter().flat_map(|it| view.companions(handle, it)));
            others.sort_unstable_by_key(|other| other.index());
            (agent.choices as usize).checked_rem(others.len()).map(|turn| others[turn])
        };
        if let Some(other) = other {
            self.gossip(handle, other);
            self.gossip(other, handle);
        }
    }

    /// The teller tells what matters most, of all that the hearer has not heard.
    fn gossip(&mut self, teller: AgentHandle, hearer: AgentHandle) {
        if !self.tables.noticing.has_memories
            || [teller, hearer].iter().any(|it| !self.state.agents.contains(*it))
        {
            return;
        }
        let (view, [speaker, listener]) =
            (self.view(), [teller, hearer].map(|it| &self.state.agents[it]));
        if view.trust(speaker, hearer) <= Trust::Low || view.character(speaker).mindless {
            return;
        }
        let is_news = |memory: &&Memory| {
            let mut heard =
                listener.recall().memories.iter().filter(|it| it.origin == memory.origin);
            let may_convince =
                |it: &Memory| it.stance == Stance::Doubted && it.source != Some(teller);
            let says_more = |it: &Memory| {
                it.subject().is_none() && memory.subject().is_some() && it.source != Some(teller)
            };
            heard.all(|it| may_convince(it) || says_more(it))
                && !memory.is_about(hearer)
                && memory.source != Some(hearer)
                && view.strength(memory) >= WORTH_TELLING
        };
        let news = view.avowed(teller).filter(is_news);
        if let Some(&memory) = news.max_by(|a, b| view.strength(a).total_cmp(&view.strength(b))) {
            self.pass_on(teller, hearer, self.as_retold(teller, hearer, memory));
        }
    }

    /// Hearsay may come to be about another of the teller's acquaintances, or about nobody in particular.
    fn as_retold(&self, teller: AgentHandle, hearer: AgentHandle, mut memory: Memory) -> Memory {
        let roll = |what: u64| {
            Dice::new(self.state.seed, teller)
                .roll(Purpose::Gossip, [memory.origin << 1 | what, stable_bits(hearer)])
        };
        let slips =
            memory.source.is_some() && roll(0) < self.tables.noticing.news[memory.fact.id].distorts;
        if let Some((at, subject)) = memory.subject().filter(|_| slips) {
            let known = &self.state.agents[teller].life().acquaintances;
            let other = known.get((roll(1) * (known.len() + 1) as f32) as usize);
            match other.and_then(|it| self.view().follow(it.who)) {
                Some(Party::Agent(other))
                    if other != hearer && !memory.fact.terms.contains(&other.into()) =>
                {
                    memory.fact.terms[at] = other.into()
                }
                _ => memory.fact = self.without(memory.fact, subject).unwrap_or(memory.fact),
            }
        }
        memory
    }

    /// The speaker's best memory of a fact that it is about to tell.
    pub(in crate::act) fn account_of(&self, speaker: AgentHandle, fact: Fact) -> Option<Memory> {
        let held = self.state.agents[speaker].recall().memories.iter();
        let held = held.filter(|it| {
            it.fact == fact && it.stance != Stance::Doubted && self.view().now() < it.until
        });
        held.max_by(|a, b| a.sure.total_cmp(&b.sure)).copied()
    }

    /// Returns whether the hearer believes it.
    pub(in crate::act) fn pass_on(
        &mut self,
        teller: AgentHandle,
        hearer: AgentHandle,
        told: Memory,
    ) -> bool {
        let heard = Memory {
            sure: told.sure * SECOND_HAND,
            source: Some(teller),
            stance: Stance::Believed,
            ..told
        };
        let (view, agent) = (self.view(), &self.state.agents[hearer]);
        let own = agent
            .recall()
            .memories
            .iter()
            .find(|it| it.origin == told.origin && it.stance != Stance::Doubted)
            .copied();
        let is_lie = heard.is_about(teller)
            && agent.recall().memories.iter().any(|it| self.belies(it, &heard));
        let is_sure = own.is_some_and(|it| it.fact == told.fact) || view.character(agent).mindless;
        let accepted = !is_lie && (is_sure || self.accepts(hearer, teller));
        self.announce(
            hearer,
            None,
            teller.into(),
            Happening::Told { fact: told.fact, holds: true, accepted },
        );
        if is_lie {
            self.catch_out(hearer, teller);
        }
        match own {
            Some(own) if own.subject().is_some() || !accepted => {}
            _ if accepted => self.learn(hearer, heard),
            _ => _ = self.keep(hearer, Memory { stance: Stance::Doubted, ..heard }),
        }
        accepted
    }

    /// Whether another's account puts somebody where it could not have been, if its own were true.
    fn belies(&self, account: &Memory, own: &Memory) -> bool {
        let Some((_, subject)) = own.subject().filter(|it| own.source == Some(it.1)) else {
            return false;
        };
        let speed = self.state.agents.get(subject).map_or(0.0, |it| it.motion.speed);
        let metres = Some(account.place.distance(own.place)).filter(|it| it.is_finite());
        let walked =
            3.0 * speed * ((account.time - own.time).abs() / self.state.clock.speed) as f32;
        [account, own].iter().all(|it| it.stance == Stance::Believed)
            && account.is_about(subject)
            && account.source != Some(subject)
            && account.origin != own.origin
            && metres.unwrap_or(OTHER_AREA_METRES) > SAME_PLACE_METRES + walked
    }

    /// A new account may show up what somebody has said of itself.
    pub(super) fn compare_accounts(&mut self, handle: AgentHandle, account: Memory) {
        let held = self.state.agents[handle].recall().memories.iter();
        for lie in
            SmallVec::<[_; 2]>::from_iter(held.filter(|own| self.belies(&account, own)).copied())
        {
            self.keep(handle, Memory { stance: Stance::Doubted, ..lie });
            lie.source.inspect(|liar| self.catch_out(handle, *liar));
        }
    }

    fn catch_out(&mut self, handle: AgentHandle, liar: AgentHandle) {
        self.pass_verdict(handle, liar, -1);
        if let Some(id) = self.tables.noticing.lied_fact {
            let fact = Fact::new(id, [liar.into()]);
            self.believe(handle, fact, Some(self.view().span_of(fact)), None);
        }
    }
}
