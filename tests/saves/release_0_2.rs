//! Files that release 0.2 wrote, which every later release must open. They are never made again.
//!
//! The camp has rules and work, the fair gatherings, and the watch senses and memories. Beside each
//! save is a list of what the world held, and a recording that goes on from it.

use conatus::*;

use crate::format_1::assert_policy_leads_right;
use support::bytes::from_release_zero;
use support::*;

const WORLDS: [&str; 3] = ["camp", "fair", "watch"];

fn path(file: &str) -> String {
    format!("{}/saves/format-2/{file}", env!("CARGO_MANIFEST_DIR"))
}

fn bytes(file: &str) -> Vec<u8> {
    std::fs::read(path(file)).unwrap()
}

fn text(file: &str) -> String {
    std::fs::read_to_string(path(file)).unwrap()
}

fn scenario(name: &str) -> Scenario {
    load(&[&text(&format!("{name}.conatus.toml"))])
}

fn holdings(world: &World, party: Party) -> Vec<String> {
    let scenario = world.scenario();
    let amounts =
        scenario.ids::<StockId>().filter_map(|id| Some((id, world.stock(party, id).ok()?)));
    Vec::from_iter(
        amounts.map(|(id, amount)| format!("{amount:.2} {}", scenario.name_of(id).unwrap())),
    )
}

fn about_agent(world: &World, agent: AgentHandle) -> Vec<String> {
    let (scenario, info) = (world.scenario(), world.agent(agent).unwrap());
    let doing = world.intent(agent).unwrap().map(|it| scenario.name_of(it.action).unwrap());
    let mut lines =
        vec![format!("at {:.2?}, doing {doing:?}", <[f32; 3]>::from(info.location.position))];
    for id in scenario.ids::<NeedId>() {
        let name = scenario.name_of(id).unwrap();
        lines.extend(world.need(agent, id).map(|need| format!("{name} {:.3}", need.level)));
    }
    for id in scenario.ids::<NumberId>() {
        let name = scenario.name_of(id).unwrap();
        lines.extend(world.number(Some(agent), id).map(|value| format!("{name} {value:.3}")));
    }
    lines.extend(holdings(world, agent.into()));
    for contact in world.contacts(agent).unwrap() {
        lines.push(format!("{} {}", contact.awareness, world.agent(contact.other).unwrap().name));
    }
    for memory in world.memories(agent).unwrap() {
        let (fact, MemoryInfo { time, sure, is_lie, .. }) =
            (world.describe_fact(memory.fact).unwrap(), memory);
        lines.push(format!("remembers `{fact}` from {time:.1} s, sure {sure:.2}, lie {is_lie}"));
    }
    lines
}

fn contents(world: &World) -> Vec<String> {
    let scenario = world.scenario();
    let mut lines = vec![format!("beat {}, {} jobs", world.beat(), world.jobs().count())];
    for agent in world.agents() {
        let name = world.agent(agent).unwrap().name;
        lines.push(format!("{name}: {}", about_agent(world, agent).join("; ")));
    }
    for object in world.objects() {
        let ObjectInfo { name, location, .. } = world.object(object).unwrap();
        let (position, goods) =
            (<[f32; 3]>::from(location.position), holdings(world, object.into()));
        lines.push(format!("{name}: at {position:.2?}, with {goods:?}"));
    }
    for gathering in world.gatherings() {
        let GatheringInfo { kind, stage, .. } = world.gathering(gathering).unwrap();
        let members =
            world.members(gathering).unwrap().map(|it| world.agent(it.agent).unwrap().name);
        let (kind, stage) = (scenario.name_of(kind).unwrap(), scenario.name_of(stage).unwrap());
        lines.push(format!("{kind}: at {stage}, with {:?}", Vec::from_iter(members)));
    }
    lines.extend(world.facts().map(|fact| world.describe_fact(fact).unwrap()));
    lines
}

#[test]
fn each_save_opens_with_all_that_it_held_and_lives_on() {
    for name in WORLDS {
        let save = bytes(&format!("{name}.save"));
        let (mut world, changes) =
            World::load(&scenario(name), &save, &Options::default()).unwrap();
        assert_eq!(changes, []);
        assert_eq!(contents(&world), Vec::from_iter(text(&format!("{name}.txt")).lines()));
        world.skip(120.0).unwrap();
        assert_nothing_stays_claimed(&mut world);
    }
}

/// Each holds a skip of 20 s and a tick of 10 s.
#[test]
fn each_recording_begins_with_the_save_and_plays_to_its_end() {
    for name in WORLDS {
        let recording = from_release_zero(&bytes(&format!("{name}.recording")));
        let mut replay = Replay::open(&recording).unwrap();
        assert_eq!(contents(replay.world()), Vec::from_iter(text(&format!("{name}.txt")).lines()));
        let start = replay.world().beat();
        // A later release may live otherwise, and then plays on past the hashes that differ.
        replay.advance(u64::MAX).unwrap();
        assert_eq!(replay.world().beat(), start + 30 * 60);
    }
}

/// He was exported from the world of `watch.save`.
#[test]
fn the_exported_thief_comes_back_with_his_secrets_and_his_lies() {
    let (mut world, _) =
        World::load(&scenario("watch"), &bytes("watch.save"), &Options::default()).unwrap();
    let memories = |world: &World, agent| {
        Vec::from_iter(about_agent(world, agent).into_iter().filter(|it| it.contains("remembers")))
    };
    let sly = world.agent_named("Sly").unwrap();
    let before = memories(&world, sly);
    assert!(before.iter().any(|it| it.ends_with("lie true")), "{before:?}");

    world.remove_agent(sly).unwrap();
    let (sly, _) = world.import_agent(&bytes("sly.agent"), [0.0; 3]).unwrap();
    assert_eq!(memories(&world, sly), before);
}

#[test]
fn the_learnt_policy_is_followed() {
    assert_policy_leads_right(&bytes("ledge.policy"));
}
