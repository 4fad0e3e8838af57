//! How well one agent sees or hears another.

use super::{Agents, WorldMut};
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle};
use crate::limits;
use crate::scenario::Character;
use crate::state::*;

/// How plain something is at the edge of sight, and how much plainer right before the eyes.
const AT_THE_EDGE: f32 = 0.25;
const NEARNESS: f32 = 1.5;
/// The share of its distance that a sound carries through a wall, and to a sleeper.
const THROUGH_WALLS: f32 = 0.5;
const TO_SLEEPERS: f32 = 0.3;
/// Emotions may stretch sight by up to this factor.
const KEENEST: f32 = 2.0;

impl WorldRef<'_> {
    fn alertness(self, agent: &Agent) -> f32 {
        let of_action = self
            .performed(agent)
            .map(|offer| offer.alertness.unwrap_or(if offer.is_sleep() { 0.0 } else { 1.0 }));
        of_action.unwrap_or(1.0)
    }

    /// Those of such characters who may see the agent, or hear a sound of so many metres, by index.
    pub(super) fn onlookers(
        self,
        other: AgentHandle,
        sound: f32,
        is_meant: impl Fn(&Character) -> bool,
    ) -> Agents {
        let meant = self.tables.characters.iter().filter(|it| is_meant(it));
        let reach =
            meant.map(|it| (KEENEST * it.sight).max(sound * it.senses.hearing)).fold(0.0, f32::max);
        let (beat, reach) = (self.state.clock.beat, reach.min(limits::SENSE_METRES));
        let there = self.state.agents[other].motion.location(beat);
        let mut found = Agents::from_iter(self.state.crowd.around(there, reach).filter(|handle| {
            let agent = &self.state.agents[*handle];
            *handle != other
                && !agent.paused
                && is_meant(self.character(agent))
                && agent.motion.location(beat).distance(there) <= reach
        }));
        self.state.work.add(found.len());
        found.sort_unstable_by_key(|agent| agent.index());
        found
    }

    /// Whether a sound that carries so many metres reaches the agent.
    pub(super) fn hears(self, handle: AgentHandle, there: Location, metres: f32) -> bool {
        let agent = &self.state.agents[handle];
        let here = agent.motion.location(self.state.clock.beat);
        let reach =
            metres * self.character(agent).senses.hearing * self.alertness(agent).max(TO_SLEEPERS);
        let gap = here.distance(there);
        gap < reach && (gap < reach * THROUGH_WALLS || !self.is_walled_off(here, there))
    }

    /// The agent's `visibility` and `loudness`.
    pub(super) fn conspicuousness(self, handle: AgentHandle) -> [f32; 2] {
        let senses = &self.character(&self.state.agents[handle]).senses;
        let eval = self.eval(Subjects::new(handle, Target::Nothing));
        [&senses.visibility, &senses.loudness].map(|formula| eval.factor(formula))
    }
}

impl WorldMut<'_> {
    /// How plainly the agent sees the other: zero for not at all, and about 1 halfway to the edge of sight.
    pub(super) fn glimpse(
        &mut self,
        handle: AgentHandle,
        other: AgentHandle,
        visibility: f32,
    ) -> f32 {
        let (view, beat) = (self.view(), self.state.clock.beat);
        let [agent, seen] = [handle, other].map(|it| &self.state.agents[it]);
        let [here, there] = [agent, seen].map(|it| it.motion.location(beat));
        let keenness = view.alertness(agent) * visibility;
        if keenness <= 0.0 || view.sight(agent) <= 0.0 || !view.sees(agent, here, there) {
            return 0.0;
        }
        let plainness =
            keenness * (AT_THE_EDGE + NEARNESS * (1.0 - here.distance(there) / view.sight(agent)));
        if !self.state.senses.is_hosted
            || [agent, seen].iter().any(|it| it.motion.body != Body::Hosted)
        {
            return plainness;
        }
        let unanswered = SightRecord { clear: 0.0, asked: beat, answered: 0 };
        let line = self.state.senses.sight_lines.entry((handle, other)).or_insert(unanswered);
        // An answer from before the two were last out of range says nothing of now.
        if beat.saturating_sub(line.asked) > 2 * self.state.agenda.interval() {
            *line = unanswered;
        }
        line.asked = beat;
        plainness * line.clear
    }
}
