//! An area's ground, for the lab to draw.

use super::World;
use crate::geometry::Vec3;
use crate::ground::Wall;
use crate::ids::AreaId;

/// The corners and the cost of each convex part that can be walked on. None on open ground.
pub fn walkable(world: &World, area: AreaId) -> impl Iterator<Item = (Vec<Vec3>, f32)> {
    world.engine.state.map.cells(area)
}

/// Whether the area has tiles or polygons to walk on, and not endless ground.
pub fn has_floor(world: &World, area: AreaId) -> bool {
    world.engine.state.map.has_floor(area)
}

/// The walls that are not tiles.
pub fn walls(world: &World, area: AreaId) -> impl Iterator<Item = Wall> {
    let terrain = world.engine.state.map.terrain(area);
    terrain.into_iter().flat_map(|terrain| terrain.walls().values().flatten().copied())
}
