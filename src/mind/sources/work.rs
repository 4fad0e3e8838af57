//! Bids for the jobs and scored actions that have a kind of work, by the agent's strict priorities.
//!
//! Only the highest priority that has anything to do bids. That bid then meets the others as usual, so
//! a worker still breaks off to eat.

use crate::ids::ActionId;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::DecisionTrace;
use crate::mind::context::DecisionContext;
use crate::scenario::{OfferId, Until};
use crate::state::{Motive, Reason, Target};

pub(super) struct Work;

impl Source for Work {
    const HEARD: Heard = Heard::WhenFree;

    /// What it begins is a job, a scored action or an errand, and is kept up as one.
    fn owns(_: Motive) -> bool {
        false
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        context.repertoire.has_work
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, is_forecast) = (auction.context, auction.context.view.is_forecast());
        let current = context.work_under_way().filter(|_| auction.is_current_possible);
        let (mut priority, mut has_bid) = (f64::INFINITY, false);
        while let Some(next) = context.priority_below(priority) {
            priority = next;
            // Work that has no end gives way to any that comes before it.
            let displaces = current.is_some_and(|(own, is_endless)| is_endless && priority > own);
            match current.map(|(own, _)| priority.total_cmp(&own)) {
                Some(order) if order.is_lt() => auction.pass_over(priority),
                Some(order) if order.is_eq() => auction.hear_work(priority),
                _ if has_bid => auction.pass_over(priority),
                // What bids now may not later, so a forecast allows for all that could then bid.
                _ if is_forecast && !displaces => auction.hear_work(priority),
                _ => has_bid = auction.hear_round(priority, displaces),
            }
            if has_bid && displaces {
                return;
            }
        }
        if W::EXHAUSTIVE {
            auction.refuse_work(None, Reason::NotItsWork);
        }
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    fn hear_work(&mut self, priority: f64) {
        let context = self.context;
        let is_new =
            |offer: &OfferId| context.current().is_none_or(|current| current.offer != *offer);
        for offer in context.scored_work(Some(priority)).filter(is_new) {
            self.hear_own(offer, false);
        }
        if context.view.state.jobs.extent() > 0 {
            self.hear_jobs(Some(priority));
        }
    }

    /// Hears one priority apart, since even a bid that will lose keeps out those below. Returns whether
    /// there was any.
    fn hear_round(&mut self, priority: f64, displaces: bool) -> bool {
        let mut round = Auction::new(self.context, self.wants, self.trace);
        round.hear_work(priority);
        let Auction { best: Some(bid), errand, .. } = round else { return false };
        self.best.take_if(|best| displaces && best.continues);
        if bid.beats(&self.best) {
            (self.best, self.errand) = (Some(bid), errand);
        }
        true
    }

    fn pass_over(&mut self, priority: f64) {
        if W::EXHAUSTIVE {
            self.refuse_work(Some(priority), Reason::OtherWork);
        }
    }

    fn refuse_work(&mut self, priority: Option<f64>, reason: Reason) {
        let (context, tables) = (self.context, self.context.view.tables);
        let is_called_for = |action: ActionId| {
            let mut scored = context.repertoire.scored_work.iter();
            scored.any(|offer| tables.offers[*offer].action == action)
                || context.view.state.jobs.iter().any(|(_, job)| job.action == action)
        };
        let is_meant =
            |it: &&ActionId| context.priority_for(**it) == priority && is_called_for(**it);
        for &action in context.repertoire.work.iter().filter(is_meant) {
            self.trace.refusal(tables.actions[action].own, Target::Nothing, reason.into());
        }
    }
}

impl DecisionContext<'_> {
    /// The priority of the work that the agent is at, and whether that goes on until it is interrupted.
    fn work_under_way(&self) -> Option<(f64, bool)> {
        let current = self.current()?;
        let offer = &self.view.tables.offers[current.offer];
        match current.motive {
            Motive::Score | Motive::Job(_) => {
                Some((self.priority_for(offer.action)?, offer.until == Until::Interrupted))
            }
            Motive::Errand(action) => Some((self.priority_for(action)?, false)),
            _ => None,
        }
    }

    fn priority_below(&self, limit: f64) -> Option<f64> {
        let all = self.repertoire.work.iter().filter_map(|action| self.priority_for(*action));
        all.filter(|priority| *priority < limit).reduce(f64::max)
    }

    fn scored_work(&self, priority: Option<f64>) -> impl Iterator<Item = OfferId> {
        let offers = self.repertoire.scored_work.iter().copied();
        offers.filter(move |offer| {
            self.priority_for(self.view.tables.offers[*offer].action) == priority
        })
    }
}
