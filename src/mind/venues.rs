//! Which objects a person would go out to, and with whom.

use super::context::DecisionContext;
use super::home::SECOND_BEST;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{LinkId, ObjectKindId};
use crate::logic::Place;
use crate::scenario::{Offer, OfferId, Provider};
use crate::state::{Agent, Channel, Reason, Target, Topic};

/// The hours between which nobody sets out for a pastime that has no hours of its own.
const NIGHT: [f64; 2] = [22.0, 6.0];
/// What is this near to its home or its place of work is no outing.
const CLOSE_BY_METRES: f32 = 20.0;
/// How far one who is off duty walks for the coffee at work.
const AT_HAND_METRES: f32 = 15.0;
/// How far it may be from one attraction to the next.
pub(super) const NEXT_DOOR_METRES: f32 = 40.0;
/// The age in years from which a child goes out alone.
const OLD_ENOUGH: f64 = 10.0;

/// Whether the agent has a parent to go out with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Escort {
    /// It is no small child, or its schedule says where it is to be.
    NotNeeded,
    Missing,
    GoingTo(ObjectHandle),
}

impl DecisionContext<'_> {
    /// Refuses an outing that no person would think of.
    pub(super) fn check_outing(&self, offer: &Offer, object: ObjectHandle) -> Result<(), Reason> {
        let (view, tables) = (self.view, self.view.tables);
        let Some((_, home)) = view.home_of(self.agent).filter(|it| it.1 != object.into()) else {
            return Ok(());
        };
        let is_leisure = tables.is_leisure(offer);
        let eats_at_home =
            || view.offers_of(home).iter().any(|it| tables.is_meal(&tables.offers[*it]));
        if tables.is_small_helping(offer) && !is_leisure && self.would_go_back_for(object) {
            Err(Reason::Elsewhere)
        } else if !(is_leisure || tables.is_meal(offer) && eats_at_home()) {
            Ok(())
        } else if self.is_play_in_anothers_home(offer, object) {
            Err(Reason::NotPermitted)
        } else if is_leisure && self.is_shut_for_the_night(offer, object) {
            Err(Reason::WrongHour)
        } else if self.would_go_alone(object) && (!is_leisure || self.last_stop().is_none()) {
            Err(Reason::NoCompany)
        } else {
            Ok(())
        }
    }

    /// Nobody walks back to the office for its coffee.
    fn would_go_back_for(&self, object: ObjectHandle) -> bool {
        let (view, there) = (self.view, self.view.state.objects[object].location);
        let metres = |end| view.sweep(self.agent, end).distance_to(there);
        self.home_when_free().is_some_and(|(home, _)| !self.is_by(home, object))
            && !self.is_venue(object)
            && {
                view.assume(|end| metres(end).is_on_one_side_of(AT_HAND_METRES));
                metres(view.state.clock.beat).low > AT_HAND_METRES
            }
    }

    /// The factor on a meal in a staff room, for one who is off duty and has a kitchen at home.
    pub(super) fn staff_room(&self, offer: &Offer, object: ObjectHandle) -> f32 {
        let (view, tables) = (self.view, self.view.tables);
        let is_staff_meal =
            tables.has_humans && tables.is_meal(offer) && tables.is_for_insiders(offer);
        let Some((home, _)) = is_staff_meal.then(|| self.home_when_free()).flatten() else {
            return 1.0;
        };
        let is_at_home = |id: &OfferId| {
            let Provider::Object(kind, _) = tables.offers[*id].provider else { return false };
            view.watch(|| Topic::anywhere(Channel::Objects(kind)));
            let listing = view.state.sites.of_kind(kind);
            kind != view.state.objects[object].kind
                && !listing.are_many()
                && listing.all().any(|(it, _)| self.is_by(home, it))
        };
        let has_kitchen = tables.actions[offer.action].offers.iter().any(is_at_home);
        if has_kitchen && !self.is_by(home, object) { SECOND_BEST } else { 1.0 }
    }

    fn is_play_in_anothers_home(&self, offer: &Offer, object: ObjectHandle) -> bool {
        let tables = self.view.tables;
        Some(offer.action) == tables.family.play
            && tables.offers_sleep(self.view.state.objects[object].kind)
            && self.is_linked_to(object)
    }

    fn is_shut_for_the_night(&self, offer: &Offer, object: ObjectHandle) -> bool {
        let view = self.view;
        let hour = |beat| view.time_of_day_at(view.time_at(beat)) / 3600.0;
        // The date is there so that a forecast cannot pass over a whole night or day.
        let phase = |beat| (view.day_at(view.time_at(beat)), NIGHT.map(|it| hour(beat) < it));
        !offer.has_hours
            && offer.awaits.is_empty()
            && view.steadily(phase).1 != [true, false]
            && (self.is_venue(object) || self.is_anothers(object))
    }

    /// Whether a small child would be at this venue with no parent.
    fn would_go_alone(&self, object: ObjectHandle) -> bool {
        let location = |it: ObjectHandle| self.view.state.objects[it].location;
        let is_alone = match self.escort() {
            Escort::NotNeeded => false,
            Escort::Missing => true,
            Escort::GoingTo(venue) => location(venue).distance(location(object)) > NEXT_DOOR_METRES,
        };
        is_alone && self.is_venue(object)
    }

    pub(super) fn escort(&self) -> Escort {
        let (view, family) = (self.view, self.view.tables.family);
        let kin = |agent: &Agent, link: Option<LinkId>| match view.linked(agent, link?) {
            Target::Agent(other) => Some(other),
            _ => None,
        };
        let needs_one = |_: &AgentHandle| {
            let age = family.age.and_then(|age| view.number_at(Some(self.agent), age, view.now()));
            age.is_some_and(|age| self.home_when_free().is_some() && age < OLD_ENOUGH)
        };
        let Some(parent) = kin(self.agent, family.parent).filter(needs_one) else {
            return Escort::NotNeeded;
        };
        self.venue_of(parent)
            .or_else(|| self.venue_of(kin(&view.state.agents[parent], family.partner)?))
            .map_or(Escort::Missing, Escort::GoingTo)
    }

    /// Where the other is going out to, if they are near by.
    fn venue_of(&self, other: AgentHandle) -> Option<ObjectHandle> {
        let (view, tables) = (self.view, self.view.tables);
        view.watch_party(other.into());
        let doing = view.state.agents[other].activity.as_ref()?;
        let wanted = doing.motive.remedy(tables, &tables.offers[doing.offer])?;
        doing.target.object().filter(|object| {
            (tables.is_leisure(wanted) || tables.is_meal(wanted))
                && self.is_venue(*object)
                && view.distance(self.handle, other.into()) < CLOSE_BY_METRES
        })
    }

    /// Whether the offer's need could be met at something that is nobody's home.
    pub(super) fn has_outings(&self, offer: &Offer) -> bool {
        let (view, tables) = (self.view, self.view.tables);
        let lane = offer.sole_need().and_then(|need| self.character.lane(need));
        let remedies = lane.map(|lane| &self.repertoire.remedies[lane.0 as usize]);
        remedies.unwrap_or(&tables.actions[offer.action].offers).iter().any(|id| {
            let Provider::Object(kind, _) = tables.offers[*id].provider else { return false };
            view.watch(|| Topic::anywhere(Channel::Objects(kind)));
            let listing = view.state.sites.of_kind(kind);
            self.is_for_visitors(&tables.offers[*id])
                && (listing.are_many() || listing.all().any(|(object, _)| self.is_outing(object)))
        })
    }

    /// Whether it is offered at something that is neither a home nor only a place of work.
    pub(super) fn is_for_visitors(&self, offer: &Offer) -> bool {
        matches!(offer.provider, Provider::Object(kind, _) if self.is_public_kind(kind))
            && !self.view.tables.is_for_insiders(offer)
    }

    fn is_public_kind(&self, kind: ObjectKindId) -> bool {
        let view = self.view;
        let home = view.home_of(self.agent).and_then(|(_, home)| home.object());
        !view.tables.offers_sleep(kind) && home.is_none_or(|it| view.state.objects[it].kind != kind)
    }

    /// Whether the agent would go out to it for what it could also do at home.
    pub(super) fn is_outing(&self, handle: ObjectHandle) -> bool {
        self.view.state.objects[handle].owner.is_none() && !self.is_by_work(handle)
    }

    /// Whether going to it is going out.
    pub(super) fn is_venue(&self, handle: ObjectHandle) -> bool {
        self.is_public_kind(self.view.state.objects[handle].kind)
            && !self.view.home_of(self.agent).is_some_and(|(place, _)| self.is_by(place, handle))
            && !self.is_by_work(handle)
    }

    /// Nobody goes back to the office for its television.
    fn is_by_work(&self, handle: ObjectHandle) -> bool {
        let view = self.view;
        let shifts = view.lines(self.agent).iter().filter(|line| view.is_work(line));
        shifts.filter_map(|line| view.workplace(line)).any(|place| self.is_by(place, handle))
    }

    fn is_by(&self, place: Place, handle: ObjectHandle) -> bool {
        let (view, there) = (self.view, self.view.state.objects[handle].location);
        view.is_at(self.agent, place, there)
            || (view.spot_at(self.handle, place))
                .is_some_and(|spot| spot.distance(there) < CLOSE_BY_METRES)
    }
}
