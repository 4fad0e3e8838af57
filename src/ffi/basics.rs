//! Handles, ids, text and places

use super::boundary::*;
use crate::{Handle, Id, Key, Location, Rotation, Target, Vec3};

/// A handle of any sort; it carries its sort with it. Zero is null.
///
/// One to something in a world goes stale when the thing is removed, and stays valid in every world
/// loaded from that world's saves.
pub type conatus_handle = u64;
pub type conatus_scenario = conatus_handle;
pub type conatus_world = conatus_handle;
pub type conatus_changes = conatus_handle;
pub type conatus_agent = conatus_handle;
pub type conatus_object = conatus_handle;
pub type conatus_danger = conatus_handle;
pub type conatus_portal = conatus_handle;
pub type conatus_waypoint = conatus_handle;
pub type conatus_job = conatus_handle;
pub type conatus_gathering = conatus_handle;
pub type conatus_group = conatus_handle;

/// An agent, an object or a group: something that can hold stocks, own objects or be linked to.
pub type conatus_party = conatus_handle;

/// What a name in a scenario becomes. Ids count from zero in each category, in order of definition.
pub type conatus_id = u32;
/// Stands in a field for an id that is absent.
pub const CONATUS_NO_ID: conatus_id = 0xFFFF_FFFF;

/// Zero for no, and anything else for yes. Conatus writes 0 or 1.
pub type conatus_flag = u32;

/// UTF-8, which needs no zero byte after it. See conatus_text_of.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_text {
    /// May be null if the length is zero.
    data: *const c_char,
    /// In bytes.
    length: size_t,
}

impl conatus_text {
    pub const EMPTY: Self = Self { data: std::ptr::null(), length: 0 };

    pub fn read(&self, what: &str) -> Result<&str> {
        // SAFETY: the fields are private, so only the host makes text. It lends it for the call.
        let bytes = unsafe { Array::new(self.data.cast::<u8>(), self.length) }.bytes(what)?;
        str::from_utf8(bytes)
            .map_err(|error| Failure::invalid(format!("{what} is not UTF-8: {error}")))
    }
}

/// A point in metres, or a direction. A 2D game leaves `z` at zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl From<Vec3> for conatus_vec3 {
    fn from(Vec3 { x, y, z }: Vec3) -> Self {
        Self { x, y, z }
    }
}

impl From<conatus_vec3> for Vec3 {
    fn from(conatus_vec3 { x, y, z }: conatus_vec3) -> Self {
        Self { x, y, z }
    }
}

/// A quaternion, which Conatus brings to unit length. No rotation is {0, 0, 0, 1}.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_rotation {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

impl From<Rotation> for conatus_rotation {
    fn from(rotation: Rotation) -> Self {
        let [x, y, z, w] = rotation.quaternion();
        Self { x, y, z, w }
    }
}

impl conatus_rotation {
    pub fn read(self) -> Result<Rotation> {
        Rotation::from_quaternion([self.x, self.y, self.z, self.w])
            .ok_or_else(|| Failure::invalid("a rotation must be finite and not all zeros"))
    }
}

/// An area and a position within it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_location {
    /// Zero is the first area, and the only one of a scenario that names none.
    pub area: conatus_id,
    pub position: conatus_vec3,
}

impl From<Location> for conatus_location {
    fn from(location: Location) -> Self {
        Self { area: location.area.index(), position: location.position.into() }
    }
}

impl From<conatus_location> for Location {
    fn from(location: conatus_location) -> Self {
        Self::new(Id::new(location.area), location.position)
    }
}

/// What an action is aimed at: a thing, a place or, if all is zero, nothing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_target {
    /// An object, an agent or a danger; else null.
    pub handle: conatus_handle,
    /// The place, if `is_point`.
    pub point: conatus_location,
    pub is_point: conatus_flag,
    pub padding: u32,
}

impl From<Target> for conatus_target {
    fn from(target: Target) -> Self {
        let nothing = Self::default();
        match target {
            Target::Nothing => nothing,
            Target::Object(object) => Self { handle: object.bits(), ..nothing },
            Target::Agent(agent) => Self { handle: agent.bits(), ..nothing },
            Target::Danger(danger) => Self { handle: danger.bits(), ..nothing },
            Target::Point(point) => Self { point: point.into(), is_point: 1, ..nothing },
        }
    }
}

impl conatus_target {
    pub fn read(self) -> Result<Target> {
        match (self.handle, self.is_point != 0) {
            (0, false) => Ok(Target::Nothing),
            (0, true) => Ok(Target::Point(self.point.into())),
            (_, true) => Err(Failure::invalid("a target is a handle or a point, not both")),
            (bits, false) => (Handle::recognize(bits).map(Target::Object))
                .or(Handle::recognize(bits).map(Target::Agent))
                .or(Handle::recognize(bits).map(Target::Danger))
                .ok_or_else(|| wrong_sort(bits, "an object, an agent or a danger")),
        }
    }
}

/// The game's own 128-bit name for an agent or an object, unique in a world.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_key {
    pub high: u64,
    pub low: u64,
}

impl From<Key> for conatus_key {
    fn from(Key { high, low }: Key) -> Self {
        Self { high, low }
    }
}

impl From<conatus_key> for Key {
    fn from(conatus_key { high, low }: conatus_key) -> Self {
        Self { high, low }
    }
}

/// Room for the longest name and a zero byte, rounded up to leave no padding.
pub const CONATUS_SHORT_TEXT_BYTES: usize = 264;

pub(super) fn short_text(text: &str) -> [c_char; CONATUS_SHORT_TEXT_BYTES] {
    let kept = &text.as_bytes()[..text.floor_char_boundary(CONATUS_SHORT_TEXT_BYTES - 1)];
    std::array::from_fn(|at| kept.get(at).map_or(0, |&byte| byte as c_char))
}
