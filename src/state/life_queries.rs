//! Questions about an agent's schedule, emotions and relationships.

use super::{Activity, Agent, Body, Link, Motive, Party, Phase, WorldRef, lookup};
use crate::handle::AgentHandle;
use crate::ids::*;
use crate::interval::Interval;
use crate::logic::{Days, Place};
use crate::scenario::{Appointment, Aspect, Character, Offer, Provider, Spread, Until};
use crate::time::{Beat, DAY, GameTime};

/// The range of the factor from emotions, so that no emotion stops or reverses what it modulates.
const MODULATION: (f32, f32) = (0.1, 10.0);
/// Game seconds before work that are too few for a meal and the way there.
const NO_TIME_TO_EAT: f64 = 1800.0;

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

    /// The actions that a line of a schedule calls for, itself or through its role.
    pub fn duties(self, line: &Appointment) -> impl Iterator<Item = ActionId> + use<'a> {
        let nodes = line.role.into_iter().flat_map(|role| &self.tables.roles[role].role_actions);
        nodes.filter_map(|node| node.action).chain(line.action)
    }

    /// Whether the line calls for an action that meets no need.
    pub fn is_work(self, line: &Appointment) -> bool {
        let tables = self.tables;
        self.duties(line).any(|action| tables.offers[tables.actions[action].own].reliefs.is_empty())
    }

    /// Whether the line is long, and calls for sleep.
    pub fn is_bedtime(self, line: &Appointment) -> bool {
        let is_sleep =
            |action: ActionId| self.tables.offers[self.tables.actions[action].own].is_sleep();
        line.length > Offer::LONG && line.action.is_some_and(is_sleep)
    }

    /// Whether the time lies within the line's hours, whatever its `when` and its `jitter`.
    pub fn is_on(self, line: &Appointment, time: GameTime) -> bool {
        let since = self.time_of_day_at(time) - line.from;
        let began = i64::from(self.day_at(time)) - 1 - i64::from(since < 0.0);
        since.rem_euclid(DAY) < line.length
            && line.days >> self.tables.calendar.weekday(began) & 1 == 1
    }

    /// When this time of day next comes, unless that is on none of the days.
    pub fn next_at(self, time_of_day: f64, days: Days) -> Option<GameTime> {
        let now = self.now();
        let time = now + (time_of_day - self.time_of_day_at(now)).rem_euclid(DAY);
        // A second later, so that rounding cannot put midnight on the day before.
        let weekday = self.tables.calendar.weekday(i64::from(self.day_at(time + 1.0)) - 1);
        (days >> weekday & 1 == 1).then_some(time)
    }

    pub fn lines(self, agent: &Agent) -> &'a [Appointment] {
        self.schedule(agent).map_or(&[], |id| &self.tables.schedules[id])
    }

    /// Whether a shift of the agent's is on, or about to begin.
    pub fn is_due_at_work(self, agent: &Agent) -> bool {
        let times = [self.now(), self.now() + NO_TIME_TO_EAT];
        let mut shifts = self.lines(agent).iter().filter(|it| it.length < DAY && self.is_work(it));
        shifts.any(|line| times.iter().any(|time| self.is_on(line, *time)))
    }

    /// Where to be as the line begins: at its place, or else at an object for the first action that has one.
    pub fn workplace(self, line: &Appointment) -> Option<Place> {
        line.place.or_else(|| {
            self.duties(line).find_map(|duty| {
                match self.tables.offers[*self.tables.actions[duty].offers.first()?].provider {
                    Provider::Object(kind, _) => Some(Place::nearest(kind)),
                    _ => None,
                }
            })
        })
    }

    /// Whether this is work at a kind of bed. A maid's link to her own says where she sleeps, and not
    /// which beds she makes.
    pub fn is_work_at_beds(self, agent: &Agent, offer: &Offer) -> bool {
        let (tables, Provider::Object(kind, _)) = (self.tables, offer.provider) else {
            return false;
        };
        let home = || self.linked(agent, tables.home?).object();
        offer.reliefs.is_empty()
            && tables.offers_sleep(kind)
            && home().is_none_or(|home| self.state.objects[home].kind != kind)
    }

    /// Whether the agent's work will soon have its result, so that it would be a pity to stop now.
    pub fn is_nearly_done(self, activity: &Activity) -> bool {
        let offer = &self.tables.offers[activity.offer];
        let left = f64::from(activity.span) - activity.elapsed - (self.now() - activity.timed);
        (activity.phase, offer.until) == (Phase::Perform, Until::Time)
            && offer.pays_at_end()
            && left <= offer.last_stretch()
    }

    pub fn weekday(self) -> usize {
        self.tables.calendar.weekday(i64::from(self.day()) - 1)
    }

    pub fn temperament_of(self, character: &Character, id: EmotionId) -> Spread {
        lookup(&character.personality.temperaments, id)
            .unwrap_or(self.tables.emotions[id].temperament)
    }

    pub fn emotion(self, agent: &Agent, id: EmotionId) -> f32 {
        self.emotion_at(agent, id, self.now())
    }

    pub fn emotion_at(self, agent: &Agent, id: EmotionId, time: GameTime) -> f32 {
        let Some(felt) = agent.life().emotions.get(id.position()) else { return 0.0 };
        let seconds = if agent.paused { 0.0 } else { (time - felt.since) as f32 };
        let faded = self.tables.emotions[id].fade * seconds.max(0.0);
        felt.temperament.clamp(felt.level - faded, felt.level + faded)
    }

    /// The factor that the agent's emotions put on one aspect of how it behaves.
    #[inline]
    pub fn modulation(self, agent: &Agent, aspect: Aspect) -> f32 {
        self.modulated(agent, aspect, self.state.clock.beat).low
    }

    /// The bounds of [`modulation`](Self::modulation) from now until `end`.
    #[inline]
    pub fn modulated(self, agent: &Agent, aspect: Aspect, end: Beat) -> Interval<f32> {
        let mut factor = Interval::exactly(1.0_f32);
        for (id, emotion) in self.tables.emotions.entries() {
            let strength = emotion.modulates[aspect];
            if strength != 0.0 {
                let times = Interval::between(self.now(), self.time_at(end));
                let share = times.map(|time| self.emotion_at(agent, id, time) * strength);
                factor = Interval { low: factor.low + share.low, high: factor.high + share.high };
            }
        }
        factor.map(|factor| factor.clamp(MODULATION.0, MODULATION.1))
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

    /// What ends the agent's perform phase. An interaction with the player lasts until the game
    /// ends it.
    pub fn until(self, agent: &Agent, offer: &Offer) -> Until {
        let partner = agent.life().partner.and_then(|partner| self.state.agents.get(partner));
        let Some(partner) = partner.filter(|_| offer.joint.is_some()) else { return offer.until };
        let is_hosted = |either: &Agent| either.motion.body == Body::Hosted;
        let is_guest =
            agent.activity.as_ref().is_some_and(|activity| activity.motive == Motive::Invitation);
        let asked = partner.activity.as_ref().filter(|_| is_guest);
        let until = asked.map_or(offer.until, |activity| self.tables.offers[activity.offer].until);
        let has_say = |either: &Agent| {
            is_hosted(either) && (until == Until::Reported || self.character(either).mindless)
        };
        match (has_say(agent), has_say(partner)) {
            (false, false) => offer.until,
            _ if is_hosted(agent) => Until::Reported,
            _ => Until::Interrupted,
        }
    }
}
