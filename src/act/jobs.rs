//! Posts jobs, changes them and takes them off the board.

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::error::Result;
use crate::handle::{Handle, JobHandle};
use crate::state::{Happening, Job, Outcome, Reason, Target};

impl WorldMut<'_> {
    pub fn post_job(&mut self, job: Job) -> Result<JobHandle> {
        let job = self.add_job(job)?;
        // While the board has anything on it, far agents keep an eye on it by themselves.
        if self.state.jobs.len() == 1 {
            self.state.wake_far(|_| true);
        }
        Ok(job)
    }

    /// As [`post_job`](Self::post_job), for the layout: nobody is woken.
    pub fn add_job(&mut self, job: Job) -> Result<JobHandle> {
        let place = self.view().fixed_place(job.target);
        self.state.jobs.insert(job, place)
    }

    /// Whoever has taken the job bids the new priority too.
    pub fn set_job_priority(&mut self, job: JobHandle, priority: f32) {
        self.state.jobs.set_priority(job, priority);
        let worker = self.state.jobs[job].worker;
        if let Some(activity) =
            worker.and_then(|worker| self.state.agents[worker].activity.as_mut())
        {
            activity.worth = priority;
        }
    }

    /// Takes a job off the board, if it is still there.
    pub fn end_job(&mut self, handle: JobHandle, outcome: Outcome) {
        let Some(job) = self.state.jobs.remove(handle) else { return };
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
