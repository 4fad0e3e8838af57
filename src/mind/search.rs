//! Finds the best target for an offer. Among many it looks outward, and stops when it can.

use super::access::STILL_AT;
use super::bid::{Bid, Drive, Obstacle, target_id};
use super::choose::Outlook;
use super::want::Wants;
use crate::geometry::Location;
use crate::handle::ObjectHandle;
use crate::ids::{AreaId, LinkId, ObjectKindId};
use crate::limits;
use crate::logic::{Condition, Place, Subject, Test};
use crate::scenario::{OfferId, Provider};
use crate::state::*;

/// The obstacle at the nearest target, when none would do.
pub(super) type Refusal = (Target, Obstacle);

/// What came of looking at one object.
pub(super) enum Look {
    Weighed,
    PassedOver,
    /// None that is farther off can do better.
    Enough,
}

/// The best bid so far, and the nearest refusal. Neither depends on the order of the targets.
struct Tender<'a> {
    outlook: &'a Outlook<'a>,
    wants: &'a Wants,
    offer: OfferId,
    drive: &'a Drive,
    best: Option<Bid>,
    /// The drive's floor, or the most activation of any bid that the agent can afford.
    to_beat: f32,
    refusal: ((f32, u64), Refusal),
}

impl Outlook<'_> {
    /// The best bid for an offer, over those that make it.
    pub(super) fn search(
        &self,
        wants: &Wants,
        offer: OfferId,
        drive: &Drive,
    ) -> Result<Bid, Refusal> {
        let (view, sites) = (self.view, &self.view.state.sites);
        let refusal = ((f32::INFINITY, u64::MAX), (Target::Nothing, Reason::NoSource.into()));
        let mut tender = Tender {
            outlook: self,
            wants,
            offer,
            drive,
            best: None,
            to_beat: drive.floor,
            refusal,
        };
        match view.tables.offers[offer].provider {
            Provider::Nobody => tender.weigh_all([Target::Nothing]),
            Provider::Object(kind, _) if sites.are_many(kind) => tender.look_outward(kind),
            Provider::Object(kind, _) => tender.weigh_all(sites.of_kind(kind).iter().copied()),
            Provider::Character(character) => {
                let all = sites.of_character(character);
                if all.len() > limits::ALL_WEIGHED && view.tables.has_company {
                    let near = view.neighbours(self.handle, limits::LURE_METRES);
                    tender.weigh_all(near.filter(|it| it.1.character == character).map(|it| it.0));
                } else {
                    tender.weigh_all(all.iter().copied().filter(|it| *it != self.handle));
                }
            }
        }
        tender.best.ok_or(tender.refusal.1)
    }

    /// Like [`search`](Self::search), where the target is given. `Nothing` leaves it open.
    pub(super) fn weigh_at(
        &self,
        wants: &Wants,
        id: OfferId,
        target: Target,
        drive: &Drive,
    ) -> Result<Bid, Refusal> {
        if target == Target::Nothing {
            return self.search(wants, id, drive);
        }
        self.weigh(wants, id, target, drive).map_err(|obstacle| (target, obstacle))
    }

    /// Looks at all of a few. Of many, it looks at the nearest in each area, each with its metres
    /// from `from` if that is in the same area, and otherwise with zero.
    pub(super) fn look_among(
        &self,
        kind: ObjectKindId,
        from: Location,
        mut look: impl FnMut(f32, ObjectHandle) -> Look,
    ) {
        let sites = &self.view.state.sites;
        if !sites.are_many(kind) {
            return sites.of_kind(kind).iter().for_each(|object| _ = look(0.0, *object));
        }
        for area in sites.areas_with(kind) {
            let is_here = area == from.area;
            let origin = if is_here { from } else { self.entrance(area) };
            let mut weighed = 0;
            for (metres, object) in sites.nearest(kind, origin).take(limits::PASSED_OVER) {
                match look(if is_here { metres } else { 0.0 }, object) {
                    Look::Weighed if weighed + 1 < limits::CANDIDATES => weighed += 1,
                    Look::PassedOver => {}
                    _ => break,
                }
            }
        }
    }

    /// The end of a portal into another area, by preference one from where the agent is.
    fn entrance(&self, area: AreaId) -> Location {
        let ways = self.view.state.map.portals().iter();
        let ways = ways.flat_map(|(_, it)| [it.ends, [it.ends[1], it.ends[0]]]);
        let way = ways
            .filter(|ends| ends[1].area == area)
            .min_by(|a, b| self.here.distance(a[0]).total_cmp(&self.here.distance(b[0])));
        way.map_or(Location::new(area, self.here.position), |ends| ends[1])
    }
}

