//! Works through an agent's open tasks, on the way to its action.

use super::{Haste, WorldMut};
use crate::handle::{AgentHandle, PortalHandle};
use crate::ids::MethodId;
use crate::limits;
use crate::lists::List;
use crate::logic::Bindings;
use crate::mind::MethodSelector;
use crate::scenario::{Call, Way};
use crate::state::*;

/// After the action ends, a portal that would not open is avoided for this many times `shun_for`.
const SHUT_FOR: f64 = 6.0;

/// The next transition for the task on top of the stack.
#[derive(Clone, Copy)]
enum Turn {
    /// Pick a method for the task, or go on with its current method.
    Proceed,
    MethodDone,
    MethodFailed(Reason),
    TaskDone,
    TaskFailed(Reason),
}

/// What has changed for an agent that has open tasks.
pub(super) enum TaskNews {
    /// The task at this index in the stack has been achieved.
    Achieved(usize),
    Reflex(MethodId, Bindings),
    TargetLost,
}

impl WorldRef<'_> {
    pub(super) fn task_news(self, handle: AgentHandle) -> Option<TaskNews> {
        let (selector, agent) = (MethodSelector::new(self, handle), &self.state.agents[handle]);
        let (stack, activity) = (&agent.skill().stack, agent.activity.as_ref()?);
        // A step that is playing may itself have achieved the task, so let the step finish.
        let is_playing = activity.phase == Phase::Enter;
        if is_playing && activity.crossing.is_some() {
            return None;
        }
        let is_achieved = |open: &OpenTask| {
            !is_playing && open.task.is_some_and(|task| selector.is_achieved(task, open.bindings))
        };
        let is_idle = |reflex: &MethodId| stack.iter().all(|open| open.method != Some(*reflex));
        let reflexes = self.tables.skills.reflexes.iter().copied().filter(is_idle);
        if let Some(at) = stack.iter().position(is_achieved) {
            Some(TaskNews::Achieved(at))
        } else if let Some((reflex, bindings)) = selector.best(reflexes, None) {
            Some(TaskNews::Reflex(reflex, bindings))
        } else {
            (!is_playing && self.has_lost_target(handle)).then_some(TaskNews::TargetLost)
        }
    }
}

