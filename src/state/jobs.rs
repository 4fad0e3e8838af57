//! The job board.

use std::collections::BTreeSet;
use std::ops::Deref;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;
use smallvec::SmallVec;

use super::{Excused, Handover, Target};
use crate::error::Result;
use crate::geometry::Location;
use crate::handle::{AgentHandle, Arena, GroupHandle, Handle, JobHandle, Lineage};
use crate::ids::{ActionId, StockId};
use crate::index::{Maximum, MultiMap};
use crate::lists::List;
use crate::logic::Term;
use crate::scenario::{Action, Offer, Tables};
use crate::space::PointIndex;

#[derive(Serialize)]
pub(crate) struct Job {
    pub action: ActionId,
    pub target: Target,
    pub priority: f32,
    /// Only this group's members may take it.
    pub group: Option<GroupHandle>,
    /// Those whose action it is, sorted by index.
    pub workers: SmallVec<[AgentHandle; 1]>,
    /// One who holds it while running its errands.
    pub fetcher: Option<AgentHandle>,
    /// How much of the action's `lasts` is done, in seconds, up to when each worker was last timed.
    pub worked: f64,
    /// Present once a worker has paid what is due at the start, with what that excuses.
    pub paid: Option<Excused>,
    /// What its holder has fetched for it.
    pub fetched: List<(StockId, f64)>,
    /// What earlier holders fetched. It lies at the target, reserved.
    pub materials: List<(StockId, f64)>,
    /// Rises with each posting. Only the order counts, so it is not hashed.
    #[serde(skip)]
    pub serial: u64,
    #[serde(skip)]
    pub terms: JobTerms,
}

/// What the board must know of a job's action.
#[derive(Clone, Copy, Default)]
pub(crate) struct JobTerms {
    pub crew: u32,
    pub pays_at_start: bool,
    pub oldest_first: bool,
}

impl Job {
    pub const USUAL_PRIORITY: f32 = 0.5;

    /// A job that nobody has begun.
    pub fn new(
        tables: &Tables,
        (action, target): (ActionId, Target),
        priority: f32,
        group: Option<GroupHandle>,
    ) -> Self {
        let Action { own, offers, .. } = &tables.actions[action];
        let Offer { crew, oldest_first, .. } = tables.offers[*own];
        let pays_at_start =
            offers.iter().chain([own]).any(|offer| tables.offers[*offer].pays_at_start);
        let (workers, fetcher, worked, paid, fetched, materials, serial) = Default::default();
        let terms = JobTerms { crew, pays_at_start, oldest_first };
        Self {
            action,
            target,
            priority,
            group,
            workers,
            fetcher,
            worked,
            paid,
            fetched,
            materials,
            serial,
            terms,
        }
    }

    /// Its first worker, or else the one who runs its errands.
    pub fn holder(&self) -> Option<AgentHandle> {
        self.workers.first().copied().or(self.fetcher)
    }

    /// Its materials, as goods that its target has promised.
    pub fn reservations(&self) -> impl Iterator<Item = Handover> {
        let from = self.target.party();
        self.materials.iter().map(move |&(stock, amount)| Handover {
            stock,
            amount,
            from,
            to: None,
        })
    }

    /// Whether one more may take it. A crew joins only once the first has paid.
    pub fn is_open(&self) -> bool {
        let awaits_payment = self.terms.pays_at_start && self.paid.is_none();
        self.fetcher.is_none() && (self.workers.is_empty() || self.has_room() && !awaits_payment)
    }

    pub fn has_room(&self) -> bool {
        self.workers.len() < self.terms.crew as usize
    }

    pub fn is_open_to(&self, agent: AgentHandle) -> bool {
        self.is_open() || self.fetcher == Some(agent) || self.workers.contains(&agent)
    }
}

/// An action, and the group that may do it. An agent may take either all jobs of a kind or none.
type JobKind = (ActionId, Option<GroupHandle>);

/// The jobs of one kind that have room for a worker.
#[derive(Default)]
pub(crate) struct OpenJobs {
    placed: PointIndex<JobHandle>,
    unplaced: IndexSet<JobHandle, FxBuildHasher>,
    priorities: Maximum,
    /// Empty unless the oldest go first.
    by_age: BTreeSet<(u64, JobHandle)>,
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

