//! Ground: tile maps, navmeshes, walls and seats
//!
//! By default an area is open, and agents cross it in straight lines. Give it a grid of tiles, or
//! polygons such as those of your navigation mesh, and Conatus finds paths over them. Every array
//! that you pass is copied.
//!
//! ```c
//! const float costs[] = {1, CONATUS_TILE_WALL, 1,   // the first row
//!                        1, 1,                 1};  // the second row
//! conatus_vec3 origin = {0, 0, 0}, across = {1, 0, 0}, down = {0, 0, 1};
//! conatus_area_set_tiles(world, 0, origin, across, down, 3, costs, 6);
//! ```

use super::basics::*;
use super::boundary::*;
use crate::{Error, Polygon, Seat, Tiles, Vec3, Wall, limits};

/// The cost of a tile that cannot be walked on but can be seen over, such as water.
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
        return Err(
            Error::invalid("each wall needs two ends, but the number of points is odd").into()
        );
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
    /// Sets which axis points up. Conatus takes the axis that is nearest to `direction`.
    ///
    /// If you do not call this, the axis comes from the scenario or from the first ground, or is
    /// guessed from where things stand.
    #[c = "world_set_up_axis", input = 64]
    #[recorded_as = "set_up(direction: Vec3)"]
    fn set_up_axis(&mut World, direction: Vec3) = world.set_up(direction)?;

    /// Gets the direction of the axis that Conatus takes to point up.
    #[c = "world_get_up_axis"]
    fn up_axis(&World) -> up: Vec3 = world.up();

    /// Gives an area a grid of tiles, which replaces any grid that it had. An empty list of costs
    /// removes the grid.
    ///
    /// `origin` is the centre of the first tile, `across` is the step to the next tile in its row,
    /// and `down` is the step to the next row. `costs` goes row by row, with `columns` tiles in
    /// each. A cost is CONATUS_TILE_BLOCKED, CONATUS_TILE_WALL, or a multiplier of 1 or more on the
    /// length of a walk over the tile.
    #[c = "area_set_tiles", input = 65]
    #[recorded_as = "set_tiles(area: AreaId, tiles: Option<Tiles>)"]
    fn set_tiles(&mut World, area: AreaId, origin: Vec3, across: Vec3, down: Vec3, columns: u32, costs: &[f32])
        = world.set_tiles(area, read_tiles([origin, across, down], columns, costs)?)?;

    /// Sets the cost of one tile, as when the player builds a wall. Columns and rows count from
    /// zero.
    #[c = "area_set_tile", blueprint = "Map|SetTile", input = 66]
    fn set_tile(&mut World, area: AreaId, column: u32, row: u32, cost: f32);

    /// Lists the costs of all of an area's tiles, row by row. The list is empty if the area has no
    /// grid.
    #[c = "area_get_tiles"]
    fn tiles(&World, area: AreaId) -> costs: [f32] = world.tiles(area)?.into_iter().flat_map(|tiles| &tiles.costs).copied().collect::<Vec<_>>();

    /// Gets the cost of one tile. Columns and rows count from zero.
    #[c = "area_get_tile", blueprint = "Map|GetTile"]
    fn tile(&World, area: AreaId, column: u32, row: u32) -> cost: f32;

    /// Sets one piece of an area's walkable polygons, such as one tile of a navigation mesh. It
    /// replaces the piece that had that number, and an empty list removes the piece.
    ///
    /// `corners` holds the corners of all the polygons, one polygon after another, and `sizes` says
    /// how many each has. `cost` is a multiplier of 1 or more on the length of a walk, or 0 to cut
    /// holes. Number your pieces as you like. Where they overlap, the higher number lies on top.
    #[c = "area_set_polygons", input = 67]
    #[recorded_as = "set_polygons(area: AreaId, piece: u32, polygons: Vec<Polygon> as &)"]
    fn set_polygons(&mut World, area: AreaId, piece: u32, corners: &[Vec3], sizes: &[u32], cost: f32 = 1)
        = world.set_polygons(area, piece, &read_polygons(corners, sizes, cost)?)?;

    /// Sets one piece of an area's walls, such as those of one house. It replaces the piece that
    /// had that number. Each pair of points in `ends` is one wall, which blocks walks and line of
    /// sight.
    #[c = "area_set_walls", input = 68]
    #[recorded_as = "set_walls(area: AreaId, piece: u32, walls: Vec<Wall> as &)"]
    fn set_walls(&mut World, area: AreaId, piece: u32, ends: &[Vec3])
        = world.set_walls(area, piece, &read_walls(ends)?)?;

    /// Sets where agents sit or stand in one slot of one object. `offsets` are the positions of the
    /// slot's first seats, in the object's local space.
    ///
    /// `slot` is CONATUS_NO_ID if the kind's slots have no names. Pass either one facing for each
    /// offset, or none. An empty list of offsets restores the seats of the object's kind.
    #[c = "object_set_seats", input = 69]
    #[recorded_as = "set_seats(object: ObjectHandle, slot: Option<SlotId>, seats: Vec<Seat> as &)"]
    fn set_seats(&mut World, object: ObjectHandle, slot: Option<SlotId>, offsets: &[Vec3], facings: &[Vec3])
        = world.set_seats(object, slot, &read_seats(offsets, facings)?)?;

    /// Finds the best route between two locations, and lists its points. The route may use every
    /// enabled portal. The list is empty if there is no route.
    #[c = "world_find_route", blueprint = "Map|FindRoute"]
    fn find_route(&World, from: Location, to: Location) -> points: [Location]
        = world.find_route(from, to)?.map(|route| route.points).unwrap_or_default();

    /// Finds the walkable point that is nearest to a location.
    #[c = "world_find_nearest_ground", blueprint = "Map|FindNearestGround"]
    fn nearest_ground(&World, to: Location) -> ground: Location;

    /// Gets whether there is a line of sight between two locations: they are in the same area, with
    /// no wall between them.
    #[c = "world_is_in_view", blueprint = "Map|IsInView"]
    fn is_in_view(&World, from: Location, to: Location) -> in_view: bool;
}
