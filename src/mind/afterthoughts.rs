//! What an agent thinks of once a new action has won: another way to meet the same need, and
//! anything to see to first.
//!
//! Both follow from the winner alone, and only when that is a change. So they need no forecast, and
//! do not depend on which losing bids were weighed.

use smallvec::SmallVec;

use super::auction::Auction;
use super::bid::{Bid, DecisionTrace, Drive};
use super::context::DecisionContext;
use super::urges::SLIGHT;
use crate::ids::{NeedId, Position};
use crate::random::{Dice, Purpose};
use crate::scenario::{Offer, OfferId, Until};
use crate::state::{Lane, Motive, Rank, lookup};

/// Another action is drawn only if it bids at least this share of the winner.
const CLOSE: f32 = 0.6;
/// And only if its need has come this near to its threshold.
const NEARLY_DUE: f32 = 0.6;
/// While its schedule has a line for it, an agent walks no farther than this for a change.
const DETOUR_METRES: f32 = 10.0;
/// How many times as often an action is drawn for a like of one.
const LIKED: f32 = 3.0;
/// A basic need that is due goes before a pastime, if it bids at least this share of that.
const FIRST: f32 = 0.2;
/// Only an action of this many game seconds or more is prepared for.
const LONG: f32 = 3600.0;
/// What is done first may take this share of its time.
const BRIEF_SHARE: f64 = 1.0 / 8.0;
/// A need is seen to first if it would come this near to interrupting.
const CAUTION: f32 = 0.8;

