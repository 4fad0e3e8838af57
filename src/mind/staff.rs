//! Whether an agent goes and waits for those whom its action needs.

use super::bid::Drive;
use super::context::DecisionContext;
use super::hours::Hours;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::logic::{Formula, Kind, Subject};
use crate::scenario::{Appointment, Offer, OfferId};
use crate::state::*;

/// The factor on a bid for a place that has no staff yet, so that one which has is preferred.
pub(super) const UNSTAFFED: f32 = 0.5;
/// The share of `waits_up_to` that an agent expects to wait.
const EXPECTED_SHARE: f64 = 0.1;
/// Among so many agents or fewer, each knows what the others are at, such as that the staff are at lunch.
pub(super) const VILLAGE: usize = 100;
/// How far from its post staff go to somebody who waits.
pub(super) const CALLED_METRES: f32 = 30.0;

impl DecisionContext<'_> {
    /// Game seconds that the agent expects to wait for staff, with those that it has waited. None if
    /// it will not wait, or if more than staff is missing.
    pub(super) fn wait_for_staff(
        &self,
        offer: &Offer,
        (eval, excused): (&EvalContext<'_>, Excused),
        drive: &Drive,
        current: Option<&Activity>,
    ) -> Option<f32> {
        let (view, subjects) = (self.view, eval.subjects);
        let is_waiting = self.agent.life().queued.is_some();
        let may_begin = || {
            matches!(drive.motive, Motive::Gathering(_))
                || !self.is_staff(offer, subjects, drive.motive)
                    && !view.is_shunning(self.agent, Shunned::Waiting(subjects.target))
        };
        let will_wait = !offer.awaits.is_empty()
            && drive.rank > Rank::Idle
            && !matches!(drive.motive, Motive::Command(_) | Motive::Danger(_))
            && current.map_or_else(may_begin, |it| {
                it.phase == Phase::Travel || !it.is_at_target(offer) || is_waiting
            })
            && excused.lacks_only_staff(eval, offer)
            && view
                .unstaffed(offer, subjects)
                .all(|slot| self.may_be_staffed(slot, eval, current.is_some()));
        let expected = (EXPECTED_SHARE * view.tables.choice.waits_up_to) as f32;
        will_wait.then(|| expected + view.time_in_line(self.agent))
    }

    /// One who is kept to a place leaves it for a post near by, while somebody there needs it.
    pub(super) fn is_called_over(&self, offer: &Offer, target: Target, drive: &Drive) -> bool {
        let (view, slot) = (self.view, self.view.slot(offer).filter(|(_, slot)| slot.is_awaited));
        let (Some((slot, _)), Some(object)) = (slot, target.object()) else { return false };
        let post = drive.within.and_then(|place| view.anchor(self.agent, place));
        post.is_some_and(|post| self.is_within_call(post, offer, object))
            && view.clients((object, slot), self.handle).next().is_some()
    }

    /// One who has the same work at another kind of object is not called to what is somebody's own.
    pub(super) fn is_within_call(&self, post: Target, work: &Offer, object: ObjectHandle) -> bool {
        let view = self.view;
        let is_other_work = |id: &OfferId| {
            view.tables.offers[*id].action == work.action
                && !view.offers_of(object.into()).contains(id)
        };
        let metres = view.locate(post).map(|it| it.distance(view.state.objects[object].location));
        metres.is_some_and(|metres| metres <= CALLED_METRES)
            && !(view.offers_of(post).iter().any(is_other_work) && self.is_linked_to(object))
    }

    /// Of two who need each other, the one who is only doing his job leaves it to the other to come first.
    fn is_staff(&self, offer: &Offer, subjects: Subjects, motive: Motive) -> bool {
        let is_routine = |offer: &Offer| matches!(offer.score, Some(Formula::Constant(_)));
        let Some((own, _)) = self.view.slot(offer) else { return false };
        let is_wanted =
            |theirs: &Offer| theirs.awaits.contains(&(own as u8)) && !is_routine(theirs);
        let is_on_duty = match motive {
            Motive::Score => is_routine(offer),
            _ => matches!(motive, Motive::Role(_) | Motive::Schedule) && offer.reliefs.is_empty(),
        };
        let slots = self.view.unstaffed(offer, subjects).filter(|slot| slot.1 != own);
        is_on_duty && slots.flat_map(|slot| self.view.offers_in(slot)).any(|it| is_wanted(it.1))
    }

    /// Somebody is on the way to the slot, or its work has its hour and another agent might do it.
    fn may_be_staffed(
        &self,
        slot: (ObjectHandle, usize),
        eval: &EvalContext<'_>,
        has_set_out: bool,
    ) -> bool {
        let is_open = |work: &Offer| {
            let mut hours = work.all_guards().filter(|guard| guard.condition.reads_clock());
            hours.all(|guard| guard.condition.holds(eval))
        };
        // Work that a line calls for through a role is known by who wears that.
        let is_scheduled = |work: &Offer| {
            let tables = self.view.tables;
            let mut shifts = tables.actions[work.action].shifts.iter();
            shifts.any(|&(id, line)| tables.schedules[id][line].action == Some(work.action))
                && eval.are_open(Hours::Shifts(work.action))
                && (has_set_out || !self.are_all_at_a_meal(work))
        };
        let mut holders = self.view.state.objects[slot.0].seats[slot.1].holders();
        holders.any(|holder| holder != self.handle)
            || self.view.offers_in(slot).any(|(_, work)| {
                // One who only brings goods to the counter does not come for a customer.
                is_open(work)
                    && !work.only_delivers(Subject::Agent)
                    && (self.may_be_done(work, slot.0, has_set_out) || is_scheduled(work))
            })
    }

    /// Whether all whose line calls for this work are off for a meal. In a populous world it cannot tell.
    fn are_all_at_a_meal(&self, work: &Offer) -> bool {
        let (view, agents) = (self.view, &self.view.state.agents);
        let calls_for_it = |line: &Appointment| line.action == Some(work.action);
        let staff = agents.iter().filter(|(_, it)| view.lines(it).iter().any(calls_for_it));
        let staff = staff.inspect(|(handle, _)| view.watch_party((*handle).into()));
        let mut on_duty =
            staff.filter(|(_, it)| view.appointment(it).is_some_and(calls_for_it)).peekable();
        agents.len() <= VILLAGE
            && on_duty.peek().is_some()
            && on_duty.all(|(_, it)| self.is_off_for_a_meal(it))
    }

    fn may_be_done(&self, work: &Offer, object: ObjectHandle, has_set_out: bool) -> bool {
        let WorldRef { tables, state, .. } = self.view;
        let mut able = tables.characters.entries().filter(|(_, kind)| {
            let has_motive = work.score.is_some()
                || work.reliefs.iter().any(|relief| kind.lane(relief.need).is_some());
            has_motive && !kind.mindless && kind.may_choose(work.action)
        });
        let mut roles = tables.roles.entries().filter(|(_, role)| {
            role.role_actions.iter().any(|node| node.action == Some(work.action))
        });
        able.any(|(id, _)| {
            self.view.watch(|| Topic::census(Kind::Agent(id)));
            state.census.of(Kind::Agent(id)) > u32::from(id == self.agent.character)
        }) || roles.any(|(id, _)| {
            self.view.watch(|| Topic::wearers(id));
            let would_come = |other: &Agent| {
                let place = self.view.appointment(other).and_then(|line| line.place);
                let post = place.and_then(|place| self.view.anchor(other, place));
                post.is_none_or(|post| {
                    post.object().is_none() || self.is_within_call(post, work, object)
                })
            };
            // Nobody sets out for a stall that is shut for lunch.
            let is_about = |other: AgentHandle| {
                self.view.watch_party(other.into());
                has_set_out || !self.is_off_for_a_meal(&state.agents[other])
            };
            state.wearers.if_few(id).is_none_or(|few| {
                let mut others = few.iter().filter(|it| **it != self.handle);
                others.any(|it| would_come(&state.agents[*it]) && is_about(*it))
            })
        }) || tables.story.plans.iter().any(|plan| plan.action == Some(work.action))
    }
}
