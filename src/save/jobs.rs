//! The section that holds each job's age, who runs its errands, and its materials.

use super::container::{Reader, Tag, Writer};
use super::format::{F64, Finite, Name, Ref};
use super::restorer::Restorer;
use crate::error::Result;
use crate::handle::{AgentHandle, Handle, JobHandle};
use crate::ids::{Id, StockId};
use crate::limits;
use crate::state::{Job, State};

/// A [`Record`] for each job. Absent in format 1.
const JOB_HOLDS: Tag = *b"JOBH";

/// The job, its serial, its fetcher, what has been fetched, and what lies at its target. Frozen.
type Record = (Ref, u64, Option<Ref>, [Vec<(Name, F64)>; 2]);

pub(super) fn write_jobs(file: &mut Writer, state: &State) {
    let record = |(handle, job): (JobHandle, &Job)| -> Record {
        let goods = [&job.fetched, &job.materials].map(|goods| {
            goods.iter().map(|&(stock, amount)| (stock.index(), Finite(amount))).collect()
        });
        (handle.bits(), job.serial, job.fetcher.map(Handle::bits), goods)
    };
    file.records(JOB_HOLDS, state.jobs.iter().map(record));
}

impl<'a> Restorer<'a> {
    /// Before the jobs are indexed.
    pub fn job_serials(&mut self, file: &Reader<'a>) -> Result<()> {
        file.each(JOB_HOLDS, |(job, serial, ..): Record| {
            let job = self.edit.state.jobs.unindexed().get_mut(self.names.handle(job));
            job.into_iter().for_each(|job| job.serial = serial.min(1 << 62));
            Ok(())
        })
    }

    pub fn job_goods(&mut self, file: &Reader<'a>) -> Result<()> {
        let (names, state) = (self.names, &mut *self.edit.state);
        file.each(JOB_HOLDS, |(job, _, fetcher, goods): Record| {
            let job: JobHandle = names.handle(job);
            let is_new = state.jobs.get(job).is_some_and(|job| job.materials.is_empty());
            let Some(lists) = state.jobs.goods_mut(job).filter(|_| is_new) else { return Ok(()) };
            for (list, saved) in lists.into_iter().zip(goods) {
                *list = names.pairs::<StockId, f64>(&saved);
                list.retain(|(_, amount)| (0.0..=limits::AMOUNT).contains(amount));
            }
            for kept in Vec::from_iter(state.jobs[job].reservations()) {
                state.reserve(kept, 1.0);
            }
            let is_free = |agent: &AgentHandle| {
                state.agents.contains(*agent) && state.jobs.fetched_for(*agent).is_none()
            };
            if let Some(fetcher) = fetcher.map(|agent| names.handle(agent)).filter(is_free) {
                state.jobs.set_fetcher(job, Some(fetcher));
            }
            Ok(())
        })
    }
}
