//! Groups and jobs.

use serde::Serialize;

use super::{Excused, Stocks, Target};
use crate::handle::{AgentHandle, GroupHandle};
use crate::ids::ActionId;
use crate::lists::List;

#[derive(Serialize)]
pub(crate) struct Group {
    pub name: Box<str>,
    /// The game's rulings on whose members may use what it owns. They override the scenario's.
    pub permissions: List<(GroupHandle, bool)>,
    pub stocks: Stocks,
}

#[derive(Serialize)]
pub(crate) struct Job {
    pub action: ActionId,
    pub target: Target,
    pub priority: f32,
    /// Only this group's members may take it.
    pub group: Option<GroupHandle>,
    pub worker: Option<AgentHandle>,
    /// Game seconds of work done, whoever did them.
    pub worked: f64,
    /// Present once a worker has paid what is due at the start, with what that excuses.
    pub paid: Option<Excused>,
}

impl Job {
    /// One that nobody has begun.
    pub fn new(
        action: ActionId,
        target: Target,
        priority: f32,
        group: Option<GroupHandle>,
    ) -> Self {
        Self { action, target, priority, group, worker: None, worked: 0.0, paid: None }
    }
}
