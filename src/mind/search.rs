//! Finds the best target for an offer. Among many targets it looks nearest first, and stops early.

use super::access::STILL_AT;
use super::belonging::NOT_ITS_OWN;
use super::bid::{Bid, Drive, Obstacle, Refusal, RefusedPart};
use super::candidates::{Look, Range};
use super::context::DecisionContext;
use super::formulas;
use super::want::Wants;
use crate::geometry::Vec3;
use crate::ids::{CharacterId, LinkId, ObjectKindId};
use crate::limits;
use crate::logic::{Condition, Place, Subject, Test};
use crate::scenario::{OfferId, Provider};
use crate::space::Vacancy;
use crate::state::*;

/// Among many objects with no `queue`, those that are taken are looked at only within this range.
const NEARBY_METRES: f32 = 15.0;

/// Which of the objects within reach are looked at.
#[derive(Clone, Copy, PartialEq)]
enum Span {
    All,
    OwnArea,
    Nearest,
}

/// The best bid so far, and the nearest refusal. Neither depends on the order of the targets.
struct TargetSearch<'a> {
    context: &'a DecisionContext<'a>,
    wants: &'a Wants,
    offer: OfferId,
    drive: &'a Drive,
    best: Option<Bid>,
    /// Metres beyond which no new target can reach the drive's floor, or beat a bid in hand.
    reach: f32,
    /// The most that the targets still to come are liked.
    liking: f32,
    refusal: ((f32, u64), Refusal),
}

impl DecisionContext<'_> {
    /// The best bid for an offer, among all the targets that make the offer.
    pub(super) fn search(
        &self,
        wants: &Wants,
        offer: OfferId,
        drive: &Drive,
    ) -> Result<Bid, Refusal> {
        let view = self.view;
        let refusal = ((f32::INFINITY, u64::MAX), (Target::Nothing, Reason::NoSource.into()));
        let mut search = TargetSearch {
            context: self,
            wants,
            offer,
            drive,
            best: None,
            reach: f32::INFINITY,
            liking: 1.0,
            refusal,
        };
        search.narrow(drive.floor);
        match view.tables.offers[offer].provider {
            Provider::Nobody => search.weigh_all([Target::Nothing]),
            Provider::Object(kind, _) => search.weigh_objects(kind),
            Provider::Character(character) => search.weigh_agents(character),
        }
        search.best.ok_or(search.refusal.1)
    }

    /// Weighs the offer at `target` or, if that is `Nothing`, calls [`search`](Self::search).
    pub(super) fn weigh_at(
        &self,
        wants: &Wants,
        id: OfferId,
        target: Target,
        drive: &Drive,
    ) -> Result<Bid, Refusal> {
        if target == Target::Nothing {
            return self.search(wants, id, drive);
        }
        self.weigh(wants, id, target, drive).map_err(|obstacle| (target, obstacle))
    }
}

