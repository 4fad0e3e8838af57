//! What happens in one corner costs about the same in a world ten times the size.

use conatus::tooling::{count_work, work};
use conatus::*;
use support::*;

const COUNTY: &str = r#"
    needs.hunger = { start = 0.8 }
    actions.eat = { satisfies.hunger = 0.5 }
    actions.mend = { lasts = "30s" }
    objects.table = { offers = "eat" }
    objects.fence = { offers = "mend", slots = 2 }
    objects.box = {}
    dangers.fire = {}
    areas = { field = {}, garden = {} }
    portals.gate = {}
    groups.guards = {}
    characters.farmer = {}
    characters.statue = { mindless = true }
    spawn = [{ character = "farmer", name = "Ada" }]
"#;

const STORY: &str = r#"
    facts."?box is open".hidden = true
    facts."the bell rings" = {}
    objects.belfry = {}
    events.bell = { near = "belfry", within = 20, then = "believe the bell rings" }
    events.muster = { to = "guards", then = "believe the bell rings" }
"#;

/// Points a hundred metres apart, starting that far from Ada.
fn spots(count: usize) -> impl Iterator<Item = [f32; 3]> {
    (1..=count).map(|at| [100.0 * at as f32, 0.0, 0.0])
}

fn spawn(game: &mut Game, character: &str, at: impl Into<Location>) -> AgentHandle {
    game.world.spawn(&NewAgent::new(game.id(character), at)).unwrap()
}

fn add_statues(game: &mut Game, count: usize) -> Vec<AgentHandle> {
    spots(count).map(|at| spawn(game, "statue", at)).collect()
}

fn post(game: &mut Game, at: impl Into<Location>, priority: f32) -> (JobHandle, ObjectHandle) {
    let fence = game.place("fence", at);
    let mut new = NewJob::new(game.id("mend"), fence);
    new.priority = priority;
    (game.world.post_job(&new).unwrap(), fence)
}

fn cost(game: &mut Game, happen: impl FnOnce(&mut Game)) -> usize {
    count_work(&mut game.world);
    happen(game);
    work(&game.world)
}

#[track_caller]
fn assert_flat(cost_among: impl Fn(usize) -> usize) {
    let (small, large) = (cost_among(100), cost_among(1000));
    assert!(small > 0 && large <= small + small / 2, "{small} among 100, {large} among 1,000");
}

fn hears_bell(game: &Game, agent: AgentHandle) -> bool {
    game.world.knows(Some(agent), game.world.read_fact("the bell rings").unwrap()).unwrap()
}

#[test]
fn a_worker_looks_only_at_the_jobs_near_it() {
    assert_flat(|count| {
        let mut game = Game::new(&[COUNTY]);
        let jobs = Vec::from_iter(spots(count).map(|at| post(&mut game, at, 0.5).0));
        let cost = cost(&mut game, |game| game.run(2.0));
        assert_eq!(game.world.job(jobs[0]).unwrap().worker, Some(game.agent("Ada")));
        cost
    });
}

#[test]
fn among_many_jobs_the_one_taken_is_the_one_that_explain_ranks_first() {
    for seed in 0..24_usize {
        let mut game = Game::new(&[COUNTY]);
        let (ada, garden) = (game.agent("Ada"), game.id("garden"));
        for at in 0..60 {
            let mixed = (at * 37 + seed * 101) % 97;
            let position = [20.0 + 9.0 * mixed as f32, 0.0, 5.0 * at as f32];
            let place = if at % 5 == 0 { Location::new(garden, position) } else { position.into() };
            let (_, fence) = post(&mut game, place, 0.3 + 0.01 * ((at * 7 + seed) % 30) as f32);
            if at == 2 * seed && seed % 4 == 0 {
                game.world.move_object(fence, [3.0, 0.0, 0.0].into(), Rotation::NONE).unwrap();
            }
        }
        let beyond = [600.0, 0.0, 10.0 * seed as f32];
        let exit = [None, Some(beyond.into()), Some(Location::new(garden, beyond))][seed % 3];
        exit.map(|exit| {
            game.world.add_portal(game.id("gate"), [1.0, 0.0, 0.0].into(), exit).unwrap()
        });
        let bids = game.world.explain(ada).unwrap().bids;
        let best = bids.iter().max_by(|one, other| one.activation.total_cmp(&other.activation));
        assert_eq!(
            game.wait_for(ada, "mend", Phase::Travel).target,
            best.unwrap().target,
            "{seed}"
        );
    }
}

