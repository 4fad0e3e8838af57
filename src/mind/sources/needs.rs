//! Bids for what the agent wants itself: for its needs, and for actions that have a score.

use crate::ids::{ActionId, StockId};
use crate::interval::Bound;
use crate::limits;
use crate::logic::Subject;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{Bid, DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::goods::compare_stock;
use crate::mind::want::Wants;
use crate::scenario::{Amount, Offer, OfferId, Provider, Until};
use crate::state::{Activity, Cause, Motive, Phase, Rank, Reason, Subjects, Target};

pub(super) struct Needs;

impl Source for Needs {
    const HEARD: Heard = Heard::WhenFree;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Need | Motive::Score)
    }

    #[inline]
    fn is_used(_: &DecisionContext<'_>) -> bool {
        true
    }

    #[inline]
    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, wants) = (auction.context, auction.wants);
        let current = context.current().filter(|activity| {
            matches!(activity.motive, Motive::Need | Motive::Score)
                || activity.motive.rules().names_the_action
        });
        let is_on_its_way = |activity: &&Activity| {
            (activity.phase == Phase::Travel || context.agent.life().queued.is_some())
                && !activity.motive.rules().names_the_action
        };
        // The second kind of opportunism: a better place for the same action may have come up.
        if let Some(activity) =
            current.filter(is_on_its_way).filter(|activity| context.has_rivals(activity.offer))
        {
            auction.hear_own(activity.offer, true);
        }
        let is_new = |offer: &OfferId| current.is_none_or(|activity| activity.offer != *offer);

        wants.challengers(context, auction.bar(), |offer| {
            if is_new(&offer) {
                auction.hear_own(offer, false);
            }
            auction.bar()
        });
        let is_ruled_out =
            |offer: &OfferId| wants.compromises.iter().all(|compromise| compromise.0 != *offer);
        for offer in context
            .repertoire
            .compromises
            .iter()
            .filter(|_| W::EXHAUSTIVE)
            .map(|compromise| compromise.offer)
        {
            if is_ruled_out(&offer) && is_new(&offer) {
                auction.hear_own(offer, false);
            }
        }
        for offer in context.repertoire.irregular.iter().copied().filter(is_new) {
            auction.hear_own(offer, false);
        }
        auction.hear_meal_before_work();
    }

    fn sustain(
        context: &DecisionContext<'_>,
        wants: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        let offer = &context.view.tables.offers[activity.offer];
        let mut drive = context.own_drive(wants, offer);
        // A meal or a pastime that was begun early is seen through like any other.
        let is_seen_through =
            || context.view.tables.is_meal(offer) || context.view.tables.is_leisure(offer);
        if drive.motive == Motive::Need && is_seen_through() {
            drive.factors.urge = drive.factors.urge.max(offer.reliefs[0].threshold);
        }
        Ok(drive)
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    pub(super) fn hear_own(&mut self, id: OfferId, under_way: bool) {
        let (context, wants) = (self.context, self.wants);
        let offer = &context.view.tables.offers[id];
        if let Some(threshold) = offer.compromise_threshold.filter(|_| !under_way)
            && !context.wants_every_member(wants, offer, threshold)
        {
            return self.trace.refusal(id, Target::Nothing, Reason::MemberUnwanted.into());
        }
        if self.is_current_possible
            && (context.is_met_another_way(offer) || context.takes_what_is_in_use(offer))
        {
            return self.trace.refusal(id, Target::Nothing, Reason::Waiting.into());
        }
        let mut drive = context.own_drive(wants, offer);
        context.cap_shared_urge(wants, offer, &mut drive);
        let is_bounded =
            drive.rank == Rank::Normal && offer.score.is_none() && context.has_ceiling(offer);
        if is_bounded && drive.factors.worth() * context.presence * context.persistence < self.bar()
        {
            return;
        }
        let needs_urge = !under_way && offer.score.is_none();
        if needs_urge && !context.is_ready(wants, offer, 0.0) {
            if !W::EXHAUSTIVE && !context.is_ready(wants, offer, limits::METRES) {
                return;
            }
            if context.is_at_hand(wants, offer.action, &drive) {
                let at = context.agent.motion.at.into();
                return self.trace.refusal(id, at, Reason::BelowThreshold.into());
            }
        }
        // An errand's worth does not fall with the distance to the offer, so where one may be needed, a
        // far target can still win.
        if is_bounded && context.can_surely_pay(offer) {
            drive.floor = self.bar();
        }
        match context.search(wants, id, &drive) {
            Ok(bid)
                if !needs_urge
                    || context.is_ready(wants, offer, context.longest_walk(wants, &bid))
                        && !context.is_ready_only_by_distance(wants, &bid, &drive) =>
            {
                self.enter_or_provide(bid);
            }
            Ok(bid) => self.trace.refusal(id, bid.subjects.target, Reason::BelowThreshold.into()),
            Err((target, obstacle)) => self.trace.refusal(id, target, obstacle),
        }
    }
}

