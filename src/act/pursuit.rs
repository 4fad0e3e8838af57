//! Updates an action whose target moves, or whose portal shuts.

use super::{Haste, WorldMut};
use crate::geometry::Location;
use crate::handle::AgentHandle;
use crate::mind::{STILL_AT, stopping_distance};
use crate::scenario::Roaming;
use crate::space::{Crossing, Portal};
use crate::state::{Outcome, Phase, Rank, Reason, Subjects, Target, Topic, WorldRef};

/// How far a moving target may stray before a walk is aimed at it again.
const STRAY_METRES: f32 = 0.5;
/// Metres after which an agent gives up on one whom it cannot catch.
const LONGEST_CHASE: f32 = 30.0;

impl WorldMut<'_> {
    /// Aims a walk afresh if its target has moved or its portal has shut, and breaks off an action
    /// whose target has left.
    pub(super) fn pursue(&mut self, handle: AgentHandle) {
        if !self.view().has_lost_target(handle) {
            return;
        }
        if self.view().is_outrun(handle) {
            self.shun_failure(handle, Reason::NoProgress);
            self.leave(handle, Outcome::Interrupted, Some(Reason::NoProgress), Haste::Calm);
        } else if self.activity(handle).phase == Phase::Travel {
            self.reroute(handle);
        } else {
            self.leave(handle, Outcome::Interrupted, Some(Reason::TargetGone), Haste::Calm);
        }
    }
}

impl<'a> WorldRef<'a> {
    /// Whether the agent is after one who keeps from it, and who is as fast.
    fn is_outrun(self, handle: AgentHandle) -> bool {
        let agent = &self.state.agents[handle];
        let Some(walk) = agent.activity.as_ref().filter(|it| it.phase == Phase::Travel) else {
            return false;
        };
        let Target::Agent(other) = walk.target else { return false };
        let Some(quarry) = self.state.agents.get(other) else { return false };
        let runs_away = self.roaming(quarry) == Some(Roaming::KeepAway)
            || quarry.activity.as_ref().is_some_and(|it| it.rank == Rank::Danger);
        let here = agent.motion.location(self.state.clock.beat);
        let is_chase = matches!(self.roaming(agent), None | Some(Roaming::KeepUp));
        runs_away
            && is_chase
            && walk.rank < Rank::Command
            && agent.roam().is_none_or(|roam| roam.centre.distance(here) > LONGEST_CHASE)
            && self.top_speed(quarry) >= self.top_speed(agent)
    }

    /// Whether there is anything for [`pursue`](WorldMut::pursue) to do.
    pub(super) fn has_lost_target(self, handle: AgentHandle) -> bool {
        let Some(activity) = &self.state.agents[handle].activity else { return false };
        let goal = self.goal(handle);
        self.watch_target(goal);
        // Once a target is too far, it counts as lost even if it would come back.
        let is_beyond = |metres: f32, from: Location| {
            let farthest = |end| Some(self.sweep_of(goal, end)?.distance_to(from).high);
            self.steadily(|end| farthest(end).is_some_and(|farthest| farthest > metres))
        };
        match activity.crossing {
            _ if activity.phase != Phase::Travel
                && goal != activity.target
                && self.state.agents[handle].roam().is_some() =>
            {
                false
            }
            _ if activity.phase != Phase::Travel => {
                let here = self.state.agents[handle].motion.location;
                activity.is_at_target(&self.tables.offers[activity.offer])
                    && is_beyond(
                        STILL_AT
                            + self
                                .own_stopping_distance(handle)
                                .unwrap_or(stopping_distance(activity.target)),
                        here,
                    )
            }
            Some(crossing) => self.open_portal(handle, crossing).is_none(),
            None => self.goal_spot(handle).is_none_or(|spot| {
                let moves = self.sweep_of(goal, self.horizon()).is_some_and(|way| !way.is_still());
                let aimed_at = self.state.agents[handle].motion.way.goal;
                spot.distance(aimed_at) > STRAY_METRES || moves && is_beyond(STRAY_METRES, aimed_at)
            }),
        }
    }

    /// Where the agent's walk is to end: at its next step or participant, or else at its target.
    pub(super) fn goal_spot(self, handle: AgentHandle) -> Option<Location> {
        let activity = self.state.agents[handle].activity.as_ref()?;
        let offer = &self.tables.offers[activity.offer];
        match self.goal(handle) {
            Target::Object(participant)
                if usize::from(activity.stop) < offer.participants.len()
                    || activity.target != participant.into() =>
            {
                self.participant_spot(participant)
            }
            target => self.spot(offer, target),
        }
    }

    /// The portal, if the agent may still go through it.
    pub(super) fn open_portal(self, handle: AgentHandle, crossing: Crossing) -> Option<&'a Portal> {
        let eval = self.eval(Subjects::new(handle, Target::Nothing));
        self.watch(|| Topic::portal(crossing.portal));
        let portal = self.state.map.portals().get(crossing.portal);
        portal.filter(|portal| portal.enabled && !eval.bars(portal.kind))
    }
}
