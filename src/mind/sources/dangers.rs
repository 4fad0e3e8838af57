//! Bids that answer a danger (thesis 4.3.1): face it, use an object, or run.

use smallvec::SmallVec;

use crate::handle::DangerHandle;
use crate::ids::ActionId;
use crate::limits;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{Bid, DecisionTrace, Drive, Refusal};
use crate::mind::context::DecisionContext;
use crate::mind::distance::DESPERATE_METRES;
use crate::mind::want::Wants;
use crate::scenario::OfferId;
use crate::space::Hazard;
use crate::state::{Activity, KnownDanger, Motive, Rank, Reason, Target};

pub(super) struct Dangers;

impl Source for Dangers {
    const HEARD: Heard = Heard::Always;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Danger(_))
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        !context.agent.extras().known_dangers.is_empty()
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let context = auction.context;
        let (view, flee) = (context.view, context.view.tables.flee);
        // The current action has a bid in the auction only if it can go on.
        let answering =
            context.current().filter(|_| auction.best.is_some_and(|best| best.continues));
        let fleeing = answering.is_some_and(|activity| {
            activity.rank == Rank::Danger && view.tables.offers[activity.offer].action == flee
        });
        let mut fled = SmallVec::<[(_, Hazard, _); 2 * limits::DANGERS_FLED]>::new();
        for &KnownDanger { danger, alarmed, is_chasing } in &context.agent.extras().known_dangers {
            let Some(known) = view.state.dangers.get(danger) else { continue };
            let Some(response) = context.character.responses[known.kind] else { continue };
            if alarmed {
                view.watch_target(danger.into());
            }
            let answered =
                answering.is_some_and(|activity| activity.motive == Motive::Danger(danger));
            if answered || response != flee && auction.respond(response, danger, alarmed).is_ok() {
                continue;
            }
            if alarmed && !fleeing {
                fled.push((danger, known.hazard, is_chasing));
            }
            if fled.len() > limits::DANGERS_FLED {
                let gap = |at: &usize| fled[*at].1.gap(context.here);
                let farthest = (0..fled.len()).max_by(|a, b| gap(a).total_cmp(&gap(b)));
                fled.remove(farthest.unwrap_or_default());
                if !context.sweep.is_still() {
                    // Which are nearest can change at any step.
                    view.cannot_foresee();
                }
            }
        }
        for (danger, hazard, is_chasing) in fled {
            auction.flee(Motive::Danger(danger), hazard, is_chasing);
        }
    }

    fn sustain(
        context: &DecisionContext<'_>,
        _: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        let tables = context.view.tables;
        let has_precedence = tables.offers[activity.offer].action == tables.flee;
        Ok(Drive { has_precedence, ..Drive::new(activity.rank, activity.motive, activity.worth) })
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    /// Bids for the response at an object that offers it or, if no kind does, at the danger itself.
    fn respond(
        &mut self,
        action: ActionId,
        danger: DangerHandle,
        alarmed: bool,
    ) -> Result<(), Reason> {
        let (context, wants) = (self.context, self.wants);
        let action = &context.view.tables.actions[action];
        let mut drive = Drive::new(Rank::Danger, Motive::Danger(danger), 1.0);
        if action.offers.is_empty() {
            drive.factors.liking = context.view.share_of(danger, context.handle);
            return self.enter_any([(
                action.own,
                context.weigh_at(wants, action.own, danger.into(), &drive),
            )]);
        }
        let offers = action.offers.iter().filter(|_| alarmed);
        self.enter_any(offers.map(|&offer| (offer, context.search(wants, offer, &drive))))
    }

    /// Bids to run to the nearest exit or, if no exit will do, to a point clear of the danger.
    pub(super) fn flee(&mut self, motive: Motive, hazard: Hazard, is_chased: bool) {
        let (context, wants) = (self.context, self.wants);
        let flee = &context.view.tables.actions[context.view.tables.flee];
        // Fleeing has precedence: an agent that could face one danger but must flee another, flees.
        let drive = Drive { has_precedence: true, ..Drive::new(Rank::Danger, motive, 1.0) };
        let exits = flee.offers.iter().map(|&offer| (offer, context.search(wants, offer, &drive)));
        // One that lies beyond the danger is entered too, in case there is nothing better.
        let mut will_do = |weighed: (OfferId, Result<Bid, Refusal>)| {
            let is_safe = weighed.1.as_ref().is_ok_and(|bid| bid.metres < DESPERATE_METRES);
            self.enter_any([weighed]).is_ok() && is_safe
        };
        if exits.map(&mut will_do).filter(|will_do| *will_do).count() == 0 {
            context.view.watch_ground(context.here.area);
            context.seek_refuge(hazard, is_chased, |refuge| {
                will_do((
                    flee.own,
                    context.weigh_at(wants, flee.own, Target::Point(refuge), &drive),
                ))
            });
        }
    }
}
