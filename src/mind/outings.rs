//! Outings: when a household goes out, where to, and what each has seen there.

use super::bid::{Drive, Obstacle};
use super::context::DecisionContext;
use super::foresight::Prospect;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{LinkId, ObjectKindId};
use crate::logic::Place;
use crate::random::{Dice, Purpose};
use crate::scenario::{Offer, Provider};
use crate::state::{Agent, Channel, Rank, Reason, Shunned, Target, Topic};
use crate::time::{DAY, GameTime};

/// The hours at which the morning, the afternoon, the evening and the night begin.
const PARTS_OF_DAY: [f64; 4] = [9.0, 13.0, 17.0, 21.0];
/// The hours between which nobody sets out for a pastime that has no hours of its own.
const NIGHT: [f64; 2] = [22.0, 6.0];
/// The chance that a household would rather go out, in each of those but the night, and eat out too.
const GOES_OUT: f32 = 0.5;
const EATS_OUT: f32 = 0.25;
/// The most game seconds into that part of the day at which it sets out.
const LATEST_START: f64 = 2.5 * 3600.0;
/// The most game seconds that pass between a pastime's opening and a household's setting out for it.
const DAWDLES: f64 = 3600.0;
/// What is this near to its home or its place of work is no outing.
const CLOSE_BY_METRES: f32 = 20.0;
/// How far it may be from one attraction to the next.
pub(super) const NEXT_DOOR_METRES: f32 = 40.0;
/// Game seconds for which a pastime has lost its novelty, and the factor on it meanwhile.
pub(crate) const STALE_FOR: f64 = 20.0 * 3600.0;
const STALE: f32 = 0.4;
/// Game seconds after a pastime for which one stays about, and after which the outing is over.
const LINGERS: f64 = 20.0 * 60.0;
const PAUSE: f64 = 45.0 * 60.0;
/// The age in years from which a child goes out alone.
const OLD_ENOUGH: f64 = 10.0;

/// A pastime that the agent has finished.
#[derive(Clone, Copy)]
pub(super) struct Visit<'a> {
    pub offer: &'a Offer,
    pub object: ObjectHandle,
    ended: GameTime,
}

impl Visit<'_> {
    pub fn is_for(&self, offer: &Offer) -> bool {
        (self.offer.action, self.offer.provider) == (offer.action, offer.provider)
    }
}

