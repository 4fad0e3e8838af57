//! Where an agent is, and the walk that takes it elsewhere.

use serde::Serialize;

use super::Body;
use crate::geometry::{Location, Vec3};
use crate::handle::{ObjectHandle, WaypointHandle};
use crate::time::Beat;

/// A straight stretch that a simulated body is on.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Walk {
    pub began: Beat,
    pub to: Vec3,
    /// The share of the stretch that each beat covers.
    pub pace: f32,
}

/// The state of the check that a hosted body is getting nearer to its destination.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct ProgressCheck {
    pub last_seen: Vec3,
    pub closest: f32,
    /// Checks in a row at which it had moved, but no closer.
    pub detours: u32,
}

#[derive(Clone, Serialize)]
#[repr(C)]
pub(crate) struct Motion {
    /// During a walk, where the walk began.
    pub location: Location,
    /// Metres per host second.
    pub speed: f32,
    pub body: Body,
    /// The slot of `at` where it stands.
    pub at_slot: u8,
    /// The object that the body last arrived at and has not left, or null.
    pub at: ObjectHandle,
    pub walk: Option<Walk>,
    /// Of length one, or zero if unknown.
    pub facing: Vec3,
    pub watch: ProgressCheck,
    pub on_path: Option<[WaypointHandle; 2]>,
}

impl Motion {
    pub fn new(location: Location, speed: f32, body: Body) -> Self {
        Self {
            location,
            speed,
            body,
            at_slot: 0,
            at: ObjectHandle::default(),
            walk: None,
            facing: Vec3::ZERO,
            watch: ProgressCheck::default(),
            on_path: None,
        }
    }

    #[inline]
    pub fn location(&self, beat: Beat) -> Location {
        let Some(walk) = &self.walk else { return self.location };
        let Location { area, position: from } = self.location;
        let share = (beat - walk.began) as i64 as f32 * walk.pace;
        Location {
            area,
            position: if share < 1.0 { from + (walk.to - from) * share } else { walk.to },
        }
    }

    pub fn halt(&mut self, beat: Beat) {
        self.location = self.location(beat);
        self.walk = None;
    }

    pub fn put(&mut self, location: Location) {
        (self.location, self.walk, self.on_path) = (location, None, None);
    }
}
