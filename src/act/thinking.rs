//! The behavioural engine (Caicedo and Thalmann, 2000, section 2.5): matches an agent's plans
//! against what has changed, fires those that need no action, and lists the others to bid.

use smallvec::SmallVec;

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::ids::PlanId;
use crate::limits;
use crate::logic::{ANY_TOPIC, Topics};
use crate::state::*;

/// Game seconds for which a plan that has passed a limit is left alone.
const REST: f64 = 60.0;

type Matches = SmallVec<[Intention; 8]>;

/// The work done so far in one call of `think`, to be checked against the limits.
struct Effort {
    /// How many times plans have fired. All the matches that a plan fires at once count as one.
    firings: usize,
    steps: usize,
    most_steps: usize,
}

impl WorldRef<'_> {
    /// Ends the forecast before [`think`](WorldMut::think) could change anything.
    pub(super) fn foresee_thoughts(self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        if !agent.has_thoughts() {
            return;
        }
        let thoughts = agent.thoughts();
        let beliefs = thoughts.beliefs.all().iter().map(|belief| belief.until);
        let timers = beliefs.chain(thoughts.resting.iter().map(|(_, (_, until))| *until));
        if thoughts.intentions.len() >= limits::MATCHES {
            self.steadily(|beat| self.shortlist_round(beat));
        }
        let is_settled = thoughts.stale == 0
            && self.is_before(timers.fold(f64::INFINITY, f64::min))
            && !thoughts.goals.all().iter().any(|goal| self.knows(agent, goal.fact))
            && thoughts.watched.iter().all(|plan| self.matches_as_before(handle, *plan))
            && self.why_plan_is_over(handle).is_none()
            && !self.has_trial_to_end(handle);
        if !is_settled {
            self.cannot_foresee();
        }
        self.foresee_hidden_facts(handle);
    }

    fn matches_as_before(self, agent: AgentHandle, id: PlanId) -> bool {
        let (search, thoughts) = (Matcher::by(self, agent), self.state.agents[agent].thoughts());
        let mut found = self.matches(agent, id, &search);
        let is_own = |before: &&Intention| before.plan == id;
        let is_same = if self.tables.story.plans[id].action.is_some() {
            found.iter().eq(thoughts.intentions.iter().filter(is_own))
        } else {
            found.sort_unstable_by_key(Intention::key);
            found.iter().map(Intention::key).eq(thoughts
                .fired
                .iter()
                .filter(is_own)
                .map(Intention::key))
        };
        is_same && search.is_volatile.get() && !search.has_overrun()
    }

    /// The ways in which a plan's conditions hold. A long list may have duplicates.
    fn matches(self, handle: AgentHandle, id: PlanId, search: &Matcher<'_>) -> Matches {
        let (agent, plan, mut found) =
            (&self.state.agents[handle], &self.tables.story.plans[id], Matches::new());
        if self.has_plan(agent, plan) && lookup(&agent.thoughts().resting, id).is_none() {
            search.each(&plan.clauses, 0, Match::default(), &mut |Match { bindings, advice }| {
                // Past the limit, `consider` removes duplicates by sorting, which costs less.
                if found.len() > limits::MATCHES
                    || found.iter().all(|other| other.bindings != bindings)
                {
                    found.push(Intention { plan: id, bindings, advice });
                }
                false
            });
        }
        if plan.ordered_by.is_some() {
            found.sort_by_cached_key(|it| (self.known_since(handle, it).to_bits(), it.bindings));
            found.dedup_by_key(|it| it.bindings);
            found.truncate(limits::MATCHES - 1);
        }
        found
    }

    /// Whether the agent has stopped acting on the advice or order that it has yet to judge.
    fn has_trial_to_end(self, handle: AgentHandle) -> bool {
        let agent = &self.state.agents[handle];
        let motive = agent.activity.as_ref().map(|activity| activity.motive);
        agent.thoughts().trial.is_some()
            && !matches!(motive, Some(Motive::Plan(_) | Motive::Order(_)))
    }
}

