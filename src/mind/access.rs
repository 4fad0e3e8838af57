//! The checks that can keep an agent from an offer: permission, seats and stocks.

use super::bid::{Obstacle, RefusedPart};
use super::context::DecisionContext;
use super::goods::{check_goods, compare_stock, handovers};
use crate::geometry::Location;
use crate::handle::{JobHandle, ObjectHandle};
use crate::ids::ActionId;
use crate::scenario::{Draw, Offer, Slot};
use crate::state::*;

/// How far a person keeps from the edge of a danger that they flee, unless a need is in its danger zone.
const WIDE_BERTH_METRES: f32 = 8.0;

/// Metres within which an agent is at a spot.
pub(crate) const AT_HAND: f32 = 0.05;

/// An agent that has arrived counts as still there within this many metres, since a hosted body may
/// stop short of the exact spot.
pub(crate) const STILL_AT: f32 = 2.0;

/// How near to its target a walk ends. Nobody stands inside another agent, or in a fire's centre.
pub(crate) fn stopping_distance(target: Target) -> f32 {
    if target.moves_by_itself() { 1.0 } else { AT_HAND }
}

impl WorldRef<'_> {
    #[inline]
    pub fn is_shunning(self, agent: &Agent, what: Shunned) -> bool {
        agent.extras().shunned.iter().any(|shun| shun.what == what && self.is_before(shun.until))
    }
}

impl DecisionContext<'_> {
    /// Whether the object can lure the agent: only the checks that need no route, participant or
    /// payment.
    ///
    /// `is_open` skips most checks. It says that the object is open to all, and that the agent has
    /// no cooldowns, shuns or other restrictions.
    #[inline(always)]
    pub(super) fn could_use(
        &self,
        offer: &Offer,
        handle: ObjectHandle,
        object: &Object,
        is_open: bool,
    ) -> bool {
        let in_use = self.agent.activity.as_ref().is_some_and(
            |activity| matches!(activity.target, Target::Object(used) if used == handle),
        );
        let is_usable = (in_use || self.has_room_and_stock(offer, handle, object))
            && (is_open && offer.guards.is_empty() && offer.entry_guards.is_empty()
                || self.would_use(offer, handle, object));
        if !is_usable {
            self.view.watch_party(handle.into());
        }
        is_usable
    }

    fn would_use(&self, offer: &Offer, handle: ObjectHandle, object: &Object) -> bool {
        let subjects = Subjects::new(self.handle, handle.into());
        self.object_barrier(handle, object, offer.public, false).is_ok()
            && self.check_allowed(offer.action).is_ok()
            && self.check_shunned(offer.action, subjects.target, Some(object.location)).is_ok()
            && (!offer.participants.is_empty()
                || offer.all_guards().all(|guard| guard.condition.holds(&self.view.eval(subjects))))
    }

    /// Whether [`object_barrier`](Self::object_barrier) would let every agent use the object.
    #[inline(always)]
    pub(super) fn is_open_to_all(&self, object: &Object) -> bool {
        object.enabled
            && object.owner.is_none()
            && object.carrier.is_none()
            && !self.view.tables.objects[object.kind].hidden
    }

    /// A forecast watches only a "no": if a "yes" ends early the lure fades, which makes no bid
    /// win.
    #[inline]
    fn has_room_and_stock(&self, offer: &Offer, handle: ObjectHandle, object: &Object) -> bool {
        let view = self.view;
        let is_in_stock = |draw: &Draw| {
            let stock = object.stocks.get(draw.stock);
            let is_enough_at = |beat| {
                stock.map_or(0.0, |stock| stock.free(view.time_at(beat))) > least_stock(view, draw)
            };
            is_enough_at(view.state.clock.beat) || {
                view.watch(|| Topic::stocks(handle.into()));
                view.steadily(is_enough_at)
            }
        };
        let has_room = (view.slot(offer))
            .is_none_or(|(index, slot)| view.spoken_for(&object.seats[index]) < slot.count);
        if !has_room {
            view.watch(|| Topic::seats(handle));
        }
        has_room && offer.draws.iter().all(is_in_stock)
    }

    /// Refuses an action that is forbidden or cooling down. Forced commands skip this check.
    #[inline]
    pub(super) fn check_allowed(&self, action: ActionId) -> Result<(), Reason> {
        let extras = self.agent.extras();
        if extras.forbidden.contains(&action) {
            Err(Reason::Forbidden)
        } else if lookup(&extras.cooldowns, action).is_some_and(|until| self.view.is_before(until))
        {
            Err(Reason::Cooldown)
        } else if self.repertoire.has_work
            && self.view.work_priority(self.agent, action).is_some_and(|priority| priority <= 0.0)
        {
            Err(Reason::NotItsWork)
        } else {
            Ok(())
        }
    }

    /// Refuses a target or action that the agent shuns, and a spot inside a known danger.
    #[inline]
    pub(super) fn check_shunned(
        &self,
        action: ActionId,
        target: Target,
        spot: Option<Location>,
    ) -> Result<(), Reason> {
        if self.view.is_shunning(self.agent, Shunned::of(action, target)) {
            return Err(Reason::Shunned);
        }
        self.check_danger(spot)
    }

    #[inline]
    pub(super) fn check_danger(&self, spot: Option<Location>) -> Result<(), Reason> {
        let mut hazards = self.view.known_hazards(self.agent);
        if let Some(spot) = spot.filter(|_| !self.agent.extras().known_dangers.is_empty()) {
            self.view.watch_near(Channel::Dangers, spot, 0.0);
        }
        match spot {
            Some(spot) if hazards.any(|hazard| hazard.contains(spot)) => Err(Reason::NearDanger),
            _ => Ok(()),
        }
    }

    /// Nobody sits down to lunch across the room from a fire that they have run from.
    pub(super) fn is_too_close_for_comfort(&self, spot: Location) -> bool {
        let (view, known) = (self.view, &self.agent.extras().known_dangers);
        if !view.tables.has_humans || known.is_empty() {
            return false;
        }
        view.watch_near(Channel::Dangers, spot, WIDE_BERTH_METRES);
        known.iter().filter_map(|it| view.state.dangers.get(it.danger)).any(|danger| {
            self.character.responses[danger.kind] == Some(view.tables.flee)
                && danger.hazard.gap(spot) < WIDE_BERTH_METRES
                && !view.is_walled_off(spot, danger.hazard.centre)
        })
    }

    #[inline]
    pub(super) fn object_barrier(
        &self,
        handle: ObjectHandle,
        object: &Object,
        public: bool,
        told_of_it: bool,
    ) -> Result<(), Reason> {
        let view = self.view;
        if !object.enabled {
            Err(Reason::Disabled)
        } else if view.tables.objects[object.kind].hidden
            && !told_of_it
            && self.agent.extras().known_objects.binary_search(&handle).is_err()
        {
            Err(Reason::Unknown)
        } else if object.owner.is_some()
            && !public
            && view.owner(object).is_some_and(|owner| !view.permits(owner, self.handle))
        {
            Err(Reason::NotPermitted)
        } else if object.carrier.is_some_and(|carrier| carrier != self.handle) {
            Err(Reason::Occupied)
        } else {
            Ok(())
        }
    }
}

