//! How plans match, compete, take effect and serve goals.

use conatus::*;
use support::*;

use crate::{CAST, play};

#[test]
fn two_agents_never_take_one_chair() {
    // The chairs have room for all, so only the fact keeps a second agent out.
    let text = r#"
        facts."?chair is free" = {}
        known = ["left is free", "right is free"]
        actions.sit = { lasts = "3s", exit = "0.5s" }
        objects.chair = { offers = "sit", slots = 99 }
        place = [{ object = "chair", name = "left" }, { object = "chair", name = "right", at = [3, 0, 0] }]
        spawn = [{ character = "person", count = 30 }]
        [plans.sit]
        when = "?chair is free"
        do = "sit"
        at = "?chair"
        first = "retract ?chair is free"
        finally = "declare ?chair is free"
    "#;
    for mut game in [Game::new(&[CAST, text]), Game::far(&[CAST, text])] {
        let chairs = [game.object("left"), game.object("right")];
        for _ in 0..600 {
            game.run(0.1);
            assert!(chairs.iter().all(|chair| game.occupants(*chair).len() <= 1));
        }
        assert!(game.told(EventKinds::STARTED).count() >= 20);
        assert_nothing_stays_claimed(&mut game.world);
        assert!(game.is_true("left is free") && game.is_true("right is free"));
    }
}

#[test]
fn of_two_who_reach_for_one_prize_at_one_beat_one_gets_it() {
    let (mut game, ada, bo) = play(
        r#"facts = { "the prize is there" = {}, "I have won" = {} }
           known = "the prize is there"
           plans.grab = { when = "the prize is there", then = ["retract the prize is there", "believe I have won"] }"#,
    );
    game.run(1.0);
    assert_eq!([ada, bo].map(|agent| game.knows(agent, "I have won")), [true, false]);
}

const CHORES: &str = r#"
    facts = { "it is morning" = {}, "I have swept" = {}, "I have washed" = {}, "I am awake" = {}, "the pot boils" = {} }
    actions = { sweep.lasts = "5s", wash.lasts = "5s", stir.lasts = "1s" }
    [plans]
    sweep = { when = "it is morning and not I have swept", do = "sweep", then = "believe I have swept" }
    wake = { when = "it is morning", then = "believe I am awake" }
    wash = { when = "it is morning and not I have washed", do = "wash", then = "believe I have washed" }
    stir = { when = "the pot boils", do = "stir", priority = 0.9, then = "forget the pot boils" }
"#;

#[test]
fn several_plans_fire_at_once_but_only_the_first_acts() {
    let (mut game, ada, _) = play(CHORES);
    game.believe(ada, "it is morning");
    game.run(0.1);
    assert!(game.doing(ada) == "sweep" && game.knows(ada, "I am awake"));
    assert_eq!(game.refusal(ada, "wash"), Some(Reason::Waiting));
    game.run(20.0);
    assert_eq!(game.choices(ada), ["sweep", "wash"]);
    assert_eq!(game.heard(EventKinds::FIRED), [Happening::Fired { plan: game.id("wake") }]);
}

#[test]
fn until_completes_an_action_under_way_but_not_a_walk_to_it() {
    let text = r#"
        facts = { "the music is on" = {}, "I have danced" = {} }
        known = "the music is on"
        actions.dance = {}
        objects.floor = { offers = "dance", slots = 2 }
        place = [{ object = "floor", at = [20, 0, 0] }]
        plans.dance = { do = "dance", until = "not the music is on", then = "believe I have danced" }
    "#;
    for (phase, has_danced) in [(Phase::Travel, false), (Phase::Perform, true)] {
        let (mut game, ada, _) = play(text);
        game.wait_for(ada, "dance", phase);
        game.set_fact("the music is on", false);
        game.run(30.0);
        assert_eq!(game.doing(ada), "nothing");
        assert_eq!(game.knows(ada, "I have danced"), has_danced);
    }
}

#[test]
fn a_higher_priority_breaks_in() {
    let (mut game, ada, _) = play(CHORES);
    game.believe(ada, "it is morning");
    game.run(1.0);
    game.believe(ada, "the pot boils");
    game.run(20.0);
    assert_eq!(game.choices(ada), ["sweep", "stir", "sweep", "wash"]);
}

