//! Where a stage is held. Gatherings that wait for the same kind of object get it in their order.

use smallvec::SmallVec;

use super::WorldMut;
use crate::geometry::Location;
use crate::handle::{AgentHandle, GatheringHandle, ObjectHandle};
use crate::ids::ObjectKindId;
use crate::logic::Place;
use crate::mind::WALK_MARGIN;
use crate::scenario::Venue;
use crate::state::*;

/// Rather than go more than this much farther than the nearest object, a gathering waits.
const NEXT_DOOR_METRES: f32 = 30.0;

impl WorldMut<'_> {
    /// The site for the present stage, if one is free.
    pub(super) fn find_site(&self, handle: GatheringHandle) -> Option<Site> {
        let (view, gathering) = (self.view(), self.gathering(handle));
        let leader = self.state.agents.get(gathering.leader())?;
        let at = |target: Target| view.locate(target).map(|_| Site::At(target));
        let here = Site::At(Target::Point(leader.motion.location(self.state.clock.beat)));
        let object_if_free = |target: Target| match target {
            Target::Object(object) if !self.state.objects.contains(object) => None,
            Target::Object(object) => self.has_room_at(handle, object).then_some(Site::At(target)),
            _ => at(target),
        };
        match view.terms_of(gathering).venue_of(gathering.stage) {
            _ if gathering.stage == 0 && gathering.given != Target::Nothing => {
                object_if_free(gathering.given)
            }
            None if gathering.site == Site::NONE => {
                Some(self.meeting_point(handle).unwrap_or(here))
            }
            None => self.is_site_there(handle).then_some(gathering.site),
            Some(Venue::Member(part)) => at(gathering.in_part(*part).next()?.agent.into()),
            Some(Venue::AnyOf(kinds)) => {
                self.free_object(handle, kinds).map(|it| Site::At(it.into()))
            }
            Some(&Venue::Place(Place::Zone(zone))) => Some(Site::Zone(zone)),
            Some(&Venue::Place(Place::Area(area))) => Some(Site::Area(area)),
            Some(&Venue::Place(place)) => object_if_free(view.anchor(leader, place)?),
        }
    }

    /// Those of an open gathering step towards one another.
    fn meeting_point(&self, handle: GatheringHandle) -> Option<Site> {
        let (view, gathering) = (self.view(), self.gathering(handle));
        let places = gathering.members.iter().filter_map(|member| view.locate(member.agent.into()));
        let first = places.clone().next().filter(|_| view.terms_of(gathering).is_open)?;
        let share = 1.0 / gathering.members.len() as f32;
        let middle =
            places.fold(first.position, |sum, it| sum + (it.position - first.position) * share);
        let middle = self.state.map.nearest_ground(Location::new(first.area, middle));
        view.adjoins(first, middle).then_some(Site::At(Target::Point(middle)))
    }

    pub(super) fn is_site_there(&self, handle: GatheringHandle) -> bool {
        match self.gathering(handle).site {
            Site::At(Target::Object(it)) => self.state.objects.get(it).is_some_and(|it| it.enabled),
            Site::At(target) => self.view().locate(target).is_some(),
            Site::Zone(_) | Site::Area(_) => true,
        }
    }

    fn free_object(&self, handle: GatheringHandle, kinds: &[ObjectKindId]) -> Option<ObjectHandle> {
        let (view, gathering) = (self.view(), self.gathering(handle));
        let objects = self.objects_in_question(handle, kinds);
        let seats = |object: ObjectHandle| {
            let kind = &self.tables.objects[self.state.objects[object].kind];
            view.seats_wanted(gathering, gathering.stage, kind)
        };
        let fits = |object: ObjectHandle| seats(object).seats <= seats(object).capacity;
        let any_fits = objects.iter().any(|(_, object)| fits(*object));
        let free = objects.iter().filter(|(_, object)| {
            (fits(*object) || !any_fits)
                && self.has_room_at(handle, *object)
                && (seats(*object).seats == 0 || !self.is_awaited_by_earlier(handle, *object))
        });
        // An empty one first, and of those the smallest, which leaves a large one for a large party.
        let merit = |&&(metres, object): &&(f32, ObjectHandle)| {
            let is_used = seats(object).seats > 0
                && (self.state.gatherings.holders.get(object).any(|other| other != handle)
                    || self.state.objects[object].seats.iter().any(|seats| seats.taken > 0));
            (is_used, seats(object).capacity, metres.to_bits(), object)
        };
        free.min_by_key(merit).map(|(_, object)| *object)
    }

    /// The nearest object of these kinds that the members may use, and those not much farther.
    fn objects_in_question(
        &self,
        handle: GatheringHandle,
        kinds: &[ObjectKindId],
    ) -> SmallVec<[(f32, ObjectHandle); 16]> {
        let (view, gathering) = (self.view(), self.gathering(handle));
        let home = gathering.tie.and_then(|tie| view.follow(tie)).filter(|_| gathering.stage == 0);
        let home =
            if let Some(Party::Object(object)) = home { object.into() } else { Target::Nothing };
        let from = [home, gathering.leader().into()].into_iter().find_map(|it| view.locate(it));
        let Some(from) = from else { return SmallVec::new() };
        let may_use = |object: &ObjectHandle| {
            let object = &self.state.objects[*object];
            let mut offers = self.tables.objects[object.kind].offers.iter();
            object.enabled
                && (view.owner(object).is_none_or(|owner| view.permits(owner, gathering.leader()))
                    || offers.clone().next().is_none()
                    || offers.any(|offer| self.tables.offers[*offer].public))
        };
        let listings = kinds.iter().map(|kind| self.state.sites.of_kind(*kind));
        let measured =
            |object: ObjectHandle| (from.distance(self.state.objects[object].location), object);
        let near = listings.clone().flat_map(|it| it.around(from, NEXT_DOOR_METRES));
        let near = near.filter(may_use).map(measured).filter(|it| it.0 <= NEXT_DOOR_METRES);
        let mut found = SmallVec::from_iter(near);
        if found.is_empty() {
            let all = listings.flat_map(|it| it.all().map(|(object, _)| object)).filter(may_use);
            let nearest = all.clone().map(|it| measured(it).0).fold(f32::INFINITY, f32::min);
            found.extend(all.map(measured).filter(|it| it.0 <= nearest + NEXT_DOOR_METRES));
        }
        self.state.work.add(found.len());
        found
    }

    /// Two gatherings share an object only if they would leave half its seats empty, as in a hall.
    fn has_room_at(&self, handle: GatheringHandle, object: ObjectHandle) -> bool {
        let (view, gatherings) = (self.view(), &self.state.gatherings);
        let kind = &self.tables.objects[self.state.objects[object].kind];
        let own = view.seats_wanted(self.gathering(handle), self.gathering(handle).stage, kind);
        let others = gatherings.holders.get(object).filter(|other| *other != handle);
        let others = others
            .map(|it| view.seats_wanted(&gatherings.all[it], gatherings.all[it].sited_at, kind));
        let taken: u32 = others.map(|wanted| wanted.seats).sum();
        self.state.objects[object].enabled
            && (own.seats == 0 || taken == 0 || 2 * (own.seats + taken) <= own.capacity)
    }

    /// Whether a gathering that has waited longer would take the object.
    fn is_awaited_by_earlier(&self, handle: GatheringHandle, object: ObjectHandle) -> bool {
        let (view, turn) = (self.view(), (self.gathering(handle).since, handle));
        let kind = self.state.objects[object].kind;
        self.state.gatherings.all.iter().any(|(other, gathering)| {
            let Some(Venue::AnyOf(kinds)) = view.terms_of(gathering).venue_of(gathering.stage)
            else {
                return false;
            };
            let wanted =
                || view.seats_wanted(gathering, gathering.stage, &self.tables.objects[kind]);
            gathering.progress == Progress::Placing
                && (gathering.since, other) < turn
                && kinds.contains(&kind)
                && wanted().seats <= wanted().capacity
                && self.has_room_at(other, object)
                && self.objects_in_question(other, kinds).iter().any(|it| it.1 == object)
        })
    }

    pub fn set_site(&mut self, handle: GatheringHandle, site: Site) {
        for (site, is_held) in [(self.gathering(handle).site, false), (site, true)] {
            self.gathering_mut(handle).site = site;
            self.site_changed(handle);
            if let Some(object) = site.target().object() {
                self.state.gatherings.holders.set(object, handle, is_held);
            }
        }
    }

    /// The seats that the gathering keeps from others may have changed.
    pub(super) fn site_changed(&mut self, handle: GatheringHandle) {
        if let Some(object) = self.gathering(handle).site.target().object() {
            self.object_changed(object);
        }
    }

    /// Has the member set out in time for the appointed hour, and the others wait for its walk.
    pub(super) fn allow_for_walk(&mut self, handle: GatheringHandle, agent: AgentHandle) {
        let (view, gathering, now) = (self.view(), self.gathering(handle), self.state.clock.now);
        let Some(spot) = view.spot_of(gathering, agent) else { return };
        let metres =
            view.route(&view.traveller(agent, true), spot).map_or(0.0, |route| route.metres);
        let speeds = gathering.members.iter().filter(|it| it.agent == agent || it.has_come);
        let speed =
            speeds.map(|it| self.state.agents[it.agent].motion.speed).fold(f32::MAX, f32::min);
        let seconds = f64::from(metres / speed) * self.state.clock.speed * WALK_MARGIN;
        let sets_out = (gathering.appointed - seconds).max(now);
        let deadline = sets_out + seconds + view.patience_of(gathering);
        if gathering.member(agent).is_some_and(|member| now < member.sets_out) {
            self.edit_member(agent, |member| member.sets_out = sets_out);
        }
        let gathering = self.gathering_mut(handle);
        gathering.deadline = gathering.deadline.max(deadline);
    }
}
