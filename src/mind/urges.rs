//! How much an agent wants an offer for the needs that it serves, or for its score.

use super::bid::Drive;
use super::context::DecisionContext;
use super::formulas;
use super::want::Wants;
use crate::ids::ActionId;
use crate::scenario::{Aspect, Offer, OfferId, Provider, Relief, Until};
use crate::state::{Activity, Lane, Motive, Rank, Target};

/// The share of its threshold under which a need is too slight for a lure to start an action that
/// would be over at once, or for an errand to go on.
const SLIGHT: f32 = 0.25;

/// One need's part in an offer.
struct Member {
    lane: Lane,
    urge: f32,
    like: f32,
}

impl DecisionContext<'_> {
    #[inline(always)]
    fn member(&self, wants: &Wants, action: ActionId, relief: &Relief) -> Option<Member> {
        let lane = self.character.lane(relief.need)?;
        let (block, within) = (&self.blocks[lane.block()], lane.within());
        let mut urge = wants.motivation(lane);
        if block.bonus[within] > 0.0 {
            let bonus = self.agent.bonus(relief.member).max(self.agent.bonus(action));
            urge += bonus.min(block.bonus[within]);
        }
        let mut like = block.like[within];
        if self.repertoire.has_likes || self.agent.extras.is_some() {
            like = self.view.like(self.agent, like, relief.member, action);
        }
        Some(Member { lane, urge, like })
    }

    /// How much the agent wants an offer for its own sake.
    #[inline]
    pub(super) fn own_drive(&self, wants: &Wants, offer: &Offer) -> Drive {
        let choice = &self.view.tables.choice;
        if offer.score.is_some() {
            // The score may speak of the target, so it replaces the urge once that is known.
            let mut drive = Drive::new(Rank::Normal, Motive::Score, 1.0);
            let like = self.view.action_like(self.agent, offer.action);
            drive.factors.liking = formulas::liking(like, choice.preference);
            return drive;
        }
        self.need_drive(wants, offer)
    }

    #[inline]
    pub(super) fn need_drive(&self, wants: &Wants, offer: &Offer) -> Drive {
        let choice = &self.view.tables.choice;
        let mut drive = Drive::new(Rank::Normal, Motive::Need, 0.0);
        let (mut strongest, mut sum, mut members) = (-1.0, 0.0, 0);
        for relief in &offer.reliefs {
            let Some(Member { lane, urge, like }) = self.member(wants, offer.action, relief) else {
                continue;
            };
            let group = &self.repertoire.groups[lane.block()];
            let tier = group.tier[lane.within()];
            if wants.level(lane) > group.danger[lane.within()] {
                drive.rank = Rank::Critical;
            }
            if urge * tier > strongest {
                strongest = urge * tier;
                (drive.factors.urge, drive.factors.tier) = (urge, tier);
                drive.factors.liking = formulas::liking(like, choice.preference);
            }
            (sum, members) = (sum + urge * tier, members + 1);
        }
        if members > 1 {
            drive.factors.compromise =
                formulas::blend(sum, wants.total_motivation(), choice.compromise_gain);
        }
        drive
    }

    /// A need that the action serves speaks for it, and so never takes the action over.
    pub(super) fn backed_by_needs(&self, wants: &Wants, mut drive: Drive, offer: &Offer) -> Drive {
        if !offer.reliefs.is_empty() {
            let own = self.own_drive(wants, offer);
            drive.rank = drive.rank.max(own.rank);
            drive.factors.urge = drive.factors.urge.max(own.factors.worth());
        }
        drive
    }

    /// How hard the agent's basic needs press, from 0 in comfort to 1 at the edge of danger.
    pub(super) fn pressure(&self, wants: &Wants) -> f32 {
        let pressure = |(lane, need): (Lane, _)| {
            let need = &self.view.tables.needs[need];
            need.is_basic
                .then(|| formulas::pressure(wants.motivation(lane), need.comfort, need.danger))
        };
        self.character.lanes().filter_map(pressure).fold(0.0, f32::max)
    }

    /// Whether one of the offer's needs will be past its threshold after a walk of `metres`.
    #[inline]
    pub(super) fn is_ready(&self, wants: &Wants, offer: &Offer, metres: f32) -> bool {
        let choice = &self.view.tables.choice;
        offer.reliefs.iter().any(|relief| {
            self.member(wants, offer.action, relief).is_some_and(|Member { lane, urge, like }| {
                let threshold = formulas::threshold(relief.threshold, like, choice.eagerness)
                    * self.modulation[Aspect::Threshold];
                let rise = self.rise(lane) * choice.anticipation;
                let seconds = metres * self.seconds_per_metre;
                let unlured = urge - wants.motivation(lane) + wants.level(lane);
                formulas::readiness(urge, rise, seconds, threshold) >= 0.0
                    && (offer.until != Until::Satisfied
                        || formulas::readiness(unlured, rise, seconds, SLIGHT * threshold) >= 0.0)
            })
        })
    }

    /// Whether every need of a compromise has reached its threshold.
    pub(super) fn wants_every_member(&self, wants: &Wants, offer: &Offer, threshold: f32) -> bool {
        offer.reliefs.iter().all(|relief| {
            self.member(wants, offer.action, relief).map_or(0.0, |member| member.urge) >= threshold
        })
    }

    /// Whether any need that the action serves is still worth an errand.
    pub(super) fn is_still_needed(&self, wants: &Wants, action: ActionId) -> bool {
        let (tables, kind) = (self.view.tables, &self.view.tables.actions[action]);
        let offers = kind.offers.iter().chain([&kind.own]);
        offers.flat_map(|offer| &tables.offers[*offer].reliefs).any(|relief| {
            let member = self.member(wants, action, relief);
            member.is_some_and(|member| member.urge >= SLIGHT * relief.threshold)
        })
    }

    /// No appeal can lift the offer's bid: neither its own nor that of an errand for what it costs.
    #[inline]
    pub(super) fn has_ceiling(&self, offer: &Offer) -> bool {
        offer.appeal.is_none() && (offer.transfers.is_empty() || self.repertoire.has_plain_errands)
    }

    /// Whether more than one target may make the offer.
    #[inline]
    pub(super) fn has_rivals(&self, offer: OfferId) -> bool {
        let view = self.view;
        match view.tables.offers[offer].provider {
            Provider::Object(kind, _) => view.state.sites.of_kind(kind).len() > 1,
            provider => provider != Provider::Nobody,
        }
    }

    #[inline]
    fn rise(&self, lane: Lane) -> f32 {
        self.repertoire.groups[lane.block()].rise[lane.within()]
            * self.blocks[lane.block()].rate[lane.within()]
    }

    /// Game seconds after which a far agent should think again, if nothing happens to it first.
    pub fn seconds_of_peace(&self, wants: &Wants, stagger: f32) -> f32 {
        /// Allows for likes, lures and anticipation, which all bring a need forward.
        const HEAD_START: f32 = 0.5;
        let view = self.view;
        // Under a fast clock, far agents must not end up deciding more often than near ones.
        let when_near = view.state.clock.game_seconds(self.interval.into());
        let recheck = view.tables.choice.recheck_every.max(when_near) as f32;
        let activity = self.current();
        let has_conditions = !self.repertoire.irregular.is_empty()
            || !view.state.jobs.is_empty()
            || !view.tables.roles.is_empty()
            || !self.repertoire.interactions.is_empty()
            || self.agent.life().booking.is_some()
            || activity.is_some_and(|it| it.has_tasks || it.target.moves_by_itself())
            || activity.is_some_and(|it| !view.tables.offers[it.offer].guards.is_empty());
        let is_waiting = |it: &Activity| it.rank == Rank::Idle && it.target == Target::Nothing;
        let wants_idle_object = self.character.idle.is_some_and(|idle| {
            !view.tables.actions[idle].offers.is_empty() && activity.is_none_or(is_waiting)
        });
        if has_conditions || wants_idle_object || !self.agent.extras().commands.is_empty() {
            return recheck + recheck * stagger;
        }
        let is_busy = activity.is_some_and(|it| it.rank > Rank::Idle);
        let until_felt = self.character.lanes().map(|(lane, need)| {
            let need = &view.tables.needs[need];
            let bonus = self.blocks[lane.block()].bonus[lane.within()];
            let least_threshold =
                self.repertoire.groups[lane.block()].least_threshold[lane.within()];
            let stirring = formulas::level_felt_as(
                HEAD_START * least_threshold * self.modulation[Aspect::Threshold] - bonus,
                need.comfort,
            );
            let headroom = if is_busy { need.danger } else { stirring } - wants.level(lane);
            // The action in hand may raise the need faster than time does.
            let rise = self.rise(lane).max(self.blocks[lane.block()].slope[lane.within()]);
            if headroom > 0.0 { headroom / rise } else { 0.0 }
        });
        until_felt.fold(f32::INFINITY, f32::min).max(recheck) + recheck * stagger
    }
}
