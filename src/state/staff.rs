//! Who is at a slot, who waits there, and who depends on whom.
//!
//! An offer *awaits* a slot if its `when` needs somebody there, as in `doctor is present`.

use super::{Activity, Agent, EvalContext, Motive, Phase, Subjects, Target, Topic, WorldRef};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::SlotId;
use crate::logic::{Subject, Term};
use crate::scenario::{Offer, OfferId, Provider, Until};

/// Those whose actions need an agent where it is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Dependants {
    /// Somebody has yet to begin, for want of staff.
    pub are_waiting: bool,
    /// Somebody is in the middle of an action with an end, and has nobody else to depend on.
    pub are_served: bool,
    /// One of those must not be cut short by the end of the agent's own action.
    pub outlast_it: bool,
}

impl Agent {
    /// Whether it has a seat, and cannot begin until others come.
    pub fn waits_for_staff(&self) -> bool {
        self.life().queued.is_some() && self.activity.as_ref().is_some_and(|it| it.seat.is_some())
    }
}

impl<'a> WorldRef<'a> {
    /// The agent's action, if it has got to this target and has not begun to leave.
    fn activity_at(self, handle: AgentHandle, target: Target) -> Option<&'a Activity> {
        self.state.agents.get(handle)?.activity.as_ref().filter(|it| {
            it.target == target
                && matches!(it.phase, Phase::Enter | Phase::Perform)
                && it.is_at_target(&self.tables.offers[it.offer])
        })
    }

    /// The others who have got to their seats in a slot. One who is only finishing is no longer there
    /// for a newcomer.
    pub fn present_in(
        self,
        (object, slot): (ObjectHandle, usize),
        asker: AgentHandle,
    ) -> impl Iterator<Item = AgentHandle> {
        self.watch(|| Topic::staff(object, slot));
        let has_begun = move || {
            self.activity_at(asker, object.into()).is_some()
                && self.state.agents[asker].life().queued.is_none()
        };
        self.state.objects[object].seats[slot].holders().filter(move |other| {
            let activity = self.activity_at(*other, object.into()).filter(|_| *other != asker);
            activity.is_some_and(|it| it.motive != Motive::Finishing || has_begun())
        })
    }

    /// The slots that the offer awaits at this object, and in which nobody is.
    pub fn unstaffed(
        self,
        offer: &'a Offer,
        Subjects { agent, target, .. }: Subjects,
    ) -> impl Iterator<Item = (ObjectHandle, usize)> {
        let object = target.object().filter(|object| self.state.objects.contains(*object));
        let slots = offer.awaits.iter().filter_map(move |slot| Some((object?, usize::from(*slot))));
        slots.filter(move |slot| self.present_in(*slot, agent).next().is_none())
    }

    pub fn offers_in(
        self,
        (object, slot): (ObjectHandle, usize),
    ) -> impl Iterator<Item = (OfferId, &'a Offer)> {
        let kind = self.state.objects[object].kind;
        let offers =
            self.tables.objects[kind].offers.iter().map(|id| (*id, &self.tables.offers[*id]));
        offers.filter(move |(_, offer)| offer.provider == Provider::Object(kind, slot as u8))
    }

    /// The others at the object whose actions await this slot, each with its own slot and offer.
    pub fn clients(
        self,
        (object, awaited): (ObjectHandle, usize),
        staff: AgentHandle,
    ) -> impl Iterator<Item = (AgentHandle, usize, &'a Offer)> {
        self.state.objects[object].seats.iter().enumerate().flat_map(move |(slot, seats)| {
            self.watch(|| Topic::staff(object, slot));
            seats.holders().filter(move |other| *other != staff).filter_map(move |other| {
                let theirs = &self.tables.offers[self.activity_at(other, object.into())?.offer];
                theirs.awaits.contains(&(awaited as u8)).then_some((other, slot, theirs))
            })
        })
    }

    pub fn dependants(self, handle: AgentHandle) -> Dependants {
        let mut found = Dependants::default();
        let activity = self.state.agents[handle].activity.as_ref().filter(|it| it.seat.is_some());
        let Some(&Activity { offer, target: Target::Object(object), .. }) = activity else {
            return found;
        };
        let own = &self.tables.offers[offer];
        let Some((own_slot, _)) = self.slot(own).filter(|(_, slot)| slot.is_awaited) else {
            return found;
        };
        for (other, slot, theirs) in self.clients((object, own_slot), handle) {
            if self.state.agents[other].life().queued.is_some() {
                found.are_waiting = true;
            } else if theirs.until != Until::Interrupted
                && !self.only_attends(other, theirs)
                && self.present_in((object, own_slot), other).all(|staff| staff == handle)
            {
                found.are_served = true;
                // Two who each stayed on for the other would never stop.
                found.outlast_it |= !own.awaits.contains(&(slot as u8))
                    || theirs.has_a_result() && !own.has_a_result();
            }
        }
        found
    }

    /// Whether the agent is there because it is due to be, as a pupil is, and loses nothing by a pause.
    fn only_attends(self, handle: AgentHandle, offer: &Offer) -> bool {
        let motive = self.state.agents[handle].activity.as_ref().map(|it| it.motive);
        matches!(motive, Some(Motive::Schedule | Motive::Role(_))) && !offer.has_a_result()
    }

    /// The others who do this action with an agent as its target, or are on their way to.
    pub fn attendants(
        self,
        offer: &'a Offer,
        Subjects { agent, target, .. }: Subjects,
    ) -> impl Iterator<Item = AgentHandle> {
        self.watch(|| Topic::attendants(target));
        self.state.aiming.get(Term::of(target)).filter(move |other| {
            let activity = self.state.agents[*other].activity.as_ref().filter(|_| *other != agent);
            activity.is_some_and(|it| self.tables.offers[it.offer].action == offer.action)
        })
    }
}

