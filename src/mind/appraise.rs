//! Turns a drive into a bid: checks a target, and weighs what it takes to get there.

use super::access::{self, STILL_AT, stopping_distance};
use super::bid::{Bid, Drive, Factors, Obstacle, RefusedPart};
use super::context::DecisionContext;
use super::far_claims::{AFAR_METRES, CLAIMED};
use super::foresight::Prospect;
use super::queue::Want;
use super::reads::Reads;
use super::staff::UNSTAFFED;
use super::want::Wants;
use super::{formulas, goods};
use crate::geometry::Location;
use crate::ids::Position;
use crate::interval::{Bound, Interval};
use crate::limits;
use crate::random::{Dice, Purpose};
use crate::scenario::{Offer, OfferId, Provider};
use crate::state::*;

/// The factors on a bid that would have a walker give up its goal, for a nearer one and a farther.
const STOPPING_SHORT: f32 = 0.92;
const TURNING_AWAY: f32 = 0.5;
/// Game seconds for which that still holds after a meal or a pastime has begun.
const SETTLING_DOWN: f64 = 15.0 * 60.0;
/// The most that a walk takes off the bid to play a part in a gathering.
const FAR_SEAT: f32 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Seating {
    Free,
    /// Another has claimed it from afar, and would give way.
    Claimed,
    /// It is taken, and the agent expects to wait for so many game seconds.
    After(f32),
}

