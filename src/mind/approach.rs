//! Whether an agent would put down what it is doing when another comes up to it.

use crate::handle::AgentHandle;
use crate::scenario::Until;
use crate::state::{Activity, Motive, Phase, Rank, WorldRef};

/// One whose plan, score or schedule bids no more than this is only passing time: the default
/// priority if the action has no end, and a need that has just left comfort if it has one to reach.
const PASTIME: f32 = 0.5;
const PASTIME_WITH_AN_END: f32 = 0.3;

impl WorldRef<'_> {
    /// Whether one agent would put down what it is doing for another who came up to it, for
    /// this motive and with this urge.
    pub fn is_approachable(
        self,
        handle: AgentHandle,
        by: AgentHandle,
        (motive, urge): (Motive, f32),
    ) -> bool {
        // However lonely the asker is, small talk has no claim on the other's time.
        let claim = match motive {
            Motive::Company => 0.0,
            Motive::Order(_) => f32::INFINITY,
            _ => urge,
        };
        let Some(agent) = self.state.agents.get(handle) else { return false };
        let can_wait = |it: &Activity| match it.phase {
            Phase::Travel => it.target == by.into(),
            Phase::Perform => {
                let offer = &self.tables.offers[it.offer];
                let has_end = offer.until != Until::Interrupted;
                let pastime = if has_end { PASTIME_WITH_AN_END } else { PASTIME };
                let gives_way = match it.motive {
                    // Its `sociable` has the say.
                    Motive::Role(_) => true,
                    Motive::Plan(plan) => {
                        self.tables.story.plans[plan].priority <= pastime.max(claim)
                    }
                    Motive::Schedule | Motive::Score => it.worth <= pastime.max(claim),
                    _ => false,
                };
                it.rank == Rank::Idle || gives_way && offer.reliefs.is_empty()
            }
            Phase::Enter | Phase::Exit => false,
        };
        let activity = agent.activity.as_ref();
        // The game knows best when its own character may break in.
        let is_forced = || {
            let asker = self.state.agents[by].activity.as_ref();
            self.character(&self.state.agents[by]).mindless
                || asker.is_some_and(|it| it.rank >= Rank::Command)
        };
        !agent.paused
            && !agent.taken
            && agent.life().partner.is_none()
            && activity.is_none_or(|it| it.rank <= Rank::Normal)
            && (is_forced() || activity.is_none_or(can_wait) && self.is_free_to_socialise(handle))
    }
}
