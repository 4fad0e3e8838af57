//! Following the corners of a route.

use crate::space::Point;

/// A body this near to the line from a corner to the next is on it.
const ON_LINE: f64 = 0.002;
/// Within this of a corner, a body turns as soon as it has a clear line to the next.
const TURNING: f64 = 1.5;

#[derive(Default)]
pub(crate) struct Path {
    /// The end first. Each has the metres that are left from it.
    points: Vec<(Point, f64)>,
    behind: Point,
}

impl Path {
    pub fn lay(&mut self, from: Point, points: impl DoubleEndedIterator<Item = Point>) {
        self.points.clear();
        for point in points.rev() {
            let left =
                self.points.last().map_or(0.0, |&(next, left)| left + (next - point).length());
            self.points.push((point, left));
        }
        self.behind = from;
    }

    /// Puts a point before the next corner.
    pub fn go_by(&mut self, from: Point, point: Point) {
        self.points.push((point, self.metres_left(point)));
        self.behind = from;
    }

    pub fn next(&self) -> Point {
        self.points.last().map_or(self.behind, |next| next.0)
    }

    pub fn is_on_last_leg(&self) -> bool {
        self.points.len() <= 1
    }

    pub fn metres_left(&self, from: Point) -> f64 {
        self.points.last().map_or(0.0, |&(next, left)| left + (next - from).length())
    }

    pub fn pass_corner(&mut self) {
        if let [_, .., (corner, _)] = self.points[..] {
            self.behind = corner;
            self.points.pop();
        }
    }

    /// Passes the corners that a body here has no more need of.
    pub fn catch_up(&mut self, at: Point) {
        while let [.., (after, _), (corner, _)] = self.points[..] {
            let (into, out, off) = (corner - self.behind, after - corner, at - corner);
            // What the route bends round lies on the inside of the turn.
            let inside = out.direction().cross(off) * into.cross(out).signum();
            let is_beyond = off.dot(into) >= 0.0 && off.dot(out) > 0.0;
            if off.length() > TURNING || inside > ON_LINE && !is_beyond {
                return;
            }
            self.pass_corner();
        }
    }

    /// The point that lies so many metres further on, or the end.
    pub fn ahead(&self, mut from: Point, mut metres: f64) -> Point {
        for &(next, _) in self.points.iter().rev() {
            let length = (next - from).length();
            if length > metres {
                return from.towards(next, metres / length);
            }
            (from, metres) = (next, metres - length);
        }
        from
    }
}