impl EvalContext<'_> {
    pub(super) fn slot_named(&self, name: SlotId) -> Option<(ObjectHandle, usize)> {
        let handle = self.subjects.target.object()?;
        let kind = &self.view.tables.objects[self.view.state.objects.get(handle)?.kind];
        Some((handle, kind.slots.iter().position(|slot| slot.name == Some(name))?))
    }

    /// How many others are at a slot of the target, or at any slot of an object, or at an agent.
    pub(super) fn count_users(&self, of: Subject) -> usize {
        let (view, asker) = (self.view, self.subjects.agent);
        let in_slots = self.slots_of(of).map(|slot| view.present_in(slot, asker).count());
        let target =
            Some(of).filter(|of| !matches!(of, Subject::Holder(_))).map(|of| self.target(of));
        let at_agent = target.filter(|it| matches!(it, Target::Agent(_))).map_or(0, |target| {
            view.watch(|| Topic::attendants(target));
            let aiming = view.state.aiming.get(Term::of(target));
            aiming.filter(|it| *it != asker && view.activity_at(*it, target).is_some()).count()
        });
        at_agent + in_slots.sum::<usize>()
    }

    /// How many others wait there, in the queue or for staff.
    pub(super) fn count_waiting(&self, of: Subject) -> usize {
        let state = self.view.state;
        let waiting_at = |(object, slot): (ObjectHandle, usize)| {
            self.view.watch(|| Topic::staff(object, slot));
            let seats = &state.objects[object].seats[slot];
            let seated = seats.holders().filter(|it| state.agents[*it].waits_for_staff());
            seated
                .chain(seats.queue.iter().copied())
                .filter(|it| *it != self.subjects.agent)
                .count()
        };
        self.slots_of(of).map(waiting_at).sum()
    }

    fn slots_of(&self, of: Subject) -> impl Iterator<Item = (ObjectHandle, usize)> {
        let slots = match of {
            Subject::Holder(name) => self.slot_named(name).map(|(it, slot)| (it, slot..slot + 1)),
            _ => (self.target(of).object())
                .and_then(|it| Some((it, 0..self.view.state.objects.get(it)?.seats.len()))),
        };
        slots.into_iter().flat_map(|(object, slots)| slots.map(move |slot| (object, slot)))
    }

    /// An empty slot that the offer awaits, and in which the agent itself could be working. A keeper
    /// needs nobody to serve him.
    pub(super) fn slot_kept_by_self(&self, offer: &Offer) -> Option<SlotId> {
        let (view, handle) = (self.view, self.subjects.agent);
        let agent = view.state.agents.get(handle).filter(|it| !view.character(it).mindless)?;
        let is_its_work = |work: &Offer| {
            let mut asked = agent
                .life()
                .worn
                .iter()
                .flat_map(|worn| &view.tables.roles[worn.role].role_actions);
            work.score.is_some() && view.character(agent).may_choose(work.action)
                || asked.any(|node| node.action == Some(work.action))
                || view.appointment(agent).is_some_and(|line| line.action == Some(work.action))
        };
        let may_keep = |slot @ (object, _): (ObjectHandle, usize)| {
            let owner = view.owner(&view.state.objects[object]);
            view.offers_in(slot).any(|(_, work)| {
                is_its_work(work)
                    && (work.public || owner.is_none_or(|owner| view.permits(owner, handle)))
                    && super::Excused::NONE.lacks_only_staff(self, work)
            })
        };
        let own = view.slot(offer)?.0;
        let (object, slot) =
            view.unstaffed(offer, self.subjects).find(|slot| slot.1 != own && may_keep(*slot))?;
        view.tables.objects[view.state.objects[object].kind].slots[slot].name
    }
}
