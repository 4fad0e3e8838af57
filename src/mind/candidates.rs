//! Which objects of a kind are looked at: all if they are few, and otherwise the nearest.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::context::DecisionContext;
use crate::geometry::{Location, Vec3};
use crate::handle::ObjectHandle;
use crate::ids::{AreaId, ObjectKindId};
use crate::limits;
use crate::scenario::Offer;
use crate::space::{CELL_METRES, Extent, Listing, Owners, Vacancy, cell_of, centre_of};
use crate::state::{Channel, Topic};

/// A search that looks into more houses than this watches their part of the street as a whole.
const WATCHED_AREAS: usize = 12;

/// How many candidates an ill-timed object counts for.
const ILL_TIMED: usize = 3;

/// What came of looking at one object.
pub(super) enum Look {
    /// The object will do, and counts towards the limit on candidates.
    Weighed,
    /// It would do at another hour, as the others of its kind are likely to, and so counts for several.
    IllTimed,
    /// The object was refused, and does not count as a candidate.
    PassedOver,
    /// No farther object can do better.
    Enough,
}

/// Where to look among many objects.
#[derive(Clone, Copy)]
pub(super) struct Range {
    area: AreaId,
    pub extent: Extent,
    /// Other areas are not looked at.
    pub is_confined: bool,
    owners: Owners,
}

impl Range {
    pub fn around(from: Location, owners: Owners) -> Self {
        Self { area: from.area, extent: Extent::around(from.position), is_confined: false, owners }
    }
}

/// One look among many objects.
struct Outlook<'a, L> {
    context: &'a DecisionContext<'a>,
    kind: ObjectKindId,
    listing: &'a Listing,
    vacancy: Vacancy,
    range: Range,
    look: L,
}

#[derive(Clone, Copy, Default)]
struct Count {
    weighed: usize,
    passed_over: usize,
    is_enough: bool,
}

impl Count {
    fn note(&mut self, look: Look) {
        match look {
            Look::Weighed => self.weighed += 1,
            Look::IllTimed => self.weighed += ILL_TIMED,
            Look::PassedOver => self.passed_over += 1,
            Look::Enough => self.is_enough = true,
        }
    }

    fn is_full(self) -> bool {
        self.weighed >= if self.passed_over < limits::PASSED_OVER { limits::CANDIDATES } else { 1 }
    }
}

impl DecisionContext<'_> {
    /// Calls `look` for objects of a kind, nearest first: for all if they are few, or else for the
    /// nearest with this vacancy in each area. `look` also gets the object's metres from the
    /// range's centre or, in another area, the least that a route there can be.
    pub(super) fn look_among(
        &self,
        (kind, vacancy): (ObjectKindId, Vacancy),
        range: Range,
        mut look: impl FnMut(f32, ObjectHandle) -> Look,
    ) {
        let (listing, doors) = (self.view.state.sites.of_kind(kind), self.view.state.map.doors());
        let from = Location::new(range.area, range.extent.from);
        if !listing.are_many() {
            self.view.watch(|| Topic::anywhere(Channel::Objects(kind)));
            let metres = |at: Location| if at.area == from.area { from.distance(at) } else { 0.0 };
            let mut few = SmallVec::<[_; limits::ALL_WEIGHED]>::new();
            listing.all().for_each(|(object, at)| few.push((metres(at), object)));
            few.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
            return few.iter().for_each(|&(metres, object)| _ = look(metres, object));
        }
        let mut outlook = Outlook { context: self, kind, listing, vacancy, range, look };
        if range.is_confined || doors.count(from.area) == 0 {
            let searched = outlook.in_area(from.area, range.extent, 0.0, &mut Count::default());
            self.view.watch_near(Channel::Objects(kind), from, searched);
            if range.is_confined || outlook.has_any(from.area) {
                return;
            }
        }
        let is_in_town = doors.is_street(from.area) || doors.address(from.area).is_some();
        if is_in_town && listing.area_count() > limits::ALL_WEIGHED {
            return outlook.in_town();
        }
        // With no way out of here, another area's object can only say why there is no bid.
        let is_shut_in = doors.count(from.area) == 0;
        let areas = listing.areas().filter(|area| !is_shut_in || *area != from.area);
        for area in areas.take(if is_shut_in { 1 } else { usize::MAX }) {
            outlook.in_area(area, outlook.extent_in(area), 0.0, &mut Count::default());
        }
        if !is_shut_in {
            self.view.watch(|| Topic::anywhere(Channel::Objects(kind)));
        }
    }

    /// Whose objects the agent may use for this offer.
    pub(super) fn owners_for(&self, offer: &Offer) -> Owners {
        if offer.public { Owners::Any } else { Owners::Only(self.handle) }
    }
}

