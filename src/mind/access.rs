//! The checks that can keep an agent from an offer: permission, seats, stocks and goods.

use std::cmp::Ordering;

use super::bid::{Obstacle, RefusedPart};
use super::context::DecisionContext;
use crate::geometry::Location;
use crate::handle::ObjectHandle;
use crate::ids::{ActionId, StockId};
use crate::logic::Subject;
use crate::scenario::{Draw, Offer, Slot, Transfer};
use crate::state::*;
use crate::time::GameTime;

/// Metres within which an agent is at a spot.
pub(crate) const AT_HAND: f32 = 0.05;

/// An agent that has arrived counts as still there within this many metres, since a hosted body may
/// stop short of the exact spot.
pub(crate) const STILL_AT: f32 = 2.0;

/// How near to its target a walk ends. Nobody stands inside another agent, or in a fire's centre.
pub(crate) fn stopping_distance(target: Target) -> f32 {
    if target.moves_by_itself() { 1.0 } else { AT_HAND }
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
        let Some(extras) = &self.agent.extras else { return Ok(()) };
        if extras.forbidden.contains(&action) {
            Err(Reason::Forbidden)
        } else if lookup(&extras.cooldowns, action).is_some_and(|until| self.view.is_before(until))
        {
            Err(Reason::Cooldown)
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
        let (shunned, mut shuns) =
            (Shunned::of(action, target), self.agent.extras().shunned.iter());
        if shuns.any(|shun| shun.what == shunned && self.view.is_before(shun.until)) {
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

/// Compares what is [`available`] of a party's stock with `amount`.
#[inline]
pub(super) fn compare_stock(
    view: WorldRef<'_>,
    subjects: &Subjects,
    party: Option<Party>,
    id: StockId,
    amount: f64,
) -> Ordering {
    party.inspect(|party| view.watch_stock(*party, id, amount));
    view.steadily(|beat| {
        let available = available(view, subjects, party, id, view.time_at(beat));
        available.partial_cmp(&amount).unwrap_or(Ordering::Less)
    })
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
    if agent.activity.as_ref().is_some_and(holds_as_target)
        || slot.0 == 0 && lookup(&agent.extras().participants, at).is_some()
    {
        return true;
    }
    view.watch(|| Topic::seats(at));
    view.spoken_for(&view.state.objects[at].seats[slot.0]) < slot.1.count
}

/// How much of a party's stock the agent could have, counting what it has claimed itself.
#[inline]
pub(super) fn available(
    view: WorldRef<'_>,
    subjects: &Subjects,
    party: Option<Party>,
    id: StockId,
    time: GameTime,
) -> f64 {
    let agent = &view.state.agents[subjects.agent];
    let Some(stock) = party.and_then(|party| view.state.stocks(party)?.get(id)) else { return 0.0 };
    let mut amount = stock.free(time);
    if let Some(activity) = agent
        .activity
        .as_ref()
        .filter(|activity| Subjects::new(subjects.agent, activity.target).source() == party)
    {
        let portions = activity.portions.iter().filter(|portion| portion.stock == id);
        amount += portions.map(|portion| portion.left(time)).sum::<f64>();
    }
    amount + total(agent.extras().deal.iter().copied(), id, |handover| handover.from == party)
}

/// The offer's transfers, each with its actual giver and taker; `None` where one is missing.
pub(crate) fn handovers<'a>(
    eval: &'a EvalContext<'_>,
    offer: &'a Offer,
) -> impl Iterator<Item = Option<Handover>> + Clone + 'a {
    // An object with no owner stands in for the owner, and so keeps its own takings.
    let party = |subject: Option<Subject>| match subject {
        None => Some(None),
        Some(Subject::Owner) => {
            eval.party(Subject::Owner).or(eval.party(Subject::Target)).map(Some)
        }
        Some(subject) => eval.party(subject).map(Some),
    };
    offer.transfers.iter().map(move |&Transfer { stock, amount, from, to }| {
        Some(Handover { stock, amount, from: party(from)?, to: party(to)? })
    })
}

/// Checks that each party accepted by `concerns` has the goods to give and the room to take.
/// `CannotAfford`, the agent's own lack, is returned only if nothing else is wrong.
pub(super) fn check_goods(
    eval: &EvalContext<'_>,
    offer: &Offer,
    concerns: impl Fn(Party) -> bool,
) -> Result<(), Obstacle> {
    let view = eval.view;
    let agent = &view.state.agents[eval.subjects.agent];
    let deal = handovers(eval, offer).flatten();
    let mut verdict = Ok(());
    for Handover { stock, from, to, .. } in deal.clone() {
        let owed = total(deal.clone(), stock, |other| other.from == from);
        if from.is_some_and(&concerns)
            && compare_stock(view, &eval.subjects, from, stock, owed).is_lt()
        {
            if from != Some(eval.subjects.agent.into()) {
                return Err(Obstacle::stock(Reason::OutOfStock, stock));
            }
            verdict = verdict.and(Err(Obstacle::stock(Reason::CannotAfford, stock)));
        }
        let store = to.filter(|to| concerns(*to)).and_then(|to| view.state.stocks(to)?.get(stock));
        let kept = total(agent.extras().deal.iter().copied(), stock, |held| held.to == to);
        let coming = total(deal.clone(), stock, |other| other.to == to);
        let is_full = |store: &Stock| {
            to.filter(|_| store.has_top()).inspect(|to| view.watch(|| Topic::stocks(*to)));
            view.steadily(|beat| store.room(view.time_at(beat)) + kept < coming)
        };
        if store.is_some_and(is_full) {
            return Err(Obstacle::stock(Reason::NoRoom, stock));
        }
    }
    verdict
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
        if !object.is_some_and(|object| seat_is_free(view, subjects, handle, first_slot(object))) {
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
