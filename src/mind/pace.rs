//! How fast a need rises now: its rhythm, and what actions, roles, emotions and formulas do to it.
//!
//! A pace changes only in steps, so that needs stay linear between events and agents can sleep.

use crate::handle::AgentHandle;
use crate::ids::{ActionId, NeedId};
use crate::interval::Interval;
use crate::scenario::{Offer, Pace};
use crate::state::{Agent, Lane, Subjects, Target, WorldRef, lookup};
use crate::time::{Beat, DAY};

/// Metres within which two agents can do something light together.
const WITHIN_EARSHOT: f32 = 3.0;
/// A factor below this counts as zero, and none is above the other.
const LEAST_FACTOR: f32 = 1.0 / 256.0;
const MOST_FACTOR: f32 = 1e6;

/// Rounds a factor that changes smoothly to one of 32 steps in each doubling.
fn stepped(factor: f32) -> f32 {
    const DROPPED: u32 = (1 << 18) - 1;
    let rounded = f32::from_bits((factor.min(MOST_FACTOR).to_bits() + DROPPED / 2) & !DROPPED);
    if factor < LEAST_FACTOR { 0.0 } else { rounded }
}

impl<'a> WorldRef<'a> {
    /// The offer that the agent is in the perform phase of.
    pub fn performed(self, agent: &Agent) -> Option<&'a Offer> {
        let activity = agent.activity.as_ref().filter(|_| agent.is_at_it());
        activity.map(|activity| &self.tables.offers[activity.offer])
    }

    /// The factor on a need's usual rise, while the agent performs this offer or none.
    #[inline]
    pub fn pace(self, handle: AgentHandle, need: NeedId, offer: Option<&Offer>) -> f32 {
        if !self.tables.has_paces {
            return 1.0;
        }
        let (agent, pace) = (&self.state.agents[handle], &self.tables.paces[need]);
        let of_roles = agent.life().worn.iter().map(|worn| &self.tables.roles[worn.role].rates);
        let rates = of_roles.filter_map(|rates| lookup(rates, need));
        let fixed: f32 = rates.chain(offer.map(|offer| offer.rate(need))).product();
        if pace.rate.is_none() && self.tables.emotions.iter().all(|it| it.rates.is_empty()) {
            return (fixed * self.rhythm(handle, pace)).min(MOST_FACTOR);
        }
        let varying = |end| self.varying_pace(handle, need, end).map(stepped);
        self.assume(|end| varying(end).is_exact());
        (fixed * self.rhythm(handle, pace) * varying(self.state.clock.beat).low).min(MOST_FACTOR)
    }

    /// The bounds, from now until `end`, of what the need's `rate` and the agent's emotions do.
    fn varying_pace(self, handle: AgentHandle, need: NeedId, end: Beat) -> Interval<f32> {
        let (agent, eval) =
            (&self.state.agents[handle], self.eval(Subjects::new(handle, Target::Nothing)));
        let rate = self.tables.paces[need].rate.as_ref().map(|rate| eval.interval(rate, end));
        let mut factor =
            rate.map_or(Interval::exactly(1.0), |rate| rate.map(|it| it.max(0.0) as f32));
        for (id, emotion) in self.tables.emotions.entries() {
            if let Some(at_full) = lookup(&emotion.rates, need) {
                let times = Interval::between(self.now(), self.time_at(end));
                let share = times.map(|time| {
                    (1.0 + (at_full - 1.0) * self.emotion_at(agent, id, time)).max(0.0)
                });
                factor = Interval::between(factor.low * share.low, factor.high * share.high);
            }
        }
        factor
    }

    /// Seconds by which the agent's rhythm runs late.
    fn lateness(self, handle: AgentHandle, Pace { shift, .. }: &Pace) -> f64 {
        let eval = self.eval(Subjects::new(handle, Target::Nothing));
        shift.as_ref().map_or(0.0, |shift| {
            self.assume(|end| eval.interval(shift, end).is_exact());
            shift.value(&eval) * 3600.0
        })
    }

    /// Game seconds until the rhythm of any of the agent's needs next changes its pace.
    pub fn until_change_of_rhythm(self, handle: AgentHandle) -> f64 {
        let paces = self.character(&self.state.agents[handle]).needs.iter();
        let waits = paces.map(|need| &self.tables.paces[*need]).filter_map(|pace| {
            let first = pace.rhythm.first()?.0;
            let time = (self.time_of_day() - self.lateness(handle, pace)).rem_euclid(DAY);
            let next = pace.rhythm.iter().map(|step| step.0).find(|step| *step > time);
            Some(next.unwrap_or(first + DAY) - time)
        });
        waits.fold(f64::INFINITY, f64::min)
    }

    #[inline]
    fn rhythm(self, handle: AgentHandle, pace @ Pace { rhythm, .. }: &Pace) -> f32 {
        if rhythm.is_empty() {
            return 1.0;
        }
        let lateness = self.lateness(handle, pace);
        // Counted on from day to day, since a forecast needs an answer that never comes back.
        let step = self.steadily(|beat| {
            let time = self.tables.clock.start + self.time_at(beat) - lateness;
            let passed = rhythm.partition_point(|step| step.0 <= time.rem_euclid(DAY));
            (time.div_euclid(DAY) as i64) * rhythm.len() as i64 + passed as i64 - 1
        });
        rhythm[step.rem_euclid(rhythm.len() as i64) as usize].1
    }

    /// The light action that goes on alongside the one that the agent is performing.
    pub fn alongside(self, handle: AgentHandle) -> Option<ActionId> {
        let is_possible = |light: &ActionId| {
            let offer = &self.tables.offers[self.tables.actions[*light].own];
            self.may_do_lightly(&self.state.agents[handle], *light)
                && match &offer.joint {
                    None => self.holds_for(handle, offer, Target::Nothing),
                    Some(_) if self.state.agents[handle].is_distant() => false,
                    Some(_) => self.companions(handle, *light).next().is_some(),
                }
        };
        self.lights(&self.state.agents[handle]).iter().copied().find(is_possible)
    }

    /// Those within earshot with whom the agent can do this light action together.
    pub fn companions(
        self,
        handle: AgentHandle,
        light: ActionId,
    ) -> impl Iterator<Item = AgentHandle> {
        let offer = &self.tables.offers[self.tables.actions[light].own];
        let here = self.state.agents[handle].motion.location(self.state.clock.beat);
        self.neighbours(handle, WITHIN_EARSHOT).filter_map(move |(other, them, there)| {
            let suits = self.lights(them).contains(&light)
                && self.may_do_lightly(them, light)
                && !them.paused
                && !self.is_walled_off(here, there)
                && self.check_pairing(light, offer.joint.as_ref()?, [handle, other]).is_ok()
                && self.holds_for(handle, offer, other.into());
            suits.then_some(other)
        })
    }

    fn lights(&self, agent: &Agent) -> &[ActionId] {
        self.performed(agent).map_or(&[], |it| &self.tables.actions[it.action].accompanied_by)
    }

    fn may_do_lightly(self, agent: &Agent, light: ActionId) -> bool {
        self.character(agent).may_choose(light) && !agent.extras().forbidden.contains(&light)
    }

    fn holds_for(self, handle: AgentHandle, offer: &Offer, target: Target) -> bool {
        self.eval(Subjects::new(handle, target)).failed_guard(offer).is_none()
    }

    /// How each need moves that `offer` does not itself bring down.
    pub fn slopes(
        self,
        handle: AgentHandle,
        offer: Option<&'a Offer>,
    ) -> impl Fn(Lane, NeedId) -> f32 {
        let (tables, agent) = (self.tables, &self.state.agents[handle]);
        let light = offer.filter(|_| tables.has_paces).and_then(|_| self.alongside(handle));
        let reliefs =
            light.map_or(&[][..], |light| &tables.offers[tables.actions[light].own].reliefs);
        move |lane, need| {
            if let Some(relief) = reliefs.iter().find(|relief| relief.need == need) {
                return -relief.fall;
            }
            let (block, within) = self.state.needs.lane(agent.needs, lane);
            let raised = offer.and_then(|offer| lookup(&offer.raises, need)).unwrap_or(0.0);
            self.rise(agent, need) * block.rate[within] * self.pace(handle, need, offer) + raised
        }
    }

    /// The needs whose pace has changed since their slopes were set, with their new slopes.
    pub fn stale_slopes(self, handle: AgentHandle) -> impl Iterator<Item = (Lane, f32)> {
        let agent = &self.state.agents[handle];
        let offer = self.performed(agent);
        let slope_of = self.slopes(handle, offer);
        self.character(agent).lanes().filter_map(move |(lane, need)| {
            let (block, within) = self.state.needs.lane(agent.needs, lane);
            let is_served = block.slope[within] < 0.0
                && offer
                    .is_some_and(|offer| offer.reliefs.iter().any(|relief| relief.need == need));
            let slope = (!is_served).then(|| slope_of(lane, need))?;
            (slope != block.slope[within]).then_some((lane, slope))
        })
    }
}
