//! Senses, roaming and memories under a meddling host, skips, saves and patches.

use super::*;

#[test]
fn no_host_can_break_a_watch() {
    let watch = load(&[WATCH]);
    for_many_seeds(12, |seed| {
        let (mut game, mut meddler) =
            (Game::with(&watch, &Options::seeded(seed)), Meddler::new(seed));
        for step in 0..600 {
            meddler.meddle(&mut game.world);
            game.listen();
            if step % 97 == 0 {
                game.skip(20.0);
                for agent in game.world.agents() {
                    game.world.explain(agent).unwrap();
                    let questions = [
                        Question::Doing,
                        Question::About(Target::Nothing),
                        Question::Whereabouts(9.0),
                    ];
                    let answers =
                        questions.into_iter().flat_map(|it| game.world.ask(agent, it).unwrap());
                    answers
                        .for_each(|it| assert!(!game.world.put_in_words(&it).unwrap().is_empty()));
                }
            }
        }
        assert_nothing_stays_claimed(&mut game.world);
    });
}

#[test]
fn a_save_at_any_moment_goes_on_as_the_world_does() {
    let situations = |world: &World, agent| {
        let contacts = world.contacts(agent).unwrap().map(|it| it.awareness.to_string());
        let memories =
            world.memories(agent).unwrap().map(|it| format!("told: {}", it.source.is_some()));
        Vec::from_iter(contacts.chain(memories))
    };
    let seen = save_at_any_moment(&load(&[WATCH]), situations);
    let wanted = ["suspicious", "searching", "seeing", "told: true", "told: false"];
    assert!(wanted.iter().all(|it| seen.contains(&it.to_string())), "{seen:?}");
}

#[test]
fn a_patch_at_any_moment_can_take_senses_away_and_bring_them_back() {
    let bare = "objects = { beat = {}, till = {}, den = {} }
        needs = { greed = {}, company = {} }
        actions = { patrol = {}, steal = {}, hide = {} }
        characters = { guard = {}, thief = {}, gossip = {}, dog = {}, player.mindless = true }";
    let first =
        "actions.nod = {}\nfacts.'?who nodded'.matters = 1\nlines.hm = { on = 'hm', says = 'Hm.' }";
    patch_at_any_moment(&load(&[WATCH]), &load(&[bare]), &load(&[first, WATCH]));
}
