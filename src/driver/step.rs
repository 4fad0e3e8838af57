//! Turns the course that is left to a body into its steering.

use super::avoidance::Course;
use super::exchange::{Movement, Steering};
use super::walker::{Cue, Walker};
use crate::geometry::Vec3;
use crate::space::{Map, Point};

/// A distance that can only be rounding.
pub(crate) const ROUNDING: f64 = 1e-3;

/// A body's frame, before the other bodies are heeded.
pub(crate) struct Step {
    pub steering: Steering,
    /// The height that it gains for each metre, where the ground does not say.
    pub slope: f64,
    pub keeps_to_ground: bool,
    pub cue: Cue,
}

impl Step {
    pub fn finish(&self, map: &Map, walker: &mut Walker, course: Course, seconds: f64) -> Steering {
        let (mut steering, up, at) = (self.steering, map.up(), walker.at);
        steering.has_new_animation = walker.cue.replace(self.cue) != Some(self.cue);
        (walker.pressure, walker.velocity) = (course.pressure, Point::default());
        // A swerve that ends against a wall holds it up just as much.
        if course.is_hindered || course.is_deflected && walker.trip.stalled > 0.0 {
            walker.trip.note_hindrance();
        }
        let stride = course.velocity * seconds;
        if steering.movement == Movement::Jump || stride.length() < 0.1 * ROUNDING {
            return steering;
        }
        let mut to = Point { height: at.height + self.slope * stride.length(), ..at + stride };
        if self.keeps_to_ground && steering.aim.is_none() {
            to = on_ground(map, walker, to);
        }
        walker.velocity = Point::level(to.x - at.x, to.y - at.y) * (1.0 / seconds);
        walker.post = walker.post + (to - at);
        // A swerve turns the body, but a step back does not.
        if course.is_deflected && !course.is_hindered && steering.facing != Vec3::ZERO {
            steering.facing = walker.velocity.direction().position(up);
        }
        steering.movement = if self.keeps_to_ground && !course.is_within_another {
            Movement::Walk
        } else {
            Movement::Glide
        };
        (steering.position, steering.velocity) =
            (to.position(up), ((to - at) * (1.0 / seconds)).position(up));
        steering
    }
}

/// Ends a step on the ground, and as high above it as the body was.
fn on_ground(map: &Map, walker: &mut Walker, to: Point) -> Point {
    let (area, at, cell) = (walker.area, walker.at, &mut walker.cell);
    let measure = || map.foothold(area, at, cell).map_or(0.0, |ground| at.height - ground.height);
    let lift = *walker.lift.get_or_insert_with(measure);
    let Some(ground) = map.foothold(area, Point { height: to.height - lift, ..to }, cell) else {
        return to;
    };
    let (ground, over) = (Point { height: ground.height + lift, ..ground }, to - ground);
    walker.edge = if over.length() > 0.1 * ROUNDING { over.direction() } else { Point::default() };
    walker.trip.is_cornered = over.length() > 0.5 * (to - at).length();
    // One that is off the ground is not pulled onto it faster than it walks.
    at.towards(
        ground,
        ((to - at).length() / (ground - at).length().max(f64::MIN_POSITIVE)).min(1.0),
    )
}
