//! The state of an action that moves the body.

use serde::Serialize;

use crate::geometry::Location;
use crate::time::Beat;

/// How far the present action has got with its moving.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Roam {
    pub has_started: bool,
    /// Where this leg leads. With none, to the action's target.
    pub point: Option<Location>,
    /// What it wanders or searches round.
    pub centre: Location,
    /// How many legs it has walked.
    pub legs: u32,
    /// The point of its path at which a patrol began.
    pub first: u32,
    /// Legs in a row that it could not walk.
    pub misses: u8,
    /// Game seconds of performing, while the phase is another.
    pub spent: f64,
    /// Metres per host second; zero for its gait's.
    pub speed: f32,
    /// Where the target was when it was last seen to move, when that was, and how fast it went.
    pub sample: (Location, Beat),
    pub target_speed: f32,
}
