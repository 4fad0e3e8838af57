//! The shapes that ground is made of: polygons, tiles and walls, and the seats of an object.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::geometry::Vec3;
use crate::limits;

/// A piece of floor, such as a room or one polygon of a navigation mesh.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Polygon {
    /// In order round it, either way. It need not be convex.
    pub corners: Vec<Vec3>,
    /// A factor of 1 or more on the length of a walk over it, or 0 for a hole in the ground below.
    pub cost: f32,
}

impl Polygon {
    /// A polygon that costs 1.
    pub fn new(corners: impl IntoIterator<Item = impl Into<Vec3>>) -> Self {
        Self { corners: corners.into_iter().map(Into::into).collect(), cost: 1.0 }
    }

    /// The same, with another cost.
    pub fn costing(self, cost: f32) -> Self {
        Self { cost, ..self }
    }

    /// At right angles to it, and twice as long as its area is large.
    pub(crate) fn normal(&self) -> Vec3 {
        let Some((&first, rest)) = self.corners.split_first() else { return Vec3::ZERO };
        rest.windows(2).fold(Vec3::ZERO, |sum, pair| sum + (pair[0] - first).cross(pair[1] - first))
    }

    /// What is wrong with it, if anything.
    pub(crate) fn flaw(&self) -> Option<String> {
        let count = self.corners.len();
        if !(3..=limits::CORNERS).contains(&count) {
            let most = limits::CORNERS;
            Some(format!("a polygon has from 3 to {most} corners, but this has {count}"))
        } else if self.cost != 0.0 && !COSTS.contains(&self.cost) {
            let (most, cost) = (COSTS.end(), self.cost);
            Some(format!("a polygon's cost must be 0, or from 1 to {most}, but is {cost}"))
        } else {
            self.corners.iter().find_map(|corner| corner.flaw("a corner"))
        }
    }
}

const COSTS: RangeInclusive<f32> = 1.0..=limits::COST;

/// A grid of tiles. It may be turned or skewed, as an isometric one is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tiles {
    /// The centre of the first tile.
    pub origin: Vec3,
    /// The step from a tile to the next in its row.
    pub across: Vec3,
    /// The step from a row to the next.
    pub down: Vec3,
    /// How many tiles a row has.
    pub columns: u32,
    /// Row by row: a factor of 1 or more on the length of a walk, or [`BLOCKED`](Self::BLOCKED), or
    /// [`WALL`](Self::WALL).
    pub costs: Vec<f32>,
}

impl Tiles {
    /// The cost of a tile that cannot be walked on, but can be seen over: water, or a table.
    pub const BLOCKED: f32 = 0.0;
    /// The cost of a tile that cannot be walked on, blocks sight and muffles sound.
    pub const WALL: f32 = -1.0;

    /// A grid whose first tile is centred on the origin.
    pub fn new(
        across: impl Into<Vec3>,
        down: impl Into<Vec3>,
        columns: u32,
        costs: Vec<f32>,
    ) -> Self {
        Self { origin: Vec3::ZERO, across: across.into(), down: down.into(), columns, costs }
    }

    /// The same, with its first tile centred elsewhere.
    pub fn at(self, origin: impl Into<Vec3>) -> Self {
        Self { origin: origin.into(), ..self }
    }

    /// How many rows it has.
    pub fn rows(&self) -> u32 {
        self.costs.len().checked_div(self.columns as usize).unwrap_or(0) as u32
    }

    /// The position that these coordinates stand for. Whole ones are the centres of tiles.
    pub fn position(&self, column: f32, row: f32) -> Vec3 {
        self.origin + self.across * column + self.down * row
    }

    /// What lies outside the grid is blocked.
    #[inline]
    pub(crate) fn cost(&self, column: i64, row: i64) -> f32 {
        self.index(column, row).map_or(Self::BLOCKED, |index| self.costs[index])
    }

    #[inline]
    pub(crate) fn index(&self, column: i64, row: i64) -> Option<usize> {
        let columns = i64::from(self.columns);
        let is_inside = (0..columns).contains(&column) && row >= 0;
        is_inside.then(|| (row * columns + column) as usize).filter(|at| *at < self.costs.len())
    }

    pub(crate) fn normal(&self) -> Vec3 {
        self.across.cross(self.down)
    }

    pub(crate) fn has_grid_of(&self, other: &Self) -> bool {
        let grid = |it: &Self| (it.origin, it.across, it.down, it.columns, it.costs.len());
        grid(self) == grid(other)
    }