#[test]
fn an_agent_looks_only_at_the_dangers_near_it() {
    assert_flat(|count| {
        let mut game = Game::far(&[COUNTY]);
        spots(count).for_each(|at| _ = game.add_danger("fire", at));
        let roaming = game.add_danger("fire", [-900.0, 0.0, 0.0]);
        game.world.move_danger(roaming, [-60.0, 0.0, 0.0].into(), 61.0).unwrap();
        let cost = cost(&mut game, |game| game.run(2.0));
        let noticed = Vec::from_iter(game.told(EventKinds::NOTICED).map(|event| event.target));
        assert_eq!(noticed, [roaming.into()]);
        cost
    });
}

#[test]
fn an_owner_finds_its_own_table_without_trying_the_others() {
    assert_flat(|count| {
        let mut game = Game::new(&[COUNTY]);
        let (ada, owners) = (game.agent("Ada"), add_statues(&mut game, count));
        let tables =
            Vec::from_iter((1..=count).map(|at| game.place("table", [0.1 * at as f32, 0.0, 0.0])));
        for (table, owner) in tables.iter().zip(&owners) {
            game.world.set_owner(*table, Some((*owner).into())).unwrap();
        }
        assert_eq!(game.refusal(ada, "eat"), Some(Reason::NotPermitted));
        game.world.set_owner(tables[count - 1], Some(ada.into())).unwrap();
        let cost = cost(&mut game, |game| game.run(1.0));
        assert_eq!(game.intent(ada).target, tables[count - 1].into());
        cost
    });
}

#[test]
fn among_many_owned_tables_one_whose_owner_is_gone_is_open_to_all() {
    let mut game = Game::new(&[COUNTY]);
    let owners = add_statues(&mut game, 100);
    let tables = Vec::from_iter(spots(100).map(|at| game.place("table", at)));
    for (table, owner) in tables.iter().zip(&owners) {
        game.world.set_owner(*table, Some((*owner).into())).unwrap();
    }
    game.world.reload(&load(&[COUNTY])).unwrap();
    game.world.remove_agent(owners[5]).unwrap();
    assert_eq!(game.wait_for(game.agent("Ada"), "eat", Phase::Travel).target, tables[5].into());
}

#[test]
fn a_removal_looks_only_at_what_is_tied_to_the_thing() {
    assert_flat(|count| {
        let mut game = Game::new(&[COUNTY]);
        let (ada, statues) = (game.agent("Ada"), add_statues(&mut game, count));
        let jobs = Vec::from_iter(spots(count).map(|at| post(&mut game, at, 0.5)));
        let fire = game.add_danger("fire", [-500.0, 0.0, 0.0]);
        game.world.set_known(ada, fire, true).unwrap();
        game.world.post_job(&NewJob::new(game.id("mend"), statues[9])).unwrap();
        let cost = cost(&mut game, |game| {
            game.world.remove_danger(fire).unwrap();
            game.world.remove_object(jobs[9].1).unwrap();
            game.world.remove_agent(statues[9]).unwrap();
        });
        assert_eq!(game.world.jobs().count(), count - 1);
        cost
    });
}

