//! Whether an agent would stop its action when another agent asks it to an interaction.

use crate::handle::AgentHandle;
use crate::scenario::Until;
use crate::state::{Activity, Motive, Phase, Rank, WorldRef};

/// An action of a plan, score or schedule that is worth no more than this may be interrupted. The
/// first is the default priority, for an action with no end. The second is the urge of a need that
/// has just left comfort, for an action with an end.
const PASTIME: f32 = 0.5;
const PASTIME_WITH_AN_END: f32 = 0.3;

impl WorldRef<'_> {
    /// Whether `handle` would stop its action for the agent `by`, who asks with this motive and
    /// urge.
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
        let matters = claim > PASTIME_WITH_AN_END;
        let can_wait = |activity: &Activity| {
            let offer = &self.tables.offers[activity.offer];
            let persistence = offer.persistence.unwrap_or(self.tables.choice.persistence);
            let is_outbid = matters && activity.worth * persistence < claim;
            match activity.phase {
                Phase::Travel => activity.target == by.into() || is_outbid,
                Phase::Perform => {
                    let has_end = offer.until != Until::Interrupted;
                    let pastime = if has_end { PASTIME_WITH_AN_END } else { PASTIME };
                    let gives_way = match activity.motive {
                        // For small talk, the role's `sociable` node decides below.
                        Motive::Role(_) => true,
                        Motive::Plan(plan) => {
                            self.tables.story.plans[plan].priority <= pastime.max(claim)
                        }
                        Motive::Schedule | Motive::Score => activity.worth <= pastime.max(claim),
                        _ => false,
                    };
                    let is_free =
                        activity.rank == Rank::Idle || gives_way && offer.reliefs.is_empty();
                    (is_free || is_outbid) && !self.dependants(handle).are_served
                }
                Phase::Enter | Phase::Exit => false,
            }
        };
        let activity = agent.activity.as_ref();
        // A commanded or mindless asker, such as the player, may interrupt: the game knows best.
        let is_forced = || {
            let asker = self.state.agents[by].activity.as_ref();
            self.character(&self.state.agents[by]).mindless
                || asker.is_some_and(|asking| asking.rank >= Rank::Command)
        };
        !agent.paused
            && !agent.taken
            && agent.life().partner.is_none()
            && activity.is_none_or(|current| current.rank <= Rank::Normal)
            && (is_forced()
                || activity.is_none_or(can_wait) && (matters || self.is_free_to_socialise(handle)))
    }

    /// Whether the agent is off to meet a need, or briefly at it. A nurse does not follow it to the toilet.
    pub fn is_indisposed(self, handle: AgentHandle) -> bool {
        let activity = self.state.agents.get(handle).and_then(|agent| agent.activity.as_ref());
        activity.filter(|it| it.motive == Motive::Need).is_some_and(|activity| {
            let offer = &self.tables.offers[activity.offer];
            let is_slow = |need| self.tables.needs[need].is_slow();
            offer.sole_need().is_some_and(is_slow)
                && (activity.phase != Phase::Perform || offer.is_brief())
        })
    }
}
