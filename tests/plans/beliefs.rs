//! What is believed, what is common knowledge, and how sight corrects belief.

use conatus::*;

use crate::play;
use support::*;

#[test]
fn a_belief_is_forgotten_on_time_and_one_it_began_with_is_not() {
    let (mut game, ada, _) = play(
        r#"facts = { "it is raining".lasts = "30s", "I am brave".lasts = "30s" }
           characters.person = { overrides = true, believes = "I am brave" }"#,
    );
    game.believe(ada, "it is raining");
    game.world.run_beats(30 * 60 - 1).unwrap();
    assert!(game.knows(ada, "it is raining"));
    game.world.run_beats(1).unwrap();
    assert!(!game.knows(ada, "it is raining") && game.knows(ada, "I am brave"));
}

#[test]
fn a_far_agent_sleeps_until_a_belief_is_forgotten_or_a_fact_changes() {
    let text = r#"
        facts = { "I have just rung".lasts = "5m", "the door is open" = {}, "it is late" = {} }
        actions.ring = { lasts = "1s" }
        plans.ring = { when = "the door is open and not I have just rung", do = "ring", then = "believe I have just rung" }
    "#;
    let mut game = Game::far(&[crate::CAST, text]);
    let ada = game.agent("Ada");
    game.run(1.0);
    let decisions = game.world.counters().decisions;
    game.set_fact("it is late", true);
    game.run(100.0);
    assert_eq!(game.world.counters().decisions, decisions, "no plan speaks of that");

    game.set_fact("the door is open", true);
    assert!(game.wait_until_done(ada, "ring") < 1.35, "a turn, the ring and a frame");
    assert!((game.wait_until_done(ada, "ring") - 301.0).abs() < 0.3);
    assert!(game.world.counters().decisions - decisions < 20);
}

#[test]
fn what_nobody_knows_is_false_and_common_knowledge_is_everyones() {
    let (mut game, ada, bo) = play(
        "facts = { '?who is ill' = {}, 'the sun is hot'.static = true }\nknown = 'the sun is hot'",
    );
    game.believe(ada, "Bo is ill");
    assert!(
        game.knows(ada, "Bo is ill") && !game.knows(bo, "Bo is ill") && !game.is_true("Bo is ill")
    );
    assert!(game.knows(bo, "the sun is hot"));
    let refusal = game.world.set_fact(game.fact("the sun is hot"), false).unwrap_err();
    assert!(
        refusal.message().starts_with("`the sun is hot` is static, so it cannot be made false")
    );
}

#[test]
fn sight_corrects_beliefs_in_hidden_facts() {
    let (mut game, ada, _) = play(
        r#"facts."?box is open".hidden = true
           objects.chest = {}
           place = [{ object = "chest", at = [50, 0, 0] }]
           known = "chest is open""#,
    );
    let go = |game: &mut Game, x| {
        game.world.set_position(ada, [x, 0.0, 0.0]).unwrap();
        game.run(1.0);
        game.knows(ada, "chest is open")
    };
    assert!(!go(&mut game, 0.0) && go(&mut game, 45.0) && go(&mut game, 0.0));
    game.set_fact("chest is open", false);
    assert!(go(&mut game, 0.0), "she has not seen it shut");
    assert!(!go(&mut game, 45.0));
}

#[test]
fn what_happens_to_an_agent_becomes_a_short_term_belief() {
    let (mut game, ada, _) =
        play("dangers.fire = {}\nfacts.'I have seen ?danger'.believed_on = 'noticing'");
    let fire = game.add_danger("fire", [-8.0, 0.0, 0.0]);
    game.run(1.0);
    let belief = game.world.beliefs(ada).unwrap().next().unwrap();
    assert_eq!(belief.fact, Fact::new(game.id("I have seen ?danger"), [fire.into()]));
    assert!((600.0..601.0).contains(&belief.until));
}

#[test]
fn an_offer_can_ask_for_a_fact_about_its_target() {
    let (mut game, ada, _) = play(
        r#"facts = { "?key opens ?door" = {}, "I hold ?key" = {} }
           words = ["brass", "iron"]
           known = ["brass opens north", "iron opens south"]
           actions.open = { score = 1, lasts = "1s", when = "?key opens target and I hold ?key" }
           objects.door.offers = "open"
           place = [{ object = "door", name = "north" }, { object = "door", name = "south", at = [9, 0, 0] }]"#,
    );
    assert_eq!(game.refusal(ada, "open"), Some(Reason::Condition));
    game.believe(ada, "I hold iron");
    assert_eq!(game.wait_for(ada, "open", Phase::Perform).target, game.object("south").into());
}

#[test]
fn a_fact_of_the_wrong_shape_is_refused() {
    let (mut game, ada, bo) = play("facts.'?who is ill' = {}");
    let (id, hash) = (game.id("?who is ill"), game.world.state_hash());
    for terms in [[Term::NONE; 2], [ada.into(), bo.into()], [Term(1 << 50), Term::NONE]] {
        let refusal = game.world.believe(ada, Fact::new(id, terms), None).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::InvalidArgument);
    }
    assert!(game.world.set_fact(Fact::new(id, [Term(999)]), true).is_err());
    assert!(game.world.believe(ada, game.fact("Bo is ill"), Some(f64::NAN)).is_err());
    assert!(
        game.world.read_fact("Bob is ill").unwrap_err().message().contains("did you mean `Bo`")
    );
    assert_eq!(game.world.state_hash(), hash);
}
