//! The restaurant, the family's dinner, and the village's two scenes.

use std::collections::BTreeMap;

use super::*;

const RESTAURANT: &str = include_str!("../../scenarios/restaurant.conatus.toml");
const FAMILY: &str = include_str!("../../scenarios/family.conatus.toml");
const VILLAGE: &str = include_str!("../../examples-godot/village/village.conatus.toml");

fn events_of(texts: &[&str], days: f64) -> (World, Vec<Event>) {
    let mut world = World::new(&load(texts), &Options::default()).unwrap();
    world.watch_for_oddities();
    world.run_beats(world.beats_in(days * 86_400.0)).unwrap();
    let events = Vec::from_iter(world.take_events());
    (world, events)
}

#[derive(Default, Debug)]
struct Party {
    members: Vec<AgentHandle>,
    /// When and where each stage began.
    stages: BTreeMap<String, (f64, Target)>,
    /// The actions that were done by members, or to them.
    done: Vec<(String, AgentHandle)>,
    outcome: Option<Outcome>,
}

/// Those that have ended.
fn parties(world: &World, events: &[Event]) -> Vec<Party> {
    let (mut all, scenario) = (BTreeMap::<_, Party>::new(), world.scenario());
    let eating_out = scenario.find("eating_out").unwrap();
    for event in events {
        match event.what {
            Happening::Part { gathering, kind, joined: true, .. } if kind == eating_out => {
                all.entry(gathering).or_default().members.push(event.agent);
            }
            Happening::Stage { gathering, kind, stage } if kind == eating_out => {
                let name = scenario.name_of(stage).unwrap().to_owned();
                all.entry(gathering).or_default().stages.insert(name, (event.time, event.target));
            }
            Happening::GatheringEnded { gathering, kind, outcome, .. } if kind == eating_out => {
                all.entry(gathering).or_default().outcome = Some(outcome);
            }
            Happening::Ended { outcome: Outcome::Done, .. } => {
                let guest =
                    if let Target::Agent(served) = event.target { served } else { event.agent };
                let action = scenario.name_of(event.action.unwrap()).unwrap().to_owned();
                let mut out = all.values_mut().filter(|it| it.outcome.is_none());
                if let Some(party) = out.find(|it| it.members.contains(&guest)) {
                    party.done.push((action, guest));
                }
            }
            _ => {}
        }
    }
    all.into_values().filter(|party| party.outcome.is_some()).collect()
}

impl Party {
    fn times(&self, action: &str, member: AgentHandle) -> usize {
        self.done.iter().filter(|it| it.0 == action && it.1 == member).count()
    }
}

#[test]
fn parties_are_seated_in_order_and_each_guest_gets_the_dish_that_it_ordered() {
    let (world, events) = events_of(&[RESTAURANT], 7.0);
    assert_eq!(world.oddities().unwrap(), []);
    let mut served = parties(&world, &events);
    served.retain(|party| party.outcome == Some(Outcome::Done));
    assert!(served.len() >= 10, "{}", served.len());
    for party in &served {
        for &guest in &party.members {
            assert_eq!(
                ["order", "serve", "dine"].map(|it| party.times(it, guest)),
                [1; 3],
                "{party:?}"
            );
        }
        assert_eq!(party.members.iter().map(|it| party.times("pay", *it)).sum::<usize>(), 1);
        assert_eq!(party.stages["order"].1, party.stages["dine"].1);
        assert!(party.stages.contains_key("go_home"));
    }
    served.sort_by(|a, b| a.stages["arrive"].0.total_cmp(&b.stages["arrive"].0));
    let seated = Vec::from_iter(served.iter().map(|party| party.stages["order"].0));
    // Two who get tables at once may sit down in either order.
    assert!(seated.windows(2).all(|pair| pair[0] < pair[1] + 120.0), "{seated:?}");
    assert!(
        served.iter().any(|it| it.stages["order"].0 - it.stages["arrive"].0 > 600.0),
        "none queued"
    );
}

#[test]
fn the_impatient_walk_out_and_nothing_is_cooked_for_them() {
    let rush =
        "gatherings.eating_out = { overrides = true, when = 'time between 17:30 and 17:40' }";
    let (world, events) = events_of(&[RESTAURANT, rush], 1.0);
    let (left, served): (Vec<_>, Vec<_>) =
        parties(&world, &events).into_iter().partition(|it| it.outcome == Some(Outcome::Failed));
    assert!(!left.is_empty() && !served.is_empty());
    assert!(
        left.iter().all(
            |party| !party.stages.contains_key("order") && party.stages.contains_key("go_home")
        )
    );
    let cook = world.scenario().find("cook").ok();
    let cooked = events.iter().filter(|it| it.action == cook && it.what == Happening::Started);
    assert_eq!(cooked.count(), served.iter().map(|party| party.members.len()).sum::<usize>());
}

#[test]
fn the_family_sits_down_to_dinner_together_every_day() {
    let (world, events) = events_of(&[FAMILY], 7.0);
    let dine = world.scenario().find("dine").ok();
    let starts = events.iter().filter(|it| it.action == dine && it.what == Happening::Started);
    let starts = Vec::from_iter(starts.map(|event| event.time));
    assert_eq!(starts.len(), 28);
    assert!(starts.chunks(4).all(|day| day[3] - day[0] < 180.0), "{starts:?}");
}

/// A fire at the scene, a save, and the death of one who has this part.
fn try_to_spoil(game: &mut Game, scene: GatheringHandle, part: &str) {
    let victim = in_part(game, scene, part)[0];
    let fire = game.add_danger("fire", game.location(victim));
    game.run(10.0);
    assert!(game.choices(victim).contains(&"flee"));
    reload_from_a_save(game);
    game.world.remove_agent(victim).unwrap();
    game.run(10.0);
    game.world.remove_danger(fire).unwrap();
}

#[test]
fn the_wedding_survives_a_fire_a_save_and_the_death_of_a_guest() {
    let mut game = Game::new(&[VILLAGE]);
    game.skip(5.0 * 86_400.0 + 7.0 * 3600.0);
    game.events.clear();
    run_to_stage(&mut game, "sermon");
    let wedding = game.world.gathering_of(game.agent("Elder")).unwrap().unwrap();
    let couple = ["bride", "groom"].map(|part| in_part(&game, wedding, part)[0]);
    try_to_spoil(&mut game, wedding, "guest");
    run_to_end(&mut game, wedding);
    assert_eq!(ends(&game, "wedding"), [DONE]);
    assert_eq!(
        couple.map(|it| game.world.number(Some(it), game.id("married"))),
        [Ok(1.0), Ok(1.0)]
    );
}

#[test]
fn so_does_the_quest() {
    let mut game = Game::new(&[VILLAGE, "spawn = [{ character = 'player', at = [0, 0, 5] }]"]);
    let (quest, hero) = (start(&mut game, "lost_ring"), game.agent("player"));
    run_to_stage(&mut game, "plea");
    try_to_spoil(&mut game, quest, "helper");
    game.run_until(|game| game.world.gathering(quest).unwrap().is_under_way);
    game.world.finish_stage(quest).unwrap();
    game.world.set_position(hero, [39.0, 0.0, -39.0]).unwrap();
    run_to_end(&mut game, quest);
    assert_eq!(ends(&game, "lost_ring"), [DONE]);
    assert_eq!(game.world.standing(game.group("villagers").into(), hero.into()), Ok(0.5));
}
