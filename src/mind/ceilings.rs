//! The most that each offer can bid, so that few need to be weighed.

use pulp::{Simd, WithSimd};

use super::access::{AT_HAND, STILL_AT};
use super::context::DecisionContext;
use super::formulas;
use super::repertoire::Compromise;
use super::want::{NeedBounds, Wants};
use crate::handle::ObjectHandle;
use crate::ids::Id;
use crate::lanes::{Eight, LANES, Part, Real, lanes_reaching};
use crate::scenario::OfferId;

/// A margin for rounding, so that a ceiling is never below the real bid.
const SLACK: f32 = 1e-3;

/// The ceiling of an offer that cannot bid.
const NO_BID: f32 = -1.0;

/// Metres that stand for a route of any length.
const ANY_LENGTH: f32 = 1e9;

/// Bounds, in metres, on the route to any target.
#[derive(Clone, Copy)]
struct DistanceBounds {
    /// The most that portals can take off the straight line within the agent's area.
    short_cut: f32,
    /// The shortest walk that leaves the area.
    way_out: f32,
    /// The most that a route within the area can be longer than the straight line.
    detour: f32,
    /// Metres within which a target may count as at hand.
    reach: f32,
}

struct ScoreCeilings<'a, 'world>(&'a mut Wants, &'a DecisionContext<'world>);

impl WithSimd for ScoreCeilings<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        self.0.score_all(simd, self.1);
    }
}

impl Wants {
    /// Works out the ceiling of every plain offer and compromise: its bid if the nearest possible
    /// object were free and fully stocked.
    #[inline]
    pub(super) fn score_ceilings(&mut self, context: &DecisionContext<'_>) {
        context.instructions.dispatch(ScoreCeilings(self, context));
    }

    #[inline(always)]
    fn score_all<S: Simd>(&mut self, simd: S, context: &DecisionContext<'_>) {
        let is_at_object = context.agent.motion.at != ObjectHandle::default();
        let ground = DistanceBounds {
            short_cut: context.ground.short_cut + SLACK,
            way_out: context.ground.mouths.map_or(ANY_LENGTH, |(centre, radius)| {
                centre.distance_to_segment(context.here.position, context.sweep.to) - radius - SLACK
            }),
            detour: if context.walks_straight() {
                context.sweep.metres() + SLACK
            } else {
                ANY_LENGTH
            },
            reach: if is_at_object { STILL_AT } else { AT_HAND },
        };
        self.bounds.resize(self.blocks.len(), NeedBounds::default());
        self.ceilings.resize(context.repertoire.rows, [0.0; LANES]);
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
        let [from, to] = [context.here.position, context.sweep.to].map(Into::into);
        let own_area = part.splat(context.here.area.index() as f32);
        for ((want, bounds), (group, block)) in self.blocks.iter().zip(&mut self.bounds).zip(needs)
        {
            let urge = part.load(&want.motivation) + part.load(&block.bonus) + part.splat(SLACK);
            let rise =
                part.load(&group.rise) * part.load(&block.rate) * part.splat(choice.anticipation);
            let (weight, in_danger) = (urge * part.load(&group.tier), part.splat(f32::INFINITY));
            let weight =
                part.load(&group.danger).if_below(part.load(&want.level), in_danger, weight);
            let need_like = part.load(&block.like) + part.splat(own_likes);
            part.store(&mut bounds.urge, urge);
            part.store(&mut bounds.weight, weight);
            part.store(&mut bounds.rise, rise);
            part.store(&mut bounds.like, need_like);
            for (row, ceiling) in group.rows.iter().zip(&mut ceilings) {
                let like = (need_like + part.load(&row.like)).at_most(one).at_least(zero - one);
                let to_centre = row.centre.distance_to_segment(part, from, to);
                let area = part.load(&row.area) - own_area;
                let (place, longest) =
                    journey(context, ground, to_centre, part.load(&row.radius), area * area);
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
            .map(|member| (member, &self.bounds[member.lane.block()], member.lane.within()));
        if members.clone().any(|(_, bounds, lane)| bounds.urge[lane] < compromise.threshold) {
            return NO_BID;
        }
        let Some(ball) = compromise.ball else { return f32::INFINITY };
        let choice = &context.view.tables.choice;
        let to_centre = ball.centre.distance_to_segment(context.here.position, context.sweep.to);
        let is_elsewhere = f32::from(ball.area != Some(context.here.area));
        let (place, longest) = journey(context, ground, to_centre, ball.radius, is_elsewhere);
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

    /// Calls `hear` for each offer whose ceiling reaches the bar. `hear` returns the new bar.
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

/// The best place factor, and the longest walk in seconds, to anywhere in a ball. `is_elsewhere` is
/// zero if all of the ball is in the agent's area, and else one or more.
#[inline(always)]
fn journey<R: Real>(
    context: &DecisionContext<'_>,
    ground: DistanceBounds,
    to_centre: R,
    radius: R,
    is_elsewhere: R,
) -> (R, R) {
    let constant = |value| to_centre.constant(value);
    let (half, seconds_per_metre) = (constant(0.5), constant(context.seconds_per_metre));
    let nearest = to_centre - radius - constant(ground.short_cut);
    let nearest = is_elsewhere.if_below(half, nearest, nearest.at_most(constant(ground.way_out)));
    let walk = nearest.at_least(constant(0.0)) * seconds_per_metre;
    let away = formulas::remoteness(walk, constant(context.walking_cost));
    let place = constant(ground.reach).if_below(nearest, away, constant(context.presence));
    let detour = is_elsewhere.if_below(half, constant(ground.detour), constant(ANY_LENGTH));
    (place * constant(1.0 + SLACK), (to_centre + radius + detour) * seconds_per_metre)
}

#[inline(always)]
fn threshold<R: Real>(context: &DecisionContext<'_>, plain: R, like: R) -> R {
    let eagerness = like.constant(context.view.tables.choice.eagerness);
    formulas::threshold(plain, like, eagerness) * like.constant(context.threshold)
}
