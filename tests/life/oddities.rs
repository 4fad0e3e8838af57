//! What goes wrong in a life is named, with its cause.

use conatus::OddityKind::*;
use conatus::*;
use support::*;

use crate::HOUR;

const ADA: &str = "clock.speed = 60\nspawn = [{ character = 'person', name = 'Ada' }]";

fn watched(scenario: &Scenario, options: &Options, hours: f64) -> World {
    let mut world = World::new(scenario, options).unwrap();
    world.set_events(EventKinds::NONE);
    world.watch_for_oddities();
    world.run_beats(world.beats_in(hours * HOUR)).unwrap();
    world
}

fn found(texts: &[&str], hours: f64) -> Vec<Oddity> {
    watched(&load(texts), &Options::default(), hours).oddities().unwrap()
}

/// The first oddity of a kind, whose text must have these parts in this order.
#[track_caller]
fn named(all: &[Oddity], kind: OddityKind, parts: &[&str]) -> Oddity {
    let oddity = all.iter().find(|it| it.kind == kind).unwrap_or_else(|| panic!("{all:#?}"));
    parts.iter().fold(oddity.text.as_str(), |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in: {}", oddity.text)).1
    });
    oddity.clone()
}

const PADDY: &str = "
    needs.hunger = { fills_in = '8h', start = 0.25 }
    actions.eat = { satisfies = { hunger = 1 }, lasts = '10m', anywhere = true, costs = { rice = 1 } }
    actions.reap = { lasts = '10m', gives = { rice = 1 }, when = 'target.ripeness >= 1' }
    objects.field = { offers = 'reap', properties.ripeness = 0.4 }
    characters.person.stock.rice = 0
    place = [{ object = 'field' }]";

#[test]
fn hunger_is_followed_down_to_the_field_that_is_not_ripe() {
    let chain =
        ["Ada has hunger in danger", "no eat", "rice", "no reap", "ripeness of field is 0.4"];
    let oddity = named(&found(&[ADA, PADDY], 12.0), Starving, &chain);
    assert_eq!((oddity.about.as_str(), oddity.count), ("hunger", 1));
    assert!((oddity.first - 4.0 * HOUR).abs() < 60.0, "{}", oddity.first);
    assert!(oddity.last > 11.9 * HOUR);
    assert_eq!(found(&[ADA, &PADDY.replace("0.4", "1")], 72.0), []);
}

#[test]
fn a_number_is_followed_to_the_action_that_would_set_it() {
    let text = "
        numbers = { lit.shared = true, fuelled.shared = true }
        needs.cold = { fills_in = '4h', start = 0.5 }
        actions.warm = { satisfies = { cold = 1 }, anywhere = true, when = 'lit > 0' }
        actions.light = { score = 0.5, anywhere = true, when = 'fuelled > 0', on_done = 'lit = 1' }
        characters.person = {}";
    let chain = ["no warm", "lit is 0", "no light", "fuelled is 0", "nobody does anything"];
    named(&found(&[ADA, text], 4.0), Starving, &chain);
}

#[test]
fn a_walk_that_never_arrives_is_thrashing() {
    let text = "
        actions.sell = { score = 0.8, lasts = '1h', when = 'self is not in town' }
        actions.potter = {}
        zones.town = { from = [20, 0, -5], to = [40, 0, 5] }
        objects = { stall.offers = 'sell', porch.offers = 'potter' }
        characters.person.idle = 'potter'
        place = [{ object = 'porch' }, { object = 'stall', at = [30, 0, 0] }]";
    let parts = ["keeps setting out to sell at stall", "condition", "self is not in town"];
    assert!(named(&found(&[ADA, text], 4.0), Thrashing, &parts).count >= 4);
}

#[test]
fn a_body_that_the_game_never_moves_is_stuck() {
    let text = "
        actions.work.score = 0.5
        objects.desk.offers = 'work'
        characters.person = {}
        place = [{ object = 'desk', at = [30, 0, 0] }]";
    let world = watched(&load(&[ADA, text]), &options(|it| it.body = Body::Hosted), 24.0);
    named(&world.oddities().unwrap(), Stuck, &["Ada keeps failing to work at desk"]);
}

#[test]
fn one_who_starts_behind_a_shut_door_is_stuck_and_the_door_is_named() {
    let text = "
        clock.speed = 60
        areas = { yard = {}, cell = {} }
        numbers.pardon.shared = true
        portals.gate.when = 'pardon > 0'
        needs.fun = { fills_in = '4d', start = 0.5 }
        actions.play = { satisfies = { fun = 1 } }
        objects.ball.offers = 'play'
        characters.person = {}
        place = [{ portal = 'gate', to_area = 'cell' }, { object = 'ball' }]
        spawn = [{ character = 'person', name = 'Ada', area = 'cell' }]";
    named(&found(&[text], 2.0), Stuck, &["Ada cannot get to play", "gate is shut", "pardon > 0"]);
}

