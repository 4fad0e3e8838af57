//! Finds what makes offers: all of a kind, and the objects near enough to tempt a passer-by.

use pulp::Simd;
use rustc_hash::FxHashMap;

use crate::geometry::{Location, Vec3};
use crate::handle::{AgentHandle, ObjectHandle};
use crate::ids::{AreaId, CharacterId, ObjectKindId, Table};
use crate::lanes::{Eight, LANES, Part, Points, lanes_reaching};
use crate::scenario::Tables;

const CELL_METRES: f32 = 32.0;

type Cell = (AreaId, [i32; 3]);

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

/// Derived from the objects. No result may depend on the order in which it lists them.
pub(crate) struct Sites {
    by_kind: Table<ObjectKindId, (Vec<ObjectHandle>, Option<Bounds>)>,
    /// Only of the characters that make offers.
    by_character: Table<CharacterId, Vec<AgentHandle>>,
    lures: FxHashMap<Cell, Vec<Lures>>,
    /// Counts the changes to any [`Bounds`].
    pub revision: u64,
}

impl Sites {
    pub fn new(tables: &Tables) -> Self {
        let by_kind = tables.objects.iter().map(|_| (Vec::new(), None)).collect();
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
        &self.by_kind[kind].0
    }

    pub fn bounds(&self, kind: ObjectKindId) -> Option<Bounds> {
        self.by_kind[kind].1
    }

    pub fn insert(&mut self, object: ObjectHandle, kind: ObjectKindId, at: Location, range: f32) {
        let (objects, bounds) = &mut self.by_kind[kind];
        objects.push(object);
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
        let objects = &mut self.by_kind[kind].0;
        if let Some(index) = objects.iter().rposition(|listed| *listed == object) {
            objects.swap_remove(index);
        }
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
        let Some(blocks) = self.lures.get(&(at.area, cell_of(at.position))) else { return };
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

/// Cells are centred on the origin, so that a level's ground plane lies within one layer of them.
#[inline(always)]
fn cell_of(point: Vec3) -> [i32; 3] {
    let along = |value: f32| (value * (1.0 / CELL_METRES) + 0.5).floor() as i32;
    [along(point.x), along(point.y), along(point.z)]
}

fn cells_within(at: Location, range: f32) -> impl Iterator<Item = Cell> {
    let reach = Vec3::new(range, range, range);
    let (low, high) = (cell_of(at.position - reach), cell_of(at.position + reach));
    let along = move |axis: usize| low[axis]..=high[axis];
    along(0)
        .flat_map(move |x| along(1).flat_map(move |y| along(2).map(move |z| (at.area, [x, y, z]))))
        .filter(move |_| range > 0.0)
}
