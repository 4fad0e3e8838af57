//! What is round an agent: what it can see, and the places that schedules and roles speak of.

use super::{Activity, Agent, Channel, Party, Phase, Sweep, Target, Topic, WorldRef, lookup};
use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{AreaId, Id, LinkId, ObjectKindId, ZoneId};
use crate::interval::Interval;
use crate::limits;
use crate::logic::{ObjectName, Place};
use crate::random::{Dice, Purpose};
use crate::scenario::{Aspect, Zone};
use crate::space::cells_within;
use crate::time::Beat;

const SPOTS_TRIED: u64 = 16;

impl<'a> WorldRef<'a> {
    pub fn sight(self, agent: &Agent) -> f32 {
        self.character(agent).sight * self.modulation(agent, Aspect::Sight)
    }

    /// How far the agent sees from now until `end`.
    pub fn sights(self, agent: &Agent, end: Beat) -> Interval<f32> {
        self.modulated(agent, Aspect::Sight, end).map(|factor| self.character(agent).sight * factor)
    }

    /// How far from where it is now the agent may come to see during the forecast.
    pub fn range_of_sight(self, agent: &Agent) -> f32 {
        self.sights(agent, self.horizon()).high + self.sweep(agent, self.horizon()).metres()
    }

    /// False only if the agent is sure not to see the thing at any time until `end`.
    pub fn may_see(self, agent: &Agent, thing: Sweep, end: Beat) -> bool {
        let (own, sight) = (self.sweep(agent, end), self.sights(agent, end));
        if own.is_still() && thing.is_still() && sight.is_exact() {
            return self.sees(agent, own.from, thing.from);
        }
        own.distance_from(thing).low <= sight.high
    }

    /// Sight stays within an area, and ends at a wall. An agent whose facing is unknown sees all round.
    pub fn sees(self, agent: &Agent, here: Location, there: Location) -> bool {
        let (character, facing) = (self.character(agent), agent.motion.facing);
        let metres = here.distance(there);
        metres <= self.sight(agent)
            && (facing == Vec3::ZERO
                || character.view_cosine <= -1.0
                || (there.position - here.position).dot(facing) >= character.view_cosine * metres)
            && !self.is_walled_off(here, there)
    }

    /// The other agents within `metres`, with their locations, in no fixed order. In a forecast,
    /// the agents that may come that near.
    pub fn neighbours(
        self,
        handle: AgentHandle,
        metres: f32,
    ) -> impl Iterator<Item = (AgentHandle, &'a Agent, Location)> {
        let (state, metres, end) = (self.state, metres.min(limits::LURE_METRES), self.horizon());
        let own = self.sweep(&state.agents[handle], end);
        let range = metres + own.metres();
        if range > 2.0 * limits::LURE_METRES {
            self.assume(|end| {
                self.sweep(&state.agents[handle], end).metres() <= limits::LURE_METRES
            });
        }
        let range = range.min(2.0 * limits::LURE_METRES);
        if self.is_forecast() {
            cells_within(own.from, range).for_each(|cell| self.watch(|| Topic::crowd(cell)));
        }
        state.crowd.around(own.from, range).filter_map(move |other| {
            let (agent, there) = (&state.agents[other], self.sweep(&state.agents[other], end));
            let is_near = other != handle && own.distance_from(there).low <= metres;
            is_near.then_some((other, agent, there.from))
        })
    }

