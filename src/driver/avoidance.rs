//! Keeps bodies clear of each other.
//!
//! A walker first swerves from those that it would meet, and then gives up any speed that would take
//! it into another. Of two who go the same way, the one behind waits. Of two who meet with no room to
//! pass, the one whose trip began later backs away. Either way the precedence of whoever presses is
//! lent to the one in front, and so on down the line. That is priority inheritance (Okumura and
//! others, 2019), and it is what clears a crowded door.

use smallvec::SmallVec;

use crate::ids::{AreaId, Id};
use crate::space::Point;

/// Bodies are looked for at least this far off, in metres.
const SIGHT: f64 = 2.0;
/// Bodies whose heights differ by more are on different floors.
const HEADROOM: f64 = 1.5;
/// The seconds for which a walker looks ahead.
const FORESIGHT: f64 = 1.2;
/// The gap that walkers like to pass with, and at which one begins to give way.
const BERTH: f64 = 0.2;
/// The nearest so many are heeded, which bounds the work in a crush.
const HEEDED: usize = 10;
/// A precedence is lent down a line of so many bodies at most. Its low byte counts down.
const LONGEST_LINE: u64 = 24;
/// Two whose ways agree less than this, as a cosine, are meeting.
const MEETING: f64 = -0.5;
/// The share of the usual distance that one who has waited long enough keeps from other walkers.
const SQUEEZED: f64 = 0.7;
/// The seconds of a jam after which a walker goes through those who stand, and then through anybody.
pub(super) const SHORT_JAM: f64 = 6.0;
const LONG_JAM: f64 = 20.0;

/// How a body takes to being in the way.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Stance {
    /// It is seated, or is not the driver's to move.
    #[default]
    Fixed,
    /// It stands, but makes way.
    Yielding,
    Walking,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Mover {
    pub area: AreaId,
    pub at: Point,
    pub radius: f64,
    pub speed: f64,
    pub stance: Stance,
    /// The velocity that it would like.
    pub wish: Point,
    /// Its velocity in the last frame.
    pub velocity: Point,
    pub metres_left: f64,
    /// The higher goes first.
    pub precedence: u64,
    pub pressure: Pressure,
    /// The way to the edge of the ground, if it is up against that.
    pub edge: Point,
    /// It has waited long enough, and walks through those who will not move.
    pub is_squeezing: bool,
    /// The seconds for which its walk has got nowhere.
    pub jammed: f64,
}

/// What the bodies round one did to it in the last frame.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pressure {
    /// The precedence that it was lent.
    lent: u64,
    /// The way that it had to back away.
    pushed: Option<Point>,
}

impl Mover {
    fn walks_through(&self, other: &Self) -> bool {
        match other.stance {
            Stance::Fixed => self.is_squeezing || self.jammed >= SHORT_JAM,
            Stance::Yielding => self.jammed >= SHORT_JAM,
            Stance::Walking => self.jammed >= LONG_JAM,
        }
    }

    /// The way that it presses, and by what precedence.
    fn pressing(&self) -> (Point, u64) {
        (
            self.pressure.pushed.unwrap_or(self.wish.direction()),
            self.precedence.max(self.pressure.lent),
        )
    }
}

/// What the others leave of a body's wish.
#[derive(Clone, Copy, Default)]
pub(crate) struct Course {
    pub velocity: Point,
    pub pressure: Pressure,
    /// Another body has made it slow down or turn back.
    pub is_hindered: bool,
    pub is_deflected: bool,
    /// It is within another, or is to pass through one, which an engine's collisions would not allow.
    pub is_within_another: bool,
}

/// An area, a column and a row, from the high bits down.
type Cell = u128;
const COLUMN: Cell = 1 << 32;
/// A neighbour: the metres to it, the way to it, and its place in the list.
type Near = (f64, Point, usize);

#[derive(Default)]
pub(crate) struct Avoidance {
    pub movers: Vec<Mover>,
    /// Sorted, so that each column of cells is one run.
    cells: Vec<(Cell, u32)>,
    /// For each mover, where in `cells` its three columns of three cells begin and end.
    around: Vec<[[u32; 2]; 3]>,
    cell_metres: f64,
}

