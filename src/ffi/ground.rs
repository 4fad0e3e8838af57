//! Ground, walls and seats
//!
//! An area with no ground of its own is open, and is crossed in straight lines. Give it tiles or
//! polygons, such as those of a navigation mesh, and walks keep to them. All arrays are copied.

use super::basics::*;
use super::boundary::*;
use crate::{Error, Polygon, Seat, Tiles, Vec3, Wall, limits};

/// The cost of a tile that cannot be walked on, but can be seen over.
pub const CONATUS_TILE_BLOCKED: f32 = 0.0;
/// The cost of a tile that cannot be walked on, blocks sight and muffles sound.
pub const CONATUS_TILE_WALL: f32 = -1.0;

const _: () = assert!(CONATUS_TILE_BLOCKED == Tiles::BLOCKED && CONATUS_TILE_WALL == Tiles::WALL);

/// One item more than the limit is enough to have the call refused.
fn read<C: Copy, T: From<C>>(array: Array<C>, what: &str, limit: usize) -> Result<Vec<T>> {
    Ok(array.items(what)?.take(limit + 1).map(T::from).collect())
}

pub fn read_tiles(frame: [Vec3; 3], columns: u32, costs: Array<f32>) -> Result<Option<Tiles>> {
    let ([origin, across, down], costs) = (frame, read(costs, "the costs", limits::TILES)?);
    Ok((!costs.is_empty()).then(|| Tiles::new(across, down, columns, costs).at(origin)))
}

pub fn read_polygons(
    corners: Array<conatus_vec3>,
    counts: Array<u32>,
    cost: f32,
) -> Result<Vec<Polygon>> {
    let (mut corners, counts) =
        (corners.items("the corners")?, read::<_, u32>(counts, "the sizes", limits::POLYGONS)?);
    let wanted: u64 = counts.iter().copied().map(u64::from).sum();
    if counts.len() <= limits::POLYGONS && wanted != corners.len() as u64 {
        let message =
            format!("the sizes add up to {wanted} corners, but there are {}", corners.len());
        return Err(Error::invalid(message).into());
    }
    let polygon = |count: u32| {
        let taken = corners.by_ref().take((count as usize).min(limits::CORNERS + 1));
        Polygon::new(taken).costing(cost)
    };
    Ok(counts.into_iter().map(polygon).collect())
}

pub fn read_walls(ends: Array<conatus_vec3>) -> Result<Vec<Wall>> {
    let ends: Vec<Vec3> = read(ends, "the ends", 2 * limits::WALLS + 1)?;
    let (pairs, []) = ends.as_chunks() else {
        return Err(Error::invalid("each wall needs two ends, but their number is odd").into());
    };
    Ok(pairs.iter().map(|&[from, to]| Wall::new(from, to)).collect())
}

pub fn read_path(points: Array<conatus_vec3>) -> Result<Vec<Vec3>> {
    read(points, "the points", limits::SEATS)
}

pub fn read_seats(offsets: Array<conatus_vec3>, facings: Array<conatus_vec3>) -> Result<Vec<Seat>> {
    let offsets: Vec<Vec3> = read(offsets, "the offsets", limits::SEATS)?;
    let facings: Vec<Vec3> = read(facings, "the facings", limits::SEATS)?;
    if ![0, offsets.len()].contains(&facings.len()) {
        return Err(Error::invalid("give a facing for every seat, or for none").into());
    }
    let facings = facings.into_iter().chain(std::iter::repeat(Vec3::ZERO));
    Ok(offsets
        .into_iter()
        .zip(facings)
        .map(|(offset, facing)| Seat::new(offset).facing(facing))
        .collect())
}

