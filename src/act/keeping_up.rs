//! Keeping a distance to a target that moves: following it, staying in range of it, or keeping away.

use super::{Haste, WorldMut};
use crate::geometry::{Location, Vec3};
use crate::handle::AgentHandle;
use crate::mind::Bid;
use crate::scenario::{Roaming, Until};
use crate::state::*;

/// Metres per host second that a follower adds for each metre by which it lags.
const CATCHES_UP: f32 = 1.5;
/// A target that is slower than this stands still.
const LEAST_SPEED: f32 = 0.1;
/// Where one who keeps up stands, if its action has no range.
const USUAL_GAP: f32 = 1.0;
/// One who is driven off leaves its goal for so many times its `forgets_in`.
const WARY: f64 = 4.0;
/// The turns, as shares of a full one, that one who keeps away tries besides straight away.
const VEERS: [f32; 7] = [0.0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3];

impl WorldRef<'_> {
    pub(super) fn keeps_a_distance(self, agent: &Agent) -> bool {
        matches!(self.roaming(agent), Some(Roaming::Follow | Roaming::KeepUp | Roaming::KeepAway))
    }

    pub(super) fn is_in_range(self, handle: AgentHandle) -> bool {
        let agent = &self.state.agents[handle];
        let Some(activity) = &agent.activity else { return false };
        let here = agent.motion.location(self.state.clock.beat);
        self.locate(activity.target).is_some_and(|there| {
            here.distance(there) <= self.tables.offers[activity.offer].range()
                && !self.is_walled_off(here, there)
        })
    }

    /// Ends the forecast unless both stand still, and [`keep_up`](WorldMut::keep_up) has seen them do so.
    pub(super) fn foresee_keeping_up(self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        let Some((roam, activity)) = agent.roam().zip(agent.activity.as_ref()) else { return };
        self.watch_target(activity.target);
        let is_content =
            self.is_in_range(handle) != (self.roaming(agent) == Some(Roaming::KeepAway));
        let is_settled = is_content && activity.phase == Phase::Perform && roam.target_speed == 0.0;
        self.watch_ground(agent.motion.location.area);
        self.assume(|end| {
            let way = self.sweep_of(activity.target, end);
            is_settled && way.is_some_and(|way| way.is_still() && way.from == roam.sample.0)
        });
    }

    /// The place that is farthest from the other, of those that lie a few steps off.
    fn way_out(self, here: Location, there: Location, range: f32) -> Location {
        let (map, away) = (&self.state.map, self.state.map.level(here.position - there.position));
        let away =
            Some(away.normalized()).filter(|it| *it != Vec3::ZERO).unwrap_or(map.bearing(0.0));
        let steps = (1.25 * range - here.distance(there)).max(2.0);
        let points = VEERS.map(|veer| here.position + map.turned(away, veer) * steps);
        let places =
            points.into_iter().map(|point| map.nearest_ground(Location::new(here.area, point)));
        let open = places.filter(|place| self.adjoins(here, *place));
        open.max_by(|a, b| a.distance(there).total_cmp(&b.distance(there))).unwrap_or(here)
    }
}

