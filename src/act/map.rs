//! Edits of the map. Those whom they concern look at their routes again at the next beat.

use smallvec::SmallVec;

use super::WorldMut;
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle, PortalHandle, WaypointHandle};
use crate::ids::PortalKindId;
use crate::space::{Edits, Map, Portal, Waypoint};
use crate::state::{Phase, Topic, WorldRef};

/// A walker turns to another portal only if that saves more than this.
const WORTH_TURNING_METRES: f32 = 1.0;
/// Allows for the clearance round a wall, and for the step from a waypoint to a place.
const MARGIN_METRES: f32 = 1.0;

impl WorldRef<'_> {
    /// Whether a change within a ball could block the agent's walk, or open a shorter one.
    pub(super) fn may_change_walk(
        self,
        handle: AgentHandle,
        centre: Location,
        radius: f32,
    ) -> bool {
        let agent = &self.state.agents[handle];
        let here = agent.motion.location(self.state.clock.beat);
        agent.activity.as_ref().is_some_and(|activity| {
            let straight = here.distance(activity.destination);
            let left = agent.motion.way.metres_from(here.position).unwrap_or(straight);
            let by_way_of_it = here.distance(centre) + centre.distance(activity.destination);
            activity.phase == Phase::Travel && by_way_of_it - 2.0 * (radius + MARGIN_METRES) <= left
        })
    }

    /// Whether the agent had better make for another portal than it does, or has no way at all.
    pub(super) fn has_better_crossing(self, handle: AgentHandle) -> bool {
        let agent = &self.state.agents[handle];
        let Some(activity) = agent.activity.as_ref().filter(|it| it.phase == Phase::Travel) else {
            return false;
        };
        let here = agent.motion.location(self.state.clock.beat);
        let walker = self.walker(handle, Self::is_reckless(activity.rank, activity.target), here);
        let Ok(best) = self.route(&walker, agent.motion.way.goal) else { return true };
        let is_much_shorter = |(_, left)| best.metres < left - WORTH_TURNING_METRES;
        best.first_crossing != activity.crossing
            && (activity.crossing.is_some() || walker.known.is_none_or(is_much_shorter))
    }
}

impl WorldMut<'_> {
    #[cold]
    pub fn apply_map_edits(&mut self) {
        let mut edits = std::mem::take(&mut self.state.map.edits);
        self.retry_changed_routes();
        if edits.is_everything {
            for agent in Vec::from_iter(self.state.agents.handles()) {
                self.reroute(agent);
                self.review_schedule(agent);
            }
            self.state.disturb_all();
        } else {
            self.notify_of(&edits);
            self.reroute_for(&edits);
        }
        // The list keeps its room, so that a door that swings allocates nothing.
        edits.portals.clear();
        self.state.map.edits.portals = edits.portals;
    }

    fn notify_of(&mut self, edits: &Edits) {
        for &area in edits.ground.keys() {
            self.state.notify(Topic::ground(area));
            if self.state.map.doors().count(area) > 1 {
                self.state.notify(Topic::THROUGH_GROUND);
            }
        }
        for &portal in &edits.portals {
            self.state.notify(Topic::portal(portal));
            self.state.notify(Topic::ANY_PORTAL);
            if self.state.map.areas_behind(portal).is_none() {
                self.state.notify(Topic::THROUGH_PORTALS);
            }
        }
    }

    fn reroute_for(&mut self, edits: &Edits) {
        let (view, mut concerned) = (self.view(), SmallVec::<[AgentHandle; 32]>::new());
        let travellers = &view.state.travellers;
        let has_better_crossing = |agent: &AgentHandle| {
            view.state.work.add(1);
            view.has_better_crossing(*agent)
        };
        for (&area, &(centre, radius)) in &edits.ground {
            // A place joins the waypoints at the nearest, which any edit may make another.
            let radius = if view.state.map.has_waypoints(area) { f32::INFINITY } else { radius };
            concerned.extend(travellers.of(area).filter(|agent| {
                let motion = &view.state.agents[*agent].motion;
                motion.way.area == Some(area)
                    && (motion.way.corners.is_empty()
                        || view.may_change_walk(*agent, Location::new(area, centre), radius))
                    || view.state.map.doors().count(area) > 0 && has_better_crossing(agent)
            }));
        }
        for &portal in &edits.portals {
            match view.state.map.areas_behind(portal) {
                Some(areas) => {
                    let walkers = areas.into_iter().flat_map(|area| travellers.of(area));
                    concerned.extend(walkers.filter(has_better_crossing));
                }
                None => concerned.extend(travellers.all().filter(has_better_crossing)),
            }
        }
        concerned.sort_unstable_by_key(|agent| agent.index());
        concerned.dedup();
        concerned.into_iter().for_each(|agent| self.reroute(agent));
    }

    pub fn add_waypoint(&mut self, name: &str, location: Location) -> Result<WaypointHandle> {
        let waypoint = Waypoint { name: name.into(), location, paths: Vec::new() };
        let added = self.state.map.add_waypoint(|arena| arena.insert(waypoint).map(Some))?;
        self.state.map.observe(location);
        Ok(added.unwrap_or_default())
    }

    pub fn add_portal(
        &mut self,
        kind: PortalKindId,
        name: &str,
        ends: [Location; 2],
    ) -> Result<PortalHandle> {
        // Check for room first, so that a refusal does not mark the map as edited.
        self.state.map.portals().next_handle()?;
        self.state.map.edit_portals().insert(Portal {
            name: name.into(),
            kind,
            ends,
            enabled: true,
        })
    }

    pub fn remove_portal(&mut self, portal: PortalHandle) {
        self.state.map.edit_portals().remove(portal);
    }

    pub fn set_portal_enabled(&mut self, portal: PortalHandle, enabled: bool) {
        self.state.map.set_portal_enabled(portal, enabled);
        if enabled {
            self.retry_portal(portal);
        }
    }

    /// For the edits that have no effect but on the map, until the next beat.
    pub fn map(&mut self) -> &mut Map {
        &mut self.state.map
    }
}
