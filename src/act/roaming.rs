//! Patrolling, wandering and searching: a stop in the perform phase, a leg in the travel phase, and so on.

use super::{Haste, WorldMut};
use crate::geometry::{Location, Vec3};
use crate::handle::AgentHandle;
use crate::random::{Dice, Purpose};
use crate::scenario::{Roaming, Zone};
use crate::state::*;

/// The stops of one round, where there is no path.
const STOPS: u32 = 5;
const POINTS_TRIED: u64 = 8;
/// After so many legs in a row that cannot be walked, the action fails.
const MOST_MISSES: u8 = 8;
/// A search goes to where its quarry has newly been heard, if that is this far from its centre.
const NEW_LEAD_METRES: f32 = 3.0;

impl WorldRef<'_> {
    /// The game seconds that are left of the present stop, if the action has stops.
    pub(super) fn pause_left(self, handle: AgentHandle) -> Option<f64> {
        let (agent, speed) = (&self.state.agents[handle], self.state.clock.speed);
        let activity = agent.activity.as_ref()?;
        let host_seconds = match self.roaming(agent)? {
            Roaming::Patrol => 1.0,
            Roaming::Search => 1.5,
            Roaming::Wander => 4.0,
            _ => return None,
        };
        let pause = self.tables.offers[activity.offer]
            .motility
            .pause
            .map_or(host_seconds * speed, f64::from);
        Some((activity.began + pause - self.now()).max(self.state.clock.game_seconds(1)))
    }

    pub(super) fn searches_for(self, handle: AgentHandle, other: AgentHandle) -> bool {
        let agent = &self.state.agents[handle];
        self.roaming(agent) == Some(Roaming::Search)
            && agent.thoughts().pursued.and_then(|it| self.aim(handle, &it)) == Some(other.into())
    }

    fn patrol_point(self, target: Target, number: u32) -> Option<Location> {
        let (object, path) =
            (self.state.objects.get(target.object()?)?, self.path_of(target.object()?));
        Some(object.place(path[(number as usize).checked_rem(path.len())?]))
    }

    /// A place near the centre that can be walked to. A wanderer with no `range` keeps to its zone.
    fn somewhere_near(self, handle: AgentHandle, roam: &Roam, style: Roaming) -> Location {
        let (agent, map, centre) = (&self.state.agents[handle], &self.state.map, roam.centre);
        let offer = agent.activity.as_ref().map(|it| &self.tables.offers[it.offer]);
        let size = |zone: &&Zone| zone.corners[0].distance(zone.corners[1]);
        let zones =
            self.tables.zones.iter().filter(|zone| zone.contains(centre) && size(zone) > 0.0);
        let has_range = offer.is_some_and(|it| it.motility.range.is_some());
        let zone = zones.min_by(|a, b| size(a).total_cmp(&size(b)));
        let zone = zone.filter(|_| style == Roaming::Wander && !has_range);
        let point = |attempt: u64| {
            let occasion = u64::from(agent.choices) << 32 | u64::from(roam.legs);
            let roll = |what| {
                Dice::new(self.state.seed, handle)
                    .roll(Purpose::Roam, [occasion, 4 * attempt + what])
            };
            let position = match zone.map(|zone| zone.corners.map(<[f32; 3]>::from)) {
                Some([from, to]) => Vec3::from(
                    [0, 1, 2].map(|axis| from[axis] + (to[axis] - from[axis]) * roll(axis as u64)),
                ),
                None => {
                    let metres = offer.map_or(0.0, |it| it.range()) * (0.3 + 0.7 * roll(1));
                    centre.position + map.bearing(roll(0)) * metres
                }
            };
            map.nearest_ground(Location::new(centre.area, position))
        };
        let will_do = |it: &Location| {
            let is_safe = !self.known_hazards(agent).any(|hazard| hazard.contains(*it));
            is_safe
                && map.may_be_joined(centre, *it)
                && (zone.is_some() || self.adjoins(centre, *it))
        };
        (0..POINTS_TRIED).map(point).find(will_do).unwrap_or(centre)
    }
}

