//! Jobs
//!
//! A job is work to be done once, by whoever suits. A CONATUS_EVENT_JOB_ENDED tells of its end.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Id, JobInfo, NewJob, Target};

/// A job to post.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_new_job {
    /// Set by conatus_new_job_default.
    pub size: u32,
    /// What to do. You must set this. Its conditions and each character's `actions` say who suits.
    pub action: conatus_id,
    /// Where. Nothing by default.
    pub target: conatus_target,
    /// Keeps it to one group's members. Null by default.
    pub group: conatus_group,
    /// Its bid, on the scale of needs: 0.3 is one just out of comfort. 0.5 by default.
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

/// Fills in the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_new_job_default(
    options: *mut conatus_new_job,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    guard(|| unsafe { write_defaults(options, size) })
}

calls! {
    /// Posts a job.
    #[c = "job_post", input = 43]
    fn post_job(&mut World, options: &NewJob) -> job: JobHandle;

    /// Takes a job off the board, interrupting whoever is at it.
    #[c = "job_cancel", input = 44]
    fn cancel_job(&mut World, job: JobHandle);

    /// Changes a job's bid. Whoever has taken it bids the new priority too.
    #[c = "job_set_priority", blueprint = "Groups and jobs|SetJobPriority", input = 45]
    fn set_job_priority(&mut World, job: JobHandle, priority: f32);
}

/// A job as it is now.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_job_info {
    pub action: conatus_id,
    pub priority: f32,
    pub target: conatus_target,
    /// The group that it is kept to; else null.
    pub group: conatus_group,
    /// Who has taken it; else null.
    pub worker: conatus_agent,
    /// How much of it is done, from 0 to 1. It survives an interruption.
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
    /// Reads a job.
    #[c = "job_get_info", blueprint = "Groups and jobs|GetJobInfo"]
    fn job_info(&World, job: JobHandle) -> info: JobInfo = world.job(job)?;
}
