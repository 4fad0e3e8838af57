//! What a person does rather than stand about: go out, look round while out, or talk to whoever is there.
//!
//! It is heard last, and bids only if idling is about to win.

use crate::handle::AgentHandle;
use crate::ids::StockId;
use crate::logic::Term;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{Bid, DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::venues::NEXT_DOOR_METRES;
use crate::mind::want::Wants;
use crate::random::{Dice, Purpose};
use crate::scenario::{Offer, OfferId};
use crate::state::{Excused, Motive, Rank, Subjects, Target, WorldRef};

/// The urge of these bids, which is that of a need that has just begun to matter.
const INCLINATION: f32 = 0.3;
/// Any need but fun, as for a coffee or a haircut, must have reached this share of its threshold.
const HALF_DUE: f32 = 0.5;
/// The most game seconds of walking to an outing, and of pastimes in it.
const LONGEST_WALK: f32 = 40.0 * 60.0;
const LONGEST_OUTING: f32 = 2.0 * 3600.0;
/// How near an idler must be to be spoken to in passing.
const EARSHOT_METRES: f32 = 8.0;
/// The chance of that each time that an idler stops, at a clock speed of 1, and the most at any speed.
const TALKS: f64 = 0.015;
const TALKS_AT_MOST: f64 = 0.3;

pub(super) struct FreeTime;

impl Source for FreeTime {
    const HEARD: Heard = Heard::WhenFree;

    /// What it begins goes on as a need's action, or as company.
    fn owns(_: Motive) -> bool {
        false
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        context.view.tables.has_humans
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, wants, view) = (auction.context, auction.wants, auction.context.view);
        let idle = context.character.idle.or(view.tables.wait);
        let is_idling = |bid: &Bid| {
            matches!(bid.motive, Motive::Idle | Motive::Schedule)
                && Some(view.tables.offers[bid.offer].action) == idle
        };
        let Some(idling) = auction.best.filter(is_idling) else { return };
        if let Some(bid) =
            context.next_attraction(wants).or_else(|| context.first_attraction(wants))
        {
            // With precedence, so that it is not swapped for a game at home as the others leave.
            auction.enter_or_provide(Bid { has_precedence: true, ..bid });
        } else if let Some(pass) = context.pass_to_buy(wants) {
            auction.lay_in(pass, 1.0, INCLINATION);
        } else if !idling.continues
            && idle == view.tables.wait
            && !view.is_forecast()
            && idling.metres <= EARSHOT_METRES
            && context.feels_like_talking()
        {
            let drive = Drive::new(Rank::Normal, Motive::Company, INCLINATION);
            auction.seek_company(&drive, EARSHOT_METRES, |other, offer| {
                // Nobody strolls over to pick a quarrel.
                !offer.reliefs.is_empty() && view.is_standing_about(other)
            });
        }
    }
}

impl WorldRef<'_> {
    /// Whether the agent idles, and nobody else is coming over to it.
    fn is_standing_about(self, handle: AgentHandle) -> bool {
        let agent = &self.state.agents[handle];
        agent.activity.as_ref().is_some_and(|it| self.is_waiting(it))
            && !self.character(agent).mindless
            && self.state.aiming.get(Term::of(handle.into())).next().is_none()
    }
}