    /// Whether a wall stands between two agents. In a forecast, whether one is sure to.
    pub fn are_walled_apart(self, one: &Agent, other: &Agent) -> bool {
        let [own, theirs] = [one, other].map(|agent| self.sweep(agent, self.horizon()));
        own.is_still() && theirs.is_still() && self.is_walled_off(own.from, theirs.from)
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

    /// What a place is the vicinity of. None for a zone or an area, and `Nothing` if it is missing.
    pub fn anchor(self, agent: &Agent, place: Place) -> Option<Target> {
        match place {
            Place::Zone(_) | Place::Area(_) => None,
            Place::Link(link) => Some(self.linked(agent, link)),
            Place::Object(name) => {
                Some(self.object_called(agent, name).map_or(Target::Nothing, Into::into))
            }
            Place::Point(point) => Some(Target::Point(point)),
        }
    }

    fn object_called(
        self,
        agent: &Agent,
        ObjectName { hash, kind }: ObjectName,
    ) -> Option<ObjectHandle> {
        let at = lookup(&self.tables.layout.named_objects, hash);
        let placed = at.zip(self.state.placements.as_ref()).map(|(at, placed)| placed.objects[at]);
        placed.filter(|object| self.state.objects.contains(*object)).or_else(|| {
            let kind = kind?;
            self.watch(|| Topic::anywhere(Channel::Objects(kind)));
            // Unlike its position, where it stands or is bound stays the same during a walk.
            self.nearest_of(kind, agent.motion.stand)
        })
    }

    fn nearest_of(self, kind: ObjectKindId, here: Location) -> Option<ObjectHandle> {
        let (listing, doors) = (self.state.sites.of_kind(kind), self.state.map.doors());
        let apart = |it| (doors.straight_metres(here, self.state.objects[it].location), it);
        let nearer = |a: &(f32, ObjectHandle), b: &(f32, ObjectHandle)| {
            a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))
        };
        // So that a large town's objects are not all measured.
        let close = [64.0, 512.0].into_iter().find_map(|metres| {
            listing.around(here, metres).map(apart).filter(|it| it.0 <= metres).min_by(nearer)
        });
        close.or_else(|| listing.all().map(|it| apart(it.0)).min_by(nearer)).map(|it| it.1)
    }

    /// Every location counts as at an unset link, so that an agent with no home still sleeps.
    pub fn is_at(self, agent: &Agent, place: Place, location: Location) -> bool {
        match place {
            Place::Zone(zone) => self.tables.zones[zone].contains(location),
            Place::Area(area) => location.area == area,
            _ => self.is_near_anchor(agent, place, |_| Sweep::at(location)),
        }
    }

    /// Whether the agent itself is at the place.
    pub fn is_in(self, agent: &Agent, place: Place) -> bool {
        match place {
            Place::Zone(zone) => self.is_in_zone(zone, |end| self.sweep(agent, end)),
            Place::Area(area) => agent.motion.location.area == area,
            _ => {
                self.is_using(agent, place)
                    || self.is_near_anchor(agent, place, |end| self.sweep(agent, end))
                        && !self.stands_next_door(agent, place)
            }
        }
    }

    /// Whether the agent uses no object, and has a wall between it and the place.
    fn stands_next_door(self, agent: &Agent, place: Place) -> bool {
        let (map, beat) = (&self.state.map, self.state.clock.beat);
        let is_at_object = |it: &Activity| it.phase != Phase::Travel && it.target.party().is_some();
        if !map.may_have_walls(agent.motion.location.area)
            || agent.activity.as_ref().is_some_and(is_at_object)
        {
            return false;
        }
        let anchor = self.anchor(agent, place).filter(|it| !it.moves_by_itself());
        // What stands within a wall, as a solid house does, is walled off from everywhere.
        anchor.and_then(|it| self.locate(it)).is_some_and(|spot| {
            self.assume(|end| self.sweep(agent, end).is_still());
            self.is_walled_off(self.sweep(agent, beat).from, spot)
                && map.nearest_ground(spot) == spot
        })
    }

    /// A seat, or the end of a queue, may lie beyond `vicinity`.
    fn is_using(self, agent: &Agent, place: Place) -> bool {
        agent.activity.as_ref().is_some_and(|it| {
            it.phase != Phase::Travel
                && matches!(it.target, Target::Object(_))
                && self.anchor(agent, place) == Some(it.target)
        })
    }

    pub(super) fn is_in_zone(self, zone: ZoneId, sweep_until: impl Fn(Beat) -> Sweep) -> bool {
        let zone = &self.tables.zones[zone];
        let is_inside = zone.contains(sweep_until(self.state.clock.beat).from);
        self.assume(|end| {
            let sweep = sweep_until(end);
            if is_inside { zone.contains(sweep.end()) } else { !zone.may_meet(sweep) }
        });
        is_inside
    }

    fn is_near_anchor(
        self,
        agent: &Agent,
        place: Place,
        sweep_until: impl Fn(Beat) -> Sweep,
    ) -> bool {
        let (linked, vicinity) =
            (self.anchor(agent, place).unwrap_or_default(), self.tables.choice.vicinity);
        let metres = |end| Some(sweep_until(end).distance_from(self.sweep_of(linked, end)?));
        self.watch_target(linked);
        self.assume(|end| metres(end).is_none_or(|metres| metres.is_on_one_side_of(vicinity)));
        metres(self.state.clock.beat).is_none_or(|metres| metres.low <= vicinity)
    }

    /// The point in a place that this agent makes for. It stands as near to it as others allow.
    pub fn spot_at(self, handle: AgentHandle, place: Place) -> Option<Location> {
        let agent = &self.state.agents[handle];
        match place {
            Place::Area(area) => Some(self.entrance(agent, area)),
            Place::Link(_) | Place::Object(_) | Place::Point(_) => {
                let linked = self.anchor(agent, place)?;
                self.watch_target(linked);
                self.assume(|end| self.sweep_of(linked, end).is_none_or(Sweep::is_still));
                self.locate(linked)
            }
            Place::Zone(id) => Some(self.spot_in_zone(handle, id)),
        }
    }

    fn entrance(self, agent: &Agent, area: AreaId) -> Location {
        let entrance = self.state.map.doors().entrance(area, agent.motion.location.area);
        entrance.unwrap_or(Location::new(area, Vec3::ZERO))
    }

    /// Each agent has its own point, clear of the edges and on ground that it can get to.
    fn spot_in_zone(self, handle: AgentHandle, id: ZoneId) -> Location {
        let (agent, zone, map) =
            (&self.state.agents[handle], &self.tables.zones[id], &self.state.map);
        let ([from, to], dice) =
            (zone.corners.map(<[f32; 3]>::from), Dice::new(self.state.seed, handle));
        if from == to {
            return self.entrance(agent, zone.area);
        }
        let point = |attempt: u64| {
            let along = |axis: usize| {
                let roll = dice.roll(Purpose::Spot, [id.index().into(), 3 * attempt + axis as u64]);
                // Only a zone that is mostly blocked needs its edges.
                let share = if attempt < SPOTS_TRIED / 2 { 0.2 + 0.6 * roll } else { roll };
                from[axis] + (to[axis] - from[axis]) * share
            };
            Location::new(zone.area, [0, 1, 2].map(along))
        };
        if map.terrain(zone.area).is_none() {
            return point(0);
        }
        self.watch_ground(zone.area);
        let here = agent.motion.location(self.state.clock.beat);
        let mut points = (0..SPOTS_TRIED).map(|attempt| map.nearest_ground(point(attempt)));
        points.find(|it| zone.contains(*it) && map.may_be_joined(here, *it)).unwrap_or(point(0))
    }
}

impl Zone {
    pub fn contains(&self, location: Location) -> bool {
        let [low, high, at]: [[f32; 3]; 3] =
            [self.low, self.high, location.position].map(Into::into);
        let within = |axis: usize| (low[axis]..=high[axis]).contains(&at[axis]);
        location.area == self.area && (0..3).all(within)
    }

    /// Tests the sweep's bounding box, so false means that the sweep surely stays outside.
    fn may_meet(&self, Sweep { from, to }: Sweep) -> bool {
        let [low, high, start, end]: [[f32; 3]; 4] =
            [self.low, self.high, from.position, to].map(Into::into);
        let overlaps = |axis: usize| {
            start[axis].min(end[axis]) <= high[axis] && low[axis] <= start[axis].max(end[axis])
        };
        from.area == self.area && (0..3).all(overlaps)
    }
}
