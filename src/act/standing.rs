//! Where exactly an agent stands: at a seat, in a queue, beside a partner, or about a place.

use std::f32::consts::PI;

use super::WorldMut;
use super::spacing::Wish;
use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, DangerHandle, ObjectHandle};
use crate::mind::{AT_HAND, STILL_AT};
use crate::random::{Dice, Purpose};
use crate::scenario::{Slot, Until};
use crate::state::{Agent, Motive, Object, Target, WorldRef};

/// So many places of a queue lie in a line. Any more stand about its end.
const LONGEST_LINE: usize = 64;
/// The turns, as shares of a full one, by which a queue may bend round what is in its way.
const BENDS: [f32; 5] = [0.0, 0.125, -0.125, 0.25, -0.25];
/// One who is sent to an area goes this far in from its door, towards the things that are in sight.
const INTO_AREA_METRES: f32 = 2.5;
const THINGS_IN_SIGHT_METRES: f32 = 30.0;
/// The walk stops a metre short of that, and must still end within reach of the danger.
const FROM_DANGER_METRES: f32 = 1.5;

impl WorldMut<'_> {
    /// Claims the place where the agent stands or is going to, so that others keep clear of it.
    #[inline]
    pub fn set_stand(&mut self, handle: AgentHandle, stand: Location) {
        let agent = &mut self.state.agents[handle];
        if std::mem::replace(&mut agent.motion.stand, stand) != stand && !agent.is_distant() {
            self.state.stands.set(handle, Some(stand));
        }
    }
}

