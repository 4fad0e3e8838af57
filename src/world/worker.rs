//! Wanting and choosing. It only reads the world, so any number of threads can be at it.

use pulp::Arch;

use super::ChoiceGuard;
use crate::handle::{AgentHandle, Handle};
use crate::lanes::Eight;
use crate::lists::{Scratch, bytes_of};
use crate::mind::{Choice, DecisionContext, Repertoires, Wants};
use crate::state::{Agenda, Agent, Detail, State, WorldRef};
use crate::time::{Beat, NEVER};

/// All that a decision reads.
#[derive(Clone, Copy)]
pub(super) struct DecisionInput<'a> {
    pub view: WorldRef<'a>,
    pub repertoires: &'a Repertoires,
    pub instructions: Arch,
}

/// What one thread has decided for its share of the agents. Kept so that a beat allocates nothing.
#[derive(Default)]
pub(super) struct DecisionWorker {
    wants: Wants,
    /// Each with the beat of its next decision.
    decided: Scratch<(AgentHandle, Beat)>,
    /// The blocks of those agents, one after another.
    motivations: Scratch<Eight>,
    /// Only those that change something.
    pub choices: Scratch<(AgentHandle, ChoiceGuard, Choice)>,
}

impl DecisionWorker {
    /// Does nothing if it has decided already, and that is yet to be filed.
    pub fn decide(&mut self, input: DecisionInput<'_>, agents: &[AgentHandle]) {
        if !self.decided.is_empty() {
            return;
        }
        let state = input.view.state;
        for (at, &handle) in agents.iter().enumerate() {
            state.prefetch(|ahead| agents.get(at + ahead).copied());
            let (agent, context) = (
                &state.agents[handle],
                DecisionContext::new(input.view, input.repertoires, handle),
            );
            self.wants.feel(input.instructions, &context);
            if !agent.taken && !context.is_unrivalled(&self.wants) {
                self.choose(handle, agent, &context);
            }
            self.decided.push((handle, self.next_decision(input, handle, agent, &context)));
            self.motivations.extend(self.wants.blocks.iter().map(|want| want.motivation));
        }
    }

    #[inline(never)]
    fn choose(&mut self, handle: AgentHandle, agent: &Agent, context: &DecisionContext<'_>) {
        let choice = context.choose(&self.wants, &mut ());
        if !choice.changes_nothing() {
            self.choices.push((handle, ChoiceGuard::of(agent), choice));
        }
    }

    #[inline]
    fn next_decision(
        &self,
        DecisionInput { view, repertoires, .. }: DecisionInput<'_>,
        handle: AgentHandle,
        agent: &Agent,
        context: &DecisionContext<'_>,
    ) -> Beat {
        let clock = &view.state.clock;
        let is_dormant = || {
            view.character(agent).mindless
                && agent.extras().commands.is_empty()
                && agent.life().partner.is_none()
        };
        let by_habit = match agent.detail {
            _ if agent.activity.is_none() && is_dormant() => NEVER,
            Detail::Near => {
                // Staggered by index, so that every beat has the same work and no crowd acts as one.
                let interval = u64::from(repertoires.interval);
                clock.beat + interval - (clock.beat + handle.index() as u64) % interval
            }
            Detail::Far => self.next_look(view, handle, agent, context),
        };
        let timer = agent.activity.as_ref().map_or(NEVER, |activity| activity.ends);
        by_habit.min(timer).max(clock.beat + 1)
    }

    /// When a far agent decides again, unless something happens to it first.
    fn next_look(
        &self,
        view: WorldRef<'_>,
        handle: AgentHandle,
        agent: &Agent,
        context: &DecisionContext<'_>,
    ) -> Beat {
        let clock = &view.state.clock;
        let review = view.schedule(agent).map(|_| agent.life().review_at - clock.now);
        let review = review.map_or(NEVER, |seconds| clock.after_game(seconds));
        let peace = context.seconds_of_peace(&self.wants, Agenda::stagger(handle.index()));
        let seconds = peace.min(context.seconds_of_safety()).into();
        let look = clock.after_game(agent.thoughts().seconds_of_peace(clock.now).min(seconds));
        look.min(review.saturating_add(Agenda::turn(handle.index())))
    }

    /// Stores each agent's motivations and its place on the agenda, and returns how many there were.
    pub fn file(&mut self, state: &mut State) -> u64 {
        let mut motivations = self.motivations.iter();
        for &(handle, next) in self.decided.iter() {
            let agent = &mut state.agents[handle];
            agent.decided = state.clock.beat;
            for (block, motivation) in state.needs[agent.needs].iter_mut().zip(&mut motivations) {
                block.motivation = *motivation;
            }
            state.agenda.cancel(handle.index());
            state.agenda.hasten(handle.index(), next);
        }
        self.motivations.clear();
        let count = self.decided.len();
        self.decided.clear();
        count as u64
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.decided) + bytes_of(&self.motivations) + bytes_of(&self.choices)
    }

    pub fn trim(&mut self) {
        self.decided.trim();
        self.motivations.trim();
        self.choices.trim();
    }
}
