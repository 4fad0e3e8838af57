//! Jobs
//!
//! A job is work to be done once, by whoever suits. A CONATUS_EVENT_JOB_ENDED tells of its end.

use super::basics::*;
use super::boundary::*;
use super::status::conatus_status;
use crate::{Handle, Id, JobInfo, NewJob, Target};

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

/// Posts a job.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_job_post(
    world: conatus_world,
    options: *const conatus_new_job,
    job: Option<&mut conatus_job>,
) -> conatus_status {
    make_in_world(world, job, |world| {
        // SAFETY: the host lends this memory for the call.
        let conatus_new_job { action, target, group, priority, .. } =
            unsafe { read_options(options) }?;
        let new = NewJob {
            action: id(action),
            target: target.read()?,
            priority,
            group: unless_null(group),
        };
        Ok(world.post_job(&new)?.bits())
    })
}

/// Takes a job off the board, interrupting whoever is at it.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_job_cancel(world: conatus_world, job: conatus_job) -> conatus_status {
    with_world(world, |world| Ok(world.cancel_job(handle(job))?))
}

/// Changes a job's bid. Whoever has taken it bids the new priority too.
#[unsafe(no_mangle)]
pub extern "C" fn conatus_job_set_priority(
    world: conatus_world,
    job: conatus_job,
    priority: f32,
) -> conatus_status {
    with_world(world, |world| Ok(world.set_job_priority(handle(job), priority)?))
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

/// Reads a job.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn conatus_job_get_info(
    world: conatus_world,
    job: conatus_job,
    info: *mut conatus_job_info,
    size: size_t,
) -> conatus_status {
    // SAFETY: the host lends this memory for the call.
    let info = unsafe { Buffer::strided(info, size, 1) };
    read_world(world, |world| {
        let JobInfo { job, worker, progress } = world.job(handle(job))?;
        info.put(conatus_job_info {
            action: job.action.index(),
            priority: job.priority,
            target: job.target.into(),
            group: or_null(job.group),
            worker: or_null(worker),
            progress,
            padding: 0,
        })
    })
}