impl WorldMut<'_> {
    /// One who is driven off by another leaves its goal for a while, or it would turn straight back.
    #[inline]
    pub(super) fn grow_wary(&mut self, bid: &Bid) {
        let (offer, handle) = (&self.tables.offers[bid.offer], bid.subjects.agent);
        let is_driven_off = offer.motility.moving == Some(Roaming::KeepAway)
            || matches!(bid.motive, Motive::Threat(_)) && offer.action == self.tables.flee;
        let agent = &self.state.agents[handle];
        let has_goal = |it: &&Activity| it.rank == Rank::Normal && it.target.party().is_some();
        let Some(left) = agent.activity.as_ref().filter(|_| is_driven_off).filter(has_goal) else {
            return;
        };
        if self.view().roaming(agent) != Some(Roaming::KeepAway) {
            let what = Shunned::of(self.tables.offers[left.offer].action, left.target);
            let seconds = WARY * f64::from(self.view().character(agent).senses.forgets_in);
            self.shun(handle, what, seconds * self.state.clock.speed, None);
        }
    }

    /// At each turn of an agent whose action keeps a distance.
    pub(super) fn keep_up(&mut self, handle: AgentHandle) {
        let (Activity { target, phase, .. }, offer) =
            (self.activity(handle).clone(), self.offer(handle));
        let Some(there) = self.view().locate(target) else {
            return self.leave(
                handle,
                Reason::TargetGone.outcome(),
                Some(Reason::TargetGone),
                Haste::Calm,
            );
        };
        let was = self.state.agents[handle].roam().copied();
        self.measure_target(handle, there);
        self.match_pace(handle);
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let Some((&roam, was)) = agent.roam().zip(was) else { return };
        let (here, is_in_range) =
            (agent.motion.location(self.state.clock.beat), view.is_in_range(handle));
        let is_drawing_off =
            roam.target_speed > 0.0 && here.distance(there) > self.gap_kept(handle);
        if view.roaming(agent) == Some(Roaming::KeepUp) && roam.has_started && !is_in_range {
            // Time counts only within range.
            self.activity_mut(handle).timed = self.state.clock.now;
        }
        let is_time_up = roam.has_started
            && offer.until != Until::Interrupted
            && self.time_spent(handle) >= offer.lasts.into();
        match phase {
            Phase::Enter | Phase::Exit => {}
            _ if !self.activity(handle).is_at_target(offer) => self.pursue(handle),
            Phase::Travel if is_time_up && offer.motility.moving == Some(Roaming::KeepAway) => {
                self.state.agents[handle].motion.halt(self.state.clock.beat);
                self.finish(handle);
            }
            _ if offer.motility.moving == Some(Roaming::KeepAway) => {
                let is_short = |point: Location| {
                    point.distance(there) < offer.range() && was.sample != roam.sample
                };
                if roam.has_started
                    && is_in_range
                    && (phase == Phase::Perform || roam.point.is_some_and(is_short))
                {
                    let out = self.view().way_out(here, there, offer.range());
                    if out.distance(there) > here.distance(there) + USUAL_GAP / 2.0 {
                        self.set_out_again(handle, Some(out));
                    }
                }
            }
            Phase::Perform if !is_in_range || is_drawing_off => self.set_out_again(handle, None),
            Phase::Perform => {}
            _ if is_in_range && (is_time_up || !roam.has_started && roam.target_speed > 0.0) => {
                self.state.agents[handle].motion.halt(self.state.clock.beat);
                self.arrive(handle);
                self.go_on_with_target(handle);
            }
            _ if (roam.speed, roam.target_speed > 0.0) != (was.speed, was.target_speed > 0.0) => {
                self.reroute(handle)
            }
            _ => self.pursue(handle),
        }
    }

    /// One who has only just caught up with a moving target does not stop for it.
    pub(super) fn go_on_with_target(&mut self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        let is_moving =
            agent.roam().is_some_and(|roam| roam.target_speed > 0.0 && roam.point.is_none());
        let has_time =
            |it: &Activity| it.phase == Phase::Perform && it.ends > self.state.clock.beat + 1;
        let is_shown = agent.motion.body == Body::Hosted
            && self.view().roaming(agent) == Some(Roaming::KeepUp);
        if is_moving && !is_shown && agent.activity.as_ref().is_some_and(has_time) {
            self.match_pace(handle);
            self.set_out_again(handle, None);
        }
    }

    /// Whether a body that has got to where its target was has yet to go on after it.
    pub(super) fn must_go_on(&self, handle: AgentHandle) -> bool {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let is_following =
            agent.roam().is_some_and(|roam| roam.has_started && roam.target_speed > 0.0);
        self.activity(handle).is_at_target(self.offer(handle))
            && match view.roaming(agent) {
                Some(Roaming::Follow) => is_following || !view.is_in_range(handle),
                style => style == Some(Roaming::KeepUp) && !view.is_in_range(handle),
            }
    }

    /// The game may move the target, so its speed is measured.
    fn measure_target(&mut self, handle: AgentHandle, there: Location) {
        let (clock, interval) = (self.state.clock, self.state.agenda.interval());
        let Some(roam) = self.roam_mut(handle) else { return };
        let beats = clock.beat.saturating_sub(roam.sample.1).min(interval);
        if 2 * beats >= interval && (there != roam.sample.0 || roam.target_speed > 0.0) {
            let speed =
                there.distance(roam.sample.0) * (clock.beats_per_second / beats as f64) as f32;
            let is_moving = speed.is_finite() && speed >= LEAST_SPEED;
            (roam.sample, roam.target_speed) =
                ((there, clock.beat), if is_moving { speed } else { 0.0 });
        }
    }

    fn gap_kept(&self, handle: AgentHandle) -> f32 {
        self.offer(handle).distance_kept().unwrap_or(USUAL_GAP)
    }

    /// Goes as fast as the target, and faster by as much as it lags.
    pub(super) fn match_pace(&mut self, handle: AgentHandle) {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let Some(roam) = agent.roam() else { return };
        let matches = match view.roaming(agent) {
            Some(Roaming::Follow) => true,
            style => style == Some(Roaming::KeepUp) && roam.has_started && view.is_in_range(handle),
        };
        let lag = view.distance(handle, self.activity(handle).target) - self.gap_kept(handle);
        let (least, gain) = match roam.target_speed {
            0.0 => (agent.motion.speed, CATCHES_UP / 4.0),
            speed => (speed / 4.0, CATCHES_UP),
        };
        let speed = (roam.target_speed + gain * lag).max(least).min(view.top_speed(agent));
        self.roam_mut(handle)
            .into_iter()
            .for_each(|roam| roam.speed = if matches { speed } else { 0.0 });
    }
}
