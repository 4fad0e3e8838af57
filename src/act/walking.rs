//! Following a way that has been found: a simulated body's stretches, and checks on a hosted body.

use super::WorldMut;
use crate::geometry::{Location, Vec3};
use crate::handle::AgentHandle;
use crate::mind::{AT_HAND, stopping_distance};
use crate::state::*;

/// The least gain between two checks that counts as progress for a hosted body. A body this near to
/// its destination has arrived, even without a report.
const PROGRESS_METRES: f32 = 0.25;
/// Checks in a row for which a hosted body may move without getting closer, as round a wall.
const DETOURS_ALLOWED: u32 = 8;
/// The share of the stopping distance at which a simulated body stops.
const WELL_WITHIN: f32 = 0.9;

impl WorldRef<'_> {
    /// How near to its destination the agent's walk ends.
    pub fn near_enough(self, handle: AgentHandle) -> f32 {
        if self.state.agents[handle].activity.as_ref().is_some_and(|it| it.crossing.is_some()) {
            return AT_HAND;
        }
        self.own_stopping_distance(handle).unwrap_or_else(|| stopping_distance(self.goal(handle)))
    }
}

impl WorldMut<'_> {
    /// Starts a simulated body on the stretch to its next corner.
    pub(super) fn walk_on(&mut self, handle: AgentHandle) {
        let (destination, within) =
            (self.activity(handle).destination, self.view().near_enough(handle));
        let motion = &mut self.state.agents[handle].motion;
        let next = motion.way.corners.last().copied();
        motion.on_path = next.and_then(|corner| corner.on_path);
        let mut to = next.map_or(destination.position, |corner| corner.at);
        if within > AT_HAND && to == destination.position {
            to = self.short_of(handle, destination, WELL_WITHIN * within);
            self.set_stand(handle, Location::new(destination.area, to));
        }
        let seconds = self.walk_to(handle, to);
        self.review_schedule_sooner(handle, seconds * self.state.clock.speed);
    }

    /// Two who walk up to each other each go half the way, or they would pass.
    fn short_of(&self, handle: AgentHandle, other: Location, metres: f32) -> Vec3 {
        let (view, from) = (self.view(), self.state.agents[handle].motion.location.position);
        let is_coming = |other: AgentHandle| {
            let activity = view.state.agents.get(other).and_then(|other| other.activity.as_ref());
            activity.is_some_and(|it| it.phase == Phase::Travel)
                && view.goal(other) == handle.into()
        };
        match view.goal(handle) {
            Target::Agent(partner) if is_coming(partner) => {
                let way = other.position - from;
                from + way.normalized() * ((way.length() - metres) / 2.0).max(AT_HAND)
            }
            _ => view.beside(handle, from, other, metres),
        }
    }

    /// Moves a simulated body in a straight line, and sets its timer. Returns the host seconds.
    pub(super) fn walk_to(&mut self, handle: AgentHandle, to: Vec3) -> f64 {
        let speed = self.view().walking_speed(handle);
        let (clock, motion) = (self.state.clock, &mut self.state.agents[handle].motion);
        let seconds = f64::from(motion.location.position.distance(to) / speed);
        let pace = 1.0 / (seconds * clock.beats_per_second).max(1.0);
        motion.walk = Some(Walk { began: clock.beat, to, pace: pace as f32 });
        motion.face((to - motion.location.position).normalized());
        self.note_position(handle);
        self.set_timer(handle, clock.after_host(seconds));
        seconds
    }

    /// Teleports the body. This and walking are the only ways in which a body moves.
    #[inline]
    pub(super) fn put_agent(&mut self, handle: AgentHandle, location: Location) {
        let agent = &mut self.state.agents[handle];
        // A game may say where a body is in every frame, whether or not it has moved.
        let has_moved = agent.motion.location != location || agent.motion.walk.is_some();
        let is_bound_elsewhere =
            agent.activity.as_ref().is_some_and(|it| it.phase == Phase::Travel);
        let from = agent.motion.location.area;
        // One who keeps watch looks where the game is walking it.
        if is_bound_elsewhere && !self.tables.characters[agent.character].senses.watches.is_empty()
        {
            let step = self.state.map.level(location.position - agent.motion.location.position);
            agent.motion.face(step.normalized());
        }
        agent.motion.put(location);
        self.note_position(handle);
        if from != location.area {
            self.announce(
                handle,
                None,
                location.into(),
                Happening::AreaChanged { from, to: location.area },
            );
        }
        if has_moved {
            self.state.disturb(handle);
        }
        if has_moved && !is_bound_elsewhere {
            self.set_stand(handle, location);
        }
    }

    #[inline]
    pub(super) fn note_position(&mut self, handle: AgentHandle) {
        self.state.directory.note_position(handle, &self.state.agents[handle]);
    }

    pub(super) fn watch(&mut self, handle: AgentHandle, watch: ProgressCheck) {
        self.state.agents[handle].motion.watch = watch;
        self.set_timer(handle, self.state.clock.after_host(self.tables.choice.patience));
    }

    /// Does nothing unless the game is walking the body.
    pub fn renew_patience(&mut self, handle: AgentHandle) {
        let Agent { motion, activity, paused, .. } = &self.state.agents[handle];
        let is_walked = motion.body == Body::Hosted && !paused;
        if let Some(activity) =
            activity.as_ref().filter(|it| is_walked && it.phase == Phase::Travel)
        {
            let closest = motion.location.distance(activity.destination);
            self.watch(
                handle,
                ProgressCheck { last_seen: motion.location.position, closest, detours: 0 },
            );
        }
    }

    /// A simulated body has reached its next point, or a hosted one is due to be checked on.
    pub(super) fn end_of_stretch(&mut self, handle: AgentHandle) {
        let (destination, within) =
            (self.activity(handle).destination, self.view().near_enough(handle));
        let motion = &mut self.state.agents[handle].motion;
        if motion.body == Body::Hosted {
            return self.check_progress(handle);
        }
        let Some(walk) = motion.walk.take() else { return self.travel(handle) };
        motion.location.position = walk.to;
        let reached = motion.way.corners.pop().filter(|corner| corner.at == walk.to);
        // At an end of its path, the agent stays with that waypoint even if another is as near.
        let waypoints = self.state.map.waypoints();
        let is_there =
            |end: &_| waypoints.get(*end).is_some_and(|it| it.location.position == walk.to);
        motion.on_path = motion.on_path.and_then(|ends| match ends.into_iter().rfind(is_there) {
            Some(end) => Some([end; 2]),
            None => reached.is_none().then_some(ends),
        });
        let is_far_off = motion.location.distance(destination) > within;
        if reached.is_some() && is_far_off && !motion.way.corners.is_empty() {
            self.walk_on(handle);
        } else {
            self.travel(handle);
        }
    }

    fn check_progress(&mut self, handle: AgentHandle) {
        let Motion { location, watch, .. } = self.state.agents[handle].motion;
        let left = location.distance(self.activity(handle).destination);
        let moved = location.position.distance(watch.last_seen) > 4.0 * PROGRESS_METRES;
        let last_seen = location.position;
        if left <= PROGRESS_METRES.max(self.view().near_enough(handle)) {
            self.arrive(handle);
        } else if left < watch.closest - PROGRESS_METRES {
            self.watch(handle, ProgressCheck { last_seen, closest: left, detours: 0 });
        } else if moved && watch.detours < DETOURS_ALLOWED {
            self.watch(handle, ProgressCheck { last_seen, detours: watch.detours + 1, ..watch });
        } else {
            self.fail(handle, Reason::NoProgress);
        }
    }

    /// Has a traveller look at its route again.
    pub fn reroute(&mut self, handle: AgentHandle) {
        let agent = &mut self.state.agents[handle];
        if !agent.paused
            && agent.activity.as_ref().is_some_and(|activity| activity.phase == Phase::Travel)
        {
            agent.motion.halt(self.state.clock.beat);
            self.travel(handle);
        }
    }

    /// The agent is no longer on its way anywhere, and stands where it is.
    pub fn end_way(&mut self, handle: AgentHandle) {
        let motion = &mut self.state.agents[handle].motion;
        motion.way.corners.clear();
        motion.way.area = None;
        let here = motion.location;
        self.state.travellers.set(handle, &motion.way);
        self.set_stand(handle, here);
    }
}