/// What a stock must exceed for the action to start.
#[inline]
fn least_stock(view: WorldRef<'_>, draw: &Draw) -> f64 {
    f64::from(draw.per_second * view.tables.choice.least_stock)
}

/// A seat that the agent already holds counts as free, since the agent releases its old seat before
/// it claims a new one.
#[inline]
pub(crate) fn seat_is_free(
    view: WorldRef<'_>,
    subjects: &Subjects,
    at: ObjectHandle,
    slot: (usize, &Slot),
) -> bool {
    let agent = &view.state.agents[subjects.agent];
    let holds_as_target = |activity: &Activity| {
        let held = view.slot(&view.tables.offers[activity.offer]).map(|(index, _)| index);
        activity.seat.is_some() && activity.target == at.into() && held == Some(slot.0)
    };
    // One who takes a job over takes its holder's seat too.
    let is_relief =
        || view.state.jobs.get(subjects.job).is_some_and(|job| !job.is_open_to(subjects.agent));
    if agent.activity.as_ref().is_some_and(holds_as_target)
        || subjects.job != JobHandle::default() && subjects.target == at.into() && is_relief()
        || slot.0 == 0 && lookup(&agent.extras().participants, at).flatten().is_some()
    {
        return true;
    }
    view.watch(|| Topic::seats(at));
    view.spoken_for(&view.state.objects[at].seats[slot.0]) < slot.1.count
}

/// Checks that the offer's stock, participants and goods can be claimed. The slot is not checked.
///
/// Called when a bid is weighed, and again before its action starts, since other agents may have
/// made claims in between.
#[inline]
pub(crate) fn obstacle_to_claim(
    view: WorldRef<'_>,
    offer: &Offer,
    subjects: &Subjects,
    is_prepaid: bool,
) -> Result<(), Obstacle> {
    if subjects.target != Target::Nothing && view.locate(subjects.target).is_none() {
        return Err(Reason::TargetGone.into());
    }
    for draw in &offer.draws {
        let least = least_stock(view, draw);
        if compare_stock(view, subjects, subjects.source(), draw.stock, least).is_le() {
            return Err(Obstacle::stock(Reason::OutOfStock, draw.stock));
        }
    }
    for (part, &handle) in (0..).zip(&subjects.participants[..offer.participants.len()]) {
        let first_slot = |object: &Object| (0, &view.tables.objects[object.kind].slots[0]);
        let object = view.state.objects.get(handle);
        let has_room = |object| {
            view.is_shared(&offer.participants[part as usize], handle)
                || seat_is_free(view, subjects, handle, first_slot(object))
        };
        if !object.is_some_and(has_room) {
            return Err(Obstacle::new(Reason::NoParticipant, RefusedPart::Participant(part)));
        }
    }
    if !offer.has_goods_due(is_prepaid) {
        return Ok(());
    }
    let eval = view.eval(*subjects);
    if handovers(&eval, offer).any(|handover| handover.is_none()) {
        return Err(Reason::NoParticipant.into());
    }
    check_goods(&eval, offer, |_| true)
}