    pub(crate) fn flaw_in_cost(cost: f32) -> Option<String> {
        let is_sound = [Self::BLOCKED, Self::WALL].contains(&cost) || COSTS.contains(&cost);
        (!is_sound).then(|| {
            let most = COSTS.end();
            format!("a tile's cost must be from 1 to {most}, 0 for blocked or -1 for a wall, but is {cost}")
        })
    }

    /// What is wrong with it, if anything.
    pub(crate) fn flaw(&self) -> Option<String> {
        let (count, columns) = (self.costs.len(), self.columns);
        let width = self.normal().length() / self.across.length().max(self.down.length());
        if !(1..=limits::TILES).contains(&count) {
            Some(format!("a grid has from 1 to {} tiles, but this has {count}", limits::TILES))
        } else if columns == 0 || !count.is_multiple_of(columns as usize) {
            Some(format!("{count} tiles do not make whole rows of {columns}"))
        } else if !(0.999 * limits::LEAST_TILE_METRES..).contains(&f64::from(width)) {
            // The width is worked out from the steps, so its last digits are only rounding.
            let (least, width) = (limits::LEAST_TILE_METRES, (width * 1e5).round() / 1e5);
            Some(format!("a tile must be at least {least} m wide each way, but is {width} m"))
        } else {
            let (columns, rows) = (columns as f32, self.rows() as f32);
            let corners = [[0.0, 0.0], [columns, 0.0], [0.0, rows], [columns, rows]];
            (corners.iter().find_map(|[x, y]| self.position(*x, *y).flaw("a tile")))
                .or_else(|| self.costs.iter().find_map(|cost| Self::flaw_in_cost(*cost)))
        }
    }
}

/// A straight wall, one storey high. It blocks sight and walks, and muffles sound.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wall {
    /// The foot of one end.
    pub from: Vec3,
    /// The foot of the other end.
    pub to: Vec3,
}

impl Wall {
    /// The wall between two points of the floor.
    pub fn new(from: impl Into<Vec3>, to: impl Into<Vec3>) -> Self {
        Self { from: from.into(), to: to.into() }
    }

    pub(crate) fn flaw(&self) -> Option<String> {
        [self.from, self.to].iter().find_map(|end| end.flaw("the end of a wall"))
    }
}

/// Where one user of an object sits or stands, in the object's own frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// From the object's origin.
    pub offset: Vec3,
    /// Which way its user faces; zero for the way that the slot says.
    pub facing: Vec3,
}

impl Seat {
    /// A seat whose user faces the way that the slot says.
    pub fn new(offset: impl Into<Vec3>) -> Self {
        Self { offset: offset.into(), facing: Vec3::ZERO }
    }

    /// The same, facing this way.
    pub fn facing(self, facing: impl Into<Vec3>) -> Self {
        Self { facing: facing.into(), ..self }
    }

    pub(crate) fn flaw(&self) -> Option<String> {
        self.offset.flaw("a seat").or_else(|| self.facing.flaw("a seat's facing"))
    }
}

/// The axis that points up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Up {
    X,
    Y,
    Z,
}

impl Up {
    /// The axis that is nearest to a direction. None for no direction.
    pub fn along(direction: Vec3) -> Option<Self> {
        let [x, y, z] = <[f32; 3]>::from(direction).map(f32::abs);
        let axis = if y >= x.max(z) {
            Self::Y
        } else if z >= x {
            Self::Z
        } else {
            Self::X
        };
        (x + y + z > 0.0).then_some(axis)
    }

    /// The axis that ground with these normals mostly faces, whichever way round each is.
    pub fn facing(normals: impl Iterator<Item = Vec3>) -> Option<Self> {
        let unsigned = |normal: Vec3| Vec3::from(<[f32; 3]>::from(normal).map(f32::abs));
        Self::along(normals.fold(Vec3::ZERO, |sum, normal| sum + unsigned(normal)))
    }

    /// The two coordinates on the ground, and then the height.
    #[inline]
    pub fn split(self, Vec3 { x, y, z }: Vec3) -> [f32; 3] {
        match self {
            Self::X => [y, z, x],
            Self::Y => [x, z, y],
            Self::Z => [x, y, z],
        }
    }

    /// The reverse of [`split`](Self::split).
    #[inline]
    pub fn join(self, [across, along, height]: [f32; 3]) -> Vec3 {
        match self {
            Self::X => Vec3::new(height, across, along),
            Self::Y => Vec3::new(across, height, along),
            Self::Z => Vec3::new(across, along, height),
        }
    }

    pub fn name(self) -> &'static str {
        ["x", "y", "z"][self as usize]
    }
}