#[test]
fn a_higher_priority_breaks_in_however_slight_and_far_away_it_is() {
    let far = "plans.stir = { overrides = true, priority = 0.51, at = 'pot' }
               objects.pot.offers = 'stir'
               place = [{ object = 'pot', at = [200, 0, 0] }]";
    let mut game = Game::new(&[CAST, CHORES, far]);
    let ada = game.agent("Ada");
    game.believe(ada, "it is morning");
    game.run(1.0);
    game.believe(ada, "the pot boils");
    game.run(30.0);
    assert_eq!(game.choices(ada), ["sweep", "stir"]);
}

#[test]
fn a_plan_without_an_action_fires_once_each_time_that_it_comes_true() {
    let (mut game, ada, _) = play(
        "numbers = { heat = {}, count = {} }\nplans.sweat = { when = 'heat > 0.5', then = 'count += 1' }",
    );
    for heat in [1.0, 0.9, 0.0, 1.0] {
        game.world.set_number(Some(ada), game.id("heat"), heat).unwrap();
        game.run(3.0);
    }
    assert_eq!(game.number(ada, "count"), 2.0);
}

const JOURNEY: &str = r#"
    words = "tickets"
    needs.hunger = { start = 0, fills_in = "never" }
    objects = { kiosk.offers = "buy", train.offers = "board", stall.offers = "eat" }
    place = [{ object = "kiosk", at = [30, 0, 0] }, { object = "train", at = [30, 0, 9] }, { object = "stall", at = [5, 0, 5] }]
    [facts]
    "?goods are sold at ?shop" = {}
    "I have a ticket" = {}
    "I am on the train" = {}
    [actions]
    buy.lasts = "2s"
    board.lasts = "2s"
    eat.satisfies.hunger = 1
    [plans]
    prepare = { goal = "I am on the train", when = "not I have a ticket", then = "want that I have a ticket" }
    buy = { goal = "I have a ticket", when = "tickets are sold at ?shop", do = "buy", at = "?shop", then = "believe I have a ticket" }
    board = { goal = "I am on the train", when = "I have a ticket", do = "board", then = "believe I am on the train" }
"#;

#[test]
fn told_where_tickets_are_sold_a_lost_agent_gets_one() {
    let (mut game, ada, _) = play(JOURNEY);
    game.set_goal(ada, "I am on the train");
    game.run(30.0);
    assert_eq!(game.choices(ada), [""; 0]);

    let player = game.player_with(ada, Trust::Blind);
    assert!(game.world.tell(player, ada, game.fact("tickets are sold at kiosk"), true).unwrap());
    game.run(60.0);
    assert_eq!(game.choices(ada), ["buy", "board"]);
    let reached = |goal| Happening::GoalEnded { goal: game.fact(goal), outcome: Outcome::Done };
    assert_eq!(
        game.heard(EventKinds::GOAL_ENDED),
        ["I have a ticket", "I am on the train"].map(reached)
    );
}

#[test]
fn explain_names_the_precondition_that_failed() {
    let (mut game, ada, _) = play(JOURNEY);
    game.set_goal(ada, "I am on the train");
    game.run(1.0);
    let explanation = game.world.explain(ada).unwrap();
    let refusal = explanation.refusals.iter().find(|it| it.action == game.id("buy")).unwrap();
    assert_eq!(
        (refusal.reason, &*refusal.detail),
        (Reason::Condition, "tickets are sold at ?shop")
    );
    for line in ["on the way: I have a ticket", "board: needs `I have a ticket`"] {
        assert!(explanation.to_string().contains(line), "{explanation}");
    }
}

#[test]
fn a_hungry_agent_breaks_off_a_plan_and_returns_to_it() {
    for hunger in [0.7, 0.9] {
        let (mut game, ada, _) = play(JOURNEY);
        game.set_goal(ada, "I am on the train");
        game.believe(ada, "tickets are sold at kiosk");
        game.run(3.0);
        game.set_need(ada, "hunger", hunger);
        game.run(90.0);
        assert_eq!(game.choices(ada), ["buy", "eat", "buy", "board"]);
    }
}

