//! The job board.

use std::ops::Deref;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;
use smallvec::SmallVec;

use super::{Excused, Target};
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, Arena, GroupHandle, Handle, JobHandle, Lineage};
use crate::ids::ActionId;
use crate::index::{Maximum, MultiMap};
use crate::logic::Term;
use crate::space::PointIndex;

#[derive(Serialize)]
pub(crate) struct Job {
    pub action: ActionId,
    pub target: Target,
    pub priority: f32,
    /// Only this group's members may take it.
    pub group: Option<GroupHandle>,
    pub worker: Option<AgentHandle>,
    /// Game seconds of work done, whoever did them.
    pub worked: f64,
    /// Present once a worker has paid what is due at the start, with what that excuses.
    pub paid: Option<Excused>,
}

impl Job {
    pub const USUAL_PRIORITY: f32 = 0.5;

    /// A job that nobody has begun.
    pub fn new(
        action: ActionId,
        target: Target,
        priority: f32,
        group: Option<GroupHandle>,
    ) -> Self {
        Self { action, target, priority, group, worker: None, worked: 0.0, paid: None }
    }
}

/// An action, and the group that may do it. An agent may take either all jobs of a kind or none.
type JobKind = (ActionId, Option<GroupHandle>);

/// The jobs of one kind that nobody has taken.
#[derive(Default)]
pub(crate) struct OpenJobs {
    placed: PointIndex<JobHandle>,
    unplaced: IndexSet<JobHandle, FxBuildHasher>,
    priorities: Maximum,
}

impl OpenJobs {
    /// The jobs at a point, or at an object on the ground.
    pub fn placed(&self) -> &PointIndex<JobHandle> {
        &self.placed
    }

    /// The jobs with no target or with a moving target, in no fixed order.
    pub fn unplaced(&self) -> impl Iterator<Item = JobHandle> {
        self.unplaced.iter().copied()
    }

    pub fn highest_priority(&self) -> f32 {
        self.priorities.get()
    }
}

/// Derefs to the arena of jobs, and keeps indexes over it. A change to a removed job does nothing.
#[derive(Serialize)]
pub(crate) struct JobBoard {
    jobs: Arena<JobHandle, Job>,
    /// For each job's index, the location of its target, unless the target moves.
    #[serde(skip)]
    places: Vec<Option<Location>>,
    #[serde(skip)]
    open: FxHashMap<JobKind, OpenJobs>,
    #[serde(skip)]
    by_target: MultiMap<Term, JobHandle>,
}

impl Deref for JobBoard {
    type Target = Arena<JobHandle, Job>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.jobs
    }
}

impl JobBoard {
    pub fn new(lineage: Lineage) -> Self {
        let (places, open, by_target) = Default::default();
        Self { jobs: Arena::new(lineage), places, open, by_target }
    }

    /// In no fixed order.
    pub fn open(&self) -> impl Iterator<Item = (JobKind, &OpenJobs)> {
        self.open.iter().map(|(kind, jobs)| (*kind, jobs))
    }

    /// The highest priority that a forecast allows for: that of the best open job, but at least the
    /// default priority.
    pub fn expected_priority(&self) -> f32 {
        self.open.values().map(OpenJobs::highest_priority).fold(Job::USUAL_PRIORITY, f32::max)
    }

    /// The jobs at an agent, an object or a danger.
    pub fn at(&self, target: Target) -> impl Iterator<Item = JobHandle> {
        self.by_target.get(Term::of(target))
    }

    /// `place` is the location of the job's target, unless the target moves.
    pub fn insert(&mut self, job: Job, place: Option<Location>) -> Result<JobHandle> {
        let handle = self.jobs.insert(job)?;
        self.index_job(handle, place);
        Ok(handle)
    }

    /// The bare arena, for loading a save. Call [`index_job`](Self::index_job) for each job
    /// afterwards.
    pub fn unindexed(&mut self) -> &mut Arena<JobHandle, Job> {
        debug_assert!(self.open.is_empty(), "the board is in use");
        &mut self.jobs
    }

    pub fn index_job(&mut self, handle: JobHandle, place: Option<Location>) {
        self.places.resize(self.jobs.extent(), None);
        self.places[handle.index()] = place;
        let target = Term::of(self.jobs[handle].target);
        self.by_target.set(target, handle, target != Term::NONE);
        self.list_if_open(handle);
    }

    pub fn remove(&mut self, handle: JobHandle) -> Option<Job> {
        self.unlist_if_open(handle);
        let job = self.jobs.remove(handle)?;
        self.by_target.set(Term::of(job.target), handle, false);
        Some(job)
    }

    pub fn set_worker(&mut self, handle: JobHandle, worker: Option<AgentHandle>) {
        self.relist(handle, |job| {
            debug_assert!(job.worker.is_none() || worker.is_none(), "a job has one worker");
            job.worker = worker;
        });
    }

    pub fn set_priority(&mut self, handle: JobHandle, priority: f32) {
        self.relist(handle, |job| job.priority = priority);
    }

    pub fn set_worked(&mut self, handle: JobHandle, seconds: f64) {
        self.jobs.get_mut(handle).into_iter().for_each(|job| job.worked = seconds);
    }

    pub fn set_paid(&mut self, handle: JobHandle, paid: Option<Excused>) {
        self.jobs.get_mut(handle).into_iter().for_each(|job| job.paid = paid);
    }

    /// The target now stays at this place or, with none, moves about.
    pub fn move_target(&mut self, target: Target, place: Option<Location>) {
        for handle in SmallVec::<[JobHandle; 4]>::from_iter(self.at(target)) {
            self.unlist_if_open(handle);
            self.places[handle.index()] = place;
            self.list_if_open(handle);
        }
    }

    fn relist(&mut self, handle: JobHandle, change: impl FnOnce(&mut Job)) {
        self.unlist_if_open(handle);
        self.jobs.get_mut(handle).map(change);
        self.list_if_open(handle);
    }

    fn list_if_open(&mut self, handle: JobHandle) {
        let Some(job) = self.jobs.get(handle).filter(|job| job.worker.is_none()) else { return };
        let open = self.open.entry((job.action, job.group)).or_default();
        open.priorities.add(job.priority);
        match self.places[handle.index()] {
            Some(place) => open.placed.insert(handle, place),
            None => _ = open.unplaced.insert(handle),
        }
    }

    fn unlist_if_open(&mut self, handle: JobHandle) {
        let Some(job) = self.jobs.get(handle).filter(|job| job.worker.is_none()) else { return };
        let open = self.open.entry((job.action, job.group)).or_default();
        open.priorities.remove(job.priority);
        match self.places[handle.index()] {
            Some(_) => open.placed.remove(handle),
            None => _ = open.unplaced.swap_remove(&handle),
        }
    }
}
