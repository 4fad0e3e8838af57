//! Brings the actions and stocks of a restored world into line with a scenario that has changed.

use super::changes::ChangeKind;
use super::restorer::Restorer;
use crate::handle::AgentHandle;
use crate::scenario::Until;
use crate::state::*;

impl Restorer<'_> {
    /// Every action goes on from where it is, on the new terms. Those that are `restarting`, in
    /// rising order, have their tasks matched afresh.
    pub fn apply_patch(&mut self, restarting: &[AgentHandle]) {
        let agents = Vec::from_iter(self.edit.state.agents.handles());
        self.edit.suspend_and_conform(&agents);
        self.drop_impossible_jobs();
        self.edit.resume_all(&agents, restarting);
    }

    /// Those whose target is gone, and those that would now never end.
    fn drop_impossible_jobs(&mut self) {
        let view = self.edit.view();
        let is_impossible = |&Job { action, target, .. }: &Job| {
            let is_endless = |offer| view.tables.offers[offer].until == Until::Interrupted;
            target != Target::Nothing && view.locate(target).is_none()
                || view.offers_for(action, target).any(is_endless)
        };
        let jobs = view.state.jobs.iter().filter(|(_, job)| is_impossible(job));
        for (job, action) in jobs.map(|(handle, job)| (handle, job.action)).collect::<Vec<_>>() {
            self.edit.end_job(job, Outcome::Interrupted);
            let action = self.scenario.name_of(action).unwrap_or_default();
            self.changes.note(ChangeKind::Dropped, format!("a job to `{action}`"));
        }
    }
}
