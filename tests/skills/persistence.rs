//! Tasks under a meddling host, and through saves, patches and recordings.

use std::cell::RefCell;
use std::collections::BTreeSet;

use conatus::*;

use crate::support::*;

const CRAFTS: &str = include_str!("crafts.conatus.toml");

#[test]
fn no_host_can_break_the_lifecycle_of_a_task() {
    let town = load(&[TOWN, CRAFTS]);
    for_many_seeds(24, |seed| {
        let mut game = Game::with(&town, &Options::seeded(seed));
        let mut meddler = Meddler::new(seed);
        for _ in 0..800 {
            meddler.meddle(&mut game.world);
            game.listen();
        }
        game.world.agents().for_each(|agent| drop(game.world.explain(agent).unwrap()));
        assert_nothing_stays_claimed(&mut game.world);
    });
}

#[test]
fn a_world_saved_in_the_middle_of_any_method_runs_on_as_if_unbroken() {
    let (town, seen) = (load(&[TOWN, CRAFTS]), RefCell::new(BTreeSet::new()));
    for_many_seeds(16, |seed| {
        let mut worlds = [(); 2]
            .map(|()| (World::new(&town, &Options::seeded(seed)).unwrap(), Meddler::new(seed)));
        for _ in 0..60 {
            worlds
                .iter_mut()
                .for_each(|(world, meddler)| (0..8).for_each(|_| meddler.meddle(world)));
            let [(unbroken, _), (broken, _)] = &mut worlds;
            let open = broken.agents().flat_map(|it| broken.tasks(it).unwrap());
            seen.borrow_mut().extend(open.map(|it| town.name_of(it.method.unwrap()).unwrap()));
            *broken = World::load(&town, &broken.save().unwrap(), &Options::default()).unwrap().0;
            assert_eq!(broken.state_hash(), unbroken.state_hash());
        }
    });
    assert_eq!(seen.into_inner().len(), town.names(Category::Method).len());
}

#[test]
fn tasks_can_be_patched_in_and_out_at_any_moment_and_all_of_it_replays() {
    let shifted = "tasks.new = {}\nmethods.new = { task = 'new', step = 'new' }";
    let versions = [load(&[TOWN, CRAFTS]), load(&[TOWN]), load(&[shifted, TOWN, CRAFTS])];
    for_many_seeds(8, |seed| {
        let mut world = World::new(&versions[0], &Options::seeded(seed)).unwrap();
        let mut meddler = Meddler::new(seed);
        world.start_recording(20).unwrap();
        for version in [2, 0, 2, 1, 0, 2] {
            (0..80).for_each(|_| meddler.meddle(&mut world));
            world.reload(&versions[version]).unwrap();
        }
        let mut replay = Replay::open(&world.recording().unwrap()).unwrap();
        assert_eq!(replay.advance(u64::MAX), Ok(ReplayStatus::Finished));
        assert_nothing_stays_claimed(&mut world);
    });
}