#[test]
fn lateness_names_what_came_first() {
    let text = "
        links.office = {}
        actions.work.lasts = '1h'
        actions.fish = { score = 0.9, when = 'time < 11:00' }
        objects = { desk.offers = 'work', pond.offers = 'fish' }
        roles.clerk.actions.work = 0.3
        schedules.day.shift = { from = '09:00', to = '17:00', at = 'office', role = 'clerk' }
        characters.person = { schedule = 'day' }
        place = [{ object = 'pond' }, { object = 'desk', at = [60, 0, 0] }]
        clock.speed = 10
        spawn = [{ character = 'person', name = 'Ada', links.office = 'desk' }]";
    let parts = ["Ada is late for shift", "09:00", "another bid won (fish at pond"];
    assert_eq!(named(&found(&[text], 8.0), Late, &parts).about, "shift");
    assert_eq!(found(&[&text.replace("11:00", "08:30")], 8.0), []);
}

#[test]
fn an_action_whose_condition_lapses_a_moment_later_is_cut_off() {
    let text = "
        needs.itch = { fills_in = '100s', start = 0 }
        actions.scratch = { satisfies = { itch = 1 }, lasts = '1s', anywhere = true }
        actions.read = { score = 0.9, lasts = '1h', anywhere = true, when = 'itch < 0.005' }
        characters.person = {}
        spawn = [{ character = 'person', name = 'Ada' }]";
    let parts = ["Ada keeps leaving read as soon as it begins", "itch < 0.005"];
    named(&found(&[text], 0.2), CutOff, &parts);
}

#[test]
fn goods_that_go_to_and_fro_are_a_loop_and_goods_that_are_used_are_not() {
    let text = "
        actions.take = { score = 0.5, lasts = '1m', moves = { cup = 1, from = 'target', to = 'self' } }
        actions.put = { score = 0.5, lasts = '1m', moves = { cup = 1, from = 'self', to = 'target' } }
        objects.shelf = { offers = ['take', 'put'], stock.cup = 1 }
        characters.person = {}
        place = [{ object = 'shelf' }]";
    named(&found(&[ADA, text], 1.0), Looping, &["round in a circle", "cup from", "and then"]);
    let washing = text.replace("actions.put = {", "actions.put = { on_done = 'washed += 1',");
    assert_eq!(found(&[ADA, &washing, "numbers.washed = {}"], 1.0), []);
}

#[test]
fn what_always_loses_is_never_done_and_is_the_worlds() {
    let text = "
        actions.hum = { score = 0.9, anywhere = true }
        actions.pray = { score = 0.1, anywhere = true, lasts = '5m' }
        characters.person = {}";
    let parts = ["Nobody ever does pray", "another bid won (hum"];
    assert_eq!(named(&found(&[ADA, text], 2.0), NeverDone, &parts).agent, None);
}

#[test]
fn a_job_that_nobody_can_pay_for_waits() {
    let text = "
        actions.build = { lasts = '1h', costs = { logs = 2 } }
        objects.site.offers = 'build'
        characters.person.stock.logs = 1
        place = [{ object = 'site' }]
        job = [{ action = 'build', target = 'site' }]";
    let parts = ["Nobody takes the job to build at site", "no errand gets Ada logs"];
    named(&found(&[ADA, text], 2.0), Waiting, &parts);
}

#[test]
fn the_thesis_worlds_have_none() {
    let worlds = SHIPPED.iter().filter(|it| ["reference", "apartment", "dog"].contains(&it.name));
    for (world, seed) in worlds.flat_map(|world| (0..3).map(move |seed| (world, seed))) {
        for (detail, hours) in [(Detail::Near, 1.5), (Detail::Near, 6.0), (Detail::Far, 6.0)] {
            let options = options(|it| (it.seed, it.detail) = (seed, detail));
            let found = watched(&load(&[world.text]), &options, hours).oddities().unwrap();
            assert_eq!(found, [], "{} with seed {seed}, {detail:?}", world.name);
        }
    }
}