impl DecisionContext<'_> {
    /// An idler stops at intervals of host time, so on a faster clock each stop stands for more of the day.
    fn feels_like_talking(&self) -> bool {
        let (state, about) = (self.view.state, [self.agent.choices.into(), 0]);
        let chance = (TALKS * state.clock.speed).min(TALKS_AT_MOST) as f32;
        !self.repertoire.interactions.is_empty()
            && !self.agent.is_distant()
            && Dice::new(state.seed, self.handle).roll(Purpose::SmallTalk, about) < chance
            && self.view.may_socialise(self.handle, true)
    }

    fn first_attraction(&self, wants: &Wants) -> Option<Bid> {
        if self.repertoire.leisure.is_empty() || !self.is_time_to_go_out() {
            return None;
        }
        self.best_attraction(
            wants,
            |offer| self.is_tempting(wants, offer),
            false,
            |bid| {
                bid.subjects.target.object().is_some_and(|it| self.is_venue(it))
                    && bid.metres * self.seconds_per_metre <= LONGEST_WALK
            },
        )
    }

    /// One who has come out to see the lions looks at the monkeys too, though no need asks for it.
    fn next_attraction(&self, wants: &Wants) -> Option<Bid> {
        let (view, outing) = (self.view, self.outing());
        let last = view.locate(self.last_stop()?.object.into())?;
        let left = LONGEST_OUTING - outing.clone().map(|it| it.offer.lasts).sum::<f32>();
        let is_wanted = |offer: &Offer| {
            offer.lasts <= left
                && (offer.is_a_look() || !outing.clone().any(|it| it.is_for(offer)))
                && self.is_tempting(wants, offer)
        };
        self.best_attraction(wants, is_wanted, true, |bid| {
            view.locate(bid.subjects.target).is_some_and(|it| it.distance(last) <= NEXT_DOOR_METRES)
        })
    }

    /// A pastime that would be open to the agent if it held a ticket, which is on sale, and that ticket.
    fn pass_to_buy(&self, wants: &Wants) -> Option<(OfferId, StockId)> {
        let eval = self.view.eval(Subjects::new(self.handle, Target::Nothing));
        self.repertoire.leisure.iter().find_map(|id| {
            let offer = &self.view.tables.offers[*id];
            let (stock, _) = offer.pass()?;
            let is_wanted = (self.last_stop().is_some() || self.is_time_to_go_out())
                && self.is_tempting(wants, offer)
                && Excused::NONE.lacks_only_a_pass(&eval, offer)
                && self.is_on_sale(wants, stock);
            is_wanted.then_some((*id, stock))
        })
    }

    /// Whether the stock could be had in a few minutes, as a ticket can.
    fn is_on_sale(&self, wants: &Wants, stock: StockId) -> bool {
        let drive = Drive::new(Rank::Normal, Motive::Need, INCLINATION);
        let will_do =
            |bid: Bid| bid.lacks.is_none() && bid.metres * self.seconds_per_metre <= LONGEST_WALK;
        self.repertoire.suppliers.get(&stock).into_iter().flatten().any(|id| {
            self.view.tables.offers[*id].is_brief()
                && self.search(wants, *id, &drive).is_ok_and(will_do)
        })
    }

    fn is_tempting(&self, wants: &Wants, offer: &Offer) -> bool {
        self.view.tables.is_amusement(offer)
            || offer.reliefs.iter().any(|relief| {
                let lane = self.character.lane(relief.need);
                lane.is_some_and(|lane| wants.level(lane) >= HALF_DUE * relief.threshold)
            })
    }

    /// The best of the wanted pastimes, among those that can be had with no wait.
    fn best_attraction(
        &self,
        wants: &Wants,
        is_wanted: impl Fn(&Offer) -> bool,
        is_out: bool,
        will_do: impl Fn(&Bid) -> bool,
    ) -> Option<Bid> {
        let bid_for = |id: &OfferId| {
            let offer = &self.view.tables.offers[*id];
            (self.is_for_visitors(offer) && is_wanted(offer)).then(|| {
                let mut drive = self.need_drive(wants, offer);
                (drive.factors.urge, drive.avoids_visited) =
                    (INCLINATION, is_out && offer.is_a_look());
                self.search(wants, *id, &drive).ok()
            })?
        };
        let bids = self.repertoire.leisure.iter().filter_map(bid_for);
        bids.filter(|it| {
            it.wait.is_none()
                && will_do(it)
                && it.lacks.is_none_or(|stock| self.is_on_sale(wants, stock))
        })
        .max_by(Bid::against)
    }
}
