//! No result depends on who does the deciding.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use conatus::*;

use crate::crowd;
use support::*;

/// A minute of life. Every five seconds all decide in one beat, which is then worth sharing out.
fn hash_after_a_while(mut world: World) -> u64 {
    for _ in 0..12 {
        for agent in Vec::from_iter(world.agents()) {
            [true, false].into_iter().for_each(|paused| world.set_paused(agent, paused).unwrap());
        }
        let decided = world.counters().decisions;
        world.run_beats(1).unwrap();
        assert!(world.counters().decisions - decided >= 256, "too few to need threads");
        world.tick(5.0).unwrap();
    }
    world.state_hash()
}

fn busy_town() -> Scenario {
    load(&[TOWN, INTRIGUE, CRAFTS, "[tuning]\n'choice.decide_every' = '1s'"])
}

#[test]
fn the_hash_is_the_same_for_any_number_of_threads_with_or_without_vectors() {
    let town = busy_town();
    let hashes = [(1, true), (1, false), (2, true), (3, false), (8, true)].map(|setting| {
        hash_after_a_while(crowd(&town, &options(|it| (it.threads, it.vectors) = setting), 260))
    });
    assert_eq!(hashes, [hashes[0]; 5]);
}

#[test]
fn a_crowd_of_all_three_details_has_one_hash_for_any_threads_and_vectors() {
    let town = busy_town();
    let hashes = [(1, true), (1, false), (2, true), (5, false)].map(|setting| {
        let mut world = crowd(&town, &options(|it| (it.threads, it.vectors) = setting), 90);
        for round in 0..6 {
            for (agent, at) in Vec::from_iter(world.agents().zip(round..)) {
                world
                    .set_detail(agent, [Detail::Near, Detail::Far, Detail::Distant][at % 3])
                    .unwrap();
            }
            world.tick(20.0).unwrap();
        }
        world.state_hash()
    });
    assert_eq!(hashes, [hashes[0]; 4]);
}

#[test]
fn threads_that_a_game_lends_to_a_team_change_nothing_and_come_back() {
    let (town, team) = (busy_town(), Arc::new(Team::new(3)));
    let [plain, mut lent] = [(); 2].map(|()| crowd(&town, &Options::default(), 260));
    lent.set_workers(Some(Box::new(team.clone())));
    team.set_open(true);
    let hash = std::thread::scope(|scope| {
        (0..2).for_each(|_| drop(scope.spawn(|| team.help())));
        let hash = hash_after_a_while(lent);
        team.set_open(false);
        hash
    });
    assert_eq!(hash, hash_after_a_while(plain));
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
    assert!(most_jobs.load(Ordering::Relaxed) >= 4);
}

#[test]
fn no_threads_and_too_many_are_refused() {
    for threads in [0, limits::THREADS + 1] {
        let error = World::new(&load(&[TOWN]), &options(|it| it.threads = threads)).err().unwrap();
        assert!(error.to_string().contains("the number of threads"), "{error}");
    }
}
