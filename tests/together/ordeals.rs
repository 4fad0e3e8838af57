//! Services and gatherings under a meddling host, skips, saves and patches. The audit of each game
//! sees to it that a gathering has exactly one end, and that nobody is left in one.

use super::*;

#[test]
fn left_alone_the_fair_holds_every_gathering() {
    let mut game = Game::new(&[FAIR]);
    game.run(600.0);
    for kind in ["lunch", "show", "reel", "group_chat"] {
        assert!(ends(&game, kind).contains(&DONE), "{kind}: {:?}", ends(&game, kind));
    }
    assert_eq!(ends(&game, "welcome"), [failed(Reason::TimedOut)]);
}

/// Whatever is under way comes to its end, even with members paused or taken.
fn assert_all_end(game: &mut Game) {
    let under_way = Vec::from_iter(game.world.gatherings());
    game.skip(3.0 * 3600.0);
    for gathering in under_way {
        assert!(
            game.world.gathering(gathering).is_err(),
            "{:?}",
            game.world.explain_gathering(gathering)
        );
    }
}

#[test]
fn no_host_can_cause_a_deadlock_a_second_end_or_a_leaked_claim() {
    let fair = load(&[FAIR]);
    for_many_seeds(16, |seed| {
        let (mut game, mut meddler) =
            (Game::with(&fair, &Options::seeded(seed)), Meddler::new(seed));
        for step in 0..800 {
            meddler.meddle(&mut game.world);
            game.listen();
            match (seed.wrapping_add(step)) % 97 {
                0 => game.skip(20.0),
                50 => reload_from_a_save(&mut game),
                _ => {}
            }
            game.world.gatherings().for_each(|it| drop(game.world.explain_gathering(it).unwrap()));
        }
        game.world.agents().for_each(|agent| drop(game.world.explain(agent).unwrap()));
        assert_all_end(&mut game);
        let count = |kind| game.told(kind).count();
        let (started, ended) =
            (count(EventKinds::GATHERING_STARTED), count(EventKinds::GATHERING_ENDED));
        assert_eq!(started, ended + game.world.gatherings().count());
        assert_nothing_stays_claimed(&mut game.world);
    });
}

#[test]
fn a_save_at_any_moment_goes_on_as_the_world_does() {
    let stage = |world: &World, agent| {
        let gathering = world.gathering(world.gathering_of(agent).unwrap()?).unwrap();
        Some(world.scenario().name_of(gathering.stage).unwrap().to_owned())
    };
    let seen = save_at_any_moment(&load(&[FAIR]), stage);
    assert!(
        ["order", "song", "talk", "dance"].iter().all(|it| seen.contains(&it.to_string())),
        "{seen:?}"
    );
}

#[test]
fn a_patch_at_any_moment_can_take_gatherings_away_and_bring_them_back() {
    let bare = &FAIR[..FAIR.find("[schedules.dancer]").unwrap()];
    let first = "actions.nod = {}
        gatherings.parade = { parts.marcher = {}, stages.thanks = {} }";
    let bare = load(&[bare, "schedules.dancer = {}"]);
    patch_at_any_moment(&load(&[FAIR]), &bare, &load(&[first, FAIR]));
}
