//! Effects that make, turn, remove and relate things.

use conatus::*;
use support::{Game, load, options};

use crate::{refusal_of, run_beside_a_save, shared};

const INN: &str = r#"
    objects.door = {}
    objects.bed = {}
    objects.heap = {}
    objects.stump = { properties.age = 0 }
    objects.tree = { properties.age = 7, stock.wood = 4 }
    characters.guest = { stock.coins = 5 }
    characters.host = { stock.wood = 9 }
    dangers.fire = { response = "ignore" }
    links.home = {}
    groups.staff = {}
    roles.waiter = {}
    schedules.nights.all = {}
    place = [{ object = "door", at = [9, 0] }, { object = "tree", name = "old oak", at = [2, 0] }]
    spawn = [{ character = "host", name = "Hal", links.home = "old oak" }]
"#;

/// Hal has been to the oak, and these effects have run.
#[track_caller]
fn after(effects: &str) -> (Game, AgentHandle) {
    let mut game =
        Game::new(&[INN, &format!("actions.act = {{ lasts = '1s', on_done = {effects} }}")]);
    let (hal, oak) = (game.agent("Hal"), game.object("old oak"));
    game.command(hal, "act", oak);
    game.run_until(|game| game.told(EventKinds::COMMAND_ENDED).count() > 0);
    (game, hal)
}

fn handovers(game: &Game) -> Vec<(f64, Option<Party>, Option<Party>)> {
    let handover = |event: &Event| match event.what {
        Happening::Handover(it) => Some((it.amount, it.from, it.to)),
        _ => None,
    };
    game.events.iter().filter_map(handover).collect()
}

#[test]
fn things_are_made_where_the_effect_says_and_the_game_hears_of_each() {
    let (game, _) = after(
        "['remove target', 'place bed at target', 'spawn 2 guest at door', 'place fire at door']",
    );
    let bed = game.object("bed 1");
    assert_eq!(game.world.object(bed).unwrap().location, [2.0, 0.0, 0.0].into());
    assert!(game.location(game.agent("guest 2")).distance([9.0, 0.0, 0.0].into()) < 1.5);
    let added = game.told(EventKinds::ADDED).map(|it| game.world.describe(it.target).unwrap());
    assert_eq!(Vec::from_iter(added), ["bed 1", "guest 1", "guest 2", "fire 1"]);
}

#[test]
fn a_turned_object_hands_on_its_name_goods_properties_and_links() {
    let (game, hal) = after("['turn target into stump', 'it.age += 1']");
    let stump = game.object("old oak");
    assert_eq!(game.world.object(stump).unwrap().kind, game.id("stump"));
    assert_eq!(
        (game.stock(stump, "wood"), game.world.property(stump, game.id("age"))),
        (4.0, Ok(8.0))
    );
    assert_eq!(game.world.link(hal, game.id("home")), Ok(Some(stump.into())));
}

#[test]
fn what_a_removed_agent_held_is_told_of() {
    let (game, hal) = after("'remove self'");
    assert_eq!(game.world.agents().count(), 0);
    assert_eq!(handovers(&game), [(9.0, Some(hal.into()), None)]);
    let (game, hal) = after("'turn self into heap'");
    assert_eq!(handovers(&game), [(9.0, Some(hal.into()), Some(game.object("heap 1").into()))]);
}

#[test]
fn dropped_goods_join_a_heap_that_is_there() {
    let (game, hal) =
        after("['drop 2 wood into heap', 'drop 3 wood into heap', 'drop target.wood into heap']");
    assert_eq!((game.stock(hal, "wood"), game.stock(game.object("heap 1"), "wood")), (4.0, 9.0));
}

#[test]
fn effects_set_links_owners_groups_roles_and_schedules() {
    let (game, hal) = after(
        "['place bed', 'home = it', 'it.owner = self', 'owner = staff', 'join staff', 'become waiter', \
          'schedule = nights', 'spawn guest', 'it joins staff', 'it.home = door']",
    );
    let (world, bed, guest) = (&game.world, game.object("bed 1"), game.agent("guest 1"));
    assert_eq!(world.link(hal, game.id("home")), Ok(Some(bed.into())));
    assert_eq!(world.link(guest, game.id("home")), Ok(Some(game.object("door").into())));
    assert_eq!(world.object(bed).unwrap().owner, Some(hal.into()));
    assert_eq!(
        world.object(game.object("old oak")).unwrap().owner,
        Some(game.group("staff").into())
    );
    assert!([hal, guest].iter().all(|it| world.groups_of(*it).unwrap() == [game.group("staff")]));
    assert_eq!([EventKinds::CHANGED, EventKinds::ROLE].map(|it| game.told(it).count()), [7, 1]);
}

#[test]
fn a_job_is_posted_once_and_can_be_cancelled() {
    let (game, _) = after("['post act at door with priority 0 for staff', 'post act at door']");
    let job = game.world.job(game.world.jobs().next().unwrap()).unwrap().job;
    assert_eq!(
        (game.world.jobs().count(), job.priority, job.group),
        (1, 0.0, Some(game.group("staff")))
    );
    let (game, _) = after("['post act at door', 'cancel act at door']");
    assert_eq!((game.world.jobs().count(), game.told(EventKinds::JOB_ENDED).count()), (0, 1));
}

#[test]
fn a_variable_of_the_condition_can_be_used_in_the_effects() {
    let rule = r#"
        facts."?thing is doomed" = {}
        known = "`old oak` is doomed"
        actions.curse = { score = 1, anywhere = true, when = "?it is doomed", on_done = ["retract ?it is doomed", "remove ?it"] }
    "#;
    let mut game = Game::new(&[INN, rule]);
    let oak = game.object("old oak");
    game.run(11.0);
    assert!(game.told(EventKinds::REMOVED).map(|it| it.target).eq([oak.into()]));
}

