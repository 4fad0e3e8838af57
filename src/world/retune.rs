//! Puts a running world under a scenario that differs from its own only in numbers.
//!
//! The state must end up as a reload would leave it, which `tests/saves/tuning.rs` checks. A reload
//! shares the steps that need no save.

use super::Engine;
use crate::act::WorldMut;
use crate::handle::{AgentHandle, Handle};
use crate::logic::Trend;
use crate::mind::Repertoires;
use crate::scenario::{Character, Personality, Scenario, Tables};
use crate::space::Hazard;
use crate::state::*;

impl Engine {
    /// Whether a slot would lose a seat that someone has claimed. Only a reload can take it away.
    pub fn would_unseat(&self, new: &Tables) -> bool {
        self.state.objects.iter().any(|(_, object)| {
            let mut slots = new.objects[object.kind].slots.iter().zip(&object.seats);
            slots.any(|(slot, seats)| seats.has_holder_from(slot.count))
        })
    }

    /// [`would_unseat`](Self::would_unseat) must be false.
    pub fn retune(&mut self, scenario: Scenario) {
        let old = std::mem::replace(&mut self.scenario, scenario);
        if !self.scenario.has_numbers_of(&old) {
            self.edit().retune(old.tables());
            self.repertoires = Repertoires::new(self.scenario.tables());
        }
    }
}

