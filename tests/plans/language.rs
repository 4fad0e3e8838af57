//! What a designer is told of mistakes in facts, plans and events.

use conatus::{Scenario, Source};

const FACTS: &str = r#"
    facts = { "the music is on" = {}, "?thing is at ?place" = {}, "the sun is hot".static = true }
    words = ["cake", "home"]
    actions.dance = { anywhere = true }
"#;

#[test]
fn each_mistake_gets_one_error_that_says_how_to_mend_it() {
    for (text, expected) in [
        (
            "plans.a.when = 'the musik is on'",
            "unknown fact `the musik is on`; did you mean `the music is on`?",
        ),
        ("plans.a.when = 'I see ?who'", "only once a character has `watches`"),
        ("plans.a.when = 'gate is open'", "add the line `\"gate is open\" = {}` under [facts]"),
        ("plans.a.when = '?who owes me money'", "unknown fact `?who owes me money`; to use it"),
        (
            "plans.a.then = 'believe we need more rope'",
            "unknown fact `we need more rope`; to use it",
        ),
        ("plans.a.when = 'ghost is present'", "unknown subject `ghost`; a subject is `self`"),
        ("plans.a.when = 'zeal > 1'", "define it under [needs], [numbers] or [stocks]"),
        ("plans.a.priority_level = 1", "unknown key `priority_level`; the keys here are "),
        ("plans.a.then = 'believe music is on'", "did you mean `the music is on`?"),
        ("plans.a.when = 'cak is at home'", "unknown word `cak`; did you mean `cake`?"),
        (
            "plans.a = { when = 'cake is at ?x', then = 'believe ?y is at ?x' }",
            "what `?y` stands for",
        ),
        (
            "plans.a = { when = 'not cake is at ?x', do = 'dance', at = '?x' }",
            "what `?x` stands for",
        ),
        ("plans.a = { when = 'cak is at ?x', do = 'dance', at = '?x' }", "unknown word `cak`"),
        ("plans.a.then = 'believe cake is at anywhere'", "must say which one"),
        ("plans.a.then = 'retract the sun is hot'", "is `static`"),
        ("plans.a.then = 'order target to danse'", "did you mean `dance`?"),
        ("plans.a.until = 'the music is on'", "only for a plan that has a `do`"),
        ("facts.'the door is not open' = {}", "cannot have `not` in it"),
        ("facts.'?a is at ?b' = {}", "reads the same as the fact `?thing is at ?place`"),
        ("facts.'?a gave ?b ?c ?d' = {}", "3 blanks at most"),
        ("facts.\"it's late\" = {}", "a sentence of plain words"),
        ("known = 'self is at home'", "must name what it speaks of"),
        (
            "events.a = { to = 'the world', then = 'believe the music is on' }",
            "cannot be for the world",
        ),
        ("characters.a.families = 'staff'", "unknown family `staff`"),
        ("trust.start = 'hihg'", "did you mean `high`?"),
    ] {
        let errors = Scenario::check(&[Source::new("facts", FACTS), Source::new("test", text)]);
        assert!(errors.len() == 1 && errors[0].message.contains(expected), "{text}\n{errors:#?}");
    }
}

#[test]
fn a_condition_too_long_to_match_is_refused_at_load() {
    let long = vec!["?x is at home"; 5000].join(" and ");
    for key in ["plans.a.when", "events.a.when"] {
        let error = Scenario::from_text(&format!("{FACTS}\n{key} = '{long}'")).unwrap_err();
        assert!(error.message().contains("128 parts at most"));
    }
}

#[test]
fn the_content_hash_covers_plans_but_not_their_spacing() {
    let hash = |when: &str| {
        Scenario::from_text(&format!("{FACTS}\nplans.a.when = '{when}'")).unwrap().content_hash()
    };
    assert_eq!(hash("cake is at ?x"), hash(" cake  IS at ?x"));
    assert_ne!(hash("cake is at ?x"), hash("home is at ?x"));
}

#[test]
fn of_the_sentences_that_fit_the_one_with_most_words_of_its_own_is_meant() {
    let (game, ..) = crate::play(
        r#"words = ["door", "gate", "ajar"]
           facts = { "the ?thing is open" = {}, "The Door is open" = {}, "the ?thing is ?state" = {}, "the door is open wide" = {} }"#,
    );
    for (text, sentence) in [
        ("the door is open", "The Door is open"),
        ("THE gate IS OPEN", "the ?thing is open"),
        ("the door is ajar", "the ?thing is ?state"),
        ("the door is open wide", "the door is open wide"),
    ] {
        assert_eq!(game.world.read_fact(text).unwrap().id, game.id(sentence), "{text}");
    }
    assert!(game.world.read_fact("the gate is open wide").is_err());
}
