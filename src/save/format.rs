//! The main records of a save. They are frozen: new state goes into new sections.
//!
//! A `Name` is a position in the save's own list of names, never an id of today's scenario. A `Ref`
//! is the bits of a handle, which in format 1 lack the lineage. A `Code` is the number of a vocabulary's word.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::container::Tag;

pub type Name = u32;
pub type Ref = u64;
pub type Code = u32;

/// One [`World`].
pub const WORLD: Tag = *b"WRLD";
/// A list of names for each category, in the order of `Category::ALL`.
pub const NAMES: Tag = *b"NAME";
/// A [`Character`] for each of the scenario's.
pub const CHARACTERS: Tag = *b"CHAR";
/// A path, its value and its written value, for each parameter that the game has set.
pub const TUNING: Tag = *b"TUNE";
/// A [`Placement`] for each entry of the layout.
pub const PLACEMENTS: Tag = *b"PLAC";
/// For each sort of handle in turn, the lineage of each index of its arena. Absent in format 1.
pub const LINEAGES: Tag = *b"LINE";
/// One [`ExportedAgent`].
pub const EXPORTED_AGENT: Tag = *b"MIGR";
// An `Entry` for each index of an arena.
pub const GROUPS: Tag = *b"GRUP";
pub const OBJECTS: Tag = *b"OBJS";
pub const DANGERS: Tag = *b"DNGR";
pub const WAYPOINTS: Tag = *b"WAYP";
pub const PORTALS: Tag = *b"PORT";
pub const JOBS: Tag = *b"JOBS";
pub const AGENTS: Tag = *b"AGNT";

/// A generation, and what lives there.
pub type Entry<T> = (u32, Option<T>);

/// A number that cannot be read as infinite or NaN, and so is never written as either.
#[derive(Clone, Copy, PartialEq)]
pub struct Finite<T>(pub T);

impl Serialize for F32 {
    #[inline]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f32(if self.0.is_nan() { 0.0 } else { self.0.clamp(f32::MIN, f32::MAX) })
    }
}

impl Serialize for F64 {
    #[inline]
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f64(if self.0.is_nan() { 0.0 } else { self.0.clamp(f64::MIN, f64::MAX) })
    }
}

impl<'de, T: Deserialize<'de> + Into<f64> + Copy> Deserialize<'de> for Finite<T> {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value = T::deserialize(from)?;
        if value.into().is_finite() {
            Ok(Self(value))
        } else {
            Err(de::Error::custom("a number is not finite"))
        }
    }
}

pub type F32 = Finite<f32>;
pub type F64 = Finite<f64>;
pub type Point = [F32; 3];
pub type Location = (Name, Point);
pub type Key = (u64, u64);

#[derive(Serialize, Deserialize)]
pub struct World {
    pub content_hash: u64,
    pub seed: u64,
    pub lineage: u16,
    pub beat: u64,
    pub paced_since: (u64, F64),
    pub beats_per_second: F64,
    pub speed: F64,
    pub owed: F64,
    pub tickets: (u64, u32),
    pub commands_given: u64,
    pub map_edited: bool,
    /// No longer used.
    pub dangers_changed: bool,
    pub has_layout: bool,
    pub numbers: Vec<(Name, F64)>,
    /// Each danger kind's radius.
    pub radii: Vec<F32>,
}

/// What the scenario gave a character, so that a patch can pass on just what it changes.
#[derive(Serialize, Deserialize)]
pub struct Character {
    pub speed: F32,
    pub rates: Vec<(Name, F32)>,
    pub likes: Vec<(Name, F32)>,
    pub groups: Vec<Name>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PlacementSort {
    Object,
    Spawn,
    Portal,
    Danger,
    Waypoint,
    Job,
}

#[derive(Serialize, Deserialize)]
pub struct Placement<'a> {
    pub sort: PlacementSort,
    pub name: &'a str,
    pub kind: Name,
    pub ends: [Location; 2],
    pub rotation: [F32; 4],
    /// What it became.
    pub things: Vec<Ref>,
    /// Of a waypoint, what the layout joined it to.
    pub paths: Vec<Ref>,
    /// Of an object, what the layout gave it.
    pub owner: Option<Ref>,
    pub properties: Vec<(Name, F64)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Target {
    Nothing,
    Thing(Ref),
    Point(Location),
}

#[derive(Serialize, Deserialize)]
pub struct Stock {
    pub stock: Name,
    pub amount: F64,
    pub since: F64,
    pub max: F64,
    pub refill: F64,
    /// Present while portions are out: their rate, and what they would have held at time zero.
    pub drawn: Option<(F64, F64)>,
}

#[derive(Serialize, Deserialize)]
pub struct Group<'a> {
    pub name: &'a str,
    pub permissions: Vec<(Ref, bool)>,
    pub stocks: Vec<Stock>,
}

#[derive(Serialize, Deserialize)]
pub struct Object<'a> {
    pub kind: Name,
    pub name: &'a str,
    pub key: Option<Key>,
    pub location: Location,
    pub rotation: [F32; 4],
    pub enabled: bool,
    pub detached: bool,
    pub carrier: Option<Ref>,
    pub owner: Option<Ref>,
    pub stocks: Vec<Stock>,
    pub properties: Vec<(Name, F64)>,
}

#[derive(Serialize, Deserialize)]
pub struct Danger<'a> {
    pub kind: Name,
    pub name: &'a str,
    pub location: Location,
    pub radius: F32,
}

