//! Polygons, tiles and walls, and questions about them.

use conatus::{Location, Polygon, Tiles, Wall};
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::session::Session;
use crate::values::CallResult;

#[godot_api(secondary)]
impl ConatusWorld {
    /// Gives an area polygons to walk on, each a [PackedVector2Array] or a [PackedVector3Array] of
    /// global points. [ConatusNavigation] calls this for you with a navmesh. An empty `area` means
    /// the scenario's first.
    ///
    /// `piece` is a number that you choose. The polygons replace those of the same piece, and lie
    /// on top of those of lower pieces. A `cost` of 1 or more multiplies the length of a walk over
    /// them, and 0 makes them holes.
    #[func(gd_self)]
    fn set_walkable(
        this: Gd<Self>,
        polygons: AnyArray,
        #[opt(default = "")] area: GString,
        #[opt(default = 0)] piece: u32,
        #[opt(default = 1.0)] cost: f32,
    ) -> bool {
        act(&this, |s| {
            let lines = read_lines(s, &polygons)?.into_iter().filter(|corners| !corners.is_empty());
            let polygons = Vec::from_iter(lines.map(|corners| Polygon::new(corners).costing(cost)));
            Ok(s.world.set_polygons(s.area(&area)?, piece, &polygons)?)
        })
    }

    /// Gives an area walls, which block walking and line of sight. Each of the `lines` is an array
    /// of global points along the foot of a wall. They replace the walls of the same `piece`, a
    /// number that you choose. [ConatusWall] calls this for you. An empty `area` means the
    /// scenario's first.
    #[func(gd_self)]
    fn set_walls(
        this: Gd<Self>,
        lines: AnyArray,
        #[opt(default = "")] area: GString,
        #[opt(default = 0)] piece: u32,
    ) -> bool {
        act(&this, |s| {
            let lines = read_lines(s, &lines)?;
            let ends =
                lines.iter().flat_map(|line| line.windows(2)).filter(|ends| ends[0] != ends[1]);
            let walls = Vec::from_iter(ends.map(|ends| Wall::new(ends[0], ends[1])));
            Ok(s.world.set_walls(s.area(&area)?, piece, &walls)?)
        })
    }

    /// Gives an area a grid of tiles to walk on, or with no `costs` takes the grid away.
    /// [ConatusNavigation] calls this for you with a tile map. An empty `area` means the scenario's
    /// first.
    ///
    /// `origin` is the global centre of the first tile, `across` the vector to the next tile in its
    /// row, and `down` the vector to the next row. The `costs` go row by row. A cost of 1 or more
    /// multiplies the length of a walk, 0 blocks walking, and -1 is a wall that blocks sight too.
    #[func(gd_self)]
    fn set_tiles(
        this: Gd<Self>,
        origin: Variant,
        across: Variant,
        down: Variant,
        columns: u32,
        costs: PackedFloat32Array,
        #[opt(default = "")] area: GString,
    ) -> bool {
        act(&this, |s| {
            let frame = s.space.read_all(&varray![&origin, &across, &down].to_variant())?;
            s.settle_up()?;
            let tiles = Tiles::new(frame[1], frame[2], columns, costs.to_vec()).at(frame[0]);
            Ok(s.world.set_tiles(s.area(&area)?, Some(tiles).filter(|_| !costs.is_empty()))?)
        })
    }

    /// Changes the cost of one tile of [method set_tiles]. Columns and rows count from zero.
    #[func(gd_self)]
    fn set_tile(
        this: Gd<Self>,
        column: u32,
        row: u32,
        cost: f32,
        #[opt(default = "")] area: GString,
    ) -> bool {
        act(&this, |s| Ok(s.world.set_tile(s.area(&area)?, column, row, cost)?))
    }

    /// Returns the cost of one tile of [method set_tiles]. Columns and rows count from zero.
    #[func(gd_self)]
    fn get_tile(this: Gd<Self>, column: u32, row: u32, #[opt(default = "")] area: GString) -> f32 {
        ask(&this, |s| Ok(s.world.tile(s.area(&area)?, column, row)?))
    }

    /// Finds the best path between two points or nodes, and returns its global points, ending with
    /// `to`. It is empty if there is no path. An empty `from_area` means the scenario's first, and
    /// an empty `to_area` means the same as `from_area`.
    #[func(gd_self)]
    fn find_route(
        this: Gd<Self>,
        from: Variant,
        to: Variant,
        #[opt(default = "")] from_area: GString,
        #[opt(default = "")] to_area: GString,
    ) -> VarArray {
        ask(&this, |s| {
            let to_area = if to_area.is_empty() { &from_area } else { &to_area };
            let route =
                s.world.find_route(place(s, &from, &from_area)?, place(s, &to, to_area)?)?;
            Ok(route
                .iter()
                .flat_map(|it| &it.points)
                .map(|it| s.space.point(it.position))
                .collect())
        })
    }

    /// Returns the point that can be walked on which is nearest to a point or a node. An empty
    /// `area` means the scenario's first.
    #[func(gd_self)]
    fn get_nearest_ground(
        this: Gd<Self>,
        position: Variant,
        #[opt(default = "")] area: GString,
    ) -> Variant {
        ask(&this, |s| {
            Ok(s.space.point(s.world.nearest_ground(place(s, &position, &area)?)?.position))
        })
    }

    /// Returns true if no wall blocks the line of sight between two points or nodes. It does not
    /// test colliders. An empty `area` means the scenario's first.
    #[func(gd_self)]
    fn is_in_view(
        this: Gd<Self>,
        from: Variant,
        to: Variant,
        #[opt(default = "")] area: GString,
    ) -> bool {
        ask(&this, |s| Ok(s.world.is_in_view(place(s, &from, &area)?, place(s, &to, &area)?)?))
    }

    /// Returns true if a point or a node is inside the scenario's zone of this name. An empty
    /// `area` means the scenario's first.
    #[func(gd_self)]
    fn is_in_zone(
        this: Gd<Self>,
        position: Variant,
        zone: GString,
        #[opt(default = "")] area: GString,
    ) -> bool {
        ask(&this, |s| Ok(s.world.is_in_zone(place(s, &position, &area)?, s.id(&zone)?)?))
    }
}

fn place(s: &Session, position: &Variant, area: &GString) -> CallResult<Location> {
    s.location(position, s.area(area)?)
}

fn read_lines(s: &mut Session, lines: &AnyArray) -> CallResult<Vec<Vec<conatus::Vec3>>> {
    let lines =
        lines.iter_shared().map(|line| s.space.read_all(&line)).collect::<CallResult<Vec<_>>>()?;
    if !lines.is_empty() {
        s.settle_up()?;
    }
    Ok(lines)
}
