//! Bids for an action that a role or a schedule asks for at a place.

use super::auction::Auction;
use super::bid::{Bid, DecisionTrace, Drive, Refusal};
use super::context::DecisionContext;
use super::want::Wants;
use crate::geometry::Location;
use crate::ids::ActionId;
use crate::logic::{ObjectName, Place};
use crate::scenario::OfferId;
use crate::state::{Activity, Phase, Reason, Target};

impl DecisionContext<'_> {
    /// The target for an action that needs no object: a point in `place` if the agent is elsewhere,
    /// or else `Nothing`, which means on the spot.
    pub(super) fn standing_target(&self, place: Option<Place>) -> Target {
        // A toilet may well lie within the vicinity of the place.
        let elsewhere =
            place.filter(|place| !self.view.is_in(self.agent, *place) || self.is_in_a_bathroom());
        let spot_at = |place| self.post_at(place).or_else(|| self.view.spot_at(self.handle, place));
        elsewhere.and_then(spot_at).map_or(Target::Nothing, Target::Point)
    }

    /// Where the agent's shift has it work at the place's object. A lifeguard who is early waits at the
    /// poolside, and not in the middle of the pool.
    fn post_at(&self, place: Place) -> Option<Location> {
        let view = self.view;
        let line = view.appointment(self.agent).filter(|line| line.place == Some(place))?;
        let object = view.anchor(self.agent, place).filter(|it| it.object().is_some())?;
        let mut offers = view.offers_of(object).iter().map(|id| &view.tables.offers[*id]);
        let work = offers.find(|offer| view.duties(line).any(|duty| duty == offer.action))?;
        view.watch_target(object);
        view.spot(work, object).filter(|spot| view.is_at(self.agent, place, *spot))
    }

    /// The bid at the object that is the drive's place. If that is only the nearest of its kind, as
    /// with `at = "pew"`, and it is taken, then another of the kind will do.
    fn weigh_at_place(
        &self,
        wants: &Wants,
        offer: OfferId,
        own: Target,
        drive: &Drive,
    ) -> Result<Bid, Refusal> {
        let bid = self.weigh_at(wants, offer, own, drive);
        let is_taken = match &bid {
            Ok(bid) => bid.wait.is_some(),
            Err((_, obstacle)) => obstacle.reason == Reason::Occupied,
        };
        if is_taken && matches!(drive.within, Some(Place::Object(ObjectName { kind: Some(_), .. })))
        {
            return self.search(wants, offer, &Drive { within: None, ..*drive }).or(bid);
        }
        bid
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    /// Whether a bid for the action with this urge could reach the bar at any target.
    pub(super) fn may_win(&self, action: ActionId, urge: f32) -> bool {
        let (context, tables) = (self.context, self.context.view.tables);
        let mut offers = tables.actions[action].offers.iter().chain([&tables.actions[action].own]);
        urge * context.presence * context.persistence >= self.bar()
            || !offers.all(|offer| context.has_ceiling(&tables.offers[*offer]))
    }

    /// Bids for the action at objects of the drive's place. Returns whether any of them will do.
    pub(super) fn hear_at_objects(&mut self, action: ActionId, drive: &Drive) -> bool {
        let (context, wants) = (self.context, self.wants);
        let (view, mut is_offered) = (context.view, false);
        // If the place is a link, such as the agent's own desk, the desk beside it will not do.
        let own =
            drive.within.and_then(|place| view.anchor(context.agent, place)).unwrap_or_default();
        let offers = &view.tables.actions[action].offers;
        let is_own = |offer: &OfferId| view.offers_of(own).contains(offer);
        let has_own = offers.iter().any(is_own);
        let is_settled = |activity: &Activity| {
            offers.contains(&activity.offer)
                && (activity.motive, activity.phase) == (drive.motive, Phase::Perform)
        };
        if self.is_current_possible && context.current().is_some_and(is_settled) {
            return true;
        }
        if let Some(bid) = (!has_own).then(|| context.favoured_bid(wants, action, drive)).flatten()
        {
            self.enter_or_provide(bid);
            return true;
        }
        for &offer in offers.iter().filter(|offer| !has_own || is_own(offer)) {
            let weighed = match has_own {
                true => context.weigh_at_place(wants, offer, own, drive),
                false => context.search(wants, offer, drive),
            };
            is_offered |= weighed.is_ok();
            match weighed {
                Ok(bid) => self.enter_or_provide(bid),
                Err((target, obstacle)) => self.trace.refusal(offer, target, obstacle),
            }
        }
        is_offered
    }

    pub(super) fn hear_standing(&mut self, action: ActionId, drive: &Drive) {
        let (context, wants) = (self.context, self.wants);
        let offer = context.view.tables.actions[action].own;
        let under_way = context
            .current()
            .filter(|activity| activity.offer == offer && self.is_current_possible);
        let is_in_place = |activity: &&Activity| {
            let has_strayed = activity.motive != drive.motive
                && activity.phase == Phase::Perform
                && !context.is_within(drive, None);
            context.is_within(drive, context.view.locate(activity.target)) && !has_strayed
        };
        let target = under_way.filter(is_in_place).map(|activity| activity.target);
        let target = target.unwrap_or_else(|| context.standing_target(drive.within));
        match context.weigh(wants, offer, target, drive) {
            Ok(bid) => self.enter_or_provide(bid),
            Err(obstacle) => self.trace.refusal(offer, target, obstacle),
        }
    }
}
