//! What a large world needs: detail by distance, threads, and counters.

use std::time::Instant;

use super::{World, check};
use crate::error::Result;
use crate::geometry::Location;
use crate::limits;
use crate::state::{Body, Detail};
use crate::world::{Counters, Workers};

/// How many agents one call to `observe` looks at.
pub(super) const SWEEP: usize = 8192;
/// A near agent stays near out to this many radii, so that an agent at the edge does not flicker.
pub(super) const MARGIN: f32 = 1.2;

/// Someone for whom agents are near: a camera, or a player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Observer {
    /// Where it is.
    pub location: Location,
    /// In metres.
    pub radius: f32,
}

impl Observer {
    /// Agents within `radius` of `location`, and in the same area, are near.
    pub fn new(location: impl Into<Location>, radius: f32) -> Self {
        Self { location: location.into(), radius }
    }
}

impl World {
    /// Makes simulated agents near if an observer is within its radius, and otherwise far.
    ///
    /// Call it every frame. Each call looks at the next 8,192 agents, so that it costs the same in
    /// any world. Hosted bodies keep the detail that they were given.
    pub fn observe(&mut self, observers: &[Observer]) -> Result<()> {
        self.check_observers(observers)?;
        let extent = self.engine.state.agents.extent();
        for _ in 0..SWEEP.min(extent) {
            self.observed = if self.observed + 1 < extent { self.observed + 1 } else { 0 };
            let state = &self.engine.state;
            let handle = state.agents.handle_at(self.observed);
            let simulated =
                state.agents.get(handle).filter(|agent| agent.motion.body == Body::Simulated);
            let Some(agent) = simulated else { continue };
            let (here, was_near) =
                (agent.motion.location(state.clock.beat), agent.detail == Detail::Near);
            let margin = if was_near { MARGIN } else { 1.0 };
            let is_near = observers
                .iter()
                .any(|observer| observer.location.distance(here) <= observer.radius * margin);
            if is_near != was_near {
                self.set_detail(handle, if is_near { Detail::Near } else { Detail::Far })?;
            }
        }
        Ok(())
    }

    pub(super) fn check_observers(&self, observers: &[Observer]) -> Result<()> {
        check::within("the number of observers", observers.len(), 0..=limits::OBSERVERS)?;
        for observer in observers {
            self.check_location(observer.location)?;
            check::within("an observer's radius", observer.radius, 0.0..=limits::METRES)?;
        }
        Ok(())
    }

    /// Has agents decide on the game's job system, in place of any threads of the world's own.
    /// With none, they decide on the thread that ticks.
    pub fn set_workers(&mut self, workers: Option<Box<dyn Workers>>) {
        self.engine.workers = workers;
    }

    /// What the world has cost so far.
    pub fn counters(&self) -> Counters {
        self.engine.counters
    }

    /// The bytes of heap that agents, objects and groups hold, with their lists, spare room and
    /// the buffers of a beat. It takes a look at each.
    ///
    /// The scenario, the map, the spatial indexes and the queue of events come on top.
    pub fn bytes(&self) -> u64 {
        self.engine.bytes() as u64
    }

    pub(super) fn count_time_since(&mut self, began: Instant) {
        let counters = &mut self.engine.counters;
        counters.last_seconds = began.elapsed().as_secs_f64();
        counters.seconds += counters.last_seconds;
    }
}
