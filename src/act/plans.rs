//! A plan's effects, and how its action begins, continues and ends.

use super::{Haste, WorldMut};
use crate::handle::AgentHandle;
use crate::ids::PlanId;
use crate::logic::{Condition, Filler, Guard, Thought};
use crate::scenario::{Plan, Roaming, Until};
use crate::state::*;

impl WorldRef<'_> {
    /// Why the plan whose action is running should stop, if it should.
    pub(super) fn why_plan_is_over(self, handle: AgentHandle) -> Option<Reason> {
        let agent = &self.state.agents[handle];
        let is_at_it =
            agent.activity.as_ref().is_some_and(|activity| activity.phase != Phase::Exit);
        let pursued = agent.thoughts().pursued.filter(|_| is_at_it)?;
        let (plan, search) = (&self.tables.story.plans[pursued.plan], Matcher::by(self, handle));
        let fails = |clause: Option<&Guard>| {
            clause.is_some_and(|clause| !search.holds(&clause.condition, pursued.bindings))
        };
        if !self.has_plan(agent, plan) {
            Some(Reason::RoleDropped)
        } else if fails(plan.clauses.first().filter(|_| plan.has_goal))
            || fails(plan.claims.and(plan.clauses.get(usize::from(plan.has_goal))))
        {
            Some(Reason::GoalGone)
        } else if plan.has_until {
            fails(plan.clauses.last()).then_some(Reason::Condition)
        } else {
            let mut states =
                plan.clauses.iter().filter(|it| !matches!(it.condition, Condition::Known(_)));
            (self.lasts_while_it_holds(plan, agent) && states.any(|it| fails(Some(it))))
                .then_some(Reason::Condition)
        }
    }

    /// Whether the action, such as sheltering, has no end of its own and does nothing that could undo the plan's `when`.
    fn lasts_while_it_holds(self, plan: &Plan, agent: &Agent) -> bool {
        agent.activity.as_ref().is_some_and(|activity| {
            let offer = &self.tables.offers[activity.offer];
            offer.until == Until::Interrupted
                && !offer.has_a_result()
                && offer.on_start.is_empty()
                && offer.motility.moving.is_none()
                && plan.first.is_empty()
                && plan.variables.is_empty()
        })
    }
}

