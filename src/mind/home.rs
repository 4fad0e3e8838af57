//! Where an agent would rather be in its free time: at `home` or now and then out, and not in the bathroom.

use super::bid::Drive;
use super::context::DecisionContext;
use crate::handle::ObjectHandle;
use crate::ids::ActionId;
use crate::logic::Place;
use crate::scenario::{Offer, Provider, Relief};
use crate::state::{Agent, Channel, Motive, Target, Topic, WorldRef};
use crate::time::DAY;

/// The factor on a meal or a pastime elsewhere when the agent would rather be at home, and the other way round.
pub(super) const SECOND_BEST: f32 = 0.3;
const OFF_PREMISES: f32 = 0.8;

impl WorldRef<'_> {
    /// The agent's home, as a place and as what its link leads to.
    pub(super) fn home_of(self, agent: &Agent) -> Option<(Place, Target)> {
        let link = self.tables.home?;
        Some((Place::Link(link), self.linked(agent, link))).filter(|it| it.1 != Target::Nothing)
    }

    pub fn is_at_home(self, agent: &Agent) -> bool {
        self.home_of(agent).is_some_and(|(place, _)| self.is_in(agent, place))
    }
}

impl DecisionContext<'_> {
    /// Its home, unless its schedule has a line for it now or soon.
    pub(super) fn home_when_free(&self) -> Option<(Place, Target)> {
        let (view, life, home) = (self.view, self.agent.life(), self.view.home_of(self.agent)?);
        let is_free = life.booking.is_none()
            && life.next.is_none_or(|next| view.is_before(next.from - Offer::LONG));
        is_free.then_some(home)
    }

    /// Whether the other agent is at its home, where this one neither lives nor is. On open ground a
    /// house has no inside, so its people can be spoken to.
    pub(super) fn would_intrude_on(&self, other: &Agent) -> bool {
        let view = self.view;
        !view.state.map.is_open(self.here.area)
            && view.home_of(other).is_some_and(|home @ (place, _)| {
                Some(home) != view.home_of(self.agent)
                    && view.is_in(other, place)
                    && !view.is_at(other, place, self.here)
            })
    }

    /// Where the agent goes to idle, if not where it is.
    pub(super) fn place_to_idle(&self, idle: ActionId) -> Option<Place> {
        let goes_home = Some(idle) == self.view.tables.wait && !self.lingers();
        let home = goes_home.then(|| self.home_when_free()).flatten();
        home.map(|(place, _)| place)
            .or_else(|| self.place_to_stand_by())
            .or_else(|| self.is_in_a_bathroom().then(|| self.lounge(idle))?)
    }

    /// One who is on a shift with nothing to do waits at work, and not at home or in the bathroom.
    fn place_to_stand_by(&self) -> Option<Place> {
        let view = self.view;
        let shift =
            view.appointment(self.agent).filter(|it| it.length < DAY && view.is_work(it))?;
        let is_astray = view.is_at_home(self.agent) || self.is_in_a_bathroom();
        (view.tables.has_humans && is_astray).then(|| view.workplace(shift))?
    }

    /// Whether it is at an object that is only for brief calls of a person's slow needs.
    pub(super) fn is_in_a_bathroom(&self) -> bool {
        let (tables, offers) = (self.view.tables, self.view.offers_of(self.agent.motion.at.into()));
        let is_slow = |relief: &Relief| tables.needs[relief.need].is_slow();
        let is_brief_call =
            |offer: &Offer| offer.is_brief() && offer.reliefs.first().is_some_and(is_slow);
        !offers.is_empty() && offers.iter().all(|id| is_brief_call(&tables.offers[*id]))
    }

    /// Its home, or an object that offers the idle action or a pastime, its own if it has one: whichever is nearest.
    fn lounge(&self, idle: ActionId) -> Option<Place> {
        let (view, tables) = (self.view, self.view.tables);
        let pastimes = &self.repertoire.leisure;
        let objects = tables.actions[idle].offers.iter().chain(pastimes).filter_map(|id| {
            let Provider::Object(kind, _) = tables.offers[*id].provider else { return None };
            view.watch(|| Topic::anywhere(Channel::Objects(kind)));
            let mut links = self.agent.extras().links.iter().map(|(link, _)| *link);
            let is_of_kind = |it: ObjectHandle| view.state.objects[it].kind == kind;
            let own =
                links.find(|link| view.linked(self.agent, *link).object().is_some_and(is_of_kind));
            let is_near = view.state.sites.of_kind(kind).has_any_in(self.here.area);
            is_near.then(|| own.map_or(Place::nearest(kind), Place::Link))
        });
        let away = |place: Place| {
            let spot = view.spot_at(self.handle, place).filter(|it| it.area == self.here.area)?;
            Some((self.here.distance(spot), place))
        };
        let places = tables.home.map(Place::Link).into_iter().chain(objects).filter_map(away);
        places.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }

    /// The factor on a brief call, such as to the toilet, that would take a worker off the premises.
    #[inline]
    pub(super) fn premises(&self, offer: &Offer, object: ObjectHandle) -> f32 {
        let view = self.view;
        let is_outside = || {
            // A lunch break has a line of its own, within the shift's.
            let booking = self.agent.life().booking?;
            let lines = view.lines(self.agent).iter().filter(|it| view.is_on(it, booking.from));
            let mut places =
                view.appointment(self.agent).into_iter().chain(lines).filter_map(|it| it.place);
            let premises = places.find(|it| matches!(it, Place::Zone(_) | Place::Area(_)))?;
            Some(!view.is_at(self.agent, premises, view.state.objects[object].location))
        };
        if view.tables.has_humans && offer.is_brief() && is_outside() == Some(true) {
            OFF_PREMISES
        } else {
            1.0
        }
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
        let Some((_, home)) = home.flatten() else {
            return if is_for_a_need { self.staff_room(offer, object) } else { 1.0 };
        };
        let is_pastime = view.tables.is_pastime(offer);
        let is_chosen = self
            .current()
            .is_some_and(|it| it.target == object.into() && it.motive == Motive::Need);
        let is_out = || !offer.is_long() && self.last_stop().is_some();
        let would_go_out = || !offer.is_long() && self.would_go_out(is_pastime);
        if home == object.into() {
            let has_better = || (is_out() || would_go_out()) && self.has_outings(offer);
            if !is_chosen && has_better() { SECOND_BEST } else { 1.0 }
        } else if (is_chosen || is_out() || would_go_out())
            && self.is_for_visitors(offer)
            && self.is_outing(object)
        {
            1.0
        } else {
            SECOND_BEST
        }
    }
}
