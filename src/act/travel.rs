//! The journey to a target: along paths, through portals, and by way of participants.

use super::{Haste, WorldMut};
use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::mind::{AT_HAND, STILL_AT, stopping_distance};
use crate::space::Route;
use crate::state::*;
use crate::time::NEVER;

/// The least gain between two checks that counts as progress for a hosted body. A body this near to
/// its destination has arrived, even without a report.
const PROGRESS_METRES: f32 = 0.25;
/// Checks in a row for which a hosted body may move without getting closer, as round a wall.
const DETOURS_ALLOWED: u32 = 8;

impl WorldMut<'_> {
    /// Finds the way on from where the agent stands, and starts along it.
    pub(super) fn travel(&mut self, handle: AgentHandle) {
        let view = self.view();
        let (agent, activity) = (&self.state.agents[handle], self.activity(handle));
        let (here, goal) = (agent.motion.location, view.goal(handle));
        if goal == Target::Nothing || activity.motive == Motive::Invitation {
            return self.arrive(handle);
        }
        let Some(spot) = view.goal_spot(handle) else {
            return self.lose_way(handle, Reason::TargetGone);
        };
        let mut traveller =
            view.traveller(handle, WorldRef::is_reckless(activity.rank, activity.target));
        // The key to a door is not fetched through that door.
        traveller.barred.portals.extend(agent.skill().stack.iter().filter_map(|open| open.portal));
        let route = match view.route(traveller, spot) {
            Ok(route) => route,
            Err(reason) => return self.lose_way(handle, reason),
        };
        let crossing = route.first_crossing;
        let mouth = crossing.map(|crossing| {
            self.state.map.portals()[crossing.portal].ends[usize::from(crossing.from_end)]
        });
        let destination = mouth.unwrap_or(spot);
        let within = if mouth.is_some() { AT_HAND } else { stopping_distance(goal) };
        let slot = view.slot(self.offer(handle)).map_or(0, |(index, _)| index);
        let never_left = goal == agent.motion.at.into()
            && slot == usize::from(agent.motion.at_slot)
            && agent.motion.body == Body::Hosted;
        let is_there = here.distance(destination) <= if never_left { STILL_AT } else { within };
        let is_new = activity.ticket == Ticket::default()
            || (activity.phase, activity.destination, activity.crossing)
                != (Phase::Travel, destination, crossing);
        let is_watched = agent.motion.body == Body::Hosted
            && activity.phase == Phase::Travel
            && activity.ticket != Ticket::default();
        let (check_at, left_before) = (activity.ends, here.distance(activity.destination));

        let activity = self.activity_mut(handle);
        (activity.destination, activity.crossing) = (destination, crossing);
        if is_there {
            return self.arrive(handle);
        }
        if is_new {
            self.begin(handle, Phase::Travel, here.distance(destination));
        }
        if is_new && is_watched && check_at != NEVER {
            // A new destination does not restart the progress timer, and only the body's own steps
            // count as progress.
            let watch = &mut self.state.agents[handle].motion.watch;
            let lead = watch.closest - left_before;
            watch.closest = here.distance(destination) + if lead.is_finite() { lead } else { 0.0 };
            self.set_timer(handle, check_at.max(self.state.clock.beat + 1));
        }
        self.state.agents[handle].motion.at = ObjectHandle::default();
        match self.state.agents[handle].motion.body {
            Body::Simulated => self.walk(handle, &route, within),
            Body::Hosted if self.activity(handle).ends == NEVER => {
                self.watch(
                    handle,
                    ProgressCheck {
                        last_seen: here.position,
                        closest: here.distance(destination),
                        detours: 0,
                    },
                );
            }
            Body::Hosted => {}
        }
    }

    fn lose_way(&mut self, handle: AgentHandle, reason: Reason) {
        if self.activity(handle).has_tasks {
            self.step_failed(handle, reason);
        } else {
            self.leave(handle, reason.outcome(), Some(reason), Haste::Calm);
        }
    }

    fn walk(&mut self, handle: AgentHandle, route: &Route, within: f32) {
        let (clock, destination) = (self.state.clock, self.activity(handle).destination);
        let motion = &mut self.state.agents[handle].motion;
        let heading = (route.next - motion.location.position).normalized();
        let stops_short = within > AT_HAND && route.next == destination.position;
        let to = if stops_short { route.next - heading * (0.9 * within) } else { route.next };
        let seconds = f64::from(motion.location.position.distance(to) / motion.speed);
        let pace = 1.0 / (seconds * clock.beats_per_second).max(1.0);
        motion.walk = Some(Walk { began: clock.beat, to, pace: pace as f32 });
        motion.on_path = route.on_path;
        motion.face(heading);
        self.note_position(handle);
        self.set_timer(handle, clock.after_host(seconds));
        self.review_schedule_sooner(handle, seconds * clock.speed);
    }

    /// Teleports the body. This and walking are the only ways in which a body moves.
    #[inline]
    pub(super) fn put_agent(&mut self, handle: AgentHandle, location: Location) {
        let motion = &mut self.state.agents[handle].motion;
        // A game may say where a body is in every frame, whether or not it has moved.
        let has_moved = motion.location != location || motion.walk.is_some();
        motion.put(location);
        self.note_position(handle);
        if has_moved {
            self.state.disturb(handle);
        }
    }

    #[inline]
    fn note_position(&mut self, handle: AgentHandle) {
        self.state.directory.note_position(handle, &self.state.agents[handle]);
    }

    fn watch(&mut self, handle: AgentHandle, watch: ProgressCheck) {
        self.state.agents[handle].motion.watch = watch;
        self.set_timer(handle, self.state.clock.after_host(self.tables.choice.patience));
    }

    /// A simulated body has reached its next point, or a hosted one is due to be checked on.
    pub(super) fn end_of_stretch(&mut self, handle: AgentHandle) {
        let motion = &mut self.state.agents[handle].motion;
        if motion.body == Body::Hosted {
            return self.check_progress(handle);
        }
        if let Some(walk) = motion.walk.take() {
            motion.location.position = walk.to;
            motion.on_path = self.state.map.path_on_reaching(walk.to, motion.on_path);
        }
        self.travel(handle);
    }

    fn check_progress(&mut self, handle: AgentHandle) {
        let Motion { location, watch, .. } = self.state.agents[handle].motion;
        let left = location.distance(self.activity(handle).destination);
        let moved = location.position.distance(watch.last_seen) > 4.0 * PROGRESS_METRES;
        let last_seen = location.position;
        let is_at_mouth = self.activity(handle).crossing.is_some();
        let within =
            if is_at_mouth { AT_HAND } else { stopping_distance(self.view().goal(handle)) };
        if left <= PROGRESS_METRES.max(within) {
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

    /// The host's report of arrival is trusted, even if the host has not been sending positions.
    pub(super) fn arrive_as_reported(&mut self, handle: AgentHandle) {
        let destination = self.activity(handle).destination;
        let motion = &self.state.agents[handle].motion;
        if motion.body == Body::Simulated || motion.location.distance(destination) > STILL_AT {
            self.put_agent(handle, destination);
        }
        self.arrive(handle);
    }

    fn arrive(&mut self, handle: AgentHandle) {
        self.note_position(handle);
        let (activity, offer) = (self.activity(handle), self.offer(handle));
        if let Some(crossing) = activity.crossing {
            let Some(portal) = self.view().open_portal(handle, crossing) else {
                return self.travel(handle);
            };
            if let Some(call) = &self.tables.portals[portal.kind].task
                && self.state.agents[handle].skill().opened != Some(crossing.portal)
            {
                return self.open_task(handle, call, Some(crossing.portal));
            }
            let host_seconds =
                self.tables.portals[portal.kind].cost / self.state.agents[handle].motion.speed;
            self.activity_mut(handle).destination = portal.ends[usize::from(1 - crossing.from_end)];
            return self.begin_timed(
                handle,
                Phase::Enter,
                host_seconds * self.state.clock.speed as f32,
            );
        }
        if let Some(OpenStep { step, lasts, .. }) = self.state.agents[handle].step() {
            return self.get_into_place(handle, lasts, step.is_some());
        }
        let (seconds, has_step) = match offer.participants.get(usize::from(activity.stop)) {
            Some(participant) => (participant.lasts, participant.step.is_some()),
            None if self.take_place(handle) => (offer.enter, false),
            None => return self.join_queue(handle),
        };
        self.get_into_place(handle, seconds, has_step);
    }

    pub(super) fn get_into_place(&mut self, handle: AgentHandle, seconds: f32, has_step: bool) {
        if seconds > 0.0 || has_step {
            self.begin_timed(handle, Phase::Enter, seconds);
        } else {
            self.entered(handle);
        }
    }

    /// Returns false if the slot was left to be claimed on arrival, and others came first.
    pub(super) fn take_place(&mut self, handle: AgentHandle) -> bool {
        let (offer, target) = (self.offer(handle), self.activity(handle).target);
        let view = self.view();
        let (facing, slot) = (view.facing(handle, offer, target), view.slot(offer));
        let slot = slot.map_or(0, |(index, _)| index as u8);
        let motion = &mut self.state.agents[handle].motion;
        motion.face(facing);
        if let Target::Object(object) = target {
            (motion.at, motion.at_slot) = (object, slot);
        }
        self.claim_on_arrival(handle)
    }

    /// An enter phase has timed out. If a hosted body was crossing a portal, the host is told to
    /// move it.
    pub(super) fn enter_unreported(&mut self, handle: AgentHandle) {
        let is_hosted = self.state.agents[handle].motion.body == Body::Hosted;
        if is_hosted && self.activity(handle).crossing.is_some() {
            self.announce(handle, None, Target::Nothing, Happening::Moved);
        }
        self.entered(handle);
    }

    pub(super) fn entered(&mut self, handle: AgentHandle) {
        let offer = self.offer(handle);
        let activity = self.activity_mut(handle);
        let (stop, destination) = (activity.stop, activity.destination);
        if activity.crossing.take().is_some() {
            self.put_agent(handle, destination);
            let agent = &mut self.state.agents[handle];
            if agent.skill().opened.is_some() {
                agent.skill_mut().opened = None;
            }
            self.review_schedule(handle);
            self.update_cell(handle);
        } else if activity.has_tasks {
            return self.step_done(handle);
        } else if let Some(participant) = offer.participants.get(usize::from(stop)) {
            activity.stop = offer.next_visit(stop + 1);
            if participant.carry {
                self.pick_up(handle, stop.into());
            }
        } else {
            return self.start_performing(handle);
        }
        // The agent is travelling again, so a failure from here on runs no exit phase.
        let activity = self.activity_mut(handle);
        (activity.phase, activity.ticket) = (Phase::Travel, Ticket::default());
        self.travel(handle);
    }
}

impl Motion {
    /// Zero leaves the facing as it is.
    fn face(&mut self, direction: Vec3) {
        if direction != Vec3::ZERO {
            self.facing = direction;
        }
    }
}