#[test]
fn watching_changes_no_life() {
    for more in ["", HAMLET, INTRIGUE, CRAFTS] {
        let scenario = load(&[TOWN, more]);
        let mut unwatched = World::new(&scenario, &Options::default()).unwrap();
        unwatched.set_events(EventKinds::NONE);
        unwatched.run_beats(unwatched.beats_in(HOUR)).unwrap();
        assert_eq!(unwatched.oddities(), None);
        let world = watched(&scenario, &Options::default(), 1.0);
        assert_eq!(world.state_hash(), unwatched.state_hash());
    }
}

#[test]
fn watching_outlasts_any_meddling() {
    for (seed, more) in (0..).zip(["", HAMLET, INTRIGUE, CRAFTS]) {
        let mut world = watched(&load(&[TOWN, more]), &Options::seeded(seed), 0.0);
        let mut meddler = Meddler::new(seed);
        for _ in 0..300 {
            meddler.meddle(&mut world);
            world.run_beats(world.beats_in(20.0)).unwrap();
        }
        let is_sound =
            |it: &Oddity| it.count > 0 && it.first <= it.last && it.text.contains("Cause: ");
        assert!(world.oddities().unwrap().iter().all(is_sound));
    }
}

#[test]
fn what_was_found_outlasts_a_patch_and_its_agent() {
    let mut world = watched(&load(&[ADA, PADDY]), &Options::default(), 8.0);
    world.reload(&load(&["needs.thirst.fills_in = 'never'", ADA, PADDY])).unwrap();
    world.remove_agent(world.agent_named("Ada").unwrap()).unwrap();
    world.run_beats(world.beats_in(HOUR)).unwrap();
    named(&world.oddities().unwrap(), Starving, &["Ada has hunger in danger"]);
}

#[test]
fn a_starving_crowd_is_named_only_up_to_the_limit() {
    let crowd = ADA.replace("name = 'Ada'", &format!("count = {}", limits::ODDITIES_ALIKE + 50));
    let all = found(&[&crowd, PADDY], 6.0);
    let starving = Vec::from_iter(all.iter().filter(|it| it.kind == Starving));
    assert_eq!(starving.len(), limits::ODDITIES_ALIKE + 1);
    assert_eq!(starving.iter().find(|it| it.agent.is_none()).unwrap().count, 50);
}

#[test]
fn a_circle_of_many_steps_is_a_loop_too() {
    let text = "
        actions.take = { score = 0.4, lasts = '1m', moves = { stew = 1, from = 'target', to = 'self' } }
        actions.serve = { score = 0.5, lasts = '1m', moves = { stew = 12, from = 'self', to = 'target' } }
        objects.pot = { offers = ['take', 'serve'], stock.stew = 12 }
        characters.person = {}
        place = [{ object = 'pot' }]";
    let oddity = named(&found(&[ADA, text], 2.0), Looping, &["round in a circle"]);
    assert_eq!(oddity.text.matches("take at pot").count(), 1, "{}", oddity.text);
}

#[test]
fn one_who_puts_off_a_role_that_has_no_place_is_late() {
    let text = "
        actions.file = { anywhere = true }
        actions.fish = { score = 0.9, anywhere = true, when = 'time < 11:00' }
        roles.clerk.actions.file = 0.3
        schedules.day.shift = { from = '09:00', to = '17:00', role = 'clerk' }
        characters.person.schedule = 'day'";
    let oddity = named(&found(&[ADA, text], 8.0), Late, &["late for shift", "(fish"]);
    assert!((oddity.longest - 2.0 * HOUR).abs() < 600.0, "{}", oddity.longest);
}

#[test]
fn the_cause_of_a_much_longer_spell_replaces_the_first() {
    let text = "
        needs.hunger = { fills_in = '4h', start = 0.75 }
        actions.eat = { satisfies = { hunger = 1 }, anywhere = true, when = 'time > 09:00', costs.pie = 1 }
        characters.person.stock.pie = 1";
    assert_eq!(named(&found(&[ADA, text], 12.0), Starving, &["Cause: no eat", "pie"]).count, 2);
}

#[test]
fn many_actions_that_are_never_done_each_have_their_own_cause() {
    let chores = String::from_iter((0..40).map(|at| {
        format!("actions.chore{at} = {{ score = 0.3, anywhere = true, lasts = 9, when = 'zeal > {at}' }}\n")
    }));
    let all = found(&[ADA, "numbers.zeal = {}\ncharacters.person = {}", &chores], 30.0);
    let never_done = Vec::from_iter(all.iter().filter(|it| it.kind == NeverDone));
    assert_eq!(never_done.len(), 40);
    for (at, oddity) in never_done.iter().enumerate() {
        assert!(oddity.text.contains(&format!("(zeal > {at})")), "{}", oddity.text);
    }
}
