//! For how long a distant agent can be left alone, in closed form and with no forecast.

use super::context::DecisionContext;
use super::formulas;
use super::want::Wants;
use crate::handle::Handle;
use crate::ids::NeedId;
use crate::scenario::Provider;
use crate::state::{Agenda, Lane, Motive, Rank, Subjects, Target};
use crate::time::DAY;

/// A need that may win already is looked at again when it has risen by this much.
const STEP: f32 = 0.04;
/// Added to the level at which a need may first win, so that the look does not come just too soon.
const MARGIN: f32 = 0.004;
/// The place factor of something that is a few steps away.
const NEARBY: f32 = 0.93;
/// The share of the longest stretch for which an agent that has nothing to do is left alone.
const WHILE_IDLE: f64 = 0.25;

impl DecisionContext<'_> {
    /// Game seconds until the agent's needs or the clock may change its mind.
    pub fn stretch(&self, wants: &mut Wants) -> f64 {
        let current = self.current().filter(|activity| activity.rank > Rank::Idle);
        let longest =
            self.view.longest_stretch() * if current.is_some() { 1.0 } else { WHILE_IDLE };
        wants.feel_needs(self);
        let pressure = wants.pressure(self);
        let bar = |need: NeedId| {
            current.map_or(0.0, |activity| match activity.motive {
                Motive::Need | Motive::Score | Motive::Errand(_) => {
                    activity.worth * self.persistence
                }
                // What is asked of an agent yields as a basic need presses.
                _ if self.view.tables.needs[need].is_basic => 0.0,
                _ => activity.worth * (1.0 - pressure),
            })
        };
        let needs = self
            .character
            .lanes()
            .filter_map(|(lane, need)| self.until_press(wants, lane, bar(need)));
        let seconds = needs.map(f64::from).fold(longest.min(self.until_clock_turns()), f64::min);
        seconds.max(self.view.seconds_between_turns())
    }

    /// Until something opens or shuts, the household goes out, or the agent must get up for an appointment. All who keep the same
    /// hours do not look at once.
    fn until_clock_turns(&self) -> f64 {
        let (view, now) = (self.view, self.view.now());
        let delay = view.state.clock.game_seconds(Agenda::crowd_delay(self.handle.index()) + 1);
        let eval = view.eval(Subjects::new(self.handle, Target::Nothing));
        let mut soonest =
            self.time_to_get_up().map(|it| it - now).filter(|it| *it > 0.0).unwrap_or(DAY);
        let outing = view.tables.has_humans.then(|| self.plan_to_go_out(true)).flatten();
        if let Some([_, start]) = outing.filter(|[_, start]| *start > now) {
            soonest = soonest.min(start + delay - now);
        }
        for guard in &self.repertoire.clock_guards {
            let wait = |time: f64| (time + delay - view.time_of_day()).rem_euclid(DAY);
            guard.condition.turning_times(&eval, |time| {
                soonest =
                    Some(wait(time)).filter(|it| *it > 0.0).map_or(soonest, |it| it.min(soonest));
            });
        }
        soonest
    }

    fn until_press(&self, wants: &Wants, lane: Lane, bar: f32) -> Option<f32> {
        let (group, block) = (&self.repertoire.groups[lane.block()], &self.blocks[lane.block()]);
        let (at, level) = (lane.within(), wants.level(lane));
        let (comfort, danger, slope) = (group.comfort[at], group.danger[at], block.slope[at]);
        if slope <= 0.0 || level >= 1.0 || group.least_threshold[at].is_infinite() {
            return None;
        }
        let eagerness = self.view.tables.choice.eagerness;
        let threshold = formulas::threshold(group.least_threshold[at], block.like[at], eagerness);
        let lure = wants.motivation(lane) - formulas::subjective_value(level, comfort, danger);
        let rise_to = |felt: f32| {
            formulas::level_felt_as((felt - lure - block.bonus[at]).max(0.0), comfort).min(danger)
                - level
        };
        let (threshold, bar) = (threshold * self.threshold, bar / group.tier[at]);
        let anticipated = self.rise(lane) * self.view.tables.choice.anticipation;
        let early = -formulas::readiness(0.0, anticipated, self.longest_walk_for(lane), threshold);
        // It may win with a remedy that takes a walk, with one at hand, or with one a few steps away.
        let rises =
            [early.max(bar), threshold.max(bar), threshold.max(bar * self.presence / NEARBY)];
        let rise = match rises.map(rise_to) {
            [first, ..] if first > 0.0 => first + MARGIN,
            [_, at_hand, _] if at_hand > 0.0 => at_hand + MARGIN,
            [.., nearby] if nearby > 0.0 => STEP.min(nearby + MARGIN),
            _ => STEP,
        };
        Some(rise / slope + group.hysteresis[at])
    }

    /// Game seconds to the remedy of this need whose objects are all farthest away.
    fn longest_walk_for(&self, lane: Lane) -> f32 {
        let metres = self.repertoire.remedies[lane.0 as usize].iter().filter_map(|offer| {
            let Provider::Object(kind, _) = self.view.tables.offers[*offer].provider else {
                return None;
            };
            let ball = self
                .view
                .state
                .sites
                .of_kind(kind)
                .bounds()
                .filter(|it| it.area == Some(self.here.area))?;
            Some(ball.centre.distance(self.here.position) - ball.radius)
        });
        metres.fold(0.0, f32::max) * self.seconds_per_metre
    }
}
