//! Bids to go where somebody waits for staff, and to finish with those who are being served.

use smallvec::SmallVec;

use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::ObjectKindId;
use crate::limits;
use crate::mind::auction::{Auction, Heard, Source};
use crate::mind::bid::{DecisionTrace, Drive};
use crate::mind::context::DecisionContext;
use crate::mind::staff::CALLED_METRES;
use crate::mind::want::{RoleRequest, Wants};
use crate::scenario::{Offer, OfferId, Provider};
use crate::state::{Activity, Motive, Rank, Reason, Subjects, Topic};

/// A call counts as at hand from any distance, and this many times as much against a pastime or other work.
const CALLED: f32 = 2.0;
/// The share of such a bid that still depends on the distance, so that the nearest call is answered.
const BY_DISTANCE: f32 = 0.2;

pub(super) struct Calls;

impl Source for Calls {
    const HEARD: Heard = Heard::WhenFree;

    /// An answer to a call is kept up by the score, the role or the schedule that asks for that work.
    fn owns(motive: Motive) -> bool {
        motive == Motive::Finishing
    }

    #[inline]
    fn is_used(context: &DecisionContext<'_>) -> bool {
        !context.repertoire.staff_work.is_empty()
    }

    fn bid<W: DecisionTrace>(auction: &mut Auction<'_, W>) {
        let (context, wants) = (auction.context, auction.wants);
        let dependants = context.view.dependants(context.handle);
        if auction.is_current_possible && (dependants.are_waiting || dependants.are_served) {
            return;
        }
        let pull = context.presence * if context.is_at_leisure_or_work() { CALLED } else { 1.0 };
        for &id in &context.repertoire.staff_work {
            let offer = &context.view.tables.offers[id];
            let Some(drive) = context.duty_drive(wants, offer) else { continue };
            for object in context.nearest_calls(id, &drive) {
                let bid = context.weigh(wants, id, object.into(), &drive).ok();
                if let Some(mut bid) = bid.filter(|it| !it.continues && it.lacks.is_none()) {
                    let nearness = (bid.factors.place / context.presence).min(1.0);
                    bid.factors.place = pull * (1.0 - BY_DISTANCE * (1.0 - nearness));
                    bid.activation = bid.factors.activation();
                    auction.enter(bid);
                }
            }
        }
    }

    fn sustain(
        context: &DecisionContext<'_>,
        _: &Wants,
        activity: &Activity,
    ) -> Result<Drive, Reason> {
        let (view, subjects) = (context.view, Subjects::new(context.handle, activity.target));
        if view.unstaffed(&view.tables.offers[activity.offer], subjects).next().is_some() {
            Err(Reason::Condition)
        } else if view.dependants(context.handle).are_served || view.is_nearly_done(activity) {
            Ok(Drive::new(Rank::Order, Motive::Finishing, activity.worth))
        } else {
            Err(Reason::Finished)
        }
    }
}

impl DecisionContext<'_> {
    /// The drive for this work, if a role, the schedule or a score asks for it.
    fn duty_drive(&self, wants: &Wants, offer: &Offer) -> Option<Drive> {
        let mut requests = wants.role_requests.iter().filter(|it| it.action == Some(offer.action));
        let by_role = requests.find(|it| it.urge > 0.0).map(|request| {
            // A customer who waits makes this the role's first duty.
            let duties = wants.role_requests.iter().filter(|it| it.role == request.role);
            let urge =
                duties.filter(|it| it.action.is_some()).map(|it| it.urge).fold(0.0, f32::max);
            RoleRequest { urge, ..*request }.drive()
        });
        let line = self.view.appointment(self.agent).filter(|it| it.action == Some(offer.action));
        let is_scored = offer.score.is_some() && self.character.may_choose(offer.action);
        by_role
            .or_else(|| line.and_then(|_| self.stay_drive(wants, true)))
            .or_else(|| is_scored.then(|| self.own_drive(wants, offer)))
    }

    fn is_at_leisure_or_work(&self) -> bool {
        let tables = self.view.tables;
        self.current().is_some_and(|current| {
            use Motive::{Idle, Need, Role, Schedule, Score};
            let mut reliefs = tables.offers[current.offer].reliefs.iter();
            matches!(current.motive, Idle | Need | Role(_) | Schedule | Score)
                && reliefs.all(|relief| tables.needs[relief.need].is_secondary)
        })
    }

    /// Among many objects, one who is kept to a post hears only those that it could be called to.
    fn within_earshot_of_post(
        &self,
        kind: ObjectKindId,
        work: &Offer,
        drive: &Drive,
    ) -> Option<SmallVec<[ObjectHandle; 8]>> {
        let (view, listing) = (self.view, self.view.state.sites.of_kind(kind));
        let post = view.anchor(self.agent, drive.within.filter(|_| listing.are_many())?)?;
        let at = view.fixed_place(post)?;
        if self.agent.lives_in_stretches() {
            return Some(
                post.object()
                    .filter(|it| view.state.objects[*it].kind == kind)
                    .into_iter()
                    .collect(),
            );
        }
        view.watch(|| Topic::holdings(kind));
        let may_call = |object: &ObjectHandle| {
            view.watch_party((*object).into());
            self.is_within(drive, view.spot(work, (*object).into()))
                || self.is_within_call(post, work, *object)
        };
        let around = listing.around(at, CALLED_METRES + view.tables.choice.vicinity);
        Some(around.filter(may_call).inspect(|it| view.watch(|| Topic::calls_at(*it))).collect())
    }

    /// The objects at which somebody waits for the slot of this offer, and it has room.
    fn nearest_calls(&self, id: OfferId, drive: &Drive) -> impl Iterator<Item = ObjectHandle> {
        let (view, state, work) = (self.view, self.view.state, &self.view.tables.offers[id]);
        let mut found = SmallVec::<[(f32, ObjectHandle); limits::ALL_WEIGHED]>::new();
        if let Provider::Object(kind, slot) = work.provider {
            let hear = |&(object, waiter): &(ObjectHandle, AgentHandle)| {
                let mut wanted = state.agents[waiter].activity.iter().map(|it| it.offer);
                if waiter != self.handle
                    && wanted.any(|it| view.tables.offers[it].awaits.contains(&slot))
                    && found.last().is_none_or(|last| last.1 != object)
                {
                    found.push((view.distance(self.handle, object.into()), object));
                }
            };
            match self.within_earshot_of_post(kind, work, drive) {
                Some(objects) => objects.iter().flat_map(|it| state.calls_at(*it)).for_each(hear),
                None => {
                    view.watch(|| Topic::calls(kind));
                    state.calls.iter().filter(|it| state.objects[it.0].kind == kind).for_each(hear);
                }
            }
        }
        if found.len() > limits::ALL_WEIGHED {
            view.assume(|end| view.sweep(self.agent, end).is_still());
            found
                .sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        }
        found.into_iter().take(limits::ALL_WEIGHED).map(|(_, object)| object)
    }
}
