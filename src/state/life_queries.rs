//! Questions about an agent's schedule, emotions and relationships.

use super::{Agent, Body, Link, Motive, Party, WorldRef, lookup};
use crate::handle::AgentHandle;
use crate::ids::*;
use crate::scenario::{Appointment, Character, Modulation, Offer, Spread, Until};

/// No emotion stops or reverses what it modulates.
const MODULATION: (f32, f32) = (0.1, 10.0);

impl<'a> WorldRef<'a> {
    pub fn schedule(self, agent: &Agent) -> Option<ScheduleId> {
        let character = self.character(agent);
        agent.life().schedule.unwrap_or(character.schedule).filter(|_| !character.mindless)
    }

    #[inline]
    pub fn appointment(self, agent: &Agent) -> Option<&'a Appointment> {
        let line = agent.life().booking?.line as usize;
        self.tables.schedules[self.schedule(agent)?].get(line)
    }

    pub fn weekday(self) -> usize {
        self.tables.calendar.weekday(i64::from(self.day()) - 1)
    }

    pub fn temperament_of(self, character: &Character, id: EmotionId) -> Spread {
        lookup(&character.personality.temperaments, id)
            .unwrap_or(self.tables.emotions[id].temperament)
    }

    pub fn emotion(self, agent: &Agent, id: EmotionId) -> f32 {
        let Some(felt) = agent.life().emotions.get(id.position()) else { return 0.0 };
        let seconds = if agent.paused { 0.0 } else { (self.now() - felt.since) as f32 };
        let faded = self.tables.emotions[id].fade * seconds.max(0.0);
        felt.temperament.clamp(felt.level - faded, felt.level + faded)
    }

    /// The factors that the agent's emotions put on how it behaves.
    #[inline]
    pub fn modulation(self, agent: &Agent) -> Modulation {
        if self.tables.emotions.is_empty() { Modulation::EVEN } else { self.emotion_factors(agent) }
    }

    fn emotion_factors(self, agent: &Agent) -> Modulation {
        let mut factors = Modulation::EVEN.0;
        for (id, emotion) in self.tables.emotions.entries() {
            let level = self.emotion(agent, id);
            for (factor, strength) in factors.iter_mut().zip(emotion.modulates.0) {
                *factor += level * strength;
            }
        }
        Modulation(factors.map(|factor| factor.clamp(MODULATION.0, MODULATION.1)))
    }

    /// The position of `other` among those that the agent has a relationship with.
    pub fn acquaintance(self, agent: &Agent, other: AgentHandle) -> Option<usize> {
        agent.life().acquaintances.iter().position(|known| match known.who {
            Link::To(party) => party == Party::Agent(other),
            by_key => self.follow(by_key) == Some(other.into()),
        })
    }

    pub fn relationship(self, agent: &Agent, other: AgentHandle, id: RelationshipId) -> f32 {
        match self.acquaintance(agent, other) {
            Some(at) => agent.life().acquaintances[at].feelings[id.position()],
            None => self.tables.relationships[id],
        }
    }

    /// What ends the agent's perform phase. An interaction with the player lasts as the game likes.
    pub fn until(self, agent: &Agent, offer: &Offer) -> Until {
        let partner = agent.life().partner.and_then(|it| self.state.agents.get(it));
        let Some(partner) = partner.filter(|_| offer.joint.is_some()) else { return offer.until };
        let is_hosted = |it: &Agent| it.motion.body == Body::Hosted;
        let is_guest = agent.activity.as_ref().is_some_and(|it| it.motive == Motive::Invitation);
        let asked = partner.activity.as_ref().filter(|_| is_guest);
        let until = asked.map_or(offer.until, |it| self.tables.offers[it.offer].until);
        let has_say =
            |it: &Agent| is_hosted(it) && (until == Until::Reported || self.character(it).mindless);
        match (has_say(agent), has_say(partner)) {
            (false, false) => offer.until,
            _ if is_hosted(agent) => Until::Reported,
            _ => Until::Interrupted,
        }
    }
}
