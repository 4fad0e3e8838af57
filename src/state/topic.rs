//! The kinds of change that a sleeping agent can watch for.

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::{Party, Target};
use crate::geometry::Location;
use crate::handle::{AgentHandle, GroupHandle, JobHandle, ObjectHandle, PortalHandle, stable_bits};
use crate::ids::{AreaId, CharacterId, FactId, Id, NumberId, ObjectKindId, RoleId};
use crate::logic::Kind;
use crate::space::{Cell, coarse_cells};

/// A hash of what is watched. A collision only wakes an agent for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Topic(pub u64);

/// Changes that concern only those who are near them.
#[derive(Clone, Copy)]
pub(crate) enum Channel {
    /// An object of this kind is placed or moved or, where there are many, gets a free seat.
    Objects(ObjectKindId),
    /// A danger appears or moves.
    Dangers,
    /// A job is posted, is given up, or gets a new priority.
    Jobs,
    /// Something that a hidden fact is about moves.
    HiddenFacts,
}

impl Channel {
    fn sort(self, grid: usize) -> u64 {
        let sort = match self {
            Self::Objects(kind) => 10 | u64::from(kind.index()) << 32,
            Self::Dangers => 11,
            Self::Jobs => 12,
            Self::HiddenFacts => 16,
        };
        sort | (grid as u64) << 8
    }
}

impl Topic {
    /// A key is given to an agent or an object.
    pub const KEYS: Self = Self(1);
    /// The ground changes in an area that has several portals, and so may lie on anyone's route.
    pub const THROUGH_GROUND: Self = Self(2);
    /// A portal is enabled or disabled that any route may take.
    pub const THROUGH_PORTALS: Self = Self(3);
    /// Any portal is enabled or disabled.
    pub const ANY_PORTAL: Self = Self(4);
    /// The cell sizes in metres of a [`Channel`]'s grids, from fine to coarse. The last has one
    /// cell.
    const GRIDS: [f32; 5] = [32.0, 128.0, 512.0, 2048.0, f32::INFINITY];

    #[inline]
    fn of(sort: u64, subject: u64) -> Self {
        Self(xxh3_64(bytemuck::bytes_of(&[sort, subject])))
    }

    /// Any change to an agent, a danger, a group or an object, except to an object's seats. The
    /// stock of an object or a group counts only when it falls below a power of two.
    #[inline]
    pub fn thing(thing: impl Into<Thing>) -> Self {
        Self::of(0, thing.into().0)
    }

    /// The agent leaves the world.
    pub fn removal(agent: AgentHandle) -> Self {
        Self::of(13, stable_bits(agent))
    }

    /// Any change to one of the party's stocks.
    pub fn stocks(party: Party) -> Self {
        Self::of(1, Thing::from(party).0)
    }

    /// Any change among those who use or wait for an object that is full or nearly so.
    #[inline]
    pub fn seats(object: ObjectHandle) -> Self {
        Self::of(2, stable_bits(object))
    }

    /// Somebody begins or ceases to wait for staff at an object of this kind.
    pub fn calls(kind: ObjectKindId) -> Self {
        Self::of(24, kind.index().into())
    }

    /// The same, at this object.
    pub fn calls_at(object: ObjectHandle) -> Self {
        Self::of(28, stable_bits(object))
    }

    /// One of the first few puts the role on, or one of the last takes it off.
    pub fn wearers(role: RoleId) -> Self {
        Self::of(25, role.index().into())
    }

    /// Any change among those whose actions are aimed at this agent.
    pub fn attendants(agent: Target) -> Self {
        Self::of(26, agent.stable_bits())
    }

    /// What this group thinks of any agent or group changes.
    pub fn standings(group: GroupHandle) -> Self {
        Self::of(27, stable_bits(group))
    }

    /// Any change among those who use this slot, wait for it or are on their way to it.
    pub fn staff(object: ObjectHandle, slot: usize) -> Self {
        Self::of(3 | (slot as u64) << 8, stable_bits(object))
    }

    pub fn shared_number(number: NumberId) -> Self {
        Self::of(4, number.index().into())
    }

    /// A fact of the world in this sentence is declared or retracted.
    pub fn facts(sentence: FactId) -> Self {
        Self::of(5, sentence.index().into())
    }

