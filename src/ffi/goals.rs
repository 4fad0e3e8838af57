//! Goals and plans
//!
//! A goal is a fact that an agent wants to be true, and its plans say how to get there. Use goals
//! for quests. A goal is reached once the agent knows that the fact is true, and a
//! CONATUS_EVENT_GOAL_ENDED tells you so.

use super::basics::*;
use super::boundary::*;
use super::words::conatus_reason;
use crate::{Id, PlanInfo};

calls! {
    /// Gets an agent's main goal. If it has none, the fact's id is CONATUS_NO_ID.
    #[c = "agent_get_goal", blueprint = "Plans|GetGoal"]
    #[tooltip = "An agent's main goal; empty if it has none."]
    fn goal(&World, agent: AgentHandle) -> goal: Option<Fact>;

    /// Sets an agent's main goal. The former goal and all subgoals are dropped. A fact whose id is
    /// CONATUS_NO_ID leaves the agent with no goal.
    #[c = "agent_set_goal", blueprint = "Plans|SetGoal", input = 56]
    #[tooltip = "Replaces an agent's main goal, and drops its subgoals. Empty text is no goal."]
    fn set_goal(&mut World, agent: AgentHandle, goal: Option<Fact>);

    /// Lists an agent's subgoals: the facts that it wants besides its main goal.
    #[c = "agent_get_subgoals", blueprint = "Plans|GetSubgoals"]
    fn subgoals(&World, agent: AgentHandle) -> goals: [Fact];

    /// Gives an agent a subgoal or, if `wanted` is false, makes it give that subgoal up.
    #[c = "agent_set_subgoal", blueprint = "Plans|SetSubgoal", input = 57]
    fn set_subgoal(&mut World, agent: AgentHandle, goal: Fact, wanted: bool = true);
}

/// The current state of one of an agent's plans.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_plan_info {
    /// The plan's id.
    pub plan: conatus_id,
    /// The plan's action, or CONATUS_NO_ID if the plan has only effects.
    pub action: conatus_id,
    /// Whether the agent is doing the plan's action.
    pub current: conatus_flag,
    /// Why the plan does not apply: CONATUS_REASON_CONDITION, or the limit that it has exceeded. It
    /// is zero if the plan applies.
    pub obstacle: conatus_reason,
    /// The text of the first precondition that cannot be met, or empty. A long one is cut short.
    pub failed: [c_char; CONATUS_SHORT_TEXT_BYTES],
}

impl From<PlanInfo<'_>> for conatus_plan_info {
    fn from(info: PlanInfo<'_>) -> Self {
        Self {
            plan: info.plan.index(),
            action: or_no_id(info.action),
            current: info.current.into(),
            obstacle: info.obstacle.map_or(0, |reason| reason as u32),
            failed: short_text(info.failed),
        }
    }
}

calls! {
    /// Lists the plans that an agent has through its character and its roles, and why each does or
    /// does not apply.
    #[c = "agent_get_plans", blueprint = "Plans|GetPlans"]
    fn plans(&World, agent: AgentHandle) -> plans: [PlanInfo];
}
