//! Questions, answers and barks.

use super::memories::*;
use super::*;

fn asked(game: &Game, who: &str, question: Question<'_>) -> String {
    game.world.put_in_words(&game.world.ask(game.agent(who), question).unwrap()[0]).unwrap()
}

#[test]
fn people_say_what_they_know_and_from_whom() {
    let mut game = robbed(Game::new(&[THEFT]));
    talk(&mut game, "Witness", "Stranger");
    let (about, fact) = (
        Question::About(game.agent("Thief").into()),
        game.world.read_fact("Thief robbed till").unwrap(),
    );
    assert_eq!(
        asked(&game, "Stranger", about),
        "Witness says that Thief robbed till, at 08:00, by the till."
    );
    assert_eq!(asked(&game, "Witness", Question::WhoTold(fact)), "Nobody told me. I was there.");
    assert_eq!(game.world.ask(game.agent("Thief"), about).unwrap()[0].kind, AnswerKind::Unknown);
    assert_eq!(asked(&game, "Neighbour", Question::WhereIs("inn")), "Try the inn.");
    let error = game.world.ask(game.agent("Thief"), Question::WhereIs("inm")).unwrap_err();
    assert!(error.to_string().contains("inn"), "{error}");
}

#[test]
fn an_answer_gives_the_real_motive_in_the_words_of_the_designer_and_names_stay_text() {
    let mut game = Game::new(&["
        needs.hunger.start = 0.9
        actions.eat = { satisfies.hunger = 0.5, lasts = 60, anywhere = true }
        wording = { eat = 'essen', hunger = 'Hunger' }
        lines.doing = { on = 'doing', says = '{self} will {action}: {need}' }
        characters.man = {}
        spawn = [{ character = 'man', name = '{need}' }]"]);
    game.run(2.0);
    assert_eq!(asked(&game, "{need}", Question::Doing), "{need} will essen: Hunger");
}

#[test]
fn barks_take_the_best_match_and_do_not_repeat() {
    let mut game = Game::new(&["
        numbers.cold.start = 1
        lines.plain = { on = 'greet', says = ['Hello.', 'Good day.'] }
        lines.cold = { on = 'greet', when = 'cold > 0', says = 'Brr.' }
        characters.man = {}
        spawn = [{ character = 'man' }]"]);
    let (man, greet) = (game.agent("man"), game.id("greet"));
    let said =
        [(); 4].map(|()| game.world.say(man, greet, Target::Nothing).unwrap().unwrap_or_default());
    assert_eq!(said, ["Brr.", "Hello.", "Good day.", ""]);
    game.run(61.0);
    assert_eq!(game.world.say(man, greet, Target::Nothing).unwrap().as_deref(), Some("Brr."));
}

#[test]
fn a_wrong_blank_is_named() {
    let error = Scenario::from_text("lines.a = { on = 'doing', says = 'I {acton}' }").unwrap_err();
    assert!(error.to_string().contains("`{acton}`"), "{error}");
}
