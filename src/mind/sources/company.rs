//! Bids for company: with whom, which interaction, and whether the other agent is approachable.

use smallvec::SmallVec;

use crate::handle::{AgentHandle, stable_bits};
use crate::ids::Position;
use crate::limits;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{Bid, DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::formulas;
use crate::mind::want::Wants;
use crate::random::{Dice, Purpose};
use crate::scenario::{Offer, OfferId};
use crate::state::{Activity, Agent, EvalContext, Motive, Phase, Rank, Reason, Subjects, Target};

/// Below this urge an agent seeks no company, though others may still ask it.
const LEAST_URGE: f32 = 1e-3;
/// A person walks to somebody for so many game seconds, or so many metres if that is more.
const STROLL: f32 = 3.0 * 60.0;
const FEW_METRES: f32 = 10.0;

pub(super) struct Company;

impl Source for Company {
    const HEARD: Heard = Heard::WhenFree;

    fn owns(motive: Motive) -> bool {
        motive == Motive::Company
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        !context.repertoire.interactions.is_empty() && !context.agent.is_distant()
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, wants) = (auction.context, auction.wants);
        let is_at_it =
            |activity: &Activity| context.view.tables.offers[activity.offer].joint.is_some();
        let is_asked = context.agent.life().invited_to.is_some();
        if is_asked || context.current().is_some_and(is_at_it) && auction.is_current_possible {
            return auction.refuse_company(Reason::Outbid);
        }
        // Loneliness in its danger zone would otherwise outrank a plan of any priority.
        if context.is_at_urgent_plan() {
            return auction.refuse_company(Reason::Waiting);
        }
        let of_roles = wants
            .role_requests
            .iter()
            .filter(|request| request.action.is_none())
            .map(|request| request.urge);
        let mut drive = Drive::new(Rank::Normal, Motive::Company, of_roles.fold(0.0, f32::max));
        for &action in &context.repertoire.interactions {
            let offer = &context.view.tables.offers[context.view.tables.actions[action].own];
            if context.is_ready(wants, offer, 0.0) {
                let own = context.need_drive(wants, offer);
                drive.factors.urge = drive.factors.urge.max(own.factors.worth());
                drive.rank = drive.rank.max(own.rank);
            }
        }
        if drive.rank == Rank::Normal && drive.factors.urge * context.presence < auction.bar() {
            return;
        }
        // A person does not break off a walk to the pub, or a cup of coffee, for a word in the street.
        let is_bound = |it: &Activity| {
            let tables = context.view.tables;
            tables.has_humans
                && it.motive == Motive::Need
                && (it.phase == Phase::Travel
                    || tables.offers[it.offer].is_brief()
                    || context.has_just_begun(it))
        };
        let is_busy =
            context.agent.life().queued.is_some() || context.current().is_some_and(is_bound);
        if drive.rank == Rank::Normal && is_busy && drive.factors.urge >= LEAST_URGE {
            auction.refuse_company(Reason::Waiting);
        } else if !context.view.is_free_to_socialise(context.handle) {
            auction.refuse_company(Reason::NotSociable);
        } else if drive.factors.urge < LEAST_URGE {
            auction.refuse_company(Reason::BelowThreshold);
        } else if context.view.is_forecast() {
            auction.foresee_company(&drive);
        } else {
            let metres = context.view.sight(context.agent).min(context.reach_for_company());
            auction.seek_company(&drive, metres, |_, _| true);
        }
    }

    fn sustain(
        context: &DecisionContext<'_>,
        _: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        context.company_drive(activity)
    }
}

impl DecisionContext<'_> {
    /// How far the agent would walk for company, however far it sees.
    fn reach_for_company(&self) -> f32 {
        match self.view.tables.has_humans {
            true => (STROLL / self.seconds_per_metre).max(FEW_METRES),
            false => f32::INFINITY,
        }
    }

    /// The drive to go on with an interaction that the agent sought, or was invited to.
    pub(super) fn company_drive(&self, activity: &Activity) -> Result<Drive, Reason> {
        let partner = self.agent.life().partner;
        partner.inspect(|partner| self.view.watch_party((*partner).into()));
        let is_with_player = partner
            .and_then(|partner| self.view.state.agents.get(partner))
            .is_some_and(|partner| {
                self.view.character(partner).mindless
                    || partner
                        .activity
                        .as_ref()
                        .is_some_and(|activity| activity.rank >= Rank::Command)
            });
        let is_on_business = partner.is_some() && !self.is_making_small_talk();
        if !is_with_player && !is_on_business && !self.view.is_free_to_socialise(self.handle) {
            return Err(Reason::NotSociable);
        }
        // Once two have begun, only a higher rank, a role or an urgent plan calls one of them away.
        let drive = Drive::new(activity.rank, activity.motive, activity.worth);
        Ok(Drive { has_precedence: partner.is_some(), ..drive })
    }

    /// Whether the agent is with another, or has been asked to be, only for the sake of company.
    pub(super) fn is_making_small_talk(&self) -> bool {
        let agents = &self.view.state.agents;
        let Some(partner) = self.agent.life().partner.and_then(|partner| agents.get(partner))
        else {
            return false;
        };
        let sought_it = |agent: &Agent| {
            agent.activity.as_ref().is_some_and(|activity| activity.motive == Motive::Company)
        };
        sought_it(partner) || sought_it(self.agent) && !self.view.character(partner).mindless
    }

    /// Draws one of the possible interactions at random, weighted by its score or, if it has none,
    /// by the network's output.
    fn pick(
        &self,
        eval: &EvalContext<'_>,
        mut weigh: impl FnMut(OfferId) -> Option<Bid>,
    ) -> Option<Bid> {
        let (tables, social) = (self.view.tables, &self.view.tables.social);
        let mut chances = [0.0; limits::NETWORK_WIDTH];
        if let Some(network) = &social.network {
            let inputs = social.inputs.iter().map(|input| input.value(eval) as f32);
            let situation: SmallVec<[f32; limits::NETWORK_WIDTH]> = inputs.collect();
            network.judge(&situation, &mut chances[..social.outputs.len()]);
        }
        let chance = |offer: &Offer| match social.outputs.binary_search(&offer.action) {
            Ok(output) if offer.score.is_none() => chances[output],
            _ => eval.factor(&offer.score),
        };
        let (mut total, mut picked) = (0.0, None);
        for &id in self.view.offers_of(eval.subjects.target) {
            let offer = &tables.offers[id];
            if self.repertoire.interactions.binary_search(&offer.action).is_ok()
                && let Some(bid) = weigh(id)
            {
                // Weighted reservoir sampling: replace the pick with probability chance / total.
                total += chance(offer);
                if self.roll(Purpose::Interaction, id.position() as u64) * total < chance(offer) {
                    picked = Some(bid);
                }
            }
        }
        picked
    }

    /// A roll that stays the same until the agent's next choice, so that the agent does not dither.
    fn roll(&self, purpose: Purpose, about: u64) -> f32 {
        Dice::new(self.view.state.seed, self.handle)
            .roll(purpose, [self.agent.choices.into(), about])
    }
}

