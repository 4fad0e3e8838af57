//! What an agent stays away from after a failure or a parting, and for how long.

use super::WorldMut;
use crate::codec::Digest;
use crate::geometry::Location;
use crate::handle::{AgentHandle, PortalHandle};
use crate::space::Traveller;
use crate::state::{FailedRoute, Phase, Reason, Shun, Shunned};

/// Once an agent has this many shuns, a new shun replaces an expired one.
const USUALLY_KEPT: usize = 16;
/// Once an agent has this many shuns, a new shun replaces the oldest.
const MOST_KEPT: usize = 1024;
/// The longest shun, as a multiple of `shun_for`.
const LONGEST: f64 = 64.0;
/// How many times `patience` a failed walk is reckoned to take.
const PATIENCE_PER_WALK: f64 = 4.0;
/// The `until` of a shun that a map edit has cut short: a time before the world began.
const CUT_SHORT: f64 = -1.0;
/// The digest where no route leads.
const NO_ROUTE: u64 = 0;

impl WorldMut<'_> {
    /// Makes the agent shun its current goal, for twice as long as the last time.
    pub(super) fn shun_goal(&mut self, handle: AgentHandle) {
        self.back_off(handle, None);
    }

    /// As [`shun_goal`](Self::shun_goal), noting the route if that is what failed.
    pub(super) fn shun_failure(&mut self, handle: AgentHandle, reason: Reason) {
        let activity = self.activity(handle);
        let is_of_route = activity.phase == Phase::Travel
            || activity.crossing.is_some()
            || reason == Reason::Unreachable;
        let here = self.state.agents[handle].motion.location(self.state.clock.beat);
        self.back_off(
            handle,
            self.view().goal_spot(handle).filter(|_| is_of_route).map(|to| [here, to]),
        );
    }

    fn back_off(&mut self, handle: AgentHandle, ends: Option<[Location; 2]>) {
        let what = Shunned::of(self.offer(handle).action, self.view().goal(handle));
        let (choice, clock) = (&self.tables.choice, self.state.clock);
        let shunned = &self.state.agents[handle].extras().shunned;
        let earlier = shunned.iter().find(|shun| shun.what == what);
        let mut longest = choice.shun_for * LONGEST;
        let route = ends.map(|ends| {
            // Allow time to try every unreachable target, and then one that is farther off.
            let walks = shunned.iter().filter(|shun| shun.route.is_some()).count() as f64;
            longest = longest.max(walks * PATIENCE_PER_WALK * choice.patience * clock.speed);
            let was_cut_short = earlier.is_some_and(Shun::was_cut_short);
            FailedRoute { ends, digest: self.route_digest(handle, ends), is_retried: was_cut_short }
        });
        let doublings = earlier.map_or(0, |shun| shun.failures.min(31));
        let seconds = (choice.shun_for * f64::from(1_u32 << doublings)).min(longest);
        self.shun(handle, what, seconds, route);
    }

    /// A shun that is already running is never shortened.
    pub(super) fn shun(
        &mut self,
        handle: AgentHandle,
        what: Shunned,
        seconds: f64,
        route: Option<FailedRoute>,
    ) {
        let (view, now) = (self.view(), self.state.clock.now);
        let shunned = &self.state.agents[handle].extras().shunned;
        // An expired shun with a route is kept: its count of failures is needed until the agent
        // gets through.
        let is_spent = |shun: &Shun| match shun.what {
            Shunned::Target(target) | Shunned::Waiting(target) | Shunned::Visited(_, target)
                if view.locate(target).is_none() =>
            {
                true
            }
            _ => shun.until <= now && shun.route.is_none(),
        };
        let replaced = shunned.iter().position(|shun| shun.what == what).or_else(|| {
            let spent = shunned.iter().position(is_spent).filter(|_| shunned.len() >= USUALLY_KEPT);
            spent.or((shunned.len() >= MOST_KEPT).then_some(0))
        });
        self.state.turned_back.extend(route.and(Some(handle)));
        let shunned = &mut self.state.agents[handle].extras_mut().shunned;
        let earlier = replaced.map(|at| shunned.remove(at)).filter(|shun| shun.what == what);
        let (until, failures) = earlier.map_or((now, 0), |shun| (shun.until, shun.failures));
        let (until, failures) = (until.max(now + seconds), failures.saturating_add(1));
        shunned.push(Shun { what, until, failures, route });
    }

    /// After a map edit, ends the shuns whose failed route has been replaced by a different one.
    ///
    /// The count of failures stays. If the new route fails too, the new shun runs its full time.
    pub(super) fn retry_changed_routes(&mut self) {
        let mut agents = std::mem::take(&mut self.state.turned_back);
        agents.retain(|agent| self.state.agents.contains(*agent) && self.retry_routes_of(*agent));
        self.state.turned_back = agents;
    }

    /// Returns whether a later edit may end another of its shuns.
    fn retry_routes_of(&mut self, handle: AgentHandle) -> bool {
        let mut is_waiting = false;
        for at in 0..self.state.agents[handle].extras().shunned.len() {
            let Shun { until, route, .. } = self.state.agents[handle].extras().shunned[at];
            let Some(route) =
                route.filter(|route| !route.is_retried && self.state.clock.now < until)
            else {
                continue;
            };
            if ![NO_ROUTE, route.digest].contains(&self.route_digest(handle, route.ends)) {
                self.state.agents[handle].extras_mut().shunned[at].until = CUT_SHORT;
                self.state.wake_in_turn(handle);
            }
            is_waiting = true;
        }
        is_waiting
    }

    fn route_digest(&self, handle: AgentHandle, [from, to]: [Location; 2]) -> u64 {
        let traveller = Traveller { from, on_path: None, ..self.view().traveller(handle, true) };
        self.view().route(&traveller, to).map_or(NO_ROUTE, |route| {
            let mut digest = Digest::default();
            digest.add(&(route.metres, route.first_crossing));
            digest.finish()
        })
    }

    /// Lets those who could not open a portal try it again.
    pub fn retry_portal(&mut self, portal: PortalHandle) {
        for agent in self.state.shut_out.take(portal) {
            self.state.agents[agent].skill_mut().shut.retain(|shut| shut.0 != portal);
            self.state.disturb(agent);
        }
    }
}

impl Shun {
    fn was_cut_short(&self) -> bool {
        self.until == CUT_SHORT
    }
}
