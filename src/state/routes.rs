//! Routes and walls as an agent reads them, so that a forecast watches what they depend on.

use std::cell::Cell;

use super::{Channel, Phase, Rank, Reason, Subjects, Target, Topic, WorldRef};
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::ids::AreaId;
use crate::space::{Barred, Route, Traveller, guarded_kinds};

/// One route's forecast watches so many portals one by one, besides the doors of side regions.
const PORTALS_WATCHED: usize = 8;
/// A place within this of its goal is beside it.
const BESIDE_METRES: f32 = 3.0;

impl WorldRef<'_> {
    /// Whether an action is carried out without regard to the dangers that the agent knows.
    pub fn is_reckless(rank: Rank, target: Target) -> bool {
        rank == Rank::Override || matches!(target, Target::Danger(_))
    }

    pub fn traveller(self, handle: AgentHandle, reckless: bool) -> Traveller {
        let agent = &self.state.agents[handle];
        let eval = self.eval(Subjects::new(handle, Target::Nothing));
        let barred = guarded_kinds(self.tables).filter(|(kind, _)| eval.bars(*kind));
        let shut = agent
            .skill()
            .shut
            .iter()
            .filter(|shut| shut.1.is_none_or(|until| self.is_before(until)));
        Traveller {
            from: agent.motion.location(self.state.clock.beat),
            on_path: agent.motion.on_path,
            barred: Barred {
                kinds: barred.map(|(_, bit)| bit).sum(),
                portals: shut.map(|shut| shut.0).collect(),
            },
            hazards: self.known_hazards(agent).filter(|_| !reckless).collect(),
            known: None,
            guesses: agent.is_distant(),
        }
    }

    /// As [`traveller`](Self::traveller), at a point of its present walk, whose length needs no search.
    pub fn walker(self, handle: AgentHandle, reckless: bool, from: Location) -> Traveller {
        let agent = &self.state.agents[handle];
        let walk = agent.activity.as_ref().filter(|activity| {
            activity.phase == Phase::Travel
                && (agent.extras().known_dangers.is_empty()
                    || reckless == Self::is_reckless(activity.rank, activity.target))
        });
        let known =
            walk.zip(agent.motion.way.metres_from(from.position)).map(|(activity, metres)| {
                let end = if activity.crossing.is_some() {
                    activity.destination
                } else {
                    agent.motion.way.goal
                };
                // The way out to the edge of a throng does not count, or the walker would think
                // better of it as soon as it had set out.
                let aside = end.distance(activity.destination);
                let metres = match aside > BESIDE_METRES {
                    true => from.distance(end).max(metres - aside + 2.0 * BESIDE_METRES),
                    false => metres + aside,
                };
                (end.position, metres)
            });
        Traveller { from, known, ..self.traveller(handle, reckless) }
    }

    /// The route to `to`. Fails with `NearDanger` if only a danger blocks it, or else `Unreachable`.
    pub fn route(self, traveller: &Traveller, to: Location) -> Result<Route, Reason> {
        let (from, others) = (traveller.from, Cell::new(0));
        let heed = |portal, is_side_door: bool| {
            others.set(others.get() + usize::from(!is_side_door));
            let is_one_of_few = is_side_door || others.get() <= PORTALS_WATCHED;
            self.watch(
                || if is_one_of_few { Topic::portal(portal) } else { Topic::THROUGH_PORTALS },
            );
        };
        self.watch_ground(from.area);
        self.watch_ground(to.area);
        let route = self.state.map.route(self.tables, traveller, to, &heed);
        if traveller.hazards.is_empty() {
            return route.ok_or(Reason::Unreachable);
        }
        // No way that is as short leaves this ball, unless it takes a portal.
        let is_local = |_: &Route| {
            self.state.map.doors().count(from.area) == 0
                || from.area == to.area && self.state.map.is_open(from.area)
        };
        let metres = route.filter(is_local).map_or(f32::INFINITY, |route| route.metres);
        self.watch_near(Channel::Dangers, from, metres);
        route.ok_or_else(|| {
            let fearless = Traveller { hazards: Default::default(), ..traveller.clone() };
            let is_open = self.state.map.route(self.tables, &fearless, to, &heed).is_some();
            if is_open { Reason::NearDanger } else { Reason::Unreachable }
        })
    }

    /// Watches an area's ground and, if it has portals, any ground that a route could pass over.
    #[inline]
    pub fn watch_ground(self, area: AreaId) {
        if self.is_forecast() {
            self.watch(|| Topic::ground(area));
            if self.state.map.doors().count(area) > 0 {
                self.watch(|| Topic::THROUGH_GROUND);
            }
        }
    }

    /// Whether a wall stands between two points of one area.
    #[inline]
    pub fn is_walled_off(self, from: Location, to: Location) -> bool {
        self.state.map.may_have_walls(from.area) && {
            self.watch(|| Topic::ground(from.area));
            self.state.map.walls_between(from, to.position) > 0
        }
    }
}