#[test]
fn a_goal_that_is_dropped_takes_its_subgoals_and_their_action_along() {
    let (mut game, ada, _) = play(JOURNEY);
    game.set_goal(ada, "I am on the train");
    game.believe(ada, "tickets are sold at kiosk");
    game.run(3.0);
    game.world.set_goal(ada, None).unwrap();
    game.run(1.0);
    assert_eq!(game.endings(ada, "buy"), [interrupted(Reason::GoalGone)]);
    assert_eq!(game.world.subgoals(ada).unwrap().count(), 0);
}

#[test]
fn a_role_brings_a_family_of_plans_and_takes_it_away_again() {
    let (mut game, ada, bo) = play(
        r#"actions.patrol = {}
           roles.guard.families = "watch"
           plans.patrol = { family = "watch", do = "patrol" }"#,
    );
    game.world.set_role(ada, game.id("guard"), true).unwrap();
    game.run(1.0);
    assert_eq!((game.doing(ada), game.doing(bo)), ("patrol", "nothing"));
    game.world.set_role(ada, game.id("guard"), false).unwrap();
    game.run(1.0);
    assert_eq!(game.endings(ada, "patrol"), [interrupted(Reason::RoleDropped)]);
}

#[test]
fn a_far_agent_does_not_poll_while_it_carries_out_a_plan() {
    let mut game = Game::far(&[CAST, CHORES, "actions.sweep = { overrides = true, lasts = '5m' }"]);
    game.believe(game.agent("Ada"), "it is morning");
    game.run(10.0);
    let decisions = game.world.counters().decisions;
    game.run(280.0);
    assert_eq!(
        (game.world.counters().decisions, game.doing(game.agent("Ada"))),
        (decisions, "sweep")
    );
}

#[test]
fn a_far_agent_goes_back_to_a_plan_whose_action_was_barred_for_a_while() {
    let text = "numbers.calm = { shared = true, start = 1 }
                actions.fish = { lasts = '5m', when = 'calm > 0' }
                plans.fish.do = 'fish'";
    let mut game = Game::far(&[CAST, text]);
    for calm in [1.0, 0.0, 1.0] {
        game.world.set_number(None, game.id("calm"), calm).unwrap();
        game.run(20.0);
    }
    assert_eq!(game.choices(game.agent("Ada")), ["fish", "fish"]);
}

#[test]
fn a_state_modulates_the_intensity_of_a_plans_action() {
    let (mut game, ada, _) = play(
        "numbers.joy.start = 0.25\nactions.stroll = {}\nplans.stroll = { do = 'stroll', intensity = '1 + joy' }",
    );
    assert_eq!(game.wait_for(ada, "stroll", Phase::Perform).intensity, 1.25);
}

#[test]
fn a_variable_can_stand_for_each_place_that_the_agent_is_in() {
    let (mut game, ada, _) = play(
        r#"facts."I have been in ?place" = {}
           zones = { hall = { from = [-5, 0, -5], to = [5, 0, 5] }, attic = { from = [20, 0, 0], to = [30, 0, 5] } }
           plans.note = { when = "self in ?place", then = "believe I have been in ?place" }"#,
    );
    game.run(1.0);
    assert!(game.knows(ada, "I have been in hall") && !game.knows(ada, "I have been in attic"));
}

#[test]
fn a_variable_under_not_has_nothing_to_do_with_later_ones() {
    let (mut game, ada, _) = play(
        r#"facts = { "?who is ill" = {}, "?who is a friend" = {}, "I am glad" = {} }
           known = ["Bo is a friend", "You is ill"]
           plans.rejoice = { when = "not ?one is ill and ?other is a friend", then = "believe I am glad" }"#,
    );
    game.run(1.0);
    assert!(!game.knows(ada, "I am glad"));
    game.set_fact("You is ill", false);
    game.run(1.0);
    assert!(game.knows(ada, "I am glad"));
}

#[test]
fn an_endless_action_ends_with_the_state_that_called_for_it() {
    let text = r#"
        numbers.alarm = { shared = true, start = 1 }
        actions.shelter = {}
        events.all_clear = { after = 60, then = "alarm = 0" }
        plans.take_shelter = { when = "alarm > 0", do = "shelter" }
        spawn = [{ character = "person" }]"#;
    let mut game = Game::new(&[CAST, text]);
    let seconds = game.wait_until_done(game.agent("person"), "shelter");
    assert!((60.0..62.0).contains(&seconds), "{seconds}");
}
