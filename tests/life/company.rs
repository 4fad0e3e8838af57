//! Interactions, and the relationships that come of them.

use conatus::*;
use support::*;

/// Ada wants a word with Bo, and the player stands far off.
const YARD: &str = r#"
    needs.company = { fills_in = "never", start = 0 }
    needs.hunger = { fills_in = "never", start = 0 }
    relationships.liking = {}
    emotions.mood = { signed = true, fades_in = "never" }
    dangers.fire = {}
    roles.sentry = { sociable = false }
    characters.person = { offers = "chat" }
    characters.player = { mindless = true, offers = "chat" }
    spawn = [
        { character = "person", name = "Ada", start.company = 0.5 },
        { character = "person", name = "Bo", at = [5, 0, 0] },
        { character = "player", at = [50, 0, 0] },
    ]
    actions.eat = { satisfies = { hunger = 1 }, anywhere = true }
    [actions.chat]
    together = true
    lasts = "20s"
    satisfies = { company = 0.5 }
    accepted_when = "target.liking >= 0"
    on_done = ["liking += 0.25", "target.liking += 0.5", "mood += 0.25", "target.mood += 0.5"]
    on_refused = "mood -= 0.25"
"#;

fn yard(more: &str) -> (Game, AgentHandle, AgentHandle) {
    let game = Game::new(&[YARD, more]);
    let (ada, bo) = (game.agent("Ada"), game.agent("Bo"));
    (game, ada, bo)
}

fn chatting() -> (Game, AgentHandle, AgentHandle) {
    let (mut game, ada, bo) = yard("");
    game.wait_for(bo, "chat", Phase::Perform);
    (game, ada, bo)
}

#[test]
fn both_are_held_and_both_moods_and_relationships_change() {
    let (mut game, ada, bo) = chatting();
    assert_eq!((game.intent(bo).motive, game.intent(bo).target), (Motive::Invitation, ada.into()));
    assert_eq!(game.intent(ada).facing, game.intent(bo).facing * -1.0);
    game.set_need(bo, "hunger", 0.7);
    game.wait_until_done(ada, "chat");
    assert_eq!(game.endings(bo, "chat"), [DONE]);
    assert_eq!([game.liking(ada, bo), game.liking(bo, ada)], [0.25, 0.5]);
    assert_eq!([ada, bo].map(|it| game.emotion(it, "mood")), [0.25, 0.5]);
}

#[test]
fn the_other_may_refuse() {
    let (mut game, ada, bo) = yard("");
    game.world.set_relationship(bo, ada, game.id("liking"), -0.5).unwrap();
    game.run(8.0);
    assert_eq!(game.endings(ada, "chat"), [failed(Reason::Refused)]);
    assert_eq!((game.choices(bo), game.emotion(ada, "mood")), (vec![], -0.25));
}

#[test]
fn both_are_released_if_either_is_called_away() {
    let calls: [fn(&mut Game, AgentHandle); 5] = [
        |game, agent| game.set_need(agent, "hunger", 0.9),
        |game, agent| _ = game.command(agent, "eat", Target::Nothing),
        |game, agent| game.set_role(agent, "sentry", true),
        |game, agent| game.world.set_taken(agent, true).unwrap(),
        |game, agent| game.world.remove_agent(agent).unwrap(),
    ];
    for call in calls {
        for asker_goes in [true, false] {
            let (mut game, ada, bo) = chatting();
            let (goes, stays) = if asker_goes { (ada, bo) } else { (bo, ada) };
            call(&mut game, goes);
            game.run(0.5);
            assert_eq!(game.endings(stays, "chat")[0], interrupted(Reason::PartnerLeft));
            assert_eq!(game.world.acquaintances(stays).unwrap().count(), 0);
        }
    }
}

#[test]
fn one_whose_role_forbids_it_is_not_asked() {
    let (mut game, ada, bo) = yard("");
    game.set_role(bo, "sentry", true);
    game.run(10.0);
    assert_eq!((game.choices(ada), game.refusal(ada, "chat")), (vec![], Some(Reason::NoCompany)));
}

#[test]
fn two_who_seek_each_other_meet_once() {
    let (mut game, ada, bo) = yard("");
    game.set_need(bo, "company", 0.5);
    game.run(30.0);
    assert_eq!([ada, bo].map(|it| game.times_done(it, "chat")), [1, 1]);
}

