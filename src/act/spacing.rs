//! Finds a place near a point that can be walked to, and is clear of others.

use crate::geometry::{Location, Vec3};
use crate::handle::AgentHandle;
use crate::random::{Dice, Purpose};
use crate::state::WorldRef;

/// Places are laid out this much farther apart than `personal_space`, so that neighbours are clear.
const SLACK: f32 = 1.15;
/// So many places are tried one after another. Then the search strides outwards, for so many more.
const NEAR_TRIES: u32 = 61;
const FAR_TRIES: u32 = 24;
const THRONG_TRIES: u32 = 3;
/// How far from a point that is tried the ground may lie.
const STRAY_METRES: f32 = 4.0;
/// Nobody lingers this near to the mouth of a portal.
const DOORWAY_METRES: f32 = 1.2;
/// How many times the straight line a walk may be. The far side of an object that stands in a hole of
/// the mesh is four times as far, but so may be the far side of a wall that is baked into the mesh.
const ROUND_AN_OBJECT: f32 = 4.0;
const ALMOST_STRAIGHT: f32 = 1.5;

/// What a place must be near, and what else it must be.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub agent: AgentHandle,
    pub anchor: Location,
    /// The agent will stand about there, so it is neither in a doorway nor round a corner.
    pub is_to_linger: bool,
}

impl WorldRef<'_> {
    /// Metres between neighbouring places.
    pub(super) fn spacing(self) -> f32 {
        SLACK * self.tables.choice.personal_space
    }

    /// The offset of a place among rings of 1, 6, 12 and so on.
    pub(super) fn in_rings(self, number: u32, turns: f32) -> Vec3 {
        let Some(outer) = u64::from(number).checked_sub(1) else { return Vec3::ZERO };
        let ring = (3 + (9 + 12 * outer).isqrt()) / 6;
        let within = outer - 3 * ring * (ring - 1);
        self.state.map.bearing(turns + within as f32 / (6 * ring) as f32)
            * (self.spacing() * ring as f32)
    }

    /// Whether no other agent stands, or is going to stand, within `personal_space`.
    pub(super) fn is_clear(self, agent: AgentHandle, place: Location) -> bool {
        let metres = self.tables.choice.personal_space;
        let is_in_the_way = |other: AgentHandle| {
            other != agent && self.state.agents[other].motion.stand.distance(place) < metres
        };
        metres == 0.0 || !self.state.stands.any(place, metres, is_in_the_way)
    }

    /// Whether a place is only a short walk from the anchor, with no wall between.
    pub(super) fn adjoins(self, anchor: Location, place: Location) -> bool {
        self.adjoins_by(anchor, place, ROUND_AN_OBJECT)
    }

    fn adjoins_by(self, anchor: Location, place: Location, detour: f32) -> bool {
        let map = &self.state.map;
        let is_short = |metres: f32| metres <= detour * anchor.distance(place) + 1.0;
        map.terrain(anchor.area).is_none()
            || map.walls_between(anchor, place.position) == 0
                && match map.nearest_waypoint(anchor) {
                    Some(own) => map.nearest_waypoint(place) == Some(own),
                    None => map.walk(anchor, place.position).is_some_and(is_short),
                }
    }

    /// The nearest ground to a point, if the agent can stand there.
    pub(super) fn try_place(self, wish: Wish, point: Vec3) -> Option<Location> {
        let (Wish { agent, anchor, .. }, map) = (wish, &self.state.map);
        let place = map.nearest_ground(Location::new(anchor.area, point));
        let is_as_the_anchor = || {
            let mut hazards = self.known_hazards(&self.state.agents[agent]);
            hazards.all(|hazard| !hazard.contains(place) || hazard.contains(anchor))
                && self
                    .tables
                    .zones
                    .iter()
                    .all(|zone| !zone.contains(anchor) || zone.contains(place))
                && self.adjoins_by(
                    anchor,
                    place,
                    if wish.is_to_linger { ALMOST_STRAIGHT } else { ROUND_AN_OBJECT },
                )
        };
        let is_fit = self.is_clear(agent, place)
            && !(wish.is_to_linger && map.doors().nearest(place, DOORWAY_METRES).is_some())
            && (point == anchor.position || is_as_the_anchor());
        is_fit.then_some(place)
    }

    /// The first free place in the rings round the anchor, from the one numbered `first`. Where there
    /// is none, the agent has to share the anchor.
    pub(super) fn free_place(self, wish: Wish, first: u32) -> Location {
        let dice = Dice::new(self.state.seed, wish.agent);
        let choices = self.state.agents[wish.agent].choices;
        let turns = if first == 0 { dice.roll(Purpose::Stand, [choices.into(), 0]) } else { 0.0 };
        // In a throng each goes its own way out, so that thousands do not all try the same places.
        let stride = |step: u32| (step.pow(3) as f32 * (1.0 + turns)) as u32 + NEAR_TRIES;
        // A slot with so many users is a throng already, and what lies next to a taken place is taken too.
        let (near, step) = if first > NEAR_TRIES { (THRONG_TRIES, 3) } else { (NEAR_TRIES, 1) };
        let numbers = (0..near).chain((0..FAR_TRIES).skip(step - 1).step_by(step).map(stride));
        let mut points = numbers.map(|number| match first + number {
            0 => wish.anchor.position,
            number => wish.anchor.position + self.in_rings(number, turns),
        });
        // The ground that is nearest to a point far beyond a dead end may lie anywhere.
        let is_near = |place: &Location, point: Vec3| {
            self.state.map.level(place.position - point).length() <= STRAY_METRES
        };
        let found = points.find_map(|at| self.try_place(wish, at).filter(|it| is_near(it, at)));
        found.unwrap_or_else(|| self.state.map.nearest_ground(wish.anchor))
    }
}
