//! Outings: when a household goes out, and what each has seen there.

use super::bid::{Drive, Obstacle};
use super::context::DecisionContext;
use super::foresight::Prospect;
use super::venues::Escort;
use crate::handle::{AgentHandle, ObjectHandle};
use crate::random::{Dice, Purpose};
use crate::scenario::Offer;
use crate::state::{Rank, Reason, Shunned, Target};
use crate::time::{DAY, GameTime};

/// The hours at which the morning, the afternoon, the evening and the night begin.
const PARTS_OF_DAY: [f64; 4] = [9.0, 13.0, 17.0, 21.0];
/// The chance that a household would rather go out, in each of those but the night, and eat out too.
const GOES_OUT: f32 = 0.5;
const EATS_OUT: f32 = 0.25;
/// The most game seconds into that part of the day at which it sets out.
const LATEST_START: f64 = 2.5 * 3600.0;
/// The most game seconds that pass between a pastime's opening and a household's setting out for it.
const DAWDLES: f64 = 3600.0;
/// Game seconds for which a pastime has lost its novelty, and the factor on it meanwhile.
pub(crate) const STALE_FOR: f64 = 20.0 * 3600.0;
const STALE: f32 = 0.4;
/// Game seconds after a pastime for which one stays about, and after which the outing is over.
const LINGERS: f64 = 20.0 * 60.0;
const PAUSE: f64 = 45.0 * 60.0;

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
        self.plan_to_go_out(is_for_pastime).is_some() && self.escort() != Escort::Missing
    }

    /// Whether the household's hour has come, or a small child's parent is off, and it has not been out since.
    pub(super) fn is_time_to_go_out(&self) -> bool {
        let has_been = |since: GameTime| self.visits().next().is_some_and(|it| it.ended >= since);
        match self.escort() {
            Escort::Missing => false,
            Escort::GoingTo(_) => {
                let is_rested = |it: Visit<'_>| !self.view.is_before(it.ended + 2.0 * PAUSE);
                self.visits().next().is_none_or(is_rested)
            }
            Escort::NotNeeded => (self.plan_to_go_out(true))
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
        let household = self.view.home_of(self.agent).map_or(self.handle.into(), |(_, home)| home);
        Dice::new(self.view.state.seed, AgentHandle::default())
            .roll(purpose, [household.stable_bits(), occasion])
    }
}
