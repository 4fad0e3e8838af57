//! Finds the things and the places that effects name.

use super::WorldMut;
use crate::geometry::{Location, Vec3};
use crate::handle::{Handle, ObjectHandle};
use crate::ids::ObjectKindId;
use crate::logic::{Referent, Site, Subject};
use crate::random::Purpose;
use crate::state::{Frame, Target};

/// The frame of an effect, and its position in its list.
pub(super) type Occasion<'a> = (&'a Frame, usize);

/// So many places near a site are tried, before the site itself is taken.
const PLACES_TRIED: u64 = 8;

impl WorldMut<'_> {
    /// A zone, an area, a portal or a waypoint gives a point.
    pub(super) fn thing_meant(&mut self, referent: &Referent, occasion: Occasion<'_>) -> Target {
        self.resolve(referent, occasion, 0)
    }

    /// What a job is posted at. None if the site names something that is missing.
    pub(super) fn target_of(&mut self, site: &Site, occasion: Occasion<'_>) -> Option<Target> {
        let target = match &site.referent {
            _ if site.is_scattered => self.place_meant(site, occasion, 0)?.into(),
            Some(referent) => self.thing_meant(referent, occasion),
            None if occasion.0.subjects.target == Target::Nothing => return Some(Target::Nothing),
            None => occasion.0.subjects.target,
        };
        self.view().locate(target).and(Some(target))
    }

    /// Where the thing with this number among several is made. None if the site is missing.
    pub(super) fn place_meant(
        &mut self,
        site: &Site,
        occasion: Occasion<'_>,
        nth: u64,
    ) -> Option<Location> {
        let frame = occasion.0;
        let centre = match &site.referent {
            Some(Referent::Subject(Subject::Target)) => frame.target_was?,
            Some(referent) => {
                let thing = self.resolve(referent, occasion, nth);
                self.view().locate(thing)?
            }
            None => frame
                .target_was
                .or(self.view().locate(frame.subjects.agent.into()))
                .unwrap_or_default(),
        };
        let (view, map) = (self.view(), &self.state.map);
        let attempt = |attempt: u64| {
            let [turns, share] = [0, 1].map(|it| self.roll(occasion, [nth, 4 + 2 * attempt + it]));
            let offset = map.bearing(turns) * (view.tables.choice.vicinity * (0.2 + 0.8 * share));
            map.nearest_ground(Location::new(centre.area, centre.position + offset))
        };
        let mut places = (0..PLACES_TRIED).filter(|_| site.is_scattered).map(attempt);
        Some(places.find(|place| view.adjoins(centre, *place)).unwrap_or(centre))
    }

    fn roll(&self, (frame, position): Occasion<'_>, [nth, what]: [u64; 2]) -> f32 {
        let eval = self.view().eval_in(frame, position);
        eval.dice().roll(Purpose::Site, [eval.occasion.map_or(0, u64::from), nth << 8 | what])
    }

    fn resolve(&mut self, referent: &Referent, occasion: Occasion<'_>, nth: u64) -> Target {
        let on_ground = |place| Target::Point(self.state.map.nearest_ground(place));
        match *referent {
            Referent::Subject(subject) => {
                self.view().eval_in(occasion.0, occasion.1).target(subject)
            }
            Referent::Group(_) => Target::Nothing,
            Referent::Area(area) => on_ground(Location::new(area, Vec3::ZERO)),
            Referent::Zone(zone) => {
                let zone = &self.tables.zones[zone];
                let [from, to] = zone.corners.map(<[f32; 3]>::from);
                let along = |axis: usize| {
                    from[axis] + (to[axis] - from[axis]) * self.roll(occasion, [nth, axis as u64])
                };
                on_ground(Location::new(zone.area, [0, 1, 2].map(along)))
            }
            Referent::Named(ref name, kind) => {
                let any_of_kind = |edit: &Self| edit.any_of(kind?, edit.roll(occasion, [nth, 3]));
                self.bearer_of(name)
                    .or_else(|| any_of_kind(self).map(Target::from))
                    .unwrap_or_default()
            }
        }
    }

    /// The first object, agent, portal, waypoint or danger of this name.
    pub(super) fn bearer_of(&mut self, name: &str) -> Option<Target> {
        let state = &mut *self.state;
        let objects =
            state.directory.objects_named(&state.objects, name).inspect(|_| state.work.add(1));
        let objects = objects.filter(|object| *state.objects[*object].name == *name);
        if let Some(object) = objects.min_by_key(|object| object.index()) {
            return Some(object.into());
        }
        let agents = state.directory.addresses(&state.agents).named(name);
        let agents = agents.filter(|agent| state.agents[*agent].identity.name() == name);
        let portal = || state.map.portals().iter().find(|(_, it)| *it.name == *name);
        let waypoint = || state.map.waypoints().iter().find(|(_, it)| *it.name == *name);
        let danger = || state.dangers.iter().find(|(_, it)| *it.name == *name);
        (agents.min_by_key(|agent| agent.index()).map(Target::from))
            .or_else(|| Some(portal()?.1.ends[0].into()))
            .or_else(|| Some(waypoint()?.1.location.into()))
            .or_else(|| Some(danger()?.0.into()))
    }

    fn any_of(&self, kind: ObjectKindId, roll: f32) -> Option<ObjectHandle> {
        let mut all =
            Vec::from_iter(self.state.sites.of_kind(kind).all().map(|(object, _)| object));
        let at = (roll * all.len() as f32) as usize;
        (at < all.len()).then(|| *all.select_nth_unstable_by_key(at, |object| object.index()).1)
    }
}