impl Avoidance {
    /// Call it once the movers are listed.
    pub fn index(&mut self) {
        let widest = self.movers.iter().fold(0.0, |widest, it| it.radius.max(widest));
        self.cell_metres = SIGHT.max(2.0 * widest + BERTH);
        let mut cells = std::mem::take(&mut self.cells);
        cells.clear();
        let solid = self.movers.iter().zip(0..).filter(|(mover, _)| mover.radius > 0.0);
        cells.extend(solid.map(|(mover, index)| (self.cell_of(mover), index)));
        cells.sort_unstable();
        self.around.resize(self.movers.len(), Default::default());
        // In sorted order the bounds only ever move forwards.
        let mut bounds = [[0; 2]; 3];
        for &(cell, index) in &cells {
            for (run, middle) in bounds.iter_mut().zip([cell - COLUMN, cell, cell + COLUMN]) {
                for (bound, limit) in run.iter_mut().zip([middle - 1, middle + 2]) {
                    while cells.get(*bound as usize).is_some_and(|entry| entry.0 < limit) {
                        *bound += 1;
                    }
                }
            }
            self.around[index as usize] = bounds;
        }
        self.cells = cells;
    }

    fn cell_of(&self, mover: &Mover) -> Cell {
        let middle = f64::from(1_u32 << 31);
        let [x, y] = [mover.at.x, mover.at.y].map(|it| (it / self.cell_metres + middle) as u32);
        Cell::from(mover.area.index()) << 64 | Cell::from(x) << 32 | Cell::from(y)
    }

    fn neighbours(&self, index: usize) -> SmallVec<[Near; HEEDED]> {
        let (own, mut found) = (&self.movers[index], SmallVec::<[Near; HEEDED]>::new());
        for [first, end] in self.around[index] {
            let column = self.cells[first as usize..end as usize].iter();
            // A heap of bodies on one spot comes apart from its edges.
            for at in column.take(8 * HEEDED).map(|entry| entry.1 as usize) {
                let other = &self.movers[at];
                let (way, metres) = (other.at - own.at, (other.at - own.at).length());
                if at == index || metres > self.cell_metres || way.height.abs() > HEADROOM {
                    continue;
                }
                let place = found.partition_point(|near| near.0 <= metres);
                if place < HEEDED {
                    found.truncate(HEEDED - 1);
                    found.insert(
                        place,
                        (metres, if metres > 0.0 { way.direction() } else { apart(index, at) }, at),
                    );
                }
            }
        }
        found
    }

    pub fn course(&self, index: usize, seconds: f64) -> Course {
        let own = &self.movers[index];
        let mut course = Course { velocity: own.wish, ..Course::default() };
        if own.stance == Stance::Fixed || own.radius == 0.0 {
            return course;
        }
        let mut near = self.neighbours(index);
        let is_passed = |it: &Near| {
            own.walks_through(&self.movers[it.2]) || self.movers[it.2].walks_through(own)
        };
        course.is_within_another = near.iter().any(|it| {
            let apart = own.radius + self.movers[it.2].radius;
            it.0 < if is_passed(it) { apart + BERTH } else { 0.6 * apart }
        });
        near.retain(|it| !is_passed(it));
        if near.is_empty() {
            return course;
        }
        if own.stance == Stance::Walking {
            let swerve = near.iter().fold(Point::default(), |sum, it| sum + self.swerve(own, it));
            course.velocity = limited(own.wish + swerve, own.wish.length());
        }
        self.give_way(own, &near, &mut course);
        let intended = limited(course.velocity, own.speed);
        course.velocity = self.keep_apart(own, &near, intended, seconds);
        let along = course.velocity.dot(own.wish);
        course.is_hindered = along < 0.5 * own.wish.dot(own.wish);
        course.is_deflected = course.velocity != own.wish;
        course
    }

