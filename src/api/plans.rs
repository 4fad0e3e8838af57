//! How an agent's plans stand.

use super::{Refusal, World};
use crate::error::Result;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, PlanId};
use crate::scenario::Plan;
use crate::state::{Match, Matcher, Reason, Target, lookup};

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
        let own =
            view.tables.story.plans.entries().filter(move |(_, plan)| view.has_plan(agent, plan));
        Ok(own.map(move |(id, plan)| self.plan_info(handle, id, plan)))
    }

    fn plan_info<'a>(&'a self, agent: AgentHandle, id: PlanId, plan: &'a Plan) -> PlanInfo<'a> {
        let thoughts = self.engine.state.agents[agent].thoughts();
        let current = thoughts.pursued.is_some_and(|pursued| pursued.plan == id);
        let search = Matcher::by(self.engine.view(), agent);
        let holds = current || search.each(&plan.clauses, 0, Match::default(), &mut |_| true);
        let (obstacle, failed) = match lookup(&thoughts.resting, id) {
            Some((limit, _)) => (Some(limit), ""),
            None if search.has_overrun() => (Some(Reason::TooManyMatches), ""),
            None if holds => (None, ""),
            None => (Some(Reason::Condition), &*plan.clauses[search.reached.get()].text),
        };
        PlanInfo { plan: id, action: plan.action, current, obstacle, failed }
    }

    /// A refusal for the action of each plan that does not apply, and so makes no bid.
    pub(super) fn plan_refusals(&self, agent: AgentHandle) -> impl Iterator<Item = Refusal> {
        self.plans(agent).into_iter().flatten().filter_map(|info| {
            let (action, reason) = info.action.zip(info.obstacle)?;
            Some(Refusal { action, target: Target::Nothing, reason, detail: info.failed.into() })
        })
    }
}
