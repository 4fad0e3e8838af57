//! Ten thousand agents in the apartment: what a second of life, a save and a load cost.
//!
//! Each figure stands beside a peer that is measured in the same run. docs/figures.md has them.

#[path = "../tools/cli/src/bench_capacity.rs"]
mod bench_capacity;

use std::hint::black_box;

use conatus::{Detail, Options, Scenario, Source, World};
use divan::counter::{BytesCount, ItemsCount};
use divan::{AllocProfiler, Bencher};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const AGENTS: u64 = 10_000;

const FRAMES_PER_SECOND: u64 = 60;

fn apartment(more: &str) -> Scenario {
    let apartment = Source::new("apartment", include_str!("../scenarios/apartment.conatus.toml"));
    let plain = Scenario::load(std::slice::from_ref(&apartment)).expect("the apartment loads");
    let others = AGENTS - 1;
    let crowd =
        format!("[[spawn]]\ncharacter = 'tenant'\ncount = {others}\nat = [-1.5, 0, -4]\n{more}");
    let capacity = bench_capacity::unlimited_objects(&plain, AGENTS as usize);
    Scenario::load(&[apartment, capacity, Source::new("crowd", crowd)]).expect("the crowd loads")
}

/// After ten minutes the agents are spread over all actions and phases.
fn settled(scenario: &Scenario, vectors: bool) -> World {
    let mut options = Options::default();
    (options.vectors, options.detail) = (vectors, Detail::Far);
    let mut world = World::new(scenario, &options).expect("the world is made");
    world.tick(600.0).expect("ten minutes are no long tick");
    for agent in world.agents().collect::<Vec<_>>() {
        world.set_detail(agent, Detail::Near).expect("the agent is there");
    }
    world.tick(5.0).expect("nor are five seconds");
    world.take_events().for_each(drop);
    world
}

/// A second of whole ticks, events and all.
fn live(bencher: Bencher<'_, '_>, mut world: World) {
    bencher.counter(ItemsCount::new(AGENTS)).bench_local(|| {
        for _ in 0..FRAMES_PER_SECOND {
            world.tick(1.0 / 60.0).expect("a frame is no long tick");
            black_box(world.take_events().count());
        }
    });
}

#[divan::bench_group(sample_count = 150, sample_size = 1)]
mod a_second {
    use super::*;

    #[divan::bench]
    fn vector(bencher: Bencher<'_, '_>) {
        live(bencher, settled(&apartment(""), true));
    }

    #[divan::bench]
    fn scalar(bencher: Bencher<'_, '_>) {
        live(bencher, settled(&apartment(""), false));
    }

    /// The peer: one decision each, with every bid weighed. That is what explain does, text included.
    #[divan::bench(sample_count = 5)]
    fn exhaustive(bencher: Bencher<'_, '_>) {
        let world = settled(&apartment(""), true);
        let explain_all = || world.agents().for_each(|agent| drop(black_box(world.explain(agent))));
        bencher.counter(ItemsCount::new(AGENTS)).bench_local(explain_all);
    }

    /// The scenario also has goods, groups, links and jobs, which the tenants do not use.
    #[divan::bench]
    fn beside_unused_features(bencher: Bencher<'_, '_>) {
        let unused = "
            [groups.staff]
            [links.home]
            [actions.restock]
            lasts = '10s'
            gives = { coins = 1 }
            [objects.till]
            offers = 'restock'
            [portals.door]
            when = 'self in staff'
            [zones.kitchen]
            from = [7, 0, -7]
            to = [11, 0, -2]";
        live(bencher, settled(&apartment(unused), true));
    }
}

/// A second of 200 near agents, while a player walks among them.
#[divan::bench_group(sample_count = 300, sample_size = 1)]
mod two_hundred {
    use conatus::Vec3;

    use super::*;

    fn beside_a_player(bencher: Bencher<'_, '_>, texts: [&str; 2]) {
        let sources = texts.map(|text| Source::new("scenario", text));
        let plain = Scenario::load(&sources).expect("the scenario loads");
        let capacity = bench_capacity::unlimited_objects(&plain, 200);
        let [main, more] = sources;
        let scenario = Scenario::load(&[main, more, capacity]).expect("and with room for all");
        let mut world = World::new(&scenario, &Options::default()).expect("the world is made");
        world.tick(60.0).expect("a minute is no long tick");
        let (player, mut walked) = (world.agent_named("Player").expect("he is spawned"), 0.0_f32);
        bencher.bench_local(|| {
            for _ in 0..FRAMES_PER_SECOND {
                walked += 1.4 / 60.0;
                let place = Vec3::new(walked - 220.0, 0.0, 12.0);
                world.set_location(player, place.into()).expect("he is there");
                world.tick(1.0 / 60.0).expect("a frame is no long tick");
                black_box(world.take_events().count());
            }
        });
    }

    /// Each pair has a beat of its own, and he passes through their sight one after another.
    #[divan::bench]
    fn guards(bencher: Bencher<'_, '_>) {
        let mut posts = "
            characters.player = { mindless = true, tags = 'intruder' }
            characters.sentry = { extends = 'guard', watches = 'intruder', roles = 'sentry', needs = [] }
            [[spawn]]
            character = 'player'
            name = 'Player'\n"
            .to_owned();
        for post in 0..98 {
            let at = format!("at = [{}, 0, {}]", post % 10 * 50 - 225, post / 10 * 50 - 225);
            posts += &format!("[[place]]\nobject = 'beat'\n{at}\n");
            posts += &format!("[[spawn]]\ncharacter = 'sentry'\ncount = 2\n{at}\n");
        }
        beside_a_player(bencher, [include_str!("../scenarios/outpost.conatus.toml"), &posts]);
    }

    /// The peer.
    #[divan::bench]
    fn townspeople(bencher: Bencher<'_, '_>) {
        let people = "
            characters.player.mindless = true
            [[spawn]]
            character = 'player'
            name = 'Player'
            [[spawn]]
            character = 'townsperson'
            count = 196
            schedule = 'day_shift'
            links = { home = 'house', workplace = 'workshop', grocer = 'shop', local = 'bar' }";
        beside_a_player(bencher, [include_str!("../scenarios/town.conatus.toml"), people]);
    }
}

#[divan::bench_group(sample_count = 50, sample_size = 1)]
mod saves {
    use super::*;

    fn saved() -> (World, Vec<u8>) {
        let world = settled(&apartment(""), true);
        let bytes = world.save().expect("the save is within the limit");
        (world, bytes)
    }

    #[divan::bench]
    fn save(bencher: Bencher<'_, '_>) {
        let (world, bytes) = saved();
        bencher.counter(BytesCount::of_slice(&bytes)).bench_local(|| world.save());
    }

    #[divan::bench]
    fn load(bencher: Bencher<'_, '_>) {
        let (world, bytes) = saved();
        let load = || World::load(world.scenario(), &bytes, &Options::default()).expect("it loads");
        bencher.counter(BytesCount::of_slice(&bytes)).bench_local(load);
    }

    /// The peer: no save of this size can be made faster than its bytes can be copied.
    #[divan::bench]
    fn copy_the_bytes(bencher: Bencher<'_, '_>) {
        let (_, bytes) = saved();
        bencher.counter(BytesCount::of_slice(&bytes)).bench_local(|| bytes.clone());
    }
}

fn main() {
    divan::main();
}
