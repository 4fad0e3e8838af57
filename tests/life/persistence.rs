//! Daily life under a meddling host, and through saves, patches and migration.

use std::cell::RefCell;
use std::collections::BTreeSet;

use conatus::*;

use crate::support::*;

const HAMLET: &str = include_str!("hamlet.conatus.toml");

fn reopen(world: &World, scenario: &Scenario) -> (World, Vec<Change>) {
    World::load(scenario, &world.save().unwrap(), &Options::default()).unwrap()
}

fn situation(intent: Intent) -> Option<&'static str> {
    match intent.motive {
        _ if intent.queued_behind.is_some() => Some("queued"),
        Motive::Role(_) => Some("role"),
        Motive::Schedule => Some("schedule"),
        Motive::Company => Some("company"),
        Motive::Invitation => Some("invited"),
        _ => None,
    }
}

#[test]
fn no_host_can_break_the_lifecycle_or_leave_a_guest_alone() {
    let hamlet = load(&[TOWN, HAMLET]);
    for_many_seeds(24, |seed| {
        let (mut game, mut meddler) =
            (Game::with(&hamlet, &Options::seeded(seed)), Meddler::new(seed));
        for _ in 0..800 {
            meddler.meddle(&mut game.world);
            game.listen();
            for (guest, intent) in
                game.world.agents().filter_map(|it| Some((it, game.world.intent(it).unwrap()?)))
            {
                if let (Motive::Invitation, Target::Agent(asker), true) =
                    (intent.motive, intent.target, intent.phase != Phase::Exit)
                {
                    assert_eq!(
                        (game.intent(asker).target, game.intent(asker).phase),
                        (guest.into(), Phase::Perform)
                    );
                }
            }
        }
        game.listen();
        game.events.clear();
        game.drives_bodies = true;
        game.run(10.0);
        for agent in game.world.agents() {
            assert!(
                game.choices(agent).len() < 50,
                "{:?}\n{}",
                game.choices(agent),
                game.world.explain(agent).unwrap()
            );
        }
        assert_nothing_stays_claimed(&mut game.world);
    });
}

#[test]
fn a_world_saved_at_any_moment_runs_on_to_the_hash_of_the_unbroken_run() {
    let (hamlet, seen) = (load(&[TOWN, HAMLET]), RefCell::new(BTreeSet::new()));
    for_many_seeds(16, |seed| {
        let [mut unbroken, mut broken] = [true, false].map(|vectors| {
            World::new(&hamlet, &options(|it| (it.seed, it.vectors) = (seed, vectors))).unwrap()
        });
        let [mut one, mut other] = [(); 2].map(|()| Meddler::new(seed));
        for _ in 0..60 {
            for _ in 0..8 {
                one.meddle(&mut unbroken);
                other.meddle(&mut broken);
            }
            assert_eq!(broken.state_hash(), unbroken.state_hash());
            seen.borrow_mut()
                .extend(broken.agents().filter_map(|it| situation(broken.intent(it).unwrap()?)));
            broken = reopen(&broken, &hamlet).0;
            assert_eq!(broken.state_hash(), unbroken.state_hash());
        }
    });
    assert_eq!(seen.into_inner().len(), 5);
}

#[test]
fn daily_life_can_be_patched_in_and_out_at_any_moment() {
    let plain = "characters.neighbour.extends = 'villager'";
    let versions =
        [load(&[TOWN, HAMLET]), load(&[TOWN, plain]), load(&[TOWN, HAMLET, "emotions.joy = {}"])];
    for_many_seeds(12, |seed| {
        let (mut game, mut meddler) =
            (Game::with(&versions[0], &Options::seeded(seed)), Meddler::new(seed));
        for version in [2, 0, 2, 1, 0, 2] {
            (0..60).for_each(|_| meddler.meddle(&mut game.world));
            game.world.reload(&versions[version]).unwrap();
        }
        game.world.tick(30.0).unwrap();
        assert_nothing_stays_claimed(&mut game.world);
    });
}

const DINER: &str = r#"
    emotions.cheer = { fades_in = "never", temperament = 0.25 }
    relationships.liking = {}
    actions.serve = {}
    roles.waiter.actions.serve = 1
    characters.person = {}
    spawn = [{ character = "person", name = "Ada" }, { character = "person", name = "Bo" }]
"#;

fn diner() -> (Game, AgentHandle, AgentHandle) {
    let mut game = Game::new(&[DINER]);
    let (ada, bo) = (game.agent("Ada"), game.agent("Bo"));
    game.set_role(ada, "waiter", true);
    game.set_emotion(ada, "cheer", 0.75);
    game.world.set_relationship(ada, bo, game.id("liking"), 0.5).unwrap();
    game.wait_for(ada, "serve", Phase::Perform);
    (game, ada, bo)
}

#[test]
fn a_patch_keeps_what_it_renames_and_passes_on_a_new_temperament() {
    let (mut game, ada, bo) = diner();
    let patch = (DINER.replace("roles.waiter.", "roles.host.was = 'waiter'\nroles.host."))
        .replace("emotions.cheer = {", "emotions.awe = {}\nemotions.joy = { was = 'cheer',")
        .replace("relationships.liking", "relationships.envy = {}\nrelationships.liking")
        .replace("0.25", "0.5");
    game.world.reload(&load(&[&patch])).unwrap();
    game.run(1.0);
    assert_eq!((game.roles(ada), game.endings(ada, "serve")), (vec!["host"], vec![]));
    let joy = game.world.emotion(ada, game.id("joy")).unwrap();
    assert_eq!((joy.level, joy.temperament, game.liking(ada, bo)), (0.75, 0.5, 0.5));
}

#[test]
fn an_exported_agent_takes_its_roles_and_feelings_along() {
    let (mut game, ada, bo) = diner();
    game.world.set_key(bo, Key::from(7)).unwrap();
    let mut abroad = Game::with(game.world.scenario(), &options(|it| it.layout = false));
    let (ada, _) =
        abroad.world.import_agent(&game.world.export_agent(ada).unwrap(), [0.0; 3]).unwrap();
    let (bo, _) =
        abroad.world.import_agent(&game.world.export_agent(bo).unwrap(), [0.0; 3]).unwrap();
    abroad.wait_for(ada, "serve", Phase::Perform);
    assert_eq!((abroad.emotion(ada, "cheer"), abroad.liking(ada, bo)), (0.75, 0.5));
}
