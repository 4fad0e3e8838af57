//! The steps of a beat that only read the world, so that any number of threads can share them.

use super::sleep::{Sleep, SleepPlanner};
use crate::handle::{AgentHandle, Handle};
use crate::lists::{Scratch, bytes_of};
use crate::mind::{Choice, DecisionContext, DecisionInput, Exhaustive};
use crate::state::{Agent, Alertness, State, Ticket, Topic};

/// An agent's ticket and partner. A choice is void if either changes before it is applied.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ChoiceGuard(Option<Ticket>, Option<AgentHandle>);

impl ChoiceGuard {
    pub fn of(agent: &Agent) -> Self {
        Self(agent.activity.as_ref().map(|activity| activity.ticket), agent.life().partner)
    }
}

pub(super) type PendingChoice = (AgentHandle, ChoiceGuard, Choice);

/// What one thread has worked out for its share of the agents. Kept so that a beat allocates nothing.
#[derive(Default)]
pub(super) struct DecisionWorker {
    /// The worker has done its share of the current step.
    pub is_done: bool,
    planner: SleepPlanner,
    /// Only the choices that change something.
    pub choices: Scratch<PendingChoice>,
    /// Each planned sleep, with how many entries of `topics` belong to it.
    sleeps: Scratch<(AgentHandle, Sleep, usize)>,
    topics: Scratch<Topic>,
}

impl DecisionWorker {
    /// Holds an auction for those whose turn it is. A mere change of phase needs none, and nor does
    /// a walker whose next stride is safe, since a forecast covers the present turn too.
    pub fn choose(&mut self, input: DecisionInput<'_>, agents: &[AgentHandle]) {
        let (state, agenda) = (input.view.state, &input.view.state.agenda);
        for (at, &handle) in agents.iter().enumerate() {
            state.prefetch(|ahead| agents.get(at + ahead).copied());
            let Alertness { must_decide, is_dozing, .. } = agenda.alertness(handle.index());
            let (agent, is_its_turn) =
                (&state.agents[handle], agenda.is_turn_of(handle.index(), state.clock.beat));
            let is_walking = agent.motion.walk.is_some();
            let decides = match agent.lives_in_stretches() {
                _ if must_decide => true,
                true => false,
                false if is_dozing => true,
                false => is_its_turn && !(is_walking && self.plan_for(input, handle)),
            };
            if decides {
                let choice = self.choose_for(input, handle);
                self.choices.extend(choice);
            }
        }
    }

    pub fn choose_for(
        &mut self,
        input: DecisionInput<'_>,
        handle: AgentHandle,
    ) -> Option<PendingChoice> {
        let agent = Some(&input.view.state.agents[handle]).filter(|agent| !agent.taken)?;
        let (context, wants) = (DecisionContext::new(input, handle), &mut self.planner.wants.low);
        wants.feel(&context);
        let choice = if input.prunes {
            context.choose(wants, &mut ())
        } else {
            context.choose(wants, &mut Exhaustive)
        };
        (!choice.changes_nothing()).then(|| (handle, ChoiceGuard::of(agent), choice))
    }

    pub fn plan_sleep(&mut self, input: DecisionInput<'_>, agents: &[AgentHandle]) {
        for (at, &handle) in agents.iter().enumerate() {
            input.view.state.prefetch(|ahead| agents.get(at + ahead).copied());
            self.plan_for(input, handle);
        }
    }

    /// Returns whether the agent's choice is known to stand.
    fn plan_for(&mut self, input: DecisionInput<'_>, handle: AgentHandle) -> bool {
        let sleep = self.planner.plan(input, handle);
        self.sleeps.push((handle, sleep, self.planner.topics.len()));
        self.topics.extend_from_slice(&self.planner.topics);
        sleep.choice_stands
    }

    /// Puts the sleeps that were planned on the agenda.
    pub fn commit_sleep(&mut self, state: &mut State) {
        let mut topics = &self.topics[..];
        for &(handle, Sleep { due, alertness, .. }, count) in self.sleeps.iter() {
            let own;
            (own, topics) = topics.split_at(count);
            state.agents[handle].decided = state.clock.beat;
            state.agenda.put_to_sleep(handle.index(), due, alertness, own);
        }
        self.sleeps.clear();
        self.topics.clear();
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.choices) + bytes_of(&self.sleeps) + bytes_of(&self.topics)
    }

    pub fn trim(&mut self) {
        self.choices.trim();
        self.sleeps.trim();
        self.topics.trim();
    }
}
