//! How an agent's plans stand, and its thoughts in words.

use std::fmt;

use super::account::list;
use super::{Belief, Refusal, World};
use crate::error::Result;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, PlanId};
use crate::scenario::Plan;
use crate::state::{Match, Order, Party, Reason, Search, Target, lookup};

/// One of an agent's plans as it stands now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlanInfo<'a> {
    /// Which.
    pub plan: PlanId,
    /// What it does, if it does more than take effect.
    pub action: Option<ActionId>,
    /// Its action is under way.
    pub current: bool,
    /// Why it does not apply: [`Reason::Condition`], or the limit that it has passed.
    pub obstacle: Option<Reason>,
    /// The first precondition that no match gets past, as the scenario has it; else empty.
    pub failed: &'a str,
}

impl World {
    /// The plans that an agent has, through its character and its roles. It changes nothing.
    pub fn plans(&self, handle: AgentHandle) -> Result<impl Iterator<Item = PlanInfo<'_>>> {
        let (view, agent) = (self.engine.view(), self.checked_agent(handle)?);
        let own = view.tables.story.plans.entries().filter(move |(_, it)| view.has_plan(agent, it));
        Ok(own.map(move |(id, plan)| self.plan_info(handle, id, plan)))
    }

    fn plan_info<'a>(&'a self, agent: AgentHandle, id: PlanId, plan: &'a Plan) -> PlanInfo<'a> {
        let thoughts = self.engine.state.agents[agent].thoughts();
        let current = thoughts.pursued.is_some_and(|it| it.plan == id);
        let search = Search::by(self.engine.view(), agent);
        let holds = current || search.each(&plan.clauses, 0, Match::default(), &mut |_| true);
        let (obstacle, failed) = match lookup(&thoughts.resting, id) {
            Some((limit, _)) => (Some(limit), ""),
            None if search.has_overrun() => (Some(Reason::TooManyMatches), ""),
            None if holds => (None, ""),
            None => (Some(Reason::Condition), &*plan.clauses[search.reached.get()].text),
        };
        PlanInfo { plan: id, action: plan.action, current, obstacle, failed }
    }

    /// For the actions of plans that do not get as far as to bid.
    pub(super) fn plan_refusals(&self, agent: AgentHandle) -> impl Iterator<Item = Refusal> {
        self.plans(agent).into_iter().flatten().filter_map(|it| {
            let (action, reason) = it.action.zip(it.obstacle)?;
            Some(Refusal { action, target: Target::Nothing, reason, detail: it.failed.into() })
        })
    }

    pub(super) fn set_out_thoughts(&self, text: &mut String, agent: AgentHandle) -> fmt::Result {
        let (view, thoughts) = (self.engine.view(), self.engine.state.agents[agent].thoughts());
        let said = |fact| self.describe_fact(fact).unwrap_or_default();
        let subgoals = self.subgoals(agent).into_iter().flatten();
        let subgoals = subgoals.map(|goal| format!("on the way: {}", said(goal)));
        list(text, "Goals", thoughts.main_goal.map(said).into_iter().chain(subgoals))?;

        let belief = |Belief { fact, until, source }| {
            let source = source.map(|it| format!(", says {}", self.called(it)));
            let left =
                until.is_finite().then(|| format!(", for {:.0} s more", until - self.time()));
            said(fact) + &source.unwrap_or_default() + &left.unwrap_or_default()
        };
        list(text, "Beliefs", self.beliefs(agent).into_iter().flatten().map(belief))?;

        let plan = |it: PlanInfo| {
            let standing = match it.obstacle {
                Some(Reason::Condition) => format!("needs `{}`", it.failed),
                Some(limit) => format!("rests, since {limit}"),
                None if it.current => "under way".to_owned(),
                None => "applies".to_owned(),
            };
            format!("{}: {standing}", self.name(it.plan))
        };
        list(text, "Plans", self.plans(agent).into_iter().flatten().map(plan))?;

        let order = |it: &Order| {
            format!("{}, from {}", self.deed(it.action, it.target), self.called(it.by))
        };
        list(text, "Orders", thoughts.orders.iter().map(order))?;
        let regards =
            thoughts.regards.iter().filter_map(|regard| match view.follow(regard.who)? {
                Party::Agent(other) => Some(format!("{}: {}", self.called(other), regard.level)),
                _ => None,
            });
        list(text, "Trust", regards)
    }
}
