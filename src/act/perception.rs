//! What an agent takes in when it is due, and whether it would take in anything while it sleeps.
//!
//! Each step of [`perceive`](WorldMut::perceive) has its counterpart in
//! [`foresee_perception`](WorldRef::foresee_perception).

use super::WorldMut;
use crate::handle::{AgentHandle, Handle};
use crate::space::cell_of;
use crate::state::WorldRef;

impl WorldMut<'_> {
    #[inline]
    pub fn perceive(&mut self, agent: AgentHandle) {
        self.raise_alarms(agent);
        self.progress(agent);
        self.update_cell(agent);
        if self.state.agents[agent].is_on_an_unseen_walk()
            && !self.state.agenda.alertness(agent.index()).must_decide
        {
            return;
        }
        self.keep_schedule(agent);
        self.change_roles(agent);
        self.sense(agent);
        self.think(agent);
        self.gather(agent);
        self.keep_pace(agent);
    }
}

impl WorldRef<'_> {
    /// Ends the forecast before the first turn at which perceiving could change anything.
    pub fn foresee_perception(self, handle: AgentHandle) {
        let agent = &self.state.agents[handle];
        let is_off_course = agent.activity.as_ref().is_some_and(|activity| {
            if activity.has_tasks {
                self.task_news(handle).is_some()
            } else if self.keeps_a_distance(agent) {
                self.foresee_keeping_up(handle);
                false
            } else {
                activity.must_keep_up() && self.has_lost_target(handle)
            }
        });
        if self.tables.has_company {
            self.assume(|end| agent.life().cell == Some(cell_of(agent.motion.location(end))));
        }
        let has_new_pace = || self.tables.has_paces && self.stale_slopes(handle).next().is_some();
        if is_off_course
            || self.must_review_schedule(handle)
            || self.has_role_to_change(handle)
            || has_new_pace()
            || self.wish_to_gather(handle).is_some()
        {
            self.cannot_foresee();
        }
        self.foresee_alarms(handle);
        self.foresee_dangers(handle);
        self.foresee_hidden_objects(handle);
        self.foresee_thoughts(handle);
    }
}
