//! The outpost and the mystery, as they ship.

use std::collections::BTreeMap;

use super::*;

const OUTPOST: &str = include_str!("../../scenarios/outpost.conatus.toml");
const MYSTERY: &str = include_str!("../../scenarios/mystery.conatus.toml");

/// In one tick, which is much quicker than frame by frame.
fn pass(game: &mut Game, seconds: f64) {
    game.world.tick(seconds).unwrap();
    game.listen();
}

#[test]
fn the_guards_of_the_outpost_do_all_that_guards_do() {
    let mut game = Game::new(&[OUTPOST]);
    (0..2 * 96).for_each(|_| pass(&mut game, 90.0));
    let guards = ["Ansa", "Bram", "Cato", "Dara"].map(|name| game.agent(name));
    let does = |action| guards.iter().filter(|it| game.choices(**it).contains(&action)).count();
    assert_eq!([does("patrol"), does("eat")], [4, 4]);
    assert!(["look_into", "strike", "search"].iter().all(|it| does(it) >= 2));
    assert!(guards.iter().any(|it| game.times_done(*it, "strike") > 0));
    let goes_back = |it: &AgentHandle| {
        game.choices(*it)
            .windows(2)
            .any(|it| it[0] == "search" && ["patrol", "eat"].contains(&it[1]))
    };
    assert!(guards.iter().any(goes_back));
    assert_eq!(game.choices(game.agent("Dog")), ["heel"]);
}

#[test]
fn a_call_brings_a_guard_who_has_seen_nothing() {
    let mut game = Game::new(&[OUTPOST]);
    let [ansa, cato, thief] = ["Ansa", "Cato", "Thief"].map(|name| game.agent(name));
    game.world.set_paused(thief, true).unwrap();
    game.run(30.0);
    let ahead = game.location(ansa).position + game.world.agent(ansa).unwrap().facing * 3.0;
    game.world.set_location(thief, ahead.into()).unwrap();
    game.run_until(|game| awareness(game, ansa) == Awareness::Seeing);
    game.run(1.0);
    assert!(game.choices(cato).iter().any(|it| ["search", "strike"].contains(it)));
}

/// Asks everyone for the news, and the one whom most accuse where he was. Returns whom the questions
/// point to, and whether a witness puts him far from where he says that he was.
fn investigate(world: &World) -> Option<(AgentHandle, bool)> {
    let robbery = world.scenario().find::<FactId>("?who robbed ?what").unwrap();
    let answers =
        world.agents().flat_map(|it| world.ask(it, Question::About(Target::Nothing)).unwrap());
    let accounts =
        Vec::from_iter(answers.filter(|it| it.fact.is_some_and(|fact| fact.id == robbery)));
    let mut weights = BTreeMap::<AgentHandle, f32>::new();
    for account in &accounts {
        if let Target::Agent(accused) = account.target {
            *weights.entry(accused).or_default() += account.sure;
        }
    }
    let (&suspect, _) = weights.iter().max_by(|a, b| a.1.total_cmp(b.1))?;
    let sighting = accounts.iter().find(|it| it.target == suspect.into() && it.source.is_none())?;
    let alibi = world.ask(suspect, Question::Whereabouts(sighting.time?)).unwrap()[0];
    Some((suspect, alibi.place?.distance(sighting.place?) > 20.0))
}

#[test]
fn questions_alone_find_the_culprit_and_his_false_alibi_and_honest_answers_are_true() {
    let (mystery, mut solved) = (load(&[MYSTERY]), 0);
    for seed in 0..10 {
        let mut game =
            Game::with(&mystery, &options(|it| (it.seed, it.detail) = (seed, Detail::Far)));
        let mut trace = Vec::new();
        for _ in 0..56 {
            pass(&mut game, 90.0);
            trace.extend(game.world.agents().map(|it| {
                (it, game.world.time(), game.location(it), game.world.intent(it).unwrap())
            }));
        }
        let is_done =
            |it: &&Event| matches!(it.what, Happening::Ended { outcome: Outcome::Done, .. });
        let theft = *game
            .events
            .iter()
            .filter(is_done)
            .find(|it| it.action == Some(game.id("steal")))
            .unwrap();
        solved += u32::from(investigate(&game.world) == Some((theft.agent, true)));
        for (agent, time, place, intent) in trace.into_iter().filter(|it| it.0 != theft.agent) {
            let answer = game.world.ask(agent, Question::Whereabouts(time)).unwrap()[0];
            if answer.kind == AnswerKind::Whereabouts {
                assert!(answer.place.unwrap().distance(place) <= 10.0, "{answer:?} {place:?}");
                assert!(
                    answer.action.is_none() || answer.action == intent.map(|it| it.action),
                    "{answer:?} {intent:?}"
                );
            }
        }
        assert!(game.told(EventKinds::TOLD).count() >= 3, "nobody has gossiped");
        let news = game.world.agents().flat_map(|it| {
            game.world.ask(it, Question::About(game.object("poor_box").into())).unwrap()
        });
        for answer in news.filter(|it| it.fact.is_some() && it.source.is_none()) {
            assert!([theft.agent.into(), Target::Nothing].contains(&answer.target), "{answer:?}");
            assert!((0.0..15.0).contains(&(answer.time.unwrap() - theft.time)), "{answer:?}");
        }
    }
    assert!(solved >= 9, "{solved}");
}
