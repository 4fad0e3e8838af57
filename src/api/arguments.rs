//! The arguments that a recording stores besides plain values.

use serde::{Deserialize, Serialize};

use crate::handle::GroupHandle;
use crate::ids::ActionId;
use crate::state::{Job, Reason, Target};

/// The host's answer to an [`Intent`](crate::Intent).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// The body has arrived, or the animation is over.
    Done,
    /// It could not be done. The action ends with this reason, and its target is shunned a while.
    Failed(Reason),
}

/// Work to be done once, by whoever suits.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NewJob {
    /// What to do. Its conditions and each character's `actions` say who suits.
    pub action: ActionId,
    /// Where. With none, the worker picks an object that offers the action, or does it on the spot.
    pub target: Target,
    /// Its bid, on the scale of needs: 0.3 is one just out of comfort. 0.5 by default.
    pub priority: f32,
    /// Keeps it to one group's members.
    pub group: Option<GroupHandle>,
}

impl NewJob {
    /// A job of middling priority that anyone may take.
    pub fn new(action: ActionId, target: impl Into<Target>) -> Self {
        Self { action, target: target.into(), priority: Job::USUAL_PRIORITY, group: None }
    }
}