    /// The sideways velocity that would take a walker past another in time.
    fn swerve(&self, own: &Mover, &(metres, way, at): &Near) -> Point {
        let other = &self.movers[at];
        let (closing, room) = (own.wish - other.velocity, own.radius + other.radius + BERTH);
        let seconds = metres * way.dot(closing) / closing.dot(closing).max(f64::MIN_POSITIVE);
        if seconds <= 0.0 || seconds > FORESIGHT || metres > own.metres_left + 0.5 * room {
            return Point::default();
        }
        let miss = way * metres - closing * seconds;
        // Two who meet head on both keep to the same hand.
        let side =
            if miss.length() > 0.02 { miss * -1.0 } else { closing.to_the_left() }.direction();
        let share = if other.stance == Stance::Walking { 0.6 } else { 1.0 };
        side * (share * (room - miss.length()).max(0.0) / seconds.max(0.3))
    }

    /// Heeds those who are close and press this way, or are just ahead.
    fn give_way(&self, own: &Mover, near: &[Near], course: &mut Course) {
        let (heading, mut first) = (own.wish.direction(), None);
        for &(metres, way, at) in near {
            let other = &self.movers[at];
            let closeness = (1.0 - (metres - own.radius - other.radius) / BERTH).min(1.0);
            if closeness <= 0.0 || other.stance == Stance::Fixed {
                continue;
            }
            let (pressing, precedence) = other.pressing();
            let is_alongside = own.stance == Stance::Walking
                && pressing.dot(heading) > MEETING
                && other.pressure.pushed.is_none();
            if is_alongside && other.stance == Stance::Walking && way.dot(heading + pressing) > 0.0
            {
                // It leaves room for the one ahead to cut in.
                let closing = course.velocity.dot(way) - (1.0 - 2.0 * closeness) * own.speed;
                course.velocity = course.velocity - way * closing.max(0.0);
            } else if pressing.dot(way) < -0.2
                && precedence > own.precedence.max(course.pressure.lent)
                && precedence % 256 > 255 - LONGEST_LINE
            {
                course.pressure.lent = precedence - 1;
                first = (!is_alongside).then_some((way * -1.0, pressing, closeness));
            }
        }
        let Some((away, pressing, closeness)) = first else { return };
        let mut escape =
            (away + pressing.to_the_left() * (0.5 * pressing.cross(away).signum())).direction();
        if escape.dot(own.edge) > 0.3 {
            let along = own.edge.to_the_left();
            escape = along * along.dot(away).signum() + own.edge * 0.1;
        }
        course.velocity = course.velocity.towards(escape * own.speed, (2.0 * closeness).min(1.0));
        course.pressure.pushed = Some(escape.direction());
    }

    /// Each of two may close half the gap between them, and must open half of any overlap.
    fn keep_apart(&self, own: &Mover, near: &[Near], mut velocity: Point, seconds: f64) -> Point {
        let allowed = |&(metres, _, at): &Near| {
            let other = &self.movers[at];
            let share = if own.is_squeezing || other.is_squeezing { SQUEEZED } else { 1.0 };
            let gap = metres - share * (own.radius + other.radius);
            (0.5 * gap / seconds).max(-own.speed)
        };
        for _ in 0..3 {
            for it in near.iter().rev() {
                velocity = velocity - it.1 * (velocity.dot(it.1) - allowed(it)).max(0.0);
            }
        }
        let share = |it: &Near| match velocity.dot(it.1) {
            // In a heap, any way out leads towards somebody.
            _ if allowed(it) <= -own.speed => 1.0,
            closing if closing > allowed(it).max(0.0) + 1e-3 => allowed(it).max(0.0) / closing,
            _ => 1.0,
        };
        limited(velocity * near.iter().map(share).fold(1.0, f64::min), own.speed)
    }
}

fn limited(velocity: Point, speed: f64) -> Point {
    if velocity.length() > speed { velocity.direction() * speed } else { velocity }
}

/// The way from one to another of two who are on the same spot. Each pair has its own.
fn apart(own: usize, other: usize) -> Point {
    let (low, high) = (own.min(other), own.max(other));
    let [x, y] = [3 * low + 5 * high, 7 * low + 2 * high].map(|it| (it % 11) as f64 - 4.5);
    Point::level(x, y).direction() * if own < other { 1.0 } else { -1.0 }
}