impl DecisionContext<'_> {
    /// Whether the agent has already picked another action for the offer's one need, or is on an errand
    /// for that, and is not held up.
    #[inline]
    fn is_met_another_way(&self, offer: &Offer) -> bool {
        let (tables, errand) = (self.view.tables, self.agent.dealings().errand);
        self.current().is_some_and(|current| {
            let own = match current.motive {
                Motive::Need => &tables.offers[current.offer],
                Motive::Errand(served) if errand.is_some_and(|it| it.cause == Cause::Need) => {
                    &tables.offers[tables.actions[served].own]
                }
                _ => return false,
            };
            own.action != offer.action
                && own.until == Until::Satisfied
                && own.sole_need().is_some_and(|need| offer.sole_need() == Some(need))
                && self.agent.life().queued.is_none()
        })
    }

    /// Whether the offer costs what the agent was given for its present need, such as a cup or a book.
    #[inline]
    fn takes_what_is_in_use(&self, offer: &Offer) -> bool {
        let in_hand = |it: &&Activity| (it.motive, it.phase) == (Motive::Need, Phase::Perform);
        self.view.tables.has_humans
            && offer.score.is_some()
            && self.current().filter(in_hand).is_some_and(|current| {
                let transfers = &self.view.tables.offers[current.offer].transfers;
                let is_given = |stock: StockId| {
                    transfers.iter().any(|it| (it.stock, it.to) == (stock, Some(Subject::Agent)))
                };
                offer
                    .transfers
                    .iter()
                    .any(|it| it.from == Some(Subject::Agent) && is_given(it.stock))
            })
    }

    /// Whether the agent has all that the offer costs, at any target.
    fn can_surely_pay(&self, offer: &Offer) -> bool {
        let subjects = Subjects::new(self.handle, Target::Nothing);
        offer.transfers.iter().all(|transfer| match (transfer.from, &transfer.amount) {
            (None | Some(Subject::Target), _) => true,
            (Some(Subject::Agent), Amount::Fixed(_)) => {
                let price = self.view.eval(subjects).outlay(offer, transfer.stock);
                let own = Some(self.handle.into());
                compare_stock(self.view, &subjects, own, transfer.stock, price).is_ge()
            }
            _ => false,
        })
    }

    /// Whether the object that the agent is at offers the action now, so that there is no walk to
    /// anticipate.
    fn is_at_hand(&self, wants: &Wants, action: ActionId, drive: &Drive) -> bool {
        let (tables, at) = (self.view.tables, self.agent.motion.at);
        let Some(object) = self.view.state.objects.get(at) else { return false };
        if self.may_tire_of_waiting() {
            return false;
        }
        tables.actions[action].offers.iter().any(|&offer| {
            matches!(tables.offers[offer].provider, Provider::Object(kind, _) if kind == object.kind)
                && self.weigh(wants, offer, at.into(), drive).is_ok_and(|bid| {
                    self.is_sure_of_stock(wants, &bid) && bid.factors.place >= 1.0
                })
        })
    }

    /// Time in a line counts against every line, so a forecast cannot rely on one keeping its lead.
    fn may_tire_of_waiting(&self) -> bool {
        self.view.is_forecast() && self.agent.life().queued.is_some()
    }

    /// The walk to anticipate. A target that leads only at its best may lose to one at any distance.
    #[inline]
    fn longest_walk(&self, wants: &Wants, bid: &Bid) -> f32 {
        let (view, offer) = (self.view, &self.view.tables.offers[bid.offer]);
        let may_vary =
            |appeal| !view.eval(bid.subjects).interval(appeal, view.horizon()).is_exact();
        let may_lose = view.is_forecast()
            && self.has_rivals(bid.offer)
            && (self.sufficiency(wants, offer, &bid.subjects, Bound::Low) < 1.0
                || offer.appeal.as_ref().is_some_and(may_vary));
        if may_lose { limits::METRES } else { bid.metres }
    }

    /// Whether the agent can pay, and the target has all the stock that the action will use.
    fn is_sure_of_stock(&self, wants: &Wants, bid: &Bid) -> bool {
        let offer = &self.view.tables.offers[bid.offer];
        bid.lacks.is_none() && self.sufficiency(wants, offer, &bid.subjects, Bound::Low) == 1.0
    }

    /// Whether a bid is ready only because the long walk is anticipated, while another offer of the
    /// same action bids more or, for a slow need, one of another action does.
    #[inline]
    fn is_ready_only_by_distance(&self, wants: &Wants, bid: &Bid, drive: &Drive) -> bool {
        let offer = &self.view.tables.offers[bid.offer];
        let slow = offer.sole_need().filter(|need| self.view.tables.needs[*need].is_slow());
        // A bonus is for one action, and can end during a forecast.
        let slow = slow.filter(|_| self.agent.bonuses.is_empty());
        let offers = match slow.and_then(|need| self.character.lane(need)) {
            Some(lane) => &self.repertoire.remedies[lane.0 as usize],
            None => &self.view.tables.actions[offer.action].offers,
        };
        let keeps_its_lead = |rival: &Bid| {
            let has_appeal = |id: OfferId| self.view.tables.offers[id].appeal.is_some();
            !self.view.is_forecast()
                || self.sweep.is_still()
                    && !self.may_tire_of_waiting()
                    && ![rival, bid].iter().any(|it| it.subjects.target.moves_by_itself())
                    && self.is_sure_of_stock(wants, rival)
                    && !(has_appeal(rival.offer) || has_appeal(bid.offer))
        };
        let is_better = |other: &OfferId| {
            let mut drive = Drive { floor: 0.0, ..*drive };
            if slow.is_some() {
                let theirs = self.need_drive(wants, &self.view.tables.offers[*other]);
                drive.factors.liking = theirs.factors.liking;
            }
            self.search(wants, *other, &drive)
                .is_ok_and(|rival| rival.against(bid).is_gt() && keeps_its_lead(&rival))
        };
        offers.len() > 1
            && !self.is_ready(wants, offer, 0.0)
            && offers.iter().filter(|other| **other != bid.offer).any(is_better)
    }
}