#[test]
fn a_message_visits_only_those_near_its_origin_or_in_its_group_or_area() {
    assert_flat(|count| {
        let mut game = Game::new(&[COUNTY, STORY]);
        let (ada, statues) = (game.agent("Ada"), add_statues(&mut game, count));
        spots(count).for_each(|at| _ = game.place("box", at));
        game.world.place(&NewObject::new(game.id("box"), [5.0, 0.0, 0.0]).named("belfry")).unwrap();
        let (guard, garden) = (spawn(&mut game, "farmer", [-500.0, 0.0, 0.0]), game.id("garden"));
        let gardener = spawn(&mut game, "farmer", Location::new(garden, [0.0; 3]));
        game.world.set_member(guard, game.group("guards"), true).unwrap();
        let rings = Message::fact(game.world.read_fact("the bell rings").unwrap());
        let [bell, muster] = ["bell", "muster"].map(|name| Message::event(game.id(name)));
        for message in [bell, muster, rings.to(Audience::Area(garden))] {
            game.world.send(&message, 0.0).unwrap();
        }
        let cost = cost(&mut game, |game| game.run(1.0));
        let heard = [ada, guard, gardener, statues[0]].map(|agent| hears_bell(&game, agent));
        assert_eq!(heard, [true, true, true, false]);
        cost
    });
}

#[test]
fn a_message_reaches_a_far_walker_where_it_is_at_that_beat() {
    for seconds in [1.0, 50.0, 400.0, 1500.0] {
        let mut game = Game::far(&[COUNTY, STORY]);
        let ada = game.agent("Ada");
        let mut rings = Message::fact(game.world.read_fact("the bell rings").unwrap());
        (rings.origin, rings.within) = (Some([-90.0, 0.0, 0.0].into()), Some(2.0));
        game.world.send(&rings, 0.0).unwrap();
        game.run(1.0);
        let walk = Command::new(game.id("go_to"), Location::from([1500.0, 0.0, 700.0]));
        game.world.command(ada, walk).unwrap();
        game.run(seconds);
        assert!(!hears_bell(&game, ada));
        rings.origin = Some(game.location(ada));
        game.world.send(&rings, 0.0).unwrap();
        game.run(0.2);
        assert!(hears_bell(&game, ada), "after {seconds} s");
    }
}

#[test]
fn a_changed_fact_visits_only_those_interested_in_it() {
    assert_flat(|count| {
        let mut game = Game::far(&[COUNTY, STORY]);
        add_statues(&mut game, count);
        let rings = game.world.read_fact("the bell rings").unwrap();
        game.world.set_goal(game.agent("Ada"), Some(rings)).unwrap();
        game.run(1.0);
        game.world.set_fact(rings, true).unwrap();
        let cost = cost(&mut game, |game| game.run(1.0));
        assert_eq!(game.world.goal(game.agent("Ada")).unwrap(), None);
        cost
    });
}

#[test]
fn an_agent_looks_only_at_the_hidden_facts_near_it() {
    assert_flat(|count| {
        let mut game = Game::new(&[COUNTY, STORY]);
        let (ada, is_open) = (game.agent("Ada"), game.id("?box is open"));
        let mut things = Vec::from_iter(spots(count).map(|at| Term::from(game.place("box", at))));
        things.push(game.place("box", [2.0, 0.0, 0.0]).into());
        things.push(spawn(&mut game, "statue", [2.0, 0.0, 0.0]).into());
        let facts = Vec::from_iter(things.iter().map(|thing| Fact::new(is_open, [*thing])));
        facts.iter().for_each(|fact| game.world.set_fact(*fact, true).unwrap());
        let cost = cost(&mut game, |game| game.run(2.0));
        let believed = facts.iter().filter(|fact| game.world.knows(Some(ada), **fact).unwrap());
        assert_eq!(Vec::from_iter(believed.copied()), facts[count..]);
        cost
    });
}

#[test]
fn nobody_searches_every_bar_when_all_are_unstaffed() {
    let bars = r#"
        needs.thirst = { start = 0.4, fills_in = "never" }
        actions = { tend = {}, drink = { satisfies.thirst = 0.5, when = "keeper is present" } }
        objects.bar.slots = { keeper.offers = "tend", stool.offers = "drink" }
        characters.drinker = {}"#;
    assert_flat(|count| {
        let mut game = Game::new(&[bars]);
        spots(count).for_each(|at| _ = game.place("bar", at));
        spawn(&mut game, "drinker", [0.0; 3]);
        cost(&mut game, |game| game.run(1.0))
    });
}