impl WorldMut<'_> {
    fn retune(&mut self, old: &Tables) {
        self.retune_things(old);
        let (agents, mut restarting) = (Vec::from_iter(self.state.agents.handles()), Vec::new());
        self.state.agenda.set_interval(self.tables.beats_between_turns());
        for &agent in &agents {
            self.state.agenda.reset(agent.index());
            self.retune_character(agent, old);
            self.take_back_portions(agent.into());
            if self.forget_derived(agent) {
                restarting.push(agent);
            }
            self.update_cell(agent);
        }
        self.suspend_and_conform(&agents);
        self.resume_all(&agents, &restarting);
        agents.into_iter().for_each(|agent| self.rethink(agent));
        self.reschedule_events();
        self.reschedule_gatherings();
        self.reschedule_senses();
    }

    fn retune_things(&mut self, old: &Tables) {
        let new = self.tables;
        self.follow_new_trends(
            |id| old.numbers[id].trend,
            |kind, id| lookup(&old.objects[kind].trends, id).unwrap_or(Trend::NONE),
        );
        // The slots of numbers that are not shared are unused, but they count in the state's hash.
        for (id, _) in new.numbers.entries().filter(|(_, number)| !number.shared) {
            self.state.shared_numbers[id] = self.first_shared_number(id);
        }
        for handle in Vec::from_iter(self.state.objects.handles()) {
            self.take_back_portions(handle.into());
            let object = &self.state.objects[handle];
            let [before, after] = [old, new].map(|tables| &tables.objects[object.kind]);
            if before.lure_range != after.lure_range {
                WorldMut { tables: old, state: self.state }.unlist(handle);
                self.list(handle);
            } else if before.slots.iter().zip(&after.slots).any(|(a, b)| a.count != b.count) {
                self.update_vacancy(handle);
            }
        }
        for group in Vec::from_iter(self.state.groups.handles()) {
            self.take_back_portions(group.into());
        }
        let state = &mut *self.state;
        for handle in Vec::from_iter(state.dangers.handles()) {
            let Danger { kind, hazard, .. } = state.dangers[handle];
            let [before, radius] = [old, new].map(|tables| tables.dangers[kind].radius);
            if hazard.radius == before && radius != before {
                state.dangers.set_hazard(handle, Hazard { radius, ..hazard });
            }
        }
        let [before, after] = [old, new].map(|tables| &tables.skills.policies);
        state.policies.retain(|(id, _)| before[*id].dimensions == after[*id].dimensions);
    }

    /// Passes on what has changed in the agent's character. It keeps how it differs from that.
    fn retune_character(&mut self, handle: AgentHandle, old: &Tables) {
        let agent = &mut self.state.agents[handle];
        let [before, after] = [old, self.tables].map(|tables| &tables.characters[agent.character]);
        if agent.motion.speed == before.speed {
            agent.motion.speed = after.speed;
        }
        let [was, is] = [before, after].map(|character: &Character| &character.personality);
        if was.rates != is.rates || was.need_likes != is.need_likes {
            for (lane, need) in after.lanes() {
                let (block, lane) = self.state.needs.lane_mut(agent.needs, lane);
                let rates = [was, is].map(|usual| lookup(&usual.rates, need));
                let likes = [was, is].map(|usual| lookup(&usual.need_likes, need));
                block.follow_character(lane, rates, likes);
            }
        }
        for (at, id) in self.tables.emotions.ids().enumerate() {
            let was = WorldRef::new(old, self.state).temperament_of(before, id);
            let own = self.state.agents[handle].life().emotions[at].temperament;
            let is = self.view().temperament_of(after, id);
            let [was, is] = [was, is].map(|spread| spread.low as f32..=spread.high as f32);
            if was != is && was.contains(&own) {
                let new = self.initial_emotion(handle, id, &Personality::default()).temperament;
                self.state.agents[handle].life_mut().emotions[at].temperament = new;
            }
        }
    }

    /// Counts the portions that are out as never having been taken. Their holders must drop them.
    fn take_back_portions(&mut self, party: Party) {
        let now = self.state.clock.now;
        for at in 0.. {
            let Some(stock) = self.state.stocks(party).and_then(|stocks| stocks.0.get(at)) else {
                return;
            };
            if stock.is_decaying() {
                continue;
            }
            self.state.edit_stock(party, stock.id, |stock| {
                (stock.amount, stock.since, stock.drawn) =
                    (stock.level(now), now, Drawn::default());
            });
        }
    }

    /// Drops what was worked out from the old numbers. Returns whether that includes open tasks.
    fn forget_derived(&mut self, handle: AgentHandle) -> bool {
        let agent = &mut self.state.agents[handle];
        let had_tasks = agent.activity.as_mut().is_some_and(|activity| {
            activity.portions.clear();
            std::mem::take(&mut activity.has_tasks)
        });
        let Some(extras) = &mut agent.extras else { return had_tasks };
        (extras.life.review_at, extras.life.conditions_met) = (0.0, 0);
        if let Some(skill) = &mut extras.skill {
            skill.stack.clear();
        }
        if let Some(thoughts) = &mut extras.thoughts {
            thoughts.intentions.clear();
            thoughts.watched.clear();
            thoughts.resting.clear();
            (thoughts.stale, thoughts.interests) = (0, 0);
            self.state.directory.note_interests(handle, agent);
        }
        had_tasks
    }

    /// Stops every action, and gives the clock and all stocks the scenario's numbers.
    pub fn suspend_and_conform(&mut self, agents: &[AgentHandle]) {
        agents.iter().for_each(|agent| self.suspend_phase(*agent));
        self.state.clock.set_pace(self.tables.clock.beats_per_second, self.tables.clock.speed);
        self.conform_groups();
        for handle in Vec::from_iter(self.state.objects.handles()) {
            let kind = &self.tables.objects[self.state.objects[handle].kind];
            self.state.conform_stocks(handle.into(), &kind.stocks);
        }
        agents.iter().for_each(|agent| self.endow_extras(*agent, &Personality::default()));
    }

    /// Every action goes on from where it is, and every agent decides again. Those that are
    /// `restarting`, in rising order, have their tasks matched afresh.
    pub fn resume_all(&mut self, agents: &[AgentHandle], restarting: &[AgentHandle]) {
        for &agent in agents {
            // Another's effects may have set it going already.
            self.suspend_phase(agent);
            if restarting.binary_search_by_key(&agent.index(), |other| other.index()).is_ok() {
                self.start_again(agent);
            } else {
                self.resume_phase(agent);
            }
            self.state.wake(agent);
        }
    }

    /// Has the agent match its plans again, and judge any advice from now on.
    pub fn rethink(&mut self, agent: AgentHandle) {
        // The states that the advice was measured by may have changed.
        let trial = self.state.agents[agent].thoughts().trial.as_ref();
        if let Some(restarted) = trial.map(|trial| self.trial(agent, trial.adviser, trial.advice)) {
            self.state.agents[agent].thoughts_mut().trial = Some(restarted);
        }
        self.mark_all_stale(agent);
    }

    /// Has the times of events looked at again. One that now lies in the past does not happen.
    pub fn reschedule_events(&mut self) {
        let has_passing = self.state.rules.passing.len() > 0;
        let (messages, clock) = (&mut self.state.messages, self.state.clock);
        if !self.tables.story.cues.is_empty() || !messages.mail.is_empty() || has_passing {
            let was_due =
                messages.due <= clock.beat + 1 && messages.played.is_some() || clock.beat == 0;
            messages.played = if was_due { messages.played } else { Some(clock.now) };
            messages.due = clock.beat + 1;
        }
    }
}

impl NeedBlock {
    /// Follows a change in the character's rate and like of a need, each as before and after.
    pub fn follow_character(
        &mut self,
        lane: usize,
        rates: [Option<f32>; 2],
        likes: [Option<f32>; 2],
    ) {
        let [old_rate, new_rate] = rates.map(|rate| rate.unwrap_or(1.0));
        let [old_like, new_like] = likes.map(|like| like.unwrap_or(0.0));
        if old_rate != new_rate {
            self.rate[lane] =
                if old_rate > 0.0 { self.rate[lane] / old_rate * new_rate } else { new_rate };
        }
        self.like[lane] = (self.like[lane] + (new_like - old_like)).clamp(-1.0, 1.0);
    }
}
