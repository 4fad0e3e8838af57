//! Casting, meeting, stages and endings.

use super::*;

const RITE: &str = "
    numbers = { blessed = {}, held.shared = true, failed.shared = true }
    actions = { preach = { lasts = 10 }, kneel = {}, potter = {} }
    objects.altar = { slots = { pulpit.offers = 'preach', pew = { count = 4, offers = 'kneel' } } }
    objects.well = {}
    dangers.fire.radius = 4
    characters = { priest.idle = 'potter', villager.idle = 'potter', player.mindless = true }
    place = [{ object = 'altar', at = [20, 0] }, { object = 'well', at = [20, 30] }]
    spawn = [
        { character = 'priest', name = 'Ada' },
        { character = 'priest', name = 'Bo', at = [-10, 0] },
        { character = 'villager', name = 'Cy', at = [0, 5] },
        { character = 'villager', name = 'Di', at = [0, -15] },
        { character = 'player', name = 'You', at = [0, 30] },
    ]
    [gatherings.rite]
    at = 'altar'
    waits_up_to = 30
    parts = { priest = {}, flock = { who = 'villager', count = [1, 4] } }
    stages.sermon = { do = { priest = 'preach', flock = 'kneel' }, lasts = 10 }
    stages.walk = { at = 'well' }
    then = ['flock.blessed += 1', 'held += 1']
    on_failed = 'failed += 1'";

fn number(game: &Game, of: Option<&str>, name: &str) -> f64 {
    game.world.number(of.map(|it| game.agent(it)), game.id(name)).unwrap()
}

fn rite(more: &str) -> (Game, GatheringHandle) {
    let mut game = Game::new(&[RITE, more]);
    let rite = start(&mut game, "rite");
    game.run(1.0);
    (game, rite)
}

#[test]
fn the_nearest_are_cast_and_meet_and_go_through_the_stages_and_are_let_go() {
    for mut game in [Game::new(&[RITE]), Game::far(&[RITE]), Game::hosted(&[RITE])] {
        game.drives_bodies = true;
        let rite = start(&mut game, "rite");
        run_to_stage(&mut game, "sermon");
        let cast = ["Ada", "Cy", "Di"].map(|name| game.agent(name));
        assert!(game.world.members(rite).unwrap().all(|it| it.is_there));
        assert!(game.world.members(rite).unwrap().map(|it| it.agent).eq(cast));
        game.run(5.0);
        assert_eq!(cast.map(|it| game.doing(it)), ["preach", "kneel", "kneel"]);
        run_to_end(&mut game, rite);
        assert_eq!((stages(&game), ends(&game, "rite")), (vec!["sermon", "walk"], vec![DONE]));
        assert_eq!(
            ["Ada", "Cy", "Di"].map(|it| number(&game, Some(it), "blessed")),
            [0.0, 1.0, 1.0]
        );
        assert_eq!(number(&game, None, "held"), 1.0);
        game.run(2.0);
        assert_eq!(cast.map(|it| game.doing(it)), ["potter"; 3]);
    }
}

#[test]
fn those_who_go_on_to_another_place_keep_together() {
    let (mut game, rite) = rite("characters.priest = { overrides = true, speed = 0.7 }");
    run_to_stage(&mut game, "sermon");
    game.run(30.0);
    let places = game.world.members(rite).unwrap().map(|it| game.location(it.agent).position);
    let places = Vec::from_iter(places);
    assert!(
        places[0].y > 8.0 && places.iter().all(|it| it.distance(places[0]) < 4.0),
        "{places:?}"
    );
}

#[test]
fn another_steps_in_for_one_who_is_removed_or_cannot_come() {
    for is_removed in [true, false] {
        let (mut game, rite) = rite("");
        let ada = game.agent("Ada");
        if is_removed { game.world.remove_agent(ada) } else { game.world.set_taken(ada, true) }
            .unwrap();
        run_to_stage(&mut game, "sermon");
        assert_eq!(in_part(&game, rite, "priest"), [game.agent("Bo")]);
    }
}

#[test]
fn it_ends_cleanly_if_a_part_cannot_be_filled_again() {
    let (mut game, rite) =
        rite("gatherings.rite = { overrides = true, parts.priest.recast = false }");
    run_to_stage(&mut game, "sermon");
    game.world.remove_agent(game.agent("Ada")).unwrap();
    run_to_end(&mut game, rite);
    assert_eq!(ends(&game, "rite"), [failed(Reason::TooFew)]);
    assert_eq!(["held", "failed"].map(|name| number(&game, None, name)), [0.0, 1.0]);
}

