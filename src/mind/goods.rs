//! Which goods an offer would move, and whether they are there and have room.

use std::cmp::Ordering;

use super::bid::Obstacle;
use crate::ids::StockId;
use crate::logic::Subject;
use crate::scenario::{Amount, Offer, Transfer};
use crate::state::*;
use crate::time::GameTime;

/// Compares what is [`available`] of a party's stock with `amount`.
#[inline]
pub(crate) fn compare_stock(
    view: WorldRef<'_>,
    subjects: &Subjects,
    party: Option<Party>,
    id: StockId,
    amount: f64,
) -> Ordering {
    party.inspect(|party| view.watch_stock(*party, id, amount));
    view.steadily(|beat| {
        let available = available(view, subjects, party, id, view.time_at(beat));
        available.partial_cmp(&amount).unwrap_or(Ordering::Less)
    })
}

/// How much of a party's stock the agent could have, counting what it has claimed itself.
#[inline]
pub(super) fn available(
    view: WorldRef<'_>,
    subjects: &Subjects,
    party: Option<Party>,
    id: StockId,
    time: GameTime,
) -> f64 {
    let agent = &view.state.agents[subjects.agent];
    let Some(stock) = party.and_then(|party| view.state.stocks(party)?.get(id)) else { return 0.0 };
    let mut amount = stock.free(time);
    if let Some(activity) = agent
        .activity
        .as_ref()
        .filter(|activity| Subjects::new(subjects.agent, activity.target).source() == party)
    {
        let portions = activity.portions.iter().filter(|portion| portion.stock == id);
        amount += portions.map(|portion| portion.left(time)).sum::<f64>();
    }
    amount + total(agent.extras().deal.iter().copied(), id, |handover| handover.from == party)
}

impl EvalContext<'_> {
    /// Giver and taker; none if one is missing.
    fn ends(&self, offer: &Offer, transfer: &Transfer) -> Option<[Option<Party>; 2]> {
        // An object with no owner stands in for the owner, and so keeps its own takings.
        let party = |subject: Option<Subject>| match subject {
            None => Some(None),
            Some(Subject::Owner) => {
                self.party(Subject::Owner).or(self.party(Subject::Target)).map(Some)
            }
            // The agent stands in for staff that it waits for, or that it does without.
            Some(staff @ Subject::Holder(_)) if !offer.awaits.is_empty() => {
                Some(self.party(staff).or(Some(self.subjects.agent.into())))
            }
            Some(subject) => self.party(subject).map(Some),
        };
        Some([party(transfer.from)?, party(transfer.to)?])
    }

    /// What a transfer that is no load comes to, less any of the job's materials that lie ready.
    fn amount_due(&self, transfer: &Transfer) -> f64 {
        let view = self.view;
        let amount = match &transfer.amount {
            Amount::Fixed(amount) | Amount::UpTo(amount) => *amount,
            Amount::Formula(formula) => {
                let choices = view.state.agents[self.subjects.agent].choices;
                let eval = view.eval(self.subjects).on(choices.into());
                view.assume(|end| eval.interval(formula, end).map(f64::round).is_exact());
                formula.value(&eval).round().max(0.0)
            }
        };
        let job = view.state.jobs.get(self.subjects.job).filter(|_| transfer.is_cost());
        let kept = job.and_then(|job| lookup(&job.materials, transfer.stock));
        (amount - kept.unwrap_or(0.0)).max(0.0)
    }

    /// How much of a stock the agent must use up.
    pub fn cost(&self, offer: &Offer, stock: StockId) -> f64 {
        let costs = offer.transfers.iter().filter(|it| it.stock == stock && it.is_cost());
        costs.map(|cost| self.amount_due(cost)).sum()
    }

    /// How much of a stock the agent must have to hand, whoever gets it.
    pub fn outlay(&self, offer: &Offer, stock: StockId) -> f64 {
        let given = offer
            .transfers
            .iter()
            .filter(|it| (it.stock, it.from) == (stock, Some(Subject::Agent)));
        given.map(|transfer| self.amount_due(transfer)).sum()
    }

    /// The room that a party has, counting what is kept for this agent.
    fn room(&self, party: Option<Party>, stock: StockId, time: GameTime) -> Option<f64> {
        let (state, party) = (self.view.state, party?);
        let held = state.stocks(party)?.get(stock)?;
        if held.has_top() {
            self.view.watch(|| Topic::stocks(party));
        }
        let deal = state.agents[self.subjects.agent].extras().deal.iter().copied();
        Some(held.room(time) + total(deal, stock, |own| own.to == Some(party)))
    }

    /// A good of the offer's load, if the target has room for none of them.
    pub(super) fn lack_of_room(&self, offer: &Offer) -> Option<StockId> {
        let is_delivered = |it: &&Transfer| it.is_of_load() && it.to == Some(Subject::Target);
        let (target, mut load) =
            (self.party(Subject::Target), offer.transfers.iter().filter(is_delivered));
        let first = load.clone().next()?.stock;
        let room = |stock| self.room(target, stock, self.view.now());
        load.all(|it| room(it.stock).is_some_and(|room| room < 1.0)).then_some(first)
    }

    /// The whole amount of a stock that could be carried. An object that lists stocks takes only those.
    fn movable(&self, stock: StockId, [from, to]: [Option<Party>; 2]) -> f64 {
        let view = self.view;
        if let Some(Party::Object(object)) = to {
            let listed = &view.tables.objects[view.state.objects[object].kind].stocks;
            if !listed.is_empty() && listed.iter().all(|terms| terms.stock != stock) {
                return 0.0;
            }
        }
        from.inspect(|from| view.watch_stock(*from, stock, 1.0));
        let held = |time| available(view, &self.subjects, from, stock, time);
        let room = |time| self.room(to, stock, time).unwrap_or(f64::INFINITY);
        view.steadily(|beat| [held(view.time_at(beat)) >= 1.0, room(view.time_at(beat)) >= 1.0]);
        held(view.now()).min(room(view.now())).floor().max(0.0)
    }
}

