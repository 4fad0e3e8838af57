//! Gatherings: the game starts them, names members, moves them on and calls them off.

use super::input::Input;
use super::{World, check};
use crate::error::{Error, ErrorKind, Result};
use crate::handle::{AgentHandle, GatheringHandle};
use crate::ids::{GatheringKindId, PartId, StageId};
use crate::limits;
use crate::state::{Attendance, Gathering, Progress, Reason, Target};

/// A gathering as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GatheringInfo {
    /// Its entry of `[gatherings]`.
    pub kind: GatheringKindId,
    /// The stage that is under way, or that it is getting ready for.
    pub stage: StageId,
    /// False while it waits for its time, a place or its members.
    pub is_under_way: bool,
    /// The object, agent or point at which it is held. `Nothing` for a zone or an area, or if it has no place yet.
    pub at: Target,
}

/// One who has a part in a gathering.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MemberInfo {
    /// Who.
    pub agent: AgentHandle,
    /// Its part.
    pub part: PartId,
    /// It is at the gathering, and not on its way or busy with something else.
    pub is_there: bool,
    /// What the stage has yet to have it do. For the player, this is the action to offer.
    pub action: Option<crate::ids::ActionId>,
}

impl World {
    /// Starts a gathering, whose first stage begins no sooner than `delay` game seconds from now.
    ///
    /// It is held `at` an object, an agent or a point or, with `Nothing`, where the scenario says. Parts
    /// that you have not [`cast`](Self::cast) by the next tick are cast from whoever suits.
    /// A [`Happening::GatheringEnded`](crate::Happening::GatheringEnded) tells of its end.
    pub fn start_gathering(
        &mut self,
        kind: GatheringKindId,
        at: Target,
        delay: f64,
    ) -> Result<GatheringHandle> {
        self.check_id(kind)?;
        self.check_target(at)?;
        check::within("a delay", delay, 0.0..=limits::DURATION_SECONDS)?;
        let count = self.engine.state.gatherings.all.len();
        super::beliefs::has_room(count < limits::GATHERINGS, limits::GATHERINGS, "gatherings")?;
        let gathering = Gathering::new(kind, at, self.time() + delay);
        let gathering = self.engine.edit().start_gathering(gathering)?;
        self.took(|| Input::StartGathering(kind, at, delay));
        Ok(gathering)
    }

    /// Gives an agent a part, whether or not it suits, and takes it out of any other gathering.
    ///
    /// The gathering then casts nobody for that part by itself, not even if the agent drops out.
    pub fn cast(
        &mut self,
        gathering: GatheringHandle,
        part: PartId,
        agent: AgentHandle,
    ) -> Result<()> {
        self.checked_agent(agent)?;
        let (found, name) =
            (self.engine.state.gatherings.all.find(gathering)?, self.scenario().name_of(part)?);
        let (parts, kind) = (&self.engine.view().terms_of(found).parts, self.name(found.kind));
        let Some(at) = parts.iter().position(|it| it.name == part) else {
            return Err(Error::invalid(format!("`{kind}` has no part `{name}`")));
        };
        let others = found.in_part(at as u8).filter(|member| member.agent != agent).count();
        if others >= parts[at].most as usize {
            let message = format!("the part `{name}` of `{kind}` is full; dismiss a member first");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let others = found.members.iter().filter(|member| member.agent != agent).count();
        check::at_most("members in this gathering", others + 1, limits::MEMBERS)?;
        self.engine.state.gatherings.all[gathering].named_parts |= 1 << at;
        self.engine.edit().cast(gathering, at as u8, agent);
        self.took(|| Input::Cast(gathering, part, agent));
        Ok(())
    }

    /// Takes an agent out of its gathering, if it is in one. Another steps in, or the gathering may fail.
    pub fn dismiss(&mut self, agent: AgentHandle) -> Result<()> {
        self.checked_agent(agent)?;
        self.engine.edit().dismiss(agent);
        self.took(|| Input::Dismiss(agent));
        Ok(())
    }

    /// Ends the present stage as done, as when a dialogue is over. After the last, the gathering ends.
    pub fn finish_stage(&mut self, gathering: GatheringHandle) -> Result<()> {
        if !self.gathering(gathering)?.is_under_way {
            let state = self.explain_gathering(gathering)?;
            return Err(Error::invalid(format!("no stage is under way ({state})")));
        }
        self.engine.edit().finish_stage(gathering);
        self.took(|| Input::FinishStage(gathering));
        Ok(())
    }

    /// Calls a gathering off, and releases its members.
    pub fn cancel_gathering(&mut self, gathering: GatheringHandle) -> Result<()> {
        self.engine.state.gatherings.all.find(gathering)?;
        self.engine.edit().end_gathering(gathering, Some(Reason::Cancelled));
        self.took(|| Input::CancelGathering(gathering));
        Ok(())
    }

    /// Every gathering that has been started and has not ended.
    pub fn gatherings(&self) -> impl Iterator<Item = GatheringHandle> {
        self.engine.state.gatherings.all.handles()
    }

    /// A gathering as it is now.
    pub fn gathering(&self, gathering: GatheringHandle) -> Result<GatheringInfo> {
        let found = self.engine.state.gatherings.all.find(gathering)?;
        Ok(GatheringInfo {
            kind: found.kind,
            stage: self.engine.view().stage_of(found).name,
            is_under_way: found.progress == Progress::UnderWay,
            at: found.site.target(),
        })
    }

    /// A gathering's members, in the order of their parts.
    pub fn members(&self, gathering: GatheringHandle) -> Result<impl Iterator<Item = MemberInfo>> {
        let (view, found) = (self.engine.view(), self.engine.state.gatherings.all.find(gathering)?);
        Ok(found.members.iter().map(move |member| MemberInfo {
            agent: member.agent,
            part: view.terms_of(found).parts[usize::from(member.part)].name,
            is_there: match view.attendance(found, member) {
                Attendance::Coming => member.has_come && found.progress == Progress::UnderWay,
                other => other == Attendance::There,
            },
            action: view.deed_of(found, member).map(|deed| deed.action),
        }))
    }

    /// The gathering in which an agent has a part, if any.
    pub fn gathering_of(&self, agent: AgentHandle) -> Result<Option<GatheringHandle>> {
        Ok(self.checked_agent(agent)?.life().gathering)
    }

    /// How far a gathering has got and whom it waits for, in one line for people.
    pub fn explain_gathering(&self, gathering: GatheringHandle) -> Result<String> {
        self.engine.state.gatherings.all.find(gathering)?;
        Ok(self.labels().of_gathering(gathering))
    }
}
