//! Starts, moves and ends dangers.

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, DangerHandle, Handle};
use crate::ids::DangerKindId;
use crate::space::Hazard;
use crate::state::{
    Activity, Channel, Danger, Departure, Motive, Outcome, Reason, State, Target, Topic,
};

impl WorldMut<'_> {
    /// The new danger has the radius of its kind.
    pub fn add_danger(
        &mut self,
        kind: DangerKindId,
        name: &str,
        centre: Location,
    ) -> Result<DangerHandle> {
        let hazard = Hazard { centre, radius: self.tables.dangers[kind].radius };
        let danger = self.state.dangers.insert(Danger { kind, name: name.into(), hazard })?;
        self.danger_moved(danger);
        Ok(danger)
    }

    pub fn move_danger(&mut self, danger: DangerHandle, hazard: Hazard) {
        self.state.dangers.set_hazard(danger, hazard);
        self.danger_moved(danger);
    }

    /// Disturbs only the agents that know of the danger, watch it, or are near it.
    fn danger_moved(&mut self, danger: DangerHandle) {
        let Hazard { centre, radius } = self.state.dangers[danger].hazard;
        self.state.notify_near(Channel::Dangers, centre, radius);
        self.state.notify(Topic::thing(Target::Danger(danger)));
        self.thing_moved(danger.into());
        for knower in SmallVec::<[AgentHandle; 8]>::from_iter(self.state.dangers.knowers(danger)) {
            self.state.work.add(1);
            self.state.disturb(knower);
            self.reroute(knower);
        }
    }

    pub fn remove_danger(&mut self, danger: DangerHandle) {
        let State { agents, dangers, aiming, .. } = &*self.state;
        let is_answering = |agent: &AgentHandle| {
            let activity = agents.get(*agent).and_then(|agent| agent.activity.as_ref());
            activity.is_some_and(|activity| activity.is_about(danger))
        };
        let others =
            dangers.forgetters(danger).filter(is_answering).chain(aiming.get(danger.into()));
        let mut concerned: SmallVec<[AgentHandle; 8]> =
            dangers.knowers(danger).chain(others).collect();
        self.state.work.add(concerned.len());
        concerned.sort_unstable_by_key(|agent| agent.index());
        concerned.dedup();
        for agent in concerned {
            self.forget(agent, danger.into());
            if self.state.agents[agent]
                .activity
                .as_ref()
                .is_some_and(|activity| activity.is_about(danger))
            {
                self.leave(agent, Outcome::Interrupted, Some(Reason::TargetGone), Haste::Calm);
            }
            self.reroute(agent);
            self.state.wake(agent);
        }
        self.abandon_jobs_at(danger.into());
        if let Some(removed) = self.state.dangers.remove(danger) {
            self.state.note_departure(danger.into(), Departure::named(&removed.name));
        }
        self.state.notify(Topic::thing(Target::Danger(danger)));
    }
}

impl Activity {
    fn is_about(&self, danger: DangerHandle) -> bool {
        self.motive == Motive::Danger(danger) || self.target == danger.into()
    }
}