impl WorldMut<'_> {
    pub(super) fn roam_mut(&mut self, handle: AgentHandle) -> Option<&mut Roam> {
        self.state.agents[handle].extras.as_mut()?.dealings.as_mut()?.roam.as_mut()
    }

    /// A patrol is taken up at the nearest point of its path, and one who keeps away does not approach.
    #[inline]
    pub(super) fn begin_roaming(&mut self, handle: AgentHandle) {
        let (view, target) = (self.view(), self.activity(handle).target);
        let Some(style) = self.offer(handle).roaming(target) else { return };
        let here = self.state.agents[handle].motion.location(self.state.clock.beat);
        let points = target
            .object()
            .filter(|_| style == Roaming::Patrol)
            .map_or(0, |it| view.path_of(it).len());
        let metres = |at: &u32| view.patrol_point(target, *at).map_or(0.0, |it| it.distance(here));
        let first = (0..points as u32).min_by(|a, b| metres(a).total_cmp(&metres(b)));
        let point = first.and_then(|at| view.patrol_point(target, at));
        let roam = Roam {
            has_started: false,
            point: point.or((style == Roaming::KeepAway).then_some(here)),
            centre: here,
            legs: 0,
            first: first.unwrap_or(0),
            misses: 0,
            spent: 0.0,
            speed: 0.0,
            sample: (view.locate(target).unwrap_or(here), self.state.clock.beat),
            target_speed: 0.0,
        };
        self.state.agents[handle].dealings_mut().roam = Some(roam);
        self.match_pace(handle);
    }

    pub(super) fn end_roaming(&mut self, handle: AgentHandle) {
        if self.state.agents[handle].roam().is_some() {
            self.state.agents[handle].dealings_mut().roam = None;
        }
    }

    pub(super) fn note_roaming_started(&mut self, handle: AgentHandle) {
        let here = self.state.agents[handle].motion.location;
        if let Some(roam) = self.roam_mut(handle) {
            (roam.has_started, roam.centre) = (true, here);
        }
    }

    /// The game seconds for which the action has been performed, in whatever phases.
    pub(super) fn time_spent(&self, handle: AgentHandle) -> f64 {
        let (agent, activity) = (&self.state.agents[handle], self.activity(handle));
        let spent = agent.roam().map_or(0.0, |roam| roam.spent);
        spent + activity.elapsed + (self.state.clock.now - activity.timed)
    }

    /// A leg is over, and the action is performed standing again.
    pub(super) fn come_to_a_stop(&mut self, handle: AgentHandle) {
        self.suspend_phase(handle);
        self.end_way(handle);
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let (here, legs) = (agent.motion.location, agent.roam().map_or(0, |roam| roam.legs));
        let facing = match view.roaming(agent) {
            // It looks about.
            Some(Roaming::Search) => {
                view.state.map.turned(agent.motion.facing, [0.3, -0.3][legs as usize % 2])
            }
            Some(Roaming::Patrol | Roaming::Wander) => Vec3::ZERO,
            _ => view.direction_to(handle, self.activity(handle).target),
        };
        self.state.agents[handle].motion.face(facing);
        let activity = self.activity_mut(handle);
        (activity.destination, activity.crossing) = (here, None);
        self.begin(handle, Phase::Perform, 0.0);
        self.perform(handle);
    }

    /// A stop is over.
    pub(super) fn move_on(&mut self, handle: AgentHandle) {
        let (view, agent, target) =
            (self.view(), &self.state.agents[handle], self.activity(handle).target);
        let Some((roam, style)) = agent.roam().zip(view.roaming(agent)) else {
            return self.finish(handle);
        };
        let next = view.patrol_point(target, roam.first.wrapping_add(roam.legs).wrapping_add(1));
        let next = next.filter(|_| style == Roaming::Patrol);
        let round = next.and(target.object()).map_or(STOPS - 1, |it| view.path_of(it).len() as u32);
        if self.offer(handle).motility.is_one_round && roam.legs >= round {
            return self.finish(handle);
        }
        let point = next.unwrap_or_else(|| view.somewhere_near(handle, roam, style));
        self.roam_mut(handle).into_iter().for_each(|roam| roam.legs = roam.legs.wrapping_add(1));
        self.set_out_again(handle, Some(point));
    }

    /// Leaves the perform phase for a walk to the point or, with none, after the target.
    pub(super) fn set_out_again(&mut self, handle: AgentHandle, point: Option<Location>) {
        self.roam_mut(handle).into_iter().for_each(|roam| roam.point = point);
        if self.activity(handle).phase != Phase::Perform {
            return self.reroute(handle);
        }
        // The needs that it meets go on falling on the way.
        self.suspend_phase(handle);
        self.perform(handle);
        self.state.agents[handle].motion.at = Default::default();
        self.travel_afresh(handle);
    }

    /// Returns whether a walk that has failed was only one leg of many. The agent then stops where it is.
    pub(super) fn skips_leg(&mut self, handle: AgentHandle, reason: Reason) -> bool {
        let is_travelling = self.activity(handle).phase == Phase::Travel;
        let roam = self
            .roam_mut(handle)
            .filter(|it| is_travelling && it.has_started && it.point.is_some());
        let Some(roam) = roam else { return false };
        roam.misses += 1;
        if roam.misses < MOST_MISSES {
            self.come_to_a_stop(handle);
        } else {
            self.shun_failure(handle, reason);
            self.leave(handle, Outcome::Failed, Some(reason), Haste::Calm);
        }
        true
    }

    /// One who searches for the other has a new lead.
    pub(super) fn search_at(&mut self, handle: AgentHandle, other: AgentHandle, place: Location) {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let Some(roam) = agent.roam().filter(|_| view.searches_for(handle, other)) else { return };
        let centre =
            if roam.has_started { Some(roam.centre) } else { view.locate(view.goal(handle)) };
        let may_turn = matches!(self.activity(handle).phase, Phase::Travel | Phase::Perform);
        if may_turn && centre.is_some_and(|centre| centre.distance(place) > NEW_LEAD_METRES) {
            self.roam_mut(handle)
                .into_iter()
                .for_each(|roam| (roam.centre, roam.legs) = (place, 0));
            self.set_out_again(handle, Some(place));
        }
    }
}
