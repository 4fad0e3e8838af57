//! Basic types: handles, ids, text and places
//!
//! A handle refers to one thing that exists, such as the agent Keith. An id stands for a name in
//! the scenario, such as the need "hunger".

use super::boundary::*;
use crate::{Handle, Id, Key, Location, Rotation, Target, Vec3};

/// Refers to one thing, of any sort. Zero is null. A handle carries its sort, so passing an
/// object where an agent is wanted is an error that the library catches.
///
/// A handle to something in a world goes stale when that thing is removed. It stays valid in
/// every world that is loaded from that world's saves, so you can store it in your own save
/// game.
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

/// A handle to an agent, an object or a group: anything that can hold stocks, own objects or be
/// the end of a link.
pub type conatus_party = conatus_handle;

/// A name in a scenario, as a number. Get one from conatus_scenario_find. Ids count from zero
/// in each category, in the order of definition, so a patch of the scenario can change them.
pub type conatus_id = u32;
/// The value of an id that is absent, such as the action of an agent that is doing nothing.
pub const CONATUS_NO_ID: conatus_id = 0xFFFF_FFFF;

/// A boolean. Zero is false, and any other value is true. Conatus writes 0 or 1.
pub type conatus_flag = u32;

/// A UTF-8 string with its length, which needs no zero byte after it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct conatus_text {
    /// The first byte. It may be null if the length is zero.
    data: *const c_char,
    /// The length in bytes.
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

/// A position in metres, or a direction. A 2D game leaves `z` at zero.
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

/// A rotation, as a quaternion. Conatus normalises it. The identity is {0, 0, 0, 1}.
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

/// A position in an area. An area is a floor, an interior or a map cell.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_location {
    /// The area's id. Zero is the first area, and the only one of a scenario that names none.
    pub area: conatus_id,
    /// The position within the area, in metres.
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

/// What an action is aimed at: a thing, a point or, if every field is zero, nothing. Set either
/// `handle` or `is_point`, but not both.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct conatus_target {
    /// An object, an agent or a danger. Null if the target is a point or nothing.
    pub handle: conatus_handle,
    /// The point, if `is_point` is set.
    pub point: conatus_location,
    /// Whether the target is `point`.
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
            (_, true) => {
                Err(Failure::invalid("a target must set `handle` or `is_point`, but not both"))
            }
            (bits, false) => (Handle::recognize(bits).map(Target::Object))
                .or(Handle::recognize(bits).map(Target::Agent))
                .or(Handle::recognize(bits).map(Target::Danger))
                .ok_or_else(|| wrong_sort(bits, "an object, an agent or a danger")),
        }
    }
}

/// Your game's own 128-bit identifier for an agent or an object, such as a GUID. It must be
/// unique within a world. Unlike a handle, it can name the same thing in several levels and
/// worlds.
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

/// The size of the text arrays inside structs. It holds the longest name and a zero byte, and
/// is rounded up so that the structs need no padding.
pub const CONATUS_SHORT_TEXT_BYTES: usize = 264;

pub(super) fn short_text(text: &str) -> [c_char; CONATUS_SHORT_TEXT_BYTES] {
    let kept = &text.as_bytes()[..text.floor_char_boundary(CONATUS_SHORT_TEXT_BYTES - 1)];
    std::array::from_fn(|at| kept.get(at).map_or(0, |&byte| byte as c_char))
}