impl WorldRef<'_> {
    /// Where the agent's walk to its goal is to end. `spot` is where the goal is.
    pub(super) fn place_for(self, handle: AgentHandle, spot: Location) -> Location {
        let Some(activity) = &self.state.agents[handle].activity else { return spot };
        let (offer, goal) = (&self.tables.offers[activity.offer], self.goal(handle));
        let is_last_stop =
            !activity.has_tasks && usize::from(activity.stop) == offer.participants.len();
        let wish = Wish { agent: handle, anchor: spot, is_to_linger: false };
        match (goal, self.slot(offer)) {
            // A fight with no end, which the game decides, is at close quarters.
            (Target::Danger(danger), _)
                if offer.until == Until::Time && offer.distance_kept().is_none() =>
            {
                self.place_by_danger(handle, danger, spot)
            }
            _ if goal.moves_by_itself() || goal == Target::Nothing => spot,
            _ if !is_last_stop => self.state.map.nearest_ground(spot),
            (Target::Object(_), _) if offer.action == self.tables.flee => {
                self.state.map.nearest_ground(spot)
            }
            (_, slot) if self.state.agents[handle].is_distant() => {
                let about = goal
                    .object()
                    .zip(slot)
                    .and_then(|(it, slot)| self.place_about(wish, it, slot.0));
                about.unwrap_or_else(|| self.state.map.nearest_ground(spot))
            }
            (Target::Object(object), Some(slot)) => {
                self.place_at(wish, object, slot, activity.seat)
            }
            (Target::Point(_), _)
                if !matches!(activity.motive, Motive::Command(_) | Motive::Order(_)) =>
            {
                self.free_place(
                    Wish { anchor: self.in_from_door(spot), is_to_linger: true, ..wish },
                    0,
                )
            }
            _ => self.free_place(wish, 0),
        }
    }

    /// Those who tackle a danger stand round it, and not in a heap in its middle.
    fn place_by_danger(self, agent: AgentHandle, danger: DangerHandle, spot: Location) -> Location {
        let metres = (self.state.dangers[danger].hazard.radius / 2.0).min(FROM_DANGER_METRES);
        let from = self.state.agents[agent].motion.location.position;
        self.state
            .map
            .nearest_ground(Location::new(spot.area, self.beside(agent, from, spot, metres)))
    }

    /// Roughly where a distant agent would stand among the users of an object. It does not look at any of them.
    fn place_about(
        self,
        Wish { agent, anchor, .. }: Wish,
        handle: ObjectHandle,
        slot: usize,
    ) -> Option<Location> {
        let (object, motion, map) =
            (&self.state.objects[handle], &self.state.agents[agent].motion, &self.state.map);
        let (first, sharing) = self.sharing(object, slot);
        // Places are drawn by lot, from more than there are users, so that few get the same one.
        let distant: u32 = object.seats.iter().map(|seats| seats.distant).sum();
        let places = sharing.min(2 * (first + object.seats[slot].taken + distant));
        let among_them = AT_HAND..=self.radius_for(sharing.min(places.max(7))) + 0.1;
        if sharing == 1 || among_them.contains(&motion.location.distance(anchor)) {
            return (sharing > 1).then_some(motion.location);
        }
        let Agent { activity, choices, .. } = &self.state.agents[agent];
        let lot = Dice::new(self.state.seed, agent).roll(Purpose::Stand, [(*choices).into(), 1]);
        let number =
            1 + activity.as_ref()?.seat.map_or((lot * places as f32) as u32, |seat| first + seat);
        let place = Location::new(anchor.area, anchor.position + self.in_rings(number, 0.0));
        let is_fit = map.nearest_ground(place) == place
            && !self.is_walled_off(anchor, place)
            && self.known_hazards(&self.state.agents[agent]).all(|it| !it.contains(place))
            && self.tables.zones.iter().all(|zone| !zone.contains(anchor) || zone.contains(place));
        is_fit.then_some(place)
    }

    /// On open ground nothing says on which side of a door the room lies, but its things do.
    fn in_from_door(self, spot: Location) -> Location {
        if self.state.map.doors().nearest(spot, 0.0).is_none() {
            return spot;
        }
        let kinds = self.tables.objects.ids().map(|kind| self.state.sites.of_kind(kind));
        let things = kinds.flat_map(|listing| listing.around(spot, THINGS_IN_SIGHT_METRES));
        let things = things.map(|thing| (spot.distance(self.state.objects[thing].location), thing));
        let nearest = things.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let inside = nearest.filter(|it| it.0 <= THINGS_IN_SIGHT_METRES).map(|(metres, thing)| {
            let way =
                self.state.map.level(self.state.objects[thing].location.position - spot.position);
            let step = way.normalized() * (metres / 2.0).min(INTO_AREA_METRES);
            Location::new(spot.area, spot.position + step)
        });
        inside.filter(|inside| self.adjoins(spot, *inside)).unwrap_or(spot)
    }

    /// With no `seat` as yet, the place of the seat that the agent would get, or else the queue's end.
    pub(super) fn place_at(
        self,
        wish: Wish,
        handle: ObjectHandle,
        (index, slot): (usize, &Slot),
        seat: Option<u32>,
    ) -> Location {
        let (object, map) = (&self.state.objects[handle], &self.state.map);
        let (kind, seats) = (&self.tables.objects[object.kind], &object.seats[index]);
        let motion = &self.state.agents[wish.agent].motion;
        let is_full = seats.taken + self.waiting_before(seats, wish.agent) >= slot.count;
        if seat.is_none()
            && is_full
            && (kind.queue > 0 || kind.has_usual_queue || kind.make_way.is_some())
        {
            let mut line =
                self.line(object, (index, slot), motion.location).skip(seats.queue.len());
            let end = line.clone().next().unwrap_or(wish.anchor);
            return line
                .find(|place| self.is_clear(wish.agent, *place))
                .unwrap_or_else(|| self.free_place(Wish { anchor: end, ..wish }, 0));
        }
        let seat = seat.unwrap_or_else(|| self.seat_for(object, index, motion.location));
        let (first, sharing) = self.sharing(object, index);
        let own = object.seat(kind, index, seat).map(|seat| object.place(seat.offset));
        // What a designer has placed is kept to, even a little off the mesh: a chair stands in a hole.
        if let Some(place) =
            own.or((slot.offset != Vec3::ZERO && first + seat == 0).then_some(wish.anchor))
        {
            let ground = map.nearest_ground(place);
            return if ground.distance(place) <= STILL_AT { place } else { ground };
        }
        let is_among_them = motion.location == motion.stand
            && motion.location.distance(wish.anchor)
                <= self.radius_for(sharing.min((first + seats.taken).max(7))) + 0.1;
        if sharing > 1 && is_among_them && self.is_clear(wish.agent, motion.location) {
            return motion.location;
        }
        let ground = map.nearest_ground(wish.anchor);
        let number = first + seat + u32::from(slot.offset == Vec3::ZERO);
        let share = match sharing {
            1 if !self.is_another_seat(wish.agent, handle, ground) => Some(ground),
            2..=6 if slot.offset == Vec3::ZERO => {
                let offset = map.bearing(number as f32 / sharing as f32) * self.radius_for(sharing);
                self.try_place(wish, wish.anchor.position + offset)
            }
            _ => None,
        };
        share.unwrap_or_else(|| self.free_place(wish, number))
    }

    /// Whether the agent's slot is used by so many that any place among them will do.
    pub(super) fn is_in_a_throng(self, agent: &Agent) -> bool {
        let used = agent.activity.as_ref().and_then(|it| {
            let object = self.state.objects.get(it.target.object()?)?;
            Some((object, self.slot(&self.tables.offers[it.offer])?.0))
        });
        used.is_some_and(|(object, slot)| {
            self.sharing(object, slot).1 > 6
                && object.seat(&self.tables.objects[object.kind], slot, 0).is_none()
        })
    }

    /// The seat that one who comes from there would take: the nearest that is free, if seats have places.
    pub(super) fn seat_for(self, object: &Object, slot: usize, from: Location) -> u32 {
        let (kind, seats) = (&self.tables.objects[object.kind], &object.seats[slot]);
        let placed =
            (0..kind.slots[slot].count).map_while(|at| Some((at, object.seat(kind, slot, at)?)));
        let free = placed.filter(|(at, _)| seats.is_free(*at));
        let free =
            free.map(|(at, seat)| (at, from.position.distance(object.place(seat.offset).position)));
        free.min_by(|a, b| a.1.total_cmp(&b.1))
            .map_or_else(|| seats.first_free(), |nearest| nearest.0)
    }

    /// Slots with one offset share the ring round it. Gives this one's first place there, and their sum.
    fn sharing(self, object: &Object, index: usize) -> (u32, u32) {
        let kind = &self.tables.objects[object.kind];
        let count_among = |slots: std::ops::Range<usize>| {
            let is_alike = |at: &usize| {
                kind.slots[*at].offset == kind.slots[index].offset
                    && (*at == index || object.seat(kind, *at, 0).is_none())
            };
            slots.filter(is_alike).map(|at| kind.slots[at].count).fold(0, u32::saturating_add)
        };
        (count_among(0..index), count_among(0..kind.slots.len()))
    }

    /// How far from its middle a group of so many stands.
    fn radius_for(self, count: u32) -> f32 {
        match count {
            0..=1 => 0.0,
            2..=6 => self.spacing() / 2.0 / libm::sinf(PI / count as f32),
            _ => self.in_rings(count, 0.0).length(),
        }
    }

    /// Whether the user of another object has this place, as when two objects stand on one point.
    fn is_another_seat(self, agent: AgentHandle, object: ObjectHandle, place: Location) -> bool {
        let metres = self.tables.choice.personal_space;
        self.state.stands.around(place, metres).filter(|other| *other != agent).any(|other| {
            let other = &self.state.agents[other];
            other.motion.stand.distance(place) < metres
                && other
                    .activity
                    .as_ref()
                    .is_some_and(|it| it.seat.is_some() && it.target != object.into())
        })
    }

    /// The places of a slot's queue. It runs back from the slot, or else towards whoever came first.
    pub(super) fn line(
        self,
        object: &Object,
        (index, slot): (usize, &Slot),
        newcomer: Location,
    ) -> impl Iterator<Item = Location> + Clone {
        let seat = object.seat(&self.tables.objects[object.kind], index, 0);
        let (map, spot) =
            (&self.state.map, seat.map_or(object.spot(slot), |seat| object.place(seat.offset)));
        let facing =
            seat.map(|seat| seat.facing).filter(|it| *it != Vec3::ZERO).unwrap_or(slot.facing);
        let first = object.seats[index].queue.first();
        let first = first.map_or(newcomer, |first| self.state.agents[*first].motion.stand);
        let [behind, outwards] = [facing * -1.0, seat.map_or(slot.offset, |seat| seat.offset)]
            .map(|it| object.rotation.turn(it));
        let mut ways = [behind, outwards, first.position - spot.position].into_iter();
        let way =
            ways.find_map(|way| Some(map.level(way).normalized()).filter(|way| *way != Vec3::ZERO));
        let ring = seat.map_or_else(|| self.radius_for(self.sharing(object, index).1), |_| 0.0);
        let next = move |&(last, way, extra): &(Location, Vec3, f32)| {
            BENDS.into_iter().find_map(|bend| {
                let way = map.turned(way, bend);
                let place =
                    Location::new(last.area, last.position + way * (self.spacing() + extra));
                (map.nearest_ground(place) == place && self.adjoins(last, place))
                    .then_some((place, way, 0.0))
            })
        };
        let front = (map.nearest_ground(spot), way.unwrap_or(map.bearing(0.0)), ring);
        std::iter::successors(Some(front), next).skip(1).take(LONGEST_LINE).map(|step| step.0)
    }

    /// Where a walk from `from` towards another agent or a danger stops, `metres` short of it.
    pub(super) fn beside(
        self,
        agent: AgentHandle,
        from: Vec3,
        other: Location,
        metres: f32,
    ) -> Vec3 {
        let back = (from - other.position).normalized();
        let wish = Wish { agent, anchor: other, is_to_linger: false };
        let sides =
            [0.17, -0.17, 0.33, -0.33].into_iter().map(|turns| self.state.map.turned(back, turns));
        let straight = Location::new(other.area, other.position + back * metres);
        let mut others = sides.filter(|_| !self.is_clear(agent, straight));
        let free = others.find_map(|side| self.try_place(wish, other.position + side * metres));
        free.filter(|free| free.distance(other) <= 1.01 * metres).unwrap_or(straight).position
    }
}