impl DecisionContext<'_> {
    /// The place factor of a target that is `seconds` away.
    #[inline]
    pub(super) fn place_after(&self, seconds: f32, drive: &Drive) -> f32 {
        let remoteness = formulas::remoteness(seconds, self.walking_cost);
        match drive.motive {
            // Those who are expected come from any distance. It only tells one seat from another.
            Motive::Gathering(_) => self.presence * (1.0 - FAR_SEAT * (1.0 - remoteness)),
            motive if motive.rules().counts_as_present || drive.is_for_duty => {
                remoteness * self.presence
            }
            _ => remoteness,
        }
    }

    /// Whether `spot` or, with none, the agent is within the place that the drive requires.
    #[inline]
    pub(super) fn is_within(&self, drive: &Drive, spot: Option<Location>) -> bool {
        drive.within.is_none_or(|place| match spot {
            Some(spot) => self.view.is_at(self.agent, place, spot),
            None => self.view.is_in(self.agent, place),
        })
    }

    /// How the agent would get a place at the target. `Occupied` if it would not.
    #[inline]
    fn seating(
        &self,
        offer: &Offer,
        subjects: &Subjects,
        want: Want,
        is_under_way: bool,
    ) -> Result<Seating, Reason> {
        let view = self.view;
        match (subjects.target, view.slot_to_claim(offer)) {
            (Target::Object(object), _) if view.goes_unseated(self.agent, offer, want.motive) => {
                let spot = view.spot(offer, subjects.target);
                let walk = spot.map_or(0.0, |it| self.least_metres(it)) * self.seconds_per_metre;
                let has_room = view.has_standing_room(self.agent, offer, object, want.rank, walk);
                has_room.then_some(Seating::Free).ok_or(Reason::Occupied)
            }
            (Target::Object(object), Some(slot)) => {
                let is_outsider = !is_under_way
                    && want.rank < Rank::Command
                    && !matches!(want.motive, Motive::Gathering(_));
                if is_outsider && view.is_kept_for_gathering((object, slot.0)) {
                    Err(Reason::Occupied)
                } else if access::seat_is_free(view, subjects, object, slot) {
                    let is_going = is_outsider && view.is_to_be_carried_off(object, self.handle);
                    if is_going { Err(Reason::Occupied) } else { Ok(Seating::Free) }
                } else if view.outrun_holder(self.handle, want.rank, (object, slot.0)).is_some() {
                    Ok(Seating::Claimed)
                } else {
                    let wait = view.expected_wait(self.handle, want, offer, object);
                    wait.map(Seating::After).ok_or(Reason::Occupied)
                }
            }
            (Target::Agent(_), _) if !is_under_way => {
                let outrun = view.room_at_agent(offer, *subjects, want.motive)?;
                Ok(outrun.map_or(Seating::Free, |_| Seating::Claimed))
            }
            _ => Ok(Seating::Free),
        }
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
        view.state.work.add(1);
        let current = self.current().filter(|activity| {
            activity.offer == id
                && activity.target == target
                && activity.motive.passes_to(drive.motive)
        });
        // Its way is part of the action, and may lead out of the place where that began.
        let is_roaming =
            current.and(self.agent.roam()).is_some_and(|it| it.has_started || it.point.is_some());
        let spot = self.admit(offer, target, drive, is_roaming)?;

        let prepaid = view.prepaid(self.agent, drive.motive, offer, target);
        let mut subjects = Subjects::new(self.handle, target);
        if let Motive::Job(job) = drive.motive {
            subjects.job = job;
        }
        if !offer.participants.is_empty() {
            subjects = match current {
                Some(_) => self.retain(offer, view.subjects(self.handle, target))?,
                None => self.recruit(offer, subjects, prepaid)?,
            };
        }
        let (mut factors, mut staff_wait) = (drive.factors, None);
        if !offer.guards.is_empty() || offer.appeal.is_some() || offer.score.is_some() {
            let excused = current.map(|_| self.agent.dealings().excused).or(prepaid);
            let (eval, excused) = (view.eval(subjects), excused.unwrap_or_default());
            staff_wait = self.check_guards(offer, (&eval, excused), drive, current)?;
            factors = Self::apply_formulas(self.agent, offer, (&eval, excused), drive)?;
        }
        if current.is_none() && !offer.entry_guards.is_empty() {
            self.check_entry(offer, subjects)?;
        }
        // An action that has begun goes on when its need is gone: `until` says when it ends.
        let is_need = drive.motive == Motive::Need;
        if drive.factors.worth() <= 0.0 && !(is_need && current.is_some()) {
            let reason = if is_need { Reason::BelowThreshold } else { Reason::NoScore };
            return Err(Obstacle::from(reason).general_if(true));
        }

        if is_need
            && current.is_none()
            && drive.rank < Rank::Critical
            && (self.is_about_to_be_served(offer) || self.would_put_off_bedtime(offer))
        {
            return Err(Obstacle::from(Reason::Appointment).general_if(true));
        }

        if current.is_none() && spot.is_some() && self.holds_still(drive) {
            return Err(Obstacle::from(Reason::Waiting).general_if(true));
        }

        let (mut lacks, mut seating) = (None, Seating::Free);
        if current.is_none_or(|activity| activity.seat.is_none()) {
            let want = Want { rank: drive.rank, motive: drive.motive, worth: factors.urge };
            seating = self.seating(offer, &subjects, want, current.is_some())?;
        }
        let wait = match seating {
            Seating::After(seconds) => Some(seconds + staff_wait.unwrap_or(0.0)),
            _ => staff_wait,
        };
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
        let arrived =
            is_roaming || current.is_some_and(|activity| activity.phase == Phase::Perform);
        let mut journey = Interval::exactly(0.0);
        if !arrived {
            factors.stock = self.sufficiency(wants, offer, &subjects, view.bound());
            let first_stop = current.map_or(0, |activity| activity.stop.into());
            journey = self.journey(offer, &subjects, first_stop, spot, drive.rank)?;
            journey = self.allow_for_drift(journey, target, drive);
        }
        let rules = drive.motive.rules();
        if rules.looks_ahead && self.may_be_ill_timed(offer) {
            let prospect = Prospect { offer, subjects, spot, walk: self.walking_time(journey) };
            self.check_ahead(wants, prospect, drive, current.is_some())?;
        }
        if !arrived && view.is_forecast() {
            journey.high += self.metres_to_rival(id, target);
        }
        if let Target::Object(object) = target
            && self.minds_belonging(offer, drive)
        {
            factors.liking *= self.belonging(object) * self.homeliness(offer, object, drive);
        }
        if let (Target::Object(object), None) = (target, current)
            && (matches!(drive.motive, Motive::Role(_)) || drive.is_for_duty)
        {
            factors.liking *= self.share_of_chore(id, object, subjects);
        }
        if let (Target::Object(object), Motive::Need) = (target, drive.motive) {
            if current.is_none() && drive.rank < Rank::Critical {
                self.check_outing(offer, object)?;
            }
            factors.liking *= self.ownership(offer, object)
                * self.premises(offer, object)
                * if current.is_none() { self.novelty(offer, object) } else { 1.0 };
        }
        // Being at hand counts for less against a score, the higher that is.
        let draw = match drive.motive {
            Motive::Score => 1.0 + (self.presence - 1.0) * factors.urge.min(1.0),
            _ => 1.0,
        };
        let metres = journey.get(view.bound().opposite());
        // Another slot of the same object does not count as at hand. The agent would have to walk
        // there, and setting out would lose the `presence` that made the bid win.
        let motion = &self.agent.motion;
        let is_back = matches!(target, Target::Object(object) if object == motion.at)
            && metres <= STILL_AT
            && view.slot(offer).is_none_or(|(slot, _)| slot == usize::from(motion.at_slot));
        let waiting = wait.unwrap_or(0.0);
        factors.place = if (is_back || metres <= stopping_distance(target)) && waiting == 0.0 {
            self.presence
        } else {
            self.place_after(metres * self.seconds_per_metre + waiting, drive) * draw
        };
        if seating == Seating::Claimed && current.is_none() {
            let next_door = (metres + AFAR_METRES) * self.seconds_per_metre + waiting;
            factors.place =
                (factors.place * CLAIMED).max(self.place_after(next_door, drive) * draw);
        }
        if current.is_none() {
            factors.place *= self.change_of_course(offer, drive.motive, target, journey)
                * if staff_wait.is_some() { UNSTAFFED } else { 1.0 };
        }
        if choice.whim > 0.0 && current.is_none() {
            factors.whim = 1.0 - choice.whim * self.whim(id, target);
        }
        let (rank, motive, continues) = (drive.rank, drive.motive, current.is_some());
        // In a forecast, a renewed bid for the current action gets that action's lower bound, so
        // that the action does not outbid itself.
        let is_renewal = current.is_some_and(|current| current.motive == motive);
        let activation = self.floor.filter(|_| is_renewal).unwrap_or(factors.activation());
        let mut bid = Bid {
            offer: id,
            subjects,
            rank,
            has_precedence: drive.has_precedence,
            motive,
            factors,
            activation,
            metres: journey.get(view.bound()),
            wait,
            continues,
            lacks,
        };
        if self.metres_to_go.is_some() && !continues {
            let place_at = |metres| self.place_after(metres * self.seconds_per_metre, drive) * draw;
            let place = self.place_against_floor(&bid, place_at);
            bid.activation = Factors { place, ..factors }.activation();
        }
        Ok(bid)
    }

    /// The factor on a bid for something else, while the agent is walking to meet a need, or to a meal.
    #[inline]
    fn change_of_course(
        &self,
        offer: &Offer,
        motive: Motive,
        target: Target,
        journey: Interval<f32>,
    ) -> f32 {
        let tables = self.view.tables;
        let is_for_meal = |it: &Activity| {
            let offer = &tables.offers[it.offer];
            tables.has_humans && tables.is_meal(it.motive.remedy(tables, offer).unwrap_or(offer))
        };
        let is_walk = |it: &&Activity| {
            it.phase == Phase::Travel
                && (it.motive == Motive::Need
                    || motive == Motive::Need && !tables.is_meal(offer) && is_for_meal(it))
        };
        let Some(walk) = self.current().filter(is_walk) else {
            return if motive == Motive::Need && self.is_settled_against(offer) {
                TURNING_AWAY
            } else {
                1.0
            };
        };
        if walk.target == target {
            // The steps between an object's places shift `presence` and lures, and would turn it back.
            return if matches!(target, Target::Object(_)) { TURNING_AWAY } else { 1.0 };
        }
        let to_go = self.sweep.distance_to(walk.destination);
        if motive != Motive::Need {
            // Work that the agent has got up from would pull it back as a lure fades or its bid recovers.
            return if matches!(motive, Motive::Role(_)) { TURNING_AWAY } else { 1.0 };
        }
        let is_farther = journey.low > to_go.high + STILL_AT;
        // One who is off on an outing does not turn round in the street, however near home still is.
        if is_farther || tables.is_leisure(&tables.offers[walk.offer]) {
            TURNING_AWAY
        } else {
            STOPPING_SHORT
        }
    }

    /// Arriving brings an object's other offers to hand, which must not undo the choice at once. Nor is a
    /// cup of coffee left half drunk, or a game left for a call that can wait.
    fn is_settled_against(&self, rival: &Offer) -> bool {
        let tables = self.view.tables;
        self.current().is_some_and(|it| {
            let offer = &tables.offers[it.offer];
            (it.phase, it.motive) == (Phase::Perform, Motive::Need)
                && offer.reliefs.iter().all(|relief| tables.needs[relief.need].is_slow())
                && (tables.has_humans && offer.is_brief()
                    || tables.is_leisure(offer) && rival.is_brief()
                    || self.has_just_begun(it))
        })
    }

    /// Whether an action that is not brief is in its first minutes.
    pub(super) fn has_just_begun(&self, activity: &Activity) -> bool {
        !self.view.tables.offers[activity.offer].is_brief()
            && self.view.is_before(activity.timed - activity.elapsed + SETTLING_DOWN)
    }

    /// In a forecast, widens the bounds of a journey's length by how far the target may walk.
    #[inline]
    fn allow_for_drift(
        &self,
        journey: Interval<f32>,
        target: Target,
        drive: &Drive,
    ) -> Interval<f32> {
        let view = self.view;
        if !view.is_forecast() {
            return journey;
        }
        let drift = view.sweep_of(target, view.horizon()).map_or(0.0, Sweep::metres);
        if drift > 0.0 && (drive.within.is_some() || !self.walks_straight()) {
            view.cannot_foresee();
        }
        Interval { low: (journey.low - drift).max(0.0), high: journey.high + drift }
    }

    /// How much farther a rival target may be during a forecast. A longer walk makes a need ready sooner.
    fn metres_to_rival(&self, offer: OfferId, target: Target) -> f32 {
        let view = self.view;
        let has_rivals = view.bound() == Bound::High && self.has_rivals(offer);
        match target {
            _ if !has_rivals => 0.0,
            // Any other agent may come to be the best target, from however far.
            Target::Agent(_) => limits::METRES,
            // A route over waypoints jumps in length as another of them comes to be the nearest.
            _ if !self.sweep.is_still() && view.state.map.has_waypoints(self.here.area) => {
                limits::METRES
            }
            _ => 2.0 * self.sweep.metres(),
        }
    }

    fn check_entry(&self, offer: &Offer, subjects: Subjects) -> Result<(), Obstacle> {
        let eval = self.view.eval(subjects);
        let Some(guard) = eval.failed_entry_guard(offer).map(|at| at as u32) else { return Ok(()) };
        let reads = Reads::of_condition(&offer.guard(guard).condition, &eval);
        let obstacle = Obstacle::new(Reason::Condition, RefusedPart::Guard(guard));
        Err(obstacle.general_if(reads.is_general()))
    }

    /// Fails if the offer's `when` does, unless the agent would wait for staff: then gives that wait.
    fn check_guards(
        &self,
        offer: &Offer,
        (eval, excused): (&EvalContext<'_>, Excused),
        drive: &Drive,
        current: Option<&Activity>,
    ) -> Result<Option<f32>, Obstacle> {
        let failed =
            excused.failed_guard(eval, offer).filter(|_| drive.motive != Motive::Finishing);
        let Some(guard) = failed else { return Ok(None) };
        self.wait_for_staff(offer, (eval, excused), drive, current).map(Some).ok_or_else(|| {
            let reads = Reads::of_condition(&offer.guards[guard].condition, eval);
            let obstacle = Obstacle::new(Reason::Condition, RefusedPart::Guard(guard as u32));
            obstacle.general_if(reads.is_general())
        })
    }

    /// The drive's factors with the offer's `appeal` and `score`.
    fn apply_formulas(
        agent: &Agent,
        offer: &Offer,
        (eval, excused): (&EvalContext<'_>, Excused),
        drive: &Drive,
    ) -> Result<Factors, Obstacle> {
        let (subjects, mut factors) = (eval.subjects, drive.factors);
        let no_bid =
            |reads: Reads| Err(Obstacle::from(Reason::NoScore).general_if(reads.is_general()));
        // A part in a gathering is played whatever the member thinks of the action.
        if !matches!(drive.motive, Motive::Gathering(_)) {
            factors.appeal = eval.factor(&offer.appeal) + excused.appeal;
        }
        if drive.motive == Motive::Score {
            let score = eval.factor(&offer.score) + excused.score;
            factors.urge = score + agent.bonus(offer.action);
            if score <= 0.0 {
                return no_bid(Reads::of_formula(&offer.score, eval));
            }
        }
        if factors.appeal <= 0.0 && !drive.motive.rules().ignores_appeal {
            // An appeal that reads the target is ignored when there is no target.
            let reads = Reads::of_formula(&offer.appeal, eval);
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
        is_roaming: bool,
    ) -> Result<Option<Location>, Obstacle> {
        let view = self.view;
        let (rules, forced) = (drive.motive.rules(), matches!(drive.motive, Motive::Command(_)));
        view.watch_target(target);
        let spot = view.spot(offer, target);
        if spot.is_none() && target != Target::Nothing {
            return Err(Reason::TargetGone.into());
        }
        if let Target::Object(handle) = target {
            let object = &view.state.objects[handle];
            let public = offer.public || offer.provider == Provider::Nobody;
            self.object_barrier(handle, object, public, rules.reveals_target)?;
        }
        if !is_roaming && !self.is_within(drive, spot) && !self.is_called_over(offer, target, drive)
        {
            return Err(Reason::Elsewhere.into());
        }
        let is_visited = || match drive.motive {
            Motive::Need => self.is_stale(offer, target),
            _ => self.agent.visited(offer.action).any(|it| it == target),
        };
        if drive.avoids_visited && is_visited() {
            return Err(Reason::Shunned.into());
        }
        if let (Target::Agent(other), None) = (target, &offer.joint)
            && matches!(drive.motive, Motive::Role(_) | Motive::Schedule)
            && offer.distance_kept().is_none()
            && view.is_indisposed(other)
        {
            return Err(Reason::Busy.into());
        }
        if let (Target::Agent(other), Some(joint)) = (target, &offer.joint)
            && !matches!(drive.motive, Motive::Invitation | Motive::Gathering(_))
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
            let is_sent = matches!(drive.motive, Motive::Job(_) | Motive::Plan(_));
            if drive.rank <= Rank::Normal
                && !is_sent
                && spot.and(at_risk).is_some_and(|it| self.is_too_close_for_comfort(it))
            {
                return Err(Reason::NearDanger.into());
            }
        }
        Ok(spot)
    }

    /// The stock factor. In a forecast, its low or high `bound`.
    #[inline]
    pub(super) fn sufficiency(
        &self,
        wants: &Wants,
        offer: &Offer,
        subjects: &Subjects,
        bound: Bound,
    ) -> f32 {
        let (view, source, mut least) = (self.view, subjects.source(), 1.0_f32);
        let needs = if bound == view.bound() { wants.opposite() } else { &wants.blocks };
        for draw in &offer.draws {
            let reliefs = offer.reliefs.iter().filter(|relief| relief.member == draw.member);
            let to_zero = reliefs.filter_map(|relief| {
                let lane = self.character.lane(relief.need)?;
                Some(needs[lane.block()].level[lane.within()] / relief.fall)
            });
            let needed = to_zero.reduce(f32::max).unwrap_or(offer.lasts) * draw.per_second;
            source.inspect(|source| view.watch_stock(*source, draw.stock, needed.into()));
            let available_at = |time| goods::available(view, subjects, source, draw.stock, time);
            let available = match view.times() {
                Interval { low, high } if low == high => available_at(low),
                times => times.map(available_at).get(bound),
            };
            least = least.min(formulas::sufficiency(available.max(0.0) as f32, needed));
        }
        least
    }

    /// A roll that stays the same until the agent's next choice, so that the agent does not dither.
    fn whim(&self, offer: OfferId, target: Target) -> f32 {
        let occasion = u64::from(self.agent.choices) << 32 | offer.position() as u64;
        Dice::new(self.view.state.seed, self.handle)
            .roll(Purpose::Whim, [occasion, target.stable_bits()])
    }
}
