//! Interactions: one agent asks, the other may refuse, and both are held until either is called away.

use super::{Haste, WorldMut};
use crate::handle::AgentHandle;
use crate::scenario::Joint;
use crate::space::cell_of;
use crate::state::{Activity, Motive, Outcome, Phase, Reason, Shunned, Target};

impl WorldMut<'_> {
    /// Moves the agent to its current cell of the crowd grid, so that other agents can find it.
    #[inline]
    pub fn update_cell(&mut self, handle: AgentHandle) {
        if !self.tables.has_company {
            return;
        }
        let agent = &mut self.state.agents[handle];
        let cell = Some(cell_of(agent.motion.location(self.state.clock.beat)));
        if agent.life().cell != cell {
            self.state.notify_watchers_of(handle);
            let before = std::mem::replace(&mut self.state.agents[handle].life_mut().cell, cell);
            self.state.crowd.shift(handle, before, cell);
            self.state.notify_watchers_of(handle);
            self.thing_moved(handle.into());
        }
    }

    /// Asks the target to join in. Returns false, having ended the action, if the target will not.
    pub(super) fn invite(&mut self, handle: AgentHandle, joint: &Joint) -> bool {
        let Activity { target: Target::Agent(guest), motive, worth, .. } = *self.activity(handle)
        else {
            return true;
        };
        if matches!(motive, Motive::Invitation | Motive::Gathering(_)) {
            self.state.agents[handle].life_mut().invited_to = None;
            return true;
        }
        let (view, subjects) = (self.view(), self.view().subjects(handle, guest.into()));
        if guest == handle || !view.is_approachable(guest, handle, (motive, worth)) {
            self.leave(handle, Outcome::Interrupted, Some(Reason::Busy), Haste::Urgent);
            return false;
        }
        if joint.accepted.as_ref().is_some_and(|guard| !guard.condition.holds(&view.eval(subjects)))
        {
            self.shun_goal(handle);
            self.keep_away(handle, guest, joint.parts_for);
            self.leave(handle, Outcome::Failed, Some(Reason::Refused), Haste::Urgent);
            self.take_effect(&joint.on_refused, subjects);
            return false;
        }
        self.leave(guest, Outcome::Interrupted, Some(Reason::Outbid), Haste::Calm);
        let action = self.offer(handle).action;
        let life = self.state.agents[guest].life_mut();
        (life.partner, life.invited_to) = (Some(handle), Some(action));
        self.state.agents[handle].life_mut().partner = Some(guest);
        self.state.wake(guest);
        true
    }

    /// Separates the agent from its partner. The partner's side of the interaction ends as done if
    /// `outcome` is done, and otherwise as interrupted.
    pub fn part(&mut self, handle: AgentHandle, outcome: Outcome) {
        let Some(partner) = self.state.agents[handle].life().partner else { return };
        for agent in [handle, partner] {
            let life = self.state.agents[agent].life_mut();
            (life.partner, life.invited_to) = (None, None);
            self.state.disturb(agent);
        }
        let activity = self.state.agents[partner].activity.as_ref();
        if activity.is_some_and(|activity| activity.target == handle.into())
            && self.offer(partner).joint.is_some()
        {
            match outcome {
                Outcome::Done => self.leave(partner, outcome, None, Haste::Calm),
                _ => self.leave(
                    partner,
                    Outcome::Interrupted,
                    Some(Reason::PartnerLeft),
                    Haste::Calm,
                ),
            }
        }
    }

    /// After a completed interaction, lowers both agents' `sociable` nodes and keeps the two apart.
    pub(super) fn finish_interaction(&mut self, handle: AgentHandle, joint: &Joint) {
        let Some(partner) = self.state.agents[handle].life().partner else { return };
        for (one, other) in [(handle, partner), (partner, handle)] {
            self.lower_nodes(one, None);
            self.keep_away(one, other, joint.parts_for);
        }
    }

    /// The walk itself may be what spoilt the chat, as when it leads past the boss. Were the agent
    /// free to try again at once, it would dither on the spot.
    pub(super) fn think_better_of_company(&mut self, handle: AgentHandle) {
        if self.activity(handle).phase == Phase::Travel {
            self.lower_nodes(handle, None);
            self.shun_goal(handle);
        }
    }

    fn keep_away(&mut self, handle: AgentHandle, other: AgentHandle, seconds: f64) {
        if seconds > 0.0 {
            self.shun(handle, Shunned::Target(other.into()), seconds, None);
        }
    }
}
