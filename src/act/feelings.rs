//! Changes to emotions and relationships.

use smallvec::SmallVec;

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, EmotionId, Id, Position, RelationshipId};
use crate::limits;
use crate::random::{Dice, Purpose};
use crate::scenario::{Personality, Stir};
use crate::state::{Acquaintance, EmotionState, Link, Outcome, Party, Reason, lookup};

impl WorldMut<'_> {
    /// An emotion as a new agent has it: at its temperament.
    pub fn initial_emotion(
        &self,
        handle: AgentHandle,
        id: EmotionId,
        quirks: &Personality,
    ) -> EmotionState {
        let view = self.view();
        let usual = view.temperament_of(view.character(&self.state.agents[handle]), id);
        let (emotion, dice) = (&self.tables.emotions[id], Dice::new(self.state.seed, handle));
        let spread = lookup(&quirks.temperaments, id).unwrap_or(usual);
        let level = dice.between(Purpose::Temperament, id.index(), spread.low, spread.high) as f32;
        let level = level.max(emotion.least);
        EmotionState { level, temperament: level, since: self.state.clock.now }
    }

    pub fn endow_emotions(&mut self, handle: AgentHandle, quirks: &Personality) {
        for id in self.tables.emotions.ids().skip(self.state.agents[handle].life().emotions.len()) {
            let felt = self.initial_emotion(handle, id, quirks);
            self.state.agents[handle].life_mut().emotions.push(felt);
        }
    }

    /// Stores an emotion's current level and time, so that the caller can change it from there.
    pub fn settle_emotion(&mut self, handle: AgentHandle, id: EmotionId) -> &mut EmotionState {
        let (level, since) =
            (self.view().emotion(&self.state.agents[handle], id), self.state.clock.now);
        self.state.disturb(handle);
        let felt = &mut self.state.agents[handle].life_mut().emotions[id.position()];
        *felt = EmotionState { level, since, ..*felt };
        felt
    }

    pub fn set_temperament(&mut self, handle: AgentHandle, id: EmotionId, level: f32) {
        self.settle_emotion(handle, id).temperament = level;
    }

    /// If the emotion grows and `spreads`, onlookers catch a share of it, but do not spread it
    /// further.
    pub fn set_emotion(&mut self, handle: AgentHandle, id: EmotionId, level: f32) {
        let emotion = &self.tables.emotions[id];
        let level = level.clamp(emotion.least, 1.0);
        let before = std::mem::replace(&mut self.settle_emotion(handle, id).level, level);
        self.state.wake(handle);
        let caught = level * emotion.spreads;
        if caught == 0.0 || level.abs() <= before.abs() {
            return;
        }
        let (view, here) =
            (self.view(), self.state.agents[handle].motion.location(self.state.clock.beat));
        let onlookers: SmallVec<[AgentHandle; 16]> = (view.neighbours(handle, limits::LURE_METRES))
            .filter(|(_, other, there)| !other.paused && view.sees(other, *there, here))
            .filter(|(_, other, _)| (caught - view.emotion(other, id)) * caught > 0.0)
            .map(|(other, ..)| other)
            .collect();
        for onlooker in onlookers {
            self.settle_emotion(onlooker, id).level = caught;
            self.state.wake(onlooker);
        }
    }

    pub(super) fn stir(&mut self, handle: AgentHandle, stir: Stir) {
        for (id, emotion) in self.tables.emotions.entries() {
            if let Some(amount) = lookup(&emotion.stirred_by, stir) {
                self.set_emotion(
                    handle,
                    id,
                    self.view().emotion(&self.state.agents[handle], id) + amount,
                );
            }
        }
    }

    /// Stirs emotions at an action's end. A setback that leaves an emotion at its `gives_up` level
    /// puts the action on cooldown.
    pub(super) fn apply_outcome_emotions(
        &mut self,
        handle: AgentHandle,
        action: ActionId,
        outcome: Outcome,
        reason: Option<Reason>,
    ) {
        let stir = match (outcome, reason) {
            (Outcome::Done, _) => Stir::Success,
            (Outcome::Failed, _) => Stir::Setback,
            (_, Some(reason)) if reason.is_setback() => Stir::Setback,
            (_, Some(Reason::MadeWay | Reason::PartnerLeft | Reason::BodyTaken)) => {
                Stir::Interruption
            }
            _ => return,
        };
        self.stir(handle, stir);
        for (id, emotion) in self.tables.emotions.entries().filter(|_| stir == Stir::Setback) {
            if let Some((level, seconds)) = emotion.gives_up
                && self.view().emotion(&self.state.agents[handle], id) >= level
            {
                self.cool_down(handle, action, seconds);
            }
        }
    }

    /// If the agent's list is full, it forgets an acquaintance who is gone or most like a stranger.
    pub fn set_relationship(
        &mut self,
        handle: AgentHandle,
        other: AgentHandle,
        id: RelationshipId,
        value: f32,
    ) {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let (known, strangers) = (&agent.life().acquaintances, &self.tables.relationships);
        let weight = |acquaintance: &Acquaintance| {
            let is_gone =
                matches!(acquaintance.who, Link::To(_)) && view.follow(acquaintance.who).is_none();
            let gaps = acquaintance
                .feelings
                .iter()
                .zip(strangers.iter())
                .map(|(own, usual)| (own - usual).abs());
            if is_gone { -1.0 } else { gaps.sum::<f32>() }
        };
        let least =
            (0..known.len()).min_by(|a, b| weight(&known[*a]).total_cmp(&weight(&known[*b])));
        let (found, is_full) =
            (view.acquaintance(agent, other), known.len() >= self.tables.social.acquaintances);

        let known = &mut self.state.agents[handle].life_mut().acquaintances;
        let at = found.unwrap_or_else(|| {
            least.filter(|_| is_full).map(|least| known.remove(least));
            let feelings = SmallVec::from_slice(strangers);
            known.push(Acquaintance { who: Party::Agent(other).into(), feelings });
            known.len() - 1
        });
        known[at].feelings[id.position()] = value.clamp(-1.0, 1.0);
        self.state.disturb(handle);
    }
}

impl Reason {
    /// Whether the world stopped the action, rather than another choice or the game.
    fn is_setback(self) -> bool {
        matches!(self, Self::OutOfStock | Self::Condition | Self::CannotAfford | Self::NoRoom)
    }
}
