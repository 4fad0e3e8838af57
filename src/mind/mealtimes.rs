//! Meals beside a timetable: none just before one that is held anyway, and one before a shift.

use smallvec::SmallVec;

use super::auction::Auction;
use super::bid::{Bid, DecisionTrace, Drive};
use super::context::DecisionContext;
use super::want::Wants;
use crate::ids::ActionId;
use crate::scenario::{Appointment, GatheringKind, Offer, Relief};
use crate::state::{Motive, Rank, Target};
use crate::time::GameTime;

/// Game seconds for which a daily need is put off, unless it is in its danger zone.
const LONGEST_WAIT: f64 = 2.5 * 3600.0;
/// A worker eats early within so many game seconds before a shift.
const BEFORE_WORK: f64 = 75.0 * 60.0;
/// Game seconds. Shorter work does not count as a shift.
const SHORTEST_SHIFT: f64 = 2.0 * 3600.0;
/// The share of a meal's threshold from which it is eaten early.
const PECKISH: f32 = 0.35;
/// Bedtime is near when tiredness rises so many times as fast as on average.
const DROWSY: f32 = 2.0;

impl<W: DecisionTrace> Auction<'_, W> {
    pub(super) fn hear_meal_before_work(&mut self) {
        let context = self.context;
        if context.agent.life().next.is_some()
            && context.current().is_none_or(|it| it.rank == Rank::Idle)
        {
            context
                .meals_before_work(self.wants, 0.0)
                .into_iter()
                .for_each(|bid| self.enter_or_provide(bid));
        }
    }
}

impl DecisionContext<'_> {
    /// Breakfast is eaten before work, though hunger would come only ten minutes into it.
    /// The agent would otherwise be busy for `busy` game seconds.
    pub(super) fn meals_before_work(&self, wants: &Wants, busy: f64) -> SmallVec<[Bid; 1]> {
        let (view, life, mut bids) = (self.view, self.agent.life(), SmallVec::new());
        let is_shift = |line: &Appointment| line.length >= SHORTEST_SHIFT && view.is_work(line);
        let is_near = life.next.filter(|_| life.booking.is_none()).is_some_and(|next| {
            view.lines(self.agent).get(next.line as usize).is_some_and(is_shift)
                && !view.is_before(next.from - BEFORE_WORK - busy.min(BEFORE_WORK))
        });
        for (lane, _) in self.character.lanes().filter(|_| is_near) {
            for &id in &self.repertoire.remedies[lane.0 as usize] {
                let offer = &view.tables.offers[id];
                let threshold = offer.reliefs[0].threshold;
                if self.view.tables.is_meal(offer)
                    && wants.level(lane) >= PECKISH * threshold
                    && !self.has_scheduled_meal_before_shift(offer)
                {
                    let drive = Drive::new(Rank::Normal, Motive::Need, threshold);
                    bids.extend(self.search(wants, id, &drive).ok());
                }
            }
        }
        bids
    }

    fn has_scheduled_meal_before_shift(&self, offer: &Offer) -> bool {
        let (view, Some(shift)) = (self.view, self.agent.life().next) else { return false };
        view.lines(self.agent).iter().any(|line| {
            // A line of a quarter of an hour or more is on at one of these times.
            let mut times = (1..=10).map(|it| shift.from - f64::from(it) * LONGEST_WAIT / 10.0);
            line.action.is_some_and(|action| self.serves(action, offer))
                && times.any(|time| view.is_on(line, time))
        })
    }

    /// Whether one of the offer's needs is about to be met anyway.
    pub(super) fn is_about_to_be_served(&self, offer: &Offer) -> bool {
        let (view, tables) = (self.view, self.view.tables);
        let is_daily = offer.sole_need().is_some_and(|need| tables.needs[need].is_daily());
        self.is_cast_for(offer)
            || is_daily
                && !offer.is_long()
                && (view.lines(self.agent).iter().any(|line| self.line_will_serve(line, offer))
                    || tables.gatherings.iter().any(|it| self.gathering_will_serve(it, offer)))
    }

    /// Whether it is a coffee, late in a free evening: a small helping of a need that sleep will soon meet.
    pub(super) fn would_put_off_bedtime(&self, offer: &Offer) -> bool {
        let tables = self.view.tables;
        let is_drowsiness = |relief: &Relief| {
            self.character.lane(relief.need).is_some_and(|lane| {
                let mut remedies = self.repertoire.remedies[lane.0 as usize].iter();
                self.blocks[lane.block()].slope[lane.within()]
                    > DROWSY * tables.needs[relief.need].rise
                    && remedies.any(|id| tables.offers[*id].is_sleep())
            })
        };
        tables.is_small_helping(offer)
            && self.agent.life().booking.is_none()
            && offer.reliefs.iter().any(is_drowsiness)
    }

    fn serves(&self, action: ActionId, offer: &Offer) -> bool {
        let tables = self.view.tables;
        let mut met = tables.offers[tables.actions[action].own].reliefs.iter();
        met.any(|met| offer.reliefs.iter().any(|relief| relief.need == met.need))
    }

    fn is_soon(&self, time: Option<GameTime>) -> bool {
        time.is_some_and(|time| time - self.view.now() <= LONGEST_WAIT && self.view.is_before(time))
    }

    fn is_cast_for(&self, offer: &Offer) -> bool {
        let Some((gathering, member)) = self.view.membership(self.handle) else { return false };
        let terms = self.view.terms_of(gathering);
        let stages =
            terms.stages[usize::from(gathering.stage)..].iter().skip(member.is_done.into());
        let mut deeds = stages.filter_map(|stage| stage.deeds[usize::from(member.part)]);
        !terms.is_open && deeds.any(|deed| self.serves(deed.action, offer))
    }

    fn line_will_serve(&self, line: &Appointment, offer: &Offer) -> bool {
        let view = self.view;
        let joined = line.gathering.into_iter().flat_map(|it| view.tables.gatherings[it].deeds());
        let mut actions = line.action.into_iter().chain(joined.map(|deed| deed.action));
        line.guard.is_none()
            && actions.any(|action| self.serves(action, offer))
            && self.is_soon(view.next_at(line.from + line.jitter, line.days))
    }

    fn gathering_will_serve(&self, terms: &GatheringKind, offer: &Offer) -> bool {
        let (view, agent) = (self.view, self.agent);
        let Some(time) = terms.time.filter(|_| terms.guard.is_none()) else { return false };
        let is_served_as = |at: usize| {
            let (part, mut stages) = (&terms.parts[at], terms.stages.iter());
            part.guard.is_none()
                && view.is_one_of(agent, &part.who)
                && stages.any(|it| it.deeds[at].is_some_and(|deed| self.serves(deed.action, offer)))
        };
        (0..terms.parts.len()).any(is_served_as)
            && terms.same.is_none_or(|link| view.linked(agent, link) != Target::Nothing)
            && self.is_soon(view.next_at(time, terms.days))
    }
}
