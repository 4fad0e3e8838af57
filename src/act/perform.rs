//! The perform phase: needs fall, stocks are used, and at its end the action takes effect.

use super::{Haste, WorldMut};
use crate::handle::AgentHandle;
use crate::ids::ActionId;
use crate::interval::Interval;
use crate::mind::formulas;
use crate::scenario::{Aspect, Offer, Relief, Roaming, Until};
use crate::state::*;

/// Keeps every action finite, whatever its `potency` works out to.
const POTENCY: (f32, f32) = (1e-3, 1e3);
/// So many times its `satisfies`.
const LARGEST_HELPING: f32 = 1.7;
/// A pastime that is broken off within so many game seconds counts as had, or it would be begun without end.
const FALSE_START: f64 = 120.0;

impl WorldMut<'_> {
    pub(super) fn start_performing(&mut self, handle: AgentHandle) {
        let offer = self.offer(handle);
        if let Some(joint) = &offer.joint
            && self.check_and_settle(false, handle).is_ok()
            && !self.invite(handle, joint)
        {
            return;
        }
        let before = self.snapshots_before_start(handle);
        let renewed = self.renew_deal(handle);
        if let Err(reason) =
            renewed.and_then(|()| self.check_and_settle(offer.settles_at_start, handle))
        {
            return self.leave(handle, reason.outcome(), Some(reason), Haste::Calm);
        }
        self.settle_needs(handle);
        self.stop_phase_clock(handle);
        self.announce_action(handle, Happening::Started);
        self.begin(handle, Phase::Perform, 0.0);
        self.activity_mut(handle).elapsed = self.elapsed_before(handle);
        self.note_roaming_started(handle);
        self.begin_stay(handle);
        self.show_deed(handle, false);
        self.perform(handle);
        self.job_in_hand(handle).inspect(|job| self.retime_crew(*job, handle));
        if !offer.on_start.is_empty() || offer.pays_at_start {
            self.take_start_effects(handle, &before);
        }
    }

    /// Checks the conditions again, since the last decision may be a while ago. If `is_due`, also
    /// makes the handovers.
    fn check_and_settle(&mut self, is_due: bool, handle: AgentHandle) -> Result<(), Reason> {
        let (view, offer, activity) = (self.view(), self.offer(handle), self.activity(handle));
        if activity.target != Target::Nothing && view.locate(activity.target).is_none() {
            return Err(Reason::TargetGone);
        }
        let is_starting = activity.phase != Phase::Perform;
        let must_hold = activity.motive != Motive::Finishing
            && (is_starting || is_due && !offer.transfers.is_empty());
        let (eval, agent) =
            (view.eval(view.subjects(handle, activity.target)), &self.state.agents[handle]);
        if must_hold && agent.dealings().excused.failed_guard(&eval, offer).is_some() {
            return Err(Reason::Condition);
        }
        if is_due { self.settle_deal(handle) } else { Ok(()) }
    }

    /// Sets the slopes and the timer for the next spell of performing. A spell lasts until the
    /// action ends, or a stock or a paid helping runs out.
    pub(super) fn perform(&mut self, handle: AgentHandle) {
        let (offer, clock) = (self.offer(handle), self.state.clock);
        let Activity { target, elapsed, motive, .. } = *self.activity(handle);
        let subjects = self.view().subjects(handle, target);
        let potency = self.view().eval(subjects).factor(&offer.potency).clamp(POTENCY.0, POTENCY.1);
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let (stretch, until) = (view.modulation(agent, Aspect::Length), view.until(agent, offer));
        let (whole, slowness) = (f64::from(offer.lasts * stretch), view.slowness(handle));
        let timed = match motive {
            Motive::Job(job) => (whole - view.work_done(job)) / view.rate_of_work(job, handle),
            _ => whole * slowness - elapsed,
        };
        let (mut length, mut helping_left) = (stretch * slowness as f32, f64::INFINITY);
        if offer.is_rationed {
            let helping = self.helping_seconds(handle, offer, length);
            (length, helping_left) = ((helping / f64::from(offer.lasts)) as f32, helping - elapsed);
        }
        let potency = potency * view.modulation(agent, Aspect::Effect) / length;
        let potency = potency * self.generosity(handle, potency, helping_left);
        let to_zero = |edit: &Self, member: Option<ActionId>| {
            let reliefs = offer
                .reliefs
                .iter()
                .filter(|relief| member.is_none_or(|member| relief.member == member));
            let seconds = |relief: &Relief| {
                let (_, level, fall) = edit.falling(handle, offer, relief, potency)?;
                // The little company that comes with a drink keeps nobody in the pub for hours.
                let is_by_the_way =
                    edit.tables.needs[relief.need].is_slow() && offer.is_by_the_way(relief);
                let most = if is_by_the_way { timed } else { f64::INFINITY };
                Some(f64::from(level / fall).min(most))
            };
            reliefs.filter_map(seconds).reduce(f64::max)
        };
        let is_simulated = self.state.agents[handle].motion.body == Body::Simulated;
        let left = match until {
            _ if offer.motility.is_one_round => f64::INFINITY,
            Until::Satisfied if offer.is_rationed && motive.rules().names_the_action => {
                helping_left
            }
            // A role that says to sleep does not mean only until the need is gone.
            Until::Satisfied if motive.rules().names_the_action => {
                to_zero(self, None).unwrap_or(0.0).max(timed)
            }
            // A ride does not stop because the rider has had enough, nor go on for hours.
            Until::Satisfied if self.tables.is_leisure(offer) => {
                let twice = 2.0 * timed + elapsed;
                to_zero(self, None).unwrap_or(0.0).max(timed).min(twice).min(helping_left)
            }
            Until::Satisfied => to_zero(self, None).unwrap_or(0.0).min(helping_left),
            Until::Time => timed + self.further_rounds(handle),
            Until::Reported if is_simulated => timed,
            Until::Interrupted if offer.action == self.tables.flee => 0.0,
            Until::Interrupted if matches!(motive, Motive::Gathering(_)) => {
                let is_open = self
                    .view()
                    .membership(handle)
                    .is_some_and(|(it, _)| self.view().terms_of(it).is_open);
                if self.view().fills_the_stage(handle, offer) && !is_open {
                    f64::INFINITY
                } else {
                    timed
                }
            }
            Until::Interrupted if offer.is_rationed && offer.joint.is_none() => helping_left,
            // An ordered action with no end of its own stops after `lasts`.
            Until::Interrupted if matches!(motive, Motive::Order(_)) => timed,
            Until::Interrupted => {
                self.view().stands_for(handle).map_or(f64::INFINITY, |it| it - elapsed)
            }
            Until::Reported => f64::INFINITY,
        };
        let left = left.max(0.0);

        let (mut spell, mut upcoming) = (left, Upcoming::Done);
        let is_used_up = clock.beats_in_game(helping_left) == 0;
        if !is_used_up && clock.beats_in_game(helping_left) < clock.beats_in_game(left) {
            (spell, upcoming) = (helping_left, Upcoming::Refill);
        }
        if let Some(pause) = self.view().pause_left(handle).filter(|pause| *pause < spell) {
            (spell, upcoming) = (pause, Upcoming::Move);
        }
        for draw in &offer.draws {
            let wanted = match to_zero(self, Some(draw.member)) {
                Some(seconds) if offer.until == Until::Satisfied => seconds.min(left),
                _ => left,
            };
            let take = |stock: &mut Stock| {
                let supply = stock.free(clock.now).max(0.0) / f64::from(draw.per_second);
                // An action with no known end takes stock for `lasts` seconds at a time.
                let seconds =
                    supply.min(if wanted.is_finite() { wanted } else { offer.lasts.into() });
                let portion = Portion {
                    stock: draw.stock,
                    per_second: draw.per_second,
                    runs_out: clock.now + seconds,
                };
                stock.take(portion, clock.now);
                (portion, seconds)
            };
            let taken = subjects
                .source()
                .and_then(|source| self.state.edit_stock(source, draw.stock, take));
            let Some((portion, seconds)) = taken else { continue };
            self.activity_mut(handle).portions.push(portion);
            if clock.beats_in_game(seconds) < clock.beats_in_game(wanted) && seconds < spell {
                spell = seconds;
                upcoming = if clock.beats_in_game(seconds) == 0 {
                    Upcoming::OutOfStock
                } else {
                    Upcoming::Refill
                };
            }
        }
        if upcoming != Upcoming::OutOfStock {
            self.set_slopes(handle, offer, (!is_used_up).then_some(potency));
        }
        let activity = self.activity_mut(handle);
        activity.upcoming = upcoming;
        activity.span = if left.is_finite() { (elapsed + left) as f32 } else { 0.0 };
        self.set_timer(handle, clock.after_game(spell));
    }

    /// The game seconds that one paid helping lasts. Rounded to whole beats, so that the needs fall
    /// by exactly `satisfies` at any clock speed.
    fn helping_seconds(&self, handle: AgentHandle, offer: &Offer, length: f32) -> f64 {
        let savours = offer.reliefs.iter().filter_map(|relief| self.savour(handle, offer, relief));
        let savour = savours.reduce(f32::max).filter(|_| offer.until == Until::Satisfied);
        let (clock, seconds) = (self.state.clock, offer.lasts * length * savour.unwrap_or(1.0));
        clock.game_seconds(clock.beats_in_game(seconds.into()).max(1))
    }

    /// The factor by which a person's paid meal is made large enough, or they would come back for a few mouthfuls.
    fn generosity(&self, handle: AgentHandle, potency: f32, seconds: f64) -> f32 {
        let (tables, offer) = (self.tables, self.offer(handle));
        let is_paid_meal = tables.has_humans && offer.is_rationed && tables.is_meal(offer);
        let relief = offer.main_relief().filter(|_| is_paid_meal && seconds > 0.0);
        relief
            .and_then(|it| self.falling(handle, offer, it, potency))
            .map_or(1.0, |(_, level, fall)| {
                (level / (fall * seconds as f32)).clamp(1.0, LARGEST_HELPING)
            })
    }

    /// The factor by which the agent's like lengthens a relief; none if the agent lacks the need.
    fn savour(&self, handle: AgentHandle, offer: &Offer, relief: &Relief) -> Option<f32> {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let lane = view.character(agent).lane(relief.need)?;
        let (block, within) = self.state.needs.lane(agent.needs, lane);
        let like = view.like(agent, block.like[within], relief.member, offer.action);
        Some(formulas::liking(like, self.tables.choice.savour))
    }

    /// A relieved need's lane, its level, and how fast it falls for this agent.
    fn falling(
        &self,
        handle: AgentHandle,
        offer: &Offer,
        relief: &Relief,
        potency: f32,
    ) -> Option<(Lane, f32, f32)> {
        let (view, agent) = (self.view(), &self.state.agents[handle]);
        let lane = view.character(agent).lane(relief.need)?;
        let (block, within) = self.state.needs.lane(agent.needs, lane);
        // For a rationed action, `helping_seconds` has already applied the savour.
        let savour = if offer.is_rationed { 1.0 } else { self.savour(handle, offer, relief)? };
        Some((lane, block.level[within], relief.fall * potency / savour))
    }

    /// With no `potency`, the action no longer satisfies anything.
    fn set_slopes(&mut self, handle: AgentHandle, offer: &Offer, potency: Option<f32>) {
        if self.tables.has_paces || !offer.raises.is_empty() {
            self.set_paced_slopes(handle, Some(offer));
        }
        let span = self.state.agents[handle].needs;
        let Some(potency) = potency else { return };
        for relief in &offer.reliefs {
            if let Some((lane, _, fall)) = self.falling(handle, offer, relief, potency) {
                let (block, within) = self.state.needs.lane(span, lane);
                let level = Interval::exactly(block.level[within]);
                let felt = self.view().felt(&self.tables.needs[relief.need], level).low;
                let (block, within) = self.state.needs.lane_mut(span, lane);
                (block.slope[within], block.held[within]) = (-fall, block.held[within].max(felt));
            }
        }
    }

    pub(super) fn end_of_spell(&mut self, handle: AgentHandle) {
        if self.activity(handle).upcoming == Upcoming::Refill {
            self.suspend_phase(handle);
            self.perform(handle);
        }
        match self.activity(handle).upcoming {
            Upcoming::OutOfStock => {
                self.leave(handle, Outcome::Interrupted, Some(Reason::OutOfStock), Haste::Calm);
            }
            Upcoming::Done if self.activity(handle).ends <= self.state.clock.beat => {
                if !self.go_on(handle) {
                    self.finish(handle)
                }
            }
            Upcoming::Move if self.activity(handle).ends <= self.state.clock.beat => {
                self.move_on(handle)
            }
            Upcoming::Done | Upcoming::Refill | Upcoming::Move => {}
        }
    }

    pub(super) fn finish(&mut self, handle: AgentHandle) {
        let offer = self.offer(handle);
        if self.activity(handle).motive == Motive::Invitation
            && let Some(asker) = self.state.agents[handle].life().partner
        {
            return self.finish(asker);
        }
        if self.view().roaming(&self.state.agents[handle]) == Some(Roaming::KeepUp) {
            let (view, target) = (self.view(), self.activity(handle).target);
            if !view.is_in_range(handle) && view.locate(target).is_some() {
                return self.set_out_again(handle, None);
            }
            let facing = view.direction_to(handle, target);
            self.state.agents[handle].motion.face(facing);
        }
        // Earlier rounds are paid by the deal, which settling ends.
        if self.has_rounds(handle) {
            self.stop_phase_clock(handle);
        }
        if let Err(reason) = self.check_and_settle(!offer.settles_at_start, handle) {
            return self.leave(handle, reason.outcome(), Some(reason), Haste::Calm);
        }
        if self.buy_another(handle) {
            return;
        }
        self.show_deed(handle, true);
        let Activity { motive, target, .. } = *self.activity(handle);
        let subjects = self.view().subjects(handle, target);
        if let Some(extras) = &mut self.state.agents[handle].extras {
            let is_spared = |shunned: Shunned| {
                [Shunned::of(offer.action, target), Shunned::Waiting(target)].contains(&shunned)
                    || subjects
                        .participants
                        .iter()
                        .any(|part| shunned == Shunned::Target((*part).into()))
            };
            extras.shunned.retain(|shun| !is_spared(shun.what));
            for known in &mut extras.known_dangers {
                let is_answered =
                    motive == Motive::Danger(known.danger) || offer.action == self.tables.flee;
                known.alarmed &= !is_answered;
                known.is_chasing &= !is_answered;
            }
        }
        if let Motive::Job(job) = motive {
            self.complete_job(job, handle);
        }
        self.note_deed_done(handle);
        self.void_colleagues_progress(handle);
        if let Some(end) = self.end_of_mealtime(handle) {
            self.cool_down(handle, offer.action, end - self.state.clock.now);
        }
        let again = self.repetition(handle).filter(|_| {
            offer.enter + offer.exit > 0.0 || self.view().dependants(handle).outlast_it
        });
        if again.is_none() && self.visits_each(handle) || self.is_on_an_outing(handle) {
            self.note_visit(handle);
        }
        self.lower_nodes(handle, Some(offer.action));
        if let Some(joint) = &offer.joint {
            self.finish_interaction(handle, joint);
        }
        if self.tables.noticing.has_memories {
            self.exchange_news(handle);
        }
        let stroll = self.view().stands_for(handle).and_then(|_| self.view().stroll(handle));
        let errand = self.state.agents[handle].dealings().errand;
        let haste = if again.is_some() { Haste::Urgent } else { Haste::Calm };
        self.leave(handle, Outcome::Done, None, haste);
        // Should it go on idling, it walks there first.
        stroll.inspect(|there| self.set_stand(handle, *there));
        let is_with_all = offer.joint.is_some() && !matches!(target, Target::Agent(_));
        let fellow = is_with_all.then(|| self.fellow_member(handle)).flatten();
        self.take_effect(
            &offer.on_done,
            Subjects { target: fellow.map_or(target, Target::from), ..subjects },
        );
        self.remove_used_up(offer, subjects);
        again.inspect(|bid| self.begin_again(bid));
        if motive == Motive::Need && self.wants_another_helping(offer, &subjects) {
            self.grant_resume_bonus(handle, offer);
        }
        // One who has fetched a meal in good time eats it, though the walk is no longer anticipated.
        if let (Motive::Errand(served), Some(Errand { cause: Cause::Need, .. })) = (motive, errand)
            && self.state.agents.contains(handle)
        {
            self.follow_errand_with(handle, served);
        }
    }

    /// Updates motivations, bonuses and the cooldown after a perform phase, however that ended.
    pub(super) fn after_performing(&mut self, handle: AgentHandle, outcome: Outcome) {
        let offer = self.offer(handle);
        if outcome == Outcome::Done {
            self.forget_held_motivations(handle, offer);
        } else if self.is_on_an_outing(handle) && self.time_spent(handle) < FALSE_START {
            self.note_visit(handle);
        }
        self.pass_on_bonuses(handle, offer);
        if offer.cooldown > 0.0 {
            self.cool_down(handle, offer.action, offer.cooldown.into());
        }
    }

    pub(super) fn cool_down(&mut self, handle: AgentHandle, action: ActionId, seconds: f64) {
        let now = self.state.clock.now;
        let cooldowns = &mut self.state.agents[handle].extras_mut().cooldowns;
        cooldowns.retain(|(_, until)| now < *until);
        assign(cooldowns, action, now + seconds);
    }
}
