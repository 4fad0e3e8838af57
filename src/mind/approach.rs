//! Whether an agent would stop its action when another agent asks it to an interaction.

use super::bid::Drive;
use super::context::DecisionContext;
use crate::handle::AgentHandle;
use crate::logic::Term;
use crate::scenario::Until;
use crate::state::{Activity, Motive, Phase, Rank, Topic, WorldRef};

/// An action of a plan, score or schedule that is worth no more than this may be interrupted. The
/// first is the default priority, for an action with no end. The second is the urge of a need that
/// has just left comfort, for an action with an end.
const PASTIME: f32 = 0.5;
const PASTIME_WITH_AN_END: f32 = 0.3;
/// The most game seconds of work for which an agent holds still.
const TENDED_FOR: f32 = 30.0 * 60.0;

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
                        Motive::Schedule | Motive::Score => {
                            activity.worth <= pastime.max(claim) && offer.awaits.is_empty()
                        }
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

impl DecisionContext<'_> {
    /// Whether a worker is briefly at the agent, so that this can wait. A cow does not walk off half milked.
    #[inline]
    pub(super) fn holds_still(&self, drive: &Drive) -> bool {
        let view = self.view;
        let is_tending = |other: AgentHandle| {
            view.state.agents[other].activity.as_ref().is_some_and(|it| {
                let offer = &view.tables.offers[it.offer];
                matches!(it.motive, Motive::Role(_) | Motive::Schedule)
                    && (it.phase, offer.until) == (Phase::Perform, Until::Time)
                    && offer.lasts <= TENDED_FOR
                    // Or work that goes on and on would keep it from its bed.
                    && offer.pays_at_end()
                    && !offer.guards.is_empty()
                    && offer.joint.is_none()
                    && offer.motility.moving.is_none()
            })
        };
        view.tables.has_humans
            && self.repertoire.is_tended
            && drive.rank <= Rank::Normal
            && matches!(drive.motive, Motive::Need | Motive::Score | Motive::Idle)
            && {
                view.watch(|| Topic::attendants(self.handle.into()));
                view.state.aiming.get(Term::of(self.handle.into())).any(is_tending)
            }
    }
}
