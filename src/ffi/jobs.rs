//! Jobs
//!
//! A job is a piece of work to be done once, by any agent that suits, as in a colony game. A
//! CONATUS_EVENT_JOB_ENDED tells you when it is over.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Id, JobInfo, NewJob, Target};

/// Describes a job to post.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_new_job {
    /// The size of this struct. conatus_new_job_default sets it.
    pub size: u32,
    /// The action to do. You must set this. The action's conditions, and each character's
    /// `actions`, decide which agents can take the job.
    pub action: conatus_id,
    /// Where to do the action. Nothing by default.
    pub target: conatus_target,
    /// If this is set, only members of this group can take the job. Null by default.
    pub group: conatus_group,
    /// How strongly the job bids, on the same scale as needs: 0.3 equals a need that has just left
    /// its comfort zone. 0.5 by default.
    pub priority: f32,
    pub padding: u32,
}

impl conatus_new_job {
    pub fn read(self) -> Result<NewJob> {
        let Self { action, target, group, priority, .. } = self;
        Ok(NewJob {
            action: id(action),
            target: target.read()?,
            priority,
            group: unless_null(group),
        })
    }
}

// SAFETY: it is `repr(C)`, starts with its size, and holds only numbers.
unsafe impl OptionStruct for conatus_new_job {
    fn defaults() -> Self {
        let NewJob { action, target, priority, group } =
            NewJob::new(id(CONATUS_NO_ID), Target::Nothing);
        Self {
            size: 0,
            action: action.index(),
            target: target.into(),
            group: or_null(group),
            priority,
            padding: 0,
        }
    }
}

/// Fills the description of a job with its defaults. Pass the struct's sizeof as `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_new_job_default(
    options: *mut conatus_new_job,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(options, size) })
}

calls! {
    /// Posts a job for agents to take, and gives its handle.
    #[c = "job_post", input = 43]
    fn post_job(&mut World, options: &NewJob) -> job: JobHandle;

    /// Cancels a job. An agent that is working on it is interrupted.
    #[c = "job_cancel", input = 44]
    fn cancel_job(&mut World, job: JobHandle);

    /// Sets a job's priority. This also applies to an agent that has already taken the job.
    #[c = "job_set_priority", blueprint = "Groups and jobs|SetJobPriority", input = 45]
    fn set_job_priority(&mut World, job: JobHandle, priority: f32);
}

/// A job's current state.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_job_info {
    /// The action to do.
    pub action: conatus_id,
    /// How strongly the job bids, on the same scale as needs.
    pub priority: f32,
    /// Where the action is to be done.
    pub target: conatus_target,
    /// The group whose members alone can take the job, or null.
    pub group: conatus_group,
    /// The agent that has taken the job, or null.
    pub worker: conatus_agent,
    /// How much of the job is done, from 0 to 1. Progress is kept when a worker is interrupted.
    pub progress: f32,
    pub padding: u32,
}

impl From<JobInfo> for conatus_job_info {
    fn from(JobInfo { job, worker, progress }: JobInfo) -> Self {
        Self {
            action: job.action.index(),
            priority: job.priority,
            target: job.target.into(),
            group: or_null(job.group),
            worker: or_null(worker),
            progress,
            padding: 0,
        }
    }
}

calls! {
    /// Gets a job's current state, including its worker and its progress.
    #[c = "job_get_info", blueprint = "Groups and jobs|GetJobInfo"]
    fn job_info(&World, job: JobHandle) -> info: JobInfo = world.job(job)?;
}
