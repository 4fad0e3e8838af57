//! Starts, moves and ends dangers.

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, DangerHandle};
use crate::ids::DangerKindId;
use crate::space::Hazard;
use crate::state::{Activity, Danger, Departure, Motive, Outcome, Reason};

impl WorldMut<'_> {
    /// It has the radius of its kind.
    pub fn add_danger(
        &mut self,
        kind: DangerKindId,
        name: &str,
        centre: Location,
    ) -> Result<DangerHandle> {
        let hazard = Hazard { centre, radius: self.tables.dangers[kind].radius };
        let danger = self.state.dangers.insert(Danger { kind, name: name.into(), hazard })?;
        self.state.dangers_changed = true;
        Ok(danger)
    }

    pub fn move_danger(&mut self, danger: DangerHandle, hazard: Hazard) {
        self.state.dangers[danger].hazard = hazard;
        self.state.dangers_changed = true;
    }

    pub fn remove_danger(&mut self, danger: DangerHandle) {
        let knowing = self.state.agents.iter().filter(|(_, agent)| {
            agent.extras().known_dangers.iter().any(|known| known.danger == danger)
                || agent.activity.as_ref().is_some_and(|it| it.is_about(danger))
        });
        for agent in knowing.map(|it| it.0).collect::<SmallVec<[AgentHandle; 8]>>() {
            self.forget(agent, danger.into());
            if self.state.agents[agent].activity.as_ref().is_some_and(|it| it.is_about(danger)) {
                self.leave(agent, Outcome::Interrupted, Some(Reason::TargetGone), Haste::Calm);
            }
            self.state.wake(agent);
        }
        self.abandon_jobs_at(danger.into());
        if let Some(removed) = self.state.dangers.remove(danger) {
            self.state.note_departure(danger.into(), Departure::named(&removed.name));
        }
        self.state.dangers_changed = true;
    }
}

impl Activity {
    fn is_about(&self, danger: DangerHandle) -> bool {
        self.motive == Motive::Danger(danger) || self.target == danger.into()
    }
}
