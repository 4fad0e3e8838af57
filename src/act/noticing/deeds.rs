//! Actions that are worth noticing, and who sees or hears them.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::logic::{Fact, Term};
use crate::scenario::Until;
use crate::state::*;
use crate::time::NEVER;

/// Host seconds for which a deed can still be noticed once it is over, so that a game can answer for sight.
const LINGERS: f64 = 0.75;
/// A long deed is looked at ever less often, but at least once in so many turns.
const SLOWEST: u64 = 16;
/// One who sees the doer less plainly than this cannot say who it was.
const MADE_OUT: f32 = 0.2;
/// How sure one is who has only heard it.
const BY_EAR: f32 = 0.3;

impl WorldMut<'_> {
    /// The agent's action has started, or is done. Only one with no end counts as a fact from its start.
    #[inline]
    pub(in crate::act) fn show_deed(&mut self, doer: AgentHandle, is_done: bool) {
        let (offer, beat) = (self.offer(doer), self.state.clock.beat);
        let statement = offer.noticed_as.filter(|_| is_done != (offer.until == Until::Interrupted));
        if statement.is_none() && (is_done || offer.noise == 0.0) {
            return;
        }
        let eval = self.view().eval(self.view().subjects(doer, self.activity(doer).target));
        let (fact, origin) = (statement.and_then(|it| eval.fact(&it)), self.new_origin());
        let senses = &mut self.state.senses;
        senses.deeds.push(OpenDeed {
            doer,
            fact,
            origin,
            noise: offer.noise,
            began: beat,
            ends: NEVER,
            due: beat,
        });
        senses.due = senses.due.min(beat + 1);
        fact.inspect(|fact| _ = self.keep(doer, self.first_hand(doer, *fact, origin, 1.0)));
    }

    #[inline]
    pub(in crate::act) fn end_deed(&mut self, doer: AgentHandle) {
        let ends = self.state.clock.after_host(LINGERS);
        for deed in
            self.state.senses.deeds.iter_mut().filter(|it| it.doer == doer && it.ends == NEVER)
        {
            deed.ends = ends;
        }
    }

    pub(super) fn witness_deeds(&mut self) {
        let (beat, interval) = (self.state.clock.beat, self.state.agenda.interval());
        // What witnesses do about one deed can only add others, or end them.
        for at in 0..self.state.senses.deeds.len() {
            let deed = self.state.senses.deeds[at];
            if deed.due <= beat {
                let wait = if self.state.senses.is_hosted {
                    0
                } else {
                    beat.saturating_sub(deed.began) / 4
                };
                self.state.senses.deeds[at].due = beat + wait.clamp(1, SLOWEST * interval);
                self.witness(deed);
            }
        }
        self.state.senses.deeds.retain(|deed| beat < deed.ends);
    }

    fn witness(&mut self, deed: OpenDeed) {
        let (view, doer) = (self.view(), deed.doer);
        let ([visibility, loudness], there) = (
            view.conspicuousness(doer),
            self.state.agents[doer].motion.location(self.state.clock.beat),
        );
        let noise = deed.noise * loudness;
        for handle in
            view.onlookers(doer, noise, |it| it.senses.memory > 0 || !it.senses.watches.is_empty())
        {
            let (view, agent) = (self.view(), &self.state.agents[handle]);
            let is_heard = view.hears(handle, there, noise);
            let known = agent
                .recall()
                .memories
                .iter()
                .find(|it| it.origin == deed.origin && it.source.is_none());
            let is_news = known.is_none_or(|it| Some(it.fact) != deed.fact);
            if is_heard && view.watches(agent, &self.state.agents[doer]) {
                self.startle(handle, doer, there);
            }
            let Some(fact) = deed.fact.filter(|_| is_news) else { continue };
            let seen = self.glimpse(handle, doer, visibility);
            let account = match seen >= MADE_OUT {
                true => Some((fact, (0.5 + seen / 2.0).min(1.0))),
                false => {
                    self.without(fact, doer).filter(|_| is_heard || seen > 0.0).zip(Some(BY_EAR))
                }
            };
            if let Some((fact, sure)) = account {
                self.learn(handle, self.first_hand(doer, fact, deed.origin, sure));
            }
        }
    }

    /// The fact with `someone` in the agent's place.
    pub(super) fn without(&self, mut fact: Fact, agent: AgentHandle) -> Option<Fact> {
        let someone = Term::from(self.tables.noticing.someone?);
        fact.terms
            .iter_mut()
            .filter(|term| **term == agent.into())
            .for_each(|term| *term = someone);
        Some(fact)
    }
}
