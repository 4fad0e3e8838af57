//! Goals: facts that an agent wants to be true. A goal is reached once the agent knows the fact.

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::limits;
use crate::logic::Fact;
use crate::state::{Happening, Known, Outcome, Target, Tie};

impl WorldMut<'_> {
    /// Replaces the main goal. The subgoals go with the old one.
    pub fn set_goal(&mut self, agent: AgentHandle, goal: Option<Fact>) {
        if self.state.pending_ties.of(agent).any(|tie| matches!(tie, Tie::Wants(_, true))) {
            self.drop_pending_goals(agent);
        }
        let old = self.thoughts(agent).main_goal;
        if old == goal {
            return;
        }
        old.inspect(|old| self.end_goal(agent, *old, Outcome::Interrupted));
        if let Some(goal) = goal {
            self.thoughts(agent).main_goal = Some(goal);
            self.add_goal(agent, goal, true);
        }
    }

    pub fn has_room_to_want(&self, agent: AgentHandle, goal: Fact) -> bool {
        let goals = &self.state.agents[agent].thoughts().goals;
        goals.all().len() < limits::GOALS
            || goals.get(goal).is_some()
            || self.spare_goal(agent).is_some()
    }

    /// A subgoal about a removed thing, which can be dropped to make room for a new subgoal.
    fn spare_goal(&self, agent: AgentHandle) -> Option<Fact> {
        let thoughts = self.state.agents[agent].thoughts();
        let subgoals = thoughts.goals.all().iter().map(|goal| goal.fact);
        subgoals
            .filter(|goal| thoughts.main_goal != Some(*goal))
            .find(|goal| self.view().speaks_of_removed(*goal))
    }

    /// Adds a subgoal, unless it is wanted or reached already.
    pub fn want(&mut self, handle: AgentHandle, goal: Fact) {
        let agent = &self.state.agents[handle];
        if !self.has_room_to_want(handle, goal) {
            self.announce_full_once(handle);
        } else if agent.thoughts().goals.get(goal).is_none() && !self.view().knows(agent, goal) {
            if agent.thoughts().goals.all().len() >= limits::GOALS
                && let Some(spare) = self.spare_goal(handle)
            {
                self.end_goal(handle, spare, Outcome::Interrupted);
            }
            self.add_goal(handle, goal, false);
        }
    }

    fn add_goal(&mut self, agent: AgentHandle, goal: Fact, is_main: bool) {
        self.thoughts(agent).goals.put(Known::for_ever(goal));
        self.state.directory.note_interests(agent, &self.state.agents[agent]);
        self.mark_stale(agent, goal.id.topic());
        self.announce(agent, None, Target::Nothing, Happening::GoalSet { goal, is_main });
    }

    /// Gives up all that fits the pattern.
    pub fn give_up(&mut self, agent: AgentHandle, pattern: Fact) {
        self.end_goals(agent, Outcome::Interrupted, |_, goal| goal.fits(pattern));
    }

    pub(super) fn give_up_all(&mut self, agent: AgentHandle) {
        self.drop_pending_goals(agent);
        self.end_goals(agent, Outcome::Interrupted, |_, _| true);
    }

    pub(super) fn end_reached_goals(&mut self, agent: AgentHandle) {
        let is_reached = |edit: &Self, goal| edit.view().knows(&edit.state.agents[agent], goal);
        self.end_goals(agent, Outcome::Done, is_reached);
    }

    /// Ends the main goal last. Ending it interrupts all subgoals, which would lose their outcome.
    fn end_goals(
        &mut self,
        agent: AgentHandle,
        outcome: Outcome,
        ends: impl Fn(&Self, Fact) -> bool,
    ) {
        let next = |edit: &Self| {
            let thoughts = edit.state.agents[agent].thoughts();
            let ending = thoughts
                .goals
                .all()
                .iter()
                .map(|known| known.fact)
                .filter(|goal| ends(edit, *goal));
            ending.min_by_key(|goal| thoughts.main_goal == Some(*goal))
        };
        while let Some(goal) = next(self) {
            self.end_goal(agent, goal, outcome);
        }
    }

    fn end_goal(&mut self, agent: AgentHandle, goal: Fact, outcome: Outcome) {
        let thoughts = self.thoughts(agent);
        thoughts.goals.drop_if(|known| known.fact == goal);
        let was_main = thoughts.main_goal.take_if(|main| *main == goal).is_some();
        self.state.directory.note_interests(agent, &self.state.agents[agent]);
        self.mark_stale(agent, goal.id.topic());
        self.announce(agent, None, Target::Nothing, Happening::GoalEnded { goal, outcome });
        while let Some(&Known { fact, .. }) =
            self.thoughts(agent).goals.all().first().filter(|_| was_main)
        {
            self.end_goal(agent, fact, Outcome::Interrupted);
        }
    }
}
