//! Bids for the actions of plans.

use smallvec::SmallVec;

use crate::handle::AgentHandle;
use crate::ids::{ActionId, PlanId, TagId};
use crate::logic::Term;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{Bid, DecisionTrace, Drive, Refusal};
use crate::mind::context::DecisionContext;
use crate::mind::want::Wants;
use crate::scenario::{OfferId, Provider};
use crate::state::*;

/// An urgent plan comes first until a basic need has taken away this share of its bid.
const WORN_DOWN: f32 = 0.5;

type Weighed = SmallVec<[(OfferId, Result<Bid, Refusal>); 2]>;

pub(super) struct Plans;

impl Source for Plans {
    const HEARD: Heard = Heard::BetweenPhases;

    fn owns(motive: Motive) -> bool {
        matches!(motive, Motive::Plan(_))
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        !context.agent.thoughts().intentions.is_empty()
    }

    /// Only the first plan that can act bids. A running plan gives way only to a higher priority.
    #[cold]
    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, wants, view) = (auction.context, auction.wants, auction.context.view);
        let (thoughts, plans) = (context.agent.thoughts(), &view.tables.story.plans);
        let running =
            thoughts.pursued.filter(|_| auction.is_current_possible).map(|pursued| pursued.plan);
        let to_beat = auction.best.filter(|bid| bid.continues && running.is_some());
        let small_talk = auction.best.filter(|_| context.is_making_small_talk());
        let mut acting = None;
        for intention in
            thoughts.intentions.iter().filter(|intention| Some(intention.plan) != running)
        {
            let (id, plan) = (intention.plan, &plans[intention.plan]);
            let Some(action) = plan.action else { continue };
            let own = view.tables.actions[action].own;
            if running.is_some_and(|running| plans[running].priority >= plan.priority)
                || acting.is_some_and(|first| first != id || plan.ordered_by.is_some())
            {
                auction.trace.refusal(own, Target::Nothing, Reason::Waiting.into());
                continue;
            }
            if view.is_claimed_by_another(context.handle, intention) {
                auction.trace.refusal(own, Target::Nothing, Reason::Claimed.into());
                continue;
            }
            let (aim, drive) =
                (view.aim(context.handle, intention), context.plan_drive(wants, id, own));
            let to_beat = to_beat.or(small_talk.filter(|_| plan.is_urgent));
            let all = match view.remembered_point(context.handle, intention) {
                Some(place) => {
                    Weighed::from_elem((own, context.weigh_at(wants, own, place.into(), &drive)), 1)
                }
                None => context.weigh_aim(
                    wants,
                    action,
                    aim.or(plan.scene.and(Some(Term::NONE))),
                    drive,
                ),
            };
            for (offer, weighed) in all {
                match weighed {
                    Ok(mut bid) => {
                        to_beat
                            .filter(|_| bid.lacks.is_none())
                            .inspect(|rival| bid.lift_above(rival));
                        acting = acting.or(bid.lacks.is_none().then_some(id));
                        auction.enter_or_provide(bid);
                    }
                    Err((target, obstacle)) => auction.trace.refusal(offer, target, obstacle),
                }
            }
        }
    }

    fn sustain(
        context: &DecisionContext<'_>,
        wants: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        let Motive::Plan(plan) = activity.motive else { return Err(Reason::NoMotive) };
        Ok(context.plan_drive(wants, plan, activity.offer))
    }
}

impl WorldRef<'_> {
    /// What the plan's `at` stands for in this match; none if the plan has no `at`.
    pub fn aim(self, agent: AgentHandle, intention: &Intention) -> Option<Term> {
        let eval = self.eval_with(Subjects::new(agent, Target::Nothing), intention.bindings);
        self.tables.story.plans[intention.plan].at.map(|at| eval.term(at))
    }

    fn is_offered_by(self, offer: OfferId, tag: TagId) -> bool {
        match self.tables.offers[offer].provider {
            Provider::Object(kind, _) => self.tables.objects[kind].tags.contains(&tag),
            Provider::Character(kind) => self.tables.characters[kind].tags.contains(&tag),
            Provider::Nobody => false,
        }
    }
}

impl Bid {
    /// Adds the other bid's activation to this one, so that an interrupting plan wins however far
    /// its target is. Adding, rather than replacing, keeps the nearer of two targets ahead.
    fn lift_above(&mut self, other: &Self) {
        if self.activation > 0.0 {
            self.has_precedence |= other.has_precedence;
            self.factors.urge *= 1.0 + other.activation / self.activation;
            self.activation = self.factors.activation();
        }
    }
}

impl DecisionContext<'_> {
    pub(super) fn is_at_urgent_plan(&self) -> bool {
        let plans = &self.view.tables.story.plans;
        self.agent.thoughts().pursued.is_some_and(|pursued| plans[pursued.plan].is_urgent)
    }

    fn plan_drive(&self, wants: &Wants, id: PlanId, offer: OfferId) -> Drive {
        let plan = &self.view.tables.story.plans[id];
        let lost = plan.yields * wants.pressure(self);
        let drive = Drive {
            has_precedence: plan.is_urgent && lost < WORN_DOWN,
            ..Drive::new(Rank::Normal, Motive::Plan(id), plan.priority * (1.0 - lost))
        };
        self.backed_by_needs(wants, drive, &self.view.tables.offers[offer])
    }

    /// The bids for an action at a thing, within a place, at any thing of a kind, or anywhere.
    fn weigh_aim(&self, wants: &Wants, id: ActionId, aim: Option<Term>, drive: Drive) -> Weighed {
        let (view, action) = (self.view, &self.view.tables.actions[id]);
        let (own, offers) = (action.own, action.offers.iter().copied());
        let refused =
            |reason: Reason| Weighed::from_elem((own, Err((Target::Nothing, reason.into()))), 1);
        let Some(meaning) = aim.and_then(|term| view.meaning(term)) else {
            let target = aim.map_or(Target::Nothing, Term::target);
            let weigh = |offer| (offer, self.weigh_at(wants, offer, target, &drive));
            return match aim {
                Some(Term::NONE) => refused(Reason::TargetGone),
                _ => view.offers_for(id, target).map(weigh).collect(),
            };
        };
        let drive = Drive { within: meaning.place, ..drive };
        let is_meant = |offer: &OfferId| {
            meaning.place.is_some()
                || meaning.tag.is_some_and(|tag| view.is_offered_by(*offer, tag))
        };
        let mut weighed: Weighed = offers
            .filter(is_meant)
            .map(|offer| (offer, self.search(wants, offer, &drive)))
            .collect();
        if meaning.place.is_some() && (action.anywhere || action.offers.is_empty()) {
            let target = self.standing_target(meaning.place);
            weighed.push((own, self.weigh_at(wants, own, target, &drive)));
        }
        if weighed.is_empty() { refused(Reason::NoSource) } else { weighed }
    }
}