#[test]
fn it_says_whom_it_waits_for_and_what_it_lacks() {
    let (mut game, rite) = rite("");
    let words = game.world.explain_gathering(rite).unwrap();
    assert!(
        words.starts_with("rite at altar: sermon waits for Ada (priest, on the way, "),
        "{words}"
    );
    assert!(game.world.explain(game.agent("Cy")).unwrap().to_string().contains(&words));

    let second = start(&mut game, "rite");
    game.run(1.0);
    let words = game.world.explain_gathering(second).unwrap();
    assert!(words.contains("lacks 1 for the part flock (nobody else is villager and"), "{words}");
}

#[test]
fn a_fire_breaks_it_off_and_it_goes_on_afterwards() {
    let (mut game, rite) = rite("");
    run_to_stage(&mut game, "sermon");
    let fire = game.add_danger("fire", [20.0, 0.0, 0.0]);
    game.run(60.0);
    assert!(!game.world.gathering(rite).unwrap().is_under_way);
    game.world.remove_danger(fire).unwrap();
    run_to_end(&mut game, rite);
    assert_eq!((stages(&game), ends(&game, "rite")), (vec!["sermon", "walk"], vec![DONE]));
}

#[test]
fn the_game_names_members_and_the_player_takes_a_part() {
    let mut game = Game::new(&[RITE]);
    let (rite, you) = (start(&mut game, "rite"), game.agent("You"));
    game.world.cast(rite, game.id("priest"), game.agent("Bo")).unwrap();
    game.world.cast(rite, game.id("flock"), you).unwrap();
    let refusal = game.world.cast(rite, game.id("priest"), game.agent("Ada")).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Limit);
    game.run(30.0);
    assert!(game.world.explain_gathering(rite).unwrap().contains("waits for You"));
    game.world.set_position(you, [19.0, 1.0, 0.0]).unwrap();
    run_to_stage(&mut game, "sermon");
    let asked = game.world.members(rite).unwrap().map(|it| (it.agent, it.action));
    assert!(asked.eq([(game.agent("Bo"), Some(game.id("preach"))), (you, Some(game.id("kneel")))]));
    game.world.cancel_gathering(rite).unwrap();
    game.run(1.0);
    assert_eq!(ends(&game, "rite"), [interrupted(Reason::Cancelled)]);
}

#[test]
fn a_reported_stage_lasts_until_the_game_ends_it() {
    let (mut game, rite) =
        rite("gatherings.rite = { overrides = true, stages.walk.until = 'reported' }");
    assert_eq!(game.world.finish_stage(rite).unwrap_err().kind(), ErrorKind::InvalidArgument);
    run_to_stage(&mut game, "walk");
    game.run(100.0);
    game.world.finish_stage(rite).unwrap();
    game.listen();
    assert_eq!(ends(&game, "rite"), [DONE]);
}

#[test]
fn its_rank_decides_whether_a_need_calls_a_member_away() {
    for (rank, doing) in [("idle", "drink"), ("order", "kneel")] {
        let (mut game, _) = rite(&format!(
            "gatherings.rite = {{ overrides = true, rank = '{rank}' }}
             needs.thirst = {{ fills_in = 'never', start = 0 }}
             actions.drink = {{ satisfies.thirst = 0.5, lasts = 20, anywhere = true }}"
        ));
        run_to_stage(&mut game, "sermon");
        game.set_need(game.agent("Cy"), "thirst", 0.6);
        game.run(4.0);
        assert_eq!(game.doing(game.agent("Cy")), doing);
    }
}

#[test]
fn a_time_a_need_an_event_and_a_schedule_each_start_one() {
    let starters = [
        "gatherings.rite = { overrides = true, time = '08:01' }",
        "needs.faith = { fills_in = 100, start = 0 }
         gatherings.rite = { overrides = true, when = 'faith > 0.6', cooldown = '1h', finally = 'faith = 0' }",
        "events.bell = { after = 60, then = 'start rite' }",
        "schedules.day.rite = { from = '08:01', to = '09:00', joins = 'rite' }
         characters.villager = { overrides = true, schedule = 'day' }",
    ];
    for starter in starters {
        let mut game = Game::new(&[RITE, "clock.start = '08:00'", starter]);
        run_to_stage(&mut game, "sermon");
        assert!((59.0..90.0).contains(&game.world.time()), "{starter}: {}", game.world.time());
    }
}

