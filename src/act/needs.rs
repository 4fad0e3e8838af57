//! Changes to an agent's needs, motivations and bonuses.

use smallvec::SmallVec;

use super::WorldMut;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, NeedId};
use crate::lanes::LANES;
use crate::mind::{Bid, formulas};
use crate::scenario::{Aspect, Offer, Relief, Until};
use crate::state::{Agent, Lane, Motive, NeedBlock, Phase, level_after};

/// Lifts an interrupted action's urge just above its threshold.
const RESUME_MARGIN: f32 = 0.01;
/// Below this share of its threshold, a need for sleep is not worth going back to bed for after a meal.
const NEARLY_MET: f32 = 0.15;
/// Room for this many bonuses is reserved at once, or a crowd would go on allocating for hours.
const USUAL_BONUSES: usize = 8;

type Slopes = SmallVec<[(Lane, f32); 32]>;

impl WorldMut<'_> {
    /// Stores the levels as they are now, so that their slopes can change.
    pub fn settle_needs(&mut self, handle: AgentHandle) {
        self.state.disturb(handle);
        let (now, inertia) = (
            self.state.clock.now,
            self.view().modulation(&self.state.agents[handle], Aspect::Hysteresis),
        );
        let agent = &mut self.state.agents[handle];
        let blocks = &mut self.state.needs[agent.needs];
        if let Some(tallier) = &mut self.state.tallier {
            tallier.count_needs(self.tables, agent, blocks, now);
        }
        let seconds = (now - std::mem::replace(&mut agent.settled, now)) as f32;
        let needs = self.tables.characters[agent.character].needs.chunks(LANES);
        for (block, needs) in blocks.iter_mut().zip(needs) {
            let lanes = block.held.iter_mut().zip(block.slope).zip(needs);
            for ((held, slope), need) in lanes.filter(|((held, _), _)| **held > 0.0) {
                let hysteresis = self.tables.needs[*need].hysteresis * inertia;
                *held = formulas::held(*held, slope, seconds, hysteresis);
            }
            block.level = std::array::from_fn(|lane| {
                level_after(block.level[lane], block.slope[lane], seconds)
            });
        }
    }

    /// Sets every need rising at its own pace. The levels must be settled.
    pub fn reset_slopes(&mut self, handle: AgentHandle) {
        let Agent { character, needs, paused, .. } = self.state.agents[handle];
        let (character, mut total) = (&self.tables.characters[character], 0.0);
        for (lane, need) in character.lanes() {
            let rise = self.view().rise(&self.state.agents[handle], need);
            let (block, within) = self.state.needs.lane_mut(needs, lane);
            block.slope[within] = if paused { 0.0 } else { rise * block.rate[within] };
            total += self.tables.needs[need].rise * block.rate[within];
        }
        let agent = &mut self.state.agents[handle];
        agent.mean_rise = total / character.needs.len().max(1) as f32;
        if self.tables.has_paces && !agent.paused {
            self.set_paced_slopes(handle, None);
        }
    }

    /// Sets every need's slope as it is while the agent performs this offer, reliefs aside.
    pub(super) fn set_paced_slopes(&mut self, handle: AgentHandle, offer: Option<&Offer>) {
        let (view, mut slopes) = (self.view(), Slopes::new());
        let slope_of = view.slopes(handle, offer);
        for (lane, need) in view.character(&self.state.agents[handle]).lanes() {
            slopes.push((lane, slope_of(lane, need)));
        }
        drop(slope_of);
        self.write_slopes(handle, &slopes);
    }

    /// Gives a new slope to each need whose pace has changed.
    #[inline]
    pub(super) fn keep_pace(&mut self, handle: AgentHandle) {
        if self.tables.has_paces {
            let stale: Slopes = self.view().stale_slopes(handle).collect();
            if !stale.is_empty() {
                self.settle_needs(handle);
                self.write_slopes(handle, &stale);
            }
        }
    }

    fn write_slopes(&mut self, handle: AgentHandle, slopes: &Slopes) {
        for &(lane, slope) in slopes {
            let (block, within) = self.state.needs.lane_mut(self.state.agents[handle].needs, lane);
            block.slope[within] = slope;
        }
    }

    /// Applies `change` to one need's lane, if the agent has that need, and recomputes the slopes.
    pub fn revise_need(
        &mut self,
        handle: AgentHandle,
        need: NeedId,
        change: impl FnOnce(&mut NeedBlock, usize),
    ) {
        let agent = &self.state.agents[handle];
        let (span, Some(lane)) = (agent.needs, self.view().character(agent).lane(need)) else {
            return;
        };
        let is_performing =
            agent.activity.as_ref().is_some_and(|activity| activity.phase == Phase::Perform);
        if is_performing {
            self.suspend_phase(handle)
        } else {
            self.settle_needs(handle)
        }
        let (block, within) = self.state.needs.lane_mut(span, lane);
        change(block, within);
        self.reset_slopes(handle);
        if is_performing {
            self.resume_phase(handle);
        }
        self.state.wake(handle);
    }

    pub fn set_need_rate(&mut self, handle: AgentHandle, need: NeedId, rate: f32) {
        self.revise_need(handle, need, |block, lane| block.rate[lane] = rate);
    }

    pub fn set_need_like(&mut self, handle: AgentHandle, need: NeedId, like: f32) {
        self.revise_need(handle, need, |block, lane| block.like[lane] = like);
    }

    /// Also clears the held motivation, so that the new level counts at once.
    pub fn set_level(&mut self, handle: AgentHandle, id: NeedId, level: f32) {
        self.revise_need(handle, id, |block, lane| {
            (block.level[lane], block.held[lane]) = (level, 0.0);
        });
    }

    /// Clears the motivations that were held while the offer served their needs. Otherwise the
    /// action would start again.
    pub(super) fn forget_held_motivations(&mut self, handle: AgentHandle, offer: &Offer) {
        let agent = &self.state.agents[handle];
        let is_satisfied =
            offer.until == Until::Satisfied && !offer.is_rationed && agent.activity.is_some();
        for relief in &offer.reliefs {
            let Some(lane) = self.tables.characters[agent.character].lane(relief.need) else {
                continue;
            };
            let (block, within) = self.state.needs.lane_mut(agent.needs, lane);
            if is_satisfied {
                block.level[within] = 0.0;
            }
            block.held[within] = 0.0;
        }
    }

    /// Interactions (thesis 4.3.2): drops the bonuses that this action served, and grants its own.
    pub(super) fn pass_on_bonuses(&mut self, handle: AgentHandle, offer: &Offer) {
        let tables = self.tables;
        let is_served = |action: ActionId| {
            let mut needs =
                tables.offers[tables.actions[action].own].reliefs.iter().map(|relief| relief.need);
            action == offer.action
                || needs.any(|need| offer.reliefs.iter().any(|relief| relief.need == need))
        };
        let agent = &mut self.state.agents[handle];
        agent.bonuses.retain(|(action, _)| !is_served(*action));
        for &(action, strength) in &offer.then {
            grant(agent, action, strength * tables.choice.interaction);
        }
        self.spread_bonuses(handle);
    }

    /// Grants a bonus that brings the agent back to an unfinished action, even if the need is now
    /// below its threshold.
    pub(super) fn grant_resume_bonus(&mut self, handle: AgentHandle, offer: &Offer) {
        self.forget_held_motivations(handle, offer);
        for relief in &offer.reliefs {
            let (view, agent) = (self.view(), &self.state.agents[handle]);
            let Some(lane) = view.character(agent).lane(relief.need) else { continue };
            let motivation = view.unlured_motivation(agent, lane, view.state.clock.beat).low;
            let (block, within) = self.state.needs.lane(agent.needs, lane);
            let threshold = formulas::threshold(
                relief.threshold,
                block.like[within].min(0.0),
                self.tables.choice.eagerness,
            );
            if block.level[within] > 0.0 {
                let bonus = threshold - motivation + RESUME_MARGIN;
                grant(&mut self.state.agents[handle], relief.member, bonus);
            }
        }
        self.spread_bonuses(handle);
    }

    /// Leaves the action with a bonus, however small, by which the agent knows what it came for.
    pub(super) fn follow_errand_with(&mut self, handle: AgentHandle, action: ActionId) {
        grant(&mut self.state.agents[handle], action, RESUME_MARGIN);
        self.grant_resume_bonus(handle, &self.tables.offers[self.tables.actions[action].own]);
    }

    /// Has a long action that was broken off bid again as it first did.
    pub(super) fn come_back_to(&mut self, handle: AgentHandle, offer: &Offer, urge: f32) {
        for relief in &offer.reliefs {
            let agent = &self.state.agents[handle];
            let Some(lane) = self.view().character(agent).lane(relief.need) else { continue };
            let (block, within) = self.state.needs.lane_mut(agent.needs, lane);
            block.held[within] = 0.0;
            let (view, agent) = (self.view(), &self.state.agents[handle]);
            let motivation = view.unlured_motivation(agent, lane, view.state.clock.beat).low;
            let bonus = urge.max(relief.threshold).min(1.0) + RESUME_MARGIN - motivation;
            grant(&mut self.state.agents[handle], relief.member, bonus);
        }
        self.spread_bonuses(handle);
    }

    /// Drops the bonuses of long actions. One who did not go straight back to bed must not do so at noon,
    /// nor after breakfast if the night was nearly over.
    pub(super) fn get_on_with_the_day(&mut self, bid: &Bid) {
        let (handle, tables) = (bid.subjects.agent, self.tables);
        let (agent, taken_up) = (&self.state.agents[handle], &tables.offers[bid.offer]);
        let is_nearly_met = |relief: &Relief| {
            self.view()
                .level(agent, relief.need)
                .is_none_or(|it| it < NEARLY_MET * relief.threshold)
        };
        let is_given_up = |long: &Offer| match bid.motive {
            Motive::Idle | Motive::Schedule | Motive::Role(_) => true,
            Motive::Need if taken_up.is_brief() || taken_up.is_long() => false,
            motive => motive == Motive::Need && long.reliefs.iter().all(is_nearly_met),
        };
        let offers = agent.bonuses.iter().map(|it| &tables.offers[tables.actions[it.0].own]);
        let dropped = offers.filter(|it| it.is_long() && is_given_up(it)).map(|it| it.action);
        let dropped = SmallVec::<[ActionId; 2]>::from_iter(dropped);
        if !dropped.is_empty() {
            self.state.agents[handle].bonuses.retain(|(action, _)| !dropped.contains(action));
            self.spread_bonuses(handle);
        }
    }

    /// Works out each need's largest bonus from the agent's list.
    pub fn spread_bonuses(&mut self, handle: AgentHandle) {
        let (tables, agent) = (self.tables, &self.state.agents[handle]);
        for block in &mut self.state.needs[agent.needs] {
            block.bonus = [0.0; LANES];
        }
        for &(action, bonus) in &agent.bonuses {
            let needs =
                tables.offers[tables.actions[action].own].reliefs.iter().map(|relief| relief.need);
            for lane in needs.filter_map(|need| tables.characters[agent.character].lane(need)) {
                let (block, within) = self.state.needs.lane_mut(agent.needs, lane);
                block.bonus[within] = block.bonus[within].max(bonus);
            }
        }
    }
}

fn grant(agent: &mut Agent, action: ActionId, bonus: f32) {
    match agent.bonuses.iter_mut().find(|granted| granted.0 == action) {
        Some(granted) => granted.1 = granted.1.max(bonus),
        None if bonus > 0.0 => {
            let spare = USUAL_BONUSES.saturating_sub(agent.bonuses.len());
            agent.bonuses.reserve_exact(spare);
            agent.bonuses.push((action, bonus));
        }
        None => {}
    }
}
