//! Picks the best method for a task (thesis 3.1, and Szarowicz and others, section 3.2).

use std::cell::Cell;

use crate::handle::AgentHandle;
use crate::ids::{MethodId, PolicyId, Position, StepId, TaskId};
use crate::logic::{Bindings, Situation, Subject, Term, Test};
use crate::random::{Dice, Purpose};
use crate::scenario::{Call, Method, Speciality, Way};
use crate::state::*;

/// Once this many methods have been looked at to rate one method, the remaining subtasks are
/// assumed to be possible.
const MOST_LOOKS: u32 = 512;
/// However often a method has failed, it is still tried when nothing else is left.
const LEAST_WEIGHT: f32 = 1e-3;

/// Rates the methods that one agent could use during its current action.
pub(crate) struct MethodSelector<'a> {
    view: WorldRef<'a>,
    handle: AgentHandle,
    agent: &'a Agent,
    subjects: Subjects,
    looks: Cell<u32>,
}

impl<'a> MethodSelector<'a> {
    pub fn new(view: WorldRef<'a>, handle: AgentHandle) -> Self {
        let agent = &view.state.agents[handle];
        let target = agent.activity.as_ref().map_or(Target::Nothing, |activity| activity.target);
        Self { view, handle, agent, subjects: view.subjects(handle, target), looks: Cell::new(0) }
    }

    pub fn eval(&self, bindings: Bindings) -> EvalContext<'a> {
        self.view.eval_with(self.subjects, bindings)
    }

    pub fn is_achieved(&self, task: TaskId, bindings: Bindings) -> bool {
        let until = self.view.tables.skills.tasks[task].until.as_ref();
        until
            .is_some_and(|until| until.condition.holds(&self.eval(self.parameters(task, bindings))))
    }

    /// Keeps the task's parameters, and clears the variables that a method has bound.
    fn parameters(&self, task: TaskId, mut bindings: Bindings) -> Bindings {
        bindings[self.view.tables.skills.tasks[task].parameters.len()..].fill(Term::NONE);
        bindings
    }

    pub fn arguments(&self, call: &Call, bindings: Bindings) -> Bindings {
        let eval = self.eval(bindings);
        std::array::from_fn(|at| {
            call.arguments.get(at).map_or(Term::NONE, |filler| eval.term(*filler))
        })
    }

    /// The most suitable method whose percept holds, with the percept's bindings. Ties go by id.
    pub fn best(
        &self,
        methods: impl Iterator<Item = MethodId>,
        task: Option<(TaskId, Bindings)>,
    ) -> Option<(MethodId, Bindings)> {
        let start =
            task.map(|(task, bindings)| self.parameters(task, bindings)).unwrap_or_default();
        let mut best = (0.0, None);
        for id in methods {
            let Some(bindings) = self.perceive(&self.view.tables.skills.methods[id], start) else {
                continue;
            };
            self.looks.set(0);
            let suitability = self.suitability(id, bindings) * self.habit(id);
            if suitability > best.0 {
                best = (suitability, Some((id, bindings)));
            }
        }
        best.1
    }

    fn perceive(&self, method: &Method, bindings: Bindings) -> Option<Bindings> {
        let (search, mut found) = (Matcher::new(self.view, self.subjects), None);
        search.each(&method.percept, 0, Match { bindings, advice: None }, &mut |matched| {
            found = Some(matched.bindings);
            true
        });
        found
    }

    /// The factor on a method's suitability from its learnt weight and from chance.
    fn habit(&self, id: MethodId) -> f32 {
        let occasion = u64::from(self.agent.choices) << 32 | u64::from(self.agent.skill().fired);
        let roll = Dice::new(self.view.state.seed, self.handle)
            .roll(Purpose::Method, [occasion, id.position() as u64]);
        self.agent.skill().weight(id).max(LEAST_WEIGHT)
            * (1.0 - self.view.tables.skills.methods[id].chance * roll)
    }

    /// The method's own suitability times that of its weakest subtask; zero if the method cannot
    /// work. Percepts are ignored, since earlier steps change what later steps will find.
    fn suitability(&self, id: MethodId, bindings: Bindings) -> f32 {
        let (skills, method) = (&self.view.tables.skills, &self.view.tables.skills.methods[id]);
        self.looks.set(self.looks.get() + 1);
        if !self.applies(method) {
            return 0.0;
        }
        let own = self.eval(bindings).factor(&method.suitability);
        let of_subtask = |call: &Call| {
            let arguments = self.arguments(call, bindings);
            if self.looks.get() > MOST_LOOKS || self.is_achieved(call.task, arguments) {
                return 1.0;
            }
            let methods = skills.tasks[call.task].methods.iter();
            methods.map(|method| self.suitability(*method, arguments)).fold(0.0, f32::max)
        };
        let of_way = match &method.way {
            _ if own == 0.0 => 0.0,
            Way::Subtasks(calls) => calls.iter().map(of_subtask).reduce(f32::min).unwrap_or(1.0),
            Way::Step { step, .. } => step.map_or(1.0, |step| skills.steps[step]),
            Way::Policy { policy, .. } => {
                self.next_move(*policy).map_or(0.0, |step| skills.steps[step])
            }
        };
        (own * of_way).min(1e6)
    }

    fn applies(&self, method: &Method) -> bool {
        let portal = self.agent.skill().stack.iter().rev().find_map(|open| open.portal);
        let is_for = |speciality| match speciality {
            Speciality::Portal(kind) => portal
                .and_then(|portal| self.view.state.map.portals().get(portal))
                .is_some_and(|portal| portal.kind == kind),
            Speciality::Tag(tag) => {
                self.eval(Bindings::default()).test(Test::Tagged(Subject::Target, tag))
            }
        };
        method.only_for.is_none_or(is_for)
            && method.only_if_far.is_none_or(|is_far| is_far == (self.agent.detail != Detail::Near))
    }

    /// The policy's move in the agent's state. None for a simulated body: only the game makes
    /// moves.
    pub fn next_move(&self, id: PolicyId) -> Option<StepId> {
        let policy =
            self.view.state.policy(id).filter(|_| self.agent.motion.body == Body::Hosted)?;
        let space = &self.view.tables.skills.policies[id];
        let value = |&(number, _): &(_, u32)| {
            let value = self.view.number_at(Some(self.agent), number, self.view.now());
            let value = value.unwrap_or(0.0).round();
            if value < 0.0 { u32::MAX } else { value as u32 }
        };
        let at = space.position(space.dimensions.iter().map(value))?;
        space.moves.get(usize::from(policy[at])).copied()
    }
}
