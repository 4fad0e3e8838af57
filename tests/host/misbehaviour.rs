//! A host that does anything at any moment.

use conatus::{AgentHandle, Detail, Options, Phase, Rank, World};
use support::*;

#[test]
fn no_host_can_break_the_lifecycle_or_leak_a_claim() {
    let town = load(&[TOWN]);
    for_many_seeds(24, |seed| {
        let (mut game, mut meddler) =
            (Game::with(&town, &Options::seeded(seed)), Meddler::new(seed));
        for _ in 0..1000 {
            meddler.meddle(&mut game.world);
            game.listen();
        }
        assert_nothing_stays_claimed(&mut game.world);
        game.listen();
    });
}

#[test]
fn whatever_the_host_has_done_an_agent_left_alone_does_not_thrash() {
    let town = load(&[TOWN]);
    for_many_seeds(12, |seed| {
        let (mut game, mut meddler) =
            (Game::with(&town, &Options::seeded(seed)), Meddler::new(seed));
        (0..500).for_each(|_| meddler.meddle(&mut game.world));
        game.listen();
        game.events.clear();
        game.drives_bodies = true;
        game.run(20.0);
        for agent in game.world.agents() {
            let choices = game.choices(agent);
            assert!(
                choices.len() < 60,
                "{:?}\n{}",
                &choices[50..60],
                game.world.explain(agent).unwrap()
            );
        }
    });
}

#[test]
fn whatever_the_host_has_done_no_agent_near_or_far_stays_idle_with_something_to_do() {
    let town = load(&[TOWN]);
    for_many_seeds(8, |seed| {
        let options = options(|it| (it.seed, it.detail) = (seed, Detail::Far));
        let (mut game, mut meddler) = (Game::with(&town, &options), Meddler::new(seed));
        game.drives_bodies = true;
        for _ in 0..4 {
            (0..60).for_each(|_| meddler.meddle(&mut game.world));
            let mut stalled: Vec<_> = game.world.agents().collect();
            for _ in 0..12 {
                game.run(1.0);
                stalled.retain(|agent| dawdles(&game.world, *agent));
            }
            assert!(stalled.is_empty(), "{}", game.world.explain(stalled[0]).unwrap());
        }
    });
}

fn dawdles(world: &World, agent: AgentHandle) -> bool {
    let (Ok(info), Ok(intent)) = (world.agent(agent), world.intent(agent)) else { return false };
    let best = world.explain(agent).unwrap().bids.first().map(|it| it.rank);
    let is_idle = intent.is_none_or(|it| it.rank == Rank::Idle && it.phase == Phase::Perform);
    !info.paused && !info.taken && is_idle && best > intent.map(|it| it.rank)
}

#[test]
fn neither_vectors_nor_reading_nor_a_tally_change_what_a_meddled_world_does() {
    let town = load(&[TOWN]);
    for_many_seeds(6, |seed| {
        let detail = if seed % 2 == 0 { Detail::Near } else { Detail::Far };
        let [mut plain, mut watched] = [false, true].map(|vectors| {
            let options = options(|it| (it.seed, it.detail, it.vectors) = (seed, detail, vectors));
            (World::new(&town, &options).unwrap(), Meddler::new(seed))
        });
        watched.0.start_tally();
        for _ in 0..400 {
            plain.1.meddle(&mut plain.0);
            watched.1.meddle(&mut watched.0);
            read_everything(&watched.0);
            assert_eq!(plain.0.state_hash(), watched.0.state_hash());
        }
    });
}

fn read_everything(world: &World) {
    world.tally().unwrap();
    for (agent, object) in world.agents().zip(world.objects()) {
        world.explain(agent).unwrap();
        world.route(agent).unwrap();
        world.menu(agent, object).unwrap();
    }
}
