//! Brings the actions and stocks of a restored world into line with a scenario that has changed.

use super::changes::ChangeKind;
use super::restorer::Restorer;
use crate::handle::{AgentHandle, Handle, ObjectHandle};
use crate::scenario::{Personality, Until};
use crate::state::*;

impl Restorer<'_> {
    /// Every action goes on from where it is, on the new terms. Those that are `restarting`, in
    /// rising order, have their tasks matched afresh.
    pub fn apply_patch(&mut self, restarting: &[AgentHandle]) {
        let edit = &mut self.edit;
        let agents: Vec<AgentHandle> = edit.state.agents.handles().collect();
        agents.iter().for_each(|agent| edit.suspend_phase(*agent));
        edit.state.clock.set_pace(edit.tables.clock.beats_per_second, edit.tables.clock.speed);
        edit.conform_groups();
        for handle in edit.state.objects.handles().collect::<Vec<ObjectHandle>>() {
            let kind = &edit.tables.objects[edit.state.objects[handle].kind];
            edit.state.conform_stocks(handle.into(), &kind.stocks);
        }
        agents.iter().for_each(|agent| edit.endow_extras(*agent, &Personality::default()));
        self.drop_impossible_jobs();
        for agent in agents {
            // Another's effects may have set it going already.
            self.edit.suspend_phase(agent);
            if restarting.binary_search_by_key(&agent.index(), |it| it.index()).is_ok() {
                self.edit.start_again(agent);
            } else {
                self.edit.resume_phase(agent);
            }
            self.edit.state.wake(agent);
        }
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
