//! Polygons, tiles and walls, and questions about them.

use conatus::{Location, Polygon, Tiles, Wall};
use godot::prelude::*;

use crate::host::{ConatusWorld, act, ask};
use crate::session::Session;
use crate::values::CallResult;

#[godot_api(secondary)]
impl ConatusWorld {
    /// Gives an area polygons to walk on, each a [PackedVector2Array] or a [PackedVector3Array].
    /// [ConatusNavigation] calls it with those of a navigation mesh.
    ///
    /// They replace those of the same `piece`, and lie on top of lower pieces. `cost` is a factor of 1 or
    /// more on the length of a walk, or 0 for holes.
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

    /// Gives an area walls, in place of those of the same `piece`. Each is an array of the points along
    /// its foot. They block sight and walks. [ConatusWall] calls it.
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

    /// Gives an area a grid of tiles, or with no costs takes it away. `origin` is the centre of the first
    /// tile, `across` the step to the next in its row, and `down` the step to the next row. The costs go row by
    /// row: each is a factor of 1 or more on the length of a walk, 0 for blocked or -1 for a wall.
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

    /// Changes the cost of one tile, by its column and row from zero.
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

    /// The cost of one tile.
    #[func(gd_self)]
    fn get_tile(this: Gd<Self>, column: u32, row: u32, #[opt(default = "")] area: GString) -> f32 {
        ask(&this, |s| Ok(s.world.tile(s.area(&area)?, column, row)?))
    }

    /// The points of the best route between two vectors or nodes, its end last. Empty if there is none.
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

    /// The nearest point that can be walked on.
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

    /// Whether there is no wall between two vectors or nodes.
    #[func(gd_self)]
    fn is_in_view(
        this: Gd<Self>,
        from: Variant,
        to: Variant,
        #[opt(default = "")] area: GString,
    ) -> bool {
        ask(&this, |s| Ok(s.world.is_in_view(place(s, &from, &area)?, place(s, &to, &area)?)?))
    }

    /// Whether a vector or a node is in one of the scenario's zones.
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
