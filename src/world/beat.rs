//! One beat: perceive, want, choose, act, tell the host.

use super::worker::DecisionInput;
use super::{ChoiceGuard, Engine};
use crate::act::WorldMut;
use crate::handle::AgentHandle;
use crate::limits;
use crate::mind::Choice;
use crate::state::{Danger, Detail, Phase, WorldRef};

/// Each turn drops a command, ends an action or settles the matter, so this is never reached.
const MOST_TURNS: usize = limits::COMMANDS + 8;

/// Fewer decisions than this are not worth waking a thread for.
const LEAST_SHARE: usize = 64;

/// Beats: many times the interval of near agents, so that no steady load looks like a burst.
const TRIM_EVERY: u64 = 4096;

impl Engine {
    pub fn run(&mut self, beats: u64) {
        let last = self.state.clock.beat + beats;
        for beat in self.state.clock.beat + 1..=last {
            let state = &self.state;
            if state.agenda.may_have_due(beat)
                || state.map.edited
                || state.dangers_changed
                || state.messages.due <= beat
            {
                self.state.clock.move_to(beat);
                self.beat();
                if beat.abs_diff(self.trimmed) >= TRIM_EVERY {
                    self.trim();
                }
            }
        }
        self.state.clock.move_to(last);
    }

    /// Gives back the room that a burst took, such as a whole crowd's first choices.
    #[cold]
    fn trim(&mut self) {
        self.trimmed = self.state.clock.beat;
        self.state.news.trim();
        self.outbox.trim();
        self.choices.trim();
        self.deciders.iter_mut().for_each(|worker| worker.get_mut().trim());
    }

    fn beat(&mut self) {
        self.perceive();
        self.want_and_choose();
        self.act();
        self.tell();
    }

    /// Finds who is due, lets them take in their surroundings, and moves their actions on.
    fn perceive(&mut self) {
        if self.state.map.edited || self.state.dangers_changed {
            self.apply_ground_changes();
        }
        if self.state.messages.due <= self.state.clock.beat {
            self.edit().dispatch();
        }
        let (state, due) = (&mut self.state, &mut self.due);
        due.clear();
        due.reserve(state.agents.len());
        state.agenda.take_due(state.clock.beat, |index| due.push(state.agents.handle_at(index)));

        let budget = self.scenario.tables().choice.budget as usize;
        if (1..self.due.len()).contains(&budget) {
            self.ration(budget);
        }

        let has_sights = !self.state.dangers.is_empty() || !self.hidden_kinds.is_empty();
        let tables = self.scenario.tables();
        let has_daily_life =
            tables.has_company || !tables.schedules.is_empty() || !tables.roles.is_empty();
        let has_thoughts = tables.story.is_told() || self.state.orders_given > 0;
        let mut edit = WorldMut { tables, state: &mut self.state };
        let mut awake = 0;
        for at in 0..self.due.len() {
            edit.state.prefetch(|ahead| self.due.get(at + ahead).copied());
            let agent = self.due[at];
            if edit.state.agents[agent].paused {
                continue;
            }
            (self.due[awake], awake) = (agent, awake + 1);
            edit.progress(agent);
            if has_daily_life {
                edit.update_cell(agent);
                edit.keep_schedule(agent);
                edit.change_roles(agent);
            }
            if has_sights {
                edit.sense(agent, &self.hidden_kinds);
            }
            if has_thoughts {
                edit.think(agent);
            }
        }
        self.due.truncate(awake);
        self.repertoires.survey(self.scenario.tables(), &self.state.sites);
    }