impl<L: FnMut(f32, ObjectHandle) -> Look> Outlook<'_, L> {
    fn has_any(&self, area: AreaId) -> bool {
        self.listing.has_any_in(area)
    }

    /// From the range's centre, or in another area from its entrance.
    fn extent_in(&self, area: AreaId) -> Extent {
        if area == self.range.area {
            return self.range.extent;
        }
        let entrance = self.context.view.state.map.doors().entrance(area, self.range.area);
        Extent::around(entrance.map_or(Vec3::ZERO, |entrance| entrance.position))
    }

    /// Returns the metres within which it has looked at all. No route into the area is shorter than `at_least`.
    fn in_area(&mut self, area: AreaId, extent: Extent, at_least: f32, count: &mut Count) -> f32 {
        let (is_here, before) = (area == self.range.area, *count);
        // As the agent walks, objects just beyond the last candidate may become candidates.
        let (margin, mut limit) = (2.0 * self.context.sweep.metres(), f32::INFINITY);
        self.listing.outward((self.vacancy, self.range.owners), area, extent, |metres, object| {
            if metres < limit {
                count.note((self.look)(if is_here { metres } else { at_least }, object));
            }
            if count.is_enough || count.is_full() {
                limit = limit.min(metres + if count.is_enough { 0.0 } else { margin });
            }
            if metres < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let looked = |count: Count| count.weighed + count.passed_over;
        self.context.view.state.work.add(looked(*count) - looked(before));
        extent.reach.min(limit)
    }

    /// Among many areas that lie off streets: the agent's own objects, and those behind the nearest doors.
    fn in_town(&mut self) {
        let (view, here) = (self.context.view, self.range.area);
        let (doors, mut own) = (view.state.map.doors(), Count::default());
        view.watch(|| Topic::holdings(self.kind));
        if let Owners::Only(agent) = self.range.owners {
            for object in self.listing.objects_of(agent).take(limits::ALL_WEIGHED) {
                own.note((self.look)(0.0, object));
            }
        }
        if own.is_enough
            || !self.listing.has_any_for(self.range.owners) && own.weighed + own.passed_over > 0
        {
            return;
        }
        if !doors.is_street(here) {
            view.watch(|| Topic::objects_in(self.kind, here));
            self.in_area(here, self.range.extent, 0.0, &mut Count::default());
        }
        for &street in doors.streets() {
            let address = doors.address(here).filter(|address| address.area == street);
            let from = match address {
                // Measured from the middle of its cell, the order holds while the agent walks.
                None if street == here => centre_of(
                    view.steadily(|beat| cell_of(self.context.agent.motion.location(beat))),
                ),
                _ => address.unwrap_or(Location::new(street, self.extent_in(street).from)),
            };
            let off_centre = if street == here { CELL_METRES } else { 0.0 };
            let is_own = street == here || address.is_some();
            let short_cut = view.state.map.ground(street).short_cut + doors.spread(street);
            let saved = if is_own { off_centre + short_cut } else { f32::INFINITY };
            let (reach, are_all_watched) = self.behind_doors(from, saved, own.weighed);
            let metres = reach + off_centre;
            let margin = Vec3::new(metres, metres, metres);
            let inside = Some([from.position - margin, from.position + margin]);
            let extent =
                if street == here { self.range.extent } else { Extent::around(from.position) };
            self.in_area(street, Extent { inside, ..extent }, 0.0, &mut Count::default());
            if !are_all_watched || self.has_any(street) {
                view.watch_near(Channel::Objects(self.kind), from, metres);
            }
        }
    }

    /// Returns the metres within which it has looked behind every door, and whether it watches each of
    /// those areas. A route may be shorter than the straight line to a door by `saved`.
    fn behind_doors(&mut self, from: Location, saved: f32, weighed: usize) -> (f32, bool) {
        let (mut count, mut areas, mut reach) =
            (Count { weighed, ..Count::default() }, 0, f32::INFINITY);
        let is_hopeless = !self.listing.has_any_for(self.range.owners);
        if !self.listing.has_any_that_is(self.vacancy) {
            return (reach, false);
        }
        self.context.view.state.map.doors().residences(from, |metres, area| {
            let at_least = (metres - saved).max(0.0);
            count.is_enough |= at_least > self.range.extent.reach;
            if !count.is_enough && area != self.range.area && self.has_any(area) {
                self.in_area(area, self.extent_in(area), at_least, &mut count);
                areas += 1;
                if areas <= WATCHED_AREAS {
                    self.context.view.watch(|| Topic::objects_in(self.kind, area));
                }
            }
            let has_choice = count.is_full() || count.weighed > 0 && areas >= limits::ALL_WEIGHED;
            if !(has_choice || count.is_enough || is_hopeless && areas > 0) {
                return ControlFlow::Continue(());
            }
            reach = metres;
            ControlFlow::Break(())
        });
        (reach, areas <= WATCHED_AREAS)
    }
}