#[test]
fn a_plan_can_remove_the_very_thing_that_it_sets_out_for() {
    let mut game = Game::new(&[
        INN,
        "actions.look = {}\nplans.p = { do = 'look', at = 'door', first = 'remove target' }",
    ]);
    game.run(1.0);
    assert_eq!(game.endings(game.agent("Hal"), "look"), [support::failed(Reason::TargetGone)]);
}

#[test]
fn events_repeat_and_reach_objects() {
    let mut game = Game::new(&[
        INN,
        "numbers.rung = { shared = true }
         events.bell = { after = '5s', every = '2s', then = 'rung += 1' }
         events.year = { every = '1s', to = 'tree', then = ['age += 1', 'turn self into stump if age >= 10'] }",
    ]);
    game.run(3.5);
    assert_eq!(game.world.object(game.object("old oak")).unwrap().kind, game.id("stump"));
    run_beside_a_save(&mut game, 6.0);
    assert_eq!(shared(&game, "rung"), 3.0);
}

#[test]
fn a_need_has_its_effects_once_each_time_that_it_gets_there() {
    let mut game = Game::new(&[
        INN,
        "numbers = { scares.shared = true, faints.shared = true }
         needs.hunger = { fills_in = '10s', start = 0, on_danger = 'scares += 1', on_full = 'faints += 1' }",
    ]);
    game.run(9.0);
    assert_eq!(["scares", "faints"].map(|it| shared(&game, it)), [1.0, 0.0]);
    run_beside_a_save(&mut game, 9.0);
    game.set_need(game.agent("Hal"), "hunger", 0.0);
    game.run(9.0);
    assert_eq!(["scares", "faints"].map(|it| shared(&game, it)), [2.0, 1.0]);
}

#[test]
fn a_skip_tells_of_those_who_came_and_what_they_are_doing() {
    let mut game = Game::new(&[
        INN,
        "actions.sit = {}
         characters.guest = { overrides = true, idle = 'sit' }
         events.come = { every = '10s', then = 'spawn guest at door' }
         events.go = { after = '25s', then = 'remove self' }",
    ]);
    game.world.skip(65.0).unwrap();
    game.listen();
    assert_eq!([EventKinds::ADDED, EventKinds::REMOVED].map(|it| game.told(it).count()), [6, 3]);
    assert!(game.world.agents().all(|it| game.world.agent(it).unwrap().detail == Detail::Near));
}

#[test]
fn a_rule_without_end_meets_the_limit_and_is_named() {
    let flood = "events.flood = { every = '1s', then = 'place 4000 bed near door' }";
    let mut world = World::new(&load(&[INN, flood]), &Options::default()).unwrap();
    world.watch_for_oddities();
    world.tick(5.0).unwrap();
    assert_eq!(world.objects().count(), 2 + limits::MADE as usize);
    assert!(
        world.oddities().unwrap().iter().any(|it| it.text.contains("A rule makes bed without end"))
    );

    let own = "objects.bed = { overrides = true, limit = 3 }";
    let mut world =
        World::new(&load(&[INN, flood, own]), &options(|it| it.events = EventKinds::OVERRUN))
            .unwrap();
    world.tick(5.0).unwrap();
    assert_eq!((world.objects().count(), world.take_event()), (5, None));
}

#[test]
fn a_faulty_effect_is_refused_with_its_cause() {
    for (effect, cause) in [
        ("spawn guest at dor", "did you mean `door`?"),
        ("place guest", "write `spawn guest`"),
        ("it.owner = self", "an earlier effect"),
        ("post sit at door", "never ends"),
        ("drop wood", "`into`"),
        ("wood += 1 for 1h", "can wear off"),
        ("join staf", "did you mean `staff`?"),
        ("remove self if chance(30)", "from 0 to 1"),
    ] {
        let errors = refusal_of(&format!("actions.sit = {{}}\nplans.p.then = '{effect}'\n{INN}"));
        assert!(errors.contains(cause), "{effect}: {errors}");
    }
}

#[test]
fn what_is_made_for_a_while_goes_again_even_after_a_load() {
    let rule = "events.fair = { after = '1s', to = 'door', then = ['place fire for 5s', 'spawn 2 guest for 10s'] }";
    let mut game = Game::new(&[INN, rule]);
    let counts = [3.0, 5.0, 5.0].map(|seconds| {
        run_beside_a_save(&mut game, seconds);
        (game.world.dangers().count(), game.world.agents().count())
    });
    assert_eq!(counts, [(1, 3), (0, 3), (0, 1)]);
}

#[test]
fn an_event_that_no_object_heeds_is_not_told_of() {
    let rule =
        "events.fall = { every = '1s', to = 'tree', only_if = 'age > 4', then = 'age -= 1' }";
    let mut game = Game::new(&[INN, rule]);
    game.run(10.0);
    assert_eq!(game.told(EventKinds::EVENT).count(), 3);
}

#[test]
fn one_who_is_spawned_at_any_beat_with_nothing_to_do_wakes_when_there_is() {
    let mut game = Game::new(&["needs.hunger = { fills_in = '60s', start = 0 }
         actions.eat = { satisfies.hunger = 0.5, lasts = '1s', anywhere = true }
         objects.door = {}
         characters.guest = { limit = 60 }
         place = [{ object = 'door' }]
         events.come = { every = '0.1s', then = 'spawn guest at door' }"]);
    game.run(50.0);
    let fed = game.world.agents().filter(|guest| game.choices(*guest).contains(&"eat"));
    assert_eq!(fed.count(), 60);
}
