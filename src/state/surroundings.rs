//! What is round an agent: what it can see, and the places that schedules and roles speak of.

use super::{Agent, Party, Target, WorldRef, lookup};
use crate::geometry::{Location, Vec3};
use crate::handle::AgentHandle;
use crate::ids::{Id, LinkId};
use crate::limits;
use crate::logic::Place;
use crate::random::{Dice, Purpose};
use crate::scenario::Aspect;

impl<'a> WorldRef<'a> {
    pub fn sight(self, agent: &Agent) -> f32 {
        self.character(agent).sight * self.modulation(agent)[Aspect::Sight]
    }

    /// Sight stays within an area. One whose facing is unknown sees all round.
    pub fn sees(self, agent: &Agent, here: Location, there: Location) -> bool {
        let (character, facing) = (self.character(agent), agent.motion.facing);
        let metres = here.distance(there);
        metres <= self.sight(agent)
            && (facing == Vec3::ZERO
                || character.view_cosine <= -1.0
                || (there.position - here.position).dot(facing) >= character.view_cosine * metres)
    }

    /// The others within so many metres, each with where it is, in no fixed order.
    pub fn neighbours(
        self,
        handle: AgentHandle,
        metres: f32,
    ) -> impl Iterator<Item = (AgentHandle, &'a Agent, Location)> {
        let (state, metres) = (self.state, metres.min(limits::LURE_METRES));
        let here = state.agents[handle].motion.location(state.clock.beat);
        state.crowd.around(here, metres).filter_map(move |other| {
            let agent = &state.agents[other];
            let there = agent.motion.location(state.clock.beat);
            (other != handle && here.distance(there) <= metres).then_some((other, agent, there))
        })
    }

    /// The others that the agent can see.
    pub fn in_sight(self, handle: AgentHandle) -> impl Iterator<Item = &'a Agent> {
        let agent = &self.state.agents[handle];
        let here = agent.motion.location(self.state.clock.beat);
        let near = self.neighbours(handle, self.sight(agent));
        near.filter(move |(_, _, there)| self.sees(agent, here, *there)).map(|(_, other, _)| other)
    }

    pub fn linked(self, agent: &Agent, link: LinkId) -> Target {
        match lookup(&agent.extras().links, link).and_then(|link| self.follow(link)) {
            Some(Party::Agent(agent)) => agent.into(),
            Some(Party::Object(object)) => object.into(),
            _ => Target::Nothing,
        }
    }

    /// A link that leads nowhere keeps the agent nowhere, so that one with no home still sleeps.
    pub fn is_at(self, agent: &Agent, place: Place, location: Location) -> bool {
        match place {
            Place::Zone(zone) => self.tables.zones[zone].contains(location),
            Place::Area(area) => location.area == area,
            Place::Link(link) => (self.locate(self.linked(agent, link)))
                .is_none_or(|there| there.distance(location) <= self.tables.choice.vicinity),
        }
    }

    /// Where in a place this agent makes for. Each has its own spot in a zone, clear of the edges.
    pub fn spot_at(self, handle: AgentHandle, place: Place) -> Option<Location> {
        match place {
            Place::Area(area) => Some(Location::new(area, Vec3::ZERO)),
            Place::Link(link) => self.locate(self.linked(&self.state.agents[handle], link)),
            Place::Zone(id) => {
                let (zone, dice) = (&self.tables.zones[id], Dice::new(self.state.seed, handle));
                let [from, to] = zone.corners.map(<[f32; 3]>::from);
                let along = |axis: usize| {
                    let share =
                        0.2 + 0.6 * dice.roll(Purpose::Spot, [id.index().into(), axis as u64]);
                    from[axis] + (to[axis] - from[axis]) * share
                };
                Some(Location::new(zone.area, [0, 1, 2].map(along)))
            }
        }
    }
}
