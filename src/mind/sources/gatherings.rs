//! The bid to play a part in a gathering: to do what its stage asks, or else to stand by.

use std::f32::consts::TAU;

use crate::geometry::Location;
use crate::logic::Place;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{Bid, DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::want::Wants;
use crate::scenario::{Deed, Offer, OfferId, Urgency};
use crate::state::{Activity, Gathering, Member, Motive, Rank, Reason, Site, Target};

/// The share of the bid that a basic need takes away at the edge of danger.
const YIELDS: f32 = 0.5;
/// Standing by is worth less than the stage's action, so that the action takes over.
const STANDING_BY: f32 = 0.75;
/// Members stand in a ring that leaves each this much room, within these radii. All in metres.
const ROOM_EACH: f32 = 1.1;
const RING: [f32; 2] = [0.7, 4.0];
/// The least radius of a ring round an object.
const ROUND_OBJECT: f32 = 1.5;
/// Metres from the site within which a member waits at the object that it is to use.
const NEAR_SITE: f32 = 30.0;

pub(super) struct Gatherings;

impl Source for Gatherings {
    const HEARD: Heard = Heard::WhenFree;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Gathering(_))
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        context.agent.life().gathering.is_some()
    }

    #[cold]
    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, view) = (auction.context, auction.context.view);
        let Some((gathering, member)) = view.membership(context.handle) else { return };
        if gathering.site == Site::NONE || !view.is_expected(context.handle) {
            return;
        }
        let doing =
            context.current().filter(|it| Self::owns(it.motive) && auction.is_current_possible);
        let doing = doing.map(|it| view.tables.offers[it.offer].action);
        let has_deed = view.deed_of(gathering, member).is_some_and(|deed| {
            doing == Some(deed.action) || auction.hear_deed(gathering, member, deed)
        });
        if let Some(wait) = view.tables.wait.filter(|_| !has_deed && doing.is_none()) {
            let offer = view.tables.actions[wait].own;
            let place = context.place_of_next_deed(auction.wants, gathering, member);
            let place = place.unwrap_or_else(|| context.standing_place(gathering, member));
            auction.hear_part(gathering, offer, place);
        }
    }

    fn sustain(
        context: &DecisionContext<'_>,
        wants: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        let (view, offer) = (context.view, &context.view.tables.offers[activity.offer]);
        let (gathering, member) = view.membership(context.handle).ok_or(Reason::MovedOn)?;
        let is_asked = Some(offer.action) == view.tables.wait
            || view.deed_of(gathering, member).is_some_and(|deed| deed.action == offer.action);
        is_asked.then(|| context.part_drive(wants, gathering, offer)).ok_or(Reason::MovedOn)
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    /// The action is done at the site if that offers it, else at an object near by, else standing there.
    /// Returns whether it can be done.
    fn hear_deed(&mut self, gathering: &Gathering, member: &Member, deed: Deed) -> bool {
        let (context, view) = (self.context, self.context.view);
        let (action, site) = (&view.tables.actions[deed.action], gathering.site.target());
        let other =
            deed.at.and_then(|part| gathering.in_part(part).find(|it| it.agent != member.agent));
        let is_offered_there = site.object().is_some()
            && action.offers.iter().any(|it| view.offers_of(site).contains(it));
        if let Some(target) = other.map(|it| it.agent.into()).or(is_offered_there.then_some(site)) {
            let offers = view.offers_for(deed.action, target);
            return offers.fold(false, |any, offer| self.hear_part(gathering, offer, target) | any);
        }
        let of_objects = action
            .offers
            .iter()
            .copied()
            .filter(|id| view.slot(&view.tables.offers[*id]).is_some());
        let mut search_within = |within| {
            let weighed = of_objects.clone().map(|offer| {
                let drive = context.part_drive(self.wants, gathering, &view.tables.offers[offer]);
                (offer, context.search(self.wants, offer, &Drive { within, ..drive }))
            });
            let weighed = smallvec::SmallVec::<[_; 2]>::from_iter(weighed);
            self.enter_any(weighed)
        };
        match search_within(view.meeting_place(gathering)) {
            Ok(()) => true,
            _ if action.anywhere || of_objects.clone().next().is_none() => {
                self.hear_part(gathering, action.own, context.standing_place(gathering, member))
            }
            Err(Reason::Elsewhere) => search_within(None).is_ok(),
            Err(_) => false,
        }
    }

    fn hear_part(&mut self, gathering: &Gathering, offer: OfferId, target: Target) -> bool {
        let (context, wants) = (self.context, self.wants);
        let drive = context.part_drive(wants, gathering, &context.view.tables.offers[offer]);
        let weighed = context.weigh(wants, offer, target, &drive).map_err(|why| (target, why));
        self.enter_any([(offer, weighed)]).is_ok()
    }
}