impl WorldMut<'_> {
    /// Starts the action from the top: its task if it has one, and then the way to its target.
    pub(super) fn set_out(&mut self, handle: AgentHandle) {
        match &self.offer(handle).task {
            Some(call) => self.open_task(handle, call, None),
            None => self.travel(handle),
        }
    }

    /// Restarts the action. Little is lost, since achieved tasks are skipped. A paused agent's
    /// action ends instead, and the agent chooses again later.
    pub fn start_again(&mut self, handle: AgentHandle) {
        let agent = &mut self.state.agents[handle];
        match &mut agent.activity {
            Some(activity) if !agent.paused => {
                (activity.phase, activity.ticket, activity.crossing) =
                    (Phase::Travel, Ticket::default(), None);
                self.set_out(handle);
            }
            _ => self.leave(
                handle,
                Outcome::Interrupted,
                Some(Reason::ContentChanged),
                Haste::Urgent,
            ),
        }
    }

    pub(super) fn open_task(
        &mut self,
        handle: AgentHandle,
        call: &Call,
        portal: Option<PortalHandle>,
    ) {
        let bindings = MethodSelector::new(self.view(), handle).arguments(call, Default::default());
        self.stack(handle).push(OpenTask { portal, ..OpenTask::new(Some(call.task), bindings) });
        self.work(handle, Turn::Proceed);
    }

    pub(super) fn step_done(&mut self, handle: AgentHandle) {
        self.work(handle, Turn::MethodDone);
    }

    pub(super) fn step_failed(&mut self, handle: AgentHandle, reason: Reason) {
        self.work(handle, Turn::MethodFailed(reason));
    }

    /// Reacts to changes in the world: a task may be achieved, a reflex may fire, or a target be
    /// lost.
    pub(super) fn review_tasks(&mut self, handle: AgentHandle) {
        match self.view().task_news(handle) {
            Some(TaskNews::Achieved(at)) => {
                self.stack(handle).truncate(at + 1);
                self.work(handle, Turn::TaskDone);
            }
            Some(TaskNews::Reflex(reflex, bindings)) => {
                self.stack(handle).push(OpenTask::new(None, bindings));
                self.fire_method(handle, reflex, bindings);
                self.work(handle, Turn::Proceed);
            }
            Some(TaskNews::TargetLost) => self.pursue(handle),
            None => {}
        }
    }

    fn stack(&mut self, handle: AgentHandle) -> &mut List<OpenTask> {
        &mut self.state.agents[handle].skill_mut().stack
    }

    fn top(&mut self, handle: AgentHandle) -> &mut OpenTask {
        self.stack(handle).last_mut().expect("a task is open")
    }

    /// Runs transitions until the body has something to do, or the action has ended.
    fn work(&mut self, handle: AgentHandle, mut turn: Turn) {
        self.suspend_phase(handle);
        let activity = self.activity_mut(handle);
        (activity.phase, activity.ticket, activity.crossing) =
            (Phase::Travel, Ticket::default(), None);
        activity.has_tasks = true;
        loop {
            if self.state.agents[handle].skill().fired > limits::METHODS_FIRED {
                return self.give_up_tasks(handle, Reason::Endless);
            }
            let next = match turn {
                Turn::Proceed => self.proceed(handle),
                Turn::MethodDone => self.complete_method(handle),
                Turn::MethodFailed(reason) => Some(self.fail_method(handle, reason)),
                Turn::TaskDone => self.close_task(handle, Ok(())),
                Turn::TaskFailed(reason) => self.close_task(handle, Err(reason)),
            };
            let Some(next) = next else { return };
            turn = next;
        }
    }

    fn proceed(&mut self, handle: AgentHandle) -> Option<Turn> {
        let (skills, selector) = (&self.tables.skills, MethodSelector::new(self.view(), handle));
        let open = self.state.agents[handle].skill().stack.last()?;
        let (bindings, opened) = (open.bindings, open.opened as usize);
        if open.task.is_some_and(|task| selector.is_achieved(task, bindings)) {
            return Some(Turn::TaskDone);
        }
        let Some(method) = open.method else {
            let methods = open.task.map_or(&[][..], |task| &skills.tasks[task].methods);
            let untried = methods.iter().copied().filter(|method| !open.failed.contains(method));
            let Some((method, bindings)) =
                selector.best(untried, open.task.map(|task| (task, bindings)))
            else {
                return Some(Turn::TaskFailed(Reason::NoMethod));
            };
            self.fire_method(handle, method, bindings);
            return Some(Turn::Proceed);
        };
        let step = match skills.methods[method].way {
            Way::Subtasks(ref calls) => {
                let Some(call) = calls.get(opened) else { return Some(Turn::MethodDone) };
                let subtask = OpenTask::new(Some(call.task), selector.arguments(call, bindings));
                self.top(handle).opened += 1;
                self.stack(handle).push(subtask);
                return Some(Turn::Proceed);
            }
            Way::Step { step, at, lasts } => {
                let place = at
                    .map(|at| self.view().place_of_term(handle, selector.eval(bindings).term(at)));
                if place == Some(Target::Nothing) {
                    return Some(Turn::MethodFailed(Reason::TargetGone));
                }
                OpenStep { at: place.unwrap_or_default(), step, lasts }
            }
            Way::Policy { policy, lasts } => {
                let step = selector.next_move(policy);
                if step.is_none() {
                    return Some(Turn::MethodFailed(Reason::NoMethod));
                }
                OpenStep { at: Target::Nothing, step, lasts }
            }
        };
        self.top(handle).step = Some(step);
        self.travel(handle);
        None
    }

    fn fire_method(&mut self, handle: AgentHandle, method: MethodId, bindings: Bindings) {
        let open = self.top(handle);
        (open.method, open.bindings, open.opened) = (Some(method), bindings, 0);
        self.state.agents[handle].skill_mut().fired += 1;
        self.announce_action(handle, Happening::Method { method });
    }

    /// A task with an `until` picks a method again, since one method may do only part of the task.
    fn complete_method(&mut self, handle: AgentHandle) -> Option<Turn> {
        let open = self.top(handle);
        let (method, task, bindings) = (open.method.take()?, open.task, open.bindings);
        open.step = None;
        self.remember_success(handle, method);
        let (subjects, choices) = (
            self.view().subjects(handle, self.activity(handle).target),
            self.state.agents[handle].choices,
        );
        self.take_effect_with(&self.tables.skills.methods[method].on_done, subjects, bindings);
        // An effect can end the action, as by removing its target.
        let agent = &self.state.agents[handle];
        let repeats = task.is_some_and(|task| self.tables.skills.tasks[task].until.is_some());
        (agent.choices == choices
            && agent.activity.as_ref().is_some_and(|activity| activity.has_tasks))
        .then_some(if repeats { Turn::Proceed } else { Turn::TaskDone })
    }

    fn fail_method(&mut self, handle: AgentHandle, reason: Reason) -> Turn {
        let open = self.top(handle);
        let Some(method) = open.method.take() else { return Turn::TaskFailed(reason) };
        open.step = None;
        open.failed.push(method);
        self.remember_failure(handle, method);
        Turn::Proceed
    }

    /// Pops the top task. Its failure also fails the parent method, unless the task was a reflex or
    /// was opened by a portal.
    fn close_task(&mut self, handle: AgentHandle, result: Result<(), Reason>) -> Option<Turn> {
        let closed = self.stack(handle).pop()?;
        if let (Some(method), Ok(())) = (closed.method, result) {
            self.remember_success(handle, method);
        }
        let skill = self.state.agents[handle].skill_mut();
        match (closed.portal, result) {
            (Some(portal), Ok(())) => skill.opened = Some(portal),
            (Some(portal), Err(_)) => {
                assign(&mut skill.shut, portal, None);
                self.state.shut_out.set(portal, handle, true);
            }
            _ => {}
        }
        let failure = result.err().filter(|_| closed.portal.is_none() && closed.task.is_some());
        if !skill.stack.is_empty() {
            return Some(failure.map_or(Turn::Proceed, Turn::MethodFailed));
        }
        self.share_profit(handle, result.is_ok());
        self.activity_mut(handle).has_tasks = false;
        match failure {
            Some(reason) => self.give_up_tasks(handle, reason),
            None => self.travel(handle),
        }
        None
    }

    fn give_up_tasks(&mut self, handle: AgentHandle, reason: Reason) {
        self.stack(handle).clear();
        self.shun_goal(handle);
        self.leave(handle, Outcome::Failed, Some(reason), Haste::Urgent);
    }

    pub(super) fn drop_tasks(&mut self, handle: AgentHandle) {
        let until = self.state.clock.now + SHUT_FOR * self.tables.choice.shun_for;
        let (now, agent) = (self.state.clock.now, &mut self.state.agents[handle]);
        let Some(skill) = agent.extras.as_mut().and_then(|extras| extras.skill.as_mut()) else {
            return;
        };
        skill.stack.clear();
        skill.episode.clear();
        (skill.fired, skill.opened) = (0, None);
        skill.shut.retain_mut(|(portal, time)| {
            let is_shut = now < *time.get_or_insert(until);
            self.state.shut_out.set(*portal, handle, is_shut);
            is_shut
        });
    }
}
