//! The most that each offer can bid, so that few need to be weighed.

use pulp::Simd;

use super::access::{AT_HAND, STILL_AT};
use super::context::DecisionContext;
use super::formulas;
use super::repertoire::Compromise;
use super::want::Wants;
use crate::handle::ObjectHandle;
use crate::lanes::{Eight, LANES, Part, Real, lanes_reaching};
use crate::scenario::{Aspect, OfferId};

/// Room for rounding, so that a ceiling is never under the bid that it stands for.
const SLACK: f32 = 1e-3;

/// The ceiling of an offer that cannot bid.
const NO_BID: f32 = -1.0;

/// What ceilings assume of the way to any target.
#[derive(Clone, Copy)]
struct DistanceBounds {
    /// How much longer or shorter than the straight line a route can be.
    detour: f32,
    /// Metres within which a target may count as at hand.
    reach: f32,
}

impl Wants {
    /// Scores every plain offer and compromise as if its nearest possible source were free and full.
    #[inline(always)]
    pub(super) fn score_ceilings<S: Simd>(&mut self, simd: S, context: &DecisionContext<'_>) {
        let is_at_object = context.agent.motion.at != ObjectHandle::default();
        let ground = DistanceBounds {
            detour: if context.walks_straight() { SLACK } else { 1e9 },
            reach: if is_at_object { STILL_AT } else { AT_HAND },
        };
        let mut highest = [NO_BID; LANES];
        for part in Part::all(simd) {
            self.score_rows(part, context, ground, &mut highest);
        }
        self.highest = highest.into_iter().fold(NO_BID, Real::at_least);
        self.compromises.clear();
        for compromise in &context.repertoire.compromises {
            let ceiling = self.compromise_ceiling(context, compromise, ground);
            if ceiling > NO_BID {
                self.compromises.push((compromise.offer, ceiling));
            }
        }
    }

    #[inline(always)]
    fn score_rows<S: Simd>(
        &mut self,
        part: Part<S>,
        context: &DecisionContext<'_>,
        ground: DistanceBounds,
        highest: &mut Eight,
    ) {
        let choice = &context.view.tables.choice;
        let own_likes = if context.agent.extras().action_likes.is_empty() { 0.0 } else { 3.0 };
        let (zero, one, mut most) = (part.splat(0.0), part.splat(1.0), part.splat(NO_BID));
        let mut ceilings = self.ceilings.iter_mut();
        let needs = context.repertoire.groups.iter().zip(context.blocks);
        for (want, (group, block)) in self.blocks.iter_mut().zip(needs) {
            let urge = part.load(&want.motivation) + part.load(&block.bonus) + part.splat(SLACK);
            let rise =
                part.load(&group.rise) * part.load(&block.rate) * part.splat(choice.anticipation);
            let (weight, in_danger) = (urge * part.load(&group.tier), part.splat(f32::INFINITY));
            let weight =
                part.load(&group.danger).if_below(part.load(&want.level), in_danger, weight);
            let need_like = part.load(&block.like) + part.splat(own_likes);
            part.store(&mut want.bounds.urge, urge);
            part.store(&mut want.bounds.weight, weight);
            part.store(&mut want.bounds.rise, rise);
            part.store(&mut want.bounds.like, need_like);
            for (row, ceiling) in group.rows.iter().zip(&mut ceilings) {
                let like = (need_like + part.load(&row.like)).at_most(one).at_least(zero - one);
                let to_centre = row.centre.distance(part, context.here.position.into());
                let (place, longest) = journey(context, ground, to_centre, part.load(&row.radius));
                let threshold = threshold(context, part.load(&row.threshold), like);
                let bid = weight * formulas::liking(like, part.splat(choice.preference)) * place;
                let ready = formulas::readiness(urge, rise, longest, threshold);
                let bid = ready.if_below(zero, part.splat(NO_BID), bid);
                part.store(ceiling, bid);
                most = most.at_least(bid);
            }
        }
        part.store(highest, most);
    }

    #[inline(always)]
    fn compromise_ceiling(
        &self,
        context: &DecisionContext<'_>,
        compromise: &Compromise,
        ground: DistanceBounds,
    ) -> f32 {
        let members = compromise
            .members
            .iter()
            .map(|it| (it, &self.blocks[it.lane.block()].bounds, it.lane.within()));
        if members.clone().any(|(_, bounds, lane)| bounds.urge[lane] < compromise.threshold) {
            return NO_BID;
        }
        let Some((centre, radius)) = compromise.ball else { return f32::INFINITY };
        let choice = &context.view.tables.choice;
        let (place, longest) =
            journey(context, ground, centre.distance(context.here.position), radius);
        let (mut strongest, mut sum, mut is_ready) = (0.0, 0.0, false);
        for (member, bounds, lane) in members {
            let like = (bounds.like[lane] + member.like).clamp(-1.0, 1.0);
            let threshold = threshold(context, member.threshold, like);
            is_ready |=
                formulas::readiness(bounds.urge[lane], bounds.rise[lane], longest, threshold)
                    >= 0.0;
            strongest = (bounds.weight[lane] * formulas::liking(like, choice.preference))
                .at_least(strongest);
            sum += bounds.weight[lane];
        }
        if !is_ready {
            return NO_BID;
        }
        strongest
            * formulas::blend(
                sum.at_most(f32::MAX),
                self.total_motivation(),
                choice.compromise_gain,
            )
            * place
    }

    /// Visits the offers whose ceilings reach the bar, which may rise as they are heard.
    #[inline(always)]
    pub(super) fn challengers(
        &self,
        context: &DecisionContext<'_>,
        mut bar: f32,
        mut hear: impl FnMut(OfferId) -> f32,
    ) {
        if self.highest >= bar {
            let rows = context.repertoire.groups.iter().flat_map(|group| &group.rows);
            for (row, ceilings) in rows.zip(&self.ceilings) {
                for offer in
                    lanes_reaching(ceilings, bar).filter_map(|lane| row.offers[lane % LANES])
                {
                    bar = hear(offer);
                }
            }
        }
        for &(offer, ceiling) in &self.compromises {
            if ceiling >= bar {
                bar = hear(offer);
            }
        }
    }
}

/// The best place factor, and the longest walk in seconds, to anywhere in a ball.
#[inline(always)]
fn journey<R: Real>(
    context: &DecisionContext<'_>,
    ground: DistanceBounds,
    to_centre: R,
    radius: R,
) -> (R, R) {
    let constant = |value| to_centre.constant(value);
    let (radius, seconds_per_metre) =
        (radius + constant(ground.detour), constant(context.seconds_per_metre));
    let nearest = to_centre - radius;
    let walk = nearest.at_least(constant(0.0)) * seconds_per_metre;
    let away = formulas::remoteness(walk, constant(context.walking_cost));
    let place = constant(ground.reach).if_below(nearest, away, constant(context.presence));
    (place * constant(1.0 + SLACK), (to_centre + radius) * seconds_per_metre)
}

#[inline(always)]
fn threshold<R: Real>(context: &DecisionContext<'_>, plain: R, like: R) -> R {
    let eagerness = like.constant(context.view.tables.choice.eagerness);
    formulas::threshold(plain, like, eagerness)
        * like.constant(context.modulation[Aspect::Threshold])
}
