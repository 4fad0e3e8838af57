//! Posts jobs, changes them, times their crews and takes them off the board.

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle, JobHandle, ObjectHandle};
use crate::ids::{ActionId, GroupId};
use crate::limits;
use crate::scenario::Until;
use crate::state::{Happening, Job, Motive, Outcome, Phase, Reason, Target, Topic};

impl WorldMut<'_> {
    pub fn post_job(&mut self, job: Job) -> Result<JobHandle> {
        let (handle, place) = (self.state.jobs.next_handle()?, self.view().fixed_place(job.target));
        // Before the first job, no agent watches for jobs, so a notification would reach nobody.
        if self.state.jobs.extent() == 0 {
            self.state.disturb_all();
        }
        self.change_job(|board| board.insert(job, place).unwrap_or_default());
        Ok(handle)
    }

    /// A job that is on the board already is not posted twice.
    pub(super) fn post_by_effect(
        &mut self,
        cause: AgentHandle,
        deed @ (action, target): (ActionId, Target),
        priority: Option<f64>,
        group: Option<GroupId>,
    ) {
        let (view, board) = (self.view(), &self.state.jobs);
        let is_endless = |offer| view.tables.offers[offer].until == Until::Interrupted;
        if board.at(target).any(|job| board[job].action == action)
            || view.offers_for(action, target).any(is_endless)
        {
            return;
        }
        if board.len() >= limits::JOBS_POSTED {
            return self.announce_full_once(cause);
        }
        let priority = priority.map_or(Job::USUAL_PRIORITY, |it| it.clamp(0.0, 1e6) as f32);
        let group = group.map(|group| self.state.scenario_groups[group]);
        if let Ok(job) = self.post_job(Job::new(self.tables, deed, priority, group)) {
            self.announce(cause, Some(action), target, Happening::JobPosted { job });
        }
    }

    pub(super) fn cancel_by_effect(&mut self, action: ActionId, at: Option<Target>) {
        let board = &self.state.jobs;
        let mut jobs =
            at.map_or_else(|| Vec::from_iter(board.handles()), |at| board.at(at).collect());
        jobs.retain(|job| board[*job].action == action);
        jobs.sort_unstable_by_key(|job| job.index());
        jobs.into_iter().for_each(|job| self.end_job(job, Outcome::Interrupted));
    }

    pub(super) fn set_worker(&mut self, job: JobHandle, agent: AgentHandle, is_worker: bool) {
        self.change_job(|board| {
            board.set_worker(job, agent, is_worker);
            job
        });
    }

    /// The job that the agent's action is.
    pub(super) fn job_in_hand(&self, agent: AgentHandle) -> Option<JobHandle> {
        let Motive::Job(job) = self.state.agents[agent].activity.as_ref()?.motive else {
            return None;
        };
        Some(job)
    }

    /// One of the crew has begun or stopped, so the others will be done at another time.
    pub(super) fn retime_crew(&mut self, job: JobHandle, besides: AgentHandle) {
        let workers = self.state.jobs.get(job).into_iter().flat_map(|job| &job.workers).copied();
        let others =
            workers.filter(|it| *it != besides && self.activity(*it).phase == Phase::Perform);
        for other in SmallVec::<[AgentHandle; 8]>::from_iter(others) {
            self.suspend_phase(other);
            self.resume_phase(other);
        }
    }

    /// Moves the jobs at an object along with the object.
    pub(super) fn move_jobs(&mut self, object: ObjectHandle, place: Option<Location>) {
        self.state.jobs.move_target(object.into(), place);
        for job in SmallVec::<[JobHandle; 4]>::from_iter(self.state.jobs.at(object.into())) {
            self.change_job(|_| job);
        }
    }

    /// Whoever has taken the job bids the new priority too.
    pub fn set_job_priority(&mut self, job: JobHandle, priority: f32) {
        self.change_job(|board| {
            board.set_priority(job, priority);
            job
        });
        for worker in self.state.jobs[job].workers.clone() {
            self.activity_mut(worker).worth = priority;
            self.activity_changed(worker);
        }
    }

    /// Takes a job off the board, if it is still there.
    pub fn end_job(&mut self, handle: JobHandle, outcome: Outcome) {
        let holder = self.state.jobs.get(handle).and_then(Job::holder);
        for worker in self.take_off_board(handle, holder.unwrap_or_default(), outcome) {
            self.leave(worker, Outcome::Interrupted, Some(Reason::Cancelled), Haste::Calm);
        }
    }

    /// The rest of the crew is done too. `finisher` must end its own action.
    pub(super) fn complete_job(&mut self, handle: JobHandle, finisher: AgentHandle) {
        let crew = self.take_off_board(handle, finisher, Outcome::Done);
        for worker in crew.into_iter().filter(|worker| *worker != finisher) {
            match self.state.agents[worker].activity.as_ref().map(|activity| activity.phase) {
                Some(Phase::Perform) => self.leave(worker, Outcome::Done, None, Haste::Calm),
                _ => self.leave(worker, Outcome::Interrupted, Some(Reason::NoMotive), Haste::Calm),
            }
        }
    }

    /// Returns its workers.
    fn take_off_board(
        &mut self,
        handle: JobHandle,
        by: AgentHandle,
        outcome: Outcome,
    ) -> SmallVec<[AgentHandle; 1]> {
        self.free_materials(handle);
        let Some(job) = self.state.jobs.remove(handle) else { return SmallVec::new() };
        self.state.notify(Topic::job(handle));
        self.announce(
            by,
            Some(job.action),
            job.target,
            Happening::JobEnded { job: handle, outcome },
        );
        job.workers
    }

    pub(super) fn abandon_jobs_at(&mut self, target: Target) {
        let mut jobs: SmallVec<[JobHandle; 4]> = self.state.jobs.at(target).collect();
        self.state.work.add(jobs.len());
        jobs.sort_unstable_by_key(|job| job.index());
        for job in jobs {
            self.end_job(job, Outcome::Failed);
        }
    }
}
