//! Turns a drive into a bid: checks a target, and weighs what it takes to get there.

use super::access::{self, STILL_AT, stopping_distance};
use super::bid::{Bid, Drive, Factors, Obstacle, RefusedPart, target_id};
use super::context::DecisionContext;
use super::formulas;
use super::reads::Reads;
use super::want::Wants;
use crate::geometry::Location;
use crate::ids::Position;
use crate::random::{Dice, Purpose};
use crate::scenario::{Offer, OfferId, Provider};
use crate::state::*;

impl DecisionContext<'_> {
    /// The place factor of a target that it takes so many seconds to get to.
    #[inline]
    pub(super) fn place_after(&self, seconds: f32, drive: &Drive) -> f32 {
        let remoteness = formulas::remoteness(seconds, self.walking_cost);
        if drive.motive.rules().counts_as_present { remoteness * self.presence } else { remoteness }
    }

    /// Whether a spot, or else where the agent stands, is where the drive keeps the agent.
    #[inline]
    pub(super) fn is_within(&self, drive: &Drive, spot: Option<Location>) -> bool {
        drive
            .within
            .is_none_or(|place| self.view.is_at(self.agent, place, spot.unwrap_or(self.here)))
    }

    /// The wait for the offer's slot, if the agent would find it taken and can wait there.
    #[inline]
    fn wait_at(
        &self,
        offer: &Offer,
        subjects: &Subjects,
        want: (Rank, f32),
    ) -> Result<Option<f32>, Reason> {
        let (Target::Object(object), Some(slot)) =
            (subjects.target, self.view.slot_to_claim(offer))
        else {
            return Ok(None);
        };
        if access::seat_is_free(self.view, subjects, object, slot) {
            return Ok(None);
        }
        self.view.expected_wait(self.handle, want, offer, object).map(Some).ok_or(Reason::Occupied)
    }

    /// The bid for an offer at one target.
    pub(super) fn weigh(
        &self,
        wants: &Wants,
        id: OfferId,
        target: Target,
        drive: &Drive,
    ) -> Result<Bid, Obstacle> {
        let (view, choice) = (self.view, &self.view.tables.choice);
        let offer = &view.tables.offers[id];
        let current = self.current().filter(|activity| {
            activity.offer == id
                && activity.target == target
                && activity.motive.passes_to(drive.motive)
        });
        let spot = self.admit(offer, target, drive)?;

        let prepaid = view.prepaid(self.agent, drive.motive, offer, target);
        let mut subjects = Subjects::new(self.handle, target);
        if !offer.participants.is_empty() {
            subjects = match current {
                Some(_) => self.retain(offer, view.subjects(self.handle, target))?,
                None => self.recruit(offer, subjects, prepaid)?,
            };
        }
        let mut factors = drive.factors;
        if !offer.guards.is_empty() || offer.appeal.is_some() || offer.score.is_some() {
            let excused = current.map(|_| self.agent.dealings().excused).or(prepaid);
            factors = self.apply_formulas(offer, subjects, drive, excused.unwrap_or_default())?;
        }
        // An action that has begun goes on when its need is gone: `until` says when it ends.
        let is_need = drive.motive == Motive::Need;
        if drive.factors.worth() <= 0.0 && !(is_need && current.is_some()) {
            let reason = if is_need { Reason::BelowThreshold } else { Reason::NoScore };
            return Err(Obstacle::from(reason).general_if(true));
        }

        let (mut lacks, mut wait) = (None, None);
        if current.is_none_or(|activity| activity.seat.is_none()) {
            wait = self.wait_at(offer, &subjects, (drive.rank, factors.urge))?;
        }
        if current.is_some() {
            factors.persistence = self.persistence;
        } else {
            match access::obstacle_to_claim(view, offer, &subjects, prepaid.is_some()) {
                Err(Obstacle {
                    reason: Reason::CannotAfford,
                    refused: RefusedPart::Stock(stock),
                    ..
                }) => {
                    lacks = Some(stock);
                }
                verdict => verdict?,
            }
        }
        let arrived = current.is_some_and(|activity| activity.phase == Phase::Perform);
        let mut metres = 0.0;
        if !arrived {
            factors.stock = self.sufficiency(wants, offer, &subjects);
            let first_stop = current.map_or(0, |activity| activity.stop.into());
            metres = self.journey(offer, &subjects, first_stop, spot, drive.rank)?;
        }
        // Another slot of the same object is not at hand: setting out for it would undo the bid.
        let motion = &self.agent.motion;
        let is_back = matches!(target, Target::Object(it) if it == motion.at)
            && metres <= STILL_AT
            && view.slot(offer).is_none_or(|(slot, _)| slot == usize::from(motion.at_slot));
        let waiting = wait.unwrap_or(0.0);
        factors.place = if (is_back || metres <= stopping_distance(target)) && waiting == 0.0 {
            self.presence
        } else {
            self.place_after(metres * self.seconds_per_metre + waiting, drive)
        };
        if choice.whim > 0.0 && current.is_none() {
            factors.whim = 1.0 - choice.whim * self.whim(id, target);
        }
        let (rank, motive, continues) = (drive.rank, drive.motive, current.is_some());
        let activation = factors.activation();
        Ok(Bid {
            offer: id,
            subjects,
            rank,
            has_precedence: drive.has_precedence,
            motive,
            factors,
            activation,
            metres,
            wait,
            continues,
            lacks,
        })
    }

    /// The drive's factors with the offer's `appeal` and `score`, if its `when` holds.
    fn apply_formulas(
        &self,
        offer: &Offer,
        subjects: Subjects,
        drive: &Drive,
        excused: Excused,
    ) -> Result<Factors, Obstacle> {
        let (eval, mut factors) = (self.view.eval(subjects), drive.factors);
        // Another target could come with other participants.
        let is_general = |reads: Reads| !reads.target && reads.participant.is_none();
        let no_bid = |reads| Err(Obstacle::from(Reason::NoScore).general_if(is_general(reads)));
        if let Some(guard) = excused.failed_guard(&eval, offer) {
            let reads = Reads::of_condition(&offer.guards[guard].condition, &eval);
            let obstacle = Obstacle::new(Reason::Condition, RefusedPart::Guard(guard as u32));
            return Err(obstacle.general_if(is_general(reads)));
        }
        factors.appeal = eval.factor(&offer.appeal) + excused.appeal;
        if drive.motive == Motive::Score {
            let score = eval.factor(&offer.score) + excused.score;
            factors.urge = score + self.agent.bonus(offer.action);
            if score <= 0.0 {
                return no_bid(Reads::of_formula(&offer.score, &eval));
            }
        }
        if factors.appeal <= 0.0 && !drive.motive.rules().ignores_appeal {
            // An appeal that speaks of the target says nothing where there is none.
            let reads = Reads::of_formula(&offer.appeal, &eval);
            if !reads.target || subjects.target.party().is_some() {
                return no_bid(reads);
            }
        }
        Ok(factors)
    }

    /// Checks the target itself, and says where the agent would go.
    #[inline]
    fn admit(
        &self,
        offer: &Offer,
        target: Target,
        drive: &Drive,
    ) -> Result<Option<Location>, Obstacle> {
        let view = self.view;
        let (rules, forced) = (drive.motive.rules(), matches!(drive.motive, Motive::Command(_)));
        let spot = view.spot(offer, target);
        if spot.is_none() && target != Target::Nothing {
            return Err(Reason::TargetGone.into());
        }
        if let Target::Object(handle) = target {
            let object = &view.state.objects[handle];
            let public = offer.public || offer.provider == Provider::Nobody;
            self.object_barrier(handle, object, public, rules.reveals_target)?;
        }
        if !self.is_within(drive, spot) {
            return Err(Reason::Elsewhere.into());
        }
        if let (Target::Agent(other), Some(joint)) = (target, &offer.joint)
            && drive.motive != Motive::Invitation
        {
            view.check_pairing(offer.action, joint, [self.handle, other])?;
            if self.agent.life().partner.is_none()
                && !forced
                && !view.is_approachable(other, self.handle, (drive.motive, drive.factors.urge))
            {
                return Err(Reason::Busy.into());
            }
        }
        if self.agent.extras.is_some() {
            let at_risk =
                spot.or(Some(self.here)).filter(|_| !WorldRef::is_reckless(drive.rank, target));
            if rules.ignores_restraints {
                self.check_danger(at_risk)?;
            } else {
                self.check_allowed(offer.action)?;
                self.check_shunned(offer.action, target, at_risk)?;
            }
        }
        Ok(spot)
    }

    /// Metres to the spot, by way of the participants that are yet to be visited.
    #[inline]
    fn journey(
        &self,
        offer: &Offer,
        subjects: &Subjects,
        first_stop: usize,
        spot: Option<Location>,
        rank: Rank,
    ) -> Result<f32, Reason> {
        let reckless = WorldRef::is_reckless(rank, subjects.target);
        let (mut from, mut metres) = (None, 0.0);
        let parts = offer.participants.iter().zip(subjects.participants).skip(first_stop);
        for (_, participant) in parts.filter(|(part, _)| part.visit) {
            let stop = self.view.participant_spot(participant).ok_or(Reason::TargetGone)?;
            self.check_danger(Some(stop).filter(|_| !reckless))?;
            metres += self.metres(from, stop, reckless)?;
            from = Some(stop);
        }
        let last_leg = spot.map_or(Ok(0.0), |spot| self.metres(from, spot, reckless));
        Ok(metres + last_leg?)
    }

    /// The length of the route from `from`, or else from where the agent is.
    #[inline]
    pub(super) fn metres(
        &self,
        from: Option<Location>,
        to: Location,
        reckless: bool,
    ) -> Result<f32, Reason> {
        let start = from.unwrap_or(self.here);
        if start == to || self.walks_straight() {
            return Ok(start.position.distance(to.position));
        }
        let mut traveller = self.view.traveller(self.handle, reckless);
        if let Some(from) = from {
            (traveller.from, traveller.on_path) = (from, None);
        }
        Ok(self.view.route(traveller, to)?.metres)
    }

    #[inline]
    pub(super) fn sufficiency(&self, wants: &Wants, offer: &Offer, subjects: &Subjects) -> f32 {
        let mut least = 1.0_f32;
        for draw in &offer.draws {
            let to_zero = (offer.reliefs.iter().filter(|relief| relief.member == draw.member))
                .filter_map(|relief| {
                    Some(wants.level(self.character.lane(relief.need)?) / relief.fall)
                });
            let needed = to_zero.reduce(f32::max).unwrap_or(offer.lasts) * draw.per_second;
            let available = access::available(self.view, subjects, subjects.source(), draw.stock);
            least = least.min(formulas::sufficiency(available.max(0.0) as f32, needed));
        }
        least
    }

    /// Stays the same until the agent's next choice, so that chance cannot make it dither.
    fn whim(&self, offer: OfferId, target: Target) -> f32 {
        let occasion = u64::from(self.agent.choices) << 32 | offer.position() as u64;
        Dice::new(self.view.state.seed, self.handle)
            .roll(Purpose::Whim, [occasion, target_id(target)])
    }
}