    /// The bounds of a kind of object that this character uses have grown.
    pub fn layout(character: CharacterId) -> Self {
        Self::of(6, character.index().into())
    }

    /// A job opens that this character may do, and that could win at any distance.
    pub fn any_job(character: CharacterId) -> Self {
        Self::of(14, character.index().into())
    }

    /// The job is taken, given up or ended, or gets a new priority.
    pub fn job(job: JobHandle) -> Self {
        Self::of(15, stable_bits(job))
    }

    /// The area's tiles, polygons, walls or waypoints change.
    pub fn ground(area: AreaId) -> Self {
        Self::of(17, area.index().into())
    }

    /// The portal is enabled or disabled.
    pub fn portal(portal: PortalHandle) -> Self {
        Self::of(18, stable_bits(portal))
    }

    /// An object of this kind is placed, moved or removed, or changes hands.
    pub fn holdings(kind: ObjectKindId) -> Self {
        Self::of(19, kind.index().into())
    }

    /// As [`Channel::Objects`], in all of one area.
    pub fn objects_in(kind: ObjectKindId, area: AreaId) -> Self {
        Self::of(20 | u64::from(kind.index()) << 32, area.index().into())
    }

    /// A thing of this kind comes or goes.
    pub fn census(kind: Kind) -> Self {
        match kind {
            Kind::Object(id) => Self::of(21, id.index().into()),
            Kind::Agent(id) => Self::of(22, id.index().into()),
            Kind::Danger(id) => Self::of(23, id.index().into()),
        }
    }

    /// An agent of this character is spawned.
    pub fn population(character: CharacterId) -> Self {
        Self::of(7, character.index().into())
    }

    /// Any change to an agent in the cell.
    pub fn crowd(cell: Cell) -> Self {
        Self::in_cell(8, cell)
    }

    /// An object whose lure reaches into the cell is placed or moved.
    pub fn lures(cell: Cell) -> Self {
        Self::in_cell(9, cell)
    }

    fn in_cell(sort: u64, (area, [x, y, z]): Cell) -> Self {
        let words = [sort as i32, (sort >> 32) as i32, area.index() as i32, x, y, z];
        Self(xxh3_64(bytemuck::bytes_of(&words)))
    }

    /// The topics to watch for changes within `metres`: a few cells of the finest grid that will
    /// do.
    pub fn near(channel: Channel, at: Location, metres: f32) -> impl Iterator<Item = Self> {
        let grid = Self::GRIDS.iter().position(|size| 2.0 * metres <= *size);
        Self::in_grid(channel, grid.unwrap_or(Self::GRIDS.len() - 1), at, metres)
    }

    /// The one cell of the coarsest grid.
    #[inline]
    pub fn anywhere(channel: Channel) -> Self {
        let Location { area, .. } = Location::default();
        Self::in_cell(channel.sort(Self::GRIDS.len() - 1), (area, [0; 3]))
    }

    /// The topics to notify for a change in a ball: its cells in every grid, since
    /// [`near`](Self::near) may have picked any grid.
    pub fn all_at(channel: Channel, at: Location, radius: f32) -> impl Iterator<Item = Self> {
        (0..Self::GRIDS.len()).flat_map(move |grid| Self::in_grid(channel, grid, at, radius))
    }

    fn in_grid(
        channel: Channel,
        grid: usize,
        at: Location,
        metres: f32,
    ) -> impl Iterator<Item = Self> {
        let size = Self::GRIDS[grid];
        let (at, metres) = if size.is_finite() { (at, metres) } else { (Location::default(), 0.0) };
        let cells = coarse_cells(at, metres, size);
        cells.map(move |cell| Self::in_cell(channel.sort(grid), cell))
    }
}

/// An agent, object, group or danger, by bits that are the same in every run.
pub(crate) struct Thing(u64);

impl From<Party> for Thing {
    #[inline]
    fn from(party: Party) -> Self {
        Self(match party {
            Party::Agent(agent) => stable_bits(agent),
            Party::Object(object) => stable_bits(object),
            Party::Group(group) => stable_bits(group),
        })
    }
}

impl From<Target> for Thing {
    #[inline]
    fn from(target: Target) -> Self {
        Self(target.stable_bits())
    }
}
