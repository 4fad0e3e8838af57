//! Goals and plans
//!
//! A goal is a fact that an agent wants to be true. It is reached once the agent knows that it is,
//! and a CONATUS_EVENT_GOAL_ENDED tells of that.

use super::basics::*;
use super::boundary::*;
use super::words::conatus_reason;
use crate::{Id, PlanInfo};

calls! {
    /// An agent's main goal. With none, the id is CONATUS_NO_ID.
    #[c = "agent_get_goal", blueprint = "Plans|GetGoal"]
    #[tooltip = "An agent's main goal; empty if it has none."]
    fn goal(&World, agent: AgentHandle) -> goal: Option<Fact>;

    /// Gives an agent a main goal or, with CONATUS_NO_ID, none. The old one goes, with all subgoals.
    #[c = "agent_set_goal", blueprint = "Plans|SetGoal", input = 56]
    #[tooltip = "Replaces an agent's main goal, and drops its subgoals. Empty text is no goal."]
    fn set_goal(&mut World, agent: AgentHandle, goal: Option<Fact>);

    /// What else an agent wants on the way.
    #[c = "agent_get_subgoals", blueprint = "Plans|GetSubgoals"]
    fn subgoals(&World, agent: AgentHandle) -> goals: [Fact];

    /// Has an agent want a fact besides its main goal, or give that up.
    #[c = "agent_set_subgoal", blueprint = "Plans|SetSubgoal", input = 57]
    fn set_subgoal(&mut World, agent: AgentHandle, goal: Fact, wanted: bool = true);
}

/// One of an agent's plans as it stands now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_plan_info {
    pub plan: conatus_id,
    /// What it does; CONATUS_NO_ID if it only takes effect.
    pub action: conatus_id,
    /// Its action is under way.
    pub current: conatus_flag,
    /// Why it does not apply: CONATUS_REASON_CONDITION, or the limit that it has passed; else zero.
    pub obstacle: conatus_reason,
    /// The first precondition that no match gets past; else empty. A long one is cut short.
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
    /// The plans that an agent has, through its character and its roles.
    #[c = "agent_get_plans", blueprint = "Plans|GetPlans"]
    fn plans(&World, agent: AgentHandle) -> plans: [PlanInfo];
}
