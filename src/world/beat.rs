//! One beat: perceive, want, choose, act, tell the host.

use super::{Engine, Standing, skip};
use crate::act::Stage;
use crate::handle::{AgentHandle, Handle};
use crate::limits;
use crate::mind::{Choice, Outlook};
use crate::state::{Agent, Danger, Detail, Phase, View};
use crate::time::{Beat, NEVER};

/// Each turn drops a command, ends an action or settles the matter, so this is never reached.
const MOST_TURNS: usize = limits::COMMANDS + 8;

impl Engine {
    pub fn run(&mut self, beats: u64) {
        let last = self.state.clock.beat + beats;
        for beat in self.state.clock.beat + 1..=last {
            let state = &self.state;
            if state.agenda.may_have_due(beat)
                || state.map.edited
                || state.dangers_changed
                || state.lore.due <= beat
            {
                self.state.clock.move_to(beat);
                self.beat();
            }
        }
        self.state.clock.move_to(last);
    }

    fn beat(&mut self) {
        self.perceive();
        // No agent's wants depend on another's, so each wants and chooses while it is in the cache.
        for index in 0..self.due.len() {
            let agent = self.due[index];
            let choice = self.want_and_choose(agent);
            if !choice.changes_nothing() {
                self.choices.push((agent, self.standing(agent), choice));
            }
        }
        self.act();
        self.tell();
    }

    /// Finds who is due, lets them take in their surroundings, and moves their actions on.
    fn perceive(&mut self) {
        if self.state.map.edited || self.state.dangers_changed {
            self.spread_word_of_changes();
        }
        if self.state.lore.due <= self.state.clock.beat {
            self.stage().dispatch();
        }
        let (state, due) = (&mut self.state, &mut self.due);
        due.clear();
        due.reserve(state.agents.len());
        state.agenda.take_due(state.clock.beat, |index| due.push(state.agents.handle_at(index)));
        due.retain(|agent| !state.agents[*agent].paused);

        let has_sights = !self.state.dangers.is_empty() || !self.hidden_kinds.is_empty();
        let tables = self.scenario.tables();
        let has_daily_life =
            tables.has_company || !tables.schedules.is_empty() || !tables.roles.is_empty();
        let has_thoughts = tables.story.is_told() || self.state.lore.orders_given > 0;
        let mut stage = Stage { tables, state: &mut self.state };
        for &agent in &self.due {
            stage.progress(agent);
            if has_daily_life {
                stage.mingle(agent);
                stage.keep_schedule(agent);
                stage.change_roles(agent);
            }
            if has_sights {
                stage.sense(agent, &self.hidden_kinds);
            }
            if has_thoughts {
                stage.think(agent);
            }
        }
        self.repertoires.survey(self.scenario.tables(), &self.state.sites);
    }

    /// New ways open and old ones close, so travellers think again, and far agents look up.
    #[cold]
    fn spread_word_of_changes(&mut self) {
        let map_edited = std::mem::take(&mut self.state.map.edited);
        self.state.dangers_changed = false;
        for index in 0..self.state.agents.extent() {
            let handle = self.state.agents.handle_at(index);
            let Some(agent) = self.state.agents.get(handle) else { continue };
            let knows_danger = !agent.extras().known_dangers.is_empty();
            let here = agent.frame.location(self.state.clock.beat);
            let sight = self.view().sight(agent);
            let walk = agent.activity.as_ref().filter(|it| it.phase == Phase::Travel);
            let ahead = walk.map_or(0.0, |it| here.position.distance(it.destination.position));
            let is_close = |(_, danger): (_, &Danger)| {
                danger.hazard.centre.distance(here) <= sight.max(danger.hazard.radius) + ahead
            };
            let is_far = agent.detail == Detail::Far;
            if is_far && (map_edited || knows_danger || self.state.dangers.iter().any(is_close)) {
                self.state.agenda.hasten(index, self.state.clock.beat);
            }
            if let (true, Some(extras)) = (map_edited, &mut self.state.agents[handle].extras) {
                extras.shunned.clear();
            }
            if map_edited || knows_danger {
                self.stage().reroute(handle);
            }
        }
    }

    /// Reads the shared state and changes only the agent's own motivations and place on the agenda.
    #[inline]
    fn want_and_choose(&mut self, handle: AgentHandle) -> Choice {
        let view = View { tables: self.scenario.tables(), state: &self.state };
        let outlook = Outlook::new(view, &self.repertoires, handle);
        self.wants.feel(self.instructions, &outlook);
        let agent = &self.state.agents[handle];
        let choice =
            if agent.taken { Choice::default() } else { outlook.choose(&self.wants, &mut ()) };
        let next = self.next_decision(handle, agent, &outlook);

        let agent = &mut self.state.agents[handle];
        agent.decided = self.state.clock.beat;
        self.wants.keep_motivations(&mut self.state.needs[agent.needs]);
        self.state.agenda.cancel(handle.index());
        self.state.agenda.hasten(handle.index(), next);
        self.decisions += 1;
        choice
    }

    #[inline]
    fn next_decision(&self, handle: AgentHandle, agent: &Agent, outlook: &Outlook<'_>) -> Beat {
        let clock = &self.state.clock;
        let is_dormant = || {
            self.view().character(agent).mindless
                && agent.extras().commands.is_empty()
                && agent.life().partner.is_none()
        };
        let by_habit = match agent.detail {
            _ if agent.activity.is_none() && is_dormant() => NEVER,
            Detail::Near => {
                // Staggered by index, so that every beat has the same work and no crowd acts as one.
                let interval = u64::from(self.repertoires.interval);
                clock.beat + interval - (clock.beat + handle.index() as u64) % interval
            }
            Detail::Far => {
                let seconds =
                    outlook.seconds_of_peace(&self.wants).min(outlook.seconds_of_safety());
                let review =
                    self.view().schedule(agent).map(|_| agent.life().review_at - clock.now);
                let peace = agent.thoughts().seconds_of_peace(clock.now).min(seconds.into());
                clock.after_game(review.unwrap_or(f64::INFINITY).min(peace))
            }
        };
        let timer = agent.activity.as_ref().map_or(NEVER, |activity| activity.ends);
        by_habit.min(timer).max(clock.beat + 1)
    }

    /// Applies the choices in the order of the agents. One who loses a claim chooses again.
    fn act(&mut self) {
        for index in 0..self.choices.len() {
            let (agent, standing, choice) = self.choices[index];
            let mut is_settled =
                self.standing(agent) == standing && self.stage().apply(agent, &choice);
            for _ in 0..MOST_TURNS {
                if is_settled {
                    break;
                }
                self.repertoires.survey(self.scenario.tables(), &self.state.sites);
                let choice = self.want_and_choose(agent);
                is_settled = self.stage().apply(agent, &choice);
            }
        }
        self.choices.clear();
    }

    fn standing(&self, agent: AgentHandle) -> Standing {
        let agent = &self.state.agents[agent];
        (agent.activity.as_ref().map(|activity| activity.ticket), agent.life().partner)
    }

    /// Hands what has happened to the host's queue and to the tally.
    #[inline]
    pub fn tell(&mut self) {
        if self.state.news.is_empty() {
            return;
        }
        let mut tallier = self.state.tallier.take();
        for event in &self.state.news {
            if let Some(tallier) = &mut tallier {
                tallier.note(View { tables: self.scenario.tables(), state: &self.state }, event);
            }
            if self.skipping.as_mut().is_none_or(|known| skip::is_worth_telling(known, event)) {
                self.outbox.post(*event);
            }
        }
        self.state.tallier = tallier;
        self.state.news.clear();
    }
}