    /// New ways open and old ones close, so travellers think again, and far agents look up.
    #[cold]
    fn apply_ground_changes(&mut self) {
        let map_edited = std::mem::take(&mut self.state.map.edited);
        self.state.dangers_changed = false;
        for index in 0..self.state.agents.extent() {
            let handle = self.state.agents.handle_at(index);
            let Some(agent) = self.state.agents.get(handle) else { continue };
            let knows_danger = !agent.extras().known_dangers.is_empty();
            let here = agent.motion.location(self.state.clock.beat);
            let sight = self.view().sight(agent);
            let walk = agent.activity.as_ref().filter(|it| it.phase == Phase::Travel);
            let ahead = walk.map_or(0.0, |it| here.position.distance(it.destination.position));
            let is_close = |(_, danger): (_, &Danger)| {
                danger.hazard.centre.distance(here) <= sight.max(danger.hazard.radius) + ahead
            };
            let is_far = agent.detail == Detail::Far;
            if is_far && (knows_danger || self.state.dangers.iter().any(is_close)) {
                self.state.agenda.hasten(index, self.state.clock.beat);
            } else if is_far && map_edited {
                self.state.agenda.hasten_in_turn(index, self.state.clock.beat);
            }
            if map_edited {
                self.edit().retry_changed_routes(handle);
            }
            if map_edited || knows_danger {
                self.edit().reroute(handle);
            }
        }
    }

    /// No agent's wants depend on another's choice, so each wants and chooses in one go.
    fn want_and_choose(&mut self) {
        let view = WorldRef { tables: self.scenario.tables(), state: &self.state };
        let input =
            DecisionInput { view, repertoires: &self.repertoires, instructions: self.instructions };
        let threads = self.workers.as_ref().map_or(1, |it| it.count().min(limits::THREADS));
        let share =
            self.due.len().div_ceil((self.due.len() / LEAST_SHARE).min(threads).max(1)).max(1);
        let shares = self.due.chunks(share);
        self.deciders.resize_with(self.deciders.len().max(shares.len()), Default::default);
        let deciders = &self.deciders;
        let job = |number: usize| {
            if let Some((worker, agents)) = deciders.get(number).zip(shares.clone().nth(number)) {
                worker.lock().decide(input, agents);
            }
        };
        if let Some(workers) = self.workers.as_ref().filter(|_| shares.len() > 1) {
            workers.run(shares.len(), &job);
        }
        // This does whatever no worker has done.
        (0..shares.len()).for_each(job);
        for worker in self.deciders.iter_mut().map(|worker| worker.get_mut()) {
            self.counters.decisions += worker.file(&mut self.state);
            self.choices.extend_from_slice(&worker.choices);
            worker.choices.clear();
        }
    }

    /// Applies the choices in the order of the agents. One who loses a claim chooses again: at
    /// once, or at the next beat if the budget is spent.
    fn act(&mut self) {
        let budget = self.scenario.tables().choice.budget as usize;
        let mut spare =
            if budget == 0 { usize::MAX } else { budget.saturating_sub(self.due.len()) };
        for index in 0..self.choices.len() {
            self.state.prefetch(|ahead| self.choices.get(index + ahead).map(|it| it.0));
            let mut latest = Some(self.choices[index]);
            for _ in 0..MOST_TURNS {
                let Some((agent, standing, choice)) = latest else { break };
                if ChoiceGuard::of(&self.state.agents[agent]) == standing
                    && self.edit().apply(agent, &choice)
                {
                    break;
                }
                if spare == 0 {
                    self.counters.put_off += 1;
                    self.state.wake(agent);
                    break;
                }
                spare -= 1;
                latest = self.choose_again(agent);
            }
        }
        self.choices.clear();
    }

    fn choose_again(&mut self, agent: AgentHandle) -> Option<(AgentHandle, ChoiceGuard, Choice)> {
        self.repertoires.survey(self.scenario.tables(), &self.state.sites);
        let view = WorldRef { tables: self.scenario.tables(), state: &self.state };
        let input =
            DecisionInput { view, repertoires: &self.repertoires, instructions: self.instructions };
        let worker = self.deciders[0].get_mut();
        worker.decide(input, &[agent]);
        self.counters.decisions += worker.file(&mut self.state);
        worker.choices.pop()
    }

    /// Hands what has happened to the host's queue and to the tally.
    #[inline]
    pub fn tell(&mut self) {
        if self.state.news.is_empty() {
            return;
        }
        let mut tallier = self.state.tallier.take();
        for event in self.state.news.iter() {
            if let Some(tallier) = &mut tallier {
                tallier
                    .note(WorldRef { tables: self.scenario.tables(), state: &self.state }, event);
            }
            match &mut self.skipping {
                Some(summary) => summary.hear(event, &mut self.outbox),
                None => self.outbox.post(*event),
            }
        }
        self.state.tallier = tallier;
        self.state.news.clear();
    }
}
