//! Those who share a role see to it that one of them is at its main work.

use crate::handle::AgentHandle;
use crate::ids::RoleId;
use crate::scenario::RoleAction;
use crate::state::{Activity, Motive, Topic, WorldRef};

/// A team has so many members or fewer.
const SMALL_TEAM: usize = 8;

impl WorldRef<'_> {
    /// Whether the agent has colleagues in the role, and all of them are at something that `is_so`.
    fn are_all_colleagues(
        self,
        handle: AgentHandle,
        role: RoleId,
        is_so: impl Fn(Option<&Activity>) -> bool,
    ) -> bool {
        self.watch(|| Topic::wearers(role));
        (2..=SMALL_TEAM).contains(&self.state.wearers.count(role))
            && self.state.wearers.if_few(role).is_some_and(|team| {
                team.iter().filter(|other| **other != handle).all(|other| {
                    self.watch_party((*other).into());
                    is_so(self.state.agents[*other].activity.as_ref())
                })
            })
    }

    /// Whether all others who have the role are away for a need, and the agent is not.
    pub(super) fn is_last_at_work(self, handle: AgentHandle, role: RoleId) -> bool {
        let is_away = |doing: Option<&Activity>| doing.is_some_and(|it| it.motive == Motive::Need);
        self.are_all_colleagues(handle, role, is_away)
            && !is_away(self.state.agents[handle].activity.as_ref())
    }

    /// Whether this is the role's post and no colleague is at it. It then takes no turns with other work.
    pub(super) fn is_left_to(self, handle: AgentHandle, role: RoleId, work: &RoleAction) -> bool {
        let is_elsewhere = |doing: Option<&Activity>| {
            doing.is_none_or(|it| Some(self.tables.offers[it.offer].action) != work.action)
        };
        self.is_post(role, work) && self.are_all_colleagues(handle, role, is_elsewhere)
    }

    /// A role's post is the action that it plainly weighs most, if that is a matter of being there.
    fn is_post(self, role: RoleId, work: &RoleAction) -> bool {
        let is_lesser = |other: &RoleAction| {
            other.action.is_none()
                || other.action == work.action
                || other.arcs.weights.is_empty() && other.arcs.base < work.arcs.base
        };
        work.action.is_some_and(|action| {
            let offer = &self.tables.offers[self.tables.actions[action].own];
            work.takes_turns && !offer.is_brief() && !offer.has_a_result()
        }) && self.tables.roles[role].role_actions.iter().all(is_lesser)
    }
}
