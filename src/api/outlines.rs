//! An area's ground, for the lab to draw.

use super::World;
use crate::geometry::Vec3;
use crate::ground::{Seat, Up, Wall};
use crate::handle::ObjectHandle;
use crate::ids::{AreaId, SlotId};
use crate::scenario::Scenario;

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

/// Whether tiles, polygons or waypoints say where one can walk. Walls only say where one cannot.
pub fn has_ground(world: &World, area: AreaId) -> bool {
    let map = &world.engine.state.map;
    map.has_floor(area) || map.has_waypoints(area)
}

/// The seats that the game or the layout has given one of an object's slots.
pub fn own_seats(world: &World, object: ObjectHandle, slot: Option<SlotId>) -> &[Seat] {
    let own = || {
        let object = world.engine.state.objects.get(object)?;
        let slots = &world.scenario().tables().objects[object.kind].slots;
        object.own_seats.iter().find(|own| slots[usize::from(own.slot)].name == slot)
    };
    own().map_or(&[], |own| &own.seats)
}

/// Whether the scenario lies in the x-y plane, as it does if its points have two numbers.
pub fn is_flat(scenario: &Scenario) -> bool {
    scenario.tables().layout.up == Some(Up::Z)
}
