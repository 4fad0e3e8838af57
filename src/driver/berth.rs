//! Room for a body among walls, from which a route keeps clear by less than most bodies' radius.

use super::step::ROUNDING;
use crate::geometry::Location;
use crate::ids::AreaId;
use crate::space::{Map, Point};

/// The room beside a leg of the route is measured this far along it from the turn.
const ALONG: f64 = 0.1;

pub(crate) struct Berth<'a> {
    pub map: &'a Map,
    pub area: AreaId,
    pub radius: f64,
}

impl Berth<'_> {
    /// Moves each turn of a route outwards by the radius. The route's own clearance is then left for
    /// the thickness of the wall. In a narrow doorway, a turn stays short of the middle.
    pub fn widen(&self, from: Point, points: &mut [Point]) {
        let mut behind = from;
        for at in 1..points.len() {
            let turn = points[at - 1];
            let (into, out) = ((turn - behind).direction(), (points[at] - turn).direction());
            let side = |way: Point| way.to_the_left() * -into.cross(out).signum();
            let outwards =
                (side(into) + side(out)) * (self.radius / (1.0 + into.dot(out).max(0.0)));
            let has_room = |share: &f64| {
                let across = |way: Point| side(way) * (2.0 * self.radius * share);
                [outwards * *share, across(into) - into * ALONG, across(out) + out * ALONG]
                    .into_iter()
                    .all(|offset| self.is_free(turn + offset))
            };
            let share = [1.0, 0.5, 0.25].into_iter().find(has_room);
            (behind, points[at - 1]) = (turn, turn + outwards * share.unwrap_or(0.0));
        }
    }

    /// A step to the free side, for a body that has run into the end of a wall that its route grazes.
    pub fn sidestep(&self, at: Point, next: Point) -> Option<Point> {
        let ahead = (next - at).direction() * self.radius;
        let is_open = |side: Point| {
            [0.0, 0.5, 1.0, 1.5, 2.0]
                .into_iter()
                .all(|times| self.is_free(at + ahead * times + side))
        };
        let left = ahead.to_the_left();
        match [is_open(left), is_open(left * -1.0)] {
            [true, false] => Some(at + left),
            [false, true] => Some(at - left),
            _ => None,
        }
    }

    fn is_free(&self, point: Point) -> bool {
        let place = Location::new(self.area, point.position(self.map.up()));
        f64::from(self.map.nearest_ground(place).distance(place)) < ROUNDING
    }
}
