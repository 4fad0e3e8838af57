//! A measure of cost that is the same on every machine.

use super::World;

/// Starts, or starts again, counting what [`work`] returns. It changes no result.
pub fn count_work(world: &mut World) {
    world.engine.state.work.start();
}

/// How many agents, objects, dangers, jobs and facts the indexes have offered to be looked at since
/// [`count_work`] was called.
pub fn work(world: &World) -> usize {
    world.engine.state.work.count()
}
