//! No result depends on who does the deciding.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use conatus::*;

use crate::crowd;
use support::*;

/// All then share their turns, and so wake together in beats large enough to be shared out.
const EVERY_BEAT: &str = "choice.decide_every = '0.016s'";

/// Each second, every agent gets hungrier by its own amount, and so has a choice to make.
fn hash_after_a_while(mut world: World) -> u64 {
    let hunger = world.scenario().find("hunger").unwrap();
    for second in 0..20 {
        for agent in Vec::from_iter(world.agents()) {
            let level = ((agent.index() * 7 + second * 13) % 90) as f32 / 100.0;
            world.set_need(agent, hunger, level).ok();
        }
        let decided = world.counters().decisions;
        world.run_beats(1).unwrap();
        assert!(world.counters().decisions - decided >= 256, "too few to need threads");
        world.tick(1.0).unwrap();
    }
    world.state_hash()
}

fn busy_town() -> Scenario {
    let town = TOWN.replace("choice = { patience = \"4s\", whim = 0.1 }", "");
    load(&[EVERY_BEAT, &town, INTRIGUE, CRAFTS])
}

#[test]
fn the_hash_is_the_same_for_any_number_of_threads_with_or_without_vectors() {
    let town = busy_town();
    let hashes = [(1, true), (1, false), (2, true), (3, false), (8, true)].map(|setting| {
        hash_after_a_while(crowd(&town, &options(|it| (it.threads, it.vectors) = setting), 260))
    });
    assert_eq!(hashes, [hashes[0]; 5]);
}

/// Runs jobs backwards, one twice, one that does not exist, and the first never.
struct Slipshod(Arc<AtomicUsize>);

impl Workers for Slipshod {
    fn count(&self) -> usize {
        4
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        self.0.fetch_max(jobs, Ordering::Relaxed);
        (1..=jobs).rev().chain([1]).for_each(job);
    }
}

#[test]
fn a_slipshod_job_system_changes_nothing_and_is_kept_through_a_reload() {
    let (town, most_jobs) = (busy_town(), Arc::<AtomicUsize>::default());
    let [plain, mut hooked] = [(); 2].map(|()| crowd(&town, &Options::default(), 260));
    hooked.set_workers(Some(Box::new(Slipshod(most_jobs.clone()))));
    hooked.reload(&town).unwrap();
    assert_eq!(hash_after_a_while(hooked), hash_after_a_while(plain));
    assert_eq!(most_jobs.load(Ordering::Relaxed), 4);
}

#[test]
fn no_threads_and_too_many_are_refused() {
    for threads in [0, limits::THREADS + 1] {
        let error = World::new(&load(&[TOWN]), &options(|it| it.threads = threads)).err().unwrap();
        assert!(error.to_string().contains("the number of threads"), "{error}");
    }
}
