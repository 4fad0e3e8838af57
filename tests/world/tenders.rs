//! Who gets a job, and what is kept for it.

use conatus::*;
use support::{DONE, Game, for_many_seeds, interrupted, load, options};

use crate::run_beside_a_save;

const YARD: &str = r#"
    numbers.skill.start = 1
    actions.mend = { lasts = "20s / skill" }
    actions.nap = { lasts = "5s" }
    actions.build = { lasts = "30s", costs = { logs = 3 } }
    actions.raise = { lasts = "60s", crew = 3, costs = { logs = 1 }, on_done = "skill += 1" }
    actions.take = { lasts = "2s", moves = { logs = 1, from = "target", to = "self" } }
    objects.site = { offers = ["mend", "build"] }
    objects.barn = { offers = "raise" }
    objects.pile = { offers = "take", slots = 4, stock.logs = 3 }
    characters.worker = {}
    place = [{ object = "site" }, { object = "barn", at = [0, 3] }, { object = "pile", at = [5, 0] }]
"#;

fn post(game: &mut Game, action: &str, target: impl Into<Target>) -> JobHandle {
    game.world.post_job(&NewJob::new(game.id(action), target)).unwrap()
}

fn holder(game: &Game, job: JobHandle) -> Option<AgentHandle> {
    game.world.job(job).unwrap().worker
}

#[test]
fn the_nearest_of_idle_equals_gets_every_job_near_or_far_and_in_a_crowd() {
    let scenario = load(&[YARD]);
    for_many_seeds(6, |seed| {
        let detail = if seed % 2 == 0 { Detail::Near } else { Detail::Far };
        let mut dice = seed;
        let mut point = move || {
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            Location::from([
                (dice >> 40) as f32 % 200.0,
                (dice >> 20 & 0xFFFFF) as f32 % 200.0,
                0.0,
            ])
        };
        for workers in [8, 150] {
            let mut world =
                World::new(&scenario, &options(|it| it.events = EventKinds::NONE)).unwrap();
            for _ in 0..workers {
                let mut new = NewAgent::new(scenario.find("worker").unwrap(), point());
                new.detail = detail;
                world.spawn(&new).unwrap();
            }
            for _ in 0..10 {
                world.tick(1.3).unwrap();
                let place = point();
                let metres = |agent| world.agent(agent).unwrap().location.distance(place);
                let nearest = world.agents().min_by(|a, b| metres(*a).total_cmp(&metres(*b)));
                let job =
                    world.post_job(&NewJob::new(scenario.find("mend").unwrap(), place)).unwrap();
                world.tick(if detail == Detail::Near { 0.3 } else { 6.0 }).unwrap();
                assert_eq!(world.job(job).unwrap().worker, nearest, "{detail:?} {workers}");
                world.cancel_job(job).unwrap();
            }
        }
    });
}

#[test]
fn a_quick_worker_is_worth_a_longer_walk() {
    let mut game = Game::new(&[
        YARD,
        "spawn = [{ character = 'worker', at = [2, 0] }, { character = 'worker', name = 'Ace', at = [9, 0], start.skill = 4 }]",
    ]);
    let site = game.object("site");
    let job = post(&mut game, "mend", site);
    game.run(0.5);
    assert_eq!(holder(&game, job), Some(game.agent("Ace")));
}

#[test]
fn a_job_is_handed_over_to_a_far_better_worker_who_comes_free() {
    let mut game = Game::new(&[
        YARD,
        "spawn = [{ character = 'worker', name = 'Far', at = [200, 0] }, { character = 'worker', name = 'Near', at = [2, 0] }]",
    ]);
    let (far, near, site) = (game.agent("Far"), game.agent("Near"), game.object("site"));
    game.command(near, "nap", Target::Nothing);
    let job = post(&mut game, "mend", site);
    game.run(4.0);
    assert_eq!(holder(&game, job), Some(far));
    game.run(2.0);
    assert_eq!(holder(&game, job), Some(near));
    assert_eq!(game.endings(far, "mend"), [interrupted(Reason::HandedOver)]);
}

#[test]
fn what_one_holder_has_fetched_is_kept_at_the_site_for_the_next() {
    let mut game = Game::new(&[YARD, "spawn = [{ character = 'worker', count = 2, at = [5, 1] }]"]);
    let (site, logs) = (game.object("site"), game.id("logs"));
    let job = post(&mut game, "build", site);
    game.run(0.5);
    let first = holder(&game, job).unwrap();
    game.run_until(|game| game.stock(first, "logs") == 2.0);
    assert!(game.world.agents().all(|it| it == first || game.choices(it).is_empty()));
    game.world.set_taken(first, true).unwrap();
    assert_eq!((game.stock(site, "logs"), game.world.reserved_stock(site, logs)), (2.0, Ok(2.0)));
    run_beside_a_save(&mut game, 2.0);
    run_beside_a_save(&mut game, 60.0);
    assert_eq!(game.world.jobs().count(), 0);
    assert!(support::parties(&game.world).into_iter().all(|it| game.stock(it, "logs") == 0.0));
}

#[test]
fn a_crew_shares_the_work_and_pays_and_gains_once() {
    let mut game = Game::new(&[
        YARD,
        "spawn = [{ character = 'worker', count = 4, at = [0, 3], stock.logs = 1 }]",
    ]);
    let barn = game.object("barn");
    let job = post(&mut game, "raise", barn);
    run_beside_a_save(&mut game, 11.0);
    assert!((0.45..0.56).contains(&game.world.job(job).unwrap().progress));
    run_beside_a_save(&mut game, 11.0);
    let crew = Vec::from_iter(game.world.agents());
    assert_eq!(Vec::from_iter(crew.iter().flat_map(|it| game.endings(*it, "raise"))), [DONE; 3]);
    let skill = |it: &AgentHandle| game.world.number(Some(*it), game.id("skill")).unwrap();
    assert_eq!(crew.iter().map(|it| game.stock(*it, "logs")).sum::<f64>(), 3.0);
    assert_eq!(crew.iter().map(skill).sum::<f64>(), 5.0);
}

#[test]
fn responders_spread_over_dangers() {
    let mut game = Game::new(&["actions.douse = { lasts = '9s', on_done = 'remove target' }
         dangers.fire.response = 'douse'
         characters.fireman = {}
         place = [{ danger = 'fire', at = [5, 0] }, { danger = 'fire', at = [0, 8] }]
         spawn = [{ character = 'fireman', count = 4 }]"]);
    game.run(1.0);
    let at = |fire| {
        game.world.agents().filter(|it| game.intent(*it).target == Target::Danger(fire)).count()
    };
    assert_eq!(Vec::from_iter(game.world.dangers().map(at)), [2, 2]);
}

#[test]
fn one_who_fetches_for_one_job_and_turns_to_a_nearer_one_keeps_the_goods() {
    let mut game = Game::new(&[
        "actions.build = { lasts = '30s', costs = { logs = 2 } }
         actions.take = { lasts = '2s', moves = { logs = 2, from = 'target', to = 'self' } }
         objects.site.offers = 'build'
         objects.pile = { offers = 'take', stock.logs = 4 }
         characters.worker = {}
         place = [{ object = 'site' }, { object = 'site', at = [10, 0] }, { object = 'pile', at = [30, 0] }]
         spawn = [{ character = 'worker' }]
         job = [{ action = 'build', target = 'site 1' }, { action = 'build', target = 'site 2' }]",
    ]);
    game.run(200.0);
    assert_eq!(game.endings(game.agent("worker"), "build"), [DONE, DONE]);
}
