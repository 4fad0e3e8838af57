//! The journey to a target: along paths, through portals, and by way of participants.

use super::{Haste, WorldMut};
use crate::geometry::Location;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::mind::STILL_AT;
use crate::space::Traveller;
use crate::state::*;
use crate::time::NEVER;

/// One who gets a seat this near to where it stands walks no further.
const AT_SEAT_METRES: f32 = 0.3;

impl WorldMut<'_> {
    /// Finds the way on from where the agent stands, and starts along it.
    pub(super) fn travel(&mut self, handle: AgentHandle) {
        let (view, activity) = (self.view(), self.activity(handle));
        let spot = match view.goal(handle) {
            _ if activity.motive == Motive::Invitation => None,
            Target::Nothing => view.step_aside(handle),
            _ => match view.goal_spot(handle) {
                None => return self.lose_way(handle, Reason::TargetGone),
                spot => spot,
            },
        };
        let Some(spot) = spot else { return self.arrive(handle) };
        let mut traveller =
            view.traveller(handle, WorldRef::is_reckless(activity.rank, activity.target));
        // The key to a door is not fetched through that door.
        let stack = self.state.agents[handle].skill().stack.iter();
        traveller.barred.portals.extend(stack.filter_map(|open| open.portal));
        let crossing = match view.route(&traveller, spot) {
            Ok(route) => route.first_crossing,
            Err(reason) => return self.lose_way(handle, reason),
        };
        let destination = match crossing {
            Some(it) => self.state.map.portals()[it.portal].ends[usize::from(it.from_end)],
            None => self.kept_place(handle, spot).unwrap_or_else(|| view.place_for(handle, spot)),
        };
        let before = (activity.destination, activity.crossing);
        let activity = self.activity_mut(handle);
        (activity.destination, activity.crossing) = (destination, crossing);
        let way = &mut self.state.agents[handle].motion.way;
        (way.goal, way.keeps_place) = (spot, true);
        self.state.travellers.set(handle, way);
        if self.is_there(handle) {
            self.arrive(handle)
        } else if self.find_way(handle, &traveller) {
            self.set_off(handle, before.0, before != (destination, crossing))
        } else {
            self.lose_way(handle, Reason::NearDanger)
        }
    }

    /// The place that a walk under way was given, if that still holds.
    fn kept_place(&self, handle: AgentHandle, spot: Location) -> Option<Location> {
        let (activity, way) = (self.activity(handle), &self.state.agents[handle].motion.way);
        let is_under_way = activity.phase == Phase::Travel && activity.ticket != Ticket::default();
        let place =
            Some(activity.destination).filter(|_| is_under_way && activity.crossing.is_none());
        let mut hazards = self.view().known_hazards(&self.state.agents[handle]);
        place.filter(|place| {
            way.keeps_place
                && way.goal == spot
                && place.area == spot.area
                && self.state.map.nearest_ground(*place) == *place
                && !hazards.any(|hazard| hazard.contains(*place))
        })
    }

    fn is_there(&self, handle: AgentHandle) -> bool {
        let (view, motion) = (self.view(), &self.state.agents[handle].motion);
        let slot = view.slot(self.offer(handle)).map_or(0, |(index, _)| index);
        let never_left = view.goal(handle) == motion.at.into()
            && motion.at != ObjectHandle::default()
            && slot == usize::from(motion.at_slot)
            && motion.body == Body::Hosted;
        let (here, destination) = (motion.location, self.activity(handle).destination);
        let within = if never_left { STILL_AT } else { self.view().near_enough(handle) };
        here.distance(destination) <= within && !view.is_walled_off(here, destination)
    }

    /// Keeps the corners of the way to the destination. Returns false if there is none.
    fn find_way(&mut self, handle: AgentHandle, traveller: &Traveller) -> bool {
        let (destination, from) = (self.activity(handle).destination, traveller.from);
        let (map, way) = (&self.state.map, &mut self.state.agents[handle].motion.way);
        let is_straight = map.terrain(from.area).is_none() && traveller.hazards.is_empty();
        way.corners.clear();
        (way.behind, way.version) = (from.position, way.version.wrapping_add(1));
        way.area = (!map.is_open(from.area) || way.goal.area != from.area).then_some(from.area);
        self.state.travellers.set(handle, way);
        is_straight || map.find_corners(traveller, destination.position, &mut way.corners).is_some()
    }

    /// A hosted body has left its way. One search now spares one at each of its decisions.
    pub(super) fn find_way_again(&mut self, handle: AgentHandle) {
        let activity = self.activity(handle);
        if activity.phase == Phase::Travel && self.state.map.edits.is_empty() {
            let is_reckless = WorldRef::is_reckless(activity.rank, activity.target);
            let traveller = self.view().traveller(handle, is_reckless);
            self.find_way(handle, &traveller);
        }
    }

    /// `before` is the destination that the agent had.
    fn set_off(&mut self, handle: AgentHandle, before: Location, has_turned: bool) {
        let (activity, motion) = (self.activity(handle), &self.state.agents[handle].motion);
        let (here, body, destination) = (motion.location, motion.body, activity.destination);
        let was_walking = activity.phase == Phase::Travel && activity.ticket != Ticket::default();
        let (check_at, metres) = (activity.ends, here.distance(destination));
        if has_turned || !was_walking {
            self.begin(handle, Phase::Travel, metres);
        }
        if has_turned && was_walking && body == Body::Hosted && check_at != NEVER {
            // A new destination does not restart the progress timer, and only the body's own steps
            // count as progress.
            let watch = &mut self.state.agents[handle].motion.watch;
            let lead = watch.closest - here.distance(before);
            watch.closest = metres + if lead.is_finite() { lead } else { 0.0 };
            self.set_timer(handle, check_at.max(self.state.clock.beat + 1));
        }
        self.state.agents[handle].motion.at = ObjectHandle::default();
        self.set_stand(handle, destination);
        if body == Body::Simulated {
            self.walk_on(handle);
        } else if self.activity(handle).ends == NEVER {
            self.watch(
                handle,
                ProgressCheck { last_seen: here.position, closest: metres, detours: 0 },
            );
        }
    }

    /// Whether the agent is only stepping aside or strolling. If that fails, it stays where it is.
    pub(super) fn is_stepping_aside(&self, handle: AgentHandle) -> bool {
        let activity = self.activity(handle);
        activity.phase == Phase::Travel
            && !activity.has_tasks
            && self.view().goal(handle) == Target::Nothing
    }

    /// Gives up a step aside.
    pub(super) fn stay_put(&mut self, handle: AgentHandle) {
        let motion = &mut self.state.agents[handle].motion;
        motion.halt(self.state.clock.beat);
        let here = motion.location;
        let activity = self.activity_mut(handle);
        (activity.destination, activity.crossing) = (here, None);
        self.arrive(handle);
    }

    fn lose_way(&mut self, handle: AgentHandle, reason: Reason) {
        if self.activity(handle).has_tasks {
            self.step_failed(handle, reason);
        } else if self.skips_leg(handle, reason) {
        } else if self.is_stepping_aside(handle) {
            self.stay_put(handle);
        } else {
            self.leave(handle, reason.outcome(), Some(reason), Haste::Calm);
        }
    }

    /// The host's report of arrival is trusted, even if the host has not been sending positions.
    pub(super) fn arrive_as_reported(&mut self, handle: AgentHandle) {
        let destination = self.activity(handle).destination;
        let motion = &self.state.agents[handle].motion;
        if motion.body == Body::Simulated || motion.location.distance(destination) > STILL_AT {
            self.put_agent(handle, destination);
        }
        if self.must_go_on(handle) { self.travel_afresh(handle) } else { self.arrive(handle) }
    }

    pub(super) fn arrive(&mut self, handle: AgentHandle) {
        self.note_position(handle);
        self.end_way(handle);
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
        if self.state.agents[handle].is_at_it() {
            self.roam_mut(handle).into_iter().for_each(|roam| roam.misses = 0);
            return self.come_to_a_stop(handle);
        }
        match offer.participants.get(usize::from(activity.stop)) {
            Some(part) => self.get_into_place(handle, part.lasts, part.step.is_some()),
            None if self.wanted_slot(handle).is_none() => self.sit_down(handle),
            None if self.claim_on_arrival(handle) => self.go_to_seat(handle),
            None => self.join_queue(handle),
        }
    }

    /// The agent has just got a seat, on arrival or after a wait, and may have some steps to go.
    pub(super) fn go_to_seat(&mut self, handle: AgentHandle) {
        let (view, motion) = (self.view(), &self.state.agents[handle].motion);
        let place = view.goal_spot(handle).map(|spot| view.place_for(handle, spot));
        let activity = self.activity(handle);
        let is_near = |from: Location| place.is_none_or(|it| it.distance(from) <= AT_SEAT_METRES);
        if is_near(motion.location)
            || activity.phase == Phase::Travel && is_near(activity.destination)
        {
            return self.sit_down(handle);
        }
        self.state.agents[handle].motion.at = ObjectHandle::default();
        self.travel_afresh(handle);
    }

    fn sit_down(&mut self, handle: AgentHandle) {
        self.take_place(handle);
        if self.activity(handle).seat.is_some() {
            self.displace_idlers(handle);
        }
        if self.lacks_staff(handle) {
            self.begin_to_wait_for_staff(handle);
        } else {
            self.get_into_place(handle, self.offer(handle).enter, false);
        }
    }

    pub(super) fn get_into_place(&mut self, handle: AgentHandle, seconds: f32, has_step: bool) {
        if seconds > 0.0 || has_step {
            self.begin_timed(handle, Phase::Enter, seconds);
        } else {
            self.entered(handle);
        }
    }

    /// Turns the agent to its target, and notes that it is there.
    pub(super) fn take_place(&mut self, handle: AgentHandle) {
        let (offer, target) = (self.offer(handle), self.activity(handle).target);
        let view = self.view();
        let (facing, slot) = (view.facing(handle, offer, target), view.slot(offer));
        let slot = slot.map_or(0, |(index, _)| index as u8);
        let motion = &mut self.state.agents[handle].motion;
        motion.face(facing);
        if let Target::Object(object) = target {
            (motion.at, motion.at_slot) = (object, slot);
        }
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
            } else {
                self.leave_behind(handle, stop.into());
            }
        } else {
            return self.start_performing(handle);
        }
        self.travel_afresh(handle);
    }

    /// The agent is travelling again, so a failure from here on runs no exit phase.
    pub(super) fn travel_afresh(&mut self, handle: AgentHandle) {
        let activity = self.activity_mut(handle);
        (activity.phase, activity.ticket) = (Phase::Travel, Ticket::default());
        self.travel(handle);
    }
}
