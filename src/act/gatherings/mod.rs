//! Gatherings, from their start to their one end.
//!
//! A gathering never moves an agent. It says what it wants of each member, whose own mind bids for that,
//! and it is reviewed at the start of a beat to see who has come and what has been done.

mod casting;
mod review;
mod sparing;
mod starting;
mod venues;

use smallvec::SmallVec;

use super::{Haste, WorldMut};
use crate::handle::{AgentHandle, GatheringHandle};
use crate::logic::{Effect, Subject, Variable};
use crate::state::*;

type Agents = SmallVec<[AgentHandle; 16]>;

impl WorldMut<'_> {
    fn gathering(&self, handle: GatheringHandle) -> &Gathering {
        &self.state.gatherings.all[handle]
    }

    fn gathering_mut(&mut self, handle: GatheringHandle) -> &mut Gathering {
        &mut self.state.gatherings.all[handle]
    }

    fn members(&self, handle: GatheringHandle) -> Agents {
        self.gathering(handle).members.iter().map(|member| member.agent).collect()
    }

    fn announce_gathering(&mut self, handle: GatheringHandle, agent: AgentHandle, what: Happening) {
        self.announce(agent, None, self.gathering(handle).site.target(), what);
    }

    /// Has everything about gatherings looked at afresh: in a new world, or under a changed scenario.
    pub fn reschedule_gatherings(&mut self) {
        let next = self.state.clock.beat + 1;
        if self.tables.gatherings.iter().any(|kind| kind.time.is_some()) {
            self.state.gatherings.due = next;
        }
        for handle in Vec::from_iter(self.state.gatherings.all.handles()) {
            self.state.gatherings.hasten(handle, next);
        }
    }

    #[inline]
    pub(super) fn note_change_of_member(&mut self, agent: AgentHandle) {
        if let Some(handle) = self.state.agents[agent].life().gathering {
            self.state.gatherings.hasten(handle, self.state.clock.beat + 1);
        }
    }

    /// Its members are released, whatever they are doing. It fails if there is a `reason`.
    pub fn end_gathering(&mut self, handle: GatheringHandle, reason: Option<Reason>) {
        let Gathering { kind, progress, failure, .. } = *self.gathering(handle);
        if progress == Progress::Ending {
            return;
        }
        self.gathering_mut(handle).progress = Progress::Ending;
        let (terms, reason) = (&self.tables.gatherings[kind], reason.or(failure));
        let outcome = match reason {
            None => Outcome::Done,
            Some(Reason::Cancelled) => Outcome::Interrupted,
            Some(_) => Outcome::Failed,
        };
        self.members(handle).into_iter().for_each(|member| self.stop_part(member));
        self.take_effect_among(
            handle,
            if reason.is_none() { &terms.then } else { &terms.on_failed },
        );
        self.take_effect_among(handle, &terms.finally);
        self.members(handle).into_iter().for_each(|member| self.dismiss(member));
        let what = Happening::GatheringEnded { gathering: handle, kind, outcome, reason };
        self.announce_gathering(handle, AgentHandle::default(), what);
        self.set_site(handle, Site::NONE);
        self.state.gatherings.all.remove(handle);
    }

    /// Ends what the agent does for a gathering, if anything.
    fn stop_part(&mut self, agent: AgentHandle) {
        let activity = self.state.agents[agent].activity.as_ref();
        if activity.is_some_and(|it| matches!(it.motive, Motive::Gathering(_))) {
            self.leave(agent, Outcome::Interrupted, Some(Reason::MovedOn), Haste::Calm);
        }
        self.state.wake(agent);
    }

    /// The agent has done an action. If its stage asked for that, whatever made it do so, it is done.
    pub(super) fn note_deed_done(&mut self, agent: AgentHandle) {
        let (view, offer) = (self.view(), self.offer(agent));
        let deed =
            view.membership(agent).and_then(|(gathering, member)| view.deed_of(gathering, member));
        if deed.is_some_and(|deed| deed.action == offer.action)
            && !view.fills_the_stage(agent, offer)
        {
            self.edit_member(agent, |member| member.is_done = true);
            self.note_change_of_member(agent);
        }
    }

    fn edit_member(&mut self, agent: AgentHandle, edit: impl FnOnce(&mut Member)) {
        let Some(handle) = self.state.agents[agent].life().gathering else { return };
        self.gathering_mut(handle).members.iter_mut().find(|it| it.agent == agent).map(edit);
        self.state.disturb(agent);
    }

    /// An interaction that a member does with all the others has its effects on each of them in turn.
    pub(super) fn fellow_member(&self, agent: AgentHandle) -> Option<AgentHandle> {
        let (gathering, _) = self.view().membership(agent)?;
        let others = gathering.members.iter().map(|it| it.agent).filter(|it| *it != agent);
        let turn = self.state.agents[agent].choices as usize;
        others.clone().nth(turn.checked_rem(others.count())?)
    }

    /// An effect on `self` is for each member, one on a part for each who has it, and any other comes once.
    fn take_effect_among(&mut self, handle: GatheringHandle, effects: &[Effect]) {
        let mut frame =
            self.view().frame(self.subjects_in(handle, Default::default()), Default::default());
        for (position, effect) in effects.iter().enumerate() {
            let gathering = self.gathering(handle);
            let doers = match effect.subject() {
                Some(Subject::Agent | Subject::Link(_)) => self.members(handle),
                Some(Subject::Part(part)) => gathering.in_part(part).map(|it| it.agent).collect(),
                _ => Agents::from_elem(gathering.leader(), 1),
            };
            for doer in doers {
                frame.subjects.agent = doer;
                match effect.plain() {
                    Effect::Set(Variable::Relationship(..), _) => {
                        self.take_effect_towards_all(handle, effect, frame)
                    }
                    _ => self.apply_effect(effect, position, &mut frame),
                }
            }
        }
    }

    /// A relationship changes towards each of the other members.
    fn take_effect_towards_all(
        &mut self,
        handle: GatheringHandle,
        effect: &Effect,
        mut frame: Frame,
    ) {
        let (doer, most) = (frame.subjects.agent, self.tables.social.acquaintances);
        for other in self.members(handle).into_iter().filter(|it| *it != doer).take(most) {
            frame.subjects.target = other.into();
            self.apply_effect(effect, 0, &mut frame);
        }
    }

    fn subjects_in(&self, gathering: GatheringHandle, agent: AgentHandle) -> Subjects {
        let view = self.view();
        let target = match (self.gathering(gathering).site, view.state.agents.contains(agent)) {
            (Site::At(target), _) => Some(target),
            (_, true) => view.spot_of(self.gathering(gathering), agent).map(Target::Point),
            (_, false) => view.locate(self.gathering(gathering).leader().into()).map(Target::Point),
        };
        Subjects { gathering, ..Subjects::new(agent, target.unwrap_or_default()) }
    }
}