#[test]
fn the_player_is_a_party_for_as_long_as_the_dialogue_lasts() {
    for player_asks in [true, false] {
        let (mut game, ada, bo) = yard("");
        let player = game.agent("player");
        game.world.remove_agent(bo).unwrap();
        game.world.set_body(player, Body::Hosted).unwrap();
        game.world.set_position(player, [0.5, 0.0, 0.0]).unwrap();
        if player_asks {
            game.set_role(ada, "sentry", true);
            game.command(player, "chat", ada);
        }
        game.run(200.0);
        assert_eq!([ada, player].map(|it| game.intent(it).phase), [Phase::Perform; 2]);
        assert!(game.intent(player).awaits_report);
        game.report(player, Report::Done);
        assert_eq!([ada, player].map(|it| game.endings(it, "chat")), [[DONE]; 2]);
        assert!(game.liking(ada, player) > 0.0);
    }
}

#[test]
fn an_agent_forgets_whoever_means_least_to_it() {
    let (mut game, ada, bo) = yard("social.acquaintances = 2");
    let (player, newcomer) = (game.agent("player"), NewAgent::new(game.id("person"), [9.0; 3]));
    let newcomer = game.world.spawn(&newcomer).unwrap();
    for (other, liking) in [(bo, -0.9), (player, 0.1), (newcomer, 0.5)] {
        game.world.set_relationship(ada, other, game.id("liking"), liking).unwrap();
    }
    assert!(game.world.acquaintances(ada).unwrap().eq([bo, newcomer]));
    assert_eq!(game.liking(ada, player), 0.0);
}

/// Eight of one personality, shut in together for a week with the built-in set.
fn party(traits: &str, more: &str) -> Game {
    let text = format!(
        "include = 'company'
        clock.beats_per_second = 2
        spawn = [{{ character = 'person', count = 8, start = {{ {traits} }} }}]"
    );
    let mut game = Game::far(&[&text, more]);
    game.run_to(8, 8.0);
    game
}

fn times(game: &Game, action: &str) -> usize {
    game.world.agents().map(|agent| game.times_done(agent, action)).sum()
}

#[test]
fn friendships_and_enmities_form_and_differ_with_personality() {
    let ties = |game: &Game| {
        let known =
            |agent| game.world.acquaintances(agent).unwrap().map(move |it| game.liking(agent, it));
        let likings: Vec<f32> = game.world.agents().flat_map(known).collect();
        [1.0, -1.0].map(|sign| likings.iter().filter(|it| **it * sign > 0.4).count())
    };
    let (kind, harsh) =
        (party("kind = 0.8, outgoing = 0.5", ""), party("kind = -0.9, outgoing = 0.5", ""));
    let ([friends, enemies], [harsh_friends, harsh_enemies]) = (ties(&kind), ties(&harsh));
    assert!(friends >= 10 && enemies == 0, "{friends} {enemies}");
    assert!(harsh_enemies >= 10 && harsh_friends < friends / 2, "{harsh_friends} {harsh_enemies}");
    assert!(times(&harsh, "insult") > 10 * times(&kind, "insult"));
}

#[test]
fn a_condition_holds_over_the_network_and_a_score_replaces_it() {
    let harsh = |more| party("kind = -0.9, outgoing = 0.5", more);
    assert_eq!(times(&harsh("actions.insult = { overrides = true, when = 'false' }"), "insult"), 0);
    let jokers = harsh("actions.joke = { overrides = true, score = 1000 }");
    assert!(times(&jokers, "joke") > 20 * times(&jokers, "insult").max(1));
}

#[test]
fn an_example_that_the_rest_outweigh_earns_a_warning() {
    let scenario =
        load(&["include = 'company'\nsocial.examples.insult = [{ kind = 0.8, liking = 0.4 }]"]);
    let [warning] = scenario.warnings() else { panic!("{:?}", scenario.warnings()) };
    assert!(warning.message.contains("`insult` will seldom be chosen"));
}

#[test]
fn any_number_of_lonely_people_pair_off_and_talk_to_the_end() {
    for (count, detail) in
        [(3, Detail::Far), (4, Detail::Near), (7, Detail::Near), (9, Detail::Far)]
    {
        let spawn = |at| format!("{{ character = 'person', at = [{at}, 0], start.company = 1 }},");
        let spawns: String = (0..count).map(|at| spawn(at % 4 * 2)).collect();
        let scenario = load(&[&format!("include = 'company'\nspawn = [{spawns}]")]);
        let mut game = Game::with(&scenario, &options(|options| options.detail = detail));
        game.run(600.0);
        let endings = game.heard(EventKinds::ENDED).into_iter();
        let called_away = |ending: &Happening| {
            matches!(ending, Happening::Ended { reason: Some(Reason::PartnerLeft), .. })
        };
        assert_eq!(endings.filter(called_away).count(), 0, "{count}");
        let left_out = game.world.agents().filter(|agent| game.level(*agent, "company") >= 0.95);
        assert!(left_out.count() <= count % 2, "{count}");
    }
}

