//! An agent's open tasks, and what it has learnt of methods and doors.

use serde::Serialize;

use super::{Target, lookup};
use crate::handle::PortalHandle;
use crate::ids::{MethodId, StepId, TaskId};
use crate::lists::List;
use crate::logic::Bindings;
use crate::time::GameTime;

/// The weight of a method that has yet to succeed or fail.
pub(crate) const UNTRIED: f32 = 0.5;

#[derive(PartialEq, Serialize)]
pub(crate) struct Skill {
    /// The message list of the classifier system. Each task was opened by the one before.
    pub stack: List<OpenTask>,
    /// The methods that have worked since the stack was last empty, latest last.
    pub episode: List<MethodId>,
    /// How many methods have fired in this action.
    pub fired: u32,
    /// The portal whose task has just been done.
    pub opened: Option<PortalHandle>,
    /// Portals that it could not open, and when it may try again; never, until the action ends.
    pub shut: List<(PortalHandle, Option<GameTime>)>,
    pub weights: List<(MethodId, f32)>,
}

impl Skill {
    pub const NONE: Self = Self {
        stack: List::new(),
        episode: List::new(),
        fired: 0,
        opened: None,
        shut: List::new(),
        weights: List::new(),
    };

    pub fn weight(&self, method: MethodId) -> f32 {
        lookup(&self.weights, method).unwrap_or(UNTRIED)
    }
}

#[derive(PartialEq, Serialize)]
pub(crate) struct OpenTask {
    /// None for a reflex.
    pub task: Option<TaskId>,
    /// Its parameters, and then what its method's percept has bound.
    pub bindings: Bindings,
    /// The portal that opened it.
    pub portal: Option<PortalHandle>,
    pub method: Option<MethodId>,
    /// How many of the method's subtasks have been opened.
    pub opened: u32,
    /// What an external rule has asked of the body.
    pub step: Option<OpenStep>,
    pub failed: List<MethodId>,
}

impl OpenTask {
    pub fn new(task: Option<TaskId>, bindings: Bindings) -> Self {
        Self {
            task,
            bindings,
            portal: None,
            method: None,
            opened: 0,
            step: None,
            failed: List::new(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct OpenStep {
    pub at: Target,
    pub step: Option<StepId>,
    pub lasts: f32,
}
