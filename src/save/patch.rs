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
        let stage = &mut self.stage;
        let agents: Vec<AgentHandle> = stage.state.agents.handles().collect();
        agents.iter().for_each(|agent| stage.hold(*agent));
        stage.state.clock.set_pace(stage.tables.clock.beats_per_second, stage.tables.clock.speed);
        stage.conform_groups();
        for handle in stage.state.objects.handles().collect::<Vec<ObjectHandle>>() {
            let object = &mut stage.state.objects[handle];
            object.stocks.conform(&stage.tables.objects[object.kind].stocks, stage.state.clock.now);
        }
        agents.iter().for_each(|agent| stage.endow_extras(*agent, &Personality::default()));
        self.drop_impossible_jobs();
        for agent in agents {
            // Another's effects may have set it going already.
            self.stage.hold(agent);
            if restarting.binary_search_by_key(&agent.index(), |it| it.index()).is_ok() {
                self.stage.start_again(agent);
            } else {
                self.stage.carry_on(agent);
            }
            self.stage.state.wake(agent);
        }
    }

    /// Those whose target is gone, and those that would now never end.
    fn drop_impossible_jobs(&mut self) {
        let view = self.stage.view();
        let is_impossible = |&Job { action, target, .. }: &Job| {
            let is_endless = |offer| view.tables.offers[offer].until == Until::Interrupted;
            target != Target::Nothing && view.locate(target).is_none()
                || view.terms_at(action, target).any(is_endless)
        };
        let jobs = view.state.jobs.iter().filter(|(_, job)| is_impossible(job));
        for (job, action) in jobs.map(|(handle, job)| (handle, job.action)).collect::<Vec<_>>() {
            self.stage.end_job(job, Outcome::Interrupted);
            let action = self.scenario.name_of(action).unwrap_or_default();
            self.changes.note(ChangeKind::Dropped, format!("a job to `{action}`"));
        }
    }
}
