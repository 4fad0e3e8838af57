//! Turns tiles, polygons and walls into convex shapes.

use crate::ground::{Polygon, Tiles, Up, Wall};
use crate::limits;
use crate::space::plane::{Convex, Point};

/// The side of a chunk, in half tiles. Changing a tile makes only its chunk again.
const CHUNK: i64 = 64;
/// How far walkers keep from a wall. A doorway must be more than twice as wide.
const WALL_CLEARANCE: f64 = 0.2;

/// What is replaced as a whole. A later part lies over an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::space) enum Part {
    /// Endless level ground, where an area has walls or holes but no floor of its own.
    Open,
    Tiles([i64; 2]),
    Polygons(u64),
    Walls(u64),
}

pub(in crate::space) struct Shape {
    pub(super) outline: Convex,
    /// Zero for a hole.
    pub(super) cost: f32,
}

impl Shape {
    pub fn of_open_ground() -> Vec<Self> {
        let far = 2.0 * f64::from(limits::METRES);
        let corners = [[-far, -far], [far, -far], [far, far], [-far, far]];
        let outline = Convex::new(corners.map(|[x, y]| Point::level(x, y)));
        Vec::from_iter(outline.map(|outline| Self { outline, cost: 1.0 }))
    }

    /// `project` gives a position as the mesh has it.
    pub fn of_polygons(
        polygons: &[Polygon],
        project: impl Fn(crate::geometry::Vec3) -> Point,
    ) -> Vec<Self> {
        let shapes = polygons.iter().flat_map(|&Polygon { ref corners, cost }| {
            let corners = Vec::from_iter(corners.iter().copied().map(&project));
            Convex::split_up(&corners).into_iter().map(move |outline| Self { outline, cost })
        });
        shapes.collect()
    }

    pub fn of_walls(walls: &[Wall], project: impl Fn(crate::geometry::Vec3) -> Point) -> Vec<Self> {
        let shape = |wall: &Wall| {
            let (from, to) = (project(wall.from), project(wall.to));
            let along = (to - from).direction() * WALL_CLEARANCE;
            let (start, end, aside) = (from - along, to + along, along.to_the_left());
            let outline = Convex::new([start - aside, end - aside, end + aside, start + aside])?;
            Some(Self { outline, cost: 0.0 })
        };
        walls.iter().filter_map(shape).collect()
    }

    /// The largest rectangles of one cost that a chunk can be covered with, greedily.
    ///
    /// They are laid on a grid of half tiles, in which the middles of tiles alternate with the seams
    /// between them. A seam is as hard as the worst tile beside it, so walkers keep a quarter of a tile
    /// from what is blocked, and cut no corner.
    pub fn of_chunk(tiles: &Tiles, [chunk_x, chunk_y]: [i64; 2], up: Up) -> Vec<Self> {
        const SIDE: usize = CHUNK as usize;
        let (left, top) = (chunk_x * CHUNK, chunk_y * CHUNK);
        let mut costs: Vec<[f32; SIDE]> = (top..top + CHUNK)
            .map(|y| std::array::from_fn(|x| cost_of_half(tiles, left + x as i64, y)))
            .collect();
        let [origin, across, down] =
            [tiles.origin, tiles.across, tiles.down].map(|it| Point::new(it, up));
        let corner = |[x, y]: [usize; 2]| {
            let tile = |half: i64| half as f64 / 2.0 - 0.25;
            origin + across * tile(left + x as i64) + down * tile(top + y as i64)
        };
        let mut shapes = Vec::new();
        for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
            let cost = costs[y][x];
            if cost == 0.0 {
                continue;
            }
            let right = x + costs[y][x..].iter().take_while(|other| **other == cost).count();
            let is_alike = |row: &&[f32; SIDE]| row[x..right].iter().all(|other| *other == cost);
            let bottom = y + costs[y..].iter().take_while(is_alike).count();
            costs[y..bottom].iter_mut().for_each(|row| row[x..right].fill(0.0));
            let corners = [[x, y], [right, y], [right, bottom], [x, bottom]].map(corner);
            shapes.extend(Convex::new(corners).map(|outline| Self { outline, cost }));
        }
        shapes
    }
}

/// Zero if it cannot be walked on.
#[inline]
fn cost_of_half(tiles: &Tiles, x: i64, y: i64) -> f32 {
    let [left, right, above, below] = [x / 2, (x + 1) / 2, y / 2, (y + 1) / 2];
    let four = [[left, above], [right, above], [left, below], [right, below]];
    let costs = four.map(|[column, row]| tiles.cost(column, row));
    if costs.iter().all(|cost| *cost > 0.0) { costs.into_iter().fold(0.0, f32::max) } else { 0.0 }
}

pub(in crate::space) fn chunks_of_grid(tiles: &Tiles) -> impl Iterator<Item = Part> + use<> {
    let [across, down] = [tiles.columns, tiles.rows()].map(|count| 2 * i64::from(count) / CHUNK);
    (0..=down).flat_map(move |y| (0..=across).map(move |x| Part::Tiles([x, y])))
}

/// The chunks that hold a tile or the seams round it, some of them twice.
pub(in crate::space) fn chunks_of_tile(column: u32, row: u32) -> [Part; 4] {
    let chunk = |tile: u32, seam: i64| (2 * i64::from(tile) - seam) / CHUNK;
    [[0, 0], [0, 1], [1, 0], [1, 1]].map(|[x, y]| Part::Tiles([chunk(column, x), chunk(row, y)]))
}