#[derive(Serialize, Deserialize)]
pub struct Waypoint<'a> {
    pub name: &'a str,
    pub location: Location,
    pub paths: Vec<(Ref, F32)>,
}

#[derive(Serialize, Deserialize)]
pub struct Portal<'a> {
    pub kind: Name,
    pub name: &'a str,
    pub ends: [Location; 2],
    pub enabled: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    pub action: Name,
    pub target: Target,
    pub priority: F32,
    pub group: Option<Ref>,
    pub worked: F64,
}

#[derive(Serialize, Deserialize)]
pub struct Agent<'a> {
    pub character: Name,
    pub name: &'a str,
    pub key: Option<Key>,
    pub detail: Code,
    pub paused: bool,
    pub taken: bool,
    pub detached: bool,
    pub settled: F64,
    pub decided: u64,
    pub due: u64,
    pub choices: u32,
    pub needs: Vec<Need>,
    pub bonuses: Vec<(Name, F32)>,
    pub motion: Motion,
    pub activity: Option<Activity>,
    pub extras: Option<Box<Extras>>,
}

#[derive(Serialize, Deserialize)]
pub struct Need {
    pub need: Name,
    pub level: F32,
    pub slope: F32,
    pub motivation: F32,
    pub rate: F32,
    pub like: F32,
}

#[derive(Serialize, Deserialize)]
pub struct Motion {
    pub location: Location,
    pub facing: Point,
    pub speed: F32,
    pub body: Code,
    pub at: (Ref, u8),
    /// When it began, where it leads, and its pace.
    pub walk: Option<(u64, Point, F32)>,
    /// Where it was last seen, the closest that it has come, and its detours.
    pub watch: (Point, f32, u32),
    pub on_path: Option<[Ref; 2]>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Provider {
    Nobody,
    /// A kind, and the name of the slot.
    Object(Name, Option<Name>),
    Character(Name),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Motive {
    Need,
    Score,
    Idle,
    Errand(Name),
    Job(Ref),
    Command(u64),
    Danger(Ref),
    Role(Name),
    Schedule,
    Company,
    Invitation,
    Plan(Name),
    Order(u64),
    Finishing,
    Gathering(Name),
    Threat(Ref),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Upcoming {
    Done,
    Refill,
    OutOfStock,
    Move,
}

#[derive(Serialize, Deserialize)]
pub struct Activity {
    pub action: Name,
    pub provider: Provider,
    /// Which it is, if the provider offers the action on several terms.
    pub variant: u32,
    pub target: Target,
    pub phase: Code,
    pub rank: Code,
    pub motive: Motive,
    pub worth: f32,
    pub stop: u8,
    pub seat: Option<u32>,
    pub destination: Location,
    pub crossing: Option<(Ref, bool)>,
    pub ticket: u64,
    pub upcoming: Upcoming,
    pub ends: u64,
    pub began: F64,
    pub elapsed: F64,
    pub timed: F64,
    pub span: f32,
    pub ending: Option<(Code, Option<Code>)>,
    /// Each a stock, a rate, and when it runs out.
    pub portions: Vec<(Name, F32, F64)>,
    pub participants: Vec<(Ref, u32)>,
    /// Each a stock, an amount, and from and to whom.
    pub deal: Vec<(Name, F64, Option<Ref>, Option<Ref>)>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Link {
    To(Ref),
    ByKey(Key),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Shunned {
    Target(Target),
    Action(Name),
    Waiting(Target),
    Gathering(Name, bool),
    Visited(Name, Target),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Extras {
    pub numbers: Vec<(Name, F64)>,
    pub stocks: Vec<Stock>,
    pub groups: Vec<Ref>,
    pub links: Vec<(Name, Link)>,
    pub action_likes: Vec<(Name, F32)>,
    pub cooldowns: Vec<(Name, F64)>,
    pub forbidden: Vec<Name>,
    /// Each with its end and its count of failures.
    pub shunned: Vec<(Shunned, F64, u32)>,
    pub known_objects: Vec<Ref>,
    /// Each with whether the agent is alarmed.
    pub known_dangers: Vec<(Ref, bool)>,
    /// Each an id, an action, a target, and whether it overrides danger.
    pub commands: Vec<(u64, Name, Target, bool)>,
}

/// It holds names and keys, since a handle means nothing in another world.
#[derive(Serialize, Deserialize)]
pub struct ExportedAgent<'a> {
    /// The time in the world that it left.
    pub now: F64,
    #[serde(borrow)]
    pub agent: Agent<'a>,
    pub groups: Vec<&'a str>,
    pub links_to_groups: Vec<(Name, &'a str)>,
    pub links_left_behind: Vec<Name>,
    pub commands_left_behind: u32,
    pub known_objects: Vec<Key>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec;

    #[test]
    fn a_number_that_has_overflowed_is_written_as_one_that_can_be_read() {
        let mut bytes = Vec::new();
        let singles = [f32::NEG_INFINITY, f32::NAN, 0.5].map(Finite);
        codec::put(&mut bytes, &(singles, [f64::INFINITY, f64::NAN].map(Finite)));
        let (singles, doubles): ([F32; 3], [F64; 2]) = codec::take(&mut &bytes[..]).unwrap();
        assert_eq!(singles.map(|it| it.0), [f32::MIN, 0.0, 0.5]);
        assert_eq!(doubles.map(|it| it.0), [f64::MAX, 0.0]);
    }
}