impl WorldMut<'_> {
    #[inline]
    pub fn think(&mut self, agent: AgentHandle) {
        if self.state.agents[agent].has_thoughts() {
            self.match_plans(agent);
        }
    }

    #[inline(never)]
    fn match_plans(&mut self, agent: AgentHandle) {
        let most_steps = limits::THINKING_STEPS / limits::MATCH_STEPS
            * Matcher::by(self.view(), agent).most_steps();
        let mut effort = Effort { firings: 0, steps: 0, most_steps };
        self.expire_beliefs(agent);
        self.turn_to_other_matches(agent);
        self.observe_hidden_facts(agent);
        self.deliberate(agent, &mut effort);
        self.stop_plan_if_over(agent);
        if self.view().has_trial_to_end(agent) {
            self.end_trial(agent);
        }
        if self.thoughts(agent).stale != 0 {
            self.deliberate(agent, &mut effort);
        }
    }

    /// Drops expired beliefs, and lets plans whose rest is over be matched again.
    fn expire_beliefs(&mut self, agent: AgentHandle) {
        let now = self.state.clock.now;
        let Thoughts { beliefs, resting, stale, .. } = self.thoughts(agent);
        beliefs.drop_if(|belief| {
            *stale |= if belief.until <= now { belief.fact.id.topic() } else { 0 };
            belief.until <= now
        });
        if resting.extract_if(.., |(_, (_, until))| *until <= now).count() > 0 {
            *stale |= ANY_TOPIC;
        }
    }

    /// Matches the stale and watched plans again and again, until no plan fires.
    fn deliberate(&mut self, agent: AgentHandle, effort: &mut Effort) {
        let plans = &self.tables.story.plans;
        loop {
            self.end_reached_goals(agent);
            let (stale, firings) =
                (std::mem::take(&mut self.thoughts(agent).stale), effort.firings);
            if stale & ANY_TOPIC != 0 {
                self.thoughts(agent).interests = self.interests(agent);
                self.state.directory.note_interests(agent, &self.state.agents[agent]);
            }
            if stale == 0 && self.thoughts(agent).watched.is_empty() {
                return;
            }
            for (id, plan) in plans.entries() {
                let is_watched = self.thoughts(agent).watched.binary_search(&id).is_ok();
                if effort.is_spent() {
                    return self.mark_stale(agent, stale);
                } else if (is_watched || plan.topics & stale != 0)
                    && let Err(reason) = self.consider(agent, id, effort)
                {
                    self.rest(agent, id, reason);
                }
            }
            if effort.firings == firings {
                return;
            }
        }
    }

    fn interests(&self, agent: AgentHandle) -> Topics {
        let (view, story) = (self.view(), &self.tables.story);
        let own = story.plans.iter().filter(|plan| view.has_plan(&self.state.agents[agent], plan));
        let topics =
            own.map(|plan| plan.topics).chain(story.hidden.iter().map(|sentence| sentence.topic()));
        topics.fold(0, |all, topics| all | topics)
    }

    fn consider(
        &mut self,
        agent: AgentHandle,
        id: PlanId,
        effort: &mut Effort,
    ) -> Result<(), Reason> {
        let (view, plan) = (self.view(), &self.tables.story.plans[id]);
        let search = Matcher::by(view, agent);
        let mut found = view.matches(agent, id, &search);
        effort.steps += 1 + search.steps.get();
        // After an overrun, a plan with an action can use any match that was found. A plan with
        // only effects must fire for every match, and so needs them all.
        if search.has_overrun() && (plan.action.is_none() || found.is_empty()) {
            return Err(Reason::TooManyMatches);
        }
        let is_watched = search.is_volatile.get() && !search.has_overrun();
        if found.len() > limits::MATCHES {
            found.sort_by_key(Intention::key);
            found.dedup_by_key(|found| found.key());
        }
        if plan.action.is_some() && found.len() > limits::MATCHES {
            found = self.shortlist(agent, &found).collect();
        }
        self.set_matches(agent, id, &found, is_watched);
        if plan.action.is_none() {
            self.fire_new(agent, &found, effort)?;
        }
        if effort.is_spent() { Err(Reason::Runaway) } else { Ok(()) }
    }

    fn set_matches(
        &mut self,
        agent: AgentHandle,
        id: PlanId,
        found: &[Intention],
        is_watched: bool,
    ) {
        let plans = &self.tables.story.plans;
        let Thoughts { watched, intentions, fired, .. } = self.thoughts(agent);
        match (watched.binary_search(&id), is_watched) {
            (Err(at), true) => watched.insert(at, id),
            (Ok(at), false) => drop(watched.remove(at)),
            _ => {}
        }
        if fired.iter().any(|earlier| earlier.plan == id) {
            let mut holding = Matches::from_slice(found);
            holding.sort_unstable_by_key(Intention::key);
            fired.retain(|earlier| {
                earlier.plan != id
                    || holding.binary_search_by_key(&earlier.key(), Intention::key).is_ok()
            });
        }
        intentions.retain(|intention| intention.plan != id);
        if plans[id].action.is_some() {
            let turn = |plan: PlanId| (-plans[plan].priority, plan);
            let at = intentions.partition_point(|intention| turn(intention.plan) < turn(id));
            intentions.insert_all(at, found.iter().copied());
        }
    }

    /// Fires the matches that have not fired yet. Each is confirmed just before it fires, in case
    /// an earlier firing has changed its facts, so that no two agents act on the same fact.
    fn fire_new(
        &mut self,
        agent: AgentHandle,
        found: &[Intention],
        effort: &mut Effort,
    ) -> Result<(), Reason> {
        let firings = effort.firings + 1;
        for new in found {
            let place = self.thoughts(agent).fired.binary_search_by_key(&new.key(), Intention::key);
            let Some(place) = place.err().filter(|_| self.confirms(agent, new, effort)) else {
                continue;
            };
            effort.firings = firings;
            if effort.is_spent() {
                return Err(Reason::Runaway);
            }
            self.fire(agent, new);
            if self.confirms(agent, new, effort) {
                self.thoughts(agent).fired.insert(place, Intention { advice: None, ..*new });
            }
        }
        Ok(())
    }

    fn confirms(&self, agent: AgentHandle, intention: &Intention, effort: &mut Effort) -> bool {
        let search = Matcher::by(self.view(), agent);
        let holds = search.confirms(intention);
        effort.steps += search.steps.get();
        holds
    }

    fn rest(&mut self, agent: AgentHandle, plan: PlanId, reason: Reason) {
        let until = self.state.clock.now + REST;
        self.set_matches(agent, plan, &[], false);
        assign(&mut self.thoughts(agent).resting, plan, (reason, until));
        self.announce(
            agent,
            None,
            Target::Nothing,
            Happening::Overrun { plan: Some(plan), reason },
        );
    }
}

impl Effort {
    fn is_spent(&self) -> bool {
        self.firings > limits::FIRINGS || self.steps > self.most_steps
    }
}
