//! Emotions, relationships, and who is with whom.

use super::input::Input;
use super::{World, check};
use crate::error::{Error, Result};
use crate::handle::AgentHandle;
use crate::ids::{EmotionId, Position, RelationshipId};
use crate::state::Party;

/// One of an agent's emotions as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct EmotionInfo {
    /// From 0 to 1, or from -1 if the emotion is `signed`.
    pub level: f32,
    /// The level that it fades to.
    pub temperament: f32,
}

impl World {
    /// One of an agent's emotions as it is now.
    pub fn emotion(&self, agent: AgentHandle, emotion: EmotionId) -> Result<EmotionInfo> {
        let agent = self.checked_agent(agent)?;
        self.check_id(emotion)?;
        Ok(EmotionInfo {
            level: self.engine.view().emotion(agent, emotion),
            temperament: agent.life().emotions[emotion.position()].temperament,
        })
    }

    /// Sets an emotion, which then fades. If it `spreads`, those who see the agent catch it.
    pub fn set_emotion(
        &mut self,
        agent: AgentHandle,
        emotion: EmotionId,
        level: f32,
    ) -> Result<()> {
        self.check_emotion(agent, emotion, level)?;
        self.engine.edit().set_emotion(agent, emotion, level);
        self.took(|| Input::SetEmotion(agent, emotion, level));
        Ok(())
    }

    /// Sets the level that an agent's emotion fades to.
    pub fn set_temperament(
        &mut self,
        agent: AgentHandle,
        emotion: EmotionId,
        level: f32,
    ) -> Result<()> {
        self.check_emotion(agent, emotion, level)?;
        self.engine.edit().set_temperament(agent, emotion, level);
        self.took(|| Input::SetTemperament(agent, emotion, level));
        Ok(())
    }

    fn check_emotion(&self, agent: AgentHandle, emotion: EmotionId, level: f32) -> Result<()> {
        self.emotion(agent, emotion)?;
        check::within(
            "an emotion's level",
            level,
            self.scenario().tables().emotions[emotion].least..=1.0,
        )
    }

    /// What one agent feels for another, from -1 to 1.
    pub fn relationship(
        &self,
        agent: AgentHandle,
        other: AgentHandle,
        relationship: RelationshipId,
    ) -> Result<f32> {
        self.checked_agent(other)?;
        self.check_id(relationship)?;
        Ok(self.engine.view().relationship(self.checked_agent(agent)?, other, relationship))
    }

    /// Sets what one agent feels for another, from -1 to 1. What the other feels stays as it is.
    pub fn set_relationship(
        &mut self,
        agent: AgentHandle,
        other: AgentHandle,
        relationship: RelationshipId,
        value: f32,
    ) -> Result<()> {
        self.relationship(agent, other, relationship)?;
        check::within("a relationship", value, -1.0..=1.0)?;
        if agent == other {
            return Err(Error::invalid(
                "a relationship is with another agent, but the same agent was given twice",
            ));
        }
        self.engine.edit().set_relationship(agent, other, relationship, value);
        self.took(|| Input::SetRelationship(agent, other, relationship, value));
        Ok(())
    }

    /// Those in this world for whom an agent feels otherwise than for a stranger.
    pub fn acquaintances(&self, agent: AgentHandle) -> Result<impl Iterator<Item = AgentHandle>> {
        let known = self.checked_agent(agent)?.life().acquaintances.iter();
        Ok(known.filter_map(|known| match self.engine.view().follow(known.who)? {
            Party::Agent(other) => Some(other),
            _ => None,
        }))
    }
}
