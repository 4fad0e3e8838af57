//! The formulas of the motivational model, after de Sevin's thesis (2006), section 4.2.
//!
//! docs/model.md sets them out together. The functions that are generic over [`Real`] serve both
//! the SIMD and the scalar path.

use crate::lanes::Real;

/// How much a need at `level` is felt (thesis 4.2.3).
///
/// In the thesis, the comfort branch never drops below the threshold, and the danger branch jumps
/// and is infinite at 1. The branches here meet the middle one at both thresholds and stay finite.
#[inline(always)]
pub(crate) fn subjective_value<R: Real>(level: R, comfort: R, danger: R) -> R {
    let one = level.constant(1.0);
    let alarm = (one - danger) / (one - level.at_most(danger.at_least(level.constant(0.95))));
    let beyond_comfort = danger.if_below(level, level * alarm * alarm, level);
    level.if_below(comfort, level * level / comfort, beyond_comfort)
}

/// The inverse of [`subjective_value`], below the danger zone.
pub(crate) fn level_felt_as(value: f32, comfort: f32) -> f32 {
    if value < comfort { (value * comfort).sqrt() } else { value }
}

/// A need's motivation before any lure: its subjective value of `lag` seconds ago, or `held` if
/// that is higher.
///
/// The thesis (4.2.4) moves the motivation towards the value by a factor in each iteration. This
/// closed form depends on no frame rate, and can be read at any time without stepping.
#[inline(always)]
pub(crate) fn motivation<R: Real>(
    level: R,
    slope: R,
    lag: R,
    [comfort, danger]: [R; 2],
    held: R,
) -> R {
    subjective_value(lagging(level, slope, lag), comfort, danger).at_least(held)
}

/// The level of `lag` seconds ago, if the need is rising.
#[inline(always)]
pub(crate) fn lagging<R: Real>(level: R, slope: R, lag: R) -> R {
    let zero = level.constant(0.0);
    (level - slope.at_least(zero) * lag).at_least(zero)
}

/// What is left after `seconds` of `at_first`, the motivation at which a need began to be served.
///
/// The motivation is held in full while the need falls, or nearly every action would stop early.
/// Afterwards it fades.
#[inline(always)]
pub(crate) fn held<R: Real>(at_first: R, slope: R, seconds: R, hysteresis: R) -> R {
    let (zero, one) = (slope.constant(0.0), slope.constant(1.0));
    let fades_in = (hysteresis + hysteresis).at_least(slope.constant(1e-6));
    slope.if_below(zero, at_first, at_first * (one - seconds / fades_in).at_least(zero))
}

/// The urge expected on arrival, minus the threshold. An action bids if this is zero or more.
///
/// The thesis has no anticipation, so its agents set out only once the need has left comfort.
/// Anticipation is capped, or in a wide world every slight need would cost a search.
#[inline(always)]
pub(crate) fn readiness<R: Real>(urge: R, anticipated_rise: R, seconds: R, threshold: R) -> R {
    const MOST_ANTICIPATED: f32 = 1.0 / 3.0;
    let limit = (threshold * urge.constant(MOST_ANTICIPATED)).at_most(urge.constant(1.0));
    urge + (anticipated_rise * seconds).at_most(limit) - threshold
}

/// A like lowers an action's threshold (thesis 4.3.3).
#[inline(always)]
pub(crate) fn threshold<R: Real>(plain: R, like: R, eagerness: R) -> R {
    plain * (like.constant(1.0) - eagerness * like)
}

/// The factor by which a like raises an action's activation, or its duration. The thesis has
/// neither, but a busy agent has every need past its threshold, so a lower threshold does nothing.
#[inline(always)]
pub(crate) fn liking<R: Real>(like: R, strength: R) -> R {
    like.constant(1.0) + strength * like
}

/// The place factor away from the object.
#[inline(always)]
pub(crate) fn remoteness<R: Real>(seconds: R, cost_per_second: R) -> R {
    let one = seconds.constant(1.0);
    one / (one + cost_per_second * seconds)
}

/// The seconds of walking beyond which [`remoteness`] is below `share`, with a margin for rounding.
#[inline]
pub(crate) fn seconds_until(share: f32, cost_per_second: f32) -> f32 {
    (1.0001 / share - 1.0) / cost_per_second
}

/// What a game second of walking costs. The floor keeps distance in play for needs that never rise.
#[inline]
pub(crate) fn walking_cost(travel_cost: f32, mean_rise: f32, clock_speed: f32) -> f32 {
    const LEAST_RISE_PER_HOST_SECOND: f32 = 1e-4;
    travel_cost * mean_rise.at_least(LEAST_RISE_PER_HOST_SECOND / clock_speed)
}

/// A source that can only do part of the job is worth less (thesis 7.2.5).
pub(crate) fn sufficiency(available: f32, needed: f32) -> f32 {
    if available < needed { 0.5 + 0.5 * available / needed } else { 1.0 }
}

/// The factor on a compromise's strongest member (thesis 4.2.6).
#[inline]
pub(crate) fn blend(members: f32, all_motivations: f32, gain: f32) -> f32 {
    1.0 + gain * members / all_motivations.max(1e-6)
}

/// How hard a basic need inhibits roles: not at all in comfort, and fully at the edge of danger.
pub(crate) fn pressure(motivation: f32, comfort: f32, danger: f32) -> f32 {
    ((motivation - comfort) / (danger - comfort).max(1e-6)).clamp(0.0, 1.0)
}

/// Scales `presence` or `persistence` by the `focus` that an agent's emotions give it. The result
/// stays at 1 or more: below 1, two choices would take turns to outbid each other.
#[inline]
pub(crate) fn absorption(factor: f32, focus: f32) -> f32 {
    factor + (factor - 1.0) * (focus - 1.0)
}
