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
    /// The open tasks, each opened by the one before: the classifier system's message list.
    pub stack: List<OpenTask>,
    /// The methods that have worked since the stack was last empty, latest last.
    pub episode: List<MethodId>,
    /// How many methods have fired in this action.
    pub fired: u32,
    /// The portal whose task has just been done.
    pub opened: Option<PortalHandle>,
    /// The portals that the agent could not open, each with when it may try again. The time is
    /// `None` until the action ends.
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
    /// The task's parameters, and then the variables that its method's percept has bound.
    pub bindings: Bindings,
    /// The portal that opened the task.
    pub portal: Option<PortalHandle>,
    pub method: Option<MethodId>,
    /// How many of the method's subtasks have been opened.
    pub opened: u32,
    /// The step that the task's method has asked of the body.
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