calls! {
    /// Says which axis points up: the one that is nearest to this direction.
    ///
    /// Without it, that is taken from the scenario or the first ground, or guessed from where things stand.
    #[c = "world_set_up", input = 64]
    fn set_up(&mut World, direction: Vec3);

    /// The axis that is taken to point up.
    #[c = "world_get_up"]
    fn up(&World) -> up: Vec3 = world.up();

    /// Gives an area a grid of tiles, in place of any that it had. No costs take its grid away.
    ///
    /// `origin` is the centre of the first tile, `across` the step to the next in its row, and `down`
    /// the step to the next row. The costs go row by row. Each is a factor of 1 or more on the length
    /// of a walk, or CONATUS_TILE_BLOCKED, or CONATUS_TILE_WALL.
    #[c = "area_set_tiles", input = 65]
    #[recorded_as = "set_tiles(area: AreaId, tiles: Option<Tiles>)"]
    fn set_tiles(&mut World, area: AreaId, origin: Vec3, across: Vec3, down: Vec3, columns: u32, costs: &[f32])
        = world.set_tiles(area, read_tiles([origin, across, down], columns, costs)?)?;

    /// Changes the cost of one tile.
    #[c = "area_set_tile", blueprint = "Map|SetTile", input = 66]
    fn set_tile(&mut World, area: AreaId, column: u32, row: u32, cost: f32);

    /// The costs of all an area's tiles, row by row. None if it has no grid.
    #[c = "area_get_tiles"]
    fn tiles(&World, area: AreaId) -> costs: [f32] = world.tiles(area)?.into_iter().flat_map(|tiles| &tiles.costs).copied().collect::<Vec<_>>();

    /// The cost of one tile.
    #[c = "area_get_tile", blueprint = "Map|GetTile"]
    fn tile(&World, area: AreaId, column: u32, row: u32) -> cost: f32;

    /// Replaces one piece of an area's polygons, such as one tile of a navigation mesh. No polygons
    /// remove the piece.
    ///
    /// `sizes` says how many of the corners each polygon has. The cost is a factor of 1 or more on
    /// the length of a walk, or 0 for holes. Number your pieces as you like: where they overlap, the
    /// higher number lies on top.
    #[c = "area_set_polygons", input = 67]
    #[recorded_as = "set_polygons(area: AreaId, piece: u32, polygons: Vec<Polygon> as &)"]
    fn set_polygons(&mut World, area: AreaId, piece: u32, corners: &[Vec3], sizes: &[u32], cost: f32 = 1)
        = world.set_polygons(area, piece, &read_polygons(corners, sizes, cost)?)?;

    /// Replaces one piece of an area's walls, such as those of one house. Each two ends make a wall.
    #[c = "area_set_walls", input = 68]
    #[recorded_as = "set_walls(area: AreaId, piece: u32, walls: Vec<Wall> as &)"]
    fn set_walls(&mut World, area: AreaId, piece: u32, ends: &[Vec3])
        = world.set_walls(area, piece, &read_walls(ends)?)?;

    /// Gives the first seats of one of an object's slots places of their own, in the object's frame.
    ///
    /// `slot` is CONATUS_NO_ID for a kind whose slots have no names. There may be no facings. No offsets
    /// give the slot its kind's seats again.
    #[c = "object_set_seats", input = 69]
    #[recorded_as = "set_seats(object: ObjectHandle, slot: Option<SlotId>, seats: Vec<Seat> as &)"]
    fn set_seats(&mut World, object: ObjectHandle, slot: Option<SlotId>, offsets: &[Vec3], facings: &[Vec3])
        = world.set_seats(object, slot, &read_seats(offsets, facings)?)?;

    /// The points of the best route, for one who may pass every enabled portal. None if there is no route.
    #[c = "world_find_route", blueprint = "Map|FindRoute"]
    fn find_route(&World, from: Location, to: Location) -> points: [Location]
        = world.find_route(from, to)?.map(|route| route.points).unwrap_or_default();

    /// The nearest point that can be walked on.
    #[c = "world_find_nearest_ground", blueprint = "Map|FindNearestGround"]
    fn nearest_ground(&World, to: Location) -> ground: Location;

    /// Whether two places are in one area, with no wall between them.
    #[c = "world_is_in_view", blueprint = "Map|IsInView"]
    fn is_in_view(&World, from: Location, to: Location) -> in_view: bool;
}