impl TargetSearch<'_> {
    #[inline]
    fn weigh_all(&mut self, targets: impl IntoIterator<Item = impl Into<Target>>) {
        targets.into_iter().for_each(|target| _ = self.weigh(target.into()));
    }

    /// Among many agents, weighs the near ones first, and the rest only if no near one will do.
    fn weigh_agents(&mut self, character: CharacterId) {
        let DecisionContext { view, handle, .. } = *self.context;
        let all = view.state.sites.of_character(character);
        view.watch(|| Topic::population(character));
        if all.len() > limits::ALL_WEIGHED && view.tables.has_company {
            let near = view.neighbours(handle, limits::LURE_METRES);
            self.weigh_all(
                near.filter(|other| other.1.character == character).map(|other| other.0),
            );
            let is_hopeless = self.refusal.1.1.is_general
                || self.reach < limits::LURE_METRES && self.context.ground.mouths.is_none();
            if self.best.is_some() || is_hopeless {
                return;
            }
        }
        self.weigh_all(all.iter().copied().filter(|other| *other != handle));
    }

    fn weigh(&mut self, target: Target) -> Look {
        let DecisionContext { view, handle, .. } = *self.context;
        if self.best.as_ref().is_some_and(|best| best.subjects.target == target) {
            return Look::Weighed;
        }
        let obstacle = match self.context.weigh(self.wants, self.offer, target, self.drive) {
            Ok(bid) => {
                if bid.lacks.is_none() {
                    self.narrow(bid.activation);
                }
                bid.contend(&mut self.best);
                return Look::Weighed;
            }
            Err(obstacle) => obstacle,
        };
        // That it has no time for a free target tells more than that a nearer one is taken.
        let is_late = obstacle.reason == Reason::Appointment && !self.takes_the_first();
        let metres = if is_late { -1.0 } else { view.distance(handle, target) };
        let nearness = (metres, target.stable_bits());
        if nearness < self.refusal.0 {
            self.refusal = (nearness, (target, obstacle));
        }
        match obstacle.is_general {
            true => Look::Enough,
            false if self.drive.rank <= Rank::Normal && self.is_ill_timed(obstacle) => {
                Look::IllTimed
            }
            // The index knows nothing of distant users, so a busy evening would have it offer every bar in town.
            false if obstacle.reason == Reason::Occupied && self.takes_the_first() => {
                Look::IllTimed
            }
            false => Look::PassedOver,
        }
    }

    /// Whether the target would do at another hour. It then counts as a candidate, or everyone would
    /// search the whole town each night for a bar that is open.
    fn is_ill_timed(&self, obstacle: Obstacle) -> bool {
        let offer = &self.context.view.tables.offers[self.offer];
        match (obstacle.reason, obstacle.refused) {
            (Reason::Appointment | Reason::Closing | Reason::WrongHour, _) => true,
            (Reason::Condition, RefusedPart::Guard(guard)) => {
                offer.has_hours && offer.guard(guard).condition.required_staff().is_some()
            }
            _ => false,
        }
    }

    /// Shrinks `reach` to the distance beyond which no new target can bid as much as `to_beat`.
    fn narrow(&mut self, to_beat: f32) {
        let Self { context, drive, .. } = *self;
        if to_beat > 0.0 && self.falls_with_distance() {
            let nearby = drive.factors.worth() * self.liking * context.place_after(0.0, drive);
            let seconds = formulas::seconds_until(to_beat / nearby, context.walking_cost);
            let metres = (seconds / context.seconds_per_metre).max(STILL_AT);
            self.reach = self.reach.min(metres + context.ground.short_cut + context.sweep.metres());
        }
    }

    fn is_in_reach(&self, target: Target) -> bool {
        let (view, here) = (self.context.view, self.context.here);
        let spot = view.spot(&view.tables.offers[self.offer], target);
        spot.is_none_or(|spot| spot.area != here.area || here.distance(spot) <= self.reach)
    }

    /// Whether no other target could reach the floor or beat the bid in hand, even if it were at hand.
    fn is_hopeless(&self) -> bool {
        let Self { context, drive, .. } = *self;
        let in_hand = self.best.filter(|bid| bid.lacks.is_none() && !context.view.is_forecast());
        let to_beat = in_hand.map_or(0.0, |bid| bid.activation).max(drive.floor);
        self.falls_with_distance()
            && drive.factors.worth() * self.liking * context.presence * 1.001 < to_beat
    }

    fn falls_with_distance(&self) -> bool {
        let offer = &self.context.view.tables.offers[self.offer];
        self.context.prunes
            && offer.appeal.is_none()
            && offer.score.is_none()
            && !matches!(self.drive.motive, Motive::Gathering(_))
    }

    /// A distant agent takes the object that it is at, its own, or else the nearest that will do.
    fn takes_the_first(&self) -> bool {
        let offer = &self.context.view.tables.offers[self.offer];
        self.context.agent.lives_in_stretches() && offer.appeal.is_none() && offer.score.is_none()
    }

    /// Whether a distant agent has seen enough: something that will do, or will at another hour.
    fn is_content(&self) -> bool {
        let obstacle = self.refusal.1.1;
        let is_settled = self.best.is_some_and(|bid| bid.wait.is_none())
            || obstacle.is_general
            || self.drive.rank <= Rank::Normal && self.is_ill_timed(obstacle);
        is_settled && self.takes_the_first()
    }

    fn weigh_objects(&mut self, kind: ObjectKindId) {
        let context = self.context;
        let (view, offer) = (context.view, &context.view.tables.offers[self.offer]);
        let are_many = view.state.sites.of_kind(kind).are_many();
        let is_fit = |target: &Target| {
            let Target::Object(object) = target else { return false };
            view.state
                .objects
                .get(*object)
                .is_some_and(|found| found.kind == kind && found.carrier.is_none())
        };
        let linked = |link: LinkId| Some(view.linked(context.agent, link)).filter(is_fit);
        let current =
            context.agent.activity.as_ref().map(|activity| activity.target).filter(is_fit);
        let required =
            offer.guards.iter().find_map(|guard| required_link(&guard.condition)).map(linked);
        if let Some(own) = required.filter(|own| own.is_some() || are_many) {
            return self
                .weigh_all(own.filter(|own| current == Some(*own) || self.is_in_reach(*own)));
        }
        // The searches below can miss the current target: it may be full, or win by persistence
        // from beyond the reach.
        self.weigh_all(current);
        if !are_many && !self.takes_the_first() {
            return self.look_outward(kind, Vacancy::Vacant, Span::All);
        }
        let mut has_own = false;
        for own in context.agent.extras().links.iter().filter_map(|link| linked(link.0)) {
            has_own = true;
            if self.is_in_reach(own) {
                self.weigh(own);
            }
        }
        if has_own && context.minds_belonging(offer, self.drive) {
            self.liking = NOT_ITS_OWN;
            self.narrow(
                self.best
                    .filter(|it| it.lacks.is_none())
                    .map_or(0.0, |it| it.activation)
                    .max(self.drive.floor),
            );
        }
        if self.takes_the_first() {
            self.weigh_all(Some(context.agent.motion.at.into()).filter(is_fit));
        }
        if self.is_content() || self.is_hopeless() {
            return;
        }
        self.look_outward(kind, Vacancy::Vacant, Span::All);
        if !are_many || self.is_content() {
            return;
        }
        let terms = &view.tables.objects[kind];
        let may_do =
            terms.queue > 0 || terms.make_way.is_some() || offer.action == view.tables.flee;
        if !may_do && self.drive.rank > Rank::Idle {
            self.look_at_nearby_taken(kind);
        }
        // With no other refusal to report, the nearest full object explains why there is no bid.
        let lacks_reason = self.best.is_none() && self.refusal.1.0 == Target::Nothing;
        if may_do || lacks_reason && !view.is_forecast() {
            self.look_outward(kind, Vacancy::Full, if may_do { Span::All } else { Span::Nearest });
        }
        if self.drive.within.is_some() && self.refusal.1.0 == Target::Nothing {
            self.refusal.1.1 = Reason::Elsewhere.into();
        }
    }

    /// One that is only claimed from afar, or that will soon be free, may be better than a walk.
    fn look_at_nearby_taken(&mut self, kind: ObjectKindId) {
        if self.context.view.state.sites.of_kind(kind).has_any_that_is(Vacancy::Full) {
            let reach = self.reach;
            self.reach = reach.min(NEARBY_METRES + self.context.sweep.metres());
            self.look_outward(kind, Vacancy::Full, Span::OwnArea);
            self.reach = reach;
        }
    }

    #[inline(never)]
    fn look_outward(&mut self, kind: ObjectKindId, vacancy: Vacancy, span: Span) {
        let context = self.context;
        let (view, offer) = (context.view, &context.view.tables.offers[self.offer]);
        let within = self.drive.within.filter(|_| view.state.sites.of_kind(kind).are_many());
        let is_link = within.is_some_and(|place| !matches!(place, Place::Zone(_) | Place::Area(_)));
        let elsewhere = within.filter(|_| is_link || !context.is_within(self.drive, None));
        let centre = elsewhere.and_then(|place| view.spot_at(context.handle, place));
        let offset = view.slot(offer).map_or(0.0, |(_, slot)| slot.offset.length());
        let reach = |search: &Self| match centre {
            Some(_) if is_link => offset + view.tables.choice.vicinity,
            Some(_) => f32::INFINITY,
            None => offset + search.reach,
        };
        let mut range = Range::around(centre.unwrap_or(context.here), context.owners_for(offer));
        range.extent.reach = reach(self);
        range.is_confined =
            span == Span::OwnArea || within.is_some() && (centre.is_some() || !is_link);
        if let Some(Place::Zone(zone)) = within {
            let (zone, margin) = (&view.tables.zones[zone], Vec3::new(offset, offset, offset));
            range.extent.inside = Some([zone.low - margin, zone.high + margin]);
        }
        context.look_among((kind, vacancy), range, |metres, object| {
            if metres > reach(self) || self.is_content() {
                return Look::Enough;
            }
            let look = self.weigh(object.into());
            if span == Span::Nearest { Look::Enough } else { look }
        });
    }
}

/// The link that a condition requires the target to be: `home` in `target is home`.
fn required_link(condition: &Condition) -> Option<LinkId> {
    match condition {
        Condition::All(parts) => parts.iter().find_map(required_link),
        Condition::Test(
            Test::Same(Subject::Target, Subject::Link(link))
            | Test::Same(Subject::Link(link), Subject::Target),
        ) => Some(*link),
        _ => None,
    }
}
