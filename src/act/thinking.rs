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

/// What one spell of thinking has used up.
struct Effort {
    /// How often a plan has fired, however many ways it held in.
    firings: usize,
    steps: usize,
    most_steps: usize,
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
        let is_watchful = self.follow_through(agent);
        let motive = self.state.agents[agent].activity.as_ref().map(|it| it.motive);
        if !matches!(motive, Some(Motive::Plan(_) | Motive::Order(_))) {
            self.end_trial(agent);
        }
        if self.thoughts(agent).stale != 0 {
            self.deliberate(agent, &mut effort);
        }
        self.plan_review(agent, is_watchful);
    }

    /// Beliefs are forgotten, and plans have rested long enough.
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

    /// Only what could come about without notice makes a far agent look again by the clock.
    fn plan_review(&mut self, agent: AgentHandle, is_watchful: bool) {
        let (clock, recheck) = (self.state.clock, self.recheck_seconds());
        let plans = &self.tables.story.plans;
        let motive = self.state.agents[agent].activity.as_ref().map(|it| it.motive);
        let thoughts = self.thoughts(agent);
        // What waits for the action under way needs no looking at: the end of that wakes the agent.
        let has_options = match (motive, thoughts.intentions.first()) {
            (Some(Motive::Order(_)), _) => false,
            _ if !thoughts.orders.is_empty() => true,
            (Some(Motive::Plan(own)), Some(it)) => plans[it.plan].priority > plans[own].priority,
            (_, next) => next.is_some(),
        };
        let looks_again = is_watchful || has_options || !thoughts.watched.is_empty();
        let times = (thoughts.beliefs.all().iter().map(|belief| belief.until))
            .chain(thoughts.resting.iter().map(|(_, (_, until))| *until))
            .chain(looks_again.then_some(clock.now + recheck));
        thoughts.review_at = times.fold(f64::INFINITY, f64::min);
    }

    pub(super) fn recheck_seconds(&self) -> f64 {
        let choice = &self.tables.choice;
        choice.recheck_every.max(choice.decide_every * self.state.clock.speed)
    }

    /// Goes round until no plan fires.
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
        let own = story.plans.iter().filter(|it| view.has_plan(&self.state.agents[agent], it));
        let topics = own.map(|plan| plan.topics).chain(story.hidden.iter().map(|it| it.topic()));
        topics.fold(0, |all, topics| all | topics)
    }

    fn consider(
        &mut self,
        agent: AgentHandle,
        id: PlanId,
        effort: &mut Effort,
    ) -> Result<(), Reason> {
        let (view, plan) = (self.view(), &self.tables.story.plans[id]);
        let (search, state) = (Matcher::by(view, agent), &self.state.agents[agent]);
        let mut found = Matches::new();
        if view.has_plan(state, plan) && lookup(&state.thoughts().resting, id).is_none() {
            search.each(&plan.clauses, 0, Match::default(), &mut |Match { bindings, advice }| {
                // A longer list is rid of its doubles all at once, which costs less.
                if found.len() > limits::MATCHES
                    || found.iter().all(|other| other.bindings != bindings)
                {
                    found.push(Intention { plan: id, bindings, advice });
                }
                false
            });
        }
        effort.steps += 1 + search.steps.get();
        // An action can be done for any of the matches. An effect is due for each, so needs them all.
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
        intentions.retain(|it| it.plan != id);
        if plans[id].action.is_some() {
            let turn = |plan: PlanId| (-plans[plan].priority, plan);
            let at = intentions.partition_point(|it| turn(it.plan) < turn(id));
            intentions.insert_all(at, found.iter().copied());
        }
    }

    /// Each is confirmed at the very moment, so that no two agents act on one fact of the world.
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
