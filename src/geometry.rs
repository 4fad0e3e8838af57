//! Points, rotations and locations, in metres, with any axis up.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::ids::AreaId;
use crate::limits;

/// A point or a direction. A 2D game leaves `z` at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the axes explain themselves")]
pub struct Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Vec3 {
    /// The origin, and the direction that means "any".
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);

    /// The point with these coordinates.
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    /// The straight-line distance to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    #[inline]
    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    pub(crate) fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// The same direction with length one; zero stays zero.
    pub(crate) fn normalized(self) -> Self {
        let length = self.length();
        if length > 1e-6 { self * (1.0 / length) } else { Self::ZERO }
    }

    /// Why it cannot be `what`, if it is not finite or is too far from the origin.
    #[inline]
    pub(crate) fn flaw(self, what: &str) -> Option<String> {
        let (Self { x, y, z }, most) = (self, limits::METRES);
        let is_sound = [x, y, z].iter().all(|value| value.abs() <= most);
        (!is_sound).then(|| {
            format!(
                "{what} must be finite and within {most} m of the origin, but is ({x}, {y}, {z})"
            )
        })
    }

    pub(crate) fn distance_to_segment(self, from: Self, to: Self) -> f32 {
        let along = to - from;
        let share = (self - from).dot(along) / along.dot(along).max(1e-12);
        self.distance(from + along * share.clamp(0.0, 1.0))
    }
}

impl From<[f32; 3]> for Vec3 {
    fn from([x, y, z]: [f32; 3]) -> Self {
        Self { x, y, z }
    }
}

impl From<Vec3> for [f32; 3] {
    fn from(point: Vec3) -> Self {
        [point.x, point.y, point.z]
    }
}

impl Add for Vec3 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f32> for Vec3 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// How an object is turned, as a unit quaternion.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rotation {
    axis: Vec3,
    w: f32,
}

impl Rotation {
    /// No rotation.
    pub const NONE: Self = Self { axis: Vec3::ZERO, w: 1.0 };

    /// The rotation of the quaternion `[x, y, z, w]`, unless that is zero or not finite.
    pub fn from_quaternion([x, y, z, w]: [f32; 4]) -> Option<Self> {
        let axis = Vec3::new(x, y, z);
        let length = (axis.dot(axis) + w * w).sqrt();
        // One that is already of unit length keeps its bits, so that it survives a save.
        let scale = if (length - 1.0).abs() < 1e-4 { 1.0 } else { 1.0 / length };
        (length.is_finite() && length > 1e-6).then(|| Self { axis: axis * scale, w: w * scale })
    }

    /// A turn about `axis`, anticlockwise in a right-handed frame.
    pub fn about(axis: Vec3, degrees: f32) -> Self {
        let half = degrees.to_radians() / 2.0;
        Self { axis: axis.normalized() * libm::sinf(half), w: libm::cosf(half) }
    }

    /// The quaternion `[x, y, z, w]`.
    pub fn quaternion(self) -> [f32; 4] {
        [self.axis.x, self.axis.y, self.axis.z, self.w]
    }

    pub(crate) fn turn(self, vector: Vec3) -> Vec3 {
        let twice = self.axis.cross(vector) * 2.0;
        vector + twice * self.w + self.axis.cross(twice)
    }
}

impl Default for Rotation {
    fn default() -> Self {
        Self::NONE
    }
}

/// An area and a position within it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// The area. A scenario that names none has one, the default.
    pub area: AreaId,
    /// Metres from the area's origin.
    pub position: Vec3,
}

impl Location {
    /// A position in the given area.
    pub fn new(area: AreaId, position: impl Into<Vec3>) -> Self {
        Self { area, position: position.into() }
    }

    /// The straight-line distance, which is infinite between areas.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        if self.area == other.area { self.position.distance(other.position) } else { f32::INFINITY }
    }
}

impl From<Vec3> for Location {
    fn from(position: Vec3) -> Self {
        Self { area: AreaId::default(), position }
    }
}

impl From<[f32; 3]> for Location {
    fn from(position: [f32; 3]) -> Self {
        Vec3::from(position).into()
    }
}