#[test]
fn small_talk_breaks_in_on_a_pastime_but_not_on_work_however_lonely_the_asker() {
    for (source, is_asked) in [
        ("plans.toil = { family = 'worker', do = 'dig', priority = 2 }", false),
        ("plans.toil = { family = 'worker', do = 'dig' }", false),
        ("plans.toil = { family = 'worker', do = 'dig', priority = 0.2 }", true),
        ("plans.toil = { family = 'worker', do = 'stroll' }", true),
        ("plans.toil = { family = 'worker', do = 'stroll', priority = 2 }", false),
    ] {
        let (mut game, ada, bo) = yard(&format!(
            "actions = {{ dig.lasts = '10m', stroll = {{}} }}
            characters.worker = {{ extends = 'person', families = 'worker' }}
            spawn = [{{ character = 'worker', at = [0, 0, 6] }}]
            {source}"
        ));
        game.world.remove_agent(bo).unwrap();
        game.set_need(ada, "company", 1.0);
        game.run(10.0);
        assert_eq!(game.doing(game.agent("worker")) == "chat", is_asked, "{source}");
    }
}

#[test]
fn an_urgent_plan_ends_small_talk_and_an_ordinary_one_waits_for_it() {
    for (priority, expected) in [(5.0, "ring"), (0.5, "chat")] {
        let (mut game, ada, bo) = yard(&format!(
            "facts.'I saw smoke' = {{}}
            actions.ring.lasts = '1m'
            plans.alarm = {{ when = 'I saw smoke', do = 'ring', priority = {priority} }}"
        ));
        game.wait_for(bo, "chat", Phase::Perform);
        game.believe(bo, "I saw smoke");
        game.run(1.0);
        assert_eq!(game.doing(bo), expected);
        assert_eq!(game.endings(ada, "chat").len(), usize::from(expected == "ring"));
    }
}

#[test]
fn two_who_have_parted_stay_apart_through_an_edit_of_the_map() {
    let (mut game, ada, _) = yard("actions.chat = { overrides = true, parts_for = '1h' }");
    game.wait_until_done(ada, "chat");
    game.set_need(ada, "company", 0.6);
    game.world.add_waypoint([0.0; 3]).unwrap();
    game.run(30.0);
    assert_eq!(game.choices(ada), ["chat"]);
}

#[test]
fn however_lonely_it_is_an_agent_sees_an_urgent_plan_through() {
    for (priority, expected) in [(5.0, "ring"), (0.5, "chat")] {
        let (mut game, ada, bo) = yard(&format!(
            "facts.'I saw smoke' = {{}}
            actions.ring.lasts = '10m'
            plans.alarm = {{ when = 'I saw smoke', do = 'ring', priority = {priority} }}"
        ));
        [ada, bo].into_iter().for_each(|agent| game.set_need(agent, "company", 0.0));
        game.believe(bo, "I saw smoke");
        game.wait_for(bo, "ring", Phase::Perform);
        game.set_need(bo, "company", 1.0);
        game.run(1.0);
        assert_eq!(game.doing(bo), expected);
    }
}

#[test]
fn one_whose_walk_to_a_chat_leads_past_the_boss_does_not_dither() {
    let text = r#"
        needs.company = { fills_in = "never", start = 0.6 }
        actions.chat = { satisfies = { company = 0.5 }, lasts = "1m", together = true }
        actions.work = {}
        objects.desk.offers = "work"
        zones.office = { from = [3, 0, -5], to = [6, 0, 5] }
        roles.clerk.rules.watched = "self is in office"
        roles.clerk.actions.work = 0.2
        roles.clerk.sociable = { base = 0.6, watched = -1, recovers_in = "1h" }
        characters.clerk = { offers = "chat" }
        characters.visitor = { offers = "chat", needs = [] }
        place = [{ object = "desk" }]
        spawn = [{ character = "clerk", name = "Ada" }, { character = "visitor", at = [8, 0, 0] }]
    "#;
    let mut game = Game::new(&[text]);
    let ada = game.agent("Ada");
    game.set_role(ada, "clerk", true);
    game.run(120.0);
    let endings = game.endings(ada, "chat");
    assert_eq!(endings[0], interrupted(Reason::NotSociable));
    assert!(endings.len() < 6, "{endings:?}");
}
