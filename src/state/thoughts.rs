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
    /// What has changed since its plans were last matched.
    pub stale: Topics,
    /// What any of its plans speaks of.
    pub interests: Topics,
    /// The plans whose last match read a number, a place or the clock, in rising order.
    pub watched: List<PlanId>,
    /// The matches of plans that have an action, by falling priority and then by id.
    pub intentions: List<Intention>,
    /// The matches of other plans that have fired and still hold, so that each fires once. In order
    /// of their keys.
    pub fired: List<Intention>,
    /// The match whose action is under way.
    pub pursued: Option<Intention>,
    /// Plans that passed a limit, each with which, and until when it is left alone.
    pub resting: List<(PlanId, (Reason, GameTime))>,
    pub regards: List<Regard>,
    /// How many orders and tellings it has weighed.
    pub asked: u64,
    /// The first is the one being carried out.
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
    /// A belief that it rests on, and that somebody told the agent.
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
    /// By key for one who has been left in another world.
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

/// How an agent stood when it began to act on another's word.
#[derive(Serialize)]
pub(crate) struct TrustBaseline {
    pub adviser: AgentHandle,
    pub advice: Option<Fact>,
    pub since: GameTime,
    /// One for each of the scenario's stakes.
    pub before: Vec<f64>,
}

impl Trust {
    /// The level at this position, or else the nearest.
    pub(crate) fn at(position: i32) -> Self {
        Self::from_code(position.max(0) as u32).unwrap_or(Self::Blind)
    }
}
