//! Where an agent would rather be in its free time: at `home` or now and then out, and not in the bathroom.

use super::bid::Drive;
use super::context::DecisionContext;
use crate::handle::ObjectHandle;
use crate::ids::{ActionId, ObjectKindId};
use crate::logic::Place;
use crate::random::{Dice, Purpose};
use crate::scenario::{Offer, Provider, Relief};
use crate::state::{Agent, Channel, Motive, Target, Topic};

/// The factor on a meal or a pastime elsewhere, when the agent could have it at home.
const AWAY_FROM_HOME: f32 = 0.3;
/// The factor on a pastime at home, when the agent would rather go out for it.
const STAYING_IN: f32 = 0.6;
/// The hours at which the morning, the afternoon, the evening and the night begin.
const PARTS_OF_DAY: [f64; 4] = [9.0, 13.0, 17.0, 21.0];
/// The chance that an agent would rather go out, in each of those but the night.
const GOES_OUT: f32 = 0.5;
/// What is this near to its place of work is no outing.
const BY_WORK_METRES: f32 = 20.0;

impl DecisionContext<'_> {
    /// Its home, unless its schedule has a line for it now or soon.
    fn home_when_free(&self) -> Option<(Place, Target)> {
        let (view, life, link) = (self.view, self.agent.life(), self.view.tables.home?);
        let home = Some(view.linked(self.agent, link)).filter(|it| *it != Target::Nothing)?;
        let is_free = life.booking.is_none()
            && life.next.is_none_or(|next| view.is_before(next.from - Offer::LONG));
        is_free.then_some((Place::Link(link), home))
    }

    /// Whether the other agent is at its home, where this one neither lives nor is. On open ground a
    /// house has no inside, so its people can be spoken to.
    pub(super) fn would_intrude_on(&self, other: &Agent) -> bool {
        let view = self.view;
        let Some(link) = view.tables.home.filter(|_| !view.state.map.is_open(self.here.area))
        else {
            return false;
        };
        let (home, place) = (view.linked(other, link), Place::Link(link));
        home != Target::Nothing
            && home != view.linked(self.agent, link)
            && view.is_in(other, place)
            && !view.is_at(other, place, self.here)
    }

    /// Where the agent goes to idle, if not where it is.
    pub(super) fn place_to_idle(&self, idle: ActionId) -> Option<Place> {
        let home = (Some(idle) == self.view.tables.wait).then(|| self.home_when_free()).flatten();
        home.map(|(place, _)| place)
            .or_else(|| self.is_in_a_bathroom().then(|| self.lounge(idle))?)
    }

    /// Whether it is at an object that is only for brief calls of a person's slow needs.
    pub(super) fn is_in_a_bathroom(&self) -> bool {
        let (tables, offers) = (self.view.tables, self.view.offers_of(self.agent.motion.at.into()));
        let is_slow = |relief: &Relief| tables.needs[relief.need].is_slow();
        let is_brief_call =
            |offer: &Offer| offer.is_brief() && offer.reliefs.first().is_some_and(is_slow);
        !offers.is_empty() && offers.iter().all(|id| is_brief_call(&tables.offers[*id]))
    }

    /// Its home, or an object that offers the idle action or a pastime: whichever is nearest.
    fn lounge(&self, idle: ActionId) -> Option<Place> {
        let (view, tables) = (self.view, self.view.tables);
        let needs = self.character.lanes().filter(|(_, need)| tables.needs[*need].is_secondary);
        let pastimes = needs.flat_map(|(lane, _)| &self.repertoire.remedies[lane.0 as usize]);
        let objects = tables.actions[idle].offers.iter().chain(pastimes).filter_map(|id| {
            let Provider::Object(kind, _) = tables.offers[*id].provider else { return None };
            view.watch(|| Topic::anywhere(Channel::Objects(kind)));
            view.state.sites.of_kind(kind).has_any_in(self.here.area).then(|| Place::nearest(kind))
        });
        let away = |place: Place| {
            let spot = view.spot_at(self.handle, place).filter(|it| it.area == self.here.area)?;
            Some((self.here.distance(spot), place))
        };
        let places = tables.home.map(Place::Link).into_iter().chain(objects).filter_map(away);
        places.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }

    /// The factor on a bid for this object, where the agent could do the same at home.
    #[inline]
    pub(super) fn homeliness(&self, offer: &Offer, object: ObjectHandle, drive: &Drive) -> f32 {
        let view = self.view;
        let is_at_home_too = |(_, home): &(Place, Target)| {
            view.offers_of(*home).iter().any(|id| view.tables.offers[*id].action == offer.action)
        };
        let is_for_a_need = drive.motive == Motive::Need
            || matches!(drive.motive, Motive::Errand(_)) && !offer.reliefs.is_empty();
        let home = (is_for_a_need && !offer.is_brief())
            .then(|| self.home_when_free().filter(is_at_home_too));
        let Some((_, home)) = home.flatten() else { return 1.0 };
        let is_pastime = self.is_secondary(offer);
        let is_chosen = self
            .current()
            .is_some_and(|it| it.target == object.into() && it.motive == Motive::Need);
        if home == object.into() {
            let stays_in =
                is_pastime && !is_chosen && self.has_outings(offer) && self.would_go_out(true);
            if stays_in { STAYING_IN } else { 1.0 }
        } else if self.is_outing(object) && (is_chosen || self.would_go_out(is_pastime)) {
            1.0
        } else {
            AWAY_FROM_HOME
        }
    }

    /// It is drawn afresh for each morning, afternoon and evening. Supper is always had at home.
    fn would_go_out(&self, is_for_pastime: bool) -> bool {
        let view = self.view;
        let part_of_day = view.steadily(|beat| {
            let time = view.time_at(beat);
            let hour = view.time_of_day_at(time) / 3600.0;
            (view.day_at(time), PARTS_OF_DAY.iter().filter(|begins| hour >= **begins).count())
        });
        let about = [part_of_day.0.into(), part_of_day.1 as u64];
        (1..PARTS_OF_DAY.len() - usize::from(!is_for_pastime)).contains(&part_of_day.1)
            && Dice::new(view.state.seed, self.handle).roll(Purpose::Outing, about) < GOES_OUT
    }

    /// Whether the action is on offer at something that is nobody's home.
    fn has_outings(&self, offer: &Offer) -> bool {
        let (view, tables) = (self.view, self.view.tables);
        tables.actions[offer.action].offers.iter().any(|id| {
            let Provider::Object(kind, _) = tables.offers[*id].provider else { return false };
            view.watch(|| Topic::anywhere(Channel::Objects(kind)));
            let listing = view.state.sites.of_kind(kind);
            self.is_public_kind(kind)
                && (listing.are_many() || listing.all().any(|(object, _)| self.is_outing(object)))
        })
    }

    fn is_public_kind(&self, kind: ObjectKindId) -> bool {
        let view = self.view;
        let home = view.tables.home.and_then(|link| view.linked(self.agent, link).object());
        !view.tables.offers_sleep(kind) && home.is_none_or(|it| view.state.objects[it].kind != kind)
    }

    /// Nobody goes back to the office for its television.
    fn is_outing(&self, handle: ObjectHandle) -> bool {
        let (view, object) = (self.view, &self.view.state.objects[handle]);
        let shifts = view.lines(self.agent).iter().filter(|line| view.is_work(line));
        let is_by = |place: Place| {
            let spot = view.spot_at(self.handle, place);
            view.is_at(self.agent, place, object.location)
                || spot.is_some_and(|spot| spot.distance(object.location) < BY_WORK_METRES)
        };
        self.is_public_kind(object.kind)
            && object.owner.is_none()
            && !shifts.filter_map(|line| view.workplace(line)).any(is_by)
    }
}