impl Tender<'_> {
    #[inline]
    fn weigh_all(&mut self, targets: impl IntoIterator<Item = impl Into<Target>>) {
        targets.into_iter().for_each(|target| _ = self.weigh(target.into()));
    }

    #[inline]
    fn weigh(&mut self, target: Target) -> Look {
        let Outlook { view, handle, here, .. } = *self.outlook;
        let spot = || view.spot(&view.tables.offers[self.offer], target);
        if self.is_too_far(|| spot().map_or(0.0, |spot| here.distance(spot))) {
            return Look::Weighed;
        }
        let obstacle = match self.outlook.weigh(self.wants, self.offer, target, self.drive) {
            Ok(bid) => {
                if bid.lacks.is_none() {
                    self.to_beat = self.to_beat.max(bid.activation);
                }
                bid.contend(&mut self.best);
                return Look::Weighed;
            }
            Err(obstacle) => obstacle,
        };
        let nearness = (view.distance(handle, target), target_id(target));
        if nearness < self.refusal.0 {
            self.refusal = (nearness, (target, obstacle));
        }
        match obstacle.reason {
            Reason::Occupied
            | Reason::OutOfStock
            | Reason::NotPermitted
            | Reason::Disabled
            | Reason::Unknown => Look::PassedOver,
            _ => Look::Weighed,
        }
    }

    /// Whether distance alone keeps a target from beating the best, or from reaching the floor.
    fn is_too_far(&self, metres: impl FnOnce() -> f32) -> bool {
        let Self { outlook, drive, to_beat, .. } = *self;
        let offer = &outlook.view.tables.offers[self.offer];
        let has_shortcuts = !outlook.view.state.map.portals().is_empty();
        if to_beat <= 0.0 || has_shortcuts || offer.appeal.is_some() || offer.score.is_some() {
            return false;
        }
        let beyond = metres() - STILL_AT;
        let place = outlook.place_after(beyond * outlook.seconds_per_metre, drive);
        beyond > 0.0 && drive.factors.worth() * place * outlook.persistence < to_beat
    }

    #[inline(never)]
    fn look_outward(&mut self, kind: ObjectKindId) {
        let outlook = self.outlook;
        let (view, offer) = (outlook.view, &outlook.view.tables.offers[self.offer]);
        let linked = |link: LinkId| {
            let is_fit = |it: &Object| it.kind == kind && it.carrier.is_none();
            Some(view.linked(outlook.agent, link)).filter(
                |target| matches!(target, Target::Object(it) if is_fit(&view.state.objects[*it])),
            )
        };
        if let Some(link) = offer.guards.iter().find_map(|it| required_link(&it.condition)) {
            return self.weigh_all(linked(link));
        }
        self.weigh_all(outlook.agent.extras().links.iter().filter_map(|it| linked(it.0)));

        let within = self.drive.within;
        let is_link = matches!(within, Some(Place::Link(_)));
        let elsewhere = within.filter(|_| is_link || !outlook.is_within(self.drive, None));
        let centre = elsewhere.and_then(|place| view.spot_at(outlook.handle, place));
        let offset = view.slot(offer).map_or(0.0, |(_, slot)| slot.offset.length());
        outlook.look_among(kind, centre.unwrap_or(outlook.here), |metres, object| {
            let is_past = match centre {
                Some(_) => is_link && metres - offset > view.tables.choice.vicinity,
                None => self.is_too_far(|| metres - offset),
            };
            if is_past { Look::Enough } else { self.weigh(object.into()) }
        });
    }
}

/// The link that a condition such as `target is home` allows alone.
fn required_link(condition: &Condition) -> Option<LinkId> {
    match condition {
        Condition::All(parts) => parts.iter().find_map(required_link),
        Condition::Test(
            Test::Same(Subject::Target, Subject::Link(link))
            | Test::Same(Subject::Link(link), Subject::Target),
        ) => Some(*link),
        _ => None,
    }
}
