//! Gives an imported agent what it owned, knew, believed and wanted, as the keys for that appear.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::limits;
use crate::logic::{ANY_TOPIC, Fact, Term};
use crate::state::*;

impl WorldMut<'_> {
    /// Applies the tie now, or as soon as all its keys exist in this world.
    pub fn tie(&mut self, agent: AgentHandle, tie: Tie) {
        if let Err(missing) = self.try_tie(agent, tie) {
            self.state.pending_ties.add(missing, agent, tie);
        }
    }

    /// Retries the ties that were waiting for this key, which something now has.
    pub fn resolve_ties(&mut self, key: Key) {
        for (agent, tie) in self.state.pending_ties.take(key) {
            self.tie(agent, tie);
        }
    }

    /// Fails with the first key that nothing in this world has.
    fn try_tie(&mut self, agent: AgentHandle, tie: Tie) -> Result<(), Key> {
        match tie {
            Tie::Owns(key) => {
                // An object that has got another owner meanwhile keeps that owner.
                if let Target::Object(object) = self.bearer(key)?
                    && self.view().owner(&self.state.objects[object]).is_none()
                {
                    self.set_owner(object, Some(agent.into()));
                }
            }
            Tie::Knows(key) => self.notice(agent, self.bearer(key)?),
            Tie::Believes(keyed, until) => {
                let (fact, seconds) = (self.unkeyed(keyed)?, until - self.state.clock.now);
                if seconds > 0.0 {
                    self.believe(agent, fact, Some(seconds), None);
                }
            }
            Tie::Wants(keyed, true) => self.set_goal(agent, Some(self.unkeyed(keyed)?)),
            Tie::Wants(keyed, false) => self.want(agent, self.unkeyed(keyed)?),
        }
        Ok(())
    }

    fn bearer(&self, key: Key) -> Result<Target, Key> {
        match self.state.keys.get(&key) {
            Some(&Party::Agent(agent)) => Ok(agent.into()),
            Some(&Party::Object(object)) => Ok(object.into()),
            _ => Err(key),
        }
    }

    fn unkeyed(&self, KeyedFact { mut fact, keys }: KeyedFact) -> Result<Fact, Key> {
        for (term, key) in fact.terms.iter_mut().zip(keys) {
            *term = key.map_or(Ok(*term), |key| self.bearer(key).map(Term::of))?;
        }
        Ok(fact)
    }

    /// Gives up the agent's goals that still wait for a key.
    pub(super) fn drop_pending_goals(&mut self, agent: AgentHandle) {
        for tie in self.state.pending_ties.take_of(agent, |tie| matches!(tie, Tie::Wants(..))) {
            if let Tie::Wants(KeyedFact { fact: goal, .. }, _) = tie {
                let what = Happening::GoalEnded { goal, outcome: Outcome::Interrupted };
                self.announce(agent, None, Target::Nothing, what);
            }
        }
    }

    /// If a removed agent had the same key, points every mention of the removed agent at the new
    /// one. Returns the [`Roots`] that the removed agent left.
    pub fn take_place_of_departed(&mut self, agent: AgentHandle) -> Option<Roots> {
        let key = self.state.agents[agent].identity.key()?;
        let former = self.state.departed.last_bearer(key)?;
        let renew = |term| if term == former { agent.into() } else { term };
        let mut was_mentioned = false;
        self.state.map_mentions(|term| {
            was_mentioned |= term == former;
            renew(term)
        });
        self.state.departed.map_roots(renew);
        if was_mentioned {
            self.state.disturb_all();
        }
        // An unmentioned agent may have been pruned already. Its roots are dropped either way, so
        // that the result does not depend on when pruning ran.
        let roots = self.state.departed.take_agent(key).filter(|_| was_mentioned)?;
        let owned =
            self.state.objects.iter().filter(|(_, object)| object.owner == Some(agent.into()));
        for object in Vec::from_iter(owned.map(|(object, _)| object)) {
            self.set_owner(object, Some(agent.into()));
        }
        let thinkers = self.state.agents.iter().filter(|(_, other)| other.has_thoughts());
        for thinker in Vec::from_iter(thinkers.map(|(thinker, _)| thinker)) {
            self.mark_stale(thinker, ANY_TOPIC);
        }
        Some(roots)
    }

    /// Gives a returning agent its [`Roots`] back. What the agent has gained since it left takes
    /// priority.
    pub fn restore_roots(&mut self, handle: AgentHandle, roots: Roots) {
        let most_known = self.tables.social.acquaintances;
        for (name, link) in roots.links {
            if lookup(&self.state.agents[handle].extras().links, name).is_none() {
                self.put_link(handle, name, Some(link));
            }
        }
        let agent = &mut self.state.agents[handle];
        let room = most_known.saturating_sub(agent.life().acquaintances.len());
        for known in roots.acquaintances.into_iter().take(room) {
            agent.life_mut().acquaintances.push(known);
        }
        let room = limits::ACQUAINTANCES.saturating_sub(agent.thoughts().regards.len());
        for regard in roots.regards.into_iter().take(room) {
            agent.thoughts_mut().regards.push(regard);
        }
        let now = self.state.clock.now;
        for belief in roots.beliefs.into_iter().filter(|belief| now < belief.until) {
            self.believe(handle, belief.fact, Some(belief.until - now), None);
        }
    }
}