#[test]
fn a_patch_can_take_its_kind_away() {
    let (mut game, _) = rite("");
    run_to_stage(&mut game, "sermon");
    game.world.reload(&load(&[&RITE[..RITE.find("[gatherings").unwrap()]])).unwrap();
    game.run(2.0);
    assert_eq!(game.told(EventKinds::GATHERING_ENDED).count(), 1);
    assert_eq!(game.doing(game.agent("Ada")), "potter");
}

#[test]
fn people_talk_in_a_ring_which_others_join_and_leave() {
    let mut game = Game::new(&["include = 'company'
        clock.speed = 10
        gatherings.group_chat = { overrides = true, when = 'company > 0.25' }
        needs.company = { overrides = true, start = 0.45 }
        spawn = [{ character = 'person', count = 4 }, { character = 'person', name = 'Late', at = [40, 0] }]"]);
    let late = game.agent("Late");
    game.world.set_paused(late, true).unwrap();
    run_to_stage(&mut game, "talk");
    game.run(3.0);
    let ring = game.world.gatherings().next().unwrap();
    assert_eq!(game.world.agents().filter(|it| game.doing(*it) == "chat").count(), 4);

    game.world.set_position(late, [4.0, 0.0, 0.0]).unwrap();
    game.world.set_paused(late, false).unwrap();
    game.run(6.0);
    assert_eq!((game.world.gathering_of(late), game.doing(late)), (Ok(Some(ring)), "chat"));
    run_to_end(&mut game, ring);
    assert_eq!(ends(&game, "group_chat"), [DONE]);
    assert!(game.world.agents().all(|it| game.level(it, "company") < 0.25));
    assert!(game.world.acquaintances(late).unwrap().count() > 1);
}

#[test]
fn mistakes_in_a_gathering_are_named() {
    let mistakes = [
        ("stages.walk.do.flok = 'kneel'", "no part `flok`"),
        ("stages.walk.otherwise = 'sermon'", "no later stage `sermon`"),
        ("parts.priest.who = 'Adda'", "is called `Adda`"),
        ("stages.walk.at = 'wel'", "`wel`"),
        ("days = 'sunday'", "only for a gathering that has a `time`"),
    ];
    for (mistake, words) in mistakes {
        let patch = format!("gatherings.rite = {{ overrides = true, {mistake} }}");
        let sources = [Source::new("rite", RITE), Source::new("patch", &patch)];
        let error = Scenario::load(&sources).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_crew_gets_up_for_the_muster() {
    let mut game = Game::far(&["
        include = 'human'
        clock = { start = '23:00', speed = 10 }
        groups.crew = {}
        actions = { address = {}, stand_to = {} }
        objects.ship = { offers = ['sleep', 'eat', 'use_toilet', 'wash', 'play'], slots = 9 }
        objects.deck = {}
        characters = { captain.extends = 'adult', sailor = { extends = 'adult', groups = 'crew' } }
        place = [{ object = 'ship' }, { object = 'deck', at = [15, 0] }]
        spawn = [{ character = 'captain' }, { character = 'sailor', count = 5 }]
        [gatherings.muster]
        time = '06:00'
        at = 'deck'
        parts = { captain = {}, crew = {} }
        stages.roll = { do = { captain = 'address', crew = 'stand_to' }, lasts = '15m' }"]);
    game.run(8.0 * 360.0);
    for agent in game.world.agents() {
        assert_eq!(game.times_done(agent, "address") + game.times_done(agent, "stand_to"), 1);
    }
}

#[test]
fn a_gathering_can_be_full_although_its_parts_are_not() {
    let mut game = Game::new(&["characters.p = {}
        spawn = [{ character = 'p', count = 1025 }]
        [gatherings.rally]
        parts = { p.count = [1, 1024], q = { who = 'p', count = [0, 1024] } }
        stages.wait.lasts = 60"]);
    let (rally, parts) = (start(&mut game, "rally"), [game.id("p"), game.id("q")]);
    let agents = Vec::from_iter(game.world.agents());
    for (at, agent) in agents[1..].iter().enumerate() {
        game.world.cast(rally, parts[at % 2], *agent).unwrap();
    }
    let error = game.world.cast(rally, parts[0], agents[0]).unwrap_err();
    assert_eq!(error.message(), "there are too many members in this gathering: the limit is 1024");
}
