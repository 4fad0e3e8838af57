//! Posts jobs, changes them and takes them off the board.

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, Handle, JobHandle, ObjectHandle};
use crate::state::{Happening, Job, Outcome, Reason, Target, Topic};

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

    pub(super) fn set_worker(&mut self, job: JobHandle, worker: Option<AgentHandle>) {
        self.change_job(|board| {
            board.set_worker(job, worker);
            job
        });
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
        if let Some(worker) = self.state.jobs[job].worker {
            self.activity_mut(worker).worth = priority;
            self.activity_changed(worker);
        }
    }

    /// Takes a job off the board, if it is still there.
    pub fn end_job(&mut self, handle: JobHandle, outcome: Outcome) {
        let Some(job) = self.state.jobs.remove(handle) else { return };
        self.state.notify(Topic::job(handle));
        let what = Happening::JobEnded { job: handle, outcome };
        self.announce(job.worker.unwrap_or_default(), Some(job.action), job.target, what);
        if let Some(worker) = job.worker.filter(|_| outcome != Outcome::Done) {
            self.leave(worker, Outcome::Interrupted, Some(Reason::Cancelled), Haste::Calm);
        }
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
