//! What tests of cost need: a count of work that is the same on every machine, and a reference.

use super::World;

/// Has near agents weigh every bid at every turn, with no pruning, for tests to compare with.
pub fn make_reference(world: &mut World) {
    world.engine.prunes = false;
}

/// Starts, or starts again, counting what [`work`] returns. It changes no result.
pub fn count_work(world: &mut World) {
    world.engine.state.work.start();
}

/// How many agents, objects, dangers, jobs and facts the indexes have offered to be looked at since
/// [`count_work`] was called.
pub fn work(world: &World) -> usize {
    world.engine.state.work.count()
}

/// How many nodes the searches for routes have looked at since the world was made.
pub fn nodes_searched(world: &World) -> u64 {
    world.engine.state.map.nodes_searched()
}
