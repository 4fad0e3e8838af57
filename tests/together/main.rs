//! Whatever takes two or more: services, gatherings, and what groups think.

mod examples;
mod gatherings;
mod ordeals;
mod services;
mod standing;

use conatus::*;
use support::*;

/// How each gathering of a kind has ended.
fn ends(game: &Game, kind: &str) -> Vec<(Outcome, Option<Reason>)> {
    let end = |event: &Event| match event.what {
        Happening::GatheringEnded { kind: own, outcome, reason, .. } if own == game.id(kind) => {
            Some((outcome, reason))
        }
        _ => None,
    };
    game.events.iter().filter_map(end).collect()
}

/// The stages that have begun, in order.
fn stages(game: &Game) -> Vec<&str> {
    let name = |event: &Event| match event.what {
        Happening::Stage { stage, .. } => game.world.scenario().name_of(stage).ok(),
        _ => None,
    };
    game.events.iter().filter_map(name).collect()
}

fn start(game: &mut Game, kind: &str) -> GatheringHandle {
    game.world.start_gathering(game.id(kind), Target::Nothing, 0.0).unwrap()
}

fn in_part(game: &Game, gathering: GatheringHandle, part: &str) -> Vec<AgentHandle> {
    let members = game.world.members(gathering).unwrap();
    members.filter(|it| it.part == game.id(part)).map(|it| it.agent).collect()
}

fn run_to_stage(game: &mut Game, stage: &str) {
    game.run_until(|game| stages(game).contains(&stage));
}

fn run_to_end(game: &mut Game, gathering: GatheringHandle) {
    game.run_until(|game| game.world.gathering(gathering).is_err());
}

fn reload_from_a_save(game: &mut Game) {
    let (save, hash) = (game.world.save().unwrap(), game.world.state_hash());
    let (world, _) = World::load(game.world.scenario(), &save, &Options::default()).unwrap();
    assert_eq!(world.state_hash(), hash);
    game.go_on_with(world);
}
