//! Finds what makes offers: all of a kind, and the objects near enough to tempt a passer-by.

use indexmap::IndexSet;
use pulp::Simd;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cell::{Cell, cell_of, cells_within};
use super::listing::{Listing, Vacancy};
use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{CharacterId, ObjectKindId, Table};
use crate::lanes::{Eight, LANES, Part, Points, lanes_reaching};
use crate::scenario::Tables;

/// Up to eight objects whose lure reaches into a cell. An empty lane has no range.
#[derive(Default)]
struct Lures {
    points: Points,
    range: Eight,
    objects: [ObjectHandle; LANES],
}

/// Derived from the objects. No result may depend on the order in which it lists them.
pub(crate) struct Sites {
    by_kind: Table<ObjectKindId, Listing>,
    /// Filled only for the characters that make offers.
    by_character: Table<CharacterId, IndexSet<AgentHandle, FxBuildHasher>>,
    lures: FxHashMap<Cell, Vec<Lures>>,
    /// Counts the changes to any kind's bounds.
    pub revision: u64,
}

impl Sites {
    pub fn new(tables: &Tables) -> Self {
        let by_kind = tables.objects.iter().map(|_| Listing::default()).collect();
        let by_character = tables.characters.iter().map(|_| IndexSet::default()).collect();
        Self { by_kind, by_character, lures: FxHashMap::default(), revision: 0 }
    }

    pub fn of_character(&self, character: CharacterId) -> &IndexSet<AgentHandle, FxBuildHasher> {
        &self.by_character[character]
    }

    pub fn insert_agent(&mut self, agent: AgentHandle, character: CharacterId) {
        self.by_character[character].insert(agent);
    }

    /// The objects that the agent owned become open to all.
    pub fn remove_agent(&mut self, agent: AgentHandle, character: CharacterId) {
        self.by_character[character].swap_remove(&agent);
        self.by_kind.iter_mut().for_each(|listing| listing.remove_owner(agent));
    }

    #[inline]
    pub fn of_kind(&self, kind: ObjectKindId) -> &Listing {
        &self.by_kind[kind]
    }

    /// `owner` is the living agent, if any, that owns the object. Returns whether that changes what a
    /// search among many would find.
    pub fn update(
        &mut self,
        object: ObjectHandle,
        kind: ObjectKindId,
        vacancy: Vacancy,
        owner: Option<AgentHandle>,
    ) -> bool {
        self.by_kind[kind].update(object, vacancy, owner)
    }

    /// The objects that an agent owns and that nobody is carrying, each with its kind and place.
    pub fn owned_by(&self, agent: AgentHandle) -> impl Iterator<Item = (ObjectKindId, Location)> {
        let kinds = self.by_kind.entries();
        kinds.flat_map(move |(kind, listing)| listing.owned_by(agent).map(move |at| (kind, at)))
    }

    /// The object counts as vacant and unowned until it is [updated](Self::update). Returns whether
    /// it lies outside its kind's bounds, or is the first or second of its kind.
    pub fn insert(
        &mut self,
        object: ObjectHandle,
        kind: ObjectKindId,
        at: Location,
        range: f32,
    ) -> bool {
        let listing = &mut self.by_kind[kind];
        let has_grown = listing.insert(object, at);
        let is_outlying = has_grown || listing.len() <= 2;
        self.revision += u64::from(has_grown);
        for cell in cells_within(at, range) {
            let blocks = self.lures.entry(cell).or_default();
            // Only the last few blocks are tried, or placing a heap of objects would take quadratic
            // time.
            let mut newest = (0..blocks.len()).rev().take(LANES);
            let with_room = newest.find(|&index| blocks[index].range.contains(&0.0));
            let index = with_room.unwrap_or(blocks.len());
            if index == blocks.len() {
                blocks.push(Lures::default());
            }
            let block = &mut blocks[index];
            let lane = block.range.iter().position(|range| *range == 0.0).unwrap_or_default();
            block.points.set(lane, at.position.into());
            block.range[lane] = range;
            block.objects[lane] = object;
        }
        is_outlying
    }

    pub fn remove(&mut self, object: ObjectHandle, kind: ObjectKindId, at: Location, range: f32) {
        self.revision += u64::from(self.by_kind[kind].remove(object));
        for cell in cells_within(at, range) {
            let Some(blocks) = self.lures.get_mut(&cell) else { continue };
            for block in blocks.iter_mut() {
                if let Some(lane) = block.objects.iter().position(|listed| *listed == object) {
                    block.range[lane] = 0.0;
                }
            }
            blocks.retain(|block| block.range != [0.0; LANES]);
            if blocks.is_empty() {
                self.lures.remove(&cell);
            }
        }
    }

    /// Visits each object whose lure reaches the straight way from `from` to `to`, within one cell.
    #[inline(always)]
    pub fn luring<S: Simd>(
        &self,
        simd: S,
        from: Location,
        to: Vec3,
        mut visit: impl FnMut(ObjectHandle),
    ) {
        let Some(blocks) = self.lures.get(&cell_of(from)) else { return };
        for block in blocks {
            let mut margin = [0.0; LANES];
            for part in Part::all(simd) {
                let metres =
                    block.points.distance_to_segment(part, from.position.into(), to.into());
                part.store(&mut margin, part.load(&block.range) - metres);
            }
            lanes_reaching(&margin, f32::MIN_POSITIVE).for_each(|lane| visit(block.objects[lane]));
        }
    }
}
