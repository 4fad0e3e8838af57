//! Groups, ownership, links and the job board.

use super::input::Input;
use super::{NewJob, World, check};
use crate::error::{Error, Result};
use crate::handle::{AgentHandle, GroupHandle, JobHandle, ObjectHandle};
use crate::ids::LinkId;
use crate::scenario::Until;
use crate::state::{Job, Link, Outcome, Party, Phase, lookup};

/// A job as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct JobInfo {
    /// What was posted.
    pub job: NewJob,
    /// Who has taken it.
    pub worker: Option<AgentHandle>,
    /// How much of it is done, from 0 to 1. It survives an interruption.
    pub progress: f32,
}

impl World {
    /// The group of this name.
    pub fn group_named(&self, name: &str) -> Result<GroupHandle> {
        check::named(self.groups(), name)
    }

    /// The group of this name, added if there is none. The scenario's are there from the start.
    pub fn find_or_add_group(&mut self, name: &str) -> Result<GroupHandle> {
        check::name(name)?;
        let group = self.engine.edit().find_or_add_group(name)?;
        self.took(|| Input::FindOrAddGroup(name.into()));
        Ok(group)
    }

    /// Every group, with its name.
    pub fn groups(&self) -> impl Iterator<Item = (GroupHandle, &str)> {
        self.engine.state.groups.iter().map(|(handle, group)| (handle, &*group.name))
    }

    /// The groups that an agent belongs to.
    pub fn groups_of(&self, agent: AgentHandle) -> Result<&[GroupHandle]> {
        Ok(&self.checked_agent(agent)?.extras().groups)
    }

    /// Has an agent join a group, or leave it.
    pub fn set_member(
        &mut self,
        agent: AgentHandle,
        group: GroupHandle,
        member: bool,
    ) -> Result<()> {
        self.checked_agent(agent)?;
        self.check_party(group.into())?;
        self.engine.edit().set_member(agent, group, member);
        self.took(|| Input::SetMember(agent, group, member));
        Ok(())
    }

    /// Lets the members of `guests` use what `owner` owns, or stops them.
    pub fn set_permission(
        &mut self,
        owner: GroupHandle,
        guests: GroupHandle,
        allowed: bool,
    ) -> Result<()> {
        self.check_party(owner.into())?;
        self.check_party(guests.into())?;
        self.engine.edit().set_permission(owner, guests, allowed);
        self.took(|| Input::SetPermission(owner, guests, allowed));
        Ok(())
    }

    /// What a group thinks of an agent or of a group, from -1 to 1.
    ///
    /// In place of the group, an agent speaks for its groups, of which the strongest feeling counts.
    pub fn standing(&self, with: Party, whose: Party) -> Result<f32> {
        self.check_party(with)?;
        self.check_party(whose)?;
        Ok(self.engine.view().standing(with, whose))
    }

    /// Sets what a group thinks of an agent or of another group, from -1 to 1.
    pub fn set_standing(&mut self, with: GroupHandle, whose: Party, value: f32) -> Result<()> {
        self.standing(with.into(), whose)?;
        if matches!(whose, Party::Object(_)) {
            return Err(Error::invalid(
                "only an agent or a group has a standing, but an object was given",
            ));
        }
        check::within("a standing", value, -1.0..=1.0)?;
        self.engine.edit().set_standing(with.into(), whose, value);
        self.took(|| Input::SetStanding(with, whose, value));
        Ok(())
    }

    /// Gives an object to an agent or a group, or to nobody. Others may use only its public offers.
    pub fn set_owner(&mut self, object: ObjectHandle, owner: Option<Party>) -> Result<()> {
        self.check_party(object.into())?;
        if matches!(owner, Some(Party::Object(_))) {
            return Err(Error::invalid("an owner is an agent or a group, not an object"));
        }
        owner.map_or(Ok(()), |owner| self.check_party(owner))?;
        self.engine.edit().set_owner(object, owner);
        self.took(|| Input::SetOwner(object, owner));
        Ok(())
    }

    /// What an agent's link leads to, if it is set and that exists.
    pub fn link(&self, agent: AgentHandle, link: LinkId) -> Result<Option<Party>> {
        self.check_id(link)?;
        let link = lookup(&self.checked_agent(agent)?.extras().links, link);
        Ok(link.and_then(|link| self.engine.view().follow(link)))
    }

    /// Sets one of an agent's links, or clears it.
    pub fn set_link(&mut self, agent: AgentHandle, link: LinkId, to: Option<Link>) -> Result<()> {
        self.link(agent, link)?;
        if let Some(Link::To(party)) = to {
            self.check_party(party)?;
        }
        self.engine.edit().set_link(agent, link, to);
        self.took(|| Input::SetLink(agent, link, to));
        Ok(())
    }

    /// Posts a job. A [`Happening::JobEnded`](crate::Happening::JobEnded) tells of its end.
    pub fn post_job(&mut self, new: &NewJob) -> Result<JobHandle> {
        let NewJob { action, target, priority, group } = *new;
        let name = self.scenario().name_of(action)?;
        self.check_target(target)?;
        check::within("a priority", priority, 0.0..=1e6)?;
        group.map_or(Ok(()), |group| self.check_party(group.into()))?;
        let view = self.engine.view();
        if view
            .offers_for(action, target)
            .any(|offer| view.tables.offers[offer].until == Until::Interrupted)
        {
            return Err(Error::invalid(format!(
                "`{name}` never ends, so it cannot be a job: give it `lasts`"
            )));
        }
        let job = Job::new(view.tables, (action, target), priority, group);
        let job = self.engine.edit().post_job(job)?;
        self.took(|| Input::PostJob(*new));
        Ok(job)
    }

    /// Takes a job off the board, interrupting whoever is at it.
    pub fn cancel_job(&mut self, job: JobHandle) -> Result<()> {
        self.engine.state.jobs.find(job)?;
        self.engine.edit().end_job(job, Outcome::Interrupted);
        self.took(|| Input::CancelJob(job));
        Ok(())
    }

    /// Changes a job's bid. Whoever has taken it bids the new priority too.
    pub fn set_job_priority(&mut self, job: JobHandle, priority: f32) -> Result<()> {
        self.engine.state.jobs.find(job)?;
        check::within("a priority", priority, 0.0..=1e6)?;
        self.engine.edit().set_job_priority(job, priority);
        self.took(|| Input::SetJobPriority(job, priority));
        Ok(())
    }

    /// Every job that is not yet done.
    pub fn jobs(&self) -> impl Iterator<Item = JobHandle> {
        self.engine.state.jobs.handles()
    }

    /// A job as it is now.
    pub fn job(&self, job: JobHandle) -> Result<JobInfo> {
        let view = self.engine.view();
        let found @ &Job { action, target, priority, group, .. } = view.state.jobs.find(job)?;
        let worker = found.holder();
        let alone = found.workers.first().filter(|_| found.terms.crew == 1);
        let intent = alone.map(|worker| self.intent(*worker)).transpose()?.flatten();
        let lasts = view
            .offers_for(action, target)
            .next()
            .map_or(1.0, |offer| view.tables.offers[offer].lasts);
        let progress = match intent {
            Some(intent) if intent.phase == Phase::Perform => intent.progress,
            _ => (view.work_done(job) as f32 / lasts).min(1.0),
        };
        Ok(JobInfo { job: NewJob { action, target, priority, group }, worker, progress })
    }
}