    /// None unless the oldest go first.
    pub fn by_age(&self) -> impl Iterator<Item = JobHandle> {
        self.by_age.iter().map(|(_, job)| *job)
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
    /// The jobs for one that have their worker, and a place.
    #[serde(skip)]
    taken: PointIndex<JobHandle>,
    #[serde(skip)]
    by_fetcher: FxHashMap<AgentHandle, JobHandle>,
    #[serde(skip)]
    next_serial: u64,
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
        let (places, open, by_target, taken, by_fetcher, next_serial) = Default::default();
        Self { jobs: Arena::new(lineage), places, open, by_target, taken, by_fetcher, next_serial }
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

    pub fn taken(&self) -> &PointIndex<JobHandle> {
        &self.taken
    }

    /// The job whose errands the agent is running.
    #[inline]
    pub fn fetched_for(&self, agent: AgentHandle) -> Option<JobHandle> {
        if self.by_fetcher.is_empty() { None } else { self.by_fetcher.get(&agent).copied() }
    }

    /// The jobs at an agent, an object or a danger.
    pub fn at(&self, target: Target) -> impl Iterator<Item = JobHandle> {
        self.by_target.get(Term::of(target))
    }

    /// `place` is the location of the job's target, unless the target moves.
    pub fn insert(&mut self, job: Job, place: Option<Location>) -> Result<JobHandle> {
        let handle = self.jobs.insert(Job { serial: self.next_serial, ..job })?;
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
        self.next_serial = self.next_serial.max(self.jobs[handle].serial + 1);
        let target = Term::of(self.jobs[handle].target);
        self.by_target.set(target, handle, target != Term::NONE);
        self.list(handle);
    }

    pub fn remove(&mut self, handle: JobHandle) -> Option<Job> {
        self.unlist(handle);
        let job = self.jobs.remove(handle)?;
        self.by_target.set(Term::of(job.target), handle, false);
        Some(job)
    }

    pub fn set_worker(&mut self, handle: JobHandle, agent: AgentHandle, is_worker: bool) {
        self.relist(handle, |job| {
            job.workers.retain(|worker| *worker != agent);
            if is_worker {
                job.workers
                    .insert(job.workers.partition_point(|it| it.index() < agent.index()), agent);
                job.fetcher = None;
            }
        });
    }

    pub fn set_fetcher(&mut self, handle: JobHandle, fetcher: Option<AgentHandle>) {
        self.relist(handle, |job| job.fetcher = fetcher);
    }

    pub fn set_priority(&mut self, handle: JobHandle, priority: f32) {
        self.relist(handle, |job| job.priority = priority);
    }

    pub fn add_work(&mut self, handle: JobHandle, seconds: f64) {
        self.jobs.get_mut(handle).into_iter().for_each(|job| job.worked += seconds);
    }

    pub fn set_paid(&mut self, handle: JobHandle, paid: Option<Excused>) {
        self.relist(handle, |job| job.paid = paid);
    }

    /// What its holder has fetched, and what lies at its target.
    pub fn goods_mut(&mut self, handle: JobHandle) -> Option<[&mut List<(StockId, f64)>; 2]> {
        self.jobs.get_mut(handle).map(|job| [&mut job.fetched, &mut job.materials])
    }

    /// The target now stays at this place or, with none, moves about.
    pub fn move_target(&mut self, target: Target, place: Option<Location>) {
        for handle in SmallVec::<[JobHandle; 4]>::from_iter(self.at(target)) {
            self.unlist(handle);
            self.places[handle.index()] = place;
            self.list(handle);
        }
    }

    fn relist(&mut self, handle: JobHandle, change: impl FnOnce(&mut Job)) {
        self.unlist(handle);
        self.jobs.get_mut(handle).map(change);
        self.list(handle);
    }

    fn list(&mut self, handle: JobHandle) {
        let Some(job) = self.jobs.get(handle) else { return };
        let place = self.places[handle.index()];
        self.by_fetcher.extend(job.fetcher.map(|fetcher| (fetcher, handle)));
        if job.is_open() {
            let open = self.open.entry((job.action, job.group)).or_default();
            open.priorities.add(job.priority);
            open.by_age.extend(job.terms.oldest_first.then_some((job.serial, handle)));
            match place {
                Some(place) => open.placed.insert(handle, place),
                None => _ = open.unplaced.insert(handle),
            }
        } else if let Some(place) = place.filter(|_| job.terms.crew == 1) {
            self.taken.insert(handle, place);
        }
    }

    fn unlist(&mut self, handle: JobHandle) {
        let Some(job) = self.jobs.get(handle) else { return };
        let place = self.places[handle.index()];
        job.fetcher.inspect(|fetcher| _ = self.by_fetcher.remove(fetcher));
        if job.is_open() {
            let open = self.open.entry((job.action, job.group)).or_default();
            open.priorities.remove(job.priority);
            open.by_age.remove(&(job.serial, handle));
            match place {
                Some(_) => open.placed.remove(handle),
                None => _ = open.unplaced.swap_remove(&handle),
            }
        } else if place.is_some() && job.terms.crew == 1 {
            self.taken.remove(handle);
        }
    }
}