impl WorldMut<'_> {
    /// A plan that has no action takes effect at once.
    pub(super) fn fire(&mut self, agent: AgentHandle, intention: &Intention) {
        let (plan, subjects) = (intention.plan, Subjects::new(agent, Target::Nothing));
        let trial = self.trial_of_advice(agent, intention.advice);
        self.announce(agent, None, Target::Nothing, Happening::Fired { plan });
        self.take_effect_with(&self.tables.story.plans[plan].then, subjects, intention.bindings);
        trial.inspect(|trial| self.judge(agent, trial));
    }

    /// The index of the intention for which a bid at this target was made.
    fn intention_at(&self, agent: AgentHandle, plan: PlanId, target: Target) -> Option<usize> {
        let view = self.view();
        self.state.agents[agent].thoughts().intentions.iter().position(|intention| {
            intention.plan == plan
                && !view.is_claimed_by_another(agent, intention)
                && match view.remembered_point(agent, intention) {
                    Some(place) => target == place.into(),
                    None => view
                        .aim(agent, intention)
                        .is_none_or(|aim| view.denotes(aim, agent, target)),
                }
        })
    }

    /// Whether the plan's match still holds now that other agents have acted. If not, it is
    /// dropped.
    #[cold]
    pub(super) fn confirm_plan(
        &mut self,
        plan: PlanId,
        Subjects { agent, target, .. }: Subjects,
    ) -> bool {
        let Some(at) = self.intention_at(agent, plan, target) else {
            // A match that another has just claimed is kept, since that claim may end.
            if self.tables.story.plans[plan].claims.is_none() {
                self.thoughts(agent).intentions.retain(|intention| intention.plan != plan);
            }
            return false;
        };
        let intention = self.thoughts(agent).intentions[at];
        let holds = Matcher::by(self.view(), agent).confirms(&intention);
        if !holds {
            self.thoughts(agent).intentions.remove(at);
            self.mark_stale(agent, self.tables.story.plans[plan].topics);
        }
        holds
    }

    #[cold]
    pub(super) fn begin_plan(&mut self, plan: PlanId, subjects: Subjects) {
        let Some(at) = self.intention_at(subjects.agent, plan, subjects.target) else { return };
        let intention = self.thoughts(subjects.agent).intentions[at];
        self.end_trial(subjects.agent);
        self.thoughts(subjects.agent).trial =
            self.trial_of_advice(subjects.agent, intention.advice);
        self.thoughts(subjects.agent).pursued = Some(intention);
        self.claim_fact(subjects.agent);
        self.take_effect_with(&self.tables.story.plans[plan].first, subjects, intention.bindings);
    }

    /// Claims the fact of the plan that the agent pursues, if that claims one.
    pub fn claim_fact(&mut self, agent: AgentHandle) {
        let pursued = self.state.agents[agent].thoughts().pursued;
        if let Some(fact) = pursued.and_then(|it| self.view().fact_to_claim(agent, &it)) {
            self.state.claimed_facts.insert(fact, agent);
        }
    }

    /// Ends the plan's action if there is no more reason for it.
    pub(super) fn stop_plan_if_over(&mut self, handle: AgentHandle) {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let is_on_its_round = agent.is_at_it() && view.roaming(agent) != Some(Roaming::KeepUp);
        match view.why_plan_is_over(handle) {
            Some(Reason::Condition)
                if is_on_its_round && self.activity(handle).phase == Phase::Travel =>
            {
                self.come_to_a_stop(handle);
                self.finish(handle)
            }
            Some(Reason::Condition) if self.activity(handle).phase == Phase::Perform => {
                self.finish(handle)
            }
            Some(reason) => self.leave(handle, Outcome::Interrupted, Some(reason), Haste::Calm),
            None => {}
        }
    }

    #[cold]
    pub fn end_plan(&mut self, subjects: Subjects, outcome: Outcome) {
        let Some(Intention { plan, bindings, .. }) = self.thoughts(subjects.agent).pursued.take()
        else {
            return;
        };
        let plan = &self.tables.story.plans[plan];
        if plan.claims.is_some() {
            self.state.claimed_facts.retain(|_, claimant| *claimant != subjects.agent);
        }
        if outcome == Outcome::Done {
            self.take_effect_with(&plan.then, subjects, bindings);
        }
        self.take_effect_with(&plan.finally, subjects, bindings);
    }

    /// Applies an effect on beliefs, facts, goals, orders or messages. Does nothing, and returns
    /// `None`, if the effect names something that is missing.
    pub(super) fn take_thought(&mut self, thought: Thought, frame: &Frame) -> Option<()> {
        let (view, by) = (self.view(), frame.subjects.agent);
        let eval = view.eval_in(frame, 0);
        let agent = |filler: Filler| match eval.term(filler).target() {
            Target::Agent(agent) if view.state.agents.contains(agent) => Some(agent),
            _ => None,
        };
        let own = view.state.agents.contains(by).then_some(by);
        match thought {
            Thought::Believe(statement, seconds) => {
                self.believe(own?, eval.fact(&statement)?, seconds, None)
            }
            Thought::Forget(statement) => self.disbelieve(own?, eval.fact(&statement)?),
            Thought::Claim(statement) => self.claim_falsely(own?, eval.fact(&statement)?),
            Thought::Declare(statement) => self.declare(by, eval.fact(&statement)?),
            Thought::Retract(statement) => self.retract(by, eval.fact(&statement)?),
            Thought::Pursue(statement) => self.set_goal(own?, Some(eval.fact(&statement)?)),
            Thought::Want(statement) => self.want(own?, eval.fact(&statement)?),
            Thought::GiveUp(statement) => self.give_up(own?, eval.fact(&statement)?),
            Thought::Tell { speaker, hearer, statement, holds } => {
                self.tell(agent(speaker)?, agent(hearer)?, eval.fact(&statement)?, holds);
            }
            Thought::Order { whom, action, at } => {
                let (whom, aim) = (agent(whom)?, at.map(|at| eval.term(at)));
                let place = aim.and_then(|term| view.meaning(term)?.place);
                let spot = place.and_then(|place| view.spot_at(whom, place)).map(Target::Point);
                let target = spot.or(aim.map(|term| term.target())).unwrap_or_default();
                self.order(own?, whom, action, target);
            }
            Thought::Send(event, delay) => {
                self.post(Message { from: own, ..Message::event(event) }, delay);
            }
        }
        Some(())
    }
}