impl DecisionContext<'_> {
    fn part_drive(&self, wants: &Wants, gathering: &Gathering, offer: &Offer) -> Drive {
        let terms = self.view.terms_of(gathering);
        let (rank, has_precedence) = match terms.urgency {
            Urgency::Idle => (Rank::Idle, true),
            Urgency::Normal => (Rank::Normal, false),
            Urgency::Order => (Rank::Order, false),
            Urgency::Critical => (Rank::Critical, true),
        };
        let share = if Some(offer.action) == self.view.tables.wait { STANDING_BY } else { 1.0 };
        let urge = terms.priority * share * (1.0 - YIELDS * wants.pressure(self));
        let drive = Drive::new(rank, Motive::Gathering(gathering.kind), urge);
        self.backed_by_needs(wants, Drive { has_precedence, ..drive }, offer)
    }

    /// Where the member stands by, if it is to act at some object near the site. An audience waits in
    /// the stalls, and not on the stage.
    fn place_of_next_deed(
        &self,
        wants: &Wants,
        gathering: &Gathering,
        member: &Member,
    ) -> Option<Target> {
        let (view, site) = (self.view, gathering.site.target());
        let terms = view.terms_of(gathering);
        let stages = (gathering.stage..).zip(&terms.stages[usize::from(gathering.stage)..]);
        let mut here =
            stages.take_while(|(at, _)| *at == gathering.stage || terms.venue_of(*at).is_none());
        let deed = here.find_map(|(_, stage)| stage.deeds[usize::from(member.part)])?;
        let (action, centre) = (&view.tables.actions[deed.action], view.locate(site)?);
        let is_at_site = action.offers.iter().any(|it| view.offers_of(site).contains(it));
        if deed.at.is_some() || action.anywhere || is_at_site {
            return None;
        }
        let bids = action.offers.iter().filter_map(|&id| {
            self.search(wants, id, &self.part_drive(wants, gathering, &view.tables.offers[id])).ok()
        });
        let object = bids.max_by(Bid::against)?.subjects.target.object()?;
        let spot = view.locate(object.into()).filter(|it| it.distance(centre) <= NEAR_SITE)?;
        Some(self.standing_target(Some(Place::Point(spot))))
    }

    /// Its own place in the ring round the site, or beside the agent who is the site.
    fn standing_place(&self, gathering: &Gathering, member: &Member) -> Target {
        let (view, site) = (self.view, gathering.site.target());
        let zone =
            if let Site::Zone(id) = gathering.site { Some(&view.tables.zones[id]) } else { None };
        let anywhere_there = || self.standing_target(view.meeting_place(gathering));
        let centre = match site {
            Target::Nothing => {
                let Some(zone) = zone else { return anywhere_there() };
                Some(Location::new(zone.area, (zone.corners[0] + zone.corners[1]) * 0.5))
            }
            Target::Agent(other) if other == self.handle => return Target::Nothing,
            Target::Agent(_) => return site,
            _ => view.locate(site),
        };
        let Some(centre) = centre else { return site };
        let count = gathering.members.len() as f32;
        let least = if site.object().is_some() { ROUND_OBJECT } else { RING[0] };
        let radius = (count * ROOM_EACH / TAU).clamp(least, RING[1]);
        let ahead = gathering.members.iter().take_while(|it| it.agent != member.agent).count();
        let is_in_ring = member.has_come
            && view.steadily(|end| {
                view.sweep(self.agent, end).distance_to(centre).high <= radius + 0.5
            });
        let point = centre.position + view.state.map.bearing(ahead as f32 / count) * radius;
        let place = view.state.map.nearest_ground(Location::new(centre.area, point));
        match view.is_walled_off(centre, place) {
            _ if is_in_ring => Target::Nothing,
            is_walled_off if zone.is_some_and(|it| is_walled_off || !it.contains(place)) => {
                anywhere_there()
            }
            true => Target::Point(centre),
            false => Target::Point(place),
        }
    }
}
