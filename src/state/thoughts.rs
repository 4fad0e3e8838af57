//! What an agent believes, wants and means to do, whom it trusts, and what it has agreed to.

use serde::Serialize;

use super::{Facts, Link, OrderId, Reason, Target, Trust};
use crate::handle::AgentHandle;
use crate::ids::{ActionId, PlanId};
use crate::lists::List;
use crate::logic::{Bindings, Fact, Topics};
use crate::time::GameTime;

#[derive(Serialize)]
pub(crate) struct Thoughts {
    pub beliefs: Facts,
    /// The main goal and the subgoals.
    pub goals: Facts,
    pub main_goal: Option<Fact>,
    /// The topics that have changed since the agent's plans were last matched.
    pub stale: Topics,
    /// The topics that any of the agent's plans reads.
    pub interests: Topics,
    /// The plans whose last match read a number, a place or the clock, sorted by id.
    pub watched: List<PlanId>,
    /// The matches of plans that have an action, by falling priority and then by id.
    pub intentions: List<Intention>,
    /// The matches of plans with no action that have fired and still hold, so that each fires once.
    /// Sorted by [`Intention::key`].
    pub fired: List<Intention>,
    /// The match whose action is under way.
    pub pursued: Option<Intention>,
    /// The plans that exceeded a limit, each with the limit and the time until which it is skipped.
    pub resting: List<(PlanId, (Reason, GameTime))>,
    pub regards: List<Regard>,
    /// How many orders and tellings it has weighed.
    pub asked: u64,
    /// The first is the order being carried out.
    pub orders: List<Order>,
    pub trial: Option<Box<TrustBaseline>>,
}

impl Thoughts {
    pub const NONE: Self = Self {
        beliefs: Facts::NONE,
        goals: Facts::NONE,
        main_goal: None,
        stale: 0,
        interests: 0,
        watched: List::new(),
        intentions: List::new(),
        fired: List::new(),
        pursued: None,
        resting: List::new(),
        regards: List::new(),
        asked: 0,
        orders: List::new(),
        trial: None,
    };
}

/// One way in which a plan's conditions hold.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Intention {
    pub plan: PlanId,
    pub bindings: Bindings,
    /// A belief that the match used, and that somebody told the agent.
    pub advice: Option<Fact>,
}

impl Intention {
    /// Two matches with one key are the same, whatever advice they rest on.
    pub fn key(&self) -> (PlanId, Bindings) {
        (self.plan, self.bindings)
    }
}

/// How far an agent trusts another.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Regard {
    /// A link by key, if the other agent is in another world.
    pub who: Link,
    pub level: Trust,
    /// Good verdicts less bad ones, since the level last changed.
    pub balance: i8,
}

/// An order that an agent has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Order {
    /// What events call it.
    pub id: OrderId,
    /// Who gave it.
    pub by: AgentHandle,
    /// What to do.
    pub action: ActionId,
    /// With none, the agent picks an object that offers the action, or does it on the spot.
    pub target: Target,
}

/// The values at stake when an agent began to act on advice or an order, to judge the result by.
#[derive(Serialize)]
pub(crate) struct TrustBaseline {
    pub adviser: AgentHandle,
    pub advice: Option<Fact>,
    pub since: GameTime,
    /// One for each of the scenario's stakes.
    pub before: Vec<f64>,
}

impl Trust {
    /// The level with this index, clamped to the lowest and the highest level.
    pub(crate) fn at(position: i32) -> Self {
        Self::from_code(position.max(0) as u32).unwrap_or(Self::Blind)
    }
}
