//! People who notice, move about, remember and tell.

mod examples;
mod memories;
mod moving;
mod noticing;
mod ordeals;
mod speech;

use conatus::*;
use support::*;

fn awareness(game: &Game, agent: AgentHandle) -> Awareness {
    game.world.contacts(agent).unwrap().next().map_or(Awareness::Unaware, |it| it.awareness)
}

fn remembered(game: &Game, agent: AgentHandle) -> Vec<String> {
    let believed = game.world.memories(agent).unwrap().filter(|it| !it.is_doubted);
    believed.map(|it| game.world.describe_fact(it.fact).unwrap()).collect()
}

fn put(game: &mut Game, agent: AgentHandle, [x, y]: [f32; 2]) {
    game.world.set_location(agent, Vec3::new(x, y, 0.0).into()).unwrap();
}

/// Moves a body along x as a game would, and calls `look` after each tenth of a second.
fn walk(
    game: &mut Game,
    agent: AgentHandle,
    speed: f32,
    seconds: u32,
    mut look: impl FnMut(&Game),
) {
    for _ in 0..10 * seconds {
        let here = game.location(agent).position;
        put(game, agent, [here.x + speed / 10.0, here.y]);
        game.run(0.1);
        look(game);
    }
}
