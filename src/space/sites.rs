//! Finds what makes offers: all of a kind, and the objects near enough to tempt a passer-by.

use pulp::Simd;
use rstar::RTree;
use rustc_hash::FxHashMap;

use super::cell::{Cell, cell_of, cells_within};
use super::nearest::{Nearest, Site};
use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{AreaId, CharacterId, ObjectKindId, Table};
use crate::lanes::{Eight, LANES, Part, Points, lanes_reaching};
use crate::limits;
use crate::scenario::Tables;

/// A ball that holds every object of a kind. It only grows, and so may be larger than need be.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub centre: Vec3,
    pub radius: f32,
}

/// Up to eight objects whose lure reaches into a cell. An empty lane has no range.
#[derive(Default)]
struct Lures {
    points: Points,
    range: Eight,
    objects: [ObjectHandle; LANES],
}

#[derive(Default)]
struct Listing {
    objects: Vec<ObjectHandle>,
    /// Of each of those, until there are so many that they are put in trees.
    locations: Vec<Location>,
    /// In order of area.
    trees: Vec<(AreaId, RTree<Site>)>,
    bounds: Option<Bounds>,
}

impl Listing {
    fn tree(&mut self, area: AreaId) -> &mut RTree<Site> {
        let at = self.trees.binary_search_by_key(&area, |it| it.0).unwrap_or_else(|at| {
            self.trees.insert(at, (area, RTree::new()));
            at
        });
        &mut self.trees[at].1
    }

    fn insert(&mut self, object: ObjectHandle, at: Location) {
        self.objects.push(object);
        self.locations.push(at);
        if self.objects.len() > limits::ALL_WEIGHED || !self.trees.is_empty() {
            let first = self.objects.len() - self.locations.len();
            while let Some(at) = self.locations.pop() {
                let site =
                    Site::new(at.position.into(), self.objects[first + self.locations.len()]);
                self.tree(at.area).insert(site);
            }
        }
    }

    fn remove(&mut self, object: ObjectHandle, at: Location) {
        let Some(index) = self.objects.iter().rposition(|listed| *listed == object) else { return };
        self.objects.swap_remove(index);
        if self.trees.is_empty() {
            self.locations.swap_remove(index);
        } else {
            self.tree(at.area).remove(&Site::new(at.position.into(), object));
        }
    }
}

/// Derived from the objects. No result may depend on the order in which it lists them.
pub(crate) struct Sites {
    by_kind: Table<ObjectKindId, Listing>,
    /// Only of the characters that make offers.
    by_character: Table<CharacterId, Vec<AgentHandle>>,
    lures: FxHashMap<Cell, Vec<Lures>>,
    /// Counts the changes to any [`Bounds`].
    pub revision: u64,
}

impl Sites {
    pub fn new(tables: &Tables) -> Self {
        let by_kind = tables.objects.iter().map(|_| Listing::default()).collect();
        let by_character = tables.characters.iter().map(|_| Vec::new()).collect();
        Self { by_kind, by_character, lures: FxHashMap::default(), revision: 0 }
    }

    pub fn of_character(&self, character: CharacterId) -> &[AgentHandle] {
        &self.by_character[character]
    }

    pub fn of_character_mut(&mut self, character: CharacterId) -> &mut Vec<AgentHandle> {
        &mut self.by_character[character]
    }

    pub fn of_kind(&self, kind: ObjectKindId) -> &[ObjectHandle] {
        &self.by_kind[kind].objects
    }

    /// Whether there are too many of a kind to look at them all.
    pub fn are_many(&self, kind: ObjectKindId) -> bool {
        self.of_kind(kind).len() > limits::ALL_WEIGHED
    }

    /// Where there are or were any, of a kind of which there are many.
    pub fn areas_with(&self, kind: ObjectKindId) -> impl Iterator<Item = AreaId> {
        self.by_kind[kind].trees.iter().map(|it| it.0)
    }

    /// Those in the area of `from`, of a kind of which there are many.
    pub fn nearest(&self, kind: ObjectKindId, from: Location) -> Nearest<'_> {
        let tree = self.by_kind[kind].trees.iter().find(|it| it.0 == from.area);
        Nearest::new(tree.map(|it| &it.1), from.position)
    }

    /// All within so many metres, and perhaps some that are farther.
    pub fn around(
        &self,
        kind: ObjectKindId,
        at: Location,
        metres: f32,
    ) -> impl Iterator<Item = ObjectHandle> {
        let few = if self.are_many(kind) { &[] } else { self.of_kind(kind) };
        let many = self.are_many(kind).then(|| self.nearest(kind, at)).into_iter().flatten();
        few.iter().copied().chain(many.take_while(move |it| it.0 <= metres).map(|it| it.1))
    }

    pub fn bounds(&self, kind: ObjectKindId) -> Option<Bounds> {
        self.by_kind[kind].bounds
    }

    pub fn insert(&mut self, object: ObjectHandle, kind: ObjectKindId, at: Location, range: f32) {
        self.by_kind[kind].insert(object, at);
        let bounds = &mut self.by_kind[kind].bounds;
        let centre = bounds.map_or(at.position, |bounds| bounds.centre);
        let radius = centre.distance(at.position);
        if bounds.is_none_or(|bounds| radius > bounds.radius) {
            *bounds = Some(Bounds { centre, radius });
            self.revision += 1;
        }
        for cell in cells_within(at, range) {
            let blocks = self.lures.entry(cell).or_default();
            let with_room = blocks.iter().rposition(|block| block.range.contains(&0.0));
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
    }

    pub fn remove(&mut self, object: ObjectHandle, kind: ObjectKindId, at: Location, range: f32) {
        self.by_kind[kind].remove(object, at);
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

    /// Visits each object whose lure reaches `at`, with its closeness: 1 at it, 0 at the edge.
    #[inline(always)]
    pub fn luring<S: Simd>(&self, simd: S, at: Location, mut visit: impl FnMut(ObjectHandle, f32)) {
        let Some(blocks) = self.lures.get(&cell_of(at)) else { return };
        for block in blocks {
            let mut margin = [0.0; LANES];
            for part in Part::all(simd) {
                let distance = block.points.distance(part, at.position.into());
                part.store(&mut margin, part.load(&block.range) - distance);
            }
            for lane in lanes_reaching(&margin, f32::MIN_POSITIVE) {
                visit(block.objects[lane], margin[lane] / block.range[lane]);
            }
        }
    }
}