impl DecisionContext<'_> {
    /// The latest first.
    fn visits(&self) -> impl Iterator<Item = Visit<'_>> + Clone {
        let view = self.view;
        self.agent.extras().shunned.iter().rev().filter_map(move |shun| {
            let Shunned::Visited(action, target) = shun.what else { return None };
            let mut offers = view.offers_of(target).iter().map(|id| &view.tables.offers[*id]);
            let offer = offers.find(|it| it.action == action && view.tables.is_leisure(it))?;
            Some(Visit { offer, object: target.object()?, ended: shun.until - STALE_FOR })
        })
    }

    /// The pastimes of the latest outing.
    pub(super) fn outing(&self) -> impl Iterator<Item = Visit<'_>> + Clone {
        self.visits().scan(None, |next_began: &mut Option<GameTime>, visit| {
            let began = next_began.replace(visit.ended - f64::from(visit.offer.lasts));
            began.is_none_or(|began| began - visit.ended <= PAUSE).then_some(visit)
        })
    }

    /// Its latest pastime, if it is still on that outing.
    pub(super) fn last_stop(&self) -> Option<Visit<'_>> {
        let is_on = |it: &Visit<'_>| {
            self.view.is_before(it.ended + PAUSE) && !self.view.is_at_home(self.agent)
        };
        self.visits().next().filter(is_on)
    }

    /// Whether it stays about for a while, and does not make for home as soon as the ride stops.
    pub(super) fn lingers(&self) -> bool {
        self.last_stop().is_some_and(|it| {
            self.view.tables.is_amusement(it.offer) && self.view.is_before(it.ended + LINGERS)
        })
    }

    /// The factor on a pastime at this object.
    #[inline]
    pub(super) fn novelty(&self, offer: &Offer, object: ObjectHandle) -> f32 {
        if self.is_stale(offer, object.into()) { STALE } else { 1.0 }
    }

    /// One exhibit is not like the next, but one television is.
    pub(super) fn is_stale(&self, offer: &Offer, target: Target) -> bool {
        self.visits().any(|it| {
            it.is_for(offer)
                && (!offer.is_a_look() || target == it.object.into())
                && self.view.is_before(it.ended + STALE_FOR)
        })
    }

    /// When this part of the day began and when to set out in it, if the household would rather go out.
    /// Supper is always had at home.
    pub(super) fn plan_to_go_out(&self, is_for_pastime: bool) -> Option<[GameTime; 2]> {
        let view = self.view;
        self.home_when_free()?;
        let (day, parts) = view.steadily(|beat| {
            let time = view.time_at(beat);
            let hour = view.time_of_day_at(time) / 3600.0;
            (view.day_at(time), PARTS_OF_DAY.iter().filter(|begins| hour >= **begins).count())
        });
        let occasion = u64::from(day) * PARTS_OF_DAY.len() as u64 + parts as u64;
        let roll = self.roll_for_household(Purpose::Outing, occasion);
        let is_open = (1..PARTS_OF_DAY.len() - usize::from(!is_for_pastime)).contains(&parts);
        (is_open && roll < if is_for_pastime { GOES_OUT } else { EATS_OUT }).then(|| {
            let midnight = f64::from(day - 1) * DAY - view.tables.clock.start;
            let began = midnight + PARTS_OF_DAY[parts - 1] * 3600.0;
            [began, began + f64::from(roll / GOES_OUT) * LATEST_START]
        })
    }

    pub(super) fn would_go_out(&self, is_for_pastime: bool) -> bool {
        self.plan_to_go_out(is_for_pastime).is_some() && self.parents_venue() != Some(None)
    }

    /// Whether the household's hour has come, or a small child's parent is off, and it has not been out since.
    pub(super) fn is_time_to_go_out(&self) -> bool {
        let has_been = |since: GameTime| self.visits().next().is_some_and(|it| it.ended >= since);
        match self.parents_venue() {
            Some(venue) => {
                let is_rested = |it: Visit<'_>| !self.view.is_before(it.ended + 2.0 * PAUSE);
                venue.is_some() && self.visits().next().is_none_or(is_rested)
            }
            None => (self.plan_to_go_out(true))
                .is_some_and(|[began, start]| !has_been(began) && !self.view.is_before(start)),
        }
    }

    /// Each household lets a while pass after a pastime opens, or the whole town would set out on the stroke of nine.
    pub(super) fn check_rush(&self, prospect: Prospect<'_>, drive: &Drive) -> Result<(), Obstacle> {
        let (view, offer) = (self.view, prospect.offer);
        if !offer.has_hours
            || drive.rank != Rank::Normal
            || !drive.motive.remedy(view.tables, offer).is_some_and(|it| view.tables.is_leisure(it))
        {
            return Ok(());
        }
        let eval = view.eval(prospect.subjects);
        let is_too_soon = |hours| {
            eval.opened_within(hours, DAWDLES).is_some_and(|opened| {
                let closes = eval.closing_time(hours).unwrap_or(f64::INFINITY);
                let share = self.roll_for_household(Purpose::Dawdling, view.day_at(opened).into());
                view.is_before(opened + f64::from(share) * DAWDLES.min((closes - opened) / 4.0))
            })
        };
        let mut hours = offer.all_guards().flat_map(|it| view.tables.hours_behind(offer, it));
        if hours.any(is_too_soon) {
            return Err(Obstacle::from(Reason::WrongHour).general_if(true));
        }
        Ok(())
    }

    /// The same for all who share a home.
    fn roll_for_household(&self, purpose: Purpose, occasion: u64) -> f32 {
        let home = self.view.tables.home.map(|link| self.view.linked(self.agent, link));
        let household = home.filter(|it| *it != Target::Nothing).unwrap_or(self.handle.into());
        Dice::new(self.view.state.seed, AgentHandle::default())
            .roll(purpose, [household.stable_bits(), occasion])
    }

    /// Refuses an outing that no person would think of: to play in a neighbour's house, to a pastime in the
    /// night, or a small child's on its own.
    pub(super) fn check_outing(&self, offer: &Offer, object: ObjectHandle) -> Result<(), Reason> {
        let (view, tables) = (self.view, self.view.tables);
        let home = tables.home.map_or(Target::Nothing, |link| view.linked(self.agent, link));
        let is_leisure = tables.is_leisure(offer);
        let is_meal_out = || {
            let mut at_home = view.offers_of(home).iter().map(|id| &tables.offers[*id]);
            self.view.tables.is_meal(offer) && at_home.any(|it| self.view.tables.is_meal(it))
        };
        if home == Target::Nothing || home == object.into() || !(is_leisure || is_meal_out()) {
            return Ok(());
        }
        let is_a_dwelling =
            || tables.offers_sleep(view.state.objects[object].kind) && self.is_linked_to(object);
        let is_night = || {
            let hour = |beat| view.time_of_day_at(view.time_at(beat)) / 3600.0;
            // The date is there so that a forecast cannot pass over a whole night or day.
            let phase = |beat| (view.day_at(view.time_at(beat)), NIGHT.map(|it| hour(beat) < it));
            view.steadily(phase).1 != [true, false]
        };
        let location = |it: ObjectHandle| view.state.objects[it].location;
        let is_elsewhere = |venue: Option<ObjectHandle>| {
            venue.is_none_or(|it| location(it).distance(location(object)) > NEXT_DOOR_METRES)
        };
        if Some(offer.action) == tables.family.play && is_a_dwelling() {
            Err(Reason::NotPermitted)
        } else if is_leisure
            && !offer.has_hours
            && offer.awaits.is_empty()
            && is_night()
            && self.is_venue(object)
        {
            Err(Reason::WrongHour)
        } else if self.parents_venue().is_some_and(is_elsewhere)
            && self.is_venue(object)
            && (!is_leisure || self.last_stop().is_none())
        {
            Err(Reason::NoCompany)
        } else {
            Ok(())
        }
    }

    /// Where a parent who is near by is going out to, if anywhere. None for all but a small child in its free time.
    fn parents_venue(&self) -> Option<Option<ObjectHandle>> {
        let (view, family) = (self.view, self.view.tables.family);
        let kin = |agent: &Agent, link: Option<LinkId>| match view.linked(agent, link?) {
            Target::Agent(other) => Some(other),
            _ => None,
        };
        let parent = kin(self.agent, family.parent)?;
        let age = view.number_at(Some(self.agent), family.age?, view.now())?;
        self.home_when_free().filter(|_| age < OLD_ENOUGH)?;
        let venue = |handle: AgentHandle| {
            view.watch_party(handle.into());
            let doing = view.state.agents[handle].activity.as_ref()?;
            let offer = &view.tables.offers[doing.offer];
            doing.target.object().filter(|object| {
                doing
                    .motive
                    .remedy(view.tables, offer)
                    .is_some_and(|it| view.tables.is_leisure(it) || view.tables.is_meal(it))
                    && self.is_venue(*object)
                    && view.distance(self.handle, handle.into()) < CLOSE_BY_METRES
            })
        };
        Some(venue(parent).or_else(|| venue(kin(&view.state.agents[parent], family.partner)?)))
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
        let home = view.tables.home.and_then(|link| view.linked(self.agent, link).object());
        !view.tables.offers_sleep(kind) && home.is_none_or(|it| view.state.objects[it].kind != kind)
    }

    /// Whether the agent would go out to it for what it could also do at home.
    pub(super) fn is_outing(&self, handle: ObjectHandle) -> bool {
        self.view.state.objects[handle].owner.is_none() && !self.is_by_work(handle)
    }

    /// Whether going to it is going out.
    pub(super) fn is_venue(&self, handle: ObjectHandle) -> bool {
        self.is_public_kind(self.view.state.objects[handle].kind)
            && !self.view.tables.home.is_some_and(|link| self.is_by(Place::Link(link), handle))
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