impl<W: DecisionTrace> Auction<'_, W> {
    /// A forecast cannot know which partner and interaction will be picked, so all of them bid.
    fn foresee_company(&mut self, drive: &Drive) {
        let (context, view) = (self.context, self.context.view);
        let sight = view.sights(context.agent, view.horizon()).high;
        for (other, them, _) in view.neighbours(context.handle, sight) {
            if !self.best.is_none_or(|best| best.continues) {
                return;
            }
            if !view.is_approachable(other, context.handle, (drive.motive, drive.factors.urge))
                || view.are_walled_apart(context.agent, them)
            {
                continue;
            }
            for &offer in view.offers_of(other.into()) {
                let action = view.tables.offers[offer].action;
                if context.repertoire.interactions.binary_search(&action).is_ok()
                    && let Ok(mut bid) = context.weigh(self.wants, offer, other.into(), drive)
                {
                    bid.activation = bid.activation.min(drive.factors.urge * context.presence);
                    self.enter(bid);
                }
            }
        }
    }

    /// Bids to join one of those within `metres`, in an interaction that will do with them.
    pub fn seek_company(
        &mut self,
        drive: &Drive,
        metres: f32,
        will_do: impl Fn(AgentHandle, &Offer) -> bool,
    ) {
        let (context, wants, view) = (self.context, self.wants, self.context.view);
        let mut best: Option<((f32, u64), Option<Bid>)> = None;
        for (other, them, there) in view.neighbours(context.handle, metres) {
            let eval = view.eval(Subjects::new(context.handle, other.into()));
            let seconds = context.here.distance(there) * context.seconds_per_metre;
            let appeal = eval.factor(&view.tables.social.partner)
                * formulas::remoteness(seconds, context.walking_cost)
                * (0.5 + 0.5 * context.roll(Purpose::Partner, stable_bits(other)));
            let standing = (appeal, stable_bits(other));
            if appeal > 0.0
                && best.is_none_or(|best| standing > best.0)
                && !view.is_walled_off(context.here, there)
                && !context.would_intrude_on(them)
                && view.is_approachable(other, context.handle, (drive.motive, drive.factors.urge))
            {
                let weigh = |offer| {
                    will_do(other, &view.tables.offers[offer])
                        .then(|| context.weigh(wants, offer, other.into(), drive).ok())?
                };
                let bid =
                    context.pick(&eval, |offer| weigh(offer).filter(|bid| bid.lacks.is_none()));
                best = bid.map(|bid| (standing, Some(bid))).or(best);
            }
        }
        let Some((_, Some(mut bid))) = best else { return self.refuse_company(Reason::NoCompany) };
        // An interaction's appeal may not lift the bid above the ceiling that `Company::bid`
        // assumed.
        bid.activation = bid.activation.min(drive.factors.urge * context.presence);
        self.enter(bid);
        for &offer in view
            .offers_of(bid.subjects.target)
            .iter()
            .filter(|offer| W::EXHAUSTIVE && **offer != bid.offer)
        {
            let verdict = context.weigh(wants, offer, bid.subjects.target, drive);
            if view.tables.offers[offer].joint.is_some() {
                let obstacle = verdict.err().unwrap_or(Reason::NotPicked.into());
                self.trace.refusal(offer, bid.subjects.target, obstacle);
            }
        }
    }

    fn refuse_company(&mut self, reason: Reason) {
        let (context, tables) = (self.context, self.context.view.tables);
        let current = context.current().map(|activity| tables.offers[activity.offer].action);
        for &action in
            context.repertoire.interactions.iter().filter(|action| Some(**action) != current)
        {
            self.trace.refusal(tables.actions[action].own, Target::Nothing, reason.into());
        }
    }
}
