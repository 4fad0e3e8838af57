//! What the driver remembers of one body, and how it judges a trip.

use super::avoidance::{Pressure, SHORT_JAM};
use super::exchange::BodyState;
use super::path::Path;
use crate::geometry::Vec3;
use crate::handle::AgentHandle;
use crate::ids::{ActionId, AreaId};
use crate::space::{CellId, Point};
use crate::state::Ticket;

/// Arrival is reported this many seconds early. The next action is then known before the body stops.
const LEAD_SECONDS: f64 = 0.06;
/// A body this near to the end of its path is there.
const THERE: f64 = 0.05;
/// A body that has made less than this share of its way in `stuck_after` is stuck.
const LEAST_PROGRESS: f64 = 0.1;
/// The seconds after which a body that is within reach, and gets no nearer, has arrived.
const SETTLING_SECONDS: f64 = 0.4;
/// The seconds of one trip that may be spent waiting for others.
const LONGEST_DELAY: f64 = 120.0;
/// A walk that stays within so many metres of one place is jammed, and it is free again at so many.
const JAM_METRES: f64 = 1.0;
const FREE_METRES: f64 = 3.0;

/// Which animation a body plays.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Cue {
    #[default]
    Idle,
    Walk(Option<ActionId>),
    Phase(Ticket),
}

/// A place that a body has yet to settle in.
#[derive(Clone, Copy)]
pub(crate) struct Rest {
    pub at: Point,
    pub is_seat: bool,
    /// It is given up after so many more seconds.
    pub seconds: f64,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Trip {
    /// The version of the agent's way that the path was laid from.
    pub way: u8,
    pub needs_path: bool,
    pub since_path: f64,
    /// The point that the engine has been asked the way to.
    pub aim: Option<Point>,
    /// The end of the path is too far from the destination.
    pub falls_short: bool,
    /// How near to the destination the walk is to stop, and how far from it it may.
    pub within: f64,
    pub reach: f64,
    pub is_squeezing: bool,
    /// Its last step led into the edge of the ground.
    pub is_cornered: bool,
    /// The seconds for which it has made next to no way.
    pub stalled: f64,
    /// The seconds for which it has stayed near `jammed_at`, though it may have shuffled about.
    pub jammed: f64,
    jammed_at: Point,
    checked_at: Point,
    since_check: f64,
    has_retried: bool,
    was_hindered: bool,
    delayed: f64,
}

pub(crate) enum Verdict {
    Going,
    Arrived,
    /// Others are in its way, which is no fault of its own.
    Delayed,
    Stuck,
}

#[derive(Default)]
pub(crate) struct Walker {
    pub agent: AgentHandle,
    /// The last frame in which it was driven.
    pub frame: u64,
    pub ticket: Ticket,
    pub area: AreaId,
    pub at: Point,
    pub velocity: Point,
    pub pressure: Pressure,
    pub edge: Point,
    pub precedence: u64,
    /// How far the body's origin is above the ground.
    pub lift: Option<f64>,
    /// The cell of the mesh that it was last on.
    pub cell: CellId,
    pub path: Path,
    pub trip: Trip,
    pub rest: Option<Rest>,
    /// Where it left the ground for a seat.
    pub entry: Option<Point>,
    /// The destination of its present phase.
    pub place: Vec3,
    /// Where it stood when that began.
    pub post: Point,
    pub cue: Option<Cue>,
}

impl Trip {
    pub fn new(from: Point, within: f64, reach: f64) -> Self {
        Self { needs_path: true, within, reach, checked_at: from, ..Self::default() }
    }

    pub fn is_over(&self, metres_left: f64, speed: f64) -> bool {
        metres_left <= self.within.max(THERE).max(speed * LEAD_SECONDS)
    }

    pub fn note_hindrance(&mut self) {
        self.was_hindered = true;
    }

    /// Call it in each frame. `moved` is how far the body has come since the last.
    pub fn judge(
        &mut self,
        body: &BodyState,
        at: Point,
        [moved, metres_left, speed, seconds]: [f64; 4],
    ) -> Verdict {
        self.stalled = if moved < 0.25 * speed * seconds { self.stalled + seconds } else { 0.0 };
        (self.since_check, self.since_path) =
            (self.since_check + seconds, self.since_path + seconds);
        let free = if self.jammed < SHORT_JAM { JAM_METRES.min(speed) } else { FREE_METRES };
        if at.distance(self.jammed_at) > free {
            (self.jammed, self.jammed_at) = (0.0, at);
        }
        self.jammed += seconds;
        let beside_another = if self.was_hindered { 3.0 * f64::from(body.radius) } else { 0.0 };
        let is_within_reach = metres_left <= self.reach.max(beside_another);
        if is_within_reach && self.stalled >= SETTLING_SECONDS {
            return Verdict::Arrived;
        }
        if self.since_check < f64::from(body.stuck_after) {
            return Verdict::Going;
        }
        let (seconds, from) = (std::mem::take(&mut self.since_check), self.checked_at);
        let has_moved = at.distance(from) >= LEAST_PROGRESS * speed * seconds;
        self.checked_at = at;
        if std::mem::take(&mut self.was_hindered) && self.delayed < LONGEST_DELAY {
            self.delayed += seconds;
            self.is_squeezing = !has_moved;
            return if is_within_reach { Verdict::Arrived } else { Verdict::Delayed };
        }
        if has_moved {
            (self.has_retried, self.is_squeezing) = (false, false);
        } else if std::mem::replace(&mut self.has_retried, true) {
            return Verdict::Stuck;
        }
        // It may only have been pushed off its path, and behind a corner.
        if !has_moved {
            (self.needs_path, self.aim) = (true, None);
        }
        Verdict::Going
    }
}
