//! An agent's daily life: its schedule, roles, emotions and company.

use serde::Serialize;
use smallvec::SmallVec;

use super::{Agent, Body, Link, Motive, Party, WorldRef, lookup};
use crate::handle::AgentHandle;
use crate::ids::*;
use crate::lists::List;
use crate::scenario::{Appointment, Character, Modulation, Offer, Spread, Until};
use crate::space::Cell;
use crate::time::GameTime;

/// No emotion stops or reverses what it modulates.
const MODULATION: (f32, f32) = (0.1, 10.0);

#[derive(PartialEq, Serialize)]
pub(crate) struct DailyLife {
    /// In place of its character's.
    pub schedule: Option<Option<ScheduleId>>,
    pub booking: Option<Booking>,
    /// When it next looks at its schedule.
    pub review_at: GameTime,
    /// The roles that the game has put on it.
    pub given: List<RoleId>,
    pub worn: List<ActiveRole>,
    /// One for each of the scenario's.
    pub emotions: List<EmotionState>,
    pub acquaintances: List<Acquaintance>,
    /// The other party to an interaction, from when that is accepted.
    pub partner: Option<AgentHandle>,
    /// What the partner has asked it to do, until it has begun.
    pub invited_to: Option<ActionId>,
    /// Where others look for it: where it was when it last decided or was moved.
    pub cell: Option<Cell>,
    /// Its number in a queue. The lowest is served first.
    pub queued: Option<u64>,
}

impl DailyLife {
    pub const NONE: Self = Self {
        schedule: None,
        booking: None,
        review_at: 0.0,
        given: List::new(),
        worn: List::new(),
        emotions: List::new(),
        acquaintances: List::new(),
        partner: None,
        invited_to: None,
        cell: None,
        queued: None,
    };

    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }
}

/// The line of its schedule that an agent is keeping, or has set out for.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Booking {
    pub line: u32,
    pub from: GameTime,
    pub to: GameTime,
}

#[derive(PartialEq, Serialize)]
pub(crate) struct ActiveRole {
    pub role: RoleId,
    /// By action; none for `sociable`.
    pub lowered: List<(Option<ActionId>, Lowered)>,
}

/// What was left of an action node when its action was last done.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Lowered {
    pub left: f32,
    pub since: GameTime,
}

/// An emotion fades in a straight line, so it is read on demand as a need is.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct EmotionState {
    pub level: f32,
    pub temperament: f32,
    pub since: GameTime,
}

#[derive(Clone, PartialEq, Serialize)]
pub(crate) struct Acquaintance {
    /// By key for one who has been left in another world.
    pub who: Link,
    /// One for each of the scenario's relationships.
    pub feelings: SmallVec<[f32; 4]>,
}

impl Agent {
    #[inline]
    pub fn life(&self) -> &DailyLife {
        &self.extras().life
    }

    pub fn life_mut(&mut self) -> &mut DailyLife {
        &mut self.extras_mut().life
    }
}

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
