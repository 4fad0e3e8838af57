//! Bids for the jobs that are posted.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use crate::handle::{Handle, JobHandle};
use crate::ids::ActionId;
use crate::interval::Bound;
use crate::limits;
use crate::mind::access::STILL_AT;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{Bid, DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::formulas;
use crate::mind::want::Wants;
use crate::state::{Activity, Channel, Job, Motive, OpenJobs, Rank, Reason, Topic};

/// One who comes free looks at so many of the nearest jobs that are taken.
const TAKEN_JOBS_SEEN: usize = 8;
/// In a populous world nobody walks to a job for more than so many game seconds, or host seconds if that is longer.
const LONGEST_TREK: [f64; 2] = [3.0 * 3600.0, 180.0];

pub(super) struct Jobs;

impl Source for Jobs {
    const HEARD: Heard = Heard::WhenFree;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Job(_))
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        context.view.state.jobs.extent() > 0
    }

    #[inline]
    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        auction.hear_jobs(None);
    }

    fn sustain(
        context: &DecisionContext<'_>,
        _: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        let Motive::Job(job) = activity.motive else { return Err(Reason::NoMotive) };
        context.job_drive(job)
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    /// The jobs for whose kind of work the agent has this priority or, with none, those of no kind.
    pub(super) fn hear_jobs(&mut self, priority: Option<f64>) {
        let (context, jobs) = (self.context, &self.context.view.state.jobs);
        let is_meant = |action| context.priority_for(action) == priority;
        if context.view.is_forecast() {
            JobSearch::new(context, self.wants, self.bar()).watch_for_new_jobs();
        }
        let is_plain = |job: &Job| job.is_open() && !job.terms.oldest_first && is_meant(job.action);
        if W::EXHAUSTIVE || jobs.extent() <= limits::ALL_WEIGHED {
            jobs.iter()
                .filter(|(_, job)| is_plain(job))
                .for_each(|(job, _)| _ = self.hear_job(job));
        } else {
            let shortlist = JobSearch::new(context, self.wants, self.bar()).shortlist(is_meant);
            shortlist.into_iter().for_each(|job| _ = self.hear_job(job));
        }
        self.hear_oldest(is_meant);
        if let Some(held) =
            jobs.fetched_for(context.handle).filter(|job| is_meant(jobs[*job].action))
        {
            self.hear_job(held);
        }
        if context.has_just_come_free() {
            let mut looked = 0;
            jobs.taken().outward(context.here, |_, job| {
                looked += 1;
                if is_meant(jobs[job].action)
                    && context.view.holder_to_relieve(job, context.handle).is_some()
                {
                    self.hear_job(job);
                }
                if looked < TAKEN_JOBS_SEEN {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        }
    }

    /// Of each kind whose oldest go first, the oldest that the agent can do. A forecast hears them
    /// all, since any may come to be that.
    fn hear_oldest(&mut self, is_meant: impl Fn(ActionId) -> bool) {
        let (context, jobs) = (self.context, &self.context.view.state.jobs);
        let held = match context.current().map(|activity| activity.motive) {
            Some(Motive::Job(job)) => Some(job),
            _ => jobs.fetched_for(context.handle),
        };
        let held = held.and_then(|job| jobs.get(job)).map(|job| job.action);
        let kinds = jobs.open().filter(|((action, _), open)| {
            open.by_age().next().is_some() && held != Some(*action) && is_meant(*action)
        });
        let mut kinds = SmallVec::<[_; 4]>::from_iter(kinds);
        kinds.sort_unstable_by_key(|(kind, _)| *kind);
        for (_, open) in kinds {
            let mut oldest = open.by_age().take(limits::ALL_WEIGHED);
            oldest.any(|job| {
                context.view.watch(|| Topic::job(job));
                self.hear_job(job) && !context.view.is_forecast()
            });
        }
    }

    /// Returns whether the agent could do it, or run an errand for it.
    #[inline]
    fn hear_job(&mut self, handle: JobHandle) -> bool {
        let (context, view) = (self.context, self.context.view);
        let job = &view.state.jobs[handle];
        view.state.work.add(1);
        let may_choose = context.character.may_choose(job.action);
        let metres = context.least_metres_to(job);
        let drive = match may_choose {
            true if metres > context.longest_trek() => Err(Reason::Elsewhere),
            true => context.job_drive(handle),
            false => Err(Reason::NotInCharacter),
        };
        let drive = match drive {
            Ok(drive) => drive,
            Err(reason) => {
                let own = view.tables.actions[job.action].own;
                self.trace.refusal(own, job.target, reason.into());
                return false;
            }
        };
        let mut is_possible = false;
        for offer in view.offers_for(job.action, job.target) {
            let metres = metres
                - view.slot(&view.tables.offers[offer]).map_or(0.0, |it| it.1.offset.length());
            let is_remote = metres > STILL_AT && view.tables.offers[offer].falls_with_distance();
            let place = if is_remote {
                context.place_after(metres * context.seconds_per_metre, &drive)
            } else {
                context.presence
            };
            if context.has_ceiling(&view.tables.offers[offer])
                && job.priority * place < self.bar()
                && !job.terms.oldest_first
            {
                continue;
            }
            match context.weigh_at(self.wants, offer, job.target, &drive) {
                // Nobody takes a job over only to go and fetch something for it.
                Ok(bid) if bid.lacks.is_some() && !job.is_open_to(context.handle) => {}
                Ok(bid) => {
                    let before = self.entered;
                    self.enter_or_provide(bid);
                    is_possible |= self.entered > before;
                }
                Err((target, obstacle)) => self.trace.refusal(offer, target, obstacle),
            }
        }
        is_possible
    }
}

/// Finds the best of the jobs whose bids fall with distance, by looking outward from the agent.
struct JobSearch<'a> {
    context: &'a DecisionContext<'a>,
    wants: &'a Wants,
    /// The activation that a bid must reach to win.
    bar: f32,
    /// Metres to the nearest portal. No walk that is shorter can take a short cut.
    to_portal: f32,
    best: Option<(Bid, JobHandle)>,
}

impl<'a> JobSearch<'a> {
    fn new(context: &'a DecisionContext<'a>, wants: &'a Wants, bar: f32) -> Self {
        let mouth = context.view.state.map.doors().nearest(context.here, f32::INFINITY);
        let to_portal =
            mouth.map_or(f32::INFINITY, |it| context.here.distance(it) - context.sweep.metres());
        Self { context, wants, bar, to_portal, best: None }
    }

    fn watch_for_new_jobs(&self) {
        let (context, view) = (self.context, self.context.view);
        view.watch(|| Topic::any_job(context.agent.character));
        view.watch_near(
            Channel::Jobs,
            context.here,
            self.reach(view.state.jobs.expected_priority()),
        );
    }

    /// The open jobs that could win, sorted by index, since the index breaks ties.
    #[inline(never)]
    fn shortlist(mut self, is_meant: impl Fn(ActionId) -> bool) -> SmallVec<[JobHandle; 32]> {
        let (context, view) = (self.context, self.context.view);
        let mut shortlist = SmallVec::<[JobHandle; 32]>::new();
        for ((id, group), jobs) in view.state.jobs.open() {
            if jobs.by_age().next().is_some() || !is_meant(id) {
                continue;
            }
            let action = &view.tables.actions[id];
            let offers =
                action.offers.iter().chain([&action.own]).map(|offer| &view.tables.offers[*offer]);
            let is_outbid = offers.clone().all(|offer| context.has_ceiling(offer))
                && jobs.highest_priority() * context.presence < self.bar;
            let is_member =
                group.is_none_or(|group| context.agent.extras().groups.contains(&group));
            if is_outbid || !is_member || !context.character.may_choose(id) {
                continue;
            }
            shortlist.extend(jobs.unplaced());
            if offers.clone().any(|offer| !offer.falls_with_distance()) {
                shortlist.extend(jobs.placed().all().map(|(job, _)| job));
            } else {
                let offsets = offers.filter_map(|offer| Some(view.slot(offer)?.1.offset.length()));
                self.look_outward(jobs, offsets.fold(0.0, f32::max));
            }
        }
        shortlist.extend(self.best.map(|(_, job)| job));
        shortlist.sort_unstable_by_key(|job| job.index());
        shortlist
    }

    /// `offset` is the most metres between a target and where an agent stands to work at it.
    fn look_outward(&mut self, jobs: &OpenJobs, offset: f32) {
        let (context, highest) = (self.context, jobs.highest_priority());
        let (state, here) = (context.view.state, context.here);
        let street = state.map.doors().outdoors(here);
        for from in [here].into_iter().chain((street != here).then_some(street)) {
            jobs.placed().outward(from, |metres, job| {
                let least = context.least_metres_to(&state.jobs[job]);
                if metres > self.reach(highest) + offset
                    || least > self.longest_way(highest) + offset
                {
                    return ControlFlow::Break(());
                }
                state.work.add(1);
                if metres <= self.reach(state.jobs[job].priority) + offset {
                    self.weigh(job);
                }
                ControlFlow::Continue(())
            });
        }
        if self.to_portal.is_finite() && self.reach(highest).is_infinite() {
            for (job, place) in
                jobs.placed().all().filter(|it| ![here.area, street.area].contains(&it.1.area))
            {
                state.work.add(1);
                if context.least_metres(place) <= self.longest_way(highest) + offset {
                    self.weigh(job);
                }
            }
        }
    }

    /// Metres in a straight line beyond which a job of this priority cannot reach the bar.
    fn reach(&self, priority: f32) -> f32 {
        let metres = self.longest_way(priority);
        if metres < self.to_portal { metres + self.context.sweep.metres() } else { f32::INFINITY }
    }

    /// The same, in metres of a route.
    fn longest_way(&self, priority: f32) -> f32 {
        let context = self.context;
        if self.bar <= 0.0 {
            return context.longest_trek();
        }
        let drive = Drive::new(Rank::Normal, Motive::Job(JobHandle::default()), priority);
        let nearby = priority * context.place_after(0.0, &drive);
        let seconds = formulas::seconds_until(self.bar / nearby, context.walking_cost);
        (seconds / context.seconds_per_metre).max(STILL_AT).min(context.longest_trek())
    }

    fn weigh(&mut self, handle: JobHandle) {
        let (context, job) = (self.context, &self.context.view.state.jobs[handle]);
        let Ok(drive) = context.job_drive(handle) else { return };
        for offer in context.view.offers_for(job.action, job.target) {
            let Ok(bid) = context.weigh_at(self.wants, offer, job.target, &drive) else { continue };
            let beats = |(best, rival): (Bid, JobHandle)| {
                bid.against(&best).then(rival.index().cmp(&handle.index())).is_gt()
            };
            if self.best.is_none_or(beats) {
                (self.best, self.bar) = (Some((bid, handle)), self.bar.max(bid.activation));
            }
        }
    }
}

impl DecisionContext<'_> {
    /// The agent's priority for the action's kind of work, if it has one and the agent may choose it.
    #[inline]
    pub(super) fn priority_for(&self, action: ActionId) -> Option<f64> {
        let is_work = self.repertoire.has_work && self.character.may_choose(action);
        is_work
            .then(|| self.view.work_priority(self.agent, action))?
            .filter(|priority| *priority > 0.0)
    }

    fn least_metres_to(&self, job: &Job) -> f32 {
        self.view.fixed_place(job.target).map_or(0.0, |place| self.least_metres(place))
    }

    /// Metres. Any of a million may be the first to see a new job, and must not cross the map for it.
    fn longest_trek(&self) -> f32 {
        let seconds = self.view.longer_of(LONGEST_TREK) as f32;
        if self.view.is_populous() { seconds / self.seconds_per_metre } else { f32::INFINITY }
    }

    /// Only then does it look at jobs that others have taken, so no forecast need do so.
    fn has_just_come_free(&self) -> bool {
        self.agent.activity.is_none()
            && !self.view.is_forecast()
            && self.view.state.agenda.alertness(self.handle.index()).must_decide
    }

    fn may_take_over(&self, job: JobHandle) -> bool {
        self.has_just_come_free() && self.view.holder_to_relieve(job, self.handle).is_some()
    }

    /// The drive to do a job, or why the agent may not do it.
    #[inline]
    pub(super) fn job_drive(&self, handle: JobHandle) -> Result<Drive, Reason> {
        if self.view.bound() == Bound::Low {
            self.view.watch(|| Topic::job(handle));
        }
        let job = self.view.state.jobs.get(handle).ok_or(Reason::Cancelled)?;
        if job.group.is_some_and(|group| !self.agent.extras().groups.contains(&group)) {
            Err(Reason::NotPermitted)
        } else if !job.is_open_to(self.handle) && !self.may_take_over(handle) {
            Err(Reason::Occupied)
        } else if job.priority <= 0.0 {
            Err(Reason::NoScore)
        } else {
            Ok(Drive::new(Rank::Normal, Motive::Job(handle), job.priority))
        }
    }
}