impl<W: DecisionTrace> Auction<'_, W> {
    #[inline]
    pub(super) fn think_again(&mut self) {
        let is_new = |bid: &Bid| !bid.continues && bid.rank >= Rank::Normal && !bid.has_precedence;
        // One who has fetched a snack eats that, and one who has changed for a swim goes in.
        let (agent, offers) = (self.context.agent, &self.context.view.tables.offers);
        let is_free_choice =
            |bid: &Bid| is_new(bid) && agent.bonus(offers[bid.offer].action) <= 0.0;
        if let Some(winner) = self.best.filter(is_free_choice) {
            self.put_needs_before_play(&winner);
            self.put_sleep_before_coffee(&winner);
        }
        if let Some(winner) = self.best.filter(is_free_choice) {
            self.draw_alternative(&winner);
        }
        if let Some(winner) = self.best.filter(|bid| is_new(bid) && bid.rank == Rank::Normal) {
            self.prepare_for(&winner);
        }
    }

    /// Draws among the actions that meet the winner's need about as well, by their bids and the agent's likes.
    fn draw_alternative(&mut self, winner: &Bid) {
        let (context, wants, tables) = (self.context, self.wants, self.context.view.tables);
        let won = &tables.offers[winner.offer];
        let lane = won.sole_need().and_then(|need| context.character.lane(need));
        let Some(lane) = lane.filter(|_| winner.motive == Motive::Need) else { return };
        let is_slow = won.sole_need().is_some_and(|need| tables.needs[need].is_slow());
        let is_on_duty = context.agent.life().booking.is_some();
        let mut bids = SmallVec::<[Bid; 4]>::from_elem(*winner, 1);
        for &id in &context.repertoire.remedies[lane.0 as usize] {
            let offer = &tables.offers[id];
            if offer.action == won.action
                // A coffee is no stand-in for a night's sleep, nor the other way round.
                || is_slow && (won.is_long() && offer.is_brief() || won.is_brief() && offer.is_long())
                || wants.level(lane) < NEARLY_DUE * offer.reliefs[0].threshold
            {
                continue;
            }
            let drive =
                Drive { floor: CLOSE * winner.activation, ..context.need_drive(wants, offer) };
            // One that loses to the current action would be given up for it again at once.
            let is_close = |bid: &Bid| {
                bid.lacks.is_none()
                    && bid.activation >= drive.floor
                    && (!is_on_duty || bid.metres <= winner.metres + DETOUR_METRES)
                    && Some((bid.rank, bid.activation)) > self.defence
            };
            let Some(bid) = context.search(wants, id, &drive).ok().filter(is_close) else {
                continue;
            };
            match bids.iter_mut().find(|other| tables.offers[other.offer].action == offer.action) {
                Some(other) if bid.against(other).is_gt() => *other = bid,
                Some(_) => {}
                None => bids.push(bid),
            }
        }
        let (dice, mut total, mut drawn) =
            (Dice::new(context.view.state.seed, context.handle), 0.0, winner);
        for bid in bids.iter().filter(|_| bids.len() > 1) {
            let action = tables.offers[bid.offer].action;
            let (share, like) = (
                bid.activation / winner.activation,
                context.view.action_like(context.agent, action),
            );
            let weight = (share * share) * (share * share) * libm::powf(LIKED, like);
            total += weight;
            let about = [context.agent.choices.into(), action.position() as u64];
            if dice.roll(Purpose::Alternative, about) * total < weight {
                drawn = bid;
            }
        }
        if drawn.offer != winner.offer {
            self.prefer(*drawn, winner);
        }
    }

    /// One who comes off a shift both bored and hungry has supper first, and then plays.
    fn put_needs_before_play(&mut self, winner: &Bid) {
        let (context, wants, tables) = (self.context, self.wants, self.context.view.tables);
        let won = &tables.offers[winner.offer];
        if (winner.motive, winner.rank) != (Motive::Need, Rank::Normal)
            || won.is_brief()
            || !tables.is_leisure(won)
        {
            return;
        }
        let basic = context.character.lanes().filter(|(_, need)| tables.needs[*need].is_basic);
        let remedies = basic.flat_map(|(lane, _)| &context.repertoire.remedies[lane.0 as usize]);
        let bids = remedies.filter_map(|&id| {
            let offer = &tables.offers[id];
            let is_due = !offer.is_long() && context.is_ready(wants, offer, 0.0);
            is_due.then(|| context.search(wants, id, &context.need_drive(wants, offer)).ok())?
        });
        let under_way = context.current().filter(|doing| {
            let need = tables.offers[doing.offer].sole_need();
            doing.motive == Motive::Need && need.is_some_and(|need| tables.needs[need].is_basic)
        });
        let first = match under_way.filter(|it| !tables.offers[it.offer].is_long()) {
            Some(doing) => {
                let drive = context.need_drive(wants, &tables.offers[doing.offer]);
                context.weigh(wants, doing.offer, doing.target, &drive).ok()
            }
            None => {
                bids.chain(context.meals_before_work(wants, won.lasts.into())).max_by(Bid::against)
            }
        };
        match first.filter(|bid| bid.activation >= FIRST * winner.activation) {
            Some(bid) if bid.lacks.is_some() => self.fetch_instead(bid, winner),
            Some(bid) => self.prefer(bid, winner),
            None => {}
        }
    }

    /// Has the errand for this bid take the winner's place, if there is such an errand.
    fn fetch_instead(&mut self, bid: Bid, winner: &Bid) {
        self.best = None;
        self.enter_or_provide(bid);
        if let Some(errand) = self.best.replace(*winner) {
            self.prefer(errand, winner);
        }
    }

    /// One who is tired enough for bed, and free to go, does not cross the house for a coffee first.
    fn put_sleep_before_coffee(&mut self, winner: &Bid) {
        let (context, wants, tables) = (self.context, self.wants, self.context.view.tables);
        let won = &tables.offers[winner.offer];
        let need = won.sole_need().filter(|need| tables.needs[*need].is_slow());
        let lane = need.and_then(|need| context.character.lane(need));
        let Some(lane) = lane.filter(|_| winner.motive == Motive::Need && won.is_brief()) else {
            return;
        };
        let bids = context.repertoire.remedies[lane.0 as usize].iter().filter_map(|&id| {
            let offer = &tables.offers[id];
            let is_due = offer.is_long() && context.is_ready(wants, offer, winner.metres);
            is_due.then(|| context.search(wants, id, &context.need_drive(wants, offer)).ok())?
        });
        let is_close =
            |bid: &Bid| bid.lacks.is_none() && bid.activation >= FIRST * winner.activation;
        if let Some(bid) = bids.filter(is_close).max_by(Bid::against) {
            self.prefer(bid, winner);
        }
    }

    /// Enters the bid again, raised to just above the winner's.
    fn prefer(&mut self, mut bid: Bid, winner: &Bid) {
        bid.factors.whim *= (winner.activation / bid.activation * 1.001).max(1.0);
        bid.activation = bid.factors.activation();
        self.enter(bid);
    }

    /// Before a long action: finishes a brief one that is under way, and sees to what would interrupt.
    fn prepare_for(&mut self, winner: &Bid) {
        let (context, wants, tables) = (self.context, self.wants, self.context.view.tables);
        let long = &tables.offers[winner.offer];
        let seconds = match winner.motive {
            _ if long.lasts < LONG => return,
            Motive::Need | Motive::Score => context.duration(wants, long).low,
            // Work that has its hour does not wait.
            Motive::Role(_) if !long.reliefs.is_empty() => long.lasts.into(),
            Motive::Schedule if !long.reliefs.is_empty() => {
                let left = context.agent.life().booking.map(|it| it.to - context.view.now());
                left.unwrap_or(0.0).min(long.lasts.into())
            }
            _ => return,
        };
        let motive = Motive::Errand(long.action);
        let drive =
            Drive { has_precedence: true, ..Drive::new(Rank::Normal, motive, winner.factors.urge) };
        let is_brief = |bid: &Bid| {
            let offer = &tables.offers[bid.offer];
            let walk = f64::from(bid.metres * context.seconds_per_metre + bid.wait.unwrap_or(0.0));
            let ends = matches!(offer.until, Until::Satisfied | Until::Time);
            ends && bid.lacks.is_none()
                && walk + context.duration(wants, offer).low <= BRIEF_SHARE * seconds
        };
        let under_way = context
            .current()
            .filter(|doing| doing.motive == Motive::Need && self.is_current_possible);
        let under_way = under_way
            .and_then(|doing| context.weigh(wants, doing.offer, doing.target, &drive).ok());
        let first = under_way.filter(is_brief).or_else(|| {
            let pressing = context.character.lanes().filter(|&(lane, need)| {
                context.would_interrupt((lane, need), wants.level(lane), winner, seconds as f32)
            });
            let remedies =
                pressing.flat_map(|(lane, _)| &context.repertoire.remedies[lane.0 as usize]);
            let bids = remedies.filter_map(|id: &OfferId| context.search(wants, *id, &drive).ok());
            // The longest goes first, so that the need which comes back soonest is met last.
            let length = |bid: &Bid| tables.offers[bid.offer].lasts * bid.activation;
            bids.filter(is_brief).max_by(|a, b| length(a).total_cmp(&length(b)))
        });
        if let Some(bid) = first {
            self.errand = None;
            self.enter(bid);
        }
    }
}

impl DecisionContext<'_> {
    /// Whether a need would break into the action from its present level, but not if it were met first.
    fn would_interrupt(
        &self,
        (lane, id): (Lane, NeedId),
        level: f32,
        bid: &Bid,
        seconds: f32,
    ) -> bool {
        let (need, offer): (_, &Offer) =
            (&self.view.tables.needs[id], &self.view.tables.offers[bid.offer]);
        let rate = offer.rate(id);
        let rise = (self.rise(lane) * rate + lookup(&offer.raises, id).unwrap_or(0.0)) * seconds;
        let held_off =
            bid.factors.worth() * offer.persistence.unwrap_or(self.view.tables.choice.persistence);
        let limit = (CAUTION * held_off.min(need.danger)).max(need.comfort);
        offer.reliefs.iter().all(|relief| relief.need != id)
            && level >= SLIGHT * need.comfort
            && rise > SLIGHT * need.comfort
            && rise < need.danger
            && level + rise >= limit
    }
}
