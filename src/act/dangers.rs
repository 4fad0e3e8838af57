//! Starts, moves and ends dangers.

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, DangerHandle, Handle};
use crate::ids::DangerKindId;
use crate::logic::Kind;
use crate::space::Hazard;
use crate::state::{
    Activity, Channel, Danger, Departure, Motive, Outcome, Rank, Reason, State, Target, Topic,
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
        self.state.map.observe(centre);
        self.state.count(Kind::Danger(kind), true);
        self.notify_of_danger(danger, hazard);
        Ok(danger)
    }

    /// Disturbs only the agents that watch the danger, are near it, or whose walk it may change.
    pub fn move_danger(&mut self, danger: DangerHandle, hazard: Hazard) {
        let before = self.state.dangers[danger].hazard;
        self.state.dangers.set_hazard(danger, hazard);
        self.state.notify_near(Channel::Dangers, before.centre, before.radius);
        self.notify_of_danger(danger, hazard);
        for knower in SmallVec::<[AgentHandle; 8]>::from_iter(self.state.dangers.knowers(danger)) {
            self.heed_approach(knower, danger, [before, hazard]);
            let view = self.view();
            let is_in_the_way = |it: &Hazard| view.may_change_walk(knower, it.centre, it.radius);
            let is_portal_bound =
                view.state.agents[knower].activity.as_ref().is_some_and(|it| it.crossing.is_some());
            if [before, hazard].iter().any(is_in_the_way)
                || is_portal_bound && view.has_better_crossing(knower)
            {
                self.state.work.add(1);
                self.reroute(knower);
            }
        }
    }

    fn notify_of_danger(&mut self, danger: DangerHandle, Hazard { centre, radius }: Hazard) {
        self.state.notify_near(Channel::Dangers, centre, radius);
        self.state.notify(Topic::thing(Target::Danger(danger)));
        self.thing_moved(danger.into());
    }

    /// One who flees this kind of danger runs when it comes on, and runs further if it follows.
    fn heed_approach(&mut self, handle: AgentHandle, danger: DangerHandle, hazards: [Hazard; 2]) {
        let (agent, flee) = (&self.state.agents[handle], self.tables.flee);
        let response = self.view().character(agent).responses[self.state.dangers[danger].kind];
        let Some(at) = agent.extras().known_dangers.iter().position(|it| it.danger == danger)
        else {
            return;
        };
        let here = agent.motion.location(self.state.clock.beat);
        let [was, is] = hazards.map(|hazard| hazard.gap(here));
        if response != Some(flee) || is >= was || agent.paused {
            return;
        }
        let flight =
            agent.activity.as_ref().filter(|it| self.tables.offers[it.offer].action == flee);
        // The faster it comes, the sooner. Once in each metre is enough for one who is cornered.
        let is_close = is < Hazard::WARY_METRES + (was - is).min(Hazard::SAFE_METRES)
            && is.floor() != was.floor();
        let must_run = match flight.map(|flight| (flight.rank, flight.target)) {
            None => is_close,
            Some((Rank::Danger, Target::Point(refuge))) => {
                let [was, is] = hazards.map(|hazard| hazard.gap(refuge) >= Hazard::SAFE_METRES);
                !is && (was || !agent.extras().known_dangers[at].is_chasing)
            }
            Some(_) => false,
        };
        if must_run {
            if flight.is_some() {
                self.leave(handle, Outcome::Interrupted, Some(Reason::NearDanger), Haste::Urgent);
            }
            let known = &mut self.state.agents[handle].extras_mut().known_dangers[at];
            (known.alarmed, known.is_chasing) = (true, true);
            self.state.wake(handle);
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
            self.state.count(Kind::Danger(removed.kind), false);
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
