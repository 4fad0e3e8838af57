//! Says which agents and objects the game should show.

use super::crowds::{MARGIN, SWEEP};
use super::{Observer, World};
use crate::driver::{BodyChange, Demand};
use crate::error::Result;
use crate::geometry::Location;
use crate::ids::AreaId;

impl World {
    /// Finds what has come to need a body, and what no longer does.
    ///
    /// A thing needs one while it is in a loaded area, or within an observer's radius. Call it every
    /// frame. Each call looks at the next 8,192 agents and as many objects, or at all of them if the
    /// loaded areas have changed. What is [detached](Self::detach) while it needs a body is asked for again.
    pub fn update_bodies(
        &mut self,
        loaded: &[AreaId],
        observers: &[Observer],
    ) -> Result<&[BodyChange]> {
        self.check_observers(observers)?;
        loaded.iter().try_for_each(|area| self.check_id(*area))?;
        let (state, Demand { loaded: known, agents, objects, changes }) =
            (&self.engine.state, &mut self.demand);
        let is_same =
            known.len() == loaded.len() && loaded.iter().all(|it| known.binary_search(it).is_ok());
        if !is_same {
            loaded.clone_into(known);
            known.sort_unstable();
        }
        let is_shown = |at: Location, has_body: bool| {
            let margin = if has_body { MARGIN } else { 1.0 };
            known.binary_search(&at.area).is_ok()
                || observers.iter().any(|it| it.location.distance(at) <= it.radius * margin)
        };
        let (count, beat) = (if is_same { SWEEP } else { usize::MAX }, state.clock.beat);
        changes.clear();
        objects
            .sweep(&state.objects, count, changes, |it, has_body| is_shown(it.location, has_body));
        agents.sweep(&state.agents, count, changes, |it, has_body| {
            is_shown(it.motion.location(beat), has_body)
        });
        Ok(self.body_changes())
    }

    /// What the last [`update_bodies`](Self::update_bodies) found.
    pub fn body_changes(&self) -> &[BodyChange] {
        &self.demand.changes
    }
}
