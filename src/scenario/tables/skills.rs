//! Tasks, the methods that do them, and the spaces in which policies are learnt.

use std::ops::RangeInclusive;

use crate::ids::*;
use crate::logic::{Effect, Filler, Formula, Guard};

#[derive(Clone, Debug, Default)]
pub(crate) struct Skills {
    pub tasks: Table<TaskId, Task>,
    pub methods: Table<MethodId, Method>,
    /// The methods that need no task.
    pub reflexes: Vec<MethodId>,
    /// How well the game plays each; zero for one that it cannot.
    pub steps: Table<StepId, f32>,
    pub policies: Table<PolicyId, Space>,
}

#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub parameters: Vec<String>,
    /// Cancels it, as achieved. With none, it is over when a method is.
    pub until: Option<Guard>,
    pub methods: Vec<MethodId>,
}

/// A task with what it is about.
#[derive(Clone, Debug)]
pub(crate) struct Call {
    pub task: TaskId,
    pub arguments: Vec<Filler>,
}

/// A rule of the classifier system. Its variables are its task's parameters, and then its own.
#[derive(Clone, Debug)]
pub(crate) struct Method {
    pub task: Option<TaskId>,
    /// Only at such an object or portal.
    pub only_for: Option<Speciality>,
    /// Only for far agents, or only for near ones.
    pub only_if_far: Option<bool>,
    pub percept: Vec<Guard>,
    pub suitability: Option<Formula>,
    /// The share of the suitability that is left to chance.
    pub chance: f32,
    pub way: Way,
    pub on_done: Vec<Effect>,
}

/// What a method is `for`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Speciality {
    Tag(TagId),
    Portal(PortalKindId),
}

#[derive(Clone, Debug)]
pub(crate) enum Way {
    /// An internal rule.
    Subtasks(Vec<Call>),
    /// An external rule: go there, play that, or both.
    Step { step: Option<StepId>, at: Option<Filler>, lasts: f32 },
    /// One move of a learnt policy.
    Policy { policy: PolicyId, lasts: f32 },
}

/// A discrete problem for Q-learning.
#[derive(Clone, Debug)]
pub(crate) struct Space {
    /// The agent's numbers that make up a state, each with how many values it takes from zero up.
    pub dimensions: Vec<(NumberId, u32)>,
    pub moves: Vec<StepId>,
    /// Boxes, each with a range for each dimension.
    pub forbidden: Vec<Vec<RangeInclusive<u32>>>,
    pub penalty: f32,
    pub discount: f32,
    /// The second of the two update rules, for a world that is not predictable.
    pub averages: bool,
    pub most_moves: u32,
    /// The episodes over which exploration gives way, and the share of moves then left to it.
    pub exploration: (f32, f32),
}

impl Space {
    pub fn states(&self) -> usize {
        self.dimensions.iter().map(|it| it.1 as usize).product()
    }

    /// The position of a state among all, unless it lies outside the space.
    pub fn position(&self, state: impl Iterator<Item = u32>) -> Option<usize> {
        let mut values = state.zip(&self.dimensions);
        values.try_fold(0, |at, (value, &(_, size))| {
            (value < size).then(|| at * size as usize + value as usize)
        })
    }
}