/// The offer's transfers, each with its actual giver, taker and amount; `None` where a party is missing.
pub(crate) fn handovers<'a>(
    eval: &'a EvalContext<'_>,
    offer: &'a Offer,
) -> impl Iterator<Item = Option<Handover>> + Clone + 'a {
    // The ends of the load that is being filled, and how much is on it.
    offer.transfers.iter().scan((None, 0.0), move |load, transfer| {
        let handover = eval.ends(offer, transfer).map(|ends @ [from, to]| {
            let amount = match transfer.amount {
                _ if from == Some(eval.subjects.agent.into())
                    && matches!(transfer.from, Some(Subject::Holder(_))) =>
                {
                    0.0
                }
                Amount::UpTo(most) => {
                    let loaded = if load.0 == Some(ends) { load.1 } else { 0.0 };
                    let amount = eval.movable(transfer.stock, ends).min(most - loaded).max(0.0);
                    *load = (Some(ends), loaded + amount);
                    amount
                }
                _ => eval.amount_due(transfer),
            };
            Handover { stock: transfer.stock, amount, from, to }
        });
        Some(handover)
    })
}

/// Checks that each party accepted by `concerns` has the goods to give and the room to take.
/// `CannotAfford`, the agent's own lack, is returned only if nothing else is wrong.
pub(super) fn check_goods(
    eval: &EvalContext<'_>,
    offer: &Offer,
    concerns: impl Fn(Party) -> bool,
) -> Result<(), Obstacle> {
    let (view, mut verdict) = (eval.view, Ok(()));
    let all = offer.transfers.iter().zip(handovers(eval, offer));
    let all = all.filter_map(|(transfer, handover)| Some((transfer.is_of_load(), handover?)));
    let mut loads = all.clone().filter(|(is_of_load, it)| {
        *is_of_load && [it.from, it.to].into_iter().flatten().any(&concerns)
    });
    if loads.clone().next().is_some() && loads.all(|(_, handover)| handover.amount == 0.0) {
        return Err(Reason::NothingToMove.into());
    }
    let deal = all.filter(|(is_of_load, _)| !is_of_load).map(|(_, handover)| handover);
    for Handover { stock, from, to, .. } in deal.clone() {
        let owed = total(deal.clone(), stock, |other| other.from == from);
        if from.is_some_and(&concerns)
            && compare_stock(view, &eval.subjects, from, stock, owed).is_lt()
        {
            if from != Some(eval.subjects.agent.into()) {
                return Err(Obstacle::stock(Reason::OutOfStock, stock));
            }
            verdict = verdict.and(Err(Obstacle::stock(Reason::CannotAfford, stock)));
        }
        let coming = total(deal.clone(), stock, |other| other.to == to);
        let is_full =
            |beat| eval.room(to, stock, view.time_at(beat)).is_some_and(|room| room < coming);
        if to.is_some_and(&concerns) && view.steadily(is_full) {
            return Err(Obstacle::stock(Reason::NoRoom, stock));
        }
    }
    verdict
}
