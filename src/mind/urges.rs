//! How much an agent wants an offer for the needs that it serves, or for its score.

use smallvec::SmallVec;

use super::bid::Drive;
use super::context::DecisionContext;
use super::formulas;
use super::want::Wants;
use crate::ids::ActionId;
use crate::interval::{Bound, Interval};
use crate::scenario::{Offer, OfferId, Provider, Relief, Until};
use crate::state::{Lane, Motive, Rank};

/// A need below this share of its threshold is slight. A lure then starts no action for the need,
/// since the action would end at once, and an errand for the need stops.
pub(super) const SLIGHT: f32 = 0.25;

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
            // The score may read the target, so `apply_formulas` puts it in place of this urge
            // later.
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
            if self.view.is_forecast() {
                drive.factors.liking = self.bound_of_liking(wants, offer);
            }
        }
        drive
    }

    /// A compromise is liked as its strongest need is, and which that is can change during a forecast.
    fn bound_of_liking(&self, wants: &Wants, offer: &Offer) -> f32 {
        let strengths = offer.reliefs.iter().filter_map(|relief| {
            let Member { lane, urge, like } = self.member(wants, offer.action, relief)?;
            let tier = self.repertoire.groups[lane.block()].tier[lane.within()];
            let opposite = wants.opposite()[lane.block()].motivation[lane.within()];
            let other_urge = urge - wants.motivation(lane) + opposite;
            Some((Interval::between(urge * tier, other_urge * tier), like))
        });
        let strengths = SmallVec::<[_; 4]>::from_iter(strengths);
        let surest = strengths.iter().map(|(strength, _)| strength.low).fold(0.0, f32::max);
        let contenders = strengths.iter().filter(|(strength, _)| strength.high >= surest);
        let likes = contenders.map(|(_, like)| *like);
        let like = likes.reduce(if self.view.bound() == Bound::High { f32::max } else { f32::min });
        formulas::liking(like.unwrap_or(0.0), self.view.tables.choice.preference)
    }

    /// In a forecast, a rival that serves only needs which the current action serves too is never
    /// more urgent than that. So against the floor it counts as no more urgent than the floor.
    #[inline]
    pub(super) fn cap_shared_urge(&self, wants: &Wants, offer: &Offer, drive: &mut Drive) {
        let Some((most, current)) = self.floor_urge.zip(self.current()) else { return };
        let own = &self.view.tables.offers[current.offer];
        let urge = |offer: &Offer, relief: &Relief| {
            self.member(wants, offer.action, relief).map(|member| member.urge)
        };
        let is_shared = |relief: &Relief| {
            let mut same = own.reliefs.iter().filter(|other| other.need == relief.need);
            same.any(|other| urge(own, other) >= urge(offer, relief))
        };
        // Whether a user makes way depends on the urge itself.
        let may_displace = matches!(offer.provider, Provider::Object(kind, _)
            if self.view.tables.objects[kind].make_way.is_some());
        if drive.motive == Motive::Need && !may_displace && offer.reliefs.iter().all(is_shared) {
            drive.factors.urge = drive.factors.urge.min(most / drive.factors.tier * 1.001);
        }
    }

    /// Raises the drive to that of the needs which the offer serves, so that those needs never
    /// outbid the drive and take the action over.
    pub(super) fn backed_by_needs(&self, wants: &Wants, mut drive: Drive, offer: &Offer) -> Drive {
        if !offer.reliefs.is_empty() {
            let own = self.own_drive(wants, offer);
            drive.rank = drive.rank.max(own.rank);
            drive.factors.urge = drive.factors.urge.max(own.factors.worth());
        }
        drive
    }

    /// Whether one of the offer's needs will be past its threshold after a walk of `metres`.
    #[inline]
    pub(super) fn is_ready(&self, wants: &Wants, offer: &Offer, metres: f32) -> bool {
        let choice = &self.view.tables.choice;
        // Nobody has a meal only because it would be fun.
        let meal = (offer.reliefs.len() > 1 && self.view.tables.is_meal(offer))
            .then(|| offer.main_relief());
        meal.flatten().map_or(&offer.reliefs[..], std::slice::from_ref).iter().any(|relief| {
            self.member(wants, offer.action, relief).is_some_and(|Member { lane, urge, like }| {
                let threshold =
                    formulas::threshold(relief.threshold, like, choice.eagerness) * self.threshold;
                // Or a far pastime would always come due before the one at home.
                let need = &self.view.tables.needs[relief.need];
                let is_leisure = need.is_secondary && need.is_slow();
                let rise = if is_leisure { 0.0 } else { self.rise(lane) * choice.anticipation };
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
        tables.is_amusement(&tables.offers[kind.own])
            || offers.flat_map(|offer| &tables.offers[*offer].reliefs).any(|relief| {
                let member = self.member(wants, action, relief);
                // A meal before work is fetched while hunger is hardly felt.
                let early = |it: &Member| {
                    if self.view.tables.is_meal(&tables.offers[kind.own]) {
                        wants.level(it.lane)
                    } else {
                        0.0
                    }
                };
                member.is_some_and(|it| it.urge.max(early(&it)) >= SLIGHT * relief.threshold)
            })
    }

    /// Whether no `appeal` can raise the offer's bid: neither its own, nor that of an errand for
    /// it.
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
    pub(super) fn rise(&self, lane: Lane) -> f32 {
        self.repertoire.groups[lane.block()].rise[lane.within()]
            * self.blocks[lane.block()].rate[lane.within()]
    }
}
