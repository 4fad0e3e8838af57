//! Where an agent is, and the walk that takes it elsewhere.

use serde::Serialize;

use super::Body;
use crate::geometry::{Location, Vec3};
use crate::handle::ObjectHandle;
use crate::ids::AreaId;
use crate::space::{Corners, OnPath};
use crate::time::Beat;

/// A hosted body this near to a corner, or to the stretch after it, has passed that corner.
const PASSING_METRES: f32 = 0.75;
/// One this far from its stretch is going another way.
const ASTRAY_METRES: f32 = 1.5;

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

/// The route that an agent is on, as far as its next portal. It is kept until its ground changes.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Way {
    /// Where the goal was when the route was found. The walk may end beside it, or at a portal.
    pub goal: Location,
    /// The place that the walk ends at holds for as long as the goal stays where it is.
    pub keeps_place: bool,
    /// Changes with each search, so that the driver knows when to read the route again.
    #[serde(skip)]
    pub version: u8,
    /// The area that is being crossed. None if there is no walk, or only a straight one within it.
    pub area: Option<AreaId>,
    /// The corner that a hosted body passed last.
    pub behind: Vec3,
    /// Empty for a straight walk over open ground, and once a hosted body has gone astray.
    pub corners: Corners,
}

impl Way {
    /// From a point of the present stretch to the end, if the way is known.
    #[inline]
    pub fn metres_from(&self, point: Vec3) -> Option<f32> {
        self.corners.last().map(|next| point.distance(next.at) + next.metres_left)
    }

    /// Keeps up with a body that the game moves.
    #[inline]
    fn follow(&mut self, point: Vec3) {
        while let [.., after, next] = self.corners[..]
            && point.distance_to_segment(next.at, after.at) < PASSING_METRES
        {
            self.behind = next.at;
            self.corners.pop();
        }
        let is_astray = |next: Vec3| point.distance_to_segment(self.behind, next) > ASTRAY_METRES;
        if self.corners.last().is_some_and(|next| is_astray(next.at)) {
            self.corners.clear();
        }
    }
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
    pub on_path: OnPath,
    /// Where it stands or is going to stand. Others keep clear of it.
    pub stand: Location,
    pub way: Way,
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
            stand: location,
            way: Way::default(),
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
        self.way.follow(location.position);
    }

    /// Zero leaves the facing as it is.
    pub fn face(&mut self, direction: Vec3) {
        if direction != Vec3::ZERO {
            self.facing = direction;
        }
    }
}
